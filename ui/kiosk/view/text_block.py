"""Plain text, wrapped and sized to fit a box."""

import unicodedata

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTextLayout, QTextOption

from ui.fonts import font
from ui.kiosk.view.theme import Theme


class TextBlock:
    """Wrapped plain text. Lines are evenly spaced, whichever fonts supply their glyphs."""

    def __init__(self, text: str, size: int, width: float, theme: Theme, *, bold: bool = False, centred: bool = True):
        self.size = size
        self.step = size * (1.6 if any("\u0600" <= c < "\u1200" for c in text) else 1.38)  # scripts with tall marks
        self.height = self.width = 0.0
        self.splits_word = False
        self._layouts: list[QTextLayout] = []
        for paragraph in text.strip().splitlines():
            if not paragraph.strip():
                self.height += self.step / 2
                continue
            layout = QTextLayout(paragraph, font(size, bold=bold, language=theme.language))
            layout.setCacheEnabled(True)
            layout.setTextOption(_option(paragraph, theme.rtl, centred))
            widths = _break(layout, width)
            if centred and 1 < len(widths) < 5:  # even lines, so that no word is left alone on the last
                mean = sum(widths) / len(widths)
                for evener in (mean + size, mean + 3 * size, width):
                    if len(_break(layout, min(evener, width))) == len(widths) and not _splits_word(layout):
                        break
            self._add(layout, width)

    @property
    def text(self) -> str:
        return "\n".join(layout.text() for layout in self._layouts)

    def _add(self, layout: QTextLayout, width: float) -> None:
        for line in map(layout.lineAt, range(layout.lineCount())):
            top = self.height + self.step / 2 + 0.35 * self.size - line.ascent()
            line.setPosition(QPointF((width - line.width()) / 2, top))
            self.height += self.step
            self.width = max(self.width, line.naturalTextWidth())
        self.splits_word |= _splits_word(layout)
        self._layouts.append(layout)

    def draw(self, painter: QPainter, corner: QPointF, colour: str) -> None:
        painter.setPen(QColor(colour))
        for layout in self._layouts:
            layout.draw(painter, corner)


def fitted(
    text: str, sizes: tuple[int, int], box: QRectF, theme: Theme, *, bold: bool = False, centred: bool = True
) -> TextBlock:
    """The text at the largest size that fits the box, from the first of `sizes` down to the second."""
    size, smallest = sizes
    while True:
        block = TextBlock(text, size, box.width(), theme, bold=bold, centred=centred)
        if size <= smallest or (block.height <= box.height() and not block.splits_word):
            return block
        leap = (box.height() / block.height) ** 0.5 if box.height() > 0 else 0
        size = max(smallest, min(size - 1, int(size * min(0.95, 1.1 * leap))))


def _break(layout: QTextLayout, width: float) -> list[float]:
    """Break it into lines. Gives their widths."""
    widths = []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        widths.append(line.naturalTextWidth())
    layout.endLayout()
    return widths


def _splits_word(layout: QTextLayout) -> bool:
    """Whether a line ends inside a word, in a script that puts spaces between its words."""
    units = layout.text().encode("utf-16-le", "replace")  # Qt counts in these
    starts = (2 * layout.lineAt(number).textStart() for number in range(1, layout.lineCount()))
    joins = (units[start - 2 : start + 2].decode("utf-16-le", "replace") for start in starts)
    return any(join.isalpha() and max(join) < "\u0e00" for join in joins)


def _option(paragraph: str, rtl: bool, centred: bool) -> QTextOption:
    strong = (kind for kind in map(unicodedata.bidirectional, paragraph) if kind in ("L", "R", "AL"))
    rtl = next(strong, "R" if rtl else "L") != "L"
    edge = Qt.AlignmentFlag.AlignRight if rtl else Qt.AlignmentFlag.AlignLeft
    option = QTextOption(Qt.AlignmentFlag.AlignHCenter if centred else edge)
    option.setTextDirection(Qt.LayoutDirection.RightToLeft if rtl else Qt.LayoutDirection.LeftToRight)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    return option
