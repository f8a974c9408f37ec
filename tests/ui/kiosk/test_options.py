"""Two options made of attributes, as respondents see and hear them."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from tests.options import CLINICS, DOCTOR, NURSE
from tests.ui.kiosk.harness import Key, picture
from ui.kiosk.media.speech import spoken_lines
from ui.kiosk.numbers import amount


def practising(left, right, text=CLINICS):
    return f'{text}\n[[practice]]\nquestion = "q"\nleft = "{left}"\nright = "{right}"\n'


def at_practice(k):
    k.start().press(Key.Key_Return)
    assert k.page == "practice"
    return k.view.area.options


def tap(k, point):
    k.now += 3
    at = k.view.area.options.mapTo(k.window, point.toPoint())
    QTest.mouseClick(k.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
    k.settle()


@pytest.mark.parametrize(
    ("number", "among", "unit", "language", "written"),
    [
        (1500.0, [5.0], "£ a month", "en", "£1,500 a month"),
        (5.0, [2.5], "€", "fr", "5,00\xa0€"),
        (-5.0, [5.0], "HK$", "en", "-HK$5"),
        (100000.0, [], "₹", "hi", "₹1,00,000"),
        (30.0, [], "دقيقة", "ar", "٣٠ دقيقة"),
        (12.5, [], "%", "es", "12,5%"),
        (2025.0, [], "", "en", "2025"),
        (1500.0, [], "KSh {n}", "unknown", "KSh 1,500"),
    ],
)
def test_numbers_are_written_as_the_language_writes_them(number, among, unit, language, written):
    assert amount(number, among, unit, language) == written


def test_a_tap_on_an_option_chooses_the_one_that_stands_there(kiosk):
    k = kiosk(CLINICS).start()
    options = k.view.area.options
    shown = options.rows[1][1].phrase.text
    tap(k, options.rect().center().toPointF())
    assert k.values == []
    tap(k, options.cards()["right"].center())
    assert k.values == ["right"]
    assert k.asking.sitting.answers[0].choice.endswith(f"provider={shown}")


def test_speech_gives_what_differs_by_side_and_then_what_is_shared_once(kiosk):
    at_practice(k := kiosk(practising(NURSE, "price=5;provider=doctor")))
    assert [(phrase.text, place) for phrase, place in spoken_lines(k.controller.screen, False)][1:10] == [
        *((text, "stimulus:left") for text in ("The one on the left", "Who sees you", "nurse")),
        *((text, "stimulus:right") for text in ("The one on the right", "Who sees you", "doctor")),
        *((text, "") for text in ("The same in both", "price", "£5")),
    ]


def test_a_language_has_its_own_words_and_pictures_and_sides_stay_true(kiosk):
    arabic = (
        '[languages.ar]\nquestions.q = "أيهما؟"\nattributes.price = "السعر"\nunits.price = "جنيه"\n'
        'levels."provider=nurse" = "ممرض"\nfiles."provider=nurse" = "red.png"\n'
    )
    media = {"red.png": picture("red"), "blue.png": picture("blue")}
    k = kiosk(practising(NURSE, DOCTOR, CLINICS + 'files.nurse = "blue.png"\n') + arabic, media)
    k.press(Key.Key_Left)
    options = at_practice(k)
    assert options.text() == "السعر: ٥ جنيه / ١٠ جنيه\nWho sees you: ممرض / doctor"
    image = options.grab().toImage()
    grid = [(x, y) for x in range(0, image.width(), 20) for y in range(0, image.height(), 20)]
    red = [x for x, y in grid if image.pixelColor(x, y) == QColor("red")]
    assert red
    assert max(red) < image.width() / 2


def test_ten_rows_fit_and_at_the_largest_text_what_differs_comes_first(kiosk):
    ten = CLINICS + "".join(f'[[attribute]]\nid = "more {n}"\nlevels = ["yes", "no"]\n' for n in range(8))
    left = NURSE + "".join(f";more {n}=yes" for n in range(8))
    options = at_practice(k := kiosk(practising(left, left.replace("7=yes", "7=no"), ten)))
    k.tap("text_size")
    assert not options.scrolls
    assert [row[0].differs for row in options.rows] == [False] * 9 + [True]
    k.tap("text_size", "text_size")
    assert options.hidden_below > 0
    assert [row[0].differs for row in options.rows] == [True] + [False] * 9
    tap(k, options.rect().topLeft().toPointF() + options.cards()["left"].center() / 2)
    k.press(Key.Key_PageDown, Key.Key_PageDown)
    assert (k.page, options.hidden_below) == ("practice", 0)
