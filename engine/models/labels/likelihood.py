"""The likelihood of the votes, with every apparent label and easiness summed out.

A state is an apparent label with an easiness. A table has the log chance, in each state, of each answer that each rater
gave, and then the states' log priors. One sparse product adds up a pattern's rows, and its transpose the gradient.
"""

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats
from engine.models.labels.easiness import SHARES
from engine.models.labels.votes import Votes

MISLEADING_ANCHORS = 0.05  # the share that seem to have another label than the agreed one


class Likelihood:
    """Stimuli with the same votes are worked out once, as a pattern. `row` is (stimulus,): its pattern."""

    def __init__(self, votes: Votes) -> None:
        few, self.row = votes.patterns()
        patterns, raters, labels = few.shape
        self.counts, self.anchors = np.bincount(few.stimulus, minlength=patterns), np.flatnonzero(few.anchored >= 0)
        self.times = (np.bincount(self.row) * ((self.counts > 0) | (few.anchored >= 0))).astype(np.float32)
        self._given, given = np.unique(few.rater * labels + few.label, return_inverse=True)
        (self._rater, self._answer), count = np.divmod(self._given, labels), len(self._given)
        self._named = np.arange(count) * labels + self._answer  # where the answer is the apparent label
        self._by_rater = csr_array((np.ones(count, np.float32), (self._rater, np.arange(count))), (raters, count))

        agreed = np.where(np.eye(labels), 1 - MISLEADING_ANCHORS, MISLEADING_ANCHORS / (labels - 1))
        self.anchor_priors = agreed[:, few.anchored[self.anchors]]  # (apparent, anchor)
        self._table = np.zeros((count + 1 + labels, labels, len(SHARES)), np.float32)
        self._table[count + 1 :] = np.log(agreed[..., None] * SHARES)
        self._errors = np.zeros((count, labels, 1), np.float32)
        cells = np.r_[few.stimulus, :patterns], np.r_[given, count + 1 + few.anchored]
        self._sums = csr_array((np.ones(len(cells[0]), np.float32), cells), (patterns, len(self._table)))
        self._back = csr_array((self.times[cells[0]], cells), self._sums.shape).T

    def confuse(self, confusions: Floats) -> None:
        """Take these (rater, apparent, answer) chances of an answer, given that it is not the apparent label."""
        chances = (confusions + np.eye(confusions.shape[1]))[self._rater, :, self._answer]
        self._errors[..., 0] = np.log(chances)

    def __call__(self, odds: Floats, prevalence: Floats) -> tuple[float, Floats, Floats, Floats]:
        """From (rater, apparent, easiness) log-odds: its logarithm, the (apparent, easiness, pattern) chances, its
        gradient in the log-odds, and how many stimuli have each apparent label. Anchors are picked, so don't count."""
        count, levels, table = len(self._given), len(SHARES), self._table
        odds = np.minimum(odds, 30, dtype=np.float32)  # within the range of single precision
        misses = np.log1p(np.exp(odds))
        np.subtract(self._errors, misses.take(self._rater, 0), out=table[:count])
        table.reshape(-1, levels)[self._named] += odds.reshape(-1, levels).take(self._given, 0)
        table[count] = np.log(prevalence[:, None] * SHARES)
        flat = (self._sums @ table.reshape(len(table), -1)).T.copy()  # the states are summed faster this way round
        top = flat.max(0)
        flat -= top
        np.exp(np.maximum(flat, -50, out=flat), out=flat)  # subnormal numbers are slow
        totals = flat.sum(0)
        flat /= totals
        weights = self._back @ flat.T
        residuals = (self._by_rater @ weights[:count]).reshape(odds.shape) * -np.exp(odds - misses)
        residuals.reshape(-1, levels)[self._given] += weights.reshape(-1, levels).take(self._named, 0)
        height = float((top + np.log(totals)).astype(float) @ self.times)
        return height, flat.reshape(len(prevalence), levels, -1), residuals, weights[count].reshape(-1, levels).sum(1)
