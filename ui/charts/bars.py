"""Named bars, each with its figure in words."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF

from ui.charts.canvas import SMALL, Canvas
from ui.charts.intervals import THUMBNAIL, row_height
from ui.i18n.text import tr


@dataclass(frozen=True)
class Bar:
    name: str
    value: float
    label: str
    whole: float = 1  # drawn paler, behind the value
    picture: bytes | None = None
    series: int | None = 0  # whose colour it takes; none is grey
    against: float = 0  # drawn from the other end, in the second colour


def towards(name: str, have: int, want: int) -> Bar:
    return Bar(name, min(have / want, 1), tr("{have}, goal {want}", have=f"{have:,}", want=f"{want:,}"))


def draw_bars(canvas: Canvas, bars: Sequence[Bar], legend: Sequence[str] = ()) -> None:
    """`legend` names the value, and the rest of the whole."""
    colours, pictured = canvas.colours, any(bar.picture for bar in bars)
    tall, indent = row_height(len(bars), pictured), (THUMBNAIL + 10) * pictured
    room = indent + min(max(canvas.measure(bar.name) for bar in bars) + 2, 0.35 * canvas.width())
    right = canvas.width() - max(canvas.measure(bar.label, SMALL) for bar in bars) - 24
    if legend:
        canvas.legend([(legend[0], colours.main, "s"), (legend[1], colours.soft, "s")], room + 22)
    rect = QRectF(room + 24, canvas.bottom, right - room - 24, tall * len(bars))
    view = canvas.plot(rect, (0, max(bar.whole for bar in bars) or 1), (0, len(bars)), downwards=True)
    y = np.arange(len(bars)) + 0.5
    own = [colours.palette.muted if b.series is None else colours.series[b.series % len(colours.series)] for b in bars]
    for starts, ends, brushes in (
        (0, [b.whole for b in bars], [colours.soft if legend else colours.grid] * len(bars)),
        (0, [b.value for b in bars], own),
        ([b.whole - b.against for b in bars], [b.whole for b in bars], [colours.second] * len(bars)),
    ):
        view.addItem(pg.BarGraphItem(x0=starts, x1=ends, y=y, height=0.5, brushes=brushes, pen=pg.mkPen(None)))
    for bar, middle in zip(bars, rect.top() + tall * y, strict=True):
        if bar.picture:
            canvas.picture(bar.picture, QRectF(8, middle - tall / 2 + 2, THUMBNAIL, tall - 4))
        canvas.text(bar.name, 8 + indent, middle, room=room - indent)
        canvas.note(bar.label, right + 14, middle)
    canvas.bottom = rect.bottom() + 4
