"""The steps that try what is seen and heard: the window, pictures, sound, video and each script."""

import io
import pkgutil
from importlib import import_module
from pathlib import Path

import numpy as np
from PIL import Image
from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QColor, QFontDatabase, QGuiApplication, QImage, QPainter
from PySide6.QtMultimedia import QAudioBuffer, QMediaDevices
from PySide6.QtWidgets import QWidget

from engine.study.kiosk import Lab
from resources import RESOURCES
from storage.definitions import read_source
from storage.media import fault
from ui.application import application
from ui.fonts import font
from ui.i18n.language import current_language, set_language
from ui.i18n.text import mark
from ui.i18n.wording import english
from ui.kiosk.media.playback import Playback
from ui.kiosk.media.voice import system_voice
from ui.kiosk.readiness import glyph_problems
from ui.kiosk.screen import Phrase, ShownStimulus, medium
from ui.kiosk.words import SHIPPED, Words
from ui.operations.clips import try_clips
from ui.pictures import decode
from ui.player import NO_BACKEND
from ui.self_test.checks import Failed, Result, require, wait_until
from ui.staff.demos import demos
from ui.staff.window import StaffWindow

_FAMILIES = ("Noto Sans", "Noto Sans Arabic", "Noto Sans Devanagari", "Binquire Sans SC", "Binquire Sans TC")
_RED_DRAWING = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0h8v8H0z" fill="red"/></svg>'
_VOLUME = 0.1


def load(_: Path) -> Result:
    """Many modules load only when first used, which is too late to find that a library is missing."""
    for top in ("engine", "storage", "ui"):
        for module in pkgutil.walk_packages(import_module(top).__path__, f"{top}."):
            import_module(module.name)
    for demo in demos():
        read_source(demo.source, None, "pair")
    return Result(mark("Loaded the program and its demos."))


def show(window: QWidget) -> None:
    """Without taking the keyboard from whoever is at the laptop."""
    window.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
    window.setWindowFlag(Qt.WindowType.WindowTransparentForInput)
    window.show()
    wait_until(window.windowHandle().isExposed, "The window never appeared.")


def open_window(_: Path) -> Result:
    application(display="wanted")
    show(window := StaffWindow(self_test=lambda _: ()))
    window.close()
    unseen = QGuiApplication.platformName() == "offscreen"
    return Result(
        mark("Drew the window in memory, since there is no display.") if unseen else mark("Opened the window.")
    )


def _is_red(image: QImage) -> bool:
    colour = QColor() if image.isNull() else image.pixelColor(image.rect().center())
    return colour.red() > 200 and max(colour.green(), colour.blue()) < 60


def show_pictures(_: Path) -> Result:
    files = {"svg": _RED_DRAWING}
    files |= {kind: (RESOURCES / "self_test" / f"red.{kind}").read_bytes() for kind in ("heic", "avif")}
    for kind in ("png", "jpeg", "gif", "bmp", "webp", "tiff"):
        Image.new("RGB", (8, 8), "red").save(content := io.BytesIO(), kind)
        files[kind] = content.getvalue()
    for kind, data in files.items():
        shown = fault(f"red.{kind}", data) is None and _is_red(decode(data, QSize(8, 8)))
        require(shown, f"A picture of the type {kind} was not decoded.")
    return Result(mark("Decoded each type of picture."))


def _play(path: Path) -> list[QImage]:
    """Through the kiosk's own player, to the end. Missing speakers raise no error, so the samples are watched."""
    owner = QObject()
    tried = try_clips([path.name], lambda _: path.read_bytes())[path.name]
    if tried.fault:
        raise Failed(f"{path.name} {english(tried.fault)}")
    playback = Playback(owner, lambda _: path.read_bytes(), Lab(), {path.name: _VOLUME})
    frames: list[QImage] = []
    failures: list[str] = []
    plays: list[dict[str, object]] = []
    buffers: list[QAudioBuffer] = []
    playback.frame.connect(lambda _, image: frames.append(image))
    playback.failed.connect(lambda _, why: failures.append(why))
    playback.stopped.connect(lambda play: plays.append(play))
    playback.load({"left": ShownStimulus(medium(path.name), Phrase(""), path.name)}, set())
    player = playback.players["left"]
    require(player.isAvailable(), NO_BACKEND)
    samples = player.audioBufferOutput()
    samples.audioBufferReceived.connect(lambda buffer: buffers.append(buffer), Qt.ConnectionType.QueuedConnection)
    playback.play_all(["left"])
    wait_until(lambda: failures or plays, f"{path.name} did not reach its end.")
    playback.load({}, set())
    require(not failures, f"{path.name}: {' '.join(map(english, failures))}")
    heard = any(len(set(bytes(buffer.constData()))) > 8 for buffer in buffers if buffer.isValid())
    require(heard, f"{path.name} gave only silence.")
    return frames


def play_sound(_: Path) -> Result:
    for name in ("sounds/bell.wav", "spoken/voice/yes.mp3"):
        _play(RESOURCES / "demos" / name)
    speakers = QMediaDevices.defaultAudioOutput().description()
    played = (
        mark("Played WAV and MP3 on “{speakers}”.") if speakers else mark("Played WAV and MP3, but found no speakers.")
    )
    voice = system_voice()
    mute = "" if voice and voice.availableVoices() else mark("There is no system voice, so only recordings speak.")
    return Result(played, {"speakers": speakers}, mute)


def play_video(_: Path) -> Result:
    frames = _play(RESOURCES / "self_test" / "red.mp4")  # H.264 and AAC, from ffmpeg's colour and sine sources
    require(frames and all(map(_is_red, frames)), "Its frames were missing or wrong.")
    return Result(mark("Played an MP4 video."))


def _dark_pixels(text: str, language: str) -> int:
    image = QImage(400, 60, QImage.Format.Format_Grayscale8)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setFont(font(32, language=language))
        painter.drawText(image.rect(), Qt.AlignmentFlag.AlignCenter, text)
    return int((np.frombuffer(image.constBits(), np.uint8) < 128).sum())


def draw_scripts(_: Path) -> Result:
    for family in _FAMILIES:
        require(QFontDatabase.hasFamily(family), f"The font {family} is missing.")
    definition = read_source(demos()[0].source, None, "pair").definition
    languages = {tag: Words(definition, tag) for tag in SHIPPED}
    require(not (problems := list(glyph_problems(languages))), " ".join(map(english, problems)))
    for tag, words in languages.items():
        text = words("welcome").text
        require(tag == "en" or text != languages["en"]("welcome").text, f"The words in {tag} are missing.")
        require(_dark_pixels(text, tag), f"Nothing was drawn in {tag}.")
    set_language("zh-Hant")
    require(current_language() == "zh-Hant", "The window's words in Chinese are missing.")
    set_language("en")
    return Result(mark("Drew the kiosk's {n} languages."), {"n": len(languages)})
