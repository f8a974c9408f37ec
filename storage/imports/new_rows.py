"""Which of a table's rows a study lacks. A row is known by its content and by how often that came before."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from engine.messages import Message
from storage.file.connection import StudyFile
from storage.file.erasure import Marks, code_id, content_id, known_by_code
from storage.file.tallies import ANSWERS
from storage.imports.comparing import Compared, Rows, compare
from storage.tables.answer_table import AnswerTable, TableAnswer, TableSitting
from storage.tables.doubts import Choice, Doubt
from storage.tables.mapping import TableMapping


@dataclass(frozen=True)
class NewRows:
    rows: Rows
    known: int
    withdrawn: int
    compared: Compared
    confidences: dict[str, float]  # by origin, of the known rows too


def new_rows(file: StudyFile, table: AnswerTable) -> NewRows:
    marks = Marks.of(file)
    held = {row[0] for chunk in file.chunks("SELECT iif(origin = '', id, origin) FROM answer") for row in chunk}
    rows: dict[TableSitting, list[tuple[str, TableAnswer]]] = defaultdict(list)
    occurrences: Counter[str] = Counter()
    confidences, origins = {}, set()
    named = {s.code: s.respondent_id for s in {row.sitting for row in table.answers} if _respelt(s)}
    for row in table.answers:
        sitting, content = row.sitting, content_id(row.sitting.code, row.sitting.visit, *content_of(row))
        if sitting.machine:  # two versions that answer alike have each answered
            content = content_id(content, sitting.machine)
        if table.batch and not sitting.code:
            content = content_id(content, "batch", table.batch)
        occurrences[content] += 1
        origin = row.id or content_id(content, occurrences[content])
        if row.answer.confidence is not None:
            confidences[origin] = row.answer.confidence
        if not sitting.respondent_id and sitting.code in named:  # a row added to an export
            sitting = replace(sitting, respondent_id=named[sitting.code])
        if origin not in origins:
            rows[sitting if sitting.code else replace(sitting, code=f"anonymous-{origin[:10]}")].append((origin, row))
        origins.add(origin)
    found = compare(file, marks, rows, held)
    withdrawn = sum(len(rows[sitting]) for sitting in found.withdrawn)
    fresh = {
        sitting: new
        for sitting, own in rows.items()
        if sitting not in found.withdrawn
        if (new := [(origin, row) for origin, row in own if origin not in held and origin not in found.known])
    }
    known = len(table.answers) - sum(map(len, fresh.values())) - withdrawn
    origins.update(found.known.values())
    if fresh and known and table.changed != "add" and (changed := _changed(file, fresh, origins)):
        lines = sorted({row.row for row in changed.values()})
        if table.changed is None:
            choices = [Choice(Message(f"choice.changed_{way}"), TableMapping(changed=way)) for way in ("skip", "add")]
            raise Doubt(Message("doubt.changed", n=len(lines), rows=lines), choices)
        found.notes.append(Message("import.changed", n=len(lines), rows=lines))
        fresh = {sitting: new for sitting, own in fresh.items() if (new := [r for r in own if r[0] not in changed])}
    return NewRows(fresh, known, withdrawn, found, confidences)


def _changed(file: StudyFile, fresh: Rows, origins: set[str]) -> dict[str, TableAnswer]:
    """By origin, those that stand where an earlier row stood, which this table no longer has."""
    query = (
        "SELECT a.origin, s.code, s.visit, p.question, p.stimulus, p.left_side, p.right_side, a.context "
        f"FROM {ANSWERS} WHERE s.imported"
    )
    gone = {row[1:] for chunk in file.chunks(query) for row in chunk if row[0] not in origins}
    return {
        origin: row
        for own in fresh.values()
        for origin, row in own
        if (row.sitting.code, row.sitting.visit, *content_of(row)[:4], row.answer.context) in gone
    }


def content_of(row: TableAnswer) -> tuple[object, ...]:
    shown, answer = row.answer.presentation, row.answer
    return shown.question, shown.stimulus, shown.left, shown.right, answer.value, answer.seconds, answer.context


def _respelt(sitting: TableSitting) -> bool:
    name = sitting.respondent_id
    return name not in ("", code_id(sitting.code)) and known_by_code(name, sitting.code)
