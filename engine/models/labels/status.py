"""The status of each question's labelling: its fit, and which labels are settled."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Bools, Floats, Ints
from engine.models.labels.audit import audit_order, audit_sample
from engine.models.labels.calibration import Calibration, Checks
from engine.models.labels.model import LabelFit, fit_labels
from engine.models.labels.votes import Votes
from engine.models.ratings import Ratings, firsts, ratings
from engine.study.definition import Definition, Question
from engine.study.records import Study

MOST_LABELS = 50
SPENT_DOUBT = 0.2  # of what the goal allows; with less about the apparent label, more raters would only confirm it


@dataclass(frozen=True)
class Poll:
    """One question's votes and gold answers. Arrays are (stimulus,), and follow the definition's scored stimuli."""

    definition: Definition
    question: Question
    labels: tuple[str, ...]
    raters: tuple[str, ...]
    votes: Votes
    unchosen: Ints  # the votes that were assigned at random

    @cached_property
    def counts(self) -> Ints:
        return np.bincount(self.votes.stimulus, minlength=self.votes.shape[0])

    @cached_property
    def gold(self) -> list[str]:
        """Empty where there is none."""
        gold = {known.stimulus: known.answer for known in self.definition.gold if known.question == self.question.id}
        return [gold.get(stimulus.id, "") for stimulus in self.definition.scored_stimuli]

    @cached_property
    def tested(self) -> Bools:
        """Which labels a gold answer tests."""
        return np.asarray(np.array(self.gold, dtype=bool) & (self.counts > 0) & (self.votes.anchored < 0))

    @cached_property
    def audit_order(self) -> Ints:
        """The stimuli whose labels the votes decide, in the order of checking."""
        names = [stimulus.id for stimulus in self.definition.scored_stimuli]
        return audit_order(names, (self.counts > 0) & (self.votes.anchored < 0))

    @cached_property
    def audit(self) -> Ints:
        """The stimuli of the audit sample, checked or not."""
        return audit_sample(self.audit_order, self.tested) if self.tested.any() else np.zeros(0, dtype=np.intp)


@dataclass(frozen=True)
class LabelStatus(Poll):
    fit: LabelFit

    @cached_property
    def checks(self) -> Checks:
        """An anchor tests the votes as a gold answer does."""
        best, agreed, judged = self.fit.labels.argmax(1), self.votes.anchored, self.counts > 0
        right = np.where(agreed >= 0, best == agreed, np.array(self.labels)[best] == self.gold)
        checked = self.tested | (judged & (agreed >= 0))
        return Checks(judged, checked, checked & right, checked & np.isin(np.arange(len(best)), self.audit))

    @cached_property
    def calibration(self) -> Calibration:
        return Calibration(self.fit.labels, self.checks, np.random.default_rng(0))

    @cached_property
    def probabilities(self) -> Floats:
        """(stimulus, label), as reported."""
        agreed = self.votes.anchored
        return np.where(agreed[:, None] >= 0, np.eye(len(self.labels))[agreed], self.calibration.labels())

    @cached_property
    def probability(self) -> Floats:
        """The probability of the likeliest label."""
        return np.asarray(np.minimum(self.probabilities.max(1), 1))

    @cached_property
    def wanted(self) -> Bools:
        name, stimuli = self.question.id, self.definition.scored_stimuli
        asked = np.array([s.showable and (not s.ask or name in s.ask) for s in stimuli], dtype=bool)
        return np.asarray(asked & (not self.question.retired))

    @cached_property
    def settled(self) -> Bools:
        goal = self.definition.goal
        return (self.votes.anchored >= 0) | ((self.probability >= goal.confidence) & (self.counts >= goal.min_raters))

    @cached_property
    def open(self) -> Bools:
        goal, doubt = self.definition.goal, 1 - self.fit.chances.sum(2).max(1)
        spent = (doubt < SPENT_DOUBT * (1 - goal.confidence)) & (self.counts >= goal.min_raters)
        return np.asarray(self.wanted & ~self.settled & ~spent & (self.counts < goal.max_raters))


def label_statuses(study: Study, tables: Mapping[str, Ratings] | None = None, effort: float = 1.0) -> list[LabelStatus]:
    """For each question of the goal that has from two to `MOST_LABELS` labels."""
    definition = study.definition
    if tables is None:
        tables = ratings(definition, study.sittings, {question.id for question in definition.label_questions})
    found = []
    for question in definition.label_questions:
        if poll := poll_of(definition, question, tables.get(question.id)):
            fit = fit_labels(poll.votes, effort if poll.raters else min(effort, 0.3))
            found.append(LabelStatus(**vars(poll), fit=fit))
    return found


def poll_of(definition: Definition, question: Question, table: Ratings | None) -> Poll | None:
    labels = ("no", "yes") if question.kind == "yesno" else table.levels if table else ()
    agreed = {a.stimulus: a.answer for a in definition.anchors if a.question == question.id}
    labels = tuple(dict.fromkeys([*labels, *agreed.values()]))
    if not 2 <= len(labels) <= MOST_LABELS:
        return None
    places = {stimulus.id: place for place, stimulus in enumerate(definition.scored_stimuli)}
    stimulus = rater = label = drawn = np.zeros(0, dtype=np.intp)
    raters: tuple[str, ...] = ()
    if table:
        stimulus = np.array([places[unit.stimuli[0]] for unit in table.units])[table.unit]
        first = firsts(stimulus, table.rater, table.level >= 0)
        # In one order, whatever that of the answers.
        rows = np.flatnonzero(first)[np.lexsort((table.rater[first], stimulus[first]))]
        voters, rater = np.unique(table.rater[rows], return_inverse=True)
        raters = tuple(table.raters[place] for place in voters)
        stimulus, label, drawn = stimulus[rows], table.level[rows], stimulus[first & table.unchosen]
    anchored = np.array([labels.index(agreed[name]) if name in agreed else -1 for name in places], dtype=np.intp)
    votes = Votes(stimulus, rater, label, (len(places), max(len(raters), 1), len(labels)), anchored)
    return Poll(definition, question, labels, raters, votes, np.bincount(drawn, minlength=len(places)))


def share_done(found: list[LabelStatus]) -> float:
    """Of the evidence that the wanted labels need. It is 1 only when none is open."""
    shares = []
    for status in found:
        goal, wanted = status.definition.goal, status.wanted
        start = np.log(len(status.labels) - 1)
        sure = np.clip(status.probability, 1e-9, 1 - 1e-9)
        evidence = (np.log(sure / (1 - sure)) + start) / (np.log(goal.confidence / (1 - goal.confidence)) + start)
        part = np.minimum(np.minimum(evidence, status.counts / goal.min_raters), 0.9)
        shares.append(np.where(status.open, part, 1)[wanted])
    every = np.concatenate([np.zeros(0), *shares])
    return float(every.mean()) if len(every) else 0.0
