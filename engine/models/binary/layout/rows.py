"""A study's answers as arrays, in an order that depends on the answers alone."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Bools, Floats, Ints, numbered, totals
from engine.models.binary.priors import SpreadPrior
from engine.models.binary.result import Target
from engine.study.option_pairs import plain_choice
from engine.study.records import Answer, Presentation, Sitting, Study

MOST_FACTOR_LABELS = 50  # of one factor; rarer ones are pooled with the unlabelled
FIRST_SLOT = np.array([[1.0], [0.0]])


@dataclass(frozen=True)
class Factor:
    labels: tuple[str, ...]
    index: Ints  # into the labels, for each row, respondent or target

    @classmethod
    def of(cls, labels: Sequence[str]) -> "Factor":
        counts = Counter(labels)
        common = set(sorted(counts, key=lambda label: (-counts[label], label))[:MOST_FACTOR_LABELS])
        return cls.of_all([label if label in common else "" for label in labels])

    @classmethod
    def of_all(cls, labels: Sequence[str]) -> "Factor":
        return cls(tuple(dict.fromkeys(labels)), numbered(labels))

    def at(self, places: Ints) -> "Factor":
        return Factor(self.labels, self.index[places])


def varying(factors: Mapping[str, Factor]) -> dict[str, Factor]:
    return {name: factor for name, factor in factors.items() if len(factor.labels) > 1}


def slots(names: Iterable[tuple[str, ...]], place: Mapping[str, int]) -> Ints:
    """(slot, row): the places of each row's first and last name."""
    return np.array([(place.get(n[0], 0), place.get(n[-1], 0)) for n in names], np.intp).reshape(-1, 2).T


def _content(answer: Answer) -> tuple[str | float, ...]:
    shown = answer.presentation
    return (*shown.content, shown.left, answer.value, answer.context, answer.seconds or 0.0)


class Layout(ABC):
    """One row for each yes, no, left or right. Skips never get here, so they cannot move a score.

    `target`, `question` and their signs are (slot, row), with two slots: a pair fills both target slots, two statements
    fill both question slots, and an unused slot has sign 0. Options fill two for each attribute that differs. A
    sentinel's row has only unused slots. Other arrays are (row,) unless stated:

        sitting, respondent    indexes into `sittings` and `respondents`
        position               the place in its sitting, from 0; it means nothing unless that sitting's order is real
        first                  the answer is yes or left
        two_sided, sided       two things were shown; and their sides were real
        keyed, scored          what a check of attention expects; the row is no such check

    `targets.py` has a subclass for each kind of study.
    """

    spread_priors: Mapping[str, SpreadPrior]
    targets: tuple[Target, ...]
    target: Ints
    target_sign: Floats
    question_sign: Floats
    sets: Ints  # (target,): which targets may be compared with each other
    miskeyed: tuple[str, ...] = ()  # questions whose `reverse` in `definition` is the opposite of the study's
    doubtful: tuple[str, ...] = ()  # and those whose answers don't bear it out

    def __init__(self, study: Study) -> None:
        self.definition = definition = study.definition
        self.questions = definition.scored_questions
        self._question_place = {question.id: i for i, question in enumerate(self.questions)}
        self._stimulus_place = {stimulus.id: i for i, stimulus in enumerate(definition.scored_stimuli)}
        self._sentinels = {sentinel.content: sentinel.choice for sentinel in definition.sentinels}
        taken = [(sitting, placed) for sitting in study.sittings if (placed := self._usable(sitting))]
        taken.sort(key=lambda s: (s[0].respondent.code, s[0].visit, [_content(a) for _, a in s[1]], s[0].imported))
        self.sittings = tuple(sitting for sitting, _ in taken)
        self.answers = tuple(answer for _, placed in taken for _, answer in placed)
        self.position = np.array([place for _, placed in taken for place, _ in placed], dtype=np.intp)
        self.size = len(self.answers)

        self.sitting = np.repeat(np.arange(len(taken)), [len(placed) for _, placed in taken]).astype(np.intp)
        people = [sitting.respondent for sitting in self.sittings]
        self.respondents, self.sitting_respondent = tuple(dict.fromkeys(people)), numbered(people)
        self.respondent = self.sitting_respondent[self.sitting]
        self.first = np.array([answer.value in ("yes", "left") for answer in self.answers], dtype=bool)
        self.seconds = np.array([np.nan if a.seconds is None else a.seconds for a in self.answers], dtype=float)

        shown = [answer.presentation for answer in self.answers]
        self.question = slots((p.questions for p in shown), self._question_place)
        self.two_sided = np.array([p.two_sided for p in shown], dtype=bool)
        self.sided = self.two_sided & np.array([s.sides_real for s in self.sittings], dtype=bool)[self.sitting]
        # Positive where an attention check expects yes or left, negative for the other, 0 for a row that is scored.
        self.keyed = np.array([self._key(p) for p in shown], dtype=float)

    @cached_property
    @abstractmethod
    def target_factors(self) -> dict[str, Factor]:
        """By target: the labels whose means are part of a score."""

    @property
    def identifies_leniency(self) -> bool:
        return True

    @cached_property
    def answer_factors(self) -> dict[str, Factor]:
        """By row: the labels under each of which a target has a score of its own."""
        return {}

    @cached_property
    def of_people(self) -> dict[str, Ints]:
        """(respondent,) labels, for the `answer_factors` under which nobody has two."""
        first = np.unique(self.respondent, return_index=True)[1]
        indexes = {name: factor.index for name, factor in self.answer_factors.items()}
        return {name: at[first] for name, at in indexes.items() if np.array_equal(at[first][self.respondent], at)}

    @cached_property
    def changes(self) -> dict[str, Ints]:
        """For each kind of group that may change in its own way, the (target,) cells: label x visits + visit."""
        return {}

    def _usable(self, sitting: Sitting) -> list[tuple[int, Answer]]:
        answers = sitting.answers if sitting.order_real else sorted(sitting.answers, key=_content)
        return [
            (place, answer)
            for place, answer in enumerate(answers)
            if answer.value in answer.presentation.options and self._modelled(answer.presentation)
        ]

    def _modelled(self, shown: Presentation) -> bool:
        return bool(self._key(shown)) or (
            shown.purpose not in ("practice", "sentinel")
            and all(question in self._question_place for question in shown.questions)
            and all(map(self._is_scored, shown.stimuli))
        )

    def _is_scored(self, name: str) -> bool:
        return name in self._stimulus_place

    def _key(self, shown: Presentation) -> int:
        if shown.purpose == "sentinel" and shown.content not in self._sentinels:  # composed of levels while asking
            choice = plain_choice(self.definition, shown)
            return (choice == shown.left) - (choice == shown.right)
        # What was asked in earnest before it became a sentinel stays in the scores.
        if not self._sentinels or shown.purpose not in ("sentinel", "imported") or shown.content not in self._sentinels:
            return 0
        return 1 if self._sentinels[shown.content] == shown.first else -1

    def _signs(self) -> tuple[Floats, Floats]:
        """(slot, row) signs of what a two-sided row compares, (1, -1), and of what its sides share, (1, 0)."""
        return np.array([self.scored, -1.0 * (self.scored & self.two_sided)]), FIRST_SLOT * self.scored

    @cached_property
    def scored(self) -> Bools:
        return np.asarray(self.keyed == 0)

    @cached_property
    def loads(self) -> Bools:
        """(question, dimension): where a slope exists."""
        dimensions = self.definition.dimensions
        flags = [[name in question.dimensions for name in dimensions] for question in self.questions]
        return np.array(flags, dtype=bool).reshape(len(self.questions), len(dimensions))

    @cached_property
    def groups(self) -> dict[str, Factor]:
        """By respondent, for each kind of group that has two labels or more."""
        kinds = sorted({kind for respondent in self.respondents for kind in respondent.groups})
        return varying({f"group:{k}": Factor.of([r.groups.get(k, "") for r in self.respondents]) for k in kinds})

    def spread_prior(self, term: str) -> SpreadPrior:
        """Terms such as "group:sex" and "group:age" each have a spread, under the one prior "group"."""
        return self.spread_priors[term.partition(":")[0]]

    def by_respondent(self, values: Floats) -> Floats:
        """(respondent,) totals of (row,) values."""
        return totals(self.respondent, values, len(self.respondents))
