"""The next presentation in a study of stimuli, by weighted A-optimality.

The goal is a quadratic form W of the scores' errors. An answer with log-odds x'u lowers its expectation by

    utility(x) = expected_weight(x'mean, x'Sx) x'C W C'x

where S is the covariance of what this respondent perceives, u, and C is that of u with the population's scores.
"""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from engine.adaptive.choosers.chooser import Chooser
from engine.adaptive.exposure import Exposure
from engine.adaptive.posteriors.gaussian import LENIENCY, SIDE, SittingPosterior
from engine.adaptive.posteriors.refresh import Refresh
from engine.adaptive.posteriors.stimuli import StimulusPosterior, fit_is_due, projected, refit
from engine.arrays import Bools, Floats, Ints
from engine.models.gaussian import expected_chance, expected_weight
from engine.study.records import Answer, Presentation

SHORTLIST = 48  # stimuli, each with a close opponent; up to twice as many are all considered
RUN_OF_A_QUESTION = 3  # presentations over which the cost of switching question is spread
LONGEST_WAIT = 3  # a dimension short of its goal waits at most this many turns for each dimension
JUST_SHOWN = 0.9  # discounts the utility of a stimulus of the last presentation


@dataclass(frozen=True)
class Loss:
    """W: a weighted sum of the variances of scores, and of differences between kept stimuli and the others."""

    diagonal: Floats  # (stimulus,)
    kept: Ints  # (kept,) stimuli
    contrasts: Floats  # (kept, stimulus) the weight of each difference
    met: bool  # whether the goal is met, as far as the live posterior can tell

    def sandwich(self, cross: Floats) -> Floats:
        """(column, column) C W C', from the (column, stimulus) C."""
        across = cross[:, self.kept] @ (self.contrasts @ cross.T)
        product: Floats = (cross * self.diagonal) @ cross.T - across - across.T
        return product


class StimulusChooser(Chooser[StimulusPosterior]):
    """A goal supplies `loss`. Meeting it ends no sitting: a late respondent gets a full one like the first."""

    needs_covariance: ClassVar[bool] = False  # see `refit`
    sitting_posterior: ClassVar[type[SittingPosterior]] = SittingPosterior  # which says whose scores the loss is of

    def __post_init__(self) -> None:
        definition, slopes = self.definition, self.posterior.slopes
        self.dimensions = [self.sitting_posterior(dimension) for dimension in self.posterior.dimensions]
        self.names = list(self.costs.stimulus_index)
        # Half way to one draw for the sitting, so that a question whose slope is still in doubt gets its turn.
        self._slopes = (slopes[self.rng.integers(len(slopes))] + slopes.mean(0)) / 2
        self._dimension_of = [definition.dimensions.index(q.dimension) for q in definition.scored_questions]
        self._waited = np.zeros(len(self.dimensions))  # turns, by dimension
        self._skips = np.zeros(len(self._dimension_of))  # in a row, by question
        self._last: int | None = None  # question

    @abstractmethod
    def loss(self, dimension: int) -> Loss: ...

    @classmethod
    def refreshed(cls, previous: StimulusPosterior | None, refresh: Refresh) -> StimulusPosterior:
        """A few more sittings hardly change the fit, so until the next they are taken in step by step."""
        if not previous or refresh.added is None or fit_is_due(previous, refresh):
            return refit(previous, refresh, cls.needs_covariance)
        for sitting in refresh.added:
            if sitting.ending != "inattention":
                chooser = cls(refresh.study.definition, previous, refresh.costs, refresh.rng)
                for answer in sitting.answers:
                    chooser.update(answer)
                previous = replace(previous, dimensions=tuple(each.marginal() for each in chooser.dimensions))
        return replace(previous, progress=projected(previous, refresh))

    def _design_row(self, shown: Presentation) -> tuple[int, Ints, Floats] | None:
        """The question, and the (3,) parameters and coefficients of its log-odds; none for what is not scored."""
        question = self.costs.question_index.get(shown.question)
        stimuli = [self.costs.stimulus_index.get(name) for name in shown.stimuli]
        if question is None or None in stimuli or shown.purpose == "sentinel":
            return None
        slope = self._slopes[question, self._dimension_of[question]]
        if shown.two_sided:
            return question, np.array([*stimuli, SIDE]), np.array([slope, -slope, 1])
        return question, np.array([*stimuli, len(self.names) + question, LENIENCY]), np.array([slope, -1, 1])

    def update(self, answer: Answer) -> None:
        if row := self._design_row(answer.presentation):
            question, columns, values = row
            self._last, dimension = question, self._dimension_of[question]
            self._waited += 1
            self._waited[dimension] = 0
            self._skips[question] = self._skips[question] + 1 if answer.missing else 0
            if not answer.missing:
                self.dimensions[dimension].update(columns, values, answer.value == answer.presentation.options[0])

    def estimate(self) -> tuple[Floats, Floats]:
        means = [each.start.centred(each.scores()[0]) for each in self.dimensions]
        return np.array(means), np.array([each.centred_variances() for each in self.dimensions])

    def predict(self, shown: Presentation) -> float:
        if not (row := self._design_row(shown)):
            return 0.5
        return float(expected_chance(*self.dimensions[self._dimension_of[row[0]]].predict(*row[1:])))

    def next(self, exposure: Exposure) -> Presentation | None:
        candidates = self._candidates(exposure)
        return max(candidates, key=lambda candidate: candidate[:2])[2] if candidates else None

    def _candidates(self, exposure: Exposure) -> list[tuple[bool, float, Presentation]]:
        """For each question: whether its dimension is overdue, and its best utility and presentation."""
        available, candidates = self.posterior.showable & self._not_overexposed(exposure), []
        for dimension in range(len(self.dimensions)):
            loss = self.loss(dimension)
            overdue = not loss.met and self._waited[dimension] >= LONGEST_WAIT * len(self.dimensions)
            stimuli = self._shortlist(self.dimensions[dimension], loss, available)
            candidates += [(overdue, *best) for best in self._best_by_question(dimension, loss, stimuli, exposure)]
        return candidates

    def _shortlist(self, posterior: SittingPosterior, loss: Loss, available: Bools) -> Ints:
        """The stimuli that add most to the loss, and a close opponent for each."""
        places, sets = np.flatnonzero(available), self.posterior.sets
        if len(places) <= 2 * SHORTLIST:
            return places
        need = (loss.diagonal * posterior.scores()[1])[places] * self.rng.lognormal(0, 0.1, len(places))
        top = places[np.argpartition(-need, SHORTLIST)[:SHORTLIST]]
        gap = np.abs(posterior.perceived[top, None] - posterior.perceived[places]) + self.rng.random(len(places)) / 2
        gap[(sets[top, None] != sets[places]) | (top[:, None] == places)] = np.inf
        return np.union1d(top, places[gap.argmin(1)])

    def _best_by_question(
        self, dimension: int, loss: Loss, stimuli: Ints, exposure: Exposure
    ) -> Iterator[tuple[float, Presentation]]:
        """For each question on a dimension, its best presentation of these stimuli, with the utility a second."""
        posterior, questions, count = self.dimensions[dimension], self.definition.scored_questions, len(stimuli)
        asked = [i for i, q in enumerate(questions) if self._dimension_of[i] == dimension and not q.retired]
        if not (asked and count):
            return
        columns = np.concatenate([stimuli, len(self.names) + np.array(asked), [LENIENCY]])
        mean, sets = posterior.perceived[columns], self.posterior.sets[stimuli]
        cross = posterior.start.centred(posterior.cross_covariance(columns))
        forms = loss.sandwich(cross), posterior.perceived_covariance(columns)
        local = {self.names[stimulus]: place for place, stimulus in enumerate(stimuli)}
        fresh = np.ones(count)
        fresh[[local[name] for shown in exposure.recent[-1:] for name in shown.stimuli if name in local]] = JUST_SHOWN
        for offset, question in enumerate(asked):
            slope, name = self._slopes[question, dimension], questions[question].id
            if questions[question].kind == "pair":
                cut, variance = (slope**2 * _of_pairs(form[:count, :count]) for form in forms)
                utility = cut * expected_weight(slope * (mean[:count, None] - mean[:count]), variance)
                utility *= self.costs.rate(question, stimuli[:, None], stimuli) * fresh[:, None] * fresh
                utility[np.tri(count, dtype=bool) | (sets[:, None] != sets)] = -1
            else:
                rest = np.zeros(len(columns))
                rest[[count + offset, -1]] = -1, 1  # the threshold and the leniency
                cut, variance = (_of_singles(form, slope, rest)[:count] for form in forms)
                utility = cut * expected_weight(slope * mean[:count] + rest @ mean, variance)
                utility *= self.costs.rate(question, stimuli) * fresh
            utility = self._jittered(utility)
            for seen, stimulus, left, right in exposure.excluded:
                if seen == name and (stimulus in local or (left in local and right in local)):
                    utility[tuple(sorted(local[shown] for shown in (stimulus, left, right) if shown))] = -1
            if utility.max() >= 0:
                best = [self.names[stimuli[place]] for place in np.unravel_index(utility.argmax(), utility.shape)]
                yield float(utility.max()) * self._discount(question), _presentation(name, best)

    def _discount(self, question: int) -> float:
        """For a switch of question, and for one that this respondent keeps skipping."""
        switch = self.costs.switch_factor if self._last not in (None, question) else 1.0
        return float(switch ** (-1 / RUN_OF_A_QUESTION) / (1 + self._skips[question] ** 2 / 2))


def _of_pairs(form: Floats) -> Floats:
    """(column, column) x' form x, for x that is 1 at one column and -1 at the other."""
    diagonal = np.diagonal(form)
    return np.maximum(diagonal[:, None] + diagonal - 2 * form, 0)


def _of_singles(form: Floats, slope: float, rest: Floats) -> Floats:
    """(column,) x' form x, for x that is `rest` plus the slope at that column."""
    return np.maximum(slope**2 * np.diagonal(form) + 2 * slope * form @ rest + rest @ form @ rest, 0)


def _presentation(question: str, stimuli: list[str]) -> Presentation:
    if len(stimuli) == 2:
        return Presentation("pair", question, left=stimuli[0], right=stimuli[1], purpose="adaptive")
    return Presentation("yesno", question, stimulus=stimuli[0], purpose="adaptive")
