"""Transitivity: whether pair answers follow one order.

Two things contradict that. One is a circle of clear majorities, at least one of which the fit does not expect. The
other shows where each pair has few answers: different people's residuals on the same pair share a sign. The size is
the root mean square by which the pairs' shares miss the model's.
"""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.special import ndtri

from engine.analysis.checks.residuals import FALSE_ALARMS, Cells, Misfit
from engine.analysis.columns import NONE, Columns
from engine.analysis.estimates import TINY
from engine.analysis.grouping import members
from engine.arrays import Bools, Ints
from engine.models.binary.result import Fit

LEAST_LEAD = 0.1  # of a majority over a half, and of a share over the model's
TOLERANCE = 0.15
LEAST_Z = 2.0


def transitivity(fit: Fit, fitted: Columns, questions: Bools) -> Misfit | None:
    """For the (question,) `questions` of one dimension. None without three pairs that two people each answered."""
    rows = np.flatnonzero((fitted.target != NONE) & (fitted.other_target != NONE) & questions[fitted.question])
    if not len(rows):
        return None
    count, left, right = len(fit.targets), fitted.target[rows], fitted.other_target[rows]
    low, high, question = np.minimum(left, right), np.maximum(left, right), fitted.question[rows]
    _, example, cell = np.unique((question * count + low) * count + high, return_index=True, return_inverse=True)
    sign, weight = np.where(left < right, 1.0, -1.0), 1 - fit.answers.ignored[rows]
    residual, lead, answers = Cells.of(
        cell,
        fitted.respondent[rows],
        sign * fit.answers.residuals.mean(0)[rows],
        sign * weight * (fit.answers.first[rows] - 0.5),
        weight,
    )
    if np.sum(answers.total**2 > answers.squares + TINY) < 3:
        return None
    size = float(np.sqrt(max(residual.products, 0) / answers.products))
    if size > TOLERANCE and residual.beyond_chance:
        return Misfit(size, True, (np.arange(count),))

    # The more pairs a stimulus is in, the more circles chance can draw, so the clearer each majority must be.
    pairs_each = 2 * len(example) / len(np.union1d(low, high))
    least_z = max(-ndtri((3 * FALSE_ALARMS) ** (1 / 3) / pairs_each), LEAST_Z)
    way = np.sign(lead.total)

    def clear(cells: Cells) -> Bools:
        return np.asarray(way * cells.total > np.maximum(least_z * np.sqrt(cells.squares), LEAST_LEAD * answers.total))

    winner, loser = np.where(way > 0, [low[example], high[example]], [high[example], low[example]])
    circles = [
        circle
        for own in members(question[example], clear(lead))
        for circle in _circles(count, winner[own], loser[own], clear(residual)[own])
    ]
    return Misfit(size, bool(circles), tuple(circles))


def _circles(count: int, winner: Ints, loser: Ints, unexpected: Bools) -> list[Ints]:
    """The strongly connected components that hold an unexpected majority. The arrays are (majority,)."""
    majorities = coo_array((np.ones(len(winner)), (winner, loser)), (count, count))
    part = connected_components(majorities, connection="strong")[1]
    return [np.flatnonzero(part == one) for one in np.unique(part[winner[unexpected & (part[winner] == part[loser])]])]
