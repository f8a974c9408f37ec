"""What the labels goal reports: the labels, the raters, and likely faults in the instructions."""

from collections.abc import Iterator

import numpy as np
from pydantic import Field

from engine.analysis.estimates import Estimate, Finding, Rate, Reasons, Unknown, estimate, optional, rate, wilson
from engine.arrays import Bools, Floats, Ints, totals
from engine.messages import Message
from engine.models.labels.calibration import DRAWS
from engine.models.labels.easiness import SHARES
from engine.models.labels.status import LabelStatus
from engine.models.ratings import commonest

SUSPECT_Z = -1.9
NO_DISSENT = {"discrimination": Message("unknown.no_dissent")}


class Label(Finding):
    stimulus: str
    question: str
    label: str = Field(description="The likeliest.")
    probability: float = Field(description="By the raters' agreement, and calibrated on any gold answers.")
    lower: float = Field(description="With `upper`, its 95% range over what raters and shared errors may be like.")
    upper: float
    probabilities: dict[str, float]
    votes: dict[str, int]
    difficulty: float = Field(description="The chance that a usual rater gets it wrong.")
    discrimination: float | None = Field(description="The correlation of ability with siding with the majority.")
    suspect: bool = Field(description="The ablest raters oppose the majority, so the instructions may be at fault.")
    settled: bool
    gold: str | None = Field(default=None, exclude_if=lambda value: value is None, description="It changes no label.")
    reasons: Reasons = optional()


class Labeller(Finding):
    rater: str
    answers: int
    ability: Estimate = Field(description="Log-odds of the crowd's label over any one other; 0 tells nothing.")
    agreement: Estimate = Field(description="With the labels of a large crowd, on this study's mix of stimuli.")
    hit_rates: dict[str, float] = Field(description="The same, by that label.")
    leans_to: str
    lean: Estimate = Field(description="How much more than an equal share they would say it, were all equally common.")


class Audit(Finding):
    """Of the labels in the random audit sample. An interval allows for all unchecked ones being right, or wrong."""

    size: int
    accuracy: Rate
    settled_accuracy: Rate | None = optional()


class Labelling(Finding):
    question: str
    stimuli: int
    settled: int
    given_up: int = Field(description="In doubt after `goal.max_raters`, or where more would only confirm them.")
    answers: int
    prevalence: dict[str, Estimate]
    agreement: float = Field(description="The labels' mean probability by the raters' agreement alone.")
    expected_accuracy: Estimate | None = Field(
        description="The share of all labels that are right, by the gold answers."
    )
    gold_picked: bool = Field(description="The gold answers outside any audit look unlike a random sample.")
    audit: Audit | None = optional()
    gold_accuracy: Rate | None
    majority_gold_accuracy: Rate | None
    raters: list[Labeller]
    reasons: Reasons = optional()


def labels(status: LabelStatus) -> list[Label]:
    fit, votes, names, probability = status.fit, status.votes, status.labels, status.probability
    stimuli, _, count = votes.shape
    tally = np.bincount(votes.stimulus * count + votes.label, minlength=stimuli * count).reshape(stimuli, count)
    ends = np.quantile(status.calibration.corrected(fit.likeliest), [0.025, 0.975], axis=0)
    (lower, upper), best = (
        np.where(votes.anchored >= 0, 1, ends),
        np.where(votes.anchored >= 0, votes.anchored, fit.labels.argmax(1)),
    )
    difficulty, (discrimination, suspect) = _difficulty(status), _discrimination(status)
    return [
        Label(
            stimulus=stimulus.id,
            question=status.question.id,
            label=names[best[s]],
            probability=probability[s],
            lower=min(lower[s], probability[s]),
            upper=max(upper[s], probability[s]),
            probabilities=dict(zip(names, status.probabilities[s].round(6).tolist(), strict=True)),
            votes={name: n for name, n in zip(names, tally[s].tolist(), strict=True) if n},
            difficulty=difficulty[s],
            discrimination=None if np.isnan(discrimination[s]) else discrimination[s],
            suspect=bool(suspect[s]),
            settled=bool(status.settled[s]),
            gold=status.gold[s] or None,
            reasons=NO_DISSENT if np.isnan(discrimination[s]) else None,
        )
        for s, stimulus in enumerate(status.definition.scored_stimuli)
    ]


def _difficulty(status: LabelStatus) -> Floats:
    """(stimulus,): the chance that a new rater gives another label than the true one."""
    fit, agreed = status.fit, status.votes.anchored
    hits = fit.hits(-1).mean(0)[..., None]
    says = hits * np.eye(len(hits))[:, None] + (1 - hits) * fit.confusions[-1][:, None]  # (apparent, easiness, answer)
    right = np.tensordot(fit.chances, np.sum(says * fit.truths, axis=2))
    right[agreed >= 0] = np.einsum("sle,les->s", fit.chances[agreed >= 0], says[..., agreed[agreed >= 0]])
    return np.asarray(1 - right)


def _discrimination(status: LabelStatus) -> tuple[Floats, Bools]:
    """(stimulus,): the point-biserial correlation of ability with siding with the majority, and which are suspect."""
    votes, size = status.votes, np.maximum(status.counts, 1)

    def mean(values: Floats | Bools) -> Floats:
        return totals(votes.stimulus, values.astype(float), len(size)) / size

    majority, alone = commonest(votes.stimulus, votes.label, len(size))
    ability, sides = status.fit.ability.mean(0)[votes.rater], votes.label == majority[votes.stimulus]
    ability -= mean(ability)[votes.stimulus]
    scale = np.sqrt(mean(ability**2) * mean(sides) * (1 - mean(sides)))
    r = np.divide(mean(ability * sides), scale, np.full(len(size), np.nan), where=alone & (scale > 1e-9))
    order = np.lexsort((-ability, votes.stimulus))
    rank = np.empty(len(order))
    rank[order] = np.arange(len(order)) - np.searchsorted(votes.stimulus[order], votes.stimulus[order])
    ablest = rank < np.maximum(size // 3, 2)[votes.stimulus]
    return r, (r * np.sqrt(size - 1) <= SUSPECT_Z) & (mean(ablest & ~sides) > mean(ablest & sides))


def labelling(status: LabelStatus) -> Labelling:
    votes, names, fit, truth, tested = status.votes, status.labels, status.fit, np.array(status.gold), status.tested
    counted = status.wanted if status.wanted.any() else np.ones(len(truth), dtype=bool)

    def accuracy(found: Ints) -> Rate | Unknown:
        return rate(np.array(names)[found[tested]] == truth[tested], Message("unknown.no_judged_gold"))

    return Labelling.of(
        question=status.question.id,
        stimuli=int(counted.sum()),
        settled=int((status.settled & counted).sum()),
        given_up=int((status.wanted & ~status.settled & ~status.open).sum()),
        answers=len(votes.label),
        prevalence={name: estimate(fit.prevalence[:, place]) for place, name in enumerate(names)},
        agreement=np.where(votes.anchored >= 0, 1, fit.labels.max(1))[counted].mean(),
        expected_accuracy=_accuracy(status, counted) if tested.any() else Unknown(Message("unknown.no_judged_gold")),
        gold_picked=bool(tested.any() and status.calibration.picked > 0.5),
        audit=_audit(status),
        gold_accuracy=accuracy(fit.labels.argmax(1)),
        majority_gold_accuracy=accuracy(commonest(votes.stimulus, votes.label, len(truth))[0]),
        raters=list(_labellers(status)),
    )


def _accuracy(status: LabelStatus, counted: Bools) -> Estimate:
    """Labels that were checked count as they were found, and the others are drawn."""
    rng, checks, fixed = np.random.default_rng(0), status.checks, status.votes.anchored >= 0
    drawn = (rng.random(len(counted)) < status.calibration.chances(draw) for draw in range(DRAWS))
    return estimate(
        np.array([(np.where(checks.checked, checks.right, right) | fixed)[counted].mean() for right in drawn])
    )


def _audit(status: LabelStatus) -> Audit | None:
    def accuracy(sample: Ints) -> Rate | None:
        right, checked = int(status.checks.right[sample].sum()), int(status.tested[sample].sum())
        if not checked:
            return None
        worst, best = wilson(right, len(sample)), wilson(right + len(sample) - checked, len(sample))
        return Rate(value=right / checked, lower=worst.lower, upper=best.upper, count=right, total=checked)

    sample = status.audit
    if not (found := accuracy(sample)):
        return None
    return Audit(size=len(sample), accuracy=found, settled_accuracy=accuracy(sample[status.settled[sample]]))


def _labellers(status: LabelStatus) -> Iterator[Labeller]:
    fit, names, answers = status.fit, status.labels, np.bincount(status.votes.rater)
    for rater, name in enumerate(status.raters):
        hits = fit.hits(rater) @ SHARES
        lean = (hits + (1 - hits) @ fit.confusions[rater] - 1) / len(names)
        most = int(lean.mean(0).argmax())
        yield Labeller(
            rater=name,
            answers=answers[rater],
            ability=estimate(fit.ability[:, rater]),
            agreement=estimate(np.sum(hits * fit.prevalence, axis=1)),
            hit_rates=dict(zip(names, hits.mean(0).tolist(), strict=True)),
            leans_to=names[most],
            lean=estimate(lean[:, most]),
        )
