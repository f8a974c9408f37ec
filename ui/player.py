"""A player of sounds and videos that reads from memory, with video frames as images and sound as numbers."""

import numpy as np
from PySide6.QtCore import QDataStream, QObject, QUrl
from PySide6.QtGui import QImage
from PySide6.QtMultimedia import QAudioFormat, QAudioOutput, QMediaDevices, QMediaPlayer, QVideoFrame, QVideoFrameFormat

from engine.arrays import Floats
from engine.messages import Message
from ui.pictures import stream_of

TIMEOUT_MS = 10_000  # for a clip to load, or to move on while it plays
NO_BACKEND = Message("playback.no_backend")  # Qt's FFmpeg plugin links to Media Foundation, which Windows N lacks
_Format = QAudioFormat.SampleFormat
_SAMPLES = {  # the type, its silence and its full scale
    _Format.UInt8: ("u1", 128, 2**7),
    _Format.Int16: ("i2", 0, 2**15),
    _Format.Int32: ("i4", 0, 2**31),
    _Format.Float: ("f4", 0, 1),
}


def channels_of(data: bytes | bytearray | memoryview, form: QAudioFormat) -> Floats:
    """(frame, channel), with full scale at 1."""
    kind, silence, full = _SAMPLES[form.sampleFormat()]
    count = len(data) // form.bytesPerFrame() * form.channelCount()
    samples: Floats = np.frombuffer(data, kind, count).reshape(-1, form.channelCount()).astype(float)
    return (samples - silence) / full


def frame_image(frame: QVideoFrame) -> QImage:
    """Null if there is nothing to show. Qt converts 10-bit video only on a graphics card, so it may need narrowing."""
    image, formats = frame.toImage(), QVideoFrameFormat.PixelFormat
    if not image.isNull() or frame.pixelFormat() != formats.Format_YUV420P10:
        return image
    form, original = QVideoFrameFormat(frame.size(), formats.Format_YUV420P), frame.surfaceFormat()
    form.setRotation(original.rotation())
    form.setMirrored(original.isMirrored())
    narrow = QVideoFrame(form)
    if not (frame.map(QVideoFrame.MapMode.ReadOnly) and narrow.map(QVideoFrame.MapMode.WriteOnly)):
        return image
    for plane in range(3):
        source = np.frombuffer(frame.bits(plane), np.uint16).reshape(-1, frame.bytesPerLine(plane) // 2)
        target = np.frombuffer(narrow.bits(plane), np.uint8).reshape(-1, narrow.bytesPerLine(plane))
        rows, columns = np.minimum(source.shape, target.shape)
        target[:rows, :columns] = source[:rows, :columns] >> 2
    frame.unmap()
    narrow.unmap()
    return narrow.toImage()


class Player(QMediaPlayer):
    """Plays from memory, so that no copy of a study's media is left on the disk."""

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self.setAudioOutput(output := QAudioOutput(self))
        # An object's first disconnection takes Python's lock, to look for an override. Left to Qt's audio thread,
        # which holds a lock of its own by then, that can deadlock.
        QObject.disconnect(output.deviceChanged.connect(self.stop))
        self._source: QDataStream | None = None
        self.devices = QMediaDevices(self)
        self.devices.audioOutputsChanged.connect(self._follow_output)

    def _follow_output(self) -> None:
        """Or it would stay on the speakers when headphones are plugged in."""
        self.audioOutput().setDevice(QMediaDevices.defaultAudioOutput())

    def open(self, file: str, data: bytes, gain: float = 1) -> None:
        self.unload()
        self._follow_output()
        self.audioOutput().setVolume(gain)
        self._source = stream_of(data)
        self.setSourceDevice(self._source.device(), QUrl("clip." + file.rpartition(".")[2]))

    def unload(self) -> None:
        if self._source is not None:
            self.stop()
            self.setSource(QUrl())
            self._source = None
