"""A document on A4 pages. QTextDocument lays it out, from HTML in which Jinja has escaped every text."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)

from ui.charts.blocks import Figure
from ui.charts.drawing.canvas import Canvas, chart_font
from ui.charts.drawing.colours import LIGHT
from ui.charts.saving import DPI, WIDTH, content_of, open_buffer
from ui.report.document import Document
from ui.report.markup import render

LEFT, TOP, HEIGHT = 75, 72, 1120  # of the text, in dots
TALLEST_FIGURE = HEIGHT - 160  # which leaves room for its title and caption


def pdf(document: Document, canvas_of: Callable[[Figure], Canvas]) -> bytes:
    """Each figure is laid out as a blank picture, and painted over it as lines and text."""
    text = QTextDocument(documentMargin=0, undoRedoEnabled=False, useDesignMetrics=True, defaultFont=chart_font(14))
    text.setPageSize(QSizeF(WIDTH, HEIGHT))
    blank = QImage(1, 1, QImage.Format.Format_RGB32)
    blank.fill(LIGHT.palette.card)
    text.addResource(QTextDocument.ResourceType.ImageResource, "blank", blank)
    text.setHtml(render("paper.html", document, height=lambda figure: min(canvas_of(figure).height(), TALLEST_FIGURE)))
    _keep_together(text)
    _split_at_page_ends(text)
    tops = [
        _lines(block)[0].top()
        for block in _blocks(text)
        if any(run.format.isImageFormat() for run in block.textFormats())
    ]

    writer = QPdfWriter(buffer := open_buffer())
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(DPI)
    writer.setTitle(document.title)
    writer.setCreator("Binquire")
    with QPainter(writer) as painter:
        for page in range(text.pageCount()):
            if page:
                writer.newPage()
            painter.resetTransform()
            painter.translate(LEFT, TOP - page * HEIGHT)
            text.drawContents(painter, QRectF(0, page * HEIGHT + 0.1, WIDTH, HEIGHT - 0.2))
            for top, canvas in zip(tops, map(canvas_of, document.figures), strict=True):
                if top // HEIGHT == page:
                    canvas.paint_on(painter, QPointF(0, top), min(TALLEST_FIGURE / canvas.height(), 1))
            footer = QRectF(0, (page + 1) * HEIGHT + 30, WIDTH, 20)
            painter.setFont(chart_font(11))
            painter.setPen(QColor(LIGHT.palette.muted))
            painter.drawText(footer, Qt.AlignmentFlag.AlignLeft, document.footer)
            painter.drawText(footer, Qt.AlignmentFlag.AlignRight, f"{page + 1} / {text.pageCount()}")
    return content_of(buffer)


def _blocks(text: QTextDocument) -> list[QTextBlock]:
    return [text.findBlockByNumber(number) for number in range(text.blockCount())]


def _lines(block: QTextBlock) -> list[QRectF]:
    """Where its lines lie, with the pages laid end to end."""
    layout, lines = block.document().documentLayout(), block.layout()
    layout.documentSize()  # finishes the layout, without which the block may have no lines
    origin = layout.blockBoundingRect(block).top()
    return [lines.lineAt(number).rect().translated(0, origin) for number in range(lines.lineCount())]


def _broken(first: QTextBlock, last: QTextBlock) -> bool:
    return _lines(first)[0].top() // HEIGHT < _lines(last)[-1].top() // HEIGHT


def _keep_together(text: QTextDocument) -> None:
    """Qt has no `break-inside: avoid`, so a run from an anchor "keep" to a "release" gets a break if need be."""
    first = None
    for block in _blocks(text):
        anchors = {name for run in block.textFormats() for name in run.format.anchorNames()}
        if "keep" in anchors:
            first = first or block
        if "release" in anchors and first:
            if _broken(first, block):
                plain, breaking = first.blockFormat(), first.blockFormat()
                breaking.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
                QTextCursor(first).setBlockFormat(breaking)
                if _broken(first, block):  # no page can hold it
                    QTextCursor(first).setBlockFormat(plain)
            first = None


def _split_at_page_ends(text: QTextDocument) -> None:
    """Where a paragraph runs on, Qt draws one line twice, out of sight, and whoever copied the text would get both."""
    text.pageCount()  # finishes the layout
    starts = [
        block.position() + block.layout().lineAt(number).textStart()
        for block in _blocks(text)
        if block.layout().lineCount() > 1
        for number, (above, line) in enumerate(pairwise(_lines(block)), 1)
        if above.top() // HEIGHT < line.top() // HEIGHT
    ]
    cursor = QTextCursor(text)
    cursor.beginEditBlock()
    for start in reversed(starts):
        cursor.setPosition(start)
        if text.characterAt(start - 1) == "\u2028":
            cursor.deletePreviousChar()
        first, rest = cursor.blockFormat(), cursor.blockFormat()
        first.setBottomMargin(0)
        cursor.setBlockFormat(first)
        rest.setTopMargin(0)
        rest.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_Auto)
        cursor.insertBlock(rest)
    cursor.endEditBlock()
