"""Estimates with their intervals: named rows for a few, and a skyline for hundreds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from ui.charts.look import SYMBOLS
from ui.charts.sheet import AXIS, SMALL, TEXT, Range, Sheet, padded
from ui.charts.words import interval

THUMBNAIL = 54


class Spanned(Protocol):
    @property
    def mean(self) -> float: ...
    @property
    def lower(self) -> float: ...
    @property
    def upper(self) -> float: ...


@dataclass(frozen=True)
class Row:
    name: str
    values: Sequence[Spanned | None] = ()  # one for each series; none makes the row a heading
    columns: Sequence[str] = ()
    picture: bytes | None = None
    hollow: bool = False


def reach(rows: Sequence[Row]) -> Range:
    values = [value for row in rows for value in row.values if value]
    return padded(min(value.lower for value in values), max(value.upper for value in values))


def _told(row: Row, series: Sequence[str]) -> str:
    named = zip(series or [""], row.values, strict=False)
    return "\n".join([row.name, *(f"{name} {interval(v.mean, v.lower, v.upper)}".strip() for name, v in named if v)])


def draw_rows(
    sheet: Sheet,
    rows: Sequence[Row],
    axis: str,
    *,
    header: Sequence[str] = (),
    series: Sequence[str] = (),
    limits: Range | None = None,
) -> None:
    look, pictured = sheet.look, any(row.picture for row in rows)
    tall = max(42 if pictured else 30 if len(rows) <= 12 else 20 if len(rows) <= 32 else 16, 9 * len(series) + 10)
    size = TEXT if tall > 16 else SMALL
    indent = 8 + (THUMBNAIL + 10) * pictured
    widths = [
        max(sheet.measure(text, SMALL) for text in [title, *(row.columns[c] for row in rows if row.values)]) + 18
        for c, title in enumerate(header)
    ]
    room = min(
        max(sheet.measure(row.name, size) for row in rows if row.values) + 2, 0.46 * sheet.across - 0.4 * sum(widths)
    )
    left, right = indent + room + 16, sheet.across - sum(widths) - 14
    edges = sheet.across - 8 - sum(widths) + np.cumsum(widths)
    if series:
        sheet.legend(list(zip(series, look.series, SYMBOLS, strict=False)), 8)
    for title, edge in zip(header, edges, strict=True):
        sheet.note(title, edge, sheet.down + 10, align="right")
    top = sheet.down + 22 * bool(header)
    low, high = limits or reach(rows)
    view = sheet.plot(QRectF(left, top, right - left, tall * len(rows)), (low, high), (0, len(rows)), downwards=True)
    sheet.axis(view, "bottom", axis)
    if low < 0 < high:
        sheet.rule(view, 0, look.palette.muted, upright=True, dashed=True)
    for place, row in enumerate(rows):
        y = top + tall * (place + 0.5)
        if not row.values:
            sheet.box(QRectF(0, y - tall / 2, sheet.across, tall), look.grid)
            sheet.text(row.name, 8, y, bold=True, size=size, room=sheet.across - 16)
            continue
        if place % 2 == 0:
            sheet.box(QRectF(0, y - tall / 2, sheet.across, tall), look.band)
        if row.picture:
            sheet.picture(row.picture, QRectF(8, y - 19, THUMBNAIL, 38))
        sheet.text(row.name, indent, y, room=room, size=size)
        for text, edge in zip(row.columns, edges, strict=True):
            sheet.note(text, edge, y, align="right")
    lanes = max(len(series), 1)
    for lane in range(lanes):
        offset, colour = 0.5 + (lane - (lanes - 1) / 2) * 9 / tall, look.series[lane]
        for hollow in (False, True):
            chosen = [(p, row.values[lane]) for p, row in enumerate(rows) if row.values and row.hollow == hollow]
            if found := [(v.lower, v.upper, v.mean, place + offset) for place, v in chosen if v]:
                at = np.array(found)
                sheet.strokes(view, at[:, :2], at[:, [3, 3]], colour)
                sheet.dots(view, at[:, 2], at[:, 3], colour, symbol=SYMBOLS[lane], hollow=hollow)

    def under(point: QPointF) -> str | None:
        place = int((point.y() - top) // tall)
        return _told(rows[place], series) if 0 <= place < len(rows) else None

    sheet.explain(under)
    sheet.down = top + tall * len(rows) + AXIS


def draw_skyline(sheet: Sheet, parts: Sequence[Sequence[Row]], axis: str, along: str, zero: bool = False) -> None:
    """Every row as a thin upright interval, part beside part."""
    rows = [row for part in parts for row in part]
    rect = QRectF(50, sheet.down + 30, sheet.across - 62, 300)
    view = sheet.plot(rect, (0.5, len(rows) + 0.5), reach(rows))
    sheet.axis(view, "left", axis)
    sheet.axis(view, "bottom", along, ticks=[] if len(parts) > 1 else None, whole=True, grid=False)
    if zero and reach(rows)[0] < 0 < reach(rows)[1]:
        sheet.rule(view, 0, sheet.look.palette.muted, upright=False, dashed=True)
    step, start = rect.width() / len(rows), 0
    for place, part in enumerate(parts if len(parts) > 1 else ()):
        if place % 2 == 0:
            sheet.box(QRectF(rect.left() + start * step, rect.top(), len(part) * step, rect.height()), sheet.look.band)
        if len(part) * step > 22:
            sheet.note(str(place + 1), rect.left() + (start + len(part) / 2) * step, rect.bottom() + 12, align="centre")
        start += len(part)
    at = np.array([(v.lower, v.upper, v.mean) for row in rows for v in row.values[:1] if v])
    x = np.arange(1, len(rows) + 1)
    sheet.strokes(view, np.repeat(x, 2), at[:, :2], sheet.look.soft, float(np.clip(step * 0.7, 1, 4)))
    sheet.dots(view, x, at[:, 2], sheet.look.main, size=float(np.clip(step * 0.8, 3, 7)))

    def under(point: QPointF) -> str | None:
        place = int((point.x() - rect.left()) // step)
        return _told(rows[place], ()) if rect.contains(point) and place < len(rows) else None

    sheet.explain(under)
    sheet.down = rect.bottom() + AXIS
