"""Handing files to other programs."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication

from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.widgets.dialog import tell
from ui.staff.widgets.file_dialogs import get_save_file
from ui.staff.widgets.status_bars import Actions


def open_externally(path: Path) -> None:
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
        where = tr("Copy it to a laptop that has one. It is at {path}.", path=path)
        tell(QApplication.activeWindow(), tr("No program here opens it"), where)


def open_button(path: Path) -> Actions:
    return {tr("Open it"): lambda: open_externally(path)}


def save_definition(
    controller: Controller, title: str, suggested: Path, write: Callable[[Path], object], written: str
) -> None:
    """Ask where, and `write` a workbook or TOML there. `written` is the message, with a field {path}."""
    if path := get_save_file(controller.window, title, suggested, tr("Workbook or TOML") + " (*.xlsx *.toml)"):
        controller.run(
            tr("Writing…"),
            lambda _: write(path),
            lambda _: controller.notify(written.format(path=path), actions=open_button(path)),
            cancellable=False,
        )
