"""A study as it stood at one moment, and its one full fit, which every command and view shares."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from engine.analysis.facts import RecordFacts
from engine.mcmc.workers import every_core
from engine.study.records import Study
from storage.file.connection import StudyFile
from storage.file.erasure import Marks
from storage.file.ledger import Ledger, Person
from storage.kept.cache import Cache
from storage.opening import open_study
from ui.operations.about import product_version
from ui.operations.kept_fits import KeptFits
from ui.operations.progress import OnProgress

if TYPE_CHECKING:  # the models take a second to load, and what was kept may need none of them
    from engine.analysis.posterior import Posterior
    from engine.analysis.protocol.fitting import FittedPart

    Fitted = tuple[Study, Posterior, dict[str, FittedPart]]


@dataclass
class Snapshot:
    """It holds what it needs of the file, which is free again during the fit. An `on_progress` may raise, to cancel."""

    ledger: Ledger
    withdrawals: int
    cache: Cache
    _fitted: Fitted | None = None

    @classmethod
    def of(cls, file: StudyFile) -> Snapshot:
        with file.reading():
            return cls(Ledger(file), Marks.of(file).withdrawals, Cache.of(file))

    @classmethod
    def at(cls, path: Path) -> Snapshot:
        with open_study(path) as file:
            return cls.of(file)

    @cached_property
    def study(self) -> Study:
        return self.ledger.study()

    def fitted(self, on_progress: OnProgress | None = None) -> Fitted:
        self._fitted = self._fitted or self.cache.get("fit", self._fit, on_progress)
        return self._fitted

    def fitted_earlier(self) -> Fitted | None:
        """The last fit, if it was of other answers; never with anyone who has since been withdrawn or excluded."""
        found: Fitted | None = self.cache.outdated("fit")
        return found

    def _fit(self, on_progress: OnProgress) -> Fitted:
        with every_core(len(self.ledger.answers)):
            from engine.analysis.protocol.fitting import fitted_parts

            return self.study, *fitted_parts(self.study, self._facts(), on_progress, KeptFits(self.cache))

    def _facts(self) -> RecordFacts:
        people = self.ledger.people()
        real = [person for person in people if not (person.test or person.ineligible)]
        return RecordFacts(
            product_version(),
            tuple(version.id for version in self.ledger.versions),
            test_sittings=sum(len(person.sittings) for person in people if person.test),
            exclusions=sum(person.exclusion is not None for person in real),
            withdrawals=self.withdrawals,
            undos=sum(answer.undone for person in real for sitting in person.sittings for answer in sitting.held),
            named_late=_named_late(self.ledger, [person for person in real if person.exclusion is None]),
        )


def _named_late(ledger: Ledger, people: list[Person]) -> tuple[tuple[str, str], ...]:
    from engine.analysis.factors import GROUP, named_labels

    if len(ledger.versions) < 2 or not (named := named_labels(ledger.edition.definition)):
        return ()
    by_version, late = {version.id: named_labels(version.definition) for version in ledger.versions}, set()
    for person in people:
        groups = {(GROUP + kind, label) for kind, label in person.respondent.groups.items()}
        for versions, context in {(a.version, a.answer.context) for s in person.sittings for a in s.standing}:
            late |= {*groups, ("context", context)}.difference(*(by_version.get(v, ()) for v in versions.split("+")))
    return tuple(sorted(late & named))
