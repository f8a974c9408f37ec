"""The scores, their covariance and how uncertain they are."""

from collections.abc import Mapping
from itertools import combinations, repeat

import numpy as np
from pydantic import Field

from engine.analysis.columns import Columns
from engine.analysis.estimates import Estimate, Finding, Reasons, Sentence, Unknown, estimate, optional, summarise
from engine.analysis.links import on_dimension
from engine.analysis.scores.precision import reliability
from engine.analysis.scores.win_rates import WinRate, WinRates, rate_rows
from engine.arrays import Floats, Ints
from engine.messages import Message
from engine.models.binary.result import Fit, Unit
from engine.models.grades.fit import FacetFit
from engine.study.definition import Definition

ONE_BLOCK = 500
NO_ANSWERS = Unknown(Message("unknown.no_answers"))
NOT_ANSWERED = Message("score.unanswered")


class Score(Estimate):
    target: str
    dimension: str
    visit: str | None = optional()
    win_rate: WinRate | None = optional()
    above: float | None = optional()  # the probability of being above the cut-off
    answers: int | None = optional()
    note: Sentence | None = optional()


class Block(Finding):
    index: list[int] = Field(description="Positions in `theta`.")
    matrix: list[list[float]]


class Scale(Finding):
    unit: Unit
    meaning: Sentence


class Correlation(Finding):
    a: str
    b: str
    value: Estimate | None
    reasons: Reasons = optional()


class Uncertainty(Finding):
    largest_sd: float | None = Field(
        description="Leaves out what is retired or fails a hard check. For options, of a difference between two levels."
    )
    reliability: dict[str, float | None]
    units: dict[str, Scale]
    correlations: list[Correlation] = Field(description="Between dimensions.")
    reasons: Reasons = optional()


def score_rows(fit: Fit, scores: Floats, rates: Mapping[int, Floats], answers: Ints | None = None) -> list[Score]:
    """A row for each dimension and target of `scores` (draw, dimension, target), with `answers` (dimension, target).

    `rates` holds the (draw, target) win rates of the dimensions that have any.
    """
    counts = repeat(None) if answers is None else iter(answers.ravel().tolist())
    return [
        Score(
            target=target.name,
            visit=target.visit,
            dimension=dimension,
            win_rate=rate,
            answers=count,
            note=NOT_ANSWERED if count == 0 else None,
            **figures,
        )
        for d, dimension in enumerate(fit.dimensions)
        for target, figures, rate, count in zip(
            fit.targets,
            summarise(scores[:, d]),
            rate_rows(rates[d]) if d in rates else repeat(None),
            counts,
            strict=False,
        )
    ]


def theta(
    definition: Definition, fit: Fit, fitted: Columns, graded: Mapping[str, FacetFit], rates: Mapping[int, WinRates]
) -> list[Score]:
    """Grades count among a score's answers."""
    answers = np.zeros(fit.scores.shape[1:], dtype=np.intp)
    for d, dimension in enumerate(fit.dimensions):
        answers[d] = fitted[on_dimension(definition, fit, fitted, dimension)].count_by_target(len(fit.targets))
        if dimension in graded:
            answers[d] += np.bincount(graded[dimension].grades.stimulus, minlength=len(fit.targets))
    rows = score_rows(fit, fit.scores, {d: found.overall for d, found in rates.items()}, answers)
    if definition.cutoff is None or not rows:
        return rows
    above = (fit.scores > definition.cutoff).mean(0).ravel().tolist()
    return [row.model_copy(update={"above": chance}) for row, chance in zip(rows, above, strict=True)]


def covariance(definition: Definition, fit: Fit) -> list[Block]:
    """One block for a few targets that are compared with each other; otherwise one for each target."""
    draws, dimensions, targets = fit.scores.shape
    if not fit.scores.size:
        return []
    centred = fit.scores - fit.scores.mean(0)
    if definition.kind.ranks_targets and dimensions * targets <= ONE_BLOCK:
        flat = centred.reshape(draws, -1)
        return [Block(index=list(range(flat.shape[1])), matrix=(flat.T @ flat / (draws - 1)).tolist())]
    blocks = np.einsum("sdt,set->tde", centred, centred) / (draws - 1)
    return [
        Block(index=list(range(t, dimensions * targets, targets)), matrix=matrix)
        for t, matrix in enumerate(blocks.tolist())
    ]


def uncertainty(definition: Definition, fit: Fit, fitted: Columns, largest_sd: float | None) -> Uncertainty:
    """Dimensions that only grades measure are fitted apart, so they have no correlations."""
    binary = definition.dimensions
    unanswered = {name for name in binary if not on_dimension(definition, fit, fitted, name).any()}

    def reliable(dimension: str) -> float | Unknown:
        value = NO_ANSWERS if dimension in unanswered else reliability(fit, dimension)
        return Unknown(Message("unknown.one_target")) if value is None else value

    return Uncertainty.of(
        largest_sd=Unknown(Message("unknown.nothing_to_score")) if largest_sd is None else largest_sd,
        reliability={name: reliable(name) for name in fit.dimensions if name in binary or len(fit.targets) > 1},
        units={
            name: Scale(unit=unit, meaning=Message(f"unit.{unit}" if name in binary else "unit.grades"))
            for name, unit in zip(fit.dimensions, fit.units, strict=True)
        },
        correlations=[
            Correlation.of(a=a, b=b, value=NO_ANSWERS if {a, b} & unanswered else estimate(fit.correlation[:, d, e]))
            for (d, a), (e, b) in combinations(enumerate(binary), 2)
        ],
    )
