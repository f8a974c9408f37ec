"""A square of cells, one for each pair of stimuli."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from engine.arrays import Ints
from ui.charts.drawing.canvas import TEXT, Canvas
from ui.i18n.text import tr

LARGEST_CELL, LEAST_NAMED, LEAST_SIGNED, LARGEST_SIDE = 46, 8.5, 14, 600
LEAST_FIGURED, MOST_FIGURED = 34, 16  # the side of a cell that holds a figure, and the rows of such cells
UNNAMED_SIDE = 500
USUAL_SHARE = 0.49  # of the width, so that two fit on a page


@dataclass(frozen=True)
class Category:
    name: str
    colour: str
    sign: str = ""
    rare: bool = False  # in the legend only where a cell has it


def _ink_on(colour: str) -> str:
    shade = QColor(colour)
    return "#000000" if 0.3 * shade.redF() + 0.59 * shade.greenF() + 0.11 * shade.blueF() > 0.5 else "#ffffff"


def _legend(canvas: Canvas, categories: Sequence[Category], signed: bool) -> None:
    x = 8.0
    for category in categories:
        wide = canvas.measure(category.name) + 40
        if x + wide > canvas.width():
            x, canvas.bottom = 8, canvas.bottom + 24
        canvas.box(QRectF(x, canvas.bottom + 3, 18, 18), category.colour, canvas.colours.palette.line)
        canvas.text(category.sign * signed, x + 9, canvas.bottom + 11, align="centre", colour=_ink_on(category.colour))
        canvas.note(category.name, x + 24, canvas.bottom + 12)
        x += wide
    canvas.bottom += 34


def draw_matrix(
    canvas: Canvas,
    names: Sequence[str],
    cells: Ints,
    categories: Sequence[Category],
    tooltip: Callable[[int, int], str],
    figures: Mapping[tuple[int, int], str] | None = None,
) -> None:
    """`cells` holds places in `categories`, or -1 for blank. Columns are in the order of the rows.

    `figures`, by row and column, are written in the cells; they fit in up to `MOST_FIGURED` rows.
    """
    figures = figures or {}
    size, card = len(names), canvas.colours.palette.card
    room = min(max(canvas.measure(name) for name in names[:100]) + 2, 0.24 * canvas.width())
    cell = min(
        (canvas.width() - room - 52) / size,
        LARGEST_CELL,
        max(
            USUAL_SHARE * canvas.width() / size,
            LEAST_NAMED + 1,
            LEAST_FIGURED if figures else LEAST_SIGNED * (size <= 40),
        ),
    )
    named = cell >= LEAST_NAMED and size * cell <= 1.2 * LARGEST_SIDE
    cell, left = (cell, room + 44) if named else (min(canvas.width() - 70, UNNAMED_SIDE) / size, 50)
    _legend(canvas, [c for n, c in enumerate(categories) if not c.rare or n in cells], cell >= LEAST_SIGNED)
    rect = QRectF(left, canvas.bottom + 20, size * cell, size * cell)
    view = canvas.plot(rect, (0.5, size + 0.5), (0.5, size + 0.5), downwards=True)
    colours = np.array(
        [QColor(c).getRgb() for c in [*(category.colour for category in categories), card]], dtype=np.uint8
    )
    # Resampled here, since a PDF viewer would blur a picture of one pixel a cell.
    pixels = np.arange(side := size * max(1200 // size, 1) if size <= 1200 else 1200) * size // side
    image = pg.ImageItem(colours[cells[np.ix_(pixels, pixels)]], axisOrder="row-major", levels=None)
    image.setRect(QRectF(0.5, 0.5, size, size))
    view.addItem(image)
    canvas.bottom = rect.bottom() + 6
    if named:
        ends, cuts = np.tile([0.5, size + 0.5], (size + 1, 1)), np.repeat(np.arange(size + 1) + 0.5, 2)
        for x, y in ((ends, cuts), (cuts, ends)):
            canvas.segments(view, x, y, card, 2 if cell > 30 else 1)
        small, every = int(min(TEXT, max(cell - 3, 9))), 1 if cell >= 18 else 5
        for place, name in enumerate(names):
            middle = (place + 0.5) * cell
            canvas.text(name, left - 32, rect.top() + middle, align="right", room=room, size=small)
            canvas.note(str(place + 1), left - 7, rect.top() + middle, align="right", size=min(small, 12))
            if (place + 1) % every == 0 or not place:
                canvas.note(str(place + 1), left + middle, rect.top() - 10, align="centre")
    else:
        canvas.axis(view, "left", whole=True, grid=False)
        canvas.axis(view, "bottom", tr("Stimuli, in the same order as the rows"), whole=True, grid=False)
    for place, category in enumerate(categories if cell >= LEAST_SIGNED else ()):
        ink = _ink_on(category.colour)
        for row, column in np.argwhere(cells == place).tolist() if category.sign or figures else ():
            across, down = left + (column + 0.5) * cell, rect.top() + (row + 0.48) * cell
            if figure := figures.get((row, column)):
                canvas.text(
                    figure, across, down - 5 * bool(category.sign), align="centre", size=int(0.33 * cell), colour=ink
                )
                canvas.text(category.sign, across, down + 0.25 * cell, align="centre", size=12, colour=ink)
            else:
                canvas.text(category.sign, across, down, align="centre", size=int(min(cell * 0.7, 20)), colour=ink)

    def text_at(point: QPointF) -> str | None:
        row, column = int((point.y() - rect.top()) // cell), int((point.x() - left) // cell)
        return tooltip(row, column) if 0 <= row < size and 0 <= column < size and row != column else None

    canvas.add_tooltip(text_at)
