"""One part's answers on one dimension, and intervals for their means that allow for who gave them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.analysis.arms.findings import Bounded
from engine.analysis.estimates import TINY, Unknown, clustered_mean, wilson_ends
from engine.analysis.scores.theta import Score
from engine.arrays import Floats, Ints, numbered, totals
from engine.messages import Message
from engine.models.binary.result import Fit
from engine.study.definition import Question
from engine.study.records import Answer, Sitting, Study

LEAST_PEOPLE = 8
TOO_FEW = Unknown(Message("unknown.few_in_arm", n=LEAST_PEOPLE))


@dataclass(frozen=True)
class Asked:
    part: str
    study: Study  # the part's own
    fit: Fit
    dimension: str  # as the part calls it
    scores: Sequence[Score]  # on that dimension
    withheld: bool = False  # a model check failed

    @cached_property
    def questions(self) -> dict[str, Question]:
        return {q.id: q for q in self.study.definition.questions if q.dimension == self.dimension}

    @cached_property
    def rows(self) -> list[tuple[Sitting, Answer]]:
        """Skips, repeats and attention checks too, since they take time."""
        every = ((sitting, answer) for sitting in self.study.sittings for answer in sitting.answers)
        return [(s, a) for s, a in every if not self.questions.keys().isdisjoint(a.presentation.questions)]

    @cached_property
    def person(self) -> Ints:
        """(row,)"""
        return numbered(sitting.respondent.id for sitting, _ in self.rows)

    @property
    def people(self) -> int:
        return int(self.person.max(initial=-1)) + 1

    @cached_property
    def seconds(self) -> Floats:
        """(row,), NaN where not timed."""
        return np.array([answer.seconds for _, answer in self.rows], dtype=float)

    @cached_property
    def spent(self) -> Floats | None:
        """(person,) seconds on this dimension. Two statements share their time; an untimed answer takes the mean."""
        if not np.nansum(self.seconds):
            return None
        shares = [np.mean([name in self.questions for name in a.presentation.questions]) for _, a in self.rows]
        return totals(self.person, np.nan_to_num(self.seconds, nan=float(np.nanmean(self.seconds))) * shares, 0)

    def sign(self, question: str) -> int:
        return self.questions[question].sign * (-1 if question in self.fit.miskeyed else 1)


def mean_time(sums: Floats, counts: Floats) -> Bounded | Unknown:
    """From (person,). The interval is taken on the logarithm, since times are skewed."""
    if np.count_nonzero(counts) < LEAST_PEOPLE:
        return TOO_FEW
    found = clustered_mean(sums, counts)
    factor = float(np.exp(found.upper / found.mean - 1))
    return Bounded(mean=found.mean, lower=found.mean / factor, upper=found.mean * factor)


def share(events: Sequence[bool], person: Ints) -> Bounded | Unknown:
    """Wilson's interval, at the effective size that the differences between people leave."""
    counts = np.bincount(person).astype(float)
    if len(counts) < LEAST_PEOPLE:
        return TOO_FEW
    found = clustered_mean(totals(person, np.array(events, dtype=float), 0), counts)
    mean, variance = found.mean, found.sd**2
    size = min(mean * (1 - mean) / variance, len(events)) if variance > TINY else len(counts)
    lower, upper = wilson_ends(mean * size, size)
    return Bounded(mean=mean, lower=min(lower, mean), upper=max(upper, mean))


def difference(a: Bounded, b: Bounded) -> Bounded:
    """Of independent estimates, from their own intervals (Newcombe's square-and-add method)."""
    gap = a.mean - b.mean
    down, up = np.hypot(a.mean - a.lower, b.upper - b.mean), np.hypot(a.upper - a.mean, b.mean - b.lower)
    return Bounded(mean=gap, lower=gap - down, upper=gap + up)
