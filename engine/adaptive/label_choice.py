"""The next presentation under the goal `labels`: the open label that this rater's answer would tell most about.

The utility is the mutual information of the answer and the true label, H(answer) + H(label) - H(answer, label).
The rater's accuracy is a set of the label model's draws, reweighted by each answer (importance sampling).
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import entr

from engine.adaptive.chooser import RANDOM_ONE_IN, Chooser, LivePosterior, Refresh
from engine.adaptive.exposure import Exposure
from engine.adaptive.pool import Content
from engine.analysis.progress import label_progress
from engine.arrays import Bools, Floats
from engine.models.labels.status import LabelStatus, label_statuses
from engine.study.records import Answer, Ending, Presentation

OVERLAP_STIMULI, OVERLAP_RATERS = 40, 3  # the first raters share stimuli, or their accuracy could not be learnt
LEAST_UTILITY = 0.1  # nats, of an answer about a label that lacks its least number of raters


@dataclass(frozen=True)
class LabelPosterior(LivePosterior):
    statuses: tuple[LabelStatus, ...]  # of the yes/no questions


class _Question:
    """One question, as it stands for this rater. The masks are (stimulus,)."""

    def __init__(self, status: LabelStatus, rater: str, finished: bool) -> None:
        self._fit, goal = status.fit, status.definition.goal
        hits = status.fit.hits(status.raters.index(rater) if rater in status.raters else -1)
        self._yes = np.stack([1 - hits[:, 0], hits[:, 1]], axis=1)  # (draw, apparent label, easiness) chance of yes
        self._weights = np.full(len(hits), 1 / len(hits))  # (draw,)
        self.unasked = status.wanted & (status.votes.anchored < 0)
        self.open = self.unasked.copy() if finished else status.open
        self.lacks_raters = status.counts < goal.min_raters
        enough, count = min(OVERLAP_RATERS, goal.max_raters), min(OVERLAP_STIMULI, int(self.unasked.sum()))
        self.cold_start = int((status.counts[self.unasked] >= enough).sum()) < count
        # Every copy of the study draws the same overlap, so that first raters on several laptops share it too.
        self.overlap = np.zeros(len(self.unasked), dtype=bool)
        self.overlap[np.random.default_rng(0).permutation(np.flatnonzero(self.unasked))[:count]] = self.cold_start
        self.overlap &= status.counts < enough

    def reweigh(self, stimulus: int, yes: bool) -> None:
        chance = np.sum(self._yes * self._fit.chances[stimulus], axis=(1, 2))
        self._weights *= chance if yes else 1 - chance
        self._weights /= self._weights.sum()

    def utility(self, among: Bools) -> Floats:
        """In nats, for each stimulus that is true in the (stimulus,) mask."""
        chances, truths = self._fit.chances[among], self._fit.truths
        labels = np.tensordot(chances, truths)  # (stimulus, label), like the chance of the label and a yes
        yes = np.tensordot(chances, truths * np.tensordot(self._weights, self._yes, 1)[..., None])
        given_label = entr(yes) + entr(np.maximum(labels - yes, 0)) - entr(labels)
        gain = entr(yes.sum(1)) + entr(np.maximum(1 - yes.sum(1), 0)) - given_label.sum(1)
        return np.asarray(np.maximum(gain, LEAST_UTILITY * self.lacks_raters[among]))


class LabelChooser(Chooser[LabelPosterior]):
    allows_repeats = False
    honours_min_questions = False  # a settled label is not asked just to fill a sitting

    def __post_init__(self) -> None:
        found, index = self.posterior.statuses, self.costs.stimulus_index
        rater = self.earlier[0].respondent.code if self.earlier else ""
        finished = not any(status.open.any() for status in found)  # staff may go on
        self._questions = {status.question.id: _Question(status, rater, finished) for status in found}
        self._names, self._last = list(index), ""
        # A label takes one answer from each rater, in whatever context.
        self._answered = {answer.presentation.content for sitting in self.earlier for answer in sitting.answers}
        for question, stimulus, *_ in self._answered | {sentinel.content for sentinel in self.definition.sentinels}:
            if question in self._questions and stimulus in index:
                self._questions[question].unasked[index[stimulus]] = False

    @classmethod
    def refreshed(cls, previous: LabelPosterior | None, refresh: Refresh) -> LabelPosterior:
        confirms = refresh.schedule.confirms
        found = label_statuses(refresh.study, effort=0.5 if confirms else 0.3)
        if confirms and label_progress(refresh.study, found).done:  # only the fit that is exported may end a study
            found = label_statuses(refresh.study)
        asked = tuple(status for status in found if status.question.kind == "yesno")
        return LabelPosterior(label_progress(refresh.study, found), refresh.answers, asked)

    def update(self, answer: Answer) -> None:
        shown, self._last = answer.presentation, answer.presentation.question
        question, stimulus = self._questions.get(shown.question), self.costs.stimulus_index.get(shown.stimulus)
        if question and stimulus is not None:
            if not answer.missing and (shown.purpose == "anchor" or question.unasked[stimulus]):
                question.reweigh(stimulus, answer.value == "yes")
            question.unasked[stimulus] = False

    def estimate(self) -> tuple[Floats, Floats]:
        """(question, stimulus), of whether the label is yes. Labels move only between sittings."""
        yes = np.array([status.probabilities[:, 1] for status in self.posterior.statuses]).clip(0, 1)
        return yes, yes * (1 - yes)

    def next(self, exposure: Exposure) -> Presentation | None:
        fresh, questions = self._not_overexposed(exposure), self._questions.values()
        random_turn = self.rng.random() * RANDOM_ONE_IN < 1
        # A label short of its least raters is open whatever they said, so a draw among those is truly random.
        return (
            self._drawn([q.unasked & fresh & q.overlap for q in questions])
            or self._drawn([q.unasked & fresh & q.lacks_raters & (q.cold_start or random_turn) for q in questions])
            or self._best([q.unasked & fresh & q.open for q in questions])
            or self._best([q.unasked & q.open for q in questions])
            or self._drawn([q.unasked & q.overlap for q in questions])
        )

    def _drawn(self, masks: list[Bools]) -> Presentation | None:
        places = np.flatnonzero(masks)
        if not len(places):
            return None
        question, stimulus = divmod(int(self.rng.choice(places)), len(self._names))
        return Presentation("yesno", list(self._questions)[question], self._names[stimulus], purpose="random")

    def _best(self, masks: list[Bools]) -> Presentation | None:
        found, costs = [], self.costs
        for (name, question), among in zip(self._questions.items(), masks, strict=True):
            if len(places := np.flatnonzero(among)):
                utility = self._jittered(question.utility(among) * costs.rate(costs.question_index[name], places))
                switch = 1.0 if name == self._last else costs.switch_factor
                found.append((float(utility.max()) / switch, name, self._names[places[utility.argmax()]]))
        return Presentation("yesno", *max(found)[1:], purpose="adaptive") if found else None

    def ending(self, exposure: Exposure) -> Ending | None:
        left = [q.unasked & (q.open | q.overlap) for q in self._questions.values()]
        return None if np.any(left) else "nothing_left"

    def wants_random_turns(self) -> bool:
        """`next` takes its own."""
        return False

    def excluded(self) -> set[Content]:
        limited = [stimulus for stimulus in self.definition.scored_stimuli if stimulus.ask]
        return self._answered | {(name, s.id, "", "") for name in self._questions for s in limited if name not in s.ask}
