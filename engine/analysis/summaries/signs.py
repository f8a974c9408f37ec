"""Self-report in the questions' own terms. A sign is a yes, or a no to a question that runs the other way.

    P(sign | score) = logistic(s (slope x score - threshold)),  s the sign of the question's mean slope

Its sum over the questions is the test characteristic curve (Lord, 1980). Sittings choose each person's questions, so
shares of the answers given would be biased; these are for everyone, had they been asked everything and attended.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from engine.analysis.parts import Estimate, estimate
from engine.models.binary.result import Fit

DRAWS = 400


@dataclass(frozen=True)
class Sign:
    question: str
    yes: bool
    share: Estimate  # of the visits scored


@dataclass(frozen=True)
class Signs:
    commonest: list[Sign]
    quartiles: tuple[Estimate, Estimate, Estimate]  # signs expected at the quartiles of the scores


def signs(fit: Fit, dimension: str, questions: Sequence[str], targets: Sequence[int], most: int) -> Signs:
    """For yes/no `questions` that load on this dimension alone."""
    d, q = fit.dimensions.index(dimension), [fit.questions.index(name) for name in questions]
    thinned = slice(None, None, max(len(fit.scores) // DRAWS, 1))
    scores, way = fit.scores[thinned, d][:, targets], np.sign(fit.slopes[:, q, d].mean(0))
    slopes, thresholds = way * fit.slopes[thinned, q, d], way * fit.thresholds[thinned, q]  # (draw, question)
    chances = expit(slopes * np.quantile(scores, [0.25, 0.5, 0.75], axis=1)[..., None] - thresholds)
    found = [
        Sign(questions[k], bool(way[k] > 0), estimate(expit(slopes[:, [k]] * scores - thresholds[:, [k]]).mean(1)))
        for k in np.argsort(-chances.mean((0, 1)))[:most]
    ]
    lower, median, upper = map(estimate, chances.sum(2))
    return Signs(sorted(found, key=lambda sign: -sign.share.mean), (lower, median, upper))
