"""Redrawing the share of answers that even an attentive person gives at random, together with the scale.

Lapses flatten the answers much as a narrower scale does. Only upsets between distant stimuli tell the two apart.
"""

import math

import numpy as np

from engine.mcmc.steps import SliceSampler
from engine.models.binary.priors import LAPSE_ROOT, MOST_LAPSE
from engine.models.binary.terms.model import Model
from engine.models.binary.terms.state import State
from engine.models.lapses import with_lapses

WIDENING = 2.8  # of the scale's logarithm with the lapse rate, in the direction of the move


class LapseMove:
    def __init__(self, model: Model) -> None:
        self._model, self._slicer = model, SliceSampler(math.sqrt(MOST_LAPSE))

    def update(self, state: State) -> None:
        if state.starting:
            return
        model, attention, before = self._model, self._model.attention, self._model.attention.lapse
        assert model.mixture
        own_view, log_odds = model.mixture.has_own_view[model.layout.respondent], model.log_odds()
        perceived = np.zeros(model.layout.size)
        for dimension in model.dimensions:
            perceived[dimension.rows] += dimension.log_odds()
        shared = perceived * ~own_view

        def widening(lapse: float) -> float:
            return math.exp(WIDENING * (lapse - before))

        def log_density(root: float) -> float:
            if (lapse := root**2) > MOST_LAPSE:
                return -math.inf
            factor = widening(lapse)
            chances = with_lapses(state.chances(log_odds + (factor - 1) * shared), attention.rates(lapse))
            prior = LAPSE_ROOT.log_density(root) + sum(each.log_prior_at(factor) for each in model.dimensions)
            return prior + float(np.log(chances).sum())

        attention.lapse = self._slicer.draw(state.rng, math.sqrt(before), log_density, tune=False) ** 2
        factor = widening(attention.lapse)
        attention.set_lapses(state, state.chances(log_odds + (factor - 1) * shared))
        state.lapse[own_view] = 1
        state.log_odds += (factor - 1) * perceived
        for dimension in model.dimensions:
            dimension.rescale(factor)
