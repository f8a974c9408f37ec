"""Gibbs steps along sums of terms that the answers pin down, where one term at a time would mix slowly."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats
from engine.mcmc.steps import draw_normal
from engine.models.binary.terms.dimension import Dimension
from engine.models.binary.terms.effect import Effect
from engine.models.binary.terms.state import State


@dataclass(frozen=True)
class LocationMove:
    """Raise every level of an effect together with the thresholds that would cancel it."""

    effect: Effect
    thresholds: Effect
    free: Floats  # (question,): 1 where the threshold may move
    dimension: Dimension | None  # whose slopes multiply the effect

    def update(self, state: State) -> None:
        effect, thresholds = self.effect, self.thresholds
        along = self.free if self.dimension is None else self.free * self.dimension.slopes.values
        raised, lowered = effect.design.signs.sum(0), thresholds.design.forward(along)
        change = np.zeros(len(state.log_odds))
        change[effect.predictor.rows] = effect.predictor.scaled(raised)
        change[thresholds.predictor.rows] += lowered
        (own_precision, own_pull), (threshold_precision, threshold_pull) = effect.prior_pull(), thresholds.prior_pull()
        precision = own_precision.sum() + threshold_precision @ along**2 + state.weight @ change**2
        step = draw_normal(state.rng, own_pull.sum() + threshold_pull @ along + state.gradient() @ change, precision)
        effect.values, thresholds.values = effect.values + step, thresholds.values + step * along
        effect.predictor.add(state, step * raised)
        thresholds.predictor.add(state, step * lowered)
