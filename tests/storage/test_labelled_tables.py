"""The tidy tables, and their Stata and SPSS files as another program reads them."""

import pyreadstat
import pytest

from storage.export import write_export
from storage.export.labelled import Column, write_dta, write_sav
from storage.export.records import _ANSWER
from storage.export.sheet import write_csv
from storage.export.tidy import tidy_tables
from tests import example_results as studies
from ui.i18n.wording import english

FORMATS = pytest.mark.parametrize(
    ("write", "read"), [(write_dta, pyreadstat.read_dta), (write_sav, pyreadstat.read_sav)], ids=["dta", "sav"]
)


def read_back(path, write, read, columns):
    write(path, columns)
    cells, about = read(path, output_format="dict")
    return {name: [None if cell != cell else cell for cell in own] for name, own in cells.items()}, about


@FORMATS
def test_texts_numbers_gaps_and_labels_are_read_back(tmp_path, write, read):
    columns = [
        Column("respondent", "The code", ["007", "林小明 =1+1", ""]),
        Column("seconds", "Time", ["2.5", "", "-1e-09"], numeric=True),
        Column("group:年齡", "您幾歲？", ["40 以上", "", "<18"], codes={"<18": 1, "40 以上": 2}),
        Column("eight", "Fills a slot", ["12345678", "", "a"]),
        Column("answer", "Said", ["-1", "3", "skip"], codes={"-1": -1, "3": 3, "skip": 4}),
    ]
    cells, about = read_back(tmp_path / "table", write, read, columns)
    assert cells == {
        "respondent": ["007", "林小明 =1+1", ""],
        "seconds": [2.5, None, -1e-9],
        "group_年齡": [2, None, 1],
        "eight": ["12345678", "", "a"],
        "answer": [-1, 3, 4],
    }
    assert about.column_labels == [column.label for column in columns]
    assert about.variable_value_labels == {
        "group_年齡": {1: "<18", 2: "40 以上"},
        "answer": {-1: "-1", 3: "3", 4: "skip"},
    }


@FORMATS
def test_long_and_odd_names_stay_distinct_and_long_texts_end_on_a_whole_character(tmp_path, write, read):
    long = "a" + "清晰" * 600
    names = ["group:a b", "group:A-b", "group:a b_2", "group:😀", "group:?", f"score:{long}|1", f"score:{long}|2"]
    columns = [Column(name, long, [long], codes={long: n}) for n, name in enumerate(names)]
    cells, about = read_back(tmp_path / "table", write, read, [*columns, Column("reason", "Why", [long])])
    assert list(cells)[:5] == ["group_a_b", "group_A_b_2", "group_a_b_2_2", "group", "group_2"]
    assert all(len(name) <= 32 and len(name.encode()) <= 64 for name in cells)
    *numbers, [reason] = cells.values()
    assert numbers == [[n] for n in range(len(names))]
    for text in (reason, about.column_labels[0], about.variable_value_labels["group_a_b"][0]):
        assert len(text) >= 40 and long.startswith(text)


def tidied(folder, results, *rows):
    write_export(folder, results.posterior, english)
    rows = [{"respondent_id": f"R{row['respondent']}", **row} for row in rows]
    write_csv(folder / "answers.csv", _ANSWER, ([row.get(name) for name in _ANSWER] for row in rows))
    tables = tidy_tables(folder, results.definition, results.posterior)
    return ({column.name: column for column in columns} for columns in tables.values())


def test_an_option_is_worded_and_has_one_number_on_either_side(tmp_path):
    ids, shown = (results := studies.options()).definition.option_ids, results.study.sittings[0].answers[0].presentation
    pair = {"respondent": "a", "kind": "pair", "question": shown.question}
    rows = [
        pair | {"left": shown.left, "right": shown.right, "answer": "right"},
        pair | {"left": shown.right, "right": shown.left, "answer": "skip"},
    ]
    answers, _ = tidied(tmp_path, results, *rows)
    assert answers["left_text"].cells[0].startswith(f"You pay: £{ids.read(shown.left)[0]:g}; <b>Who: ")
    assert answers["left_text"].codes == answers["right_text"].codes == answers["chosen_text"].codes
    assert (answers["chosen"].cells, answers["answer_number"].cells) == ([shown.right, ""], ["0", ""])
    assert "stimulus" not in answers


def test_a_person_has_one_row_with_a_score_for_each_visit(tmp_path):
    results = studies.two_visits()
    left, stayed = (results.study.sittings[n].respondent.code for n in (0, -1))
    said = {"kind": "yesno", "question": "q0", "answer": "yes"}
    visits = [(left, "S1"), (stayed, "S2"), (stayed, "S2"), (stayed, "S3")]
    _, people = tidied(tmp_path, results, *(said | {"respondent": code, "sitting_id": own} for code, own in visits))
    assert (people["respondent"].cells, people["sittings"].cells) == ([left, stayed], ["1", "2"])
    [later] = (score for score in results.posterior.theta if (score.target, score.visit) == (stayed, "post"))
    assert people[f"score:{later.dimension}|post"].cells == ["", str(later.mean)]
    assert all(column.label for column in people.values())
