"""Two options laid out row by row: each level over its side's button, and the attribute's heading between them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from ui.kiosk.screen import ShownLevel
from ui.kiosk.view.button import draw_panel
from ui.kiosk.view.text_block import TextBlock
from ui.kiosk.view.theme import MIN_TEXT_SIZE, Theme

Row = tuple[ShownLevel, ShownLevel]  # left and right
_TALLEST = 110  # of a row of texts, however few rows there are
_PICTURES = (48, 260)  # the least and the most height of a row with one


@dataclass
class _Laid:
    heading: TextBlock
    cells: list[tuple[TextBlock, QImage]]
    differs: bool
    height: float
    tallest: float


class OptionRows(TextBlock):
    """It stands where a text would, so that it shrinks and scrolls as one."""

    def __init__(self, rows: Sequence[Row], size: int, room: QRectF, theme: Theme, picture: Callable[[str], QImage]):
        super().__init__("", size, room.width(), theme)
        self._theme, self._picture, self.width = theme, picture, room.width()
        self._small = min(size, max(theme.text_px(MIN_TEXT_SIZE), round(0.75 * size)))
        self._pad, self._gap = theme.px(18), theme.px(3)
        # The columns depend on the headings alone, so they stay put from one question to the next.
        headings = (TextBlock(left.heading.text, theme.text_px(22), self.width, theme, bold=True) for left, _ in rows)
        between = max(heading.width for heading in headings) + 2 * self._pad
        self._side = (self.width - min(max(between, self.width / 6 + theme.px(40)), 0.36 * self.width)) / 2
        self._rows = [self._laid(*row) for row in rows]
        self.splits_word = any(text.splits_word for row in self._rows for text in (row.heading, *dict(row.cells)))
        self.height = sum(row.height for row in self._rows) + 4 * self._gap

    def _laid(self, left: ShownLevel, right: ShownLevel) -> _Laid:
        theme, differs = self._theme, left.differs
        pictured = bool(left.file or right.file)
        heading = TextBlock(
            left.heading.text, self._small, self.width - 2 * self._side - self._pad, theme, bold=differs
        )
        cells = [
            (TextBlock(level.phrase.text, self.size if differs else self._small, width, theme, bold=differs), image)
            for level in (left, right)
            for image in [self._picture(level.file) if level.file else QImage()]
            for width in [self._text_width(image)]
        ]
        least, most = map(theme.text_px, _PICTURES if pictured else (0, _TALLEST))
        height = max(least, heading.height, *(text.height for text, _ in cells)) + 2 * self._gap
        return _Laid(heading, cells, differs, height, max(height, most))

    def _text_width(self, image: QImage) -> float:
        return (self._side - 2 * self._pad) * (1 if image.isNull() else 0.6)

    def spread(self, height: float) -> None:
        """Share the spare height out evenly; a row with pictures takes a double share."""
        shares = [2 if any(not image.isNull() for _, image in row.cells) else 1 for row in self._rows]
        for even in range(round(height), 0, -1):
            heights = [max(r.height, min(even * n, r.tallest)) for r, n in zip(self._rows, shares, strict=True)]
            if (total := sum(heights) + 4 * self._gap) <= height:
                for row, each in zip(self._rows, heights, strict=True):
                    row.height = each
                self.height = total
                return

    def cards(self, corner: QPointF) -> dict[str, QRectF]:
        left = QRectF(corner, QSizeF(self._side, self.height))
        return {"left": left, "right": left.translated(self.width - self._side, 0)}

    def draw(self, painter: QPainter, corner: QPointF, colour: str) -> None:
        theme, colours, cards = self._theme, self._theme.colours, list(self.cards(corner).values())
        for card in cards:
            draw_panel(painter, card, theme.px(20), colours.card, colours.line, theme.px(2))
        top = corner.y() + 2 * self._gap
        for row in self._rows:
            ink = colour if row.differs else colours.muted
            middle = top + row.height / 2
            row.heading.draw(painter, QPointF(cards[0].right() + self._pad / 2, middle - row.heading.height / 2), ink)
            for card, (text, image) in zip(cards, row.cells, strict=True):
                cell, inset = QRectF(card.left(), top, card.width(), row.height), theme.px(8)
                if row.differs:
                    band = cell.adjusted(inset, theme.px(2), -inset, -theme.px(2))
                    draw_panel(painter, band, theme.px(13), colours.notice.tint)
                self._draw_level(painter, cell, text, image, ink)
            top += row.height

    def _draw_level(self, painter: QPainter, cell: QRectF, text: TextBlock, image: QImage, ink: str) -> None:
        """A picture stands before its text, and the two are centred together."""
        centre, way = cell.center(), -1 if self._theme.rtl else 1
        if not image.isNull():
            gap = self._pad if text.width else 0
            room = QSizeF((cell.width() - 2 * self._pad) * (0.36 if gap else 1), cell.height() - 4 * self._gap)
            box = QRectF(QPointF(), QSizeF(image.size()).scaled(room, Qt.AspectRatioMode.KeepAspectRatio))
            box.moveCenter(centre - QPointF(way * (gap + text.width) / 2, 0))
            pixels = (box.size() * painter.device().devicePixelRatioF()).toSize()
            painter.drawImage(box, image.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation))
            centre += QPointF(way * (gap + box.width()) / 2, 0)
        text.draw(painter, centre - QPointF(self._text_width(image) / 2, text.height / 2), ink)
