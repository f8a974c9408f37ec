"""A pyqtgraph view laid out in pixels, on which one figure is drawn once, for the screen or for paper."""

import html
from collections.abc import Callable, Sequence
from typing import Any, Literal

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QHelpEvent, QPainter, QPixmap, QWheelEvent
from PySide6.QtWidgets import QGraphicsItem, QGraphicsSimpleTextItem, QGraphicsTextItem, QToolTip

from engine.analysis.summaries.curves import Curve
from ui.charts.drawing.colours import Colours
from ui.charts.words import MINUS
from ui.fonts import font
from ui.pictures import decode

Range = tuple[float, float]
TEXT, SMALL = 13, 12
AXIS = 44  # the height of an axis with its title


def chart_font(pixels: float, bold: bool = False) -> QFont:
    face = font(pixels, bold=bold, language="zh-Hant")
    if bold and pixels > TEXT:
        face.setBold(True)
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # the same widths at every scale
    face.setFeature(QFont.Tag("liga"), 0)  # or "fi" is one character to whoever copies from a PDF
    return face


def padded(low: float, high: float, share: float = 0.05) -> Range:
    room = (high - low) * share or 0.5
    return low - room, high + room


def round_ticks(low: float, high: float, most: float, whole: bool = False) -> list[float]:
    rough = (high - low) / max(most, 1)
    size = 10.0 ** np.floor(np.log10(rough))
    step = max(next(size * m for m in (1, 2, 5, 10) if size * m >= rough), int(whole))
    return [round(step * k, 10) + 0.0 for k in range(int(np.ceil(low / step)), int(np.floor(high / step + 1e-9)) + 1)]


def _tick(value: float) -> str:
    return f"{value:,.10g}".replace("-", MINUS)


class _Axis(pg.AxisItem):  # type: ignore[misc]
    def paint(self, painter: QPainter, *_: object) -> None:
        # pyqtgraph's own replays a QPicture, which comes out at another size on a device of another resolution.
        painter.setFont(self.style["tickFont"])
        if specs := self.generateDrawSpecs(painter):
            self.drawPicture(painter, *specs)


class Canvas(pg.GraphicsView):  # type: ignore[misc]
    """Text goes only through `text`, `paragraph` and `add_tooltip`, which never read it as markup."""

    def __init__(self, draw: Callable[["Canvas"], None], colours: Colours, width: int) -> None:
        super().__init__(background=colours.palette.card)
        self.colours = colours
        self.bottom = 0.0  # of what is drawn so far
        self.setFixedWidth(width)
        self._tooltips: list[Callable[[QPointF], str | None]] = []
        self.setAntialiasing(True)
        self.setInteractive(False)  # under PySide, pyqtgraph's hovering deletes the plot that the pointer is over
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        draw(self)
        self.setFixedHeight(int(self.bottom) + 2)
        self.setRange(QRectF(0, 0, width, self.height()), padding=0, disableAutoPixel=False)

    def measure(self, text: str, size: int = TEXT, bold: bool = False) -> float:
        return QFontMetricsF(chart_font(size, bold)).horizontalAdvance(" ".join(text.splitlines())[:300])

    def text(
        self,
        text: str,
        x: float,
        y: float,
        *,
        align: Literal["left", "centre", "right"] = "left",
        room: float = 0,
        size: int = TEXT,
        bold: bool = False,
        colour: str = "",
    ) -> QGraphicsSimpleTextItem:
        """One line, centred on `y`. What exceeds `room` loses its middle, since names often differ at their ends."""
        face, line = chart_font(size, bold), " ".join(text.splitlines())
        metrics = QFontMetricsF(face)
        item = QGraphicsSimpleTextItem(metrics.elidedText(line, Qt.TextElideMode.ElideMiddle, room or self.width()))
        item.setFont(face)
        item.setBrush(QColor(colour or self.colours.palette.ink))
        box = item.boundingRect()
        item.setPos(x - box.width() * {"left": 0, "centre": 0.5, "right": 1}[align], y - box.height() / 2)
        self._place(item, 5)
        return item

    def paragraph(self, text: str, size: int, bold: bool, colour: str) -> None:
        """Wrapped, under what is drawn so far."""
        item = QGraphicsTextItem(text)
        item.setFont(chart_font(size, bold))
        item.setDefaultTextColor(QColor(colour))
        item.document().setDocumentMargin(0)
        item.setTextWidth(self.width() - 16)
        item.setPos(8, self.bottom)
        self._place(item, 5)
        self.bottom += item.boundingRect().height()

    def note(self, text: str, x: float, y: float, **how: Any) -> QGraphicsSimpleTextItem:
        return self.text(text, x, y, **{"size": SMALL, "colour": self.colours.palette.muted, **how})

    def box(self, rect: QRectF, fill: str | None, edge: str | None = None) -> None:
        self.scene().addRect(rect, pg.mkPen(edge, cosmetic=False), pg.mkBrush(fill)).setZValue(-300)

    def line(self, x1: float, y1: float, x2: float, y2: float, colour: str, dashed: bool = False) -> None:
        pen = pg.mkPen(colour, cosmetic=False, dash=[4, 3] if dashed else None)
        self.scene().addLine(QLineF(x1, y1, x2, y2), pen).setZValue(-200)

    def picture(self, content: bytes, rect: QRectF) -> None:
        image = decode(content, (rect.size() * 3).toSize())
        if image.isNull():
            return
        scale = min(rect.width() / image.width(), rect.height() / image.height())
        size = (image.size().toSizeF() * scale * 3).toSize()
        smooth = Qt.TransformationMode.SmoothTransformation
        item = self.scene().addPixmap(QPixmap.fromImage(image.scaled(size, mode=smooth)))
        item.setTransformationMode(smooth)
        item.setScale(1 / 3)
        item.setPos(rect.center() - QPointF(size.width(), size.height()) / 6)

    def plot(self, rect: QRectF, x: Range, y: Range, *, downwards: bool = False) -> pg.ViewBox:
        view = pg.ViewBox(enableMouse=False, enableMenu=False, invertY=downwards)
        self.scene().addItem(view)
        view.setGeometry(rect)
        view.setRange(xRange=x, yRange=y, padding=0)
        view.updateMatrix()
        return view

    def plot_below(self, height: float, x: Range, y: Range, width: float = 0, centred: bool = False) -> pg.ViewBox:
        """Under what is drawn so far, with room for a left axis and its title."""
        width = width or self.width() - 62
        left = max((self.width() - width) / 2, 56) if centred else 50
        return self.plot(QRectF(left, self.bottom + 30, width, height), x, y)

    def axis(
        self,
        view: pg.ViewBox,
        side: Literal["bottom", "left"],
        title: str = "",
        *,
        ticks: Sequence[float] | None = None,
        label: Callable[[float], str] = _tick,
        whole: bool = False,
        grid: bool = True,
    ) -> None:
        """With its grid. A left axis has its title above it, where it reads level in every script."""
        rect, bottom = view.geometry(), side == "bottom"
        low, high = view.viewRange()[0 if bottom else 1]
        if ticks is None:
            ticks = round_ticks(low, high, np.clip(rect.width() / 40 if bottom else rect.height() / 32, 5, 12), whole)
        axis = _Axis(side, pen=self.colours.palette.line, textPen=self.colours.palette.muted, maxTickLength=4)
        axis.setStyle(tickFont=chart_font(SMALL), hideOverlappingLabels=False)
        axis.setTicks([[(tick, label(tick)) for tick in ticks]])
        self.scene().addItem(axis)
        axis.linkToView(view)
        axis.setRange(*((high, low) if view.yInverted() and not bottom else (low, high)))
        if bottom:
            axis.setHeight(24)
            axis.setGeometry(QRectF(rect.left(), rect.bottom(), rect.width(), 24))
            self.note(title, rect.center().x(), rect.bottom() + 33, align="centre", room=rect.width() + 30)
            self.bottom = rect.bottom() + AXIS
        else:
            axis.setWidth(46)
            axis.setGeometry(QRectF(rect.left() - 46, rect.top(), 46, rect.height()))
            self.note(title, max(rect.left() - 36, 0), rect.top() - 17, room=rect.width() + 36)
        for tick in ticks if grid else ():
            self.reference_line(view, tick, self.colours.grid, vertical=bottom)

    def reference_line(
        self, view: pg.ViewBox, value: float, colour: str, *, vertical: bool, dashed: bool = False
    ) -> QPointF:
        """A line across the plot. Returns its upper or right end."""
        rect, at = view.geometry(), view.mapViewToScene(QPointF(value, value))
        if vertical:
            self.line(at.x(), rect.top(), at.x(), rect.bottom(), colour, dashed)
            return QPointF(at.x(), rect.top())
        self.line(rect.left(), at.y(), rect.right(), at.y(), colour, dashed)
        return QPointF(rect.right(), at.y())

    def diagonal(self, view: pg.ViewBox, start: float, end: float) -> None:
        low, high = (view.mapViewToScene(QPointF(at, at)) for at in (start, end))
        self.line(low.x(), low.y(), high.x(), high.y(), self.colours.palette.muted, dashed=True)

    def band(self, middle: float, height: float, colour: str) -> None:
        self.box(QRectF(0, middle - height / 2, self.width(), height), colour)

    def scatter(
        self,
        view: pg.ViewBox | None,
        x: ArrayLike,
        y: ArrayLike,
        colour: str,
        *,
        symbol: str = "o",
        size: float = 0,
        hollow: bool = False,
        names: Sequence[str] = (),
    ) -> None:
        """Without a view, in pixels. Unless `size` is given, many points are smaller. `names` are tooltips."""
        xs, ys = np.asarray(x, dtype=float), np.asarray(y, dtype=float)
        if not len(xs):
            return
        size, fill = size or (8 if len(xs) < 100 else 5), self.colours.palette.card if hollow else colour
        pen = pg.mkPen(colour, width=0.16, cosmetic=False) if hollow else pg.mkPen(None)
        dots = pg.ScatterPlotItem(xs, ys, symbol=symbol, size=size, pen=pen, brush=fill, antialias=True)
        if view is None:
            self._place(dots, 4)
            return
        view.addItem(dots)
        dots.setZValue(3)
        if names:
            at = np.array([view.mapViewToScene(QPointF(a, b)).toTuple() for a, b in zip(xs, ys, strict=True)])

            def nearest(point: QPointF) -> str | None:
                away = np.hypot(at[:, 0] - point.x(), at[:, 1] - point.y())
                return names[int(away.argmin())] if away.min() < 9 else None

            self.add_tooltip(nearest)

    def segments(self, view: pg.ViewBox, x: ArrayLike, y: ArrayLike, colour: str | QColor, width: float = 2) -> None:
        """A line between the two ends in each row of `x` and `y`."""
        pen = pg.mkPen(colour, width=width)
        view.addItem(pg.PlotCurveItem(np.ravel(x), np.ravel(y), connect="pairs", pen=pen, antialias=True))

    def curve(self, view: pg.ViewBox, curve: Curve) -> None:
        if curve.band is not None:
            edges = [pg.PlotCurveItem(curve.x, edge) for edge in curve.band]
            view.addItem(pg.FillBetweenItem(*edges, brush=self.colours.soft))
        view.addItem(pg.PlotCurveItem(curve.x, curve.y, pen=pg.mkPen(self.colours.main, width=2), antialias=True))

    def legend(self, entries: Sequence[tuple[str, str, str]], left: float = 0) -> None:
        """Each entry is a name, a colour and a symbol."""
        x = left
        for name, colour, symbol in entries:
            wide = min(self.measure(name, SMALL) + 2, 320)
            if x > left and x + wide + 18 > self.width():
                x, self.bottom = left, self.bottom + 22
            self.scatter(None, [x + 7], [self.bottom + 11], colour, symbol=symbol, size=11)
            self.note(name, x + 18, self.bottom + 11, room=wide)
            x += wide + 36
        self.bottom += 28

    def add_tooltip(self, text_at: Callable[[QPointF], str | None]) -> None:
        self._tooltips.append(text_at)

    def tooltip_at(self, point: QPointF) -> str:
        """As a tooltip's rich text."""
        text = next(filter(None, (text_at(point) for text_at in self._tooltips)), "")
        return text and tooltip(text)

    def paint_on(self, painter: QPainter, at: QPointF, scale: float = 1) -> None:
        """As lines and text, so that a PDF stays sharp and searchable."""
        source = QRectF(0, 0, self.width(), self.height())
        items = [item for item in self.scene().items() if hasattr(item, "setExportMode")]
        for item in items:
            item.setExportMode(True, {"antialias": True, "resolutionScale": scale})
        # A plot's pens count in the device's dots, so its lines would come out thinner the sharper the picture.
        pens = [(item, item.opts["pen"]) for item in items if isinstance(item, pg.PlotCurveItem)]
        for curve, pen in pens:
            curve.setPen(pen.color(), width=pen.widthF() * scale)
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        self.scene().render(painter, QRectF(at, source.size() * scale), source)
        painter.restore()
        for item in items:
            item.setExportMode(False)
        for curve, pen in pens:
            curve.setPen(pen)

    def discard(self) -> None:
        self.close()
        self.deleteLater()

    def _place(self, item: QGraphicsItem, z: float) -> None:
        item.setZValue(z)
        self.scene().addItem(item)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), self.tooltip_at(self.mapToScene(event.pos())), self)
            return True
        return bool(super().viewportEvent(event))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the page scrolls


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so it is always given markup."""
    return f"<qt>{html.escape(text[:600]).replace(chr(10), '<br>')}</qt>"
