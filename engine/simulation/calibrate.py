"""A pilot's questions as a calibrated bank for the next study."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from engine.messages import Message
from engine.models.binary.layout.keying import rekeyed
from engine.models.binary.result import Fit
from engine.study.definition import Definition, Question
from engine.study.problems import InputError

SLOPE_ERROR = 0.25  # the largest SD of a frozen slope, as a share of it
MIDPOINT_ERROR = 0.35  # the largest SD of its log-odds for someone at its midpoint
FEWEST_ANSWERS = 30


@dataclass(frozen=True)
class Calibration:
    definition: Definition
    frozen: tuple[str, ...]
    uncertain: dict[str, Message]  # question -> why it stays free


def calibrate(definition: Definition, fit: Fit, word: Callable[[Message], str]) -> Calibration:
    """An uncertain question stays free for the next study to learn, with a note that `word` puts into words."""
    if not len(fit.answers.first):
        raise InputError([Message("calibration.empty_pilot")])
    if not fit.diagnostics.converged:
        raise InputError([Message("calibration.not_converged")])
    counts = Counter(name for answer in fit.answers.answers for name in answer.presentation.questions)
    questions, frozen, uncertain = [], [], {}
    for question in rekeyed(definition, fit.miskeyed).questions:
        update: dict[str, object] = {}
        if question.id in fit.questions and question.slope is None and not question.retired:
            if why := _why_uncertain(question, fit, counts[question.id]):
                uncertain[question.id], update = why, {"note": word(Message("calibration.note", why=why))}
            else:
                frozen.append(question.id)
                update = _frozen(question, fit)
        questions.append(question.model_copy(update=update))
    keys = definition.model_dump() | {"question": [question.model_dump() for question in questions]}
    return Calibration(Definition.model_validate(keys), tuple(frozen), uncertain)


def _why_uncertain(question: Question, fit: Fit, answers: int) -> Message | None:
    place = fit.questions.index(question.id)
    slopes, threshold = fit.slopes[:, place], fit.thresholds[:, place]
    slope = slopes[:, fit.dimensions.index(question.dimension)]
    if answers < FEWEST_ANSWERS:
        return Message("calibration.few_answers", answers=answers, needed=FEWEST_ANSWERS)
    if slopes.std(0).max() > SLOPE_ERROR * abs(slope.mean()):
        return Message("calibration.uncertain_slope", mean=slope.mean(), sd=slopes.std(0).max())
    if (slope * threshold.mean() / slope.mean() - threshold).std() > MIDPOINT_ERROR:
        return Message("calibration.uncertain_threshold", mean=threshold.mean(), sd=threshold.std())
    return None


def _frozen(question: Question, fit: Fit) -> dict[str, object]:
    place = fit.questions.index(question.id)
    slopes = tuple(round(float(fit.slopes[:, place, fit.dimensions.index(d)].mean()), 3) for d in question.dimensions)
    threshold = None if question.kind == "pair" else round(float(fit.thresholds[:, place].mean()), 3)
    return {"slope": slopes if question.also else slopes[0], "threshold": threshold, "note": ""}
