"""Rebuilding a damaged or lost study file from its backups and from whatever can still be read of it."""

import shutil
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

from engine.messages import Message
from engine.study.problems import InputError
from storage import cipher
from storage.copies import places, register
from storage.copies.writing import open_source
from storage.disk import remove_journal, staged
from storage.errors import BrokenConstraint, PassphraseNeeded, StorageError
from storage.file import erasure, schema
from storage.file.connection import Batch, Row, StudyFile
from storage.file.merge import merge
from storage.file.versions import add_media, read_media, read_versions

_UNREADABLE = (InputError, StorageError)


def recover(path: Path, study: str | None = None, named: Sequence[Path] = ()) -> Message:
    """Replace the file at `path`, and say what was done.

    The caller holds its lock. It may know the study's id, and backups that were `named` beside this laptop's own.
    """
    with ExitStack() as stack:
        damaged = open_damaged(path)
        study = study_of(stack.enter_context(damaged)) if damaged else study
        study = study or places.study_last_at(path)
        sound = _sound(stack, [*places.backups_of(study, path), *named] if study else [])
        if not study or not (sound or damaged):
            raise _beyond_repair(path)
        key = next((file.key for file in (*sound, damaged) if file and file.key), None)
        with staged(path, overwrite=True) as draft:
            answers, harmless = _rebuild(draft, study, key, sound, damaged, path)
            stack.close()
            existed = path.exists()
            aside = keep_aside(path, places.folder_for(study, path)) if existed and harmless else None
            remove_journal(path)
    return Message(
        "recovery.rebuilt" if existed else "recovery.remade",
        path=path,
        source=Message("recovery.both" if sound and damaged else "recovery.backups" if sound else "recovery.readable"),
        answers=answers,
        kept=Message("recovery.kept", path=aside) if aside else "",
    )


def _rebuild(
    draft: Path, study: str, key: cipher.Key | None, sound: list[StudyFile], damaged: StudyFile | None, path: Path
) -> tuple[int, bool]:
    """The number of answers, and whether the damaged file may be kept."""
    with StudyFile.create(draft, study, key) as file:
        for backup in sound:
            with suppress(InputError):
                merge(file, backup)
        if damaged:
            salvage(file, damaged)
        try:
            read_versions(file)
        except InputError as error:
            raise _beyond_repair(path) from error
        (known := register.learn_from(file)).erase_in(file)
        return file.count("answer"), may_be_kept(damaged, file, known)


def may_be_kept(damaged: StudyFile | None, file: StudyFile, known: register.Register) -> bool:
    """Not if it may hold someone who withdrew, or is older than the study's passphrase."""
    marks = set(readable(damaged, "withdrawal", ["id"])) if damaged else set()
    relocked = any(known.changes.values()) and not (damaged and damaged.key == known.key)
    return marks >= set(file.rows("SELECT id FROM withdrawal")) and not relocked


def _beyond_repair(path: Path) -> InputError:
    return InputError([Message("recovery.impossible", path=path)])


def _sound(stack: ExitStack, paths: list[Path]) -> list[StudyFile]:
    files, locked = [], None
    for path in paths:
        try:
            file = stack.enter_context(open_source(path))
            file.check()
            files.append(file)
        except _UNREADABLE as error:
            locked = error if isinstance(error, PassphraseNeeded) else locked
    if locked and not files:
        raise locked
    return files


def open_damaged(path: Path) -> StudyFile | None:
    try:
        damaged = StudyFile.unlock(path)
    except (InputError, StorageError, OSError):
        return None
    # With a writable schema, SQLite reads a file that is shorter than its header says.
    for pragma in ("writable_schema = ON", "query_only = ON", "trusted_schema = OFF", "cell_size_check = ON"):
        with suppress(*_UNREADABLE):
            damaged.run(f"PRAGMA {pragma}")
    return damaged


def study_of(damaged: StudyFile) -> str | None:
    with suppress(*_UNREADABLE):
        study = damaged.value("SELECT id FROM study")
        if isinstance(study, str) and study.isascii() and study.isalnum():
            return study
    return None


def keep_aside(path: Path, folder: Path) -> Path:
    aside = next(name for number in count(1) if not (name := folder / f"{number}.damaged").exists())
    with staged(aside, overwrite=False) as draft:
        shutil.copyfile(path, draft)
    return aside


def salvage(file: StudyFile, damaged: StudyFile) -> None:
    """Add each record that can be read and whose parents are there. What `file` already holds is trusted first."""
    batches: dict[object, Batch] = defaultdict(Batch)  # kept apart, since they tell which rows came from one table
    with file.writing():
        for (name,) in readable(damaged, "media", ["hash"]):
            with suppress(InputError, TypeError):
                add_media(file, read_media(damaged, name))
        for table in schema.LOG:
            columns = file.columns(table)
            for batch, crc, *row in readable(damaged, table, ["batch", "crc", *columns]):
                sound = bytes not in map(type, row) and schema.checksum(row) == crc
                if sound and not file.value(f"SELECT 1 FROM {table} WHERE id = ?", row[0]):
                    with suppress(BrokenConstraint):
                        file.append(table, [dict(zip(columns, row, strict=True))], batches[batch])
        erasure.erase(file)


def readable(damaged: StudyFile, table: str, columns: list[str]) -> Iterator[Row]:
    """Walk a table by row number, stepping over pages that cannot be read."""
    last, gap, size = 0, 0, 500
    while gap < 2**40:
        query = f"SELECT rowid, {', '.join(columns)} FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT {size}"
        try:
            rows = damaged.rows(query, last + gap)
        except _UNREADABLE:
            # Close in row by row, then try beyond the fault: by single rows at first, then ever further.
            gap, size = (gap + 1 + gap // 64 if size == 1 else gap), 1
            continue
        if not rows:
            return
        yield from (row[1:] for row in rows)
        last, gap, size = max(last + gap + 1, rows[-1][0]), 0, min(500, size * 2)
