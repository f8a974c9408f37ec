"""No run of presses on one key or one place costs a respondent their answers."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.fieldwork import sql
from tests.ui.kiosk.harness import YESNO, Key, study, tone
from tests.ui.kiosk.test_staff import PIN, enter_pin
from ui.kiosk.media.speech import spoken_lines

YES, NO, STOP = Key.Key_Y, Key.Key_N, Key.Key_Escape
KEYS = 'keys = { yes = "y", no = "n" }\n'


def answered(kiosk, language="en", settings=""):
    k = kiosk(study(KEYS + settings, question=YESNO, top=f'language = "{language}"')).start()
    k.press(YES, NO)
    return k


def kept(k):
    return len(sql(k.path, "SELECT * FROM answer")) >= 2


def tap_at(k, point):
    k.now += 10
    QTest.mouseClick(k.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    k.settle()


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize("pressed", [YES, NO, Key.Key_Left, Key.Key_Right, Key.Key_Return, STOP, "left", "right"])
def test_after_stop_no_one_key_or_place_erases_however_slowly_it_is_pressed(kiosk, language, pressed):
    k = answered(kiosk, language)
    k.press(STOP)
    point = isinstance(pressed, str) and k.point(pressed)
    for _ in range(4):
        tap_at(k, point) if point else k.press(pressed, after=10)
        assert kept(k)


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize("pressed", [NO, Key.Key_Return, "place"])
def test_whoever_finds_the_thanks_of_someone_who_stopped_finishes_it_where_erasing_would_be(kiosk, language, pressed):
    k = answered(kiosk, language)
    k.press(STOP, YES)
    k.tap(k.window.flow.words.sides[1]) if pressed == "place" else k.press(pressed)
    assert (k.page, kept(k)) == ("welcome", True)


def test_the_offer_to_erase_is_spoken_in_the_voice_of_a_study_that_has_not_recorded_it(kiosk):
    recorded = '[languages.en.recordings.words]\ntake_back = "erase.wav"\n'
    k = kiosk(study(KEYS, question=YESNO, more=recorded), {"erase.wav": tone(0.02)}).start()
    k.press(YES, STOP, YES)
    assert ("erase.wav", "left") in [(said.recording, at) for said, at in spoken_lines(k.controller.screen, False)]


@pytest.mark.parametrize("language", ["en", "ar"])
def test_yes_and_no_answer_each_question_as_it_is_put(kiosk, language):
    k = answered(kiosk, language)
    k.press(STOP, NO)
    assert k.page == "question"
    k.press(STOP, YES, YES)
    k.press(NO, NO, NO, NO, after=1.5)  # a hand that is still tapping
    for _ in range(4):
        k.repeat(NO)
    assert (k.page, kept(k)) == ("keep", True)
    k.press(NO)
    assert (k.page, sql(k.path, "SELECT * FROM answer")) == ("taken_back", [])


def test_yes_and_no_get_past_the_offer_of_practice(kiosk):
    k = kiosk(study(KEYS, question=YESNO, more='[[practice]]\nquestion = "nice"\nstimulus = "s0"\n'))
    k.press(YES, NO)
    assert k.page == "question"


def test_a_repeated_tap_on_the_way_back_from_staff_erases_nothing(kiosk):
    k = answered(kiosk)
    k.press(STOP, YES, YES)
    erase = k.view.buttons["right"].geometry()
    QTest.keySequence(k.window.windowHandle(), "Ctrl+Shift+S")
    k.settle()
    point = k.point(k.window.staff.main)
    assert erase.contains(point)
    for _ in range(3):
        tap_at(k, point)
    assert kept(k)


def test_someone_who_was_about_to_erase_still_can_after_the_pin_page(kiosk):
    k = answered(kiosk, settings=PIN)
    k.press(STOP, YES, YES)
    QTest.keySequence(k.window.windowHandle(), "Ctrl+Shift+S")
    k.press(STOP)
    assert k.page == "thanks"
    k.press(YES, NO)
    assert k.page == "taken_back"


def test_undo_takes_back_only_the_last_answer(kiosk):
    k = answered(kiosk)
    k.press(Key.Key_Backspace, Key.Key_Backspace)
    k.tap("undo")
    assert k.values == ["yes"]
    k.press(YES, Key.Key_Backspace, NO)
    assert k.values == ["yes", "no"]


def test_staff_leave_from_the_thanks_of_someone_who_stopped(kiosk):
    k = answered(kiosk)
    k.tap("stop", "left", "staff")
    k.tap(k.named("Leave the kiosk"))
    assert not k.window.isVisible() and kept(k)


def test_staff_leave_a_sitting_in_three_taps_and_a_repeated_tap_on_stop_does_not_call_them(kiosk):
    k = answered(kiosk, settings=PIN)
    point = k.point("stop")
    for _ in range(2):
        tap_at(k, point)
    assert k.page == "stop"
    k.tap("staff")
    assert k.page == "pin"
    enter_pin(k, "258036")
    k.tap(k.named("Leave the kiosk"))
    assert not k.window.isVisible() and kept(k)
