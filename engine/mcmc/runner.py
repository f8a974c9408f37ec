"""Running chains: warm-up, thinning, progress, and running on until they are precise."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Protocol

import numpy as np

from engine.arrays import Floats
from engine.mcmc.chains import Chains, Tick
from engine.mcmc.diagnostics import PRECISE_DRAWS, Diagnostics, Monitored, diagnose
from engine.mcmc.workers import elsewhere

MOST_NUMBERS = 16_000_000  # in the draws of a run that is not run on
FEWEST_DRAWS = 20
SPARE, LEAST_GROWTH = 1.1, 1.2  # of a run that goes on, since each look at it takes time

Draw = Mapping[str, Floats]


class Sampler(Protocol):
    """One chain's state, with its own random generator. Its constructor is the `init`."""

    def step(self, sweep: int, warm_up: int) -> None:
        """Redraw the state. `sweep` counts from 0, and a sampler may tune itself while it is below `warm_up`."""

    def draw(self) -> Draw:
        """What to keep of the present state, in arrays that later steps don't alter."""


@dataclass(frozen=True)
class Schedule:
    warm_up: int  # sweeps
    draws: int  # of each chain
    thinning: int = 1  # sweeps to a draw
    doublings: int = 0  # how often the run's length may be doubled while it is not precise

    @property
    def sweeps(self) -> int:
        return self.warm_up + self.draws * self.thinning

    def in_memory(self, numbers: int) -> "Schedule":
        """As many sweeps, but thinned further if this many numbers a draw, over all chains, would not fit in memory."""
        stride = min(-(-self.draws * numbers // MOST_NUMBERS), max(self.draws // FEWEST_DRAWS, 1)) or 1
        return replace(self, draws=self.draws // stride, thinning=self.thinning * stride)


class ProgressMeter:
    """Reports the share of the planned sweeps that is done. `report` may raise, to cancel."""

    def __init__(self, planned: int, report: Callable[[float], None] | None) -> None:
        self.planned, self._done, self._shown, self._report = planned, 0, 0.0, report

    def tick(self) -> None:
        self._done += 1
        if self._report and self._done % 10 == 0:
            # A run that goes on grows its plan; what is shown waits, and never goes back.
            self._shown = max(self._shown, 0.95 * self._done / self.planned)
            self._report(self._shown)


@dataclass(frozen=True)
class Trace:
    chains: Sequence[list[Draw]]

    def __getitem__(self, name: str) -> Floats:
        """(draw, ...): chain after chain, from the draws that hold it."""
        return np.array([draw[name] for chain in self.chains for draw in chain if name in draw])

    @property
    def names(self) -> list[str]:
        return sorted(self.chains[0][0])


class RunningMeans:
    """For what is too large to keep draw by draw."""

    def __init__(self) -> None:
        self._totals: dict[str, Floats] = {}
        self.count = 0

    def add(self, **values: Floats) -> None:
        self._totals = {name: self._totals.get(name, 0.0) + value for name, value in values.items()}
        self.count += 1

    @staticmethod
    def pooled(*parts: "RunningMeans") -> dict[str, Floats]:
        count = sum(part.count for part in parts)
        return {name: np.sum([part._totals[name] for part in parts], axis=0) / count for name in parts[0]._totals}


def _advance(schedule: Schedule, first: int, sampler: Sampler, tick: Tick) -> list[Draw]:
    """From sweep `first` to the schedule's end."""
    draws = []
    for sweep in range(first, schedule.sweeps):
        sampler.step(sweep, schedule.warm_up)
        tick()
        if sweep >= schedule.warm_up and (sweep + 1 - schedule.warm_up) % schedule.thinning == 0:
            draws.append(sampler.draw())
    return draws


def run(
    samplers: Sequence[Sampler] | Chains[Any],
    schedule: Schedule,
    monitored: Callable[[Trace], Monitored | Floats] | None = None,
    progress: ProgressMeter | None = None,
) -> tuple[Trace, Diagnostics]:
    """One chain for each sampler. `monitored` gives what convergence is judged on, or just (draw, ...) scores.

    The run goes on, as far as its schedule allows, until it is precise; or has converged, if it can keep too few draws
    for that. It keeps at most twice the schedule's draws, by dropping every second one and sampling twice as thinly.
    """
    chains = samplers if isinstance(samplers, Chains) else Chains(samplers)
    meter, trace = progress or ProgressMeter(0, None), Trace([[] for _ in range(len(chains))])
    first, most_draws = schedule.draws * schedule.thinning, 2 * schedule.draws
    done, few = 0, len(chains) * most_draws < 2 * PRECISE_DRAWS
    while True:
        for chain, draws in zip(trace.chains, chains.map(partial(_advance, schedule, done), meter.tick), strict=True):
            chain += draws
        if monitored is None:
            return trace, Diagnostics(len(chains), sum(map(len, trace.chains)))
        values, done = monitored(trace), schedule.sweeps
        reported = values if isinstance(values, Monitored) else Monitored(values)
        found = elsewhere(partial(diagnose, reported, len(chains)))()  # where ArviZ has had the time to load
        longest = int(first * min(2**schedule.doublings, reported.patience if found.converged else np.inf))
        if (found.converged and (few or found.shortfall <= 1)) or done + schedule.thinning > schedule.warm_up + longest:
            return trace, found
        growth = min(max(SPARE * found.shortfall, LEAST_GROWTH), 2)
        schedule = replace(
            schedule, draws=min(math.ceil(schedule.draws * growth / 2) * 2, longest // schedule.thinning)
        )
        if schedule.draws > most_draws:
            schedule = replace(schedule, draws=-(-schedule.draws // 2), thinning=2 * schedule.thinning)
            for chain in trace.chains:
                del chain[::2]
        meter.planned += len(chains) * (schedule.sweeps - done)
