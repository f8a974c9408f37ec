"""Making a study from a definition, and editing it into a new version."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from engine.messages import Message
from engine.study.definition import Definition, revised
from engine.study.problems import InputError, did_you_mean, refuse
from engine.study.validation.cross_check import cross_check
from engine.study.versions.editing import forbidden_edits, lost_options, named, orphaned, reworded
from engine.study.versions.edition import Edition, edition_of
from engine.study.versions.keys import Key, changed_keys, flatten
from engine.study.versions.retiring import carry_over
from storage.copies import register
from storage.definitions import Source, media_problems, read_source, write_definition_file
from storage.file.connection import StudyFile
from storage.file.tallies import answers_by_pair, has_real_answers
from storage.file.versions import add_media, add_version, digest, read_media, read_versions
from storage.media import MOST_MEGABYTES, SOUNDS, VIDEOS, suffix
from storage.notices import notify
from storage.opening import create_study, open_study
from storage.text import read_bytes
from ui.operations.clips import clip_advice, stimulus_files, try_clips
from ui.operations.progress import OnProgress

NewPassphrase = str | Literal[False] | None  # for a study made from another: its own, none, or the other's


class Reworded(InputError):
    """The author must say whether each of `ids` is a correction."""

    def __init__(self, ids: list[str]) -> None:
        self.ids = ids
        super().__init__([Message("edit.reworded", name=name) for name in ids])


@dataclass(frozen=True)
class Edited:
    changes: tuple[Key, ...]
    added: list[str]
    retired: list[str]
    corrected: list[str]
    settled: bool  # edits from several laptops now have one successor

    def sentences(self) -> list[Message]:
        if not (self.changes or self.settled):
            return [Message("edit.no_change")]
        lists = {"edit.added": self.added, "edit.retired": self.retired, "edit.corrected": self.corrected}
        return [
            Message("edit.new_version", keys=len(self.changes)),
            *(Message(code, names=names) for code, names in lists.items() if names),
            *([Message("edit.settled")] if self.settled else []),
        ]


def new_study(
    path: Path,
    source: Path | Source,
    *,
    question: str | None = None,
    kind: str = "pair",
    passphrase: str | None = None,
    on_progress: OnProgress = lambda _: None,
) -> Definition:
    read = read_source(source, question, kind) if isinstance(source, Path) else _checked(source, ())
    advice = _tried(read, {}, lambda _: b"", lambda share: on_progress(share / 2))
    with create_study(path, passphrase) as file:
        add_version(file, (), read.definition, _store_media(file, read, {}, lambda share: on_progress((1 + share) / 2)))
    notify(*advice)
    return read.definition


def new_study_after(earlier: Path, path: Path, definition: Definition, passphrase: NewPassphrase) -> None:
    """A study with no answers, whose media come from an earlier one. By default, so does its passphrase."""
    refuse(path, cross_check(definition))
    with (
        open_study(earlier) as old,
        create_study(path, register.learn_from(old).key if passphrase is None else passphrase or None) as new,
    ):
        stored = edition_of(read_versions(old)).media
        media = {name: add_media(new, read_media(old, stored[name])) for name in definition.files()}
        add_version(new, (), definition, media)


def current_definition(path: Path) -> Definition:
    with open_study(path) as file:
        return edition_of(read_versions(file)).definition


def write_definition(path: Path, target: Path) -> None:
    write_definition_file(current_definition(path), target)


def edit_study(
    path: Path,
    source: Path | Definition | Source,
    *,
    corrections: Collection[str] = (),
    note: str = "",
    on_progress: OnProgress = lambda _: None,
) -> Edited:
    """Make the source the study's next version. What it leaves out is retired; media not on disk stay as stored."""
    # Trying the media is slow, and a kiosk must be able to store answers meanwhile.
    with open_study(path) as file:
        seen = edition_of(read_versions(file))
        read = _read_edit(path, source, seen)
        advice = _tried(read, seen.media, partial(read_media, file), lambda share: on_progress(share / 2))
    with open_study(path, to_write=True) as file, file.writing():
        versions = read_versions(file)
        edition = edition_of(versions)
        old = edition.definition
        if edition.name != seen.name:
            read = _read_edit(path, source, edition)
        new = read.definition
        media = _store_media(file, read, edition.media, lambda share: on_progress((1 + share) / 2))
        ids, lost = named(new), lost_options(old, new) if has_real_answers(file) else ()
        unknown = [
            Message("edit.nothing_to_correct", name=name, remedy=did_you_mean(name, ids, Message("edit.name_by_id")))
            for name in corrections
            if name not in ids
        ]
        refuse(
            source if isinstance(source, Path) else path,
            [*forbidden_edits(old, new), *_losses(file, old, new), *lost, *unknown],
        )
        changed = reworded(old, edition.media, new, media)
        undeclared = [name for name in changed if name not in corrections]
        if undeclared and has_real_answers(file):
            raise Reworded(undeclared)
        changes = changed_keys(flatten(old, edition.media), flatten(new, media))
        if changes or len(edition.heads) > 1:
            add_version(file, versions, new, media, note, changed)
    notify(*advice)
    retired = [name for _, name in sorted(_retired(new) - _retired(old))]
    return Edited(changes, sorted(ids - named(old)), retired, changed, len(edition.heads) > 1)


def _losses(file: StudyFile, old: Definition, new: Definition) -> Iterator[Message]:
    """Where laptops asked about different attributes, the edit may go over to those with more answers."""
    if old.attributes and new.attributes:
        answers = answers_by_pair(file)
        before, after = orphaned(old, answers), orphaned(new, answers)
        if sum(after.values()) > sum(before.values()):
            lost = sum(count for pair, count in after.items() if pair not in before)
            yield Message("attribute.answered", n=lost, names=list(old.attribute_by_id))


def _read_edit(path: Path, source: Path | Definition | Source, edition: Edition) -> Source:
    old = edition.definition
    if isinstance(source, Path):
        return read_source(source, stored=edition.media, complete=lambda new: succeeding(old, new))
    if isinstance(source, Source):
        return _checked(Source(succeeding(old, source.definition), source.files), edition.media)
    new = succeeding(old, source)
    missing = [Message("edit.file_missing", name=name) for name in source.files() if name not in edition.media]
    refuse(path, [*cross_check(new), *missing])
    return Source(new, {})


def _tried(
    source: Source,
    stored: Mapping[str, str],
    read_stored: Callable[[str], bytes],
    on_progress: OnProgress,
) -> list[Message]:
    """Refuses new sounds and videos of which nothing comes out, and gives advice on the rest.

    One that is already stored stops no edit, or it could never be retired.
    """

    def read(name: str) -> bytes:
        return read_bytes(source.files[name], MOST_MEGABYTES) if name in source.files else read_stored(stored[name])

    timed = [name for name in source.files if suffix(name) in (*SOUNDS, *VIDEOS)]
    if not (new := [name for name in timed if name not in stored or digest(read(name)) != stored[name]]):
        return []
    clips = try_clips(dict.fromkeys([*new, *stimulus_files(source.definition)]), read, on_progress)
    if faults := [Message("edit.file_unfit", name=name, fault=clips[name].fault) for name in new if clips[name].fault]:
        raise InputError(faults)
    return list(clip_advice(source.definition, clips))


def _retired(definition: Definition) -> set[tuple[str, str]]:
    questions = {("question", question.id) for question in definition.questions if question.retired}
    return questions | {
        ("stimulus", stimulus.id) for stimulus in definition.stimulus_by_id.values() if stimulus.retired
    }


def succeeding(old: Definition, new: Definition) -> Definition:
    given = new.model_fields_set
    # Staff may have set a PIN in the kiosk, which the author's file knows nothing of.
    if "pin" not in new.kiosk.model_fields_set:
        new = revised(new, kiosk=new.kiosk.model_copy(update={"pin": old.kiosk.pin}))
    # Nor does it know of anchors and gold answers that came from a table.
    if kept := {key: rows for key, name in (("anchor", "anchors"), ("gold", "gold"))
                if name not in given and (rows := getattr(old, name))}:  # fmt: skip
        new = revised(new, **kept)
    return carry_over(old, new)


def _checked(source: Source, stored: Collection[str]) -> Source:
    if problems := [*cross_check(source.definition), *media_problems(source.definition, source.files, stored)]:
        raise InputError(problems)
    return source


def _store_media(file: StudyFile, source: Source, stored: Mapping[str, str], on_progress: OnProgress) -> dict[str, str]:
    media, names = {}, source.definition.files()
    for done, name in enumerate(names):
        on_progress(done / len(names))
        path = source.files.get(name)
        media[name] = add_media(file, read_bytes(path, MOST_MEGABYTES)) if path else stored[name]
    return media
