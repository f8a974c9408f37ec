"""Self-report with a wrong `reverse`, and with answers given at random.

python -m tests.benchmarks.self_report [STUDIES]
"""

import sys

import numpy as np

from engine.analysis.scores.precision import reliability
from engine.models.binary.fit import fit
from engine.study.records import Answer, Presentation, Study
from tests.engine.analysis.simulate import define, number, probes, sitting

KEYS = {
    "all plain": {},
    "one rightly reversed": {"backwards": [0], "marked": [0]},
    "one wrongly reversed": {"marked": [0]},
    "three wrongly reversed": {"marked": [0, 1, 2]},
    "three not marked": {"backwards": [7, 8, 9]},
}


def measure(seed, people, count, backwards=(), marked=(), lapse=0.0, calibrated=False):
    rng = np.random.default_rng(seed)
    states, slopes = rng.normal(size=people), rng.uniform(1.2, 3, count)
    thresholds = slopes * rng.normal(size=count)
    said = states[:, None] * slopes - thresholds > rng.logistic(size=(people, count))
    said = np.where(rng.random(said.shape) < lapse, rng.random(said.shape) < 0.5, said)
    said[:, list(backwards)] ^= True
    questions = [
        question | {"reverse": q in marked} | ({"slope": slopes[q], "threshold": thresholds[q]} if calibrated else {})
        for q, question in enumerate(probes(count))
    ]
    sittings = (
        sitting(p, [Answer(Presentation("yesno", f"q{q}"), "yes" if yes else "no") for q, yes in enumerate(row)])
        for p, row in enumerate(said)
    )
    fitted = fit(Study(define(0, questions, measures="respondents"), tuple(sittings)), effort=0.4)
    truth, scores = states[[number(target.name) for target in fitted.targets]], fitted.scores[:, 0]
    truth = truth if calibrated else (truth - truth.mean()) / truth.std()
    lower, upper = np.quantile(scores, [0.025, 0.975], axis=0, method="weibull")
    covered, wrong = (lower <= truth) & (truth <= upper), set(backwards) ^ set(marked)
    return {
        "r": np.corrcoef(scores.mean(0), truth)[0, 1],
        "reliability": reliability(fitted, "d"),
        "named": set(map(number, fitted.miskeyed)) == wrong,
        "lapse": fitted.lapse.mean(),
        "covered": covered.mean(),
        "of the top tenth": covered[truth > np.quantile(truth, 0.9)].mean(),
    }


def show(name, found):
    print(
        f"{name:34}", *(f"{key} {np.mean([each[key] for each in found]):.3f}" for key in found[0]), sep="  ", flush=True
    )


if __name__ == "__main__":
    seeds = range(1000, 1000 + (int(sys.argv[1]) if len(sys.argv) > 1 else 8))
    for people in (30, 100):
        for name, keys in KEYS.items():
            show(f"{people} people, {name}", [measure(seed, people, 10, **keys) for seed in seeds])
    for calibrated in (True, False):
        for lapse in (0.0, 0.06):
            found = [measure(seed, 300, 20, lapse=lapse, calibrated=calibrated) for seed in seeds]
            show(f"{'calibrated' if calibrated else 'learnt'} bank, {lapse:.0%} lapse", found)
