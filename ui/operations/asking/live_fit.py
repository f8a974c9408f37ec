"""The live posterior that questions are chosen from. It is fitted anew between sittings."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.adaptive.live_parts import LiveParts, refresh_parts
from engine.adaptive.posteriors.refresh import RefitSchedule
from engine.study.definition import Definition
from engine.study.versions.edition import Edition
from ui.operations.asking.file import AskingFile
from ui.operations.kept_fits import KeptFits


@dataclass(frozen=True)
class LiveFit:
    live: LiveParts
    definition: Definition  # as it was fitted: the edition's, less whatever was retired unasked
    edition: Edition


class LiveFitter:
    def __init__(self, file: AskingFile, rng: np.random.Generator) -> None:
        self._file, self._rng = file, rng
        self.latest: LiveFit | None = None

    def job(self) -> Callable[[], LiveFit]:
        """The slow step between sittings. It needs none of our connections, so a worker thread may run it."""
        schedule = RefitSchedule(keep=KeptFits(self._file.cache()))
        self._file.update()
        study, edition, rng = self._file.ledger.study(), self._file.ledger.edition, self._rng.spawn(1)[0]
        previous = self.latest.live if self.latest else None
        return lambda: LiveFit(refresh_parts(study, previous, rng, schedule), study.definition, edition)

    def adopt(self, fit: LiveFit) -> LiveFit:
        """Ask from a job's result, from the next sitting on."""
        self.latest = fit
        if fit.live.progress.done and not self._file.test:
            self._file.record_goal(fit.live.progress.reason)
        return fit

    def refit(self) -> LiveFit:
        """Run a job on this thread, and adopt it."""
        return self.adopt(self.job()())

    def current(self) -> LiveFit:
        return self.latest or self.refit()
