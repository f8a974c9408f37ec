"""What a study's protocol says of a table's rows: whom each question is about, a rating's steps, and the groups."""

from collections.abc import Sequence

from engine.messages import Message
from engine.study.definition import Definition, Question
from engine.study.protocol import ARM
from engine.study.records import MISSING
from storage.tables.cell_values import Unreadable, single_value
from storage.tables.ids import loose
from storage.tables.words import number


def step(question: Question, cell: str) -> str:
    """The answer to a rating."""
    value, scale = single_value("grade", cell), question.scale
    found = value if value in MISSING else next((each for each in scale if float(each) == number(value)), None)
    if found is None:
        raise Unreadable(Message("cell.no_step", cell=cell, first=scale[0], last=scale[-1]))
    return found


def group_in(definition: Definition, kind: str, label: str) -> tuple[str, str]:
    """Both as the study spells them. A table cannot bring in an arm of its own, or someone ineligible."""
    kind = _spelt(kind, [*definition.background_by_id, *[ARM] * bool(definition.arms)])
    question = definition.background_by_id.get(kind)
    known = [arm.id for arm in definition.arms] if kind == ARM else question.options if question else ()
    label = _spelt(label, known)
    if kind == ARM and known and label not in known:
        raise Unreadable(Message("row.unknown_arm", group=label))
    if question and not question.retired and label in question.ineligible:
        raise Unreadable(Message("row.ineligible", group=label))
    return kind, label


def _spelt(name: str, known: Sequence[str]) -> str:
    return name if name in known else next((each for each in known if loose(each) == loose(name)), name)
