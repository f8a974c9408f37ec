"""The commands, with chains that make one sweep in 50 and are never run on: `BRIEF=1` of `limits`.

A spawned worker imports its parent's main module, so its chains are brief too.
"""

import os
import sys
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parents[2])
os.environ["OPENBLAS_NUM_THREADS"] = "1"


def now_and_then(step):
    return lambda sampler, sweep, warm_up: (sweep % 50 and sweep != warm_up) or step(sampler, sweep, warm_up)


if sys.argv[1] in ("export", "report"):
    from engine.models.binary import chain, fit
    from engine.models.labels import model

    fit.DOUBLINGS, model.DOUBLINGS = (), 0
    chain.Chain.step = now_and_then(chain.Chain.step)
    model._Sampler.step = now_and_then(model._Sampler.step)

if __name__ == "__main__":
    from main import main

    sys.exit(main())
