"""From one state of a chain to what given people perceive, of the targets that they never met too.

Whatever the chain holds no value for is drawn from its prior. Someone new takes the camp, the attention and any label
that was not given from a random respondent of their groups, and everything that is personal from the priors.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.arrays import Floats, Ints, totals
from engine.models.binary.layout.rows import Factor, Layout
from engine.models.binary.priors import OWN_VIEW_SPREAD
from engine.models.binary.terms.dimension import Dimension
from engine.models.binary.terms.effect import Effect
from engine.models.binary.terms.mixture import Mixture
from engine.models.binary.terms.model import Model

SEED = 3  # after those of the chains and the search


@dataclass(frozen=True)
class Person:
    code: str = ""  # someone new, unless it is that of a respondent with a fitted answer
    labels: tuple[tuple[str, str], ...] = ()  # by factor: "context", "visit" or "group:KIND"


class People:
    """Arrays are (person,) unless stated. After `redraw`, `respondent` is each one's own, or the one they are like."""

    def __init__(self, layout: Layout, people: Sequence[Person], seed: int) -> None:
        self._layout, self.rng = layout, np.random.default_rng([SEED, seed])
        place = {respondent.code: i for i, respondent in enumerate(layout.respondents)}
        self._starts = np.searchsorted(layout.respondent, np.arange(len(place) + 1))
        self._by_row = {name: group.at(layout.respondent) for name, group in layout.groups.items()}
        self._by_row["context"] = Factor.of_all([answer.context for answer in layout.answers])
        self._by_row["visit"] = Factor.of_all([sitting.visit for sitting in layout.sittings]).at(layout.sitting)
        self.new = np.array([person.code not in place for person in people], dtype=bool)
        likest = cache(self._likest)
        candidates = [likest(place.get(person.code), person.labels) for person in people]
        self._counts, self._candidates = np.array([len(rows) for rows in candidates]), candidates
        self._row = np.array([rows[0] for rows in candidates], dtype=np.intp)
        self._given = {name: _given(name, factor, people) for name, factor in layout.answer_factors.items()}
        self._usual = {name: self._shares(factor) for name, factor in layout.answer_factors.items()}

    def _likest(self, respondent: int | None, labels: tuple[tuple[str, str], ...]) -> Ints:
        """Rows of this respondent, or of anyone, that have the most of these labels: one for each person among them."""
        rows = np.arange(*self._starts[[0, -1] if respondent is None else [respondent, respondent + 1]])
        shared = np.zeros(len(rows))
        for name, label in labels:
            if (factor := self._by_row.get(name)) and label in factor.labels:
                shared += factor.index[rows] == factor.labels.index(label)
        rows = rows[shared == shared.max()]
        return np.asarray(rows[np.unique(self._layout.respondent[rows], return_index=True)[1]])

    def _shares(self, factor: Factor) -> Floats:
        """(respondent, label): of each one's answers."""
        shape = len(self._layout.respondents), len(factor.labels)
        counts = totals(
            self._layout.respondent * shape[1] + factor.index, np.ones(len(factor.index)), shape[0] * shape[1]
        )
        shares: Floats = counts.reshape(shape) / np.diff(self._starts)[:, None]
        return shares

    @property
    def respondent(self) -> Ints:
        return self._layout.respondent[self._row]

    def redraw(self) -> None:
        new = np.flatnonzero(self.new)
        picks = zip(new.tolist(), self.rng.integers(self._counts[new]).tolist(), strict=True)
        self._row[new] = [self._candidates[person][pick] for person, pick in picks]

    def values(self, effect: Effect | None) -> Floats:
        """Of an effect with a level for each respondent; 0 without one."""
        if effect is None:
            return np.zeros(len(self.new))
        return np.where(self.new, self.rng.normal(0, effect.spread, len(self.new)), effect.values[self.respondent])

    def perceived(self, model: Model) -> Floats:
        """(dimension, person, target): u times consistency, in the sampler's unit. About oneself, one target each."""
        return self._views(model, model.mixture) if model.mixture else self._states(model)

    def _states(self, model: Model) -> Floats:
        target, scores = self._layout.target[0, self._row], [each.effects["scores"] for each in model.dimensions]
        fresh = np.linalg.cholesky(model.correlation) @ self.rng.standard_normal((len(scores), len(target)))
        states = [
            each.shared_scores()[target] + self.new * (own.spread * z - own.values[each.of_target["scores"][target]])
            for each, own, z in zip(model.dimensions, scores, fresh, strict=True)
        ]
        return np.array(states)[..., None]

    def _views(self, model: Model, mixture: Mixture) -> Floats:
        respondent = self.respondent
        weights = {
            name: np.where(given.any(1, keepdims=True), given, self._usual[name][respondent])
            for name, given in self._given.items()
        } | ({"camp": np.eye(mixture.camps)[mixture.camp()[respondent]]} if mixture.camps > 1 else {})
        views = np.array([self._view(dimension, weights) for dimension in model.dimensions])
        consistency = 1 + self.values(model.consistency.effect if model.consistency else None)
        views *= (consistency * mixture.direction()[respondent])[:, None]
        usual = np.array([[dimension.slopes.prior.usual] for dimension in model.dimensions])
        for person in np.flatnonzero(mixture.has_own_view[respondent]):
            fresh = self.rng.normal(0, OWN_VIEW_SPREAD, views[:, person].shape)
            views[:, person] = (fresh if self.new[person] else mixture.own.draw(self.rng, respondent[person])) / usual
        return views

    def _view(self, dimension: Dimension, weights: dict[str, Floats]) -> Floats:
        """(person, target). `weights` are (person, label), for the effects with a level for each label and target."""
        view = np.tile(dimension.shared_scores() + dimension.along_factors("scores"), (len(self.new), 1))
        for name, weight in weights.items():
            by_label = dimension.effects[name].values + dimension.along_factors(name)
            view += weight @ by_label.reshape(weight.shape[1], -1)
        if factors := dimension.factors:
            own = factors.own()[self.respondent]
            view += np.where(self.new[:, None], self.rng.standard_normal(own.shape), own) @ factors.loadings.T
        for name, of_target in dimension.personal_classes.items():
            view += self._personal(dimension, name)[:, of_target]
        return view

    def _personal(self, dimension: Dimension, name: str) -> Floats:
        """(person, class), of an effect with a level for each respondent and each class that they met."""
        effect, (respondent, met) = dimension.effects[name], dimension.of_level[name]
        sds = dimension.personal_spreads(name)
        table = np.full((len(self._starts), len(sds)), np.nan)  # the last row is for anyone new
        table[respondent, met] = effect.values[: len(met)]
        values = table[np.where(self.new, -1, self.respondent)]
        return np.where(np.isnan(values), sds * self.rng.standard_normal(values.shape), values)


def _given(name: str, factor: Factor, people: Sequence[Person]) -> Floats:
    """(person, label): 1 at the label that each was given, if the fit knows it."""
    said = np.array([dict(person.labels).get(name) or None for person in people], dtype=object)
    return np.asarray(said[:, None] == np.array(factor.labels, dtype=object), dtype=float)
