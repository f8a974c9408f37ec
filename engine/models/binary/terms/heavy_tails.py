"""An effect of which a few levels may be far larger than the rest: a spike and a slab (George and McCulloch, 1993).

    values ~ Normal(0, spread^2 + exceptional x width^2);    exceptional ~ Bernoulli(share);    share ~ `Tails`

One normal spread is learnt as nearly zero when few levels are real, and erases those few. Here the width is not learnt
from the term, so the many cannot narrow it. Arrays are (level,).
"""

import math

import numpy as np
from numpy.random import Generator

from engine.arrays import Floats
from engine.mcmc.steps import SliceSampler
from engine.models.binary.priors import SpreadPrior
from engine.models.binary.terms.design import Design, Predictor
from engine.models.binary.terms.effect import ByLevel, Effect, log_marginals
from engine.models.binary.terms.state import State
from engine.models.gaussian import logistic


class HeavyTailedEffect(Effect):
    def __init__(
        self, name: str, design: Design, predictor: Predictor, prior: SpreadPrior, joint: bool = False
    ) -> None:
        super().__init__(name, design, predictor, prior, joint)
        assert prior.tails
        self.tails, self.share = prior.tails, max(prior.tails.least_share, 0.05)
        self.exceptional = np.zeros(design.size, dtype=bool)
        self._share_slicer = SliceSampler(2.0)
        self._scores: Effect | None = None

    def follow(self, scores: Effect) -> None:
        """Let the width grow with the spread of these scores, by `Tails.of_scores`."""
        self._scores = scores
        scores.followers.append(lambda spread: self._log_prior(self._width(1.0, spread)))

    def _width(self, factor: float, scores_spread: float | None = None) -> float:
        """With its fixed part divided by the factor."""
        if scores_spread is None:
            scores_spread = self._scores.spread if self._scores else 0.0
        return math.hypot(self.tails.width / factor, self.tails.of_scores * scores_spread)

    @property
    def width(self) -> float:
        return self._width(1.0)

    @property
    def whole_spread(self) -> float:
        return math.sqrt(self.spread**2 + float(self.values**2 @ self.exceptional) / max(len(self.values), 1))

    def prior(self) -> tuple[ByLevel, ByLevel]:
        return 0.0, self.spread**2 + self.exceptional * self.width**2

    def log_prior_at(self, factor: float) -> float:
        return super().log_prior_at(factor) + self._log_prior(self._width(factor))

    def _log_prior(self, width: float) -> float:
        """Of the exceptional values."""
        values, variance = self.values[self.exceptional], self.spread**2 + width**2
        return -(float(values @ values) / variance + len(values) * math.log(variance)) / 2

    def draw_given(self, rng: Generator, precision: Floats, shift: Floats) -> Floats:
        self._draw_exceptions(rng, self._fits(precision, shift, self.spread))
        return super().draw_given(rng, precision, shift)

    def _fits(self, precision: Floats, shift: Floats, spread: float) -> tuple[Floats, Floats]:
        """The log-likelihood of each level if it is ordinary and if it is exceptional, its value integrated out."""
        wide = spread**2 + self.width**2
        return log_marginals(precision, shift, 0.0, spread**2), log_marginals(precision, shift, 0.0, wide)

    def _draw_prior(self, state: State, precision: Floats, shift: Floats) -> None:
        """With the exceptions summed out, or a wide spread without any would seldom give way to a narrow one."""
        self._draw_spread(state, lambda spread: _either(self._fits(precision, shift, spread), self.share))
        fits = self._fits(precision, shift, self.spread)

        def log_density(log_share: float) -> float:
            prior = self.tails.log_density(share := math.exp(log_share))
            return prior + log_share + _either(fits, share) if prior > -math.inf else prior

        self.share = math.exp(self._share_slicer.draw(state.rng, math.log(self.share), log_density, tune=False))
        self._draw_exceptions(state.rng, fits)

    def _draw_exceptions(self, rng: Generator, fits: tuple[Floats, Floats]) -> None:
        self.exceptional = rng.random(len(self.values)) < logistic(fits[1] - fits[0] + self.log_odds)

    @property
    def log_odds(self) -> float:
        """That a level is exceptional, before its answers are seen."""
        return math.log(self.share / (1 - self.share))


def _either(fits: tuple[Floats, Floats], share: float) -> float:
    top = np.maximum(*fits)
    return float((top + np.log((1 - share) * np.exp(fits[0] - top) + share * np.exp(fits[1] - top))).sum())
