"""From what a person wants to learn to a study that asks it."""

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication

from tests.ui.kiosk.harness import tone, until
from tests.ui.staff.harness import LEFT, pause, pictures, press
from tests.ui.staff.test_attributes import type_lines
from ui.kiosk.flows.duration import minutes
from ui.operations.asking import Asking
from ui.operations.templates import Outline, sketched
from ui.staff.actions.files import open_externally
from ui.staff.editor.preview import PreviewItem
from ui.staff.widgets.advice import AdviceList

QUESTION = "Which is lighter?"


class Clicks(QObject):
    """Counts every press of the mouse, in any window."""

    def __init__(self):
        super().__init__()
        self.count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.MouseButtonPress and event.spontaneous()
        return False


@pytest.fixture
def clicks(user):
    QApplication.instance().installEventFilter(counter := Clicks())
    yield counter
    QApplication.instance().removeEventFilter(counter)


def first_question(seen):
    """Notes its wording, and whether the sitting is a test."""

    def start(kiosk):
        until(lambda: kiosk.progress is not None)
        pause(0.5)  # or it is taken for the second half of a double tap
        QTest.mouseClick(kiosk.controller.view.buttons["middle"], LEFT)
        until(lambda: kiosk.controller.screen.asks, 20)
        seen.extend((kiosk.controller.screen.heading.text, kiosk.controller.view.test))
        kiosk.close()

    return start


def already_asking(seen):
    def look(kiosk):
        until(lambda: kiosk.controller.screen.asks, 20)
        seen.extend((kiosk.controller.screen.heading.text, kiosk.controller.view.test))
        kiosk.close()

    return look


def clicking_on(user, folder):
    """One click on the folder in the dialog's list, and one on Choose."""

    def choose(dialog):
        listed = next(view for view in dialog.findChildren(QAbstractItemView) if is_file_list(view))
        until(lambda: listed.model().index(0, 0, listed.rootIndex()).data() == folder.name, 5)
        at = listed.visualRect(listed.model().index(0, 0, listed.rootIndex()))
        QTest.mouseClick(listed.viewport(), LEFT, pos=at.center())
        user.press("&Choose")

    return choose


def is_file_list(view):
    return view.isVisible() and view.objectName() in ("listView", "treeView")


@pytest.mark.parametrize(
    ("route", "count"),
    [
        (("Rank these", "Choose a folder…", "Make it and start"), 5),
        (("Label these", "Choose a folder…", "Make it and test it"), 5),
        (("Begin with a folder…", "Make it and start"), 4),
    ],
)
def test_from_home_to_the_first_question_takes_five_clicks_and_one_line(users, user, clicks, route, count):
    *tile, choose, make = route
    for name in tile:
        user.click(name)
    user.click(choose, clicking_on(user, pictures(users.home / "Greys")))
    QTest.keyClicks(user.window.focusWidget(), QUESTION)
    user.click(make, already_asking(seen := []))
    assert (seen, clicks.count) == ([QUESTION, "test" in make], count)
    assert user.controller.study.definition.title == QUESTION  # which greets people, as the folder's name must not
    user.click("Start", user.answering("Cancel"))  # the PIN was passed over, not refused


def test_a_dropped_folder_reaches_a_real_respondents_first_question_in_four_clicks(user, clicks, tmp_path):
    user.drop(pictures(tmp_path / "Greys"))
    QTest.keyClicks(user.window.focusWidget(), QUESTION)
    until(lambda: (shown := user.window.view.preview.shown) and shown.heading.text == QUESTION, 5)
    user.click("Make the study")
    user.click("Start", user.answering("Start without a PIN"), first_question(seen := []))
    assert (seen, clicks.count) == ([QUESTION, False], 4)


def test_a_pin_typed_with_a_new_study_guards_its_first_sitting(user, tmp_path):
    def leave(kiosk):
        already_asking([])(kiosk)
        assert kiosk.pin.isVisible()
        QTest.keyClicks(kiosk.pin.field, "2580\r")
        kiosk.close()

    user.drop(pictures(tmp_path / "Greys"))
    user.type("Staff PIN", "25")
    user.click("Make it and start")
    assert "A PIN has 4 to 12 digits." in user.texts()
    user.type("Staff PIN", "2580")
    user.click("Make it and start", leave)


@pytest.mark.parametrize("stops", [False, True])
def test_without_a_pin_a_new_study_takes_one_sitting_so_that_nobody_follows_it_unguarded(user, tmp_path, stops):
    seen = []

    def one_sitting(kiosk):
        until(lambda: kiosk.controller.screen.asks, 20)
        while kiosk.isVisible():
            seen.append((screen := kiosk.controller.screen).name)
            assert seen.count("welcome") < 2
            stop = stops and len(seen) == 2
            press(
                kiosk, Qt.Key.Key_Escape if stop else Qt.Key.Key_Left if "left" in screen.choices else Qt.Key.Key_Return
            )

    user.drop(pictures(tmp_path / "Greys"))
    user.click("Make it and start", one_sitting)
    assert "thanks" in seen and ("keep" in seen) == stops  # a real respondent still chooses what becomes of the answers
    assert "It asks for a PIN" in user.said and user.controller.study.total.respondents == 1
    user.click("Start", user.answering("Cancel"))


def test_a_new_study_asks_for_a_pin_at_once_where_other_studies_lie_behind_it(users, user, clicks, path):
    user.drop(path)
    user.menu("Close the study")
    user.click("Begin with a folder…", clicking_on(user, pictures(users.home / "Greys")))
    QTest.keyClicks(user.window.focusWidget(), QUESTION)
    user.click("Make it and start", user.answering("Start without a PIN"), already_asking(seen := []))
    assert (seen, clicks.count) == ([QUESTION, False], 5)


def test_the_preview_says_what_it_lacks(user, tmp_path):
    user.click("Label these")
    user.drop(pictures(tmp_path / "Greys"))
    until(lambda: user.window.view.preview.lacking == "Write a question.", 5)


def test_how_people_are_doing_has_an_example_and_asks_who_is_next(user):
    user.click("How people are doing")
    user.click("Use an example")
    assert not user.window.view.findChild(AdviceList).found
    user.click("Make the study")
    made = user.controller.study.definition
    assert (len(made.questions), made.kiosk.enrol) == (10, "staff")


def test_one_press_of_stop_leaves_a_test(user, tmp_path):
    def stop(kiosk):
        until(lambda: kiosk.controller.screen.asks)
        for key in (Qt.Key.Key_Left, Qt.Key.Key_Escape):
            pause(0.7)
            assert kiosk.isVisible()
            QTest.keyClick(kiosk.windowHandle(), key)
        until(lambda: not kiosk.isVisible(), 5)

    user.drop(pictures(tmp_path / "Greys"))
    user.click("Make it and test it", stop)
    assert "That was a test" in user.said


def test_the_best_few_can_be_sought_with_no_title_and_the_goal_is_told(user):
    user.click("Find the best")
    type_lines(user, "Texts to show", "Zest", "Quill", "Vista", "Ripple")
    for wrong in ("4", "0", "1.5", "x", "1e99"):
        user.type("How many to keep", wrong)
        user.click("Make the study")
        assert "fewer than the 4 that are shown" in user.texts()
    user.type("How many to keep", "3")
    told = "Done when the best 3 are 95% sure. That may take dozens of people, or hundreds."
    assert told in user.texts() and "Texts typed: 4" in user.texts()
    user.click("Make the study")
    made = user.controller.study.definition
    assert (made.goal.keep, made.title) == (3, "Which one do you prefer?")
    assert user.controller.study.path.stem == "Which one do you prefer - Zest, Quill, Vista"
    user.click("Editor")
    user.tab("When to stop")
    user.wait(lambda: told in user.texts())


def test_staff_are_asked_whose_result_it_will_be(user):
    def enter(kiosk):
        until(lambda: kiosk.staff and kiosk.progress is not None)
        QTest.keyClicks(kiosk.focusWidget(), "P17\r")
        first_question([])(kiosk)

    user.click("What matters to each person")
    type_lines(user, "Texts to show", "Sleep", "Home", "Family")
    user.click("Make it and start", user.answering("Start without a PIN"), enter)
    user.wait(lambda: user.controller.study.people)
    assert [person.code for person in user.controller.study.people] == ["P17"]


def test_a_pin_that_was_just_chosen_is_not_asked_for(user):
    def enter(kiosk):
        assert kiosk.staff.isVisible()
        QTest.keyClicks(kiosk.focusWidget(), "P17\r")
        until(lambda: kiosk.progress is not None)
        assert not kiosk.close()
        QTest.keyClicks(kiosk.pin.field, "2580\r")
        kiosk.close()

    user.click("What matters to each person")
    type_lines(user, "Texts to show", "Sleep", "Home", "Family")
    user.click("Make it and start", user.answering("Start", **{"Staff PIN": "2580"}), enter)


def test_features_that_share_a_line_are_refused(user):
    user.click("Which features drive a choice")
    for typed, said in {
        "Price: $5, $10, Who: a nurse, a doctor": "a line of its own",
        "價格：5、10；等候：15、30": "a line of its own",
        "price, wait, doctor": "needs a colon",
    }.items():
        user.field("Features").setPlainText(typed)
        user.click("Make the study")
        assert said in user.texts()
    type_lines(user, "Features", "Opens: 8:00, 9:30", "Price:5, 10")
    user.click("Make the study")
    assert user.controller.study.path.stem == "Which one would you choose - Opens, Price"


def test_a_file_that_nothing_opens_is_told_of(user, monkeypatch, tmp_path):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: False)
    seen = []
    user.expect(lambda _: (seen.append(user.texts()), user.press("Close")))
    open_externally(tmp_path / "report.pdf")
    assert str(tmp_path / "report.pdf") in seen[0]


WISHES = [f"Being able to do thing {n}" for n in range(50)]
FEATURES = ["Price: $5, $10, $20", "Wait: 15 minutes, 60 minutes", "Who sees you: a nurse, a doctor"]


@pytest.mark.parametrize(
    ("purpose", "typed", "goal", "kind"),
    [
        ("Rank these", {"Texts to show": WISHES}, "scores", "pair"),
        ("Find the best", {"Texts to show": WISHES}, "best", "pair"),
        ("What matters to each person", {"Texts to show": WISHES[:12]}, "personal", "pair"),
        ("Which features drive a choice", {"Features": FEATURES}, "scores", "pair"),
        ("How people are doing", {"What to ask": [f"Did you nap on day {n}?" for n in range(60)]}, "scores", "yesno"),
        ("Label these", {"Texts to show": WISHES, "What to ask": ["Is it a wish?"]}, "labels", "yesno"),
    ],
)
def test_each_purpose_gives_a_study_that_asks_for_about_three_minutes(user, purpose, typed, goal, kind):
    user.click(purpose)
    for name, lines in (typed | {"Title": []}).items():
        user.field(name).setPlainText("\n".join(lines)) if lines else user.type(name, "Mine")
    user.click("Make the study")
    made = user.controller.study.definition
    assert (made.goal.kind, made.questions[0].kind, minutes(made)) == (goal, kind, 3)
    with Asking(user.controller.study.path) as asking:
        assert asking.start("ann", None).pending.kind == kind


@pytest.mark.slow
def test_ratings_that_one_has_become_a_study(user, answered):
    def accept(preview):
        until(preview.ok_button.isEnabled)
        QTest.mouseClick(preview.ok_button, LEFT)

    user.click("Analyse ratings I have", answered.with_name("given.csv"), accept, user.answering("Make the study"))
    assert (user.controller.study.total.answers, user.window.view.place) == (9, "results")


def test_subfolders_may_be_systems(user, tmp_path):
    for system in ("old", "new"):
        pictures(tmp_path / "Outputs" / system)
    user.drop(tmp_path / "Outputs")
    until(lambda: "“new/dark” against “new/" in user.texts())
    user.choose("Subfolders", "Compare files of one name across subfolders")
    until(lambda: "“new/dark” against “old/dark”" in user.texts())
    user.click("Make the study")
    assert {(s.set, s.condition) for s in user.controller.study.definition.stimuli} >= {
        ("dark", "old"),
        ("dark", "new"),
    }


def test_unequal_loudness_is_told_before_a_new_study_starts(user, tmp_path):
    def cancel(dialog):
        assert "18 dB louder" in user.texts(dialog)
        user.press("Cancel")

    (folder := tmp_path / "Tones").mkdir()
    for name, height in (("a.wav", 16_000), ("b.wav", 2000)):
        (folder / name).write_bytes(tone(height=height))
    user.drop(folder)
    user.click("Make it and start", cancel)
    assert "18 dB louder" in user.said


def test_what_was_typed_for_another_purpose_stays_out_of_the_study(user, tmp_path):
    user.click("Which features drive a choice")
    type_lines(user, "Features", *FEATURES)
    user.drop(pictures(tmp_path / "Greys"))
    user.choose("What to learn", "How people are doing")
    user.click("Make the study")
    assert "Write a question." in user.texts()
    user.type("What to ask", "Did you nap?")
    user.click("Make the study")
    made = user.controller.study.definition
    assert (made.measures, made.stimuli, made.attributes) == ("respondents", (), ())


def test_the_usual_question_is_not_asked_as_a_yes_or_no(user, tmp_path):
    user.drop(pictures(tmp_path / "Greys"))
    user.more()
    user.choose("Kind", "Yes or no")
    user.click("Make the study")
    assert "Write a question." in user.texts()


def test_the_preview_bears_features_that_are_half_typed(user):
    user.click("Which features drive a choice")
    typed, preview = "Price: $5, $5, 10\nPrice:\n=;: a\nWho: a, b", user.window.view.preview
    for end in range(len(typed)):
        outline = Outline("options", "", ["Which?"], attributes=typed[:end].strip().splitlines())
        preview.draw(sketched(outline, []), PreviewItem())
    user.field("Features").setPlainText("\n".join(FEATURES))
    until(lambda: preview.shown and preview.shown.heading.text == "Which one would you choose?", 5)
