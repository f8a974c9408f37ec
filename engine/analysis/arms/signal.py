"""Signal to noise for a minute of answering, defined alike for binary answers and for ratings.

    F = variance of the scores / their mean error variance        signal to noise = F - 1
    rate = (F - 1) / minutes of answering for each target         reliability at one minute = rate / (1 + rate)

The rate does not depend on how many people an arm has, nor on the unit of its scores.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from scipy.special import expit, ndtr

from engine.analysis.arms.asked import LEAST_PEOPLE, TOO_FEW, Asked
from engine.analysis.arms.least_squares import stimulus_scores
from engine.analysis.columns import difference_at, fitted_columns
from engine.analysis.estimates import TINY, Unknown
from engine.analysis.grouping import centred
from engine.arrays import Floats, Ints, numbered
from engine.messages import Message

DRAWS = 4000
Key = tuple[str, str]  # a stimulus and its set, or a respondent's code and visit
NO_VARIATION = Unknown(Message("unknown.arm_unvaried"))


@dataclass(frozen=True)
class Signal:
    scores: Mapping[Key, float]
    ratio: float  # F
    rate: float
    rates: Floats  # (draw,)


def _signal(scores: Mapping[Key, float], ratios: tuple[float, Floats], minutes: tuple[float, Floats]) -> Signal:
    """Each is an estimate and its draws."""
    return Signal(scores, ratios[0], max(ratios[0] - 1, 0) / minutes[0], np.maximum(ratios[1] - 1, 0) / minutes[1])


def _jackknife(whole: list[float], without: list[Floats], rng: Generator) -> list[tuple[float, Floats]]:
    """Positive figures, and (person,) each without that person. Their logarithms are drawn from a multivariate t."""
    logs = np.log(np.maximum(without, TINY))
    people = logs.shape[1]
    covariance = np.atleast_2d(np.cov(logs, bias=True)) * (people - 1)
    errors = rng.multivariate_normal(np.zeros(len(whole)), covariance, DRAWS).T
    errors *= np.sqrt((people - 1) / rng.chisquare(people - 1, DRAWS))
    return [(each, each * np.exp(error.clip(-30, 30))) for each, error in zip(whole, errors, strict=True)]


def of_stimuli(asked: Asked, minutes: Floats, shared: Collection[str], rng: Generator) -> Signal | Unknown:
    """Over the `shared` stimuli, within their sets. `minutes` is (person,)."""
    names, scores, pulls = stimulus_scores(asked)
    keys = [(name, asked.study.definition.stimulus_by_id[name].set) for name in names if name in shared]
    kept, sets = np.isin(names, list(shared)), numbered(own for _, own in keys)
    scores, pulls = centred(scores[kept], sets), np.array([centred(pull, sets) for pull in pulls[:, kept]])
    noise, minutes = np.square(pulls).sum(1), minutes / len(names)
    if noise.sum() < TINY:
        return NO_VARIATION
    without = np.square(scores - pulls).sum(1) / np.maximum(noise.sum() - noise, TINY)
    found = _jackknife([scores @ scores / noise.sum(), minutes.sum()], [without, minutes.sum() - minutes], rng)
    return _signal(dict(zip(keys, scores, strict=True)), *found)


def of_self_ratings(asked: Asked, minutes: Floats, _: Collection[str], rng: Generator) -> Signal | Unknown:
    """The score is the mean of the standardised ratings, so with none skipped 1 - 1 / F is Cronbach's alpha."""
    given = [(s, a, person) for (s, a), person in zip(asked.rows, asked.person, strict=True) if not a.missing]
    keys = [(sitting.respondent.code, sitting.visit) for sitting, _, _ in given]
    target, question = numbered(keys), numbered(a.presentation.question for _, a, _ in given)
    counts = np.bincount(target)
    owner = np.array([person for _, _, person in given], dtype=np.intp)[np.unique(target, return_index=True)[1]]
    if len(set(owner[counts > 1])) < LEAST_PEOPLE:
        return TOO_FEW if len(asked.questions) > 1 else Unknown(Message("unknown.one_rating"))
    values = centred(np.array([float(a.value) * asked.sign(a.presentation.question) for _, a, _ in given]), question)
    values /= np.sqrt(np.maximum(np.bincount(question, values**2) / np.bincount(question), TINY))[question]
    means, within = np.bincount(target, values) / counts, np.bincount(target, centred(values, target) ** 2)
    if within.sum() < TINY:
        return NO_VARIATION
    parts = (np.ones(len(means)), means, means**2, within, counts - 1.0, 1 / counts)
    sums = np.array([*(np.bincount(owner, part, len(minutes)) for part in parts), minutes])
    n, first, second, squares, freedom, inverse, time = np.column_stack([sums.sum(1), sums.sum(1)[:, None] - sums])
    ratio = (second - first**2 / n) / np.maximum(squares / freedom * inverse, TINY)
    found = _jackknife([ratio[0], time[0] / n[0]], [ratio[1:], time[1:] / n[1:]], rng)
    return _signal(dict(zip(dict.fromkeys(keys), means, strict=True)), *found)


def of_self_answers(asked: Asked, minutes: Floats, _: Collection[str], rng: Generator) -> Signal | Unknown:
    """Each person was asked other questions, so the errors come from the fit: its information, draw by draw."""
    if asked.withheld:
        return Unknown(Message("unknown.arm_withheld"))
    scores = {(score.target, score.visit or ""): score.mean for score in asked.scores if score.answers}
    if len({code for code, _ in scores}) < LEAST_PEOPLE:
        return TOO_FEW
    spread, information = _information(asked)
    drawn, people = rng.integers(len(spread), size=DRAWS), asked.people
    ratios = 1 / np.mean(1 / (1 + spread[:, None] * information), axis=1)
    sampled = (people - 1) / rng.chisquare(people - 1, DRAWS)  # from these people's variance to the population's
    # No draw of a variance is 0, even from coin tosses, so 0 gets the weight that a normal curve has below it.
    sampled *= rng.random(DRAWS) > ndtr((1 - ratios.mean()) / max(ratios.std(), TINY))
    each = minutes / len(scores)
    [time] = _jackknife([each.sum()], [each.sum() - each], rng)
    return _signal(scores, (float(np.median(ratios)), 1 + (ratios[drawn] - 1) * sampled), time)


def _information(asked: Asked) -> tuple[Floats, Floats]:
    """The (draw,) variance of the scores, and the (draw, visit) Fisher information of each visit's first answers."""
    fit, d = asked.fit, asked.fit.dimensions.index(asked.dimension)
    rows = fitted_columns(asked.study.definition, fit)
    questions = rows.question, rows.other_question
    weight = (1 - fit.answers.ignored) * ~np.isin(rows.purpose, ("repeat", "reversal"))
    draws: Ints = np.linspace(0, len(fit.scores) - 1, min(len(fit.scores), 400)).astype(np.intp)
    information = []
    for draw in draws:
        slopes = difference_at(fit.slopes[draw].T, *questions)
        thresholds = difference_at(fit.thresholds[draw], *questions)
        chance = expit((slopes * fit.scores[draw][:, rows.target]).sum(0) - thresholds)
        information.append(np.bincount(rows.target, weight * slopes[d] ** 2 * chance * (1 - chance), len(fit.targets)))
    scored = np.unique(rows.target[difference_at(fit.slopes[0, :, d], *questions) != 0])
    return fit.scores[draws, d][:, scored].var(1, ddof=1), np.array(information, dtype=float)[:, scored]
