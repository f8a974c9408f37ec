"""The live posterior of a study of stimuli: renewed by a short fit, and checked against fuller ones."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.random import Generator

from engine.adaptive.posteriors.gaussian import GaussianPosterior, approximate
from engine.adaptive.posteriors.refresh import LivePosterior, Refresh
from engine.analysis.progress import (
    FEWEST_TO_ESTIMATE,
    FURTHEST,
    Progress,
    enough_people,
    information,
    progress_at,
    respondents_so_far,
)
from engine.analysis.scores.personal import fit_with_personal
from engine.arrays import Bools, Floats, Ints, numbered
from engine.models.binary.chain import WarmStart
from engine.models.binary.fit import fit
from engine.models.binary.layout.centring import centring
from engine.models.binary.quick import quick_fit
from engine.models.binary.result import Fit
from engine.study.records import Study

# Shares of the goal, by the live posterior. A race lingers just short of its end, and each look there costs a full fit
# whose sampling error might pass it.
CONFIRMED_FROM, BEST_CONFIRMED_FROM = 0.9, 0.97
GAUSSIAN_DRAWS = 600
MOST_FOLDED = 10  # sittings at once; after an import or a merge, a fit is quicker
FULLY_CHECKED_UP_TO, CORRECTED_UP_TO = 2000, 20_000  # answers


@dataclass(frozen=True)
class StimulusPosterior(LivePosterior):
    dimensions: tuple[GaussianPosterior, ...]
    comparable: tuple[Ints, ...]  # by dimension, (stimulus,): equal for those that compete for the best places
    slopes: Floats  # (draw, question, dimension)
    sets: Ints  # (stimulus,)
    showable: Bools  # (stimulus,)
    warm_start: WarmStart | None
    information: float  # by the Gaussians; see `progress.information`
    correction: float  # the last full fit's information, over the Gaussians' at that time


def projected(previous: StimulusPosterior, refresh: Refresh) -> Progress:
    """Since the last fit, information is taken to have grown as the answers have."""
    known = previous.information * previous.correction * refresh.answers / previous.fitted
    return previous.progress if previous.progress.done else progress_at(refresh.study, known, False)


def fit_is_due(previous: StimulusPosterior, refresh: Refresh) -> bool:
    """Fits come closer together as the goal nears, so that waiting seldom costs a respondent."""
    schedule, answers = refresh.schedule, refresh.answers
    if answers >= previous.fitted * schedule.growth or len(refresh.added or ()) > MOST_FOLDED:
        return True
    if refresh.study.definition.goal.kind == "best" and answers <= schedule.always_up_to:
        return True
    progress = projected(previous, refresh)
    return schedule.confirms and not progress.done and answers * progress.share**0.25 >= previous.fitted


def refit(previous: StimulusPosterior | None, refresh: Refresh, needs_covariance: bool) -> StimulusPosterior:
    """A short fit and its Gaussians. `needs_covariance`: the goal depends on more than the scores' variances."""
    study, definition = refresh.study, refresh.study.definition
    quick, warm_start = quick_fit(study, previous.warm_start if previous else None, refresh.rng)
    sets = numbered(stimulus.set for stimulus in definition.scored_stimuli)
    centrings = [centring(definition, name) for name in quick.dimensions]
    dimensions = tuple(approximate(definition, quick, place, c.blocks(sets)) for place, c in enumerate(centrings))
    draws = np.zeros((GAUSSIAN_DRAWS, len(dimensions), len(sets)))
    for place, dimension in enumerate(dimensions):
        draws[:, place] = _score_draws(dimension, refresh.rng, needs_covariance)
    rough = information(study, replace(quick, scores=draws))
    estimate, confirmed, correction = _checked(rough, previous, refresh)
    return StimulusPosterior(
        progress=progress_at(study, estimate, confirmed),
        fitted=refresh.answers,
        dimensions=dimensions,
        comparable=tuple(c.comparable(sets) for c in centrings),
        slopes=quick.slopes,
        sets=sets,
        showable=np.array([stimulus.showable for stimulus in definition.scored_stimuli], dtype=bool),
        warm_start=warm_start,
        information=rough,
        correction=correction,
    )


def _score_draws(posterior: GaussianPosterior, rng: Generator, needs_covariance: bool) -> Floats:
    """(draw, stimulus), smoother than the short chain's own."""
    scores, noise = slice(posterior.stimuli), rng.standard_normal((GAUSSIAN_DRAWS, posterior.stimuli))
    if needs_covariance:
        noise = noise @ np.linalg.cholesky(posterior.covariance[scores, scores]).T
    else:
        noise *= np.sqrt(np.maximum(posterior.variances, 0)) / noise.std(0)
    return posterior.mean[scores] + noise


def _checked(rough: float, previous: StimulusPosterior | None, refresh: Refresh) -> tuple[float, bool, float]:
    """The information to tell staff of, whether a converged full fit confirms it, and the new correction."""
    study, goal, answers = refresh.study, refresh.study.definition.goal, refresh.answers
    correction, people = previous.correction if previous else 1.0, respondents_so_far(study)
    if not refresh.schedule.confirms or study.definition.kind.stops_each_sitting:
        return rough * correction, False, correction
    full_fit = partial(refresh.schedule.keep, fit_with_personal)
    # The Gaussians have no camps and no doubt about the spreads, so a fuller fit corrects them as the answers double.
    doubled = previous is None or correction == 1 or answers.bit_length() > previous.fitted.bit_length()
    in_sight = goal.kind == "scores" and rough * FURTHEST > 1
    if doubled and in_sight and answers <= CORRECTED_UP_TO and people >= FEWEST_TO_ESTIMATE:
        correction = information(study, checking_fit(study, full_fit)) / rough
    least = BEST_CONFIRMED_FROM if goal.kind == "best" else CONFIRMED_FROM
    if not (rough * correction >= least and enough_people(study)):
        return rough * correction, False, correction
    if previous and previous.progress.done and refresh.added is not None:
        return 1.0, True, correction
    full = full_fit(study)
    exact = information(study, full)
    return exact, full.diagnostics.converged, math.sqrt(correction * exact / rough)


def checking_fit(study: Study, full_fit: Callable[[Study], Fit] = fit) -> Fit:
    """To correct the live posterior by. In a small study a lone short chain can stray, and a full fit is cheap."""
    return full_fit(study) if study.size <= FULLY_CHECKED_UP_TO else fit(study, effort=0.3)
