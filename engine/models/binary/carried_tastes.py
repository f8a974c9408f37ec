"""Everyone's tastes on one dimension, carried from one short chain to the next.

Factors take longer to settle than a short chain runs, and tastes that start at random would narrow the scale.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.arrays import Floats
from engine.models.binary.layout.rows import Layout
from engine.models.binary.terms.dimension import Dimension
from engine.models.binary.terms.state import State
from engine.models.binary.terms.taste_factors import TasteFactors


@dataclass(frozen=True)
class CarriedTastes:
    people: dict[str, int]  # by the respondent's id; the arrays' last row is for anyone else
    leanings: Floats  # (person, factor), less their means
    rest: Floats  # (person, target); NaN where they have not met
    loadings: Floats  # (target, factor)
    spreads: Floats  # (factor,)

    @classmethod
    def of(cls, layout: Layout, dimension: Dimension, factors: TasteFactors) -> Self:
        rest = np.full((len(layout.respondents) + 1, len(layout.targets)), np.nan)
        rest[dimension.of_level["taste"]] = dimension.effects["taste"].values
        people = {respondent.id: place for place, respondent in enumerate(layout.respondents)}
        return cls(people, np.pad(factors.own(), ((0, 1), (0, 0))), rest, factors.loadings, factors.spreads)

    def restore(self, state: State, layout: Layout, dimension: Dimension, factors: TasteFactors) -> None:
        rows = np.array([self.people.get(respondent.id, -1) for respondent in layout.respondents])
        taste, (respondent, target) = dimension.effects["taste"], dimension.of_level["taste"]
        rest = self.rest[rows[respondent], target]
        taste.move_to(state, np.where(np.isnan(rest), taste.values, rest))
        leanings, loadings = factors.leanings.copy(), factors.loadings.copy()
        kept = slice(min(len(self.spreads), len(factors.spreads)))  # their number goes with that of the people
        leanings[:, kept], loadings[:, kept] = self.leanings[rows, kept], self.loadings[:, kept]
        factors.spreads[kept] = self.spreads[kept]
        factors.move_to(state, leanings, loadings)
