"""Hamiltonian steps in all that people perceive of the levels of attributes.

    taste(r, level) ~ Normal(0, (spread x width(attribute))^2);    log width ~ Normal(0, `priors.TASTE_WIDTHS`^2)

An answer about options speaks of many levels at once, so steps in one level at a time are short, and tastes hold their
spreads and the scale nearly still. Here scores, factors, the tastes as z-scores and their spreads move together.
"""

import math

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Ints, totals
from engine.mcmc.hamiltonian import Hamiltonian
from engine.models.binary.dimension import Dimension
from engine.models.binary.effect import LEAST_SPREAD
from engine.models.binary.priors import TASTE_WIDTHS
from engine.models.binary.state import State
from engine.models.gaussian import design_matrix
from engine.models.lapses import with_lapses

LEAPS = 16
TUNING, MEMORY = 0.4, 0.8  # in warm-up: how fast the step follows the acceptance, and how slowly the mass the chain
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
        self._ends = np.cumsum([np.size(part) for part in self._parts()])[:-1]
        self._hamiltonian = Hamiltonian(np.ones(design.size + 100), LEAPS)
        self._weight, self._variances = np.full(design.levels.shape[1], 0.2), np.ones(len(dimension.widths))
        self._curvature = np.zeros(design.size)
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
        scores, loadings, leanings, *rest = np.split(point, self._ends)
        count = len(loadings) // len(scores)
        return [scores, loadings.reshape(len(scores), count), leanings.reshape(self._shape[0], count), *rest]

    def _mass(self, state: State) -> Floats:
        """The expected curvature. After warm-up it depends only on what the move leaves alone."""
        dimension, (people, levels), spreads = self._dimension, self._shape, self._factors()[2]
        if state.tuning:
            chance = state.chances(state.log_odds[dimension.rows], dimension.rows)
            weight = chance * (1 - chance) * dimension.loading.value**2
            self._weight = MEMORY * self._weight + (1 - MEMORY) * (weight + weight.mean()) / 2
            self._variances = MEMORY * self._variances + (1 - MEMORY) * (self.taste.spread * dimension.widths) ** 2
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
        ]
        return np.concatenate([part.ravel() for part in parts])

    def _perceived(self, parts: list[Floats]) -> tuple[Floats, Floats]:
        """(cell,) what is perceived of these terms, and the SD of taste."""
        scores, loadings, leanings, z, log_widths, spread = parts
        sds = (spread * np.exp(log_widths)).take(self._attribute)
        shared = (leanings @ loadings.T + scores).take(self._place) if loadings.size else scores.take(self._level)
        return shared + sds * z, sds

    def update(self, state: State) -> None:
        dimension, rows, prior = self._dimension, self._dimension.rows, self.taste.spread_prior
        (mean, variance), (*_, spreads, usual) = self._scores.prior(), self._factors()
        now = np.concatenate([part.ravel() for part in self._parts()])
        before, loading, lapse = self._perceived(self._split(now))[0], dimension.loading.value, state.lapse[rows]
        rest = state.log_odds[rows] - loading * (self._design @ before)
        pull, table = state.outcome[rows] * loading * (1 - lapse), np.zeros(self._shape)

        def density(point: Floats) -> tuple[float, Floats]:
            scores, loadings, leanings, z, log_widths, (spread,) = parts = self._split(point)
            perceived, sds = self._perceived(parts)
            chance = state.chances(rest + loading * (self._design @ perceived), rows)
            likelihood = with_lapses(chance, lapse)
            by_cell = self._transposed @ (pull * chance * (1 - chance) / likelihood)
            table.ravel()[self._place], by_z = by_cell, by_cell * sds
            by_width = totals(self._attribute, by_z * z, len(log_widths))
            gaps = [scores - mean, loadings, leanings - usual, z, log_widths]
            pulls = [gaps[0] / variance, loadings / spreads**2, gaps[2], z, log_widths / TASTE_WIDTHS**2]
            gradients = [table.sum(0), table.T @ leanings, table @ loadings, by_z, by_width]
            height = np.log(likelihood).sum() - sum(np.vdot(*pair) for pair in zip(gaps, pulls, strict=True)) / 2
            height += prior.log_density(abs(spread)) if LEAST_SPREAD < abs(spread) < 1 / LEAST_SPREAD else -math.inf
            own = [(gradient - each).ravel() for gradient, each in zip(gradients, pulls, strict=True)]
            return height, np.concatenate([*own, [by_width.sum() / spread + prior.gradient(spread)]])

        parts = self._split(self._hamiltonian.leap(state.rng, now, density, self._mass(state), TUNING * state.tuning))
        after, sds = self._perceived(parts)
        dimension.perceived.add(state, self._design @ (after - before))
        self._scores.values, self.taste.values, self.taste.spread = parts[0], sds * parts[3], abs(float(parts[5][0]))
        dimension.set_widths(np.exp(parts[4]))
        if dimension.factors:
            dimension.factors.loadings, dimension.factors.leanings = parts[1:3]
