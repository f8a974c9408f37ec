"""Residuals, and the sums of their products on which the checks rest.

    r = P(attending) (answer - its chance)         w = its variance, if the chance is right

If the model holds, the product of two answers' residuals has mean zero over the posterior, however the questions were
chosen. If both depend on something of variance v that the model lacks, its mean is about v w w'.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.special import chdtrc

from engine.analysis.columns import NONE, Columns
from engine.analysis.estimates import TINY
from engine.arrays import Bools, Floats, Ints, totals
from engine.models.binary.result import Fit

FALSE_ALARMS = 0.002  # the level of each test


@dataclass(frozen=True)
class Misfit:
    """What one check found on one dimension."""

    size: float
    fails: bool
    sets: tuple[Ints, ...] = ()  # the questions or attributes at fault, or the stimuli of each circle


@dataclass(frozen=True)
class Sides:
    """One entry for each side of an answer: a pair speaks of two stimuli, and two statements of two questions."""

    answer: Ints
    sign: Floats  # negative for the right side
    question: Ints
    target: Ints
    respondent: Ints

    @classmethod
    def of(cls, fitted: Columns, questions: Bools) -> Self:
        """Those of the (question,) `questions`."""
        signs, statements = fitted.weights.T.copy(), fitted.other_question != NONE
        signs[1, statements] = -1
        slot, answer = np.nonzero(signs)
        question = np.where(statements[answer] & (slot == 1), fitted.other_question[answer], fitted.question[answer])
        slot, answer, question = (each[questions[question]] for each in (slot, answer, question))
        return cls(answer, signs[slot, answer], question, fitted.targets[answer, slot], fitted.respondent[answer])


def variances(fit: Fit) -> Floats:
    """(answer,) w: the posterior mean of p (1 - p), times the chance of attending."""
    answers = fit.answers
    plain = (1 - answers.ignored) * answers.expected * (1 - answers.expected)
    return np.asarray(np.maximum(plain - answers.residuals.var(0), plain / 4))


@dataclass(frozen=True)
class Cells:
    """Values summed in cells, such as the residuals of one pair of stimuli. Each array is (cell,)."""

    total: Floats
    squares: Floats  # of each respondent's sum, since one person's answers are not independent
    fourths: Floats

    @classmethod
    def of(cls, cell: Ints, respondent: Ints, *values: Floats) -> list[Self]:
        """For each of `values`, which like `cell` and `respondent` are (entry,)."""
        people, count = respondent.max() + 1, cell.max() + 1
        keys, cluster = np.unique(cell * people + respondent, return_inverse=True)
        sums = [totals(cluster, own, len(keys)) for own in values]
        return [cls(*(totals(keys // people, own**power, count) for power in (1, 2, 4))) for own in sums]

    @property
    def products(self) -> float:
        """Summed over every two respondents in a cell."""
        return float(np.sum(self.total**2 - self.squares))

    @property
    def beyond_chance(self) -> bool:
        """Whether respondents in a cell share a sign more than by chance, by Satterthwaite's chi-square."""
        mean, variance = self.squares.sum(), 2 * np.sum(self.squares**2 - self.fourths)
        if variance <= TINY:
            return False
        return bool(chdtrc(2 * mean**2 / variance, 2 * mean * np.sum(self.total**2) / variance) < FALSE_ALARMS)


LONGEST_RUN, MOST_PRODUCTS = 64, 2_000_000


@dataclass(frozen=True)
class Products:
    """Every two answers of one person about one target, by different questions. Each array is (product,)."""

    unit: Ints  # numbers the person and target
    first: Ints  # the lower question
    second: Ints
    value: Floats  # the posterior mean of r r'
    variance: Floats  # w w'
    squares: Floats  # (2, product): the posterior mean of each r squared

    @classmethod
    def of(cls, fit: Fit, sides: Sides, variance: Floats) -> Self:
        """Long sittings are cut into runs, and of very many runs an even sample is taken, which bounds the work."""
        unit = sides.respondent * len(fit.targets) + sides.target
        order = np.lexsort((sides.question, unit))
        _, start, count = np.unique(unit[order], return_index=True, return_counts=True)
        place = (np.arange(len(order)) - np.repeat(start, count)) % LONGEST_RUN
        start = np.flatnonzero(place == 0)
        count = np.diff(start, append=len(order))
        stride = int(np.sum(count * (count - 1) // 2)) // MOST_PRODUCTS + 1
        start, count = start[::stride], count[::stride]
        residuals = np.ascontiguousarray(fit.answers.residuals.T)
        ones, others, values = [np.zeros(0, np.intp)], [np.zeros(0, np.intp)], [np.zeros(0)]
        for length in np.unique(count[count > 1]):
            entries = order[start[count == length, None] + np.arange(length)]  # (run, length)
            draws, (a, b) = residuals[sides.answer[entries]], np.triu_indices(length, 1)
            values.append((draws @ draws.transpose(0, 2, 1))[:, a, b].ravel() / residuals.shape[1])
            ones.append(entries[:, a].ravel())
            others.append(entries[:, b].ravel())
        one, other, value = np.concatenate(ones), np.concatenate(others), np.concatenate(values)
        kept = (sides.question[one] != sides.question[other]) & (sides.answer[one] != sides.answer[other])
        one, other = one[kept], other[kept]
        own, squares = variance[sides.answer], np.mean(residuals**2, axis=1)[sides.answer]
        return cls(
            unit=np.unique(unit, return_inverse=True)[1][one],
            first=sides.question[one],
            second=sides.question[other],
            value=value[kept] * sides.sign[one] * sides.sign[other],
            variance=own[one] * own[other],
            squares=np.array([squares[one], squares[other]]),
        )

    def by_questions(self, values: Floats, questions: int) -> Floats:
        """(question, question): symmetric totals of (product,) `values`."""
        upper = totals(self.first * questions + self.second, values, questions**2).reshape(questions, questions)
        return np.asarray(upper + upper.T)
