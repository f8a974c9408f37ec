"""Binary answers against a control arm's ratings: what each cost, and what it bought."""

from collections.abc import Callable, Collection

import numpy as np
from numpy.random import Generator

from engine.analysis.arms import signal
from engine.analysis.arms.asked import LEAST_PEOPLE, TOO_FEW, Asked, difference, mean_time, share
from engine.analysis.arms.findings import Bounded, ControlComparison, Favours, Measure, MeasureName
from engine.analysis.arms.least_squares import judged
from engine.analysis.arms.signal import Signal
from engine.analysis.estimates import TINY, Z95, Unknown
from engine.analysis.grouping import centred
from engine.arrays import Floats, numbered, totals
from engine.messages import Message
from engine.study.kinds import Targets

Estimator = Callable[[Asked, Floats, Collection[str], Generator], Signal | Unknown]
_ESTIMATORS: dict[Targets, tuple[Estimator, Estimator]] = {  # of binary answers, and of ratings
    "stimuli": (signal.of_stimuli, signal.of_stimuli),
    "respondents": (signal.of_self_answers, signal.of_self_ratings),
}
UNTIMED, ONE_SIDED = Unknown(Message("unknown.untimed")), Unknown(Message("unknown.one_arm_only"))


def control_comparison(dimension: str, binary: Asked, ratings: Asked) -> ControlComparison:
    ours, theirs = signals(binary, ratings)
    measures: dict[MeasureName, Measure] = {"reliability": _reliability(ours, theirs)}
    measures |= {name: _cost(of(binary), of(ratings)) for name, of in _COSTS.items()}
    if isinstance(ours, Signal) and isinstance(theirs, Signal):
        beside = {"time_ratio": _time_ratio(ours, theirs), **_agreement(binary, ours, theirs)}
    else:
        beside = dict.fromkeys(("time_ratio", "correlation", "corrected_correlation"), ONE_SIDED)
    return ControlComparison.of(
        dimension=dimension,
        binary_part=binary.part,
        ratings_part=ratings.part,
        binary_respondents=binary.people,
        ratings_respondents=ratings.people,
        verdict=measures["reliability"].favours,
        measures=measures,
        **beside,
    )


def signals(binary: Asked, ratings: Asked) -> list[Signal | Unknown]:
    kind, rng, shared = binary.study.definition.kind, np.random.default_rng(0), judged(binary) & judged(ratings)
    sets = {binary.study.definition.stimulus_by_id[name].set for name in shared}

    def of(asked: Asked, estimator: Estimator) -> Signal | Unknown:
        if asked.people < LEAST_PEOPLE:
            return TOO_FEW
        if kind.shows_stimuli and len(shared) == len(sets):
            return Unknown(Message("unknown.no_shared_stimuli"))
        return UNTIMED if asked.spent is None else estimator(asked, asked.spent / 60, shared, rng)

    return list(map(of, (binary, ratings), _ESTIMATORS[kind.targets]))


def _bounded(mean: float, draws: Floats) -> Bounded:
    lower, upper = np.quantile(draws, [0.025, 0.975], method="inverted_cdf")
    return Bounded(mean=mean, lower=lower, upper=upper)


def _favours(gap: Bounded | Unknown, if_above: Favours, if_below: Favours) -> Favours:
    if isinstance(gap, Unknown) or (gap.lower <= 1e-9 and gap.upper >= -1e-9):
        return "uncertain"
    return if_above if gap.lower > 0 else if_below


def _reliability(binary: Signal | Unknown, ratings: Signal | Unknown) -> Measure:
    def at_a_minute(own: Signal) -> tuple[float, Floats]:
        return own.rate / (1 + own.rate), own.rates / (1 + own.rates)

    each = [_bounded(*at_a_minute(own)) if isinstance(own, Signal) else own for own in (binary, ratings)]
    gap: Bounded | Unknown = ONE_SIDED
    if isinstance(binary, Signal) and isinstance(ratings, Signal):
        (a, a_draws), (b, b_draws) = at_a_minute(binary), at_a_minute(ratings)
        gap = _bounded(a - b, a_draws - b_draws)
    return Measure.of(binary=each[0], ratings=each[1], difference=gap, favours=_favours(gap, "binary", "ratings"))


def _time_ratio(binary: Signal, ratings: Signal) -> Bounded | Unknown:
    if not all(own.rate and np.quantile(own.rates, 0.03) for own in (binary, ratings)):
        return Unknown(Message("unknown.no_clear_signal"))
    return _bounded(binary.rate / ratings.rate, binary.rates / np.maximum(ratings.rates, TINY))


def _agreement(asked: Asked, binary: Signal, ratings: Signal) -> dict[str, object]:
    """Fisher's interval is over the targets. People are taken within each visit, as stimuli are within each set."""
    keys = [key for key in binary.scores if key in ratings.scores]
    sets = numbered(within for _, within in keys)
    freedom = len({name for name, _ in keys}) - len(set(sets)) - 2
    if freedom < 1:
        why = "unknown.few_to_correlate" if asked.study.definition.kind.shows_stimuli else "unknown.other_people"
        return dict.fromkeys(("correlation", "corrected_correlation"), Unknown(Message(why)))
    a, b = (centred(np.array([own.scores[key] for key in keys]), sets) for own in (binary, ratings))
    r = float(np.clip(a @ b / max(float(np.sqrt((a @ a) * (b @ b))), TINY), -0.999999, 0.999999))
    lower, upper = np.tanh(np.arctanh(r) + np.array([-Z95, Z95]) / np.sqrt(freedom))
    corrected = _time_ratio(binary, ratings)  # both need a clear signal
    ceiling = np.sqrt(np.prod([1 - 1 / max(own.ratio, 1) for own in (binary, ratings)]))
    return {
        "correlation": Bounded(mean=r, lower=lower, upper=upper),
        "corrected_correlation": corrected if isinstance(corrected, Unknown) else float(np.clip(r / ceiling, -1, 1)),
    }


def _cost(binary: Bounded | Unknown, ratings: Bounded | Unknown) -> Measure:
    gap = difference(binary, ratings) if isinstance(binary, Bounded) and isinstance(ratings, Bounded) else ONE_SIDED
    return Measure.of(binary=binary, ratings=ratings, difference=gap, favours=_favours(gap, "ratings", "binary"))


def _seconds_a_person(asked: Asked) -> Bounded | Unknown:
    visits = {(person, sitting.visit) for (sitting, _), person in zip(asked.rows, asked.person, strict=True)}
    if asked.spent is None:
        return UNTIMED
    return mean_time(asked.spent, np.bincount([person for person, _ in visits]).astype(float))


def _seconds_an_answer(asked: Asked) -> Bounded | Unknown:
    if asked.spent is None:
        return UNTIMED
    timed = np.isfinite(asked.seconds).astype(float)
    return mean_time(totals(asked.person, np.nan_to_num(asked.seconds), 0), totals(asked.person, timed, 0))


def _dropout(asked: Asked) -> Bounded | Unknown:
    """Of all who reached the part, whether or not they answered."""
    if not (ended := [sitting for sitting in asked.study.sittings if sitting.ending]):
        return Unknown(Message("unknown.no_endings"))
    return share([s.dropped_out for s in ended], numbered(s.respondent.id for s in ended))


_COSTS: dict[MeasureName, Callable[[Asked], Bounded | Unknown]] = {
    "seconds_a_person": _seconds_a_person,
    "seconds_an_answer": _seconds_an_answer,
    "skips": lambda asked: share([answer.missing for _, answer in asked.rows], asked.person),
    "dropout": _dropout,
}
