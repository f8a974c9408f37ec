"""Mappings that are saved or remembered, and tables that come again under another reading."""

import json

import pytest

from storage.tables.doubts import Doubt
from tests.fieldwork import answers_by_code, copy_of, records, rows_of, write
from tests.short_fits import short_fits  # noqa: F401
from tests.storage.tables.typed import typed
from tests.worded import refused, said
from ui.cli.app import binquire
from ui.operations.exporting import export_study
from ui.operations.importing import import_table
from ui.operations.merging import merge_studies
from ui.operations.respondents import withdraw

HEAD = "who,left,right,answer\n"
OPTIONS = "--column respondent=who --value 0=left --value 1=right --drop who=tester"


def test_the_study_remembers_a_mapping_for_tables_with_the_same_headings_and_a_merge_passes_it_on(tmp_path):
    study = tmp_path / "s.binquire"
    import_table(study, write(tmp_path / "own.csv", "respondent,winner,loser\ncy,x,y"))
    other = copy_of(study, "other")
    first = write(tmp_path / "a.csv", HEAD + "ann,x,y,0\nann,y,z,1\ntester,x,y,1")
    import_table(study, first, mapping=typed(OPTIONS))
    before = records(study)
    assert import_table(study, first).added.answers == 0 and records(study) == before
    assert b"tester" not in study.read_bytes()

    merge_studies(other, [study])
    later = write(tmp_path / "b.csv", "Answer,Left,Right,Who\n1,x,z,bo\n0,x,z,tester\n0,y,z,bo")
    assert "--drop who=tester --value 0=left --value 1=right. To read it afresh" in " ".join(
        said(import_table(other, later))
    )
    assert answers_by_code(other) == {"cy": 1, "ann": 2, "bo": 2}
    with pytest.raises(Doubt):
        import_table(other, later, recall=False)
    assert import_table(other, later, mapping=typed('--keep "who=*"')).added.answers == 1


def test_one_persons_code_is_not_remembered_for_the_next_file(tmp_path):
    study, table = tmp_path / "s.binquire", write(tmp_path / "t.csv", "stimulus,answer\nx,yes\ny,no")
    import_table(study, table, mapping=typed("--respondent ann"))
    with refused("Who answered"):
        import_table(study, table)


def test_a_saved_mapping_serves_another_study_and_overwrites_nothing_else(tmp_path):
    def run(study, *options):
        binquire.main(["import", *map(str, (tmp_path / study, table, *options))], standalone_mode=False)

    table, saved = write(tmp_path / "t.csv", HEAD + "ann,x,y,0\nann,y,z,1\ntester,x,y,1"), tmp_path / "m.toml"
    with refused("exists, and is no mapping"):
        run("one.binquire", *OPTIONS.split(), "--save-mapping", table)
    assert not (tmp_path / "one.binquire").exists()
    run("one.binquire", *OPTIONS.split(), "--save-mapping", saved)
    run("two.binquire", "--mapping", saved)
    assert answers_by_code(tmp_path / "two.binquire") == {"ann": 2}
    with refused('"winners" does not belong'):
        run("three.binquire", "--mapping", write(saved, 'winners = "left"'))


def test_a_table_that_was_read_by_its_row_numbers_neither_doubles_nor_revives(tmp_path):
    study, rows = tmp_path / "s.binquire", ["1,j,x,y", "2,j,y,z", "3,k,x,z", "4,k,z,y"]
    # What release 1.0 stored for the table below.
    import_table(
        study,
        write(tmp_path / "old.csv", "\n".join(["id,-,winner,loser", *rows])),
        mapping=typed("--column respondent=id"),
    )
    withdraw(study, "2")
    table = write(tmp_path / "t.csv", "\n".join(["id,judge_id,winner,loser", *rows, "5,k,x,y"]))
    with refused(r'in the study already, under the codes in "id"(.|\n)*--column respondent=id'):
        import_table(study, table)
    with refused("in the study already"):
        import_table(study, table, mapping=typed("--column respondent=judge_id"))
    added = import_table(study, table, mapping=typed("--column respondent=id")).added
    assert (added.answers, added.known, added.withdrawn) == (1, 3, 1)


def test_a_table_that_was_read_in_another_encoding_neither_doubles_nor_revives(tmp_path):
    study, table = tmp_path / "s.binquire", tmp_path / "t.csv"
    table.write_bytes("judge,winner,loser\nZoë,x,y\nbo,x,y\n".encode("cp1252"))
    import_table(study, table, mapping=typed("--encoding cp1257"))
    withdraw(study, "Zoė")
    with refused('read "Zoë" as "Zoė"') as caught:
        import_table(study, table, mapping=typed("--encoding cp1252"))
    added = import_table(study, table, mapping=caught.value.choices[0].mapping).added
    assert (added.answers, added.known, added.withdrawn) == (0, 1, 1)


def test_decisions_that_were_read_as_answers_about_oneself_are_not_added_again_as_pairs(tmp_path):
    study = tmp_path / "s.binquire"
    import_table(study, write(tmp_path / "old.csv", "judge,choice\nj,left\nj,right"))
    with refused("in this study people answer about themselves. Make a new study"):
        import_table(study, write(tmp_path / "t.csv", "judge,won,lost,choice\nj,x,y,left\nj,y,z,right"))


def test_times_that_were_not_read_at_first_make_no_new_answers(tmp_path):
    study = tmp_path / "s.binquire"
    table = write(tmp_path / "t.csv", "subject,trial_type,trial_index,left,right,response,rt\ns,keys,1,x,y,left,812")
    import_table(study, table, mapping=typed("--column ignore=rt"))
    assert import_table(study, table, recall=False).added.answers == 0


def test_counts_come_in_once_and_the_result_says_what_it_cannot_know(tmp_path):
    study, table = tmp_path / "s.binquire", write(tmp_path / "t.csv", ",x,y\nx,,4\ny,1,")
    assert import_table(study, table, mapping=typed("--winners rows")).added.answers == 5
    assert import_table(study, table).added.answers == 0
    export_study(study, tmp_path / "out")
    warnings = json.loads((tmp_path / "out" / "posterior.json").read_text("utf-8"))["warnings"]
    assert any("For 5 answers it is not known who gave them" in warning for warning in warnings)
    assert rows_of(tmp_path / "out" / "events.csv") == []
    assert import_table(study, tmp_path / "out" / "answers.csv").added.answers == 0
