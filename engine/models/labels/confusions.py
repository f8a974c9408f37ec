"""Which other answer a rater gives who misses the apparent label, among three labels or more.

    a rater's confusions ~ Dirichlet(own concentration x everyone's)
    everyone's ~ Dirichlet(shared concentration / (K - 1))

Each concentration is one of `CONCENTRATIONS`. The steps are those of a hierarchical Dirichlet (Teh and others, 2006).
"""

import numpy as np
from numpy.random import Generator
from scipy.special import gammaln

from engine.arrays import Floats, Ints
from engine.mcmc.steps import draw_categories, draw_category
from engine.models.labels.votes import Votes

CONCENTRATIONS = np.geomspace(2, 128, 13)  # equally likely beforehand
USUAL_COINCIDENCE, USUAL_PAIRS = 0.05, 120  # and how many pairs of dissenters that guess counts for


class Confusions:
    def __init__(self, votes: Votes) -> None:
        (_, raters, labels), self._votes = votes.shape, votes
        self._wrong = 1 - np.eye(labels)
        self.judged, self._stimulus = np.unique(votes.stimulus, return_inverse=True)
        self.shared = self._wrong / (labels - 1)  # (apparent, answer)
        self.own = np.tile(self.shared, (raters, 1, 1))  # (rater, apparent, answer)
        self.coincidence = 0.0

    def update(self, chances: Floats, rng: Generator) -> None:
        """`chances` is (apparent, judged stimulus)."""
        votes, labels, apparent = self._votes, len(self._wrong), draw_categories(rng, chances)
        seen = apparent[self._stimulus]
        missed = votes.label != seen
        cells = np.sort(((votes.rater * labels + seen) * labels + votes.label)[missed])
        errors, pair = np.bincount(cells, minlength=self.own.size).reshape(self.own.shape), cells % labels**2
        own = _concentration(rng, errors, self.shared)
        # A rater's repeats of one error say ever less of everyone's confusions.
        earlier, weight = np.arange(len(cells)) - np.searchsorted(cells, cells), own * self.shared.ravel()[pair]
        fresh = np.bincount(pair[rng.random(len(cells)) * (weight + earlier) < weight], minlength=labels**2)
        fresh, even = fresh.reshape(labels, labels), self._wrong / (labels - 1)
        self.shared = self._shares(rng, fresh + _concentration(rng, fresh, even) * even)
        self.own = self._shares(rng, errors + own * self.shared)
        self.coincidence = self._coincidence(apparent, self._stimulus[missed], votes.label[missed])

    def _shares(self, rng: Generator, weights: Floats) -> Floats:
        drawn = (rng.standard_gamma(weights + 1e-9) + 1e-12) * self._wrong
        return np.asarray(drawn / drawn.sum(-1, keepdims=True))

    def _coincidence(self, apparent: Ints, stimulus: Ints, label: Ints) -> float:
        """How far two raters who miss a stimulus's apparent label agree beyond chance, as a kappa."""
        others = np.bincount(stimulus, minlength=len(apparent))
        blocs, pairs = np.bincount(stimulus * len(self._wrong) + label), others * (others - 1) / 2
        by_chance = pairs @ np.sum(self.shared**2, axis=1)[apparent]
        excess = blocs @ (blocs - 1) / 2 - by_chance + USUAL_COINCIDENCE * USUAL_PAIRS
        return max(float(excess / (pairs.sum() - by_chance + USUAL_PAIRS)), 0)


def _concentration(rng: Generator, counts: Ints, usual: Floats) -> float:
    """From Dirichlet-multinomial (..., apparent, answer) counts about (apparent, answer) shares."""
    options, totals = CONCENTRATIONS[:, None], counts.sum(-1)
    weights = options * np.broadcast_to(usual, counts.shape)[counts > 0]
    logs = np.sum(gammaln(weights + counts[counts > 0]) - gammaln(weights), axis=1)
    logs -= np.sum(gammaln(options + totals[totals > 0]) - gammaln(options), axis=1)
    return float(CONCENTRATIONS[draw_category(rng, logs)])
