"""Both jobs from the window alone, from New study to the saved page."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtPdf import QPdfDocument
from PySide6.QtTest import QTest

from tests.ui.staff.harness import sit
from tests.ui.staff.test_attributes import type_lines

WISHES = ("Sleep", "Home", "<b>Family</b>")  # from the least wanted


def enter_and_sit(kiosk):
    QTest.keyClicks(kiosk.focusWidget(), "P17\r")
    sit(kiosk)


def set_goal(user, field, goal, **numbers):
    user.click("Make the study")
    user.click("Editor")
    user.tab("When to stop")
    user.choose(field, goal)
    for name, text in numbers.items():
        user.type(name, text)
    user.keys(Qt.Key.Key_S)


def saved_page(user, path):
    def save(dialog):
        user.expect(path)
        user.press("Save as PDF…")
        user.press("Close")

    user.click("Respondents")
    user.pick(user.page.table, 0)
    user.click("Show their result", save)
    document = QPdfDocument()
    document.load(str(path))
    assert document.pageCount() == 1
    return " ".join(document.getAllText(0).text().split())


@pytest.mark.slow
def test_what_matters_to_one_person(user, tmp_path):
    def the_dearer(screen):
        left, right = (WISHES.index(screen.stimuli[side].phrase.text) for side in ("left", "right"))
        return Qt.Key.Key_Left if left > right else Qt.Key.Key_Right

    user.click("Rank these")
    for wish in WISHES:
        QTest.keyClicks(user.field("Texts to show"), wish)
        QTest.keyClick(user.field("Texts to show"), Qt.Key.Key_Return)
    user.type("Title", "Wishes")
    set_goal(user, "Stop when we can", "Tell what matters to each person")
    user.more()
    shown = set(user.texts(user.page.section).splitlines())
    assert {"Respondents", "Fewest respondents", "The line"} & shown == {"Respondents"}
    user.click("Today")
    user.click("Start", user.answering("Start without a PIN"), lambda kiosk: sit(kiosk, the_dearer))
    text = saved_page(user, tmp_path / "page.pdf")
    assert text.rindex("<b>Family</b>") < text.rindex("Home") < text.rindex("Sleep")
    user.click("Results")
    user.wait(lambda: "The one respondent so far: " in user.texts())
    assert user.page.view.answer.chart.figure.draw.keywords["rows"][1].name == "<b>Family</b>"
    user.click("Show their result", lambda dialog: user.press("Close"))


def test_each_job_has_a_template(user):
    user.click("How people are doing")
    user.click("Find the people who score high, such as the very tired")
    user.type("What to ask", "Could you fall asleep right now?")
    user.type("Title", "Sleepy: week 1/2")
    user.type("The line", "")
    user.click("Make the study")
    assert "Give the line as a number" in user.texts()
    user.type("The line", "-0,5")
    assert "Give the line as a number" not in user.texts()
    user.click("Make the study")
    assert user.controller.study.definition.cutoff == -0.5
    user.menu("New study")
    user.choose("What to learn", "What matters to each person")
    type_lines(user, "Texts to show", *WISHES)
    user.type("Title", "Wishes")
    user.click("Make the study")
    assert user.controller.study.definition.kind.scores_tastes


def test_a_line_is_required_and_the_first_person_gets_no_side_on_an_unknown_unit(user, tmp_path):
    user.click("How people are doing")
    user.type("What to ask", "Could you fall asleep right now?")
    user.type("Title", "Sleepy")
    set_goal(user, "End a sitting when", "They are clearly above or below a line")
    assert "Give the line's score" in user.texts()
    user.type("The line", "1")
    user.keys(Qt.Key.Key_S)
    assert user.controller.study.definition.cutoff == 1
    user.click("Today")
    user.click("Start", user.answering("Start without a PIN"), enter_and_sit)
    assert "There is no score yet" in saved_page(user, tmp_path / "page.pdf")


@pytest.mark.slow
def test_how_people_are_doing_gives_their_signs_and_a_way_to_set_a_line(user):
    user.click("How people are doing")
    type_lines(user, "What to ask", "Could you fall asleep right now?", "Did you yawn today?", "Did you nap today?")
    user.click("Make the study")
    user.click("Today")
    user.click("Start", user.answering("Start without a PIN"), enter_and_sit)
    user.click("Results")
    user.wait(lambda: "The one respondent so far shows 3 of the 3 signs" in user.texts())
    user.click("Set a line")
    user.choose("End a sitting when", "They are clearly above or below a line")
    user.type("The line", "1")
    user.keys(Qt.Key.Key_S)
    assert user.controller.study.definition.cutoff == 1
    user.click("Results")
    user.wait(lambda: "placed against the line once 15 have answered" in user.texts())
