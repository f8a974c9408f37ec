"""The readiness check, with the parts that only this laptop's own fonts, decoders and speakers can answer."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEventLoop, QObject, QSize, QTimer, Signal
from PySide6.QtMultimedia import QMediaPlayer

from engine.study.problems import InputError
from storage.errors import StorageError
from ui.application import application, has_display
from ui.kiosk.media import Player, decode
from ui.kiosk.questions import medium
from ui.kiosk.readiness import glyph_problems, obstacles, shortfalls
from ui.kiosk.voice import Voice, system_voice
from ui.kiosk.words import Words, offered
from ui.operations.checking import Finding, files_in_use, study_findings
from ui.operations.overview import Overview, overview
from ui.staff import sticks

_PATIENCE_MS = 10_000
_ON_A_STICK = "The study is on a stick. Copy it to this computer's own disk."


def stored_findings(study: Overview, on_progress: Callable[[float], None]) -> list[Finding]:
    """Safe on a worker thread."""
    return study_findings(study, on_progress, lambda content: not decode(content, QSize(64, 64)).isNull())


class LaptopCheck(QObject):
    """Loads each sound and video in the kiosk's own player, one a turn of the event loop."""

    finished = Signal(list)

    def __init__(self, parent: QObject | None, study: Overview, found: list[Finding]) -> None:
        super().__init__(parent)
        self._study, self.found, self._clip = study, [*found, *self._at_once(study)], ""
        self._clips = [name for name in files_in_use(study.definition) if medium(name) in ("sound", "video")]
        self._player = Player(self)
        self._player.mediaStatusChanged.connect(self._loaded)
        self._player.errorOccurred.connect(self._failed)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._failed)
        QTimer.singleShot(0, self, self._next)

    def _at_once(self, study: Overview) -> list[Finding]:
        definition = study.definition
        languages = {tag: Words(definition, tag) for tag in offered(definition)}
        voice = Voice(self, study.media, system_voice() if definition.kiosk.speak else None)
        return [
            *([Finding("disk", _ON_A_STICK, True)] if sticks.on_a_stick(study.path) else []),
            *(Finding("glyphs", text, True) for text in glyph_problems(languages)),
            *(Finding("sound", text, True) for text in obstacles(definition, {})),
            *(
                Finding("sound" if "spoken" in text else "translations", text, False)
                for text in shortfalls(definition, languages, voice)
            ),
        ]

    def _next(self) -> None:
        self._player.unload()
        if not self._clips:
            self.finished.emit(self.found)
            return
        self._clip = self._clips.pop(0)
        self._patience.start()
        try:
            self._player.open(self._clip, self._study.media(self._clip))
        except (InputError, StorageError):
            self._failed()

    def _loaded(self, status: QMediaPlayer.MediaStatus) -> None:
        if status == QMediaPlayer.MediaStatus.LoadedMedia:
            self._settle(plays=self._player.hasAudio() or self._player.hasVideo())

    def _failed(self) -> None:
        self._settle(plays=False)

    def _settle(self, *, plays: bool) -> None:
        clip, self._clip = self._clip, ""
        if clip:
            self._patience.stop()
            if not plays:
                text = f'"{clip}" does not play on this laptop. Save it again as WAV, MP3 or MP4.'
                self.found.append(Finding("media", text, True))
            QTimer.singleShot(0, self, self._next)  # not from inside the player's own signal


def check_readiness(path: Path, on_progress: Callable[[float], None]) -> list[Finding]:
    """The whole check at once, for the command. It opens no window, so it needs no display."""
    study = overview(path)
    if not has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application()
    loop, check = QEventLoop(), LaptopCheck(None, study, stored_findings(study, on_progress))
    check.finished.connect(loop.quit)
    loop.exec()
    return check.found
