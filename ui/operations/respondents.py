"""What staff decide about a respondent: excluding, including again, joining two into one, and withdrawal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from engine.study.problems import InputError, did_you_mean, listed
from storage.file import backups, erasure
from storage.file.codes import as_typed
from storage.file.ledger import Ledger, Person
from storage.file.opening import open_study
from storage.file.versions import stamp


@dataclass(frozen=True)
class Listed:
    code: str
    sittings: int
    answers: int
    groups: dict[str, str]
    devices: list[str]
    dates: list[str]
    status: str  # empty unless a test or excluded
    machine: bool


def as_listed(person: Person) -> Listed:
    sittings, excluded = person.sittings, person.exclusion is not None
    return Listed(
        person.respondent.code,
        len(sittings),
        sum(len(sitting.standing) for sitting in sittings),
        dict(person.respondent.groups),
        sorted({sitting.device[:6] or "imported" for sitting in sittings}),
        sorted({sitting.date for sitting in sittings} - {""}),
        "test" if person.test else f"excluded: {person.exclusion}" if excluded else "",
        person.machine,
    )


def list_respondents(path: Path) -> list[Listed]:
    with open_study(path) as file:
        return [as_listed(person) for person in Ledger(file).people()]


def find_respondent(path: Path, code: str) -> Listed:
    with open_study(path) as file:
        return as_listed(_one(path, Ledger(file).people(), code))


def set_excluded(path: Path, code: str, reason: str | None) -> Listed:
    """Exclude with a reason, or include again with none."""
    if reason is not None and not reason.strip():
        raise InputError(["An exclusion needs a reason, for the export's record. Give one."])
    with open_study(path, to_write=True) as file, file.writing():
        ledger = Ledger(file)
        person = _one(path, ledger.people(), code)
        file.add(
            "exclusion",
            respondent=person.respondent.id,
            step=1 + file.value("SELECT coalesce(max(step), 0) FROM exclusion"),
            excluded=reason is not None,
            reason=(reason or "").strip(),
            **stamp(),
        )
        return as_listed(replace(person, exclusion=reason))


def link_respondents(path: Path, codes: Sequence[str]) -> int:
    """Say that everyone with these codes is one person, for good. Returns how many they were."""
    with open_study(path, to_write=True) as file, file.writing():
        people = [person for person in Ledger(file).people() if not person.test]
        names = sorted({person.respondent.id for code in codes for person in _all(path, people, code)})
        if len(names) < 2:
            raise InputError([f"{path}: {listed(codes)} is one respondent already. Name another to join with."])
        for other in names[1:]:
            file.add("link", respondent=names[0], same_as=other)
        return len(names)


def withdraw(path: Path, code: str) -> int:
    """Erase a respondent, by their code or withdrawal code, here and in this laptop's backups. Returns the answers."""
    with open_study(path, to_write=True) as file:
        with file.writing():
            person = _one(path, Ledger(file).people(), code)
            erasure.mark(file, "respondent", person.respondent.id)
            for label in {person.respondent.code, *(sitting.code for sitting in person.sittings)}:
                erasure.mark(file, "code", erasure.code_id(label))
            erased = erasure.erase(file)
        backups.finish_erasing(file)
    return erased


def _all(path: Path, people: list[Person], code: str) -> list[Person]:
    code, typed = code.strip(), as_typed(code)
    exact = [p for p in people if code == p.respondent.code or any(code == s.code for s in p.sittings)]
    slips = [p for p in people if typed and any(typed == as_typed(s.withdrawal_code) for s in p.sittings)]
    if found := [person for person in exact if not person.test] or exact or slips:
        return found
    remedy = "If they answered on another laptop, sync or merge first."
    remedy = did_you_mean(code, (person.respondent.code for person in people), remedy)
    raise InputError([f'{path}: nobody has the code or withdrawal code "{code}". {remedy}'])


def _one(path: Path, people: list[Person], code: str) -> Person:
    found = _all(path, people, code)
    if len(found) > 1:
        names = listed(person.respondent.code for person in found)
        raise InputError([f'{path}: "{code}" may be {names}. Tell them apart with `binquire respondents`; name one.'])
    return found[0]
