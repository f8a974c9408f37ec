"""The stimuli of one screen. The two of a pair always get the same room and the same size of text."""

from collections.abc import Iterable, Mapping
from functools import partial

from PySide6.QtCore import QPoint, QRect, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.study.kiosk import Lab
from ui.kiosk.media.picture_cache import PictureCache
from ui.kiosk.media.playback import Playback
from ui.kiosk.screen import SIDES, SLOTS, ShownStimulus, Slot, reading_order, shares_a_place
from ui.kiosk.view.card import Card
from ui.kiosk.view.option_view import OptionView
from ui.kiosk.view.text_view import TextView
from ui.kiosk.view.theme import Theme
from ui.kiosk.words import Words
from ui.theme import NEUTRAL_GREY

_SWITCH_HEIGHT = 84  # of the buttons that switch between two in one viewer


def _halves(room: QRect, gap: int) -> tuple[QRect, QRect]:
    left = QRect(room.left(), room.top(), (room.width() - gap) // 2, room.height())
    return left, left.translated(room.width() - left.width(), 0)


def _narrowed(box: QRect, widest: int) -> QRect:
    spare = max(0, box.width() - widest) // 2
    return box.adjusted(spare, 0, -spare, 0)


class StimulusArea(QWidget):
    pressed = Signal()
    triggered = Signal(str)  # an action: a side chosen, or a slot played

    def __init__(self, parent: QWidget, pictures: PictureCache, playback: Playback, lab: Lab) -> None:
        super().__init__(parent)
        self._pictures, self._playback, self._lab = pictures, playback, lab
        self.stimuli: Mapping[Slot, ShownStimulus] = {}
        self.cards = {slot: Card(self) for slot in SLOTS}
        self.texts = {slot: TextView(self, boxed=True) for slot in SLOTS}
        self.viewer = Card(self)
        self.options = OptionView(self, pictures)
        self.options.pressed.connect(self.pressed)
        self.options.chosen.connect(self.triggered)
        self.viewing: Slot = "left"
        self.shared = self._grey = False
        for slot in SLOTS:
            self.cards[slot].clicked.connect(partial(self._tapped, slot))
            self.texts[slot].clicked.connect(partial(self._tapped, slot))
            self.texts[slot].pressed.connect(self.pressed)
        for card in (*self.cards.values(), self.viewer):
            card.pressed.connect(self.pressed)
            card.panned.connect(self._pan)
        playback.changed.connect(self.refresh)
        playback.frame.connect(self._frame)

    def load(self, stimuli: Mapping[Slot, ShownStimulus], words: Words) -> None:
        self.options.load(list(zip(*(stimuli[side].levels for side in SIDES if side in stimuli), strict=True)))
        stimuli = {slot: stimulus for slot, stimulus in stimuli.items() if not stimulus.levels}
        self.stimuli, self.shared = stimuli, shares_a_place(stimuli, self._lab)
        self._grey = self._lab.exact_pixels and any(e.medium == "picture" for e in stimuli.values())
        self.viewer.configure("", "")
        self.viewer.setVisible(self.shared)
        self.viewer.setAccessibleName(words("picture").text)
        for slot in SLOTS:
            stimulus, card, text = stimuli.get(slot), self.cards[slot], self.texts[slot]
            card.setVisible(stimulus is not None and stimulus.medium != "text")
            card.configure("", "")
            heading = f"{stimulus.label}:\n" if stimulus and stimulus.label and stimulus.medium == "text" else ""
            text.write(heading + stimulus.phrase.text if stimulus else "")
            if stimulus and stimulus.medium != "text":
                self._configure(card, stimulus, in_viewer=self.shared and slot != "reference")
                card.setAccessibleName(
                    f"{words('play' if stimulus.plays else 'picture').text} {stimulus.label}".strip()
                )
        self.texts["left"].long = self.texts["right"].long = any(self.texts[side].long for side in SIDES)
        if self.shared:
            self.view(next(slot for slot in reading_order(stimuli, words.rtl) if slot != "reference"))

    def _configure(self, card: Card, stimulus: ShownStimulus, *, in_viewer: bool) -> None:
        if stimulus.plays or in_viewer:
            card.configure(stimulus.label, "play" if stimulus.plays else "look", video=stimulus.medium == "video")
        else:
            card.configure(stimulus.label, "", exact=self._lab.exact_pixels)
            card.show_image(self._pictures.get(stimulus.file), self._pictures.frames(stimulus.file))

    def view(self, slot: Slot) -> None:
        stimulus, self.viewing = self.stimuli[slot], slot
        if not stimulus.plays:
            self.viewer.exact = self._lab.exact_pixels
            self.viewer.show_image(self._pictures.get(stimulus.file), self._pictures.frames(stimulus.file))
            self._playback.played.add(slot)
        self.refresh()

    def refresh(self) -> None:
        playback = self._playback
        if self.shared and playback.playing in SIDES:
            self.viewing = playback.playing or self.viewing
        for slot, card in self.cards.items():
            card.active = slot == playback.playing or (card.icon_name == "look" and slot == self.viewing)
            card.played, card.share = slot in playback.played, playback.share(slot)
            card.update()

    def mark(self, place: str) -> None:
        """Outline one stimulus: the one chosen, or the one being read out."""
        self.options.marked_side = place
        self.options.update()
        for slot in SLOTS:
            marked, card, text = slot == place and "right" in self.stimuli, self.cards[slot], self.texts[slot]
            if marked != card.marked:
                card.marked = text.marked = marked
                card.update()
                text.update()

    def cropped(self) -> list[str]:
        """The files that are too large to be seen whole, pixel for pixel."""
        cards = {**self.cards, self.viewing: self.viewer} if self.shared else self.cards
        return [stimulus.file for slot, stimulus in self.stimuli.items() if not cards[slot].overflow().isNull()]

    def arrange(self, box: QRect, theme: Theme) -> None:
        self.setGeometry(box)
        self.viewer.theme = self.options.theme = theme
        if self.options.text():
            self.options.place(self.rect(), theme.text_px(32))
        for slot in SLOTS:
            self.cards[slot].theme = self.texts[slot].theme = theme
        boxes = self._boxes(theme)
        for slot, room in boxes.items():
            if self.stimuli[slot].medium != "text":
                alike = [other for other in boxes if (other in SIDES) == (slot in SIDES)]
                under_viewer = self.shared and slot in SIDES
                caption = (
                    room.height() - theme.px(_SWITCH_HEIGHT) if under_viewer else self._caption(alike, room, theme)
                )
                self.cards[slot].setGeometry(room.adjusted(0, 0, 0, -caption))
                boxes[slot] = room.adjusted(0, room.height() - caption + theme.px(8), 0, 0)
        written = {slot: room for slot, room in boxes.items() if self.texts[slot].text()}
        sizes = [self.texts[s].measure(theme.text_px(34), *room.size().toTuple()).size for s, room in written.items()]
        for slot, room in written.items():
            self.texts[slot].place(room, min(sizes))

    def _caption(self, slots: Iterable[Slot], room: QRect, theme: Theme, parts: int = 2) -> int:
        """The height that the longest of their captions needs, up to one of so many parts of the room."""
        texts = [self.texts[slot] for slot in slots if self.stimuli[slot].medium != "text" and self.texts[slot].text()]
        needs = (text.measure(theme.text_px(22), room.width(), 10_000).height + theme.px(38) for text in texts)
        return min(round(max(needs, default=0)), room.height() // parts)

    def _boxes(self, theme: Theme) -> dict[Slot, QRect]:
        room, gap = self.rect(), theme.px(20)
        if self._grey:
            room.adjust(gap // 2, gap // 2, -gap // 2, -gap // 2)
        boxes: dict[Slot, QRect] = {}
        if self.shared:
            strip = theme.px(_SWITCH_HEIGHT) + self._caption(SIDES, _halves(room, gap)[0], theme, 3)
            boxes.update(zip(SIDES, _halves(room.adjusted(0, room.height() - strip, 0, 0), gap), strict=True))
            room.setBottom(room.bottom() - strip - gap)
        if reference := self.stimuli.get("reference"):
            boxes["reference"] = self._above(room, reference, theme)
            room.setTop(boxes["reference"].bottom() + 1 + gap)
        if self.shared:
            self.viewer.setGeometry(room)
        elif "right" in self.stimuli:
            boxes.update(zip(SIDES, _halves(room, gap), strict=True))
        elif "left" in self.stimuli:
            brief = self.stimuli["left"].medium in ("text", "sound") and not self.texts["left"].long
            boxes["left"] = _narrowed(room, theme.text_px(900)) if brief else room
        return boxes

    def _above(self, room: QRect, reference: ShownStimulus, theme: Theme) -> QRect:
        gap, bare_sound = theme.px(20), reference.medium == "sound" and not reference.phrase.text
        box = QRect(room.left(), room.top(), room.width(), (room.height() - gap) // (4 if bare_sound else 2))
        if reference.medium == "text":
            return box if self.texts["reference"].long else _narrowed(box, theme.text_px(900))
        return _narrowed(box, theme.px(645) if reference.medium == "sound" else (room.width() - gap) // 2)

    def _tapped(self, slot: Slot) -> None:
        if self.cards[slot].icon_name:
            self.triggered.emit(f"play_{slot}")
        elif slot != "reference" and "right" in self.stimuli and not self._grey:  # on grey, a drag pans
            self.triggered.emit(slot)

    def _frame(self, slot: Slot, image: QImage) -> None:
        if not self.shared or slot == "reference":
            self.cards[slot].show_image(image)
        elif slot == self.viewing:
            self.viewer.show_image(image)

    def _pan(self, pan: QPoint) -> None:
        for card in (*self.cards.values(), self.viewer):
            card.pan = pan
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._grey:
            with QPainter(self) as painter:
                painter.fillRect(self.rect(), QColor(NEUTRAL_GREY))
