"""One person's page as a single figure, so that the screen and the paper show the same, and on one sheet."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QMarginsF, QPointF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from engine.study.kinds import Targets
from ui.charts.blocks import Figure, Text
from ui.charts.drawing.canvas import Canvas
from ui.charts.drawing.colours import LIGHT
from ui.charts.person import order, scores
from ui.charts.saving import DPI, WIDTH, content_of, open_buffer
from ui.charts.words import between_statements, count, titled, visit_name
from ui.i18n.text import tr
from ui.operations.one_person import OnePerson, OwnPart

MARGIN = 15  # millimetres
_FINDINGS: dict[Targets, Callable[[OwnPart], Iterator[Text | Figure]]] = {
    "stimuli": order.blocks,
    "levels": order.blocks,
    "respondents": scores.blocks,
}


def blocks(person: OnePerson) -> Iterator[Text | Figure]:
    yield Text(person.title, "muted")
    if not person.parts:
        yield Text(tr("There are no answers yet."), "lead")
    for part in person.parts:
        latest = part.visits[-1]
        answers = count(len(latest.answers), "answer")
        if between := between_statements(latest.answers):
            answers = tr("{answers}, including {choices}", answers=answers, choices=between)
        yield Text(titled(visit_name(latest.name), latest.date, answers), "muted")
        if latest.inattentive:
            yield Text(tr("This sitting was ended for signs of inattention, so its answers give no result."), "lead")
        else:
            yield from _FINDINGS[part.definition.kind.targets](part)


def sheet(person: OnePerson) -> Figure:
    """Its caption has all of its sentences, for a screen reader."""
    title, found = tr("Result for {code}", code=person.code), list(blocks(person))
    said = " ".join(block.text if isinstance(block, Text) else block.caption for block in found)
    return Figure(title, said, partial(_draw, title, found))


def _draw(title: str, found: list[Text | Figure], canvas: Canvas) -> None:
    palette = canvas.colours.palette
    styles = {
        "lead": (19, True, palette.ink, 16),
        "body": (15, False, palette.ink, 4),
        "muted": (13, False, palette.muted, 4),
        "notice": (14, True, palette.ink, 10),
    }
    canvas.paragraph(title, 24, True, palette.ink)
    for block in found:
        if isinstance(block, Text):
            size, bold, colour, gap = styles[block.role]
            canvas.bottom += gap
            canvas.paragraph(block.text, size, bold, colour)
        else:
            canvas.bottom += 10
            block.draw(canvas)


def paint_sheet(figure: Figure, device: QPagedPaintDevice) -> bool:
    """On the one page, smaller if need be. False if the device would not begin."""
    device.setPageMargins(QMarginsF(MARGIN, MARGIN, MARGIN, MARGIN), QPageLayout.Unit.Millimeter)
    painter = QPainter()
    if not painter.begin(device):
        return False
    canvas = Canvas(figure.draw, LIGHT, WIDTH)
    canvas.paint_on(painter, QPointF(), min(device.width() / canvas.width(), device.height() / canvas.height()))
    canvas.discard()
    return painter.end()


def sheet_pdf(figure: Figure) -> bytes:
    writer = QPdfWriter(buffer := open_buffer())
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setResolution(DPI)
    writer.setTitle(figure.title)
    paint_sheet(figure, writer)
    return content_of(buffer)
