"""What the kiosk shows at the start of a part."""

from collections.abc import Iterable

from engine.study.definition import Definition
from engine.study.kiosk import Practice
from engine.study.protocol import Part
from engine.study.records import Answer
from ui.kiosk.screen import Act, Choice, Screen
from ui.kiosk.words import Words


def intro_screen(words: Words, part: Part, then: Act, *, first: bool) -> Screen:
    """Between two parts it is also the pause, which a hand that is still answering cannot dismiss."""
    intro = (words.intro(part),) if part.intro else ()
    if first:
        screen = Screen("part", words("intro_title"), intro, "flag")
    else:
        screen = Screen("part", words("part_title"), (*intro, words("rest")), "cup")
    screen.choices = {"middle": Choice(words("start" if first else "go_on"), "forward", "primary", then)}
    screen.default, screen.min_seconds = "middle", 2
    return screen


def practice_of(definition: Definition, part: Part | None) -> list[tuple[int, Practice]]:
    """With their numbers in the whole study."""
    rows = enumerate(definition.practice, 1)
    return [(number, row) for number, row in rows if not part or (row.question or row.left) in part.questions]


def answered_in(definition: Definition, part: Part | None, answers: Iterable[Answer]) -> int:
    """With no part, in any."""
    asked = (answer.presentation for answer in answers if answer.presentation.kind != "background")
    return sum(not part or definition.part_of.get(shown.questions[0]) == part for shown in asked)
