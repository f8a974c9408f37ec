"""The answers to a question that has more than two: background options in rows, or the steps of a rating in one."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.study.validation.protocol import MOST_OPTIONS
from ui.kiosk.media.picture_cache import PictureCache
from ui.kiosk.screen import Screen, grid_place
from ui.kiosk.view.button import Button, draw_panel
from ui.kiosk.view.text_block import TextBlock, fitted
from ui.kiosk.view.text_view import TextView
from ui.kiosk.view.theme import MIN_TEXT_SIZE, Theme
from ui.kiosk.words import Words

_TALLEST = 190  # of a button without a picture


class GridButton(Button):
    """Words, under a picture if it has one. The focus shows boldly, since that is how two switches choose."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, 32, 0)
        self.image = QImage()
        self.leaves_room = False  # for a picture, so that its words are in line with the others'

    def arranged(self) -> tuple[QRectF, QRectF, TextBlock]:
        if not self.leaves_room:
            return super().arranged()
        theme, pad = self.theme, self.theme.px(12)
        room = QRectF(self.rect()).adjusted(pad, pad, -pad, -theme.px(4))
        words = room.adjusted(0, max(0.55 * room.height(), room.height() - theme.text_px(84)), 0, 0)
        largest = min(theme.text_px(self.text_size), self.text_cap or 1000)
        block = fitted(self.label, (largest, theme.px(11)), words, theme, bold=True)
        spare = (words.height() - block.height) / 2
        return room.adjusted(0, 0, 0, -words.height()), words.adjusted(0, spare, 0, -spare), block

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.image.isNull():
            return
        room, outline = self.arranged()[0], QPainterPath()
        box = QRectF(room.topLeft(), QSizeF(self.image.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
        box.moveCenter(room.center())
        outline.addRoundedRect(box, self.theme.px(10), self.theme.px(10))
        size = (box.size() * self.devicePixelRatioF()).toSize()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(outline)
            painter.drawImage(box, self.image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation))

    def draw_focus(self, painter: QPainter, radius: float, colour: str) -> None:
        if self.hasFocus():
            draw_panel(painter, QRectF(self.rect()), radius, None, self.theme.colours.ink, self.theme.px(8))


def _columns(count: int, room: QRect, shape: float) -> int:
    """The number that makes buttons of this width over height largest, and leaves few places empty."""

    def size(columns: int) -> float:
        rows = -(-count // columns)
        return min(room.width() / columns / shape, room.height() / rows) * (count / rows / columns) ** 2

    return max(range(1, count + 1), key=size)


class ChoiceGrid:
    """Its widgets are the view's own children, so that keys and Tab treat them like the other buttons."""

    def __init__(self, view: QWidget, pictures: PictureCache) -> None:
        self._pictures, self._screen = pictures, Screen.blank()
        self.buttons = {grid_place(index): GridButton(view) for index in range(MOST_OPTIONS)}
        self.skip = GridButton(view)
        self.skip.icon_size = 40
        self.ends = TextView(view, bold=True), TextView(view, bold=True)
        self.switches = {"take": Button(view, MIN_TEXT_SIZE, 24), "step": Button(view, MIN_TEXT_SIZE, 24)}
        self.stepping = False  # a switch has been pressed here, so what each does is shown

    @property
    def places(self) -> dict[str, GridButton]:
        """Those in use, in reading order."""
        shown = dict(list(self.buttons.items())[: len(self._screen.grid)])
        return shown | ({"middle": self.skip} if shown and "middle" in self._screen.choices else {})

    @property
    def focused(self) -> str:
        return next((place for place, button in self.places.items() if button.hasFocus()), "")

    def load(self, screen: Screen, words: Words) -> None:
        self._screen, self.stepping = screen, False
        for place, button in (*self.buttons.items(), ("middle", self.skip)):
            button.setVisible(place in self.places)
            if place in self.places and (choice := screen.choice(place)):
                button.configure(choice.phrase.text, choice.icon, choice.tone, choice.name)
                button.image = self._pictures.get(choice.file) if choice.file else QImage()
                button.leaves_room = button is not self.skip and any(other.file for other in screen.grid)
        for index, end in enumerate(self.ends):
            end.write(screen.ends[index].text if screen.ends else "")
        self.switches["take"].configure(words("this_one").text, "yes", "quiet")
        self.switches["step"].configure(words("next").text, "forward", "quiet")
        for switch in self.switches.values():
            switch.hide()

    def step(self) -> None:
        """Move the focus on to the next answer, and after the last to the first."""
        order = list(self.places)
        following = order[(order.index(self.focused) + 1) % len(order)] if self.focused else order[0]
        self.places[following].setFocus()

    def arrange(self, room: QRect, theme: Theme, tall: int, heading: int) -> int:
        """From the foot of `room` up, leaving a background question's `heading` its height. Gives the top reached."""
        for button in (*self.places.values(), *self.switches.values()):
            button.theme = theme
        self.ends[0].theme = self.ends[1].theme = theme
        buttons = list(self.places.values())[: len(self._screen.grid)]
        if self._screen.ends:
            top = self._arrange_scale(buttons, room, theme, tall)
        else:
            top = self._arrange_options(buttons, room.adjusted(0, heading, 0, 0), theme)
        for button in buttons:
            button.text_cap = None
        smallest = min(button.arranged()[2].size for button in buttons)
        for button in buttons:
            button.text_cap = smallest
        return top

    def _arrange_options(self, buttons: Sequence[GridButton], room: QRect, theme: Theme) -> int:
        gap, low = theme.px(16), theme.px(56) + theme.text_px(20)
        foot = QRect(room.left(), room.bottom() + 1 - low, room.width(), low)
        wide = min(theme.text_px(380), room.width() // 2)
        self.skip.text_size, self.skip.stacked = MIN_TEXT_SIZE + 4, False
        self.skip.setGeometry(foot.left() + (foot.width() - wide) // 2, foot.top(), wide, low)
        self._arrange_switches(foot, min(theme.text_px(220), (foot.width() - wide) // 2 - gap), theme)
        room, pictured = room.adjusted(0, 0, 0, -low - gap), buttons[0].leaves_room
        columns = _columns(len(buttons), room, 1 if pictured else 2.4)
        rows = -(-len(buttons) // columns)
        across = (room.width() + gap) // columns
        down = min((room.height() + gap) // rows, across * 5 // 4 if pictured else theme.px(_TALLEST) + gap)
        top = room.top() + (room.height() + gap - rows * down) // 2
        for index, button in enumerate(buttons):
            row, column = divmod(index, columns)
            indent = (columns - min(columns, len(buttons) - row * columns)) * across // 2
            _put(button, QRect(indent + column * across, top + row * down, across - gap, down - gap), room, theme)
        return top

    def _arrange_scale(self, buttons: Sequence[GridButton], room: QRect, theme: Theme, tall: int) -> int:
        """The skip stands apart at the end, where nobody takes it for the middle of the scale."""
        gap, top, apart = theme.px(8), room.bottom() + 1 - tall, room.width() // 7
        width = room.width() - apart - theme.px(32)
        across = (width + gap) // len(buttons)
        self.skip.text_size, self.skip.stacked = MIN_TEXT_SIZE + 2, True
        _put(self.skip, QRect(room.width() - apart, top, apart, tall), room, theme)
        for index, button in enumerate(buttons):
            _put(button, QRect(index * across, top, across - gap, tall), room, theme)
        width, size = across * len(buttons) - gap, theme.text_px(24)
        blocks = [end.measure(size, width * 2 // 5, 3 * size) for end in self.ends]
        size = min(block.size for block in blocks)
        blocks = [end.measure(size, width * 2 // 5, 10_000) for end in self.ends]
        high = min(round(max(block.height for block in blocks)) + 1, room.height() // 4)
        top -= high + gap
        for last, (end, block) in enumerate(zip(self.ends, blocks, strict=True)):
            wide = min(max(round(block.width) + size, across - gap), width * 2 // 5)
            _put(end, QRect((width - wide) * last, top, wide, high), room, theme)
            end.place(end.geometry(), size)
        low, wide = theme.px(32) + theme.text_px(16), min(theme.text_px(220), room.width() // 2 - gap)
        top -= (low + gap) * self.stepping
        self._arrange_switches(QRect(room.center().x() - wide - gap, top, 2 * (wide + gap), low), wide, theme)
        return top

    def _arrange_switches(self, row: QRect, wide: int, theme: Theme) -> None:
        """Each on the side of its switch. Taking is where yes would be."""
        for last, switch in enumerate(self.switches.values()):
            _put(switch, QRect((row.width() - wide) * last, row.top(), wide, row.height()), row, theme)
            switch.setVisible(self.stepping)
        self.switches["take"].waiting = not self.focused


def _put(widget: QWidget, box: QRect, room: QRect, theme: Theme) -> None:
    """`box` is measured from the side of `room` where reading begins."""
    box.moveLeft(room.right() + 1 - box.left() - box.width() if theme.rtl else room.left() + box.left())
    widget.setGeometry(box)
