"""Which stimulus beats which, and the ranks that each may hold."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
from pydantic import Field

from engine.analysis.comparisons.claims import jointly, judge, simultaneous
from engine.analysis.comparisons.divisions import opposed
from engine.analysis.estimates import TINY, Finding, Reasons, Sentence, optional, summarise
from engine.analysis.grouping import members
from engine.analysis.scores.win_rates import chosen
from engine.arrays import Bools, Floats, Ints
from engine.messages import Message
from engine.models.binary.result import Fit
from engine.study.definition import Definition

ALL_PAIRS = 100
EACH_PAIR_WEIGHED = 2000  # stimuli; past this, pairs are too many to hold, and intervals must not overlap
SURE_Z = 8  # no draw contradicts a difference this many SDs from zero
OUTVOTED = Message("verdict.outvoted")
Outcome = Literal["better", "equivalent", "divided", "uncertain"]


class Verdict(Finding):
    dimension: str
    a: str = Field(description="The one with the higher score.")
    b: str
    verdict: Outcome = Field(description="All verdicts of one kind on a dimension hold together with the confidence.")
    probability: float | None = Field(description="Of what the verdict says; for `uncertain`, that a is above b.")
    alone: Outcome = Field(description="The verdict if this were the only pair compared.")
    difference: float
    lower: float
    upper: float
    reasons: Reasons = optional()
    chosen: float | None = optional()  # the chance that a person drawn at random chooses a over b
    note: Sentence | None = optional()


class Rank(Finding):
    """From 1, the highest. A dimension's intervals all hold together with the study's confidence."""

    target: str
    dimension: str
    lower: int
    upper: int
    among: int = Field(description="The stimuli that it is linked with and ranked among, itself included.")


@dataclass(frozen=True)
class Order:
    """One dimension's connected components, each from the highest score down, and who is surely above whom."""

    dimension: str
    components: list[Ints]  # each holds indexes of targets
    above: Callable[[Ints, Ints], Bools]  # whether each of the first targets is surely above each of the second
    bounds: tuple[Floats, Floats] | None = None  # (target,) ends, where that means that intervals do not overlap


def _pairs(component: Ints) -> tuple[Ints, Ints]:
    first, second = np.triu_indices(len(component), 1)
    return component[first], component[second]


def _joined(pairs: list[tuple[Ints, Ints]]) -> tuple[Ints, Ints]:
    none = [np.zeros(0, dtype=np.intp)]
    return np.concatenate(none + [a for a, _ in pairs]), np.concatenate(none + [b for _, b in pairs])


def _z_values(scores: Floats) -> Floats:
    """The z of each difference, in the order of `_pairs`."""
    mean, spread = scores.mean(0), np.atleast_2d(np.cov(scores.T))
    a, b = np.triu_indices(len(mean), 1)
    variance = np.maximum(spread[a, a] + spread[b, b] - 2 * spread[a, b], TINY)
    return np.asarray((mean[a] - mean[b]) / np.sqrt(variance))


def order(definition: Definition, fit: Fit, dimension: str, component: Ints) -> Order:
    """`component` (target,) is from `Links`. A stimulus that fails a hard check is in none, so it never wins."""
    scores = fit.scores[:, fit.dimensions.index(dimension)]
    passes = np.array([definition.stimulus_by_id[target.name].passes for target in fit.targets], dtype=bool)
    mean = scores.mean(0)
    components = [own[np.argsort(-mean[own], kind="stable")] for own in members(component, passes) if len(own) > 1]
    if len(mean) <= EACH_PAIR_WEIGHED:
        above = _surely_above(scores, components, definition.goal.confidence)
        return Order(dimension, components, lambda a, b: above[a, b])
    lower, upper = bounds = simultaneous(scores, definition.goal.confidence)
    return Order(dimension, components, lambda a, b: (lower[a] > upper[b]) & (component[a] == component[b]), bounds)


def _surely_above(scores: Floats, components: list[Ints], confidence: float) -> Bools:
    a, b = _joined([_pairs(places) for places in components])
    z = np.concatenate([np.zeros(0), *(_z_values(scores[:, places]) for places in components)])
    taken = z >= SURE_Z
    doubtful, by_target = np.flatnonzero(~taken & (z > 1)), np.ascontiguousarray(scores.T, dtype=np.float32)

    def wrong(claims: Ints) -> Bools:
        return np.asarray(by_target[a[doubtful[claims]]] <= by_target[b[doubtful[claims]]]).T

    taken[doubtful] = jointly(z[doubtful], wrong, confidence)
    above = np.zeros((len(by_target),) * 2, dtype=bool)
    above[a[taken], b[taken]] = True
    return above


def verdicts(definition: Definition, fit: Fit, found: Order) -> list[Verdict]:
    d, names = fit.dimensions.index(found.dimension), [target.name for target in fit.targets]
    a, b = _joined([_pairs(own) if len(names) <= ALL_PAIRS else (own[:-1], own[1:]) for own in found.components])
    differences = fit.scores[:, d, a] - fit.scores[:, d, b]
    sides = opposed(fit, d, lambda scores: scores[:, a] - scores[:, b])
    judged = judge(differences, sides, definition.goal, found.above(a, b))
    chances = chosen(definition, fit, d, a, b)
    return [
        Verdict(
            dimension=found.dimension,
            a=names[a[i]],
            b=names[b[i]],
            verdict=judged.verdict[i],
            probability=judged.probability[i],
            alone=judged.alone[i],
            difference=figures["mean"],
            lower=figures["lower"],
            upper=figures["upper"],
            chosen=None if chances is None else chances[i],
            note=OUTVOTED if chances is not None and chances[i] < 0.5 and judged.verdict[i] == "better" else None,
        )
        for i, figures in enumerate(summarise(differences))
    ]


def ranks(fit: Fit, found: Order) -> list[Rank]:
    return [
        Rank(
            target=fit.targets[one].name,
            dimension=found.dimension,
            lower=1 + over,
            upper=len(component) - under,
            among=len(component),
        )
        for component in found.components
        for one, over, under in zip(
            component.tolist(), *(n.tolist() for n in _above_and_below(found, component)), strict=True
        )
    ]


def _above_and_below(found: Order, component: Ints) -> tuple[Ints, Ints]:
    """For each target, how many are surely above it and how many surely below."""
    if found.bounds is None:
        above = found.above(component[:, None], component)
        return above.sum(0), above.sum(1)
    lower, upper = (ends[component] for ends in found.bounds)
    return len(component) - np.searchsorted(np.sort(lower), upper, side="right"), np.searchsorted(np.sort(upper), lower)
