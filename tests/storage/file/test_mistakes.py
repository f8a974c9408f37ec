"""What staff do to files by mistake loses no answer and undoes no withdrawal."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from main import main
from storage import notices
from storage.copies import backups, places
from storage.file import scrubbing
from storage.file.connection import StudyFile
from storage.file.versions import add_media
from tests.benchmarks.busy_backup import answer_beside_a_busy_backup
from tests.fieldwork import (
    answers_by_code,
    copy_of,
    die,
    files_holding,
    in_child,
    limit_files,
    make_study,
    needs_fork,
    records,
    seat,
    sql,
)
from tests.worded import notes, refused
from ui.operations.asking import Asking
from ui.operations.merging import merge_studies, sync
from ui.operations.respondents import link_respondents, withdraw

GEESE = "four calm green geese"


@pytest.fixture(params=[None, GEESE], ids=["plain", "locked"])
def study(tmp_path, request):
    seat(path := make_study(tmp_path, passphrase=request.param), "earlier")
    return path


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def in_backups(laptop_folder):
    """The codes that any backup holds, whether or not it is locked."""
    found = set()
    for path in (laptop_folder / "backups").rglob("*.binquire"):
        with StudyFile.open(path) as backup:
            found |= {code for (code,) in backup.rows("SELECT code FROM sitting")}
    return found


TAKES_THE_LOCK = """
import sqlcipher3, sys
sqlcipher3.connect(sys.argv[1], timeout=0).executescript(sys.argv[2] + "BEGIN IMMEDIATE")
"""


def test_opening_a_study_again_leaves_the_first_connections_lock_standing(study):
    with StudyFile.open(study) as first, first.writing():
        StudyFile.open(study).close()
        assert main(["import", str(study.with_name("new.binquire")), str(study)]) == 2  # a slip of the hand
        key = f'PRAGMA key = "{first.key.literal}";' if first.key else ""
        other = subprocess.run([sys.executable, "-c", TAKES_THE_LOCK, study, key], capture_output=True, text=True)
    assert "database is locked" in other.stderr


@pytest.mark.slow
def test_a_busy_backup_thread_costs_a_locked_study_no_answer(tmp_path):
    assert answer_beside_a_busy_backup(tmp_path, 300) == (300, 300, 300)


def test_yesterdays_copy_put_back_gets_todays_answers_and_says_so(study):
    yesterday = study.read_bytes()
    seat(study, "today", 4)
    study.write_bytes(yesterday)
    assert answers_by_code(study) == {"earlier": 3, "today": 4}
    assert "backups held 4 answers that it lacked" in notes()[0]
    assert answers_by_code(study) == {"earlier": 3, "today": 4}
    assert notices.take() == []


def test_a_deliberate_copy_elsewhere_stays_as_it_is(study):
    archive = copy_of(study, "archive")
    before = archive.read_bytes()
    seat(study, "today")
    assert answers_by_code(archive) == {"earlier": 3}
    assert (archive.read_bytes(), notices.take()) == (before, [])


def test_a_copy_under_another_name_succeeds_a_study_that_is_gone_once_it_is_used(study):
    older = copy_of(study, "from the stick")
    seat(study, "today")
    study.unlink()
    assert answers_by_code(older) == {"earlier": 3}
    assert "lacks answers that" in notes()[0]
    seat(older, "tomorrow")
    assert answers_by_code(older) == {"earlier": 3, "today": 3, "tomorrow": 3}


def test_backups_follow_a_newer_copy_that_was_put_in_place_and_only_looked_at(study):
    seat(newer := copy_of(study, "newer"), "elsewhere")
    older = study.read_bytes()
    answers_by_code(shutil.copyfile(newer, study))
    study.write_bytes(older)
    assert answers_by_code(study) == {"earlier": 3, "elsewhere": 3}


def test_backups_follow_a_study_that_was_renamed_and_only_looked_at(study):
    yesterday = study.read_bytes()
    seat(study, "today")
    answers_by_code(renamed := study.rename(study.with_name("renamed.binquire")))
    renamed.write_bytes(yesterday)
    assert answers_by_code(renamed) == {"earlier": 3, "today": 3}


@needs_fork
def test_a_copy_put_back_after_a_crash_gets_the_answers_of_the_sitting_that_was_cut_off(study):
    yesterday = study.read_bytes()

    def work(_):
        asking = Asking(study)
        asking.start("cut off")
        asking.sitting.answer("left", 2)
        asking.sitting.answer("left", 2)
        with asking.file._file.writing():  # leaves a journal, which SQLite will play back into the wrong file
            asking.file._file.run("PRAGMA cache_size = 1")
            asking.file._file.run("UPDATE answer SET context = ?", "x" * 9000)
            die()

    assert in_child(work)[0]
    assert Path(f"{study}-journal").exists()
    study.write_bytes(yesterday)
    assert answers_by_code(study) == {"earlier": 3, "cut off": 2}


def test_restore_offers_a_study_that_was_renamed_and_then_lost(study, capsys):
    renamed = study.rename(study.with_name("renamed.binquire"))
    renamed.unlink()
    assert main(["restore", str(renamed)]) == 2
    name, _, command = capsys.readouterr().err.splitlines()[-1].partition(": binquire ")
    assert name.startswith("study.binquire, backed up on")
    assert main(shlex.split(command)) == 0
    assert answers_by_code(renamed) == {"earlier": 3}


@pytest.mark.parametrize("backups_deleted", [False, True])
def test_a_withdrawal_holds_for_an_old_copy_under_any_name(study, tmp_path, laptop, backups_deleted):
    seat(study, "Mx-secret")
    old = copy_of(study, "old")
    withdraw(study, "Mx-secret")
    if backups_deleted:
        shutil.rmtree(laptop("first") / "backups")
    assert answers_by_code(old) == {"earlier": 3}
    assert "Erased 3 answers of people who withdrew" in notes()[0]
    assert files_holding("Mx-secret", tmp_path, laptop("first")) == []


@pytest.mark.parametrize("register", ["from before there was one", "damaged"])
def test_the_backups_stand_in_for_the_register(study, laptop, register):
    seat(study, "Mx-secret")
    old = copy_of(study, "old")
    withdraw(study, "Mx-secret")
    (path,) = (laptop("first") / "registers").iterdir()
    path.write_bytes(path.read_bytes()[:5000]) if register == "damaged" else path.unlink()
    assert answers_by_code(old) == {"earlier": 3}


def test_merely_opening_a_copy_from_the_stick_takes_its_withdrawal_to_the_backups(study, stick, laptop):
    seat(study, "Mx-secret", 300)
    elsewhere = copy_of(study, "elsewhere")
    laptop("second")
    withdraw(elsewhere, "Mx-secret")
    (carried,) = sync(elsewhere, stick).written
    first = laptop("first")
    assert "Mx-secret" in in_backups(first)
    answers_by_code(carried)
    assert in_backups(first) == {"earlier"}
    assert files_holding("Mx-secret", first) == []
    assert answers_by_code(study) == {"earlier": 3}


def test_a_withdrawal_reaches_the_persons_other_code_in_a_copy_from_before_they_were_joined(study):
    seat(study, "one")
    seat(study, "other")
    old = copy_of(study, "old")
    link_respondents(study, ["one", "other"])
    withdraw(study, "one")
    assert answers_by_code(old) == {"earlier": 3}


def test_a_withdrawal_seen_in_a_merge_that_then_fails_still_holds(study, tmp_path, laptop):
    elsewhere = copy_of(study, "elsewhere")
    laptop("second")
    withdraw(elsewhere, "earlier")
    laptop("first")
    with refused("different study"):
        merge_studies(study, [elsewhere, make_study(tmp_path, name="unrelated")])
    assert answers_by_code(study) == {}


def test_a_damaged_old_copy_is_not_kept_aside_if_it_holds_someone_who_withdrew(tmp_path, laptop):
    seat(study := make_study(tmp_path), "Mx-secret")
    old = study.read_bytes()
    withdraw(study, "Mx-secret")
    study.write_bytes(old[:-4096])
    assert answers_by_code(study) == {}
    assert "kept as" not in notes()[0]
    assert files_holding("Mx-secret", tmp_path, laptop("first")) == []


def test_an_old_copy_that_cannot_be_written_is_read_without_the_withdrawn(study, monkeypatch):
    seat(study, "Mx-secret")
    old, configure = copy_of(study, "old"), StudyFile._configure
    withdraw(study, "Mx-secret")
    before = old.read_bytes()
    monkeypatch.setattr(StudyFile, "_configure", lambda file: (configure(file), file.path == old and _read_only(file)))
    assert answers_by_code(old) == {"earlier": 3}
    assert "cannot be written" in notes()[0]
    assert old.read_bytes() == before


def _read_only(file):
    """Root may write to any file, so the connection is reopened as a write-protected stick would allow."""
    import sqlcipher3

    file._sql.close()
    file._sql = sqlcipher3.connect(f"{file.path.as_uri()}?mode=ro", uri=True, isolation_level=None)
    if file.key:
        file._sql.execute(f'PRAGMA key = "{file.key.literal}"')


@needs_fork
def test_a_study_is_read_on_a_laptop_whose_disk_is_full(study, laptop):
    laptop("new")
    assert in_child(lambda tell: (limit_files(1000, fatal=False), tell(answers_by_code(study))))[1] == [{"earlier": 3}]


def test_scrubbing_keeps_every_record_and_clears_what_another_program_left(tmp_path):
    seat(study := make_study(tmp_path), "Mx-secret", 200)
    seat(study, "stays", 200)
    sql(study, "CREATE INDEX mine ON sitting (code)")
    with StudyFile.open(study) as file:
        file.run("PRAGMA secure_delete = OFF")
        file.run("CREATE TABLE working AS SELECT code FROM sitting, answer")
        file.run("DROP TABLE working")
    before = records(study)
    with StudyFile.open(study) as file:
        scrubbing.scrub(file)
    assert records(study) == before
    withdraw(study, "Mx-secret")
    assert files_holding("Mx-secret", tmp_path) == []
    assert sql(study, "SELECT name FROM sqlite_master WHERE name IN ('mine', '_scrubbing')") == [("mine",)]


SHORT_OF_MEMORY = """
import resource, sys
from pathlib import Path
from storage import cipher
from ui.operations.respondents import list_respondents, withdraw
cipher.remember(sys.argv[2])
used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 60_000_000,) * 2)
print(withdraw(Path(sys.argv[1]), "earlier"), list_respondents(Path(sys.argv[1])))
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the limit on memory")
def test_a_withdrawal_needs_less_memory_than_one_video_in_a_locked_study(tmp_path):
    seat(study := make_study(tmp_path, passphrase=GEESE), "earlier")
    with StudyFile.open(study) as file:
        add_media(file, os.urandom(80_000_000))
        backups.back_up(file)
    done = subprocess.run(
        [sys.executable, "-c", SHORT_OF_MEMORY, study, GEESE], cwd=Path(__file__).parents[3], capture_output=True
    )
    assert (done.stdout.strip(), done.stderr) == (b"3 []", b"")
    with StudyFile.open(study) as file:
        assert not scrubbing.is_owed(file)


def test_taking_a_sitting_back_leaves_the_slow_part_to_the_backup_and_holds_at_once(study, laptop, monkeypatch):
    with Asking(study) as asking:
        asking.start("Mx-secret")
        asking.sitting.answer("left", 2)
        with monkeypatch.context() as patch:
            patch.setattr(scrubbing, "scrub", None)
            asking.take_back()
        mirror = places.own_backups(asking.file._file.id, study)[0]
        assert answers_by_code(shutil.copy(mirror, study.with_name("copy.binquire"))) == {"earlier": 3}
    assert in_backups(laptop("first")) == {"earlier"}
