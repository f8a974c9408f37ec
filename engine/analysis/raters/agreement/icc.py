"""The six intraclass correlations of Shrout and Fleiss (1979), with their intervals from the F distribution."""

import numpy as np
from scipy.special import fdtri

from engine.analysis.estimates import TINY, Unknown
from engine.analysis.raters.agreement.coefficients import NO_VARIETY, TOO_FEW, Interval
from engine.arrays import Floats, Ints, totals
from engine.messages import Message

NAMES = ("ICC1", "ICC2", "ICC3", "ICC1k", "ICC2k", "ICC3k")
USES = {name: Message(f"icc.{name}") for name in NAMES}
Found = dict[str, Interval | Unknown]


def one_way(unit: Ints, value: Floats) -> Found:
    """ICC1 and ICC1k, from (answer,) units and values. With unequal numbers of raters, k is Searle's average."""
    size = np.bincount(unit)
    if len(size) < 2 or not np.ptp(value):
        return dict.fromkeys(("ICC1", "ICC1k"), TOO_FEW if len(size) < 2 else NO_VARIETY)
    value = (value - value.mean()) / np.ptp(value)
    means, freedom = totals(unit, value, 0) / size, (len(size) - 1, len(unit) - len(size))
    between, within = size @ means**2 / freedom[0], np.sum((value - means[unit]) ** 2) / freedom[1]
    k = (len(unit) - size @ size / len(unit)) / freedom[0]
    return _with_mean("ICC1", _from_f(float(between / max(within, TINY)), *freedom, k), k)


def two_way(table: Floats) -> Found:
    """All six, from a complete (stimulus, rater) table."""
    n, k = table.shape
    if n < 2 or not np.ptp(table):
        return dict.fromkeys(NAMES, TOO_FEW if n < 2 else NO_VARIETY)
    table = (table - table.mean()) / np.ptp(table)
    rows, columns, freedom = table.mean(1), table.mean(0), (n - 1) * (k - 1)
    stimuli, raters = k * (rows @ rows) / (n - 1), n * (columns @ columns) / (k - 1)
    error = max(np.sum((table - rows[:, None] - columns) ** 2) / freedom, TINY)
    absolute = (stimuli - error) / max(stimuli + (k - 1) * error + k * (raters - error) / n, TINY)
    # Satterthwaite's degrees of freedom for the mixture of the raters' and the error's mean squares.
    a, b = k * absolute * raters, (n * (1 + (k - 1) * absolute) - k * absolute) * error
    mixed = max((a + b) ** 2 / max(a**2 / (k - 1) + b**2 / freedom, TINY**3), 1)
    rest = k * raters + (k * n - k - n) * error
    ends = [stimuli / fdtri(n - 1, mixed, 0.975), stimuli * fdtri(mixed, n - 1, 0.975)]
    lower, upper = (n * (end - error) / max(rest + n * end, TINY) for end in ends)
    found = one_way(np.repeat(np.arange(n), k), table.ravel())
    found |= _with_mean("ICC2", Interval(absolute, lower, upper), k)
    found |= _with_mean("ICC3", _from_f(stimuli / error, n - 1, freedom, k), k)
    return {name: found[name] for name in NAMES}


def _from_f(f: float, above: int, below: int, k: float) -> Interval:
    ends = (f, f / fdtri(above, below, 0.975), f * fdtri(below, above, 0.975))
    return Interval(*((end - 1) / (end + k - 1) for end in ends))


def _with_mean(name: str, single: Interval, k: float) -> Found:
    """By Spearman and Brown's formula, which has a pole at -1 / (k - 1)."""
    if 1 + (k - 1) * min(single.value, single.upper) <= 1e-9:
        return {name: single, f"{name}k": Unknown(Message("unknown.equal_means"))}
    value, lower, upper = (k * r / max(1 + (k - 1) * r, 1e-9) for r in single)
    return {name: single, f"{name}k": Interval(value, lower if lower > -1e6 else min(value, -1), upper)}
