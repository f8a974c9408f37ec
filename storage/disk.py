"""Putting a file in place whole or not at all."""

import ctypes
import io
import mmap
import os
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from storage.errors import unwritable

DRAFT = ".part"
_HELD = (5, 32, 33)  # Windows' errors for a file that another program has open: access denied, sharing, lock
_WAITS = [0.01 * 2**attempt for attempt in range(9)]  # five seconds in all
_CHUNK = 1 << 20  # a multiple of every sector size

T = TypeVar("T")


@contextmanager
def staged(path: Path, *, overwrite: bool) -> Iterator[Path]:
    """Yield an empty, owner-only draft beside `path`, and give it that name once it is safely on disk."""
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}{DRAFT}")
    try:
        draft.touch(mode=0o600, exist_ok=False)
        yield draft
        flush(draft)
        if overwrite:
            replace(draft, path)
        else:
            _claim(draft, path)
        with suppress(OSError):  # Windows and some sticks cannot flush a folder
            flush(path.parent)
    except FileExistsError:
        raise
    except OSError as error:
        raise unwritable(path, error) from error
    finally:
        with suppress(OSError):
            remove(draft)


def replace(source: Path, target: Path) -> Path:
    """`Path.replace`, which waits for a virus scanner or the indexer to let go."""
    return _retried(lambda: source.replace(target))


def rename(source: Path, target: Path) -> Path:
    """`Path.rename`, which waits likewise."""
    return _retried(lambda: source.rename(target))


def remove(path: Path) -> None:
    """Delete a file if it is there, waiting likewise."""
    _retried(lambda: path.unlink(missing_ok=True))


def _retried(act: Callable[[], T]) -> T:
    for wait in _WAITS:
        try:
            return act()
        except OSError as error:
            if getattr(error, "winerror", None) not in _HELD:
                raise
        time.sleep(wait)
    return act()


def meant(path: Path) -> Path:
    """The name that a draft is to get, for messages."""
    return path.with_name(path.name[1:].rsplit(".", 2)[0]) if path.suffix == DRAFT else path


def remove_drafts(path: Path) -> None:
    """What kills and pulled sticks have left of earlier attempts to write `path`."""
    for other in list(path.parent.glob(f".*{DRAFT}*")):
        if other.name.startswith(f".{path.name}."):
            other.unlink(missing_ok=True)


def remove_journal(path: Path) -> None:
    """Before another database takes this name, since SQLite would play the old one's journal back into it."""
    Path(f"{path}-journal").unlink(missing_ok=True)


def flush(path: Path) -> None:
    """Push a file to its disk and, except on Windows, out of memory, so that reading it back is a real check."""
    folder = path.is_dir()
    handle = os.open(path, os.O_RDONLY if folder else os.O_RDWR)
    try:
        os.fsync(handle)
        if sys.platform == "darwin":
            import fcntl

            with suppress(OSError):  # fsync stops at the drive's own cache here. Network disks lack this.
                fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            if not folder:
                _invalidate(handle)
        elif sys.platform != "win32":
            os.posix_fadvise(handle, 0, 0, os.POSIX_FADV_DONTNEED)
    finally:
        os.close(handle)


def _invalidate(handle: int) -> None:
    """Drop a file's cached pages on macOS, where F_NOCACHE would still read those that are there."""
    libc, size, ms_invalidate = ctypes.CDLL(None), os.fstat(handle).st_size, 2
    if size:
        with mmap.mmap(handle, size) as pages:
            libc.msync(ctypes.byref(ctypes.c_char.from_buffer(pages)), ctypes.c_size_t(size), ms_invalidate)


def reads_back(original: Path, copy: Path) -> bool:
    """Whether the copy's disk, and not the system's memory of what was written to it, holds the original's bytes."""
    flush(copy)
    # Windows reads unbuffered only whole sectors, into aligned memory such as a mapping.
    with original.open("rb") as wanted, _retried(lambda: _unbuffered(copy)) as got, mmap.mmap(-1, _CHUNK) as chunk:
        while (size := got.readinto(chunk)) == _CHUNK:
            if chunk[:] != wanted.read(_CHUNK):
                return False
        return chunk[:size] == wanted.read(_CHUNK)


def _unbuffered(path: Path) -> io.FileIO:
    if sys.platform == "win32":
        import msvcrt

        read, shared, existing, no_buffering = 0x80000000, 7, 3, 0x20000000
        word, pointer = ctypes.c_uint32, ctypes.c_void_p
        create = ctypes.WinDLL("kernel32", use_last_error=True).CreateFileW
        create.argtypes, create.restype = (ctypes.c_wchar_p, word, word, pointer, word, word, pointer), ctypes.c_ssize_t
        if (handle := create(str(path), read, shared, None, existing, no_buffering, None)) == -1:
            raise ctypes.WinError(ctypes.get_last_error())
        return io.FileIO(msvcrt.open_osfhandle(handle, os.O_RDONLY))
    return io.FileIO(path)


def _claim(draft: Path, path: Path) -> None:
    try:
        path.hardlink_to(draft)
    except OSError:  # taken, or a FAT stick, which has no links
        if path.exists():
            raise FileExistsError(path) from None
        rename(draft, path)
