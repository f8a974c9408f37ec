"""The goal `cutoff` against asking to a fixed precision, also on people whom the model does not describe.

python -m tests.benchmarks.cutoff [STUDIES] [CASE...]
"""

import sys
from itertools import islice

import numpy as np

from engine.adaptive.person.scores import scores_by_visit, visits_of
from engine.models.binary.fit import fit
from engine.simulation.respondents import SimulatedRespondent
from engine.simulation.studies import simulate
from engine.study.definition import Definition

PEOPLE, QUESTIONS, LINE = 150, 60, 1.0
STATES = {
    "normal": lambda rng: rng.normal(size=PEOPLE),
    "skewed": lambda rng: rng.exponential(size=PEOPLE) - 1,
    "shifted": lambda rng: rng.normal(2.5, 1, PEOPLE),
    "rare": lambda rng: np.where(rng.random(PEOPLE) < 0.05, 2.0, rng.normal(-1.5, 0.6, PEOPLE)),
    "careless": lambda rng: rng.normal(size=PEOPLE),
    "uncalibrated": lambda rng: (x := rng.normal(size=PEOPLE), (x - x.mean()) / x.std())[1],
}


def held(case, goal, seed):
    """The study, its live posterior after each person, and the true states."""
    rng = np.random.default_rng(seed)
    slopes = rng.uniform(1.2, 2.8, QUESTIONS // 2 if case == "uncalibrated" else QUESTIONS)
    thresholds, states = slopes * rng.normal(0, 1.3, len(slopes)), STATES[case](rng)
    questions = [
        {"id": str(q), "kind": "yesno", "text": "Tired?"}
        | ({} if case == "uncalibrated" else {"slope": slopes[q], "threshold": thresholds[q]})
        for q in range(len(slopes))
    ]
    values = {"title": case, "measures": "respondents", "goal": goal, "sitting": {"min_questions": 2}}
    coming = iter(states)

    def recruit(rng):
        state, lapse = next(coming), float(case == "careless" and rng.random() < 0.15)
        return SimulatedRespondent(rng, lambda q, _: slopes[int(q)] * state - thresholds[int(q)], lapse=lapse)

    steps = list(islice(simulate(Definition.model_validate(values | {"question": questions}), recruit, rng), PEOPLE))
    return steps[-1][0], [live for _, live in steps], states


def measured(case, seed):
    study, lives, states = held(case, {"kind": "cutoff", "cutoff": LINE}, seed)
    asked = sum(len(s.answers) for s in study.sittings)
    baseline = sum(len(s.answers) for s in held(case, {}, seed)[0].sittings)
    draws, truly = fit(study).scores[:, 0], states > LINE
    above = (draws > LINE).mean(0)
    sure, right = np.maximum(above, 1 - above), (above > 0.5) == truly
    stopped = np.array([s.ending == "cutoff" for s in study.sittings])
    pages = [scores_by_visit(live, visits_of([s])) for live, s in zip([lives[0], *lives], study.sittings, strict=False)]
    shown = np.array([bool(page) for page in pages])
    own = [page[0].visits[-1] for page in pages if page]
    return {
        "questions": asked / PEOPLE,
        "saving": baseline / asked,
        "right": right.mean(),
        "claimed": sure.mean(),
        "told": np.mean(sure >= 0.95),
        "right if told": right[sure >= 0.95].mean(),
        "above, told below": np.mean(above[truly] <= 0.05),
        "stopped, then untold": np.mean(sure[stopped] < 0.95),
        "page less fit, above": np.abs([s.above for s in own] - above[shown]).mean(),
        "in SDs": (np.abs([s.mean for s in own] - draws.mean(0)[shown]) / draws.std(0)[shown]).mean(),
        "page covers": np.mean([s.lower < state < s.upper for s, state in zip(own, states[shown], strict=True)]),
    }


if __name__ == "__main__":
    for case in sys.argv[2:] or STATES:
        runs = [measured(case, seed) for seed in range(int(sys.argv[1]) if sys.argv[1:] else 3)]
        print(case, *(f"{name} {np.mean([run[name] for run in runs]):.3f}" for name in runs[0]), sep="; ", flush=True)
