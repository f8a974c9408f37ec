import threading
from contextlib import closing

import pytest
import sqlcipher3
from PySide6.QtWidgets import QLabel, QLineEdit

from storage.copies import backups
from storage.file.ledger import Ledger
from storage.opening import open_study
from tests.fieldwork import sql, write
from tests.ui.kiosk.harness import Key, exported, make_study, study, texts, until
from ui.kiosk.lockdown import kept_awake
from ui.operations.asking import Asking
from ui.operations.making import edit_study
from ui.operations.respondents import list_respondents, withdraw
from ui.operations.roster import import_roster, list_roster
from ui.theme import LIGHT

PIN = 'pin = "258036"'
SELF = "".join(f'[[question]]\nid = "q{n}"\nkind = "yesno"\ntext = "Tired {n}?"\n' for n in range(3))
GROUPS = '[[group]]\nkind = "site"\nlabel = "North"\ntarget = 20\n[[group]]\nkind = "site"\nlabel = "South"\n'


def enter_pin(k, pin, after=0.0):
    k.type(pin)
    k.press(Key.Key_Return, after=after)


def test_with_no_pin_the_kiosk_just_closes(kiosk):
    assert kiosk().window.close()


def test_leaving_takes_the_pin_which_is_stored_hashed(kiosk):
    k = kiosk(study(PIN)).start()
    assert b"258036" not in k.path.read_bytes()
    assert not k.window.close()
    assert k.page == "pin"
    k.tap(*(k.named(digit) for digit in "258036"), k.named("Open"), after=0)
    k.tap(k.named("Leave the kiosk"))
    assert not k.window.isVisible()


def test_wrong_pins_bring_growing_delays_in_which_even_the_right_one_fails(kiosk):
    k = kiosk(study(PIN))
    k.tap("staff")
    for delay in (2, 4):
        enter_pin(k, "0000")
        enter_pin(k, "258036", after=delay - 0.5)
        assert k.page == "pin"
        k.now += 0.5
    enter_pin(k, "258036")
    assert k.page == "staff"


def test_the_pin_page_gives_the_question_back(kiosk):
    k = kiosk(study(PIN)).start()
    k.window.close()
    k.press(Key.Key_Left, Key.Key_Escape)
    assert (k.page, k.values) == ("question", [])
    k.window.close()
    k.wait(31)
    k.press(Key.Key_Left)
    assert k.values == ["left"]


def test_the_staff_page_is_not_left_open(kiosk):
    k = kiosk()
    k.tap("staff")
    k.wait(301)
    assert k.page == "welcome"


def test_staff_set_a_pin_in_the_kiosk(kiosk):
    k = kiosk()
    k.tap("staff")
    k.tap(k.named("Set a PIN"))
    for field in ("New PIN", "The same again"):
        k.tap(k.named(field))
        k.type("4711")
    k.tap(k.named("Set PIN"), k.named("Hand over"))
    k.close()
    k = kiosk(k.path)
    k.tap("staff")
    assert k.page == "pin"
    enter_pin(k, "4711")
    assert k.page == "staff"


def test_the_last_code_outlasts_a_pin_chosen_during_the_sitting(kiosk):
    k = kiosk(study(most=1))
    first = k.controller
    k.start().tap("stop", "staff")
    k.tap(k.named("Set a PIN"))
    for field in ("New PIN", "The same again"):
        k.tap(k.named(field))
        k.type("4711")
    k.tap(k.named("Set PIN"), k.named("Go back"))
    k.tap("right")
    k.press(Key.Key_Left)
    code = k.asking.sitting.code
    until(lambda: not k.window.refitting)
    k.press(Key.Key_Return)
    until(lambda: k.controller is not first, 5)  # the PIN is an edit, which the kiosk follows
    k.tap("staff")
    enter_pin(k, "4711")
    assert f"The last respondent was {code}." in k.labels()


def test_staff_enrol_each_person_and_see_groups_against_targets(kiosk):
    k = kiosk(study('enrol = "staff"', most=1, more=GROUPS))
    k.press(Key.Key_Return)
    assert k.page == "wait"
    k.tap("staff")
    k.tap(k.named("Note where or when"))
    for field, text in (("Context", "Morning"), ("Code", "P-17")):
        k.tap(k.named(field))
        k.type(text)
    k.press(Key.Key_Tab, Key.Key_Down)
    k.tap(k.named("Hand over"), "middle", "left", "middle")
    assert k.page == "wait"
    k.tap("staff")
    k.tap(k.named("Groups so far"))
    assert "1 of 20" in k.labels()
    assert (k.named("Code").text(), k.named("Site").currentText(), k.named("Context").text()) == ("", "", "Morning")
    with open_study(k.path) as file:
        (sitting,) = Ledger(file).study().sittings
    person = sitting.respondent
    assert (person.code, dict(person.groups), sitting.answers[0].context) == ("P-17", {"site": "North"}, "Morning")


@pytest.mark.slow
def test_someone_who_returns_gets_a_score_for_each_visit(kiosk):
    source = study(question=SELF, stimuli="", top='measures = "respondents"', most=1)
    for _ in range(2):
        k = kiosk(source)
        k.tap("staff", after=0)
        k.tap(k.named("Code"))
        k.type("P-17")
        k.tap(k.named("Hand over"), "middle", "left")
        k.close()
        source = k.path
    assert sorted((row["target"], row["visit"]) for row in exported(source, "scores.csv")) == [
        ("P-17", "1"),
        ("P-17", "2"),
    ]


def test_only_staff_see_the_progress_and_they_are_told_of_the_goal(kiosk):
    goal = "[goal]\nrespondents = 2\n"
    k = kiosk(study(question=SELF, stimuli="", top='measures = "respondents"', most=1, more=goal))
    for expected, tone in (("About 1 more respondent needed", "bare"), ("has reached its goal", "notice")):
        k.press(Key.Key_Return, Key.Key_Left, Key.Key_Return)
        until(lambda: not k.window.refitting)
        assert k.view.tools["staff"].tone == tone
        assert not any("goal" in label.text() for label in k.view.findChildren(QLabel))
        k.tap("staff")
        assert expected in k.window.staff.progress_text.text()
        k.press(Key.Key_Return)


def test_an_edit_made_while_the_kiosk_is_open_reaches_the_next_respondent(kiosk):
    k = kiosk(study(most=1)).start()
    source = k.path.with_name("study.toml")
    source.write_text(study(most=1, stimuli=texts(9)).replace('"Test"', '"Edited"'), encoding="utf-8")
    edit_study(k.path, source)
    k.press(Key.Key_Left)
    until(lambda: not k.window.refitting)
    assert k.page == "thanks"
    k.press(Key.Key_Return)
    assert k.view.heading.text() == "Edited"
    k.press(Key.Key_Return, Key.Key_Right)
    assert k.values == ["right"]


@pytest.mark.parametrize(("switch", "awake"), [("WAKEPY_FAKE_SUCCESS", True), ("WAKEPY_FORCE_FAILURE", False)])
def test_a_system_that_will_not_stay_awake_is_known_and_stops_nothing(monkeypatch, switch, awake):
    monkeypatch.setenv(switch, "1")
    with kept_awake() as kept:
        assert kept is awake


def test_a_missing_glyph_is_put_to_staff_before_the_welcome(kiosk):
    k = kiosk(study(stimuli=texts(2, "Unassigned \\U0003FF00")))
    assert k.page == "staff"
    assert any("U+3FF00" in text for text in k.labels())


def test_the_thanks_do_not_wait_for_the_backup(kiosk, monkeypatch):
    k, may_copy, back_up = kiosk(study(most=1)).start(), threading.Event(), backups.back_up
    monkeypatch.setattr(backups, "back_up", lambda file: may_copy.wait(30) and back_up(file))
    with open_study(k.path) as file:
        mirror = backups.folder_for(file.id, k.path) / backups.MIRROR
    with closing(sqlcipher3.connect(mirror)) as snapshot:  # as when a long copy is being made of it
        snapshot.executescript("BEGIN; SELECT count(*) FROM answer")
        k.press(Key.Key_Left)
    assert (k.page, sql(mirror, "SELECT value FROM answer")) == ("thanks", [])
    may_copy.set()
    until(lambda: not k.window.refitting)
    assert sql(mirror, "SELECT value FROM answer") == [("left",)]


@pytest.mark.parametrize("test", [False, True])
def test_a_test_is_marked_on_every_screen_and_on_the_staffs_page(kiosk, test):
    k = kiosk(study(most=1), test=test)
    for key in (Key.Key_Return, Key.Key_Left, Key.Key_Return):
        assert k.window.grab().toImage().pixelColor(100, 760).name() == (LIGHT.notice.strong if test else LIGHT.page)
        k.press(key)
    k.tap("staff")
    assert any("This is a test" in text for text in k.labels()) == test


def enrol(k, code):
    """Gives what the staff's page made of the code."""
    k.tap("staff", after=0)
    k.tap(k.named("Code"))
    k.type(code)
    said = k.window.staff.recognised.text()
    k.tap(k.named("Hand over"), "middle", "left")
    return said


def test_the_code_from_the_thanks_is_the_same_person_on_any_laptop_and_withdraws_both_visits(kiosk, laptop):
    k = kiosk(study(most=1)).start()
    k.press(Key.Key_Left)
    shown, made = k.view.code.text(), k.asking.sitting.code
    k.close()
    laptop("second")
    k = kiosk(k.path)
    assert enrol(k, shown.lower().replace("-", " ")) == f"{made} has come before. This is visit 2."
    assert k.view.code.text() == shown
    k.close()
    assert [(person.code, person.sittings) for person in list_respondents(k.path)] == [(made, 2)]
    assert withdraw(k.path, shown) == 2


def test_staff_are_told_whether_a_typed_code_is_known_whatever_its_case(kiosk, laptop):
    k, said = kiosk(study(most=1)), []
    for code in ("P01", "p01", "P02"):
        said.append(enrol(k, code))
        k.press(Key.Key_Return)
    k.close()
    assert ["new" in said[0], "visit 2" in said[1], "new" in said[2]] == [True] * 3
    assert [(person.code, person.sittings) for person in list_respondents(k.path)] == [("P01", 2), ("P02", 1)]
    laptop("second")
    assert "another laptop" in enrol(kiosk(k.path), "P02")


def test_from_the_thanks_staff_can_note_the_code_and_enter_the_next_person(kiosk):
    k = kiosk(study(most=1)).start()
    k.press(Key.Key_Left)
    shown = k.view.code.text()
    k.controller.staff_wanted.emit()
    k.settle()
    assert any(shown in text for text in k.labels())
    k.tap(k.named("Code"))
    k.type("P02")
    k.tap(k.named("Hand over"), "middle")
    assert (k.page, k.asking.sitting.code) == ("question", "P02")


def test_a_study_with_groups_calls_staff_before_its_first_respondent(kiosk):
    assert kiosk(study(more=GROUPS)).view.tools["staff"].tone == "notice"


def test_the_page_asks_a_plain_study_only_for_a_code_and_enter_hands_over(kiosk):
    k = kiosk(study(most=1))
    k.tap("staff")
    assert [field.accessibleName() for field in k.window.staff.findChildren(QLineEdit) if field.isVisible()] == ["Code"]
    k.tap(k.named("Note where, when or a group"))
    k.named("Group").setCurrentText("Ward 3")
    k.tap(k.named("Code"))
    k.type("P02")
    k.press(Key.Key_Return, Key.Key_Return, Key.Key_Left)
    assert [(person.code, person.groups) for person in list_respondents(k.path)] == [("P02", {"group": "Ward 3"})]


@pytest.mark.parametrize(("test", "status"), [(False, "attendance.declined"), (True, "attendance.due")])
def test_someone_on_the_roster_who_declines_is_not_due_unless_it_was_a_test(kiosk, tmp_path, test, status):
    path = make_study(tmp_path, study('consent = "May we?"', most=1))
    import_roster(path, write(tmp_path / "roster.csv", "code\nP1\nP2\n"))
    k = kiosk(path, test=test)
    k.tap("staff")
    k.type("P1")
    k.tap(k.named("Hand over"), "middle", "right")
    assert [person.status.code for person in list_roster(path)] == [status, "attendance.due"]


def test_a_refusal_gives_way_to_a_later_sitting_and_goes_with_a_withdrawal(tmp_path):
    path = make_study(tmp_path, study(most=1))
    import_roster(path, write(tmp_path / "roster.csv", "code\nP1\nP2\n"), visits=2)
    with Asking(path) as asking:
        asking.decline("P1", "en")
        asking.decline("P2", "en")
        asking.start("P1").answer("left")
    assert [person.status.code for person in list_roster(path)] == ["attendance.due_again", "attendance.declined"]
    withdraw(path, "P2")
    assert sql(path, "SELECT count(*) FROM event WHERE kind = 'refusal'") == [(1,)]


def test_whoever_has_finished_is_not_told_that_staff_will_get_it_ready(kiosk):
    k = kiosk(study('enrol = "staff"', most=1))
    assert k.controller.screen.body[0].text == "They will get this ready for you."
    k.tap("staff")
    k.tap(k.named("Hand over"))
    k.start().press(Key.Key_Left, Key.Key_Return)
    screen = k.controller.screen
    assert (k.page, screen.heading.text, screen.body[0].text) == ("wait", "Thank you", "Please ask a member of staff")
