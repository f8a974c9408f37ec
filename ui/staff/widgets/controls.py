"""Labels, buttons and combo boxes in the window's style."""

import re
from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QFrame,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from ui.icons import draw_icon
from ui.staff.widgets.layouts import row, set_layout
from ui.widgets import DropDown, column, current_palette, label


def set_properties(widget: QWidget, **properties: object) -> None:
    """Set properties that the style sheet selects by, and apply it again."""
    for name, value in properties.items():
        widget.setProperty(name, value)
    widget.style().unpolish(widget)
    widget.style().polish(widget)
    QApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))  # or it keeps its old padding


def set_optional_text(widget: QLabel, text: str) -> None:
    """Show the label only while it has something to say."""
    widget.setText(text)
    widget.setVisible(bool(text))


def set_status(widget: QLabel, role: str, lines: Iterable[str]) -> None:
    widget.setText("\n".join(lines))
    set_properties(widget, role=role)


def caption(text: str, role: str = "") -> QLabel:
    """A label that stays on one line."""
    widget = label(text, role)
    widget.setWordWrap(False)
    return widget


def line_edit(name: str, placeholder: str = "", *, text: str = "", width: int = 0, secret: bool = False) -> QLineEdit:
    """`name` is for screen readers."""
    field = QLineEdit(text, placeholderText=placeholder)
    field.setAccessibleName(name)
    field.setEchoMode(QLineEdit.EchoMode.Password if secret else QLineEdit.EchoMode.Normal)
    if width:
        field.setFixedWidth(width)
    return field


def text_edit(height: int, placeholder: str = "") -> QPlainTextEdit:
    field = QPlainTextEdit(tabChangesFocus=True, placeholderText=placeholder)
    field.setFixedHeight(height)
    field.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return field


def timer(parent: QObject, milliseconds: int, slot: Callable[[], object], *, single_shot: bool = False) -> QTimer:
    made = QTimer(parent, singleShot=single_shot, interval=milliseconds)
    made.timeout.connect(slot)
    return made


def separator() -> QFrame:
    line = QFrame()
    line.setProperty("role", "separator")
    return line


class ComboBox(DropDown):
    def __init__(self, options: Mapping[str, str], name: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(12)
        self.setMaxVisibleItems(18)
        self._options: Iterable[tuple[str, str]] = ()
        self.set_options(options)

    def set_options(self, options: Mapping[str, str]) -> None:
        """Texts by value. The chosen one stays chosen if it can."""
        if list(options.items()) != self._options:
            chosen, self._options = self.value, list(options.items())
            self.clear()
            for value, text in options.items():
                self.addItem(text, value)
            self.setCurrentIndex(max(self.findData(chosen), 0))

    @property
    def value(self) -> str:
        return str(self.currentData() or "")

    def set_value(self, value: str) -> None:
        self.setCurrentIndex(self.findData(value))


class Icon(QWidget):
    """An icon in the theme's colours."""

    def __init__(self, name: str, side: int, tone: str = "accent") -> None:
        super().__init__()
        self._name, self._tone = name, tone
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_icon(painter, self._name, QRectF(self.rect()), getattr(current_palette(), self._tone).strong, 1.7)


def _wrappable(text: str) -> str:
    """A file's name may have no spaces, so a line may also end after an underscore, or within an endless word."""
    return re.sub(r"_|[A-Za-z\d]{20}(?=[A-Za-z\d]{4})", "\\g<0>\u200b", text)


class Tile(QPushButton):
    """A button with an icon, a name and a line of explanation."""

    def __init__(self, icon: str, name: str, text: str, act: Callable[[], object], *, role: str = "tile") -> None:
        super().__init__()
        self.setProperty("role", role)
        self.setAccessibleName(name)
        self.setAccessibleDescription(text)
        self.setAutoDefault(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: act())
        words = column(
            label(_wrappable(name), "strong"), *([label(_wrappable(text), "small")] if text else []), spacing=1
        )
        image = Icon(icon, 28 if text else 20)
        words.insertStretch(0)
        words.addStretch()
        self._inside = row(image, words, spacing=14 if text else 10, wide=words)
        set_layout(self, self._inside, (16, 12, 14, 12) if text else (12, 9, 8, 9))
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return self._inside.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(120, self._inside.minimumSize().height())
