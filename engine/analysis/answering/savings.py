"""The answers that adaptive asking saved, against a fixed design that would be as precise.

The fixed design asks every question equally often, of stimuli drawn at random. Both designs are valued by their
Fisher information averaged over the posterior, under the same prior, and the fixed one is lengthened until the
scores' summed variance is that of the real one. Its variance after n answers is sum(weight / (prior + n * gain)).
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np
from pydantic import Field
from scipy.special import expit

from engine.analysis.answering.repeats import repeats
from engine.analysis.columns import NONE, Columns, difference_at, loadings, log_odds
from engine.analysis.estimates import Finding, Reasons, Sentence, Unknown, optional
from engine.analysis.grouping import members
from engine.analysis.links import comparable_sets, eligible
from engine.arrays import Floats, Ints, numbered, totals
from engine.messages import Message
from engine.models.binary.layout.differences import option_weights
from engine.models.binary.result import Fit
from engine.models.gaussian import design_matrix, information
from engine.study.definition import Definition
from engine.study.goal import Goal
from engine.study.option_pairs import OptionSpace

DRAWS = 16
MOST_STIMULI = 3000  # the cost grows with the cube
MOST_STATEMENT_PAIRS = 200
RANDOM_PAIRS = 2000  # of options, which stand for all
LONGEST = 1e9  # answers


class Savings(Finding):
    method: Sentence
    asked: int = Field(description="Every presentation of this study's own sittings.")
    fixed_design: int
    answers: int = Field(description="Negative where the fixed design would have done better.")
    minutes: float | None
    money: float | None
    currency: str
    reasons: Reasons = optional()


@dataclass(frozen=True)
class _Variance:
    """The summed posterior variance of some scores. The arrays have an entry for each independent direction."""

    achieved: float  # by the real design
    weight: Floats
    gain: Floats  # the information from one answer of the fixed design
    prior: float  # a precision

    @classmethod
    def of(cls, contrast: Floats, real: Floats, fixed: Floats, prior: float) -> "_Variance":
        """From (target, target) matrices: the quadratic form that is summed, and each design's information."""
        achieved = np.sum(contrast * np.linalg.inv(real + prior * np.eye(len(real))))
        gain, axes = np.linalg.eigh(fixed)
        return cls(float(achieved), np.sum(axes * (contrast @ axes), axis=0), np.maximum(gain, 0), prior)

    def after(self, answers: float) -> float:
        return float(np.sum(self.weight / (self.prior + answers * self.gain)))


def _answer_variance(log_odds: Floats) -> Floats:
    """The variance of an answer, averaged over the first axis."""
    chance = expit(log_odds)
    return np.asarray((chance * (1 - chance)).mean(0))


def _prior(fit: Fit, d: int) -> float:
    return 1 / max(float(fit.scores[:, d].var(1).mean()), 0.01)


def _in_use(definition: Definition, fit: Fit, kind: str) -> Ints:
    questions = [definition.question_by_id[name] for name in fit.questions]
    return np.flatnonzero([question.kind == kind and not question.retired for question in questions])


def _some_draws(fit: Fit) -> Floats:
    return fit.scores[:: max(len(fit.scores) // DRAWS, 1)]


def _learnt(fit: Fit, rows: Columns, d: int) -> Floats:
    """(answer,): each one's Fisher information about a dimension."""
    return np.asarray(_answer_variance(log_odds(rows, fit, fit.scores)) * loadings(rows, fit)[d] ** 2)


def _relevance(goal: Goal, scores: Floats) -> Floats:
    """How much each score matters. For `best`, only the contenders' do: those that come near the cut."""
    if goal.kind != "best" or goal.keep >= scores.shape[1]:
        return np.ones(scores.shape[1])
    place = np.argsort(np.argsort(-scores, axis=1), axis=1)
    return np.asarray(((place == goal.keep - 1) | (place == goal.keep)).mean(0))


def _real_design(fit: Fit, rows: Columns, d: int) -> Floats:
    """(target, target): the information matrix of the answers given."""
    design = design_matrix(rows.targets.T, rows.weights.T, len(fit.targets))
    return np.asarray(information(design, _learnt(fit, rows, d)).toarray())


def _fixed_design(definition: Definition, fit: Fit, d: int) -> Floats:
    """(target, target): the information matrix of one answer to a question and stimuli drawn at random."""
    scores, slopes, thresholds = _some_draws(fit), fit.slopes.mean(0), fit.thresholds.mean(0)
    running, matrix = eligible(definition, fit), np.zeros((len(fit.targets),) * 2)
    sets = members(numbered(definition.stimulus_by_id[target.name].set for target in fit.targets), running)
    pairs, probes = _in_use(definition, fit, "pair"), _in_use(definition, fit, "yesno")
    possible = max(sum(len(within) * (len(within) - 1) // 2 for within in sets), 1)
    for q, within in product(pairs[slopes[pairs, d] != 0], sets):
        seen = slopes[q] @ scores[:, :, within]
        links = sum(_answer_variance((draw[:, None] - draw)[None]) for draw in seen) * slopes[q, d] ** 2 / len(seen)
        matrix[np.ix_(within, within)] += (np.diag(np.sum(links, axis=1)) - links) / possible
    for q in probes:
        gain = _answer_variance(slopes[q] @ scores - thresholds[q]) * slopes[q, d] ** 2
        matrix[np.diag_indices(len(gain))] += gain / max(running.sum(), 1)
    return matrix / max(len(pairs) + len(probes), 1)


def _of_stimuli(definition: Definition, fit: Fit, rows: Columns, d: int) -> Iterator[_Variance]:
    real, fixed, prior = _real_design(fit, rows, d), _fixed_design(definition, fit, d), _prior(fit, d)
    for pool in members(comparable_sets(definition, fit, fit.dimensions[d]), eligible(definition, fit)):
        relevance = _relevance(definition.goal, fit.scores[:, d, pool])
        contrast = np.diag(relevance) - np.outer(relevance, relevance) / relevance.sum()  # only differences matter
        yield _Variance.of(contrast, real[np.ix_(pool, pool)], fixed[np.ix_(pool, pool)], prior)


def _of_levels(definition: Definition, fit: Fit, rows: Columns, d: int) -> _Variance:
    space, sets = OptionSpace(definition), comparable_sets(definition, fit, fit.dimensions[d])
    pairs = space.draw(np.random.default_rng(0), RANDOM_PAIRS)
    left, right = (option_weights(definition, [space.name(option) for option in side]) for side in pairs.swapaxes(0, 1))
    gaps, slopes = left - right, fit.slopes.mean(0)[_in_use(definition, fit, "pair")]
    gain = sum(_answer_variance(slope @ _some_draws(fit) @ gaps.T) * slope[d] ** 2 for slope in slopes)
    fixed = gaps.T * gain @ gaps / (len(gaps) * max(len(slopes), 1))
    contrast = np.eye(len(sets)) - (sets[:, None] == sets) / np.bincount(sets)[sets]
    return _Variance.of(contrast, _real_design(fit, rows, d), fixed, _prior(fit, d))


def _of_respondents(definition: Definition, fit: Fit, rows: Columns, d: int) -> _Variance:
    people, prior = np.unique(rows.target), _prior(fit, d)
    probes, statements = _in_use(definition, fit, "yesno"), _in_use(definition, fit, "statement")
    pairs = statements[np.array(np.triu_indices(len(statements), 1))]
    left, right = pairs[:, :: pairs.shape[1] // MOST_STATEMENT_PAIRS + 1]
    first, second = np.concatenate([probes, left]), np.concatenate([np.full(len(probes), NONE), right])
    share = np.where(second == NONE, 1, len(statements) / max(len(left), 1)) / max(len(probes) + len(statements), 1)
    slopes, thresholds = (
        difference_at(fit.slopes.mean(0).T, first, second),
        difference_at(fit.thresholds.mean(0), first, second),
    )
    states = _some_draws(fit)[:, :, people].transpose(0, 2, 1)
    gain = _answer_variance(states @ slopes - thresholds) @ (slopes[d] ** 2 * share) / len(people)
    achieved = np.sum(1 / (prior + totals(rows.target, _learnt(fit, rows, d), 0)[people]))
    return _Variance(float(achieved), np.ones(len(people)), gain, prior)


def _matching_length(variances: list[_Variance]) -> float:
    """The answers after which the fixed design is as precise, by bisection; `LONGEST` if it never is."""
    achieved, short, long = sum(found.achieved for found in variances), 0.5, LONGEST
    for _ in range(40):
        middle = np.sqrt(short * long)
        short, long = (middle, long) if sum(v.after(middle) for v in variances) > achieved else (short, middle)
    return long


def _length_for_stimuli(definition: Definition, fit: Fit, rows: Columns) -> float:
    return _matching_length([v for d in range(len(fit.dimensions)) for v in _of_stimuli(definition, fit, rows, d)])


def _length_for_levels(definition: Definition, fit: Fit, rows: Columns) -> float:
    return _matching_length([_of_levels(definition, fit, rows, d) for d in range(len(fit.dimensions))])


def _length_for_respondents(definition: Definition, fit: Fit, rows: Columns) -> float:
    length = _matching_length([_of_respondents(definition, fit, rows, d) for d in range(len(fit.dimensions))])
    if len(_in_use(definition, fit, "statement")):
        return length
    return min(length, len(set(rows.target)) * len(_in_use(definition, fit, "yesno")))  # everyone asked everything


FIXED_LENGTH = {"stimuli": _length_for_stimuli, "levels": _length_for_levels, "respondents": _length_for_respondents}


def savings(definition: Definition, fit: Fit, rows: Columns, fitted: Columns) -> Savings | Unknown:
    own, informative = rows[~rows.imported], fitted[~fitted.imported]
    if not (informative.purpose == "adaptive").any():
        return Unknown(Message("unknown.not_adaptive"))
    if len(definition.scored_stimuli) > MOST_STIMULI:
        return Unknown(Message("unknown.too_many_stimuli", n=MOST_STIMULI))
    needed = FIXED_LENGTH[definition.kind.targets](definition, fit, informative[~repeats(informative).again])
    if needed >= LONGEST:
        return Unknown(Message("unknown.no_fixed_design"))
    fixed = round(needed / (1 - own.missing.mean()))
    timed, price = own[~np.isnan(own.seconds)], definition.price
    minutes: float | Unknown = Unknown(Message("unknown.untimed"))
    money: float | Unknown = Unknown(Message("unknown.no_timed_price"))
    if len(timed):
        # The fixed design asks slow questions as often as quick ones.
        counts = np.bincount(timed.question)
        usual = np.mean(np.bincount(timed.question, timed.seconds)[counts > 0] / counts[counts > 0])
        minutes = float(fixed * usual - len(own) * timed.seconds.mean()) / 60
        money = price.of(fixed - len(own), minutes) if price else money
    return Savings.of(
        method=Message("savings.by_information"),
        asked=len(own),
        fixed_design=fixed,
        answers=fixed - len(own),
        minutes=minutes,
        money=money,
        currency=price.currency if price else "",
    )
