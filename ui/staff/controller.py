"""What every page shares: the open study, its draft, the jobs under way, and the messages for the user."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from engine.messages import Text
from engine.study.problems import InputError
from storage import cipher, notices
from storage.errors import NoSuchStudy, PassphraseNeeded, StorageError
from ui.faults import log_fault
from ui.i18n.text import tr
from ui.operations.progress import OnProgress
from ui.staff import preferences
from ui.staff.formatting import error_texts, worded
from ui.staff.jobs import Cancelled, Job, Jobs, Work
from ui.staff.widgets.controls import timer
from ui.staff.widgets.dialog import Dialog, get_text
from ui.staff.widgets.layouts import LayoutItem
from ui.staff.widgets.status_bars import Actions, Notification, Tone

if TYPE_CHECKING:  # they load with the first study, so that Home shows sooner
    from ui.operations.overview import Overview
    from ui.staff.draft import Draft

Result = TypeVar("Result")
_POLL_MS = 2000
_MOST = 50  # sentences in one message


class Controller(QObject):
    opened = Signal()  # another study, or none
    changed = Signal()  # the same study, read again
    notified = Signal(Notification)
    page_requested = Signal(str)  # a page, or one of its sections, as in "results/laptops"
    study_missing = Signal(Path)  # the open study's file has gone
    theme_changed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.window, self.jobs = window, Jobs(self)
        self._open: tuple[Overview, Draft] | None = None
        self._signature_read: object = None
        self._reading = False
        timer(self, _POLL_MS, self._poll).start()

    @property
    def is_open(self) -> bool:
        return self._open is not None

    @property
    def study(self) -> Overview:
        assert self._open is not None
        return self._open[0]

    @property
    def draft(self) -> Draft:
        assert self._open is not None
        return self._open[1]

    def shows(self, path: Path) -> bool:
        return self.is_open and self.study.path == path

    # The study

    def open(self, path: Path, *messages: Text, then: Callable[[], object] = lambda: None, page: str = "today") -> None:
        """The `messages` are shown together with whatever the opening itself has to say."""
        from ui.operations.overview import overview

        path = path.absolute()

        def opened(study: Overview) -> None:
            preferences.update_recent(path)
            if self._set_study(study):
                self.page_requested.emit(page)
                self.notify(*messages, *study.conflicts, tone="notice" if study.conflicts else "good")
                then()

        self.run(tr("Opening the study…"), partial(overview, path), opened)

    def close(self) -> bool:
        return self._set_study(None)

    def autosave_draft(self) -> bool:
        """Whether it is safe to leave the study: its unsaved edits are kept, or the user gives them up."""
        if self._open is None or self.draft.autosave():
            return True
        text = tr("They could not be written to this laptop's disk. Free some space, or save them to the study.")
        return self.confirm(tr("Lose your edits?"), text, tr("Lose them"), danger=True)

    def _set_study(self, study: Overview | None) -> bool:
        from ui.staff.draft import Draft

        if not self.autosave_draft():
            return False
        if self._open:
            self.draft.release()
        self._open, self._signature_read = (study, Draft(self, study)) if study else None, None
        if study:
            self.draft.failed.connect(self.show_error)
            self._signature_read = study.signature
        self.opened.emit()
        return True

    def refresh(self) -> None:
        self._signature_read = None
        self._poll()

    def _poll(self) -> None:
        """Read the study again if any program has written to it."""
        if not self._open or self._reading or not self.window.isVisible():
            return
        from ui.operations.overview import file_signature, overview

        draft, path = self.draft, self.study.path
        if (signature := file_signature(path)) == self._signature_read:
            return

        def read(outcome: Overview | Exception) -> None:
            self._reading = False
            if not (self._open and self.draft is draft):
                return
            if isinstance(outcome, Exception):
                self.show_error(outcome)
            elif outcome.id != self.study.id:  # another study was put in its place
                self._set_study(outcome)
            else:
                self._open = outcome, draft
                draft.update_study(outcome)
                self.changed.emit()
                self._poll()

        self._reading, self._signature_read = True, signature
        self.jobs.run(Job("", self, False), lambda _: overview(path), read, read)

    # Work

    def run(
        self,
        title: str,
        work: Work[Result],
        done: Callable[[Result], object],
        *,
        owner: QObject | None = None,
        cancellable: bool = True,
        failed: Callable[[Exception], object] | None = None,
        automatic: bool = False,
        typed_for: tuple[Path, bool] | None = None,
    ) -> Job | None:
        """With no title, nobody is shown its progress. A second click while it runs starts nothing.

        `typed_for` is the study whose passphrase was typed for this attempt, and whether that was its newest.
        """
        if same := next((job for job in self.jobs.running if title and job.title == title), None):
            if same.noticeable and not automatic:
                self.notify(tr("That was not begun. Try again when the work under way has finished."), tone="notice")
            return None
        again = partial(self.run, title, work, done, owner=owner, cancellable=cancellable, failed=failed)

        def stopped(error: Exception) -> None:
            locked = error if isinstance(error, PassphraseNeeded) else None
            if locked and title and self._unlock(locked, wrong=(locked.path, locked.changed) == typed_for):
                again(typed_for=(locked.path, locked.changed))
            else:
                (failed or self.show_error)(error)

        if title and not automatic:
            self.notified.emit(Notification(()))
        job = Job(title, owner or self, cancellable, automatic)
        self.jobs.run(job, work, done, stopped)
        return job

    def read(
        self, title: str, read: Callable[[], Result], done: Callable[[Result], object], owner: QObject | None = None
    ) -> None:
        """Work that changes nothing and cannot be interrupted. Cancelling it drops what it has read."""

        def work(on_progress: OnProgress) -> Result:
            found = read()
            on_progress(1)
            return found

        self.run(title, work, done, owner=owner)

    def modify(
        self, title: str, work: Work[Result], done: Callable[[Result], object], *, cancellable: bool = False
    ) -> None:
        """Work that writes to the open study, after which every page follows."""

        def changed(result: Result) -> None:
            self.refresh()
            done(result)

        self.run(title, work, changed, cancellable=cancellable)

    def _unlock(self, locked: PassphraseNeeded, *, wrong: bool) -> bool:
        title = tr("That passphrase is wrong") if wrong else tr("This study is locked")
        newest = tr("{name} is a copy from before the passphrase was set or changed. Type the newest one.")
        text = (newest if locked.changed else tr("Type the passphrase of {name}.")).format(name=locked.path.name)
        if passphrase := get_text(self.window, title, text, tr("Unlock"), secret=True):
            cipher.remember(passphrase)
        return bool(passphrase)

    # Messages

    def confirm(self, title: str, text: str, verb: str, *parts: LayoutItem, danger: bool = False) -> bool:
        return Dialog(self.window, title, text, verb, *parts, danger=danger).confirmed()

    def notify(
        self, *messages: Text, tone: Tone = "good", actions: Actions | None = None, until_edit: bool = False
    ) -> None:
        """Show these at the foot of the window, with any warnings that storage has left."""
        warnings = notices.take()
        if messages or warnings:
            sentences = dict.fromkeys([*worded(messages, _MOST), *worded(warnings, _MOST)])
            tone = "notice" if warnings and tone == "good" else tone
            self.notified.emit(Notification(list(sentences), tone, actions or {}, until_edit and not warnings))

    def show_error(self, error: BaseException) -> None:
        if isinstance(error, Cancelled):
            self.notify(tr("Cancelled. Nothing was left half done."), tone="notice")
        elif isinstance(error, PassphraseNeeded):
            self.notify(tr("{name} stays locked until its passphrase is typed.", name=error.path.name), tone="notice")
        elif isinstance(error, NoSuchStudy) and self.shows(error.path):
            self.study_missing.emit(error.path)
        elif isinstance(error, InputError | StorageError | OSError):
            self.notify(*error_texts(error), tone="bad")
        else:
            said = [tr("Binquire met a fault of its own ({fault}). Stored answers are safe.", fault=repr(error))]
            with suppress(OSError, StorageError):
                said.append(tr("Please report it, with {log}, which holds no answers.", log=log_fault(error)))
            self.notify(*said, tone="bad")
