import tomllib

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.study.definition import Definition
from engine.study.problems import InputError
from resources import RESOURCES
from storage.definitions import read_source, write_definition_file
from tests.worded import refused
from ui.i18n.wording import english
from ui.operations.templates import write_template

AWKWARD = [
    "007",
    "1.50",
    "=1+1",
    "<b>",
    "a.b",
    'say "a"',
    "a;b",
    "yes",
    "json:1",
    "_x000D_",
    "是",
    "\u200fشاي",
    "a\r\nb",
]
NAMES = st.sampled_from(AWKWARD) | st.text("ab. ;\"\\'\n是\u200b", min_size=1, max_size=5).map(str.strip).filter(bool)
TEXTS = NAMES | NAMES.map(" {} \n".format)


def through(definition, path):
    path.unlink(missing_ok=True)
    write_definition_file(definition, path)
    return read_source(path, stored=definition.files()).definition


@pytest.mark.parametrize("ending", [".xlsx", ".toml"])
@pytest.mark.parametrize("demo", ["pictures", "sounds", "spoken", "tiredness"])
def test_a_demo_comes_back_whole(tmp_path, demo, ending):
    definition = Definition.model_validate(
        tomllib.loads((RESOURCES / "demos" / demo / "study.toml").read_text("utf-8"))
    )
    assert through(definition, tmp_path / f"out{ending}").model_dump_json() == definition.model_dump_json()


@settings(max_examples=25, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(NAMES, min_size=2, max_size=4, unique=True), TEXTS, st.floats(0.01, 9), st.sampled_from([".xlsx", ".toml"])
)
def test_awkward_ids_texts_and_numbers_come_back_exactly(tmp_path, names, text, number, ending):
    first, second, *_ = names
    definition = Definition.model_validate(
        {
            "title": first,
            "goal": {"precision": number},
            "price": {"per_hour": 0},
            "policy": {"order": [first]},
            "kiosk": {"consent": text, "keys": {"left": [";"], "stop": []}, "lab": {"reference": {first: second}}},
            "question": [{"id": first, "kind": "pair", "text": second, "slope": [number]}],
            "stimulus": [
                {"id": n, "text": text + "x", "set": first, "formal": {n: True}, "structured": {first: -number}}
                for n in names
            ],
            "languages": {"en": {}, "fr": {"consent": text, "questions": {first: second}, "right_to_left": False}},
            "practice": [{"question": first, "left": first, "right": second}],
            "group": [{"label": first, "target": 3}],
        }
    )
    assert through(definition, tmp_path / f"out{ending}").model_dump() == definition.model_dump()


def test_the_template_works_as_it_is_and_every_cell_is_text(tmp_path):
    write_template(tmp_path / "t.xlsx")
    definition = read_source(tmp_path / "t.xlsx").definition
    assert len(definition.stimuli) == 3
    through(definition.model_copy(update={"title": "=1+1"}), tmp_path / "t.xlsx")
    book = openpyxl.load_workbook(tmp_path / "t.xlsx")
    assert book["study"]["B2"].value == "=1+1"
    cells = [cell for sheet in book for row in sheet.iter_rows() for cell in row if cell.value is not None]
    assert {(cell.data_type, cell.number_format) for cell in cells} == {("s", "@")}


def test_a_fault_names_its_sheet_and_row(tmp_path):
    write_template(tmp_path / "t.xlsx")
    book = openpyxl.load_workbook(tmp_path / "t.xlsx")
    book["study"]["B11"], book["questions"]["B2"], book["stimuli"]["B4"] = "fine", "pear", "gone.png"
    book["languages"]["C1"], book["languages"]["C3"] = "fr", "Mon étude"
    book.save(tmp_path / "t.xlsx")
    with pytest.raises(InputError) as refusal:
        read_source(tmp_path / "t.xlsx")
    assert sorted(english(problem).split(": ")[1:3] for problem in refusal.value.problems) == [
        ['sheet "languages"', "languages.fr.questions"],
        ['sheet "questions", row 2', 'question 1 ("clearer"), kind'],
        ['sheet "stimuli", row 4', 'stimulus "c", file'],
        ['sheet "study", row 11', "goal.precision"],
    ]


def test_a_fault_finds_its_row_whatever_the_id_holds(tmp_path):
    write_template(tmp_path / "t.xlsx")
    book = openpyxl.load_workbook(tmp_path / "t.xlsx")
    book["stimuli"]["A3"], book["stimuli"]["C3"] = '12": wide', None
    book.save(tmp_path / "t.xlsx")
    with refused('sheet "stimuli", row 3: .* there is nothing to show'):
        read_source(tmp_path / "t.xlsx")


def test_a_hard_check_is_spelt_as_in_a_table_of_results(tmp_path):
    write_template(tmp_path / "t.xlsx")
    book = openpyxl.load_workbook(tmp_path / "t.xlsx")
    sheet, column = book["stimuli"], book["stimuli"].max_column + 1
    for row, cell in enumerate(["formal.runs", "Pass", "yes", "fail"], 1):
        sheet.cell(row, column, cell)
    book.save(tmp_path / "t.xlsx")
    assert [stimulus.passes for stimulus in read_source(tmp_path / "t.xlsx").definition.stimuli[:3]] == [1, 1, 0]


def test_what_a_workbook_cannot_hold_is_refused_and_nothing_is_written(tmp_path):
    question = {"id": "q", "kind": "yesno", "text": "?"}
    long = Definition.model_validate({"title": "T", "question": [question], "kiosk": {"consent": "x" * 40_000}})
    with refused(r"Save it as study\.toml"):
        write_definition_file(long, tmp_path / "t.xlsx")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["Gold answers", "glod", "notes"])
def test_a_misnamed_sheet_is_never_silently_left_out(tmp_path, name):
    write_template(path := tmp_path / "t.xlsx")
    book = openpyxl.load_workbook(path)
    book.copy_worksheet(book["questions"]).title = "questions (old)"
    sheet = book.create_sheet(name)
    for row in (["question", "left", "right", "answer"], ["clearer", "a", "b", "left"]):
        sheet.append(row)
    book.save(path)
    if name == "notes":
        assert read_source(path).definition.gold == ()
        return
    with refused(f'^[^\n]*sheet "{name}": .* Call it "gold", or "notes" to leave it out.$'):
        read_source(path)
