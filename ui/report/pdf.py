"""A document on A4 pages. Each block is cut into strips that may not be split, and the strips are dealt onto pages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPageSize, QPainter, QPdfWriter, QTextLayout, QTextOption

from ui.charts.blocks import Figure, Table, Text
from ui.charts.look import LIGHT
from ui.charts.saving import DOTS_AN_INCH, WIDTH, content_of, opened_buffer
from ui.charts.sheet import Sheet, chart_font
from ui.report.document import Document

LEFT, TOP, HEIGHT = 75, 72, 1120  # of the text, in dots
LEADING, PAD, CELL = 1.5, 7, 12
COLOURS = LIGHT.palette
Paint = Callable[[QPainter, float], None]


@dataclass(frozen=True)
class Strip:
    height: float
    paints: Sequence[Paint] = ()  # each is given the strip's top; none makes a gap
    with_next: bool = False
    header: Sequence["Strip"] = ()  # repeated above it at the top of a page


def _fill(colour: str, height: float) -> Paint:
    return lambda painter, top: painter.fillRect(QRectF(LEFT, top, WIDTH, height), QColor(colour))


def _lines(
    text: str, size: int, colour: str, *, bold: bool = False, left: float = 0, width: float = WIDTH, right: bool = False
) -> list[Paint]:
    layout = QTextLayout(text.replace("\n", "\u2028"), chart_font(size, bold))
    option = QTextOption(Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
    layout.endLayout()

    def painted(place: int) -> Paint:
        def paint(painter: QPainter, top: float) -> None:
            line = layout.lineAt(place)
            painter.setPen(QColor(colour))
            line.draw(painter, QPointF(LEFT + left, top + 1.1 * size - line.ascent()))

        return paint

    return [painted(place) for place in range(layout.lineCount())]


def _paragraph(text: str, size: int, colour: str = COLOURS.ink, *, bold: bool = False) -> list[Strip]:
    """No line is left alone at the foot or head of a page, and a bold one stays with what follows."""
    lines = _lines(text, size, colour, bold=bold) if text else []
    tied = {0, len(lines) - 2} - {len(lines) - 1}
    return [Strip(size * LEADING, [line], bold or place in tied) for place, line in enumerate(lines)]


def _together(strips: Sequence[Strip]) -> list[Strip]:
    return [replace(strip, with_next=True) for strip in strips]


def _text(block: Text) -> list[Strip]:
    if block.role == "notice":
        tint, tall = COLOURS.notice.tint, 14 * LEADING
        lines = _lines(block.text, 14, COLOURS.notice.strong, left=12, width=WIDTH - 24)
        edge = Strip(8, [_fill(tint, 9)])
        return [*_together([edge, *(Strip(tall, [_fill(tint, tall + 1), line]) for line in lines)]), edge, Strip(12)]
    size, colour = {"lead": (17, COLOURS.ink), "muted": (12, COLOURS.muted)}.get(block.role, (14, COLOURS.ink))
    return [*_paragraph(block.text, size, colour, bold=block.role == "heading"), Strip(10)]


def _figure(figure: Figure, number: int, sheet: Sheet) -> list[Strip]:
    scale = min((HEIGHT - 160) / sheet.height(), 1)
    chart = Strip(sheet.height() * scale + 4, [lambda painter, top: sheet.paint_on(painter, QPointF(LEFT, top), scale)])
    title = _paragraph(f"Figure {number}. {figure.title}", 14, bold=True)
    caption = _paragraph(figure.caption, 12, COLOURS.muted)
    return [*_together([*title, Strip(6), chart, *caption[:-1]]), *caption[-1:], Strip(20)]


def _gap(table: Table, c: int) -> int:
    """Words set to the left would otherwise touch the figure before them."""
    return 2 * PAD * (c - 1 in table.numeric and c not in table.numeric)


def _column_widths(table: Table) -> list[float]:
    """Narrow columns get what they need, and wide ones share the rest."""
    metrics = QFontMetricsF(chart_font(CELL, bold=True))
    wanted = [
        max(metrics.horizontalAdvance(line[:300]) for row in [table.header, *table.rows] for line in row[c].split("\n"))
        + 2 * PAD
        + 2
        + _gap(table, c)
        for c in range(len(table.header))
    ]
    if sum(wanted) <= WIDTH:
        return [width * WIDTH / sum(wanted) for width in wanted]
    widths, room = list(wanted), float(WIDTH)
    for done, c in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        widths[c] = min(wanted[c], room / (len(wanted) - done))
        room -= widths[c]
    return widths


def _table(table: Table) -> list[Strip]:
    widths, tall = _column_widths(table), CELL * LEADING

    def row(cells: Sequence[str], colour: str, ground: str, bold: bool = False) -> list[Strip]:
        columns = [
            _lines(
                cell,
                CELL,
                colour,
                bold=bold,
                left=sum(widths[:c]) + PAD + _gap(table, c),
                width=widths[c] - 2 * PAD - _gap(table, c),
                right=c in table.numeric,
            )
            for c, cell in enumerate(cells)
        ]
        depth = max(map(len, columns))
        lines = [
            Strip(
                tall,
                [_fill(ground, tall + 1), *(column[n] for column in columns if n < len(column))],
                depth < 12 or n == depth - 1,
            )
            for n in range(depth)
        ]
        return [Strip(3, [_fill(ground, 4)], True), *lines, Strip(3, [_fill(ground, 3)])]

    header = _together([*row(table.header, COLOURS.muted, COLOURS.card, True), Strip(1, [_fill(COLOURS.muted, 0.8)])])
    strips = [*_paragraph(table.title, 14, bold=True), *header]
    for place, cells in enumerate(table.rows):
        body = row(cells, COLOURS.ink, COLOURS.card if place % 2 else LIGHT.band)
        whole = len(table.rows) <= 14 and place < len(table.rows) - 1
        strips += [replace(strip, header=header, with_next=strip.with_next or whole) for strip in body]
    if table.caption:
        strips[-1] = replace(strips[-1], with_next=True)
    return [*strips, Strip(6, with_next=bool(table.caption)), *_paragraph(table.caption, 12, COLOURS.muted), Strip(18)]


def _strips(document: Document, sheet_of: Callable[[Figure], Sheet]) -> Iterator[Strip]:
    numbers = count(1)
    yield from _paragraph(document.subtitle, 14, COLOURS.muted)
    yield from _paragraph(document.title, 28, bold=True)
    for chapter in document.chapters:
        heading = _paragraph(chapter.title, 19, COLOURS.accent.strong, bold=True)
        yield from (Strip(14), *heading, Strip(14, [_fill(COLOURS.line, 1)], True))
        for block in chapter.blocks:
            if isinstance(block, Figure):
                yield from _figure(block, next(numbers), sheet_of(block))
            elif isinstance(block, Text) and block is chapter.blocks[0] and len(block.text) < 200:
                yield from _together(_text(block))  # it only introduces what follows
            else:
                yield from _table(block) if isinstance(block, Table) else _text(block)


def paginate(strips: Sequence[Strip]) -> list[list[Strip]]:
    """A run that is tied together moves to a new page, unless no page could hold it."""
    pages: list[list[Strip]] = [[]]
    used = 0.0
    for place, strip in enumerate(strips):
        run, end = strip.height, place
        while not (place and strips[place - 1].with_next) and strips[end].with_next and end + 1 < len(strips):
            end += 1
            run += strips[end].height
        if used + (run if run <= HEIGHT else strip.height) > HEIGHT:
            if not strip.paints:
                continue
            pages.append(list(strip.header))
            used = sum(part.height for part in strip.header)
        pages[-1].append(strip)
        used += strip.height
    return pages


def pdf(document: Document, sheet_of: Callable[[Figure], Sheet]) -> bytes:
    buffer = opened_buffer()
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(DOTS_AN_INCH)
    writer.setTitle(document.title)
    writer.setCreator("Binquire")
    pages = paginate(list(_strips(document, sheet_of)))
    with QPainter(writer) as painter:
        for number, page in enumerate(pages, 1):
            if number > 1:
                writer.newPage()
            top = float(TOP)
            for strip in page:
                for paint in strip.paints:
                    paint(painter, top)
                top += strip.height
            for text, right in ((document.footer, False), (f"{number} of {len(pages)}", True)):
                _lines(text, 11, COLOURS.muted, right=right)[0](painter, TOP + HEIGHT + 30)
    return content_of(buffer)
