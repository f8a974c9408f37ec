"""Jumps between holding the shared view, and guessing or having one's own, with that person's tastes summed out.

A guesser's tastes owe nothing to their answers. Where tastes are strong they therefore seldom happen to fit, and the
guesser would seldom be found attentive again. So each jump weighs many draws of them (Beaumont, 2003).
"""

import math

import numpy as np
from numpy.random import Generator

from engine.arrays import Bools, Floats, Ints
from engine.mcmc.steps import draw_categories
from engine.models.binary.terms.dimension import Dimension
from engine.models.binary.terms.mixture import Mixture
from engine.models.binary.terms.model import Model
from engine.models.binary.terms.state import State
from engine.models.lapses import with_lapses

TRIES = 32


class _Tastes:
    """Draws from the prior of some people's tastes on one dimension: `TRIES`, and one more."""

    def __init__(self, rng: Generator, dimension: Dimension, chosen: Bools) -> None:
        self._dimension, taste, factors = dimension, dimension.effects["taste"], dimension.factors
        respondent, target = dimension.of_level["taste"]
        self._cells, self._people = np.flatnonzero(chosen[respondent]), np.flatnonzero(chosen)
        self._owner = np.searchsorted(self._people, respondent[self._cells])
        sd = np.broadcast_to(np.sqrt(taste.prior()[1]), len(respondent))[self._cells, None]
        self._values = sd * rng.standard_normal((len(self._cells), TRIES + 1))
        change = self._values - taste.values[self._cells, None]
        if factors:  # (person, factor, try)
            own = factors.own()[self._people, :, None]
            self._turned = rng.standard_normal((*own.shape[:2], TRIES + 1)) - own
            change += (factors.loadings[target[self._cells], None] @ self._turned[self._owner])[:, 0]
        rows = chosen[dimension.respondent]
        slopes = taste.design.signs[:, rows] * dimension.loading.value[rows]
        places = np.searchsorted(self._cells, taste.design.levels[:, rows])
        self.added: Floats = np.einsum("sr,srk->rk", slopes, change[places])  # to the log-odds of their rows

    def take(self, state: State, moved: Bools, picked: Ints) -> None:
        """Both are by chosen person."""
        taste, factors, mine = self._dimension.effects["taste"], self._dimension.factors, moved[self._owner]
        values = taste.values.copy()
        values[self._cells[mine]] = self._values[mine, picked[self._owner[mine]]]
        taste.move_to(state, values)
        if factors:
            leanings = factors.leanings.copy()
            leanings[self._people[moved]] += self._turned[moved, :, picked[moved]]
            factors.move_to(state, leanings, factors.loadings)


class TasteJump:
    def __init__(self, model: Model, mixture: Mixture) -> None:
        self._model, self._mixture = model, mixture

    def update(self, state: State) -> None:
        """It ends with the mixture's own update, which draws the styles that go with the new tastes."""
        model, mixture, layout, rng = self._model, self._mixture, self._model.layout, state.rng
        guessing, attentive, as_guesser, attentive_rates = model.attention.guessers()
        to_own, own = rng.random(len(guessing)) < 0.5, mixture.has_own_view
        away = np.where(to_own, own, guessing & ~own)
        home = np.where(to_own, mixture.component == 0, attentive & ~own)
        rates = np.where(to_own[layout.respondent], model.attention.rates(model.attention.lapse), attentive_rates)
        shared, apart = (
            layout.by_respondent(np.log(with_lapses(state.chances(log_odds), rates)))
            for log_odds in (state.log_odds, mixture.own.log_odds)
        )
        other, luck = np.where(to_own, apart + mixture.own_view_odds, as_guesser), rng.standard_exponential(len(own))
        # The present tastes are one of the tries, which rules most people out before any is drawn.
        chosen = away | (home & (other - shared + math.log(TRIES) > -luck))
        if chosen.any():
            rows, leaving = chosen[layout.respondent], home[chosen]
            log_odds, drawn = np.repeat(state.log_odds[rows, None], TRIES + 1, 1), []
            for dimension in model.dimensions:
                if chosen[dimension.respondent].any() or dimension.factors:
                    drawn.append(_Tastes(rng, dimension, chosen))
                    log_odds[(np.cumsum(rows) - 1)[dimension.rows][chosen[dimension.respondent]]] += drawn[-1].added
            by_row = np.log(with_lapses(state.chances(log_odds[:, :TRIES].T, np.flatnonzero(rows)), rates[rows]))
            logs = np.add.reduceat(by_row, np.searchsorted(layout.respondent[rows], np.flatnonzero(chosen)), 1)
            logs[0, leaving] = shared[chosen][leaving]
            weights = np.exp(logs - logs.max(0))
            gain = logs.max(0) + np.log(weights.mean(0)) - other[chosen]
            moved = np.where(leaving, -gain, gain) > -luck[chosen]
            picked = np.where(leaving, TRIES, draw_categories(rng, weights))
            for tastes in drawn if moved.any() else ():
                tastes.take(state, moved, picked)
            mixture.swap_own_view(np.flatnonzero(chosen)[moved & to_own[chosen]])
        mixture.update(state)
