"""Gaps between one judge's answers and other people's, and their means with errors. No model is assumed."""

from typing import NamedTuple

import numpy as np
from scipy.special import stdtr

from engine.analysis.estimates import TINY, Estimate, with_error
from engine.analysis.grouping import means
from engine.arrays import Bools, Floats, Ints, totals
from engine.models.ratings import renumbered


class Gap(NamedTuple):
    mean: float
    variance: float  # of the mean
    degrees: float

    @property
    def p(self) -> float:
        """Two-sided, of Student's t."""
        return float(2 * stdtr(self.degrees, -abs(self.mean) / np.sqrt(self.variance)))

    def estimate(self) -> Estimate:
        return with_error(self.mean, np.sqrt(self.variance), self.degrees)

    def less(self, other: "Gap") -> "Gap":
        """Welch's difference of independent means."""
        variance = self.variance + other.variance
        degrees = variance**2 / (self.variance**2 / self.degrees + other.variance**2 / other.degrees)
        return Gap(self.mean - other.mean, variance, degrees)


def mean_gap(gaps: Floats, spread: float) -> Gap:
    """Of two or more independent gaps between answers whose SD is `spread`.

    Half a gap of that size is added to the squares, so that a few gaps that happen to be equal are not certain.
    """
    squares = np.sum((gaps - gaps.mean()) ** 2) + spread**2 / 2 + TINY
    return Gap(float(gaps.mean()), float(squares / (len(gaps) * (len(gaps) - 1))), len(gaps) - 1)


def crossed_gap(gaps: Floats, row: Ints, column: Ints, spread: float) -> Gap:
    """The mean over the rows, where both rows and columns are samples. It takes two of each.

    The variance is clustered both ways (Cameron, Gelbach and Miller, 2011), with Satterthwaite's degrees of freedom.
    """
    row, column = renumbered(row), renumbered(column)
    by_rows, weight = mean_gap(means(row, gaps), spread), 1 / (np.bincount(row)[row] * (row.max() + 1))
    errors, share = weight * (gaps - by_rows.mean), np.sum(totals(column, weight, 0) ** 2)
    between = np.sum(totals(column, errors, 0) ** 2) / (1 - share)
    cells = totals(renumbered(row * (column.max() + 1) + column), errors, 0)
    variance = by_rows.variance + max(float(between - (cells @ cells - share * by_rows.variance) / (1 - share)), 0)
    degrees = variance**2 / (by_rows.variance**2 / by_rows.degrees + between**2 * share / (1 - share))
    return Gap(by_rows.mean, float(variance), max(float(degrees), 1.0))


def against_others(item: Ints, rater: Ints, value: Floats, counted: Bools) -> Floats:
    """(3, answer): its gap from the mean of the item's other `counted` answers, that mean, and its error variance.

    They are NaN where the others are too few. Each rater's offset is taken off first, so that it does not matter who
    the others were.
    """
    offset = np.zeros(rater.max() + 1)
    for _ in range(30):
        rest = value - means(item, value - offset[rater])[item]
        offset = totals(rater, rest, 0) / (np.bincount(rater) + 1)  # shrunk, for those with few answers
    value = value - offset[rater]
    others, total, squares = (totals(item, own, 0)[item] - own for own in counted * value ** np.arange(3)[:, None])
    mean = total / np.where(others > 0, others, np.nan)
    return np.array(
        [value - mean, mean, (squares - total * mean) / np.where(others > 1, others * (others - 1), np.nan)]
    )
