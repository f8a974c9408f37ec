"""Near separation: Polya-Gamma draws move only slowly the scores whose answers nearly all go one way."""

from itertools import cycle

import numpy as np

from engine.arrays import Bools, Floats, Ints, totals
from engine.mcmc.steps import GuidedWalk
from engine.models.binary.terms.design import Design
from engine.models.binary.terms.dimension import Dimension
from engine.models.binary.terms.state import State

UPSETS = 0.2  # share of such a stimulus's answers that go the other way, at most
MOST_BATCHES = 4


class SeparationMove:
    """Metropolis steps under the logistic likelihood, at once for a batch of stimuli that never meet."""

    def __init__(self, dimension: Dimension, state: State) -> None:
        self._dimension, self._scores = dimension, dimension.effects["scores"]
        design = self._scores.design
        won = np.sign(design.signs * dimension.loading.value) * state.outcome[dimension.rows]
        wins, losses = (design.gather((won == sign).astype(float)) for sign in (1, -1))
        upsets = np.minimum(wins, losses)
        # What an answer tells at a slope of 1. Without any upset the likelihood still bounds one side.
        self._walk, self._information = GuidedWalk(design.size), (upsets / 2 + 0.4) / np.maximum(wins + losses, 1)
        self.batches = _batches(design, upsets < UPSETS * (wins + losses), upsets)
        self._turns = cycle([self._occurrences(batch, len(state.log_odds)) for batch in self.batches])

    def _occurrences(self, batch: Bools, rows: int) -> tuple[Bools, Ints, Floats, Ints, Ints]:
        """With their levels, their signs, and their rows in the dimension and among all answers."""
        design = self._scores.design
        slot, row = design.occurrences(batch)
        return batch, design.levels[slot, row], design.signs[slot, row], row, np.arange(rows)[self._dimension.rows][row]

    def update(self, state: State) -> None:
        scores, design, (batch, level, sign, row, answers) = self._scores, self._scores.design, next(self._turns)
        (mean, variance), loading = scores.prior(), self._dimension.loading.value
        if state.tuning:
            self._walk.precision = self._information * design.gather((design.signs * loading) ** 2) + 1 / variance
        step, now = batch * self._walk.steps(state.rng), state.log_odds[answers]
        change = step[level] * sign * loading[row]
        gain = np.subtract(*state.log_likelihoods(np.array([now + change, now]), answers))
        gain = totals(level, gain, design.size) - step * (scores.values - mean + step / 2) / variance
        scores.move_to(state, scores.values + step * self._walk.accepted(state.rng, gain))


def _batches(design: Design, lopsided: Bools, upsets: Floats) -> list[Bools]:
    """The most lopsided are placed first, and one that has met every batch is left out."""
    met = design.neighbours()
    batches: list[set[int]] = [set() for _ in range(MOST_BATCHES)]
    for level in sorted(np.flatnonzero(lopsided).tolist(), key=upsets.__getitem__):
        next((batch for batch in batches if batch.isdisjoint(met[level])), set()).add(level)
    return [np.isin(np.arange(design.size), list(batch)) for batch in batches if batch]
