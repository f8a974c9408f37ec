"""Slow work in the background, with its progress, a way to cancel it, and its outcome back on the main thread."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

import shiboken6
from PySide6.QtCore import QObject

from ui.operations.progress import OnProgress
from ui.worker import Worker

Result = TypeVar("Result")
Work = Callable[[OnProgress], Result]
_DELAY = 0.3  # seconds; a bar that shows for less is only a flicker


class Cancelled(Exception):
    """Raised inside an operation, which then undoes what it had begun."""


@dataclass(eq=False)
class Job:
    title: str  # empty for work that nobody waits for
    owner: QObject
    cancellable: bool
    automatic: bool = False  # the window began it of its own accord
    share: float | None = None
    cancelled: bool = False
    started: float = field(default_factory=time.monotonic)

    @property
    def noticeable(self) -> bool:
        return bool(self.title) and time.monotonic() - self.started > _DELAY

    def report(self, share: float) -> None:
        if self.cancelled or not shiboken6.isValid(self.owner):
            raise Cancelled
        self.share = share


class Jobs(QObject):
    """Each job has a thread and a connection to the study of its own, so a long fit holds nothing else up."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.running: list[Job] = []
        self._queued: list[Callable[[], object]] | None = None

    def run(
        self, job: Job, work: Work[Result], done: Callable[[Result], object], failed: Callable[[Exception], object]
    ) -> None:
        """The outcome is dropped, and the work cancelled, if its owner has gone."""
        worker = Worker(self)

        def deliver(then: Callable[[Any], object], outcome: object) -> None:
            if self._queued is not None:
                self._queued.append(partial(deliver, then, outcome))
                return
            self.running.remove(job)
            try:
                if shiboken6.isValid(job.owner):
                    then(outcome)
            finally:
                if shiboken6.isValid(worker):
                    worker.deleteLater()

        self.running.append(job)
        worker.run(partial(work, job.report), partial(deliver, done), partial(deliver, failed))

    def cancel(self, *, automatic_only: bool = False) -> None:
        for job in self.running:
            job.cancelled |= job.automatic or not automatic_only

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Keep outcomes back, so that none opens a dialog over the kiosk."""
        self._queued = waiting = list[Callable[[], object]]()
        try:
            yield
        finally:
            self._queued = None
            for deliver in waiting:
                deliver()
