"""How each respondent's answers look if their view of the stimuli owes nothing to anyone else's.

log-odds = u(r, left) - u(r, right), or u(r, j);    u(r, j) ~ Normal(0, OWN_VIEW_SPREAD^2)

Each slope is taken as 1 or -1, and thresholds, leniency and side as 0. The steps are those of `engine.models.gaussian`.
"""

import numpy as np
from numpy.random import Generator

from engine.arrays import Floats
from engine.models.binary.layout.rows import Layout
from engine.models.binary.priors import OWN_VIEW_SPREAD, SENTINEL_LOG_ODDS
from engine.models.gaussian import attenuation, rank_one_step


class OwnViews:
    """Each answer is predicted from the same person's earlier ones, by assumed-density filtering.

    The predictions multiply to a proper likelihood with the person's scores integrated out. So a lone but
    consistent dissenter can be told from a guesser without any help from agreement with others.
    """

    def __init__(self, layout: Layout) -> None:
        dimensions, questions = layout.definition.dimensions, layout.questions
        self._shape = len(dimensions), len(layout.targets)
        self._span = len(dimensions) * len(layout.targets)
        dimension = np.array([dimensions.index(question.dimension) for question in questions])[layout.question[0]]
        signs = layout.target_sign * np.array([question.sign for question in questions])[layout.question[0]]
        keys = layout.respondent * self._span + dimension * len(layout.targets) + layout.target
        self._cells, cell = np.unique(keys, return_inverse=True)
        cell = cell.reshape(keys.shape)
        self._mean, self._variance = np.zeros(len(self._cells)), np.full(len(self._cells), OWN_VIEW_SPREAD**2)
        self.log_odds = layout.keyed * SENTINEL_LOG_ODDS  # (row,)

        # Respondents don't touch each other's cells, so everybody's nth answer is taken in at once.
        step = np.arange(layout.size) - np.searchsorted(layout.respondent, layout.respondent)
        order = np.argsort(step, kind="stable")
        for rows in np.split(order, np.cumsum(np.bincount(step))[:-1]):
            cells, sign = cell[:, rows], signs[:, rows]
            covariance = sign * self._variance[cells]
            mean, variance = (sign * self._mean[cells]).sum(0), (sign * covariance).sum(0)
            self.log_odds[rows] += attenuation(variance) * mean
            shift, weight = rank_one_step(mean, variance, layout.first[rows])
            np.add.at(self._mean, cells, shift * covariance)
            np.add.at(self._variance, cells, -weight * covariance**2)

    def draw(self, rng: Generator, respondent: int) -> Floats:
        """(dimension, target)"""
        scores = rng.normal(0, OWN_VIEW_SPREAD, self._span)
        met = slice(*np.searchsorted(self._cells, [respondent * self._span, (respondent + 1) * self._span]))
        scores[self._cells[met] % self._span] = rng.normal(self._mean[met], np.sqrt(self._variance[met]))
        return scores.reshape(self._shape)
