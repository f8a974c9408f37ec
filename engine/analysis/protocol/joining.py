"""One posterior from those of the parts. Ratings add to what was observed, and to no score."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, cast

from engine.analysis.answering.observations import FitDiagnostics, Provenance, answers_hash, boundary
from engine.analysis.estimates import Finding, Unknown
from engine.analysis.goal import GoalProgress
from engine.analysis.grade.needs import LEVELS, Checks, Grade
from engine.analysis.posterior import PartFindings, Posterior
from engine.analysis.progress import Progress, Reason, headcount, joint_progress
from engine.analysis.protocol.pooling import pooled_burden, pooled_observations, pooled_respondents
from engine.analysis.scores.disagreement import Camp, Disagreement
from engine.analysis.scores.theta import Block, Uncertainty
from engine.messages import Message, together
from engine.study.records import Study

BY_PART = Unknown(Message("unknown.by_part"))
_OF_RATINGS_TOO = ("agreement", "raters")


def joined_posterior(study: Study, studies: Mapping[str, Study], found: Mapping[str, Posterior]) -> Posterior:
    """A key with no rule of its own here lists what every part has, which is keyed by dimension or by question."""
    definition, rated = study.definition, study.definition.rating_parts
    scored = {name: part for name, part in found.items() if name not in rated}
    in_use = {part.id: scored[part.id] for part in definition.parts if part.id in scored and not part.retired}
    camps = _camps(scored)
    own: dict[str, Any] = {
        "format_version": 1,
        "covariance": list(_blocks(list(scored.values()))),
        "observations": pooled_observations(study, list(found.values())),
        "disagreement": Disagreement(camps=camps, spreads=[s for p in scored.values() for s in p.disagreement.spreads]),
        "burden": pooled_burden(study, found),
        "boundary": boundary(study, {answer.context for sitting in study.sittings for answer in sitting.answers}),
        "uncertainty": _uncertainty([part.uncertainty for part in scored.values()]),
        "grade": _grade(in_use or scored),
        "warnings": [_of(name, warning) for name, part in scored.items() for warning in part.warnings],
        "respondents": pooled_respondents(study, [*scored.values(), *(found[name] for name in rated)], camps),
        "questions": [
            q.model_copy(update={"kind": definition.question_by_id[q.id].kind})
            for part in found.values()
            for q in part.questions
        ],
        "checks": _checks([part.checks for part in scored.values()]),
        "progress": _progress(study, studies, found),
        "savings": BY_PART,
        "provenance": _provenance(study, list(scored.values())),
        "parts": [
            PartFindings(id=part.id, arms=list(part.arms), ratings=part.id in rated, posterior=found[part.id])
            for part in definition.parts
            if part.id in found
        ],
    }
    for key in Posterior.model_fields.keys() - own.keys() - {"reasons"}:
        among = found if key in _OF_RATINGS_TOO else scored
        own[key] = _joined([getattr(part, key) for part in among.values()])
    return Posterior.of(**own)


def _joined(values: Sequence[Any]) -> Any:
    """Lists end to end, and tables key by key. None where there are several and they hold single figures."""
    given = [value for value in values if value is not None]
    if len(given) < 2:
        return next(iter(given), None)
    if isinstance(given[0], list):
        return [entry for value in given for entry in value]
    if isinstance(given[0], dict):
        return {key: entry for value in given for key, entry in value.items()}
    if not isinstance(given[0], Finding) or not all(
        isinstance(inner, list | dict | Finding | None) for _, inner in given[0]
    ):
        return None
    return given[0].model_copy(update={key: _joined([getattr(value, key) for value in given]) for key, _ in given[0]})


def _of(part: str, said: Message) -> Message:
    return Message("of_part", part=part, said=said)


def _blocks(parts: Sequence[Posterior]) -> Iterator[Block]:
    before = 0
    for part in parts:
        yield from (block.model_copy(update={"index": [before + i for i in block.index]}) for block in part.covariance)
        before += len(part.theta)


def _camps(parts: Mapping[str, Posterior]) -> list[Camp]:
    """One where no part has more. Else those of each divided part, unless its people are in an earlier one's."""
    camps: list[Camp] = []
    for name, part in parts.items():
        own, taken = part.disagreement.camps, {code for camp in camps for code in camp.respondents}
        if len(own) > 1 and all(taken.isdisjoint(camp.respondents) for camp in own):
            camps += [camp.model_copy(update={"part": name}) for camp in own]
    agreed = [camp for part in parts.values() for camp in part.disagreement.camps]
    if camps or not agreed:
        return camps
    everyone = sorted({code for camp in agreed for code in camp.respondents})
    theta = [score for camp in agreed for score in camp.theta]
    return [Camp(share=1, share_lower=1, share_upper=1, respondents=everyone, theta=theta)]


def _uncertainty(parts: Sequence[Uncertainty]) -> Uncertainty:
    sds = [part.largest_sd for part in parts if part.largest_sd is not None]
    return Uncertainty.of(
        largest_sd=max(sds) if sds else BY_PART,
        reliability={name: value for part in parts for name, value in _explained(part, "reliability").items()},
        units={name: unit for part in parts for name, unit in part.units.items()},
        correlations=[correlation for part in parts for correlation in part.correlations],
    )


def _checks(parts: Sequence[Checks]) -> Checks:
    return Checks.of(
        model=[check for part in parts for check in part.model],
        replication={name: value for part in parts for name, value in _explained(part, "replication").items()},
        held_out=BY_PART,
        invariance=[check for part in parts for check in part.invariance],
    )


def _explained(part: Uncertainty | Checks, key: str) -> dict[str, Any]:
    """A table of figures, with each null's reason in its place."""
    reasons = part.reasons or {}
    return {name: Unknown(reasons[f"{key}.{name}"]) if v is None else v for name, v in getattr(part, key).items()}


def _grade(parts: Mapping[str, Posterior]) -> Grade:
    """The lowest of the parts'."""
    grades = {name: part.grade for name, part in parts.items()}
    level = min((grade.level for grade in grades.values()), key=LEVELS.index)
    return Grade(
        level=level,
        met=[_of(name, need) for name, grade in grades.items() for need in grade.met],
        unmet=[_of(name, need) for name, grade in grades.items() if grade.level == level for need in grade.unmet],
        needs=[n.model_copy(update={"need": _of(name, n.need)}) for name, g in grades.items() for n in g.needs],
    )


def _progress(study: Study, studies: Mapping[str, Study], found: Mapping[str, Posterior]) -> GoalProgress:
    rated = study.definition.rating_parts
    own = {name: part.progress for name, part in found.items() if name not in rated}
    parts = {
        name: Progress(p.done, cast(Reason | None, p.reason), p.share, p.respondents_needed) for name, p in own.items()
    }
    whole = joint_progress(study, parts | {name: headcount(studies[name]) for name in rated})
    needed = whole.respondents_needed
    return GoalProgress.of(
        done=whole.done,
        reason=whole.reason or Unknown(Message("unknown.goal_unreached")),
        statement=together(_of(name, part.statement) for name, part in own.items()),
        share=whole.share,
        respondents_needed=Unknown(Message("unknown.goal_out_of_sight")) if needed is None else needed,
    )


def _provenance(study: Study, parts: Sequence[Posterior]) -> Provenance:
    """The diagnostics are the worst of any part's."""
    fits = [part.provenance.diagnostics for part in parts]

    def worst(key: str, of: Any) -> Any:
        return of((figure for fit in fits if (figure := getattr(fit, key)) is not None), default=BY_PART)

    diagnostics = FitDiagnostics.of(
        **{
            key: worst(key, min)
            for key in ("converged", "chains", "draws", "least_effective_draws", "low_effective_draws")
        },
        largest_rhat=worst("largest_rhat", max),
        kinds=dict(sorted((each for fit in fits for each in fit.kinds.items()), key=lambda each: each[1].largest_rhat)),
    )
    return parts[0].provenance.model_copy(update={"answers_hash": answers_hash(study), "diagnostics": diagnostics})
