"""The updates that make up one sweep of the sampler, in their order.

Those before the `Augmentation` use the logistic likelihood. Those after it are Gibbs steps given its weights.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from engine.models.binary.dimension import Dimension
from engine.models.binary.exception_move import exception_moves
from engine.models.binary.lapse_move import LapseMove
from engine.models.binary.location_moves import LocationMove, Recentring, recentrings
from engine.models.binary.scale_moves import DiscriminationMove, ScaleMove
from engine.models.binary.separation_move import SeparationMove
from engine.models.binary.state import Augmentation, State, Update
from engine.models.binary.taste_move import TasteMove, has_many_tastes
from engine.models.binary.terms import Model
from engine.models.binary.worths_move import WorthsMove


@dataclass(frozen=True)
class _Periods:
    """Sweeps from one update of each kind to the next."""

    mixture: int
    lapse: int
    consistency: int
    moved: Mapping[str, int]  # by effect, where a move of taste redraws it too


PERIODS = _Periods(3, 2, 2, {"taste": 2})
OPTION_PERIODS = _Periods(1, 1, 1, {"taste": 5, "scores": 5})  # beside a Hamiltonian step the rest is cheap
TASTES_A_SWEEP, LONGEST_PERIOD = 10_000, 5  # more make that step dear, and its path too short for the scale


class Every:
    """A costly update that mixes well enough when made at every few sweeps."""

    def __init__(self, period: int, update: Update) -> None:
        self._period, self._update, self._sweeps = period, update, 0

    def update(self, state: State) -> None:
        if state.starting or self._sweeps % self._period == 0:
            self._update.update(state)
        self._sweeps += 1


def updates(model: Model) -> list[Update]:
    searches = model.structure.factors_only  # which needs no precise scale
    taste_moves = list(_taste_moves(model))
    periods = OPTION_PERIODS if model.layout.definition.kind.composes_options else PERIODS
    rarer = {dimension.effects[name]: period for dimension, _ in taste_moves for name, period in periods.moved.items()}
    return [
        *_attention_updates(model, periods),
        *_scale_moves(model),
        *(move for _, move in taste_moves),
        *(Every(2, move) for dimension in model.dimensions if not searches for move in exception_moves(dimension)),
        Augmentation(lapses_drawn=model.attention.draws_lapses),
        *(Every(rarer.get(e, 1), e) for dimension in model.dimensions for e in dimension.effects.values()),
        *(dimension.factors for dimension in model.dimensions if dimension.factors),
        *(dimension.slopes for dimension in model.dimensions if dimension.slopes.prior.free.any()),
        *(Every(2 if name in ("side", "side_habit") else 1, effect) for name, effect in model.direct.items()),
        *([Every(periods.consistency, model.consistency)] if model.consistency else []),
        *_location_moves(model),
    ]


def _taste_moves(model: Model) -> Iterator[tuple[Dimension, Update]]:
    for dimension in model.dimensions:
        many = has_many_tastes(dimension)
        if model.layout.definition.kind.composes_options and len(dimension.respondent):
            period = min(math.ceil(dimension.effects["taste"].design.size / TASTES_A_SWEEP), LONGEST_PERIOD)
            many = period > 1
            yield dimension, Every(period, WorthsMove(dimension, model.layout.sets))
        if many and not model.structure.factors_only:
            yield dimension, Every(3, TasteMove(dimension))


def _attention_updates(model: Model, periods: _Periods) -> Iterator[Update]:
    if model.mixture is None:  # in a search the lapse rate stays fixed, or a minority's answers would pass for lapses
        yield Every(2, model.attention)
    else:
        yield Every(periods.mixture, model.mixture)
        yield Every(periods.lapse, LapseMove(model))


def _scale_moves(model: Model) -> Iterator[Update]:
    kind = model.layout.definition.kind
    separable = kind.has_taste and not kind.composes_options
    for dimension in model.dimensions:
        free = dimension.slopes.prior.free.any()
        yield Every(3 if free else 1, ScaleMove(dimension, with_slopes=False))
        if free:
            yield ScaleMove(dimension, with_slopes=True)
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
