"""The kept results of one study file. None is ever needed, so nothing here fails: it is made again.

They lie among the study's backups, from where a withdrawal or a new passphrase deletes them.
"""

import hashlib
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from storage.cipher import Key
from storage.copies import register
from storage.errors import StorageError
from storage.file.connection import StudyFile
from storage.kept import digests, entries
from storage.laptop import home
from storage.laptop.lock import WAIT_SECONDS, if_free

T = TypeVar("T")
OnProgress = Callable[[float], None]
FOLDER = "kept"
MOST_BYTES = 1_000_000_000  # for all studies together
_shares: dict[str, float] = {}  # of the work under way in this process, for a thread that waits for it


@dataclass(frozen=True)
class Cache:
    path: Path
    study: str
    key: Key
    digest: bytes

    @classmethod
    def of(cls, file: StudyFile) -> "Cache":
        """For the state of the log that `file` is reading."""
        return cls(file.path, file.id, _key(file), digests.of_log(file))

    @classmethod
    def lasting(cls, file: StudyFile) -> "Cache":
        """As `whatever_the_log`, without reading the log."""
        return cls(file.path, file.id, _key(file), b"")

    def whatever_the_log(self) -> "Cache":
        """For what new answers do not change."""
        return replace(self, digest=b"")

    def get(self, name: str, make: Callable[[OnProgress], T], on_progress: OnProgress | None, of: object = "") -> T:
        """What `make` gives. It may depend on nothing but the log and `of`, which its `repr` must identify."""
        digest, tell = self.digest + hashlib.sha256(repr(of).encode()).digest(), on_progress or (lambda _: None)
        with _alone(f"{home.place(self.path)}-{name}", tell) as report:
            if (found := self._read(name, lambda kept: kept == digest)) is None:
                self._write(name, digest, found := make(report))
        value: T = found
        return value

    def outdated(self, name: str) -> Any:
        """What is kept of another state of the log. None once anyone has been withdrawn or excluded since."""
        return self._read(name, lambda kept: not kept.startswith(self.digest))

    def _place(self, name: str) -> Path:
        return home.folder() / "backups" / self.study / FOLDER / f"{home.place(self.path)}-{name}"

    def _read(self, name: str, wanted: Callable[[bytes], bool]) -> Any:
        with suppress(Exception), entries.connect(self._place(name), self.key) as file, file.reading():
            return entries.read(file) if wanted(entries.made_from(file)) else None
        return None

    def _write(self, name: str, digest: bytes, value: object) -> None:
        """The file is there before the last look for a withdrawal, so that a later one finds and deletes it."""
        with suppress(Exception), ExitStack() as undo:
            home.folder("backups", self.study, FOLDER)
            (place := self._place(name)).unlink(missing_ok=True)
            place.touch(mode=0o600, exist_ok=False)
            undo.callback(place.unlink)
            with entries.connect(place, self.key) as file:
                if not self._still_allowed():
                    return
                entries.write(file, digest, value)
            undo.pop_all()
            _trim()

    def _still_allowed(self) -> bool:
        with StudyFile.open(self.path) as file:
            known = register.consult(file)
            return _key(file) == self.key and not (known.has_news_for(file) or known.outranks(file))


def _key(file: StudyFile) -> Key:
    """It takes this laptop's secret, the study file and its passphrase. After a removal or an upgrade it is another."""
    first_version = file.value("SELECT id FROM version ORDER BY step, id")
    secrets = home.secret(), first_version, file.key and file.key.secret
    digest = hashlib.sha512(repr((secrets, digests.of_removals(file), digests.of_program())).encode()).digest()
    return Key(digest[:16], digest[32:])


@contextmanager
def _alone(name: str, tell: OnProgress) -> Iterator[OnProgress]:
    """Wait for whoever is making the same thing. `tell` may raise, to cancel."""

    def report(share: float) -> None:
        _shares[name] = share
        tell(share)

    with ExitStack() as stack:
        until = time.monotonic() + WAIT_SECONDS
        while time.monotonic() < until:
            try:
                if stack.enter_context(if_free(name, 0.1)):
                    break
            except StorageError:
                break
            tell(_shares.get(name, 0.0))
        stack.callback(_shares.pop, name, None)
        yield report


def _trim() -> None:
    """The oldest go first."""
    kept, size = [(path.stat(), path) for path in home.folder("backups").glob(f"*/{FOLDER}/*")], 0
    for status, path in sorted(kept, key=lambda each: -each[0].st_mtime_ns):
        if (size := size + status.st_size) > MOST_BYTES:
            path.unlink()
