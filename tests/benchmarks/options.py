"""Adaptive pairs of options beside random ones, also among people whom the model does not describe; and the pace.

python -m tests.benchmarks.options [STUDIES [POPULATION...]]
"""

import sys
import time
from itertools import islice

import numpy as np
from scipy.special import expit

from engine.adaptive.live import DEFAULT_SCHEDULE
from engine.analysis.scores.precision import largest_sd
from engine.analysis.scores.shares import people
from engine.models.binary.fit import fit
from engine.simulation.population import Assumptions, assumed_population
from engine.simulation.respondents import SimulatedRespondent
from engine.simulation.studies import simulate
from engine.study.option_pairs import OptionSpace
from tests.engine.adaptive.test_options import changed
from tests.engine.study.test_option_pairs import defined, dense, lettered

PEOPLE, QUESTIONS, POPULATION, PAIRS = 60, 12, 4000, 60
TEXTS = [{"id": f"a{i}", "levels": list("uvwx"[:count])} for i, count in enumerate([4, 3, 3, 3, 2])]
NUMBERS = [{"id": "a0", "levels": [5, 10, 20, 40]}, {"id": "a1", "levels": [1, 2, 3]}, *TEXTS[2:]]


def normal(rng, sets):
    return rng.normal(0, 0.8, len(sets)) + rng.normal(0, 0.6, (POPULATION, len(sets)))


def ignoring(rng, sets):
    """Each person ignores each attribute with a chance of a quarter."""
    return normal(rng, sets) * (rng.random((POPULATION, 5)) > 0.25)[:, sets]


def lexicographic(rng, sets):
    """One in four goes by one attribute, mostly the first, whenever it differs."""
    first = rng.choice([-1, 0, 1], POPULATION, p=[0.75, 0.18, 0.07])
    return normal(rng, sets) * np.where(first[:, None] == sets, 30, 1)


POPULATIONS = {
    "normal": (TEXTS, normal),
    "numbers": (NUMBERS, normal),
    "ignoring": (TEXTS, ignoring),
    "lexicographic": (TEXTS, lexicographic),
}


def measure(attributes, make, choice, seed):
    """Of the population's shares in random pairs, which exist however people choose."""
    rules = {"choice": choice, "max_questions": QUESTIONS}
    definition = changed(defined(attributes, forbid=[{"a2": "u", "a3": "w"}]), goal={"precision": 0.01}, sitting=rules)
    rng, space, ids = np.random.default_rng(seed), OptionSpace(definition), definition.option_ids
    own = make(rng, np.array([int(level.set[1:]) for level in definition.scored_stimuli]))
    coded, queue = space.coded(space.draw(rng, PAIRS)), iter(own)
    gaps = (1.0 * coded[:, 0] - coded[:, 1]) @ space.weights

    def recruit(rng):
        worths = next(queue)
        return SimulatedRespondent(rng, lambda _, name: worths @ ids.weights(ids.read(name)), lambda _: 5.0)

    found = fit(next(islice(simulate(definition, recruit, rng), PEOPLE - 1, None))[0], effort=0.5)
    shares = np.array([held @ expit(worths @ gaps.T).mean(1) for worths, held in islice(people(found, 0), 0, None, 2)])
    shares, truth = shares + found.lapse.mean() * (0.5 - shares), expit(own @ gaps.T).mean(0)
    lower, upper = np.quantile(shares, [0.025, 0.975], axis=0)
    return {
        "squared error": np.mean((shares.mean(0) - truth) ** 2),
        "variance": shares.var(0).mean(),
        "covered": np.mean((lower <= truth) & (truth <= upper)),
        "largest SD": largest_sd(found, definition),
        "inattention": np.nanmean(found.inattention),
    }


def pace(share):
    """Ten attributes of six levels, with this share of all pairs of levels forbidden."""
    rng, waits, pauses, last = np.random.default_rng(0), [], [], []
    definition = changed(defined(lettered(10, 6), forbid=dense(rng, 10, 6, share)), goal={"precision": 0.01})
    population = assumed_population(definition, Assumptions(spread=2.5, taste=1.9, careless=0, seconds=5), rng)

    def recruit(rng):
        person, times = population.draw(rng), iter([pauses] + [waits] * 40)

        def reply(shown):
            next(times).extend(time.process_time() - then for then in last)
            answer = person(shown)
            last[:] = [time.process_time()]
            return answer

        return reply

    next(islice(simulate(definition, recruit, rng, DEFAULT_SCHEDULE), 9, None))
    wait, pause = 1000 * np.quantile(waits, 0.95), np.median(pauses)
    print(f"{len(definition.options.forbid)} prohibitions: p95 wait {wait:.0f} ms, median pause {pause:.2f} s")


if __name__ == "__main__":
    studies = int(sys.argv[1]) if sys.argv[1:] else 6
    for name in sys.argv[2:] or [*POPULATIONS, "pace"]:
        for share in (0, 0.15) if name == "pace" else ():
            pace(share)
        for choice in ("random", "adaptive") if name != "pace" else ():
            found = [measure(*POPULATIONS[name], choice, seed) for seed in range(studies)]
            means = "   ".join(f"{key} {np.mean([each[key] for each in found]):.3g}" for key in found[0])
            print(f"{name:14}{choice:9}", means, flush=True)
