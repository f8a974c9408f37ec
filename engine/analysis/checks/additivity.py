"""Additivity: whether an option is worth the sum of its levels, and each unit of a number as much as the last.

Each number's square, and the product of each two attributes' worths (Tukey, 1949), gets a score test net of the levels,
with errors clustered by respondent. The size is the share of the variance of the population's log-odds that lies in
the terms that are clearly there.
"""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
from scipy.special import stdtrit

from engine.analysis.checks.residuals import FALSE_ALARMS, Misfit
from engine.analysis.columns import Columns, loadings
from engine.analysis.estimates import TINY
from engine.arrays import Bools, Floats, totals
from engine.models.binary.layout.differences import option_weights
from engine.models.binary.result import Fit
from engine.study.definition import Definition

TOLERANCE = 0.05
FEWEST_RESPONDENTS = 10


def _terms(definition: Definition, sides: Floats, worths: Floats) -> Iterator[tuple[tuple[int, ...], Floats]]:
    """Attributes, and their term's (side, answer) values, from (side, answer, level) weights and (level,) worths."""
    starts = np.cumsum([0, *(len(attribute.scored_levels) for attribute in definition.attributes[:-1])])
    for place, attribute in enumerate(definition.attributes):
        if attribute.numeric:
            yield (place,), sides[..., starts[place]] ** 2
    own = np.add.reduceat(sides * worths, starts, axis=2)
    for a, b in combinations(range(len(starts)), 2):
        yield (a, b), own[..., a] * own[..., b]


def additivity(
    definition: Definition, fit: Fit, fitted: Columns, d: int, variance: Floats, questions: Bools
) -> Misfit | None:
    """On dimension `d`, for its (question,) `questions`. None with few respondents, or no term to test."""
    asked = questions[fitted.question]
    respondent, shown = (
        fitted.respondent[asked],
        [fit.answers.answers[row].presentation for row in np.flatnonzero(asked)],
    )
    if (people := len(np.unique(respondent))) < FEWEST_RESPONDENTS:
        return None
    sides = np.array([option_weights(definition, [p.stimuli[side] for p in shown]) for side in (0, 1)])
    slope, weight, worths = loadings(fitted, fit)[d, asked], variance[asked], fit.scores[:, d].mean(0)
    levels, residual = slope[:, None] * (sides[0] - sides[1]), fit.answers.residuals.mean(0)[asked]
    projection, tests = np.linalg.pinv(levels.T * weight @ levels, hermitian=True) @ (levels.T * weight), []
    for attributes, values in _terms(definition, sides, worths):
        whole = slope * (values[0] - values[1])
        net = whole - levels @ (projection @ whole)
        if (information := weight @ net**2) > 1e-6 * (weight @ whole**2) + TINY:  # else the levels can stand for it
            scores = totals(respondent, net * residual, 0)
            t = abs(scores.sum()) / np.sqrt(scores @ scores + TINY)
            tests.append((attributes, t, np.mean((net * scores.sum() / information) ** 2)))
    if not tests:
        return None
    clear = [test for test in tests if test[1] > -stdtrit(people - 1, FALSE_ALARMS / 2 / len(tests))]
    lacking = sum(size for *_, size in clear)
    size = float(lacking / (lacking + np.mean((levels @ worths) ** 2) + TINY))
    return Misfit(size, size > TOLERANCE, tuple(np.array(test[0]) for test in clear) if size > TOLERANCE else ())
