"""Plans beside what studies of the planned size then reach, among people whom the planner does not describe.

python -m tests.benchmarks.plans [STUDIES]
"""

import sys
import time
from functools import partial
from itertools import islice

import numpy as np

from engine.analysis.scores.precision import largest_sd
from engine.models.binary.fit import fit
from engine.simulation.plan import Assumptions, plan
from engine.simulation.respondents import SimulatedRespondent, Tastes
from engine.simulation.studies import simulate
from engine.study.records import Study
from tests.benchmarks.populations import true_scores
from tests.engine.analysis.simulate import define, number

STUDY = define(12, goal={"precision": 0.4}, sitting={"max_questions": 20})
PILOT, PILOT_PEOPLE = define(8, sitting={"max_questions": 20}), 20


def person(truth, tastes, rng):
    """Four factors, and some people's tastes are twice as strong as others'. One in ten tosses a coin."""
    own = truth + tastes.draw(rng) * rng.lognormal(-(0.35**2), 0.35)
    lapse = 1.0 if rng.random() < 0.1 else 0.02
    return SimulatedRespondent(rng, lambda _, name: own[number(name)], lambda _: 3.0, lapse=lapse)


def run(definition, taste, people, rng):
    count = len(definition.stimuli)
    recruit = partial(person, true_scores(rng, count), Tastes.assumed(rng, count, taste, shared=0.6, factors=4))
    return next(islice(simulate(definition, recruit, rng), people - 1, None))[0]


if __name__ == "__main__":
    studies = int(sys.argv[1]) if len(sys.argv) > 1 else 10
    for seed, (taste, piloted) in enumerate([(1.5, False), (2.5, True)]):
        rng = np.random.default_rng(seed)
        pilot, began = run(PILOT, taste, PILOT_PEOPLE, rng) if piloted else None, time.process_time()
        found = plan(Study(STUDY), Assumptions(), rng, pilot=pilot).respondents
        source, seconds = "a pilot of other stimuli" if piloted else "the defaults", time.process_time() - began
        print(f"taste {taste}, from {source}: {found}, in {seconds:.0f} s", flush=True)
        sds = np.sort([largest_sd(fit(run(STUDY, taste, found.likely, rng)), STUDY) for _ in range(studies)])
        needed = found.likely * (sds / STUDY.goal.precision) ** 2  # variance falls as one over the people
        print(f"  largest SDs {sds.round(2)}, so they need about {needed.round()}", flush=True)
