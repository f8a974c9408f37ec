"""The updates that make up one sweep of the sampler, in their order.

Those before the `Augmentation` use the logistic likelihood. Those after it are Gibbs steps given its weights.
"""

from collections.abc import Iterator

from engine.models.binary.dimension import Dimension
from engine.models.binary.exception_move import exception_moves
from engine.models.binary.joint_move import JointMove, WidthsMove
from engine.models.binary.lapse_move import LapseMove
from engine.models.binary.location_moves import LocationMove, Recentring, recentrings
from engine.models.binary.reversal_move import ReversalMove
from engine.models.binary.scale_moves import DiscriminationMove, ScaleMove
from engine.models.binary.separation_move import SeparationMove
from engine.models.binary.state import Augmentation, State, Update
from engine.models.binary.taste_jump import TasteJump
from engine.models.binary.taste_move import TasteMove, has_many_tastes
from engine.models.binary.terms import Model

STRONG_TASTE = 2.0  # the variance that it adds to the log-odds
LONGEST_PERIOD = 4  # sweeps


class Every:
    """A costly update that mixes well enough when made at every few sweeps."""

    def __init__(self, period: int, update: Update) -> None:
        self._period, self._update, self._sweeps = period, update, 0

    def update(self, state: State) -> None:
        if state.starting or self._sweeps % self._period == 0:
            self._update.update(state)
        self._sweeps += 1


class ByTaste:
    """Strong tastes need the `joint` updates in every sweep, and leave the others little to do.

    Weak ones need them less often or never, unless an answer speaks of many levels at once, as one about options does.
    """

    def __init__(self, model: Model, rough: bool, joint: list[Update], others: list[Update]) -> None:
        self._dimensions, self._joint, self._others = model.dimensions, joint, others
        self._shortest, self._waited = LONGEST_PERIOD if rough else 1, LONGEST_PERIOD
        self._variance, self._others_skipped = 0.0, False
        self._least_variance = STRONG_TASTE / LONGEST_PERIOD if model.layout.definition.kind.composes_options else 1e-9

    def update(self, state: State) -> None:
        if state.tuning:
            self._variance += (max(map(_variance_of_taste, self._dimensions)) - self._variance) / 10
        period = max(round(STRONG_TASTE / max(self._variance, self._least_variance)), self._shortest)
        self._waited += 1
        if period <= min(self._waited, LONGEST_PERIOD) and not state.starting:
            self._waited = 0
            for update in self._joint:
                update.update(state)
        self._others_skipped = period == 1 and not (state.starting or self._others_skipped)
        for update in () if self._others_skipped else self._others:
            update.update(state)


def _variance_of_taste(dimension: Dimension) -> float:
    """In an answer's log-odds."""
    taste = dimension.effects["taste"]
    values = taste.values + (dimension.factors.values() if dimension.factors else 0)
    added = dimension.loading.value * taste.design.forward(values)
    return float(added @ added) / max(len(added), 1)


def updates(model: Model, rough: bool) -> list[Update]:
    others = [*_attention_updates(model, rough), *_term_by_term(model)]
    if model.layout.size and (model.layout.definition.kind.composes_options or (model.mixture and not rough)):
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
