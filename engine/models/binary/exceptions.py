"""What exceptional occasions add to the means of people.

Their prior is symmetric, but a few who change greatly may all change one way, and that moves the mean.
"""

import numpy as np

from engine.arrays import Floats, Ints, totals
from engine.models.binary.terms.heavy_tails import HeavyTailedEffect
from engine.models.binary.terms.model import Model


class Exceptions:
    """In one draw. People are weighted by a Bayesian bootstrap (Rubin, 1981), since they are a sample."""

    def __init__(self, model: Model) -> None:
        self._layout, occasions = model.layout, [dimension.effects.get("occasion") for dimension in model.dimensions]
        effects = [each for each in occasions if isinstance(each, HeavyTailedEffect)]
        self._values = [effect.values * effect.exceptional for effect in effects]
        self.kept = {"exceptional": np.array([effect.exceptional for effect in effects])} if effects else {}
        if self._values:
            weights = model.state.rng.standard_exponential(len(model.layout.respondents))
            self._weights = weights[model.dimensions[0].of_target["scores"]]

    def by_label(self, name: str) -> Floats:
        """(dimension, label). Each visit has the same mix of groups."""
        factors, group = self._layout.target_factors, next(iter(self._layout.changes), None)
        if name == "visit" and group:
            return np.asarray(self.by_cell(group)[:, factors[group].index].mean(1))
        return self._means(factors[name].index, len(factors[name].labels))

    def by_cell(self, group: str) -> Floats:
        """(dimension, label, visit)"""
        labels, visits = (len(self._layout.target_factors[name].labels) for name in (group, "visit"))
        return self._means(self._layout.changes[group], labels * visits).reshape(-1, labels, visits)

    def _means(self, of_target: Ints, size: int) -> Floats:
        if not self._values:
            return np.zeros((1, size))
        weights = self._weights / np.bincount(of_target, self._weights)[of_target]
        return np.array([totals(of_target, weights * values, size) for values in self._values])
