"""The full fit beside choix, arena-rank and mirt, on the same answers: time, error and coverage.

    pip install --group benchmark && python -m tests.benchmarks.fit_peers [STUDIES [CASE ...]]

Time is processor time with imports and compilation left out, as a ratio to Binquire's. Its chains all run in this
process, as on one core.
"""

import resource
import sys
import time
from collections import defaultdict

import choix
import mirt
import numpy as np
import pandas as pd
from arena_rank.models.bradley_terry import BradleyTerry
from arena_rank.utils.data_utils import PairDataset

from engine.models.binary.fit import fit
from engine.study.records import Study
from tests.benchmarks.populations import random_pairs, true_scores, wins
from tests.engine.analysis.simulate import define, probes, sitting, yes_no


def binquire(study):
    fitted = fit(study)
    print(
        f"  {fitted.diagnostics.low_effective_draws:.0f} effective draws, R-hat {fitted.diagnostics.largest_rhat:.3f}"
    )
    scores = fitted.scores[:, 0, np.argsort([int(target.name[1:]) for target in fitted.targets])]
    return scores.mean(0), *np.quantile(scores, [0.025, 0.975], axis=0)


def normal(mean, sd):
    return mean, mean - 1.96 * sd, mean + 1.96 * sd


def choix_ep(study):
    count = len(study.definition.stimuli)
    mean, covariance = choix.ep_pairwise(count, wins(study), alpha=1 / 1.5**2)  # given the true spread
    centring = np.eye(count) - 1 / count
    return normal(centring @ mean, np.sqrt(np.diag(centring @ covariance @ centring)))


def arena_rank(study):
    table = pd.DataFrame(
        [(f"{a:04}", f"{b:04}", "model_a") for a, b in wins(study)], columns=["model_a", "model_b", "winner"]
    )
    data = PairDataset.from_pandas(table, reweighted=False)
    found = BradleyTerry(n_competitors=len(data.competitors)).compute_ratings_and_cis(data)
    columns = np.array([found[key] for key in ("ratings", "rating_lower", "rating_upper")])
    return (columns[:, np.argsort(found["competitors"])] - columns[0].mean()) * np.log(10) / 400


def mirt_2pl(study):
    said = np.array([[answer.value == "yes" for answer in each.answers] for each in study.sittings], dtype=int)
    scores = mirt.fscores(mirt.fit_mirt(said, "2PL", n_quadpts=41), said, n_quadpts=61)
    return normal(scores.theta.ravel(), scores.standard_error.ravel())


def pairs(careless_share, size=100):
    def make(rng):
        truth = true_scores(rng, size)
        return random_pairs(rng, truth, size, 50, careless_share), truth

    return make


def self_report(rng):
    truth, slopes, thresholds = true_scores(rng, 1000) / 1.5, rng.uniform(1, 2.5, 40), rng.normal(0, 1.5, 40)
    people = [[yes_no(rng, q, slopes[q] * state - thresholds[q]) for q in range(40)] for state in truth]
    return Study(define(0, probes(40), measures="respondents"), tuple(map(sitting, range(1000), people))), truth


def compare(title, make, fitters, studies):
    print(f"{title} ({studies} studies)")
    figures = defaultdict(list)
    for seed in range(studies):
        study, truth = make(np.random.default_rng(seed))
        for fitter in fitters:
            if fitter is arena_rank:
                fitter(study)  # JAX compiles for each shape
            began = time.process_time()
            mean, lower, upper = fitter(study)
            seconds = time.process_time() - began
            covered = np.mean((lower <= truth) & (truth <= upper))
            figures[fitter.__name__].append((seconds, np.sqrt(np.mean((mean - truth) ** 2)), covered))
    ours = np.mean(figures["binquire"], axis=0)[0]
    print(f"  Binquire took {ours:.1f} s a fit")
    for name, (seconds, error, covered) in ((name, np.mean(rows, axis=0)) for name, rows in figures.items()):
        print(f"  {name:11} time x{seconds / ours:5.2f}   RMSE {error:.3f}   coverage {covered:.1%}", flush=True)


CASES = {
    "attentive": ("100 stimuli, 5,000 answers, all attentive", pairs(0), [binquire, choix_ep, arena_rank]),
    "careless": ("The same, one in four careless", pairs(0.25), [binquire, choix_ep, arena_rank]),
    "self-report": ("1,000 people by 40 questions", self_report, [binquire, mirt_2pl]),
    "large": ("1,000 stimuli, 50,000 answers", pairs(0, 1000), [binquire]),
}

if __name__ == "__main__":
    fit(pairs(0, 4)(np.random.default_rng(0))[0], effort=0.01)  # loads ArviZ
    for name in sys.argv[2:] or CASES:
        compare(*CASES[name], studies=int(sys.argv[1]) if sys.argv[1:] else 2)
    print(f"Peak memory, peers included: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
