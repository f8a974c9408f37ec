"""Means and differences of conditions, groups, contexts and visits."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Literal

import numpy as np
from pydantic import Field

from engine.analysis.columns import Columns
from engine.analysis.comparisons.claims import clear_of_zero, judge
from engine.analysis.comparisons.divisions import opposed
from engine.analysis.comparisons.verdicts import ALL_PAIRS
from engine.analysis.estimates import Estimate, Finding, Reasons, Unknown, optional, summarise
from engine.analysis.factors import factors
from engine.analysis.links import Links, on_dimension
from engine.analysis.scores.win_rates import WinRate, WinRates, rate_rows
from engine.arrays import Floats, Ints, components
from engine.messages import Message
from engine.models.binary.result import Fit
from engine.study.definition import Definition
from engine.study.goal import Goal

PAIRWISE_LABELS = 6  # past this, a stimulus's score under each label is set against its score overall
OVERALL = "(overall)"
UNLINKED = Unknown(Message("unknown.pair_unlinked"))


class Mean(Estimate):
    factor: str = Field(description="`condition`, `context`, `visit` or `group:KIND`.")
    label: str
    dimension: str
    target: str | None = optional()
    win_rate: WinRate | None = optional()  # a condition's is the mean of its stimuli's


class Difference(Finding):
    """`a` less `b`, `a` being the higher. With a `target`, it is that stimulus's score under the two labels."""

    factor: str
    a: str
    b: str
    dimension: str
    target: str | None = optional()
    mean: float | None
    sd: float | None
    lower: float | None
    upper: float | None
    verdict: Literal["higher", "equivalent", "divided", "uncertain"] | None
    probability: float | None
    reasons: Reasons = optional()


class Contrasts(Finding):
    means: list[Mean]
    differences: list[Difference]


Rows = Iterator[Mean | Difference]
Compared = tuple[str, str, str | None]  # two labels, and the target if there is one


def contrasts(
    definition: Definition, fit: Fit, fitted: Columns, links: Mapping[str, Links], rates: Mapping[int, WinRates]
) -> Contrasts:
    rows, won = list(_rows(definition, fit, fitted, links)), dict(_win_rates(definition, fit, rates))
    return Contrasts(
        means=[
            row.model_copy(update={"win_rate": won.get((row.dimension, row.factor, row.label, row.target))})
            for row in rows
            if isinstance(row, Mean)
        ],
        differences=[row for row in rows if isinstance(row, Difference)],
    )


def _win_rates(
    definition: Definition, fit: Fit, rates: Mapping[int, WinRates]
) -> Iterator[tuple[tuple[str | None, ...], WinRate | None]]:
    """Each with the dimension, factor, label and target of its `Mean`."""
    made = np.array([stimulus.condition for stimulus in definition.scored_stimuli])
    for d, found in rates.items():
        for label in fit.means_by.get("condition", ()):
            if (paired := (made == label) & np.isfinite(found.overall[0])).any():
                yield (
                    (fit.dimensions[d], "condition", label, None),
                    rate_rows(found.overall[:, paired].mean(1)[:, None])[0],
                )
        for factor, labels in found.by.items():
            for label, draws in labels.items():
                for target, rate in zip(fit.targets, rate_rows(draws), strict=True):
                    yield (fit.dimensions[d], factor, label, target.name), rate


def _rows(definition: Definition, fit: Fit, fitted: Columns, links: Mapping[str, Links]) -> Rows:
    labels = factors(fit, fitted)
    for d, dimension in enumerate(fit.dimensions):
        for factor in fit.means_by:
            yield from _compare_means(definition, fit, factor, d, links[dimension].component)
        asked = on_dimension(definition, fit, fitted, dimension)
        for factor in [factor for factor in fit.scores_by if factor in labels and dimension in definition.dimensions]:
            seen = {
                label: np.flatnonzero(fitted[asked & (labels[factor] == label)].count_by_target(len(fit.targets)))
                for label in fit.scores_by[factor]
                if label
            }
            yield from _compare_scores(definition, fit, factor, d, seen)


def _compare_means(definition: Definition, fit: Fit, factor: str, d: int, component: Ints) -> Rows:
    dimension, labels = fit.dimensions[d], list(fit.means_by[factor])
    draws = np.column_stack([means[:, d] for means in fit.means_by[factor].values()])
    for label, figures in zip(labels, summarise(draws), strict=True):
        yield Mean(factor=factor, label=label, dimension=dimension, **figures)
    joined, shares = np.zeros(len(labels), dtype=np.intp), np.zeros((len(fit.targets), len(labels)))
    if factor == "condition":
        made = np.array([definition.stimulus_by_id[target.name].condition for target in fit.targets])
        condition, target = np.nonzero(np.array(labels)[:, None] == made)
        joined = components(len(labels) + len(component), condition, len(labels) + component[target])[: len(labels)]
        shares[target, condition] = 1 / np.bincount(condition)[condition]
    by_mean = np.argsort(-draws.mean(0), kind="stable")
    a, b = np.triu_indices(len(labels), 1) if len(labels) <= ALL_PAIRS else (by_mean[:-1], by_mean[1:])
    linked = joined[a] == joined[b]
    unlinked, a, b = zip(a[~linked], b[~linked], strict=True), a[linked], b[linked]
    names = [(labels[i], labels[j], None) for i, j in zip(a, b, strict=True)]

    def seen(scores: Floats) -> Floats:
        """By a camp or a group: each condition's mean, moved by how they see its stimuli."""
        view: Floats = draws + (scores - fit.scores[:, d]) @ shares
        return view[:, a] - view[:, b]

    sides = opposed(fit, d, seen) if factor == "condition" else []
    yield from _differences(definition.goal, factor, dimension, names, draws[:, a] - draws[:, b], sides)
    unknown = dict.fromkeys([*Estimate.model_fields, "verdict", "probability"], UNLINKED)
    for i, j in unlinked:
        yield Difference.of(factor=factor, dimension=dimension, a=labels[i], b=labels[j], **unknown)


def _compare_scores(definition: Definition, fit: Fit, factor: str, d: int, seen: dict[str, Ints]) -> Rows:
    """Only where a stimulus was asked about under the label: elsewhere its score there is a guess."""
    dimension, scores = fit.dimensions[d], {label: draws[:, d] for label, draws in fit.scores_by[factor].items()}
    overall = fit.scores[:, d]
    if definition.kind.composes_options:  # against each attribute's first level, as its worths are
        sizes = [len(attribute.scored_levels) for attribute in definition.attributes]
        first = np.repeat(np.cumsum([0, *sizes[:-1]]), sizes)
        overall, scores = overall - overall[:, first], {label: s - s[:, first] for label, s in scores.items()}
        seen = {label: t[(t != first[t]) & np.isin(first[t], t)] for label, t in seen.items()}
    for label, targets in seen.items():
        for t, figures in zip(targets, summarise(scores[label][:, targets]), strict=True):
            yield Mean(factor=factor, label=label, dimension=dimension, target=fit.targets[t].name, **figures)
    if len(seen) <= PAIRWISE_LABELS:
        pairs = [(a, b, scores[b], np.intersect1d(seen[a], seen[b])) for a, b in combinations(seen, 2)]
    else:
        shared = np.flatnonzero(np.bincount(np.concatenate(list(seen.values()))) > 1)
        pairs = [(a, OVERALL, overall, np.intersect1d(seen[a], shared)) for a in seen]
    names = [(a, b, fit.targets[t].name) for a, b, _, both in pairs for t in both]
    draws = np.hstack([scores[a][:, both] - other[:, both] for a, _, other, both in pairs])
    yield from _differences(definition.goal, factor, dimension, names, draws, [])


def _differences(
    goal: Goal, factor: str, dimension: str, names: Sequence[Compared], draws: Floats, sides: list[Floats]
) -> Rows:
    """One family, judged together. `draws` and each side's view of them are (draw, difference)."""
    sign = np.where(draws.mean(0) < 0, -1.0, 1.0)
    # Most labels make no difference at all to most stimuli, so the stricter rule is the safe one here.
    judged = judge(draws * sign, sides, goal, clear_of_zero(draws, goal.confidence))
    for i, figures in enumerate(summarise(draws * sign)):
        a, b, target = names[i]
        figures |= {"a": a, "b": b} if sign[i] > 0 else {"a": b, "b": a}
        figures["verdict"] = "higher" if judged.verdict[i] == "better" else judged.verdict[i]
        yield Difference(
            factor=factor, dimension=dimension, target=target, probability=judged.probability[i], **figures
        )
