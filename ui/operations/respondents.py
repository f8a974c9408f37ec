"""What staff decide about a respondent: excluding, including again, joining two into one, and withdrawal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from engine.messages import Message
from engine.study.definition import Definition
from engine.study.problems import InputError
from engine.study.records import Course
from storage.copies import backups, register
from storage.file import decisions
from storage.file.codes import as_typed, same_code
from storage.file.erasure import roster_id
from storage.file.ledger import Ledger, Person
from storage.file.roster import RosterRow
from storage.opening import open_study
from ui.operations.roster import Attendee


@dataclass(frozen=True)
class Listed:
    code: str
    sittings: int
    answers: int
    groups: dict[str, str]
    devices: list[str]  # an empty one stands for tables
    dates: list[str]
    test: bool
    exclusion: str | None  # the reason, while excluded
    machine: bool
    attendance: Message | None = None  # of someone on the roster
    parts: tuple[int, int] = (0, 0)  # finished at their last visit, and in all
    concealed: bool = False  # the number of their answers could give their arm away


def listed_people(ledger: Ledger) -> list[Listed]:
    """Whoever was only turned away is not listed, but can be found and withdrawn by their code."""
    return [as_listed(person, ledger.edition.definition) for person in ledger.people() if not person.ineligible]


def as_listed(person: Person, definition: Definition) -> Listed:
    sittings = [sitting for sitting in person.sittings if not sitting.ineligible]
    return Listed(
        person.respondent.code,
        len(sittings),
        sum(len(sitting.standing) for sitting in sittings),
        definition.shown_to_staff(person.respondent.groups),
        sorted({sitting.device[:6] for sitting in sittings}),
        sorted({sitting.date for sitting in sittings} - {""}),
        person.test,
        person.exclusion,
        person.machine,
        parts=_parts_finished(sittings[-1].course, definition.concealed_parts) if sittings else (0, 0),
        concealed=bool(definition.concealed_parts),
    )


def _parts_finished(course: Course, concealed: Sequence[str]) -> tuple[int, int]:
    """Concealed parts count as one in every arm, since arms may differ in how many they have."""
    done = [part in course.endings for part in course.parts if part not in concealed]
    if concealed and course.parts:
        done.append(all(part in course.endings for part in course.parts if part in concealed))
    return sum(done), len(done)


def with_roster(people: Sequence[Listed], roster: Sequence[Attendee]) -> list[Listed]:
    """Those who have come, and then the rest of the roster."""
    if not roster:
        return list(people)
    waiting = {roster_id(person.code): person for person in roster}
    rows = [None if person.test or person.machine else waiting.pop(roster_id(person.code), None) for person in people]
    came = [replace(person, attendance=row.status) if row else person for person, row in zip(people, rows, strict=True)]
    return came + [Listed(p.code, 0, 0, dict(p.groups), [], [], False, None, False, p.status) for p in waiting.values()]


def matching_codes(typed: str, codes: Iterable[str]) -> list[str]:
    """The very code or else those who bear it, in whatever case, spaces or dashes. A close one is somebody else's."""
    codes = list(codes)
    alike = [code for code in codes if same_code(typed, code) or same_code(typed, code.rpartition("#")[0])]
    return [code for code in codes if code == typed.strip()] or alike


def list_respondents(path: Path) -> list[Listed]:
    with open_study(path) as file:
        return listed_people(Ledger(file))


def find_respondent(path: Path, code: str) -> Listed:
    with open_study(path) as file:
        ledger = Ledger(file)
        if row := yet_to_come(ledger, code):
            return Listed(row.code, 0, 0, ledger.groups_of(row), [], [], False, None, False)
        return as_listed(one_person(path, ledger.people(), code), ledger.edition.definition)


def set_excluded(path: Path, code: str, reason: str | None) -> Listed:
    """Exclude with a reason, or include again with none."""
    if reason is not None and not reason.strip():
        raise InputError([Message("respondent.no_reason")])
    with open_study(path, to_write=True) as file, file.writing():
        ledger = Ledger(file)
        person = one_person(path, ledger.people(), code)
        decisions.add_exclusion(file, person.respondent.id, reason and reason.strip())
        return as_listed(replace(person, exclusion=reason), ledger.edition.definition)


def link_respondents(path: Path, codes: Sequence[str]) -> int:
    """Say that everyone with these codes is one person, for good. Returns how many they were."""
    with open_study(path, to_write=True) as file, file.writing():
        people = [person for person in Ledger(file).people() if not person.test]
        names = sorted({person.respondent.id for code in codes for person in _all(path, people, code)})
        if len(names) < 2:
            raise InputError([Message("respondent.one_already", path=path, codes=codes)])
        for other in names[1:]:
            decisions.add_link(file, names[0], other)
        return len(names)


def withdraw(path: Path, code: str) -> int:
    """Erase a respondent, by their code or withdrawal code, here and in this laptop's backups. Returns the answers."""
    with open_study(path, to_write=True) as file:
        with file.writing():
            ledger = Ledger(file)
            if row := yet_to_come(ledger, code):
                erased = decisions.withdraw_row(file, row)
            else:
                erased = decisions.add_withdrawal(file, one_person(path, ledger.people(), code))
        backups.finish_erasing(file, register.learn_from(file))
    return erased


def yet_to_come(ledger: Ledger, code: str) -> RosterRow | None:
    """The row, listed or taken off, that is all that the study has of the person with exactly this code."""
    row = next((row for row in ledger.roster.rows.values() if row.code == code.strip()), None)
    return None if row and any(row in person.rows for person in ledger.people()) else row


def _all(path: Path, people: list[Person], code: str) -> list[Person]:
    code, typed = code.strip(), as_typed(code)
    exact = [p for p in people if code == p.respondent.code or any(code == s.code for s in p.sittings)]
    exact = exact or [p for p in people if code in (*(s.code for s in p.copies), *(row.code for row in p.rows))]
    slips = [p for p in people if typed and any(typed == as_typed(s.withdrawal_code) for s in p.sittings)]
    if found := [person for person in exact if not person.test] or exact or slips:
        return found
    alike = matching_codes(code, (person.respondent.code for person in people))
    remedy = Message("respondent.alike", codes=alike) if alike else Message("respondent.elsewhere")
    raise InputError([Message("respondent.unknown", path=path, code=code, remedy=remedy)])


def one_person(path: Path, people: list[Person], code: str) -> Person:
    found = _all(path, people, code)
    if len(found) > 1:
        codes = [person.respondent.code for person in found]
        raise InputError([Message("respondent.ambiguous", path=path, code=code, codes=codes)])
    return found[0]
