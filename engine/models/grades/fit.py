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
from dataclasses import dataclass, replace

import numpy as np

from engine.arrays import Floats
from engine.mcmc.diagnostics import Diagnostics
from engine.mcmc.runner import ProgressMeter, Schedule, Trace, run
from engine.models.grades.effects import SCALES
from engine.models.grades.grades import Grades
from engine.models.grades.sampler import Chain

CHAINS = 2
SCHEDULE, THINNED_SCHEDULE = Schedule(100, 440, doublings=3), Schedule(100, 200, 2, doublings=3)
MOST_UNTHINNED = 20_000  # stimuli, so that a run which goes on keeps at most 40 million scores
FEWER_DOUBLINGS = (15_000, 30_000)  # grades; a run is doubled once less for each of these that it exceeds
LARGE = 50_000  # grades, from which fewer draws hold the aspects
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
    aspects: dict[int, Floats]  # for some draws: (stimulus, question), or empty if they are not modelled
    diagnostics: Diagnostics  # of the scores and conditions


def fit_facets(grades: Grades, on_progress: Callable[[float], None] | None = None) -> FacetFit:
    """The same grades give the same fit. `on_progress` may raise, to cancel."""
    schedule = SCHEDULE if grades.stimuli <= MOST_UNTHINNED else THINNED_SCHEDULE
    schedule = replace(schedule, doublings=schedule.doublings - sum(grades.size > most for most in FEWER_DOUBLINGS))
    every = schedule.draws // (50 if grades.size < LARGE else 15) | 1  # odd, as a long run drops every second draw
    chains = [Chain(grades, np.random.default_rng(seed), every) for seed in range(CHAINS)]

    def monitored(trace: Trace) -> Floats:
        some = slice(None, None, grades.stimuli // MONITORED + 1)
        return np.hstack([trace[name][:, some] for name in ("scores", "conditions") if name in trace.names])

    trace, diagnostics = run(chains, schedule, monitored, ProgressMeter(CHAINS * schedule.sweeps, on_progress))
    scores, means = trace["scores"], zip(grades.conditions, trace["conditions"].T, strict=False)
    draws = (draw for chain in trace.chains for draw in chain)
    return FacetFit(
        grades=grades,
        scores=scores,
        works=trace["works"] if "works" in trace.names else scores,
        conditions={name: values for name, values in means if name},
        severity=trace["severity"],
        consistency=trace["consistency"],
        steps=trace["steps"],
        spreads=dict(zip(SCALES, trace["spreads"].T, strict=True)),
        aspects={place: draw["aspects"] for place, draw in enumerate(draws) if "aspects" in draw},
        diagnostics=diagnostics,
    )
