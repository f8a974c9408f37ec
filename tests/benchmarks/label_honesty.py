"""Claimed against real accuracy of labels, where raters err alone and where they err together.

python -m tests.benchmarks.label_honesty [POPULATION ...]
"""

import sys

import numpy as np
from scipy.special import expit

from engine.models.labels.calibration import Calibration, Checks
from engine.models.labels.model import fit_labels
from engine.models.labels.votes import Votes

STIMULI, RATERS = 300, 24
SEEDS = (10, 11, 12)  # none that the rule for shared errors was set on


def yes_no(ease, share=0.5, pull=None):
    """`pull` gives further log-odds of yes, by stimulus and rater."""

    def population(rng):
        truth = (rng.random(STIMULI) < share).astype(int)
        odds = ((2 * truth - 1) * ease(rng))[:, None] * rng.uniform(0.3, 2.6, RATERS) + rng.normal(0, 0.4, RATERS)
        return truth, (rng.random(odds.shape) < expit(odds + (pull(rng) if pull else 0))).astype(int)

    return population


def categories(rival=0.0, blur=0.0):
    def population(rng):
        truth = rng.integers(5, size=STIMULI)
        looks = np.eye(5)[truth] + rng.normal(0, blur, (STIMULI, 5))
        looks += np.eye(5)[(truth + rng.integers(1, 5, STIMULI)) % 5] * rng.uniform(0, rival, (STIMULI, 1))
        odds = looks[:, None] * rng.uniform(1, 4, (RATERS, 1))
        return truth, (odds + rng.gumbel(size=odds.shape)).argmax(2)

    return population


def genres(blur, freedom, kinship, labels=10):
    """Labels come in kindred groups, some are harder, raters have favourites, and a few raters all but guess."""

    def population(rng):
        truth, places = rng.integers(labels, size=2 * STIMULI), rng.normal(size=(labels, 2))
        kin = np.exp(-np.sum((places[:, None] - places) ** 2, axis=2))
        usual = kinship * kin + np.diag(rng.normal(1 - kinship, 0.15, labels))
        looks = usual[truth] + blur * rng.standard_t(freedom, (len(truth), labels))
        keen = rng.lognormal(1.7, 0.4, RATERS) * np.where(rng.random(RATERS) < 0.15, 0.15, 1)
        odds = looks[:, None] * keen[:, None] + rng.normal(0, 0.6, (RATERS, labels))
        return truth, (odds + rng.gumbel(size=odds.shape)).argmax(2)

    return population


def uneven(rng):
    return rng.lognormal(0, 0.4, STIMULI)


POPULATIONS = {
    "alone": yes_no(lambda rng: np.ones(STIMULI)),
    "alone-uneven": yes_no(uneven),
    "alone-rare": yes_no(uneven, share=0.08),
    "alone-categories": categories(),
    "plain-or-tied": yes_no(lambda rng: np.where(rng.random(STIMULI) < 0.1, 0, 2.5)),
    "plain-or-hard": yes_no(lambda rng: np.where(rng.random(STIMULI) < 0.3, 0.4, 2.5)),
    "blurred": yes_no(lambda rng: rng.normal(1, 0.65, STIMULI)),
    "long-tailed": yes_no(lambda rng: 1 + 0.45 * rng.standard_t(3, STIMULI)),
    "some-poor": yes_no(lambda rng: 1.4 - rng.exponential(0.5, STIMULI)),
    "degree": yes_no(lambda rng: np.abs(rng.normal(0, 1.3, STIMULI))),
    "false-cue": yes_no(uneven, pull=lambda rng: rng.normal(size=(STIMULI, 1)) * rng.uniform(0, 2, RATERS)),
    "school": yes_no(uneven, pull=lambda rng: rng.normal(0, 3, (STIMULI, 1)) * (np.arange(RATERS) < RATERS / 3)),
    "traps": yes_no(lambda rng: uneven(rng) * np.where(rng.random(STIMULI) < 0.06, -1, 1)),
    "distractors": categories(rival=1.1),
    "blurred-categories": categories(blur=0.35),
    "alone-genres": genres(0, 30, 0.4),
    "genres": genres(0.2, 5, 0.5),
    "blurred-genres": genres(0.3, 30, 0.4),
}


def measure(population, each, seed, gold=0.0):
    """Claimed and real accuracy, log loss, and the share and accuracy of the labels that reach 95%.

    They are of the labels without a gold answer, which the share `gold` has.
    """
    rng = np.random.default_rng(seed)
    truth, said = population(rng)
    stimulus, rater = np.nonzero(rng.random(said.shape).argsort(1) < each)
    votes = Votes(stimulus, rater, said[stimulus, rater], (*said.shape, truth.max() + 1), np.full(len(truth), -1))
    chances = fit_labels(votes, effort=0.5).labels
    known, right = rng.random(len(truth)) < gold, chances.argmax(1) == truth
    checks = Checks(np.ones_like(known), known, known & right, np.zeros_like(known))
    chances, truth, right = Calibration(chances, checks, rng).labels()[~known], truth[~known], right[~known]
    sure = chances.max(1)
    loss = -np.log(np.maximum(chances[np.arange(len(truth)), truth], 1e-6))
    return (
        sure.mean(),
        right.mean(),
        loss.mean(),
        np.mean(sure >= 0.95),
        right[sure >= 0.95].mean() if sure.max() >= 0.95 else np.nan,
    )


if __name__ == "__main__":
    print("population, raters, gold | claimed, real, log loss, settled, right")
    for name in sys.argv[1:] or POPULATIONS:
        for each, gold in ((5, 0), (20, 0), (20, 0.2)):
            row = np.nanmean([measure(POPULATIONS[name], each, seed, gold) for seed in SEEDS], 0)
            print(f"{name:20}{each:3}{gold:5.0%} |", *(f"{figure:7.3f}" for figure in row), flush=True)
