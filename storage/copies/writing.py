"""Whole copies of a study file, read back before they get their name."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from engine.messages import Message
from storage.cipher import Key
from storage.disk import flush, reads_back, remove_drafts, remove_journal, staged
from storage.errors import Damaged, NotAStudy, StorageError
from storage.file import schema
from storage.file.connection import StudyFile
from storage.laptop import home


def write_copy(file: StudyFile, path: Path, key: Key | None = None) -> None:
    """Until the very end, whatever lay at `path` is untouched. The copy has no free pages.

    It is locked with `key`, or else as the file is.
    """
    with _copying(file, path, key):
        pass


def relock(file: StudyFile, key: Key) -> None:
    """Close the file, and put a copy under `key` in its place."""
    file.run("PRAGMA locking_mode = EXCLUSIVE")  # what another process wrote meanwhile would not be in the copy
    with file.writing():
        pass
    with _copying(file, file.path.resolve(), key):
        file.close()


@contextmanager
def _copying(file: StudyFile, path: Path, key: Key | None) -> Iterator[None]:
    """The block runs once the copy has been read back, and before it gets its name."""
    remove_drafts(path)
    with staged(path, overwrite=True) as draft:
        before = file.counts()
        try:
            if key and key != file.key:
                file.export(draft, key)
            else:
                file.run("VACUUM INTO ?", str(draft.absolute()))
            flush(draft)
            with StudyFile.open(draft) as copy:
                copy.check()
                counts = copy.counts()
        except (StorageError, Damaged, NotAStudy) as error:
            raise _unverified(path) from error
        # The kiosk may have added answers meanwhile.
        if not all(least <= got <= most for least, got, most in zip(before, counts, file.counts(), strict=True)):
            raise _unverified(path)
        yield


def _unverified(path: Path) -> StorageError:
    return StorageError(Message("copy.unverified", path=path))


def scratch_folder(study: str) -> Path:
    """Among the study's backups, so that a withdrawal finds whatever a kill leaves here."""
    return home.folder("backups", study, "scratch")


@contextmanager
def _scratch(study: str) -> Iterator[Path]:
    path = scratch_folder(study) / f"{schema.new_id()}.scratch"
    try:
        yield path
    finally:
        path.unlink(missing_ok=True)


def carry_copies(file: StudyFile, targets: Sequence[Path], on_progress: Callable[[float], None] | None = None) -> None:
    """Put a copy on a removable disk, checked byte for byte. A slow stick then never holds up the kiosk."""
    with _scratch(file.id) as local:
        write_copy(file, local)
        for done, target in enumerate(targets):
            if on_progress:
                on_progress((done + 0.5) / (len(targets) + 0.5))
            with staged(target, overwrite=True) as draft:
                shutil.copyfile(local, draft)
                if not reads_back(local, draft):
                    raise _unverified(target)
                remove_journal(target)


@contextmanager
def open_source(path: Path) -> Iterator[StudyFile]:
    """A study to read from and leave unchanged. One of an older format is migrated in a scratch copy."""
    with StudyFile.open(path) as file:
        if file.format == schema.latest_format():
            file.run("PRAGMA query_only = ON")
            yield file
            return
        with scratch_copy(file) as copy:
            yield copy


@contextmanager
def scratch_copy(file: StudyFile) -> Iterator[StudyFile]:
    """A copy in the latest format that may be changed, and is deleted afterwards."""
    with _scratch(file.id) as scratch:
        write_copy(file, scratch)
        with StudyFile.open(scratch) as copy:
            copy.migrate()
            copy.path = file.path  # for messages
            yield copy
