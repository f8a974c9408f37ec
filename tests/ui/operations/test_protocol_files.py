"""A protocol in a workbook and in TOML, and edits to it once people have answered."""

import openpyxl
import pytest

from engine.study.problems import InputError
from storage.definitions import read_source, write_definition_file
from tests.protocols import AGE, AGES, clinic, defined, make, sit, with_control
from ui.i18n.wording import english
from ui.operations.asking import Asking
from ui.operations.making import Reworded, edit_study
from ui.operations.templates import VISIT, write_template


def written(path, raw):
    write_definition_file(defined(raw), path)
    return path


def changed(path, sheet, cell, value):
    book = openpyxl.load_workbook(path)
    (book[sheet] if sheet in book else book.create_sheet(sheet))[cell] = value
    book.save(path)
    return path


def refusal(act):
    with pytest.raises(InputError) as raised:
        act()
    return " ".join(map(english, raised.value.problems))


@pytest.mark.parametrize("name", ["study.xlsx", "study.toml"])
def test_a_protocol_comes_back_whole(tmp_path, name):
    odd = {
        "id": "Dose.1",
        "text": "Dose?",
        "options": ["0.5", "1; or more", "007"],
        "ineligible": ["007"],
        "lasting": False,
    }
    raw = with_control(
        background=[AGE, odd | {"answered_by": "staff"}],
        allocation={"within": ["age"], "show_staff": True},
        required_groups=["site"],
        languages={"en": {"labels": {"0.5": "Half"}, "intros": {"self": "You."}}},
    )
    raw["part"][0] |= {"goal": {"precision": 0.3, "kind": "scores"}, "counterbalance": True, "until_goal": True}
    back = read_source(written(tmp_path / name, raw)).definition
    assert back.model_dump() == defined(raw).model_dump()
    assert back.parts[0].goal.over(back.goal).precision == 0.3  # though that is the default, the study's is not


def test_only_a_protocol_has_its_sheets_and_notes_of_those_names_stay_notes(tmp_path):
    write_template(plain := tmp_path / "plain.xlsx")
    write_template(visit := tmp_path / "visit.xlsx", VISIT)
    sheets = [set(openpyxl.load_workbook(path).sheetnames) for path in (plain, visit)]
    assert sheets[1] - sheets[0] == {"background", "arms", "parts"}
    assert len(read_source(visit).definition.parts) == 3
    changed(changed(plain, "Background", "A1", "Why we ask"), "Background", "A2", "People get lost.")
    assert not read_source(plain).definition.has_protocol


@pytest.mark.parametrize(
    ("sheet", "cell", "value", "said"),
    [
        ("parts", "C3", "los", ('sheet "parts", row 3', 'Did you mean "loss"')),
        ("parts", "B4", None, ('sheet "parts", row 4', "Give it at least one")),
        ("parts", "J2", "many", ('sheet "parts", row 2', "whole number")),
        ("background", "C2", "young, old", ('sheet "background", row 2', "from 2 to 12 options")),
        ("background", "D2", "under 16", ('sheet "background", row 2', 'Did you mean "under 18"')),
        ("background", "A1", "name", ('sheet "background", row 2', "name")),
        ("arms", "A3", "gain", ('sheet "arms", row 2', "an id of its own")),
    ],
)
def test_a_fault_names_its_sheet_row_and_remedy(tmp_path, sheet, cell, value, said):
    path = changed(written(tmp_path / "study.xlsx", clinic()), sheet, cell, value)
    message = refusal(lambda: read_source(path))
    assert all(words in message for words in said), message


def test_an_answered_background_question_keeps_its_options_and_is_reworded_only_on_the_authors_word(tmp_path):
    path = make(tmp_path, clinic())
    with Asking(path) as asking:
        sit(asking, "ann", stop_after=1)
    respelt = defined(clinic(background=[AGE | {"options": [AGES[0], "18-39", AGES[2]]}]))
    assert 'may have answered "18 to 39"' in refusal(lambda: edit_study(path, respelt, corrections=["age"]))
    reworded = defined(clinic(background=[AGE | {"text": "How old is your child?"}]))
    with pytest.raises(Reworded):
        edit_study(path, reworded)
    assert edit_study(path, reworded, corrections=["age"]).corrected == ["age"]
