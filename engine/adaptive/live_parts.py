"""The live posterior of each part that can be asked, and the study's progress over all of them."""

from collections.abc import Mapping
from dataclasses import dataclass

from numpy.random import Generator

from engine.adaptive.live import LiveStudy, refresh
from engine.adaptive.rating_sitting import LiveRatings
from engine.analysis.progress import Progress, joint_progress
from engine.study.definition import BINARY_KINDS, Definition, Part
from engine.study.parts import WHOLE
from engine.study.projection import project
from engine.study.records import Study


@dataclass(frozen=True)
class LiveParts:
    definition: Definition  # of the whole study
    parts: Mapping[str, LiveStudy | LiveRatings]  # a study that names none has the one part `WHOLE`
    progress: Progress


def refresh_parts(study: Study, previous: LiveParts | None, rng: Generator) -> LiveParts:
    """A part that has had no answers since `previous` is not fitted again."""
    definition, studies = study.definition, project(study)
    parts: dict[str, LiveStudy | LiveRatings] = {}
    for name, kinds in askable(definition).items():
        before = previous.parts.get(name) if previous else None
        if "rating" in kinds:
            parts[name] = LiveRatings.of(studies[name])
        else:
            parts[name] = refresh(studies[name], before if isinstance(before, LiveStudy) else None, rng)
    return LiveParts(definition, parts, progress_over(study, parts) if definition.parts else parts[WHOLE].progress)


def progress_over(study: Study, parts: Mapping[str, LiveStudy | LiveRatings]) -> Progress:
    """Ratings hold a study back only where a number of respondents is wanted of them."""
    shares = {part.id: share_of_people(study.definition, part) for part in study.definition.parts}
    waited_for = {n: p for n, p in parts.items() if isinstance(p, LiveStudy) or p.definition.goal.respondents} or parts
    return joint_progress(study, [(live.progress, shares[name]) for name, live in waited_for.items()])


def askable(definition: Definition) -> dict[str, set[str]]:
    """The kinds of question in use, for each part that somebody may still get."""
    if not definition.parts:
        return {WHOLE: set()}
    parts = [part for part in definition.parts if not part.retired]
    kinds = {part.id: {str(q.kind) for q in definition.questions_of(part) if not q.retired} for part in parts}
    return {name: own for name, own in kinds.items() if own & {*BINARY_KINDS, "rating"}}


def share_of_people(definition: Definition, part: Part) -> float:
    arms = [arm for arm in definition.arms if not arm.retired]
    return sum(arm.ratio for arm in arms if part.is_for(arm.id)) / sum(arm.ratio for arm in arms) if arms else 1.0
