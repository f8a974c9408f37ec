"""The definition as the editor holds it: with a history to undo, checked as it changes, and kept through a crash."""

import time
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from engine.messages import Message
from engine.study.definition import Definition
from engine.study.drafting.protocol import measured_by
from engine.study.drafting.values import Values, rebased, value_at, values_of, with_value
from engine.study.places import Location
from storage.copies.drafts import drop_draft, drop_recordings, keep_draft, keep_recording, kept_draft
from storage.errors import StorageError
from storage.media import MOST_MEGABYTES
from storage.text import read_bytes
from ui.operations.drafts import Files, examine, file_name
from ui.operations.overview import Overview
from ui.staff.kinds import OPTIONS, KindOptions
from ui.staff.widgets.controls import timer
from ui.worker import Worker

_PAUSE = 1.0  # seconds; typing in one field with no longer pause is one step to undo
_CHECK_MS, _AUTOSAVE_MS = 150, 400


class Draft(QObject):
    changed = Signal()
    checked = Signal()  # `definition` and `problems` have caught up
    failed = Signal(Exception)  # to autosave or to check

    def __init__(self, parent: QObject, study: Overview) -> None:
        super().__init__(parent)
        self._study, self._worker = study, Worker(self)
        self.base = self.values = values_of(study.definition)
        self.files = Files()
        self.definition: Definition | None = study.definition
        self.problems: list[Message] = []
        self.section = ""  # of the editor; an undo goes back to where its edit was made
        self._undo_stack: list[tuple[Values, str]] = []
        self._redo_stack: list[tuple[Values, str]] = []
        self._typing: tuple[object, float] = (None, 0.0)
        self._check_timer = timer(self, _CHECK_MS, self._check, single_shot=True)
        self._autosave_timer = timer(self, _AUTOSAVE_MS, self.autosave, single_shot=True)
        self._autosaved = True
        if kept := kept_draft(study.id, study.key):
            self.files = {name: Path(path) for name, path in kept["files"].items()}
            self._set_values(rebased(kept["base"], kept["values"], self.base))

    @property
    def unsaved(self) -> bool:
        return self.values != self.base

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_stack)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo_stack)

    @property
    def options(self) -> KindOptions:
        return OPTIONS[self._study.definition.kind.targets]

    def options_of(self, part: Mapping[str, Any]) -> KindOptions:
        if measured_by(self.values, part) == "respondents":
            return OPTIONS["respondents"]
        return OPTIONS["levels" if self.values.get("attribute") and not part.get("sets") else "stimuli"]

    @property
    def takes_stimuli(self) -> bool:
        options = (self.options, *map(self.options_of, self.at(("part",), [])))
        return any(each.offers("stimulus") for each in options)

    @property
    def file_names(self) -> set[str]:
        return {*self._study.edition.media, *self.files}

    def at(self, location: Location, otherwise: Any = None) -> Any:
        return value_at(self.values, location, otherwise)

    def media(self, name: str) -> bytes:
        return read_bytes(self.files[name], MOST_MEGABYTES) if name in self.files else self._study.media(name)

    # Editing

    def having(self, location: Location, value: object) -> Values:
        """What the draft would be with this value. None removes the key or the row."""
        values: Values = with_value(self.values, location, value)
        return values

    def put(self, location: Location, value: object) -> None:
        self.apply(self.having(location, value))

    def apply(self, values: Values, files: Mapping[str, Path] | None = None, *, typing: object = None) -> None:
        self.files |= files or {}
        if values == self.values:
            return
        (field, then), now = self._typing, time.monotonic()
        if typing is None or typing != field or now - then > _PAUSE:
            self._undo_stack.append((self.values, self.section))
        self._redo_stack, self._typing = [], (typing, now)
        self._set_values(values)

    def add_file(self, path: Path) -> str:
        """The name by which the draft can use it. It is new, so that a stored file is never replaced."""
        self.files[name := file_name(path.name, self.file_names)] = path
        return name

    def add_recording(self, name: str, sound: bytes) -> str:
        self.files[name := file_name(name, self.file_names)] = keep_recording(self._study.id, sound)
        return name

    def undo(self) -> None:
        self._step(self._undo_stack, self._redo_stack)

    def redo(self) -> None:
        self._step(self._redo_stack, self._undo_stack)

    def _step(self, source: list[tuple[Values, str]], other: list[tuple[Values, str]]) -> None:
        if source:
            values, self.section = source.pop()
            other.append((self.values, self.section))
            self._typing = (None, 0.0)
            self._set_values(values)

    def _set_values(self, values: Values) -> None:
        self.values, self._autosaved = values, False
        self._check_timer.start()
        if not self._autosave_timer.isActive():
            self._autosave_timer.start()
        self.changed.emit()

    # The study

    def update_study(self, study: Overview) -> None:
        """Take in a version that came from a sync, the kiosk or a command."""
        before, self._study = self._study, study
        if study.edition.name != before.edition.name:
            self._rebase(self.base, values_of(study.definition))

    def saved(self, sent: Values, study: Overview) -> None:
        """Whatever was typed while `sent` was being stored stays as an edit."""
        self._study = study
        self.files = {name: path for name, path in self.files.items() if name not in study.edition.media}
        self._rebase(sent, values_of(study.definition))

    def _rebase(self, old: Values, new: Values) -> None:
        self.base, self._undo_stack, self._redo_stack = new, [], []
        self._set_values(rebased(old, self.values, new))

    def autosave(self) -> bool:
        """Write the unsaved edits to this laptop now. Says whether they are safe."""
        study, files = self._study, {name: str(path) for name, path in self.files.items()}
        try:
            if not self._autosaved and self.unsaved:
                keep_draft(study.id, study.key, {"base": self.base, "values": self.values, "files": files})
            elif not self._autosaved:
                drop_draft(study.id)
        except (StorageError, OSError) as error:
            self.failed.emit(error)
            return False
        self._autosaved = True
        return True

    def release(self) -> None:
        self._autosave_timer.stop()
        self._check_timer.stop()
        self._worker.abandon()
        drop_recordings(self._study.id)
        self.deleteLater()

    def _check(self) -> None:
        if self._worker.busy:
            self._check_timer.start()
        else:
            self._worker.run(partial(examine, self.values), self._examined, self.failed.emit)

    def _examined(self, outcome: tuple[Definition | None, list[Message]]) -> None:
        self.definition, self.problems = outcome
        self.checked.emit()
