"""The G study and the D study of one dimension.

Components are by Henderson's method I (Brennan's analogous ANOVA): unbiased with gaps, and the usual ANOVA without.
See Brennan (2001), Generalizability Theory, 7.1. Facets are found to be nested
where two effects divide the answers alike.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations, product

import numpy as np
from pydantic import Field
from scipy.special import fdtri

from engine.analysis.estimates import Finding, Reasons, Unknown, optional
from engine.arrays import Floats, Ints, totals
from engine.messages import Message
from engine.models.ratings import Ratings, renumbered

Effect = tuple[str, ...]
FACETS = STIMULUS, RATER, QUESTION = "stimulus", "rater", "question"
FOLDS = 20


class Component(Finding):
    effect: list[str] = Field(description="The facets that interact. The one with most of them holds the residual too.")
    variance: float
    share: float
    negative: bool = Field(description="Whether the estimate was below 0, and was set to 0.")


class Decision(Finding):
    raters: float = Field(description="For each stimulus and question.")
    questions: float
    g: float = Field(description="For ordering stimuli.")
    phi: float = Field(description="For holding them against a fixed standard.")


class GStudy(Finding):
    dimension: str
    questions: list[str]
    stimuli: int
    raters: int
    answers: int
    nested: list[list[str]] = Field(description="Each is a facet, and the one that it is nested in.")
    components: list[Component]
    observed: Decision | None = Field(description="At the harmonic means of the numbers of raters and questions.")
    g_interval: tuple[float, float] | None
    phi_interval: tuple[float, float] | None
    decisions: list[Decision]
    reasons: Reasons = optional()


def decide(components: Mapping[Effect, float], raters: float, questions: float) -> Decision:
    """The D study: G = stimulus / (stimulus + relative error), and phi likewise with the absolute error."""
    sizes = {STIMULUS: 1, RATER: raters, QUESTION: questions}
    errors = {e: v / np.prod([sizes[facet] for facet in e]) for e, v in components.items() if e != (STIMULUS,)}
    true, relative = components[STIMULUS,], sum(error for effect, error in errors.items() if STIMULUS in effect)
    g, phi = (true / (true + error) if true else 0.0 for error in (relative, sum(errors.values())))
    return Decision(raters=raters, questions=questions, g=g, phi=phi)


class _Design:
    def __init__(self, levels: Mapping[str, Ints]) -> None:
        self.facets = tuple(facet for facet in FACETS if np.ptp(levels[facet]))
        self.cells: dict[Effect, Ints] = {(): np.zeros(len(levels[STIMULUS]), dtype=np.intp)}
        for effect in (e for size in (1, 2, 3) for e in combinations(self.facets, size)):
            last = levels[effect[-1]]
            self.cells[effect] = renumbered(self.cells[effect[:-1]] * (last.max() + 1) + last)
        self.effects = [effect for effect in self.cells if effect and not self.nesting(effect)]

    def joint(self, one: Effect, other: Effect) -> Effect:
        return tuple(facet for facet in self.facets if facet in one or facet in other)

    def nesting(self, effect: Effect) -> list[str]:
        """The facets that divide the effect's cells no further."""
        others = [facet for facet in self.facets if facet not in effect]
        return [f for f in others if self.cells[self.joint(effect, (f,))].max() == self.cells[effect].max()]

    def estimate(self, value: Floats, weight: Floats) -> Floats | None:
        """(effect,) variances, from (answer,) arrays, that equate each sum of squares to its expectation."""
        size = {effect: totals(cell, weight, 0)[cell] for effect, cell in self.cells.items()}
        sums, expected = [], []
        for effect in [(), *self.effects]:
            cell, share = self.cells[effect], weight / np.maximum(size[effect], 1)
            sums.append((share * value) @ totals(cell, weight * value, 0)[cell])
            expected.append([share @ size[self.joint(effect, other)] for other in self.effects])
        matrix = np.array(expected[1:]) - expected[0]
        if np.linalg.matrix_rank(matrix, rtol=1e-10) < len(matrix):
            return None
        return np.asarray(np.linalg.solve(matrix, np.array(sums[1:]) - sums[0]), dtype=float)


def g_study(dimension: str, tables: Sequence[Ratings]) -> GStudy:
    """The tables hold only the answers to be used."""
    stimuli = {unit: place for place, unit in enumerate(sorted({u for table in tables for u in table.units}))}
    raters = {name: place for place, name in enumerate(sorted({r for table in tables for r in table.raters}))}
    levels = {
        STIMULUS: np.concatenate([np.array([stimuli[u] for u in t.units])[t.unit] for t in tables]),
        RATER: np.concatenate([np.array([raters[r] for r in t.raters])[t.rater] for t in tables]),
        QUESTION: np.repeat(np.arange(len(tables)), [len(table) for table in tables]),
    }
    levels = {facet: renumbered(level) for facet, level in levels.items()}
    value = np.concatenate([t.question.sign * t.values[t.level] for t in tables if t.values is not None])
    value, design = value - value.mean(), _Design(levels)
    about = {
        "dimension": dimension,
        "questions": [table.question.id for table in tables],
        "stimuli": levels[STIMULUS].max() + 1,
        "raters": levels[RATER].max() + 1,
        "answers": len(value),
        "nested": [[facet, outer] for facet in design.facets for outer in design.nesting((facet,))],
    }
    separable = (STIMULUS,) in design.effects and RATER in design.facets and np.ptp(value)
    found = design.estimate(value, np.ones(len(value))) if separable else None
    if found is None:
        why = Unknown(Message("unknown.facets_confounded"))
        unknown = dict.fromkeys(("observed", "g_interval", "phi_interval"), why)
        return GStudy.of(**about, components=[], decisions=[], **unknown)
    kept = np.maximum(found, 0)
    components = dict(zip(design.effects, kept.tolist(), strict=True))
    cell = design.cells[design.joint((STIMULUS,), (QUESTION,))]
    asked = np.bincount(levels[STIMULUS], 1 / np.bincount(cell)[cell])
    observed = decide(components, *(round(float(1 / np.mean(1 / n)), 6) for n in (np.bincount(cell), asked)))
    each, count = max(round(observed.raters), 1), max(round(observed.questions), 1)
    more_questions = sorted({1, count, count + 1, 2 * count}) if QUESTION in design.facets else [1]
    return GStudy.of(
        **about,
        components=[
            Component(effect=list(effect), variance=variance, share=variance / kept.sum(), negative=bool(raw < -1e-9))
            for (effect, variance), raw in zip(components.items(), found, strict=True)
        ],
        observed=observed,
        **_intervals(design, value, observed),
        decisions=[
            decide(components, r, q) for q, r in product(more_questions, sorted({1, 2, 3, each, each + 1, 2 * each}))
        ],
    )


def _intervals(design: _Design, value: Floats, seen: Decision) -> dict[str, tuple[float, float] | Unknown]:
    """A jackknife of log(1 - coefficient) over groups of stimuli and, apart, of raters."""
    variances, freedoms = [], []
    for facet in (STIMULUS, RATER):
        level = design.cells[facet,]
        folds = min(int(level.max()) + 1, FOLDS)
        found = [design.estimate(value, 1.0 * (level % folds != fold)) for fold in range(folds)] if folds > 2 else []
        rest = [
            decide(dict(zip(design.effects, np.maximum(f, 0), strict=True)), seen.raters, seen.questions)
            for f in found
            if f is not None
        ]
        if len(rest) > 2:
            variances.append((len(rest) - 1) * np.log(1 + 1e-9 - np.array([(d.g, d.phi) for d in rest])).var(0))
            freedoms.append(len(rest) - 1)
        elif facet == STIMULUS:
            return dict.fromkeys(("g_interval", "phi_interval"), Unknown(Message("unknown.few_stimuli")))
    # Both jackknives hold the residual's share of the error, so the larger stands for all of it.
    half_width = np.sqrt(np.max([v * fdtri(1, n, 0.95) for v, n in zip(variances, freedoms, strict=True)], axis=0))
    return {
        f"{name}_interval": (max(1 - (1 - now) * np.exp(min(far, 30)), 0.0), 1 - (1 - now) * np.exp(-far))
        for name, now, far in zip(("g", "phi"), (seen.g, seen.phi), half_width, strict=True)
    }
