"""How far a study is from its goal, by the same fit as its results."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import cast

from engine.adaptive.live_parts import askable
from engine.analysis.progress import Progress, Reason, headcount, joint_progress, progress_at, respondents_so_far
from engine.messages import Message, together
from engine.study.parts import WHOLE
from engine.study.projection import project
from engine.study.records import Study
from ui.operations.progress import OnProgress
from ui.operations.snapshot import Snapshot


@dataclass(frozen=True)
class PartProgress:
    part: str | None  # none for the parts that differ by a concealed arm
    respondents: int
    progress: Progress | None  # none where no goal ends it


def study_status(path: Path, on_progress: OnProgress | None = None) -> Message:
    snapshot = Snapshot.at(path)
    outlook = together(_outlook(snapshot, on_progress))
    return Message("status.so_far", respondents=respondents_so_far(snapshot.study), outlook=outlook)


def progress_by_part(path: Path, on_progress: OnProgress | None = None) -> tuple[Progress, list[PartProgress]]:
    """The whole study's, and each part's where it names any. `on_progress` may raise, to cancel."""
    return _progress(Snapshot.at(path), on_progress)


def _progress(snapshot: Snapshot, on_progress: OnProgress | None) -> tuple[Progress, list[PartProgress]]:
    each = snapshot.cache.get("progress", lambda tell: _of_each_part(snapshot, tell), on_progress)
    study = snapshot.study
    return (joint_progress(study, each), list(_by_part(study, each))) if study.definition.parts else (each[WHOLE], [])


def _of_each_part(snapshot: Snapshot, on_progress: OnProgress) -> dict[str, Progress]:
    """A goal that counts people needs no fit, and nor does a part without answers."""
    definition, studies = snapshot.study.definition, project(snapshot.study)

    def of(name: str) -> Progress:
        if name in definition.rating_parts:
            return headcount(studies[name])
        if studies[name].definition.kind.stops_each_sitting or not respondents_so_far(studies[name]):
            return progress_at(studies[name], 0, False)
        found = snapshot.fitted(on_progress)[2][name].posterior.progress
        return Progress(found.done, cast(Reason | None, found.reason), found.share, found.respondents_needed)

    return {name: of(name) for name in askable(definition)}


def _by_part(study: Study, each: Mapping[str, Progress]) -> Iterator[PartProgress]:
    """Where the arms are concealed their parts are told as one, or each step forward would give an arm away."""
    studies, concealed = project(study), study.definition.concealed_parts
    for shown in dict.fromkeys(None if name in concealed else name for name in each):
        own = {name: found for name, found in each.items() if (name == shown if shown else name in concealed)}
        people = respondents_so_far(replace(study, sittings=tuple(s for name in own for s in studies[name].sittings)))
        definitions = [studies[name].definition for name in own]
        aimed = any(d.goal.respondents or d.dimensions for d in definitions) and not any(
            d.endless and d.dimensions for d in definitions
        )
        yield PartProgress(shown, people, (own[shown] if shown else joint_progress(study, own)) if aimed else None)


def _outlook(snapshot: Snapshot, on_progress: OnProgress | None) -> Iterator[Message]:
    definition = snapshot.study.definition
    if not definition.parts and (definition.endless or not (definition.dimensions or definition.label_questions)):
        yield Message("status.endless" if definition.endless else "status.no_goal")
        return
    whole, parts = _progress(snapshot, on_progress)
    if not definition.parts or whole.done or whole.respondents_needed is not None:
        yield _expected(whole)
    for own in parts:
        said = _expected(own.progress) if own.progress else Message("status.endless")
        yield Message("of_part", part=own.part, said=said) if own.part else Message("status.arms", outlook=said)


def _expected(progress: Progress) -> Message:
    if progress.done:
        return Message("status.done")
    if progress.respondents_needed is None:
        return Message("status.unknown")
    return Message("status.under_way", share=progress.share, more=progress.respondents_needed)
