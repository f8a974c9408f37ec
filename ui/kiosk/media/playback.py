"""Plays the sounds and videos of one screen, one at a time, and keeps count of what was heard."""

from collections import deque
from collections.abc import Iterable, Mapping
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QImage
from PySide6.QtMultimedia import QAudioBuffer, QAudioBufferOutput, QMediaPlayer, QVideoFrame, QVideoSink

from engine.messages import Message, Text
from engine.study.kiosk import Lab
from ui.i18n.wording import english
from ui.kiosk.media.picture_cache import Read
from ui.kiosk.screen import ShownStimulus, Slot
from ui.player import NO_BACKEND, TIMEOUT_MS, Player, frame_image

Status = QMediaPlayer.MediaStatus
_NO_FRAME = Message("playback.no_frame")


class Playback(QObject):
    changed = Signal()
    frame = Signal(str, QImage)  # slot, picture
    stopped = Signal(dict)  # one play, for the log
    failed = Signal(str, str)  # file, and why in English, as it is stored

    def __init__(self, parent: QObject, read: Read, lab: Lab, gains: Mapping[str, float] | None = None) -> None:
        super().__init__(parent)
        self._read, self._lab, self._gains = read, lab, gains or {}
        self.players: dict[Slot, Player] = {}
        self.stimuli: dict[Slot, ShownStimulus] = {}
        self.playing: Slot | None = None
        self.played: set[Slot] = set()
        self.started: set[Slot] = set()  # a video's frame or a sound's samples have come out
        self._heard: dict[Slot, int] = {}  # milliseconds
        self._loading: set[Slot] = set()
        self._opened: set[Slot] = set()
        self._queue: deque[Slot] = deque()
        self._from = self._at = 0
        self._stall_timer = QTimer(self, singleShot=True, interval=TIMEOUT_MS)
        self._stall_timer.timeout.connect(self._stalled)

    @property
    def ready(self) -> bool:
        return not self._loading

    def load(self, stimuli: Mapping[Slot, ShownStimulus], played: set[Slot]) -> None:
        """Take a new screen's clips. `played` is added to as they are heard."""
        self.stop()
        self.stimuli = {}
        for player in self.players.values():
            player.unload()
        self.stimuli = {slot: stimulus for slot, stimulus in stimuli.items() if stimulus.plays}
        self.played, self._heard, self._loading = played, dict.fromkeys(self.stimuli, 0), set(self.stimuli)
        self.started, self._opened = set(), set()
        self._stall_timer.stop()
        for slot, stimulus in self.stimuli.items():
            self._stall_timer.start()
            self._player(slot).open(stimulus.file, self._read(stimulus.file), self._gains.get(stimulus.file, 1))
            if not self.players[slot].isAvailable():
                self._fail(slot, NO_BACKEND)

    def play_all(self, order: Iterable[Slot]) -> None:
        self.stop()
        self._queue = deque(slot for slot in order if slot in self.stimuli)
        self._advance()

    def play(self, slot: Slot) -> None:
        if not self.ready:
            self._queue = deque([slot])
        elif slot in self.stimuli:
            switching = self._lab.switch and self.playing not in (None, slot)
            position = self.players[self.playing].position() if switching and self.playing else 0
            self.stop()
            self._start(slot, position if position < self.players[slot].duration() else 0)

    def stop(self) -> None:
        self._queue.clear()
        self._finish(whole=False)

    def share(self, slot: Slot) -> float:
        return self._at / max(1, self.players[slot].duration()) if slot == self.playing else 0

    def _player(self, slot: Slot) -> Player:
        if slot not in self.players:
            player = self.players[slot] = Player(self)
            sink = QVideoSink(player)
            player.setVideoSink(sink)
            sink.videoFrameChanged.connect(partial(self._show, slot))
            player.setAudioBufferOutput(samples := QAudioBufferOutput(player))
            samples.audioBufferReceived.connect(self._sounded, Qt.ConnectionType.QueuedConnection)
            player.mediaStatusChanged.connect(partial(self._status, slot))
            player.positionChanged.connect(partial(self._moved, slot))
            player.errorOccurred.connect(lambda _, why: self._fail(slot, why))
        return self.players[slot]

    def _advance(self) -> None:
        if self.ready and self._queue:
            self._start(self._queue.popleft(), 0)

    def _start(self, slot: Slot, position: int) -> None:
        self.players[slot].setPosition(position)
        self.playing, self._from, self._at = slot, position, position
        self.players[slot].play()
        self._stall_timer.start()
        self.changed.emit()

    def _finish(self, *, whole: bool) -> None:
        slot, self.playing = self.playing, None
        if slot is None:
            return
        self._stall_timer.stop()
        if not whole:
            self.players[slot].pause()
        seconds = {"from": self._from / 1000, "to": self._at / 1000}
        self.stopped.emit({"file": self.stimuli[slot].file, "side": slot, **seconds, "to_end": whole})
        self.changed.emit()

    def _status(self, slot: Slot, status: Status) -> None:
        player = self.players[slot]
        if slot not in self.stimuli:
            return
        if status == Status.LoadedMedia and slot not in self._opened:
            self._opened.add(slot)
            if player.hasVideo():
                player.pause()  # brings its first frame, and only then is it ready
            elif player.hasAudio():
                self._loaded(slot)
            else:
                self._fail(slot, Message("playback.no_track"))
        elif status == Status.EndOfMedia and slot not in self.started:
            self._fail(slot, _NO_FRAME if player.hasVideo() else Message("playback.no_sound"))
        elif status == Status.EndOfMedia and slot == self.playing:
            self._moved(slot, player.duration())
            if self._heard[slot] >= 0.8 * player.duration():  # switching in just before the end is no hearing
                self.played.add(slot)
            self._finish(whole=True)
            self._advance()

    def _loaded(self, slot: Slot) -> None:
        self._loading.discard(slot)
        if self.ready:
            self._stall_timer.stop()
        self.changed.emit()
        self._advance()

    def _moved(self, slot: Slot, position: int) -> None:
        if slot == self.playing and position > self._at:
            self._heard[slot] += position - self._at
            self._at = position
            if slot in self.started and self._heard[slot] >= 1000 * self._lab.enough_seconds:
                self.played.add(slot)
            self._stall_timer.start()
            self.changed.emit()

    def _show(self, slot: Slot, frame: QVideoFrame) -> None:
        if slot in self._opened and slot in self.stimuli and not (image := frame_image(frame)).isNull():
            self.frame.emit(slot, image)
            if slot not in self.started:
                self.started.add(slot)
                self._loaded(slot)

    def _sounded(self, buffer: QAudioBuffer) -> None:
        slot = self.playing
        if slot and slot not in self.started and buffer.frameCount():
            player = self.players[slot]
            if self.sender() is player.audioBufferOutput():  # not the last of the clip before
                self.started.add(slot)
                self.changed.emit()

    def _stalled(self) -> None:
        if slot := self.playing or next(iter(self._loading), None):
            blank = slot not in self.started and self.players[slot].hasVideo()
            self._fail(slot, _NO_FRAME if blank else Message("playback.stalled"))

    def _fail(self, slot: Slot, why: Text) -> None:
        if slot in self.stimuli:
            self._loading.add(slot)  # never ready, so no vote can slip in
            self.failed.emit(self.stimuli[slot].file, english(why))
