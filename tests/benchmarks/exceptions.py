"""Whether a few real differences or changes among many are found and covered, and none is made up.

python -m tests.benchmarks.exceptions [STUDIES [ROW...]]
"""

import sys
from functools import partial

import numpy as np

from engine.analysis.columns import fitted_columns
from engine.analysis.comparisons.changes import changes
from engine.analysis.comparisons.contrasts import contrasts
from engine.analysis.links import links_by_answers
from engine.models.binary.fit import fit
from engine.simulation.respondents import Tastes
from engine.study.records import Study
from tests.engine.analysis.simulate import about_oneself, choices, define, number, probes, sitting

STIMULI, PEOPLE = 20, 100


def _tally(rows, truth, real):
    """Each figure as what to average over the studies."""
    covered = np.array([row.lower <= true <= row.upper for row, true in zip(rows, truth, strict=True)])
    large = real & (np.abs(truth) > 0.5)
    claimed = np.array([{"higher": 1, "lower": -1}.get(row.verdict, 0) for row in rows])
    return {
        "real: covered": covered[real],
        "found": (claimed == np.sign(truth))[real],
        "equivalent": np.array([row.verdict == "equivalent" for row in rows])[real],
        "size": np.array([row.mean for row in rows])[large] / truth[large],
        "rest: covered": covered[~real],
        "claims a study": [np.count_nonzero(claimed[~real])],
    }


def groups(rng, departure, correlated=False):
    """Two groups of 60 judge 20 pairs each. `departure` gives the second group's, by stimulus."""
    scores, apart = rng.normal(size=STIMULI), departure(rng)
    tastes = Tastes.assumed(rng, STIMULI) if correlated else None
    own = [tastes.draw(rng) if tastes else rng.normal(0, 0.6, STIMULI) for _ in range(120)]
    sittings = [sitting(p, choices(rng, scores + p % 2 * apart + t, 20), "ab"[p % 2]) for p, t in enumerate(own)]
    fitted = fit(Study(definition := define(STIMULI), tuple(sittings)))
    answers = fitted_columns(definition, fitted)
    links = {"d": links_by_answers(definition, fitted, answers, "d")}
    rows = contrasts(definition, fitted, answers, links, {}).differences
    places = [number(row.target) for row in rows]
    truth = (apart - apart.mean())[places] * [1 if row.a == "b" else -1 for row in rows]
    return fitted, _tally(rows, truth, apart[places] != 0)


def visits(rng, change, questions=16):
    """100 people answer a calibrated bank twice. `change` gives theirs, in SDs of the people."""
    thresholds, first, moved = np.linspace(-5, 5, questions), rng.normal(size=PEOPLE), change(rng)
    first -= np.where(np.abs(moved) == 2, moved / 2, 0)  # so that they stay within the bank's reach
    bank = [q | {"slope": 1.8, "threshold": b} for q, b in zip(probes(questions), thresholds, strict=True)]
    sittings = [
        sitting(p, about_oneself(rng, first[p] + again * moved[p], thresholds), visit=str(again + 1))
        for p in range(PEOPLE)
        for again in (0, 1)
    ]
    fitted = fit(Study(definition := define(0, bank, measures="respondents"), tuple(sittings)))
    everyone, *rows = changes(definition, fitted, fitted_columns(definition, fitted)).changes
    truth, mean = moved[[number(row.target) for row in rows]], change(np.random.default_rng(0)).mean().round(1)
    return fitted, _tally(rows, truth, np.abs(truth) > 0.7) | {"mean covered": [everyone.lower < mean < everyone.upper]}


def _few(count, among, noise=0.0):
    return lambda rng: np.where(np.arange(among) < count, 2.0, rng.normal(0, noise, among))


ROWS = {
    "no-stimulus": partial(groups, departure=_few(0, STIMULI)),
    "two-stimuli": partial(groups, departure=_few(2, STIMULI)),
    "every-stimulus": partial(groups, departure=lambda rng: rng.uniform(-1.5, 1.5, STIMULI)),
    "no-stimulus-tastes": partial(groups, departure=_few(0, STIMULI), correlated=True),
    "two-stimuli-tastes": partial(groups, departure=_few(2, STIMULI), correlated=True),
    "nobody": partial(visits, change=_few(0, PEOPLE)),
    "one-person": partial(visits, change=_few(1, PEOPLE, 0.15)),
    "a-tenth": partial(visits, change=_few(10, PEOPLE, 0.15)),
    "everyone": partial(visits, change=lambda rng: rng.permutation(np.linspace(-1, 1.9, PEOPLE)) + 0.05),
}

if __name__ == "__main__":
    for name in sys.argv[2:] or ROWS:
        seeds = range(1000, 1000 + (int(sys.argv[1]) if len(sys.argv) > 1 else 20))
        fits, tallies = zip(*(ROWS[name](np.random.default_rng(seed)) for seed in seeds), strict=True)
        pooled = {key: np.concatenate([tally[key] for tally in tallies]) for key in tallies[0]}
        figures = [f"{key} {values.mean():.3f}" for key, values in pooled.items() if len(values)]
        converged = sum(fitted.diagnostics.converged for fitted in fits)
        print(f"{name:19}", *figures, f"converged {converged}", sep="; ", flush=True)
