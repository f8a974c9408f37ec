"""Which of the files that PyInstaller finds are shipped.

Qt's parts are let in by name. Some that come unasked, such as Virtual Keyboard, are under the GPL alone.
"""

import re
from collections.abc import Callable, Iterable
from pathlib import PurePosixPath, PureWindowsPath

Entry = tuple[str, str, str]  # place in the bundle, source, kind

EXCLUDED_MODULES = [
    "readline",  # GPL
    # Tools and extras that libraries import only when they are present or asked for
    "_uuid", "curses", "hypothesis", "matplotlib", "mypy", "pandas", "pip", "pkg_resources", "pytest",
    "setuptools", "tkinter", "numpy.distutils", "PIL._imagingft", "PIL._imagingtk", "PIL.ImageQt",
    "pyqtgraph.examples", "pyqtgraph.opengl", "PySide6.QtTest", "PySide6.QtUiTools",
]  # fmt: skip
# All under the LGPL. The video plugin links to Quick and Qml, and without them it silently does not load.
QT_LIBRARIES = {
    "Concurrent", "Core", "DBus", "FFmpegStub", "Gui", "Multimedia", "MultimediaWidgets", "Network", "OpenGL",
    "OpenGLWidgets", "PrintSupport", "Qml", "QmlMeta", "QmlModels", "QmlWorkerScript", "Quick", "Svg", "TextToSpeech",
    "WaylandClient", "Widgets", "XcbQpa",
}  # fmt: skip
QT_PLUGINS = {
    "iconengines": "svg",
    "imageformats": "gif|jpeg|svg|tiff|webp",
    "multimedia": "ffmpeg",
    "platforminputcontexts": "compose|ibus",
    "platforms": "cocoa|offscreen|qwayland|windows|xcb",
    "platformthemes": "xdgdesktopportal",
    "printsupport": "cups",
    "texttospeech": "darwin|macos|sapi|speechd|winrt",
    "wayland-decoration-client": "bradient",
    "wayland-shell-integration": "xdg-shell",
}
# Every Linux desktop has its own graphics, sound, font and C++ libraries, which must match its drivers and settings.
# These are the ones that it may lack, or have in another version.
CARRIED_ON_LINUX = re.compile(
    r"lib(python3[.\d]*|sqlite3|ffi|ssl|crypto|bz2|lzma|va(-drm)?|xkbcommon(-x11)?"
    r"|xcb-(cursor|icccm|image|keysyms|render-util|shape|util|xkb))\.so"
)
# Windows 10 has all but the last, which draws OpenGL in software.
_NOT_FOR_WINDOWS = re.compile(r"(api-ms-win-.*|ucrtbase|icu\w*|opengl32sw)\.dll", re.IGNORECASE)
_QT_LIBRARY = re.compile(r"(?:^|/)(?:lib)?Qt6?([A-Z0-9][A-Za-z0-9]*)")


def qt_library(place: str) -> str | None:
    """The part of Qt that a library, framework or binding belongs to."""
    found = _QT_LIBRARY.search(place)
    return found[1] if found else None


def from_linux_itself(entry: Entry) -> bool:
    place, source, kind = entry
    return kind == "BINARY" and "/" not in place and "site-packages" not in source


def _wanted(entry: Entry, platform: str) -> bool:
    path = PurePosixPath(entry[0].replace("\\", "/"))
    if platform == "win32":
        if _NOT_FOR_WINDOWS.fullmatch(path.name) or PureWindowsPath(entry[1].lower()).parts[1:2] == ("windows",):
            return False
    elif platform == "linux" and from_linux_itself(entry):
        return bool(CARRIED_ON_LINUX.match(path.name))
    if path.parts[0] != "PySide6":
        return True
    if "plugins" in path.parts:
        return path.parent.name in QT_PLUGINS and bool(re.search(QT_PLUGINS[path.parent.name], path.name))
    if "translations" in path.parts:
        return path.name == "qtbase_zh_TW.qm"  # the staff's window has one language besides English
    return qt_library(str(path)) in (None, *QT_LIBRARIES)


def shipped(entries: Iterable[Entry], platform: str) -> list[Entry]:
    entries = list(entries)
    dropped = {entry[0] for entry in entries if not _wanted(entry, platform)}
    return [
        entry for entry in entries if entry[0] not in dropped and not (entry[2] == "SYMLINK" and entry[1] in dropped)
    ]


def check_links(entries: Iterable[Entry], imports: Callable[[str], Iterable[str]]) -> None:
    """Stop the build if a part of Qt needs one that was left out."""
    for place, source, kind in entries:
        if kind in ("BINARY", "EXTENSION") and place.startswith("PySide6"):
            for name in imports(source):
                if qt_library(name) not in (None, *QT_LIBRARIES):
                    raise SystemExit(f"{place} needs {name}. Check its licence, then add it to QT_LIBRARIES.")
