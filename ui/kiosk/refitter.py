"""The slow work between sittings, off the main thread: the backup, any erasing, and the refit."""

from PySide6.QtCore import QObject, Signal

from engine.analysis.progress import Progress
from storage.errors import StorageError
from ui.operations.asking import Asking
from ui.operations.asking.live_fit import LiveFit
from ui.worker import Worker


class Refitter(QObject):
    fitted = Signal(bool)  # whether the fit is up to date; if not, another has begun
    failed = Signal(Exception)

    def __init__(self, parent: QObject, asking: Asking) -> None:
        super().__init__(parent)
        self._asking, self.worker = asking, Worker(self)
        self.progress: Progress | None = None  # none until the first fit
        self._stale = False

    def request(self) -> None:
        """Begin now, or as soon as the run in hand is over."""
        self._stale = self.worker.busy
        if not self._stale:
            refit, first = self._asking.fitter.job(), self.progress is None

            def work() -> LiveFit:
                if not first:  # opening the file has just backed it up
                    self._asking.file.back_up()
                return refit()

            self.worker.run(work, self._adopt, self.failed.emit)

    def _adopt(self, fit: LiveFit) -> None:
        self.progress, stale = self._asking.fitter.adopt(fit).live.progress, self._stale
        try:
            if stale:
                self.request()
        except StorageError as error:
            self.failed.emit(error)
        self.fitted.emit(not stale)
