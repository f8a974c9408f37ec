"""The live posterior of the stimuli on one dimension: a Gaussian that takes each answer in a rank-one step.

    pair:    log-odds = slope(q) (u(left) - u(right)) + side
    yes/no:  log-odds = slope(q) u(stimulus) - threshold(q) + leniency

The parameters, in order, are the stimuli's scores, the questions' thresholds, leniency and side. The population has
b ~ Normal(mean, covariance), and one respondent perceives u = b + e with
e ~ Normal(0, loadings' loadings + diag(personal)), so an answer counts net of what it only says about that person.
Slopes are taken as known, and the levels of options stand as stimuli. See `engine.models.gaussian`.
"""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from engine.adaptive.posteriors.taste_covariance import taste_covariance
from engine.arrays import Floats, Ints
from engine.models import gaussian
from engine.models.binary.layout.centring import block_means
from engine.models.binary.layout.differences import differences
from engine.models.binary.result import Fit
from engine.study.definition import Definition
from engine.study.records import Presentation

LENIENCY, SIDE = -2, -1  # the last two parameters
LEAST_PRIOR_VARIANCE = 0.25  # keeps the asking from settling on "they are all alike" early
_Rows = tuple[Ints, Floats]  # (slot, answer) parameters and their coefficients


@dataclass(frozen=True)
class GaussianPosterior:
    """Between sittings."""

    stimuli: int
    mean: Floats  # (parameter,)
    covariance: Floats  # (parameter, parameter)
    personal: Floats  # (parameter,) the variance that one respondent adds, each on its own
    loadings: Floats  # (factor, parameter) and what they add together; there may be no factor
    blocks: Ints | None  # (stimulus,) equal for those that are centred together; none on a calibrated scale
    variances: Floats  # (stimulus,) of the centred scores, which are those reported

    def centred(self, by_stimulus: Floats) -> Floats:
        """(..., stimulus), less the mean of each block."""
        return _centred(by_stimulus, self.blocks)


def _centred(by_stimulus: Floats, blocks: Ints | None) -> Floats:
    return by_stimulus - block_means(by_stimulus, blocks)


def approximate(definition: Definition, fit: Fit, dimension: int, blocks: Ints | None) -> GaussianPosterior:
    """A short fit's means, with the curvature of its answers: the chain's own covariance would be too noisy."""
    scores, stimuli = fit.scores[:, dimension], len(fit.targets)
    size, answered = stimuli + len(fit.questions) + 2, len(fit.answers.first) > 0

    def variance(term: str, guessed_sd: float) -> float:
        sds = fit.spreads.get(term) if answered else None
        return guessed_sd**2 if sds is None else float(np.mean((sds[:, dimension] if sds.ndim == 2 else sds) ** 2))

    mean, personal, prior = np.zeros(size), np.zeros(size), np.full(size, 1e-9)
    if answered:
        mean[:stimuli], mean[SIDE] = scores.mean(0), 0.0 if fit.side is None else fit.side.mean()
    free = np.array([q.kind == "yesno" and q.threshold is None for q in definition.scored_questions])
    mean[stimuli:LENIENCY] = fit.thresholds.mean(0) * (answered | ~free)
    personal[:stimuli], loadings = variance("taste", 0.4), np.zeros((0, size))
    if answered and "taste" in fit.spreads:
        personal[:stimuli] = np.mean(fit.taste_spreads[:, dimension] ** 2, axis=0)
    if definition.kind.scores_tastes or "taste_factors" in fit.spreads:
        shared, personal[:stimuli] = taste_covariance(definition, fit, dimension, personal[:stimuli])
        loadings = np.pad(shared, ((0, 0), (0, size - stimuli)))
    personal[LENIENCY:] = variance("leniency", 0.75), variance("side_habit", 0.25)
    prior[:stimuli] = max(float(scores.var(1).mean()) if answered else 1.5, LEAST_PRIOR_VARIANCE)
    prior[stimuli:LENIENCY][free] = max(variance("threshold", 1.5), LEAST_PRIOR_VARIANCE)

    columns, values, weight = _design(definition, fit, dimension, personal)
    design = gaussian.design_matrix(columns, values, size)
    met, covariance = np.unique(columns), np.diag(prior)  # only what has been asked about needs inverting
    covariance[np.ix_(met, met)] = gaussian.covariance(gaussian.information(design[:, met], weight, prior[met] ** 0.5))
    of_scores = covariance[:stimuli, :stimuli]
    if answered and fit.spreads.keys().isdisjoint(("condition", "set", "taste_factors")):
        # The mean gradient is zero under the posterior, so one Newton step takes out most of the short chain's noise.
        gradient = design.T @ ((fit.answers.first - fit.answers.expected) * (1 - fit.answers.ignored))
        mean[:stimuli] += of_scores @ (gradient[:stimuli] - (mean[:stimuli] - mean[:stimuli].mean()) / prior[:stimuli])
    if answered and len(loadings):  # the mean leaning of these people is not quite the population's
        covariance += loadings.T @ loadings / (len({each.respondent.id for each in fit.answers.sittings}) + 1)
    variances = np.diagonal(_centred(_centred(of_scores, blocks).T, blocks)).copy()
    return GaussianPosterior(stimuli, mean, covariance, personal, loadings, blocks, variances)


def _of_stimuli(definition: Definition, shown: Sequence[Presentation], asked: Ints, slope: Floats) -> _Rows:
    stimulus = {each.id: i for i, each in enumerate(definition.scored_stimuli)}
    rows = [(stimulus[each.left or each.stimulus], stimulus.get(each.right, -1)) for each in shown]
    first, second = np.array(rows, dtype=np.intp).reshape(-1, 2).T
    columns = np.array([first, np.where(second >= 0, second, len(stimulus) + asked)])
    return columns, np.array([slope, np.where(second >= 0, -slope, -1.0 * (slope != 0))])


def _of_options(definition: Definition, shown: Sequence[Presentation], _: Ints, slope: Floats) -> _Rows:
    columns, signs = differences(definition, [each.left for each in shown], [each.right for each in shown])
    return columns, signs * slope


ROWS = {"stimuli": _of_stimuli, "levels": _of_options}


def _design(definition: Definition, fit: Fit, dimension: int, personal: Floats) -> tuple[Ints, Floats, Floats]:
    """The answers' rows, and their (answer,) Fisher weights net of the respondent's taste."""
    shown = [answer.presentation for answer in fit.answers.answers]
    question = {name: i for i, name in enumerate(fit.questions)}
    person = {respondent.id: i for i, respondent in enumerate(fit.respondents)}
    asked = np.array([question[each.question] for each in shown], dtype=np.intp)
    who = np.array([person[sitting.respondent.id] for sitting in fit.answers.sittings], dtype=np.intp)
    slope = fit.slopes[:, :, dimension].mean(0)[asked]
    columns, values = ROWS[definition.kind.targets](definition, shown, asked, slope)
    weight = fit.answers.expected * (1 - fit.answers.expected) * (1 - fit.answers.ignored)
    # The design effect: one person's answers about one stimulus share that person's taste for it.
    cluster = np.unique(who * len(personal) + columns, return_inverse=True)[1].reshape(columns.shape)
    own = weight * values**2 * personal[columns]
    others = (np.bincount(cluster.ravel(), own.ravel())[cluster] - own) * (values != 0)
    # Two answers about options share only a part of their levels, and so of their tastes.
    comparisons = np.maximum(np.count_nonzero(values, axis=0) / 2, 1)
    return columns, values, weight / (1 + own.sum(0) + others.sum(0) / comparisons)


class SittingPosterior:
    """During one sitting, of the population's b and of this respondent's u together.

    Each answer's step is kept as a row, apart from the covariance, so that it costs a vector and not a matrix.
    An answer's log-odds are `values @ u[columns]`.
    """

    def __init__(self, start: GaussianPosterior) -> None:
        self.start, self._scores = start, slice(start.stimuli)
        self.mean, self.perceived = start.mean.copy(), start.mean.copy()  # (parameter,) of b and of u
        self._b_steps, self._u_steps = np.zeros((2, 0, len(start.mean)))  # (answer, parameter)

    def predict(self, columns: Ints, values: Floats) -> tuple[float, float]:
        """The mean and variance of this respondent's log-odds."""
        return float(values @ self.perceived[columns]), float(values @ self.perceived_covariance(columns) @ values)

    def update(self, columns: Ints, values: Floats, yes: bool) -> None:
        shift, weight = gaussian.rank_one_step(*self.predict(columns, values), yes)
        before, along = values @ self.start.covariance[columns], self._u_steps[:, columns] @ values
        with_b, with_u = before - along @ self._b_steps, before - along @ self._u_steps
        with_u += (self.start.loadings[:, columns] @ values) @ self.start.loadings
        with_u[columns] += values * self.start.personal[columns]
        self.mean += shift * with_b
        self.perceived += shift * with_u
        self._b_steps = np.vstack([self._b_steps, np.sqrt(weight) * with_b])
        self._u_steps = np.vstack([self._u_steps, np.sqrt(weight) * with_u])

    def perceived_covariance(self, columns: Ints) -> Floats:
        """(column, column), of u."""
        steps, loadings = self._u_steps[:, columns], self.start.loadings[:, columns]
        before: Floats = self.start.covariance[np.ix_(columns, columns)] + np.diag(self.start.personal[columns])
        return before + loadings.T @ loadings - steps.T @ steps

    def cross_covariance(self, columns: Ints) -> Floats:
        """(column, stimulus), of u with the population's scores."""
        start, scores = self.start, self._scores
        return start.covariance[columns, scores] - self._u_steps[:, columns].T @ self._b_steps[:, scores]

    def score_covariance(self, stimuli: Ints) -> Floats:
        """(these stimuli, stimulus), of the population's scores."""
        start, scores = self.start, self._scores
        return start.covariance[stimuli, scores] - self._b_steps[:, stimuli].T @ self._b_steps[:, scores]

    def scores(self) -> tuple[Floats, Floats]:
        """The (stimulus,) means and variances of the population's scores, before centring."""
        variances = np.diagonal(self.start.covariance) - (self._b_steps**2).sum(0)
        return self.mean[self._scores], variances[self._scores]

    def centred_variances(self) -> Floats:
        """(stimulus,), of the scores as they are reported."""
        variances: Floats = self.start.variances - (self.start.centred(self._b_steps[:, self._scores]) ** 2).sum(0)
        return variances

    def newcomer(self) -> Self:
        """As if someone else took the seat now. Unlike `marginal`, it makes no new covariance."""
        other = copy(self)
        other.mean, other.perceived, other._u_steps = self.mean.copy(), self.mean.copy(), self._b_steps
        return other

    def marginal(self) -> GaussianPosterior:
        """The posterior for the next respondent."""
        covariance = self.start.covariance - self._b_steps.T @ self._b_steps
        variances = SittingPosterior.centred_variances(self)  # the population's, whoever's a subclass reports
        return replace(self.start, mean=self.mean, covariance=covariance, variances=variances)
