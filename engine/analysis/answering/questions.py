"""Each question's quality: discrimination, stability, sensitivity to context, burden and bias."""

import numpy as np
from pydantic import Field

from engine.analysis.answering.burden import Load
from engine.analysis.answering.repeats import Repeats
from engine.analysis.checks.invariance import QuestionCheck
from engine.analysis.columns import Columns, question_ids
from engine.analysis.estimates import Estimate, Finding, Rate, Reasons, Unknown, estimate, optional, rate
from engine.analysis.factors import GROUP
from engine.messages import Message
from engine.models.binary.result import Fit
from engine.study.definition import Definition, Question, QuestionKind

FIGURES = ("slope", "slope_sd", "slopes", "threshold", "threshold_sd", "discrimination")


class QuestionFindings(Finding):
    id: str
    kind: QuestionKind
    dimension: str
    calibrated: bool
    answered: int
    slope: float | None = Field(description="On its own dimension; negative for reversed wording.")
    slope_sd: float | None
    slopes: dict[str, Estimate] | None = Field(description="On every dimension that it loads on.")
    threshold: float | None
    threshold_sd: float | None
    discrimination: Estimate | None = Field(description="The SD of its log-odds over the study's targets.")
    stability: Rate | None = Field(description="Repeats and reversals answered alike.")
    context_sensitivity: QuestionCheck | None
    bias: list[QuestionCheck] | None = Field(description="One check for each kind of group.")
    burden: Load
    reasons: Reasons = optional()


def _parameters(fit: Fit, question: Question, answered: int) -> dict[str, object]:
    if question.id not in fit.questions:
        return dict.fromkeys(FIGURES, Unknown(Message("unknown.question_unfitted")))
    if not answered and not question.slopes:
        return dict.fromkeys(FIGURES, Unknown(Message("unknown.question_unanswered")))
    q = fit.questions.index(question.id)
    places = {name: fit.dimensions.index(name) for name in question.dimensions}
    slopes, own = {name: estimate(fit.slopes[:, q, d]) for name, d in places.items()}, sorted(places.values())
    threshold, no_threshold = estimate(fit.thresholds[:, q]), Unknown(Message("unknown.pair_threshold"))
    return {
        "slope": slopes[question.dimension].mean,
        "slope_sd": slopes[question.dimension].sd,
        "slopes": slopes,
        "threshold": no_threshold if question.kind == "pair" else threshold.mean,
        "threshold_sd": no_threshold if question.kind == "pair" else threshold.sd,
        "discrimination": estimate(np.einsum("sd,sdt->st", fit.slopes[:, q, own], fit.scores[:, own]).std(1))
        if answered and len(fit.targets) > 1
        else Unknown(Message("unknown.no_discrimination")),
    }


def questions(
    definition: Definition,
    fit: Fit,
    rows: Columns,
    again: Repeats,
    loads: dict[str, Load],
    checks: dict[str, list[QuestionCheck]],
) -> list[QuestionFindings]:
    place = {name: index for index, name in enumerate(question_ids(definition, fit))}

    def findings(question: Question) -> QuestionFindings:
        own, found = rows.about_question(place[question.id]), checks.get(question.id, [])
        answered = int((own & ~rows.missing).sum())
        contexts = (check for check in found if check.factor == "context")
        return QuestionFindings.of(
            id=question.id,
            kind=question.kind,
            dimension=question.dimension,
            calibrated=bool(question.slopes),
            answered=answered,
            **_parameters(fit, question, answered),
            stability=rate(again.agrees[own & again.again], Message("unknown.question_unrepeated")),
            context_sensitivity=next(contexts, Unknown(Message("unknown.one_context"))),
            bias=[c for c in found if c.factor.startswith(GROUP)] or Unknown(Message("unknown.one_group")),
            burden=loads[question.id],
        )

    return [findings(question) for question in definition.questions]
