"""Percent agreement, the kappas, Gwet's AC1 and Krippendorff's alpha, with jackknife intervals over the units.

Each is 1 - observed disagreement / expected disagreement. `unit`, `level` and `value` are (answer,): what was judged,
numbered from 0, and what was said. Every unit has two answers or more.

See Cohen (1960, 1968), Fleiss (1971), Gwet (2008) and Krippendorff (2004).
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy.special import stdtrit

from engine.analysis.estimates import TINY, Unknown
from engine.arrays import Floats, Ints, totals
from engine.messages import Message

NO_VARIETY = Unknown(Message("unknown.no_variety"))
TOO_FEW = Unknown(Message("unknown.no_overlap"))


class Interval(NamedTuple):
    value: float
    lower: float
    upper: float


@dataclass(frozen=True)
class Disagreement:
    """The arrays are (1 + unit,). Entry 0 is for all units, and each later entry leaves one out."""

    observed: Floats
    expected: Floats
    one_discordant: float  # about what one discordant unit adds to `observed`
    least: float = -1.0  # the coefficient's lower limit

    @property
    def ratios(self) -> Floats:
        """Observed over expected; that of all units wherever none is expected."""
        whole = self.observed[0] / max(self.expected[0], TINY)
        return np.where(self.expected > TINY, _over(self.observed, self.expected), whole)

    def interval(self) -> Interval | Unknown:
        """A score interval: the ratio's variance is taken to grow with it, as a count's does."""
        units = len(self.observed) - 1
        if units < 2:
            return TOO_FEW
        if self.expected[0] <= TINY:
            return NO_VARIETY
        ratio, *_ = ratios = np.maximum(self.ratios, 0)
        variance = jackknife(ratios)
        growth = variance / ratio if min(ratio, variance) > TINY else self.one_discordant / self.expected[0]
        half = float(stdtrit(units - 1, 0.975)) ** 2 * growth / 2
        # Wilson's shift holds only near perfect agreement; around chance the ratio scatters evenly.
        shift = half * max(1 - ratio, 0)
        half_width = np.sqrt(2 * half * ratio + shift**2)
        lower, upper = (
            max(1 - ratio - shift - half_width, min(self.least, 1 - ratio)),
            min(1 - ratio - shift + half_width, 1),
        )
        return Interval(float(1 - ratio), float(lower), float(max(upper, 1 - ratio)))


def jackknife(values: Floats) -> float:
    """The variance of entry 0, from the later entries."""
    return float((len(values) - 2) * values[1:].var())


def _sums(by_unit: Floats) -> Floats:
    return np.asarray(by_unit.sum() - np.append(0, by_unit))


def _over(top: Floats, bottom: Floats) -> Floats:
    return np.asarray(top / np.maximum(bottom, TINY))


def _squares(unit: Ints, level: Ints, weight: Floats) -> tuple[Floats, Floats]:
    """Each unit's sum of squared weighted counts by level, and that of all units together, each left out in turn."""
    _, cell = np.unique(unit * (level.max() + 1) + level, return_inverse=True)
    own, pooled = totals(unit, weight * totals(cell, weight, 0)[cell], 0), totals(level, weight, 0)
    return own, pooled @ pooled - np.append(0, 2 * totals(unit, weight * pooled[level], 0) - own)


def unlike_pairs(unit: Ints, level: Ints) -> Floats:
    """(unit,): the share of its pairs of raters who differ."""
    size = np.bincount(unit).astype(float)
    return _over(size**2 - _squares(unit, level, np.ones(len(unit)))[0], size * (size - 1))


def percent_agreement(unit: Ints, level: Ints) -> Disagreement:
    unlike = unlike_pairs(unit, level)
    count = _sums(np.ones(len(unlike)))
    return Disagreement(_over(_sums(unlike), count), np.ones(len(count)), 1 / len(unlike), least=0)


def fleiss_kappa(unit: Ints, level: Ints) -> Disagreement:
    plain, size = percent_agreement(unit, level), np.bincount(unit)
    chance = _over(_squares(unit, level, 1 / size[unit])[1], _sums(np.ones(len(size))) ** 2)
    return Disagreement(plain.observed, 1 - chance, plain.one_discordant)


def gwet_ac1(unit: Ints, level: Ints, levels: int) -> Disagreement:
    kappa = fleiss_kappa(unit, level)
    return Disagreement(kappa.observed, 1 - kappa.expected / max(levels - 1, 1), kappa.one_discordant)


def alpha_nominal(unit: Ints, level: Ints) -> Disagreement:
    size = np.bincount(unit).astype(float)
    count, alike = _sums(size), _squares(unit, level, np.ones(len(unit)))[1]
    observed = _over(_sums(size * unlike_pairs(unit, level)), count)
    return Disagreement(observed, _over(count**2 - alike, count * (count - 1)), 1 / len(size))


def alpha_interval(unit: Ints, value: Floats) -> Disagreement:
    value = (value - value.mean()) / (np.ptp(value) or 1)
    size, first, second = (totals(unit, value**power, 0) for power in range(3))
    count = _sums(size)
    observed = _over(_sums((size * second - first**2) / (size - 1)), count)
    expected = _over(count * _sums(second) - _sums(first) ** 2, count * (count - 1))
    return Disagreement(observed, expected, 0.5 / len(size) / max(len(np.unique(value)) - 1, 1) ** 2)


def alpha_ordinal(unit: Ints, level: Ints) -> Disagreement:
    """Krippendorff's ordinal distance is that between mid-ranks."""
    counts = np.bincount(level)
    return alpha_interval(unit, (np.cumsum(counts) - counts / 2)[level])


def cohen_kappa(one: Floats, other: Floats, power: int = 0) -> Disagreement:
    """Two raters' (unit,) values. Power 0 is plain kappa, 1 has linear weights and 2 quadratic."""
    values, index = np.unique(np.concatenate([one, other]), return_inverse=True)
    a, b = index.reshape(2, -1)
    gaps = np.abs(values[:, None] - values) / (np.ptp(values) or 1)
    weights = gaps**power * (gaps > 0)
    rows, columns = (np.bincount(own, minlength=len(values)) for own in (a, b))
    crossed = rows @ weights @ columns - np.append(0, (weights @ columns)[a] + (rows @ weights)[b] - weights[a, b])
    count = _sums(np.ones(len(a)))
    smallest = weights[weights > 0].min(initial=1) / len(a)
    return Disagreement(_over(_sums(weights[a, b]), count), _over(crossed, count**2), smallest)


def unsided(found: Disagreement, ties: float = 0, others_ties: float = 0) -> Disagreement:
    """For pairs in no fixed order: two raters who tie that often, and otherwise agree by chance half the time.

    Without ties this is the coefficient of agreement u of Kendall and Babington Smith (1940).
    """
    chance = ties * others_ties + (1 - ties) * (1 - others_ties) / 2
    return replace(found, expected=np.full_like(found.expected, 1 - chance))
