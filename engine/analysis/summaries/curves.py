"""Curves with a band: a question's response curve, and burden through a sitting."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from engine.analysis.answering.questions import QuestionFindings
from engine.arrays import Floats
from engine.models.binary.result import Fit
from engine.study.records import Sitting

MOST_BINS = 40
FEWEST_SITTINGS = 3  # at a position, where the study has that many


@dataclass(frozen=True)
class Curve:
    x: Floats  # (point,)
    y: Floats  # (point,)
    band: Floats | None = None  # (2, point): the lower edge and the upper


def response_curve(fit: Fit, question: QuestionFindings) -> Curve:
    """P(yes or chosen) = logistic(slope * x - threshold): its posterior mean, with a pointwise 95% band.

    x spans the scores or, for a pair question, their differences.
    """
    q, d = fit.questions.index(question.id), fit.dimensions.index(question.dimension)
    means, steps = fit.scores[:, d].mean(0), np.linspace(-1, 1, 61)
    if question.kind == "pair":
        x = steps * np.clip(np.ptp(means), 2, 6)
    else:
        x = (means.max() + means.min()) / 2 + steps * max(0.6 * np.ptp(means), 2)
    chance = expit(fit.slopes[:, q, d, None] * x - fit.thresholds[:, q, None])
    return Curve(x, chance.mean(0), np.quantile(chance, [0.025, 0.975], axis=0))


@dataclass(frozen=True)
class BurdenCurves:
    """Each x is the middle of a bin of positions in a sitting, counted from 1."""

    last: int  # the last position that enough sittings reached
    seconds: Curve | None  # the median, with the quartiles as its band
    skipped: Curve  # the share of answers
    going: Curve  # the share of sittings


def burden_curves(sittings: Sequence[Sitting]) -> BurdenCurves | None:
    """Over the sittings whose order is real, if any has two answers or more."""
    sittings = [sitting for sitting in sittings if sitting.order_real]
    lengths = np.sort([len(sitting.answers) for sitting in sittings])
    if not len(longer := lengths[lengths > 1]):
        return None
    last = int(longer[-min(FEWEST_SITTINGS, len(longer))])
    step = -(-last // MOST_BINS)
    bins = [(start, min(start + step, last)) for start in range(0, last, step)]
    answers = [[answer for sitting in sittings for answer in sitting.answers[start:end]] for start, end in bins]
    x = np.array([(start + 1 + end) / 2 for start, end in bins])
    times = [[answer.seconds for answer in own if answer.seconds is not None] for own in answers]
    quartiles = np.array([np.quantile(own, [0.25, 0.5, 0.75]) for own in times if own]).T
    return BurdenCurves(
        last,
        seconds=Curve(x[[bool(own) for own in times]], quartiles[1], quartiles[::2]) if any(times) else None,
        skipped=Curve(x, np.array([np.mean([answer.missing for answer in own]) for own in answers])),
        going=Curve(x, np.array([np.mean(lengths > start) for start, _ in bins])),
    )
