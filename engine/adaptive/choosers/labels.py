"""The next presentation under the goal `labels`: the open label that this rater's answer would tell most about.

The utility is the mutual information of the answer and the true label. To it is added that of the answer and the
rater's accuracy, in proportion to what their later answers may tell, since those are then weighed and placed better.
"""

from dataclasses import dataclass

import numpy as np

from engine.adaptive.choosers.chooser import RANDOM_ONE_IN, Chooser
from engine.adaptive.exposure import Exposure
from engine.adaptive.pool import Content
from engine.adaptive.posteriors.rater import Rater
from engine.adaptive.posteriors.refresh import LivePosterior, Refresh
from engine.analysis.progress import label_progress
from engine.arrays import Bools, Floats
from engine.models.labels.status import LabelStatus, label_statuses
from engine.study.records import Answer, Ending, Presentation

OVERLAP_STIMULI, OVERLAP_RATERS = 40, 3  # the first raters share stimuli, or their accuracy could not be learnt
LEAST_UTILITY = 0.1  # nats, of an answer about a label that lacks its least number of raters
FORESIGHT = 1.5  # the weight of what is learnt of the rater, for each nat that their later answers may give
EFFORT = 0.33  # of the fit between sittings


@dataclass(frozen=True)
class LabelPosterior(LivePosterior):
    statuses: tuple[LabelStatus, ...]  # of the yes/no questions


class _Question:
    """One question, as it stands for this rater. The masks are (stimulus,)."""

    def __init__(self, status: LabelStatus, rater: str, finished: bool) -> None:
        fit, goal = status.fit, status.definition.goal
        self._chances, self._truths = fit.chances.reshape(len(fit.chances), -1), fit.truths.reshape(-1, 2)
        self._rater = Rater(fit.hits(status.raters.index(rater) if rater in status.raters else -1))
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
        self._rater.reweigh(self._chances[stimulus], yes)

    def utility(self, among: Bools, left: int) -> Floats:
        """In nats, for each stimulus that is true in the (stimulus,) mask, with at most `left` answers to come."""
        chances = self._chances[among]
        gain = np.maximum(self._rater.of_label(chances, self._truths), LEAST_UTILITY * self.lacks_raters[among])
        to_come = np.sort(gain)[::-1][1 : left + 1].sum()
        return np.asarray(gain + FORESIGHT * to_come * self._rater.of_rater(chances))


class LabelChooser(Chooser[LabelPosterior]):
    allows_repeats = False
    honours_min_questions = False  # a settled label is not asked just to fill a sitting

    def __post_init__(self) -> None:
        found, index = self.posterior.statuses, self.costs.stimulus_index
        rater = self.earlier[0].respondent.code if self.earlier else ""
        finished = not any(status.open.any() for status in found)  # staff may go on
        self._questions = {status.question.id: _Question(status, rater, finished) for status in found}
        self._names, self._last, self._count = list(index), "", 0
        # A label takes one answer from each rater, in whatever context.
        self._answered = {answer.presentation.content for sitting in self.earlier for answer in sitting.answers}
        for question, stimulus, *_ in self._answered | {sentinel.content for sentinel in self.definition.sentinels}:
            if question in self._questions and stimulus in index:
                self._questions[question].unasked[index[stimulus]] = False

    @classmethod
    def refreshed(cls, previous: LabelPosterior | None, refresh: Refresh) -> LabelPosterior:
        found = label_statuses(refresh.study, effort=EFFORT)
        ended = previous and previous.progress.done and refresh.added is not None
        # Only the fit that is exported may end a study.
        if refresh.schedule.confirms and not ended and label_progress(refresh.study, found).done:
            from engine.analysis.raters.findings import rater_findings  # slow to load, and most sittings never need it

            found = refresh.schedule.keep(rater_findings, refresh.study).statuses
        asked = tuple(status for status in found if status.question.kind == "yesno")
        return LabelPosterior(label_progress(refresh.study, found), refresh.answers, asked)

    def update(self, answer: Answer) -> None:
        shown, self._last = answer.presentation, answer.presentation.question
        self._count += 1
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
        found, costs, left = [], self.costs, self.definition.sitting.max_questions - self._count - 1
        for (name, question), among in zip(self._questions.items(), masks, strict=True):
            if len(places := np.flatnonzero(among)):
                utility = self._jittered(question.utility(among, left) * costs.rate(costs.question_index[name], places))
                switch = 1.0 if name == self._last else costs.switch_factor
                found.append((float(utility.max()) / switch, name, self._names[places[utility.argmax()]]))
        return Presentation("yesno", *max(found)[1:], purpose="adaptive") if found else None

    def ending(self, exposure: Exposure) -> Ending | None:
        left = any(np.any(q.unasked & (q.open | q.overlap)) for q in self._questions.values())
        return None if left else "nothing_left"

    def wants_random_turns(self) -> bool:
        """`next` takes its own."""
        return False

    def excluded(self) -> set[Content]:
        limited = [stimulus for stimulus in self.definition.scored_stimuli if stimulus.ask]
        return self._answered | {(name, s.id, "", "") for name in self._questions for s in limited if name not in s.ask}
