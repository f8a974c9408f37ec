"""A figure as a picture or a file, always in the light colours and at one width."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QSize, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from ui.charts.blocks import Figure
from ui.charts.drawing.canvas import Canvas
from ui.charts.drawing.colours import LIGHT

WIDTH = 760
DPI = 110  # so that the width fits between the margins of A4
FORMATS = (".png", ".pdf", ".svg")


def open_buffer() -> QBuffer:
    """Qt's writers say nothing when a file cannot be written, so they write to memory."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer


def content_of(buffer: QBuffer) -> bytes:
    return bytes(buffer.data().data())


def png(canvas: Canvas, scale: int) -> bytes:
    image = QImage(canvas.size() * scale, QImage.Format.Format_RGB32)
    image.fill(canvas.colours.palette.card)
    with QPainter(image) as painter:
        canvas.paint_on(painter, QPointF(), scale)
    image.setDotsPerMeterX(dots := round(DPI * scale / 0.0254))
    image.setDotsPerMeterY(dots)
    image.save(buffer := open_buffer(), "PNG")  # type: ignore[call-overload]
    return content_of(buffer)


def _vector(canvas: Canvas, title: str, suffix: str) -> bytes:
    buffer, size = open_buffer(), QSize(canvas.size())
    device: QPdfWriter | QSvgGenerator
    if suffix == ".pdf":
        device = QPdfWriter(buffer)
        inches = QSizeF(size) / DPI
        device.setPageSize(QPageSize(inches, QPageSize.Unit.Inch, "", QPageSize.SizeMatchPolicy.ExactMatch))
        device.setPageMargins(QMarginsF())
    else:
        device = QSvgGenerator()
        device.setOutputDevice(buffer)
        device.setSize(size)
        device.setViewBox(canvas.rect())
    device.setTitle(title)
    device.setResolution(DPI)
    with QPainter(device) as painter:
        painter.fillRect(canvas.rect(), canvas.colours.palette.card)
        canvas.paint_on(painter, QPointF())
    return content_of(buffer)


def save_figure(figure: Figure, path: Path) -> None:
    """In the format that the name's ending says. Raises OSError."""
    canvas, suffix = Canvas(figure.draw, LIGHT, WIDTH), path.suffix.lower()
    try:
        path.write_bytes(_vector(canvas, figure.title, suffix) if suffix in FORMATS[1:] else png(canvas, 3))
    finally:
        canvas.discard()
