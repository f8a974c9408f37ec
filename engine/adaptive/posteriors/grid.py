"""The live posterior when people answer about themselves: an item bank, and a grid for one respondent's state.

    yes/no:          log-odds = slope(q) . theta - threshold(q)
    two statements:  the left one's log-odds less the right one's
    theta ~ Normal(mean, covariance), the population's

Each dimension has its own grid, with the others averaged out. `items` is (2, item): the left and the right question
of each, which are the same for a yes/no question.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr

from engine.adaptive.posteriors.refresh import LivePosterior, Refresh
from engine.analysis.progress import progress_at
from engine.arrays import Bools, Floats, Ints
from engine.models.binary.chain import WarmStart
from engine.models.binary.quick import quick_fit
from engine.models.gaussian import expected_chance
from engine.models.lapses import with_lapses

GRID = np.linspace(-4.5, 4.5, 73)  # in SDs of the population
WELL_TRIED = 30  # answers, before which an uncalibrated question is asked for its own sake
PEOPLE_FOR_A_UNIT = 15
PRIOR_PEOPLE = 8  # the first few say little, so the population starts as if this many had shown mean 0 and SD 1
FURTHEST_LINE = 2.5  # SDs of the population; a narrower one would rule out the rare person whom a screen is for
LEAST_VARIANCE = 1e-12


@dataclass(frozen=True)
class ItemBank(LivePosterior):
    slopes: Floats  # (question, dimension)
    thresholds: Floats  # (question,)
    item_variance: Floats  # (question,) of the log-odds, from not knowing the question's parameters
    untried: Bools  # (question,)
    lapse: float
    has_unit: bool  # without calibrated questions, the unit comes from the people and needs enough of them
    unit_variance: Floats  # (dimension,) of the origin, which later people will move; 0 where it is calibrated
    mean: Floats  # (dimension,)
    covariance: Floats  # (dimension, dimension)
    warm_start: WarmStart | None


def refit(previous: ItemBank | None, refresh: Refresh) -> ItemBank:
    fit, warm_start = quick_fit(refresh.study, previous.warm_start if previous else None, refresh.rng)
    questions, dimensions = refresh.study.definition.scored_questions, len(fit.dimensions)
    guess = np.array([[1.5 * q.sign * (name == q.dimension) for name in fit.dimensions] for q in questions])
    # One SD on the flat side, or a bank still being learnt would promise a precision that the full fit denies.
    slopes, sds = fit.slopes.mean(0), fit.slopes.std(0)
    slopes = np.sign(slopes) * np.maximum(np.abs(slopes) - sds, sds / 2)
    index = {name: i for i, name in enumerate(fit.questions)}
    asked = [index[name] for answer in fit.answers.answers for name in answer.presentation.questions]
    counts = np.bincount(np.array(asked, dtype=np.intp), minlength=len(questions))
    people, scores = len(fit.targets), fit.scores.swapaxes(0, 1).reshape(dimensions, fit.scores[:, 0].size)
    trust = people / (people + PRIOR_PEOPLE)
    covariance = np.cov(scores).reshape(dimensions, dimensions) if people else 0.0
    calibrated = np.array([unit == "calibrated" for unit in fit.units], dtype=bool)
    start = calibrated * (refresh.study.definition.cutoff or 0.0)  # so that the first few are presumed on neither side
    mean = trust * scores.mean(1) + (1 - trust) * start if people else start
    covariance = trust * covariance + (1 - trust) * np.eye(dimensions)
    if (line := refresh.study.definition.cutoff) is not None:
        wider = np.maximum(np.abs(line - mean) / FURTHEST_LINE / np.sqrt(np.diagonal(covariance)), 1)
        covariance *= np.outer(wider, wider)
    return ItemBank(
        progress=progress_at(refresh.study, 0, False),
        fitted=refresh.answers,
        slopes=np.where(np.isnan(slopes), guess, slopes),
        thresholds=np.nan_to_num(fit.thresholds.mean(0)),
        item_variance=np.nan_to_num(fit.thresholds.var(0) + fit.slopes.var(0).sum(1), nan=2.0),
        untried=(counts < WELL_TRIED) & np.array([question.slope is None for question in questions]),
        lapse=float(fit.lapse.mean()),
        has_unit=people >= PEOPLE_FOR_A_UNIT or bool(calibrated.all()),
        unit_variance=~calibrated / max(people, 1),
        mean=mean,
        covariance=covariance,
        warm_start=warm_start,
    )


@dataclass(frozen=True)
class Preposterior:
    """What each item's two answers would leave of a variance."""

    now: Floats  # (dimension, 1)
    chances: Floats  # (answer, dimension, item)
    after: Floats  # (answer, dimension, item)

    def expected_fall(self, loss: Callable[[Floats], Floats]) -> Floats:
        """(dimension, item), in a function of the variance."""
        return np.asarray((self.chances * (loss(self.now) - loss(self.after))).sum(0))

    def share_removed(self) -> Floats:
        """(dimension, item)"""
        return self.expected_fall(lambda variance: variance / np.maximum(self.now, LEAST_VARIANCE))


class GridPosterior:
    """`points` and their `weights` are (dimension, point)."""

    def __init__(self, bank: ItemBank) -> None:
        self._bank = bank
        self.points = bank.mean[:, None] + np.sqrt(np.diagonal(bank.covariance))[:, None] * GRID
        self._likelihood = np.ones_like(self.points)
        self.weights = self._uncorrelated()

    def _uncorrelated(self) -> Floats:
        """The weights if no dimension told anything about another."""
        return _normalised(self._likelihood * np.exp(-(GRID**2) / 2))

    def moments(self) -> tuple[Floats, Floats]:
        """(dimension,) mean and variance."""
        return _moments(self.points, self.weights)

    def interval(self) -> Floats:
        """(dimension, 2) the ends of the central 95%."""
        below = self.weights.cumsum(1) - self.weights / 2
        return np.array([np.interp([0.025, 0.975], *each) for each in zip(below, self.points, strict=True)])

    def response_curves(self, items: Ints) -> Floats:
        """(dimension, item, point) chance of yes or left."""
        bank, (mean, variance), (left, right) = self._bank, self.moments(), items
        two = left != right
        slopes = (bank.slopes[left] - two[:, None] * bank.slopes[right]).T
        centre = mean @ slopes - bank.thresholds[left] + two * bank.thresholds[right]
        log_odds = centre[:, None] + slopes[..., None] * (self.points - mean[:, None])[:, None]
        of_others = variance @ slopes**2 - variance[:, None] * slopes**2
        noise = bank.item_variance[left] + two * bank.item_variance[right] + of_others
        return with_lapses(expected_chance(log_odds, noise[..., None]), bank.lapse)

    def sides(self, line: float) -> Floats:
        """(dimension, point) chance of being above the line, which is blurred by the grid's step and by the unit."""
        step = self.points[:, 1] - self.points[:, 0]
        blur = np.sqrt(step**2 / 6 + self._bank.unit_variance * (1 + line**2 / 2))
        return np.asarray(ndtr((self.points - line) / blur[:, None]))

    def above(self, line: float) -> Floats:
        """(dimension,) probability."""
        return np.asarray((self.weights * self.sides(line)).sum(1))

    def above_by_answers(self, line: float) -> Floats:
        """(dimension,) the same if the population were centred on the line."""
        away = (self.points - line) ** 2 / np.diagonal(self._bank.covariance)[:, None]
        weights = _normalised(self._likelihood * np.exp(-(away - away.min(1, keepdims=True)) / 2))
        return np.asarray((weights * self.sides(line)).sum(1))

    def preposterior(self, items: Ints, of: Floats) -> Preposterior:
        """Of a (dimension, point) quantity."""
        mean, variance = _moments(of, self.weights)
        powers = self.weights[..., None] * (of - mean[:, None])[..., None] ** np.arange(3)
        with_yes = self.response_curves(items) @ powers
        chances, first, second = np.moveaxis(np.array([with_yes, powers.sum(1, keepdims=True) - with_yes]), -1, 0)
        chances = np.maximum(chances, LEAST_VARIANCE)
        return Preposterior(variance[:, None], chances, second / chances - (first / chances) ** 2)

    def update(self, item: Ints, yes: bool) -> None:
        """Each dimension's prior becomes its cavity distribution: the population's, given what the others showed."""
        bank, chance = self._bank, self.response_curves(item)[:, 0]
        self._likelihood *= chance if yes else 1 - chance
        self._likelihood /= self._likelihood.max(1, keepdims=True)
        (mean, variance), prior = _moments(self.points, self._uncorrelated()), np.diagonal(bank.covariance)
        precision = np.maximum(1 / np.maximum(variance, 1e-4) - 1 / prior, 0)  # of each likelihood, as a Gaussian
        shift = (mean - bank.mean) * (precision + 1 / prior)
        joint = np.linalg.inv(np.linalg.inv(bank.covariance) + np.diag(precision))
        cavity_precision = 1 / np.diagonal(joint) - precision
        cavity_shift = joint @ shift / np.diagonal(joint) - shift
        offset = self.points - bank.mean[:, None]
        cavity = np.exp(cavity_shift[:, None] * offset - cavity_precision[:, None] * offset**2 / 2)
        self.weights = _normalised(self._likelihood * cavity)


def _normalised(weights: Floats) -> Floats:
    return np.asarray(weights / weights.sum(1, keepdims=True))


def _moments(points: Floats, weights: Floats) -> tuple[Floats, Floats]:
    mean = (weights * points).sum(1)
    return mean, (weights * (points - mean[:, None]) ** 2).sum(1)
