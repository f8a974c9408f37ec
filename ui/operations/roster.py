"""Importing and removing the roster, and who on it is due."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from engine.messages import Message
from storage.file.erasure import Marks, roster_id
from storage.file.ledger import Ledger, Person
from storage.file.roster import Refusal, RosterRow, add_records
from storage.opening import open_study
from storage.tables.roster import Entry, read_roster


@dataclass(frozen=True)
class Attendee:
    """Someone on the roster, as staff may see them."""

    code: str
    groups: Mapping[str, str]
    had: int  # visits
    planned: int
    last: str  # the date of the latest, by its laptop's clock
    status: Message

    @property
    def due(self) -> bool:
        return self.status.code in ("attendance.due", "attendance.due_again")


def attendees(ledger: Ledger) -> list[Attendee]:
    people = {person.respondent.id: person for person in ledger.people()} if ledger.roster.listed else {}
    return [_attendee(ledger, row, people.get(ledger.person_id(row.respondent))) for row in ledger.roster.listed]


def _attendee(ledger: Ledger, row: RosterRow, person: Person | None) -> Attendee:
    groups = ledger.edition.definition.shown_to_staff(person.respondent.groups if person else ledger.groups_of(row))
    held = [(sitting, visit) for sitting, visit in (person.visits() if person else ()) if sitting.standing]
    had, last = len({visit for _, visit in held}), held[-1][0] if held else None
    if person and person.exclusion is not None:
        status = Message("attendance.excluded")
    elif person and person.ineligible and not _may_return(ledger, person):
        status = Message("attendance.ineligible")
    elif _declined(ledger, row, person):
        status = Message("attendance.declined")
    elif had < row.visits:
        status = Message("attendance.due_again", n=had + 1) if had else Message("attendance.due")
    else:
        stopped = last and not last.imported and last.ending in (None, "left", "abandoned")
        status = Message("attendance.stopped" if stopped else "attendance.done")
    return Attendee(row.code, groups, had, row.visits, last.date if last else "", status)


def _declined(ledger: Ledger, row: RosterRow, person: Person | None) -> bool:
    refusal = ledger.roster.refusals.get(row.respondent)
    return refusal is not None and set(_sittings(person)) <= set(refusal.sittings)


def _sittings(person: Person | None) -> tuple[str, ...]:
    return tuple(sitting.id for sitting in person.sittings) if person else ()


def refusal_of(ledger: Ledger, code: str, erased: str = "") -> list[Refusal]:
    """What to store when this person declines, or has a sitting `erased`. Nothing, unless they are on the roster."""
    if not (row := ledger.roster.find(code)):
        return []
    person = next((person for person in ledger.people() if row in person.rows), None)
    return [Refusal(row.respondent, tuple(name for name in _sittings(person) if name != erased))]


def _may_return(ledger: Ledger, person: Person) -> bool:
    """Whether every answer that turned them away has been corrected."""
    last = next(sitting for sitting in reversed(person.sittings) if sitting.ineligible)
    declined = {stored.answer.presentation.question: "skip" for stored in last.declared if stored.answer.missing}
    return not ledger.edition.definition.barring(declined | dict(person.respondent.groups))


def list_roster(path: Path) -> list[Attendee]:
    with open_study(path) as file:
        return attendees(Ledger(file))


def import_roster(
    path: Path,
    table: Path,
    *,
    visits: int | None = None,
    only: bool = False,
    sheet: str | None = None,
    encoding: str | None = None,
) -> list[Message]:
    """Add and update rows; an empty cell keeps what the study has. With `only`, everyone else is taken off."""
    with open_study(path, to_write=True) as file, file.writing():
        ledger, marks = Ledger(file), Marks.of(file)
        held = ledger.roster.rows
        kinds = {kind for row in held.values() for kind in row.groups}
        kinds |= {kind for person in ledger.people() for kind in person.respondent.groups}
        read = read_roster(table, ledger.edition.definition, sorted(kinds), sheet, encoding)
        withdrawn = dict.fromkeys(e.code for e in read.entries if marks.cover(roster_id(e.code), e.code))
        entries = [entry for entry in read.entries if entry.code not in withdrawn]
        rows = {row.respondent: row for row in (_updated(ledger.roster.find(e.code), e, visits) for e in entries)}
        fresh = [row for row in rows.values() if row != held.get(row.respondent)]
        absent = [row for row in ledger.roster.listed if row.respondent not in rows]
        add_records(file, fresh + [replace(row, listed=False) for row in absent if only])
    added = sum(ledger.roster.find(row.code) is None for row in fresh)
    lists = {
        "roster.taken_off" if only else "roster.absent": [row.code for row in absent],
        "roster.withdrawn": list(withdrawn),
        "roster.respelt": [e.code for e in entries if rows[roster_id(e.code)].code != e.code],
        "roster.barred": list(_barred_late(ledger, fresh)),
        "roster.corrected": list(_overruled(ledger, entries)),
    }
    total = len(rows) + len(absent) * (not only)
    said = [Message("roster.imported", total=total, added=added, changed=len(fresh) - added)]
    return [*said, *(Message(code, codes=codes) for code, codes in lists.items() if codes), *read.notes]


def _updated(old: RosterRow | None, entry: Entry, visits: int | None) -> RosterRow:
    old = old or RosterRow(roster_id(entry.code), entry.code, {})
    return replace(old, groups={**old.groups, **entry.groups}, visits=entry.visits or visits or old.visits)


def _overruled(ledger: Ledger, entries: Sequence[Entry]) -> Iterator[str]:
    for entry in entries:
        settled = ledger.groups_of(RosterRow(roster_id(entry.code), entry.code, entry.groups))
        if any(settled.get(kind) != label for kind, label in entry.groups.items()):
            yield entry.code


def _barred_late(ledger: Ledger, rows: Sequence[RosterRow]) -> Iterator[str]:
    answered = {roster_id(sitting.code) for sitting in ledger.sittings.values() if sitting.held and not sitting.test}
    for row in (row for row in rows if row.respondent in answered):
        if ledger.edition.definition.barring(ledger.groups_of(row)):
            yield row.code


def remove_roster(path: Path) -> Message:
    with open_study(path, to_write=True) as file, file.writing():
        add_records(file, [replace(row, listed=False) for row in Ledger(file).roster.listed])
    return Message("roster.removed")
