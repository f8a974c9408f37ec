"""The kiosk's button: an icon, a word and a colour, painted to fit whatever room it is given."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from ui.icons import draw_icon
from ui.kiosk.screen import ToneName
from ui.kiosk.view.text_block import TextBlock, fitted
from ui.kiosk.view.theme import Theme


def draw_panel(
    painter: QPainter, box: QRectF, radius: float, fill: str | None, edge: str | None = None, width: float = 0
) -> None:
    """A rounded rectangle, with its edge inside the box."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(edge), width) if edge else Qt.PenStyle.NoPen)
    painter.drawRoundedRect(box.adjusted(width / 2, width / 2, -width / 2, -width / 2), radius, radius)


def draw_badge(
    painter: QPainter, disc: QRectF, icon: str, fill: str, ink: str, margin: float, weight: float = 1.6
) -> None:
    """An icon on a disc. `margin` is a share of the disc's width."""
    inset = margin * disc.width()
    draw_panel(painter, disc, disc.width() / 2, fill)
    draw_icon(painter, icon, disc.adjusted(inset, inset, -inset, -inset), ink, weight)


def as_tap(event: QMouseEvent) -> QMouseEvent:
    """Windows sends a long touch as a right click, and a slow finger means the same as a quick one."""
    if event.button() != Qt.MouseButton.RightButton:
        return event
    left = Qt.MouseButton.LeftButton
    return QMouseEvent(event.type(), event.position(), event.globalPosition(), left, event.buttons(), event.modifiers())


class Control(QAbstractButton):
    """Anything pressable. It takes the focus only by Tab, so that nothing looks preselected."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.theme = Theme()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(as_tap(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(as_tap(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the window reads every key, so that one debouncer sees them all

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def draw_focus(self, painter: QPainter, radius: float, colour: str) -> None:
        if self.hasFocus():
            inset = self.theme.px(5)
            draw_panel(
                painter, QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), radius - inset, None, colour, 3
            )


class Button(Control):
    def __init__(self, parent: QWidget, text_size: int, icon_size: int) -> None:
        super().__init__(parent)
        self.label = self.icon_name = self.badge = ""
        self.tone: ToneName = "quiet"
        self.chosen = False  # the confirmation of an answer, or the language in use
        self.pointed_at = False  # its words are being spoken
        self.waiting = False  # it cannot be chosen yet
        self.text_cap: int | None = None  # pixels, to match the other of a pair
        self.stacked = False  # the icon stands above the words
        self.text_size, self.icon_size = text_size, icon_size

    def configure(self, label: str, icon: str, tone: ToneName, name: str = "") -> None:
        self.label, self.icon_name, self.tone = label, icon, tone
        self.chosen = self.pointed_at = self.waiting = False
        self.badge = ""
        self.setAccessibleName(name or label)
        self.update()

    def natural_width(self) -> int:
        words = TextBlock(self.label, self.theme.text_px(self.text_size), 10_000, self.theme, bold=True).width
        return round(words + 1.3 * self._icon_side() + self.theme.px(36))

    def _icon_side(self) -> int:
        return self.theme.px(self.icon_size * (0.7 + 0.003 * self.theme.text_size))

    def _badge_disc(self) -> QRectF:
        side = min(0.76 * self.height(), 0.3 * self.width())
        return QRectF(self.theme.px(16), (self.height() - side) / 2, side, side)

    def colours(self) -> tuple[str, str | None, str]:
        """Fill, edge and ink."""
        palette = self.theme.colours
        tone = {"yes": palette.yes, "no": palette.no, "notice": palette.notice}.get(self.tone, palette.accent)
        if self.waiting:
            return palette.page, palette.line, palette.muted
        if self.chosen or (self.tone == "primary") != self.isDown():
            return tone.strong, tone.strong, palette.card
        if self.tone == "quiet":
            return palette.card, palette.line, palette.muted
        if self.tone == "bare":
            return palette.page, None, palette.muted
        return tone.tint, tone.strong, tone.strong

    def arranged(self) -> tuple[QRectF, QRectF, TextBlock]:
        """Where the icon and the words go, and the words."""
        theme = self.theme
        pad = theme.px(12 if self.stacked or self.icon_size < 48 else 20)
        room = QRectF(self.rect()).adjusted(pad, theme.px(4), -pad, -theme.px(4))
        if self.badge:
            room.setLeft(self._badge_disc().right() + pad / 2)
        side = self._icon_side() if self.icon_name else 0
        gap = 0.3 * side if self.label else 0
        above = bool(side and self.label) and (
            self.stacked or (self.width() < 2.2 * self.height() and self.height() > 2 * side)
        )
        if above:
            side, gap = min(side, round(0.36 * room.height())), theme.px(4)
        box = room.adjusted(0, side + gap, 0, 0) if above else room.adjusted(side + gap, 0, 0, 0)
        largest = min(theme.text_px(self.text_size), self.text_cap or 1000)
        block = fitted(self.label, (largest, theme.px(11)), box, theme, bold=True)
        centre = room.center()
        if above:
            top = centre.y() - (side + gap + block.height) / 2 + gap
            icon, words = QPointF(centre.x() - side / 2, top), QPointF(box.left(), top + side + gap)
        else:
            way = -1 if theme.rtl else 1
            icon = centre - QPointF(way * (gap + block.width) / 2 + side / 2, side / 2)
            words = centre + QPointF(way * (side + gap) / 2 - box.width() / 2, -block.height / 2)
        return QRectF(icon.x(), icon.y(), side, side), QRectF(words.x(), words.y(), box.width(), block.height), block

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, edge, ink = self.colours()
        icon, words, block = self.arranged()
        radius = min(self.theme.px(20), self.height() / 4)
        with QPainter(self) as painter:
            if self.pointed_at:
                edge = self.theme.colours.ink
            draw_panel(painter, QRectF(self.rect()), radius, fill, edge, self.theme.px(8 if self.pointed_at else 2))
            if self.icon_name:
                draw_icon(painter, self.icon_name, icon, ink, 2.6 if self.icon_size > 48 else 2, self.theme.rtl)
            if self.badge:
                draw_badge(painter, self._badge_disc(), self.badge, ink, fill, 0.15)
            block.draw(painter, words.topLeft(), ink)
            self.draw_focus(painter, radius, ink)
