"""Presentations that a respondent met again in one sitting, and whether they answered alike."""

from dataclasses import dataclass

import numpy as np

from engine.analysis.columns import Columns
from engine.arrays import Bools, Ints, numbered


@dataclass(frozen=True)
class Repeats:
    """Each array is (answer,). An answer is compared with the same sitting's previous answer to the same content."""

    repeated: Bools  # on the same sides, or where sides mean nothing
    reversed: Bools  # with real sides swapped
    agrees: Bools  # the same choice or value; false for a first answer

    @property
    def again(self) -> Bools:
        return self.repeated | self.reversed


def repeats(rows: Columns) -> Repeats:
    def unordered(first: Ints, second: Ints) -> list[Ints]:
        return [np.minimum(first, second), np.maximum(first, second)]

    asked = [*unordered(rows.question, rows.other_question), *unordered(rows.left, rows.right)]
    keys = np.array([rows.sitting, numbered(rows.context), *asked])  # in another context it is a new question
    # A grade or category of something that has no score has no target either, and would match every other.
    usable = np.flatnonzero(~rows.missing & (rows.purpose != "sentinel") & rows.weights.any(1))
    usable = usable[np.lexsort(np.vstack([rows.position[usable], keys[:, usable]]))]
    same = (keys[:, usable[1:]] == keys[:, usable[:-1]]).all(0)
    before, now = usable[:-1][same], usable[1:][same]
    swapped = rows.left[now] != rows.left[before]
    found = Repeats(*(np.zeros(len(rows), dtype=bool) for _ in range(3)))
    found.reversed[now] = swapped & rows.sides_real[now]
    found.repeated[now] = ~found.reversed[now]
    found.agrees[now] = (rows.value[now] == rows.value[before]) != swapped
    return found
