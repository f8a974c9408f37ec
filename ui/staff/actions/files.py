"""Handing files to other programs."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication

from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.widgets.dialog import Dialog
from ui.staff.widgets.file_dialogs import get_save_file


def open_externally(path: Path) -> None:
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
        where = tr("Copy it to a laptop that has one. It is at {path}.", path=path)
        dialog = Dialog(QApplication.activeWindow(), tr("No program here opens it"), where, tr("Close"))
        dialog.cancel.hide()
        dialog.confirmed()


def save_definition(
    controller: Controller, title: str, suggested: Path, write: Callable[[Path], object], written: str
) -> None:
    """Ask where, and `write` a workbook or TOML there. `written` is the message, with a field {path}."""
    if path := get_save_file(controller.window, title, suggested, tr("Workbook or TOML") + " (*.xlsx *.toml)"):
        actions = {tr("Open it"): lambda: open_externally(path)}
        controller.run(
            tr("Writing…"),
            lambda _: write(path),
            lambda _: controller.notify(written.format(path=path), actions=actions),
            cancellable=False,
        )
