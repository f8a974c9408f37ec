"""Sittings and answers as the ledger holds them."""

import json
from dataclasses import dataclass, field

from engine.study.protocol import ARM
from engine.study.records import NO_COURSE, Answer, Course, Ending


@dataclass(slots=True)
class StoredAnswer:
    id: str
    origin: str
    position: int
    version: str
    answer: Answer
    sitting: "StoredSitting"
    batch: int  # one import writes one
    undone: bool = False
    doubled: bool = False  # imported, and also held as the original or from another table


@dataclass(slots=True, eq=False)
class StoredSitting:
    """The columns of its record in their order, and then what other records say of it."""

    id: str
    origin: str
    respondent: str
    code: str
    withdrawal_code: str
    groups: str
    context: str
    visit: str
    step: int
    test: int
    imported: int
    sides_real: int
    order_real: int
    device: str
    language: str
    date: str
    held: list[StoredAnswer] = field(default_factory=list)
    position: int = 0  # of its last presentation or ending
    ending: Ending | None = None
    counted: tuple[Answer, ...] | None = None  # cache
    machine: str | None = None  # its version
    by_code: bool = False  # of someone whom tables know by their code alone
    twin: bool = False  # a table tells its code from one spelt alike
    named: str = ""  # its visit, in the spelling that the person's sittings share
    background: list[StoredAnswer] = field(default_factory=list)  # kept apart from `held`, since they are groups
    course: Course = NO_COURSE
    course_position: int = -1
    time: str = ""
    follows: str = ""  # the ids of the person's sittings that its laptop had

    @property
    def ineligible(self) -> bool:
        """From the answer that bars them, even if they left before the last screening question."""
        return self.course.barred is not None

    @property
    def declared(self) -> list[StoredAnswer]:
        """The background answers that stand."""
        return sorted((answer for answer in self.background if not answer.undone), key=lambda a: a.position)

    @property
    def labels(self) -> dict[str, str]:
        """The groups that it was started with, and those that its background answers give."""
        given = {kind: str(label) for kind, label in json.loads(self.groups).items()}
        return given | {a.answer.presentation.question: a.answer.value for a in self.declared if not a.answer.missing}

    @property
    def arm(self) -> str:
        """That was drawn, or that its table gave."""
        return self.course.arm or self.labels.get(ARM, "")

    @property
    def stored(self) -> list[StoredAnswer]:
        return sorted((a for a in self.held if not a.doubled), key=lambda a: (a.position, a.id))

    @property
    def standing(self) -> list[StoredAnswer]:
        return [answer for answer in self.stored if not answer.undone]
