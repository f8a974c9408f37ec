"""A card on a new study's first welcome, where its maker may choose a PIN before they hand over."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit, QVBoxLayout

from engine.study.pin import is_pin
from ui.i18n.text import tr
from ui.kiosk.controller import Controller
from ui.kiosk.pin_page import pin_field
from ui.theme import staff_style
from ui.widgets import button, column, label


class PinOffer(QFrame):
    def __init__(self, controller: Controller, has_pin: Callable[[], bool], set_pin: Callable[[str], str]) -> None:
        super().__init__(controller.view)
        self._controller, self._has_pin, self._set_pin = controller, has_pin, set_pin
        self.setProperty("role", "card")
        self.setStyleSheet(staff_style() + "QWidget { font-size: 15px; } QPushButton, QLineEdit { padding: 6px 12px; }")
        self._why = label(tr("Without a staff PIN, a respondent could leave and see everyone's results."), "notice")
        self.field = pin_field(tr("Staff PIN"))
        self.field.setEchoMode(QLineEdit.EchoMode.Normal)  # so that once is enough
        self.field.setPlaceholderText(tr("Choose a PIN of 4 to 12 digits"))
        choice = QHBoxLayout()
        for part in (self.field, button(tr("Set PIN"), self._take), button(tr("No PIN"), self._dismiss)):
            choice.addWidget(part)
        way_out = label(tr("To get out, press Staff, then Leave the kiosk. In a sitting, press Stop first."), "muted")
        self.setLayout(column(self._why, choice, way_out, spacing=6))
        self.setFixedWidth(720)
        QVBoxLayout(controller.view).addWidget(self, 0, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.field.textChanged.connect(self._hold_start)
        controller.view.buttons["middle"].pressed.connect(self._take)
        controller.changed.connect(self._follow)
        self.show()
        self._follow()

    def _hold_start(self, typed: str) -> None:
        """Half a PIN must not pass for one."""
        start = self._controller.view.buttons["middle"]
        start.waiting = bool(typed) and not is_pin(typed)
        start.setDisabled(start.waiting)

    def _take(self) -> None:
        if is_pin(self.field.text()):
            self._why.setText(self._set_pin(self.field.text()))
            self._follow()

    def _follow(self) -> None:
        if self._controller.screen.name == "welcome" and not self._has_pin():
            self._hold_start(self.field.text())
            self.field.setFocus()
        else:
            self._dismiss()

    def _dismiss(self) -> None:
        self.field.clear()
        self._controller.view.setFocus()
        self.hide()
        self.deleteLater()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after a PIN sets it, and leaves the welcome for the respondent."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.field.text():
            self._take()
        else:
            event.ignore()
