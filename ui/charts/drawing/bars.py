"""Named bars, each with its figure in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from ui.charts.drawing.canvas import SMALL, Canvas
from ui.charts.drawing.intervals import THUMBNAIL, row_height
from ui.charts.words import titled
from ui.i18n.text import tr

TILES_ACROSS = 7


@dataclass(frozen=True)
class Bar:
    name: str
    value: float
    label: str
    whole: float = 1  # drawn paler, behind the value; with none, the row has only its words
    picture: bytes | None = None
    series: int | None = 0  # whose colour it takes; none is grey
    against: float = 0  # drawn to the left, in grey; every bar then starts in the middle


def towards(name: str, have: int, want: int) -> Bar:
    return Bar(name, min(have / want, 1), tr("{have}, goal {want}", have=f"{have:,}", want=f"{want:,}"))


def draw_bars(canvas: Canvas, bars: Sequence[Bar], legend: Sequence[str] = ()) -> None:
    """`legend` names the value, and the rest of the whole."""
    colours, pictured = canvas.colours, any(bar.picture for bar in bars)
    tall, indent = row_height(len(bars), pictured), (THUMBNAIL + 10) * pictured
    room = indent + min(max(canvas.measure(bar.name) for bar in bars) + 2, 0.35 * canvas.width())
    right = canvas.width() - max(canvas.measure(bar.label, SMALL) for bar in bars) - 24
    if not any(bar.whole for bar in bars):
        right = room + 24
    if legend:
        canvas.legend([(legend[0], colours.main, "s"), (legend[1], colours.soft, "s")], room + 22)
    sides = 1 + any(bar.against for bar in bars)
    reach = (right - room - 24) / sides
    unit, origin = reach / (max(bar.whole for bar in bars) or 1), right - reach
    for place, bar in enumerate(bars):
        middle = canvas.bottom + tall * (place + 0.5)
        # Not pyqtgraph's bars, which replay a QPicture and so miss their rows on paper.
        for start, length, colour in (
            ((1 - sides) * bar.whole, sides * bar.whole, colours.soft if legend else colours.grid),
            (0, bar.value, _colour(canvas, bar)),
            (-bar.against, bar.against, colours.palette.muted),
        ):
            if length:
                canvas.box(QRectF(origin + unit * start, middle - tall / 4, unit * length, tall / 2), colour)
        if bar.picture:
            canvas.picture(bar.picture, QRectF(8, middle - tall / 2 + 2, THUMBNAIL, tall - 4))
        canvas.text(bar.name, 8 + indent, middle, room=room - indent)
        canvas.note(bar.label, right + 14, middle)
    canvas.bottom += tall * len(bars) + 4


def draw_tiles(canvas: Canvas, bars: Sequence[Bar]) -> None:
    """More pictures than rows would hold, each over its name and bar. A label's third part has a line of its own."""
    wide, tall, names = canvas.width() / TILES_ACROSS, 124, []
    for place, bar in enumerate(bars):
        tile = QRectF(place % TILES_ACROSS * wide + 4, canvas.bottom + place // TILES_ACROSS * tall, wide - 8, tall)
        x, y, middle = tile.left(), tile.top(), tile.center().x()
        names.append((tile, bar.name))
        if bar.picture:
            canvas.picture(bar.picture, QRectF(x, y + 2, tile.width(), 58))
        canvas.text(bar.name, middle, y + 70, align="centre", room=tile.width(), size=SMALL)
        for share, colour in ((1, canvas.colours.grid), (bar.value / bar.whole, _colour(canvas, bar))):
            canvas.box(QRectF(x, y + 80, tile.width() * share, 6), colour)
        parts = bar.label.split(" · ")
        canvas.text(titled(*parts[:2]), middle, y + 96, align="centre", room=wide, size=SMALL)
        canvas.note(titled("", *parts[2:]), middle, y + 111, align="centre", room=wide)
    canvas.add_tooltip(lambda point: next((name for tile, name in names if tile.contains(point)), None))
    canvas.bottom = names[-1][0].bottom()


def _colour(canvas: Canvas, bar: Bar) -> str:
    series = canvas.colours.series
    return canvas.colours.palette.muted if bar.series is None else series[bar.series % len(series)]
