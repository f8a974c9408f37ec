"""The full fit: a search for camps and taste factors, then chains with those found, run on until they are precise."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from engine.mcmc.chains import Chains
from engine.mcmc.runner import ProgressMeter, Schedule, run
from engine.models.binary.camps import FEWEST_MEMBERS
from engine.models.binary.chain import Chain, Watcher
from engine.models.binary.layout.rows import Layout
from engine.models.binary.layout.targets import lay_out
from engine.models.binary.monitor import Monitor
from engine.models.binary.result import Fit
from engine.models.binary.search import find_structure
from engine.models.binary.summary import nothing_to_score
from engine.models.binary.terms.model import Structure
from engine.study.records import Study

DRAWS = 1000  # of all chains, whose number must not depend on the cores, or a result would
FOUR_CHAINS = range(30_000, 150_000)  # answers; fewer would not repay two more warm-ups, and more would fill the memory
DOUBLINGS = (15_000, 30_000, np.inf)  # a run may be doubled once for each of these that its answers don't exceed
WARM_UP, SEARCH_WARM_UP, SEARCH_DRAWS = 90, 90, 60


def fit(
    study: Study,
    *,
    effort: float = 1.0,
    structure: Structure | None = None,
    checked: bool = True,
    on_progress: Callable[[float], None] | None = None,
    watcher: Watcher | None = None,
) -> Fit:
    """The same answers give the same fit, so the seeds are fixed. `on_progress` may raise, to cancel.

    An `effort` below 1 gives a rough fit: one chain, never run on. A `structure` spares the search.
    Unless it is `checked`, it has no diagnostics. A `watcher` gathers means that the `Fit` would not have.
    """
    full = effort >= 1
    count = (4 if study.size in FOUR_CHAINS else 2) if full else 1
    chains = Chains[Chain].starting(count if study.definition.scored_questions else 1, partial(lay_out, study))
    layout = lay_out(study)
    if not (layout.targets and layout.questions):
        return nothing_to_score(study)
    schedule, search = _schedules(layout, effort, count)
    searches = study.definition.kind.has_taste and not structure and len(layout.respondents) >= 2 * FEWEST_MEMBERS
    progress = ProgressMeter(count * schedule.sweeps + searches * search.sweeps, on_progress)
    structure = find_structure(layout, search, progress) if searches else structure or Structure()
    chains.make(layout, partial(_chain, structure, watcher, not full))
    monitor, schedule = (
        Monitor(study, chains, whole=full),
        schedule.in_memory(count * chains.own[0].population.size),
    )
    trace, diagnostics = run(chains, schedule, monitor if checked else None, progress)
    return replace(monitor.fit if checked else monitor.summarised(trace), diagnostics=diagnostics)


def _schedules(layout: Layout, effort: float, chains: int) -> tuple[Schedule, Schedule]:
    """Of each chain, and of the search."""
    shorter = min(max(effort, 0.2), 1) ** 0.5
    search = Schedule(int(SEARCH_WARM_UP * shorter), int(SEARCH_DRAWS * shorter))
    if effort >= 1:
        work = layout.size * max(len(layout.target) // 2, 1)  # an answer about options costs a pair for each attribute
        doublings = sum(work <= most for most in DOUBLINGS)
        return Schedule(WARM_UP, int(DRAWS * effort) // chains, doublings=doublings), search
    # Small studies are cheap, and with few answers the posterior is far from normal and needs more draws.
    draws = max(int(effort * np.interp(layout.size, [1000, 5000], [900, 600])), 20)
    return Schedule(int(WARM_UP * shorter), draws), search


def _chain(structure: Structure, watcher: Watcher | None, rough: bool, layout: Layout, seed: int) -> Chain:
    return Chain(layout, np.random.default_rng(seed), structure, watcher(layout, seed) if watcher else None, rough)
