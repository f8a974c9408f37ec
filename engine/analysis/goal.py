"""How far the study is from its goal, by the same rule that stops the asking."""

from collections.abc import Iterator, Mapping

from pydantic import Field

from engine.analysis.checks.withholding import best_is_withheld
from engine.analysis.comparisons.best import Best, least_chance
from engine.analysis.estimates import Finding, Reasons, Sentence, Unknown, optional
from engine.analysis.progress import (
    Progress,
    label_progress,
    progress,
    quotas,
    respondents_so_far,
    serves_labels,
    unjudged,
)
from engine.analysis.scores.precision import largest_sd
from engine.messages import Message, together
from engine.models.binary.result import Fit
from engine.models.labels.status import LabelStatus
from engine.study.records import Study


class GoalProgress(Finding):
    done: bool
    reason: str | None = Field(description="The goal that was reached: `precision`, `best`, `labels` or `respondents`.")
    statement: Sentence
    share: float = Field(description="Of the information, or the respondents, that the goal needs.")
    respondents_needed: int | None = Field(description="A rough estimate of how many more.")
    reasons: Reasons = optional()


def goal_progress(study: Study, fit: Fit, statuses: list[LabelStatus], best: Mapping[str, Best]) -> GoalProgress:
    """`best` is as exported, where a failed check may have withheld it."""
    labelled, needed = serves_labels(study.definition), Unknown(Message("unknown.goal_out_of_sight"))
    found = label_progress(study, statuses) if labelled else progress(study, fit)
    status = _of_labels(study, statuses) if labelled else _statement(study, fit)
    if best_is_withheld(study.definition, best):
        found, status = Progress(False, None, 0.0, None), Message("goal_status.withheld")
    return GoalProgress.of(
        done=found.done,
        reason=found.reason or Unknown(Message("unknown.goal_unreached")),
        statement=together([status, *_lacking(study)]),
        share=found.share,
        respondents_needed=needed if found.respondents_needed is None else found.respondents_needed,
    )


def _lacking(study: Study) -> Iterator[Message]:
    for group, have, wanted in quotas(study):
        if have < wanted:
            yield Message("goal_status.quota", name=group.label, n=have, goal=wanted)
    if respondents_so_far(study) and (names := unjudged(study)):
        yield Message("goal_status.unjudged", names=names)


def _of_labels(study: Study, statuses: list[LabelStatus]) -> Message:
    settled, wanted = (sum(int((s.wanted & (s.settled | every)).sum()) for s in statuses) for every in (False, True))
    status = Message("goal_status.labels", settled=settled, wanted=wanted, goal=study.definition.goal.confidence)
    return together([status, _people(study)])


def _people(study: Study) -> Message:
    least = study.definition.goal.min_respondents
    return Message("goal_status.least_respondents", n=respondents_so_far(study), least=least)


def _statement(study: Study, fit: Fit) -> Message:
    definition, goal = study.definition, study.definition.goal
    if definition.kind.stops_each_sitting:
        code = "goal_status.respondents" if goal.respondents else "goal_status.no_target"
        return Message(code, n=respondents_so_far(study), goal=goal.respondents)
    sd = largest_sd(fit, definition)
    if sd is None or (definition.dimensions and not len(fit.answers.first)):
        return Message("goal_status.unscored")
    if goal.kind == "best":
        status = Message("goal_status.best", keep=goal.keep, chance=least_chance(fit, definition), goal=goal.confidence)
    else:
        status = Message("goal_status.precision", sd=sd, goal=goal.precision)
    unsure = [] if fit.diagnostics.converged else [Message("goal_status.unconverged")]
    return together([status, _people(study), *unsure])
