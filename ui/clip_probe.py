"""Decodes a sound or video with the kiosk's own decoders, in a process of its own, to see what comes out."""

import os
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

import numpy as np
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtMultimedia import QAudioDecoder, QMediaMetaData, QMediaPlayer, QVideoFrame, QVideoSink

from engine.messages import Message
from engine.study.media.loudness import Meter
from engine.study.media.timed import Clip
from ui.pictures import stream_of
from ui.player import NO_BACKEND, TIMEOUT_MS, Player, channels_of, frame_image


def serve(requests: Connection, replies: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C too, and ends this process
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # FFmpeg remarks on every frame that it cannot decode
    # No graphics card helps, since the next laptop may lack one that decodes this.
    os.environ["QT_FFMPEG_DECODING_HW_DEVICE_TYPES"] = ","
    app = QGuiApplication(["binquire", "-platform", "offscreen"])
    with suppress(EOFError, BrokenPipeError):
        while True:
            replies.send(probe(requests.recv(), requests.recv_bytes()))
    app.shutdown()


def probe(name: str, content: bytes) -> Clip:
    player, sink, shown = Player(None), QVideoSink(), []
    if not player.isAvailable():
        return Clip(Message("clip.no_backend", why=NO_BACKEND))

    def show(frame: QVideoFrame) -> None:
        if not frame_image(frame).isNull():
            shown.append(True)

    def over() -> bool:
        return player.mediaStatus() == player.MediaStatus.EndOfMedia or player.error() != QMediaPlayer.Error.NoError

    player.setVideoSink(sink)
    sink.videoFrameChanged.connect(show)
    player.open(name, content)
    try:
        _wait(lambda: player.mediaStatus() != player.MediaStatus.LoadingMedia)
        has_sound, tracks = player.hasAudio(), player.videoTracks()
        if tracks:
            player.pause()
            _wait(lambda: bool(shown) or over())
    finally:
        player.unload()
    if tracks and not shown:
        codec = tracks[0].stringValue(QMediaMetaData.Key.VideoCodec)
        return Clip(Message("clip.av1" if codec == "AV1" else "clip.no_frame"))
    meter = _metered(content) if has_sound else None
    if meter is None and has_sound and tracks:
        return Clip(Message("clip.no_sound"))
    if meter is None and not tracks:
        return Clip(Message("clip.empty"))
    hdr = bool(tracks and tracks[0].value(QMediaMetaData.Key.HasHdrContent))
    return Clip(None, meter.loudness() if meter else None, video=bool(tracks), hdr=hdr)


def _metered(content: bytes) -> Meter | None:
    """None if no sample comes out."""
    decoder, stream = QAudioDecoder(), stream_of(content)
    meter: Meter | None = None
    buffers, ended = 0, []

    def take() -> None:
        nonlocal meter, buffers
        if (buffer := decoder.read()).frameCount():
            form = buffer.format()
            meter = meter or Meter(form.sampleRate(), form.channelCount())
            meter.add(np.nan_to_num(channels_of(buffer.constData(), form)))
            buffers += 1

    decoder.bufferReady.connect(take)
    decoder.finished.connect(lambda: ended.append(True))
    decoder.setSourceDevice(stream.device())
    decoder.start()
    before = -1
    while buffers > before and not ended:
        before = buffers
        _wait(lambda: bool(ended or decoder.errorString()))
    decoder.stop()
    return meter


def _wait(done: Callable[[], bool]) -> None:
    timeout = QTimer(singleShot=True, interval=TIMEOUT_MS)
    timeout.start()
    while timeout.isActive() and not done():
        QGuiApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
