"""The bars at the foot of the window: the latest message, and the progress of jobs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QProgressBar, QScrollArea

from ui.i18n.text import tr
from ui.staff.jobs import Job, Jobs
from ui.staff.widgets.controls import set_properties, timer
from ui.staff.widgets.layouts import clear_layout, container, row, set_layout
from ui.widgets import button, column, label, scrolling

_MAX_HEIGHT = 120
SIDE_WIDTH = 168

Tone = Literal["good", "notice", "bad"]
Actions = Mapping[str, Callable[[], object]]  # buttons, by their text


@dataclass(frozen=True)
class Notification:
    sentences: Sequence[str]  # none hides the bar
    tone: Tone = "good"
    actions: Actions = field(default_factory=dict)
    until_edit: bool = False  # the next edit makes it untrue


class MessageBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self._until_edit = False
        self.text, self._actions = label(), row()
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._area: QScrollArea = scrolling(container(column(self.text)))
        close = button(tr("Dismiss"), self.hide, "link")
        set_layout(self, row(self._area, self._actions, close, wide=self._area), (24, 10, 16, 10))
        self.hide()

    def show_notification(self, notification: Notification) -> None:
        self._until_edit = notification.until_edit
        self.text.setText("\n".join(notification.sentences))
        clear_layout(self._actions)
        for name, act in notification.actions.items():
            self._actions.addWidget(button(name, act))
        set_properties(self, tone=notification.tone)
        width = self.window().width() - 160 * (1 + len(notification.actions))
        self._area.setFixedHeight(min(self.text.heightForWidth(width) + 2, _MAX_HEIGHT))
        self.setVisible(bool(notification.sentences))

    def on_edit(self) -> None:
        if self._until_edit:
            self.hide()


class JobBar(QFrame):
    """It lies over the empty foot of the list of pages, so that no button moves when it comes or goes."""

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self._jobs, self._title, self.bar = jobs, label(), QProgressBar(textVisible=False)
        self._job: Job | None = None
        self.bar.setAccessibleName(tr("Progress"))
        self.setFixedWidth(SIDE_WIDTH - 1)
        self._cancel = button(tr("Cancel"), self._stop)
        set_layout(self, column(self._title, self.bar, self._cancel, spacing=8), (12, 10, 12, 12))
        self.hide()
        timer(self, 100, self._refresh).start()

    def _refresh(self) -> None:
        awaited = [job for job in self._jobs.running if job.noticeable]
        job = self._job = awaited[-1] if awaited else None
        self.setVisible(job is not None)
        if job:
            others = tr("(and {n} more under way)", n=len(awaited) - 1) if len(awaited) > 1 else ""
            title = tr("Cancelling…") if job.cancelled else job.title
            self._title.setText(f"{title} {others}")
            self.setFixedHeight(self.heightForWidth(self.width()))
            self.bar.setMaximum(0 if job.share is None else 1000)
            self.bar.setValue(int(1000 * (job.share or 0)))
            self._cancel.setEnabled(job.cancellable and not job.cancelled)

    def _stop(self) -> None:
        if self._job:
            self._job.cancelled = True
