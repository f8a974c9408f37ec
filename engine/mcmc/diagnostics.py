"""Whether chains agree: rank-normalised, folded split R-hat, and the effective sample size of the mean.

Both are as in Vehtari and others (2021).
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from scipy.special import ndtri

from engine.arrays import Floats

LARGEST_RHAT = 1.1  # for 99 quantities in 100 of each kind, which is all of up to a hundred
WORST_RHAT = 1.25  # among a thousand quantities, one passes the usual limit by chance
LEAST_EFFECTIVE_DRAWS = 100  # for 19 scores in 20: the least of hundreds of noisy estimates would be mostly noise
PRECISE_DRAWS, PRECISE_RHAT = 400, 1.03  # likewise, and for all that is required: what a run goes on for
MOST_OF_A_KIND = 200  # other than the scores; of more, an evenly spaced sample is checked


@dataclass(frozen=True)
class Monitored:
    """What a model reports, by kind. Each array is (draw, ...), chain after chain."""

    scores: Floats
    others: Mapping[str, Floats] = field(default_factory=dict)  # held to the limits of R-hat
    nuisances: Mapping[str, Floats] = field(default_factory=dict)  # diagnosed, but no run waits for them
    patience: float = np.inf  # how many times its first length a run that has converged may take to become precise


@dataclass(frozen=True)
class Mixing:
    """Of one kind of quantity."""

    largest_rhat: float
    least_effective_draws: float
    low_effective_draws: float  # 19 quantities in 20 have at least this many
    agrees: bool  # R-hat is within its limits
    required: bool  # for convergence


@dataclass(frozen=True)
class Diagnostics:
    chains: int
    draws: int  # of all chains together
    largest_rhat: float = np.nan  # of all that is required
    least_effective_draws: float = np.nan  # of the scores, like the next
    low_effective_draws: float = np.nan
    converged: bool = False  # also when it was not checked
    kinds: Mapping[str, Mixing] = field(default_factory=dict)

    @property
    def shortfall(self) -> float:
        """About how many times as long the run must be to be precise; at most 1 if it is."""
        of_scores = PRECISE_DRAWS / max(self.low_effective_draws, 1) if "scores" in self.kinds else 0.0
        return max(of_scores, (self.largest_rhat - 1) / (PRECISE_RHAT - 1))


def diagnose(monitored: Monitored, chains: int) -> Diagnostics:
    """Quantities that never vary, or are NaN, are left out."""
    count = len(monitored.scores)
    kinds = {"scores": _mixing(monitored.scores, chains, required=True)}
    for required, group in ((True, monitored.others), (False, monitored.nuisances)):
        for name, draws in group.items():
            flat = draws.reshape(count, -1)
            kinds[name] = _mixing(flat[:, :: -(-flat.shape[1] // MOST_OF_A_KIND) or 1], chains, required)
    scores = kinds["scores"] or Mixing(1.0, count, count, True, True)
    judged = [scores, *(kind for kind in kinds.values() if kind and kind.required)]
    return Diagnostics(
        chains=chains,
        draws=count,
        largest_rhat=max(kind.largest_rhat for kind in judged),
        least_effective_draws=scores.least_effective_draws,
        low_effective_draws=scores.low_effective_draws,
        converged=all(kind.agrees for kind in judged)
        and (not kinds["scores"] or scores.low_effective_draws >= LEAST_EFFECTIVE_DRAWS),
        kinds={name: kind for name, kind in kinds.items() if kind},
    )


def _mixing(draws: Floats, chains: int, required: bool) -> Mixing | None:
    from arviz_stats.base.array import array_stats  # slow to import, and the short fit between sittings does without

    arviz: Any = array_stats  # it has no type annotations
    half = len(draws) // chains // 2
    # Split here, as ArviZ would not split a lone chain. Drift then shows as disagreement between the halves.
    values = draws.reshape(chains, len(draws) // chains, -1)[:, : 2 * half].reshape(2 * chains * half, -1).T
    values = values[values.std(1) > 1e-9]
    if not len(values):
        return None
    shape = len(values), 2 * chains, half
    folded = np.abs(values - np.median(values, axis=1, keepdims=True))
    # Halves that are each stuck somewhere have no variance within, and two values may fold into one.
    with np.errstate(divide="ignore", invalid="ignore"):
        bulk, tail = (arviz.rhat(_normal_scores(v).reshape(shape), method="identity") for v in (values, folded))
    high, largest = np.quantile(np.minimum(np.fmax(bulk, tail), 1e15), [0.99, 1], method="higher").tolist()
    effective = np.minimum(arviz.ess(values.reshape(shape), method="identity"), len(draws))
    least, low = np.quantile(effective, [0, 0.05]).tolist()
    return Mixing(largest, least, low, high <= LARGEST_RHAT and largest <= WORST_RHAT, required)


def _normal_scores(values: Floats) -> Floats:
    """Of each row's ranks. ArviZ's own `rank` method takes one quantity at a time, which is several times slower."""
    order, count = np.argsort(values), values.shape[1]
    steps, places = np.diff(np.take_along_axis(values, order, 1)) > 0, np.arange(count)
    # Equal values share the mean of their first and last places.
    first, from_end = (np.maximum.accumulate(places * np.pad(s, ((0, 0), (1, 0))), 1) for s in (steps, steps[:, ::-1]))
    twice = first + count - 1 - from_end[:, ::-1]
    scores = np.empty(values.shape)
    np.put_along_axis(scores, order, ndtri((np.arange(2 * count) / 2 + 5 / 8) / (count + 1 / 4))[twice], 1)
    return scores
