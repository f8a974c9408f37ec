import pytest

from engine.study.pin import hash_pin, verify_pin
from storage.errors import StorageError
from storage.file import sittings
from storage.file.connection import StudyFile
from storage.file.ledger import Ledger
from tests.fieldwork import (
    DEFINITION,
    add_sitting,
    answers_by_code,
    copy_of,
    files_holding,
    make_study,
    read_study,
    sql,
    write,
)
from tests.short_fits import short_fits  # noqa: F401
from tests.worded import refused
from ui.operations.asking import Asking
from ui.operations.making import edit_study

WIDE = DEFINITION + "".join(f'[[stimulus]]\nid = "s{n}"\ntext = "More"\n' for n in range(12))


@pytest.fixture
def study(tmp_path):
    return make_study(tmp_path)


def finish(asking):
    while asking.sitting.pending:
        asking.sitting.answer("left" if asking.sitting.pending.left < asking.sitting.pending.right else "right", 2)


def test_an_answer_and_the_next_question_are_on_disk_when_answer_returns(study):
    with Asking(study) as asking:
        asking.start("r1", {"site": "north"}, "ward")
        asking.sitting.answer("left", 2.5)
        assert sql(study, "SELECT value, seconds, context FROM answer") == [("left", 2.5, "ward")]
        last = sql(study, "SELECT left_side, right_side, purpose, version FROM presentation ORDER BY position")[-1]
        assert last == (
            asking.sitting.pending.left,
            asking.sitting.pending.right,
            asking.sitting.pending.purpose,
            asking.edition.name,
        )
        assert asking.file.group_counts() == {("site", "north"): 1}


def test_a_failed_write_changes_nothing_and_can_be_tried_again(study, monkeypatch):
    def fail(*_):
        raise StorageError("the disk is full")

    with Asking(study) as asking:
        asking.start()
        shown = asking.sitting.pending
        with monkeypatch.context() as patch, pytest.raises(StorageError):
            patch.setattr(sittings, "add_presentation", fail)
            asking.sitting.answer("left", 2)
        assert (asking.sitting.pending, asking.sitting.answers, sql(study, "SELECT * FROM answer")) == (shown, (), [])
        asking.sitting.answer("right", 2)
    assert [(a.presentation, a.value) for a in read_study(study).sittings[0].answers] == [(shown, "right")]


def test_a_sitting_resumes_at_the_same_question_and_only_on_its_own_device(study, laptop):
    with Asking(study) as asking:
        asking.start("r1", language="sw")
        asking.sitting.answer("left", 2)
        shown, slip = asking.sitting.pending, asking.sitting.withdrawal_code
    laptop("other")
    with Asking(study) as asking:
        assert asking.finder.unfinished() is None
    laptop("first")
    with Asking(study) as asking:
        assert (
            asking.finder.unfinished().code,
            asking.finder.unfinished().language,
            len(asking.finder.unfinished().standing),
        ) == ("r1", "sw", 1)
        asking.resume()
        assert (asking.sitting.pending, asking.sitting.withdrawal_code, len(asking.sitting.answers)) == (shown, slip, 1)
        finish(asking)
        assert asking.finder.unfinished() is None


def test_undo_works_after_the_end_and_keeps_the_record(study):
    with Asking(study) as asking:
        asking.start()
        finish(asking)
        *kept, last = asking.sitting.answers
        asking.sitting.undo()
        assert (asking.sitting.ending, asking.sitting.pending) == (None, last.presentation)
        assert read_study(study).sittings[0].ending is None
        asking.sitting.answer("skip", 1)
    (sitting,) = read_study(study).sittings
    assert (sitting.answers[:-1], sitting.answers[-1].value, sitting.ending) == (tuple(kept), "skip", "max_questions")
    assert sql(study, "SELECT count(*) FROM answer") == [(6,)]


def test_a_return_is_a_new_visit_and_taking_it_back_spares_the_first(study, laptop, tmp_path):
    with Asking(study) as asking:
        for context in ("monday", "tuesday-only"):
            asking.start("r1", context=context)
            asking.sitting.answer("left", 2)
            asking.log("reason", {"text": f"said on {context}"})
            asking.sitting.end("left")
        first, second = read_study(study).sittings
        assert (first.respondent, first.visit, second.visit) == (second.respondent, "1", "2")
        asking.take_back()
        asking.log("declined")
        assert (asking.file.events("reason"), asking.file.events("declined")) == ([{"text": "said on monday"}], [{}])
        asking.file.back_up()
        assert files_holding("tuesday-only", tmp_path, laptop("first")) == []
    assert answers_by_code(study) == {"r1": 1}


def test_an_edit_takes_effect_between_sittings_and_a_pin_at_once(study):
    with Asking(study) as asking:
        asking.start()
        edit_study(study, write(study.with_name("edit.toml"), DEFINITION.replace("Posters", "Edited")))
        asking.fitter.refit()
        asking.file.set_pin(hash_pin("2580", "Posters"))
        assert asking.definition.title == "Posters"
        assert verify_pin("2580", asking.definition.kiosk.pin)
        asking.sitting.end("left")
        asking.start()
        assert asking.definition.title == "Edited"


def test_copies_ask_alike_only_with_one_seed(tmp_path):
    study = make_study(tmp_path, WIDE)

    def asked(name, seed):
        with Asking(copy_of(study, name), seed=seed) as asking:
            asking.start()
            finish(asking)
            return asking.sitting.answers, asking.sitting.code

    (a, code_a), (b, code_b) = asked("a", 7), asked("b", 7)
    assert a == b
    assert code_a != code_b
    assert asked("c", None)[0] != asked("d", None)[0]


def test_test_sittings_stay_out_of_the_study(study):
    with Asking(study, test=True) as asking:
        asking.start("r1")
        asking.sitting.answer("left", 2)
    with Asking(study) as asking:
        assert asking.finder.unfinished() is None
    assert read_study(study).sittings == ()


def test_a_study_of_grades_has_nothing_to_ask(tmp_path):
    with refused("no pair, yes/no or statement question"):
        Asking(make_study(tmp_path, DEFINITION.replace('"pair"', '"grade"')))


def test_an_update_reads_only_what_is_new_and_gives_what_a_fresh_reading_gives(study, monkeypatch):
    with StudyFile.open(study) as file:
        add_sitting(file, "r1", 200)
        ledger, read = Ledger(file), []
        ledger.study()
        add_sitting(file, "r2", 2)
        monkeypatch.setattr(
            file, "chunks", lambda *query, real=file.chunks: (read.extend(c) or c for c in real(*query))
        )
        ledger.update()
        assert len(read) == 1 + 2 + 2 + 1 + 1  # the sitting, its presentations, answers, ending and reason
        assert ledger.study() == Ledger(file).study()
