"""Laptops that go from release 1.0 to this one, with the files that `test_format_1.py` describes."""

import json
import shutil
from pathlib import Path

import pytest

from storage import cipher
from storage.file import schema
from storage.file.connection import StudyFile
from storage.file.tallies import ANSWERS
from storage.file.versions import read_versions
from storage.laptop import home
from ui.operations.asking import Asking
from ui.operations.importing import import_table
from ui.operations.restoring import restore

HERE = Path(__file__).parent


def be_the_second_laptop():
    """With its id, where 1.0 kept it."""
    (home.folder() / "device").write_text("54e64013270cc4dc", encoding="ascii")


def records(path):
    with StudyFile.open(path) as file:
        log = {name: set(file.rows(f"SELECT {', '.join(file.columns(name))} FROM {name}")) for name in schema.LOG}
        return log | {"media": set(file.rows("SELECT hash, content FROM media"))}


@pytest.fixture
def copy(tmp_path):
    return lambda name, to: Path(shutil.copyfile(HERE / f"{name}.binquire", tmp_path / f"{to}.binquire"))


@pytest.mark.parametrize("name", ["plain", "locked"])
def test_a_backup_from_another_laptop_makes_the_study_again(copy, tmp_path, name):
    cipher.remember("posters in the clinic")
    backup, study = copy(name, "latest"), tmp_path / "study.binquire"
    restore(study, backup)
    assert records(study) == records(backup)
    assert study.read_bytes().startswith(cipher.MARK) == (name == "locked")


def test_the_open_sitting_is_offered_on_the_laptop_that_left_it_and_on_no_other(copy, laptop):
    study = copy("plain", "study")
    with Asking(study) as asking:
        assert asking.finder.unfinished() is None
    laptop("second")
    be_the_second_laptop()
    with Asking(study) as asking:
        assert asking.finder.unfinished().code == "B3"


@pytest.mark.slow
def test_the_open_sitting_goes_on(copy):
    be_the_second_laptop()
    before = records(study := copy("plain", "study"))
    with Asking(study, seed=1) as asking:
        asking.resume().answer("left", 3)
    after = records(study)
    assert after["sitting"] == before["sitting"]
    assert after["answer"] > before["answer"]


def test_a_definition_that_uses_nothing_new_is_stored_as_1_0_reads_it(copy):
    """That release refuses a key that it does not know, and its laptops could then no longer sync."""
    with StudyFile.open(copy("plain", "study")) as file:
        stored = dict(file.rows("SELECT id, definition FROM version"))
        again = {each.id: each.definition.model_dump_json(exclude_none=True) for each in read_versions(file)}
    assert {name: json.loads(text) for name, text in again.items()} == {
        name: json.loads(text) for name, text in stored.items()
    }


@pytest.mark.parametrize(("header", "stimuli"), [("Subject,Judge,Score", "wxyz"), ("Essay,Rater,Style", "1234")])
def test_a_table_needs_no_option_where_the_study_remembers_no_mapping(tmp_path, header, stimuli):
    """1.0 stored none, so the headings alone must say it again, though one of them is now a question's id."""
    study, table = tmp_path / "study.binquire", tmp_path / "grades.csv"
    rows = [f"{name},{who},{1 + (n + len(who)) % 5}" for who in ("Al", "Bea", "Cleo") for n, name in enumerate(stimuli)]
    table.write_text("\n".join([header, *rows[:8]]), encoding="utf-8")
    import_table(study, table)
    table.write_text("\n".join([header, *rows]), encoding="utf-8")
    import_table(study, table, recall=False)
    with StudyFile.open(study) as file:
        held = file.rows(f"SELECT p.stimulus, s.code, a.value FROM {ANSWERS}")
    assert sorted(map(",".join, held)) == sorted(rows)
