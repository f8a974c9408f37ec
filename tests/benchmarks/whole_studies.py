"""Whole studies among people like real ones: real sittings and the full fit, beside random pairs and Bradley-Terry.

python -m tests.benchmarks.whole_studies [STUDIES]

The saving is the answers that the baseline needs for our error, over all that we asked. The error is 1 - r squared.
Bradley-Terry estimates other scores than the mean of people's own log-odds, since tastes and guessing shrink them. So
its error and coverage are against the scores that it would find from endless answers. Both designs start with the same
people, and the baseline's further answers come from further people. Standard errors are by resampling studies.
"""

import sys
from itertools import islice

import numpy as np
from scipy.special import expit

from engine.adaptive.posteriors.refresh import RefitSchedule
from engine.models.binary.fit import fit
from engine.simulation.population import Assumptions, assumed_population
from engine.simulation.studies import simulate
from engine.study.records import Study
from tests.benchmarks.populations import wins
from tests.engine.analysis.simulate import define, shown_pair, sitting, true_chances

STIMULI, PEOPLE, QUESTIONS = 20, 40, 20
STUDY = define(STIMULI, goal={"precision": 0.01}, sitting={"max_questions": QUESTIONS})
POPULATIONS = {
    "strong patterned tastes": Assumptions(spread=1.5, taste=1.5, careless=0, skips=0),
    "the same, one in five careless": Assumptions(spread=1.5, taste=1.5, careless=0.2, skips=0),
}
SIZES = PEOPLE * QUESTIONS * np.array([2, 3, 4, 6, 8, 12, 16]) // 4  # the baseline's answers
PAIRS, DESIGNS = np.column_stack(np.triu_indices(STIMULI, 1)), 3  # each study's baseline is drawn this often


def bradley_terry(won):
    """Centred scores and their SDs from (winner, loser) counts. A prior SD of 10 keeps the unbeaten finite."""
    scores = np.zeros(STIMULI)
    for _ in range(20):
        chance = expit(scores[:, None] - scores)
        weights = (won + won.T) * chance * chance.T
        covariance = np.linalg.inv(np.diag(weights.sum(1) + 1 / 100) - weights)
        scores += covariance @ ((won - (won + won.T) * chance).sum(1) - scores / 100)
    return scores, np.sqrt(np.diagonal(covariance) - covariance.mean())


def baseline(rng, people, limit):
    """Its coverage at our size, and its error at each of `SIZES`. Nobody gets a pair twice."""
    answers = np.array([win for reply in people for win in wins(Study(STUDY, (at_random(rng, reply),)))])
    fits = {n: bradley_terry(np.histogram2d(*answers[:n].T, np.arange(STIMULI + 1))[0]) for n in SIZES}
    scores, sds = fits[PEOPLE * QUESTIONS]
    return np.mean(np.abs(scores - limit) < 1.96 * sds), *(error(scores, limit) for scores, _ in fits.values())


def at_random(rng, reply):
    pairs = rng.permuted(rng.choice(PAIRS, QUESTIONS, replace=False), axis=1)
    return sitting(0, [reply(shown_pair(*pair)) for pair in pairs])


def error(scores, truth):
    return 1 - np.corrcoef(scores, truth)[0, 1] ** 2


def measure(assumed, seed):
    """Our answers, error and coverage, and then the baseline's figures."""
    population = assumed_population(STUDY, assumed, rng := np.random.default_rng(seed))
    people, truth = [population.draw(rng) for _ in range(SIZES[-1] // QUESTIONS)], population.scores[0]
    queue = iter(people)
    steps = simulate(STUDY, lambda _: next(queue), rng, RefitSchedule(confirms=False))
    study = next(islice(steps, PEOPLE - 1, None))[0]
    draws = fit(study).scores[:, 0]
    lower, upper = np.quantile(draws, [0.025, 0.975], axis=0)
    chances = assumed.careless / 2 + (1 - assumed.careless) * true_chances(truth, population.tastes[0])
    limit = bradley_terry(1e4 * chances)[0]
    theirs = np.mean([baseline(rng, people, limit) for _ in range(DESIGNS)], axis=0)
    return study.size, error(draws.mean(0), truth), np.mean((lower < truth) & (truth < upper)), *theirs


def figures(studies):
    answers, ours, covered, theirs_covered, *errors = studies.mean(0)
    needed = np.exp(np.interp(-np.log(ours), -np.log(errors), np.log(SIZES)))
    return needed / answers, covered, theirs_covered


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 14
    for name, assumed in POPULATIONS.items():
        found = np.array([measure(assumed, seed) for seed in range(count)])
        errors = np.std([figures(again) for again in np.random.default_rng(0).choice(found, (2000, count))], axis=0)
        said = "saving {:.2f} (SE {:.2f}), coverage {:.1%} (SE {:.1%}), the baseline's {:.1%} (SE {:.1%})"
        print(f"{name}, {found[:, 0].mean():.0f} answers:", said.format(*np.ravel([figures(found), errors], "F")))
        print(
            f"  error {found[:, 1].mean():.3f}; the baseline's at {SIZES}:", found[:, 4:].mean(0).round(3), flush=True
        )
