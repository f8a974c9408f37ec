"""Speaks phrases in turn: from the study's recording, or else in the system's voice."""

from collections import deque
from collections.abc import Iterable
from functools import cached_property

from PySide6.QtCore import QLocale, QObject, Qt, Signal
from PySide6.QtMultimedia import QMediaPlayer
from PySide6.QtTextToSpeech import QTextToSpeech

from ui.kiosk.media.picture_cache import Read
from ui.kiosk.screen import Phrase
from ui.player import Player

Line = tuple[Phrase, str]  # with the place on the screen that it is about, if any


def system_voice() -> QTextToSpeech | None:
    engines = [name for name in QTextToSpeech.availableEngines() if name != "mock"]
    return QTextToSpeech() if engines else None


class Voice(QObject):
    pointing = Signal(str)
    finished = Signal()
    failed = Signal(str, str)  # file, why

    def __init__(self, parent: QObject, read: Read, system: QTextToSpeech | None) -> None:
        super().__init__(parent)
        self._read, self._system = read, system
        self._queue: deque[Line] = deque()
        self._saying: Phrase | None = None
        self._locale: QLocale | None = None
        self._locales = system.availableLocales() if system else []
        self._heard_system = False
        if system:
            system.setParent(self)
            system.stateChanged.connect(self._system_changed)

    @property
    def speaking(self) -> bool:
        return self._saying is not None

    def locale_for(self, language: str) -> QLocale | None:
        """The system's voice for this language. One for another language would only make noise."""
        wanted = QLocale(language)
        same = [locale for locale in self._locales if locale.language() == wanted.language()]
        return min(same, key=lambda locale: locale.territory() != wanted.territory(), default=None)

    def say(self, lines: Iterable[Line], language: str) -> None:
        self.stop()
        self._locale = self.locale_for(language)
        self._queue = deque(lines)
        self._next()

    def stop(self) -> None:
        self._queue.clear()
        saying, self._saying, self._heard_system = self._saying, None, False
        if saying and saying.recording:
            self._player.unload()
        elif saying and self._system:
            self._system.stop()
        self.pointing.emit("")

    @cached_property
    def _player(self) -> Player:
        player = Player(self)
        # Queued, because a player must not be given its next source from inside its own signal.
        player.mediaStatusChanged.connect(self._player_changed, Qt.ConnectionType.QueuedConnection)
        return player

    def _next(self) -> None:
        self._heard_system = False
        while self._queue:
            phrase, place = self._queue.popleft()
            if phrase.recording or (phrase.text and self._locale):
                self._saying = phrase
                self.pointing.emit(place)
                self._utter(phrase)
                return
        self.stop()
        self.finished.emit()

    def _utter(self, phrase: Phrase) -> None:
        if phrase.recording:
            self._player.open(phrase.recording, self._read(phrase.recording))
            self._player.play()
        elif self._system and self._locale:
            if self._system.locale() != self._locale:
                self._system.setLocale(self._locale)
            self._system.say(phrase.text)

    def _player_changed(self, status: QMediaPlayer.MediaStatus) -> None:
        if not (self._saying and self._saying.recording) or status != self._player.mediaStatus():
            return
        if status == QMediaPlayer.MediaStatus.InvalidMedia:
            self.failed.emit(self._saying.recording, self._player.errorString())
            self._queue.appendleft((Phrase(self._saying.text), ""))
            self._next()
        elif status == QMediaPlayer.MediaStatus.EndOfMedia:
            self._next()

    def _system_changed(self, state: QTextToSpeech.State) -> None:
        if not self._saying or self._saying.recording:
            return
        if state == QTextToSpeech.State.Speaking:
            self._heard_system = True
        elif state == QTextToSpeech.State.Error or (state == QTextToSpeech.State.Ready and self._heard_system):
            self._next()
