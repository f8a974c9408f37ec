"""Ratings under their author's own headings read the same as the clean long table."""

import pytest

from storage.tables.doubts import Doubt
from storage.tables.mapping import TableMapping
from tests.fieldwork import write
from tests.storage.tables.test_answers import defined, flat, notes, xlsx
from tests.storage.tables.typed import read_answers
from tests.worded import refused
from ui.operations.importing import import_table
from ui.operations.importing.previewing import preview_table

GRADES = {"e1": (3, 4, 2), "e2": (1, 2, 2), "e3": (4, 4, 5), "e4": (2, 4, 2), "e5": (3, 2, 2)}
RATERS = ("Judge 1", "Judge 2", "Judge 3")
LONG = [(essay, rater, grade) for essay, row in GRADES.items() for rater, grade in zip(RATERS, row, strict=True)]
BY_RATER = [[essay, *row] for essay, row in GRADES.items()]
LAYOUTS = {
    "a column a rater": [["Essay", *RATERS], *BY_RATER],
    "over a row of means": [["Essay", *RATERS], *BY_RATER, ["Mean", 2.6, 3.2, 2.6], ["SD", 1, 1, 1]],
    "over a mean and a note": [["Essay", *RATERS], *BY_RATER, ["Mean", 2.6, 3.2, 2.6], ["Marked in May"]],
    "named last": [["Mean", *RATERS, "Pupil"], *([sum(row) / 3, *row, essay] for essay, row in GRADES.items())],
    "after a class and a date": [
        ["Class", "Date", "Pupil", *RATERS],
        *(["ab"[day % 2], f"May {day + 1}", *row] for day, row in enumerate(BY_RATER)),
    ],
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
    assert first.implied.measures == "stimuli" and "taken to name what was rated" in " ".join(notes(first))
    again = import_table(study, table).added
    assert (again.answers, again.known) == (0, len(LONG))


def test_criteria_beside_an_essay_and_a_rater_are_questions_but_their_total_is_not(tmp_path):
    rows = [["Essay", "Rater", "Style", "Plot", "Total"], *([*row, 1, row[2] + 1] for row in LONG)]
    with refused('Everyone has the same under "Plot"'):
        flat(xlsx(tmp_path / "t.xlsx", Marks=rows))
    found = flat(tmp_path / "t.xlsx", columns={"answers-to": "Plot"})
    assert found[:2] == [("Judge 1", "Style", "e1", "3", None), ("Judge 1", "Plot", "e1", "1", None)]
    assert len(found) == 2 * len(LONG)


def test_raters_under_their_own_names_are_read_once_the_stimuli_are_pointed_out(tmp_path):
    table = xlsx(tmp_path / "t.xlsx", Marks=[["Essay", "AB", "CD", "EF", "Average"], *([*r, 3] for r in BY_RATER)])
    with refused("--column stimulus=Essay"):
        read_answers(table, None)
    for definition in (None, defined("grade", *GRADES)):
        found = said(table, definition, columns={"stimulus": "Essay"})
        assert found[:4] == [("e1", "AB", 3), ("e1", "CD", 4), ("e1", "EF", 2), ("e2", "AB", 1)]


def test_raters_columns_need_one_for_the_stimuli(tmp_path):
    with refused("none names what they rated"):
        read_answers(write(tmp_path / "t.csv", "rater1,rater2,mean\n1,2,1.5\n3,3,3\n"), None)
    with refused("the stimulus is empty"):
        read_answers(write(tmp_path / "t.csv", "essay,rater1,rater2\n,1,2\n,3,3\n"), None)


def test_rows_whose_stimulus_is_left_blank_are_refused(tmp_path):
    for blank, why in ((RATERS[1:], "no column tells those rows apart"), ((), "row 16: the stimulus is empty")):
        rows = [["" if rater in blank else essay, rater, 2] for essay, rater, _ in LONG[:-1]] + [["", "Judge 3", 2]]
        with refused(why):
            read_answers(xlsx(tmp_path / "t.xlsx", Marks=[["Essay", "Rater", "Mark"], *rows]), None)


@pytest.mark.parametrize("heading", ["rater", "worker"])
def test_raters_with_several_wide_rows_and_no_stimulus_are_refused_unless_named_as_respondents(tmp_path, heading):
    table = write(tmp_path / "t.csv", f"{heading},q1,q2\n" + "a,Y,N\nb,N,Y\n" * 3)
    with refused("no column tells those rows apart"):
        read_answers(table, None)
    assert len(flat(table, columns={"respondent": heading})) == 12


def test_two_visits_under_an_unknown_heading_are_not_run_together(tmp_path):
    table = write(tmp_path / "t.csv", "ID,Time,rested,sleepy\na,pre,Y,N\na,post,N,N\nb,pre,Y,Y\nb,post,N,Y\n")
    with refused("--column visit=Time"):
        read_answers(table, None)
    read = read_answers(table, None, TableMapping(columns={"visit": "Time"}))
    assert {row.sitting.visit for row in read.answers} == {"pre", "post"}
    assert len(read_answers(table, None, TableMapping(columns={"ignore": "Time"})).answers) == 8


def test_people_with_one_row_each_still_answer_about_themselves_whoever_interviewed_them(tmp_path):
    table = write(tmp_path / "t.csv", "Participant,Rater,rested,sleepy\na,x,Y,N\nb,x,N,N\nc,y,Y,Y\nd,y,N,Y\n")
    assert flat(table)[:2] == [("a", "rested", "yes", None), ("a", "sleepy", "no", None)]


PEOPLE = ("a", "b", "c", "d", "e", "f")
GRADED = ((1, 5, 2), (2, 4, 5), (5, 1, 1), (3, 3, 5), (4, 2, 1), (2, 2, 4))


def saved(tmp_path, header, rows):
    return write(tmp_path / "t.csv", "\n".join([header, *(",".join(map(str, row)) for row in rows)]))


@pytest.mark.parametrize("name", ["total", "mean", "id", "SD", "notes", "marker1,marker2", "judged,judges"])
@pytest.mark.parametrize("answers", [GRADED, ("YNY", "NNY", "YYN", "NYY", "YNN", "NNN")])
def test_a_question_stays_one_whatever_it_is_called(tmp_path, name, answers):
    questions = f"calm,kind,{name}".split(",")[-3:]
    rows = [[who, *own] for who, own in zip(PEOPLE, answers, strict=True)]
    found = flat(saved(tmp_path, ",".join(["respondent", *questions]), rows))
    assert [row[:-2] for row in found] == [(who, question) for who in PEOPLE for question in questions]


@pytest.mark.parametrize(
    ("name", "cell"),
    [("Total", sum), ("Mean", lambda own: round(sum(own) / 3)), ("Median", lambda own: sorted(own)[1]),
     ("Sum", lambda own: 10 * sum(own)), ("Notes", lambda own: "hard" * (own[0] == 1)), ("Row", GRADED.index)],
)  # fmt: skip
def test_a_column_that_its_cells_show_to_be_no_question_is_left_out(tmp_path, name, cell):
    rows = [[who, *own, cell(own)] for who, own in zip(PEOPLE, GRADED, strict=True)]
    read = read_answers(saved(tmp_path, f"respondent,q1,q2,q3,{name}", rows), None)
    assert (len(read.answers), notes(read)) == (18, [f'Columns left out: "{name}".'])


@pytest.mark.parametrize(
    ("foot", "kept"),
    [(["SD,4,1,5"], 1), (["Sum,4,1,5"], 1), (["SD,4,1,5", "Total,21,18,23"], 1), (["Mean,3,3,3"], 0),
     (["SD,1.5,1.5,1.9"], 0), (["Total,17,17,18", "SD,1,1,2"], 0)],
)  # fmt: skip
def test_a_last_row_is_a_summary_only_if_its_cells_say_so(tmp_path, foot, kept):
    rows = [*([who, *own] for who, own in zip(PEOPLE, GRADED, strict=True)), *([row] for row in foot)]
    assert len(flat(saved(tmp_path, "respondent,q1,q2,q3", rows))) == 18 + 3 * kept


@pytest.mark.parametrize("person", ["respondent", "worker"])
@pytest.mark.parametrize(
    ("name", "cell"), [("date", "day {n}"), ("trial", "1{n}"), ("timestamp", "{who}{q}{n}"), ("age", "30")]
)
def test_repeats_about_oneself_stay_repeats_beside_another_column(tmp_path, person, name, cell):
    rows = [[who, q, "YN"[n], cell.format(who=who, q=q, n=n)] for who in PEOPLE for q in "xy" for n in (0, 1)]
    table = saved(tmp_path, f"{person},question,answer,{name}", rows)
    assert [row[:-2] for row in flat(table)] == [(who, q) for who, q, *_ in rows]
    assert (f"visit={name}" in " ".join(notes(read_answers(table, None)))) == (name in ("date", "trial"))


def test_a_file_that_each_person_has_alone_is_no_stimulus(tmp_path):
    rows = [[who, q, "Y", f"{who}{n}.log"] for who in PEOPLE for q in "xy" for n in (0, 1)]
    assert flat(saved(tmp_path, "respondent,question,answer,file", rows))[0] == ("a", "x", "yes", None)


def test_grades_that_differ_between_a_persons_two_rows_name_no_visit(tmp_path):
    rows = [[who, *own] for who, own in zip(PEOPLE * 2, [*GRADED, *GRADED[1:], GRADED[0]], strict=True)]
    assert len(flat(saved(tmp_path, "respondent,q1,q2,q3", rows))) == 36


@pytest.mark.parametrize(
    ("extra", "cells"), [("date,site", "day {n},x"), ("by,and", "rater1,rater2"), ("coder1,coder2", "x,y")]
)
def test_a_column_for_each_of_a_studys_stimuli_is_read_whatever_stands_beside_them(tmp_path, extra, cells):
    rows = [[who, "Y", "N", cells.format(n=n)] for who in PEOPLE for n in (0, 1)]
    found = flat(saved(tmp_path, f"rater,s1,s2,{extra}", rows), defined("yesno", "s1", "s2"))
    assert [(row[0], row[2]) for row in found] == [(who, s) for who, *_ in rows for s in ("s1", "s2")]


def test_a_title_or_a_cover_sheet_that_names_raters_is_not_the_table(tmp_path):
    rows = [["Observer:", "AB"], ["respondent", "q1", "q2"], ["a", "Y", "N"]]
    book = xlsx(tmp_path / "t.xlsx", Team=[["Coder 1", "Coder 2"]], Hours=[["Reviewer", "Hours"]], Answers=rows)
    assert len(flat(book)) == 2


def test_the_preview_shows_the_roles_that_were_worked_out(tmp_path):
    def roles(layout):
        return preview_table(None, xlsx(tmp_path / "t.xlsx", Marks=LAYOUTS[layout])).roles

    assert roles("long, of subjects") == {0: "stimulus", 1: "respondent", 2: "answer"}
    assert roles("a column a rater") == {0: "stimulus", **dict.fromkeys((1, 2, 3), "answers-by")}


@pytest.mark.parametrize("rated", ["Essay", "Work"])
def test_the_column_offered_as_what_was_rated_is_no_raters_wherever_it_stands(rated, tmp_path):
    table = write(tmp_path / "t.csv", f"Ms Adams,Mr Brown,{rated}\n4,3,e1\n2,2,e2\n5,3,e3\n")
    with pytest.raises(Doubt) as asked:
        import_table(tmp_path / "s.binquire", table)
    assert asked.value.choices[0].mapping.options() == f"--column stimulus={rated}"
