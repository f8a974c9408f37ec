"""The last respondent's own result in the kiosk, which only the PIN opens."""

from contextlib import suppress
from functools import partial
from importlib import import_module

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QDialog, QStackedLayout, QWidget

from engine.study.parts import has_own_results
from storage.errors import StorageError
from ui.i18n.text import tr
from ui.operations.asking import Asking
from ui.operations.one_person import code_at_kiosk, person_at_kiosk
from ui.widgets import button, label


class LastResult(QWidget):
    """A page of the kiosk's window, which holds the result only while it is shown."""

    opened = Signal()
    closed = Signal()

    def __init__(self, asking: Asking) -> None:
        super().__init__()
        self._asking, self._holder = asking, QStackedLayout(self)
        self._sitting, self._locked = "", False
        if has_own_results(asking.definition):
            import_module("ui.charts.window.person")  # slow: not when staff are waiting, nor for other studies

    def note_sitting(self) -> None:
        """One begun without a PIN is never shown, since the next respondent could set a PIN of their own."""
        if (sitting := self._asking.sitting) and sitting.id != self._sitting:
            self._sitting, self._locked = sitting.id, bool(self._asking.definition.kiosk.pin)

    def offer(self) -> QWidget | None:
        """For the staff page, between sittings."""
        if not has_own_results(self._asking.definition):
            return None
        if not (self._locked and self._asking.definition.kiosk.pin):
            why = tr("For their result, leave the kiosk and open Respondents. Set a PIN to see the next here.")
            return label(why, "muted") if self._sitting else None
        with suppress(StorageError):
            if code := code_at_kiosk(self._asking, self._sitting):
                return button(tr("Show the result for {code}", code=code), partial(self._open, code))
        return None

    def _open(self, code: str) -> None:
        from ui.charts.window.person import PersonView

        view = PersonView(person_at_kiosk(self._asking, code))
        view.closed.connect(self.closed)
        self._holder.addWidget(view)
        self.opened.emit()
        view.back.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous() and (view := self._holder.currentWidget()):
            for dialog in view.findChildren(QDialog):  # a print dialog left open would cover the next respondent's page
                dialog.reject()
            self._holder.removeWidget(view)
            view.deleteLater()
