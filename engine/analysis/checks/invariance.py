"""Differential item functioning: whether each question works alike in every context and group.

Under each label, a question's answers are regressed on the log-odds that the rest of the data give them. The
intercept is a shift of its threshold and the coefficient a change in its discrimination. A shift that all of a
dimension's questions share is a real difference, not bias, so it is taken out.

    logit P(yes) = x + shift + slope * x,    shift, slope ~ Normal(0, variance 10),    x the leave-one-out log-odds

See Swaminathan and Rogers (1990), Detecting differential item functioning using logistic regression procedures.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from pydantic import Field
from scipy.special import expit, stdtrit

from engine.analysis.columns import NONE, Columns, Strings, log_odds
from engine.analysis.estimates import Estimate, Finding, Reasons, Unknown, optional, with_error
from engine.arrays import Floats, Ints
from engine.messages import Message
from engine.models.binary.result import Fit
from engine.models.gaussian import design_matrix, laplace
from engine.study.definition import Definition

SHIFT_TOLERANCE = 1.0  # log-odds
SLOPE_TOLERANCE = 0.6  # as a share of the fitted slope
LEAST_RESPONDENTS = 5
PRIOR_SD = 10**0.5  # keeps a cell of all yes finite
Likeness = Literal["alike", "differs", "uncertain"]


class Departure(Finding):
    """One label against the mean of the others."""

    label: str
    shift: Estimate | None = Field(description="Log-odds of yes, or of being chosen, at the same score.")
    slope: Estimate = Field(description="Discrimination, as a share of the fitted slope.")
    reasons: Reasons = optional()


class QuestionCheck(Finding):
    factor: str
    verdict: Likeness
    departures: list[Departure]
    untested: list[str] = Field(description="Labels under which too few people answered it.")


class FactorCheck(Finding):
    factor: str
    labels: list[str]
    alike: list[str]
    differs: list[str]
    uncertain: list[str]


@dataclass(frozen=True)
class _Cells:
    """Each (question, label)'s regression: the last axis is shift, then slope."""

    value: Floats  # (question, label, 2)
    variance: Floats  # (question, label, 2)
    people: Ints  # (question, label)


def _left_out_log_odds(fit: Fit, fitted: Columns) -> Floats:
    """Each answer's log-odds with its own pull on the fit undone by one Newton step."""
    draws = log_odds(fitted, fit, fit.scores)
    mean, variance = draws.mean(0), draws.var(0)
    chance = expit(mean)
    pull = (1 - fit.answers.ignored) * (fit.answers.first - chance)
    return np.asarray(mean - variance * pull / np.maximum(1 - variance * chance * (1 - chance), 0.5))


def _regress(cell: Ints, person: Ints, x: Floats, y: Floats, shape: tuple[int, int]) -> _Cells:
    """Logistic regression in every cell at once; variances are the larger of the model's and the clustered."""
    count, design = shape[0] * shape[1], np.array([np.ones_like(x), x])
    found = laplace(design_matrix(np.array([2 * cell, 2 * cell + 1]), design, 2 * count), y, PRIOR_SD, offset=x)
    value, chance = found.mode, found.chance
    diagonal, beside = found.precision.diagonal(), found.precision.diagonal(1)[::2]
    inverse = np.linalg.inv(np.array([[diagonal[::2], beside], [beside, diagonal[1::2]]]).T)  # (cell, 2, 2)
    keys, cluster = np.unique(cell * (person.max() + 1) + person, return_inverse=True)
    cell_of = keys // (person.max() + 1)
    people = np.bincount(cell_of, minlength=count)
    influence = np.einsum("kij,jk->ik", inverse[cell_of], [np.bincount(cluster, (y - chance) * u) for u in design])
    clustered = np.array([np.bincount(cell_of, u**2, count) * people / np.maximum(people - 1, 1) for u in influence]).T
    variance = np.maximum(clustered, np.diagonal(inverse, axis1=1, axis2=2))
    return _Cells(value.reshape(*shape, 2), variance.reshape(*shape, 2), people.reshape(shape))


def _without_real_differences(definition: Definition, fit: Fit, cells: _Cells) -> _Cells:
    """Measure each shift from the level that the dimension's other questions give; NaN where there are none."""
    questions = [definition.question_by_id[name] for name in fit.questions]
    dimension_of = np.array([fit.dimensions.index(question.dimension) for question in questions])
    slope = fit.slopes.mean(0)[np.arange(len(dimension_of)), dimension_of][:, None]
    shifts = np.array([question.kind != "pair" for question in questions])[:, None]
    peers = (dimension_of[:, None] == dimension_of) & ~np.eye(len(dimension_of), dtype=bool)
    weight = (shifts & (cells.people > 0)) / cells.variance[..., 0]
    information = peers @ (weight * slope**2)
    information = np.where(shifts & (information > 0), information, np.nan)
    value, variance = cells.value.copy(), cells.variance.copy()
    value[..., 0] -= slope * (peers @ (weight * slope * cells.value[..., 0])) / information
    variance[..., 0] += slope**2 / information
    return _Cells(value, variance, cells.people)


def _check(factor: str, names: Strings, cells: _Cells, q: int, tests: int) -> QuestionCheck:
    enough = cells.people[q] >= LEAST_RESPONDENTS
    count = int(enough.sum())
    if count < 2:
        return QuestionCheck(factor=factor, verdict="uncertain", departures=[], untested=list(names[~enough]))
    contrast = (np.eye(count) * count - 1) / (count - 1)
    value, sd = contrast @ cells.value[q, enough], np.sqrt(contrast**2 @ cells.variance[q, enough])
    degrees, tolerance = cells.people[q, enough].min() - 1, np.array([SHIFT_TOLERANCE, SLOPE_TOLERANCE])
    # Alike needs every test to pass, so it needs no allowance for their number; differs needs one, so it does.
    differs = (np.abs(value) > stdtrit(degrees, 1 - 0.025 / tests) * sd) & (np.abs(value) > tolerance / 2)
    inside = (np.abs(value) + stdtrit(degrees, 0.95) * sd < tolerance) | np.isnan(value)
    alone = Unknown(Message("unknown.no_peer_question"))
    return QuestionCheck(
        factor=factor,
        verdict="differs" if differs.any() else "alike" if inside.all() else "uncertain",
        departures=[
            Departure.of(
                label=label,
                shift=alone if np.isnan(value[i, 0]) else with_error(value[i, 0], sd[i, 0], degrees),
                slope=with_error(value[i, 1], sd[i, 1], degrees),
            )
            for i, label in enumerate(names[enough])
        ],
        untested=list(names[~enough]),
    )


def question_checks(
    definition: Definition, fit: Fit, fitted: Columns, factors: dict[str, Strings]
) -> dict[str, list[QuestionCheck]]:
    """For each question that has answers, a check on each factor."""
    if not factors:
        return {}
    x, y = _left_out_log_odds(fit, fitted), fit.answers.first
    # A pair of statements speaks of both; for the right one, everything is turned round.
    right = np.flatnonzero(fitted.other_question != NONE)
    row = np.concatenate([np.arange(len(fitted)), right])
    question = np.concatenate([fitted.question, fitted.other_question[right]])
    x, y = np.concatenate([x, -x[right]]), np.concatenate([y, 1 - y[right]])
    checks: dict[str, list[QuestionCheck]] = {fit.questions[q]: [] for q in np.unique(question)}
    for factor, labels in factors.items():
        kept = labels[row] != ""
        names, label = np.unique(labels[row][kept].astype(str), return_inverse=True)
        shape, cell = (len(fit.questions), len(names)), question[kept] * len(names) + label
        cells = _regress(cell, fitted.respondent[row][kept], x[kept], y[kept], shape)
        cells = _without_real_differences(definition, fit, cells)
        tests = 2 * len(checks) * (len(names) if len(names) > 2 else 1)
        for name, found in checks.items():
            found.append(_check(factor, names.astype(object), cells, fit.questions.index(name), tests))
    return checks


def invariance(factors: dict[str, Strings], checks: dict[str, list[QuestionCheck]]) -> list[FactorCheck]:
    def those(factor: str, verdict: Likeness) -> list[str]:
        return [q for q, found in checks.items() for c in found if (c.factor, c.verdict) == (factor, verdict)]

    return [
        FactorCheck(
            factor=factor,
            labels=sorted(set(labels) - {""}),
            alike=those(factor, "alike"),
            differs=those(factor, "differs"),
            uncertain=those(factor, "uncertain"),
        )
        for factor, labels in factors.items()
    ]
