"""What all the updates of one chain share: each answer's log-odds, and the likelihood around them."""

from typing import Protocol

import numpy as np
from numpy.random import Generator

from engine.arrays import Floats, Ints
from engine.mcmc.polya_gamma import polya_gamma
from engine.models.binary.layout.rows import Layout
from engine.models.gaussian import logistic
from engine.models.lapses import with_lapses

Rows = Ints | slice


class State:
    """Arrays are (row,). Whoever changes a term keeps `log_odds` equal to the sum of all terms."""

    def __init__(self, layout: Layout, rng: Generator) -> None:
        self.rng = rng
        self.outcome: Floats = np.where(layout.first, 1.0, -1.0)  # 1 for yes or left
        self.log_odds = np.zeros(layout.size)
        self.lapse = np.zeros(layout.size)  # the prior chance that the answer says nothing of the terms
        # Given the Polya-Gamma weights, the log-likelihood is kappa x - weight x^2 / 2 in the log-odds x.
        self.weight = np.zeros(layout.size)
        self.kappa = np.zeros(layout.size)
        self.tuning = True  # during warm-up
        self.starting = True  # during its first third, when updates that could trap a chain are held back

    def chances(self, log_odds: Floats, rows: Rows = slice(None)) -> Floats:
        """The probabilities of the answers that were given, from someone who attends and has these log-odds."""
        return logistic(self.outcome[rows] * log_odds)

    def log_likelihoods(self, log_odds: Floats, rows: Rows = slice(None)) -> Floats:
        """Of the answers that were given, with lapses summed out."""
        return np.log(with_lapses(self.chances(log_odds, rows), self.lapse[rows]))

    def gradient(self, rows: Rows = slice(None)) -> Floats:
        """Of the Gaussian log-likelihood, in the log-odds."""
        gradient: Floats = self.kappa[rows] - self.weight[rows] * self.log_odds[rows]
        return gradient


class Update(Protocol):
    def update(self, state: State) -> None:
        """Redraw part of the state, leaving the posterior as it is."""


class Augmentation:
    """Draws the Polya-Gamma weights. Later updates in a sweep see a Gaussian likelihood, earlier ones the logistic.

    Which answers were lapses is drawn only here, unless `lapses_drawn`. Held fixed earlier, one upset pins the scale.
    """

    def __init__(self, *, lapses_drawn: bool = False) -> None:
        self._lapses_drawn = lapses_drawn

    def update(self, state: State) -> None:
        counts: Floats = 1 - state.lapse
        if not self._lapses_drawn:
            chance = state.chances(state.log_odds)
            counts = (state.rng.random(len(chance)) * with_lapses(chance, state.lapse) < counts * chance).astype(float)
        state.weight = polya_gamma(state.rng, state.log_odds) * counts
        state.kappa = state.outcome * counts / 2
