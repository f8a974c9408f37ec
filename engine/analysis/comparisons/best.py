"""The goal `best`: what to keep, and how sure that is. The stopping rule and the export both use it."""

import numpy as np
from pydantic import Field

from engine.analysis.columns import fitted_columns
from engine.analysis.comparisons.claims import judge
from engine.analysis.comparisons.divisions import divisions, opposed
from engine.analysis.estimates import Finding, Reasons, Unknown, optional
from engine.analysis.grouping import members
from engine.analysis.links import comparable_sets, eligible, links_by_answers
from engine.arrays import Ints
from engine.messages import Message
from engine.models.binary.result import Fit
from engine.study.definition import Definition


class Best(Finding):
    targets: list[str] = Field(description="The `keep` highest scores of each set, highest first.")
    probability: float | None = Field(description="That nothing left out beats anything kept by more than the margin.")
    divided: bool = Field(description="Camps or groups confidently disagree about a stimulus kept and one left out.")
    reached: bool
    reasons: Reasons = optional()


def best(fit: Fit, definition: Definition) -> dict[str, Best]:
    """For each dimension. Stimuli that are retired or fail a hard check do not compete."""
    if not definition.kind.ranks_targets:
        return {}
    fitted = fitted_columns(definition, fit)
    graded = np.zeros(len(fit.targets), dtype=np.intp)  # a grade puts its stimulus on the one scale
    components = {name: links_by_answers(definition, fit, fitted, name).component for name in definition.dimensions}
    return {name: _best(fit, definition, name, components.get(name, graded)) for name in fit.dimensions}


def least_chance(fit: Fit, definition: Definition) -> float:
    """The probability that the best are known: the lowest over the dimensions that are still asked about."""
    asked = [found for name, found in best(fit, definition).items() if name not in definition.retired_dimensions]
    return min((found.probability or 0.0 for found in asked), default=0.0)


def _best(fit: Fit, definition: Definition, dimension: str, component: Ints) -> Best:
    goal, d = definition.goal, fit.dimensions.index(dimension)
    scores, names = fit.scores[:, d], [target.name for target in fit.targets]
    holds, targets, divided, linked = np.ones(len(scores), dtype=bool), list[str](), False, True
    for pool in members(comparable_sets(definition, fit, dimension), eligible(definition, fit)):
        kept, out = np.split(pool[np.argsort(-scores[:, pool].mean(0), kind="stable")], [goal.keep])
        if len(out) and len(set(component[pool])) > 1:
            linked = False
            # A stimulus that nothing was compared with has only the prior to recommend it.
            compared = pool[np.bincount(component)[component[pool]] > 1]
            kept = compared[np.argsort(-scores[:, compared].mean(0), kind="stable")][: goal.keep]
        elif len(out):
            holds &= scores[:, out].max(1) - scores[:, kept].min(1) <= goal.margin
            divided = divided or _divided(fit, definition, d, kept, out)
        targets += [names[place] for place in kept]
    probability: float | Unknown = float(holds.mean())
    if not linked:
        probability = Unknown(Message("unknown.rivals_unlinked"))
    elif not targets:
        probability = Unknown(Message("unknown.none_eligible"))
    reached = isinstance(probability, float) and probability >= goal.confidence
    return Best.of(targets=targets, probability=probability, divided=divided, reached=reached)


def _divided(fit: Fit, definition: Definition, d: int, kept: Ints, out: Ints) -> bool:
    if not (bodies := [scores for division in divisions(fit, d) for scores in division]):
        return False
    # If any body prefers something left out to something kept, it does so for its own favourite among the first.
    left_out = np.unique([out[scores[:, out].mean(0).argmax()] for scores in bodies])
    a, b = np.repeat(kept, len(left_out)), np.tile(left_out, len(kept))
    views = opposed(fit, d, lambda scores: scores[:, a] - scores[:, b])
    differences = fit.scores[:, d, a] - fit.scores[:, d, b]
    return "divided" in judge(differences, views, definition.goal, np.zeros(len(a), dtype=bool)).verdict
