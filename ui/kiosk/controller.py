"""Controls the respondent's side: turns presses into choices, speaks and plays each screen, and times idleness.

A key goes from `eventFilter` by `_key` and `_perform_key` to `_choose`, and a tap by `_perform`. If it counts,
`_choose` calls the choice's `act`, which for an answer is `QuestionFlow._answer`, and confirms only after that.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtTextToSpeech import QTextToSpeech
from PySide6.QtWidgets import QWidget

from engine.messages import Message
from storage.errors import StorageError
from ui.i18n.wording import english
from ui.kiosk.debounce import Debouncer
from ui.kiosk.flows.questions import must_play
from ui.kiosk.flows.sitting_flow import SittingFlow
from ui.kiosk.keys import Repeats, key_name, keymap, meaning, numbered_place
from ui.kiosk.media.picture_cache import PictureCache, largest_drawn
from ui.kiosk.media.playback import Playback
from ui.kiosk.media.speakers import Speakers
from ui.kiosk.media.speech import spoken_lines
from ui.kiosk.media.voice import Voice
from ui.kiosk.screen import SIDES, SLOTS, Act, Screen, Slot, medium, reading_order
from ui.kiosk.view.button import Control
from ui.kiosk.view.screen_view import ScreenView
from ui.operations.asking import Asking
from ui.operations.clips import playing_gains

TEXT_SIZES = (100, 125, 150, 200)
_LONGEST_SPEECH = 600  # seconds; a system voice that hangs must not hold a sitting open
_SLOW_READING = 8  # characters a second, allowed on top of the idle time


@dataclass(frozen=True)
class Timing:
    clock: Callable[[], float] = time.perf_counter
    confirm_ms: int = 200  # for which a chosen answer is lit
    watch_ms: int = 500  # between checks for idleness and for lost sound


class Controller(QObject):
    staff_wanted = Signal()
    changed = Signal()
    failed = Signal(Exception)

    def __init__(
        self, parent: QWidget, asking: Asking, flow: SittingFlow, system: QTextToSpeech | None, timing: Timing
    ):
        super().__init__(parent)
        self._asking, self._flow, self._clock = asking, flow, timing.clock
        self._settings = settings = asking.definition.kiosk
        self._keys, self._repeats = keymap(settings.keys), Repeats()
        self._debouncer = Debouncer(timing.clock, settings.double_tap_seconds)
        self.pictures = PictureCache(self, self._read, None if settings.lab.exact_pixels else largest_drawn())
        self.playback = Playback(self, self._read, settings.lab, playing_gains(asking.definition, self._read))
        self.voice, self.speakers = Voice(self, self._read, system), Speakers()
        self.view = ScreenView(self.pictures, self.playback, settings.lab, flow.languages)
        self.view.test = asking.file.test
        self._confirm_timer = QTimer(self, singleShot=True, interval=timing.confirm_ms)
        self._poll_timer = QTimer(self, interval=timing.watch_ms)
        self._next: Screen | None = None
        self._speaks = self._held = self._replaying = False
        self._last_input = self._clock()
        self._connect()
        self._reset()
        stimuli = [stimulus.id for stimulus in asking.definition.stimuli if not stimulus.retired]
        shown = [*stimuli, *asking.definition.level_by_id]
        files = dict.fromkeys(words.file(name) for words in flow.languages.values() for name in shown)
        files |= dict.fromkeys(file for question in asking.definition.background for file in question.files.values())
        self.pictures.preload(file for file in files if medium(file) == "picture")

    def _connect(self) -> None:
        self.view.pressed.connect(self._press)
        self.view.triggered.connect(self._guarded(self._perform))
        self.view.painted.connect(self._painted)
        self.view.entry.textEdited.connect(self._typed)
        self.playback.changed.connect(self._show_waiting)
        self.playback.stopped.connect(self._guarded(lambda play: self._log("play", play)))
        self.playback.failed.connect(self._media_failed)
        self.voice.pointing.connect(self.view.point_at)
        self.voice.finished.connect(self._autoplay)
        self.voice.failed.connect(self._guarded(lambda file, why: self._log("media_fault", {"file": file, "why": why})))
        self._confirm_timer.timeout.connect(self._guarded(self._show_next))
        self._poll_timer.timeout.connect(self._guarded(self._check_idle))
        self._poll_timer.timeout.connect(self._guarded(self._check_sound))
        self._poll_timer.timeout.connect(self._show_waiting)
        self._poll_timer.start()
        for widget in (self.view, *self.view.text_views()):
            widget.installEventFilter(self)

    @property
    def screen(self) -> Screen:
        return self.view.shown

    def go(self, act: Act) -> None:
        """Show the screen that `act` gives, or report why not."""
        self._guarded(lambda: self.show(act()))()

    def show(self, screen: Screen) -> None:
        self.pause()
        if screen.fresh:
            self._reset()
        words = self._flow.words
        recorded = any(phrase.recording for phrase, _ in spoken_lines(screen, words.rtl))
        plays = any(stimulus.plays for stimulus in screen.stimuli.values())
        self.playback.load({}, screen.played)
        self.view.load(screen, words, can_listen=recorded or plays or self.voice.locale_for(words.tag) is not None)
        self.playback.load(screen.stimuli, screen.played)
        self._last_input = self._clock()
        self._show_waiting()
        self.changed.emit()
        for file in (file for stimulus in screen.stimuli.values() for file in stimulus.pictures):
            if self.pictures.get(file).isNull():
                self._media_failed(file, english(Message("playback.no_picture")))
                return
        for file in self.view.area.cropped():
            self._log("cropped", {"file": file})
        if self._speaks and not screen.silent:
            self._speak()
        else:
            self._autoplay()

    def pause(self) -> Screen:
        """Fall silent and stop the clock. Gives the screen to come back to."""
        self.screen.seconds += self._debouncer.shown_for()
        self._debouncer.close()
        self._confirm_timer.stop()
        self.voice.stop()
        self.playback.stop()
        coming, self._next = self._next, None
        return coming or self.screen.if_interrupted or self.screen

    def close(self) -> None:
        self._poll_timer.stop()
        self.pause()
        self.playback.load({}, set())
        self.pictures.close()

    def _reset(self) -> None:
        settings = self._settings
        self._speaks = settings.speak
        self.view.theme = replace(self.view.theme, dark=settings.theme == "dark", text_size=settings.text_size)

    def _guarded(self, work: Callable[..., object]) -> Callable[..., None]:
        """Qt would print an error in a slot and carry on. The kiosk must stop instead."""

        def guarded(*arguments: object) -> None:
            try:
                work(*arguments)
            except Exception as error:
                self.failed.emit(error)

        return guarded

    def _read(self, file: str) -> bytes:
        try:
            return self._asking.media(file)
        except StorageError as error:
            self.failed.emit(error)
            return b""

    def _log(self, kind: str, detail: dict[str, object]) -> None:
        if self.screen.name != "halt" and (self._flow.under_way or kind == "media_fault"):
            self._asking.log(kind, detail)

    # Input

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseMove, QEvent.Type.Wheel):
            self._last_input = self._clock()
            if watched is self.view and event.type() == QEvent.Type.MouseButtonPress and self.screen.needs_pause:
                self._press()  # a tap that lands between the buttons is still one of a run
        elif watched is self.view and isinstance(event, QKeyEvent):
            if event.type() == QEvent.Type.KeyPress:
                return self._key(event)
            if event.type() == QEvent.Type.KeyRelease:
                self._repeats.release(event)
        return False

    def _key(self, event: QKeyEvent) -> bool:
        name, focused = key_name(event), self.view.focusWidget()
        taken = self._keys.get(name) in self._settings.keys.chosen() or self.playback.stimuli
        action = ("" if taken else numbered_place(name, self.screen)) or self._keys.get(name)
        on_control = isinstance(focused, Control) and name in ("space", "return", "enter") and action in (None, "next")
        # While a reason is typed, keys that the field passes over are still no answers.
        if not (action or on_control) or (focused is self.view.entry and action not in ("next", "stop", "listen")):
            return False
        if self._repeats.is_repeat(event):
            if not self._held:
                self._guarded(self._ignore)("held", action or name)
            self._held = True
            if self.screen.needs_pause:
                self._press()
        elif on_control and isinstance(focused, Control):
            self._held = False
            focused.click()
        else:
            self._held = False
            self._press()
            self._guarded(self._perform_key)(action)
        return True

    def _press(self) -> None:
        self._debouncer.press()
        self._last_input = self._clock()

    def _typed(self, text: str) -> None:
        self.screen.typed, self._last_input = text, self._clock()

    def _perform_key(self, action: str) -> None:
        if (meant := meaning(action, self.screen, self._flow.words)) is None:
            return
        if meant.action in ("left", "middle", "right"):
            self._choose(meant.action, wait=meant.wait, needs_pause=meant.needs_pause)
        else:
            self._perform(meant.action)

    def _perform(self, action: str) -> None:
        screen, view = self.screen, self.view
        match action:
            case "left" | "middle" | "right":
                self._choose(action)
            case _ if action in view.grid.buttons:
                self._choose(action)
            case "step" | "take":
                self._switch(action)
            case "undo" | "stop":
                if (act := screen.undo if action == "undo" else screen.stop) and self._debounce(action):
                    self.show(act())
            case "staff":
                self.staff_wanted.emit()
            case "listen":
                self._speaks = True  # whoever needed it once will need it on every screen
                self._speak(on_request=True)
            case "text_size":
                larger = next((size for size in TEXT_SIZES if size > view.theme.text_size), TEXT_SIZES[0])
                view.theme = replace(view.theme, text_size=larger)
                view.arrange()
            case "theme":
                view.theme = replace(view.theme, dark=not view.theme.dark)
                view.arrange()
            case "more" | "back":
                for text in view.text_views():
                    text.turn(1 if action == "more" else -1)
            case _ if action.startswith("language:"):
                self.show(screen.languages[action.removeprefix("language:")]())
            case _:
                self._play(action.removeprefix("play_"))

    def _switch(self, action: str) -> None:
        """One switch steps through a grid, and the other takes the answer that it has reached."""
        grid = self.view.grid
        if action == "take" and grid.focused:
            self._choose(grid.focused)
        elif self._next is None:
            if action == "step":
                grid.step()
            grid.stepping = True
            self.view.arrange()
            if self._speaks and (choice := self.screen.choice(grid.focused)) and not self.playback.playing:
                self.voice.say([(choice.phrase, "")], self._flow.words.tag)

    def _play(self, name: str) -> None:
        slot = next((slot for slot in SLOTS if slot == name and slot in self.screen.stimuli), None)
        if slot is None or self._next:
            return
        if self.screen.stimuli[slot].plays:
            self.voice.stop()
            self.playback.play(slot)
        elif self.view.area.shared and slot != "reference":
            self.view.area.view(slot)
            self._log("play", {"file": self.screen.stimuli[slot].file, "side": slot})
            self._show_waiting()

    def _choose(self, place: str, *, wait: bool = True, needs_pause: bool = False) -> None:
        screen = self.screen
        if (choice := screen.choice(place)) is None:
            return
        self._check_sound()
        unplayed = self._unplayed()
        if screen.asks and place != "middle" and (unplayed or not self.playback.ready):
            self._ignore("unplayed", place)
            busy = self.playback.playing is not None and (
                self._settings.lab.must_play or self.playback.playing in unplayed
            )
            if unplayed and not busy and not self._debouncer.refusal():
                self._debouncer.count()
                self._play(unplayed[0])  # the press shows what is missing, so two switches are still enough
        elif self._debounce(
            place, screen.min_seconds if wait or screen.needs_pause else 0, needs_pause or screen.needs_pause
        ):
            self.pause()
            if not screen.asks:
                self.show(choice.act())
                return
            # The confirmation comes after the act, so it never confirms an answer that is not on disk.
            self._next = choice.act()
            self.view.confirm(place)
            self._confirm_timer.start()

    def _debounce(self, action: str, min_seconds: float = 0, needs_pause: bool = False) -> bool:
        if refusal := self._debouncer.refusal(min_seconds, needs_pause=needs_pause and min_seconds > 0):
            self._ignore(refusal, action)
            return False
        self.screen.seconds += self._debouncer.accept()
        return True

    def _ignore(self, why: str, action: str) -> None:
        self._log("ignored", {"why": why, "action": action, "screen": self.screen.name})

    def _show_next(self) -> None:
        if self._next:
            self.show(self._next)

    def _painted(self) -> None:
        if self._next is None:
            self._debouncer.painted()

    # Sound and waiting

    def _unplayed(self) -> list[Slot]:
        """Whatever the study's settings, no vote is taken on a clip of which nothing has come out."""
        silent = {side for side in SIDES if side in self.playback.stimuli} - self.playback.started
        due = (must_play(self._settings.lab, self.screen) | silent) - self.screen.played if self.screen.asks else set()
        return [slot for slot in reading_order(self.screen.stimuli, self.view.theme.rtl) if slot in due]

    def _show_waiting(self) -> None:
        screen = self.screen
        waiting = bool(self._unplayed()) or (screen.needs_pause and self._debouncer.idle_for() < screen.min_seconds)
        for button in (button for place, button in self.view.places.items() if place != "middle"):
            if button.waiting != waiting:
                button.waiting = waiting
                button.update()

    def _speak(self, *, on_request: bool = False) -> None:
        if self._next is None:
            self.playback.stop()
            self._replaying = on_request
            self.voice.say(spoken_lines(self.screen, self._flow.words.rtl), self._flow.words.tag)

    def _autoplay(self) -> None:
        if (self._settings.lab.autoplay and not self.view.grid.stepping) or self._replaying:
            self.playback.play_all(reading_order(self.screen.stimuli, self._flow.words.rtl))
        self._replaying = False

    def _check_sound(self) -> None:
        if (self.playback.stimuli or self._speaks) and self.view.isVisible():
            self.speakers.check()

    def _media_failed(self, file: str, why: str) -> None:
        screen = self.screen

        def leave() -> None:
            if self.screen is screen and screen.fault and self._next is None and self.view.isVisible():
                self.show(screen.fault(file, why))

        QTimer.singleShot(0, self, self._guarded(leave))  # not from inside the player's own signal

    def _check_idle(self) -> None:
        screen = self.screen
        speaking = self.voice.speaking and self._debouncer.shown_for() < _LONGEST_SPEECH
        if speaking or self.playback.playing or self._next or not self.view.isVisible():
            self._last_input = self._clock()
        texts = [*(text.text() for text in self.view.text_views()), *(choice.phrase.text for choice in screen.grid)]
        reading = sum(map(len, texts)) / _SLOW_READING
        if screen.idle and self._clock() - self._last_input > screen.idle_seconds + reading:
            self.show(screen.idle())
