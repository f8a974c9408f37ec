"""Which question to fix: questions from least to most agreed, their disputed stimuli, and versions compared."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping

import numpy as np
from pydantic import Field

from engine.analysis.estimates import Estimate, Finding, Reasons, Sentence, Unknown, optional, with_error
from engine.analysis.raters.agreement.coefficients import TOO_FEW, alpha_interval, jackknife, unlike_pairs
from engine.analysis.raters.agreement.figures import (
    Coefficient,
    RaterPair,
    alpha,
    alpha_name,
    coefficient,
    figures,
    rater_pairs,
    usable,
)
from engine.arrays import Floats, totals
from engine.messages import Message
from engine.models.ratings import SKIP, TIE, Ratings, renumbered

MOST_DISPUTED, MOST_REASONS = 5, 6
FEW_STIMULI = 20
LOPSIDED = 0.85


class Reason(Finding):
    answer: str
    text: str


class Dispute(Finding):
    stimulus: str = Field(description="For a pair, both stimuli; with the context where that tells pairs apart.")
    answers: dict[str, int]
    reasons_given: list[Reason]


class QuestionAgreement(Finding):
    question: str
    coefficient: str = Field(description="The name of the figure by which questions are ordered.")
    agreement: Coefficient
    raters: int
    distribution: dict[str, int] = Field(description="First answers by level, then skips and ties.")
    disputed: list[Dispute]
    cautions: dict[str, Sentence] = Field(description="Why its figures cannot be trusted as they stand.")
    pairs: list[RaterPair] = Field(
        description="Cohen's kappa among the twelve busiest raters; none for pair questions."
    )


class VersionComparison(Finding):
    """Alpha of two versions of a question, on the stimuli that have both."""

    old: str
    new: str
    stimuli: int
    old_agreement: Coefficient
    new_agreement: Coefficient
    gain: Estimate | None = Field(description="New less old.")
    reasons: Reasons = optional()


def agreement(
    tables: Mapping[str, Ratings], mixed: Collection[str]
) -> tuple[dict[str, dict[str, Coefficient]], list[QuestionAgreement]]:
    """All figures by question, and the questions from the least agreed. Those without a figure come last."""
    every, questions = {}, []
    for name, whole in tables.items():
        used = usable(whole)
        every[name] = figures(whole, used)
        cautions = [*_cautions(whole, used), *["mixed_versions"] * (name in mixed)]
        questions.append(
            QuestionAgreement(
                question=name,
                coefficient=alpha_name(whole),
                agreement=every[name][alpha_name(whole)],
                raters=len(np.unique(whole.rater)),
                distribution=distribution(whole),
                disputed=_disputed(whole),
                cautions={kind: _caution(kind, used) for kind in cautions},
                pairs=[] if whole.question.kind == "pair" else rater_pairs(whole, used),
            )
        )
    return every, sorted(questions, key=lambda q: np.inf if q.agreement.value is None else q.agreement.value)


def distribution(whole: Ratings) -> dict[str, int]:
    said = Counter(given.answer.value for given, first in zip(whole.given, whole.first, strict=True) if first)
    unanswered = {"skip": int((whole.level == SKIP).sum()), "tie": int((whole.level == TIE).sum())}
    return {level: said[level] for level in whole.levels} | {name: n for name, n in unanswered.items() if n}


def _caution(kind: str, used: Ratings) -> Message:
    if kind != "few_stimuli":
        return Message(f"caution.{kind}")
    code = "caution.few_pairs" if used.question.kind == "pair" else "caution.few_stimuli"
    return Message(code, n=len(np.unique(used.unit)))


def _cautions(whole: Ratings, used: Ratings) -> Iterator[str]:
    units = len(np.unique(used.unit))
    if (whole.first & ~whole.unchosen).any():
        yield "adaptive"
    if units < FEW_STIMULI:
        yield "few_stimuli" if units else "no_overlap"
    if not units or whole.question.kind == "pair":
        return
    if np.bincount(used.level).max() >= LOPSIDED * len(used):
        yield "lopsided"
    if whole.question.kind == "grade" and whole.values is not None and len(whole.values) > 1:
        value, step = whole.values[used.level], max(np.diff(whole.values).min(), np.ptp(whole.values) / 10)
        within = value.var() * alpha_interval(renumbered(used.unit), value).ratios[0]
        # Raters stay within a step of each other, and the stimuli lie closer together than that.
        if within <= (0.75 * step) ** 2 and value.var() - within < min(within, (0.5 * step) ** 2) / 2:
            yield "alike"


def _discord(rated: Ratings) -> Floats:
    """For each unit in turn: the variance of its grades, or else the share of pairs of raters who differ."""
    unit = renumbered(rated.unit)
    if rated.question.kind != "grade" or rated.values is None:
        return unlike_pairs(unit, rated.level)
    value, size = rated.values[rated.level], np.bincount(unit)
    return totals(unit, (value - (totals(unit, value, 0) / size)[unit]) ** 2, 0) / (size - 1)


def _disputed(whole: Ratings) -> list[Dispute]:
    rated = whole.where(whole.first).overlapping()
    if not len(rated):
        return []
    units, size = np.unique(rated.unit, return_counts=True)
    # Shrunk, since one split between two raters says less than an even split among ten.
    discord = _discord(rated) * (size - 1) / (size + 1)
    disputes = []
    for place in np.argsort(-discord, kind="stable")[: min(MOST_DISPUTED, int((discord > 1e-12).sum()))]:
        own = rated.where(rated.unit == units[place])
        said = [own.given[row].answer for row in np.argsort(own.level, kind="stable")]
        told = [(answer.choice, answer.reason) for answer in said]
        # Each side is heard before any is heard twice.
        reasons, heard = [], Counter[str]()
        for answer, text in dict.fromkeys(entry for entry in told if entry[1]):
            heard[answer] += 1
            reasons.append((heard[answer], Reason(answer=answer, text=text)))
        disputes.append(
            Dispute(
                stimulus=whole.units[units[place]].name,
                answers=Counter(answer for answer, _ in told),
                reasons_given=[reason for _, reason in sorted(reasons, key=lambda entry: entry[0])[:MOST_REASONS]],
            )
        )
    return disputes


def compare_versions(old: Ratings, new: Ratings) -> VersionComparison:
    """The jackknife leaves each stimulus out of both at once, so what the versions share cancels."""
    versions = [usable(old), usable(new)]
    keys = [[(frozenset(unit.stimuli), unit.context) for unit in used.units] for used in versions]
    shared = set.intersection(*({own[u] for u in used.unit.tolist()} for own, used in zip(keys, versions, strict=True)))
    versions = [
        used.where(np.array([key in shared for key in own])[used.unit])
        for own, used in zip(keys, versions, strict=True)
    ]
    found = [alpha(used) for used in versions] if shared else []
    before, after = (
        coefficient(found[place] if found else TOO_FEW, versions[place].unit, whole)
        for place, whole in enumerate((old, new))
    )
    gain: Estimate | Unknown = Unknown(Message("unknown.versions_disjoint"))
    if before.value is not None and after.value is not None:
        gains = found[0].ratios - found[1].ratios
        gain = with_error(gains[0], jackknife(gains) ** 0.5, len(shared) - 1)
    return VersionComparison.of(
        old=old.question.id,
        new=new.question.id,
        stimuli=len(shared),
        old_agreement=before,
        new_agreement=after,
        gain=gain,
    )
