"""Metropolis jumps between ordinary and exceptional, which Polya-Gamma steps are too short to make often.

Each score has a family of levels: a person's occasions, or a stimulus under each group or context. One level of each
family changes its kind and takes a value from its new prior, while the score gives way so that the family's mean stays.
"""

from collections.abc import Iterator

import numpy as np

from engine.arrays import Bools, Floats, Ints, totals
from engine.models.binary.terms.dimension import Dimension
from engine.models.binary.terms.effect import Effect
from engine.models.binary.terms.heavy_tails import HeavyTailedEffect
from engine.models.binary.terms.state import State

MOST_PAIRED = 200  # stimuli; the move holds a number for every two of them


class ExceptionMove:
    def __init__(self, scores: Effect, effect: HeavyTailedEffect, family: Ints) -> None:
        """`family` is (level,): the score that each level of `effect` goes with."""
        self._scores, self._effect = scores, effect
        self._order, self._counts = np.argsort(family, kind="stable"), np.bincount(family)
        answers = effect.design.gather(np.abs(effect.design.signs))
        self._weight = answers / np.maximum(np.bincount(family, answers), 1)[family]

    def update(self, state: State) -> None:
        scores, effect, rng = self._scores, self._effect, state.rng
        chosen = self._order[np.cumsum(self._counts) - 1 - rng.integers(self._counts)]
        becomes, step = ~effect.exceptional[chosen], np.zeros(len(effect.values))
        step[chosen] = rng.normal(0, np.hypot(effect.spread, becomes * effect.width)) - effect.values[chosen]
        given, (precision, pull) = -(step * self._weight)[chosen], scores.prior_pull()
        gain = given * (pull - precision * given / 2) + np.where(becomes, effect.log_odds, -effect.log_odds)
        by_slot = scores.design.signs * (step[effect.design.levels] + given[scores.design.levels])
        taken = self._accepted(state, scores.predictor.scaled(by_slot), gain + rng.standard_exponential(len(gain)))
        step[chosen] *= taken
        effect.exceptional[chosen] ^= taken
        effect.move_to(state, effect.values + step)
        scores.move_to(state, scores.values + given * taken)

    def _accepted(self, state: State, by_slot: Floats, allowance: Floats) -> Bools:
        """(family,), from the (slot, row) changes in the log-odds and how much log-likelihood each may lose."""
        design, rows, size = self._scores.design, self._scores.predictor.rows, len(allowance)
        log_odds = state.log_odds[rows]
        now = state.log_likelihoods(log_odds, rows)
        alone = np.array([state.log_likelihoods(log_odds + change, rows) - now for change in by_slot])
        gain = allowance + design.gather(alone)
        if design.paired:  # decided in turn, as each jump taken alters what the later ones would gain
            extra = state.log_likelihoods(log_odds + by_slot.sum(0), rows) - now - alone.sum(0)
            links = totals(design.levels[0] * size + design.levels[1], extra, size**2).reshape(size, size)
            for first in range(size):
                if gain[first] > 0:
                    gain[first + 1 :] += links[first, first + 1 :] + links[first + 1 :, first]
        return gain > 0


def exception_moves(dimension: Dimension) -> Iterator[ExceptionMove]:
    """For the heavy-tailed effects that are finer than the scores."""
    scores = dimension.effects["scores"]
    if len(scores.design.levels) > 2:
        return
    for name, effect in dimension.effects.items():
        if not isinstance(effect, HeavyTailedEffect) or (scores.design.paired and scores.design.size > MOST_PAIRED):
            continue
        if name == "occasion":
            yield ExceptionMove(scores, effect, dimension.of_target["scores"])
        elif name not in dimension.of_target:
            yield ExceptionMove(scores, effect, np.arange(len(effect.values)) % len(scores.values))
