"""One respondent's own result, from the live posterior and so without waiting for a fit."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from engine.adaptive.chooser import RefitSchedule
from engine.adaptive.live import LiveStudy, refresh
from engine.adaptive.one_person import Visit, visits_of
from engine.study.definition import Definition
from engine.study.records import Sitting
from engine.study.versions import Edition
from storage.file.ledger import Ledger
from storage.opening import open_study
from ui.operations.asking import Asking

Media = Callable[[str], bytes]  # by the name in the definition


@dataclass(frozen=True)
class OnePerson:
    live: LiveStudy
    code: str
    visits: Sequence[Visit]
    media: Media

    @property
    def definition(self) -> Definition:
        return self.live.definition


def person_at_kiosk(asking: Asking, sitting: str) -> OnePerson | None:
    """Whoever had this sitting; none if it has no answers, or has been taken back."""
    asking.file.update()
    ledger, fit = asking.file.ledger, asking.fitter.current()
    stored = ledger.sittings.get(sitting)
    if not (stored and stored.standing and (person := asking.finder.person_of(stored))):
        return None
    visits = visits_of(list(ledger.sittings_of(person)))
    return OnePerson(fit.live, person.respondent.code, visits, lambda name: asking.file.media(fit.edition, name))


@dataclass(frozen=True)
class People:
    """All that anyone's page needs but the pictures."""

    live: LiveStudy
    edition: Edition
    sittings: Mapping[tuple[str, bool], list[Sitting]]  # by code, and whether it was a test

    def one(self, code: str, test: bool, media: Media) -> OnePerson:
        return OnePerson(self.live, code, visits_of(self.sittings.get((code, test), [])), media)


def read_people(path: Path) -> People:
    """Takes one short fit, and is safe on a worker thread."""
    with open_study(path) as file, file.reading():
        ledger = Ledger(file)
    live = refresh(ledger.study(), None, np.random.default_rng(0), RefitSchedule(confirms=False))
    sittings = {(person.respondent.code, person.test): list(ledger.sittings_of(person)) for person in ledger.people()}
    return People(live, ledger.edition, sittings)
