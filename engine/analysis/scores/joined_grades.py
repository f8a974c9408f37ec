"""Bringing grades into the study's one set of scores."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

import numpy as np

from engine.analysis.estimates import TINY
from engine.arrays import Floats
from engine.models.binary.result import Fit, Target, Unit
from engine.models.grades.fit import FacetFit
from engine.study.definition import Definition

UNIT: Unit = "log-odds"
FEWEST_TO_JOIN = 3  # stimuli with grades


def updated_by_grades(definition: Definition, fit: Fit, graded: Mapping[str, FacetFit]) -> Fit:
    """Where binary answers and grades share a dimension, the grades narrow its scores, on the binary answers' unit."""
    if graded.keys().isdisjoint(fit.dimensions):
        return fit
    scores = fit.scores.copy()
    for d, dimension in enumerate(fit.dimensions):
        if dimension in graded:
            scores[:, d] = _updated(scores[:, d], graded[dimension])
    moved, means_by = scores - fit.scores, dict(fit.means_by)
    if "condition" in means_by:  # a condition's mean follows that of its stimuli
        made = np.array([definition.stimulus_by_id[target.name].condition for target in fit.targets])
        means_by["condition"] = {c: own + moved[..., made == c].mean(2) for c, own in fit.means_by["condition"].items()}
    return replace(
        fit,
        scores=scores,
        means_by=means_by,
        camps=tuple(replace(camp, scores=camp.scores + moved) for camp in fit.camps),
        scores_by={name: {label: own + moved for label, own in by.items()} for name, by in fit.scores_by.items()},
    )


def _updated(scores: Floats, graded: FacetFit) -> Floats:
    """Condition the (draw, target) scores on the grades, by a perturbed-observation Kalman update of each draw.

        reading[t] ~ Normal(origin + slope * score[t], noise[t] + misfit)

    A reading is the graded score with its prior divided out. Slope and misfit have uniform priors on a grid.
    """
    rng, prior = np.random.default_rng(0), np.mean(graded.spreads["score"] ** 2)
    precision = 1 / np.maximum(graded.scores.var(0), TINY) - 1 / prior  # a lone graded stimulus is centred to 0
    read = (np.bincount(graded.grades.stimulus, minlength=scores.shape[1]) > 0) & (precision > 0.05 / prior)
    if read.sum() < FEWEST_TO_JOIN:
        return scores
    noise = 1 / precision[read]
    reading = graded.scores.mean(0)[read] / graded.scores.var(0)[read] * noise
    mean, variance = scores.mean(0)[read], scores.var(0)[read]
    # The slope is given up to twice that which would match the two spreads.
    slope, misfit = (a.ravel() for a in np.meshgrid(np.linspace(0, 2, 41), np.linspace(0.02, 1, 15)))
    slope, misfit = slope * np.sqrt(prior / (mean.var() + variance.mean())), misfit**2 * prior
    logs, origins = np.zeros(len(slope)), np.zeros(len(slope))
    for place, (b, m) in enumerate(zip(slope, misfit, strict=True)):
        total = b**2 * variance + noise + m
        origins[place] = np.average(reading - b * mean, weights=1 / total)
        logs[place] = -np.sum(np.log(total) + (reading - origins[place] - b * mean) ** 2 / total) / 2
    chances, updated = np.exp(logs - logs.max()), scores.copy()
    for draw, place in enumerate(rng.choice(len(logs), len(scores), p=chances / chances.sum())):
        b, rest = slope[place], noise + misfit[place]
        replicate = origins[place] + b * scores[draw, read] + np.sqrt(rest) * rng.standard_normal(len(rest))
        updated[draw, read] += b * variance / (b**2 * variance + rest) * (reading - replicate)
    return np.asarray(updated - (updated - scores).mean(1, keepdims=True))


def with_graded_dimensions(definition: Definition, fit: Fit, graded: Mapping[str, FacetFit]) -> Fit:
    """With the dimensions that only grades measure, after the others."""
    own = {dimension: found for dimension, found in graded.items() if dimension not in fit.dimensions}
    if not own:
        return fit
    first, count = next(iter(own.values())), len(own)
    draws = len(fit.scores) if fit.dimensions else len(first.scores)

    def stacked(each: Iterable[Floats]) -> Floats:
        return np.stack([values[np.linspace(0, len(values) - 1, draws).astype(int)] for values in each], axis=1)

    added = stacked(found.scores for found in own.values())

    def appended(scores: Floats) -> Floats:
        return np.concatenate([scores, added], axis=1) if fit.dimensions else added

    names = sorted(set.intersection(*(set(found.conditions) for found in own.values())))
    means = {name: stacked(found.conditions[name] for found in own.values()) for name in names}
    if means and fit.dimensions:
        means = {name: np.hstack([before, means[name]]) for name, before in fit.means_by["condition"].items()}
    worst = max((found.diagnostics for found in own.values()), key=lambda d: (not d.converged, d.largest_rhat))
    return replace(
        fit,
        dimensions=(*fit.dimensions, *own),
        units=(*fit.units, *[UNIT] * count),
        targets=tuple(Target(stimulus.id) for stimulus in definition.scored_stimuli),
        scores=appended(fit.scores),
        slopes=np.pad(fit.slopes, ((0, 0), (0, 0), (0, count))),
        camps=tuple(replace(camp, scores=appended(camp.scores)) for camp in fit.camps),
        scores_by={name: {label: appended(own) for label, own in by.items()} for name, by in fit.scores_by.items()},
        means_by={"condition": means} if means else fit.means_by,
        diagnostics=fit.diagnostics if fit.dimensions else worst,
    )
