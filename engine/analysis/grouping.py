"""Values that share a number: their positions, their mean, and their departures from it."""

import numpy as np

from engine.arrays import Bools, Floats, Ints, totals


def members(numbers: Ints, among: Bools | None = None) -> list[Ints]:
    """For each value in `numbers`, lowest first, the positions that hold it. `among` has the same length."""
    places = np.arange(len(numbers)) if among is None else np.flatnonzero(among)
    places = places[np.argsort(numbers[places], kind="stable")]
    return np.split(places, np.flatnonzero(np.diff(numbers[places])) + 1) if len(places) else []


def means(level: Ints, values: Floats) -> Floats:
    """(level,), and 0 for a level without values."""
    return totals(level, values, 0) / np.maximum(np.bincount(level), 1)


def centred(values: Floats, groups: Ints) -> Floats:
    """Each value less the mean of its group. Both arrays and the result have one length."""
    return values - totals(groups, values, 0)[groups] / np.bincount(groups)[groups]
