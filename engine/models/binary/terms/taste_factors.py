"""The part of taste that runs in families of stimuli: a factor analysis (Bartholomew, Knott and Moustaki, 2011).

    taste_factors(r, j) = sum over factors k of leaning(r, k) loading(j, k)
    leaning ~ Normal(`mean_leanings`, 1);    loading(j, k) ~ Normal(0, spread(k)^2);    spread(k) ~ `priors.SPREADS`

Leanings are (respondent, factor) and loadings (target, factor). Each factor has its own spread, so one that is not
needed shrinks away. Only their product is identified. A cell is a respondent and a stimulus that they met.
"""

import math

import numpy as np
from numpy.random import Generator
from scipy.sparse import csr_array

from engine.arrays import Floats, Ints
from engine.mcmc.steps import SliceSampler, accepted, draw_normals, overrelaxed
from engine.models.binary.priors import SpreadPrior
from engine.models.binary.terms.effect import LEAST_SPREAD, Effect, diagonal_likelihood
from engine.models.binary.terms.mean_leanings import MeanLeanings
from engine.models.binary.terms.state import State


class TasteFactors:
    """`taste` is the independent rest, whose levels are the cells. `cells` gives their respondents and targets."""

    def __init__(
        self, taste: Effect, cells: tuple[Ints, Ints], targets: int, leanings: Floats, prior: SpreadPrior
    ) -> None:
        self._taste, (self._respondent, self._target), self.prior = taste, cells, prior
        self.leanings, self.loadings = leanings, np.zeros((targets, leanings.shape[1]))
        self.spreads = np.full(leanings.shape[1], prior.scale)
        # Cells are in the order of their respondents, so any (cell,) numbers can stand as this matrix's data.
        starts = np.searchsorted(self._respondent, np.arange(len(leanings) + 1))
        self._matrix = csr_array((np.zeros(len(self._target)), self._target, starts), (len(leanings), targets))
        self._transposed = self._matrix.T
        self.means: dict[str, MeanLeanings] = {}  # by the name of their parent
        self._slicer = SliceSampler(0.5)

    def values(self) -> Floats:
        """(cell,)"""
        leanings, loadings = self.leanings.take(self._respondent, 0), self.loadings.take(self._target, 0)
        values: Floats = np.einsum("ck,ck->c", leanings, loadings)
        return values

    def move_to(self, state: State, leanings: Floats, loadings: Floats) -> None:
        """Set both, and keep the log-odds in step."""
        before = self.values()
        self.leanings, self.loadings = leanings, loadings
        self._taste.predictor.add(state, self._taste.design.forward(self.values() - before))

    def own(self) -> Floats:
        """(respondent, factor): the leanings less their means."""
        return self.leanings - sum(means.of_people() for means in self.means.values())

    def added_to(self, name: str) -> Floats | float:
        """(level,): what the mean leanings add to an effect's values."""
        return (self.means[name].values @ self.loadings.T).ravel() if name in self.means else 0.0

    def log_priors(self, name: str) -> Floats:
        """(label, respondent): of each one's leanings, if they had that label."""
        means = self.means[name]
        logs: Floats = -np.sum((self.own() + means.of_people() - means.values[:, None]) ** 2, 2) / 2
        return logs

    def log_prior_at(self, factor: float) -> float:
        """As for an `Effect`."""
        return sum(self._log_prior(spread * factor) for spread in self.spreads.tolist())

    def _log_prior(self, spread: float) -> float:
        """Of its logarithm."""
        return self.prior.log_density(spread) + math.log(spread) if spread > LEAST_SPREAD else -math.inf

    def rescale(self, factor: Floats | float) -> None:
        self.loadings, self.spreads = self.loadings * factor, self.spreads * factor

    def update(self, state: State) -> None:
        """With the independent rest integrated out, which would otherwise hold the factors where they are."""
        taste, before = self._taste, self.values()
        precision, shift = diagonal_likelihood(state, taste.design, taste.predictor, taste.values + before)
        kept = 1 / (1 + taste.prior()[1] * precision)
        weights, pulls = precision * kept, shift * kept

        gram, pull = self._regression(self._transposed, weights, pulls, self.leanings)
        self._widen(state.rng, gram, pull)
        self.loadings = _redrawn(state.rng, self.loadings, gram + np.diag(self.spreads**-2), pull)
        gram, pull = self._regression(self._matrix, weights, pulls, self.loadings)
        self.leanings = _redrawn(
            state.rng, self.leanings, gram + np.eye(len(self.spreads)), pull + self.leanings - self.own()
        )
        change = self.values() - before
        taste.predictor.add(state, taste.design.forward(change * kept))
        taste.values = taste.values - change * (1 - kept)  # the rest keeps its place in its conditional

        for means in self.means.values():
            means.draw(state.rng, self.own())
            self.leanings = self.leanings - means.recentre(state.rng, self.loadings)
        self._draw_spreads(state)

    @staticmethod
    def _regression(matrix: csr_array, weights: Floats, pulls: Floats, other: Floats) -> tuple[Floats, Floats]:
        """The (row, factor, factor) precision and (row, factor) shift of the likelihood, for the matrix's rows."""
        count = other.shape[1]
        matrix.data = weights
        gram = matrix @ (other[:, :, None] * other[:, None]).reshape(len(other), -1)
        matrix.data = pulls
        return gram.reshape(-1, count, count), matrix @ other

    def _widen(self, rng: Generator, gram: Floats, pull: Floats) -> None:
        """Multiply each factor's loadings and spread together. The likelihood of the multiplier is normal."""
        products = np.einsum("tk,tkl,tl->kl", self.loadings, gram, self.loadings)
        shift, by = np.sum(pull * self.loadings, 0), np.ones(len(self.spreads))
        for k, spread in enumerate(self.spreads.tolist()):
            # Half of the prior's precision is put in the proposal, for loadings of which the answers say nothing.
            prior = (spread / self.prior.scale) ** 2 / 2
            precision = products[k, k] + prior
            mean = (shift[k] - products[k] @ by + products[k, k]) / precision
            new = mean + rng.standard_normal() / math.sqrt(precision)
            gain = self._log_prior(abs(new) * spread) - math.log(abs(new)) - self._log_prior(spread)
            if accepted(rng, gain + prior * (new**2 - 1) / 2):
                by[k] = new
        self.loadings, self.spreads = self.loadings * by, self.spreads * np.abs(by)

    def _draw_spreads(self, state: State) -> None:
        """Given the loadings; then by trading the size of the leanings for theirs, which changes no taste."""
        for k, squares in enumerate(np.sum(self.loadings**2, 0).tolist()):

            def log_density(place: float, squares: float = squares) -> float:
                fit = -len(self.loadings) * place - squares * math.exp(-2 * place) / 2
                return fit + self._log_prior(math.exp(place))

            self.spreads[k] = math.exp(self._slicer.draw(state.rng, math.log(self.spreads[k]), log_density, False))
        normals = np.vstack([self.own(), *(means.values / means.spread for means in self.means.values())])
        by = np.sqrt(np.sum(normals**2, 0) / state.rng.chisquare(len(normals), len(self.spreads)))
        gain = [self._log_prior(s * b) - self._log_prior(s) for s, b in zip(self.spreads, by, strict=True)]
        by[~accepted(state.rng, np.array(gain))] = 1
        self.leanings = self.leanings / by
        for means in self.means.values():
            means.values = means.values / by
        self.rescale(by)


def _redrawn(rng: Generator, now: Floats, precision: Floats, shift: Floats) -> Floats:
    mean, noise = draw_normals(rng, shift, precision)
    return overrelaxed(now, mean, noise)
