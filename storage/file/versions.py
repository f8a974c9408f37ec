"""Definition versions and their media in the study file."""

import hashlib
import json
from collections.abc import Sequence
from datetime import date

from engine.messages import Message
from engine.study.definition import Definition
from engine.study.problems import InputError
from engine.study.versions.edition import Version, edition_of, in_order
from engine.study.versions.keys import changed_keys, flatten
from storage.errors import Damaged
from storage.file.connection import StudyFile
from storage.laptop import home
from storage.notices import notify

EARLIEST_YEAR = 2025
_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False)


def to_json(value: object) -> str:
    return _ENCODER.encode(value)


def stamp() -> dict[str, str]:
    """Where and when a record was made. The date is a last resort for any order, since the clock may be wrong."""
    return {"device": home.device(), "date": date.today().isoformat()}


def check_clock() -> None:
    if (year := date.today().year) < EARLIEST_YEAR:
        notify(Message("clock.wrong", year=year))


def read_versions(file: StudyFile) -> list[Version]:
    rows = file.rows("SELECT id, step, parents, definition, media, changes, corrections, note, date FROM version")
    try:
        versions = [
            Version(
                name, step, tuple(json.loads(parents)), Definition.model_validate_json(definition), json.loads(media),
                tuple(map(tuple, json.loads(changes))), tuple(json.loads(corrections)), note, day,
            )
            for name, step, parents, definition, media, changes, corrections, note, day in rows
        ]  # fmt: skip
    except (ValueError, TypeError) as error:
        raise InputError([Message("file.unreadable_definition", path=file.path)]) from error
    if not versions:
        raise Damaged(file.path)
    return in_order(versions)


def add_version(
    file: StudyFile,
    earlier: Sequence[Version],
    definition: Definition,
    media: dict[str, str],
    note: str = "",
    corrections: Sequence[str] = (),
) -> None:
    edition = edition_of(earlier) if earlier else None
    changes = changed_keys(flatten(edition.definition, edition.media), flatten(definition, media)) if edition else ()
    file.add(
        "version",
        step=1 + max((version.step for version in earlier), default=0),
        parents=to_json(edition.heads if edition else ()),
        definition=definition.model_dump_json(exclude_none=True),
        media=to_json(media),
        changes=to_json(changes),
        corrections=to_json(list(corrections)),
        note=note,
        **stamp(),
    )


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def add_media(file: StudyFile, content: bytes) -> str:
    name = digest(content)
    file.run("INSERT INTO media VALUES (?, ?) ON CONFLICT (hash) DO NOTHING", name, content)
    return name


def read_media(file: StudyFile, name: str) -> bytes:
    content: bytes | None = file.value("SELECT content FROM media WHERE hash = ?", name)
    if content is None or digest(content) != name:
        raise Damaged(file.path)
    return content
