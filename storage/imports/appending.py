"""Appending a table's answers. Every id is a hash of its record, so laptops that import one table agree."""

from dataclasses import dataclass

from storage.file.connection import StudyFile
from storage.file.doubles import DISTINCT
from storage.file.erasure import TWIN, code_id, content_id
from storage.file.sittings import presented
from storage.file.versions import to_json
from storage.imports.comparing import Compared
from storage.imports.new_rows import content_of, new_rows
from storage.tables.answer_table import AnswerTable, TableAnswer, TableSitting

_AT_ONCE = 5000  # answers


@dataclass(frozen=True)
class Added:
    answers: int
    known: int
    withdrawn: int
    sides_real: bool | None  # none where the table has no pairs


def sides_are_real(table: AnswerTable) -> bool | None:
    """Not if each pair comes one way round only, or if the chosen one was always written on the same side."""
    pairs = [row.answer for row in table.answers if row.answer.presentation.two_sided]
    if not pairs:
        return None
    ways = {(answer.presentation.left, answer.presentation.right) for answer in pairs}
    both_chosen = {"left", "right"} <= {answer.value for answer in pairs}
    return table.has_sides and both_chosen and (table.both_ways or any((right, left) in ways for left, right in ways))


def add_table(file: StudyFile, table: AnswerTable) -> Added:
    new, sides_real = new_rows(file, table), sides_are_real(table)
    table.notes += new.compared.notes
    records = _Records(file)
    for sitting, own in new.rows.items():
        _add_sitting(records, sitting, table.groups[own[0][1].sitting], own, bool(sides_real))
    records.flush()
    _note_differences(file, new.compared)
    _mark_machines(file, {row.sitting for row in table.answers if row.sitting.machine is not None}, new.confidences)
    return Added(sum(map(len, new.rows.values())), new.known, new.withdrawn, sides_real)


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
            stored = [origin for origin in group if origin in owners]  # changed rows may have been left out
            owned = sorted({owners[origin] for origin in stored})
            events += [_event(name, 0, DISTINCT, {"answers": " ".join(stored)}) for name in owned]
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
        record = content_id(name, origin, position, shown.kind, shown.purpose, *content_of(row))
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
