"""Whether questions work alike on every visit, without which a change of score is no change of the person.

A question's departures on a visit are those of `invariance`. The size is how far the questions that
clearly depart could move a mean change, in SDs of the scores.
"""

from collections.abc import Mapping

import numpy as np
from scipy.special import ndtri

from engine.analysis.checks.invariance import Departure, question_checks
from engine.analysis.checks.residuals import FALSE_ALARMS, Misfit, Sides
from engine.analysis.columns import Columns
from engine.analysis.estimates import TINY, Estimate
from engine.arrays import Floats
from engine.models.binary.result import Fit
from engine.study.definition import Definition

LEAST_DEPARTURE = 0.5  # log-odds
TOLERANCE = 0.05


def departures(definition: Definition, fit: Fit, fitted: Columns) -> dict[str, list[Departure]]:
    """By question; empty unless someone came again."""
    if len({target.name for target in fit.targets}) == len(fit.targets):
        return {}
    visits = np.array([target.visit for target in fit.targets], dtype=object)[fitted.target]
    found = question_checks(definition, fit, fitted, {"visit": visits})
    return {name: check.departures for name, (check,) in found.items() if check.departures}


def alike_across_visits(
    fit: Fit, d: int, sides: Sides, variance: Floats, found: Mapping[str, list[Departure]]
) -> Misfit | None:
    """On dimension `d`. None unless enough people answered one of its questions on each of two visits."""
    own = {q: found[fit.questions[q]] for q in np.unique(sides.question) if fit.questions[q] in found}
    if not own:
        return None
    least_z = -ndtri(FALSE_ALARMS / 4 / sum(len(each) if len(each) > 2 else 1 for each in own.values()))

    def clear(estimate: Estimate | None) -> float:
        return abs(estimate.mean) if estimate and abs(estimate.mean) > least_z * estimate.sd else 0.0

    slopes = np.abs(fit.slopes[:, :, d].mean(0)) * fit.scores[:, d].std(1).mean()  # for one SD of the scores
    largest = np.zeros(len(slopes))
    for q, each in own.items():
        largest[q] = max(max(clear(visit.shift), clear(visit.slope) * slopes[q]) for visit in each)
    largest[largest < LEAST_DEPARTURE] = 0
    weight = variance[sides.answer] * slopes[sides.question]
    size = float(weight @ largest[sides.question] / (weight @ slopes[sides.question] + TINY))
    return Misfit(size, size > TOLERANCE, (np.flatnonzero(largest),) if size > TOLERANCE else ())
