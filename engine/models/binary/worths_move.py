"""Hamiltonian steps in all that people perceive of the levels of attributes.

    taste(r, level) ~ Normal(0, (spread x width(attribute))^2);    log width ~ Normal(0, `priors.TASTE_WIDTHS`^2)

An answer about options speaks of many levels at once, so steps in one level at a time are short, and tastes hold their
spreads and the scale nearly still. Here scores, factors, the tastes as z-scores and their spreads move together.
"""

import math
from itertools import accumulate, count, pairwise

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Ints, totals
from engine.mcmc.hamiltonian import Hamiltonian, LogDensity, Stretch
from engine.mcmc.steps import SliceSampler
from engine.models.binary.dimension import Dimension
from engine.models.binary.effect import LEAST_SPREAD
from engine.models.binary.priors import TASTE_WIDTHS
from engine.models.binary.state import State
from engine.models.gaussian import design_matrix, logistic

LEAPS = 16
MEMORY = 0.8  # of the mass, from one sweep of warm-up to the next
STRETCH = 0.15  # see `Stretch`
HELD = 1e12  # the mass of what is to stay where it is


class WorthsMove:
    """The point is, in order: scores, loadings, leanings, z-scores of the cells, log widths and the spread."""

    def __init__(self, dimension: Dimension, attribute: Ints) -> None:
        """`attribute` is (level,)."""
        self._dimension, self._scores, self.taste = dimension, dimension.effects["scores"], dimension.effects["taste"]
        self._respondent, self._level = dimension.of_level["taste"]
        self._attribute, design = attribute[self._level], self.taste.design
        self._design = design_matrix(design.levels, design.signs, design.size)
        self._design.eliminate_zeros()
        self._transposed = csr_array(self._design.T)
        self._shape = len(self._factors()[1]), len(attribute)
        self._place = self._respondent * len(attribute) + self._level
        self._shapes = [part.shape for part in self._parts()]
        self._slices = [slice(*ends) for ends in pairwise(accumulate(map(math.prod, self._shapes), initial=0))]
        self._hamiltonian, self._slicer = Hamiltonian(np.ones(self._slices[-1].stop), LEAPS), SliceSampler(1.0)
        self._weight, self._variances = np.full(design.levels.shape[1], 0.2), np.ones(len(dimension.widths))
        self._curvature, self._of_scale, self._sweeps = np.zeros(design.size), 0.0, count(3)
        self._scaled = np.repeat([1.0, 1, 0, 0, 0, 1], [math.prod(shape) for shape in self._shapes])
        self.taste.draws_spread = False

    def _factors(self) -> tuple[Floats, Floats, Floats, Floats]:
        """Loadings and leanings, the SDs of the first and the means of the second; there may be no factor."""
        if factors := self._dimension.factors:
            return factors.loadings, factors.leanings, factors.spreads, factors.leanings - factors.own()
        none = np.zeros((int(self._respondent.max()) + 1, 0))
        return np.zeros((len(self._scores.values), 0)), none, np.zeros(0), none

    def _parts(self) -> list[Floats]:
        taste, widths = self.taste, self._dimension.widths
        z = taste.values / (taste.spread * widths[self._attribute])
        return [self._scores.values, *self._factors()[:2], z, np.log(widths), np.array([taste.spread])]

    def _split(self, point: Floats) -> list[Floats]:
        return [point[at].reshape(shape) for at, shape in zip(self._slices, self._shapes, strict=True)]

    def _mass(self, state: State) -> Floats:
        """The expected curvature. After warm-up it depends only on what the move leaves alone."""
        dimension, (people, levels), spreads = self._dimension, self._shape, self._factors()[2]
        if state.tuning:
            chance = state.chances(state.log_odds[dimension.rows], dimension.rows)
            weight = chance * (1 - chance) * dimension.loading.value**2
            self._weight = MEMORY * self._weight + (1 - MEMORY) * (weight + weight.mean()) / 2
            self._variances = MEMORY * self._variances + (1 - MEMORY) * (self.taste.spread * dimension.widths) ** 2
            self._of_scale = MEMORY * self._of_scale + (1 - MEMORY) * float(weight @ dimension.perceived.value**2)
            self._curvature = self._transposed.power(2) @ self._weight
        cells, variances = self._curvature, self._variances
        by_level = totals(self._level, cells, levels)
        by_attribute = totals(self._attribute, cells, len(variances)) * variances
        spread = by_attribute.sum() / np.exp(np.log(variances).mean()) + self.taste.spread_prior.scale**-2
        parts = [
            by_level + 1 / self._scores.prior()[1],
            2 * by_level[:, None] + spreads**-2,
            1 + totals(self._respondent, cells, people)[:, None] * spreads**2,
            1 + cells * variances[self._attribute],
            np.append(by_attribute + TASTE_WIDTHS**-2, spread) * 2 + HELD * state.starting,
            np.array(self._of_scale + 2 * self._scaled.sum() + STRETCH**-2 + HELD * state.starting),
        ]
        return np.concatenate([part.ravel() for part in parts])

    def _perceived(self, parts: list[Floats]) -> tuple[Floats, Floats]:
        """(cell,) what is perceived of these terms, and the SD of taste."""
        scores, loadings, leanings, z, log_widths, spread = parts
        sds = (spread * np.exp(log_widths)).take(self._attribute)
        shared = (leanings @ loadings.T + scores).take(self._place) if loadings.size else scores.take(self._level)
        return shared + sds * z, sds

    def _normal_prior(self) -> tuple[Floats, Floats]:
        """The mean and the precision of the point. The spread has a prior of its own."""
        (mean, variance), (*_, spreads, usual) = self._scores.prior(), self._factors()
        means, precisions = np.zeros((2, self._slices[-1].stop))
        for part, value in zip(self._split(means), (mean, 0, usual), strict=False):
            part[:] = value
        for part, value in zip(
            self._split(precisions), (1 / variance, spreads**-2, 1, 1, TASTE_WIDTHS**-2, 0), strict=True
        ):
            part[:] = value
        return means, precisions

    def _density(self, state: State, before: Floats) -> LogDensity:
        """`before` is (cell,): what the log-odds now hold of these terms."""
        rows, prior, (mean, precision) = self._dimension.rows, self.taste.spread_prior, self._normal_prior()
        slope, lapse = state.outcome[rows] * self._dimension.loading.value, state.lapse[rows]
        rest = state.outcome[rows] * state.log_odds[rows] - slope * (self._design @ before)
        attending, guessing, table = 1 - lapse, lapse / 2, np.zeros(self._shape)

        def density(point: Floats) -> tuple[float, Floats]:
            _, loadings, leanings, z, log_widths, (spread,) = parts = self._split(point)
            perceived, sds = self._perceived(parts)
            chance = logistic(rest + slope * (self._design @ perceived))
            likelihood = guessing + (attended := attending * chance)
            table.ravel()[self._place] = by_cell = self._transposed @ (slope * attended * (1 - chance) / likelihood)
            by_width = np.bincount(self._attribute, (by_z := by_cell * sds) * z, len(log_widths))
            by_spread = by_width.sum() / spread + prior.gradient(spread)
            gradient = [
                table.sum(0),
                (table.T @ leanings).ravel(),
                (table @ loadings).ravel(),
                by_z,
                by_width,
                [by_spread],
            ]
            pull = (gap := point - mean) * precision
            own = prior.log_density(abs(spread)) if LEAST_SPREAD < abs(spread) < 1 / LEAST_SPREAD else -math.inf
            return np.log(likelihood).sum() - gap @ pull / 2 + own, np.subtract(
                np.concatenate(gradient), pull, dtype=float
            )

        return density

    def update(self, state: State) -> None:
        dimension, now = self._dimension, np.concatenate([part.ravel() for part in self._parts()])
        before = self._perceived(self._split(now))[0]
        stretch, tuning = Stretch(self._scaled, STRETCH), state.tuning * 2 * next(self._sweeps) ** -0.75
        start, density = stretch.added(state.rng, now), stretch.density(self._density(state, before))
        parts = self._split(
            stretch.applied(self._hamiltonian.leap(state.rng, start, density, self._mass(state), tuning))
        )
        after, sds = self._perceived(parts)
        dimension.perceived.add(state, self._design @ (after - before))
        self._scores.values, self.taste.values = parts[0], sds * parts[3]
        if dimension.factors:
            dimension.factors.loadings, dimension.factors.leanings = parts[1:3]
        self._share_out(state, abs(float(parts[5][0])), parts[4])

    def _share_out(self, state: State, spread: float, log_widths: Floats) -> None:
        """Redraw how much of the attributes' SDs is the common spread, which changes none of them."""
        prior, sums = self.taste.spread_prior, log_widths + math.log(spread)

        def log_density(place: float) -> float:
            own = prior.log_density(math.exp(place)) + place if place > math.log(LEAST_SPREAD) else -math.inf
            return own - float(np.sum((sums - place) ** 2)) / (2 * TASTE_WIDTHS**2)

        place = self._slicer.draw(state.rng, math.log(spread), log_density, tune=False)
        self.taste.spread = math.exp(place)
        self._dimension.set_widths(np.exp(sums - place))
