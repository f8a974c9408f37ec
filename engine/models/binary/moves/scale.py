"""Steps that multiply many parameters by one factor, where one term at a time would mix slowly."""

import math
from collections.abc import Sequence

import numpy as np

from engine.arrays import totals
from engine.mcmc.steps import GuidedWalk, SliceSampler
from engine.models.binary.layout.rows import Layout
from engine.models.binary.priors import TASTE_WIDTHS
from engine.models.binary.terms.dimension import Dimension
from engine.models.binary.terms.effect import LEAST_SPREAD, Effect
from engine.models.binary.terms.state import State

LEAST_PRECISION = 6.0  # of the logarithm of a slope, from its prior


class ScaleMove:
    """Widen a dimension's whole scale, spreads included; `with_slopes` flattens its free slopes to match."""

    def __init__(self, dimension: Dimension, with_slopes: bool) -> None:
        self._dimension, self._slicer = dimension, SliceSampler(0.3)
        self._flattened = dimension.slopes.prior.free & with_slopes

    def update(self, state: State) -> None:
        dimension, slopes, flattened = self._dimension, self._dimension.slopes, self._flattened
        part = dimension.perceived.value * slopes.design.forward(slopes.values * ~flattened)
        log_odds, changes_log_odds = state.log_odds[dimension.rows], bool(part.any())

        def log_density(log_factor: float) -> float:
            factor = math.exp(log_factor)
            total = dimension.log_prior_at(factor)
            if changes_log_odds:
                total += state.log_likelihoods(log_odds + (factor - 1) * part, dimension.rows).sum()
            if flattened.any():
                total += slopes.prior.log_densities(slopes.values / factor).sum() - flattened.sum() * log_factor
            return float(total)

        factor = math.exp(self._slicer.draw(state.rng, 0.0, log_density, state.tuning))
        state.log_odds[dimension.rows] += (factor - 1) * dimension.perceived.value * dimension.loading.value
        dimension.rescale(factor)
        if flattened.any():
            slopes.move_to(state, np.where(flattened, slopes.values / factor, slopes.values))


class DiscriminationMove:
    """Scale each yes/no question's slopes and threshold together, which keeps its midpoint where it is."""

    def __init__(self, layout: Layout, dimensions: Sequence[Dimension], thresholds: Effect) -> None:
        self._dimensions, self._thresholds = dimensions, thresholds
        self._question = layout.question[0]
        free = np.array([dimension.slopes.prior.free for dimension in dimensions]).T
        yesno = np.array([question.kind == "yesno" and question.threshold is None for question in layout.questions])
        self.movable = yesno & (free == layout.loads).all(1)
        self._parameters = 1 + free.sum(1)
        self._walk = GuidedWalk(len(yesno))

    def update(self, state: State) -> None:
        thresholds, count = self._thresholds, len(self.movable)
        log_factor = self.movable * self._walk.steps(state.rng)
        factor, part = np.exp(log_factor), np.zeros(len(state.log_odds))
        part[thresholds.predictor.rows] = thresholds.predictor.value
        gain = self._parameters * log_factor - (factor**2 - 1) * thresholds.values**2 / (2 * thresholds.spread**2)
        for dimension in self._dimensions:
            slopes = dimension.slopes
            part[dimension.rows] += dimension.log_odds()
            gain += slopes.prior.log_densities(slopes.values * factor) - slopes.prior.log_densities(slopes.values)
        change = state.log_likelihoods(state.log_odds + (factor - 1)[self._question] * part)
        gain += np.bincount(self._question, change - state.log_likelihoods(state.log_odds), count)
        factor[~self._walk.accepted(state.rng, gain)] = 1
        if state.tuning:
            chance = state.chances(state.log_odds)
            self._walk.precision = totals(self._question, chance * (1 - chance) * part**2, count) + LEAST_PRECISION
        thresholds.move_to(state, thresholds.values * factor)
        for dimension in self._dimensions:
            dimension.slopes.move_to(state, dimension.slopes.values * factor)


class WidthsMove:
    """Redraw how much of the attributes' SDs of taste is their common spread, which changes none of them."""

    def __init__(self, dimension: Dimension) -> None:
        self._dimension, self._slicer = dimension, SliceSampler(1.0)

    def update(self, state: State) -> None:
        taste = self._dimension.effects["taste"]
        sums = np.log(self._dimension.widths * taste.spread)

        def log_density(place: float) -> float:
            own = taste.spread_prior.log_density(math.exp(place)) if place > math.log(LEAST_SPREAD) else -math.inf
            return own + place - float(np.sum((sums - place) ** 2)) / (2 * TASTE_WIDTHS**2)

        place = self._slicer.draw(state.rng, math.log(taste.spread), log_density, tune=False)
        taste.spread = math.exp(place)
        self._dimension.set_widths(np.exp(sums - place))
