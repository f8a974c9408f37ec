"""Rows, columns and forms."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QGridLayout, QHBoxLayout, QLayout, QScrollArea, QVBoxLayout, QWidget

from ui.widgets import column, label, scrolling

LayoutItem = QWidget | QLayout
_LABEL_WIDTH = 150


def row(*parts: LayoutItem | None, spacing: int = 8, wide: LayoutItem | None = None) -> QHBoxLayout:
    """None is a gap that takes the spare width, as does the `wide` part."""
    layout = QHBoxLayout()
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, part is wide)
        else:
            layout.addWidget(part, part is wide)
    return layout


def equal_row(*parts: LayoutItem, spacing: int = 12) -> QHBoxLayout:
    layout = row(spacing=spacing)
    for part in parts:
        layout.addWidget(part if isinstance(part, QWidget) else container(part), 1)
    return layout


def grid(parts: Iterable[QWidget], across: int) -> QGridLayout:
    """In columns of one width."""
    layout = QGridLayout()
    layout.setSpacing(12)
    for place, part in enumerate(parts):
        layout.addWidget(part, *divmod(place, across))
    for place in range(across):
        layout.setColumnStretch(place, 1)
    return layout


def top_aligned(*parts: LayoutItem, spacing: int = 10) -> QVBoxLayout:
    layout = column(*parts, spacing=spacing)
    layout.addStretch(1)
    return layout


def container(layout: QLayout, margins: tuple[int, int, int, int] = (0, 0, 0, 0)) -> QWidget:
    widget = QWidget()
    widget.setProperty("role", "clear")
    layout.setContentsMargins(*margins)
    widget.setLayout(layout)
    return widget


def set_layout(widget: QWidget, part: LayoutItem, margins: tuple[int, int, int, int] = (0, 0, 0, 0)) -> None:
    layout = part if isinstance(part, QLayout) else column(part)
    layout.setContentsMargins(*margins)
    widget.setLayout(layout)


def centred(layout: QLayout, width: int = 960) -> QScrollArea:
    content = container(layout, (28, 22, 28, 20))
    content.setMaximumWidth(width + 56)
    around = QHBoxLayout()
    around.addStretch(1)
    around.addWidget(content, 1000)
    around.addStretch(1)
    return scrolling(container(around))


def clear_layout(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear_layout(inner)


class FormLayout(QFormLayout):
    """Labels in one column of the same width on every page."""

    def __init__(self) -> None:
        super().__init__()
        self.setHorizontalSpacing(12)
        self.setVerticalSpacing(8)
        self.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

    def add(self, name: str, part: LayoutItem) -> None:
        text = label(name, "muted")
        text.setFixedWidth(_LABEL_WIDTH)
        text.setAlignment(Qt.AlignmentFlag.AlignTop)
        text.setContentsMargins(0, 7 if name else 0, 0, 0)
        if name and isinstance(part, QWidget):
            part.setAccessibleName(name)
        self.addRow(text, part)
