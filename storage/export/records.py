"""The log as the CSV tables of an export: the answers, those left out, events and versions."""

import json
from collections.abc import Iterator
from pathlib import Path

from storage.export.sheet import write_csv
from storage.file.connection import Row, StudyFile
from storage.file.doubles import DISTINCT
from storage.file.erasure import PERSONAL, TWIN
from storage.file.ledger import Ledger, Person
from storage.file.versions import to_json
from storage.file.visit_order import FOLLOWS
from storage.imports.mappings import MAPPING
from storage.tables.layout import EXPORTED

_ANSWER = (
    "respondent", "question", "stimulus", "left", "right", "answer", "seconds", "group", "context", "visit", "order",
    *EXPORTED, "machine", "confidence", "reason",
)  # fmt: skip


def read_events(file: StudyFile) -> list[Row]:
    query = "SELECT sitting, position, kind, detail, device, date FROM event WHERE kind NOT IN (?, ?, ?, ?)"
    return file.rows(f"{query} ORDER BY device, batch, seq", TWIN, DISTINCT, MAPPING, FOLLOWS)


def write_listings(folder: Path, ledger: Ledger, events: list[Row]) -> None:
    """Whoever was only turned away is in none of them."""
    everyone, definition = ledger.people(), ledger.edition.definition
    people = [person for person in everyone if not person.ineligible]
    unlisted = {s.id for person in everyone for s in person.sittings if s.ineligible or person.ineligible}
    kinds = sorted({kind for person in people for kind in person.respondent.groups} - {"group"})
    header = [*_ANSWER, *(f"group:{kind}" for kind in kinds)]
    header += ["part"] * bool(definition.parts) + ["laptop_time"] * definition.stores_time
    write_csv(folder / "answers.csv", header, (row for why, row in _answers(ledger, people, kinds) if not why))
    # No column is called "answer", so that this table cannot be imported by mistake.
    left_out = ["why", *("given" if name == "answer" else name for name in header)]
    write_csv(folder / "left-out.csv", left_out, ([why, *row] for why, row in _answers(ledger, people, kinds) if why))
    write_csv(
        folder / "events.csv",
        ["respondent", "visit", "sitting_id", "order", "kind", "detail", "device", "date"],
        _events(ledger, people, [event for event in events if event[0] not in unlisted]),
    )
    write_csv(
        folder / "versions.csv",
        ["version", "parents", "date", "note", "corrections", "key", "value"],
        (
            [v.id, "+".join(v.parents), v.date, v.note, "; ".join(v.corrections), ".".join(key), value]
            for v in ledger.versions
            for key in (v.changes if v.parents else v.values)
            if key != ("kiosk", "pin")  # so few digits are soon found from their hash
            for value in [v.values.get(key)]
            for value in [value if isinstance(value, str | None) else to_json(value)]
        ),
    )


def _events(ledger: Ledger, people: list[Person], events: list[Row]) -> Iterator[list[object]]:
    """The roster's rows, corrections and refusals are those of people who came."""
    seats = {s.id: (person.respondent.code, visit, f"S{s.id}") for person in people for s, visit in person.visits()}
    codes = {person.respondent.id: person.respondent.code for person in people}
    codes |= {row.respondent: person.respondent.code for person in people for row in person.rows}
    for sitting, position, kind, detail, *stamp in events:
        if sitting or kind not in PERSONAL:
            yield [*seats.get(sitting, ("", "", "")), position, kind, detail, *stamp]
        elif code := codes.get(ledger.person_id(json.loads(detail).get("respondent"))):
            yield [code, "", "", position, kind, detail, *stamp]


def _answers(ledger: Ledger, people: list[Person], kinds: list[str]) -> Iterator[tuple[str, list[object]]]:
    """A letter leads each id, so that no spreadsheet takes one for a number."""
    part_of, timed = ledger.edition.definition.part_of, ledger.edition.definition.stores_time
    for person in people:
        who, machine = person.respondent, person.machine
        for sitting, visit in person.visits():
            for stored in sitting.stored:
                answer, shown = stored.answer, stored.answer.presentation
                why = ledger.left_out(person, stored)
                yield f"{why}: {person.exclusion}" if why == "excluded" else why, [
                    who.code, shown.question, shown.stimulus, shown.left, shown.right, answer.value, answer.seconds,
                    who.groups.get("group"), answer.context, visit, stored.position if sitting.order_real else None,
                    shown.kind, shown.purpose, str(bool(sitting.sides_real)).lower(),
                    str(bool(sitting.order_real)).lower(), sitting.ending, stored.version, sitting.language,
                    sitting.device, sitting.date, f"A{stored.origin or stored.id}", f"S{sitting.origin or sitting.id}",
                    f"R{who.id}", (sitting.machine or "yes") if machine else None, answer.confidence, answer.reason,
                    *(who.groups.get(kind) for kind in kinds),
                    *([(part := part_of.get(shown.questions[0])) and part.id] if part_of else ()),
                    *([sitting.time] if timed else ()),
                ]  # fmt: skip
