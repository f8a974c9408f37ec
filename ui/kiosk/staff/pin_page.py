"""Asks for the staff PIN, by touch or by keyboard, and waits longer after each wrong try."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRegularExpression, Qt, QTimer, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QGridLayout, QLineEdit, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from engine.study.pin import verify_pin
from ui.i18n.text import tr
from ui.widgets import button, card, label

_LONGEST_WAIT = 300


def pin_field(name: str) -> QLineEdit:
    field = QLineEdit()
    field.setEchoMode(QLineEdit.EchoMode.Password)
    field.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,12}"), field))
    field.setAccessibleName(name)
    return field


class PinPage(QWidget):
    opened = Signal()
    cancelled = Signal()

    def __init__(self, sealed: Callable[[], str], clock: Callable[[], float]) -> None:
        super().__init__()
        self._sealed, self._clock = sealed, clock
        self._wrong = 0
        self._until = -math.inf
        self.field, self.message = pin_field(tr("Staff PIN")), label("", "muted")
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.returnPressed.connect(self._try)
        keypad = QGridLayout()
        for place, digit in enumerate("123456789"):
            keypad.addWidget(button(digit, partial(self.field.insert, digit), "digit"), *divmod(place, 3))
        zero = button("0", partial(self.field.insert, "0"), "digit")
        for place, key in enumerate(
            (button(tr("Clear"), self.field.clear), zero, button(tr("Open"), self._try, "primary"))
        ):
            key.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
            keypad.addWidget(key, 3, place)
        panel = card(
            label(tr("Staff only"), "title"), self.message, self.field, keypad, button(tr("Back"), self.cancelled.emit)
        )
        for key in panel.findChildren(QPushButton):
            key.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a tap leaves the keyboard with the field
        panel.setFixedWidth(440)
        QVBoxLayout(self).addWidget(panel, alignment=Qt.AlignmentFlag.AlignCenter)
        self._countdown = QTimer(self, interval=1000)
        self._countdown.timeout.connect(self._tell)

    def ask(self) -> None:
        self.field.clear()
        self.field.setFocus()
        self._tell()

    def _try(self) -> None:
        pin = self.field.text()
        if pin and self._clock() >= self._until:
            if verify_pin(pin, self._sealed()):
                self._wrong = 0
                self.opened.emit()
                return
            self._wrong += 1
            self._until = self._clock() + min(_LONGEST_WAIT, 2**self._wrong)
            self._countdown.start()
        self.ask()

    def _tell(self) -> None:
        wait = self._until - self._clock()
        if wait <= 0:
            self._countdown.stop()
            self.message.setText(tr("Enter the PIN."))
        else:
            self.message.setText(tr("That PIN is wrong. Try again in {n} s.", n=math.ceil(wait)))
