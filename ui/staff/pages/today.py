"""All that staff need: Start, the day's count and Sync."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from storage.laptop import home
from ui.i18n.text import tr
from ui.staff.actions import asking, sharing
from ui.staff.controller import Controller
from ui.staff.formatting import answers, answers_from, respondents
from ui.staff.jobs import Cancelled
from ui.staff.widgets.controls import Tile, caption, set_optional_text
from ui.staff.widgets.layouts import centred, equal_row, row, set_layout
from ui.widgets import bar, button, card, column, label

if TYPE_CHECKING:
    from engine.analysis.progress import Progress
    from ui.operations.status import PartProgress


class Today(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._estimated: object = None
        self._estimating = False
        self.title, self.count, self.total = label("", "title"), label("", "figure"), label("", "figure")
        self._today, self._in_all, self.goal = label("", "muted"), label("", "muted"), label("", "muted")
        self._unsaved, self._bar = label("", "notice"), bar(0, tr("Progress to the goal"))
        self.start = button(tr("Start"), partial(asking.start, controller), "primary")
        self.start.setProperty("large", True)
        self.start.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.start.setFixedHeight(132)
        back = label(tr("To come back here, press Staff on the welcome page, or Ctrl+Shift+S."), "small")
        figures = equal_row(
            card(column(label(tr("Respondents today"), "strong"), self.count, self._today, spacing=0)),
            card(column(label(tr("Respondents in all"), "strong"), self.total, self._in_all, spacing=0)),
        )
        self._parts = QGridLayout()
        self._progress = card(label(tr("Progress to the goal"), "strong"), self._bar, self.goal, self._parts)
        text = tr("Swap answers with the other laptops through a USB stick.")
        name = tr("This laptop is {name}.", name=home.device()[:6])
        sync = Tile("sync", tr("Sync"), f"{text} {name}", partial(sharing.sync, controller))
        start = column(self.start, back, spacing=6)
        content = column(self.title, self._unsaved, start, figures, self._progress, row(sync), spacing=12)
        content.insertStretch(0, 1)
        content.addStretch(2)
        set_layout(self, centred(content, 680))
        controller.changed.connect(self._refresh)
        controller.draft.changed.connect(self._refresh)
        self.setFocusProxy(self.start)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        from ui.operations.status import progress_by_part

        if not self.isVisible():
            return
        study = self._controller.study
        self.title.setText(study.definition.title)
        self.count.setText(f"{study.today.respondents:,}")
        self.total.setText(f"{study.total.respondents:,}")
        told = not study.definition.concealed_parts  # or the length of the last sitting would give its arm away
        set_optional_text(self._today, answers(study.today.answers) * told)
        due = tr("Due: {due:,} of {n:,} on the roster.", due=sum(p.due for p in study.roster), n=len(study.roster))
        set_optional_text(self._in_all, due if study.roster else answers(study.total.answers) * told)
        self.count.setAccessibleName(answers_from(study.today.answers, study.today.respondents) * told)
        unsaved = tr("The Editor has unsaved edits. Respondents will not see them until they are saved.")
        set_optional_text(self._unsaved, unsaved if self._controller.draft.unsaved else "")
        has_goal = study.definition.parts or (study.definition.scored_questions and not study.definition.endless)
        self._progress.setVisible(bool(study.total.answers and has_goal))
        if self._progress.isVisible() and study.state != self._estimated and not self._estimating:
            self._estimating, self._estimated = True, study.state
            self.goal.setText(self.goal.text() or tr("Working it out…"))
            work = partial(progress_by_part, study.path)
            self._controller.run("", work, self._show, owner=self, failed=self._show, automatic=True)

    def _show(self, found: tuple[Progress, list[PartProgress]] | Exception) -> None:
        self._estimating = False
        if isinstance(found, Cancelled):  # as when the kiosk began
            self._estimated = None
            return
        if isinstance(found, Exception):
            self._controller.show_error(found)
            return
        progress, parts = found
        self._show_parts(parts)
        self._bar.setVisible(not parts)
        self.goal.setVisible(not parts or progress.done or progress.respondents_needed is not None)
        self._bar.setValue(int(100 * progress.share))
        if progress.done:
            self.goal.setText(tr("The study has reached its goal."))
        elif progress.respondents_needed is None:
            self.goal.setText(tr("It is too early to say how many more respondents are needed."))
        else:
            self.goal.setText(tr("Respondents still needed: about {n:,}.", n=progress.respondents_needed))
        self._refresh()

    def _show_parts(self, parts: list[PartProgress]) -> None:
        while (item := self._parts.takeAt(0)) and (old := item.widget()):
            old.hide()
            old.deleteLater()
        for place, own in enumerate(parts):
            name = own.part or tr("Parts that differ by arm")
            self._parts.addWidget(caption(name[:40]), place, 0)
            self._parts.addWidget(
                bar(own.progress.share, name) if own.progress else caption(tr("No goal"), "muted"), place, 1
            )
            self._parts.addWidget(caption(respondents(own.respondents), "muted"), place, 2)
        self._parts.setColumnStretch(1, 1)
