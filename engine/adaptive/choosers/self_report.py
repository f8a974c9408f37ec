"""The next presentation when people answer about themselves: the least expected posterior variance, for its cost."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from engine.adaptive.choosers.chooser import Chooser
from engine.adaptive.exposure import Exposure
from engine.adaptive.posteriors.grid import GridPosterior, ItemBank, Preposterior, refit
from engine.adaptive.posteriors.refresh import Refresh
from engine.analysis.progress import progress_at
from engine.arrays import Bools, Floats, Ints
from engine.study.records import Answer, Ending, Presentation

# A question adds little if, for its seconds, it would remove less than this share of a variance
LITTLE_GAIN = 0.09
LITTLE_RELATIVE_GAIN = 0.4  # and also less than this share of what a good question gives someone at its midpoint
FINISHING = 0.4  # of a good question: someone just short of the precision needs a whole one, and wastes part of it
MOST_STATEMENT_PAIRS = 600
BANK_GROWTH = 1.15  # the bank is refitted when its answers have grown this much


class SelfChooser(Chooser[ItemBank]):
    """An item is a yes/no question or a pair of statements, as in `posteriors.grid`."""

    def __post_init__(self) -> None:
        definition, questions = self.definition, self.definition.scored_questions
        singles = [i for i, q in enumerate(questions) if q.kind == "yesno" and not q.retired]
        statements = np.array([i for i, q in enumerate(questions) if q.kind == "statement" and not q.retired], np.intp)
        pairs = self.rng.permutation(statements[np.array(np.triu_indices(len(statements), 1))].T)[:MOST_STATEMENT_PAIRS]
        self.grid = GridPosterior(self.posterior)
        self._items: Ints = np.array([*((i, i) for i in singles), *pairs], dtype=np.intp).reshape(-1, 2).T
        self._unasked = np.ones(self._items.shape[1], dtype=bool)
        self._uses = np.zeros(len(questions))
        rate = np.array([self.costs.rate(question) for question in range(len(questions))], dtype=float)
        self._rate = rate[self._items].mean(0) * np.mean(1 / rate)  # (item,), 1 for a usual question
        self._wanted = np.array([name not in definition.retired_dimensions for name in definition.dimensions])

    @classmethod
    def refreshed(cls, previous: ItemBank | None, refresh: Refresh) -> ItemBank:
        growth = max(refresh.schedule.growth, BANK_GROWTH)
        if previous and refresh.added is not None and refresh.answers < previous.fitted * growth:
            return replace(previous, progress=progress_at(refresh.study, 0, False))
        return refit(previous, refresh)

    def _item(self, shown: Presentation) -> Ints | None:
        """(2, 1); none for what is not scored."""
        places = [self.costs.question_index.get(name) for name in shown.questions]
        return None if None in places else np.array([[places[0]], [places[-1]]], dtype=np.intp)

    def update(self, answer: Answer) -> None:
        shown, item = answer.presentation, self._item(answer.presentation)
        if item is None or shown.purpose in ("repeat", "reversal"):
            return
        self._unasked &= (self._items != np.sort(item, axis=0)).any(0)
        self._uses[item] += 1
        vars(self).pop("_preposterior", None)
        if not answer.missing:
            self.grid.update(item, answer.value == shown.options[0])

    def estimate(self) -> tuple[Floats, Floats]:
        mean, variance = self.grid.moments()
        return mean[:, None], variance[:, None]

    def predict(self, shown: Presentation) -> float:
        item = self._item(shown)
        return 0.5 if item is None else float(self.grid.response_curves(item)[0, 0] @ self.grid.weights[0])

    def _unmet(self) -> Bools:
        """(dimension,): short of the goal."""
        unmet: Bools = self._wanted & (self.grid.moments()[1] > self.definition.goal.precision**2)
        return unmet

    @cached_property
    def _preposterior(self) -> Preposterior:
        return self.grid.preposterior(self._items, self.grid.points)

    def _utility(self) -> Floats:
        """(item,) expected share removed from the variances that are still too large, for a usual cost."""
        return self._worth(self._preposterior.share_removed())

    def _priority(self) -> Floats:
        """(item,) what the choice goes by. Passing the precision is worth nothing, and reaching it a little extra."""
        if not (self.posterior.has_unit and self._unmet().any()):
            return self._utility()
        goal = self.definition.goal.precision**2
        extra = FINISHING * self._good_gain(np.full(len(self._wanted), goal))
        fall = self._preposterior.expected_fall(lambda left: np.log(np.maximum(left, goal)) + extra * (left > goal))
        return self._worth(np.maximum(fall, 0))

    def _good_gain(self, variances: Floats) -> float:
        """The share of these (dimension,) variances that a good question removes at its midpoint."""
        information = np.quantile(self.posterior.slopes**2 @ variances / 4, 0.75)
        return float(information / (1 + information))

    def _worth(self, reduction: Floats) -> Floats:
        """(item,), from the (dimension, item) share of a loss that an answer would remove."""
        unmet = self._unmet()
        gain = (unmet if unmet.any() else self._wanted) @ reduction
        overuse = 1 + self._uses[self._items].sum(0) / 4  # people tire of a statement that keeps coming back
        return np.asarray(gain * self._rate / overuse * self._unasked)

    def next(self, exposure: Exposure) -> Presentation | None:
        if not self._unasked.any():
            return None
        utility = self._jittered(self._priority() + LITTLE_GAIN / 2 * self.posterior.untried[self._items].mean(0))
        best = np.where(self._unasked, utility, -1).argmax()
        left, right = (self.definition.scored_questions[question].id for question in self._items[:, best])
        if left == right:
            return Presentation("yesno", left, purpose="adaptive")
        return Presentation("statements", left=left, right=right, purpose="adaptive")

    def ending(self, exposure: Exposure) -> Ending | None:
        bank = self.posterior
        if bank.has_unit and not self._unmet().any():
            return "precision"
        if bank.untried[self._items[:, self._unasked]].any() or not self._unasked.any():
            return None
        little = min(LITTLE_GAIN, LITTLE_RELATIVE_GAIN * self._good_gain(self.grid.moments()[1]))
        return "little_to_gain" if self._utility().max() < little else None

    def wants_random_turns(self) -> bool:
        """A calibrated bank needs none."""
        return any(question.slope is None for question in self.definition.scored_questions)
