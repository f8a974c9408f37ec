"""The labels' probabilities, corrected by how often the labels with a gold answer were wrong.

A label's chance of being wrong is a share x of the most that leaves it the likeliest, so that gold changes no label.

    logit x = logit(x by the votes) + level (1 + 0.4 sureness) + slope sureness + effect of the label

Errors that the votes don't show weigh most on the surest labels, hence the level's factor.
The coefficients are normal, and with a small chance three times as wide, so that a few surprising answers are believed.
The first term is moved so that, without gold, x stays as it is on average.

Since the regression is conditional on the votes, gold may favour disputed or plain stimuli. But it may also have been
picked by what the votes don't show, such as for being obvious. Gold outside the audit sample then has further
coefficients of its own; how unlike the other stimuli it looks gives the chance of that. Each of these four cases is
drawn from Laplace's approximation, and all are resampled by importance.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.polynomial.hermite_e import hermegauss
from numpy.random import Generator
from scipy.special import expit, gammaln, logit, logsumexp, softmax

from engine.arrays import Bools, Floats, Ints

LEVEL_SD, SLOPE_SD, LABEL_SD = 0.6, 0.4, 0.4
LEVEL_GROWTH = 0.4
SCALES, SCALE_CHANCES = np.array([1.0, 3.0]), np.array([0.85, 0.15])  # of those SDs
PICKED_CHANCE, PICKED_SCALE = 0.15, 3.0
PICKED_CONCENTRATION = 2.0  # for each kind of stimulus, of picked gold's shares about those of all stimuli
PROPOSED, DRAWS = 800, 400


@dataclass(frozen=True)
class Checks:
    """Masks of (stimulus,)."""

    judged: Bools
    checked: Bools  # judged, and the true label is known
    right: Bools  # checked, and the likeliest label is that one
    audited: Bools  # checked, and drawn at random


class Calibration:
    def __init__(self, labels: Floats, checks: Checks, rng: Generator) -> None:
        """`labels` is (stimulus, label), by the votes."""
        count, self._best, self._checked = labels.shape[1], labels.argmax(1), bool(checks.checked.any())
        self._labels, self._rest = labels, (labels + 1e-12) * (1 - np.eye(count)[self._best])
        self._wrong = self._rest.sum(1)
        self._most = self._wrong / (self._wrong + self._rest.max(1))
        share = np.clip(self._wrong / self._most, 1e-6, 1 - 1e-6)
        effects = LABEL_SD * np.eye(count)[self._best]
        self._design = np.hstack([_by_sureness(logit(share)), effects])
        self._offset = np.interp(logit(share), *_offsets())
        self.picked = _picked(self._best, self._wrong, checks)
        if self._checked:
            self.coefficients = self._posterior(checks, rng)
        else:
            self.coefficients = rng.standard_normal((DRAWS, count + 2)) * rng.choice(
                SCALES, (DRAWS, 1), p=SCALE_CHANCES
            )

    def _posterior(self, checks: Checks, rng: Generator) -> Floats:
        """(draw, coefficient), in units of their usual SDs."""
        design, offset, most = (each[checks.checked] for each in (self._design, self._offset, self._most))
        own, proposed, weights = PICKED_SCALE * design * ~checks.audited[checks.checked, None], [], []
        for scale, chance in zip(SCALES, SCALE_CHANCES, strict=True):
            for further, share in ((own[:, :0], 1 - self.picked), (own, self.picked)):
                if share > 0:
                    draws, logs = _proposals(
                        np.hstack([scale * design, further]), offset, most, checks.right[checks.checked], rng
                    )
                    proposed.append(scale * draws[:, : design.shape[1]])
                    weights.append(logs + np.log(chance * share))
        return np.asarray(rng.choice(np.concatenate(proposed), DRAWS, p=softmax(np.concatenate(weights))))

    def chances(self, draw: int) -> Floats:
        """(stimulus,): that the likeliest label is right, under one of `DRAWS` corrections."""
        return np.asarray(1 - self._most * expit(self._offset + self._design @ self.coefficients[draw]))

    def labels(self) -> Floats:
        """(stimulus, label), summing to 1 for each stimulus."""
        if not self._checked:
            return self._labels
        right = sum(map(self.chances, range(DRAWS)), np.zeros(len(self._best))) / DRAWS
        labels = self._rest * ((1 - right) / self._wrong)[:, None]
        labels[np.arange(len(right)), self._best] = right
        return np.asarray(labels)

    def corrected(self, likeliest: Floats) -> Floats:
        """The fit's (draw, stimulus) chances of the likeliest label, each under another correction."""
        shifts = np.array([logit(self.chances(draw % DRAWS)) for draw in range(len(likeliest))]) + logit(self._wrong)
        return np.asarray(expit(logit(np.clip(likeliest, 1e-6, 1 - 1e-6)) + shifts))


def _by_sureness(log_odds: Floats) -> Floats:
    """(case, 2): what one SD of the level adds to the log-odds of x, and one of the slope."""
    sureness = np.clip(-log_odds / 2 - 1, -1.5, 1.5)
    return np.column_stack([LEVEL_SD * (1 + LEVEL_GROWTH * sureness), SLOPE_SD * sureness])


@cache
def _offsets() -> tuple[Floats, Floats]:
    """A grid of log-odds, and the offsets whose chances, averaged over the prior, have them."""
    nodes, weights = hermegauss(41)
    tried, wanted = np.linspace(-30, 30, 121), np.linspace(-14, 14, 57)
    spreads = np.sqrt(LABEL_SD**2 + np.sum(_by_sureness(wanted) ** 2, axis=1))
    noise, chances = np.outer(SCALES, nodes).ravel(), np.outer(SCALE_CHANCES, weights / weights.sum()).ravel()
    means = logit(np.clip(expit(tried[:, None] + spreads[:, None, None] * noise) @ chances, 1e-15, 1 - 1e-15))
    offsets = [np.interp(aim, mean, tried) for aim, mean in zip(wanted, means, strict=True)]
    return wanted, np.array(offsets)


def _proposals(design: Floats, offset: Floats, most: Floats, right: Bools, rng: Generator) -> tuple[Floats, Floats]:
    """(draw, coefficient) under a standard normal prior, and log weights whose mean weight is the evidence."""
    from scipy.optimize import minimize  # slow to import, and most studies have no labels

    def loss(coefficients: Floats) -> float:
        wrong = most * expit(offset + design @ coefficients)
        return float(coefficients @ coefficients / 2 - np.log(np.where(right, 1 - wrong, wrong + 1e-300)).sum())

    def gradient(coefficients: Floats) -> Floats:
        share = expit(offset + design @ coefficients)
        return np.asarray(coefficients - ((~right - most * share) * (1 - share) / (1 - most * share)) @ design)

    mode = minimize(loss, np.zeros(design.shape[1]), jac=gradient, method="L-BFGS-B").x
    share = expit(offset + design @ mode)
    information = design.T * (most * share * (1 - share) ** 2 / (1 - most * share)) @ design + np.eye(len(mode))
    root, noise = np.linalg.cholesky(information), rng.standard_normal((PROPOSED, len(mode)))
    proposed = mode + noise @ np.linalg.inv(root)
    return proposed, np.sum(noise**2, axis=1) / 2 - np.log(root.diagonal()).sum() - list(map(loss, proposed))


def _picked(best: Ints, wrong: Floats, checks: Checks) -> float:
    """The probability that the gold outside the audit is no random sample, from its labels and their sureness."""
    sample = (checks.checked & ~checks.audited)[checks.judged]
    if not sample.any():
        return 0.0
    wrong, factors = wrong[checks.judged], []
    for values in (best[checks.judged], np.searchsorted(np.quantile(wrong, [0.25, 0.5, 0.75]), wrong)):
        kinds = np.unique(values, return_inverse=True)[1]
        shares, counts = np.bincount(kinds) / len(kinds), np.bincount(kinds, sample)
        weights = PICKED_CONCENTRATION * len(shares) * shares
        picked = np.sum(gammaln(weights + counts) - gammaln(weights))
        picked -= gammaln(weights.sum() + counts.sum()) - gammaln(weights.sum())
        factors.append(picked - counts @ np.log(shares))
    return float(expit(logit(PICKED_CHANCE) + logsumexp(factors) - np.log(len(factors))))
