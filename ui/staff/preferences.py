"""What the window remembers on this laptop. It holds places and choices, and nothing from inside a study."""

import json
from pathlib import Path

from PySide6.QtCore import QSettings

from storage.laptop import home
from ui.i18n.language import system_language

MOST_RECENT = 6


def _settings() -> QSettings:
    return QSettings(str(home.folder() / "window.ini"), QSettings.Format.IniFormat)


def value(key: str, otherwise: str = "") -> str:
    return str(_settings().value(key, otherwise))


def set_value(key: str, value: object) -> None:
    _settings().setValue(key, str(value))


def language() -> str:
    return value("language") or system_language()


def recent() -> list[Path]:
    try:
        return [Path(name) for name in json.loads(value("recent", "[]"))]
    except (ValueError, TypeError):
        return []


def update_recent(path: Path, *, keep: bool = True) -> None:
    paths = [path] * keep + [other for other in recent() if other != path]
    set_value("recent", json.dumps([str(each) for each in paths[:MOST_RECENT]]))


def studies_folder() -> Path:
    """Not Documents or Desktop, which are often synced to a cloud."""
    last = Path(value("studies") or Path.home() / "Binquire")
    return last if last.parent.is_dir() else Path.home() / "Binquire"
