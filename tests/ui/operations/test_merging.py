import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.study.definition import revised
from storage.errors import StorageError
from storage.file import codes
from storage.file.connection import StudyFile
from tests.fieldwork import (
    answers_by_code,
    copy_of,
    die,
    files_holding,
    in_child,
    make_study,
    needs_fork,
    read_study,
    records,
    seat,
    sql,
    write,
)
from tests.worded import notes, refused, said
from ui.operations.importing import import_table
from ui.operations.making import current_definition, edit_study
from ui.operations.merging import merge_studies, own_copy, sync
from ui.operations.respondents import link_respondents, list_respondents, set_excluded, withdraw


@pytest.fixture
def copies(tmp_path):
    study = make_study(tmp_path)
    paths = [copy_of(study, name) for name in "abc"]
    for path in paths:
        seat(path, f"from-{path.stem}")
    return paths


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def test_a_merge_reports_what_it_added_and_leaves_its_sources_unchanged(copies):
    a, b, c = copies
    before = b.read_bytes()
    assert said(merge_studies(a, [b, c, b, a])) == ["Added 6 answers, 2 sittings."]
    assert said(merge_studies(a, [c, b])) == ["There was nothing new."]
    assert b.read_bytes() == before


def test_a_merge_reads_only_new_records(copies, monkeypatch):
    a, b, _ = copies
    seat(b, "long", 300)
    merge_studies(a, [b])
    seat(b, "short", 2)
    read, real = [], StudyFile.chunks
    monkeypatch.setattr(StudyFile, "chunks", lambda f, *q: ((f.path == b and read.extend(c)) or c for c in real(f, *q)))
    merge_studies(a, [b])
    assert len(read) == 1 + 2 + 2 + 1 + 1  # the sitting, its presentations, answers, event and ending


def test_a_different_study_is_refused_and_nothing_is_merged(copies, tmp_path):
    a, b, _ = copies
    before = records(a)
    with refused("different study"):
        merge_studies(a, [b, make_study(tmp_path, name="unrelated")])
    assert records(a) == before


@pytest.mark.parametrize("changed", [0, 1], ids=["in the target", "in the source"])
def test_a_record_with_the_same_id_and_other_content_is_refused(copies, changed):
    a, b, c = copies
    merge_studies(a, [b])
    sql(
        copies[changed],
        "UPDATE answer SET value = 'skip' WHERE sitting IN (SELECT id FROM sitting WHERE code = 'from-b')",
    )
    with refused(r"its answer \w+ differs"):
        merge_studies(a, [c, b])
    assert "from-c" not in answers_by_code(a)


def test_records_deleted_by_another_program_come_back(copies):
    a, b, _ = copies
    merge_studies(a, [b])
    sql(a, "DELETE FROM answer WHERE sitting IN (SELECT id FROM sitting WHERE code = 'from-b')")
    merge_studies(a, [b])
    assert answers_by_code(a) == {"from-a": 3, "from-b": 3}


def test_a_code_typed_on_two_laptops_is_two_people_until_staff_say_otherwise(copies):
    a, b, _ = copies
    seat(a, "P01")
    seat(b, "P01")
    assert 'More than one respondent has the code "P01"' in said(merge_studies(a, [b]))[-1]
    assert len([code for code in answers_by_code(a) if code.startswith("P01#")]) == 2
    with refused('may be "P01#'):
        withdraw(a, "P01")
    assert link_respondents(a, ["P01"]) == 2
    assert merge_studies(b, [a]).conflicts == []
    assert [s.visit for s in read_study(b).sittings if s.respondent.code == "P01"] == ["1", "2"]


def test_generated_codes_differ_between_laptops_by_their_first_part():
    tags = {codes.respondent_code(f"{device:016x}")[:5] for device in range(0, 2**60, 2**60 // 49)}
    assert len(tags) == 50


def test_sync_goes_both_ways_and_leaves_other_files_alone(copies, stick):
    a, b, _ = copies
    stranger = make_study(stick, name="stranger")
    junk, before = write(stick / "junk.binquire", "junk"), stranger.read_bytes()
    (carried,) = sync(a, stick).written
    assert sync(b, stick).written == (carried,)
    sync(a, stick)
    assert records(a) == records(b) == records(carried)
    assert (stranger.read_bytes(), junk.read_text()) == (before, "junk")


def test_a_stick_that_garbles_what_it_is_given_is_caught(copies, stick, monkeypatch):
    a, b, _ = copies
    (carried,) = sync(a, stick).written
    monkeypatch.setattr(
        shutil, "copyfile", lambda old, new: new.write_bytes(old.read_bytes().replace(b"right", b"night"))
    )
    with refused("could not be written and read back", StorageError):
        sync(b, stick)
    assert list(stick.iterdir()) == [carried]
    assert answers_by_code(carried) == {"from-a": 3}


@needs_fork
@pytest.mark.parametrize("fault", ["pulled", "killed"])
def test_a_sync_cut_off_midway_harms_neither_side(copies, stick, fault):
    a, b, _ = copies
    (carried,) = sync(a, stick).written

    def half(old, new):
        new.write_bytes(old.read_bytes()[:20_000])
        stick.rename(stick.with_name("away")) if fault == "pulled" else die()

    def work(_):
        shutil.copyfile = half
        sync(b, stick)

    killed, told = in_child(work)
    assert killed == (fault == "killed")
    if not killed:
        assert "Check that the disk is attached" in told[0]
        stick.with_name("away").rename(stick)
    assert answers_by_code(carried) == {"from-a": 3}
    assert answers_by_code(b) == {"from-a": 3, "from-b": 3}
    sync(b, stick)
    assert list(stick.iterdir()) == [carried]
    assert records(carried) == records(b)


def test_a_damaged_copy_on_the_stick_is_kept_aside_and_replaced(copies, stick):
    a, b, _ = copies
    (carried,) = sync(a, stick).written
    carried.write_bytes(carried.read_bytes()[:-4096])
    assert sync(b, stick).added["answer"] == 3
    assert "was damaged" in notes()[0]
    assert answers_by_code(carried) == {"from-a": 3, "from-b": 3}


def test_withdrawal_erases_everywhere_and_nothing_brings_it_back(copies, stick, laptop, tmp_path):
    a, b, c = copies
    slip = seat(a, "Mx-secret", 300, context="a-secret")
    set_excluded(a, "Mx-secret", "reason-secret")
    merge_studies(c, [a])
    sync(a, stick)
    laptop("second")
    sync(b, stick)
    assert len(files_holding("secret", laptop("first"))) >= 4

    assert withdraw(a, slip.lower().replace("-", " ")) == 300
    assert files_holding("secret", laptop("first")) == []
    assert said(merge_studies(a, [c])) == ["Added 3 answers, 1 sitting."]
    assert import_table(a, write(tmp_path / "t.csv", "respondent,winner,loser\nMx-secret,p,q")).added.withdrawn == 1
    (tmp_path / "t.csv").unlink()
    sync(a, stick)
    sync(c, stick)
    laptop("second")
    assert "Erased 300 answers" in " ".join(said(sync(b, stick)))
    assert files_holding("secret", tmp_path, laptop("first"), laptop("second")) == []
    assert answers_by_code(b) == {"from-a": 3, "from-b": 3, "from-c": 3}


def test_a_damaged_stick_copy_is_not_kept_if_it_may_hold_someone_who_withdrew(copies, stick, laptop):
    a = copies[0]
    seat(a, "Mx-secret")
    (carried,) = sync(a, stick).written
    withdraw(a, "Mx-secret")
    carried.write_bytes(bytes(4096) + carried.read_bytes()[4096:])
    sync(a, stick)
    assert files_holding("secret", stick, laptop("first")) == []


def test_a_withdrawal_reaches_someone_linked_on_another_laptop(copies):
    a, b, _ = copies
    merge_studies(b, [a])
    link_respondents(b, ["from-a", "from-b"])
    withdraw(a, "from-a")
    merge_studies(a, [b])
    merge_studies(b, [a])
    assert answers_by_code(a) == answers_by_code(b) == {}


class Fieldwork:
    """Three copies of a study, and what should be left of everything done to them."""

    def __init__(self, folder):
        study = make_study(folder)
        self.paths = [copy_of(study, name) for name in "abc"]
        self.seated, self.withdrawn, self.added = {}, set(), set()

    def someone(self, path, number):
        people = list_respondents(path)
        return people[number % len(people)].code if people else None

    def answer(self, path, number):
        code = f"r{len(self.seated)}"
        seat(path, code, number)
        self.seated[code] = number

    def table(self, path, number):
        rows = "".join(f"paper{n},p,q\npaper{n},r,s\n" for n in range(number + 1))
        import_table(path, write(path.with_suffix(".csv"), f"respondent,winner,loser\n{rows}"))
        self.seated |= {f"paper{n}": 2 for n in range(number + 1)}

    def edit(self, path, number):
        old = current_definition(path)
        newcomer = old.stimuli[0].model_copy(update={"id": f"new{number}", "retired": False})
        questions = (old.questions[0].model_copy(update={"text": f"Wording {path.stem}{number}"}),)
        stimuli = tuple({s.id: s for s in (*old.stimuli[: 4 + number], newcomer)}.values())
        edit_study(path, revised(old, question=questions, stimulus=stimuli), corrections=["clearer"])
        self.added.add(newcomer.id)

    def withdraw(self, path, number):
        if code := self.someone(path, number):
            withdraw(path, code)
            self.withdrawn.add(code)

    def exclude(self, path, number):
        if code := self.someone(path, number):
            set_excluded(path, code, "asleep" if number % 2 else None)

    def merge(self, path, number):
        merge_studies(path, [self.paths[number % 3]])


STEP = st.tuples(
    st.sampled_from(["answer", "answer", "table", "edit", "withdraw", "exclude", "merge", "merge"]),
    st.integers(0, 2),
    st.integers(0, 3),
)


@pytest.mark.slow
@settings(max_examples=20, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.lists(STEP, min_size=8, max_size=18), st.permutations(range(3)))
def test_any_edits_answers_withdrawals_and_merges_converge(steps, order):
    with tempfile.TemporaryDirectory() as folder:
        work = Fieldwork(Path(folder))
        for action, laptop, number in steps:
            getattr(work, action)(work.paths[laptop], number)
        first, second, third = (work.paths[place] for place in order)
        merge_studies(office := copy_of(third, "office"), [first, second])
        for target, source in ((second, first), (third, second), (first, third), (second, first)):
            merge_studies(target, [source])
        assert records(office) == records(first) == records(second) == records(third)
        assert read_study(office) == read_study(first) == read_study(second) == read_study(third)
        left = {code: answers for code, answers in work.seated.items() if code not in work.withdrawn}
        assert {person.code: person.answers for person in list_respondents(office)} == left
        assert work.added <= set(current_definition(office).stimulus_by_id)


def test_a_laptop_keeps_one_copy_of_its_own_of_a_shared_study(tmp_path):
    shared = make_study(tmp_path / "Dropbox")
    copy = own_copy(shared, tmp_path / "Binquire")
    seat(copy, "here")
    seat(shared, "there")
    assert own_copy(shared, tmp_path / "Binquire") == copy
    assert answers_by_code(copy) == {"here": 3, "there": 3}
    assert answers_by_code(shared) == {"there": 3}
