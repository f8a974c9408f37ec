"""The real kiosk's screen, drawn small, for the editor's current item."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import chain
from typing import cast

import numpy as np
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from engine.study.definition import BINARY_KINDS, Definition
from engine.study.option_pairs import OptionSpace
from engine.study.parts import part_definitions
from engine.study.problems import InputError
from engine.study.protocol import Part
from engine.study.records import Presentation, PresentationKind
from storage.errors import StorageError
from ui.i18n.text import tr
from ui.kiosk.flows.parts import intro_screen
from ui.kiosk.flows.questions import question_screen
from ui.kiosk.flows.sitting_flow import SittingFlow
from ui.kiosk.media.picture_cache import PictureCache
from ui.kiosk.media.playback import Playback
from ui.kiosk.screen import Screen
from ui.kiosk.view.screen_view import ScreenView
from ui.operations.asking import Asking
from ui.widgets import current_palette

LAPTOP = QSize(1366, 768)
_PICTURES = 64 * 2**20


@dataclass(frozen=True)
class PreviewItem:
    page: str = "question"  # or "background", "intro", "welcome" or "consent"
    question: str = ""  # for "intro", the part
    stimulus: str = ""
    language: str = ""
    other: str = ""  # on the right


@dataclass(frozen=True)
class _NoSitting:
    """All that the kiosk's flow needs before its first question."""

    definition: Definition

    def dismiss(self) -> None:
        """There is no sitting to put away."""

    def log(self, *_: object, **__: object) -> None:
        """Nor any to keep a record of."""


def _asked_in(definition: Definition, item: PreviewItem) -> Definition:
    """The part that has the item's question, or else the first that shows its stimulus."""
    parts = part_definitions(definition).values()
    asking = (part for part in parts if item.question in part.question_by_id)
    showing = (part for part in parts if any(s.id == item.stimulus and not s.retired for s in part.stimuli))
    return next(chain(asking, showing, parts), definition)


def _follows_another(definition: Definition, part: Part) -> bool:
    arm = next(iter(part.arms or [arm.id for arm in definition.arms]), "")
    return any(other.is_for(arm) and not other.retired for other in definition.parts[: definition.parts.index(part)])


def sample(definition: Definition, item: PreviewItem) -> Presentation | None:
    """A presentation that respondents could meet, with the item's question or stimulus in it."""
    if item.page == "background":
        return Presentation("background", item.question)
    part = _asked_in(definition, item)
    own = (definition.question_by_id[question.id] for question in part.questions)
    asked = [q for q in own if q.kind in (*BINARY_KINDS, "rating") and not q.retired]
    question = next((q for q in asked if q.id == item.question), asked[0] if asked else None)
    if question is None or (question.kind == "rating" and not (question.steps and len(question.ends) == 2)):
        return None
    if question.kind == "statement":
        other = next((q for q in asked if q.kind == "statement" and q is not question), question)
        return Presentation("statements", left=question.id, right=item.other or other.id)
    alone: PresentationKind = "rating" if question.kind == "rating" else "yesno"
    if not part.kind.shows_stimuli:
        return Presentation(alone, question.id)
    if part.kind.composes_options:
        return _options(part, question.id, item)
    shown = [stimulus for stimulus in part.stimuli if stimulus.showable]
    if not (first := definition.stimulus_by_id.get(item.stimulus) or next(iter(shown), None)):
        return None
    if question.kind != "pair":
        return Presentation(alone, question.id, first.id)
    second = next((stimulus for stimulus in shown if stimulus.set == first.set and stimulus is not first), first)
    return Presentation("pair", question.id, left=first.id, right=item.other or second.id)


def _options(definition: Definition, question: str, item: PreviewItem) -> Presentation | None:
    """The item's two options, or two that differ in its level. Rules that leave no pair leave nothing to show."""
    ids, space = definition.option_ids, OptionSpace(definition)
    if ids.read(item.stimulus) and ids.read(item.other):
        return Presentation("pair", question, left=item.stimulus, right=item.other)
    try:
        pairs = [[space.name(option) for option in pair] for pair in space.draw(np.random.default_rng(0), 300)]
    except ValueError:
        return None
    left, right = max(pairs, key=lambda pair: item.stimulus in {*ids.levels_in(pair[0])} - {*ids.levels_in(pair[1])})
    return Presentation("pair", question, left=left, right=right)


class Preview(QWidget):
    def __init__(self, read: Callable[[str], bytes]) -> None:
        super().__init__()
        self._source, self._picture = read, QPixmap()
        self.shown: Screen | None = None
        self.lacking = ""  # said in place of an empty screen
        self.forget_pictures()
        self.setAccessibleName(tr("Preview"))

    def fit(self, width: int) -> None:
        self.setFixedSize(LAPTOP.scaled(width, width, Qt.AspectRatioMode.KeepAspectRatio))

    def forget_pictures(self) -> None:
        """For when the same names come to mean other files."""
        self._pictures = PictureCache(self, self._read, LAPTOP, _PICTURES)

    def _read(self, file: str) -> bytes:
        try:
            return self._source(file)
        except (InputError, StorageError, KeyError):  # saving names the file and its fault
            return b""

    def draw(self, definition: Definition | None, item: PreviewItem) -> None:
        self.shown, self._picture = None, QPixmap()
        try:
            if definition:
                self._draw(definition, item)
        except KeyError:  # the draft names something that it lacks, and its problems say what
            self.shown = None
        self.update()

    def _draw(self, definition: Definition, item: PreviewItem) -> None:
        flow, settings = SittingFlow(cast(Asking, _NoSitting(definition)), lambda: None), definition.kiosk
        language = item.language if item.language in flow.languages else definition.language
        words = flow.languages[language]
        if item.page in ("question", "background"):
            if (presentation := sample(definition, item)) is None:
                return
            screen = question_screen(definition, words, presentation, lambda same, _: same)
            screen.share = 0
            screen.stop = flow.welcome
        else:
            flow.enrolment = replace(flow.enrolment, handed_over=True)
            screen = flow.welcome()
            screen = screen.languages[language]() if screen.languages else screen
            if item.page == "consent" and settings.consent:
                screen = screen.choices["middle"].act()
            elif item.page == "intro":
                part = {part.id: part for part in definition.parts}[item.question]
                screen = intro_screen(words, part, flow.welcome, first=not _follows_another(definition, part))
        view = ScreenView(
            self._pictures, playback := Playback(self, self._read, settings.lab), settings.lab, flow.languages
        )
        view.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        view.theme = replace(view.theme, dark=settings.theme == "dark", text_size=settings.text_size)
        view.resize(LAPTOP)
        view.load(screen, words, can_listen=settings.speak or any(shown.plays for shown in screen.stimuli.values()))
        self.shown, self._picture = screen, view.grab()
        view.deleteLater()
        playback.deleteLater()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, outline = current_palette(), QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._picture.isNull():
                painter.setPen(QColor(colours.muted))
                middle = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                text = self.lacking or tr("There is nothing to show yet.")
                painter.drawText(self.rect().adjusted(24, 0, -24, 0), middle, text)
            else:
                painter.setClipPath(outline)
                size, smoothly = self.size() * self.devicePixelRatioF(), Qt.TransformationMode.SmoothTransformation
                painter.drawPixmap(self.rect(), self._picture.scaled(size, mode=smoothly))
                painter.setClipping(False)
            painter.strokePath(outline, QColor("#7a8591"))
