"""Lays a screen out: tools above, the question and its stimuli between, and buttons that never move below."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from engine.study.kiosk import Lab
from ui.fonts import font
from ui.kiosk.media.picture_cache import PictureCache
from ui.kiosk.media.playback import Playback
from ui.kiosk.screen import Screen
from ui.kiosk.view.button import Button, draw_badge, draw_panel
from ui.kiosk.view.choice_grid import ChoiceGrid
from ui.kiosk.view.stimulus_area import StimulusArea
from ui.kiosk.view.text_block import TextBlock
from ui.kiosk.view.text_view import TextView
from ui.kiosk.view.theme import MIN_TEXT_SIZE, Theme
from ui.kiosk.words import Words

BUTTON_MM = 30  # the height of the buttons for the choices
_TEST = "TEST: these answers do not count"  # for staff
TOOLS = {
    "text_size": "text_size",
    "theme": "theme",
    "listen": "listen",
    "undo": "undo",
    "stop": "stop",
    "staff": "lock",
}


class ScreenView(QWidget):
    pressed = Signal()
    triggered = Signal(str)  # an action
    painted = Signal()

    def __init__(self, pictures: PictureCache, playback: Playback, lab: Lab, languages: Mapping[str, Words]) -> None:
        super().__init__()
        self.theme = Theme()
        self.shown = Screen.blank()
        self.test = False
        self._languages = languages
        # Tab visits the controls in the order in which they are made.
        self.buttons = {"left": Button(self, 32, 56), "middle": Button(self, 32, 56), "right": Button(self, 32, 56)}
        self.grid = ChoiceGrid(self, pictures)
        self.status = TextView(self, muted=True)
        self.heading, self.body = TextView(self, bold=True), TextView(self, muted=True)
        self.code = TextView(self, bold=True, boxed=True)
        self.area = StimulusArea(self, pictures, playback, lab)
        self.language_buttons = {tag: Button(self, 22, 24) for tag in languages}
        self.entry = QLineEdit(self, maxLength=500)
        self.entry.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.tools = {name: Button(self, MIN_TEXT_SIZE, 28) for name in TOOLS}
        self._badge = self._bar = QRect()
        by_language = {f"language:{tag}": button for tag, button in self.language_buttons.items()}
        by_action = {**self.tools, **by_language, **self.buttons, **self.grid.buttons, **self.grid.switches}
        for action, button in (*by_action.items(), ("middle", self.grid.skip)):
            button.pressed.connect(self.pressed)
            button.clicked.connect(partial(self._trigger, action))
        self.area.pressed.connect(self.pressed)
        self.area.triggered.connect(self.triggered)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def _trigger(self, action: str) -> None:
        self.triggered.emit(action)

    @property
    def places(self) -> Mapping[str, Button]:
        """The buttons for this screen's choices."""
        return self.grid.places or self.buttons

    def text_views(self) -> list[TextView]:
        return [self.heading, self.body, *self.area.texts.values(), self.area.options]

    def load(self, screen: Screen, words: Words, *, can_listen: bool) -> None:
        self.shown = screen
        self.theme = replace(self.theme, language=words.tag, rtl=words.rtl)
        self.setAccessibleName(screen.heading.text)
        self.heading.write(screen.heading.text)
        self.body.write("\n".join(phrase.text for phrase in screen.body))
        self.code.write("".join(phrase.text for phrase in screen.code))
        self.status.write(screen.status)
        self.area.load(screen.stimuli, words)
        for text in self.text_views():
            text.back.configure("", "back", "accent", words("back").text)
            text.more.configure("", "more", "accent", words("more").text)
        self._load_buttons(words, can_listen)
        self.grid.load(screen, words)
        if screen.agreed:
            agreed = self.buttons[screen.agreed]
            agreed.badge, agreed.tone = screen.icon, "accent"  # a cross on solid red would read as "wrong"
            self.confirm(screen.agreed)
            if self.area.shared:
                self.area.view("left" if screen.agreed == "left" else "right")
        self.entry.setVisible(screen.name == "reason")
        self.entry.setText(screen.typed)
        self.entry.setAccessibleName(screen.heading.text)
        (self.entry if screen.name == "reason" else self).setFocus()
        self.arrange()

    def _load_buttons(self, words: Words, can_listen: bool) -> None:
        screen = self.shown
        present = {"listen": can_listen, "undo": screen.undo or screen.asks, "stop": screen.stop, "staff": screen.staff}
        for name, tool in self.tools.items():
            word = words(name).text
            tool.configure(word if name in present else "", TOOLS[name], "bare" if name == "staff" else "quiet", word)
            tool.setVisible(bool(present.get(name, True)))
        self.tools["undo"].waiting = screen.undo is None
        for place, button in self.buttons.items():
            choice = None if screen.grid else screen.choice(place)
            button.setVisible(choice is not None)
            if choice:
                button.configure(choice.phrase.text, choice.icon, choice.tone, choice.name)
        for tag, button in self.language_buttons.items():
            button.setVisible(tag in screen.languages)
            current = tag == words.tag
            button.configure(self._languages[tag].name, "yes" if current else "", "accent" if current else "quiet")

    def point_at(self, place: str) -> None:
        """Show what is being spoken of, for someone who cannot read the labels."""
        for name, button in self.places.items():
            if button.pointed_at != (name == place):
                button.pointed_at = name == place
                button.update()
        self.area.mark(place.removeprefix("stimulus:") if place.startswith("stimulus:") else self.shown.agreed or "")

    def confirm(self, place: str) -> None:
        self.places[place].chosen = True
        self.places[place].update()
        self.area.mark(place)

    def arrange(self) -> None:
        long, short = max(self.width(), self.height()), min(self.width(), self.height())
        theme = self.theme = replace(self.theme, unit=max(0.6, min(long / 1366, short / 768)))
        for button in (*self.tools.values(), *self.buttons.values()):
            button.theme = theme
        for text in (self.status, self.heading, self.body, self.code):
            text.theme = theme
        room = self.rect().adjusted(theme.px(28), theme.px(16), -theme.px(28), -theme.px(24))
        room.setTop(self._arrange_tools(room) + theme.px(10))
        room.setBottom(self._arrange_buttons(room) - theme.px(20))
        self._badge = QRect()
        self.area.setVisible(bool(self.shown.stimuli))
        (self._arrange_question if self.shown.stimuli else self._arrange_message)(room)
        self.update()

    def _arrange_tools(self, room: QRect) -> int:
        """Gives the height reached. Each tool keeps its place whether or not the others show."""
        theme, gap = self.theme, self.theme.px(10)
        square = theme.px(56)
        tall = square + theme.text_px(12) - theme.px(12)
        widest = (room.width() - 2 * square - 4 * gap) // 3
        wide = {name: min(widest, self.tools[name].natural_width()) for name in ("listen", "undo", "stop", "staff")}
        start, end = room.left(), room.right() + 1
        aside = wide["stop"] + gap if self.shown.name == "stop" else 0  # or a second tap on Stop would call staff
        places = {
            "text_size": (start, square),
            "theme": (start + square + gap, square),
            "listen": (start + 2 * (square + gap), wide["listen"]),
            "undo": (end - max(wide["stop"], wide["staff"] * self.shown.staff) - gap - wide["undo"], wide["undo"]),
            "stop": (end - wide["stop"], wide["stop"]),
            "staff": (end - aside - wide["staff"], wide["staff"]),
        }
        for name, (left, width) in places.items():
            self.tools[name].setGeometry(self.width() - left - width if theme.rtl else left, room.top(), width, tall)
        taken = max(sum(places["listen"]) - start, end - places["undo"][0]) + 2 * gap
        box = QRect(start + taken, room.top(), room.width() - 2 * taken, tall)
        if box.width() < theme.text_px(200):
            box = QRect(start, room.top() + tall + gap, room.width(), theme.text_px(26) + theme.px(18))
        length = min(box.width(), theme.px(360))
        self._bar = QRect(box.center().x() - length // 2, box.bottom() - theme.px(12), length, theme.px(8))
        self.status.place(box.adjusted(0, -theme.px(6), 0, -theme.px(14)), theme.text_px(MIN_TEXT_SIZE))
        return box.bottom()

    def _arrange_buttons(self, room: QRect) -> int:
        theme, gap = self.theme, self.theme.px(20)
        true_size = round(BUTTON_MM * self.screen().physicalDotsPerInch() / 25.4)
        tall = min(max(true_size, theme.px(124)), theme.px(190))  # some screens misreport their size
        if self.shown.grid:
            heading = self.heading.measure(theme.text_px(46), min(room.width(), theme.text_px(960)), room.height() // 3)
            return self.grid.arrange(room, theme, tall, min(round(heading.height), room.height() // 3) + 3 * gap)
        top, alone = room.bottom() + 1 - tall, list(self.shown.choices) == ["middle"]
        middle = min(theme.text_px(460), room.width()) if alone else max(tall, room.width() // 6)
        side = (room.width() - middle) // 2 - gap if "middle" in self.shown.choices else (room.width() - gap) // 2
        centre = self.buttons["middle"]
        centre.text_size, centre.stacked = (32, False) if alone else (MIN_TEXT_SIZE + 2, True)
        centre.setGeometry(room.left() + (room.width() - middle) // 2, top, middle, tall)
        if not alone:
            left, right = self.buttons["left"], self.buttons["right"]
            left.setGeometry(room.left(), top, side, tall)
            right.setGeometry(room.right() + 1 - side, top, side, tall)
            left.text_cap = right.text_cap = None
            left.text_cap = right.text_cap = min(left.arranged()[2].size, right.arranged()[2].size)
        return top

    def _arrange_question(self, room: QRect) -> None:
        theme = self.theme
        for text, size, share in ((self.heading, 36, 0.3), (self.body, 22, 0.25)):
            if text.text():
                most = round(share * room.height())
                block = text.measure(theme.text_px(size), room.width(), most)
                tall = min(max(round(block.height) + 1, theme.text_px(1.6 * size)), most)
                text.place(QRect(room.left(), room.top(), room.width(), tall), block.size)
                room.setTop(room.top() + tall + theme.px(12))
        self.area.arrange(room, theme)

    def _arrange_message(self, room: QRect) -> None:
        """A column in the middle. The picture gives way first, then the text shrinks, then it scrolls."""
        theme, gap = self.theme, self.theme.px(18)
        width = min(room.width(), theme.text_px(960))
        left = room.left() + (room.width() - width) // 2
        columns = min(len(self.language_buttons), 5 if self.width() > self.height() else 3)
        rows = -(-len(self.language_buttons) // columns) if self.shown.languages else 0
        row_height = min(theme.px(52) + theme.text_px(16), room.height() * 2 // 5 // max(rows, 1))
        extra = rows * row_height or (
            theme.px(44) + theme.text_px(44) if self.shown.code or self.shown.name == "reason" else 0
        )
        free = room.height() - (extra + gap if extra else 0)
        most = round(0.4 * free) if self.shown.body else free
        heading = self.heading.measure(theme.text_px(46), width, most)
        heading_height = min(most, round(heading.height) + 1)
        free -= heading_height + gap
        body = self.body.measure(theme.text_px(26), width, free)
        body_height = min(free, round(body.height) + 1)
        free -= body_height
        badge = min(theme.px(132), free - 2 * gap) if self.shown.icon and free >= theme.px(72) + 2 * gap else 0
        top = room.top() + (free - badge - gap * bool(badge)) // 2
        if badge:
            self._badge = QRect(room.center().x() - badge // 2, top, badge, badge)
            top += badge + gap
        self.heading.place(QRect(left, top, width, heading_height), heading.size)
        top += heading_height + gap // 2
        self.body.place(QRect(left, top, width, body_height), body.size)
        self._arrange_extra(QRect(left, top + body_height + 3 * gap // 2, width, extra), columns, row_height)

    def _arrange_extra(self, box: QRect, columns: int, row_height: int) -> None:
        """The languages, the code or the field for a reason: a screen has one at most."""
        theme, colours, gap = self.theme, self.theme.colours, self.theme.px(10)
        if self.shown.languages:
            step = min(box.width() // columns, theme.text_px(240))
            for index, (tag, button) in enumerate(self.language_buttons.items()):
                row, column = divmod(index, columns)
                across = (column + 0.5 - min(columns, len(self.language_buttons) - row * columns) / 2) * (
                    -1 if theme.rtl else 1
                )
                left = box.center().x() + round(across * step - (step - gap) / 2)
                button.theme = replace(theme, language=tag)
                button.setGeometry(left, box.top() + row * row_height, step - gap, row_height - gap)
        elif self.shown.code:
            spare = max(0, box.width() - theme.text_px(460)) // 2
            self.code.place(box.adjusted(spare, 0, -spare, 0), theme.text_px(44))
        elif self.shown.name == "reason":
            self.entry.setGeometry(box)
            self.entry.setFont(font(theme.text_px(26), language=theme.language))
            edge = Qt.AlignmentFlag.AlignRight if theme.rtl else Qt.AlignmentFlag.AlignLeft
            self.entry.setAlignment(edge | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter)
            self.entry.setStyleSheet(
                f"color: {colours.ink}; background: {colours.card}; border: 2px solid {colours.accent.strong};"
                f"border-radius: {theme.px(16)}px; padding: 0 {theme.px(20)}px;"
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, share = self.theme.colours, self.shown.share
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours.page))
            if not self._badge.isEmpty():
                tone = {"warning": colours.notice, "smile": colours.yes}.get(self.shown.icon, colours.accent)
                draw_badge(painter, QRectF(self._badge), self.shown.icon, tone.tint, tone.strong, 0.21)
            if share is not None:
                bar, left = QRectF(self._bar), (1 - share) * (self._bar.width() - self._bar.height())
                done = bar.adjusted(left, 0, 0, 0) if self.theme.rtl else bar.adjusted(0, 0, -left, 0)
                draw_panel(painter, bar, bar.height() / 2, colours.line)
                draw_panel(painter, done, bar.height() / 2, colours.accent.strong)
            if self.test:
                self._mark_as_test(painter)
        self.painted.emit()

    def _mark_as_test(self, painter: QPainter) -> None:
        """In the margin, so that a test is laid out as the real thing is."""
        theme, tone = replace(self.theme, language="en", rtl=False), self.theme.colours.notice
        band = QRectF(0, self.height() - theme.px(20), self.width(), theme.px(20))
        draw_panel(painter, QRectF(self.rect()), 0, None, tone.strong, theme.px(6))
        painter.fillRect(band, QColor(tone.strong))
        block = TextBlock(_TEST, theme.px(15), self.width(), theme, bold=True)
        block.draw(painter, QPointF(0, band.center().y() - block.height / 2), tone.tint)
