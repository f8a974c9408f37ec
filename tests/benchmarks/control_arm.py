"""Whether the comparison of binary answers with ratings has true intervals, and errs no more than it may.

python -m tests.benchmarks.control_arm [random | adaptive | oneself]
"""

import sys
from collections import Counter
from dataclasses import replace

import numpy as np

from engine.analysis.arms.control import control_comparison, signals
from engine.analysis.arms.least_squares import stimulus_scores
from tests.engine.analysis.control_arms import STYLES, Arms

PEOPLE = 30


def covered(found, truth):
    rates = [np.quantile(signal.rates, [0.025, 0.975]) for signal in found]
    share = np.mean([lower <= truth <= upper for lower, upper in rates])
    return f"true rate {truth:.2f}, median found {np.median([s.rate for s in found]):.2f}, covered {share:.0%}"


def at_random(rng, studies=100):
    """The truth is that of arms 100 times as large, so this also shows that the rate does not depend on the size."""
    for style in STYLES:
        arms = Arms(style=style)
        truths = [own.rate for own in signals(arms.binary(3000, rng), arms.rated(3000, rng))]
        tied = replace(arms, rating_seconds=arms.rating_seconds * truths[1] / truths[0])
        pairs = [(tied.binary(PEOPLE, rng), tied.rated(PEOPLE, rng)) for _ in range(studies)]
        for name, found in zip(
            ("pairs", f"{style} ratings"), zip(*(signals(*p) for p in pairs), strict=True), strict=True
        ):
            print(f"{name:17}", covered(found, truths[0]))
        print(
            "  verdicts at a tie:", dict(Counter(control_comparison("", *pair).verdict for pair in pairs)), flush=True
        )


def adaptive(rng, studies=40):
    """The truth is how the scores really vary from study to study."""
    for spread in (0, 1.2):
        arms = Arms(spread=spread)
        asked, rated = [arms.binary(PEOPLE, rng, adaptive=True) for _ in range(studies)], arms.rated(PEOPLE, rng)
        scores = np.array([stimulus_scores(each)[1] for each in asked])
        noise, minutes = scores.var(0, ddof=1).sum(), np.mean([each.spent.sum() for each in asked]) / 60 / arms.stimuli
        truth = max(np.square(scores.mean(0)).sum() / noise - 1 / studies, 0) / minutes * bool(spread)
        print(
            f"adaptive pairs, spread {spread}:", covered([signals(each, rated)[0] for each in asked], truth), flush=True
        )


def oneself(rng, studies=20):
    """The truth is that of a large arm: from the correlation of its scores with the true states."""
    arms = Arms(about="respondents", spread=1.5, careless=0)
    for style in STYLES:
        own, binary = replace(arms, style=style), arms.binary(0, rng)
        truth = signals(binary, own.rated(3000, rng))[1].rate
        print(f"{style} ratings:", covered([signals(binary, own.rated(40, rng))[1] for _ in range(100)], truth))
    for spread in (0, 1.5):
        own, states = replace(arms, spread=spread), []
        recruit = own.recruiter()
        large = own.binary(400, rng, adaptive=True, recruit=lambda rng, r=recruit, s=states: s.append(r(rng)) or s[-1])
        true = [person.perceive("b2", "") for person in states]
        found = [(score.mean, true[int(score.target)]) for score in large.scores if score.answers]
        reliability = np.corrcoef(np.transpose(found))[0, 1] ** 2 if spread else 0
        truth = reliability / (1 - reliability) / (large.spent.mean() / 60)
        found = [signals(own.binary(40, rng, adaptive=True), own.rated(0, rng))[0] for _ in range(studies)]
        print(f"adaptive yes/no, spread {spread}:", covered(found, truth), flush=True)


if __name__ == "__main__":
    for name in sys.argv[1:] or ("random", "adaptive", "oneself"):
        {"random": at_random, "adaptive": adaptive, "oneself": oneself}[name](np.random.default_rng(1))
