"""What the kiosk says aloud: on one screen, and in a whole study."""

from collections.abc import Iterable, Iterator

from engine.study.definition import Definition
from engine.study.kiosk_words import WORDS
from storage.file.codes import ALPHABET
from ui.kiosk.media.voice import Line
from ui.kiosk.screen import Phrase, Screen, ShownStimulus, grid_place, plays, reading_order

_ONLY_SHOWN = (
    "reference", "picture", "play", "remaining", "again", "undo", "listen", "text_size", "theme", "more", "back",
    "staff",
)  # fmt: skip


def spoken_words(definition: Definition) -> list[str]:
    """The keys of the kiosk's own words that a study can come to speak, for those who must record them."""
    kiosk, kinds = definition.kiosk, {question.kind for question in definition.questions if not question.retired}
    lettered = kiosk.lab.switch or any(plays(stimulus.file) for stimulus in definition.stimuli)
    background = [q for q in definition.background if not q.retired]
    asked, parts = [q for q in background if q.answered_by == "respondent"], definition.parts
    occasional = (
        (asked, ("how_options",)),
        (any(question.may_decline for question in asked), ("rather_not",)),
        (any(question.ineligible for question in background), ("ineligible",)),
        ("rating" in kinds, ("how_rating",)),
        (any(part.intro for part in parts), ("intro_title",)),
        (len(parts) > 1, ("part_title",)),
        ("pair" in kinds and lettered, ("first", "second")),
        (definition.attributes, ("left_one", "right_one", "same")),
        (kiosk.consent, ("consent_title", "agree", "decline")),
        (kiosk.lab.volume_check, ("volume_title", "volume")),
        (definition.practice, ("practice_title", "practice", "practising", "skip_practice", "begin_title", "begin")),
        ("yesno" in kinds or kiosk.lab.volume_check, ("yes", "no")),
        ("yesno" in kinds, ("how_yesno",)),
        (kinds & {"pair", "statement"}, ("how_pair", "this_one")),
        ("statement" in kinds, ("statements",)),
        ("pair" in kinds and (kiosk.lab.must_play or kiosk.lab.switch), ("play_first",)),
        ("yesno" in kinds and kiosk.lab.must_play, ("play_it",)),
        (kiosk.lab.switch, ("look_first",)),
        (kiosk.reasons, ("reason_title", "reason")),
        (kiosk.rest_every, ("rest_title",)),
        (kiosk.rest_every or len(parts) > 1, ("rest",)),
    )
    unused = {key for used, keys in occasional if not used for key in keys}
    return [key for key in WORDS if key not in unused and key not in _ONLY_SHOWN]


def code_characters(roster: Iterable[str]) -> str:
    """Those that the thanks can come to spell: of the roster's codes, or else of the ones that Binquire makes."""
    return "".join(sorted({each.upper() for code in roster for each in code if each.isalnum()})) or ALPHABET


def _levels(stimulus: ShownStimulus, *, differing: bool) -> list[Phrase]:
    return [each for level in stimulus.levels if level.differs == differing for each in (level.heading, level.phrase)]


def spoken_lines(screen: Screen, rtl: bool) -> Iterator[Line]:
    """All that a screen says, in reading order. Of two options it says what differs, and then once what they share."""
    yield from ((phrase, "") for phrase in (screen.heading, *screen.body, *screen.code) if phrase.text.strip("- "))
    for slot in reading_order(screen.stimuli, rtl):
        stimulus = screen.stimuli[slot]
        yield from ((phrase, f"stimulus:{slot}") for phrase in (stimulus.phrase, *_levels(stimulus, differing=True)))
    if screen.same and "left" in screen.stimuli and (shared := _levels(screen.stimuli["left"], differing=False)):
        yield from ((phrase, "") for phrase in (screen.same, *shared))
    if screen.hint:
        yield screen.hint, ""
    if screen.ends:
        yield from zip(screen.ends, (grid_place(0), grid_place(len(screen.grid) - 1)), strict=True)
    else:
        yield from ((choice.phrase, grid_place(index)) for index, choice in enumerate(screen.grid))
    if screen.hint or not screen.asks:  # the answers are named once, with the first question of their kind
        for place in sorted(screen.choices, reverse=rtl):
            yield screen.choices[place].phrase, place
