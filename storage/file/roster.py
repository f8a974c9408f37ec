"""The roster, and corrections of groups: events about a person and no sitting, of which the highest step stands."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import cache

from pydantic import TypeAdapter, ValidationError

from engine.study.records import Answer
from storage.file import schema
from storage.file.connection import StudyFile
from storage.file.erasure import ABOUT_A_PERSON, CORRECTION, REFUSAL, ROSTER, Marks, roster_id
from storage.file.stored import StoredSitting
from storage.file.versions import stamp, to_json


@dataclass(frozen=True)
class RosterRow:
    respondent: str
    code: str
    groups: Mapping[str, str]
    visits: int = 1  # that are planned
    listed: bool = True  # false: taken off again


@dataclass(frozen=True)
class Correction:
    respondent: str
    kind: str
    label: str  # empty: they have none of this kind
    was: str
    reason: str
    sittings: tuple[str, ...]  # that they had had, in order; a background answer at a later one outweighs it


@dataclass(frozen=True)
class Refusal:
    """Someone on the roster declined at the consent page, or erased a sitting."""

    respondent: str
    sittings: tuple[str, ...]  # that they had had; any other shows that they have since agreed


Record = RosterRow | Correction | Refusal
_KINDS: dict[type[Record], str] = {RosterRow: ROSTER, Correction: CORRECTION, Refusal: REFUSAL}


def _natural_order(row: RosterRow) -> list[str]:
    """P2 comes before P10."""
    return [part.zfill(60) if part.isdigit() else part for part in re.split(r"(\d+)", row.code.casefold())]


class Roster:
    def __init__(self, file: StudyFile) -> None:
        self.rows: dict[str, RosterRow] = {}  # by respondent
        self.corrections: list[Correction] = []
        self.refusals: dict[str, Refusal] = {}  # by respondent
        events = file.rows(f"SELECT kind, detail {ABOUT_A_PERSON} ORDER BY detail ->> 'step', id")
        marks = Marks.of(file) if events else None
        for kind, detail in events:
            with suppress(ValidationError):  # only in a file that was tampered with
                record = _adapter(kind).validate_json(detail)
                if isinstance(record, Correction):
                    self.corrections.append(record)
                elif isinstance(record, Refusal):
                    self.refusals[record.respondent] = record
                elif marks and not marks.cover(record.respondent, record.code):  # an older release erases no row
                    self.rows[record.respondent] = record
        self.listed = sorted((row for row in self.rows.values() if row.listed), key=_natural_order)

    def find(self, code: str) -> RosterRow | None:
        row = self.rows.get(roster_id(code)) if self.listed else None
        return row if row and row.listed else None

    def rows_of(self, sittings: Iterable[StoredSitting]) -> list[RosterRow]:
        rows = filter(None, map(self._row_of, sittings if self.rows else ()))
        return list({row.respondent: row for row in rows}.values())

    def _row_of(self, sitting: StoredSitting) -> RosterRow | None:
        """Also one that was taken off. A twin's table told its code from one spelt alike."""
        row = self.rows.get(roster_id(sitting.code)) if not sitting.test else None
        return row if row and sitting.machine is None and (row.code == sitting.code or not sitting.twin) else None

    def joined(self, sittings: Iterable[StoredSitting]) -> set[tuple[str, str]]:
        """Pairs of ids that are one person's, since a code was used before a laptop had the roster, or in a table."""
        rows = ((sitting.respondent, self._row_of(sitting)) for sitting in (sittings if self.listed else ()))
        return {(who, row.respondent) for who, row in rows if row and row.listed and who != row.respondent}

    def corrections_by_person(self, same: Mapping[str, str]) -> dict[str, list[Correction]]:
        found = defaultdict(list)
        for correction in self.corrections:
            found[same.get(correction.respondent, correction.respondent)].append(correction)
        return dict(found)


def settled_groups(
    rows: Sequence[RosterRow], corrections: Sequence[Correction], sittings: Sequence[StoredSitting]
) -> dict[str, str]:
    """The labels that outweigh those of a person's sittings. An empty one takes a group away."""
    groups = {kind: label for row in rows for kind, label in row.groups.items()}
    for correction in corrections:
        kind, groups[correction.kind] = correction.kind, correction.label
        known = max((place for place, s in enumerate(sittings, 1) if s.id in correction.sittings), default=0)
        for later in sittings[known:]:
            asked = any(stored.answer.presentation.question == kind for stored in later.declared)
            if asked or not correction.label:
                groups[kind] = later.labels.get(kind, groups[kind])
    return groups


def corrected_background(sitting: StoredSitting, corrections: Sequence[Correction]) -> tuple[Answer, ...]:
    """A correction is of the person's latest sitting at the time."""
    labels = {each.kind: each.label or "skip" for each in corrections if sitting.id in each.sittings[-1:]}
    said = (stored.answer for stored in sitting.declared)
    return tuple(replace(answer, value=labels.get(answer.presentation.question, answer.value)) for answer in said)


def count_records(file: StudyFile) -> int:
    return int(file.value(f"SELECT count(*) {ABOUT_A_PERSON}"))


def add_records(file: StudyFile, records: Sequence[Record]) -> None:
    step = 1 + (file.value(f"SELECT max(CAST(detail ->> 'step' AS INTEGER)) {ABOUT_A_PERSON}") or 0)
    stamped = {"sitting": None, "position": 0, **stamp()}
    events = [
        {"id": schema.new_id(), "kind": kind, "detail": to_json({"step": step, **asdict(record)}), **stamped}
        for record in records
        for kind in [_KINDS[type(record)]]
    ]
    file.append("event", events)


@cache
def _adapter(kind: str) -> TypeAdapter[Record]:
    return TypeAdapter(next(record for record, own in _KINDS.items() if own == kind))
