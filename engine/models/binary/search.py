"""The search for how respondents differ: which camps there are, and how many factors of taste.

A short chain with more factors than are likely to be needed, and no mixture, places each respondent in the space of
views. Camps are the clusters in that space that hold opposite views. The spread that is left is given to factors.
"""

import math
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Ints
from engine.mcmc.runner import ProgressMeter, Schedule, Trace, run
from engine.models.binary.camps import FEWEST_MEMBERS, FIRM, clearest_conflict
from engine.models.binary.chain import Chain
from engine.models.binary.clusters import clusters
from engine.models.binary.layout.centring import block_means, centring
from engine.models.binary.layout.rows import Layout
from engine.models.binary.terms.model import Structure

SEED = 2
MOST_FACTORS = 6
RELIABLE = 0.3  # of people's places on an axis; with less, independent taste describes their answers as well
BY_CHANCE = 0.75  # over the root of their number, about what one study in ten with no factor adds to that
LEAST_SHARE = 0.02  # of a camp; a long tail always has a few people far out together
AXIS_DRAWS = 25
MEDIAN_SQUARE = 0.455  # of a standard normal


@dataclass(frozen=True)
class _Space:
    """One dimension's principal axes of taste, in log-odds at its steepest slope."""

    scores: Floats  # (target,)
    axes: Floats  # (axis, target)
    places: Floats  # (respondent, axis), with the prior divided out, as a cluster would otherwise be drawn inwards
    errors: Floats  # (respondent, axis): their variances


def find_structure(layout: Layout, schedule: Schedule, progress: ProgressMeter) -> Structure:
    rng, people, dimensions = np.random.default_rng(SEED), len(layout.respondents), len(layout.definition.dimensions)
    most = most_factors(layout)
    start = Structure(leanings=rng.standard_normal((dimensions, people, most)), factors_only=True)
    chain = Chain(layout, rng, start, rough=True)
    # The second and longer stage is run only where the first shows a pattern.
    for stage in schedule, Schedule(0, 2 * schedule.draws, thinning=3):
        progress.planned += stage.sweeps * (stage is not schedule)
        trace, _ = run([chain], stage.in_memory(chain.population.size), progress=progress)
        spaces = [_space(layout, trace, place) for place in range(dimensions)]
        if not any(len(space.axes) for space in spaces):
            return Structure()
    camp = _camps(spaces, layout.sets)
    found = [_leanings(space, camp) for space in spaces]
    if not (needed := max(each.shape[1] for each in found)):
        return Structure(camp)
    # One to spare, for a weaker factor that the search has missed.
    leanings = rng.standard_normal((dimensions, people, min(needed + 1, most)))
    for start, each in zip(leanings, found, strict=True):
        start[:, : each.shape[1]] = each
    return Structure(camp, leanings)


def most_factors(layout: Layout) -> int:
    return max(min(MOST_FACTORS, len(layout.targets) // 2, len(layout.respondents) // FEWEST_MEMBERS), 1)


def _least_reliability(people: int) -> float:
    """A factor that is not there widens a small study's intervals, and so costs respondents."""
    return RELIABLE + BY_CHANCE / math.sqrt(people)


def _space(layout: Layout, trace: Trace, place: int) -> _Space:
    """Factors may turn and swap from draw to draw, so each draw's tastes are projected on common axes."""
    blocks = centring(layout.definition, layout.definition.dimensions[place]).comparable(layout.sets)
    steepest = np.abs(trace["slopes"][:, :, place]).max(1)
    loadings, leanings = trace["loadings"][:, place] * steepest[:, None, None], trace["leanings"][:, place]
    loadings -= block_means(loadings, blocks)
    stacked = loadings[:: max(len(loadings) // AXIS_DRAWS, 1)].reshape(-1, len(blocks))
    axes = np.linalg.svd(stacked, full_matrices=False)[2][: loadings.shape[1]]
    places, middle = leanings @ (loadings @ axes.T), leanings.mean(1, keepdims=True)
    places -= places.mean(1, keepdims=True)
    size = np.linalg.norm(places, axis=(1, 2), keepdims=True) + 1e-12
    places *= size.mean() / size  # doubt about the width of the scale is no doubt about who is near whom
    mean, variance = places.mean(0), places.var(0) + 1e-12
    reliability = np.maximum(1 - variance / np.mean(mean**2 + variance, axis=0), 0.05)
    # What the two halves of the chain agree on, since a factor that is only noise drifts slowly too.
    early, late = (half.mean(0) for half in np.array_split(places, 2))
    kept = np.mean(early * late, axis=0) > _least_reliability(len(mean)) * np.mean(mean**2 + variance, axis=0)
    scores = np.mean(trace["scores"][:, place] * steepest[:, None] + (middle @ loadings)[:, 0], axis=0)
    return _Space(scores, axes[kept], (mean / reliability)[:, kept], (variance / reliability)[:, kept])


def _camps(spaces: list[_Space], sets: Ints) -> Ints:
    """(respondent,). A cluster that does not oppose each larger camp joins the nearest."""
    places, errors = np.hstack([space.places for space in spaces]), np.hstack([space.errors for space in spaces])
    camp, views = np.zeros(len(places), dtype=np.intp), list[Floats]()
    for members in clusters(places, errors, max(FEWEST_MEMBERS, int(LEAST_SHARE * len(places)))):
        view = np.array([space.scores + np.median(space.places[members], axis=0) @ space.axes for space in spaces])
        if all(clearest_conflict(view, other, sets)[0] > FIRM for other in views):
            views.append(view)
        camp[members] = np.argmin([np.sum((view - other) ** 2) for other in views])
    return camp


def _leanings(space: _Space, camp: Ints) -> Floats:
    """(respondent, factor): the axes on which the members of a camp differ. Medians keep a few odd people out of it."""
    centres = np.array([np.median(space.places[camp == each], axis=0) for each in range(camp.max() + 1)])
    rest = space.places - centres[camp]
    variance = np.median(rest**2, axis=0) / MEDIAN_SQUARE
    real = variance - np.median(space.errors, axis=0)
    wide = real > _least_reliability(len(camp)) * variance
    leanings: Floats = rest[:, wide] * np.sqrt(real[wide]) / (real[wide] + space.errors[:, wide])
    return leanings
