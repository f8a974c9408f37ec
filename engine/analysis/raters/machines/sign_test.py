"""The exact sign test of two judges on the same cases (McNemar, 1947), and Holm's (1979) correction."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import bdtr

from engine.arrays import Bools


class SignTest(NamedTuple):
    wins: int  # cases that only the first judge gets right
    losses: int

    @property
    def p(self) -> float:
        """Two-sided."""
        return min(2 * float(bdtr(min(self), sum(self), 0.5)), 1.0) if sum(self) else 1.0


def sign_test(first: Bools, second: Bools) -> SignTest:
    """From whether each judge was right, (case,)."""
    return SignTest(int((first & ~second).sum()), int((second & ~first).sum()))


def holm(p_values: Sequence[float]) -> list[float]:
    order, adjusted = np.argsort(p_values, kind="stable"), np.ones(len(p_values))
    adjusted[order] = np.maximum.accumulate(np.array(p_values)[order] * np.arange(len(order), 0, -1))
    return [min(float(p), 1.0) for p in adjusted]
