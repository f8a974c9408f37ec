"""Polya-Gamma weights, given which a logistic likelihood is Gaussian (Polson, Scott and Windle, 2013).

A draw is a look-up in a table of the distribution's shape, times its exact mean. That is several times quicker
in numpy than a rejection sampler, and the variance is within one per cent.
"""

from functools import cache

import numpy as np
from numpy.random import Generator

from engine.arrays import Floats

STEP = 0.125
SHAPES = 256  # tilts up to 32; past that the shape barely changes
QUANTILES = 1024


@cache
def _shapes() -> Floats:
    """(tilt, quantile): the means of equally likely slices of PG(1, tilt), over the whole mean."""
    x = np.geomspace(0.003, 4, 2500)
    odd = np.arange(1, 60, 2)[:, None]
    untilted = ((-1.0) ** (odd // 2) * odd * np.exp(-(odd**2) / (8 * x))).sum(0) / np.sqrt(x)
    edges, table = np.linspace(0, 1, QUANTILES + 1), np.empty((SHAPES, QUANTILES))
    for row in range(SHAPES):
        mass = np.maximum(untilted, 0) * np.exp(-((row * STEP) ** 2) * x / 2)
        table[row] = np.diff(np.interp(edges, np.cumsum(mass) / mass.sum(), np.cumsum(mass * x)))
    shapes: Floats = table / table.mean(1, keepdims=True)
    return shapes.ravel()


def polya_gamma(rng: Generator, log_odds: Floats) -> Floats:
    """(answer,) draws of PG(1, log-odds)."""
    tilt = np.abs(log_odds) + 1e-9
    cell = np.minimum(tilt / STEP + 0.5, SHAPES - 1).astype(np.intp) * QUANTILES
    cell += rng.integers(QUANTILES, size=len(tilt))
    weights: Floats = _shapes().take(cell) * np.tanh(tilt / 2) / (2 * tilt)
    return weights
