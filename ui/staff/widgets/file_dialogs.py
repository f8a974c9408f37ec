"""Choosing files and folders. Sticks are in the sidebar, and the last folder is remembered."""

import re
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QFileDialog, QWidget

from storage.media import PICTURES, SOUNDS, VIDEOS
from ui import sticks
from ui.i18n.text import tr
from ui.staff import preferences

TABLES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".sav", ".zsav", ".dta")


def file_filter(name: str, *endings: str) -> str:
    return f"{name} ({' '.join(f'*{ending}' for ending in endings)})"


def study_filter() -> str:
    return tr("Binquire studies") + " (*.binquire)"


def table_filter() -> str:
    return file_filter(tr("Tables"), *TABLES)


def definition_filter() -> str:
    return tr("Definitions") + " (*.xlsx *.xlsm *.xls *.ods *.toml)"


def media_filter(*endings: str) -> str:
    return file_filter(tr("Media"), *endings or (*PICTURES, *SOUNDS, *VIDEOS))


def get_files(parent: QWidget, title: str, filters: str, *, several: bool = True) -> list[Path]:
    dialog = QFileDialog(parent, title, preferences.value("folder", str(Path.home())), filters)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if several else QFileDialog.FileMode.ExistingFile)
    return _selected_paths(dialog)


def get_file(parent: QWidget, title: str, filters: str) -> Path | None:
    return next(iter(get_files(parent, title, filters, several=False)), None)


def get_folder(parent: QWidget, title: str, start: Path | None = None) -> Path | None:
    dialog = QFileDialog(parent, title, str(start or preferences.value("folder", str(Path.home()))))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    return next(iter(_selected_paths(dialog)), None)


def get_save_file(
    parent: QWidget, title: str, suggested: Path, filters: str, *, replacing: bool = False
) -> Path | None:
    """The dialog offers to overwrite a file only for an operation that is `replacing`; the others refuse to."""
    dialog = QFileDialog(parent, title, str(suggested), filters)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not replacing)
    dialog.setDefaultSuffix(suggested.suffix)
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kind.rpartition("*")[2].rstrip(")")))
    path = next(iter(_selected_paths(dialog)), None)
    if path is None or path.suffix.lower() in re.findall(r"\*(\.\w+)", filters):
        return path
    path = path.with_name(f"{path.name}.{dialog.defaultSuffix()}")  # Qt takes the 2 of "v1.2" for an ending
    return get_save_file(parent, title, path, filters, replacing=True) if replacing and path.exists() else path


def _selected_paths(dialog: QFileDialog) -> list[Path]:
    dialog.setSidebarUrls([QUrl("file:"), *map(QUrl.fromLocalFile, (Path.home(), *sticks.sticks()))])
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    if paths:
        preferences.set_value("folder", paths[0].parent)
    return paths
