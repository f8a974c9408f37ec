"""Where the study stands, and the one next thing to do."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from ui.i18n.progress import progress_text
from ui.i18n.text import tr
from ui.staff.actions import asking, editing, sharing
from ui.staff.controller import Controller
from ui.staff.formatting import answers, respondents
from ui.staff.jobs import Cancelled
from ui.staff.widgets.controls import Tile, caption, set_optional_text
from ui.staff.widgets.layouts import centred, clear_layout, equal_row, set_layout, top_aligned
from ui.widgets import bar, button, card, column, label

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.analysis.progress import Progress
    from ui.operations.status import PartProgress


def _large(text: str, act: Callable[[], object]) -> QPushButton:
    made = button(text, act, "primary")
    made.setProperty("large", True)
    made.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    made.setFixedHeight(104)
    return made


class Today(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._estimated: object = None
        self._estimating = False
        self._found: Progress | None = None
        self.title, self.goal = label("", "title"), label("", "muted")
        start, results = partial(editing.start, controller), partial(controller.page_requested.emit, "results")
        self.start, self._results = _large(tr("Start"), start), _large(tr("See the results"), results)
        self._back = label(asking.way_back(), "small")
        test = partial(editing.test_sitting, controller)
        self._test = Tile("look", tr("Test sitting"), tr("Take a turn at answering. It does not count."), test)
        self._more = Tile("people", tr("Start"), tr("Go on collecting answers."), start)
        sync = tr("Back up to a USB stick, and take in its answers.")
        others = equal_row(self._test, self._more, Tile("sync", tr("Sync"), sync, partial(sharing.sync, controller)))
        self._bar = bar(0, tr("Progress to the goal"))
        heading = column(self.title, self.goal, self._bar, spacing=6)
        main = column(self.start, self._results, self._back, spacing=6)
        set_layout(self, centred(top_aligned(heading, main, self._card(), others, spacing=16), 760))
        controller.changed.connect(self._refresh)

    def _card(self) -> QWidget:
        self.count, self.total = label("", "figure"), label("", "figure")
        self._today, self._in_all = label("", "muted"), label("", "muted")
        self._parts = QGridLayout()
        figures = equal_row(
            top_aligned(label(tr("Respondents today"), "strong"), self.count, self._today, spacing=0),
            top_aligned(label(tr("Respondents in all"), "strong"), self.total, self._in_all, spacing=0),
        )
        self._figures = card(figures, self._parts, fill=True)
        return self._figures

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        from ui.operations.status import progress_by_part

        if not self.isVisible():
            return
        study, definition = self._controller.study, self._controller.study.definition
        self.title.setText(definition.title)
        self._show_counts()
        has_goal = definition.parts or (definition.scored_questions and not definition.endless)
        measured = bool(study.total.answers and has_goal)
        begun = tr("Ask as many respondents as you like.") if study.total.answers else tr("Nobody has answered yet.")
        self.goal.setText(progress_text(self._found) if measured else begun)
        self._bar.setVisible(measured and not definition.parts)
        self._offer(finished=measured and bool(self._found and self._found.done))
        if measured and study.state != self._estimated and not self._estimating:
            self._estimating, self._estimated = True, study.state
            work = partial(progress_by_part, study.path)
            self._controller.run("", work, self._show, owner=self, failed=self._show, automatic=True)

    def _offer(self, *, finished: bool) -> None:
        """Results come first once the goal is reached, and where the answers can only be imported."""
        study = self._controller.study
        imported = bool(study.total.answers) and not study.definition.askable
        if imported:
            self.goal.setText(tr("This study's answers come from tables. Add more under Data."))
        for widget in (self.start, self._back, self._test):
            widget.setVisible(not (finished or imported))
        self._results.setVisible(finished or imported)
        self._more.setVisible(finished and not imported)
        self.setFocusProxy(self._results if finished or imported else self.start)

    def _show_counts(self) -> None:
        study = self._controller.study
        self._figures.setVisible(bool(study.total.answers or study.roster))
        self.count.setText(f"{study.today.respondents:,}")
        self.total.setText(f"{study.total.respondents:,}")
        told = not study.definition.concealed_parts  # or the length of the last sitting would give its arm away
        set_optional_text(self._today, answers(study.today.answers) * told)
        due = tr("Due: {due:,} of {n:,} on the roster.", due=sum(p.due for p in study.roster), n=len(study.roster))
        set_optional_text(self._in_all, due if study.roster else answers(study.total.answers) * told)

    def _show(self, found: tuple[Progress, list[PartProgress]] | Exception) -> None:
        self._estimating = False
        if isinstance(found, Cancelled):  # as when the kiosk began
            self._estimated = None
            return
        if isinstance(found, Exception):
            self._controller.show_error(found)
            return
        self._found, parts = found
        self._bar.setValue(100 if self._found.done else int(100 * self._found.share))
        clear_layout(self._parts)
        for place, own in enumerate(parts):
            name = own.part or tr("Parts that differ by arm")
            share = bar(own.progress.share, name) if own.progress else caption(tr("No goal"), "muted")
            for side, cell in enumerate((caption(name[:40]), share, caption(respondents(own.respondents), "muted"))):
                self._parts.addWidget(cell, place, side)
        self._parts.setColumnStretch(1, 1)
        self._refresh()
