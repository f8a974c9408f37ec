"""Small pictures of stimuli, decoded in the background as they are asked for."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QImage, QPainter, QPixmap

from storage.media import PICTURES, SOUNDS, suffix
from ui.icons import icon_pixmap
from ui.pictures import decode
from ui.widgets import current_palette
from ui.worker import Worker


class Thumbnails(QObject):
    ready = Signal()

    def __init__(self, parent: QObject, read: Callable[[str], bytes], size: QSize) -> None:
        super().__init__(parent)
        self._read, self._size, self._worker = read, size * 2, Worker(self)
        self._icons: dict[str, QIcon] = {}
        self._wanted: dict[str, None] = {}

    def icon(self, file: str) -> QIcon:
        """A sign of the medium, until the picture itself is ready."""
        if file in self._icons:
            return self._icons[file]
        if pictured := suffix(file) in PICTURES:
            self._wanted[file] = None
            self._next()
        clip = "listen" if suffix(file) in SOUNDS else "play"
        return self._symbol("picture" if pictured else clip if file else "text_size")

    def _symbol(self, name: str) -> QIcon:
        symbol = icon_pixmap(name, current_palette().muted, self._size.height() // 5).toImage()
        symbol.setDevicePixelRatio(1)
        return self._framed(symbol)

    def _framed(self, image: QImage) -> QIcon:
        """All the same size, so that the texts beside them line up."""
        frame = QPixmap(self._size)
        frame.fill(Qt.GlobalColor.transparent)
        with QPainter(frame) as painter:
            painter.drawImage(frame.rect().center() - image.rect().center(), image)
        icon = QIcon(frame)
        icon.addPixmap(frame, QIcon.Mode.Selected)
        return icon

    def _next(self) -> None:
        if self._wanted and not self._worker.busy:
            file, read, size = self._wanted.popitem()[0], self._read, self._size  # the latest is the one in view
            self._worker.run(lambda: decode(read(file), size), partial(self._store, file), partial(self._store, file))

    def _store(self, file: str, image: QImage | Exception) -> None:
        good = isinstance(image, QImage) and not image.isNull()
        self._icons[file] = self._framed(image) if isinstance(image, QImage) and good else self._symbol("warning")
        self._wanted.pop(file, None)
        self.ready.emit()
        self._next()
