"""The live posterior of each part that can be asked, and the study's progress over all of them."""

from collections.abc import Mapping
from dataclasses import dataclass

from numpy.random import Generator

from engine.adaptive.live import DEFAULT_SCHEDULE, LiveStudy, refresh
from engine.adaptive.posteriors.refresh import RefitSchedule
from engine.adaptive.rating_sitting import LiveRatings
from engine.analysis.progress import Progress, joint_progress
from engine.study.definition import BINARY_KINDS, Definition
from engine.study.parts import WHOLE
from engine.study.projection import project
from engine.study.records import Study


@dataclass(frozen=True)
class LiveParts:
    definition: Definition  # of the whole study
    parts: Mapping[str, LiveStudy | LiveRatings]  # a study that names none has the one part `WHOLE`
    progress: Progress


def refresh_parts(
    study: Study, previous: LiveParts | None, rng: Generator, schedule: RefitSchedule = DEFAULT_SCHEDULE
) -> LiveParts:
    """A part that has had no answers since `previous` is not fitted again."""
    definition, studies = study.definition, project(study)
    parts: dict[str, LiveStudy | LiveRatings] = {}
    for name in askable(definition):
        before = previous.parts.get(name) if previous else None
        if name in definition.rating_parts:
            parts[name] = LiveRatings.of(studies[name])
        else:
            parts[name] = refresh(studies[name], before if isinstance(before, LiveStudy) else None, rng, schedule)
    each = {name: live.progress for name, live in parts.items()}
    return LiveParts(definition, parts, joint_progress(study, each) if definition.parts else each[WHOLE])


def askable(definition: Definition) -> list[str]:
    """The parts that somebody may still get."""
    if not definition.parts:
        return [WHOLE]
    asked = {q.id for q in definition.questions if q.kind in (*BINARY_KINDS, "rating") and not q.retired}
    return [part.id for part in definition.parts if not part.retired and not asked.isdisjoint(part.questions)]
