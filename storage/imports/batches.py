"""Tables that name nobody. Their rows are known only by their content, so equal rows may be one answer or two."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import count

from engine.messages import Message
from engine.study.records import NAMELESS
from storage.file.connection import StudyFile
from storage.file.sittings import add_event
from storage.file.tallies import ANSWERS
from storage.spellings import bare
from storage.tables.answer_table import AnswerTable
from storage.tables.doubts import Choice, Doubt
from storage.tables.layout import Layout
from storage.tables.mapping import FIRST_BATCH, TableMapping

BATCH = "batch"  # an event without a sitting
_ROW = re.compile("row-[0-9a-f]{10}")  # the code of a wide table's row
_HELD = (
    "SELECT s.code, p.question, p.stimulus, p.left_side, p.right_side, a.value "
    f"FROM {ANSWERS} "
    "WHERE s.imported AND (s.code GLOB 'anonymous-*' OR s.code GLOB 'row-*') "
    "GROUP BY iif(a.origin = '', a.id, a.origin)"
)


def _batches(file: StudyFile) -> list[str]:
    query = "SELECT DISTINCT detail ->> 'name' FROM event WHERE sitting IS NULL AND kind = ? AND json_valid(detail)"
    return [FIRST_BATCH, *sorted(str(name) for (name,) in file.rows(query, BATCH))]


def remember_batch(file: StudyFile, table: AnswerTable) -> None:
    if table.batch and table.batch not in _batches(file):
        add_event(file, None, BATCH, {"name": table.batch})


def _unnamed(answers: Iterable[Sequence[str]]) -> Counter[Hashable]:
    """What each unnamed person said. An answer is a code and then its content."""
    found, rows = Counter[Hashable](), defaultdict(list)
    for code, *content in answers:
        if not code or NAMELESS.fullmatch(code):
            found[tuple(map(bare, content))] += 1
        elif _ROW.fullmatch(code):
            rows[code].append(tuple(map(bare, content)))
    return found + Counter[Hashable](tuple(sorted(own)) for own in rows.values())


def check_batch(file: StudyFile, layout: Layout, table: AnswerTable) -> None:
    """A table that has all of the study's unnamed rows is their table again. One that has only some is asked about."""
    if layout.exported or layout.mapping.batch is not None:
        return
    if not (held := _unnamed(row for chunk in file.chunks(_HELD) for row in chunk)):
        return
    own = _unnamed(
        (row.sitting.code, p.question, p.stimulus, p.left, p.right, row.answer.value)
        for row in table.answers
        for p in [row.answer.presentation]
    )
    batches = _batches(file)
    new = TableMapping(batch=next(str(n) for n in count(2) if str(n) not in batches))
    if held <= own and len(batches) == 1:
        table.notes += [Message("reimport.grown", options=new.options())] * (held != own)
    elif shared := (held & own).total():
        same = [Choice(Message("choice.same_batch", name=name), TableMapping(batch=name)) for name in batches]
        raise Doubt(Message("doubt.batch", n=shared), [Choice(Message("choice.new_batch"), new), *same])
