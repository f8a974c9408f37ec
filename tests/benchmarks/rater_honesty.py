"""Whether the findings about graders and machines hold what they claim.

python -m tests.benchmarks.rater_honesty ranks|scores|conditions|kinds|offsets [STUDIES]
"""

import sys
from unittest.mock import patch

import numpy as np

from engine.analysis.raters.effects import graders
from engine.analysis.raters.machines.offsets import offsets as machine_offsets
from engine.analysis.raters.machines.panel import panels
from engine.mcmc.runner import Schedule
from tests.engine.models.binary import calibration
from tests.engine.models.grades.panels import (
    as_study,
    biases_of,
    cutting,
    fitted,
    from_the_prior,
    habitual,
    patz,
    thinned,
)
from tests.rated import said, with_machine

PANELS = (patz, cutting, habitual)


def ranks(studies=120):
    with patch("engine.models.grades.fit.SCHEDULE", Schedule(120, 100, 2)):
        found = [calibration.ranks(from_the_prior, fitted, seed) for seed in range(studies)]
    for quantity, p in calibration.uniformity(found).items():
        covered = np.mean([0.025 < each[quantity] < 0.975 for each in found])
        print(f"{quantity:32} p = {min(p, 1):.3f}   in the 95% interval: {covered:.1%}")


def unit_of(fit, truth):
    """These panels have no log-odds, so the truth is put on the fit's unit by its regression on the scores."""
    mean = fit.scores.mean(0)
    return mean @ mean / (mean @ truth)


def holds(draws, truth):
    lower, upper = np.quantile(draws, [0.025, 0.975], axis=0)
    return (lower <= truth) & (truth <= upper)


def scores(studies=4):
    for panel in PANELS:
        for stimuli, each in ((120, 2), (60, 10)):
            held, errors, steady = [], [], []
            for rng in map(np.random.default_rng, range(studies)):
                truth = rng.normal(0, 1.2, stimuli)
                grades = panel(rng, truth, 10, 3)
                fit = fitted(as_study(thinned(rng, grades(), each)))
                held.append(holds(fit.scores, (truth - truth.mean()) * unit_of(fit, truth)))
                real = np.sqrt(np.var([grades() for _ in range(50)], axis=0, ddof=1).mean((0, 2)))
                for found, sd in zip((rater.variability for rater in graders(fit)), real, strict=True):
                    steady += [found.lower <= sd <= found.upper] if found else []
                    errors += [found.mean - sd] if found else []
            found = f"variability {np.mean(steady):.0%}, with a mean error of {np.mean(np.abs(errors)):.2f} grades"
            print(f"{panel.__name__:9} {each:2} raters each: scores {np.mean(held):.1%}, {found}")


def conditions(studies=20):
    """Four systems each answer 15 prompts, and four raters grade every answer."""
    condition, prompt = np.arange(60) % 4, np.arange(60) // 4
    a, b = np.triu_indices(4, 1)
    for panel in PANELS:
        # With one question, Patz's scores are the ideal ratings, which `unit_of` could not set against the truth.
        held, questions = [], 3 if panel is patz else 1
        for rng in map(np.random.default_rng, range(studies)):
            means = rng.normal(0, 0.7, 4)
            truth = means[condition] + rng.normal(0, 0.7, 15)[prompt] + rng.normal(0, 0.7, 60)
            fit = fitted(as_study(panel(rng, truth, 4, questions)(), condition=condition, set=prompt))
            draws = np.column_stack([fit.conditions[str(c)] for c in range(4)])
            held.append(holds(draws[:, a] - draws[:, b], (means[a] - means[b]) * unit_of(fit, truth)))
        print(f"{panel.__name__:9} differences of conditions {np.mean(held):.1%}")


def kinds(studies=200):
    """Five raters, and three conditions that lie one SD of quality apart. The first rater may favour the middle one."""
    for panel in PANELS:
        for stimuli in (45, 240):
            alarms, found, held = [], [], []
            for rng in map(np.random.default_rng, range(studies)):
                condition = np.arange(stimuli) % 3
                grades = panel(rng, 0.9 * (condition - 1) + rng.normal(0, 0.9, stimuli), 5, 1)()
                alarms.append(any(bias.clear for bias in biases_of(grades, condition=condition)))
                grades[:, 0, 0] += condition == 1
                favoured = [b for b in biases_of(grades, condition=condition) if (b.rater, b.label) == ("r00", "1")]
                found += [any(bias.clear for bias in favoured)]
                held += [bias.lower <= 1 <= bias.upper for bias in favoured]
            planted = f"one grade is found in {np.mean(found):.0%} and held in {np.mean(held):.1%}"
            print(f"{panel.__name__:9} {stimuli:3} stimuli: false alarms in {np.mean(alarms):.1%}; {planted}")


def offsets(studies=400):
    """The machine is one more rater of the panel. The truth comes from 1,000 stimuli and 60 people."""
    for panel in PANELS:
        rng = np.random.default_rng(0)
        every = panel(rng, rng.normal(0, 1.2, 1000), 61, 1)()[..., 0]
        for people, each in ((3, 3), (12, 2)):
            held = []
            for _ in range(studies):
                machine, *chosen = rng.choice(61, people + 1)
                rows, gaps = rng.choice(1000, 40), (every[:, [machine]] - every).mean(0)
                grades = thinned(rng, every[rows][:, chosen, None], each)
                answers = [said("grade", s, grade, "q0") for s, grade in enumerate(every[rows, machine])]
                (panel_of_both,) = panels(with_machine(as_study(grades), "m", answers))
                found = machine_offsets(panel_of_both, panel_of_both.judges["m"])
                held.append(
                    [f.lower <= t <= f.upper for f, t in zip(found, (gaps[chosen].mean(), gaps.mean()), strict=True)]
                )
            these, population = np.mean(held, axis=0)
            print(f"{panel.__name__:9} {people:2} people: these {these:.1%}, the population {population:.1%}")


if __name__ == "__main__":
    {run.__name__: run for run in (ranks, scores, conditions, kinds, offsets)}[sys.argv[1]](*map(int, sys.argv[2:]))
