"""Fitting each part as a study of its own."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from engine.analysis.answering.participants import participant_flow
from engine.analysis.facts import RecordFacts
from engine.analysis.findings import fitted_posterior
from engine.analysis.keeping import Keep, afresh
from engine.analysis.posterior import Posterior
from engine.analysis.protocol.comparing import arms_compared
from engine.analysis.protocol.joining import joined_posterior
from engine.messages import Message
from engine.models.binary.result import Fit
from engine.study.definition import Definition, revised
from engine.study.parts import WHOLE
from engine.study.projection import project
from engine.study.records import Study


@dataclass(frozen=True)
class FittedPart:
    study: Study
    posterior: Posterior
    fit: Fit


def fitted_parts(
    study: Study,
    records: RecordFacts,
    on_progress: Callable[[float], None] | None = None,
    keep: Keep = afresh,
) -> tuple[Posterior, dict[str, FittedPart]]:
    """The whole study's posterior, and each part's. A study with no protocol gives its own, as the part `WHOLE`."""
    studies, parts = analysed_parts(study), dict[str, FittedPart]()
    sizes = {name: 1 + own.size for name, own in studies.items()}
    for name, own in studies.items():
        before = sum(sizes[done] for done in parts)

        def report(share: float, before: int = before, size: int = sizes[name]) -> None:
            if on_progress:
                on_progress((before + share * size) / sum(sizes.values()))

        parts[name] = FittedPart(own, *fitted_posterior(own, records, report, keep))
    if not study.definition.has_protocol:
        return parts[WHOLE].posterior, parts
    if study.definition.parts:
        whole = joined_posterior(study, studies, {name: part.posterior for name, part in parts.items()})
        compared = arms_compared(study.definition, {name: (p.study, p.posterior, p.fit) for name, p in parts.items()})
        return _with_flow(whole.model_copy(update=compared), study, records), parts
    only = replace(parts[WHOLE], posterior=_with_flow(parts[WHOLE].posterior, study, records))
    return only.posterior, {WHOLE: only}


def _with_flow(found: Posterior, study: Study, records: RecordFacts) -> Posterior:
    flow = participant_flow(study, records.withdrawals)
    twice = [Message("warning.two_arms", n=flow.given_two_arms)] if flow.given_two_arms else []
    return found.model_copy(update={"flow": flow, "warnings": [*twice, *found.warnings]})


def analysed_parts(study: Study) -> dict[str, Study]:
    """As `project`, but a dimension that two parts share is called "clarity (gain)": their units are not one.

    Ratings keep the name that binary answers have, since their scores are never listed together.
    """
    studies, rated = project(study), study.definition.rating_parts
    names = {part: {name for q in own.definition.questions for name in q.dimensions} for part, own in studies.items()}
    uses = Counter((name, part in rated) for part in names for name in names[part])
    for part, own in studies.items():
        if shared := {name: f"{name} ({part})" for name in names[part] if uses[name, part in rated] > 1}:
            studies[part] = replace(own, definition=_renamed(own.definition, shared))
    return studies


def _renamed(definition: Definition, names: Mapping[str, str]) -> Definition:
    def each(old: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(names.get(name, name) for name in old)

    questions = [
        q.model_copy(update={"dimension": names.get(q.dimension, q.dimension), "also": each(q.also)})
        for q in definition.questions
    ]
    return revised(
        definition, question=questions, policy=definition.policy and {"order": each(definition.policy.order)}
    )
