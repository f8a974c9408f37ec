"""Whether two halves of the respondents, fitted apart, differ by no more than their error bars allow."""

from collections.abc import Mapping
from typing import Literal

import numpy as np
from pydantic import Field
from scipy.special import chdtri

from engine.analysis.columns import NONE, Columns
from engine.analysis.estimates import Finding, Reasons, Unknown, optional
from engine.analysis.grade.halves import Halves, in_half
from engine.analysis.links import on_dimension
from engine.arrays import Floats
from engine.messages import Message
from engine.models.binary.result import Fit
from engine.study.definition import Definition

USUAL_Z = 1.3  # with many things compared, the largest RMS z that passes
Compared = Literal["scores", "camps' scores", "questions", "population"]


class Replication(Finding):
    compared: Compared
    count: int
    correlation: float | None
    rms_z: float = Field(description="The halves' differences in units of their error; about 1 if those are true.")
    replicates: bool
    reasons: Reasons = optional()


def replication(
    definition: Definition, fit: Fit, fitted: Columns, both: Halves | Unknown
) -> Mapping[str, Replication | Unknown]:
    """By dimension."""
    if isinstance(both, Unknown):
        return dict.fromkeys(fit.dimensions, both)
    found, compare = {}, COMPARISONS[definition.kind.targets]
    for d, dimension in enumerate(fit.dimensions):
        rows = fitted[on_dimension(definition, fit, fitted, dimension)]
        sides = [rows[in_half(fit, half)[rows.respondent]] for half in both]
        nothing = Unknown(Message("unknown.half_empty"))
        found[dimension] = compare(definition, fit, both, sides, d) if all(map(len, sides)) else nothing
    return found


def _compare(compared: Compared, first: Floats, second: Floats) -> Replication | Unknown:
    """Each half's (draw, quantity)."""
    count = first.shape[1]
    if count < 2:
        return Unknown(Message("unknown.halves_disjoint"))
    variance = np.maximum(first.var(0, ddof=1) + second.var(0, ddof=1), 1e-12)
    rms_z = float(np.sqrt(np.mean((first.mean(0) - second.mean(0)) ** 2 / variance)))
    # Errors that go together, as with correlated tastes, count as fewer. The draws show how many they are worth.
    draws = min(len(first), len(second))
    chance = (first[:draws] - first.mean(0) - second[:draws] + second.mean(0)) ** 2 / variance
    degrees = float(np.clip(2 / max(chance.mean(1).var(), 1e-12), 1, count))
    agrees = rms_z <= max(USUAL_Z, np.sqrt(chdtri(degrees, 0.01) / degrees))
    correlation: float | Unknown = Unknown(Message("unknown.halves_of_people"))
    if compared in ("scores", "camps' scores"):
        correlation = float(np.corrcoef(first.mean(0), second.mean(0))[0, 1])
    return Replication.of(compared=compared, count=count, correlation=correlation, rms_z=rms_z, replicates=bool(agrees))


def _stimuli(definition: Definition, fit: Fit, both: Halves, sides: list[Columns], d: int) -> Replication | Unknown:
    shared = np.all([rows.count_by_target(len(fit.targets)) > 0 for rows in sides], axis=0)
    if len(fit.camps) < 2 or any(len(half.camps) < len(fit.camps) for half in both):
        return _compare("scores", *(half.scores[:, d, shared] for half in both))

    def views(half: Fit) -> Floats:
        """Opposed camps average to nothing, so it is each camp's scores that must come again."""
        alike = [max(half.camps, key=lambda own: len(set(own.members) & set(camp.members))) for camp in fit.camps]
        return np.hstack([camp.scores[:, d, shared] for camp in alike])

    return _compare("camps' scores", *map(views, both))


def _respondents(definition: Definition, fit: Fit, both: Halves, sides: list[Columns], d: int) -> Replication | Unknown:
    asked = set.intersection(*({*rows.question.tolist(), *rows.other_question.tolist()} - {NONE} for rows in sides))
    own = [definition.question_by_id[name] for name in fit.questions]
    free = [q for q in sorted(asked) if not own[q].slopes and own[q].dimension == fit.dimensions[d]]
    if free:
        return _compare("questions", *(_question_draws(fit, half, free, d) for half in both))
    if any(len(half.targets) < 2 for half in both):
        return Unknown(Message("unknown.halves_small"))
    return _compare("population", *(_population_draws(half.scores[:, d]) for half in both))


COMPARISONS = {"stimuli": _stimuli, "levels": _stimuli, "respondents": _respondents}


def _question_draws(fit: Fit, half: Fit, questions: list[int], d: int) -> Floats:
    """Slopes and thresholds on the full fit's scale: each half took its own people as mean 0 and SD 1."""
    place = {target: index for index, target in enumerate(fit.targets)}
    theirs = fit.scores[:, :, [place[target] for target in half.targets]]
    stretch = theirs.std(2).mean(0) / np.maximum(half.scores.std(2).mean(0), 1e-9)
    shift = theirs.mean((0, 2)) - stretch * half.scores.mean((0, 2))
    slopes = half.slopes[:, questions] / stretch
    return np.hstack([slopes[:, :, d], half.thresholds[:, questions] + slopes @ shift])


def _population_draws(scores: Floats) -> Floats:
    """Mean and SD, each draw from its own resample of the people, since the halves are different samples."""
    picks = np.random.default_rng(scores.shape[1]).integers(scores.shape[1], size=scores.shape)
    resampled = np.take_along_axis(scores, picks, axis=1)
    return np.column_stack([resampled.mean(1), resampled.std(1)])
