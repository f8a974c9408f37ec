"""The step from an answer to the next question beside catsim's, and the short fit between sittings.

pip install --group benchmark && python -m tests.benchmarks.asking_peers
"""

import time

import numpy as np
from catsim.estimation import NumericalSearchEstimator
from catsim.item_bank import ItemBank
from catsim.selection import MaxInfoSelector
from scipy.special import expit

from engine.adaptive.live import refresh
from engine.adaptive.posteriors.refresh import RefitSchedule
from engine.adaptive.sitting import OpenSitting
from engine.study.records import Answer, Study
from tests.benchmarks.populations import random_pairs, true_scores
from tests.engine.analysis.simulate import define, probes

LENGTH = 20


def step_beside_catsim(rng, size):
    slopes = rng.uniform(1.2, 3, size)
    middles = rng.normal(0, 1.2, size)
    bank = [q | {"slope": a, "threshold": a * b} for q, a, b in zip(probes(size), slopes, middles, strict=True)]
    rules = {"min_questions": LENGTH, "max_questions": LENGTH}
    live = refresh(Study(define(0, bank, measures="respondents", sitting=rules)), None, rng)
    items = ItemBank(np.column_stack([slopes, middles, np.zeros(size), np.ones(size)]))
    selector, estimator, seconds = MaxInfoSelector(), NumericalSearchEstimator(), np.zeros(2)
    for state in rng.normal(size=20):
        yes = rng.random(size) < expit(slopes * (state - middles))
        began, opened = time.process_time(), OpenSitting(live, rng)
        while shown := opened.pending:
            opened.answer(Answer(shown, "yes" if yes[int(shown.question[1:])] else "no", 2.5))
        middle, asked, estimate = time.process_time(), [], 0.0
        for _ in range(LENGTH):
            asked.append(selector.select(item_bank=items, administered_items=asked, est_theta=estimate))
            said = yes[asked].tolist()
            estimate = estimator.estimate(
                item_bank=items, administered_items=asked, response_vector=said, est_theta=estimate
            )
        seconds += middle - began, time.process_time() - middle
    print(
        f"Bank of {size}: a step takes {seconds[0] / seconds[1]:.2f} of catsim's ({seconds[0] / 0.02 / LENGTH:.2f} ms)"
    )


def refit(rng):
    study = random_pairs(rng, true_scores(rng, 100), 100, 50, 0)
    live = refresh(Study(study.definition, study.sittings[:-1]), None, rng)
    began = time.process_time()
    refresh(study, live, rng, RefitSchedule(growth=1))
    print(f"Refit between sittings at 100 stimuli and 5,000 answers: {time.process_time() - began:.2f} s")


if __name__ == "__main__":
    generator = np.random.default_rng(0)
    for questions in (80, 1000):
        step_beside_catsim(generator, questions)
    refit(generator)
