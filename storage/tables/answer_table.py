"""What a table gives once it is read."""

from collections import defaultdict
from dataclasses import dataclass, field

from engine.messages import Message
from engine.study.attributes import Attribute
from engine.study.records import Answer


@dataclass(frozen=True, slots=True)
class TableSitting:
    code: str  # empty where the table names nobody
    visit: str
    # What an exported row brings.
    respondent_id: str = ""
    sitting_id: str = ""
    sides_real: bool | None = None
    order_real: bool | None = None
    machine: str | None = None  # its version


@dataclass(frozen=True, slots=True)
class TableAnswer:
    sitting: TableSitting
    answer: Answer
    order: int | None
    id: str
    row: int = 0


@dataclass
class AnswerTable:
    answers: list[TableAnswer] = field(default_factory=list)
    groups: dict[TableSitting, dict[str, str]] = field(default_factory=lambda: defaultdict(dict))
    has_sides: bool = True
    both_ways: bool = False  # of options, whose pairs seldom recur: each attribute comes both ways round
    attributes: tuple[Attribute, ...] = ()
    batch: str = ""  # keeps rows that name nobody apart from other tables' equal rows; empty for the first
    changed: str | None = None  # whether to "skip" or "add" the rows that differ from an earlier import's
    notes: list[Message] = field(default_factory=list)
