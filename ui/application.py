"""The one QApplication, set up alike for the kiosk and the staff's window."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QColorSpace, QFileOpenEvent, QIcon, QKeySequence, QSurfaceFormat
from PySide6.QtWidgets import QApplication

from engine.messages import Message
from engine.study.problems import InputError
from resources import RESOURCES
from ui.fonts import font, load_fonts

Display = Literal["needed", "wanted", "unused"]
STAFF_KEYS = "Ctrl+Shift+S"  # from any screen of the kiosk to the staff page


class Application(QApplication):
    file_opened = Signal(str)  # macOS sends a double-clicked file as an event, not as an argument
    lacks_display = False  # it was to open windows, and nobody would see them

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(event.file())
        return super().event(event)


def staff_keys() -> str:
    """As this system writes them."""
    return QKeySequence(STAFF_KEYS).toString(QKeySequence.SequenceFormat.NativeText)


def has_display() -> bool:
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    return named or sys.platform in ("win32", "darwin")


def _platforms(display: Display) -> list[str]:
    """To try in turn. Qt aborts if none starts, as when DISPLAY is dead, so the last needs no display."""
    if sys.platform in ("win32", "darwin"):
        return []
    if display == "unused" or not has_display():
        return ["offscreen"]
    usual = "wayland;xcb" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    return [os.environ.get("QT_QPA_PLATFORM") or usual, "offscreen"]


def application(display: Display = "needed") -> QApplication:
    if sys.platform == "darwin":  # a window with no colour space shows pictures too vivid on a P3 screen
        surface = QSurfaceFormat.defaultFormat()
        surface.setColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
        QSurfaceFormat.setDefaultFormat(surface)
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        platforms = _platforms(display)
        app = Application(["binquire", *(["-platform", ";".join(platforms)] if platforms else [])])
        unseen = app.platformName() == "offscreen" and "offscreen" not in os.environ.get("QT_QPA_PLATFORM", "")
        app.lacks_display = unseen and display == "needed"
    if isinstance(app, Application) and app.lacks_display:
        raise InputError([Message("program.no_display")])
    app.setApplicationName("Binquire")
    app.setDesktopFileName("binquire")
    app.setQuitOnLastWindowClosed(False)  # the staff's window hides while the kiosk runs
    app.setStyle("Fusion")
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)  # macOS would skip buttons
    app.setWindowIcon(QIcon(str(RESOURCES / "icons" / "binquire.svg")))
    # Painting hands Python's lock to a fit on the worker many times a screen, and would wait 5 ms to get each back.
    sys.setswitchinterval(0.0005)
    load_fonts()
    app.setFont(font(16))
    return app


@contextmanager
def interruptible() -> Iterator[None]:
    """Let Ctrl+C end the program. Qt's loop would swallow Python's own interrupt, and a kill loses no answer."""
    previous = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
