"""The best 3 of 60: the answers that it takes, where they go, and whether the stated confidence is true.

python -m tests.benchmarks.best [STUDIES] [POPULATION[:WAY]...]
"""

import sys
from collections import Counter
from functools import partial

import numpy as np
from scipy.special import expit

from engine.adaptive.posteriors.refresh import RefitSchedule
from engine.models.gaussian import attenuation
from engine.simulation.respondents import SimulatedRespondent, Tastes
from engine.simulation.studies import simulate
from tests.engine.analysis.simulate import define, number

COUNT, KEEP, MARGIN, CONFIDENCE, MOST_ANSWERS = 60, 3, 0.3, 0.95, 6000
RANKS = {"ranks 1-3": 3, "4-10": 10, "11-30": 30, "31-60": COUNT}
POPULATIONS = {  # the scores' shape, the SD of taste, and the share of its variance that runs in families
    "normal": (lambda rng: rng.normal(size=COUNT), 0.3, 0.0),
    "skewed": (lambda rng: rng.exponential(size=COUNT), 0.3, 0.0),
    "heavy-tailed": (lambda rng: rng.standard_t(3, COUNT), 0.3, 0.0),
    "even": (lambda rng: rng.random(COUNT), 0.3, 0.0),
    "families": (lambda rng: rng.normal(size=COUNT), 1.4, 0.8),
}


def holds(scores, kept):
    return np.delete(scores, kept, -1).max(-1) - scores[..., kept].min(-1) <= MARGIN


def by_rank(shown):
    """Each answer counts a half for each of its stimuli, which are numbered from the best."""
    return dict(zip(RANKS, np.histogram(shown, [0, *RANKS.values()])[0] / 2, strict=True))


def product(rng, truth, tastes, confirms=False, **rules):
    """Real sittings, until the live posterior has the confidence or the full fit confirms it."""

    def recruit(rng):
        own = truth + tastes.draw(rng)
        return SimulatedRespondent(rng, lambda _, name: own[number(name)], lambda _: 2.5, side=rng.normal(0.1, 0.15))

    definition = define(COUNT, goal={"kind": "best", "keep": KEEP}, sitting=rules)
    for study, live in simulate(definition, recruit, rng, RefitSchedule(confirms=confirms)):
        known = live.posterior.information
        met = live.progress.done if confirms else known >= 1 and len(study.sittings) >= definition.goal.min_respondents
        if met or live.answers >= MOST_ANSWERS:
            break
    shown = [answer.presentation for sitting in study.sittings for answer in sitting.answers]
    purposes, kept = Counter(each.purpose for each in shown), np.argsort(-live.posterior.dimensions[0].mean[:COUNT])
    return {
        "answers": len(shown),
        "people": len(study.sittings),
        "% stopped": 100 * met,
        "% right": 100 * holds(truth, kept[:KEEP]),
        "% claimed": 100 * (1 - (1 - CONFIDENCE) ** known),
        "random": purposes["random"],
        "checks": purposes["repeat"] + purposes["reversal"],
    } | by_rank([number(name) for each in shown for name in each.stimuli])


def oracle(rng, truth, tastes):
    """Knows the scores, and asks a new person for every answer, until the error bars about the truth would convince.

    It takes the pair that most lowers the summed risk of a left-out stimulus beating a kept one, by Fisher information.
    """
    flatter, gaps = attenuation(2 * tastes.sd**2), truth[:, None] - truth
    fisher = flatter**2 * expit(flatter * gaps) * expit(-flatter * gaps)
    covariance, noise, shown = truth.var() * np.eye(COUNT), rng.standard_normal((2000, COUNT)), []
    while len(shown) < 2 * MOST_ANSWERS:
        variances = of_pairs(covariance)
        z = (gaps + MARGIN)[:KEEP, KEEP:] / np.sqrt(variances[:KEEP, KEEP:])
        near = len(shown) % 20 == 0 and z.min() > 1.5
        if near and holds(truth + noise @ np.linalg.cholesky(covariance).T, range(KEEP)).mean() >= CONFIDENCE:
            break
        weights = np.zeros((COUNT, COUNT))
        weights[:KEEP, KEEP:] = z * np.exp(-(z**2) / 2) / variances[:KEEP, KEEP:]
        loss = np.diag(weights.sum(0) + weights.sum(1)) - weights - weights.T
        step = fisher / (1 + fisher * variances)
        left, right = np.unravel_index((step * of_pairs(covariance @ loss @ covariance)).argmax(), step.shape)
        along = covariance[left] - covariance[right]
        covariance -= step[left, right] * np.outer(along, along)
        shown += [left, right]
    return {"answers": len(shown) / 2} | by_rank(shown)


def of_pairs(form):
    return np.diagonal(form)[:, None] + np.diagonal(form) - 2 * form


WAYS = {
    "live": product,
    "confirmed": partial(product, confirms=True),
    "full-sittings": partial(product, min_questions=40),
    "oracle": oracle,
}


def measured(population, way, seed):
    rng, (shape, taste, shared) = np.random.default_rng(seed), POPULATIONS[population]
    raw = -np.sort(-shape(rng))
    return WAYS[way](rng, 1.5 * (raw - raw.mean()) / raw.std(), Tastes.assumed(rng, COUNT, taste, shared))


if __name__ == "__main__":
    for case in sys.argv[2:] or [f"{population}:{way}" for population in POPULATIONS for way in ("live", "oracle")]:
        population, _, way = case.partition(":")
        runs = [measured(population, way or "live", seed) for seed in range(int(sys.argv[1]) if sys.argv[1:] else 40)]
        error = np.std([run["answers"] for run in runs]) / len(runs) ** 0.5
        means = (f"{name} {np.mean([run[name] for run in runs]):.0f}" for name in runs[0])
        print(case, *means, f"SE of answers {error:.0f}", sep="; ", flush=True)
