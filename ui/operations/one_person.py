"""One respondent's own result, from the live posterior and so without waiting for a full fit."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from engine.adaptive.live import LiveStudy
from engine.adaptive.person.scores import Visit, live_alone, population_for, visits_of
from engine.study.definition import Definition
from engine.study.parts import own_result_parts
from engine.study.projection import project, within_part
from engine.study.records import Sitting, Study
from storage.file.ledger import Ledger
from ui.operations.asking import Asking
from ui.operations.snapshot import Snapshot

Media = Callable[[str], bytes]  # by the name in the definition
T = TypeVar("T")
Find = Callable[[LiveStudy, Sequence[Visit]], list[T]]


@dataclass(frozen=True)
class OwnPart:
    """What one person answered in a part of the visit, or in a study that has no parts."""

    live: LiveStudy
    visits: Sequence[Visit]
    media: Media

    @property
    def definition(self) -> Definition:
        return self.live.definition


@dataclass(frozen=True)
class OnePerson:
    title: str  # the study's
    code: str
    parts: list[OwnPart]  # those that have a result for each person, and answers from this one


@dataclass(frozen=True)
class People:
    """All that anyone's page needs but the pictures."""

    study: Study
    lives: Mapping[str, LiveStudy]  # by part
    sittings: Mapping[tuple[str, bool], list[Sitting]]  # by code, and whether it was a test

    def one(self, code: str, test: bool, media: Media) -> OnePerson:
        found = (self._in_part(part, self.sittings.get((code, test), [])) for part in self._studies)
        return OnePerson(self.study.definition.title, code, [OwnPart(*each, media) for each in found if each])

    def findings(self, part: str, find: Find[T], tell: Callable[[], None]) -> dict[str, list[T]]:
        """By code, what each page says in this part. `tell` may raise, to cancel."""
        found = {}
        for code in dict.fromkeys(sitting.respondent.code for sitting in self._studies[part].sittings):
            tell()
            if own := self._in_part(part, self.sittings[code, False]):
                found[code] = [] if own[1][-1].inattentive else find(*own)
        return found

    @cached_property
    def _studies(self) -> dict[str, Study]:
        shown = own_result_parts(self.study.definition)
        return {part: study for part, study in project(self.study).items() if part in shown and part in self.lives}

    def _in_part(self, part: str, own: Sequence[Sitting]) -> tuple[LiveStudy, list[Visit]] | None:
        live = self.lives[part]
        visits = visits_of(list(within_part(own, part, set(live.definition.question_by_id))))
        return (population_for(own[0].respondent.id, self._studies[part], live), visits) if visits else None


def _people(ledger: Ledger, lives: Mapping[str, LiveStudy]) -> People:
    sittings = {(person.respondent.code, person.test): list(ledger.sittings_of(person)) for person in ledger.people()}
    return People(ledger.study(), lives, sittings)


def read_people(path: Path) -> People:
    """Takes one short fit, which is kept, and is safe on a worker thread."""
    return people_of(Snapshot.at(path))


def people_of(snapshot: Snapshot) -> People:
    studies = {part: study for part, study in project(snapshot.study).items() if study.definition.has_own_results}
    lives = snapshot.cache.get("people", lambda _: {part: live_alone(own) for part, own in studies.items()}, None)
    return _people(snapshot.ledger, lives)


def code_at_kiosk(asking: Asking, sitting: str) -> str:
    """Of whoever had this sitting; empty if it has no answers, or has been taken back."""
    asking.file.update()
    stored = asking.file.ledger.sittings.get(sitting)
    person = asking.finder.person_of(stored) if stored and stored.standing else None
    return person.respondent.code if person else ""


def person_at_kiosk(asking: Asking, code: str) -> OnePerson:
    asking.file.update()
    fit = asking.fitter.current()
    people = _people(
        asking.file.ledger, {part: live for part, live in fit.live.parts.items() if isinstance(live, LiveStudy)}
    )
    return people.one(code, asking.file.test, lambda name: asking.file.media(fit.edition, name))
