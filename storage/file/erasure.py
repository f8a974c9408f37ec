"""Withdrawal: the one thing that takes records out of a study file."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from storage.file import schema, scrubbing
from storage.file.connection import StudyFile
from storage.file.versions import to_json
from storage.spellings import bare_code, roster_form, spellings

TWIN = "twin"  # an event: this sitting's table tells its code from one spelt alike, as 007 from 7
# Events of no sitting, which name a respondent.
PERSONAL = ROSTER, CORRECTION, REFUSAL = "roster", "correction", "refusal"
ABOUT_A_PERSON = f"FROM event WHERE sitting IS NULL AND kind IN {PERSONAL} AND json_valid(detail)"


def content_id(*parts: object) -> str:
    """An id that every laptop derives alike."""
    return hashlib.sha256(to_json(parts).encode()).hexdigest()[:24]


def code_id(code: str) -> str:
    """The id of a respondent whom a table knows by code alone."""
    return content_id("respondent", code)


def code_ids(code: str) -> set[str]:
    """Their id under each spelling that a table saved again may have."""
    return set(map(code_id, spellings(code)))


def known_by_code(respondent: str, code: str) -> bool:
    return respondent == code_id(code) or respondent in code_ids(code)


def family_id(code: str) -> str:
    """The subject of a code mark that erases those known by this code, in any spelling."""
    return content_id("family", bare_code(code))


@lru_cache(1 << 16)
def roster_id(code: str) -> str:
    """The respondent id that every laptop gives a code on the roster, however it is spelt."""
    return content_id(ROSTER, roster_form(code))


def people_by_link(file: StudyFile, also: Iterable[tuple[str, str]] = ()) -> dict[str, str]:
    """For each linked respondent id, the least id of the same person."""
    circles: dict[str, set[str]] = {}
    for one, other in (*file.rows("SELECT respondent, same_as FROM link"), *also):
        joined = circles.get(one, {one}) | circles.get(other, {other})
        circles.update(dict.fromkeys(joined, joined))
    return {name: min(circle) for name, circle in circles.items()}


@dataclass(frozen=True)
class Marks:
    respondents: frozenset[str]
    sittings: frozenset[str]
    codes: frozenset[str]  # but for a `family_id`, these erase no answers: another person may bear the same code
    withdrawals: int  # people who withdrew, and single sittings taken back

    @classmethod
    def of(cls, file: StudyFile) -> "Marks":
        rows, same = file.rows("SELECT scope, subject FROM withdrawal"), people_by_link(file)
        respondents, sittings, codes = (
            frozenset(subject for scope, subject in rows if scope == wanted)
            for wanted in ("respondent", "sitting", "code")
        )
        gone = {same.get(name, name) for name in respondents}
        linked = {name for name, person in same.items() if person in gone}
        return cls(respondents | linked, sittings, codes, len(gone) + len(sittings))

    def cover(self, respondent: str, code: str) -> bool:
        """Whether a row of the roster is that of someone who withdrew, perhaps on a laptop that lacked the roster."""
        return respondent in self.respondents or bool(self.codes and self.codes & {respondent, code_id(code)})

    def cover_listed(self, code: str, *, twin: bool) -> bool:
        """Whether a table's code is that of someone on the roster who withdrew. A twin's must be spelt as theirs."""
        return roster_id(code) in self.respondents and (not twin or code_id(code) in self.codes)

    def events_in(self, file: StudyFile, respondents: set[str]) -> list[str]:
        """The roster's rows, corrections and refusals that go with these withdrawn."""
        query = f"SELECT id, detail ->> 'respondent', coalesce(detail ->> 'code', '') {ABOUT_A_PERSON}"
        events = file.rows(query) if respondents else []
        gone = respondents | {who for _, who, code in events if code and self.cover(who, code)}
        return [name for name, who, _ in events if who in gone]

    def respondents_in(self, file: StudyFile) -> set[str]:
        """The withdrawn, with the ids that they have in `file` through a table saved again."""
        if not self.respondents:
            return set()
        imported, found = file.rows("SELECT id, respondent, code, batch FROM sitting WHERE imported"), set()
        query = "SELECT respondent FROM event JOIN sitting ON sitting.id = event.sitting WHERE kind = ?"
        twins, machines = ({row[0] for row in file.rows(query, kind)} for kind in (TWIN, "machine"))
        beside: dict[tuple[int, str], set[str]] = {}
        for _, who, code, batch in imported:
            beside.setdefault((batch, bare_code(code)), set()).add(who)
        twins.update(*(names for names in beside.values() if len(names) > 1))
        for name, who, code, batch in imported:
            if who in self.respondents or who in found or who not in (ids := code_ids(code)):
                continue
            ids = {who} if who in twins else ids
            # Only an export says why a question was asked, so such rows are a kiosk's, without their ids.
            asked = "SELECT 1 FROM presentation WHERE sitting = ? AND purpose != 'imported'"
            if (
                (who not in twins and family_id(code) in self.codes)
                or (who not in machines and self.cover_listed(code, twin=who in twins))
                or (ids & self.respondents and not _has_gaps(file, batch))
                or (ids & self.codes and file.value(asked, name))
            ):
                found.add(who)
        same = people_by_link(file)
        people = {same[name] for name in found if name in same}
        return {*self.respondents, *found, *(name for name, person in same.items() if person in people)}

    def sittings_in(self, file: StudyFile) -> set[str]:
        query = " UNION ".join(
            f"SELECT id FROM sitting WHERE {column} IN (SELECT value FROM json_each(?{number}))"
            for column, number in (("respondent", 1), ("id", 2), ("origin", 2))
        )
        respondents = to_json([*self.respondents_in(file)])
        return {row[0] for row in file.rows(query, respondents, to_json([*self.sittings]))}


def _has_gaps(file: StudyFile, batch: int) -> bool:
    """Release 1.0 noted no twins. If somebody was erased from this import, it may have been the twin."""
    held = sum(file.value(f"SELECT count(*) FROM {table} WHERE batch = ?", batch) for table in schema.LOG)
    return bool(held < file.value("SELECT last FROM batch WHERE n = ?", batch))


def mark(file: StudyFile, scope: str, subject: str) -> None:
    name = content_id("withdrawal", scope, subject)
    if not file.value("SELECT 1 FROM withdrawal WHERE id = ?", name):
        file.append("withdrawal", [{"id": name, "subject": subject, "scope": scope}])


def erase(file: StudyFile) -> int:
    """Delete whatever the file's marks cover, and return the number of answers that went."""
    with file.writing():
        marks = Marks.of(file)
        among = "IN (SELECT value FROM json_each(?))"
        sittings, respondents = to_json([*marks.sittings_in(file)]), to_json([*(gone := marks.respondents_in(file))])
        events = to_json(marks.events_in(file, gone))
        excluded = file.value(f"SELECT 1 FROM exclusion WHERE respondent {among}", respondents)
        if sittings == events == "[]" and not excluded:
            return 0
        query = f"SELECT count(*) FROM answer WHERE presentation IN (SELECT id FROM presentation WHERE sitting {among})"
        answers: int = file.value(query, sittings)
        whole = file.rows("SELECT n, whole FROM batch")
        file.run(f"DELETE FROM sitting WHERE id {among}", sittings)
        file.run(f"DELETE FROM exclusion WHERE respondent {among}", respondents)
        file.run(f"DELETE FROM event WHERE id {among}", events)
        # These gaps are meant, so the batches stay trusted.
        for batch, count in set(whole) - set(file.rows("SELECT n, whole FROM batch")):
            file.run("UPDATE batch SET whole = ? WHERE n = ?", count, batch)
        scrubbing.owe(file)
    return answers
