"""Coverage of worths, shares and willingness to pay, also for people whom the model does not describe.

python -m tests.benchmarks.worths [STUDIES [POPULATION...]]
"""

import sys

import numpy as np
from scipy.special import softmax

from engine.analysis.estimates import Unknown
from engine.analysis.findings import findings
from engine.analysis.scores.shares import shares
from engine.models.binary.fit import fit
from engine.study.records import Study
from tests.engine.analysis.choices import TASTES, WORTHS, chosen, clinic, coded
from tests.engine.analysis.simulate import FACTS

PEOPLE, POPULATION = 100, 20_000
OPTIONS = [(5, "machine", "no", 15), (10, "doctor", "yes", 60), (20, "nurse", "yes", 30)]
SHAPE = POPULATION, len(WORTHS)
POPULATIONS = {
    "normal": lambda rng: WORTHS + TASTES * rng.standard_normal(SHAPE),
    "correlated": lambda rng: WORTHS + TASTES * (rng.normal(0, 1.3, (POPULATION, 1)) + rng.normal(0, 0.5, SHAPE)),
    "log-normal": lambda rng: WORTHS * rng.lognormal(0, 0.6, SHAPE),
    "ignoring": lambda rng: 1.4 * WORTHS * (rng.random((POPULATION, 4)) < 0.7)[:, [0, 1, 1, 2, 3]],
}


def one_study(population, seed):
    everyone = population(np.random.default_rng(seed))
    study, truth = Study(clinic(), tuple(chosen(everyone[:PEOPLE], seed))), everyone.mean(0)
    fitted = fit(study)
    found = findings(study, FACTS, fitted, Unknown("Not fitted."))
    worths, prices = (
        [row for row in found.attributes if row.sd],
        [r for r in found.options.trade_offs if r.per == "price"],
    )
    market = shares(study.definition, fitted, "d", [study.definition.option_ids.of(option) for option in OPTIONS])
    true_market = softmax(everyone @ np.array([coded(option) for option in OPTIONS]).T, axis=1).mean(0)

    def covered(rows, values):
        return np.mean([row.lower is None or row.lower <= v <= row.upper for row, v in zip(rows, values, strict=True)])

    return {
        "worths": covered(worths, truth),
        "willingness to pay": covered(prices, -truth[1:] / truth[0]),
        "shares": covered(market, true_market),
        "not additive": not all(check.passes for check in found.checks.model),
        "camps": len(fitted.camps) > 1,
        "converged": fitted.diagnostics.converged,
    }


if __name__ == "__main__":
    for name in sys.argv[2:] or POPULATIONS:
        runs = [one_study(POPULATIONS[name], seed) for seed in range(int(sys.argv[1]) if sys.argv[1:] else 20)]
        print(name, *(f"{key} {np.mean([run[key] for run in runs]):.0%}" for key in runs[0]), sep="; ", flush=True)
