"""Attributes in a workbook, and as they are typed."""

import openpyxl
import pytest

from resources import RESOURCES
from storage.definitions import read_source, write_definition_file
from storage.workbook.typed_levels import attribute_of
from tests.fieldwork import write
from tests.options import CLINICS
from tests.worded import refused

ODD = """
[[attribute]]
id = "dose 1.5"
levels = ["007", "2", "a; b"]
texts = { 007 = "Seven" }
[options]
max_differences = 2
forbid = [{ price = 5, "dose 1.5" = "007" }, { provider = "nurse", "dose 1.5" = 2 }]
"""


def workbook(tmp_path, levels, rule=("5", "nurse")):
    book = openpyxl.Workbook()
    for name, rows in {
        "study": [("key", "value"), ("title", "T")],
        "questions": [("id", "kind", "text"), ("q", "pair", "Which?")],
        "Attributes": [("Id", "Levels", "Better"), ("price", "5; 10", "First"), ("who", levels, None)],
        "forbid": [("price", "who"), *([rule] if rule else [])],
    }.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path := tmp_path / "study.xlsx")
    return path


@pytest.mark.parametrize("ending", ["xlsx", "toml"])
def test_a_definition_reads_back_as_it_was_written(tmp_path, ending):
    for n, source in enumerate((RESOURCES / "demos" / "clinics", write(tmp_path / "odd.toml", CLINICS + ODD))):
        write_definition_file(definition := read_source(source).definition, path := tmp_path / f"{n}.{ending}")
        assert read_source(path).definition.model_dump() == definition.model_dump()


@pytest.mark.parametrize(
    ("cell", "levels"),
    [
        ("nurse; doctor, senior", ("nurse", "doctor, senior")),
        ("nurse\ndoctor", ("nurse", "doctor")),
        ("nurse,doctor", ("nurse", "doctor")),
        ("2,5; 5", (2.5, 5)),
        ("1, 2, 3", (1, 2, 3)),
        ("1; 2; 3 or more", ("1", "2", "3 or more")),
    ],
)
def test_levels_are_read_as_people_list_them(tmp_path, cell, levels):
    assert read_source(workbook(tmp_path, cell, None)).definition.attributes[1].levels == levels


@pytest.mark.parametrize(
    ("cell", "rule", "message"),
    [
        ("500; 1,000", None, 'Attributes.*row 3.*comma in "1,000"'),
        ("nurse", None, "Attributes.*row 3.*two levels or more"),
        ("nurse; doctor", (5, "nurs"), 'forbid.*row 2.*no level "nurs"'),
    ],
)
def test_a_fault_names_its_sheet_and_row(tmp_path, cell, rule, message):
    with refused(message):
        read_source(workbook(tmp_path, cell, rule))


@pytest.mark.parametrize(
    ("line", "levels", "unit"),
    [
        ("Price: HK$5 a month, HK$10.50 a month", [5, 10.5], "HK$ a month"),
        ("等候：15分鐘、30分鐘", [15, 30], "分鐘"),
        ("Risk: 1%; 2,5%", [1, 2.5], "%"),
        ("Wait: 1 day, 2 weeks", ["1 day", "2 weeks"], ""),
        ("Floor: Level 1, Level 2", ["Level 1", "Level 2"], ""),
        ("Opens: 8:00, 9:30", ["8:00", "9:30"], ""),
    ],
)
def test_a_typed_line_gives_numbers_only_where_all_share_a_unit(line, levels, unit):
    attribute = attribute_of(line)
    assert (attribute["levels"], attribute["unit"]) == (levels, unit)
