"""What a body of people have in common along the factors of taste: everybody, each group, each camp.

    leaning(r) ~ Normal(sum of the mean leanings of r's labels, 1);    mean leaning ~ Normal(0, spread^2)

Loadings times a mean leaning are part of those people's scores. Without it, a liking that lies along a factor would
pass for the chance leanings of individuals, and their scores would be reported as zero.
"""

import math
from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from engine.arrays import Floats, Ints
from engine.mcmc.steps import SliceSampler, draw_normal, draw_normals
from engine.models.binary.priors import SpreadPrior
from engine.models.binary.terms.effect import LEAST_SPREAD, Effect, log_marginals


class MeanLeanings:
    """`parent` is the rest of those people's scores, by label x targets + target. `values` are (label, factor)."""

    def __init__(self, parent: Effect, labels: Callable[[], Ints], shape: tuple[int, int], prior: SpreadPrior) -> None:
        self._parent, self.labels, self._prior = parent, labels, prior
        self.values, self.spread = np.zeros(shape), prior.scale
        self._slicer = SliceSampler(1.5)

    def of_people(self) -> Floats:
        """(respondent, factor)"""
        return self.values[self.labels()]

    def draw(self, rng: Generator, own: Floats) -> None:
        """Given what is left of the (respondent, factor) leanings after all the means."""
        members = np.arange(len(self.values))[:, None] == self.labels()
        counts, shift = members.sum(1, keepdims=True) * np.ones(self.values.shape), members @ (own + self.of_people())

        def log_density(place: float) -> float:
            if (spread := math.exp(place)) <= LEAST_SPREAD:
                return -math.inf
            return float(log_marginals(counts, shift, 0.0, spread**2).sum()) + self._prior.log_density(spread) + place

        self.spread = math.exp(self._slicer.draw(rng, math.log(self.spread), log_density, tune=False))
        self.values = draw_normal(rng, shift, counts + self.spread**-2)

    def recentre(self, rng: Generator, loadings: Floats) -> Floats:
        """Move scores between the means and the parent. The leanings must lose the result, to change no log-odds."""
        precision, pull = (each.reshape(-1, len(loadings)) for each in self._parent.prior_pull())
        gram = (precision[:, None] * loadings.T) @ loadings + np.eye(loadings.shape[1]) / self.spread**2
        step = np.add(*draw_normals(rng, pull @ loadings + self.values / self.spread**2, gram))
        self._parent.values = self._parent.values + (step @ loadings.T).ravel()
        self.values = self.values - step
        lost: Floats = step[self.labels()]
        return lost
