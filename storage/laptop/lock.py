"""Locks between the threads and processes of one laptop."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path

import sqlcipher3

from engine.messages import Message
from engine.study.problems import InputError
from storage.errors import StorageError, unwritable
from storage.laptop import home

WAIT_SECONDS = 600.0  # for a snapshot of the largest study


def asking_lock(path: Path) -> AbstractContextManager[None]:
    """Only one process at a time asks from a study file, or replaces it."""
    return _lock(home.place(path), 0, InputError([Message("file.in_use", path=path)]))


def in_turn(name: str) -> AbstractContextManager[None]:
    """Wait for whoever holds the lock of this name."""
    return _lock(name, WAIT_SECONDS, StorageError(Message("backup.busy")))


@contextmanager
def if_free(name: str, seconds: float) -> Iterator[bool]:
    """Take the lock if it comes free within this time, and say whether it did."""
    with ExitStack() as stack:
        try:
            stack.enter_context(_lock(name, seconds, StorageError(Message("backup.busy"))))
            taken = True
        except StorageError as error:
            if getattr(error.__cause__, "sqlite_errorcode", None) != sqlcipher3.SQLITE_BUSY:
                raise
            taken = False
        yield taken


@contextmanager
def _lock(name: str, seconds: float, refusal: Exception) -> Iterator[None]:
    """An empty database serves, since SQLite locks alike on every system and a killed process holds nothing."""
    lock = home.folder("locks") / name
    try:
        holder = sqlcipher3.connect(lock, timeout=seconds, isolation_level=None, check_same_thread=False)
    except sqlcipher3.Error as error:
        raise unwritable(lock, OSError(str(error))) from error
    with closing(holder):
        try:
            holder.execute("PRAGMA journal_mode = OFF")
            holder.execute("BEGIN EXCLUSIVE")
        except sqlcipher3.OperationalError as error:
            raise refusal from error
        yield
