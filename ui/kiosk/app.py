"""Opens the kiosk on a study."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEventLoop

from ui.application import application, interruptible
from ui.fonts import font
from ui.i18n.language import set_language
from ui.i18n.wording import english
from ui.kiosk.lockdown import kept_awake
from ui.kiosk.window import KioskWindow
from ui.operations.asking import Asking


def exec_kiosk(
    asking: Asking, *, once: bool = False, shown: Callable[[KioskWindow], object] = lambda _: None
) -> KioskWindow:
    """Run the kiosk until it is left, or for one person. Gives the closed window, with its progress or failure."""
    with kept_awake() as awake:
        window, loop = KioskWindow(asking, awake=awake, once=once), QEventLoop()
        window.closed.connect(loop.quit)
        window.present()
        shown(window)
        loop.exec()
    return window


def run_kiosk(path: Path, *, seed: int | None = None, test: bool = False, language: str = "en") -> int:
    """`language` is that of the staff's pages."""
    application().setFont(font(16, language=language))
    set_language(language)
    with interruptible(), Asking(path, seed=seed, test=test) as asking:
        window = exec_kiosk(asking)
    if window.failure:
        print(english(window.failure), file=sys.stderr)
    elif window.progress and window.progress.done:
        print("The study has reached its goal.", file=sys.stderr)
    return 1 if window.failure else 0
