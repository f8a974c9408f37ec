"""A table with more than one reading is refused, and read right with the options that the refusal names."""

import pytest

from storage.tables.codes import missing_codes
from tests.fieldwork import write
from tests.storage.tables.test_answers import defined, notes
from tests.storage.tables.typed import read, read_answers, said, typed
from tests.worded import refused

PAIRS = "judge,left,right,answer\n"
CASES = {
    "0 and 1 for sides": (PAIRS + "j,x,y,0\nj,y,z,1", ["--value 0=left --value 1=right"], "j: x>y|j: z>y"),
    "1 and 2 for sides, though they are ids too": (
        PAIRS + "j,2,1,1\nj,3,4,2\nj,1,3,2",
        ["--value 1=left --value 2=right"],
        "j: 2>1|j: 4>3|j: 3>1",
    ),
    "a third code for a tie": (
        PAIRS + "j,x,y,1\nj,x,y,1\nj,y,z,2\nj,y,z,2\nj,x,z,0",
        ["--value 0=tie", "--value 1=right --value 2=left"],
        "j: y>x|j: y>x|j: y>z|j: y>z|j: x~z",
    ),
    "a word for a tie": (PAIRS + "j,x,y,left\nj,y,z,both good", ['--value "both good=tie"'], "j: x>y|j: y~z"),
    "a flag": (
        "observer,stim1,stim2,flag\no,x,y,1\no,y,z,0",
        ["--column answer=flag --value 0=right --value 1=left"],
        "o: x>y|o: z>y",
    ),
    "a matrix by rows": (",x,y\nx,,2\ny,1,", ["--winners rows"], "x>y|x>y|y>x"),
    "a matrix by columns, from R": ("x,y\nx,NA,2\ny,1,NA", ["--winners columns"], "y>x|y>x|x>y"),
    "unknown headings": (
        "juge,choisi,écarté\nj,x,y\nj,y,z\nk,z,x\nk,x,y",
        ["--column winner=choisi --column loser=écarté", "--column respondent=juge"],
        "j: x>y|j: y>z|k: z>x|k: x>y",
    ),
    "unknown headings beside a row number": (
        "id,oben,unten\n1,x,y\n2,y,z\n3,z,x",
        ["--column winner=oben --column loser=unten"],
        "1: x>y|2: y>z|3: z>x",
    ),
    "a row number, and a column that may name people": (
        "id,teacher,winner,loser\n1,j,x,y\n2,j,y,z\n3,k,x,z",
        ["--column respondent=teacher"],
        "j: x>y|j: y>z|k: x>z",
    ),
    "two columns for people": (
        "participant,judge,winner,loser\np,j,x,y\np,k,y,z\nq,j,x,z",
        ["--column respondent=judge"],
        "j: x>y|k: y>z|j: x>z",
    ),
    "a count or not": ("winner,loser,n\nx,y,2\ny,z,1", ["--column count=n"], "x>y|x>y|y>z"),
    "wins under other headings": (
        "left,right,home,away\nx,y,2,0\ny,z,0,1",
        ["--column left-wins=home --column right-wins=away"],
        "x>y|x>y|z>y",
    ),
    "judges that R left empty": ("judge,won,lost\nNA,x,y\nj1,y,z", ["--value judge:NA=missing"], "x>y|j1: y>z"),
    "faulty rows": ("judge,won,lost\nj,x,y\nj,x,x\nj,NaN,y\nj,y,z\nj,x,z", ["--drop-faulty"], "j: x>y|j: y>z|j: x>z"),
    "excluded rows": ("judge,won,lost,excluded\nj,x,y,no\nj,y,z,yes", ["--drop excluded=yes"], "j: x>y"),
    "practice": ("judge,won,lost,phase\nj,x,y,practice\nj,y,z,main", ['--keep "phase=*"'], "j: x>y|j: y>z"),
    "a draw beside a winner": ("judge,won,lost,draw\nj,x,y,0\nj,y,z,1", ["--drop draw=1"], "j: x>y"),
    "a group that changes": ("judge,won,lost,group\nj,x,y,a\nj,y,z,b", ["--column context=group"], "j: x>y|j: y>z"),
    "a column that may be the stimulus": (
        "worker,task,label\nw,t1,1\nw,t2,0\nv,t1,0\nv,t2,0",
        ["--column stimulus=task"],
        "w: t1=yes|w: t2=no|v: t1=no|v: t2=no",
    ),
    "1 and 2 for yes and no, and 9": (
        "id,calm,kind\na,1,2\nb,2,9",
        ["--value 9=missing", "--value 1=yes --value 2=no"],
        "a: calm=yes|a: kind=no|b: calm=no",
    ),
    "two grades": ("id,calm\na,1\nb,2", ["--value 1=1 --value 2=2"], "a: calm=1|b: calm=2"),
    "a code among grades": ("id,calm\na,1\nb,4\nc,-99", ["--value -99=missing"], "a: calm=1|b: calm=4"),
    "a high grade": ("id,calm\na,1\nb,3\nc,9", ["--value 9=9"], "a: calm=1|b: calm=3|c: calm=9"),
    "a word among yes and no": ("id,calm\na,yes\nb,no\nc,dunno", ["--value dunno=missing"], "a: calm=yes|b: calm=no"),
    "keys, and no code typed": (
        "word,hello.keys,vote.keys,participant,expName\n,c,,,e\nred,,f,,e\nblue,,j,,e",
        ["--column answer=vote.keys", "--respondent t", "--column stimulus=word", "--value f=yes --value j=no"],
        "t: red=yes|t: blue=no",
    ),
    "buttons": (
        "trial_type,trial_index,stimulus,response\nhello,0,Hi,x\nbutton,1,a.png,0\nbutton,2,b.png,1",
        ["--keep trial_type=button", "--respondent t", "--value 0=yes --value 1=no"],
        "t: a.png=yes|t: b.png=no",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_each_doubt_is_settled_by_the_options_that_it_names(tmp_path, case):
    text, answers, expected = CASES[case]
    assert said(read(write(tmp_path / "t.csv", text), *answers)) == expected.split("|")


def wide(tmp_path, **columns):
    answers = {"a": "01101001" * 3, "b": "00111010" * 3, "c": "11001010" * 3, **columns}
    rows = [",".join(map(str, row)) for row in zip(range(24), *answers.values(), strict=True)]
    return write(tmp_path / "t.csv", "\n".join([",".join(["id", *answers]), *rows]))


def kinds(table):
    return {(row.answer.presentation.question, row.answer.presentation.kind) for row in table.answers}


YES_OR_NO = {(name, "yesno") for name in "abc"}


@pytest.mark.parametrize("stray", ["2", "9", "-1", "-99", "999"])
def test_a_stray_code_among_yes_and_no_is_a_doubt_and_no_third_grade(tmp_path, stray):
    table = read(wide(tmp_path, c=[stray, *"1001010" * 3, "0", "1"]), f"--value {stray}=missing")
    assert (kinds(table), len(table.answers)) == (YES_OR_NO, 71)


def test_a_scale_of_three_is_no_doubt(tmp_path):
    assert {kind for _, kind in kinds(read(wide(tmp_path, a="012" * 8, b="0012" * 6, c="210" * 8)))} == {"grade"}


@pytest.mark.parametrize(
    ("levels", "codes"),
    [
        (range(11), []), (range(1, 10), []), (range(-3, 4), []), (range(0, 101, 11), []), (range(101), []),
        ([1, 2, 3, 4, 5, 8, 9], [8, 9]),
        ([1, 2, 3, 4, 5, 6, 7, 99], [99]), ([-1, 1, 2, 3, 4], [-1]), ([-99, -2, -1, 0, 1, 2], [-99]), ([-1, 0, 1], []),
    ],
)  # fmt: skip
def test_a_missing_code_lies_well_off_the_scale(levels, codes):
    assert missing_codes(set(map(float, levels))) == set(codes)


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("time_taken", range(30, 54)), ("Finished", "1" * 24), ("consent", "1" * 24), ("intake_complete", "2" * 24),
        ("sex", "01" * 12), ("version", "3" * 24), ("saved", ["2026-01-02 10:00"] * 24),
    ],
)  # fmt: skip
@pytest.mark.parametrize("graded", [False, True])
def test_times_status_and_constants_never_become_questions(tmp_path, name, cells, graded):
    others = {"a": "1245" * 6, "b": "5421" * 6, "c": "124544" * 4} if graded else {}
    table = read(wide(tmp_path, **others, **{name: cells}))
    assert {question for question, _ in kinds(table)} == set("abc")
    assert f'Columns left out: "{name}".' in notes(table)


def test_a_constant_that_could_be_an_answer_is_asked_about(tmp_path):
    path = wide(tmp_path, awake="1" * 24)
    assert kinds(read(path, "--column ignore=awake")) == YES_OR_NO
    assert kinds(read(path, "--column answers-to=awake")) == {*YES_OR_NO, ("awake", "yesno")}


def test_a_question_about_time_stays_one(tmp_path):
    assert ("tired_all_the_time", "yesno") in kinds(read(wide(tmp_path, tired_all_the_time="01" * 12)))


def test_words_and_large_numbers_beside_grades_are_asked_about(tmp_path):
    path = wide(tmp_path, a="1245" * 6, b="5421" * 6, c="123" * 8, town="PQ" * 12, height=range(160, 184))
    assert kinds(read(path, "--column ignore=town", "--column ignore=height")) == {(name, "grade") for name in "abc"}


def test_options_for_rows_patterns_and_one_columns_values(tmp_path):
    path = write(tmp_path / "t.csv", "id,site,q1,q2,z\na,N,1,1,1\nb,S,0,1,0\nc,E,0,0,1\n")
    options = '--keep site=n --keep site=S --column "answers-to=q*" --column "ignore=*" --value q2:1=no'
    table = read_answers(path, None, typed(options))
    assert said(table) == ["a: q1=yes", "a: q2=no", "b: q1=no", "b: q2=no"]
    assert notes(table) == ['Left out: 1 row with "E" under "site".']
    with refused("no row is left"):
        read_answers(path, None, typed("--keep site=W"))
    with refused('no column "sit". Did you mean "site"'):
        read_answers(path, None, typed("--drop sit=N"))


def test_rows_that_name_nobody_keep_their_answers_together_in_any_order(tmp_path):
    rows = ["yes,no", "yes,no", "no,yes"]
    tables = [
        read(write(tmp_path / "t.csv", "\n".join(["calm,kind", *r])), "--no-respondents") for r in (rows, rows[::-1])
    ]
    assert sorted(said(tables[0])) == sorted(said(tables[1]))
    assert len({row.sitting.code for row in tables[0].answers}) == 3


def test_a_studys_own_questions_ask_about_codes_too(tmp_path):
    path = write(tmp_path / "t.csv", "id,q\na,1\nb,2\n")
    assert said(read(path, "--value 1=yes --value 2=no", definition=defined("yesno"))) == ["a: q=yes", "b: q=no"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tea,rum\nrum,gin\ntea,gin\ngin,tea\n", "first row is no header"),
        ("item1,item2,win1,win2\nx,y,2.5,1\n", 'row 2: "2.5" is no count'),
        ("item1,item2,win1,win2\nx,y,1e12,1\n", "limit of 500,000 answers"),
    ],
)
def test_what_no_option_mends(tmp_path, text, message):
    with refused(message):
        read(write(tmp_path / "t.csv", text))


def test_a_guessed_encoding_shows_its_names_and_can_be_overruled(tmp_path):
    path = tmp_path / "t.csv"
    path.write_bytes(("judge;winner;loser\n" + "j;Noël;Inês\nj;Åsa;Noël\n" * 3).encode("cp1252"))
    assert 'gives "Noël", "Inês", "Åsa". If that is wrong, name another with --encoding.' in notes(read(path))[0]
    path.write_bytes("judge;winner;loser\nj;Jānis;Bo\n".encode("cp1257"))
    table = read_answers(path, None, typed("--encoding cp1257"))
    assert (said(table), notes(table)) == (["j: Jānis>Bo"], [])
    for name in ("utf-8", "klingon", "hex"):
        with refused(f'cannot be read as "{name}"'):
            read_answers(path, None, typed(f"--encoding {name}"))


@pytest.mark.parametrize("slip", ["Iced Tea", "iced tea.", "iced\u00a0tea"])
def test_a_slip_in_a_name_never_becomes_a_stimulus_or_question_unasked(tmp_path, slip):
    rows = f"ann,nice,iced tea,rum,rum\nann,Nice,{slip},gin,{slip}\nbo,nice,gin,iced tea,gin\n"
    path = write(tmp_path / "t.csv", f"respondent,question,left,right,winner\n{rows}")
    same, different = (read(path, f"--alike-ids {way}") for way in ("same", "different"))
    assert said(same) == ["ann: rum>iced tea", "ann: iced tea>gin", "bo: gin>iced tea"]
    assert said(different)[1] == f"ann: {slip}>gin"
    assert [len({row.answer.presentation.question for row in table.answers}) for table in (same, different)] == [1, 2]


SCHOOLS = """"","student","school1","school2","win1","win2","tied","win1.adj","win2.adj"
"1",1,"x","y",1,0,0,1,0
"2",1,"x","z",0,0,1,0.5,0.5
"3",1,"y","z",NA,NA,NA,NA,NA
"4",2,"x","y",0,1,0,0,1
"5",2,"x","z",1,0,0,1,0
"6",2,"y","z",0,1,0,0,1
"""


def test_beside_counts_of_wins_a_pair_may_be_headed_by_any_word(tmp_path):
    table = read(write(tmp_path / "t.csv", SCHOOLS), "--column respondent=student")
    assert said(table) == ["1: x>y", "1: x~z", "2: y>x", "2: x>z", "2: z>y"]
    assert 'Left out, since their counts are 0 or empty: 1 row ("4").' in notes(table)


def test_numbered_stimuli_in_every_pair_are_offered_as_the_sides_of_their_counts(tmp_path):
    pairs = [(a, b) for a in range(1, 6) for b in range(1, a)]
    rows = [f"{a},{b},{20 + place},{40 + place}\n" for place, (a, b) in enumerate(pairs)]
    table = read(
        write(tmp_path / "t.csv", "row,col,win1,win2\n" + "".join(rows)), "--column left=row --column right=col"
    )
    assert (said(table).count("2>1"), said(table).count("1>2"), len(table.answers)) == (20, 40, 690)


def test_a_response_beside_a_rating_is_not_taken_for_the_answer_unasked(tmp_path):
    path = write(tmp_path / "t.csv", "rater,stimulus,response,rating\na,x,Hello,4\nb,x,Hello,5\na,y,Go,1\nb,y,Go,3\n")
    assert said(read(path, "--column answer=rating")) == ["a: x=4", "b: x=5", "a: y=1", "b: y=3"]


def test_large_counts_under_unknown_headings_are_offered_as_wins(tmp_path):
    rows = [f"t{a},t{b},{20 + 5 * a + b},{60 + 5 * a + b}\n" for a in range(5) for b in range(a)]
    path = write(tmp_path / "t.csv", "home,away,pro,contra\n" + "".join(rows))
    table = read(path, "--column left=home --column right=away", "--column left-wins=pro --column right-wins=contra")
    assert (said(table).count("t1>t0"), said(table).count("t0>t1")) == (25, 65)
