"""Each key that the staff page names is pressed, and does what the page says."""

import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from tests.protocols import AGES
from tests.ui.kiosk.harness import YESNO, files, study, tone, until
from tests.ui.kiosk.test_protocol import visit
from ui.kiosk.staff.key_hints import key_hints

STATEMENTS = "".join(f'[[question]]\nid = "t{n}"\nkind = "statement"\ntext = "I am {n}."\n' for n in range(4))
OPTIONS = '[[attribute]]\nid = "price"\nlevels = [1, 2, 3]\n[[attribute]]\nid = "who"\nlevels = ["nurse", "doctor"]\n'
LABELLED = 'keys = { yes = "y", no = "n" }'
PAIRED, YES_FIRST = ("left", "right"), ("yes", "no")
STUDIES = {
    "pairs": (study(), PAIRED),
    "own keys": (study('keys = { left = "z", right = ["m", "Space"], skip = "Up", undo = "Down" }'), PAIRED),
    "options": (study(stimuli=OPTIONS), PAIRED),
    "statements": (study(question=STATEMENTS, stimuli="", top='measures = "respondents"'), PAIRED),
    "yes or no": (study(LABELLED, question=YESNO), YES_FIRST),
    "right to left": (study(LABELLED, question=YESNO, top='language = "ar"'), YES_FIRST[::-1]),
}


def hints_of(k):
    """As the page shows them."""
    k.tap("staff") if k.page != "staff" else None
    k.tap(k.named("Answering by keyboard"))
    hints = key_hints(k.asking.definition)
    assert {*hints, *map(", ".join, hints.values())} <= set(k.labels())
    k.tap(k.named("Hand over"))
    return hints


def press(k, name):
    k.press(QKeySequence(name.removesuffix(" arrow"))[0].key())


@pytest.mark.parametrize("kind", STUDIES)
def test_every_hint_does_what_it_says(kiosk, kind):
    source, (left, right) = STUDIES[kind]
    hints = hints_of(k := kiosk(source))
    press(k, *hints.pop("Go on"))
    (undo,) = hints.pop("Undo")
    meant = {"The answer on the left": left, "The answer on the right": right, "Can't tell": "skip"}
    for hint, value in (meant | ({"Yes": "yes", "No": "no"} if "yes" in (left, right) else {})).items():
        for key in hints.pop(hint):
            press(k, key)
            assert k.values == [value], key
            press(k, undo)
            assert k.values == []
    press(k, *hints.pop("Stop"))
    assert k.page == "stop"
    QTest.keySequence(k.window.windowHandle(), QKeySequence(*hints.pop("Open this page")))
    assert (k.page, hints) == ("staff", {})


def test_the_keys_for_a_list(kiosk):
    hints = hints_of(k := kiosk(visit()))
    for hint in ("Go on", *["Move along a list or scale"] * 2, "Choose from a list or scale"):
        press(k, *hints[hint])
    assert k.values == [AGES[1]]


def test_the_keys_that_play(kiosk):
    media = {name: tone(2) for name in ("a.wav", "b.wav")}
    hints = hints_of(k := kiosk(study("lab.autoplay = false", stimuli=files(*media)), media))
    k.start()
    for side in ("right", "left"):
        press(k, *hints[f"Play the {side} one"])
        until(lambda side=side: k.controller.playback.playing == side, 5)


def test_an_action_whose_key_another_has_taken_gets_no_hint(kiosk):
    hints = key_hints(kiosk(study('keys = { right = "Down" }')).asking.definition)
    assert (hints["The answer on the right"], "Can't tell" in hints) == (["Down arrow"], False)
