"""A Gaussian term: one value for each level, with a spread that is learnt or fixed.

    values ~ Normal(0, spread^2), or as their `Dependence` says;    spread ~ `SpreadPrior`

Updates are Gibbs steps given the Polya-Gamma weights. Arrays are (level,).
"""

import math
from collections.abc import Callable
from functools import partial
from itertools import cycle
from typing import Protocol

import numpy as np
from numpy.random import Generator
from scipy.linalg import lapack

from engine.arrays import Floats
from engine.mcmc.steps import SliceSampler, overrelaxed
from engine.models.binary.priors import SpreadPrior
from engine.models.binary.terms.design import Design, Predictor
from engine.models.binary.terms.state import State

ALWAYS_JOINT, MOST_JOINT = 400, 1500  # levels; in between, the joint draw comes only as often as keeps it cheap
LEAST_SPREAD = 1e-4

ByLevel = Floats | float  # (level,), or one number for all levels
Marginal = Callable[[ByLevel, ByLevel], float]  # log-likelihood of a mean and a variance for values / spread


class Dependence(Protocol):
    """A prior under which an effect's values depend on other parameters, such as another dimension's scores.

    Given those, the levels are independent. `redraw` is called only where the effect draws its own spread.
    """

    def standard(self) -> tuple[ByLevel, ByLevel]:
        """The mean and the variance of values / spread, given those parameters."""

    def redraw(self, state: State, marginal: Marginal) -> None:
        """Redraw those parameters."""


def diagonal_likelihood(state: State, design: Design, predictor: Predictor, values: Floats) -> tuple[Floats, Floats]:
    """(level,) precision, and precision times mean (the `shift`), of a likelihood with independent levels.

    A row that links levels would couple them. An auxiliary draw of how its log-odds are shared among them removes
    the coupling exactly, at the price of shorter steps.
    """
    weight = predictor.scaled(predictor.scaled(state.weight[predictor.rows]))
    gradients = design.signs * predictor.scaled(state.gradient(predictor.rows))
    if design.paired:  # the same as below, for half the draws
        noise = np.sqrt(weight) * design.both * state.rng.standard_normal(len(weight))
        gradients[0] += design.signs[0] * noise
        gradients[1] -= design.signs[1] * noise
    elif design.coupled:
        noise = state.rng.standard_normal(design.signs.shape) * (design.signs != 0)
        gradients += design.signs * np.sqrt(weight * design.entries) * (noise - noise.sum(0) / design.entries)
    precision = design.gather(design.signs**2 * (weight * design.entries))
    return precision, precision * values + design.gather(gradients)


def log_marginals(precision: Floats, shift: Floats, mean: ByLevel, variance: ByLevel) -> Floats:
    """(level,) log-likelihoods with the values integrated out, under a prior of that mean and variance."""
    widened, fit = 1 + variance * precision, variance * shift**2
    if isinstance(mean, np.ndarray):
        fit += mean * (2 * shift - precision * mean)
    return np.asarray((fit / widened - np.log(widened)) / 2)


def _marginal(precision: Floats, shift: Floats, spread: float, mean: ByLevel, variance: ByLevel) -> float:
    return float(log_marginals(precision, shift, mean * spread, variance * spread**2).sum())


class Effect:
    """`design` takes the values to the rows of `predictor`. `joint` also draws coupled levels all at once."""

    def __init__(
        self, name: str, design: Design, predictor: Predictor, prior: SpreadPrior, joint: bool = False
    ) -> None:
        self.name, self.design, self.predictor, self.spread_prior = name, design, predictor, prior
        self.values = np.zeros(design.size)
        self.spread = prior.scale
        self.squared_widths: ByLevel = 1.0  # each level's variance, where that is not just spread^2, in that unit
        self.draws_spread = prior.learnt  # unless a better move takes that over
        self.dependence: Dependence | None = None
        self.followers: list[Callable[[float], float]] = []  # log priors of other terms, as functions of this spread
        self._joint = joint and design.coupled and design.size <= MOST_JOINT
        self._turns = cycle(range(math.ceil(max(design.size, 1) ** 2 / ALWAYS_JOINT**2)))
        self._slicer = SliceSampler(0.7)

    @property
    def whole_spread(self) -> float:
        """The one that is reported: with any exceptional levels counted in."""
        return self.spread

    def _standard(self) -> tuple[ByLevel, ByLevel]:
        return self.dependence.standard() if self.dependence else (0.0, self.squared_widths)

    def prior(self) -> tuple[ByLevel, ByLevel]:
        """The values' prior mean and variance, given all else."""
        mean, variance = self._standard()
        return mean * self.spread, variance * self.spread**2

    def prior_pull(self) -> tuple[Floats, Floats]:
        """(level,) precision and gradient of the log prior, at the present values."""
        mean, variance = self.prior()
        return np.ones(len(self.values)) / variance, (mean - self.values) / variance

    def log_prior_at(self, factor: float) -> float:
        """The log prior, with its Jacobian, if the values and a learnt spread were multiplied by the factor."""
        if not self.spread_prior.learnt:
            squares = float(self.values @ self.values) * (factor / self.spread) ** 2
            return len(self.values) * math.log(factor) - squares / 2
        if self.spread * factor <= LEAST_SPREAD:
            return -math.inf
        return self.spread_prior.log_density(self.spread * factor) + math.log(factor)

    def move_to(self, state: State, values: Floats) -> None:
        """Set the values, and keep the log-odds in step."""
        self.predictor.add(state, self.design.forward(values - self.values))
        self.values = values

    def update(self, state: State) -> None:
        precision, shift = diagonal_likelihood(state, self.design, self.predictor, self.values)
        mean, sd = before = self._conditional(precision, shift)
        if self.draws_spread:
            self._draw_prior(state, precision, shift)
            mean, sd = self._conditional(precision, shift)
        # The values keep their z-scores in their conditional, which are independent of the spread.
        # Polya-Gamma steps are short, hence the overrelaxation.
        z = overrelaxed((self.values - before[0]) / before[1], 0.0, state.rng.standard_normal(len(sd)))
        self.move_to(state, mean + sd * z)
        if self._joint and next(self._turns) == 0:
            self._draw_jointly(state)

    def draw_given(self, rng: Generator, precision: Floats, shift: Floats) -> Floats:
        """New values under a likelihood with independent levels, for the caller to set."""
        mean, sd = self._conditional(precision, shift)
        return mean + sd * rng.standard_normal(len(sd))

    def _conditional(self, precision: Floats, shift: Floats) -> tuple[Floats, Floats]:
        mean, variance = self.prior()
        narrowed = variance / (1 + variance * precision)
        return (shift + mean / variance) * narrowed, np.sqrt(narrowed)

    def _draw_prior(self, state: State, precision: Floats, shift: Floats) -> None:
        """With the values integrated out, so it mixes whether the data say much about each level or little."""
        standard = self._standard()
        self._draw_spread(state, lambda spread: _marginal(precision, shift, spread, *standard))
        if self.dependence:
            self.dependence.redraw(state, partial(_marginal, precision, shift, self.spread))

    def _draw_spread(self, state: State, log_likelihood: Callable[[float], float]) -> None:
        knee = self.spread_prior.scale  # steps are even below it, to reach zero, and in proportion above, for the tail

        def log_density(place: float) -> float:
            spread = knee * math.expm1(place)
            if spread <= LEAST_SPREAD:
                return -math.inf
            prior = self.spread_prior.log_density(spread) + sum(follower(spread) for follower in self.followers)
            return log_likelihood(spread) + prior + place

        place = self._slicer.draw(state.rng, math.log1p(self.spread / knee), log_density, state.tuning)
        self.spread = knee * math.expm1(place)

    def _draw_jointly(self, state: State) -> None:
        """All levels at once, which long chains of close comparisons need."""
        design, predictor, (precision, pull) = self.design, self.predictor, self.prior_pull()
        matrix = design.gram(predictor.scaled(predictor.scaled(state.weight[predictor.rows])))
        matrix.flat[:: design.size + 1] += precision
        gradient = design.gather(design.signs * predictor.scaled(state.gradient(predictor.rows)))
        upper, _ = lapack.dpotrf(matrix.T, overwrite_a=True, clean=False)
        step, _ = lapack.dpotrs(upper, gradient + pull)
        noise, _ = lapack.dtrtrs(upper, state.rng.standard_normal(design.size))
        self.move_to(state, overrelaxed(self.values, self.values + step, noise))
