"""How the findings about raters grow: 5,000 stimuli by 5 raters, against ten times as many.

python -m tests.benchmarks.rater_scale
"""

import time

import numpy as np

from engine.analysis.facts import RecordFacts
from engine.analysis.findings import fitted_posterior
from tests.rated import graded, study_of, voted
from ui.i18n.wording import english


def seconds(kind, stimuli):
    rng = np.random.default_rng(0)
    if kind == "yesno":
        study = study_of(
            kind, voted(rng, rng.integers(2, size=stimuli), np.linspace(0.65, 0.9, 5)), goal={"kind": "labels"}
        )
    else:
        study = study_of(kind, graded(rng, rng.normal(0, 1.3, (stimuli, 1)) + np.linspace(-0.6, 0.6, 5)))
    start = time.process_time()
    found = fitted_posterior(study, RecordFacts("benchmark"))[0]
    found.model_dump_json(context=english)
    print(*map(english, found.warnings), sep="\n", end="\n" * bool(found.warnings))
    return time.process_time() - start


if __name__ == "__main__":
    for name, kind in (("labels", "yesno"), ("grades", "grade")):
        small = seconds(kind, 5000)
        print(f"{name}: {small:.1f} s of CPU for 5,000 stimuli", flush=True)
        print(f"{name}: {seconds(kind, 50_000) / small:.1f} times that for 50,000", flush=True)
