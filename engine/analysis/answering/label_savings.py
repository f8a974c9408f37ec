"""The answers that adaptive asking for labels saved, against a fixed panel whose majority would be as accurate."""

from collections.abc import Sequence

import numpy as np
from scipy.special import expit

from engine.analysis.answering.savings import Savings
from engine.analysis.estimates import Unknown
from engine.messages import Message
from engine.models.labels.easiness import SHARES
from engine.models.labels.status import LabelStatus
from engine.study.records import Study

SIMULATED, LARGEST_PANEL = 20_000, 101


def _panel_size(status: LabelStatus, accuracy: float) -> float | None:
    """How many raters a stimulus a yes/no majority needs to find the apparent label that often, if any do."""
    fit, rng = status.fit, np.random.default_rng(0)
    draw = rng.integers(len(fit.ability), size=SIMULATED)
    apparent = (rng.random(SIMULATED) < fit.prevalence[draw, 1]).astype(np.intp)
    # The hardest stimuli may be a toss of a coin, which would defeat any majority.
    easiness = fit.easiness[draw, 1 + rng.choice(len(SHARES) - 1, SIMULATED, p=SHARES[1:] / SHARES[1:].sum())]
    right, reached = np.zeros(SIMULATED), [0.5]
    for size in range(1, LARGEST_PANEL + 1):
        rater = rng.integers(len(status.raters), size=SIMULATED)
        right += rng.random(SIMULATED) < expit(fit.ability[draw, rater] * easiness + fit.lean[draw, rater, apparent])
        if size % 2:
            reached.append(max(float(np.mean(2 * right > size)), reached[-1]))
            if reached[-1] >= accuracy:
                return max(float(np.interp(accuracy, reached[-2:], [size - 2, size])), 1)
    return None


def label_savings(study: Study, found: Sequence[LabelStatus]) -> Savings | Unknown:
    asked = [answer for sitting in study.sittings if not sitting.imported for answer in sitting.answers]
    if not any(answer.presentation.purpose == "adaptive" for answer in asked):
        return Unknown(Message("unknown.not_adaptive"))
    needed, questions = 0.0, set()
    for status in (s for s in found if s.question.kind == "yesno" and s.raters):
        judged = (status.counts > 0) & (status.votes.anchored < 0)
        # A misleading stimulus fools both designs alike, so they are matched on the apparent label.
        certainty = status.fit.chances[judged].sum(2).max(1)
        panel = _panel_size(status, float(certainty.mean())) if judged.any() else 0.0
        if panel is None:
            return Unknown(Message("unknown.no_majority", n=LARGEST_PANEL))
        needed += max(panel, study.definition.goal.min_raters) * int(judged.sum())
        questions.add(status.question.id)
    # Imported votes helped too, so the fixed design is spared them.
    needed -= sum(a.presentation.question in questions for s in study.sittings if s.imported for a in s.answers)
    fixed = round(max(needed, 0) / max(float(np.mean([not answer.missing for answer in asked])), 0.01))
    timed, price = [a.seconds for a in asked if a.seconds is not None], study.definition.price
    saved, each = fixed - len(asked), float(np.mean(timed)) if timed else 0.0
    money: float | Unknown = Unknown(Message("unknown.no_price"))
    if price:
        money = saved * (price.per_answer + price.per_stimulus / max(len(questions), 1) + each * price.per_hour / 3600)
    return Savings.of(
        method=Message("savings.by_simulation"),
        asked=len(asked),
        fixed_design=fixed,
        answers=saved,
        money=money,
        minutes=saved * each / 60 if timed else Unknown(Message("unknown.untimed")),
        currency=price.currency if price else "",
    )
