"""`binquire predict`: which tables it takes, and what it leaves alone."""

from functools import partial

import pytest
from xlsxwriter import Workbook

from engine.analysis import prediction
from main import main
from tests.fieldwork import DEFINITION, make_study, rows_of, write
from tests.protocols import clinic, make

READ = '\n[[question]]\nid = "read"\nkind = "yesno"\ntext = "Can you read it?"\n'
CARE = """
title = "Care"
question = [{ id = "prefer", kind = "pair", text = "Which?" }]
attribute = [{ id = "price", levels = [5, 20] }, { id = "by", levels = ["nurse", "doctor"] }]
"""


@pytest.fixture(autouse=True)
def rough(monkeypatch):
    monkeypatch.setattr(prediction, "fit", partial(prediction.fit, effort=0.1))


def imported(folder, definition, rows):
    study = make_study(folder, definition)
    assert main(["import", str(study), str(write(folder / "answers.csv", rows))]) == 0
    return study


@pytest.fixture(scope="module")
def posters(tmp_path_factory):
    """007 likes the posters in the order p, q, r, s, and ann the other way round."""
    pairs = [(a, b) for a in "pqrs" for b in "pqrs" if a != b] * 3
    rows = [
        f"{who},clearer,,{a},{b},{'left' if (a < b) == (who == '007') else 'right'}\n"
        for who in ("007", "ann")
        for a, b in pairs
    ] + ["007,read,p,,,yes\n"]
    header = "respondent,question,stimulus,left,right,answer\n"
    return imported(tmp_path_factory.mktemp("posters"), DEFINITION + READ, header + "".join(rows))


def predicted(study, folder, text, *options):
    table = text if not isinstance(text, str) else write(folder / "in.csv", text)
    assert main(["predict", str(study), str(table), str(folder / "out.csv"), *options]) == 0
    return rows_of(folder / "out.csv")


def rounded(rows, column="chance"):
    """Unlikely, in doubt or likely."""
    return "".join("-??+"[int(4 * float(row[column]))] for row in rows)


def test_every_column_is_kept_and_each_row_gets_its_own_chance(posters, tmp_path, capsys):
    text = "note;respondent;left;right\n=1+1;007;p;s\n0010;ann;p;s\n;;p;s\n;bob;p;s\n;7;S;P\n"
    rows = predicted(posters, tmp_path, text)
    assert list(rows[0]) == ["note", "respondent", "left", "right", "chance"]
    assert [row["note"] for row in rows[:2]] == ["'=1+1", "0010"]
    assert rounded(rows) == "+-??-"
    assert rows[2]["chance"] == rows[3]["chance"]
    assert 'Taken for new people, since the study has no answers from them: "bob".' in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("left,right,remark\np,s,first\ns,p,second\n", "??"),
        ("who was it,left,right,answer\nann,s,p,banana\nann,p,s\n", "+-"),
        ("respondent,winner,loser\nann,s,p\n007,s,p\n", "+-"),
        ("respondent,question,stimulus,left,right\n007,read,p,,\n007,clearer,,s,p\n", "+-"),
    ],
)
def test_answers_and_respondents_may_be_missing(posters, tmp_path, text, expected):
    assert rounded(predicted(posters, tmp_path, text)) == expected


def test_a_workbook_with_a_column_for_each_stimulus_gets_a_chance_for_each(posters, tmp_path):
    with Workbook(tmp_path / "in.xlsx") as book:
        sheet = book.add_worksheet()
        for place, row in enumerate([("respondent", "p", "s"), ("007", "yes", "")]):
            sheet.write_row(place, 0, row)
    (row,) = predicted(posters, tmp_path, tmp_path / "in.xlsx")
    assert float(row["chance:p"]) > float(row["chance:s"]) + 0.2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("left,right\np,q\np,z\n", 'row 3: the study has no stimulus "z"'),
        ("question,left,right\ncleaner,p,q\n", 'row 2: the study has no question "cleaner". Did you mean "clearer"?'),
        ("left,right\np,q\nq,r\np,\n", "row 4: "),
        ("left,right\n", "a header but no rows"),
        ("left,right,chance\np,q,1\n", 'has a column "chance" already'),
        ("one,other,left,right\nann,007,p,q\n007,ann,p,q\n", "--column respondent=other"),
    ],
)
def test_what_cannot_be_predicted_is_named_and_nothing_is_written(posters, tmp_path, capsys, text, message):
    assert main(["predict", str(posters), str(write(tmp_path / "in.csv", text)), str(tmp_path / "out.csv")]) == 2
    assert message in capsys.readouterr().err
    assert not (tmp_path / "out.csv").exists()


def test_only_an_earlier_prediction_is_replaced(posters, tmp_path):
    assert predicted(posters, tmp_path, "left,right\np,q\n") == predicted(posters, tmp_path, "left,right\np,q\n")
    for kept in (posters, tmp_path / "in.csv", write(tmp_path / "mine.csv", "a,b\n")):
        before = kept.read_bytes()
        assert main(["predict", str(posters), str(tmp_path / "in.csv"), str(kept)]) == 2
        assert kept.read_bytes() == before


def test_a_study_without_answers_predicts_nothing(tmp_path, capsys):
    table = write(tmp_path / "in.csv", "left,right\np,q\n")
    assert main(["predict", str(make_study(tmp_path)), str(table), str(tmp_path / "out.csv")]) == 2
    assert "no yes/no or pair answers" in capsys.readouterr().err


def test_options_are_taken_in_each_layout(tmp_path):
    cheap, dear = "price=5;by=nurse", "price=20;by=nurse"
    rows = "".join(f'r{i % 4},"{cheap}","{dear}",left\nr{i % 4},"{dear}","{cheap}",right\n' for i in range(12))
    study = imported(tmp_path, CARE, "respondent,left,right,answer\n" + rows)
    assert rounded(predicted(study, tmp_path, f'left,right\n"{dear}","by=nurse;price=6"\n"{dear}","{dear}"\n')) == "-?"
    assert rounded(predicted(study, tmp_path, "price_a,price_b,by_a,by_b\n6,19,nurse,nurse\n")) == "+"
    long = "task,price,by\n1,20,nurse\n1,5,nurse\n2,5,doctor\n2,20,doctor\n"
    assert rounded(predicted(study, tmp_path, long)) == "-++-"


def test_each_part_of_a_visit_predicts_its_own_rows(tmp_path, capsys):
    study, header = make(tmp_path, clinic()), "respondent,question,left,right"
    rows = "".join(f"r{i},gain,s0,s1,left\nr{i},gain,s1,s0,right\nr{i},t0,,,no\nr{i},t1,,,no\n" for i in range(5))
    assert main(["import", str(study), str(write(tmp_path / "answers.csv", f"{header},answer\n{rows}"))]) == 0
    found = predicted(study, tmp_path, f"{header}\nr0,gain,s0,s1\nr0,t0,,\nr0,loss,s0,s1\n")
    assert (rounded(found[:2]), found[2]["chance"]) == ("+-", "")
    assert 'No chance is given in 1 row ("4")' in capsys.readouterr().err
