import pytest

from engine.study.definition import Definition, revised
from engine.study.drafting.values import values_of, with_value
from storage.tables.mapping import TableMapping
from storage.tables.reading import Reading
from tests.fieldwork import answers_by_code, copy_of, make_study, read_study, records, rows_of, seat, write
from tests.short_fits import short_fits  # noqa: F401
from tests.worded import refused
from ui.i18n.wording import english
from ui.operations.exporting import export_study
from ui.operations.importing import import_table
from ui.operations.importing.known_answers import import_known
from ui.operations.importing.previewing import preview_table
from ui.operations.making import current_definition, edit_study
from ui.operations.merging import merge_studies

HEAD = "respondent,question,left,right,answer\n"
ROWS = "r1,clearer,p,q,left\nr1,clearer,p,q,left\nr2,clearer,q,p,right\nr2,clearer,r,s,tie\n"


def test_equal_rows_count_and_a_table_imported_again_adds_only_its_new_rows(tmp_path):
    study, table = make_study(tmp_path), write(tmp_path / "t.csv", HEAD + ROWS)
    assert import_table(study, table).added.answers == 4
    assert import_table(study, table).added.answers == 0
    write(table, HEAD + "r1,clearer,p,q,left\n" + "".join(reversed(ROWS.splitlines(True))))
    added = import_table(study, table).added
    assert (added.answers, added.known) == (1, 4)
    assert answers_by_code(study) == {"r1": 3, "r2": 2}


def test_a_corrected_table_is_told_from_one_that_has_grown(tmp_path):
    study = make_study(tmp_path)
    import_table(study, write(tmp_path / "t.csv", HEAD + ROWS))
    grown = import_table(study, write(tmp_path / "t.csv", HEAD + ROWS + "r2,clearer,q,p,left\n"))
    assert grown.added.answers == 1
    corrected = write(tmp_path / "t.csv", HEAD + ROWS.replace("tie", "left") + "r3,clearer,p,q,left\n")
    with refused(r't\.csv: Changed since an earlier import: 1 row \("5"\)'):
        import_table(study, corrected)
    assert answers_by_code(study) == {"r1": 2, "r2": 3}
    skip, add = (choice.mapping for choice in preview_table(study, corrected).doubt.choices)
    skipped = import_table(study, corrected, mapping=skip)
    assert 'Left out as changed since an earlier import: 1 row ("5").' in map(english, skipped.sentences())
    assert answers_by_code(study) == {"r1": 2, "r2": 3, "r3": 1}
    assert preview_table(study, corrected).doubt  # the choice held for that import only
    assert import_table(study, corrected, mapping=add).added.answers == 1
    assert import_table(study, corrected).added.answers == 0


@pytest.mark.parametrize(("way", "stimuli"), [("same", 3), ("different", 4)])
def test_names_spelt_alike_are_asked_about_once_and_add_nothing_twice(tmp_path, way, stimuli):
    table = write(tmp_path / "t.csv", "respondent,winner,loser\nann,tea,rum\nann,gin,Tea.\nbo,tea,gin\n")
    import_table(study := tmp_path / "s.binquire", table, mapping=TableMapping(alike_ids=way))
    assert len(current_definition(study).stimuli) == stimuli
    assert import_table(study, table).added.answers == 0
    if way == "different":  # as earlier releases read it, which remembered no choice
        assert import_table(study, table, recall=False).added.answers == 0
    else:
        with refused("--forget-mapping --alike-ids same"):
            import_table(study, table, mapping=TableMapping(alike_ids="different"))
        read = Reading(table, current_definition(study), TableMapping(alike_ids=way)).answers(may_add=False)
        assert len(read.answers) == 3


def test_laptops_that_import_overlapping_tables_agree(tmp_path):
    one = make_study(tmp_path)
    other = copy_of(one, "other")
    import_table(one, write(tmp_path / "t.csv", HEAD + ROWS))
    import_table(other, write(tmp_path / "t.csv", HEAD + ROWS[: ROWS.index("r2")] + "r3,clearer,p,s,left"))
    merge_studies(one, [other])
    merge_studies(other, [one])
    assert answers_by_code(one) == {"r1": 2, "r2": 2, "r3": 1}
    assert read_study(one) == read_study(other)


@pytest.mark.parametrize(
    ("text", "sides", "order"),
    [
        (HEAD + ROWS, True, False),
        (HEAD + "r,clearer,p,q,left\nr,clearer,p,q,right", False, False),
        (HEAD + "r,clearer,p,q,left\nr,clearer,q,p,left", False, False),
        ("respondent,winner,loser,order\nr,p,q,2\nr,q,p,1", False, True),
    ],
    ids=["both ways round", "one way round", "winner always left", "winners, numbered"],
)
def test_an_import_records_whether_sides_and_order_are_real(tmp_path, text, sides, order):
    import_table(tmp_path / "new.binquire", write(tmp_path / "t.csv", text))
    sittings = read_study(tmp_path / "new.binquire").sittings
    assert {(s.imported, s.sides_real, s.order_real) for s in sittings} == {(True, sides, order)}
    assert not order or [answer.choice for answer in sittings[0].answers] == ["q", "p"]


def test_a_bare_list_of_winners_is_one_answer_a_person(tmp_path):
    study, table = tmp_path / "new.binquire", write(tmp_path / "t.csv", "winner,loser\na,b\na,b\nb,c")
    import_table(study, table)
    import_table(study, table)
    assert list(answers_by_code(study).values()) == [1, 1, 1]


def test_a_faulty_table_changes_and_makes_nothing(tmp_path):
    study, table = make_study(tmp_path), write(tmp_path / "t.csv", HEAD + ROWS + "r3,clearer,p,q,yes")
    before = study.read_bytes()
    for path in (study, tmp_path / "new.binquire"):
        with refused("row 6"):
            import_table(path, table)
    assert study.read_bytes() == before
    assert sorted(path.name for path in tmp_path.iterdir()) == ["study.binquire", "study.toml", "t.csv"]


def test_only_a_study_made_from_tables_takes_new_stimuli_from_one(tmp_path):
    later = write(tmp_path / "later.csv", HEAD + "r9,clearer,p,z,left")
    with refused('no stimulus "z"'):
        import_table(make_study(tmp_path), later)
    import_table(tmp_path / "new.binquire", write(tmp_path / "t.csv", HEAD + ROWS))
    import_table(tmp_path / "new.binquire", later)
    stimuli = read_study(tmp_path / "new.binquire").definition.stimuli
    assert [s.id + s.set[-1] for s in stimuli] == ["p1", "q1", "r2", "s2", "z1"]


def edit(study, changes):
    values = values_of(current_definition(study))
    for key, value in changes:
        values = with_value(values, key, value)
    edit_study(study, Definition.model_validate(values), corrections=["clearer"], note="Taken from a table of answers")


def test_a_pin_and_gold_answers_leave_a_study_open_to_new_stimuli(tmp_path):
    study, later = tmp_path / "new.binquire", write(tmp_path / "later.csv", HEAD + "r9,clearer,p,z,left")
    import_table(study, write(tmp_path / "t.csv", HEAD + ROWS))
    import_table(study, write(tmp_path / "t.csv", HEAD + "r8,clearer,q,r,left"))  # only joins the two sets
    old = current_definition(study)
    edit_study(study, revised(old, kiosk={"pin": "2580"}), note="Staff PIN set")
    import_known(study, write(tmp_path / "gold.csv", "left,right,answer\np,q,left"), "gold")
    pin = current_definition(study).kiosk.pin
    assert preview_table(study, later).problems == []
    new = import_table(study, later).implied
    assert "z" in new.stimulus_by_id and len(new.gold) == 1 and new.kiosk.pin == pin != ""


@pytest.mark.parametrize(
    "changes",
    [
        [(("title",), "Posters")],
        [(("kiosk", "consent"), "May we?")],
        [(("question", 0, "text"), "Which is clearer?")],
        [(("question", 0, "dimension"), "clarity")],
        [(("stimulus", 0, "condition"), "old")],
        [(("stimulus", place, "set"), "all") for place in range(4)],
    ],
)
def test_an_authors_edit_ends_that_whatever_its_note_says(tmp_path, changes):
    study = tmp_path / "new.binquire"
    import_table(study, write(tmp_path / "t.csv", HEAD + ROWS))
    edit(study, changes)
    with refused('no stimulus "z"'):
        import_table(study, write(tmp_path / "later.csv", HEAD + "r9,clearer,p,z,left"))


def test_an_export_goes_back_into_any_copy_without_doubling(tmp_path):
    study = make_study(tmp_path)
    sibling = copy_of(study, "sibling")
    seat(study, "=1+1", context="-ward", groups={"group": "old", "site": "北京"})
    import_table(study, write(tmp_path / "t.csv", HEAD + ROWS))
    export_study(study, tmp_path / "out")
    exported = tmp_path / "out" / "answers.csv"
    assert {row["respondent"] for row in rows_of(exported)} == {"'=1+1", "r1", "r2"}

    before = records(study)
    assert import_table(study, exported).added.answers == 0
    assert records(study) == before
    assert import_table(sibling, exported).added.answers == 7
    twin, original = read_study(sibling).sittings[0], read_study(study).sittings[-1]
    assert (twin.respondent, twin.answers, twin.order_real) == (original.respondent, original.answers, True)
    assert twin.respondent.groups == {"group": "old", "site": "北京"}
    merge_studies(sibling, [study])
    assert answers_by_code(sibling) == {"=1+1": 3, "r1": 2, "r2": 2}
