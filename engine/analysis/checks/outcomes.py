"""Runs the checks that the answers allow, on each dimension."""

from collections.abc import Iterator
from typing import Literal

import numpy as np
from pydantic import Field

from engine.analysis.checks import additivity, dependence, dimensionality, transitivity, visits
from engine.analysis.checks.residuals import Misfit, Products, Sides, variances
from engine.analysis.columns import Columns
from engine.analysis.estimates import Finding, Sentence, optional
from engine.messages import Message
from engine.models.binary.result import Fit
from engine.study.definition import Definition

Check = Literal["transitivity", "dimensionality", "local_dependence", "visits", "additivity"]
TOLERANCES: dict[Check, float] = {
    "transitivity": transitivity.TOLERANCE,
    "dimensionality": dimensionality.TOLERANCE,
    "local_dependence": dependence.TOLERANCE,
    "visits": visits.TOLERANCE,
    "additivity": additivity.TOLERANCE,
}
MOST_LISTED = 5  # sets, in the advice
DIMENSIONALITY = {
    "stimuli": dimensionality.of_stimuli,
    "levels": dimensionality.of_stimuli,
    "respondents": dimensionality.of_respondents,
}


class ModelCheck(Finding):
    check: Check
    dimension: str
    passes: bool
    size: float = Field(description="Of the misfit, in the check's own unit.")
    tolerance: float = Field(description="A size above this fails, if it is also beyond chance.")
    at_fault: list[list[str]] = Field(description="Sets of questions, of attributes, or of the stimuli of each circle.")
    advice: Sentence | None = optional()


def model_checks(definition: Definition, fit: Fit, fitted: Columns) -> list[ModelCheck]:
    return [
        _outcome(definition, fit, check, dimension, misfit)
        for check, dimension, misfit in (_misfits(definition, fit, fitted) if len(fitted) else ())
        if misfit
    ]


def _misfits(definition: Definition, fit: Fit, fitted: Columns) -> Iterator[tuple[Check, str, Misfit | None]]:
    variance, by_visit = variances(fit), visits.departures(definition, fit, fitted)
    for d, dimension in enumerate(fit.dimensions):
        questions = np.array([definition.question_by_id[name].dimension == dimension for name in fit.questions])
        sides = Sides.of(fitted, questions)
        if len(np.unique(sides.question)) > 1:
            products = Products.of(fit, sides, variance)
            traits = DIMENSIONALITY[definition.kind.targets](fit, sides, variance, products)
            yield "dimensionality", dimension, traits
            if traits and traits.fails:  # the other checks would fail for the same cause, and name a wrong one
                continue
            yield "local_dependence", dimension, dependence.local_dependence(fit, d, sides, products)
        yield "transitivity", dimension, transitivity.transitivity(fit, fitted, questions)
        yield "visits", dimension, visits.alike_across_visits(fit, d, sides, variance, by_visit)
        if definition.kind.composes_options:
            yield "additivity", dimension, additivity.additivity(definition, fit, fitted, d, variance, questions)


def _outcome(definition: Definition, fit: Fit, check: Check, dimension: str, misfit: Misfit) -> ModelCheck:
    others = {"transitivity": [t.name for t in fit.targets], "additivity": [a.id for a in definition.attributes]}
    names = others.get(check, fit.questions)
    sets = [[names[place] for place in places] for places in misfit.sets]
    advice = None
    if misfit.fails:
        code = "check.no_order" if check == "transitivity" and len(sets[0]) == len(names) else f"check.{check}"
        listed = [Message("check.set", names=own) for own in sets[:MOST_LISTED]]
        listed += [Message("check.more_sets")] * (len(sets) > MOST_LISTED)
        advice = Message(code, dimension=dimension, sets=listed, wider=misfit.size**0.5)
    return ModelCheck(
        check=check,
        dimension=dimension,
        passes=not misfit.fails,
        size=misfit.size,
        tolerance=TOLERANCES[check],
        at_fault=sets,
        advice=advice,
    )
