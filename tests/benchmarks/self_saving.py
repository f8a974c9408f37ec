"""The seconds that self-report from a calibrated bank takes, beside a random order and two oracles.

python -m tests.benchmarks.self_saving [STUDIES] [CASE...]
"""

import sys
from itertools import islice

import numpy as np
from scipy.special import expit

from engine.adaptive.choosers.self_report import LITTLE_GAIN, LITTLE_RELATIVE_GAIN
from engine.adaptive.posteriors.refresh import RefitSchedule
from engine.models.binary.fit import fit
from engine.simulation.studies import simulate
from engine.study.records import Answer
from tests.engine.analysis.simulate import define, number, probes

PEOPLE, QUESTIONS, PRECISION, GRID = 200, 80, 0.3, np.linspace(-4.5, 4.5, 91)
CASES = {  # the people's states, and the questions' seconds
    "normal": (lambda rng: rng.normal(size=PEOPLE), (2.0, 6.0)),
    "skewed": (lambda rng: rng.gamma(3, size=PEOPLE), (2.0, 6.0)),
    "equal-seconds": (lambda rng: rng.normal(size=PEOPLE), (3.0,)),
}


class World:
    """Each person's answer to each question is drawn once, so that the ways of asking differ in nothing else."""

    def __init__(self, case, seed):
        self.rng = rng = np.random.default_rng(seed)
        self.slopes, raw = rng.uniform(1.2, 3, QUESTIONS), CASES[case][0](rng)
        self.thresholds, self.states = self.slopes * rng.normal(0, 1.2, QUESTIONS), (raw - raw.mean()) / raw.std()
        self.seconds = rng.choice(CASES[case][1], QUESTIONS)
        self.chances = expit(self.slopes * self.states[:, None] - self.thresholds)
        self.yes = rng.random(self.chances.shape) < self.chances
        self.times = self.seconds * rng.lognormal(0, 0.35, self.chances.shape)

    def product(self):
        bank = zip(probes(QUESTIONS), self.slopes, self.thresholds, strict=True)
        definition = define(0, [q | {"slope": a, "threshold": d} for q, a, d in bank], measures="respondents")
        coming = zip(np.where(self.yes, "yes", "no").tolist(), self.times, strict=True)

        def recruit(_):
            said, times = next(coming)
            return lambda shown: Answer(shown, said[number(shown.question)], times[number(shown.question)])

        study, _ = next(islice(simulate(definition, recruit, self.rng, RefitSchedule()), PEOPLE - 1, None))
        draws = fit(study, effort=0.3, checked=False).scores[:, 0]
        lower, upper = np.quantile(draws, [0.025, 0.975], axis=0, method="weibull")
        spent = sum(self.seconds[number(a.presentation.question)] for s in study.sittings for a in s.answers)
        return spent / PEOPLE, {
            "RMSE": np.sqrt(np.mean((draws.mean(0) - self.states) ** 2)),
            "covered": np.mean((lower <= self.states) & (self.states <= upper)),
            "reach the precision": np.mean([sitting.ending == "precision" for sitting in study.sittings]),
        }

    def by_rule(self, priority, gives_up=True):
        """Mean seconds. `priority` is of each (person, question), from the share of variance that it would remove."""
        curves = expit(self.slopes[:, None] * GRID - self.thresholds[:, None])
        weights, asked = np.tile(np.exp(-(GRID**2) / 2), (PEOPLE, 1)), np.zeros(self.yes.shape, dtype=bool)
        going, rate = np.ones(PEOPLE, dtype=bool), self.seconds.mean() / self.seconds
        for _ in range(40):
            weights /= weights.sum(1, keepdims=True)
            offsets, chance = GRID - (weights @ GRID)[:, None], weights @ curves.T
            variance = (weights * offsets**2).sum(1)
            share = ((weights * offsets) @ curves.T) ** 2 / (chance * (1 - chance) * variance[:, None]) * ~asked
            good = np.quantile(self.slopes**2, 0.75) * variance / 4
            little = gives_up * np.minimum(LITTLE_GAIN, LITTLE_RELATIVE_GAIN * good / (1 + good))
            going &= (variance > PRECISION**2) & ((share * rate).max(1) >= little)
            best = (priority(share) * ~asked).argmax(1)[going]
            asked[going, best] = True
            weights[going] *= np.where(self.yes[going, best][:, None], curves[best], 1 - curves[best])
        return (asked @ self.seconds).mean()


def measured(case, seed):
    world = World(case, seed)
    fisher = world.slopes**2 * world.chances * (1 - world.chances)
    at_random = np.mean([world.by_rule(lambda share: world.rng.random(share.shape), gives_up=False) for _ in range(3)])
    seconds, quality = world.product()
    return {
        "seconds": seconds,
        "saving": at_random / seconds,
        "told the seconds": at_random / world.by_rule(lambda share: share / world.seconds),
        "and the states": at_random / world.by_rule(lambda _: fisher / world.seconds),
    } | quality


if __name__ == "__main__":
    for case in sys.argv[2:] or CASES:
        runs = [measured(case, seed) for seed in range(int(sys.argv[1]) if sys.argv[1:] else 8)]
        print(case, *(f"{name} {np.mean([run[name] for run in runs]):.3f}" for name in runs[0]), sep="; ", flush=True)
