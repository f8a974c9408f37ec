"""What few people need, one click away. Styled by `theme.staff_style`."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from ui.icons import draw_icon
from ui.widgets import column


class _Toggle(QPushButton):
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        box, colour = QRectF(6, self.height() / 2 - 7, 14, 14), self.palette().buttonText().color().name()
        with QPainter(self) as painter:
            draw_icon(painter, "back" if self.isChecked() else "more", box, colour, 3)


class Disclosure(QWidget):
    """A line such as "More settings" that shows or hides what `build` makes, which is called at the first opening."""

    def __init__(self, text: str, build: Callable[[], QWidget | QLayout]) -> None:
        super().__init__()
        self._build = build
        self.content: QWidget | None = None
        self.toggle = _Toggle(text.replace("&", "&&"))
        self.toggle.setAccessibleName(text)
        self.toggle.setProperty("role", "more")
        self.toggle.setCheckable(True)
        self.toggle.setAutoDefault(True)  # so that Enter presses it
        self.toggle.toggled.connect(self._show)
        self._column = column(spacing=8)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(self.toggle, alignment=Qt.AlignmentFlag.AlignLeading)
        self.setLayout(self._column)

    def set_open(self, opened: bool = True) -> None:
        self.toggle.setChecked(opened)

    def _show(self, opened: bool) -> None:
        if self.content is None:
            inside = column(self._build())
            inside.setContentsMargins(0, 0, 0, 0)
            self.content = QWidget()
            self.content.setLayout(inside)
            self._column.addWidget(self.content)
            self._tab_next(self.content)
        self.content.setVisible(opened)

    def _tab_next(self, content: QWidget) -> None:
        """Widgets made late would come last in the window's tab order."""
        chain: list[QWidget] = [self.toggle]
        widget = self.toggle.nextInFocusChain()
        while widget is not None and widget is not self.toggle:
            if content.isAncestorOf(widget) and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
                chain.append(widget)
            widget = widget.nextInFocusChain()
        for before, after in pairwise(chain):
            QWidget.setTabOrder(before, after)
