"""Taking sound from the computer's microphone."""

import io
import wave

import numpy as np
from PySide6.QtCore import QCoreApplication, QIODevice, QMicrophonePermission, QObject, Qt, Signal
from PySide6.QtMultimedia import QAudioFormat, QAudioSource, QMediaDevices

from engine.arrays import Floats
from engine.messages import Message
from engine.study.media import speech
from ui.player import channels_of

MOST_SECONDS = 300


def samples_of(data: bytes, form: QAudioFormat) -> Floats:
    """Of the loudest channel, since a microphone often feeds only one."""
    channels = channels_of(data, form)
    loudest: Floats = channels[:, channels.std(0).argmax() if len(channels) else 0]
    return loudest


def as_wav(prompt: Floats) -> bytes:
    with wave.open(content := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, speech.RATE, 0, "NONE", ""))
        file.writeframes((prompt * 2**15).astype(np.int16).tobytes())
    return content.getvalue()


class Microphone(QObject):
    """Each `start` ends in `recorded` or `failed`, unless it is cancelled."""

    started = Signal()
    heard = Signal(float)  # the latest peak, from 0 to 1
    recorded = Signal(bytes)  # a WAV file
    failed = Signal(Message)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._source: QAudioSource | None = None
        self._data = bytearray()

    @property
    def is_on(self) -> bool:
        return self._source is not None

    def start(self) -> None:
        application, permission = QCoreApplication.instance(), QMicrophonePermission()
        assert application
        if application.checkPermission(permission) == Qt.PermissionStatus.Undetermined:
            application.requestPermission(permission, self, lambda _: self._open())
        else:
            self._open()

    def _open(self) -> None:
        application, device = QCoreApplication.instance(), QMediaDevices.defaultAudioInput()
        if application and application.checkPermission(QMicrophonePermission()) != Qt.PermissionStatus.Granted:
            self.failed.emit(Message("microphone.not_allowed"))
        elif device.isNull():
            self.failed.emit(Message("microphone.none"))
        else:
            self._source, self._data = QAudioSource(device, device.preferredFormat(), self), bytearray()
            self._stream: QIODevice = self._source.start()
            if self._stream is None:
                self.cancel()
                self.failed.emit(Message("microphone.not_opened"))
            else:
                self._stream.readyRead.connect(self._take)
                self.started.emit()

    def _take(self) -> None:
        if self._source:
            form, data = self._source.format(), bytes(self._stream.readAll().data())
            self._data += data
            self.heard.emit(float(abs(samples_of(data, form)).max(initial=0)))
            if len(self._data) > MOST_SECONDS * form.sampleRate() * form.bytesPerFrame():
                self.stop()

    def stop(self) -> None:
        if self._source:
            form = self._source.format()
            self.cancel()
            said = speech.spoken_stretch(samples_of(bytes(self._data), form), form.sampleRate())
            if said is None:
                self.failed.emit(Message("microphone.silence"))
            else:
                self.recorded.emit(as_wav(speech.as_prompt(said, form.sampleRate())))

    def cancel(self) -> None:
        source, self._source = self._source, None
        if source:
            source.stop()
            source.deleteLater()
