"""One picture, sound or video on the screen."""

import time

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.kiosk.view.button import Control, draw_badge, draw_panel
from ui.kiosk.view.text_block import TextBlock
from ui.pictures import Frames
from ui.theme import NEUTRAL_GREY


class Card(Control):
    panned = Signal(QPoint)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._animate)
        self.configure("", "")
        self._dragged = QPoint()

    def configure(self, label: str, icon: str, *, exact: bool = False, video: bool = False) -> None:
        """`icon` is drawn on its round button, for a card that plays or switches."""
        self.label, self.icon_name, self.exact, self.video = label, icon, exact, video
        self.marked = self.active = self.played = False
        self.share = 0.0
        self.pan = QPoint()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if icon else Qt.FocusPolicy.NoFocus)
        self.show_image(QImage())

    def show_image(self, image: QImage, frames: Frames | None = None) -> None:
        """`frames` are those of a picture that moves."""
        self.image, self._scaled, self._frames = image, QImage(), frames
        if frames:
            self._timer.start(0)
        self.update()

    def _animate(self) -> None:
        began = time.perf_counter()
        if self._frames and (frame := next(self._frames, None)):
            self.image, self._scaled = frame[0], QImage()
            self.update()
            self._timer.start(max(1, round(frame[1] - 1000 * (time.perf_counter() - began))))

    def hitButton(self, place: QPoint) -> bool:
        """The blank beside a picture is no part of it."""
        return self.rect().contains(place) if self.icon_name or self.exact else self._fitted().contains(place)

    def _fitted(self) -> QRectF:
        ratio = self.devicePixelRatioF()
        size = self.image.size().scaled(self.size() * ratio, Qt.AspectRatioMode.KeepAspectRatio)
        box = QRectF(QPointF(), QSizeF(size) / ratio if not self.image.isNull() else QSizeF(0, 0))
        box.moveCenter(QRectF(self.rect()).center())
        box.moveTopLeft(QPointF(box.topLeft().toPoint()))
        return box

    def overflow(self) -> QSize:
        """By how many of the screen's pixels a picture shown pixel for pixel exceeds the card."""
        room = self.size() * self.devicePixelRatioF()
        return (self.image.size() - room).expandedTo(QSize(0, 0)) if self.exact else QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, colours = self.theme, self.theme.colours
        box, radius = QRectF(self.rect()), theme.px(20)
        with QPainter(self) as painter:
            if self.image.isNull():
                fill = colours.accent.tint if self.active else colours.card
                edge = colours.accent.strong if self.active else colours.line
                draw_panel(painter, box, radius, fill, edge, theme.px(2))
                self._draw_play_button(painter, box)
            elif self.exact:
                box = self._draw_exact(painter)
            else:
                box = self._draw_fitted(painter)
            if not self.image.isNull():
                self._draw_label(painter, box)
            if self.marked:
                draw_panel(painter, box, 0 if self.exact else radius, None, colours.accent.strong, theme.px(7))
            self.draw_focus(painter, radius, colours.ink)

    def _draw_exact(self, painter: QPainter) -> QRectF:
        ratio = self.devicePixelRatioF()
        painter.fillRect(self.rect(), QColor(NEUTRAL_GREY))
        centre = painter.deviceTransform().map(QRectF(self.rect()).center())
        corner = QPoint(round(centre.x() - self.image.width() / 2), round(centre.y() - self.image.height() / 2))
        painter.save()
        # Undo the screen's scaling, and land on a whole pixel, so that nothing is resampled.
        painter.setWorldTransform(painter.deviceTransform().inverted()[0])
        painter.drawImage(corner + self.pan * ratio, self.image)
        painter.restore()
        box = QRectF(QPointF(), QSizeF(self.image.size()) / ratio)
        box.moveCenter(QRectF(self.rect()).center())
        return box.intersected(QRectF(self.rect()))

    def _draw_fitted(self, painter: QPainter) -> QRectF:
        box = self._fitted()
        size = (box.size() * self.devicePixelRatioF()).toSize()
        if self._scaled.size() != size:
            self._scaled = self.image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
        painter.drawImage(box, self._scaled)
        corners = QPainterPath()
        corners.addRect(box.adjusted(-1, -1, 1, 1))
        corners.addRoundedRect(box, self.theme.px(16), self.theme.px(16))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(corners, QColor(self.theme.colours.page))
        draw_panel(painter, box, self.theme.px(16), None, self.theme.colours.line, 1)
        return box

    def _draw_play_button(self, painter: QPainter, box: QRectF) -> None:
        """A round button with the card's label beside it, over a line that fills as it plays."""
        theme, colours = self.theme, self.theme.colours
        side = min(theme.px(132), 0.62 * box.height(), 0.4 * box.width())
        size = min(theme.text_px(52 if len(self.label) < 3 else 26), round(0.6 * side))
        block = TextBlock(self.label, size, box.width(), theme, bold=True)
        gap, way = (0.22 * side if self.label else 0), (-1 if theme.rtl else 1)
        disc = QRectF(0, 0, side, side)
        disc.moveCenter(box.center() - QPointF(way * (gap + block.width) / 2, 0))
        if self.icon_name:
            self._draw_disc(painter, disc)
        block.draw(painter, QPointF(way * (side + gap) / 2, box.center().y() - block.height / 2), colours.ink)
        if self.icon_name == "play":
            self._draw_progress(painter, box)

    def _draw_disc(self, painter: QPainter, disc: QRectF) -> None:
        colours, icon = self.theme.colours, "listen" if self.active and self.icon_name == "play" else self.icon_name
        draw_badge(painter, disc, icon, colours.accent.strong, colours.card, 0.24, 2)

    def _draw_progress(self, painter: QPainter, box: QRectF) -> None:
        theme, margin = self.theme, self.theme.px(24)
        above = min(theme.px(28), 0.12 * box.height())
        line = QRectF(box.left() + margin, box.bottom() - above, box.width() - 2 * margin, theme.px(6))
        draw_panel(painter, line, theme.px(3), theme.colours.line)
        line.setWidth(line.width() * (1 if self.played and not self.active else self.share))
        draw_panel(painter, line, theme.px(3), theme.colours.accent.strong)

    def _draw_label(self, painter: QPainter, box: QRectF) -> None:
        """On a picture or a video: its label beside, above or else on it, and the play button while it rests."""
        theme = self.theme
        if self.label:
            block = TextBlock(self.label, theme.text_px(18), self.width(), theme, bold=True)
            tag = QRectF(0, box.top() + theme.px(10), block.width + theme.px(24), block.height + theme.px(6))
            beside = box.left() - tag.width() - theme.px(10)
            start = beside if beside >= 0 else box.left() + theme.px(10)
            if beside < 0 and box.top() >= tag.height() + theme.px(4):
                tag.moveBottom(box.top() - theme.px(4))
            tag.moveLeft(self.width() - start - tag.width() if theme.rtl else start)
            draw_panel(painter, tag, theme.px(8), theme.colours.card, theme.colours.line, 1)
            block.draw(painter, tag.center() - QPointF(self.width() / 2, block.height / 2), theme.colours.ink)
        if self.video and self.icon_name and not self.active:
            side = min(theme.px(96), box.height() / 2)
            self._draw_disc(painter, QRectF(box.center() - QPointF(side / 2, side / 2), QSizeF(side, side)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._dragged = event.position().toPoint() - self.pan
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        reach = self.overflow() / (2 * self.devicePixelRatioF())
        if not reach.isNull():
            pan = event.position().toPoint() - self._dragged
            across, down = reach.width(), reach.height()
            self.panned.emit(QPoint(max(-across, min(across, pan.x())), max(-down, min(down, pan.y()))))
        super().mouseMoveEvent(event)
