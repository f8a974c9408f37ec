"""A hierarchical rater model (Patz, Junker, Johnson and Mariano, 2002) with many facets (Linacre, 1989).

    score(j)    = condition(j) + set(j) + own(j)                  what lies behind stimulus j's grades
    ideal(j, q) = score(j) + aspect(j, q)                         how it does on question q, for all raters alike
    seen        = ideal(j, q) - severity(r) + taste(r, j) + taste_for_condition(r, condition(j))
    log P(grade k) / P(grade k - 1) = consistency(r) * (seen - step(q, k))

    each effect, and log consistency ~ Normal(0, spread^2);    spread ~ half-t(FREEDOM, SCALES)
    but taste_for_condition ~ spread * t(FREEDOM);    step ~ Normal(0, STEP_SD^2);    |consistency * seen| < FURTHEST

More raters tell more about an ideal rating, but only more questions tell more about a score, and only more stimuli
about a condition. With evenly spaced steps the last line is Patz's rating stage: a discrete normal, whose bias follows
severity and whose variance is inverse to consistency. Unlike theirs, the ideal rating is continuous.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats
from engine.mcmc.diagnostics import Diagnostics
from engine.mcmc.runner import ProgressMeter, Schedule, Trace, run
from engine.models.grades.effects import SCALES
from engine.models.grades.grades import Grades
from engine.models.grades.sampler import Chain

CHAINS = 2
SMALL, LARGE = 3000, 50_000  # grades
SMALL_SCHEDULE = Schedule(100, 440, doublings=3)  # a small study is cheap to run on
SCHEDULE, LARGE_SCHEDULE = Schedule(100, 380), Schedule(100, 200, 2)  # thinned, to spare memory
MONITORED = 2000  # stimuli, for convergence


@dataclass(frozen=True)
class FacetFit:
    grades: Grades
    scores: Floats  # (draw, stimulus), centred over those with grades
    works: Floats  # (draw, stimulus): the mean of its ideal ratings
    conditions: dict[str, Floats]  # (draw,): the mean score of further stimuli; none unless there are two conditions
    severity: Floats  # (draw, rater), centred
    consistency: Floats  # (draw, rater), with a geometric mean of 1
    steps: Floats  # (draw, question, level above the lowest)
    spreads: dict[str, Floats]  # (draw,); 0 for what is not modelled
    aspects: dict[int, Floats | None]  # for some draws: (stimulus, question)
    diagnostics: Diagnostics  # of the scores and conditions


def fit_facets(grades: Grades, on_progress: Callable[[float], None] | None = None) -> FacetFit:
    """The same grades give the same fit. `on_progress` may raise, to cancel."""
    schedule = SMALL_SCHEDULE if grades.size <= SMALL else SCHEDULE if grades.size < LARGE else LARGE_SCHEDULE
    every = max(schedule.draws // (50 if grades.size < LARGE else 15), 1)
    # A run that is doubled drops draws, so there all must hold the aspects.
    chains = [Chain(grades, np.random.default_rng(seed), 1 if schedule.doublings else every) for seed in range(CHAINS)]

    def monitored(trace: Trace) -> Floats:
        some = slice(None, None, grades.stimuli // MONITORED + 1)
        return np.hstack([trace[name][:, some] for name in ("scores", "conditions") if name in trace.names])

    trace, diagnostics = run(chains, schedule, monitored, ProgressMeter(CHAINS * schedule.sweeps, on_progress))
    scores, means = trace["scores"], zip(grades.conditions, trace["conditions"].T, strict=False)
    return FacetFit(
        grades=grades,
        scores=scores,
        works=trace["works"] if "works" in trace.names else scores,
        conditions={name: draws for name, draws in means if name},
        severity=trace["severity"],
        consistency=trace["consistency"],
        steps=trace["steps"],
        spreads=dict(zip(SCALES, trace["spreads"].T, strict=True)),
        aspects={
            number * len(chain) + place: chain[place].get("aspects")
            for number, chain in enumerate(trace.chains)
            for place in range(0, len(chain), every)
        },
        diagnostics=diagnostics,
    )
