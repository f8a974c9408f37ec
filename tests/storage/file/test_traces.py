"""What is left, in the study and on the laptop, of someone who withdrew and of a locked study."""

import os

import pytest

from storage.copies import drafts
from storage.export.sheet import write_csv
from storage.tables.mapping import TableMapping
from tests.fieldwork import answers_by_code, copy_of, files_holding, make_study, seat, write
from ui.operations.importing import import_table
from ui.operations.locking import set_passphrase
from ui.operations.merging import merge_studies
from ui.operations.overview import overview
from ui.operations.respondents import withdraw
from ui.operations.roster import import_roster, list_roster


def answers(folder, *codes):
    return write(folder / "answers.csv", "respondent,winner,loser\n" + "".join(f"{code},p,q\n" for code in codes))


@pytest.mark.parametrize("came", [False, True])
@pytest.mark.parametrize("spelt", ["P-07", "p07", "P 07"])
def test_no_table_brings_back_someone_of_the_roster_in_any_spelling(tmp_path, laptop, spelt, came):
    import_roster(study := make_study(tmp_path), write(tmp_path / "roster.csv", "code\nP-07\nP-08"))
    other = copy_of(study, "other")
    laptop("second")
    import_table(other, table := answers(tmp_path, spelt, "P-08"))
    laptop("first")
    if came:
        seat(study, "P-07")
    withdraw(study, "P-07")
    assert import_table(study, table).added.withdrawn == 1
    merge_studies(study, [other])
    assert answers_by_code(study) == answers_by_code(other) == {"P-08": 1}


def test_the_namesake_of_someone_on_the_roster_keeps_their_answers(tmp_path):
    import_roster(study := make_study(tmp_path), write(tmp_path / "roster.csv", "code\n007"))
    import_table(study, table := answers(tmp_path, "007", "7"))
    withdraw(study, "007")
    import_table(study, table)
    assert answers_by_code(study) == {"7": 1}


def test_a_later_roster_leaves_out_whoever_withdrew_in_any_spelling(tmp_path):
    seat(study := make_study(tmp_path), "p07")
    withdraw(study, "p07")
    import_roster(study, write(tmp_path / "roster.csv", "code\nP-07\nP-08"))
    assert [person.code for person in list_roster(study)] == ["P-08"]


def test_a_rater_whose_code_heads_a_column_is_not_left_in_the_mapping(tmp_path, laptop):
    study, rows = tmp_path / "study.binquire", "Essay,Mx-secret,Bo,Cy\ne1,3,4,1\ne2,9,2,1\ne3,1,2,1\n"
    columns = {"stimulus": "Essay", "answers-by": ("mx secret", "Bo"), "ignore": "Cy"}
    mapping = TableMapping(columns=columns, values={"Mx-secret:9": "missing"})
    import_table(study, table := write(tmp_path / "t.csv", rows), mapping=mapping)
    assert withdraw(study, "Mx-secret") == 2
    added = import_table(study, write(table, rows + "e4,9,3,1\n")).added
    table.unlink()
    assert (added.answers, added.withdrawn, answers_by_code(study)) == (1, 2, {"Bo": 4})
    assert files_holding("secret", tmp_path, laptop("first")) == []


def test_raters_whose_headings_differ_only_in_punctuation_are_each_remembered(tmp_path):
    study, rows = tmp_path / "study.binquire", "Essay,1-12,11-2,Bo\ne1,3,4,1\ne2,5,2,1\n"
    mapping = TableMapping(columns={"stimulus": "Essay", "answers-by": ("1-12", "11-2"), "ignore": "Bo"})
    import_table(study, table := write(tmp_path / "t.csv", rows), mapping=mapping)
    import_table(study, write(table, rows.replace("Bo", "BO") + "e3,1,3,1\n"))
    assert answers_by_code(study) == {"1-12": 3, "11-2": 3}


def test_an_unsaved_recording_is_kept_under_the_passphrase(tmp_path, laptop):
    seen = overview(make_study(tmp_path, passphrase="four calm green geese"))
    sound = drafts.keep_recording(seen.id, b"Mx-secret speaking")
    drafts.keep_draft(seen.id, seen.key, {"files": [str(sound)]})
    drafts.drop_recordings(seen.id)
    assert files_holding("Mx-secret", laptop("first")) == []
    assert drafts.kept_draft(seen.id, seen.key) == {"files": [str(sound)]}
    assert sound.read_bytes() == b"Mx-secret speaking"


def test_a_draft_that_was_set_aside_goes_with_a_new_passphrase(tmp_path, laptop):
    seen = overview(study := make_study(tmp_path))
    write(laptop("first") / "drafts" / seen.id, "Mx-secret, and no database")
    assert drafts.kept_draft(seen.id, None) is None
    assert files_holding("Mx-secret", laptop("first"))
    set_passphrase(study, "four calm green geese")
    assert files_holding("Mx-secret", laptop("first")) == []


@pytest.mark.skipif(os.name != "posix", reason="permission bits")
def test_a_single_saved_table_is_its_owners_alone(tmp_path):
    write_csv(path := tmp_path / "chances.csv", ["respondent"], [["ann"]])
    assert path.stat().st_mode & 0o077 == 0
