"""A table's doubts as questions above its preview."""

import pytest
from PySide6.QtWidgets import QComboBox, QTableView

from tests.fieldwork import answers_by_code, write
from tests.ui.kiosk.harness import until
from ui.operations.making import current_definition

SIDES = 'The answers under "answer" are "0" and "1". What do they mean?'


def settled(preview):
    until(lambda: "Reading" not in preview.verdict.text(), 10)
    table = preview.findChild(QTableView)
    model = table.model()
    return [] if table.isColumnHidden(1) else [model.index(row, 1).data() for row in range(model.rowCount())]


def test_a_question_is_answered_changed_saved_and_remembered(user, path, tmp_path):
    user.drop(path)
    saved = tmp_path / "choices.toml"

    def answer(preview):
        assert settled(preview) == [] and not preview.ok_button.isEnabled()
        user.choose('The table has 1 row marked "test" under "status". Do they count?', "Leave them out")
        settled(preview)
        user.choose(SIDES, '0 means "right", 1 means "left"')
        assert settled(preview) == ["ann: s1 over s0", "ann: s1 over s2", "Left out"]
        user.choose(SIDES, '0 means "left", 1 means "right"')
        assert settled(preview) == ["ann: s0 over s1", "ann: s2 over s1", "Left out"]
        assert "--" not in preview.verdict.text()
        user.expect(saved)
        user.press("Save these choices…")
        until(lambda: "Saved" in preview.verdict.text(), 10)
        user.press("Import")

    def again(preview):
        assert settled(preview) == ["cy: s2 over s0", "cy: s0 over s1"]
        user.press("Start again")
        assert settled(preview) == []
        user.expect(saved)
        user.press("Use saved choices…")
        until(preview.ok_button.isEnabled, 10)
        user.press("Import")

    head = "judge,left,right,answer,status\n"
    user.menu(
        "Import answers…", write(tmp_path / "a.csv", head + "ann,s0,s1,0,ok\nann,s1,s2,1,ok\nbo,s0,s1,1,test"), answer
    )
    user.menu("Import answers…", write(tmp_path / "b.csv", head + "cy,s0,s2,1,ok\ncy,s0,s1,0,ok"), again)
    assert answers_by_code(path) == {"ann": 2, "cy": 2}


def test_another_encoding_is_chosen(user, path, tmp_path):
    user.drop(path)
    (tmp_path / "t.csv").write_bytes("judge,winner,loser\nJānis,s0,s1\n".encode("cp1257"))

    def choose(preview):
        settled(preview)
        user.choose("Encoding", "Baltic")
        assert settled(preview) == ["Jānis: s0 over s1"]
        user.press("Import")

    user.menu("Import answers…", tmp_path / "t.csv", choose)
    assert answers_by_code(path) == {"Jānis": 1}


def test_a_second_table_without_respondents_is_asked_about(user, path, tmp_path):
    user.drop(path)

    def first(preview):
        settled(preview)
        user.press("Import")

    def second(preview):
        assert settled(preview) == [] and not preview.ok_button.isEnabled()
        asked = "This table names nobody, and is like an earlier one in 1 row or win. Whose answers are they?"
        user.choose(asked, "Other people's: count them all")
        assert len(settled(preview)) == 2
        user.press("Import")

    user.menu("Import answers…", write(tmp_path / "a.csv", "winner,loser\ns0,s1\ns1,s2"), first)
    user.menu("Import answers…", write(tmp_path / "b.csv", "winner,loser\ns0,s1\ns2,s1"), second)
    assert sum(answers_by_code(path).values()) == 4


@pytest.mark.slow
def test_a_choice_experiment_with_a_row_for_each_option_makes_a_study(user, tmp_path):
    rows = [
        f"r{task // 2},{task},{alt},{10 * (1 + (task + alt) % 3)},{1 + (task + 2 * alt) % 3},{int(alt == 1 + task % 2)}"
        for task in range(6)
        for alt in (1, 2)
    ]
    table = write(tmp_path / "t.csv", "\n".join(["id,task,alt,price,brand,choice", *rows]))
    question = 'Do the numbers under "brand" stand for levels, or are they amounts?'

    def answer(preview):
        settled(preview)
        user.choose(question, 'Levels, each with a worth of its own: "brand"')
        assert settled(preview)[:3] == [f"r0: price {won}… over price 30…" for won in (20, 20, 10)]
        shown = [user.find(name, QComboBox).currentText() for name in ("task", "alt", "price", "brand", "choice")]
        assert shown == ["Task", "Option's place", "Amounts", "Levels", "Answer"]
        assert 'options made of "price" (a number), "brand" (3 levels)' in preview.verdict.text()
        user.choose("price", "Levels")
        settled(preview)
        user.press("Import")

    user.drop(table, then=(answer, user.answering("Make the study")))
    attributes = current_definition(user.controller.study.path).attributes
    assert [attribute.levels for attribute in attributes] == [("10", "20", "30"), tuple("123")]


def test_ratings_with_a_column_for_each_named_rater_take_one_answer(user, tmp_path):
    rows = "".join(f"poem {n},{1 + n % 5},{1 + 2 * n % 5}\n" for n in range(6))

    def answer(preview):
        settled(preview)
        asked = 'There is no column "respondent". Who answered?'
        user.choose(asked, 'Each rater has a column, and "Poem" names what was rated')
        assert settled(preview)[1] == "Ann: poem 1 = 2, and 1 more"
        assert "12 answers from 2 respondents" in preview.verdict.text() and "6 things" in preview.verdict.text()
        preview.reject()

    user.drop(write(tmp_path / "t.csv", f"Poem,Ann,Bo\n{rows}"), then=[answer])


def test_the_likeliest_reading_comes_first_and_every_column_shows(user, tmp_path):
    rows = "".join(f"no. {n}" + "".join(f",{1 + n * k % 7}" for k in range(1, 6)) + "\n" for n in range(15))

    def answer(preview):
        settled(preview)
        assert not preview.ok_button.isEnabled()
        asked = "It looks as if each rater has a column. Choose that, or say who answered."
        user.choose(asked, user.find(asked, QComboBox).itemText(0))
        settled(preview)
        assert "75 answers from 5 respondents" in preview.verdict.text()
        assert preview.findChild(QTableView).horizontalScrollBar().maximum() == 0
        preview.reject()

    for heading in ("Essay,Ann,Bo,Cy,Di,Ed", "Pupil's work,Ms Adams,Mr Brown,Ms Chen,Dr. Diaz,Evans"):
        user.drop(write(tmp_path / "t.csv", f"{heading}\n{rows}"), then=[answer])


def test_the_list_of_an_unsettled_column_opens_at_the_common_roles(user, tmp_path):
    def look(preview):
        settled(preview)
        picker = user.find("flag", QComboBox)
        shown = [picker.itemText(picker.currentIndex() + step) for step in range(3)]
        assert shown == ["Automatic", "Leave out", "Respondent"]
        user.press("Cancel")

    user.click("Analyse ratings I have", write(tmp_path / "t.csv", "judge,left,right,flag\no,x,y,1\no,y,z,0"), look)
