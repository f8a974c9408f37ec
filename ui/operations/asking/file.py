"""A study file that is held open for asking: its lock, its ledger, its mirror and its backups.

Every write is on disk before its method returns. Otherwise the method raises `StorageError` and nothing has changed.
"""

import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from engine.adaptive.live import require_room
from engine.messages import Message
from engine.study.definition import Definition, revised
from engine.study.parts import part_definitions
from engine.study.problems import InputError
from engine.study.versions.edition import Edition
from storage.copies import backups, register
from storage.errors import Damaged, StorageError
from storage.file import erasure, sittings
from storage.file.connection import StudyFile
from storage.file.ledger import Ledger
from storage.file.roster import Refusal, add_records
from storage.file.versions import add_version, read_media
from storage.kept.cache import Cache
from storage.laptop import home, location
from storage.laptop.lock import asking_lock
from storage.opening import open_study
from ui.i18n.wording import english


def with_pin(definition: Definition, pin: str) -> Definition:
    if definition.kiosk.pin == pin:
        return definition
    return revised(definition, kiosk=definition.kiosk.model_copy(update={"pin": pin}))


class AskingFile:
    def __init__(self, path: Path, *, test: bool) -> None:
        self.path, self.test, self.device = path, test, home.device()
        self._backing_up, self._closed = threading.Lock(), False
        if not test:
            location.refuse_synced(path)
        with ExitStack() as stack:
            stack.enter_context(asking_lock(path))
            self._file = stack.enter_context(open_study(path, to_write=True, locked=True))
            self._file.prove_writable()
            self.ledger = Ledger(self._file)
            self.update()
            self._require_askable(self.ledger.edition.definition)
            backups.back_up(self._file)
            self.mirror = stack.enter_context(closing(backups.SittingMirror(self._file)))
            self._resources = stack.pop_all()

    def close(self) -> None:
        with self._backing_up:
            self._closed = True
            self._resources.close()

    def back_up(self) -> None:
        """For after each sitting. It has a connection of its own, so a worker thread may run it."""
        with self._backing_up:
            if not self._closed:
                backups.back_up_at(self.path)

    def update(self) -> None:
        """Bring the ledger up to date with what this or any other program has written."""
        with self._connection():
            self.ledger.update()
        self.own_devices = home.own_devices(sitting.device for sitting in self.ledger.sittings.values())

    def cache(self) -> Cache:
        with self._connection() as file:
            return Cache.lasting(file)

    def media(self, edition: Edition, name: str) -> bytes:
        with self._connection() as file:
            return read_media(file, edition.media[name])

    def events(self, kind: str) -> list[dict[str, Any]]:
        """What this device has logged of one kind, oldest first."""
        with self._connection() as file:
            return sittings.read_events(file, kind, self.device)

    def group_counts(self) -> dict[tuple[str, str], int]:
        """How many respondents have answered, by kind of group and label."""
        self.update()
        people = {s.respondent.id: s.respondent for s in self.ledger.study().sittings if s.answers}
        shown = self.ledger.edition.definition.shown_to_staff
        return dict(Counter(group for person in people.values() for group in shown(person.groups).items()))

    @contextmanager
    def transaction(self) -> Iterator[StudyFile]:
        """One step of a sitting. When the block ends it is on disk, and has been offered to the mirror."""
        with self._connection() as file, file.writing():
            yield file
        self.mirror.follow()

    def set_pin(self, pin_hash: str) -> None:
        with self._connection() as file, file.writing():
            self.ledger.update()
            edition = self.ledger.edition
            definition = with_pin(edition.definition, pin_hash)
            add_version(file, self.ledger.versions, definition, dict(edition.media), english(Message("edit.pin_note")))
        self.update()

    def record_goal(self, reason: str | None) -> None:
        """Log once that the study has reached its goal. A failure is left for the next answer to report."""
        with suppress(StorageError), self._connection() as file, file.writing():
            if not self.events("goal_reached"):
                sittings.add_event(file, None, "goal_reached", {"reason": reason})

    def erase(self, sitting: str, refusals: Sequence[Refusal]) -> None:
        """The quick part of withdrawing a sitting. The backups and the file's unused space are left to `back_up`."""
        with self._connection() as file, file.writing():
            erasure.mark(file, "sitting", sitting)
            erasure.erase(file)
            add_records(file, refusals)

    def update_register(self) -> None:
        """Note the file's withdrawals on this laptop, so that no older copy can undo them."""
        with self._connection() as file:
            register.learn_from(file)

    @contextmanager
    def _connection(self) -> Iterator[StudyFile]:
        """Damage in mid-use stops the asking like any failed write. The next opening recovers the file."""
        try:
            yield self._file
        except Damaged as error:
            raise StorageError(Message("sitting.file_damaged", path=self.path)) from error

    def _require_askable(self, definition: Definition) -> None:
        if not definition.askable:
            raise InputError([Message("sitting.nothing_to_ask", path=self.path)])
        for part in part_definitions(definition).values():
            require_room(part)
