"""Tables of choices between options made of attributes."""

import pytest

from engine.study.definition import Definition
from storage.file.imports import sides_are_real
from storage.tables.reading import read_answers
from tests.fieldwork import write
from tests.storage.tables.test_answers import notes
from tests.storage.tables.typed import said
from tests.worded import refused

CARE = Definition.model_validate({
    "title": "Care",
    "question": [{"id": "prefer", "kind": "pair", "text": "Which?"}],
    "attribute": [
        {"id": "price", "levels": [5, 20], "unit": "€"}, {"id": "by", "levels": ["nurse", "doctor; on call"]},
    ],
    "options": {"max_differences": 1, "forbid": [{"price": 5, "by": "nurse"}]},
})  # fmt: skip
DEAR = "price=20;by=doctor; on call"


def of_ids(tmp_path, *rows):
    lines = "".join(f'r,"{left}","{right}",{answer}\n' for left, right, answer in rows)
    return read_answers(write(tmp_path / "t.csv", "respondent,left,right,answer\n" + lines), CARE)


@pytest.mark.parametrize(
    "cell", ["price=7.5;by=nurse", "price=7.50;by=nurse", "by = Nurse ; Price = 7,5;", "price=7.5 €;by=nurse"]
)
def test_an_option_is_stored_in_one_spelling(tmp_path, cell):
    assert said(of_ids(tmp_path, (cell, "by=doctor; on call;price=2e1", "left"))) == [f"r: price=7.5;by=nurse>{DEAR}"]


def test_the_rules_of_asking_do_not_bind_a_table(tmp_path):
    assert said(of_ids(tmp_path, ("price=5;by=nurse", DEAR, "right"))) == [f"r: {DEAR}>price=5;by=nurse"]


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("price=5;by=nurs", 'row 2: "by" has no level "nurs".*Did you mean "nurse"'),
        ("price=low;by=nurse", '"price" is a number, and "low" is none'),
        ("price=1,200;by=nurse", "may mark thousands or decimals"),
        ("price=5", 'no level of "by"'),
        ("price=5;by=nurse;price=6", "Name each attribute once"),
        ("cheap", 'as in "price=5;by=nurse"'),
    ],
)
def test_what_is_no_option_is_named_with_its_remedy(tmp_path, cell, message):
    with refused(message):
        of_ids(tmp_path, (cell, DEAR, "left"))


def test_two_equal_options_are_left_out_and_named(tmp_path):
    table = of_ids(tmp_path, ("price=5;by=nurse", DEAR, "left"), ("price=5;by=nurse", "price=5.0;by=nurse", "left"))
    assert len(table.answers) == 1
    assert 'Left out, since both options are the same: 1 row ("3").' in notes(table)


def test_sides_are_real_unless_an_attribute_keeps_to_one(tmp_path):
    rows = [("price=5;by=nurse", DEAR, "left"), ("price=30;by=nurse", DEAR, "right")]
    assert not sides_are_real(of_ids(tmp_path, *rows))
    assert sides_are_real(of_ids(tmp_path, *rows, (DEAR, "price=9;by=nurse", "right")))
