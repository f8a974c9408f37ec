"""The full fit: a search for camps and taste factors, then two chains with those found, run on until they agree."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from engine.mcmc.runner import ProgressMeter, Schedule, run
from engine.models.binary.camps import FEWEST_MEMBERS
from engine.models.binary.chain import Chain, Watch
from engine.models.binary.layout import Layout
from engine.models.binary.monitor import Monitor
from engine.models.binary.result import Fit
from engine.models.binary.search import find_structure
from engine.models.binary.summary import nothing_to_score, summarise
from engine.models.binary.targets import lay_out
from engine.models.binary.terms import Structure
from engine.study.records import Study

CHAINS = 2
DOUBLINGS = (15_000, 30_000, np.inf)  # a run may be doubled once for each of these that its answers don't exceed
WARM_UP, SEARCH_WARM_UP, SEARCH_DRAWS = 100, 90, 60


def fit(
    study: Study,
    *,
    effort: float = 1.0,
    structure: Structure | None = None,
    checked: bool = True,
    on_progress: Callable[[float], None] | None = None,
    watcher: Callable[[Layout], Watch | None] = lambda _: None,
) -> Fit:
    """The same answers give the same fit, so the seeds are fixed. `on_progress` may raise, to cancel.

    An `effort` below 1 gives a rough fit: one chain, never run on. A `structure` spares the search.
    Unless it is `checked`, it has no diagnostics. A `watcher` gathers what the `Fit` does not keep.
    """
    layout = lay_out(study)
    if not (layout.targets and layout.questions):
        return nothing_to_score(study)
    full, shorter = effort >= 1, min(max(effort, 0.2), 1) ** 0.5
    # Small studies are cheap, and with few answers the posterior is far from normal and needs more draws.
    draws = max(int((effort if full else 1.5 * effort) * np.interp(layout.size, [1000, 5000], [600, 400])), 20)
    schedule = Schedule(int(WARM_UP * shorter), draws, doublings=full * sum(layout.size <= most for most in DOUBLINGS))
    search = Schedule(int(SEARCH_WARM_UP * shorter), int(SEARCH_DRAWS * shorter))
    searches = study.definition.kind.has_taste and not structure and len(layout.respondents) >= 2 * FEWEST_MEMBERS
    count = CHAINS if full else 1
    progress = ProgressMeter(count * schedule.sweeps + searches * search.sweeps, on_progress)

    structure = find_structure(layout, search, progress) if searches else structure or Structure()
    watch = watcher(layout)
    chains = [Chain(layout, np.random.default_rng(seed), structure, watch) for seed in range(count)]
    monitor = Monitor(study, chains, whole=full) if checked else None
    trace, diagnostics = run(chains, schedule.in_memory(chains[0].population.size), monitor, progress)
    return replace(monitor.fit, diagnostics=diagnostics) if monitor else summarise(study, chains, trace, diagnostics)
