"""Finding a respondent who has come before, by a code or by a sitting that was left open."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.study.protocol import ARM
from storage.file import codes
from storage.file.ledger import Person
from storage.file.roster import RosterRow
from storage.file.stored import StoredSitting
from ui.operations.asking.file import AskingFile


@dataclass(frozen=True)
class Returning:
    code: str  # as it is stored
    start_as: str  # the code that opens their next visit
    visit: int  # the number of that visit
    groups: Mapping[str, str]
    namesake: bool = False  # the code was used elsewhere, so it may be someone else's


class RespondentFinder:
    """Tests and real sittings are apart: each finds only its own."""

    def __init__(self, file: AskingFile) -> None:
        self._file, self._ledger = file, file.ledger

    def unfinished(self, code: str | None = None, machine: str | None = None) -> StoredSitting | None:
        """This device's latest sitting, or its latest with that code, if it was left open."""
        self._file.update()
        own = (s for s in self._sittings() if self._asked_here(s) and code in (None, s.code) and s.machine == machine)
        last = max(own, key=lambda sitting: sitting.step, default=None)
        return last if last and not last.ending else None

    @property
    def has_roster(self) -> bool:
        """A test never takes a code from it, which would outlast that person's withdrawal."""
        return bool(self._ledger.roster.listed) and not self._file.test

    def on_roster(self, code: str) -> RosterRow | None:
        """By its code in any spelling, or by one that they were shown before there was a roster."""
        if not (self.has_roster and code.strip()):
            return None
        row = self._ledger.roster.find(code)
        return row or (self._ledger.roster.find(known.code) if (known := self._by_own_code(code)) else None)

    def may_have_arm_elsewhere(self, code: str) -> bool:
        """Whether they are to come more than once, and this laptop knows of no arm of theirs."""
        if not (self._ledger.edition.definition.arms and (row := self.on_roster(code)) and row.visits > 1):
            return False
        person = self.person_of(sitting) if (sitting := self.earlier_sitting(code)) else None
        return not (person and ARM in person.respondent.groups)

    def spelt(self, code: str) -> str:
        return row.code if (row := self.on_roster(code)) else code

    def settled_groups(self, row: RosterRow | None, person: Person | None) -> dict[str, str]:
        """Those from the roster or a correction, which nothing given at the start of a sitting changes."""
        settled = person.settled if person else self._ledger.groups_of(row) if row else {}
        each_visit = {question.id for question in self._ledger.edition.definition.background if not question.lasting}
        return {kind: label for kind, label in settled.items() if label and kind not in each_visit}

    def known_groups(self, code: str) -> set[str]:
        """The kinds that staff need not give for this code: the settled ones, and background answers that last."""
        row, background = self.on_roster(code), self._ledger.edition.definition.background
        if not (row or background or self._ledger.roster.corrections):
            return set()
        known = None if row else self.returning(code)
        sitting = self.earlier_sitting(known.start_as if known else code) if row or known else None
        person = self.person_of(sitting) if sitting else None
        had = person.respondent.groups if person else {}
        return {
            *self.settled_groups(row, person),
            *(q.id for q in background if q.lasting and had.get(q.id) in q.options),
        }

    def earlier_sitting(self, code: str) -> StoredSitting | None:
        if row := self.on_roster(code):
            who, person_id = self._ledger.person_id(row.respondent), self._ledger.person_id
            own = (s for s in self._sittings() if person_id(s.respondent) == who)
            return min(own, key=lambda sitting: sitting.imported, default=None)
        return self._by_own_code(code)

    def _by_own_code(self, code: str) -> StoredSitting | None:
        """A typed code is sure only on this laptop. The random one from the thanks is sure wherever it was given."""
        asked, typed = [sitting for sitting in self._sittings() if not sitting.imported], codes.as_typed(code)
        by_code = (sitting for sitting in asked if self._asked_here(sitting) and sitting.code == code)
        by_thanks = (sitting for sitting in asked if typed and codes.as_typed(sitting.withdrawal_code) == typed)
        return next(by_code, None) or next(by_thanks, None)

    def returning(self, code: str) -> Returning | None:
        """For a code as staff type it, in whichever case."""
        if not (code := code.strip()):
            return None
        sure = self.earlier_sitting(code)
        alike = (sitting for sitting in self._sittings() if sitting.code.casefold() == code.casefold())
        sitting = sure or max(alike, key=self._asked_here, default=None)
        if sitting is None or (person := self.person_of(sitting)) is None:
            return None
        visit = 1 + len({visit for each, visit in person.visits() if each.standing})
        namesake = not (sure or self._asked_here(sitting))
        groups = self._ledger.edition.definition.shown_to_staff(person.respondent.groups)
        return Returning(sitting.code, code if sure else sitting.code, visit, groups, namesake)

    def person_of(self, sitting: StoredSitting) -> Person | None:
        return next((person for person in self._ledger.people() if sitting in person.sittings), None)

    def unused_code(self) -> str:
        taken = {sitting.code for sitting in self._ledger.sittings.values()}
        while (code := codes.respondent_code(self._file.device)) in taken:
            pass
        return code

    def _sittings(self) -> list[StoredSitting]:
        return [sitting for sitting in self._ledger.sittings.values() if bool(sitting.test) == self._file.test]

    def _asked_here(self, sitting: StoredSitting) -> bool:
        return sitting.device in self._file.own_devices and not sitting.imported
