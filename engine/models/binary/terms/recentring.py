"""Hierarchical centring of nested effects."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from engine.arrays import Ints, totals
from engine.models.binary.terms.dimension import Dimension
from engine.models.binary.terms.effect import Effect
from engine.models.binary.terms.state import State


@dataclass(frozen=True)
class Recentring:
    """Move what a parent level's children share between them and it. No log-odds change."""

    parent: Effect
    child: Effect
    parent_of: Ints  # (child level,); one past the last for a level that no answer uses

    @classmethod
    def repeated(cls, parent: Effect, child: Effect) -> "Recentring":
        """Where the child's levels are the parent's, over and over."""
        return cls(parent, child, np.arange(len(child.values)) % len(parent.values))

    def update(self, state: State) -> None:
        parent, child, size = self.parent, self.child, len(self.parent.values)
        precision, pull = (totals(self.parent_of, each, size)[:size] for each in child.prior_pull())
        step = parent.draw_given(state.rng, precision, precision * parent.values - pull) - parent.values
        parent.values = parent.values + step
        child.values = child.values - np.append(step, 0.0)[self.parent_of]


def recentrings(dimension: Dimension) -> Iterator[Recentring]:
    """For every two effects of which each level of the later occurs with only one of the earlier's."""
    used, effects = dimension.target_sign != 0, dimension.effects
    # Camps change members, so their present levels prove nothing.
    for parent, child in combinations([name for name in effects if name != "camp"], 2):
        parent_levels, child_levels = dimension.levels[parent][used], dimension.levels[child][used]
        parent_of = np.full(len(effects[child].values), len(effects[parent].values))
        parent_of[child_levels] = parent_levels
        if np.array_equal(parent_of[child_levels], parent_levels):
            yield Recentring(effects[parent], effects[child], parent_of)
    if "camp" in effects:
        yield Recentring.repeated(effects["scores"], effects["camp"])
