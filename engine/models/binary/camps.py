"""From the camps that were sampled to those that are reported.

A reported camp is a body of people who confidently prefer the opposite of what each larger camp prefers, for some two
stimuli. Camps begin as the clusters of `search`, which lie far enough apart that their labels do not switch.
"""

from itertools import compress

import numpy as np

from engine.arrays import Floats, Ints
from engine.mcmc.runner import Trace
from engine.models.binary.layout.rows import Layout
from engine.models.binary.result import Camp
from engine.models.binary.unit import Standardiser

FEWEST_MEMBERS = 3
SURE = 0.9
FIRM = 0.5  # log-odds; a weaker liking either way is not an opposite view


def find_camps(layout: Layout, trace: Trace, unit: Standardiser) -> tuple[Camp, ...]:
    """Largest first; empty unless there are two or more."""
    component, shares, scores = trace["component"].astype(np.intp), trace["shares"], unit.scores(trace["camps"])
    steepest = np.abs(trace["slopes"] * unit.scale[:, None]).mean(0).max(0)
    log_odds = scores * steepest[:, None]  # (draw, camp, dimension, target)
    members = [np.flatnonzero((component == camp).mean(0) > 0.5) for camp in range(scores.shape[1])]

    def opposed(ours: int, theirs: int) -> bool:
        _, d, a, b = clearest_conflict(log_odds[:, ours].mean(0), log_odds[:, theirs].mean(0), layout.sets)
        by_component = np.zeros(shares.shape)
        by_component[:, : len(members)] = log_odds[:, :, d, a] - log_odds[:, :, d, b]
        liking = np.take_along_axis(by_component, component, 1)
        sides = liking[:, members[ours]], -liking[:, members[theirs]]
        return all(np.sum((side > FIRM).mean(0) >= SURE) >= FEWEST_MEMBERS for side in sides)

    kept: list[int] = []
    for camp in np.argsort(-shares[:, : len(members)].mean(0)).tolist():
        if len(members[camp]) >= FEWEST_MEMBERS and all(opposed(camp, larger) for larger in kept):
            kept.append(camp)
    if len(kept) < 2:
        return ()

    # One that is not reported counts in the nearest that is.
    means, found = log_odds.mean(0), []
    nearest = np.sum((means[:, None] - means[kept]) ** 2, axis=(2, 3)).argmin(1)
    for place in range(len(kept)):
        parts = np.flatnonzero(nearest == place)
        weights, held = shares[:, parts] + 1e-12, np.isin(component, parts).mean(0) > 0.5
        mixed = np.einsum("sk,skdt->sdt", weights / weights.sum(1, keepdims=True), scores[:, parts])
        found.append(Camp(tuple(compress(layout.respondents, held)), shares[:, parts].sum(1), mixed))
    return tuple(sorted(found, key=lambda camp: -float(camp.share.mean())))


def clearest_conflict(ours: Floats, theirs: Floats, sets: Ints) -> tuple[float, int, int, int]:
    """Where we most clearly prefer a while they prefer b: the weaker of the two likings, the dimension, a and b."""
    options = []
    for place, (mine, yours) in enumerate(zip(ours, theirs, strict=True)):
        for a in np.argsort(yours - mine)[:50]:
            clash = np.where(sets == sets[a], np.minimum(mine[a] - mine, yours - yours[a]), -np.inf)
            options.append((float(clash.max()), place, int(a), int(clash.argmax())))
    return max(options)
