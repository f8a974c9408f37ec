"""The three stages of a visit, one at a time, in the order in which a respondent meets them."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup, QPlainTextEdit, QStackedWidget

from ui.i18n.text import tr
from ui.staff.actions import roster
from ui.staff.controller import Controller
from ui.staff.editor.preview import PreviewItem
from ui.staff.editor.section import Section
from ui.staff.editor.visit.arms import Arms
from ui.staff.editor.visit.background import BackgroundQuestions
from ui.staff.editor.visit.parts import Parts
from ui.staff.widgets.layouts import row, set_layout
from ui.widgets import button, column


class Visit(Section):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.stages = (BackgroundQuestions(controller), Arms(controller), Parts(controller))
        self._stack, self._buttons = QStackedWidget(), QButtonGroup(self)
        for place, stage in enumerate(self.stages):
            choice = button(f"{place + 1}  {stage.table.accessibleName()}", partial(self._show, place), "link")
            choice.setAccessibleName(stage.table.accessibleName())
            choice.setCheckable(True)
            self._buttons.addButton(choice, place)
            self._stack.addWidget(stage)
            stage.current_changed.connect(self.current_changed)
        people = button(tr("Import a roster…"), partial(roster.import_roster, controller), "link")
        people.setToolTip(tr("Who is to take part, and how many visits each makes."))
        set_layout(self, column(row(*self._buttons.buttons(), None, people), self._stack, spacing=6))
        self._show(0)

    @property
    def stage(self) -> Section:
        return self.stages[self._stack.currentIndex()]

    def _show(self, place: int) -> None:
        self._buttons.button(place).setChecked(True)
        self._stack.setCurrentIndex(place)
        self.current_changed.emit()

    def preview_item(self) -> PreviewItem:
        return self.stage.preview_item()

    def wording(self) -> tuple[QPlainTextEdit, str, str] | None:
        return self.stage.wording()
