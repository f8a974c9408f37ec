"""The records of what staff decide about a respondent, and of who may need a decision."""

from collections import Counter, defaultdict

from storage.file import erasure
from storage.file.connection import StudyFile
from storage.file.courses import COURSE
from storage.file.ledger import Person
from storage.file.roster import Roster, RosterRow
from storage.file.versions import stamp


def add_exclusion(file: StudyFile, respondent: str, reason: str | None) -> None:
    """With no reason, it includes them again."""
    step = 1 + file.value("SELECT coalesce(max(step), 0) FROM exclusion")
    file.add("exclusion", respondent=respondent, step=step, excluded=reason is not None, reason=reason or "", **stamp())


def add_link(file: StudyFile, respondent: str, same_as: str) -> None:
    file.add("link", respondent=respondent, same_as=same_as)


def add_withdrawal(file: StudyFile, person: Person) -> int:
    """Under every id and code that they have. Returns the number of answers erased."""
    name, sittings, same = person.respondent.id, [*person.sittings, *person.copies], erasure.people_by_link(file)
    erasure.mark(file, "respondent", name)
    ids = {*(s.respondent for s in sittings), *(row.respondent for row in person.rows if row.listed)}
    for other in sorted(other for other in ids if same.get(other, other) != name):
        add_link(file, name, other)  # so that they stay one person once their sittings are gone
    codes = {erasure.code_id(code) for code in (person.respondent.code, *(s.code for s in sittings))}
    codes |= {row.respondent for row in person.rows}
    codes |= {erasure.roster_id(s.code) for s in sittings if not (s.twin or s.test) and s.machine is None}
    for subject in sorted(codes | {erasure.family_id(s.code) for s in sittings if s.by_code and not s.twin}):
        erasure.mark(file, "code", subject)
    return erasure.erase(file)


def codes_in_two_arms(file: StudyFile) -> list[str]:
    """Those that laptops allocated apart, by one code or as people who have since been linked."""
    same, arms = erasure.people_by_link(file), defaultdict(set)
    query = (
        "SELECT code, respondent, json_extract(detail, '$.arm') FROM event JOIN sitting ON sitting.id = event.sitting"
    )
    rows = [row for row in file.rows(f"{query} WHERE kind = ? AND NOT test AND json_valid(detail)", COURSE) if row[2]]
    for code, who, arm in rows:
        arms["code", code].add(arm)
        arms["person", same.get(who, who)].add(arm)
    return sorted({code for code, who, _ in rows if len(arms["code", code] | arms["person", same.get(who, who)]) > 1})


def withdraw_row(file: StudyFile, row: RosterRow) -> int:
    """Of someone on the roster who has not come, as far as this laptop knows."""
    erasure.mark(file, "respondent", row.respondent)
    erasure.mark(file, "code", erasure.code_id(row.code))
    return erasure.erase(file)


def shared_codes(file: StudyFile) -> list[str]:
    """Those that more than one respondent has. A code on the roster is one person's."""
    same = erasure.people_by_link(file)
    rows = file.rows("SELECT DISTINCT code, respondent FROM sitting WHERE NOT test")
    people = Counter(code for code, _ in {(code, same.get(who, who)) for code, who in rows})
    shared = sorted(code for code, count in people.items() if count > 1)
    roster = Roster(file) if shared else None
    return [code for code in shared if not (roster and roster.find(code))]
