import csv
import io

import openpyxl
import pytest
import xlwt
from odf import opendocument, table, text

from engine.study.definition import Definition
from storage.tables import sheets
from storage.tables.mapping import TableMapping
from tests.fieldwork import write
from tests.storage.tables.typed import read_answers
from tests.worded import refused
from ui.i18n.wording import english

ROWS = [
    ["respondent", "question", "left", "right", "answer", "seconds"],
    ["007", "clearer", "Café crème", "Thé, glacé", "left", 2.5],
    ["007", "clearer", "Thé, glacé", "Café crème", "tie", 3],
    ["Zoë", "clearer", "Café crème", "Thé, glacé", "", ""],
]
EXPECTED = [
    ("007", "clearer", "Café crème", "Thé, glacé", "left", 2.5),
    ("007", "clearer", "Thé, glacé", "Café crème", "tie", 3.0),
    ("Zoë", "clearer", "Café crème", "Thé, glacé", "skip", None),
]
UNTIDY = [
    ["Poster study"],
    [],
    [" Respondent", "QUESTION ", "Left", "Right", "Answer", "Seconds"],
    *ROWS[1:3],
    [],
    ROWS[3],
]


def defined(kind, *stimuli, questions=("q",)):
    return Definition.model_validate({
        "title": "T",
        "measures": "stimuli" if stimuli else "respondents",
        "question": [{"id": name, "kind": kind, "text": "?"} for name in questions],
        "stimulus": [{"id": name, "text": name} for name in stimuli],
    })  # fmt: skip


def flat(path, definition=None, sheet=None, **said):
    return [
        (row.sitting.code, *filter(None, (p.question, p.stimulus, p.left, p.right)), a.value, a.seconds)
        for row in read_answers(path, definition, TableMapping(**said), sheet=sheet).answers
        for a in [row.answer]
        for p in [a.presentation]
    ]


def notes(read):
    return [english(note) for note in read.notes]


@pytest.fixture
def read(tmp_path):
    return lambda text, definition=None, **options: flat(write(tmp_path / "t.csv", text), definition, **options)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_text_tables_read_alike(tmp_path, encoding, separator):
    rows = [[str(cell).replace(".", ",") for cell in row] for row in UNTIDY]
    content = io.StringIO()
    csv.writer(content, delimiter=separator).writerows(rows)
    (tmp_path / "t.csv").write_bytes(content.getvalue().encode(encoding))
    assert flat(tmp_path / "t.csv") == EXPECTED


@pytest.mark.parametrize("separator", ";\t|")
def test_commas_in_titles_and_cells_are_not_taken_for_the_separator(read, separator):
    table = "Posters, ward 3, May\nExported: 1 May, 2026\nrespondent;answer\nSmith, J;yes\nLi, A;no\n"
    assert read(table.replace(";", separator)) == [("Smith, J", "q", "yes", None), ("Li, A", "q", "no", None)]


@pytest.mark.parametrize(("encoding", "names"), [("gbk", "张三 李四 睡得好吗"), ("big5", "張三 李四 睡得好嗎")])
def test_chinese_tables_read_alike(tmp_path, encoding, names):
    one, other, question = names.split()
    (tmp_path / "t.csv").write_bytes(f"respondent,{question}\n{one},是\n{other},否\n".encode(encoding))
    assert flat(tmp_path / "t.csv") == [(one, question, "yes", None), (other, question, "no", None)]


def xlsx(path, **named):
    book = openpyxl.Workbook()
    for name, rows in named.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def xls(path, **named):
    book = xlwt.Workbook()
    for name, rows in named.items():
        sheet = book.add_sheet(name)
        for number, row in enumerate(rows):
            for place, cell in enumerate(row):
                sheet.write(number, place, cell)
    book.save(str(path))
    return path


def ods(path, **named):
    book = opendocument.OpenDocumentSpreadsheet()
    for name, rows in named.items():
        book.spreadsheet.addElement(sheet := table.Table(name=name))
        for row in rows:
            sheet.addElement(line := table.TableRow())
            for value in row or [""]:
                kind = {"valuetype": "string"} if isinstance(value, str) else {"valuetype": "float", "value": value}
                line.addElement(cell := table.TableCell(**kind))
                cell.addElement(text.P(text=str(value)))
    book.save(str(path))
    return path


@pytest.mark.parametrize("save", [xlsx, xls, ods])
def test_workbooks_read_alike_and_faults_name_the_sheet_and_row(tmp_path, save):
    assert flat(save(tmp_path / "any.name", Notes=[["Read me", "first"]], Data=UNTIDY)) == EXPECTED
    with refused('sheet "Data", row 8: the answer "lft"'):
        flat(save(tmp_path / "bad", Data=[*UNTIDY, ["r", "clearer", "a", "b", "lft"]]))


def test_a_cell_merged_down_belongs_to_each_row(tmp_path):
    book = openpyxl.load_workbook(xlsx(tmp_path / "t.xlsx", Data=UNTIDY))
    book["Data"].merge_cells("A4:A5")
    book["Data"].merge_cells("A1:F1")
    book.save(tmp_path / "t.xlsx")
    assert flat(tmp_path / "t.xlsx") == EXPECTED


def test_two_sheets_of_answers_need_a_choice(tmp_path):
    path = xlsx(tmp_path / "t.xlsx", Monday=ROWS, Tuesday=ROWS[:2])
    with refused('"Monday", "Tuesday" all look like the table'):
        flat(path)
    assert flat(path, sheet="tuesday") == EXPECTED[:1]


@pytest.mark.parametrize(("yes", "no"), [("Y", "n"), ("1", "0"), ("TRUE", "False"), ("是", "否"), ("1.0", "0.0")])
def test_spellings_of_yes_and_no(read, yes, no):
    rows = read(f"respondent,question,stimulus,answer\na,q,s,{yes}\nb,q,s,{no}\nc,q,s,NA\n")
    assert [row[3] for row in rows] == ["yes", "no", "skip"]


def test_kinds_are_inferred_from_the_answers(tmp_path):
    rows = "a,grade,s,3\nb,grade,s,1\na,low,s,1\nb,low,s,0\na,bird,s,wren\nb,bird,s,no"
    answers = read_answers(write(tmp_path / "t.csv", f"respondent,question,stimulus,answer\n{rows}"), None).answers
    kinds = {row.answer.presentation.question: row.answer.presentation.kind for row in answers}
    assert kinds == {"grade": "grade", "low": "grade", "bird": "category"}


def test_winners_and_losers_do_not_put_the_winner_on_one_side(read):
    assert read("judge,winner,loser\nr,x,y\nr,y,x\n") == [
        ("r", "q", "x", "y", "left", None), ("r", "q", "x", "y", "right", None)
    ]  # fmt: skip


def test_an_answer_may_name_the_chosen_stimulus_which_beats_a_letter(read):
    assert [row[4] for row in read("respondent,left,right,winner\nr,x,y,y\nr,x,y,A\n")] == ["right", "left"]
    assert [row[4] for row in read("respondent,left,right,answer\nr,b,a,a\nr,r,l,L\n")] == ["right", "right"]
    with refused("row 3"):
        read("respondent,left,right,answer\nr,b,a,a\nr,b,c,a\n")


def test_wide_tables(read, tmp_path):
    wide = "ID,age,rested,sleepy\n007,41,Y,N\n008,29,,Y\n"
    expected = [("007", "rested", "yes", None), ("007", "sleepy", "no", None), ("008", "sleepy", "yes", None)]
    assert read(wide) == read(wide, defined("yesno", questions=("rested", "sleepy"))) == expected
    assert notes(read_answers(tmp_path / "t.csv", None)) == ['Columns left out: "age".']
    assert read("rater,A,B\nr,3,1\n", defined("grade", "a", "b")) == [
        ("r", "q", "a", "3", None), ("r", "q", "b", "1", None)
    ]  # fmt: skip


def test_ids_are_found_again_after_a_spreadsheet_dropped_their_zeros(tmp_path):
    path = xlsx(tmp_path / "t.xlsx", Data=[["respondent", "stimulus", "answer"], [1, 7, True]])
    assert flat(path, defined("yesno", "007", "008")) == [("1", "q", "007", "yes", None)]


def test_statements_and_chosen_columns(read):
    definition = defined("statement", questions=("rested", "sleepy"))
    rows = read(
        "Initials,left,right,answer,ms\nAB,rested,sleepy,right,1500", definition, columns={"respondent": "initials"}
    )
    assert rows == [("AB", "rested", "sleepy", "right", 1.5)]


HEAD = "respondent,question,left,right,answer,seconds,group\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "it is empty"),
        (HEAD, "no answers"),
        (HEAD + "r,q,alpha,beta,,,", "column of answers is empty"),
        ("Initials,left,right,answer\nAB,alpha,beta,left\nCD,alpha,beta,left", 'no column "respondent"'),
        ("respondent,loser,answer\nr,alpha,left", 'no column "winner"'),
        ("respondent,left,answer\nr,alpha,left", 'no column "right"'),
        ("respondent,left,right,answer,Answer\nr,alpha,beta,left,right", "is there twice"),
        (HEAD + "r,q,alpha,betta,left,,", 'row 2: the study has no stimulus "betta". Did you mean "beta"?'),
        (HEAD + "r,q,alpha,alpha,left,,", "paired with itself"),
        (HEAD + "r,q,alpha,,left,,", "only one of the pair"),
        (HEAD + "r,q,,,yes,,", "is a pair question"),
        (HEAD + ",q,alpha,beta,left,,", "respondent is empty"),
        (HEAD + "r,q,alpha,beta,1,,\nr,q,alpha,beta,1,,", r'row 2 \(and 1 more row\): the answer "1" does not fit'),
        (HEAD + "r,q,alpha,beta,left,-1,", "no number of seconds"),
        (HEAD + "r,q,alpha,beta,left,2,5,old", "more cells than the header"),
        (HEAD + "r,q,alpha,beta,left,,\nr,q,alpha,be", "row 3: it stops before its answer"),
        (HEAD + 'r,q,alpha,beta,left,,"old\nr,q,alpha,beta,left,,\n', "never closed"),
        (HEAD + "r,q,alpha,beta,left,,old\nr,q,alpha,beta,left,,young", "row 3: .* one group"),
        ("PK\x03\x04 not a workbook", "is no workbook"),
    ],
)
def test_faults_name_their_cause(read, content, message):
    with refused(message):
        read(content, defined("pair", "alpha", "beta"))


def test_a_slip_among_yes_and_no_is_reported_rather_than_made_a_category(read):
    with refused('row 4: the answer "yse"'):
        read("respondent,question,answer\na,q,yes\nb,q,no\nc,q,yse\n")


def test_ids_that_look_like_slips_are_pointed_out(tmp_path):
    path = write(tmp_path / "t.csv", "respondent,left,right,answer\nr,Cafe,Tea,left\nr,cafe.,Tea,left\n")
    assert "count as different stimuli" in notes(read_answers(path, None, TableMapping(alike_ids="different")))[0]


def test_limits(read, tmp_path, monkeypatch):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "respondent", "stray"
    book.save(tmp_path / "t.xlsx")
    with refused("limit of 40,000,000 cells"):
        flat(tmp_path / "t.xlsx")
    monkeypatch.setattr("storage.tables.answers.MOST_ROWS", 3)
    wide = "respondent,a,b,c\nr1,yes,no,\nr2,,yes,"
    assert len(read_answers(write(tmp_path / "wide.csv", wide), None).answers) == 3
    with refused("limit of 3 answers"):
        read_answers(write(tmp_path / "wide.csv", wide + "no"), None)
    monkeypatch.setattr(sheets, "MOST_ROWS", 10)
    with refused("limit of 10 rows"):
        read(HEAD + "r,q,a,b,left,,\n" * 70)
