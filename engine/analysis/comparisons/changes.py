"""How people changed since their first visit: everyone, each group, the groups against each other, and each person."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any, Literal

import numpy as np
from pydantic import Field
from scipy.special import ndtr, ndtri

from engine.analysis.columns import Columns
from engine.analysis.comparisons.claims import clear_of_zero, judge
from engine.analysis.comparisons.contrasts import OVERALL, PAIRWISE_LABELS
from engine.analysis.estimates import TINY, Z95, Estimate, Finding, Reasons, optional, summarise
from engine.analysis.factors import GROUP, visit_order
from engine.analysis.links import on_dimension
from engine.arrays import Floats
from engine.models.binary.result import Fit
from engine.study.definition import Definition
from engine.study.goal import Goal

FEWEST_EXCEPTIONAL_DRAWS = 5


class VisitMean(Estimate):
    """Of everyone or, with a `factor`, of one group."""

    dimension: str
    factor: str | None = optional()
    label: str | None = optional()
    visit: str
    respondents: int


class Change(Estimate):
    """The score on `visit` less that on `since`. For a `difference`, the change of `label` less that of `other`.

    A respondent's interval is widened to hold also if they are an exception to how the others changed.
    """

    whose: Literal["everyone", "group", "difference", "respondent"]
    dimension: str
    factor: str | None = optional()
    label: str | None = optional()
    other: str | None = optional()
    target: str | None = optional()
    since: str
    visit: str
    verdict: Literal["higher", "lower", "equivalent", "uncertain"]
    probability: float | None = Field(description="Of the verdict; for `uncertain`, that the mean's sign is right.")
    reasons: Reasons = optional()


class Changes(Finding):
    means: list[VisitMean]
    changes: list[Change]


Candidate = tuple[dict[str, str], Floats]  # the names of a change, and its (draw,) values


def changes(definition: Definition, fit: Fit, fitted: Columns) -> Changes | None:
    """Only where someone came again: between different people, a difference of visits is no change."""
    if len({target.name for target in fit.targets}) == len(fit.targets) or "visit" not in fit.means_by:
        return None
    means, found = list[VisitMean](), list[Change]()
    groups = {person.code: person.groups for person in fit.respondents}
    for d, dimension in enumerate(fit.dimensions):
        asked = fitted[on_dimension(definition, fit, fitted, dimension)]
        answered = np.flatnonzero(asked.count_by_target(len(fit.targets))).tolist()
        members = [fit.targets[t] for t in answered]
        came = Counter(target.visit for target in members)
        overall = {visit: draws[:, d] for visit, draws in fit.means_by["visit"].items() if came[visit]}
        if len(overall) < 2:
            continue
        first = min(overall, key=visit_order)
        means.extend(_means(overall, came, dimension=dimension))
        everyone = _since(first, overall)
        families = [("everyone", _named(first, everyone))]
        for factor, cells in fit.means_by_visit.items():
            by_label = {}
            for label in dict.fromkeys(label for label, _ in cells):
                came = Counter(t.visit for t in members if groups[t.name].get(factor.removeprefix(GROUP)) == label)
                own = {visit: draws[:, d] for (name, visit), draws in cells.items() if name == label and came[visit]}
                means.extend(_means(own, came, dimension=dimension, factor=factor, label=label))
                by_label[label] = _since(first, own)
            within = [c for label, own in by_label.items() for c in _named(first, own, factor=factor, label=label)]
            families += [("group", within), ("difference", list(_between(first, factor, by_label, everyone)))]
        for whose, family in families:
            found.extend(_judged(family, definition.goal, whose, dimension))
        found.extend(_personal(fit, d, answered, definition.goal))
    return Changes(means=means, changes=found) if found else None


def _means(by_visit: Mapping[str, Floats], came: Counter[str | None], **names: Any) -> Iterator[VisitMean]:
    for visit in sorted(by_visit, key=visit_order):
        yield VisitMean(visit=visit, respondents=came[visit], **names, **summarise(by_visit[visit][:, None])[0])


def _since(first: str, by_visit: Mapping[str, Floats]) -> dict[str, Floats]:
    later = sorted(by_visit.keys() - {first}, key=visit_order) if first in by_visit else []
    return {visit: by_visit[visit] - by_visit[first] for visit in later}


def _named(first: str, moved: Mapping[str, Floats], **names: str) -> list[Candidate]:
    return [({"since": first, "visit": visit, **names}, draws) for visit, draws in moved.items()]


def _between(
    first: str, factor: str, by_label: Mapping[str, Mapping[str, Floats]], everyone: Mapping[str, Floats]
) -> Iterator[Candidate]:
    few, moved = len(by_label) <= PAIRWISE_LABELS, {**by_label, OVERALL: everyone}
    for a, b in combinations(by_label, 2) if few else [(label, OVERALL) for label in by_label]:
        gaps = {visit: draws - moved[b][visit] for visit, draws in moved[a].items() if visit in moved[b]}
        yield from _named(first, gaps, factor=factor, label=a, other=b)


def _judged(family: Sequence[Candidate], goal: Goal, whose: Any, dimension: str) -> Iterator[Change]:
    """A family's verdicts hold together."""
    if not family:
        return
    draws = np.column_stack([draws for _, draws in family])
    judged = judge(draws * np.where(draws.mean(0) < 0, -1, 1), [], goal, clear_of_zero(draws, goal.confidence))
    for i, figures in enumerate(summarise(draws)):
        figures |= {"verdict": _worded(judged.verdict[i], figures["mean"]), "probability": judged.probability[i]}
        figures |= family[i][0]
        yield Change(whose=whose, dimension=dimension, **figures)


def _worded(verdict: str, mean: float) -> str:
    return ("lower" if mean < 0 else "higher") if verdict == "better" else str(verdict)


def _personal(fit: Fit, d: int, answered: Sequence[int], goal: Goal) -> Iterator[Change]:
    """Each is judged alone. The interval and the verdict must also hold if this person is the exception.

    The posterior alone covers 95% of people, but those whom it misses are the very ones who changed unlike the rest.
    """
    firsts: dict[str, int] = {}
    for t in sorted(answered, key=lambda t: visit_order(fit.targets[t].visit or "")):
        firsts.setdefault(fit.targets[t].name, t)
    later = [t for t in answered if firsts[fit.targets[t].name] != t]
    later.sort(key=lambda t: (fit.targets[t].name, visit_order(fit.targets[t].visit or "")))
    first = [firsts[fit.targets[t].name] for t in later]
    assert fit.exceptional is not None
    draws = fit.scores[:, d, later] - fit.scores[:, d, first]
    apart = fit.exceptional[:, d, later] | fit.exceptional[:, d, first]
    apart |= apart.sum(0) < FEWEST_EXCEPTIONAL_DRAWS
    mean, sd = draws.mean(0, where=apart), draws.std(0, ddof=1, where=apart) + TINY  # too few draws for quantiles
    sign = np.where(draws.mean(0) < 0, -1.0, 1.0)
    usual, if_apart = (draws * sign > 0).mean(0), ndtr(sign * mean / sd)  # the first names a side, the second checks it
    chance, clear = np.minimum(usual, if_apart), (usual >= (1 + goal.confidence) / 2) & (if_apart >= goal.confidence)
    near = mean - sign * sd * np.where(clear, min(ndtri(goal.confidence), Z95), Z95)  # one-sided, like that check
    ends = np.sort([near, mean + sign * sd * Z95], axis=0)
    within = ndtr((goal.margin - mean) / sd) - ndtr((-goal.margin - mean) / sd)
    within = np.minimum((np.abs(draws) < goal.margin).mean(0), within)
    made = [within >= goal.confidence, clear]
    verdicts, chances = np.select(made, ["equivalent", "better"], "uncertain"), np.where(made[0], within, chance)
    for i, figures in enumerate(summarise(draws)):
        figures["lower"] = min(figures["lower"], ends[0, i])
        figures["upper"] = max(figures["upper"], ends[1, i])
        figures |= {"verdict": _worded(verdicts[i], figures["mean"]), "probability": chances[i]}
        since, target = fit.targets[first[i]], fit.targets[later[i]]
        figures |= {"target": target.name, "since": since.visit or "", "visit": target.visit or ""}
        yield Change(whose="respondent", dimension=fit.dimensions[d], **figures)
