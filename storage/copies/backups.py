"""Backups on this laptop: a mirror that follows every change, and a few older snapshots."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.messages import Message
from engine.study.problems import InputError
from storage import disk
from storage.copies import drafts, places, register
from storage.copies.export_drafts import sweep_exports
from storage.copies.places import MIRROR, folder_for
from storage.copies.writing import write_copy
from storage.errors import Damaged, StorageError, problems_of
from storage.file import schema, scrubbing
from storage.file.connection import StudyFile
from storage.file.merge import merge, merge_sitting
from storage.laptop import home
from storage.laptop.lock import in_turn
from storage.notices import notify

SNAPSHOTS = 3
# A snapshot is due once the log has grown by this many records and by a quarter, so its cost stays in proportion.
LEAST_GROWTH = 500


def back_up(file: StudyFile) -> None:
    """Finish any erasure, then bring the backups up to date. A failure is told to staff and stops nothing."""
    with _failure_told(file.path):
        known = register.learn_from(file)
        finish_erasing(file, known)
        with in_turn(f"backups-{file.id}"):
            _back_up(file, known)


def back_up_at(path: Path) -> None:
    with _failure_told(path), StudyFile.open(path) as file:
        back_up(file)


class SittingMirror:
    """Takes each step of a sitting to the mirror at once, so that a crash leaves no answer in the study alone."""

    def __init__(self, file: StudyFile) -> None:
        self._file = file
        self._mirror: StudyFile | None = None

    def follow(self) -> None:
        """It never waits. What it cannot do, the next step does, or the backup after the sitting, which reports."""
        try:
            self._mirror = self._mirror or StudyFile.open(folder_for(self._file.id, self._file.path) / MIRROR, wait=0)
            merge_sitting(self._mirror, self._file)
        except (StorageError, InputError, OSError):
            self.close()

    def close(self) -> None:
        if self._mirror:
            self._mirror.close()
        self._mirror = None


@contextmanager
def _failure_told(path: Path) -> Iterator[None]:
    try:
        yield
    except (StorageError, InputError, OSError) as error:
        notify(Message("backup.failed", path=path, causes=problems_of(error)))


def _back_up(file: StudyFile, known: register.Register) -> None:
    folder = folder_for(file.id, file.path)
    places.note_opened(file.id, file.path)
    records = file.value("SELECT total(last) FROM batch")
    snapshots = sorted(folder.glob("[0-9]*.binquire"))
    number, before = map(int, snapshots[-1].stem.split("-")) if snapshots else (0, 0)
    due = records >= before + max(LEAST_GROWTH, before / 4)
    _mirror(file, folder / MIRROR, known, thorough=due)
    if due:
        for draft in folder.glob(f".[0-9]*{disk.DRAFT}*"):  # left by a kill
            draft.unlink(missing_ok=True)
        with StudyFile.open(folder / MIRROR) as mirror:  # reading the study itself would hold up the kiosk
            write_copy(mirror, folder / f"{number + 1:06}-{records:.0f}.binquire")
        for old in snapshots[: 1 - SNAPSHOTS]:
            old.unlink()


def _mirror(file: StudyFile, path: Path, known: register.Register, *, thorough: bool) -> None:
    if path.exists():
        # A mirror that cannot be read or extended is replaced, but only if the fault is not the study's.
        with suppress(InputError), StudyFile.open(path) as mirror:
            if thorough:
                mirror.check()
            if mirror.format == file.format:
                _follow(mirror, file)
                return
        file.check()
        disk.replace(path, path.with_name("earlier.binquire"))
    write_copy(file, path, known.key)
    _update(path, known)


def _follow(mirror: StudyFile, file: StudyFile) -> None:
    ends = {table: mirror.value(f"SELECT coalesce(max(n), 0) FROM {table}") for table in schema.LOG}
    merge(mirror, file)
    if scrubbing.is_owed(mirror):
        scrubbing.scrub(mirror)
    with StudyFile.open(mirror.path) as reread:
        for table, end in ends.items():
            query = f"SELECT {', '.join(file.columns(table))} FROM {table} WHERE"
            for chunk in reread.chunks(f"{query} n > ?", end):
                originals = file.rows(f"{query} id IN ({', '.join('?' * len(chunk))})", *(row[0] for row in chunk))
                if not set(originals) <= set(chunk):
                    raise Damaged(mirror.path)


def finish_erasing(file: StudyFile, known: register.Register) -> None:
    """Carry withdrawals and a new passphrase through to every backup, and scrub the file. A kill leaves it owed."""
    if known.owed:
        sweep_exports(file.id, file.path, running_too=True)
        with in_turn(f"backups-{file.id}"):
            for path in places.all_backups(file.id):
                _update(path, known)
            # Damaged files that were kept aside, drafts and kept results cannot be erased from in part.
            for path in home.folder("backups", file.id).glob("*/*"):
                if path.suffix not in (".binquire", ".binquire-journal") or not path.with_suffix(".binquire").exists():
                    disk.remove(path)
        drafts.relock_draft(file.id, known.key)
        register.settle(file, known.owed)
    if scrubbing.is_owed(file):
        disk.remove_drafts(file.path)
        scrubbing.scrub(file)


def _update(path: Path, known: register.Register) -> None:
    """A backup that cannot take the register's news is deleted, unless it is a mirror that a later try may mend."""
    try:
        with StudyFile.open(path) as backup:
            if backup.format < schema.latest_format() and known.has_news_for(backup):
                backup.migrate()
            known.erase_in(backup)
            if scrubbing.is_owed(backup):
                scrubbing.scrub(backup)
            if known.outranks(backup):
                known.relock(backup)
    except (InputError, StorageError) as error:
        if isinstance(error, StorageError) and path.name == MIRROR:
            raise
        path.unlink()
