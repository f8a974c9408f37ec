"""The correlation between dimensions of the targets' scores, under an LKJ prior (Lewandowski and others, 2009)."""

import math
from collections.abc import Sequence
from itertools import cycle

import numpy as np

from engine.arrays import Floats
from engine.mcmc.steps import SliceSampler
from engine.models.binary.priors import CORRELATION_SHAPE
from engine.models.binary.terms.effect import Effect, Marginal
from engine.models.binary.terms.state import State


def correlate(effects: Sequence[Effect]) -> Floats:
    """Tie the effects. Returns their (dimension, dimension) correlations, which their updates keep redrawing."""
    matrix = np.eye(len(effects))
    for place, effect in enumerate(effects if len(effects) > 1 else ()):
        effect.dependence = _Row(matrix, effects, place)
    return matrix


class _Row:
    """One dimension's correlations with the others."""

    def __init__(self, matrix: Floats, effects: Sequence[Effect], place: int) -> None:
        self._matrix, self._place, self._slicer = matrix, place, SliceSampler(4.0)
        self._others = np.delete(np.arange(len(effects)), place)
        self._effects = [effects[other] for other in self._others.tolist()]
        self._turns = cycle(np.roll(np.arange(len(self._others)), -place).tolist())

    def _regression(self) -> tuple[Floats, Floats, Floats]:
        """This row, the inverse of the others' matrix, and their standardised values."""
        inverse: Floats = np.linalg.inv(self._matrix[np.ix_(self._others, self._others)]).astype(float)
        standard = np.array([effect.values / effect.spread for effect in self._effects])
        return self._matrix[self._place, self._others], inverse, standard

    def standard(self) -> tuple[Floats, float]:
        row, inverse, standard = self._regression()
        return row @ inverse @ standard, 1 - float(row @ inverse @ row)

    def redraw(self, state: State, marginal: Marginal) -> None:
        """One entry, with this dimension's values integrated out: given them, it would hardly move."""
        (row, inverse, standard), turn = self._regression(), next(self._turns)

        def log_density(value: float) -> float:
            row[turn] = value
            variance = 1 - float(row @ inverse @ row)
            if variance < 1e-6:
                return -math.inf
            return marginal(row @ inverse @ standard, variance) + (CORRELATION_SHAPE - 1) * math.log(variance)

        value = self._slicer.draw(state.rng, float(row[turn]), log_density, tune=False)
        self._matrix[self._place, self._others[turn]] = self._matrix[self._others[turn], self._place] = value
