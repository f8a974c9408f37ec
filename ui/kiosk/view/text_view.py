"""A text of any length. It shrinks to fit as far as stays readable, and then scrolls."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QLabel, QWidget

from ui.kiosk.view.button import Button, as_tap, draw_panel
from ui.kiosk.view.text_block import TextBlock, fitted
from ui.kiosk.view.theme import MIN_TEXT_SIZE, Theme

_LONG = 240  # characters beyond which centred text is hard to read


class TextView(QLabel):
    pressed = Signal()
    clicked = Signal()  # never while it scrolls: a drag must not choose it

    def __init__(self, parent: QWidget, *, bold: bool = False, muted: bool = False, boxed: bool = False) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.theme = Theme()
        self.bold, self.muted, self.boxed = bold, muted, boxed
        self.marked = self.long = False
        self.scrolls = False
        self.offset = 0.0
        self.block = TextBlock("", 1, 1, self.theme)
        self.back, self.more = Button(self, 1, 28), Button(self, 1, 28)
        self.back.clicked.connect(lambda: self.turn(-1))
        self.more.clicked.connect(lambda: self.turn(1))
        self._room = QRectF()
        self._grabbed = 0.0

    def write(self, text: str) -> None:
        self.setText(text)
        self.setAccessibleName(text)
        self.offset, self.marked, self.long = 0, False, len(text) > _LONG
        self.setVisible(bool(text))

    def measure(self, size: int, width: int, height: int) -> TextBlock:
        """The text as it would fit that much room, starting from `size` pixels."""
        return self._fitted(size, self._inside(width, height, False))

    def place(self, box: QRect, size: int) -> None:
        theme = self.theme
        self.setGeometry(box)
        self._room = self._inside(box.width(), box.height(), False)
        self.block = self._fitted(size, self._room)
        self.scrolls = self.block.height > self._room.height() + 1
        if self.scrolls:
            self._room = self._inside(box.width(), box.height(), True)
            self.block = self._fitted(self.block.size, self._room)
        side, pad = min(theme.px(56), box.height() // 2 - theme.px(10)), theme.px(8)
        left = pad if theme.rtl else box.width() - side - pad
        for button, top in ((self.back, pad), (self.more, box.height() - side - pad)):
            button.theme = theme
            button.setGeometry(left, top, side, side)
            button.setVisible(self.scrolls)
        self._scroll_to(self.offset)

    def turn(self, pages: int) -> None:
        lines = max(1, int(self._window() / self.block.step) - 1)
        self._scroll_to(self.offset + pages * lines * self.block.step)

    @property
    def hidden_below(self) -> float:
        return max(0.0, self.block.height - self._window() - self.offset) if self.scrolls else 0

    def _window(self) -> float:
        """The height shown while scrolling: whole lines."""
        return max(1, self._room.height() // self.block.step) * self.block.step

    def _inside(self, width: int, height: int, scrolls: bool) -> QRectF:
        across, down = (self.theme.px(24), self.theme.px(14)) if self.boxed or scrolls else (0, 0)
        room = QRectF(across, down, width - 2 * across, height - 2 * down)
        strip = self.theme.px(52) if scrolls else 0
        return room.adjusted(strip, 0, 0, 0) if self.theme.rtl else room.adjusted(0, 0, -strip, 0)

    def _fitted(self, size: int, room: QRectF) -> TextBlock:
        sizes = (size, min(size, self.theme.text_px(MIN_TEXT_SIZE)))
        return fitted(self.text(), sizes, room, self.theme, bold=self.bold, centred=not self.long)

    def _scroll_to(self, offset: float) -> None:
        self.offset = max(0.0, min(offset, self.block.height - self._window())) if self.scrolls else 0
        self.back.waiting, self.more.waiting = self.offset == 0, self.hidden_below < 1
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, colours, room = self.theme, self.theme.colours, self._room
        with QPainter(self) as painter:
            if self.boxed or self.scrolls:
                edge, width = (colours.accent.strong, 6) if self.marked else (colours.line, 2)
                draw_panel(painter, QRectF(self.rect()), theme.px(20), colours.card, edge, theme.px(width))
            top = room.center().y() - (self._window() if self.scrolls else self.block.height) / 2
            if self.scrolls:
                self._draw_track(painter)
                painter.setClipRect(QRectF(0, top, self.width(), self._window()))
            ink = colours.muted if self.muted else colours.ink
            self.block.draw(painter, QPointF(room.left(), top - self.offset), ink)

    def _draw_track(self, painter: QPainter) -> None:
        half, top = self.theme.px(3), self.back.geometry().bottom() + self.theme.px(8)
        length = self.more.y() - self.theme.px(8) - top
        if length > 4 * half:
            track = QRectF(self.back.geometry().center().x() - half + 1, top, 2 * half, length)
            above, below = (length * hidden / self.block.height for hidden in (self.offset, self.hidden_below))
            draw_panel(painter, track, half, self.theme.colours.line)
            draw_panel(painter, track.adjusted(0, above, 0, -below), half, self.theme.colours.accent.strong)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grabbed = event.position().y() + self.offset
        self.pressed.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._scroll_to(self._grabbed - event.position().y())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        inside = self.rect().contains(event.position().toPoint())
        if inside and not self.scrolls and as_tap(event).button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._scroll_to(self.offset - event.angleDelta().y() / 60 * self.block.step)
