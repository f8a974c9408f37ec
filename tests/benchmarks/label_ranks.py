"""Simulation-based calibration of the label model, and of its correction by gold answers.

python -m tests.benchmarks.label_ranks [STUDIES]
"""

import sys
from functools import partial

import numpy as np
from scipy.special import expit

from engine.models.labels import density
from engine.models.labels.calibration import Calibration, Checks
from engine.models.labels.confusions import CONCENTRATIONS
from engine.models.labels.easiness import DISTANCES, SHARES, STRETCH_SD
from engine.models.labels.model import fit_labels
from engine.models.labels.votes import Votes
from tests.engine.models.binary.calibration import ranks, uniformity

STIMULI, RATERS = 60, 6


def crowd(labels, rng):
    usual = density.USUAL_ABILITY + np.log(labels - 1) / 2
    spreads = density.SPREAD_SCALES * np.sqrt(density.SPREAD_FREEDOMS / rng.chisquare(density.SPREAD_FREEDOMS))
    mean = next(mean for mean in rng.normal(usual, density.USUAL_ABILITY_SD, 20) if mean > 0)
    ability = rng.normal(mean, spreads[0], RATERS)
    lean = rng.normal(rng.normal(0, density.SHARED_LEAN_SD, labels), spreads[1], (RATERS, labels))
    lean -= lean.mean(1, keepdims=True)
    easiness = np.exp(density.USUAL_ABILITY / usual * rng.lognormal(0, STRETCH_SD) * DISTANCES)
    prevalence, (shared, own) = rng.dirichlet([density.PREVALENCE_PRIOR] * labels), rng.choice(CONCENTRATIONS, 2)
    everyone = rng.dirichlet([shared / (labels - 1)] * (labels - 1), labels)
    confusions = [[rng.dirichlet(own * row + 1e-9) for row in everyone] for _ in range(RATERS)]

    apparent, level = rng.choice(labels, STIMULI, p=prevalence), rng.choice(len(SHARES), STIMULI, p=SHARES)
    stimulus, rater = np.nonzero(rng.random((STIMULI, RATERS)) < np.linspace(1, 0.2, RATERS))
    seen = apparent[stimulus]
    hit = rng.random(len(seen)) < expit(density.log_odds(ability, lean, easiness)[rater, seen, level[stimulus]])
    other = np.array([rng.choice(labels - 1, p=confusions[r][c]) for r, c in zip(rater, seen, strict=True)])
    said = np.where(hit, seen, other + (other >= seen))

    def named(ability, lean, easiness, prevalence):
        return {
            "a busy rater's ability": ability[..., 0],
            "a rare rater's ability": ability[..., RATERS - 1],
            "a lean": lean[..., 0, 0],
            "easiness": easiness[..., 0],
            "prevalence": prevalence[..., 0],
        }

    votes = Votes(stimulus, rater, said, (STIMULI, RATERS, labels), np.full(STIMULI, -1))
    truth = named(ability, lean, easiness, prevalence)
    return votes, lambda fit: named(fit.ability, fit.lean, fit.easiness, fit.prevalence), truth


def audit(rng):
    yes, every = expit(rng.normal(0, 3, 100)), np.ones(100, dtype=bool)
    claims = np.column_stack([1 - yes, yes])
    prior = Calibration(claims, Checks(every, ~every, ~every, ~every), rng)

    def named(calibration):
        chances = np.array([calibration.chances(draw) for draw in range(len(calibration.coefficients))])
        return {"accuracy": chances.mean(1), "one label's chance": chances[:, 0]}

    checks = Checks(every, every, rng.random(100) < prior.chances(0), every)
    return (claims, checks, rng), named, {name: draws[0] for name, draws in named(prior).items()}


if __name__ == "__main__":
    studies, fit = int(sys.argv[1]) if len(sys.argv) > 1 else 150, partial(fit_labels, effort=0.6)
    designs = {
        "two labels": (partial(crowd, 2), fit),
        "four labels": (partial(crowd, 4), fit),
        "gold": (audit, lambda given: Calibration(*given)),
    }
    for name, (make, fitter) in designs.items():
        found = [ranks(make, fitter, 1000 + seed) for seed in range(studies)]
        for quantity, p in uniformity(found).items():
            covered = np.mean([0.025 < each[quantity] < 0.975 for each in found])
            print(f"{name:12} {quantity:23} p = {min(p, 1):.3f}   in the 95% interval: {covered:.1%}", flush=True)
