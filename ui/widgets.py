"""Ordinary widgets for staff, styled by `theme.staff_style`. Whatever text they are given stays text."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette, QWheelEvent
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QFrame,
    QLabel,
    QLayout,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QStyledItemDelegate,
    QVBoxLayout,
    QWidget,
)

from ui.theme import DARK, LIGHT, Palette


def current_palette() -> Palette:
    return DARK if QApplication.palette().color(QPalette.ColorRole.Window) == QColor(DARK.page) else LIGHT


class DropDown(QComboBox):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setItemDelegate(QStyledItemDelegate(self))  # its own takes no notice of style sheets

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a page must not change what passes under the pointer


def label(text: str = "", role: str = "") -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(True)
    widget.setProperty("role", role)
    return widget


def button(text: str, act: Callable[[], object], role: str = "") -> QPushButton:
    widget = QPushButton(text.replace("&", "&&"))
    widget.setAccessibleName(text)
    widget.setProperty("role", role)
    widget.setAutoDefault(True)  # so that Enter presses it
    widget.clicked.connect(lambda: act())
    return widget


def bar(share: float, name: str) -> QProgressBar:
    widget = QProgressBar()
    widget.setTextVisible(False)
    widget.setValue(int(100 * min(share, 1)))
    widget.setAccessibleName(name)
    return widget


def card(*parts: QWidget | QLayout, fill: bool = False) -> QFrame:
    """Spare height goes below the parts, or with `fill` to them."""
    frame = QFrame()
    frame.setProperty("role", "card")
    layout = column(*parts)
    layout.setContentsMargins(22, 18, 22, 20)
    if not fill:
        layout.addStretch()
    frame.setLayout(layout)
    return frame


def column(*parts: QWidget | QLayout, spacing: int = 10) -> QVBoxLayout:
    layout = QVBoxLayout()
    layout.setSpacing(spacing)
    for part in parts:
        if isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def page(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setProperty("role", "page")
    widget.setLayout(layout)
    return widget


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area
