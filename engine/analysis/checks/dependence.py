"""Local dependence: whether two questions are answered alike beyond what the score explains, as near-duplicates are.

A pair of questions is dependent if its residuals clearly correlate. The size is the design effect: the factor by which
those pairs raise the true variance of a score over the model's. See Yen (1984), Effects of local item dependence on the
fit and equating performance of the three-parameter logistic model.
"""

import numpy as np
from scipy.special import ndtri

from engine.analysis.checks.residuals import FALSE_ALARMS, Misfit, Products, Sides
from engine.analysis.estimates import TINY
from engine.analysis.grouping import members
from engine.arrays import Floats, components
from engine.models.binary.result import Fit

LEAST_CORRELATION = 0.3
TOLERANCE = 1.15  # at which a 95% interval covers 93%


def local_dependence(fit: Fit, d: int, sides: Sides, products: Products) -> Misfit | None:
    """On dimension `d`. None unless someone answered two questions about one target."""
    if not len(products.value):
        return None
    count, slopes = len(fit.questions), fit.slopes[:, :, d].mean(0)

    def summed(values: Floats) -> Floats:
        return products.by_questions(values, count)

    together = summed(products.value) * np.sign(np.outer(slopes, slopes))
    # Rare answers make the observed variance too small, and misfit the model's.
    variance = np.maximum(summed(products.value**2), summed(products.variance))
    correlation = together / (np.sqrt(summed(products.squares[0]) * summed(products.squares[1])) + TINY)
    z, tests = together / np.sqrt(variance + TINY), max(int(np.count_nonzero(variance)) // 2, 1)
    z[correlation < LEAST_CORRELATION] = 0
    if z.max() < -ndtri(FALSE_ALARMS / tests):
        return Misfit(1.0, False)
    # Once there is one such pair, the others need less evidence to count towards the size.
    dependent = z > -ndtri(0.1 / tests)
    alone = np.mean(fit.answers.residuals**2, axis=0)[sides.answer] @ slopes[sides.question] ** 2
    size = float(1 + np.sum(dependent * together * np.abs(np.outer(slopes, slopes))) / alone)
    sets = members(components(count, *np.nonzero(dependent)), dependent.any(0))
    return Misfit(size, size > TOLERANCE, tuple(sets) if size > TOLERANCE else ())
