"""Hearing a sound of the draft, to be sure that it is the right one."""

from collections.abc import Callable

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QPushButton

from engine.study.problems import InputError
from storage.errors import StorageError
from ui.i18n.text import tr
from ui.kiosk.screen import medium
from ui.player import Player


class PlayButton(QPushButton):
    def __init__(self, read: Callable[[str], bytes]) -> None:
        super().__init__(tr("Play"))
        self._read, self._file = read, ""
        self.player: Player | None = None  # made at the first press, since that wakes the sound system
        self.clicked.connect(self._toggle)

    def set_file(self, file: str) -> None:
        if file != self._file:
            self._stop()
        self._file = file
        self.setHidden(medium(file) != "sound")

    def _toggle(self) -> None:
        if self.player is None:
            self.player = Player(self)
            self.player.playingChanged.connect(lambda playing: self.setText(tr("Stop") if playing else tr("Play")))
            self.player.errorOccurred.connect(self._failed)
        if self.player.isPlaying():
            self._stop()
            return
        try:
            self.player.open(self._file, self._read(self._file))
        except (InputError, StorageError, KeyError):  # saving names the file and its fault
            self._failed()
        else:
            self.player.play()

    def _failed(self) -> None:
        self.setText(tr("Does not play"))

    def _stop(self) -> None:
        if self.player:
            self.player.unload()
        self.setText(tr("Play"))

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()
