"""Estimates with their intervals: a forest plot for a few, and a caterpillar plot for hundreds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

import numpy as np
from pyqtgraph import ViewBox
from PySide6.QtCore import QPointF, QRectF

from ui.charts.drawing.canvas import SMALL, TEXT, Canvas, Range, padded
from ui.charts.drawing.colours import SYMBOLS
from ui.charts.words import Interval, interval, percent, percent_interval, span, titled
from ui.i18n.text import tr

Item = TypeVar("Item")
Mark = tuple[str, float]  # a line to read the estimates against: its name and its value
THUMBNAIL = 54
FIRST_ROWS, FIRST_HEIGHT = 10, 340  # of a chart on the first screen
FULL_HEIGHT = 760
ALL_CHANCES = (-0.02, 1.02)  # the whole axis, so that a near tie looks like one


@dataclass(frozen=True)
class Row:
    name: str
    values: Sequence[Interval | None] = ()  # one for each series; none makes the row a heading
    columns: Sequence[str] = ()
    picture: bytes | None = None
    hollow: bool = False


def row_height(rows: int, pictured: bool) -> int:
    if pictured:
        return 46 if rows <= 7 else 34
    return 36 if rows <= 7 else 30 if rows <= 12 else 20 if rows <= 32 else 16


def first_of(shown: int, rows: int) -> str:
    return tr("Shown are the first {n} of {all}.", n=shown, all=f"{rows:,}") if shown < rows else ""


def extent(rows: Sequence[Row]) -> Range:
    values = [value for row in rows for value in row.values if value]
    return padded(min(value.lower for value in values), max(value.upper for value in values))


def chunks(items: Sequence[Item], most: int) -> Iterator[tuple[int, Sequence[Item]]]:
    """Runs of nearly equal length, each with the place of its first item."""
    if items:
        size = -(-len(items) // -(-len(items) // most))
        yield from ((start, items[start : start + size]) for start in range(0, len(items), size))


def packed(parts: list[tuple[str, list[Row]]], most: int) -> list[tuple[str, list[Row]]]:
    """A long part runs over several figures, and short ones share one."""
    figures: list[tuple[list[str], list[Row]]] = []
    for name, rows in parts:
        for start, run in chunks(rows, most):
            label = titled(name, span(start + 1, start + len(run)) if len(run) < len(rows) else "")
            if not figures or len(figures[-1][1]) + len(run) >= most:
                figures.append(([], []))
            figures[-1][0].append(label)
            figures[-1][1].extend([Row(name), *run] if name else run)
    return [(names[0] if len(names) == 1 else f"{names[0]} … {names[-1]}", rows) for names, rows in figures]


def _tooltip(row: Row, series: Sequence[str], chances: bool) -> str:
    named, written = zip(series or [""], row.values, strict=False), percent_interval if chances else interval
    return "\n".join([row.name, *(f"{name} {written(v)}".strip() for name, v in named if v)])


def _halves(name: str) -> list[str]:
    """Split at the space nearest its middle, or at the middle."""
    middle = len(name) // 2
    cut = min((at for at, letter in enumerate(name) if letter == " "), key=lambda at: abs(at - middle), default=middle)
    return [name[:cut], name[cut:].strip()]


def _scale(canvas: Canvas, view: ViewBox, side: Literal["bottom", "left"], title: str, chances: bool) -> None:
    if chances:
        canvas.axis(view, side, title, ticks=[0, 0.25, 0.5, 0.75, 1], label=percent)
        canvas.reference_line(view, 0.5, canvas.colours.palette.muted, vertical=side == "bottom", dashed=True)
    else:
        canvas.axis(view, side, title)


def draw_forest(
    canvas: Canvas,
    rows: Sequence[Row],
    axis: str,
    *,
    header: Sequence[str] = (),
    series: Sequence[str] = (),
    limits: Range | None = None,
    chances: bool = False,
    mark: Mark | None = None,
) -> None:
    colours, pictured = canvas.colours, any(row.picture for row in rows)
    tall = max(row_height(len(rows), pictured), 9 * len(series) + 10)
    size = TEXT if tall > 16 else SMALL
    indent = 8 + (THUMBNAIL + 10) * pictured
    widths = [
        max(canvas.measure(text, SMALL) for text in [title, *(row.columns[c] for row in rows if row.values)]) + 18
        for c, title in enumerate(header)
    ]
    room = min(
        max(canvas.measure(row.name, size) for row in rows if row.values) + 2, 0.46 * canvas.width() - 0.4 * sum(widths)
    )
    left, right = indent + room + 16, canvas.width() - sum(widths) - 14
    edges = canvas.width() - 8 - sum(widths) + np.cumsum(widths)
    if series:
        canvas.legend(list(zip(series, colours.series, SYMBOLS, strict=False)), 8)
    for title, edge in zip(header, edges, strict=True):
        canvas.note(title, edge, canvas.bottom + 10, align="right")
    top = canvas.bottom + 22 * bool(header or mark)
    low, high = ALL_CHANCES if chances else limits or extent(rows)
    view = canvas.plot(QRectF(left, top, right - left, tall * len(rows)), (low, high), (0, len(rows)), downwards=True)
    _scale(canvas, view, "bottom", axis, chances)
    if mark:
        end = canvas.reference_line(view, mark[1], colours.second, vertical=True, dashed=True)
        canvas.note(mark[0], end.x(), end.y() - 12, align="centre", colour=colours.second, bold=True)
    elif low < 0 < high and not chances:
        canvas.reference_line(view, 0, colours.palette.muted, vertical=True, dashed=True)
    for place, row in enumerate(rows):
        y = top + tall * (place + 0.5)
        if not row.values:
            canvas.band(y, tall, colours.grid)
            canvas.text(row.name, 8, y, bold=True, size=size, room=canvas.width() - 16)
            continue
        if place % 2 == 0:
            canvas.band(y, tall, colours.band)
        if row.picture:
            canvas.picture(row.picture, QRectF(8, y - tall / 2 + 2, THUMBNAIL, tall - 4))
        lines = _halves(row.name) if tall >= 30 and canvas.measure(row.name, size) > room else [row.name]
        for line, text in enumerate(lines):
            canvas.text(text, indent, y + 14 * (line - (len(lines) - 1) / 2), room=room, size=size - len(lines) + 1)
        for column, (text, edge) in enumerate(zip(row.columns, edges, strict=True)):
            colour = colours.palette.ink if chances and not column else colours.palette.muted
            canvas.text(text, edge, y, align="right", size=SMALL, bold=chances and not column, colour=colour)
    lanes = max(len(series), 1)
    for lane in range(lanes):
        offset, colour = 0.5 + (lane - (lanes - 1) / 2) * 9 / tall, colours.series[lane]
        for hollow in (False, True):
            chosen = [(p, row.values[lane]) for p, row in enumerate(rows) if row.values and row.hollow == hollow]
            if found := [(v.lower, v.upper, v.mean, place + offset) for place, v in chosen if v]:
                at = np.array(found)
                canvas.segments(view, at[:, :2], at[:, [3, 3]], colour)
                canvas.scatter(view, at[:, 2], at[:, 3], colour, symbol=SYMBOLS[lane], size=9, hollow=hollow)

    def text_at(point: QPointF) -> str | None:
        place = int((point.y() - top) // tall)
        return _tooltip(rows[place], series, chances) if 0 <= place < len(rows) else None

    canvas.add_tooltip(text_at)


def draw_caterpillar(
    canvas: Canvas,
    runs: Sequence[Sequence[Row]],
    axis: str,
    along: str,
    zero: bool = False,
    chances: bool = False,
    mark: Mark | None = None,
) -> None:
    """Every row as a thin upright interval, run beside run."""
    rows = [row for run in runs for row in run]
    low, high = ALL_CHANCES if chances else extent(rows)
    view = canvas.plot_below(300, (0.5, len(rows) + 0.5), (low, high))
    rect = view.geometry()
    _scale(canvas, view, "left", axis, chances)
    canvas.axis(view, "bottom", along, ticks=[] if len(runs) > 1 else None, whole=True, grid=False)
    if zero and low < 0 < high:
        canvas.reference_line(view, 0, canvas.colours.palette.muted, vertical=False, dashed=True)
    if mark and low < mark[1] < high:
        end = canvas.reference_line(view, mark[1], canvas.colours.second, vertical=False, dashed=True)
        canvas.note(mark[0], end.x(), end.y() - 10, align="right", colour=canvas.colours.second, bold=True)
    step, start = rect.width() / len(rows), 0
    for place, run in enumerate(runs if len(runs) > 1 else ()):
        if place % 2 == 0:
            canvas.box(
                QRectF(rect.left() + start * step, rect.top(), len(run) * step, rect.height()), canvas.colours.band
            )
        if len(run) * step > 22:
            canvas.note(str(place + 1), rect.left() + (start + len(run) / 2) * step, rect.bottom() + 12, align="centre")
        start += len(run)
    at = np.array([(v.lower, v.upper, v.mean) for row in rows for v in row.values[:1] if v])
    x = np.arange(1, len(rows) + 1)
    canvas.segments(view, np.repeat(x, 2), at[:, :2], canvas.colours.soft, float(np.clip(step * 0.7, 1, 4)))
    canvas.scatter(view, x, at[:, 2], canvas.colours.main, size=float(np.clip(step * 0.8, 3, 7)))

    def text_at(point: QPointF) -> str | None:
        place = int((point.x() - rect.left()) // step)
        return _tooltip(rows[place], (), chances) if rect.contains(point) and place < len(rows) else None

    canvas.add_tooltip(text_at)
