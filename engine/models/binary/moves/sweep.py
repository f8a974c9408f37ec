"""The updates that make up one sweep of the sampler, in their order.

Those before the `Augmentation` use the logistic likelihood. Those after it are Gibbs steps given its weights.
"""

from collections.abc import Iterator

import numpy as np

from engine.models.binary.moves.exception import exception_moves
from engine.models.binary.moves.joint.move import JointMove
from engine.models.binary.moves.lapse import LapseMove
from engine.models.binary.moves.location import LocationMove
from engine.models.binary.moves.reversal import ReversalMove
from engine.models.binary.moves.scale import DiscriminationMove, ScaleMove, WidthsMove
from engine.models.binary.moves.separation import SeparationMove
from engine.models.binary.moves.taste import TasteMove, has_many_tastes
from engine.models.binary.moves.taste_jump import TasteJump
from engine.models.binary.terms.dimension import Dimension
from engine.models.binary.terms.model import Model
from engine.models.binary.terms.recentring import Recentring, recentrings
from engine.models.binary.terms.state import Augmentation, State, Update

STRONG_TASTE = 1.2  # the variance that it adds to the log-odds
OFTEN_MET = 2  # answers to a taste; with fewer, `TasteMove` does better than joint updates
OPTIONS_PERIOD = 4  # sweeps


class Every:
    """A costly update that mixes well enough when made at every few sweeps."""

    def __init__(self, period: int, update: Update) -> None:
        self._period, self._update, self._sweeps = period, update, 0

    def update(self, state: State) -> None:
        if state.starting or self._sweeps % self._period == 0:
            self._update.update(state)
        self._sweeps += 1


class ByTaste:
    """Strong tastes need the `joint` updates, and then leave the others little to do.

    Options always need them, as an answer speaks of many levels at once. Warm-up settles whether the chain is `dear`.
    """

    def __init__(self, model: Model, rough: bool, joint: list[Update], others: list[Update]) -> None:
        self._dimensions, self._joint, self._others, self._rough = model.dimensions, joint, others, rough
        self._options, self._variance, self._sweeps = model.layout.definition.kind.composes_options, 0.0, 0

    @property
    def dear(self) -> bool:
        return self._variance >= STRONG_TASTE and not self._rough

    def update(self, state: State) -> None:
        self._sweeps += 1
        if state.tuning:
            self._variance += (max(map(_variance_of_taste, self._dimensions)) - self._variance) / 10
        due = self.dear or (self._options and self._sweeps % OPTIONS_PERIOD == 0)
        for update in self._joint if due and not state.starting else ():
            update.update(state)
        for update in self._others if state.starting or not self.dear or self._sweeps % 2 else ():
            update.update(state)


def _variance_of_taste(dimension: Dimension) -> float:
    """In an answer's log-odds."""
    taste = dimension.effects["taste"]
    values = taste.values + (dimension.factors.values() if dimension.factors else 0)
    added = dimension.loading.value * taste.design.forward(values)
    return float(added @ added) / max(len(added), 1)


def _often_met(dimension: Dimension) -> bool:
    design = dimension.effects["taste"].design
    return bool(np.count_nonzero(design.signs) >= OFTEN_MET * design.size)


def updates(model: Model, rough: bool) -> list[Update]:
    others = [*_attention_updates(model, rough), *_term_by_term(model)]
    options = model.layout.definition.kind.composes_options
    if model.layout.size and (options or (model.mixture and not rough and any(map(_often_met, model.dimensions)))):
        return [ByTaste(model, rough, list(_joint(model)), others)]
    return others


def _joint(model: Model) -> Iterator[Update]:
    if model.mixture and model.mixture.camps == 1:
        yield ReversalMove(model, model.mixture)
    if model.mixture:
        yield TasteJump(model, model.mixture)
    yield JointMove(model)


def _term_by_term(model: Model) -> list[Update]:
    searches, options = model.structure.factors_only, model.layout.definition.kind.composes_options
    moves_taste = not (searches or options)  # a search needs no precise scale
    return [
        *_scale_moves(model),
        *(Every(3, TasteMove(each)) for each in model.dimensions if moves_taste and has_many_tastes(each)),
        *(WidthsMove(dimension) for dimension in model.dimensions if options and len(dimension.respondent)),
        *(Every(2, move) for dimension in model.dimensions if not searches for move in exception_moves(dimension)),
        Augmentation(lapses_drawn=model.attention.draws_lapses),
        *(Every(_period(each, name), effect) for each in model.dimensions for name, effect in each.effects.items()),
        *(dimension.factors for dimension in model.dimensions if dimension.factors),
        *(dimension.slopes for dimension in model.dimensions if dimension.slopes.prior.free.any()),
        *(Every(2 if name in ("side", "side_habit") else 1, effect) for name, effect in model.direct.items()),
        *([Every(2, model.consistency)] if model.consistency else []),
        *_location_moves(model),
    ]


def _attention_updates(model: Model, rough: bool) -> Iterator[Update]:
    if model.mixture is None:  # in a search the lapse rate stays fixed, or a minority's answers would pass for lapses
        yield Every(2 if rough else 1, model.attention)
    else:
        yield Every(3, model.mixture)
        yield Every(2, LapseMove(model))


def _period(dimension: Dimension, name: str) -> int:
    """Means of targets are moved also by their `Recentring` with the scores, and many tastes by their `TasteMove`."""
    if name == "taste":
        return 1 if dimension.effects[name].draws_spread else 2
    return 4 if name in dimension.of_target and name not in ("scores", "occasion") else 1


def _scale_moves(model: Model) -> Iterator[Update]:
    kind = model.layout.definition.kind
    separable = not kind.composes_options
    for dimension in model.dimensions:
        free = dimension.slopes.prior.free.any()
        yield Every(3 if free else 1, ScaleMove(dimension, with_slopes=False))
        if free:
            yield Every(2, ScaleMove(dimension, with_slopes=True))
        if separable and (separation := SeparationMove(dimension, model.state)).batches:
            yield separation
    if "threshold" in model.direct:
        discrimination = DiscriminationMove(model.layout, model.dimensions, model.direct["threshold"])
        if discrimination.movable.any():
            yield discrimination


def _location_moves(model: Model) -> Iterator[Update]:
    direct = model.direct
    if thresholds := direct.get("threshold"):
        free = model.free_thresholds.astype(float)
        for dimension in model.dimensions:
            for name in dimension.of_target:
                yield Every(2, LocationMove(dimension.effects[name], thresholds, free, dimension))
        if "leniency" in direct:
            yesno = [question.kind == "yesno" for question in model.layout.questions]
            yield Every(2, LocationMove(direct["leniency"], thresholds, free * yesno, None))
    for dimension in model.dimensions:
        yield from recentrings(dimension)
    if "side" in direct:
        yield Recentring.repeated(direct["side"], direct["side_habit"])
