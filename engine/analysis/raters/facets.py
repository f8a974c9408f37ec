"""What the grades on each dimension say of stimuli, raters and questions."""

from collections.abc import Callable, Mapping

import numpy as np
from pydantic import Field

from engine.analysis.estimates import Estimate, Finding, estimate, summarise
from engine.analysis.raters.effects import Grader, graders
from engine.analysis.raters.kind_bias import KindBias, grader_biases
from engine.arrays import Floats, totals
from engine.models.grades.fit import FacetFit, fit_facets
from engine.models.grades.grades import Grades
from engine.models.ratings import Ratings
from engine.study.definition import Definition


class FairScore(Estimate):
    """The mean grade that the average rater would give over all the questions."""

    stimulus: str
    observed: float = Field(description="The mean of the grades that it got.")
    answers: int


class Criterion(Finding):
    question: str
    levels: list[float] = Field(description="The grades that were used, or the means of their bands.")
    difficulty: Estimate = Field(description="The mean of its steps; higher means lower grades.")
    steps: list[Estimate] = Field(description="The score at which each level is as likely as the one below.")


class Facets(Finding):
    dimension: str
    converged: bool
    linked: bool = Field(
        description="Whether shared stimuli link all raters. If not, severity and quality are mixed up."
    )
    spreads: dict[str, Estimate] = Field(
        description="The SD or t scale of each effect, in log-odds; for `consistency`, that of its logarithm."
    )
    raters: list[Grader]
    offsets: dict[str, Estimate] = Field(
        description="By rater: how far their severity puts their grades above the average rater's, in grades."
    )
    bias_by_kind: list[KindBias] = Field(description="In grades, with a reversed question turned round.")
    questions: list[Criterion]
    fair_scores: list[FairScore]


def first_grades(tables: Mapping[str, Ratings]) -> dict[str, list[Ratings]]:
    """By dimension. A question that got only one grade says nothing."""
    found: dict[str, list[Ratings]] = {}
    for table in (table.where(table.first) for table in tables.values() if table.question.kind == "grade"):
        if len(table) and np.ptp(table.level):
            found.setdefault(table.question.dimension, []).append(table)
    return found


def facet_fits(
    definition: Definition, tables: Mapping[str, Ratings], on_progress: Callable[[float], None] = lambda _: None
) -> dict[str, FacetFit]:
    graded, fits = first_grades(tables), dict[str, FacetFit]()
    for dimension, own in graded.items():
        fits[dimension] = fit_facets(
            Grades(definition, own), lambda share: on_progress((len(fits) + share) / len(graded))
        )
    return fits


def facets(definition: Definition, dimension: str, fit: FacetFit) -> Facets:
    g, biases = fit.grades, grader_biases(definition, fit.grades)
    answers = np.bincount(g.stimulus, minlength=g.stimuli)
    observed = totals(g.stimulus, g.worth[g.question, g.level], g.stimuli) / np.maximum(answers, 1)
    fair, offsets = _in_grades(fit)
    rows = zip(definition.scored_stimuli, summarise(fair), observed.tolist(), answers.tolist(), strict=True)
    steps = [fit.steps[:, q, : len(values) - 1] for q, values in enumerate(g.values)]
    return Facets(
        dimension=dimension,
        converged=fit.diagnostics.converged,
        linked=not np.ptp(g.rater_part),
        spreads={name: estimate(draws) for name, draws in fit.spreads.items() if draws.any()},
        raters=graders(fit, {bias.rater for bias in biases if bias.clear}),
        offsets={name: Estimate(**figures) for name, figures in zip(g.raters, summarise(offsets), strict=True)},
        bias_by_kind=biases,
        questions=[
            Criterion(
                question=question.id,
                levels=values.tolist(),
                difficulty=estimate(own.mean(1)),
                steps=[Estimate(**figures) for figures in summarise(own)],
            )
            for question, values, own in zip(g.questions, g.values, steps, strict=True)
        ],
        fair_scores=[FairScore(stimulus=s.id, observed=mean, answers=n, **own) for s, own, mean, n in rows if n],
    )


def _in_grades(fit: FacetFit) -> tuple[Floats, Floats]:
    """The (draw, stimulus) fair scores, and the (draw, rater) offsets over an even sample of the graded stimuli.

    The expected grade is by three-point Gauss-Hermite quadrature over the rater's taste and the aspects.
    """
    g, value_of, grid = fit.grades, fit.grades.worth, np.linspace(fit.works.min(), fit.works.max(), 60)
    shifts = (np.abs(fit.severity).max() or 1) * np.linspace(-1, 1, 13)
    grid = np.concatenate([grid[0] + shifts[:6], grid, grid[-1] + shifts[7:]])
    graded, offsets = np.unique(g.stimulus), np.empty(fit.severity.shape)
    sample = graded[np.argsort(fit.works.mean(0)[graded])][(step := len(graded) // 50 + 1) // 2 :: step]
    question, fair = np.repeat(np.arange(len(value_of)), 3 * len(grid)), np.empty(fit.scores.shape)
    taste = np.hypot(fit.spreads["taste"], fit.spreads["taste_for_condition"])
    scatter = np.hypot(taste, fit.spreads["aspect"] * np.sqrt(1 - 1 / len(value_of)))
    for draw, (steps, spread) in enumerate(zip(fit.steps, scatter, strict=True)):
        seen = np.tile(grid[:, None] + spread * np.sqrt(3) * np.array([-1, 0, 1]), (len(value_of), 1)).ravel()
        curve = np.sum(g.chances(steps, seen, question) * value_of.T[:, question], axis=0).reshape(len(value_of), -1, 3)
        expected = curve.mean(0) @ np.array([1, 4, 1]) / 6
        fair[draw] = np.interp(fit.works[draw], grid, expected)
        given = np.interp(fit.works[draw, sample] - shifts[:, None], grid, expected).mean(1)
        offsets[draw] = np.interp(fit.severity[draw], shifts, given - given[6])
    return fair, offsets
