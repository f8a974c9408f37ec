"""The answers that the real sittings save beside random pairs, and what oracles that know the truth would save.

python -m tests.benchmarks.asking [STUDIES [POPULATION...]]

A design's error is that expected of an ideal mixed model, by Fisher information at the truth. It varies far less
between studies than a fit's own error, and every design meets the same people. It understates the doubt about the
scale, so hold any design with more near ties against full fits too.
"""

import sys
from collections import Counter
from dataclasses import dataclass
from itertools import islice

import numpy as np
from scipy.special import expit

from engine.adaptive.pool import Pool
from engine.adaptive.posteriors.refresh import RefitSchedule
from engine.adaptive.sitting import OpenSitting
from engine.models.gaussian import rank_one_step
from engine.simulation.respondents import SimulatedRespondent
from engine.simulation.studies import finish, simulate
from engine.study.definition import Definition
from engine.study.records import Answer
from tests.engine.adaptive.test_options import changed
from tests.engine.analysis.simulate import define
from tests.engine.study.test_option_pairs import defined

SCHEDULE, CANDIDATES = RefitSchedule(confirms=False), 1500


@dataclass
class Case:
    definition: Definition
    scores: np.ndarray  # (target,)
    tastes: np.ndarray  # (person, target), of very many
    people: int

    def __post_init__(self):
        sets = np.array([each.set for each in self.definition.scored_stimuli])
        self.centring = np.eye(len(sets)) - (sets[:, None] == sets) / (sets[:, None] == sets).sum(1)
        self.taste, self.own = np.cov(self.tastes.T), self.scores + self.tastes[: self.people]
        self.names = np.array([each.id for each in self.definition.scored_stimuli])

    def coded(self, name):
        ids = self.definition.option_ids
        return np.array(ids.weights(option)) if (option := ids.read(name)) else 1.0 * (self.names == name)

    def rows(self, shown):
        return np.array([self.coded(each.left) - self.coded(each.right) for each in shown])


def stimuli(rng, count, spread, tastes, people, questions):
    raw = rng.normal(size=count)
    definition = define(count, goal={"precision": 0.01}, sitting={"max_questions": questions})
    return Case(definition, spread * (raw - raw.mean()) / raw.std(), tastes, people)


def families(rng, leanings):
    loadings = rng.normal(0, 1.3 / leanings.shape[1] ** 0.5, (leanings.shape[1], 20))
    return stimuli(rng, 20, 1.0, leanings @ loadings + rng.normal(0, 0.6, (4000, 20)), 60, 20)


def options(rng):
    attributes = [{"id": f"a{i}", "levels": list("uvwx"[:count])} for i, count in enumerate([4, 3, 3, 3, 2])]
    definition = changed(defined(attributes), goal={"precision": 0.01}, sitting={"max_questions": 12})
    return Case(definition, rng.normal(0, 0.8, 15), rng.normal(0, 0.6, (4000, 15)), 100)


POPULATIONS = {
    "alike": lambda rng: stimuli(rng, 40, 1.5, rng.normal(0, 0.3, (4000, 40)), 20, 40),
    "families": lambda rng: families(rng, rng.normal(size=(4000, 2))),
    "long-tailed": lambda rng: families(rng, rng.standard_t(4, (4000, 5)) / 2**0.5),
    "camps": lambda rng: families(rng, rng.choice([-1.0, 1.0], (4000, 1))),
    "options": options,
}


def errors(case, sittings):
    """Of the scores' pattern (1 - r squared) and in all (summed variance), from each person's rows and answers.

    The spread of taste is unknown too, and with it the scale.
    """
    size, centred = len(case.scores), case.centring @ case.scores
    precision = np.diag([1 / case.scores.var()] * size + [4.0])
    for own, (rows, first) in zip(case.own, sittings, strict=True):
        seen, doubt = case.scores.copy(), case.taste.copy()
        for row, yes in zip(rows, first, strict=True):
            shift, weight = rank_one_step(row @ seen, row @ (along := doubt @ row), yes)
            seen, doubt = seen + shift * along, doubt - weight * np.outer(along, along)
        known = rows.T * (expit(rows @ own) * expit(-rows @ own)) @ rows
        effects = np.column_stack([np.eye(size), seen - case.scores])
        precision += effects.T @ np.linalg.solve(np.eye(size) + known @ case.taste, known) @ effects
    covariance = case.centring @ np.linalg.inv(precision)[:size, :size] @ case.centring
    length = centred @ centred
    return (np.trace(covariance) - centred @ covariance @ centred / length) / length, np.trace(covariance)


def held(case, rng, people):
    queue = iter(case.own)

    def recruit(rng):
        own = next(queue)
        return SimulatedRespondent(rng, lambda _, name: own @ case.coded(name), lambda _: 4 * rng.lognormal(0, 0.35))

    return next(islice(simulate(case.definition, recruit, rng, SCHEDULE), people - 1, None))


def real(case, rng, purposes):
    for sitting in held(case, rng, case.people)[0].sittings:
        purposes.update(answer.presentation.purpose for answer in sitting.answers)
        yield case.rows(a.presentation for a in sitting.answers), [a.value == "left" for a in sitting.answers]


def at_random(case, rng, candidates):
    for own in case.own:
        rows = rng.choice(candidates, case.definition.sitting.max_questions, replace=False)
        yield rows, rng.random(len(rows)) < expit(rows @ own)


def oracle(case, rng, candidates, knows_people):
    """It knows the scores and how tastes vary, asks nothing at random, checks nobody, and ignores the scale."""
    size, centred = len(case.scores), case.centring @ case.scores
    pattern = case.centring - np.outer(centred, centred) / (centred @ centred)
    covariance = case.scores.var() * np.eye(size)
    for own in case.own:
        joint = np.block([[covariance, covariance], [covariance, covariance + case.taste]])  # of scores and own
        seen, asked, first = own if knows_people else case.scores, [], []
        for _ in range(case.definition.sitting.max_questions):
            along = candidates @ joint[size:]
            variance = (along[:, size:] * candidates).sum(1)
            weight = rank_one_step(candidates @ seen, variance * (not knows_people), True)[1]
            weight /= 1 + weight * variance * knows_people
            utility = weight * ((along[:, :size] @ pattern) ** 2).sum(1)
            utility[asked] = 0
            asked.append(best := utility.argmax())
            first.append(rng.random() < expit(candidates[best] @ own))
            shift = rank_one_step(candidates[best] @ seen, variance[best], first[-1])[0] * (not knows_people)
            seen, joint = seen + shift * along[best, size:], joint - weight[best] * np.outer(along[best], along[best])
        covariance = joint[:size, :size]
        yield candidates[asked], first


def measure(name, seed, purposes):
    """(design, 2) errors: of random pairs, the real sittings, and the two oracles."""
    case = POPULATIONS[name](rng := np.random.default_rng(seed))
    candidates = case.rows(Pool(case.definition).sample(rng, CANDIDATES, CANDIDATES))
    chance = np.mean([errors(case, at_random(case, rng, candidates)) for _ in range(4)], axis=0)
    oracles = [errors(case, oracle(case, rng, candidates, knows_people)) for knows_people in (False, True)]
    return [chance, errors(case, real(case, rng, purposes)), *oracles]


def careless(rng):
    """How many of 40 questions each kind of careless person is asked, half way through a study."""
    _, live = held(POPULATIONS["alike"](rng), rng, 10)
    for style, left, seconds in ("rusher", 0.5, 0.45), ("one-sider", 0.93, 4), ("guesser", 0.5, 4):

        def reply(shown, left=left, seconds=seconds):
            return Answer(shown, "left" if rng.random() < left else "right", seconds * rng.lognormal(0, 0.35))

        print(style, np.mean([len(finish(OpenSitting(live, rng), reply).answers) for _ in range(40)]))


if __name__ == "__main__":
    if not sys.argv[2:]:
        careless(np.random.default_rng(0))
    studies = int(sys.argv[1]) if sys.argv[1:] else 6
    for name in sys.argv[2:] or POPULATIONS:
        purposes = Counter()
        found = np.log([measure(name, seed, purposes) for seed in range(studies)])
        gains = found[:, :1] - found[:, 1:]
        (ours, population, people), error = np.exp(gains.mean(0)), gains[:, 0, 0].std(ddof=1) / studies**0.5
        print(
            f"{name:12}pattern {ours[0]:.3f} (SE {error:.1%}), with the scale {ours[1]:.3f};",
            f"knowing the population {population[0]:.2f}, each person {people[0]:.2f};",
            ", ".join(f"{purpose} {count / purposes.total():.1%}" for purpose, count in purposes.most_common()),
            flush=True,
        )
