"""Two options side by side. A tap on one chooses it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.kiosk.media.picture_cache import PictureCache
from ui.kiosk.view.button import draw_panel
from ui.kiosk.view.option_rows import OptionRows, Row
from ui.kiosk.view.text_view import TextView
from ui.kiosk.view.theme import MIN_TEXT_SIZE


class OptionView(TextView):
    chosen = Signal(str)  # a side

    def __init__(self, parent: QWidget, pictures: PictureCache) -> None:
        super().__init__(parent)
        self._pictures, self._given = pictures, list[Row]()
        self.rows = self._given
        self.marked_side = ""
        self._pressed_at = QPointF()
        self.clicked.connect(self._tapped)

    def load(self, rows: Sequence[Row]) -> None:
        """Its text is for screen readers, and for the time that reading takes."""
        self._given, self.marked_side = list(rows), ""
        levels = (" / ".join(level.phrase.text for level in row[: 1 + row[0].differs]) for row in rows)
        self.write("\n".join(f"{row[0].heading.text}: {text}" for row, text in zip(rows, levels, strict=True)))

    def place(self, box: QRect, size: int) -> None:
        """Where it must scroll, what differs comes first, so that no one chooses without having seen it."""
        self.rows = self._given
        if self.measure(size, box.width(), box.height()).height > box.height() + 1:
            self.rows = sorted(self._given, key=lambda row: not row[0].differs)
        super().place(box, size)

    def _inside(self, width: int, height: int, scrolls: bool) -> QRectF:
        strip = self.theme.px(72) if scrolls else 0
        return QRectF(strip if self.theme.rtl else 0, 0, width - strip, height)

    def _window(self) -> float:
        return self._room.height()

    def _fitted(self, size: int, room: QRectF) -> OptionRows:
        while True:
            rows = OptionRows(self.rows, size, room, self.theme, self._pictures.get)
            if size <= self.theme.text_px(MIN_TEXT_SIZE) or (rows.height <= room.height() and not rows.splits_word):
                rows.spread(room.height())
                return rows
            size = max(self.theme.text_px(MIN_TEXT_SIZE), int(0.92 * size))

    def _corner(self) -> QPointF:
        spare = max(0, self._room.height() - self.block.height)
        return self._room.topLeft() + QPointF(0, spare / 2 - self.offset)

    def cards(self) -> dict[str, QRectF]:
        return self.block.cards(self._corner()) if isinstance(self.block, OptionRows) else {}

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self.theme
        with QPainter(self) as painter:
            self.block.draw(painter, self._corner(), theme.colours.ink)
            if card := self.cards().get(self.marked_side):
                draw_panel(painter, card, theme.px(20), None, theme.colours.accent.strong, theme.px(6))
            if self.scrolls:
                self._draw_track(painter)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position()
        super().mousePressEvent(event)

    def _tapped(self) -> None:
        for side in (side for side, card in self.cards().items() if card.contains(self._pressed_at)):
            self.chosen.emit(side)
