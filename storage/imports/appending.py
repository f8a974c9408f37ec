"""Appending a table's answers. Every id is a hash of its record, so laptops that import one table agree."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from storage.file.connection import StudyFile
from storage.file.doubles import DISTINCT
from storage.file.erasure import TWIN, Marks, code_id, content_id, known_by_code
from storage.file.sittings import presented
from storage.file.tallies import ANSWERS
from storage.file.versions import to_json
from storage.imports.comparing import Compared, compare
from storage.tables.answer_table import AnswerTable, TableAnswer, TableSitting

_AT_ONCE = 5000  # answers


@dataclass(frozen=True)
class Added:
    answers: int
    known: int
    withdrawn: int
    sides_real: bool | None  # none where the table has no pairs
    changed: int = 0  # new rows that look like corrections of rows imported before


def sides_are_real(table: AnswerTable) -> bool | None:
    """Not if each pair comes one way round only, or if the chosen one was always written on the same side."""
    pairs = [row.answer for row in table.answers if row.answer.presentation.two_sided]
    if not pairs:
        return None
    ways = {(answer.presentation.left, answer.presentation.right) for answer in pairs}
    both_chosen = {"left", "right"} <= {answer.value for answer in pairs}
    return table.has_sides and both_chosen and (table.both_ways or any((right, left) in ways for left, right in ways))


def add_table(file: StudyFile, table: AnswerTable) -> Added:
    marks, sides_real = Marks.of(file), sides_are_real(table)
    held = {row[0] for chunk in file.chunks("SELECT iif(origin = '', id, origin) FROM answer") for row in chunk}
    rows: dict[TableSitting, list[tuple[str, TableAnswer]]] = defaultdict(list)
    occurrences: Counter[str] = Counter()
    confidences, origins = {}, set()
    named = {s.code: s.respondent_id for s in {row.sitting for row in table.answers} if _respelt(s)}
    for row in table.answers:
        sitting, content = row.sitting, content_id(row.sitting.code, row.sitting.visit, *_content(row))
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
    table.notes += found.notes
    withdrawn = sum(len(rows[sitting]) for sitting in found.withdrawn)
    fresh = {
        sitting: new
        for sitting, own in rows.items()
        if sitting not in found.withdrawn
        if (new := [(origin, row) for origin, row in own if origin not in held and origin not in found.known])
    }
    added = sum(map(len, fresh.values()))
    known = len(table.answers) - added - withdrawn
    origins.update(found.known.values())
    changed = _changed(file, [row for new in fresh.values() for _, row in new], origins) if added and known else 0
    records = _Records(file)
    for sitting, new in fresh.items():
        _add_sitting(records, sitting, table.groups[new[0][1].sitting], new, bool(sides_real))
    records.flush()
    _note_differences(file, found)
    _mark_machines(file, {row.sitting for row in table.answers if row.sitting.machine is not None}, confidences)
    return Added(added, known, withdrawn, sides_real, changed)


def _changed(file: StudyFile, fresh: list[TableAnswer], origins: set[str]) -> int:
    """Those that stand where an earlier row stood, which this table no longer has."""
    query = (
        "SELECT a.origin, s.code, s.visit, p.question, p.stimulus, p.left_side, p.right_side, a.context "
        f"FROM {ANSWERS} WHERE s.imported"
    )
    gone = {row[1:] for chunk in file.chunks(query) for row in chunk if row[0] not in origins}
    return sum((row.sitting.code, row.sitting.visit, *_content(row)[:4], row.answer.context) in gone for row in fresh)


def _content(row: TableAnswer) -> tuple[object, ...]:
    shown, answer = row.answer.presentation, row.answer
    return shown.question, shown.stimulus, shown.left, shown.right, answer.value, answer.seconds, answer.context


def _respelt(sitting: TableSitting) -> bool:
    name = sitting.respondent_id
    return name not in ("", code_id(sitting.code)) and known_by_code(name, sitting.code)


def _note_differences(file: StudyFile, found: Compared) -> None:
    """Store what only this table shows: that codes or answers which look alike are not the same."""
    query = "SELECT id FROM sitting WHERE respondent = ? AND imported"
    events = [_event(name, 0, TWIN, {}) for who in sorted(found.twins) for (name,) in file.rows(query, who)]
    if found.distinct:
        query = "SELECT origin, sitting FROM answer WHERE origin IN (SELECT value FROM json_each(?)) ORDER BY id"
        owners: dict[str, str] = dict(
            file.rows(query, to_json([origin for group in found.distinct for origin in group]))
        )
        for group in found.distinct:
            owned = sorted({owners[origin] for origin in group})
            events += [_event(name, 0, DISTINCT, {"answers": " ".join(group)}) for name in owned]
    _add_events(file, events)


class _Records:
    """Appends many sittings' records at once, since a table that names nobody has a sitting for each answer."""

    def __init__(self, file: StudyFile) -> None:
        self._file, self.sittings = file, {name for (name,) in file.rows("SELECT id FROM sitting WHERE imported")}
        self.waiting: dict[str, list[dict[str, object]]] = {
            table: [] for table in ("sitting", "presentation", "answer", "event")
        }

    def flush(self) -> None:
        for table, records in self.waiting.items():
            if table == "event":
                _add_events(self._file, records)
            else:
                self._file.append(table, records)
            records.clear()


def _add_sitting(
    records: _Records, sitting: TableSitting, groups: dict[str, str], rows: list[tuple[str, TableAnswer]], sides: bool
) -> None:
    numbered = all(row.order is not None for _, row in rows)
    fields = {
        "origin": sitting.sitting_id,
        "respondent": sitting.respondent_id or code_id(sitting.code),
        "code": sitting.code,
        "groups": to_json(dict(sorted(groups.items()))),
        "visit": sitting.visit,
        "sides_real": sides if sitting.sides_real is None else sitting.sides_real,
        "order_real": numbered and sitting.order_real is not False,
        "imported": True,
        **dict.fromkeys(("step", "test"), 0),
        **dict.fromkeys(("withdrawal_code", "context", "device", "language", "date"), ""),
    }
    name = content_id(fields) if sitting.machine is None else content_id(fields, sitting.machine)
    sittings, presentations, answers, notes = records.waiting.values()
    if name not in records.sittings:
        records.sittings.add(name)
        sittings.append({"id": name, **fields})
    if sitting.machine is not None:
        notes.append(_event(name, 0, "machine", {"version": sitting.machine}))
    for origin, row in rows:
        shown, answer, position = row.answer.presentation, row.answer, row.order or 0
        record = content_id(name, origin, position, shown.kind, shown.purpose, *_content(row))
        presentations.append({"id": record, "sitting": name, "position": position, "version": "", **presented(shown)})
        answers.append({
            "id": record, "origin": origin, "sitting": name, "presentation": record, "value": answer.value,
            "seconds": answer.seconds, "context": answer.context,
        })  # fmt: skip
        if answer.confidence is not None:
            notes.append(_event(name, position, "confidence", {"answer": origin, "value": answer.confidence}))
        if answer.reason:
            notes.append(_event(name, position, "reason", {"answer": origin, "text": answer.reason}))
    if len(answers) >= _AT_ONCE:
        records.flush()


def _event(sitting: str, position: int, kind: str, detail: dict[str, object]) -> dict[str, object]:
    fields = {"sitting": sitting, "position": position, "kind": kind, "detail": to_json(detail)}
    return {"id": content_id(fields), **fields, "device": "", "date": ""}


def _add_events(file: StudyFile, events: list[dict[str, object]]) -> None:
    distinct = {event["id"]: event for event in events}.values()
    file.append("event", [e for e in distinct if not file.value("SELECT 1 FROM event WHERE id = ?", e["id"])])


def _mark_machines(file: StudyFile, machines: set[TableSitting], confidences: dict[str, float]) -> None:
    """A table first imported as people's is put right by importing it again as machines'."""
    query = (
        "SELECT id FROM sitting WHERE respondent = ? AND imported "
        "AND NOT EXISTS (SELECT 1 FROM event WHERE sitting = sitting.id AND kind = 'machine')"
    )
    for respondent in sorted({sitting.respondent_id or code_id(sitting.code) for sitting in machines}):
        for (name,) in file.rows(query, respondent):
            origins = [origin for (origin,) in file.rows("SELECT origin FROM answer WHERE sitting = ?", name)]
            sure = [{"answer": origin, "value": confidences[origin]} for origin in origins if origin in confidences]
            notes = [_event(name, 0, "confidence", detail) for detail in sure]
            _add_events(file, [_event(name, 0, "machine", {"version": ""}), *notes])
