"""Ratings under their author's own headings read the same as the clean long table."""

import pytest

from engine.study.problems import InputError
from storage.tables.answers import read_answers
from tests.fieldwork import write
from tests.storage.tables.test_answers import defined, flat, xlsx
from ui.operations.importing import import_table
from ui.operations.previewing import WIDE, preview_table

GRADES = {"e1": (3, 4, 2), "e2": (1, 2, 2), "e3": (4, 4, 5), "e4": (2, 4, 2), "e5": (3, 2, 2)}
RATERS = ("Judge 1", "Judge 2", "Judge 3")
LONG = [(essay, rater, grade) for essay, row in GRADES.items() for rater, grade in zip(RATERS, row, strict=True)]
BY_RATER = [[essay, *row] for essay, row in GRADES.items()]
LAYOUTS = {
    "a column a rater": [["Essay", *RATERS], *BY_RATER],
    "over a row of means": [["Essay", *RATERS], *BY_RATER, ["Mean", 2.6, 3.2, 2.6], ["SD", 1, 1, 1]],
    "under a title": [["Spring marks"], [], ["Patient", *RATERS], *BY_RATER],
    "with a subject, a group and a mean": [
        ["Subject", "Group", *RATERS, "Mean"],
        *([essay, "ab"[place % 2], *row, 2.5] for place, (essay, row) in enumerate(GRADES.items())),
    ],
    "long": [["Patient", "Rater", "Mark"], *LONG],
    "long, of subjects": [["Subject", "Rater", "Rating"], *LONG],
    "long, with numbered rows": [
        ["ID", "Pupil", "Marker", "Mark", "Notes"],
        *([n, *r, "ok"] for n, r in enumerate(LONG)),
    ],
    "long, by participants": [["Image", "Participant", "Rating"], *LONG],
}


def said(path, definition=None, **options):
    return sorted((stimulus, who, int(value)) for who, _, stimulus, value, _ in flat(path, definition, **options))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_ratings_and_adds_nothing_a_second_time(tmp_path, layout):
    table, study = xlsx(tmp_path / "t.xlsx", Marks=LAYOUTS[layout]), tmp_path / "s.binquire"
    assert said(table) == LONG
    first = import_table(study, table)
    assert not first.implied.self_report and "taken for" in " ".join(first.notes)
    again = import_table(study, table).added
    assert (again.answers, again.known) == (0, len(LONG))


def test_criteria_beside_an_essay_and_a_rater_are_questions_but_their_total_is_not(tmp_path):
    rows = [["Essay", "Rater", "Style", "Plot", "Total"], *([*row, 1, row[2] + 1] for row in LONG)]
    found = flat(xlsx(tmp_path / "t.xlsx", Marks=rows))
    assert found[:2] == [("Judge 1", "Style", "e1", "3", None), ("Judge 1", "Plot", "e1", "1", None)]
    assert len(found) == 2 * len(LONG)


def test_raters_under_their_own_names_are_read_once_the_stimuli_are_pointed_out(tmp_path):
    table = xlsx(tmp_path / "t.xlsx", Marks=[["Essay", "AB", "CD", "EF", "Average"], *([*r, 3] for r in BY_RATER)])
    with pytest.raises(InputError, match="--column stimulus=NAME"):
        read_answers(table, None)
    for definition in (None, defined("grade", *GRADES)):
        found = said(table, definition, columns={"stimulus": "Essay"})
        assert found[:4] == [("e1", "AB", 3), ("e1", "CD", 4), ("e1", "EF", 2), ("e2", "AB", 1)]


def test_raters_columns_need_one_for_the_stimuli(tmp_path):
    with pytest.raises(InputError, match="none names what they rated"):
        read_answers(write(tmp_path / "t.csv", "rater1,rater2\n1,2\n3,3\n"), None)


def test_rows_whose_stimulus_is_left_blank_are_refused(tmp_path):
    for blank, why in ((RATERS[1:], "no column tells those rows apart"), ((), "row 16: the stimulus is empty")):
        rows = [["" if rater in blank else essay, rater, 2] for essay, rater, _ in LONG[:-1]] + [["", "Judge 3", 2]]
        with pytest.raises(InputError, match=why):
            read_answers(xlsx(tmp_path / "t.xlsx", Marks=[["Essay", "Rater", "Mark"], *rows]), None)


def test_two_visits_under_an_unknown_heading_are_not_run_together(tmp_path):
    table = write(tmp_path / "t.csv", "ID,Time,rested,sleepy\na,pre,Y,N\na,post,N,N\nb,pre,Y,Y\nb,post,N,Y\n")
    with pytest.raises(InputError, match='"visit=Time"'):
        read_answers(table, None)
    read = read_answers(table, None, columns={"visit": "Time"})
    assert {row.sitting.visit for row in read.answers} == {"pre", "post"}
    assert len(read_answers(table, None, columns={"ignore": "Time"}).answers) == 8


def test_people_with_one_row_each_still_answer_about_themselves_whoever_interviewed_them(tmp_path):
    table = write(tmp_path / "t.csv", "Participant,Rater,rested,sleepy\na,x,Y,N\nb,x,N,N\nc,y,Y,Y\nd,y,N,Y\n")
    assert flat(table)[:2] == [("a", "rested", "yes", None), ("a", "sleepy", "no", None)]


def test_the_preview_shows_the_roles_that_were_worked_out(tmp_path):
    def roles(layout):
        return preview_table(None, xlsx(tmp_path / "t.xlsx", Marks=LAYOUTS[layout]), None, {}).roles

    assert roles("long, of subjects") == {0: "stimulus", 1: "respondent", 2: "answer"}
    assert roles("a column a rater") == {0: "stimulus", 1: WIDE, 2: WIDE, 3: WIDE}
