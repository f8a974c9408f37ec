"""A study's pictures, decoded ahead of time."""

from collections import OrderedDict, deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QObject, QSize, QTimer
from PySide6.QtGui import QGuiApplication, QImage

from ui.pictures import Frames, animation, decode_first

Read = Callable[[str], bytes]
PICTURE_BYTES = 768 * 2**20


def largest_drawn() -> QSize:
    """No picture is drawn larger than the room between the question and the buttons."""
    screen = QGuiApplication.primaryScreen()
    size = screen.size() * screen.devicePixelRatio()
    return QSize(size.width(), round(0.7 * size.height()))


class PictureCache(QObject):
    """The next question depends on this answer, so every picture is made ready, as far as the budget goes."""

    def __init__(self, parent: QObject, read: Read, limit: QSize | None, budget: int = PICTURE_BYTES) -> None:
        super().__init__(parent)
        self._read, self._limit, self._budget = read, limit, budget
        self._ready: OrderedDict[str, QImage] = OrderedDict()
        self._moving: set[str] = set()
        self._queue: deque[str] = deque()
        self._decoding: tuple[str, Future[tuple[QImage, bool]]] | None = None
        self._thread = ThreadPoolExecutor(1)
        self._timer = QTimer(self, interval=15)
        self._timer.timeout.connect(self._step)
        self.bytes_held = 0

    @property
    def loading(self) -> bool:
        return self._timer.isActive()

    def preload(self, files: Iterable[str]) -> None:
        self._queue = deque(files)
        self._timer.start()

    def get(self, file: str) -> QImage:
        if file not in self._ready:
            self._keep(file, *decode_first(self._read(file), self._limit))
        self._ready.move_to_end(file)
        return self._ready[file]

    def frames(self, file: str) -> Frames | None:
        """Of a picture that moves."""
        self.get(file)
        return animation(self._read(file), self._limit) if file in self._moving else None

    def close(self) -> None:
        self._timer.stop()
        self._thread.shutdown()
        self._ready.clear()

    def _step(self) -> None:
        if self._decoding:
            file, future = self._decoding
            if not future.done():
                return
            self._decoding = None
            self._keep(file, *future.result())
        if not self._queue or self.bytes_held > 0.9 * self._budget:
            self._timer.stop()
        elif (file := self._queue.popleft()) not in self._ready:
            self._decoding = (file, self._thread.submit(decode_first, self._read(file), self._limit))

    def _keep(self, file: str, image: QImage, moves: bool) -> None:
        if moves:
            self._moving.add(file)
        if file not in self._ready:
            self._ready[file] = image
            self.bytes_held += image.sizeInBytes()
        while self.bytes_held > self._budget and len(self._ready) > 1:
            self.bytes_held -= self._ready.popitem(last=False)[1].sizeInBytes()
