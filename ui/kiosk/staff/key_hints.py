"""The keys that work in a study, for staff to tell a respondent. They are read from the map that the kiosk obeys."""

from collections.abc import Iterator

from engine.study.definition import Definition
from ui.application import staff_keys
from ui.i18n.text import tr
from ui.kiosk.keys import keymap
from ui.kiosk.screen import plays
from ui.kiosk.words import Words, offered


def key_hints(definition: Definition) -> dict[str, list[str]]:
    """Keys by what they do. An action that has lost its keys to another is left out."""
    keys = definition.kiosk.keys
    named, obeyed = dict(keys), keymap(keys)
    spelt = {"Left": tr("Left arrow"), "Right": tr("Right arrow"), "Up": tr("Up arrow"), "Down": tr("Down arrow")}
    spelt["Return"] = "Enter"  # as keyboards have it
    hints = {
        text: list(dict.fromkeys(spelt.get(key, key) for key in named[action] if obeyed[key.casefold()] == action))
        for action, text in _actions(definition)
    }
    return {text: names for text, names in hints.items() if names} | {tr("Open this page"): [staff_keys()]}


def _actions(definition: Definition) -> Iterator[tuple[str, str]]:
    kinds = {question.kind for question in definition.questions if not question.retired}
    clips = any(plays(stimulus.file) for stimulus in definition.stimuli if not stimulus.retired)
    lists = "rating" in kinds or any(q.answered_by != "staff" and not q.retired for q in definition.background)
    steps = {Words(definition, tag).sides[1] for tag in offered(definition)}
    yield from (("left", tr("The answer on the left")), ("right", tr("The answer on the right")))
    if "yesno" in kinds:
        yield from (("yes", tr("Yes")), ("no", tr("No")))
    if lists and len(steps) == 1:  # otherwise it depends on the respondent's language
        yield from ((steps.pop(), tr("Move along a list or scale")), ("next", tr("Choose from a list or scale")))
    if clips:
        yield "play_left", tr("Play the left one") if "pair" in kinds else tr("Play it")
    if clips and "pair" in kinds:
        yield "play_right", tr("Play the right one")
    yield from (("skip", tr("Can't tell")), ("undo", tr("Undo")), ("next", tr("Go on")), ("stop", tr("Stop")))
