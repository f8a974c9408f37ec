"""One person's own scores under the goal `personal`: coverage, saving, and the live posterior beside the full fit.

python -m tests.benchmarks.personal [STUDIES [POPULATION...]]
"""

import sys
from itertools import islice

import numpy as np
from scipy.special import expit

from engine.adaptive.posteriors.refresh import RefitSchedule
from engine.analysis.scores.personal import fit_with_personal
from engine.simulation.respondents import SimulatedRespondent
from engine.simulation.studies import simulate
from tests.benchmarks.tastes import POPULATION, STIMULI, patterned
from tests.benchmarks.tastes import POPULATIONS as PATTERNS
from tests.engine.analysis.simulate import choices, define, number

PEOPLE, ANSWERS, ALONE = 120, 15, (15, 45, 120)
DEFINITION = define(STIMULI, goal={"kind": "personal", "precision": 0.01}, sitting={"max_questions": ANSWERS})


def heavy_tailed(rng):
    views = patterned(rng, rng.standard_t(3, (POPULATION, 2)) / 3**0.5)
    return views + 0.4 * rng.standard_t(3, views.shape)


# The views, the share who toss a coin, and how many take part.
POPULATIONS = {name: (PATTERNS[name], 0, PEOPLE) for name in ("normal", "strong", "camps")} | {
    "heavy-tailed": (heavy_tailed, 0, PEOPLE),
    "careless": (PATTERNS["normal"], 0.2, PEOPLE),
    "few": (PATTERNS["normal"], 0, 6),
}


def unexplained(estimate, truth):
    return 1 - np.corrcoef(np.ravel(estimate), np.ravel(truth))[0, 1] ** 2


def fitted_alone(rng, own, count):
    """The mode under a prior of SD 2, by Newton's steps."""
    design, scores = np.zeros((count, STIMULI)), np.zeros(STIMULI)
    for row, answer in zip(design, choices(rng, own, count), strict=True):
        row[[number(name) for name in answer.presentation.stimuli]] = (1, -1) if answer.value == "left" else (-1, 1)
    for _ in range(10):
        upset = expit(-design @ scores)
        curvature = design.T * (upset * (1 - upset)) @ design + np.eye(STIMULI) / 4
        scores += np.linalg.solve(curvature, design.T @ upset - scores / 4)
    return scores


def saving(rng, error, own):
    """The random pairs that a lone Bradley-Terry fit needs for this error, over the questions that were asked."""
    errors = [unexplained([fitted_alone(rng, each, count) for each in own], own) for count in ALONE]
    return np.exp(np.interp(-np.log(error), -np.log(errors), np.log(ALONE))) / ANSWERS


def measure(make, careless, people, seed):
    rng = np.random.default_rng(seed)
    own, attends = make(rng)[:people], rng.random(people) >= careless
    own -= own.mean(1, keepdims=True)
    replies = (
        SimulatedRespondent(rng, lambda _, name, view=view: view[number(name)], lapse=float(not attentive))
        for view, attentive in zip(own, attends, strict=True)
    )
    schedule = RefitSchedule(growth=1.25, always_up_to=0, confirms=False)
    steps = list(islice(simulate(DEFINITION, lambda _: next(replies), rng, schedule), people))
    # Each person's live scores are from the posterior that they were asked from; the first person is left out.
    live = [
        before.own_scores(each.answers) for (_, before), each in zip(steps, steps[-1][0].sittings[1:], strict=False)
    ]
    mean, sd = np.array([m[0] for m, _ in live]), np.sqrt([np.diagonal(c[0]) for _, c in live])
    full = fit_with_personal(steps[-1][0]).personal
    lower, upper = (each[:, 0] for each in full.interval())
    inside, late = (lower < own) & (own < upper), slice(-people // 4, None)
    return {
        "covered": inside[attends].mean(),
        "of the careless": inside[~attends].mean() if careless else np.nan,
        "saving": saving(rng, unexplained(full.mean[attends, 0], own[attends]), own[attends]),
        "live covered": (np.abs(mean - own[1:]) < 1.96 * sd)[attends[1:]].mean(),
        "late gap in SDs": np.sqrt(np.mean(((mean[late] - full.mean[late, 0]) / full.sd[late, 0]) ** 2)),
        "late ratio of SDs": np.mean(sd[late] / full.sd[late, 0]),
    }


if __name__ == "__main__":
    studies = int(sys.argv[1]) if sys.argv[1:] else 4
    for name in sys.argv[2:] or POPULATIONS:
        found = [measure(*POPULATIONS[name], [*name.encode(), seed]) for seed in range(studies)]
        print(f"{name:13}", "   ".join(f"{k} {np.mean([each[k] for each in found]):.3f}" for k in found[0]), flush=True)
