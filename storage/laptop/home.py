"""What belongs to this laptop rather than to a study: its id, locks, backups and log."""

import hashlib
import os
import secrets
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_data_path

from storage.disk import staged
from storage.errors import unwritable
from storage.laptop import hardware

_IMAGE = slice(10, 16)  # the end of a device's id, which clones of one disk image share


def folder(*names: str) -> Path:
    path = Path(os.environ.get("BINQUIRE_HOME") or user_data_path("binquire", appauthor=False))
    try:
        for name in ("", *names):
            path /= name
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(path, error) from error
    return path


def device() -> str:
    """This laptop's id. It differs on a clone of its disk and in a copy of its folder, and gives away no serial."""
    return _ids(folder(), hardware.serials())[0]


def secret() -> str:
    """What no study file or export holds, and no other laptop has."""
    return _random_once(folder() / "device-key")


def own_devices(seen: Iterable[str]) -> set[str]:
    """The ids on this laptop's records, in a study that has records of those `seen`.

    Release 1.0 gave clones one id. It counts as ours until a clone's new id shows that it was shared, since making
    one person of two is worse than making two of one.
    """
    now, former = _ids(folder(), hardware.serials())
    cloned = any(other != now and other[_IMAGE] == now[_IMAGE] for other in seen)
    return {now} if cloned else {now, former}


@cache
def _ids(home: Path, serials: bytes) -> tuple[str, str]:
    """Today's id, and the one of release 1.0. Study files may hold that one, so the serials need a key of their own."""
    former, key = _random_once(home / "device"), _random_once(home / "device-key")
    own = hashlib.sha256(f"{key}{place(home)}".encode() + serials).hexdigest()
    return own[: _IMAGE.start] + hashlib.sha256(former.encode()).hexdigest()[_IMAGE], former


def _random_once(path: Path) -> str:
    if not path.exists():
        # Another process may get there first, and then its value stands.
        with suppress(FileExistsError), staged(path, overwrite=False) as draft:
            draft.write_text(secrets.token_hex(8), encoding="ascii")
    return path.read_text(encoding="ascii", errors="ignore").strip()


def place(path: Path) -> str:
    """A name for where a study file lies."""
    return hashlib.sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()[:16]
