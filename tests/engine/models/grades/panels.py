"""Panels of raters whom the model of the grades does not describe, and small studies drawn from its own prior."""

import numpy as np

from engine.analysis.raters.facets import facet_fits
from engine.analysis.raters.kind_bias import grader_biases
from engine.models.grades.effects import SCALES
from engine.models.grades.grades import Grades
from engine.models.grades.likelihood import FURTHEST
from engine.models.grades.sampler import FREEDOM, STEP_SD
from tests.rated import graded, study_of, tables_of

CUTS = np.array([-2.0, -0.7, 0.7, 2.0])


def fitted(study):
    (found,) = facet_fits(study.definition, tables_of(study)).values()
    return found


def as_study(grades, **kinds):
    """From (stimulus, rater, question)."""
    return study_of("grade", {f"q{q}": grades[:, :, q] for q in range(grades.shape[2])}, kinds=kinds)


def biases_of(grades, **kinds):
    study = as_study(grades, **kinds)
    return grader_biases(study.definition, Grades(study.definition, list(tables_of(study).values())))


def patz(rng, scores, raters, questions):
    """The published model: a discrete ideal rating, which each rater reports through a discrete normal."""
    ideal = graded(rng, scores[:, None] + rng.normal(0, 0.4, questions))[:, None]
    bias, variability = rng.normal(0, 0.25, (raters, 1)), rng.uniform(0.4, 0.9, (raters, 1))
    logs = -(((np.arange(5) - (ideal + bias)[..., None]) / variability[..., None]) ** 2) / 2
    return lambda: (logs + rng.gumbel(size=logs.shape)).argmax(-1)


def cutting(rng, scores, raters, questions, habits=0.0):
    """Each cuts a noisy impression into grades. The noise has heavy tails, and is partly the same on every question."""
    ideal = scores[:, None, None] + rng.normal(0, 0.6, (len(scores), 1, questions)) * (questions > 1)
    cuts = CUTS * np.exp(rng.normal(0, habits, (raters, 1))) + rng.normal(0, 0.5, (raters, 1))
    noise, shape = 0.6 * np.exp(rng.normal(0, 0.3, (raters, 1))), (len(scores), raters, questions)

    def grades():
        seen = ideal + noise * (rng.standard_t(5, shape) + rng.normal(0, 0.6, (*shape[:2], 1)))
        return (seen[..., None] > cuts[:, None]).sum(-1)

    return grades


def habitual(rng, scores, raters, questions):
    """The same, but some keep to the middle of the scale and others to its ends."""
    return cutting(rng, scores, raters, questions, habits=0.3)


def thinned(rng, grades, each):
    """With only `each` raters for a stimulus."""
    return np.where((rng.random(grades.shape[:2]).argsort(1) < each)[..., None], grades, -1)


def from_the_prior(rng, stimuli=12, raters=4, questions=2):
    """Three conditions in four sets. The prior ends at `FURTHEST`, and an unused level would change the model."""
    condition, sets = np.arange(stimuli) % 3, np.arange(stimuli) // 3
    sizes = {"score": stimuli, "severity": raters, "taste": (stimuli, raters), "aspect": (stimuli, questions)}
    sizes |= {"condition": 3, "set": sets.max() + 1, "taste_for_condition": (3, raters), "consistency": raters}
    while True:
        spread = {name: abs(SCALES[name] * rng.standard_t(FREEDOM)) for name in SCALES}
        v = {name: rng.normal(0, spread[name], size) for name, size in sizes.items()}
        v["taste_for_condition"] = spread["taste_for_condition"] * rng.standard_t(FREEDOM, (3, raters))
        score = v["score"] + v["condition"][condition] + v["set"][sets]
        seen = (score[:, None] - v["severity"] + v["taste"] + v["taste_for_condition"][condition])[..., None]
        seen = seen + v["aspect"][:, None]
        steps, slope = rng.normal(0, STEP_SD, (questions, 2)), np.exp(v["consistency"])[:, None]
        logs = (np.arange(3) * seen[..., None] - np.pad(steps, ((0, 0), (1, 0))).cumsum(1)) * slope[..., None]
        grades = (logs + rng.gumbel(size=logs.shape)).argmax(-1)
        if np.abs(seen * slope).max() < FURTHEST and all(len(np.unique(own)) == 3 for own in grades.T):
            break
    unit, severity = np.exp(v["consistency"].mean()), v["severity"] - v["taste_for_condition"].mean(0)
    truth = {
        "a score": unit * (score[0] - score.mean()),
        "a contrast": unit * (v["condition"][0] - v["condition"][1]),
        "a severity": unit * (severity[0] - severity.mean()),
        "a consistency": slope[0, 0] / unit,
        "a step": unit * (steps[0, 0] - score.mean() + severity.mean()),
        "the aspects' SD": unit * spread["aspect"],
        "the SD of taste for a condition": unit * spread["taste_for_condition"],
    }
    return as_study(grades, condition=condition, set=sets), quantities, truth


def quantities(found):
    return {
        "a score": found.scores[:, 0],
        "a contrast": found.conditions["0"] - found.conditions["1"],
        "a severity": found.severity[:, 0],
        "a consistency": found.consistency[:, 0],
        "a step": found.steps[:, 0, 0],
        "the aspects' SD": found.spreads["aspect"],
        "the SD of taste for a condition": found.spreads["taste_for_condition"],
    }
