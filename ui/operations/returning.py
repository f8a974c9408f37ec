"""Finding a respondent who has come before, by a code or by a sitting that was left open."""

from collections.abc import Mapping
from dataclasses import dataclass

from storage.file import codes
from storage.file.ledger import Person
from storage.file.stored import StoredSitting
from ui.operations.asking_file import AskingFile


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

    def earlier_sitting(self, code: str) -> StoredSitting | None:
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
