"""The answers that asking for labels saves over a majority vote, beside oracles that know the raters and stimuli.

    python -m tests.benchmarks.label_saving [STUDIES] [CROWD ...]

Every design meets the same raters in the same order, and each would give it the same answers. Accuracy is the chance
that the labels are right, given the answers and the true skills and eases, which is far steadier than a count.
"""

import sys
from dataclasses import dataclass
from itertools import count

import numpy as np
from scipy.special import entr, expit, logit
from scipy.stats import binom

from engine.adaptive.posteriors.refresh import RefitSchedule
from engine.simulation.studies import simulate
from engine.study.records import Answer
from tests.rated import define

RATERS, CONFIDENCE, FEWEST, MOST = 400, 0.95, 2, 25
PANELS = np.arange(1, 62, 2)


@dataclass(frozen=True)
class Crowd:
    skill: np.ndarray  # (rater,), in log-odds
    ease: np.ndarray  # (stimulus,)
    length: int  # of a sitting
    lean: np.ndarray | float = 0.0  # (rater, 1), towards yes
    share: float = 0.5  # of the labels that are yes

    def yes(self, ease):
        """(label, rater, stimulus): the chance of a yes."""
        return expit(np.multiply.outer([-1, 1], np.outer(self.skill, ease)) + self.lean)


CROWDS = {
    "mixed": lambda rng: Crowd(rng.uniform(0.1, 2.6, RATERS), rng.lognormal(0, 0.4, 150), 60),
    "alike": lambda rng: Crowd(rng.normal(1.6, 0.2, RATERS), rng.lognormal(0, 0.6, 100), 40),
    "guessers": lambda rng: Crowd(
        rng.normal(2, 0.4, RATERS) * (rng.random(RATERS) > 0.3), rng.lognormal(0, 0.3, 200), 100
    ),
    "leaning": lambda rng: Crowd(
        rng.gamma(4, 0.4, RATERS), rng.uniform(0.4, 1.6, 100), 30, rng.normal(0, 0.6, (RATERS, 1)), 0.25
    ),
}


def binquire(crowd, said, rng):
    """Each design gives the (rater, stimulus) mask of what it asked, and the (stimulus, label) chances."""
    asked, raters = np.zeros(said.shape, dtype=bool), count()

    def recruit(_):
        rater = next(raters)

        def reply(shown):
            asked[rater, stimulus := int(shown.stimulus[1:])] = True
            return Answer(shown, "yes" if said[rater, stimulus] else "no", 2.5)

        return reply

    definition = define("yesno", len(crowd.ease), goal={"kind": "labels"}, sitting={"max_questions": crowd.length})
    for study, live in simulate(definition, recruit, rng, RefitSchedule(confirms=False)):
        if live.progress.done or len(study.sittings) == RATERS:
            return asked, live.posterior.statuses[0].probabilities


def oracle(knows_ease, seated=1.0):
    """It knows every skill, and seats only that share of the raters, the ablest."""

    def design(crowd, said, _):
        levels = np.quantile(crowd.ease, np.linspace(0.05, 0.95, 10))
        eases = crowd.ease[None] if knows_ease else np.outer(levels, np.ones(len(crowd.ease)))
        yes = np.stack([crowd.yes(ease) for ease in eases], axis=2)  # (label, rater, ease, stimulus)
        chances = np.ones_like(yes[:, 0]) * np.array([1 - crowd.share, crowd.share])[:, None, None] / len(eases)
        asked = np.zeros(said.shape, dtype=bool)
        for rater in np.flatnonzero(crowd.skill >= np.quantile(crowd.skill, 1 - seated)):
            labels, both, votes = chances.sum(1), (chances * yes[:, rater]).sum(1), asked.sum(0)
            gain = entr(both.sum(0)) + entr(1 - both.sum(0)) - (entr(both) + entr(labels - both) - entr(labels)).sum(0)
            places = np.flatnonzero(((labels.max(0) < CONFIDENCE) | (votes < FEWEST)) & (votes < MOST))
            if not len(places):
                break
            asked[rater, places[np.argsort(-gain[places])[: crowd.length]]] = True
            chances *= np.where(said[rater], yes[:, rater], 1 - yes[:, rater]) ** asked[rater]
            chances /= chances.sum((0, 1))
        return asked, chances.sum(1).T

    return design


def majority(crowd, truth):
    """The accuracy of a majority of each size in `PANELS`."""
    yes = crowd.yes(crowd.ease).mean(1)
    return binom.sf(PANELS[:, None] // 2, PANELS[:, None], np.where(truth, yes[1], 1 - yes[0])).mean(1)


def measure(make, design, seed):
    """Answers a stimulus, raters, real and claimed accuracy, and then that of each majority."""
    rng = np.random.default_rng(seed)
    crowd = make(rng)
    truth, yes = rng.random(len(crowd.ease)) < crowd.share, crowd.yes(crowd.ease)
    said = rng.random(yes[0].shape) < np.where(truth, yes[1], yes[0])
    asked, chances = design(crowd, said, rng)
    no_or_yes = np.sum(np.log(np.where(said, yes, 1 - yes)) * asked, axis=1)
    right = expit((2 * chances.argmax(1) - 1) * (no_or_yes[1] - no_or_yes[0] + logit(crowd.share)))
    return asked.sum(0).mean(), asked.any(1).sum(), right.mean(), chances.max(1).mean(), *majority(crowd, truth)


def summary(rows):
    def saving(rows):
        answers, _, accuracy, _, *majorities = np.mean(rows, axis=0)
        return np.interp(accuracy, np.maximum.accumulate(majorities), PANELS) / answers

    (answers, raters, right, claimed), rng = np.mean(rows, axis=0)[:4], np.random.default_rng(0)
    error = np.std([saving(rng.choice(rows, len(rows))) for _ in range(100)])
    used = f"{answers:5.2f} answers {raters:4.0f} raters"
    return f"{used}   claimed {claimed:.1%}, right {right:.1%}   saving {saving(rows):.2f} ± {error:.2f}"


DESIGNS = {
    "Binquire": binquire,
    "knows skill": oracle(False),
    "and ease": oracle(True),
    "skill, abler half only": oracle(False, 0.5),
}

if __name__ == "__main__":
    studies = int(sys.argv[1]) if len(sys.argv) > 1 else 16
    for name in sys.argv[2:] or CROWDS:
        for title, design in DESIGNS.items():
            rows = [measure(CROWDS[name], design, seed) for seed in range(studies)]
            print(f"{name:9}{title:24}{summary(rows)}", flush=True)
