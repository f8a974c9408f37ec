"""Typed quality: formal, structured and human results kept apart, and ordered only under a written policy."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
from pydantic import Field

from engine.analysis.comparisons.verdicts import Order, Verdict
from engine.analysis.estimates import Estimate, Finding, Reasons, Sentence, Unknown, optional, summarise
from engine.analysis.grouping import members
from engine.arrays import Bools, Floats, Ints, numbered
from engine.messages import Message
from engine.models.binary.result import Fit
from engine.study.definition import Definition, Policy, Stimulus


class TypedResult(Finding):
    target: str
    passes: bool
    formal: dict[str, bool]
    structured: dict[str, float]
    human: dict[str, Estimate]


class Place(Finding):
    """The places within its set that the policy leaves open to a stimulus, from 1."""

    target: str
    set: str
    lower: int | None
    upper: int | None
    reasons: Reasons = optional()


class Ordering(Finding):
    policy: list[str] = Field(description="What decides, first to last, after the hard checks.")
    statement: Sentence
    places: list[Place]


class Quality(Finding):
    stimuli: list[TypedResult]
    ordering: Ordering | None = optional()


def quality(definition: Definition, fit: Fit, orders: Mapping[str, Order], verdicts: list[Verdict]) -> Quality | None:
    """None where there are only human results and no policy."""
    stimuli = [definition.stimulus_by_id[target.name] for target in fit.targets if definition.kind.shows_stimuli]
    if not stimuli or not (definition.policy or any(s.formal or s.structured for s in stimuli)):
        return None
    human = {name: summarise(fit.scores[:, d]) for d, name in enumerate(fit.dimensions)}
    return Quality(
        stimuli=[
            TypedResult(
                target=stimulus.id,
                passes=stimulus.passes,
                formal=stimulus.formal,
                structured=stimulus.structured,
                human={name: Estimate(**figures[t]) for name, figures in human.items()},
            )
            for t, stimulus in enumerate(stimuli)
        ],
        ordering=_ordering(stimuli, definition.policy, fit, orders, verdicts) if definition.policy else None,
    )


@dataclass(frozen=True)
class _Step:
    """One entry of a policy. A pair that neither wins nor ties stays open, whatever comes later."""

    value: Floats  # (target,)
    wins: Callable[[Ints, Ints], Bools]
    ties: Callable[[int, Ints], Bools]


def _structured_step(stimuli: list[Stimulus], name: str) -> _Step:
    value = np.array([stimulus.structured.get(name, -np.inf) for stimulus in stimuli])
    return _Step(value, lambda a, b: value[a] > value[b], lambda one, others: value[others] == value[one])


def _human_step(fit: Fit, order: Order, verdicts: list[Verdict]) -> _Step:
    """Only `equivalent` is a tie, and there is no win while a camp leans the other way."""
    d, place = fit.dimensions.index(order.dimension), {target.name: t for t, target in enumerate(fit.targets)}
    equals: list[list[int]] = [[] for _ in place]
    for verdict in verdicts:
        if verdict.dimension == order.dimension and verdict.verdict == "equivalent":
            equals[place[verdict.a]].append(place[verdict.b])
            equals[place[verdict.b]].append(place[verdict.a])
    views = [camp.scores[:, d].mean(0) for camp in fit.camps]

    def wins(a: Ints, b: Ints) -> Bools:
        return np.asarray(np.all([order.above(a, b), *(view[a] > view[b] for view in views)], axis=0))

    return _Step(fit.scores[:, d].mean(0), wins, lambda one, others: np.isin(others, equals[one]))


def _places(steps: list[_Step], one: Ints, competitors: Ints) -> tuple[int, int]:
    lower, upper = 1, len(competitors)
    for step in steps:
        tied = step.ties(one[0], competitors)
        lower += int(step.wins(competitors[~tied], one).sum())
        upper -= int(step.wins(one, competitors[~tied]).sum())
        competitors = competitors[tied]
    return lower, upper


def _ordering(
    stimuli: list[Stimulus], policy: Policy, fit: Fit, orders: Mapping[str, Order], verdicts: list[Verdict]
) -> Ordering:
    steps = [
        _human_step(fit, orders[name], verdicts) if name in fit.dimensions else _structured_step(stimuli, name)
        for name in policy.order
    ]
    places, failed = [], Unknown(Message("unknown.fails_check"))
    for within in members(numbered(stimulus.set for stimulus in stimuli)):
        passing = within[[stimuli[t].passes for t in within]]
        lower, upper = np.array([_places(steps, one, passing) for one in passing[:, None]]).reshape(-1, 2).T
        for i in np.lexsort([*(-step.value[passing] for step in reversed(steps)), lower + upper]):
            stimulus = stimuli[passing[i]]
            places.append(Place(target=stimulus.id, set=stimulus.set, lower=int(lower[i]), upper=int(upper[i])))
        out = [stimuli[t] for t in within if not stimuli[t].passes]
        places += [Place.of(target=stimulus.id, set=stimulus.set, lower=failed, upper=failed) for stimulus in out]
    tie_breakers = [Message("policy.tie_breaker", name=name) for name in policy.order[1:]]
    statement = Message("policy.statement", first=policy.order[0], tie_breakers=tie_breakers)
    return Ordering(policy=list(policy.order), statement=statement, places=places)
