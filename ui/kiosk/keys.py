"""From a key to the action that the study gives it, and to what that means on each screen."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from engine.study.kiosk import Keys
from ui.kiosk.screen import Screen, grid_place
from ui.kiosk.words import Words


def keymap(keys: Keys) -> dict[str, str]:
    """Key name to action. The study's own choices come last, and so win over the defaults."""
    return {name.casefold(): action for action, names in [*keys, *keys.chosen().items()] for name in names}


def key_name(event: QKeyEvent) -> str:
    modifiers: dict[int, str] = {Qt.Key.Key_Shift: "Shift", Qt.Key.Key_Control: "Control"}
    return (modifiers.get(event.key()) or QKeySequence(event.key()).toString()).casefold()


def numbered_place(key: str, screen: Screen) -> str:
    """The place in a grid that a digit chooses, unless it could be the start of a number."""
    digits = [choice.phrase.text if screen.ends else str(number) for number, choice in enumerate(screen.grid, 1)]
    return grid_place(digits.index(key)) if key in digits and len(digits) < 10 else ""


@dataclass(frozen=True)
class Meant:
    action: str  # a place on the screen, or what a tap on a tool would do
    wait: bool = True  # for the screen's least time
    needs_pause: bool = False  # so that it is not one of a run of presses


def meaning(action: str, screen: Screen, words: Words) -> Meant | None:
    lone = list(screen.choices) == ["middle"]
    if screen.grid and action in ("left", "right", "yes", "no", "next"):
        return Meant("step" if action in ("no", words.sides[1]) else "take")
    if action == "next":
        return Meant(screen.default, wait=False) if screen.default else None
    if action in ("yes", "no") and not (lone or screen.asks or screen.agreed):
        return Meant(words.sides[action == "no"], needs_pause=True)  # whatever their colours
    if action in ("yes", "no"):
        toned = [place for place, choice in screen.choices.items() if choice.tone == action]
        return Meant(toned[0] if toned else "middle", needs_pause=True) if toned or (lone and action == "yes") else None
    if action == "skip":
        return Meant("middle") if screen.asks else None
    if action == "left" and screen.languages:
        tags = list(screen.languages)
        return Meant(f"language:{tags[(tags.index(words.tag) + 1) % len(tags)]}")
    if action in ("left", "right") and lone:
        return Meant("middle", needs_pause=screen.min_seconds > 1)  # two switches are enough for a whole sitting
    return Meant(action)


class Repeats:
    """Tells a held key's repeats from new presses.

    X11 sends a repeat as a release and a press with one timestamp. Qt marks it only if both have already arrived,
    which on a busy machine they often have not.
    """

    def __init__(self) -> None:
        self._released = (0, 0)  # key, milliseconds

    def release(self, event: QKeyEvent) -> None:
        self._released = (event.key(), event.timestamp())

    def is_repeat(self, press: QKeyEvent) -> bool:
        key, when = self._released
        return press.isAutoRepeat() or (press.key() == key and 0 <= press.timestamp() - when <= 1)
