"""The large simulation-based calibration of the full fit.

python -m tests.benchmarks.calibration [STUDIES [DESIGN...]]
"""

import sys
from functools import partial

import numpy as np

from engine.models.binary.fit import fit
from tests.engine.models.binary.calibration import (
    contexts_study,
    dimensions_study,
    factors_study,
    options_study,
    pair_study,
    ranks,
    self_report_study,
    uniformity,
    visits_study,
    with_two_factors,
)

if __name__ == "__main__":
    studies = int(sys.argv[1]) if len(sys.argv) > 1 else 300
    designs = {"pairs": partial(pair_study, people=8), "self-report": self_report_study, "visits": visits_study}
    designs["contexts"] = contexts_study
    designs["dimensions"] = dimensions_study
    designs["factors"] = factors_study
    designs["options"] = options_study
    for name in sys.argv[2:] or designs:
        fitter = partial(fit, effort=0.4)
        fitter = with_two_factors(fitter) if name == "factors" else fitter
        found = [ranks(designs[name], fitter, 1000 + seed) for seed in range(studies)]
        for quantity, p in uniformity(found).items():
            covered = np.mean([0.025 < each[quantity] < 0.975 for each in found])
            print(f"{name:12} {quantity:15} p = {min(p, 1):.3f}   in the 95% interval: {covered:.1%}", flush=True)
