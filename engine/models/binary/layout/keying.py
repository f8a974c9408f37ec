"""Miskeyed questions, whose answers run against their dimension. A slope's sign is fixed, so they are found first.

    log-odds = sign(q) u(target) - threshold(q), plus leniency(r) about stimuli;    each ~ Normal(0, SPREAD^2)

Each question is set against the scores that the others imply, at this model's mode, by a score test of a zero slope
(an item-rest correlation that allows for which questions were asked). Arrays are (question,) unless stated.
"""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri

from engine.arrays import Bools, Floats, Ints, totals
from engine.models.binary.layout.rows import Layout
from engine.models.gaussian import design_matrix, laplace
from engine.study.definition import Definition, revised

SPREAD = 1.5
FALSE_ALARMS = 0.05  # of studies, if no question had anything to do with any other
MOST_ROUNDS = 8
FAINT = 0.5  # a z that is nearer to zero says nothing of a sign


@dataclass(frozen=True)
class Keying:
    miskeyed: tuple[str, ...] = ()
    doubtful: tuple[str, ...] = ()  # answered, but neither shown to be miskeyed nor borne out


def rekeyed(definition: Definition, names: Collection[str]) -> Definition:
    """With the other `reverse` on the questions named."""
    questions = (q.model_copy(update={"reverse": not q.reverse}) if q.id in names else q for q in definition.questions)
    return revised(definition, question=tuple(questions)) if names else definition


def keying(layout: Layout) -> Keying:
    """Statements are left out: one loses more often as the score rises if it is paired with a steeper one."""
    questions, dimensions = layout.questions, layout.definition.dimensions
    dimension = np.array([dimensions.index(question.dimension) for question in questions], dtype=np.intp)
    asked = np.bincount(layout.question[0, layout.scored], minlength=len(questions)) > 0
    asked &= np.array([question.kind != "statement" for question in questions], dtype=bool)
    tested = asked & (np.bincount(dimension[asked], minlength=len(dimensions))[dimension] > 1)
    calibrated = np.array([bool(question.slopes) for question in questions], dtype=bool)
    if not (tested & ~calibrated).any():
        return Keying()
    test, stated = _RestTest(layout, dimension, asked), np.array([float(question.sign) for question in questions])
    signs, z = stated.copy(), test.z(stated)
    for _ in range(MOST_ROUNDS):
        if z[tested].min() > -FAINT:
            break
        for d in range(len(dimensions)):  # the worse half: were all turned at once, two camps of questions would swap
            against = [q for q in np.argsort(z) if tested[q] and dimension[q] == d and z[q] <= -FAINT]
            signs[against[: (len(against) + 1) // 2]] *= -1
        z = test.z(signs)

    # Answers don't say which end is which. Calibrated questions do, or else most, or the plain ones, or the first.
    say = np.clip(z, 0, 1) * (1 + 1e6 * calibrated + 1e-3 * (stated > 0) + 1e-6 / 2.0 ** np.arange(len(z)).clip(max=20))
    direction = np.where(totals(dimension, tested * say * signs * stated, len(dimensions)) < 0, -1, 1)
    free = np.flatnonzero(tested & ~calibrated)
    z = (z * signs * stated * direction[dimension])[free]
    limits = ndtri(FALSE_ALARMS * np.arange(1, len(z) + 1) / len(z))  # Benjamini and Hochberg's (1995)
    wrong = z <= limits[np.sort(z) <= limits].max(initial=-np.inf)
    return Keying(*(tuple(questions[q].id for q in free[chosen]) for chosen in (wrong, ~wrong & (z < FAINT))))


class _RestTest:
    def __init__(self, layout: Layout, dimension: Ints, asked: Bools) -> None:
        self._layout, self._dimension = layout, dimension
        rows = layout.scored & asked[layout.question[0]]
        self._question, self._yes = layout.question[0, rows], layout.first[rows].astype(float)
        self._target, self._sides = layout.target[:, rows], layout.target_sign[:, rows]  # (slot, row)
        self._alone = layout.loads.sum(1) == 1  # only such questions give scores
        self._scores = len(layout.definition.dimensions) * len(layout.targets)
        self._level = dimension[self._question] * len(layout.targets) + self._target
        self._cell = np.unique(self._question * len(layout.targets) + self._target, return_inverse=True)[1]
        addends = self._scores + np.array([self._question, len(asked) + layout.respondent[rows]])
        single = ~layout.two_sided[rows] * 1.0
        self._columns = np.vstack([self._level, addends])
        self._addends = np.array([-single, single * layout.definition.kind.shows_stimuli])

    def z(self, signs: Floats) -> Floats:
        """Positive where a question's answers go with the rest, given these signs."""
        question, count, used = self._question, len(signs), self._alone[self._question]
        slopes, size = self._sides * signs[question] * used, self._scores + count + len(self._layout.respondents)
        design = design_matrix(self._columns, np.vstack([slopes, self._addends * used]), size)
        found = laplace(design, self._yes, SPREAD)

        def own(by_slot: Floats) -> Floats:
            return totals(self._cell, by_slot, 0)[self._cell.reshape(by_slot.shape)]

        # One Newton step takes a question's own answers out of each score.
        precision = found.precision.diagonal()[self._level] - own(slopes**2 * found.chance * (1 - found.chance))
        rest = ((found.mode[self._level] - own(slopes * (self._yes - found.chance)) / precision) * self._sides).sum(0)
        variance = 1 / found.precision.diagonal()
        scores, errors = (
            values[: self._scores].reshape(-1, len(self._layout.targets))
            for values in (found.mode, variance * (1 - variance / SPREAD**2))
        )
        for q in np.intersect1d(
            np.flatnonzero(~self._alone), question
        ):  # net of the further dimensions that it loads on
            rows, further = question == q, self._layout.loads[q] & (np.arange(len(scores)) != self._dimension[q])
            targets, sides = self._target[:, rows], self._sides[:, rows]
            others, noise = (
                (scores[further][:, targets] * sides).sum(1),
                (errors[further][:, targets] * sides**2).sum(1),
            )
            rest[rows] = _net_of(rest[rows], others, noise)
        answers = np.maximum(np.bincount(question, minlength=count), 1)
        x, y = (values - (totals(question, values, count) / answers)[question] for values in (rest, self._yes))
        xy, xx, yy = (totals(question, products, count) for products in (x * y, x * x, y * y))
        z: Floats = signs * xy / np.sqrt(xx * yy / answers + 1e-12)
        return z


def _net_of(values: Floats, others: Floats, noise: Floats) -> Floats:
    """(row,) residuals of a regression on (other, row) scores, corrected for the variance of their errors."""
    others = others - others.mean(1, keepdims=True)
    products = others @ others.T
    products -= np.diag(np.minimum(noise.sum(1), products.diagonal() / 2))
    residuals: Floats = values - np.linalg.lstsq(products, others @ values, rcond=None)[0] @ others
    return residuals
