"""How a new respondent's own scores may depart from the population's, as a low-rank plus a diagonal covariance."""

import math

import numpy as np

from engine.arrays import Floats
from engine.models.binary.result import Fit
from engine.study.definition import Definition

RANK = 12  # more than a fit's factors, since its draws disagree about where they point
USUAL_TASTE = 1.5  # log-odds; public data sets give 0.9 to 2.8
PRIOR_PEOPLE = 8


def taste_covariance(definition: Definition, fit: Fit, dimension: int, rest: Floats) -> tuple[Floats, Floats]:
    """(factor, target) loadings and (target,) variances, from a short fit and its (target,) independent `rest`.

    It is the mean of the draws' covariances, so doubt about the factors widens it.
    """
    scores, none = fit.scores[:, dimension], np.zeros((len(fit.scores), len(fit.dimensions)))
    steeper = scores * fit.spreads.get("consistency", none[:, 0])[:, None]
    stacked = np.vstack([*fit.taste_loadings[:, dimension], steeper]) / math.sqrt(len(scores))
    _, sizes, axes = np.linalg.svd(stacked, full_matrices=False)
    loadings = sizes[:, None] * axes
    rest = rest + (loadings[RANK:] ** 2).sum(0)
    if not definition.kind.stops_each_sitting:
        return loadings[:RANK], rest
    # The first few people may happen to be alike, and the next must not be stopped as if everybody were.
    usual = USUAL_TASTE**2 / np.mean(fit.slopes[:, :, dimension] ** 2, axis=0).max()
    people = len({sitting.respondent.id for sitting in fit.answers.sittings})
    lacking = max(usual - float(np.mean(rest + (loadings[:RANK] ** 2).sum(0))), 0.0)
    return loadings[:RANK], rest + lacking * math.exp(-max(people - 1, 0) / PRIOR_PEOPLE)
