"""Redrawing the spread of taste together with all the tastes and the scale.

A respondent meets a stimulus only a few times, so taste acts mostly as noise, and a wider scale makes up for more
of it. Thousands of tastes hold their spread nearly still, unless they all move with it.
"""

import math

import numpy as np

from engine.arrays import Bools, Floats, totals
from engine.mcmc.steps import SliceSampler
from engine.models.binary.terms.design import Design
from engine.models.binary.terms.dimension import Dimension
from engine.models.binary.terms.effect import LEAST_SPREAD
from engine.models.binary.terms.state import State
from engine.models.gaussian import logistic

ATTENUATION = 0.37  # normal noise of variance v flattens a logistic curve by about sqrt(1 + ATTENUATION v)
FEWEST_TASTES = 1000  # fewer move freely enough by themselves


def has_many_tastes(dimension: Dimension) -> bool:
    taste = dimension.effects.get("taste")
    return taste is not None and taste.design.size >= FEWEST_TASTES


class _Stage:
    """Some of the tastes, with the rows in which they occur. They are placed together, after the earlier stage's."""

    def __init__(self, design: Design, chosen: Bools) -> None:
        slot, self.row = design.occurrences(chosen)
        self.levels = np.flatnonzero(chosen)
        self.level = np.searchsorted(self.levels, design.levels[slot, self.row])
        self._sign = design.signs[slot, self.row]

    def prepare(self, loading: Floats, widths: Floats, outcome: Floats, attending: Floats, unplaced: Floats) -> None:
        """`unplaced` is (row,): the variance that tastes add at a spread of 1, from which this takes its own."""
        self.slope, self._outcome = loading[self.row] * self._sign * widths[self.levels][self.level], outcome[self.row]
        self._noise, self._counted = ATTENUATION * unplaced[self.row], self.slope * attending[self.row]
        unplaced -= totals(self.row, self.slope**2, len(unplaced))

    def conditional(self, log_odds: Floats, spread: float) -> tuple[Floats, Floats]:
        """Mean and SD of each taste, with all that are not yet in the log-odds averaged out."""
        attenuation = self._outcome / np.sqrt(1 + spread**2 * self._noise)
        miss, slope = logistic(-attenuation * log_odds[self.row]), attenuation * self._counted
        gradient = slope * miss
        curvature = gradient * (slope - gradient)
        correction = 1 - spread**2 * curvature  # the taste's own spread must not count twice
        variance = 1 / (spread**-2 + totals(self.level, curvature / correction, len(self.levels)))
        return variance * totals(self.level, gradient / correction, len(self.levels)), np.sqrt(variance)


class TasteMove:
    """Redraw taste's spread while each taste keeps its z-score in a Gaussian approximation to its conditional.

    The approximation need only be close: it is a change of coordinates, and the true posterior decides the step.
    """

    def __init__(self, dimension: Dimension) -> None:
        self._dimension, self.taste, self._slicer = dimension, dimension.effects["taste"], SliceSampler(0.8)
        late = _placed_late(self.taste.design)
        self._stages = [_Stage(self.taste.design, late == each) for each in np.unique(late)]
        self.taste.draws_spread = False

    def update(self, state: State) -> None:
        dimension, taste, rows = self._dimension, self.taste, self._dimension.rows
        loading, before = dimension.loading.value, taste.spread
        shared = loading * (dimension.perceived.value - taste.design.forward(taste.values))
        rest = state.log_odds[rows] - loading * dimension.perceived.value
        widths = np.sqrt(taste.squared_widths) * np.ones(len(taste.values))
        unplaced = loading**2 * np.sum((taste.design.signs * widths[taste.design.levels]) ** 2, axis=0)
        noise, z, values = ATTENUATION * float(unplaced.mean()), dict[_Stage, Floats](), taste.values / widths
        for stage in self._stages:
            stage.prepare(loading, widths, state.outcome[rows], 1 - state.lapse[rows], unplaced)

        def widening(spread: float) -> float:
            return math.sqrt((1 + noise * spread**2) / (1 + noise * before**2))

        def log_density(spread: float) -> float:
            """Its first call is at the present spread, and its last leaves `values` at the new one."""
            if spread <= LEAST_SPREAD:
                return -math.inf
            factor = widening(spread)
            total = taste.spread_prior.log_density(spread) + dimension.log_prior_at(factor, but=taste)
            log_odds = rest + factor * shared
            for stage in self._stages:
                mean, sd = stage.conditional(log_odds, spread)
                if stage not in z:
                    z[stage] = (values[stage.levels] - mean) / sd
                values[stage.levels] = placed = mean + sd * z[stage]
                log_odds += totals(stage.row, stage.slope * placed[stage.level], len(log_odds))
                total += np.log(sd / spread).sum() - placed @ placed / (2 * spread**2)
            return float(total + state.log_likelihoods(log_odds, rows).sum())

        spread = self._slicer.draw(state.rng, before, log_density, tune=False)
        if spread != before:
            state.log_odds[rows] += (widening(spread) - 1) * loading * dimension.perceived.value
            dimension.rescale(widening(spread))
            taste.spread = spread
            taste.move_to(state, values * widths)


def _placed_late(design: Design) -> Bools:
    """Two classes of levels, such that few rows have both of theirs in one: they alternate along a spanning tree."""
    met, late = design.neighbours(), {}
    for root in range(design.size):
        if root not in late:
            late[root], reached = False, [root]
            for level in reached:
                fresh = [other for other in met[level] if other not in late]
                late.update(dict.fromkeys(fresh, not late[level]))
                reached += fresh
    return np.array([late[level] for level in range(design.size)], dtype=bool)
