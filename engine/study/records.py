"""What happened in a study, as the engine sees it.

Storage hands over only what counts: undone answers, practice, test sittings and excluded or withdrawn
respondents are already left out.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from engine.study.definition import Definition

PresentationKind = Literal["pair", "yesno", "statements", "grade", "category", "rating", "background"]
Purpose = Literal["adaptive", "random", "repeat", "reversal", "sentinel", "anchor", "practice", "imported"]
Ending = Literal[
    "max_questions", "max_minutes", "nothing_left", "precision", "little_to_gain", "inattention", "left", "abandoned",
    "ineligible", "cutoff",
]  # fmt: skip
MISSING = ("skip", "tie")
NAMELESS = re.compile("anonymous-[0-9a-f]{10}")  # the code of an imported answer whose table names nobody


@dataclass(frozen=True, slots=True)
class Presentation:
    """One screen. `left` and `right` are true screen sides: stimuli in a pair, question ids in `statements`."""

    kind: PresentationKind
    question: str = ""
    stimulus: str = ""
    left: str = ""
    right: str = ""
    purpose: Purpose = "imported"

    @property
    def two_sided(self) -> bool:
        return self.kind in ("pair", "statements")

    @property
    def options(self) -> tuple[str, str]:
        """The two answers that it takes besides a skip. The model gives the log-odds of the first."""
        return ("left", "right") if self.two_sided else ("yes", "no")

    @property
    def first(self) -> str:
        """The choice whose log-odds the model gives: yes, or what stands on the left."""
        return self.left if self.two_sided else "yes"

    @property
    def questions(self) -> tuple[str, ...]:
        return (self.left, self.right) if self.kind == "statements" else (self.question,)

    @property
    def stimuli(self) -> tuple[str, ...]:
        if self.kind == "pair":
            return (self.left, self.right)
        return (self.stimulus,) if self.stimulus else ()

    @property
    def content(self) -> tuple[str, str, str, str]:
        """Equal for presentations that differ only in side and purpose."""
        return (self.question, self.stimulus, min(self.left, self.right), max(self.left, self.right))


@dataclass(frozen=True, slots=True)
class Answer:
    presentation: Presentation
    value: str  # yes, no, left, right or skip; by import also tie, a grade or a category
    seconds: float | None = None
    context: str = ""
    confidence: float | None = None  # a machine's own, from 0 to 1
    reason: str = field(default="", compare=False)

    @property
    def missing(self) -> bool:
        return self.value in MISSING

    @property
    def choice(self) -> str:
        """What was chosen, whichever side it stood on."""
        shown = self.presentation
        return {"left": shown.left, "right": shown.right}.get(self.value, self.value) if shown.two_sided else self.value


@dataclass(frozen=True, slots=True)
class Respondent:
    id: str
    code: str  # unique within a `Study`
    groups: Mapping[str, str] = field(default_factory=dict, compare=False)  # kind -> label; a lone kind is "group"


@dataclass(frozen=True, slots=True)
class Block:
    """One of a laptop's permuted blocks."""

    stratum: tuple[str, ...]  # the labels that its people share
    number: int
    multiple: int  # its size, over that of the smallest


@dataclass(frozen=True, slots=True)
class Course:
    """The parts that one sitting was to have, fixed once its respondent was found eligible, and how far it got."""

    parts: tuple[str, ...] = ()  # in the order of asking
    endings: Mapping[str, Ending] = field(default_factory=dict, hash=False)  # of those that ran to their end
    left_out: tuple[str, ...] = ()  # since their goal was met
    order: int = 0  # which of the counterbalanced orders
    arm: str = ""
    block: Block | None = None  # none where the arm was theirs already
    barred: tuple[str, str] | None = None  # the background question and the answer that made them ineligible

    @property
    def current(self) -> str | None:
        return next((part for part in self.parts if part not in self.endings), None)

    @property
    def reached(self) -> tuple[str, ...]:
        return tuple(part for part in self.parts if part in self.endings or part == self.current)


NO_COURSE = Course()


@dataclass(frozen=True, slots=True)
class Sitting:
    id: str
    respondent: Respondent
    answers: tuple[Answer, ...]
    visit: str = "1"
    ending: Ending | None = None  # none while open, and for imports
    imported: bool = False
    sides_real: bool = True
    order_real: bool = True
    device: str = ""
    language: str = ""
    date: str = ""  # ISO, by the laptop's own clock; never used to order anything
    machine: str | None = None  # its version, which may be empty; none for a person
    time: str = ""  # of day at its start, as 14:05, by the laptop's own clock
    background: tuple[Answer, ...] = ()  # they are none of `answers`, and count only as the respondent's groups
    course: Course = NO_COURSE

    @property
    def dropped_out(self) -> bool:
        return self.ending in ("left", "abandoned")


@dataclass(frozen=True, slots=True)
class Study:
    definition: Definition
    sittings: tuple[Sitting, ...] = ()  # of people only
    machines: tuple[Sitting, ...] = ()
    reworded: frozenset[str] = frozenset()  # questions whose answers were given to more than one wording
    ineligible: tuple[Sitting, ...] = ()  # they count in the flow of participants, and in nothing else
    excluded: tuple[Sitting, ...] = ()  # and so do these, of people whom staff excluded

    @property
    def size(self) -> int:
        """The answers in `sittings`, skips included."""
        return sum(len(sitting.answers) for sitting in self.sittings)

    def in_order(self) -> "Study":
        """By respondent and visit, however the sittings arrived."""
        return replace(self, sittings=tuple(sorted(self.sittings, key=lambda s: (s.respondent.code, s.visit))))
