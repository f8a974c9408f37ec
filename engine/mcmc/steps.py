"""Kinds of step that leave a distribution as it is, and the draws that Gibbs steps need."""

import math
from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from engine.arrays import Bools, Floats, Ints

OVERRELAXATION = -0.5
STRIDE, STRIDE_SPREAD = 2.0, 0.3  # of a guided walk, in SDs of its target; and as a share of that


def accepted(rng: Generator, log_ratio: Floats | float) -> Bools:
    """Metropolis decisions on independent proposals, in the shape of their log acceptance ratios."""
    return np.asarray(log_ratio > -rng.standard_exponential(np.shape(log_ratio)))


def draw_normal(rng: Generator, shift: Floats, precision: Floats) -> Floats:
    """Independent normals in information form: the mean is shift / precision. All three have one shape."""
    return np.asarray((shift + np.sqrt(precision) * rng.standard_normal(np.shape(shift))) / precision)


def draw_normals(rng: Generator, shift: Floats, precision: Floats) -> tuple[Floats, Floats]:
    """The means of many small normal vectors, and noise about them. Both are (case, n), like the shift."""
    scatter = np.linalg.cholesky(precision) @ rng.standard_normal((*shift.shape, 1))
    solved = np.linalg.solve(precision, np.concatenate([shift[..., None], scatter], -1))
    return solved[..., 0], solved[..., 1]


def overrelaxed(now: Floats, mean: Floats | float, noise: Floats) -> Floats:
    """A Gibbs step that overshoots its normal conditional's mean (Adler, 1981). `noise` has that one's covariance."""
    return mean + OVERRELAXATION * (now - mean) + math.sqrt(1 - OVERRELAXATION**2) * noise


def draw_categories(rng: Generator, weights: Floats) -> Ints:
    """(case,) categories, drawn in proportion to (category, case) weights."""
    totals = np.cumsum(weights, axis=0)
    drawn: Ints = (totals < rng.random(weights.shape[1]) * totals[-1]).sum(0)
    return drawn


def draw_category(rng: Generator, log_weights: Floats) -> int:
    """One index into (category,) log weights."""
    return int(np.argmax(log_weights + rng.gumbel(size=len(log_weights))))


def draw_dirichlet(rng: Generator, weights: Floats) -> Floats:
    """(category,) shares, none of them zero, so that their logarithms are finite."""
    shares = rng.standard_gamma(weights) + 1e-200
    normalised: Floats = shares / shares.sum()
    return normalised


class GuidedWalk:
    """Metropolis steps of independent numbers, each of which keeps its direction until refused (Gustafson, 1998).

    That is about twice as efficient as a random walk.
    """

    def __init__(self, size: int) -> None:
        self._direction = np.ones(size)
        self.precision: Floats = np.ones(size)  # the targets', roughly

    def steps(self, rng: Generator) -> Floats:
        lengths = STRIDE * (1 + STRIDE_SPREAD * rng.standard_normal(len(self.precision)))
        return self._direction * lengths / np.sqrt(self.precision)

    def accepted(self, rng: Generator, log_ratio: Floats) -> Bools:
        taken = accepted(rng, log_ratio)
        self._direction[~taken] *= -1
        return taken


class SliceSampler:
    """Slice sampling of one number (Neal, 2003), with a width that may be tuned during warm-up."""

    def __init__(self, width: float) -> None:
        self.width = width

    def draw(self, rng: Generator, now: float, log_density: Callable[[float], float], tune: bool) -> float:
        floor = log_density(now) - rng.standard_exponential()
        low = now - self.width * rng.random()
        high = low + self.width
        while high - low > 1e-12:
            new = low + (high - low) * rng.random()
            if log_density(new) >= floor:
                if tune:
                    self.width = 0.9 * self.width + 0.1 * 5 * abs(new - now)
                return new
            low, high = (new, high) if new < now else (low, new)
        return now
