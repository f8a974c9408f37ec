"""The checks before fieldwork that need no Qt: wording, questions, stored media, disk space and safeguards."""

import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from engine.messages import Message
from engine.study.definition import BINARY_KINDS, Definition
from engine.study.problems import InputError
from engine.study.validation.askable import never_asked
from engine.study.wording.advice import Wording, check_wording
from storage import media
from storage.definitions import read_source
from storage.laptop import home, location
from storage.text import MEGABYTE
from ui.operations.clips import clip_advice, try_clips
from ui.operations.making import current_definition
from ui.operations.overview import Overview
from ui.operations.progress import OnProgress

Topic = Literal["media", "questions", "glyphs", "translations", "sound", "disk", "safeguards"]
ROOM_FOR_ANSWERS = 100 * MEGABYTE
COPIES = 3  # a backup, its successor while that is written, and the copy for a stick


@dataclass(frozen=True)
class Finding:
    topic: Topic
    message: Message
    spoils: bool = False  # answers would be lost or wrong; otherwise it is advice


def wordings_of(source: Path) -> list[Wording]:
    """Each question of a study file or a definition, in each language, with the advice on it."""
    definition = current_definition(source) if source.suffix.lower() == ".binquire" else read_source(source).definition
    return list(check_wording(definition))


def question_findings(definition: Definition) -> Iterator[Finding]:
    yield from (Finding("questions", problem, spoils=True) for problem in never_asked(definition))
    live = [question for question in definition.questions if not question.retired]
    imported = [question.id for question in live if question.kind not in (*BINARY_KINDS, "rating")]
    if len(imported) == len(live):
        yield Finding("questions", Message("readiness.no_question"), spoils=True)
    elif imported:
        yield Finding("questions", Message("readiness.imported_only", names=imported))


def disk_findings(path: Path) -> Iterator[Finding]:
    needed = ROOM_FOR_ANSWERS + COPIES * path.stat().st_size
    for folder in dict.fromkeys([path.resolve().parent, home.folder()]):
        if (free := shutil.disk_usage(folder).free) < needed:
            full = Message("readiness.disk_full", folder=folder, free=free // MEGABYTE, needed=needed // MEGABYTE)
            yield Finding("disk", full, spoils=True)
    if risk := location.risk(path):
        yield Finding("disk", Message("readiness.unsafe_folder", risk=risk), spoils=True)


def safeguard_findings(study: Overview) -> Iterator[Finding]:
    if not study.definition.kiosk.pin:
        yield Finding("safeguards", Message("readiness.no_pin"))
    if not study.definition.kiosk.consent:
        yield Finding("safeguards", Message("readiness.no_consent"))
    yield from (Finding("safeguards", conflict) for conflict in study.conflicts)


def media_findings(study: Overview, on_progress: OnProgress, can_draw: Callable[[bytes], bool]) -> Iterator[Finding]:
    """Tries every file in use. `can_draw` says whether the kiosk can decode a picture."""
    names, faults = _files_in_use(study.definition), {}
    for done, name in enumerate(names):
        on_progress(done / len(names) / 2)
        if fault := _stored_fault(study, name, can_draw):
            faults[name] = fault
    intact = [name for name in names if name not in faults]
    clips = try_clips(intact, study.media, lambda share: on_progress((1 + share) / 2))
    faults |= {name: clip.fault for name, clip in clips.items() if clip.fault}
    for name, fault in faults.items():
        yield Finding("media", Message("media.named", name=name, fault=fault), spoils=True)
    yield from (Finding("media", advice) for advice in clip_advice(study.definition, clips))


def _files_in_use(definition: Definition) -> list[str]:
    retired = {s.file for s in definition.stimuli if s.retired} - {s.file for s in definition.stimuli if not s.retired}
    return [name for name in definition.files() if name not in retired]


def _stored_fault(study: Overview, name: str, can_draw: Callable[[bytes], bool]) -> Message | None:
    try:
        content = study.media(name)
    except InputError:
        return Message("readiness.damaged")
    fault = media.fault(name, content)
    if not fault and media.suffix(name) in media.PICTURES and not can_draw(content):
        return Message("readiness.not_drawn")
    return fault
