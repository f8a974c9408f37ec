"""How a term's values reach the answers."""

from typing import Self

import numpy as np

from engine.arrays import Bools, Floats, Ints, totals
from engine.models.binary.terms.state import Rows, State


class Design:
    """A sparse matrix Z with a few entries a row, held as (slot, row) arrays of levels and signs.

    Z is (row, level), with `size` levels. A sign may be any coefficient. Only options fill more than two slots.
    """

    def __init__(self, levels: Ints, signs: Floats, size: int) -> None:
        same = levels[0] == levels[-1]
        signs = np.array([signs[0] + same * signs[1], ~same * signs[1]]) if len(signs) == 2 else signs
        slots = len(signs) if signs[1:].any() else 1
        self.levels, self.signs, self.size = levels[:slots].copy(), signs[:slots].copy(), size
        self.coupled, self.paired = slots > 1, slots == 2
        self.entries: Floats = np.maximum(np.sum(self.signs != 0, axis=0), 1.0)  # (row,)
        self.both: Floats = self.entries - 1  # (row,) of a paired design: 0 unless it has two entries

    def forward(self, values: Floats) -> Floats:
        """(row,) Z values, from (level,) values."""
        parts = values.take(self.levels) * self.signs
        total: Floats = parts[0] + parts[1] if self.paired else parts.sum(0) if self.coupled else parts[0]
        return total

    def gather(self, by_slot: Floats) -> Floats:
        """(level,) totals of (slot, row) numbers."""
        return totals(self.levels, by_slot, self.size)

    def occurrences(self, chosen: Bools) -> tuple[Ints, Ints]:
        """(occurrence,) slots and rows of the levels in the (level,) mask."""
        slot, row = np.nonzero(chosen[self.levels] & (self.signs != 0))
        return slot, row

    def neighbours(self) -> list[list[int]]:
        """By level, those that share a row of a paired design with it."""
        met: list[list[int]] = [[] for _ in range(self.size)]
        for left, right in self.levels[:, self.both > 0].T.tolist() if self.paired else ():
            met[left].append(right)
            met[right].append(left)
        return met

    def gram(self, weight: Floats) -> Floats:
        """(level, level) Z' diag(weight) Z of a coupled design, for a (row,) weight."""
        links = np.zeros((self.size, self.size))
        for slot in range(1, len(self.levels)):
            cells = self.levels[:slot] * self.size + self.levels[slot]
            links += totals(cells, weight * self.signs[slot] * self.signs[:slot], self.size**2).reshape(self.size, -1)
        matrix: Floats = links + links.T
        matrix.flat[:: self.size + 1] += self.gather(weight * self.signs**2)
        return matrix


class Predictor:
    """A linear predictor: the sum of some terms on some rows.

    A dimension adds loading x perceived to the log-odds: two predictors, each the other's multiplier. One that adds to
    the log-odds directly has no multiplier.
    """

    def __init__(self, rows: Rows, size: int) -> None:
        self.rows = rows
        self.value = np.zeros(size)
        self.multiplier: Predictor | None = None

    def times(self, other: Self) -> None:
        self.multiplier, other.multiplier = other, self

    def scaled(self, by_row: Floats) -> Floats:
        """(row,): what a change in this predictor does to the log-odds."""
        return by_row if self.multiplier is None else by_row * self.multiplier.value

    def add(self, state: State, change: Floats) -> None:
        self.value += change
        state.log_odds[self.rows] += self.scaled(change)
