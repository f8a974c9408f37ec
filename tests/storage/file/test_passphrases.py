"""A passphrase that is added or changed later reaches every file, and nothing is lost on the way."""

import shutil
from itertools import count

import pytest

from main import main
from storage import cipher, disk
from storage.copies import drafts
from storage.errors import PassphraseNeeded
from storage.file.connection import StudyFile
from tests.fieldwork import (
    answers_by_code,
    copy_of,
    die,
    files_holding,
    in_child,
    make_study,
    needs_fork,
    records,
    seat,
    write,
)
from tests.worded import refused
from ui.operations.importing import import_table
from ui.operations.locking import set_passphrase
from ui.operations.merging import merge_studies, sync
from ui.operations.overview import overview

OLD, NEW = "four calm green geese", "nine loud grey herons"


@pytest.fixture(params=[None, OLD], ids=["added", "changed"])
def study(tmp_path, request):
    seat(path := make_study(tmp_path, passphrase=request.param), "Mx-secret", 300)
    return path


def knowing(*passphrases):
    cipher.forget()
    for passphrase in passphrases:
        cipher.remember(passphrase)


def opened_by(passphrase, *folders):
    """The databases that this passphrase opens, as it does any that has none."""
    knowing(passphrase)
    found = []
    for path in (p for folder in folders for p in folder.rglob("*") if p.is_file()):
        if path.read_bytes().startswith((b"SQLite", cipher.MARK)):
            try:
                StudyFile.unlock(path).close()
                found.append(path)
            except PassphraseNeeded:
                pass
    return found


def test_it_reaches_the_study_its_backups_and_unsaved_edits(study, tmp_path, laptop):
    before, seen = records(study), overview(study)
    drafts.keep_draft(seen.id, seen.key, {"title": "Mx-secret"})
    set_passphrase(study, NEW)
    assert opened_by(OLD, tmp_path, laptop("first")) == []
    assert files_holding("Mx-secret", tmp_path, laptop("first")) == []
    assert len(opened_by(NEW, tmp_path, laptop("first"))) == 5  # the study, two backups, the register and the draft
    assert all(before[table] <= rows for table, rows in records(study).items())
    assert drafts.kept_draft(seen.id, overview(study).key) == {"title": "Mx-secret"}


def test_it_travels_by_stick_and_no_answer_is_lost(study, tmp_path, laptop):
    (stick := tmp_path / "stick").mkdir()
    other = copy_of(study, "other")
    second = laptop("second")
    seat(other, "there")
    sync(other, stick)
    seat(other, "not yet synced")
    laptop("first")
    set_passphrase(study, NEW)
    knowing(NEW)
    (carried,) = sync(study, stick).written
    assert opened_by(OLD, stick) == []

    laptop("second")
    before = carried.read_bytes()
    with pytest.raises(PassphraseNeeded):
        sync(other, stick)
    assert carried.read_bytes() == before
    cipher.remember(NEW)
    sync(other, stick)
    assert opened_by(OLD, tmp_path, second) == []
    knowing(NEW)
    assert answers_by_code(other) == answers_by_code(carried) == {"Mx-secret": 300, "there": 3, "not yet synced": 3}


@pytest.mark.slow
def test_an_old_copy_put_back_is_locked_again_and_never_unlocks_the_backups(study, tmp_path, laptop):
    old = study.read_bytes()
    set_passphrase(study, NEW)
    seat(study, "today")
    study.write_bytes(old)
    knowing(OLD)
    with refused("new passphrase after this copy", PassphraseNeeded):
        seat(study, "nobody")
    knowing(NEW)
    assert answers_by_code(study) == {"Mx-secret": 300, "today": 3}
    assert opened_by(OLD, tmp_path, laptop("first")) == []


def test_an_old_copy_put_over_the_renamed_study_gets_its_answers_back_when_only_read(study):
    old = study.read_bytes()
    set_passphrase(study, NEW)
    seat(study, "today")
    (renamed := study.rename(study.with_name("renamed.binquire"))).write_bytes(old)
    assert answers_by_code(renamed) == {"Mx-secret": 300, "today": 3}


@pytest.mark.slow
def test_changes_on_two_laptops_settle_on_one(study, laptop):
    other = copy_of(study, "other")
    set_passphrase(study, NEW)
    laptop("second")
    set_passphrase(other, "a third passphrase")
    merge_studies(other, [study])
    laptop("first")
    merge_studies(study, [other])
    assert overview(study).key == overview(other).key
    assert records(study) == records(other)


@pytest.mark.slow
@needs_fork
def test_a_kill_at_any_rename_loses_nothing(study, tmp_path, laptop):
    home, before = laptop("first"), study.read_bytes()
    shutil.copytree(home, kept := home.with_name("kept"))
    untouched = set(opened_by(OLD, tmp_path, home))
    for number in count(1):

        def work(_, number=number):
            calls, flush = count(1), disk.flush
            disk.flush = lambda path: die() if next(calls) == number else flush(path)
            set_passphrase(study, NEW)

        killed, told = in_child(work)
        knowing(OLD, NEW)
        assert (told, answers_by_code(study)) == ([], {"Mx-secret": 300})
        assert set(opened_by(OLD, tmp_path, home)) in ((set(), untouched) if killed else (set(),))  # all or nothing
        if not killed:
            break
        knowing(OLD)
        shutil.rmtree(home)
        shutil.copytree(kept, home)
        study.write_bytes(before)
    assert number > 6


def test_the_command_takes_the_new_one_from_the_environment(study, monkeypatch, capsys):
    knowing()
    monkeypatch.setenv("BINQUIRE_PASSPHRASE", OLD)
    for new, status in (("", 2), ("herons", 2), (NEW, 0)):
        monkeypatch.setenv("BINQUIRE_NEW_PASSPHRASE", new)
        assert main(["passphrase", str(study)]) == status
    assert "herons" not in "".join(capsys.readouterr())
    assert opened_by(OLD, study.parent) == []


@pytest.mark.slow
@pytest.mark.parametrize(("option", "locked"), [([], True), (["--no-passphrase"], False)])
def test_a_study_made_from_a_locked_one_is_locked_unless_asked_otherwise(tmp_path, option, locked):
    pilot, table = make_study(tmp_path, passphrase=OLD), "respondent,winner,loser,confidence\nm,p,q,0.5\nm,r,s,0.6"
    for number in range(4):
        seat(pilot, f"r{number}", 10)
    import_table(pilot, write(tmp_path / "t.csv", table), machine="v1")
    for command, *more in (["calibrate"], ["defer", "--below", "0.9"]):
        made = tmp_path / f"{command}.binquire"
        assert main([command, str(pilot), str(made), *more, *option]) == 0
        assert made.read_bytes().startswith(cipher.MARK) == locked
        knowing(OLD)
        assert answers_by_code(made) == {}
