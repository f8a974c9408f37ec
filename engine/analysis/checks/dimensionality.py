"""Dimensionality: whether the questions of a dimension measure one thing.

The size is the share of the variance between targets, in log-odds, that lies in what the model lacks. Of stimuli, that
is a stimulus's own effect on one question, which different people's residuals show. Of people it is a second trait:
the residuals of half of them give its loadings, and those of the other half test it.
"""

import numpy as np
from scipy.special import ndtri

from engine.analysis.checks.residuals import FALSE_ALARMS, Cells, Misfit, Products, Sides
from engine.analysis.estimates import TINY
from engine.arrays import Floats, Ints, totals
from engine.models.binary.result import Fit

TOLERANCE = 0.15
LEAST_VARIANCE = 0.05  # in log-odds squared, so that a share of next to nothing does not count
FEWEST_QUESTIONS = 4  # about oneself; one trait fits any three
LEAST_LOADING = 0.3  # of the largest, for a question to be named


def of_stimuli(fit: Fit, sides: Sides, variance: Floats, _: Products) -> Misfit | None:
    asked, question = np.unique(sides.question, return_inverse=True)
    if len(asked) < 2:
        return None
    keys, cell = np.unique(question * len(fit.targets) + sides.target, return_inverse=True)
    residual, information = Cells.of(
        cell, sides.respondent, sides.sign * fit.answers.residuals.mean(0)[sides.answer], variance[sides.answer]
    )
    if information.products <= TINY:
        return None
    lacking = residual.products / information.products
    size = _share(fit, sides, lacking)
    if not (size > TOLERANCE and lacking > LEAST_VARIANCE and residual.beyond_chance):
        return Misfit(size, False)
    z = totals(keys, residual.total / np.sqrt(information.total + TINY), len(asked) * len(fit.targets))
    z = z.reshape(len(asked), -1)
    return Misfit(size, True, (asked[_apart(np.linalg.eigh(z @ z.T)[1][:, -1])],))


def of_respondents(fit: Fit, sides: Sides, _: Floats, products: Products) -> Misfit | None:
    asked, count = np.unique(sides.question), len(fit.questions)
    if len(asked) < FEWEST_QUESTIONS or not len(products.value):
        return None

    def correlations(chosen: Floats) -> Floats:
        """Each question's closest partner is left to the check of local dependence."""
        found = products.by_questions(chosen * products.value, count)
        found = (found / np.sqrt(products.by_questions(chosen * products.variance, count) + 1))[np.ix_(asked, asked)]
        return np.asarray(np.where(partners[np.ix_(asked, asked)], 0, found))

    def loadings(chosen: Floats) -> Floats:
        return totals(asked, np.linalg.eigh(correlations(chosen))[1][:, -1], count)

    z = products.by_questions(products.value, count) / np.sqrt(products.by_questions(products.variance, count) + 1)
    partners = np.zeros((count, count), dtype=bool)
    partners[np.arange(count), np.abs(z).argmax(1)] = True
    partners &= partners.T
    half = products.unit % 2
    learnt = np.array([loadings(1.0 * (half != tested)) for tested in range(2)])
    weight = learnt[half, products.first] * learnt[half, products.second] * ~partners[products.first, products.second]
    by_unit, information = np.bincount(products.unit, weight * products.value), np.sum(weight**2 * products.variance)
    lacking = by_unit.sum() / (information + TINY) * np.mean(learnt[:, sides.question] ** 2)
    # Each half's sum holds the other's noise too, which at most doubles the variance.
    beyond_chance = by_unit.sum() > -ndtri(FALSE_ALARMS) * np.sqrt(2 * np.sum(by_unit**2))
    size = _share(fit, sides, lacking)
    if not (size > TOLERANCE and lacking > LEAST_VARIANCE and beyond_chance):
        return Misfit(size, False)
    own = fit.slopes.mean(0).sum(1)
    return Misfit(size, True, (asked[_apart((loadings(np.ones(len(half))) * np.sign(own))[asked])],))


def _share(fit: Fit, sides: Sides, lacking: float) -> float:
    few = slice(None, None, max(len(fit.scores) // 16, 1))
    explained = np.mean(fit.slopes[few] ** 2 * fit.scores[few].var(2)[:, None], axis=0).sum(1)
    explained = np.median(explained[sides.question])  # near-duplicates that take the score over have huge slopes
    return float(max(lacking, 0) / (max(lacking, 0) + explained + TINY))


def _apart(loadings: Floats) -> Ints:
    """The places of the questions at the heavier end of a contrast."""
    turned = loadings * np.sign(np.sum(loadings**3))
    return np.flatnonzero(turned > LEAST_LOADING * turned.max())
