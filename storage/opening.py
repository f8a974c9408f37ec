"""Opening and making a study for use: checked, recovered, migrated and backed up as need be."""

import os
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path

from engine.messages import Message
from engine.study.problems import InputError
from storage import cipher
from storage.copies import backups, places, register
from storage.copies.export_drafts import sweep_exports
from storage.copies.missing import bring_back
from storage.copies.recovery import recover
from storage.copies.writing import scratch_copy, write_copy
from storage.disk import remove_journal, staged
from storage.errors import Altered, Damaged, NotAStudy, PassphraseNeeded, StorageError, problems_of
from storage.file import schema
from storage.file.connection import StudyFile
from storage.file.versions import check_clock
from storage.laptop import location
from storage.laptop.lock import asking_lock
from storage.notices import notify


@contextmanager
def open_study(path: Path, *, to_write: bool = False, locked: bool = False, quick: bool = False) -> Iterator[StudyFile]:
    """The one way in for every operation.

    `locked` says that the caller holds the asking lock. `quick` checks only pages, for work that uses no old record.
    """
    with ExitStack() as stack:
        file = stack.enter_context(_sound(path, locked, quick))
        sweep_exports(file.id, path)
        if file.format < schema.latest_format():
            write_copy(file, places.folder_for(file.id, path) / f"format-{file.format}.binquire")
            file.migrate()
        if to_write:
            _prepare(file)
        known = register.consult(file)
        in_use = to_write or places.was_renamed(file.id, path)
        if known.outranks(file) and (in_use or places.own_backups(file.id, path)):
            with nullcontext() if locked else asking_lock(path):
                known.relock(file)
            file = stack.enter_context(StudyFile.open(path))
            notify(Message("passphrase.taken", path=path))
        try:
            erased = known.erase_in(file)
        except StorageError:  # a copy that cannot be written must not show the withdrawn either
            if to_write:
                raise
            known.erase_in(file := stack.enter_context(scratch_copy(file)))
            notify(Message("withdrawal.unwritable_copy", path=path))
        else:
            if erased:
                notify(Message("withdrawal.older_copy", path=path, answers=erased))
            _catch_up(file, known, in_use)
        yield file
        if to_write:
            backups.back_up(file)


def _catch_up(file: StudyFile, known: register.Register, in_use: bool) -> None:
    """No failure here keeps a study shut, and the next opening tries again."""
    with suppress(StorageError, OSError, MemoryError):  # `back_up` says so if it fails too
        places.note_opened(file.id, file.path)
        backups.finish_erasing(file, known)
    try:
        bring_back(file, in_use=in_use)
    except (StorageError, OSError) as error:
        notify(Message("backup.not_brought_back", path=file.path, causes=problems_of(error)))


def _sound(path: Path, locked: bool, quick: bool) -> StudyFile:
    try:
        return _unlocked(path, quick)
    except (Altered, Damaged, NotAStudy, PassphraseNeeded) as error:
        if not isinstance(error, Damaged) and not _was_our_study(path, error):
            raise
    with nullcontext() if locked else asking_lock(path):
        notify(recover(path))
    return StudyFile.checked(path, contents=not quick)


def _unlocked(path: Path, quick: bool) -> StudyFile:
    """The newest passphrase also opens an older copy that lies where the study did."""
    try:
        return StudyFile.checked(path, contents=not quick)
    except PassphraseNeeded:
        if not (study := places.study_last_at(path)):
            raise
    register.recall_keys(study)
    return StudyFile.checked(path, contents=not quick)


def _was_our_study(path: Path, error: InputError) -> bool:
    """A study that has lost its first pages looks like a stranger's file, except by where it lies."""
    study = places.study_last_at(path) if path.is_file() else None
    kept = places.own_backups(study, path) if study else []
    if kept and isinstance(error, PassphraseNeeded):
        with suppress(InputError), StudyFile.open(kept[0]) as mirror:
            return mirror.key is not None and mirror.key.salt == error.salt
        return False
    return bool(kept)


def _prepare(file: StudyFile) -> None:
    # A query tool may have left the file in WAL mode, where a copy of the one file lacks answers.
    file.run("PRAGMA journal_mode = DELETE")
    with suppress(OSError):  # copying by hand widens the permissions; a FAT stick has none
        mode = stat.S_IMODE(file.path.stat().st_mode)
        if mode & 0o077 and os.name == "posix":
            file.path.chmod(mode & 0o700)
    _warn_of_folder(file.path)
    check_clock()


def _warn_of_folder(path: Path) -> None:
    if risk := location.risk(path):
        notify(Message("folder.unsafe", path=path, folder=risk))


@contextmanager
def create_study(path: Path, passphrase: str | cipher.Key | None = None) -> Iterator[StudyFile]:
    """Yield a new file in a transaction. It appears at `path` whole or not at all, and never over another."""
    taken = InputError([Message("file.exists", path=path)])
    if path.exists():
        raise taken
    if not path.parent.is_dir():
        raise InputError([Message("folder.missing", path=path, folder=path.parent)])
    key = cipher.new_key(passphrase) if isinstance(passphrase, str) else passphrase
    try:
        with staged(path, overwrite=False) as draft:
            with StudyFile.create(draft, schema.new_id(), key) as file, file.writing():
                yield file
            if not path.exists():
                remove_journal(path)
    except FileExistsError:
        raise taken from None
    _warn_of_folder(path)
    with StudyFile.open(path) as file:
        backups.back_up(file)
