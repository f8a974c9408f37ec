"""Reversing a respondent's view of the only camp's scores, their tastes taking up the difference.

Where tastes are strong they fit a person's answers under either view, and would otherwise hold them in it for good.
"""

import numpy as np

from engine.arrays import Floats, Ints, totals
from engine.mcmc.steps import accepted
from engine.models.binary.terms.dimension import Dimension
from engine.models.binary.terms.mixture import Mixture
from engine.models.binary.terms.model import Model
from engine.models.binary.terms.state import State


class ReversalMove:
    def __init__(self, model: Model, mixture: Mixture) -> None:
        self._model, self._mixture = model, mixture
        self._dimensions = [each for each in model.dimensions if len(each.respondent)]
        self._firsts = [np.unique(each.levels["taste"], return_index=True)[1] for each in self._dimensions]

    def update(self, state: State) -> None:
        model, mixture, people = self._model, self._mixture, len(self._model.layout.respondents)
        log_odds, gain, proposals = state.log_odds.copy(), mixture.reversal_odds * mixture.direction(), []
        for dimension, first in zip(self._dimensions, self._firsts, strict=True):
            taste, (respondent, _) = dimension.effects["taste"], dimension.of_level["taste"]
            shared, own = _parts(dimension, first, people)
            proposals.append(values := -taste.values - 2 * shared)
            gain += totals(respondent, (taste.values**2 - values**2) / (2 * taste.prior()[1]), people)
            perceived = dimension.perceived.value + taste.design.forward(values - taste.values - 2 * own)
            log_odds[dimension.rows] -= dimension.loading.value * (perceived + dimension.perceived.value)
        gain += model.layout.by_respondent(state.log_likelihoods(log_odds) - state.log_likelihoods(state.log_odds))
        if not (moved := accepted(state.rng, gain) & ~mixture.has_own_view).any():
            return
        for dimension, values in zip(self._dimensions, proposals, strict=True):
            taste = dimension.effects["taste"]
            taste.move_to(state, np.where(moved[dimension.of_level["taste"][0]], values, taste.values))
            if factors := dimension.factors:
                factors.move_to(state, factors.leanings - 2 * moved[:, None] * factors.own(), factors.loadings)
        mixture.take(state, np.where(moved, 1 - mixture.component, mixture.component))


def _parts(dimension: Dimension, first: Ints, people: int) -> tuple[Floats, Floats | float]:
    """(cell,) what a person shares with others, about its mean for them; and what their own leanings add."""
    (respondent, target), factors, own = dimension.of_level["taste"], dimension.factors, 0.0
    others = {name: effect for name, effect in dimension.effects.items() if name != "taste"}
    shared = np.sum([effect.values[dimension.levels[name].ravel()[first]] for name, effect in others.items()], axis=0)
    if factors:
        own = np.einsum("ck,ck->c", factors.own()[respondent], factors.loadings[target])
        shared += factors.values() - own
    counts = np.maximum(np.bincount(respondent, minlength=people), 1)
    return shared - (totals(respondent, shared, people) / counts)[respondent], own
