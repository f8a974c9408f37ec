"""The small pieces that the window's pages are built from."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from ui.icons import draw_icon
from ui.staff import look
from ui.widgets import DropDown, column, label, scrolling

Part = QWidget | QLayout
LABEL_WIDTH = 150


def row(*parts: Part | None, spacing: int = 8, wide: Part | None = None) -> QHBoxLayout:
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


def evenly(*parts: QWidget, spacing: int = 12) -> QHBoxLayout:
    layout = row(spacing=spacing)
    for part in parts:
        layout.addWidget(part, 1)
    return layout


def from_top(*parts: Part, spacing: int = 10) -> QVBoxLayout:
    layout = column(*parts, spacing=spacing)
    layout.addStretch(1)
    return layout


def holder(layout: QLayout, margins: tuple[int, int, int, int] = (0, 0, 0, 0)) -> QWidget:
    widget = QWidget()
    widget.setProperty("role", "clear")
    layout.setContentsMargins(*margins)
    widget.setLayout(layout)
    return widget


def fill(widget: QWidget, part: Part, margins: tuple[int, int, int, int] = (0, 0, 0, 0)) -> None:
    layout = part if isinstance(part, QLayout) else column(part)
    layout.setContentsMargins(*margins)
    widget.setLayout(layout)


def centred(layout: QLayout, width: int = 960) -> QScrollArea:
    content = holder(layout, (28, 22, 28, 20))
    content.setMaximumWidth(width + 56)
    around = QHBoxLayout()
    around.addStretch(1)
    around.addWidget(content, 1000)
    around.addStretch(1)
    return scrolling(holder(around))


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def restyle(widget: QWidget, **properties: object) -> None:
    for name, value in properties.items():
        widget.setProperty(name, value)
    widget.style().unpolish(widget)
    widget.style().polish(widget)
    QApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))  # or it keeps its old padding


def tell(widget: QLabel, text: str) -> None:
    """Show the label only while it has something to say."""
    widget.setText(text)
    widget.setVisible(bool(text))


def caption(text: str, role: str = "") -> QLabel:
    widget = label(text, role)
    widget.setWordWrap(False)
    return widget


def rule() -> QFrame:
    line = QFrame()
    line.setProperty("role", "rule")
    return line


class Fields(QFormLayout):
    """Labels in one column of the same width on every page."""

    def __init__(self) -> None:
        super().__init__()
        self.setHorizontalSpacing(12)
        self.setVerticalSpacing(8)
        self.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

    def add(self, name: str, part: Part) -> None:
        text = label(name, "muted")
        text.setFixedWidth(LABEL_WIDTH)
        text.setAlignment(Qt.AlignmentFlag.AlignTop)
        text.setContentsMargins(0, 7 if name else 0, 0, 0)
        if name and isinstance(part, QWidget):
            part.setAccessibleName(name)
        self.addRow(text, part)


class Choice(DropDown):
    def __init__(self, options: Mapping[str, str], name: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(12)
        self.setMaxVisibleItems(18)
        self._options: Iterable[tuple[str, str]] = ()
        self.offer(options)

    def offer(self, options: Mapping[str, str]) -> None:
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

    def choose(self, value: str) -> None:
        self.setCurrentIndex(self.findData(value))


class Glyph(QWidget):
    """An icon in the theme's colours."""

    def __init__(self, name: str, side: int, tone: str = "accent") -> None:
        super().__init__()
        self._name, self._tone = name, tone
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_icon(painter, self._name, QRectF(self.rect()), getattr(look.colours(), self._tone).strong, 1.7)


class Tile(QPushButton):
    """A button with an icon, a name and a line of explanation."""

    def __init__(
        self, icon: str, name: str, text: str, act: Callable[[], object], *, upright: bool = False, role: str = "tile"
    ) -> None:
        super().__init__()
        self.setProperty("role", role)
        self.setAccessibleName(name)
        self.setAccessibleDescription(text)
        self.setAutoDefault(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: act())
        words = column(label(name, "strong"), *([label(text, "small")] if text else []), spacing=1)
        glyph = Glyph(icon, 28 if text else 20)
        if upright:
            self._inside: QLayout = from_top(glyph, words, spacing=6)
        else:
            words.insertStretch(0)
            words.addStretch()
            self._inside = row(glyph, words, spacing=14 if text else 10, wide=words)
        fill(self, self._inside, (16, 12, 14, 12) if text else (12, 9, 8, 9))
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return self._inside.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(120, self._inside.minimumSize().height())
