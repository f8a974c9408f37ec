"""The grade, E to A+, earned from the stored data. Missing evidence is unmet."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
from pydantic import Field
from scipy.special import chdtrc

from engine.analysis.answering.repeats import repeats
from engine.analysis.checks.invariance import FactorCheck
from engine.analysis.checks.outcomes import ModelCheck
from engine.analysis.columns import Columns
from engine.analysis.comparisons.contrasts import Contrasts
from engine.analysis.estimates import Finding, Reasons, Sentence, optional, share_of
from engine.analysis.factors import factors, named_labels
from engine.analysis.goal import GoalProgress
from engine.analysis.grade.held_out import HeldOut
from engine.analysis.grade.replication import Replication
from engine.analysis.links import Links
from engine.messages import Message
from engine.models.binary.result import Fit
from engine.study.definition import Definition

Level = Literal["E", "D", "C", "B", "A", "A+"]
LEVELS: tuple[Level, ...] = ("E", "D", "C", "B", "A", "A+")
OWN_SHARE = 0.95  # of fitted answers, that Binquire itself must have asked
ADAPTIVE_SHARE = 0.25
LEAST_RESPONDENTS = 3
LEAST_UNDER_A_LABEL = 25  # respondents; two such groups show a difference of 0.8 SD four times in five
LEAST_REVERSALS = 4
REVERSAL_TOLERANCE = 0.05  # below the agreement that the model expects
Status = Literal["met", "unmet", "waived", "declared"]
Outcome = tuple[bool | Status, Message]  # whether it is met, or else its status, with the evidence


class Need(Finding):
    level: Level
    need: Sentence
    status: Status
    evidence: Sentence


class Grade(Finding):
    level: Level
    met: list[Sentence]
    unmet: list[Sentence] = Field(description="What the next level lacks.")
    needs: list[Need] = Field(description="Every need of every level.")


class Checks(Finding):
    """The evidence behind the grades B to A+."""

    model: list[ModelCheck] = Field(description="Those that the answers allow.")
    replication: dict[str, Replication | None]
    held_out: HeldOut | None
    invariance: list[FactorCheck]
    reasons: Reasons = optional()


@dataclass(frozen=True)
class Evidence:
    """What the grade rests on, with a method for each need."""

    definition: Definition
    fit: Fit
    asked: Columns  # the answers to yes/no and pair questions, even where labels were too many to be scored
    fitted: Columns
    links: Mapping[str, Links]  # by dimension
    checks: Checks
    contrasts: Contrasts
    progress: GoalProgress
    named_late: tuple[tuple[str, str], ...]

    @property
    def has_sides(self) -> bool:
        return any(question.kind != "yesno" for question in self.definition.scored_questions)

    @property
    def unlinked(self) -> list[str]:
        return [dimension for dimension, found in self.links.items() if not found.linked]

    def binary(self) -> Outcome:
        return len(self.asked) > 0, Message("evidence.binary", n=len(self.asked))

    def asked_here(self) -> Outcome:
        own = int((~self.asked.imported).sum())
        met = own >= max(OWN_SHARE * len(self.asked), 1)
        return met, Message("evidence.asked_here" if met else "evidence.imported", n=own, all=len(self.asked))

    def blind(self) -> Outcome:
        if not self.definition.kind.shows_stimuli:
            return "waived", Message("evidence.no_stimuli")
        if self.definition.kind.composes_options:
            return "waived", Message("evidence.composed")
        for stimulus in self.definition.scored_stimuli:
            if len(stimulus.condition) > 2 and re.search(rf"(?i)\b{re.escape(stimulus.condition)}\b", stimulus.text):
                return False, Message("evidence.names_condition", name=stimulus.id)
        if self.definition.declared.blind:
            return "declared", Message("evidence.declared_blind")
        return False, Message("evidence.undeclared_blind")

    def randomised(self) -> Outcome:
        own, evidence = self.asked_here()
        if not own:
            return own, evidence
        if len(self.definition.scored_questions) == 1 and len(self.definition.scored_stimuli) <= 1:
            return "waived", Message("evidence.one_thing")
        rows = self.fitted[~self.fitted.imported]
        varies = len(set(zip(rows.position, rows.question, rows.left, strict=True))) > len(set(rows.position))
        return varies, Message("evidence.orders_differ" if varies else "evidence.one_order")

    def balanced(self) -> Outcome:
        if not self.has_sides:
            return "waived", Message("evidence.no_sides")
        rows = self.fitted[self.fitted.two_sided]
        if not len(rows) or rows.sides_real.mean() < OWN_SHARE:
            return False, Message("evidence.few_real_sides")
        sides = np.array([rows.left, rows.right])[:, rows.sides_real]
        left, right = (np.bincount(side, minlength=sides.max() + 1) for side in sides)
        shown = left + right > 0
        excess = (left - right)[shown] ** 2 / (left + right)[shown]
        even = bool(chdtrc(shown.sum(), excess.sum()) > 0.001)
        return even, Message("evidence.sides_even" if even else "evidence.sides_uneven")

    def converged(self) -> Outcome:
        people, found = len(set(self.fitted.respondent)), self.fit.diagnostics
        if people < LEAST_RESPONDENTS:
            return False, Message("evidence.few_respondents", least=LEAST_RESPONDENTS, n=people)
        return found.converged, Message("evidence.diagnostics", rhat=found.largest_rhat, n=found.low_effective_draws)

    def linked(self) -> Outcome:
        if self.unlinked:
            return False, Message("evidence.unlinked", dimensions=self.unlinked)
        return bool(self.links), Message("evidence.linked" if self.links else "evidence.nothing_linked")

    def passes_checks(self) -> Outcome:
        if not self.checks.model:
            return "waived", Message("evidence.no_checks")
        failed = [found for found in self.checks.model if not found.passes]
        names = [Message(f"check_name.{name}") for name in dict.fromkeys(c.check for c in failed or self.checks.model)]
        return not failed, Message("evidence.checks_failed" if failed else "evidence.checks_passed", names=names)

    def goal(self) -> Outcome:
        if self.definition.endless:
            return False, Message("evidence.no_goal")
        found = self.progress
        return found.done, Message("evidence.goal_reached" if found.done else "evidence.goal_short", share=found.share)

    def adaptive(self) -> Outcome:
        count, total = int((self.fitted.purpose == "adaptive").sum()), len(self.fitted)
        return count >= max(ADAPTIVE_SHARE * total, 1), Message("evidence.adaptive", n=count, all=total)

    def replicates(self) -> Outcome:
        def evidence(dimension: str, found: Replication | None) -> Message:
            if found is None:
                return Message("evidence.no_halves", dimension=dimension)
            code = "evidence.halves" if found.correlation is None else "evidence.halves_correlated"
            return Message(code, dimension=dimension, r=found.correlation, z=found.rms_z)

        if not (halves := self.checks.replication):
            return False, Message("evidence.nothing_scored")
        holds = all(found is not None and found.replicates for found in halves.values())
        return holds, Message("evidence.several", parts=[evidence(*entry) for entry in halves.items()])

    def predicts(self) -> Outcome:
        if (found := self.checks.held_out) is None:
            return False, Message("evidence.few_held_out")
        said = found.log_loss - found.excess.mean
        return found.as_expected, Message("evidence.log_loss", loss=found.log_loss, expected=said)

    def reversals(self) -> Outcome:
        """Choices between equal stimuli agree only half the time, so the model says how much agreement is due."""
        if not self.has_sides:
            return "waived", Message("evidence.no_sides")
        again, answers = repeats(self.fitted), self.fit.answers
        if (counted := again.reversed & (answers.ignored < 0.5)).sum() < LEAST_REVERSALS:
            return False, Message("evidence.no_reversals", n=LEAST_REVERSALS)
        agreed, chance = share_of(again.agrees[counted]), answers.expected[counted]
        expected = float(np.mean(chance**2 + (1 - chance) ** 2))
        met = agreed.lower > 0.5 or agreed.upper > expected or agreed.value > expected - REVERSAL_TOLERANCE
        return met, Message("evidence.reversals", n=agreed.count, all=agreed.total, expected=expected)

    @cached_property
    def _planned(self) -> dict[str, list[str]]:
        """By factor, the named labels that are large enough, if two are and one was named before its answers."""
        named, found = named_labels(self.definition), {}
        for factor, labels in factors(self.fit, self.fitted).items():
            people = {label: len(set(self.fitted.respondent[labels == label])) for f, label in named if f == factor}
            large = sorted(label for label, count in people.items() if count >= LEAST_UNDER_A_LABEL)
            if len(large) > 1 and any((factor, label) not in self.named_late for label in large):
                found[factor] = large
        return found

    def planned(self) -> Outcome:
        if not self._planned:
            return False, Message("evidence.unplanned", n=LEAST_UNDER_A_LABEL)
        parts = [Message("evidence.planned", factor=f, labels=labels) for f, labels in self._planned.items()]
        return True, Message("evidence.several", parts=parts)

    def invariant(self) -> Outcome:
        """A question that differs on any factor counts against it, and only a planned factor counts for it."""
        found = self.checks.invariance
        faults = [Message("evidence.not_invariant", questions=f.differs, factor=f.factor) for f in found if f.differs]
        planned = [f for f in found if f.factor in self._planned]
        if not faults and (shown := [f.factor for f in planned if not f.uncertain]):
            return True, Message("evidence.invariant", factors=shown)
        doubts = [Message("evidence.invariance_unsure", questions=f.uncertain, factor=f.factor) for f in planned]
        return False, Message("evidence.several", parts=faults or doubts or [Message("evidence.no_factors")])

    def reported(self) -> Outcome:
        both = {row.factor for row in self.contrasts.differences} & self._planned.keys()
        return bool(both), Message("evidence.contrasts" if both else "evidence.no_contrasts", factors=sorted(both))


NEEDS: tuple[tuple[Level, Message, Callable[[Evidence], Outcome]], ...] = (
    ("D", Message("need.binary"), Evidence.binary),
    ("C", Message("need.blind"), Evidence.blind),
    ("C", Message("need.randomised"), Evidence.randomised),
    ("C", Message("need.balanced"), Evidence.balanced),
    ("B", Message("need.converged"), Evidence.converged),
    ("B", Message("need.linked"), Evidence.linked),
    ("B", Message("need.checks"), Evidence.passes_checks),
    ("A", Message("need.adaptive"), Evidence.adaptive),
    ("A", Message("need.goal"), Evidence.goal),
    ("A", Message("need.replicates"), Evidence.replicates),
    ("A", Message("need.predicts"), Evidence.predicts),
    ("A", Message("need.reversals"), Evidence.reversals),
    ("A+", Message("need.planned"), Evidence.planned),
    ("A+", Message("need.invariant"), Evidence.invariant),
    ("A+", Message("need.reported"), Evidence.reported),
)


def grade(evidence: Evidence) -> Grade:
    """The highest level at and below which no need is unmet."""
    needs = [
        Need(level=level, need=need, status=met if isinstance(met, str) else "met" if met else "unmet", evidence=why)
        for level, need, check in NEEDS
        for met, why in [check(evidence)]
    ]
    blocked = min((LEVELS.index(need.level) for need in needs if need.status == "unmet"), default=len(LEVELS))

    def those(statuses: set[Status], levels: tuple[Level, ...]) -> list[Message]:
        chosen = (need for need in needs if need.status in statuses and need.level in levels)
        return [Message("evidence.of_need", need=need.need, evidence=need.evidence) for need in chosen]

    unmet = those({"unmet"}, LEVELS[: blocked + 1])
    return Grade(level=LEVELS[blocked - 1], met=those({"met", "declared"}, LEVELS), unmet=unmet, needs=needs)
