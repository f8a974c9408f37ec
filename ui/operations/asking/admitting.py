"""Who a code stands for when a sitting starts, and whether the roster lets them start."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.messages import Message
from engine.study.problems import InputError
from storage.file import codes, schema
from storage.file.ledger import Person
from ui.operations.asking.returning import RespondentFinder


@dataclass(frozen=True)
class Admitted:
    respondent: str
    code: str
    withdrawal_code: str  # empty where their code on the roster does that job
    groups: dict[str, str]  # for the sitting to store
    person: Person | None  # if they have come before


def admit(finder: RespondentFinder, code: str, given: Mapping[str, str], *, by_machine: bool) -> Admitted:
    """A code that is sure on every laptop is a person's only one: one from the roster, or one that Binquire made."""
    row, known = finder.on_roster(code), finder.earlier_sitting(code) if code else None
    person = finder.person_of(known) if known else None
    if (person and person.machine != by_machine) or (row and by_machine):
        raise InputError([Message("sitting.code_of_person" if by_machine else "sitting.code_of_machine", code=code)])
    if finder.has_roster and not (row or by_machine):
        raise InputError([Message("roster.not_on_it", name=code) if code else Message("roster.code_needed")])
    groups = {kind: label.strip() for kind, label in given.items() if label.strip()}
    settled = finder.settled_groups(row, person)
    if row:
        for kind in row.groups.keys() & groups.keys() & settled.keys():
            if groups[kind] not in (row.groups[kind], settled[kind]):
                raise InputError([Message("roster.other_group", kind=kind, name=row.code, label=settled[kind])])
        return Admitted(row.respondent, row.code, "", groups | settled, person)
    if known:
        return Admitted(known.respondent, known.code, known.withdrawal_code, groups | settled, person)
    made = "" if code else finder.unused_code()
    return Admitted(schema.new_id(), code or made, made or codes.withdrawal_code(), groups, None)
