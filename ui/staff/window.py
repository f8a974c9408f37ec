"""The main window: Home, the page for a new study or an open study, with the latest message and any progress."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QGridLayout, QMainWindow, QStackedWidget, QWidget

from storage.media import PICTURES, SOUNDS, UNSUPPORTED, VIDEOS
from ui.fonts import font
from ui.i18n.language import set_language
from ui.i18n.text import tr
from ui.operations.progress import OnProgress
from ui.staff import preferences
from ui.staff.actions import opening, restoring
from ui.staff.controller import Controller
from ui.staff.menus import MenuBar
from ui.staff.pages.home import Home
from ui.staff.study_view import AcceptsMedia, StudyView
from ui.staff.style import apply_palette, preferred_palette, style_sheet
from ui.staff.widgets.layouts import container
from ui.staff.widgets.status_bars import JobBar, MessageBar
from ui.widgets import column

SelfTest = Callable[[OnProgress], Iterable[str]]  # passed in, since the self-test itself opens this window


class StaffWindow(QMainWindow):
    closed = Signal()

    def __init__(self, self_test: SelfTest) -> None:
        super().__init__()
        self.controller, self._self_test = Controller(self), self_test
        self.view: QWidget | None = None
        self.setAcceptDrops(True)
        self.controller.opened.connect(self._show_study)
        self.controller.changed.connect(self._update_title)
        self.controller.notified.connect(lambda notification: self.message.show_notification(notification))
        self.controller.study_missing.connect(partial(restoring.offer_restore, self.controller))
        self.controller.page_requested.connect(self._go_to)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply_theme)
        self.apply_theme()
        self.retranslate()
        if not self.restoreGeometry(QByteArray.fromHex(preferences.value("geometry").encode())):
            self.resize(QSize(1280, 760).boundedTo(self.screen().availableSize() - QSize(20, 50)))

    def apply_theme(self) -> None:
        apply_palette(colours := preferred_palette())
        self.setStyleSheet(style_sheet(colours))
        self.controller.theme_changed.emit()

    def retranslate(self) -> None:
        """Build the widgets, again at each change of language. The controller keeps the study and its draft."""
        place = self.view.place if isinstance(self.view, StudyView) else "today"
        set_language(language := preferences.language())
        QApplication.setFont(font(16, language=language))
        self._stack, self.message, self.view = QStackedWidget(), MessageBar(), None
        pages = QGridLayout()
        pages.addWidget(self._stack, 0, 0)
        corner = Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignLeading
        pages.addWidget(JobBar(self.controller.jobs), 0, 0, corner)
        whole = column(pages, self.message, spacing=0)
        whole.setStretch(0, 1)
        self.setCentralWidget(container(whole))
        self.setMenuBar(menus := MenuBar(self.controller))
        menus.new_study_requested.connect(self.new_study)
        menus.self_test_requested.connect(self._check_installation)
        menus.appearance_changed.connect(self.apply_theme)
        menus.language_changed.connect(self.retranslate)
        self._show_study(place)

    def _show(self, view: QWidget) -> None:
        old, self.view = self.view, view
        self._stack.addWidget(view)
        self._stack.setCurrentWidget(view)
        view.setFocus()
        if old:
            old.deleteLater()
        self.message.hide()
        self._update_title()

    def _show_study(self, place: str = "today") -> None:
        self._show(StudyView(self.controller) if self.controller.is_open else Home(self.controller, self.new_study))
        self._go_to(place)
        if self.controller.is_open:
            self.controller.draft.changed.connect(self._update_title)
            self.controller.draft.changed.connect(self.message.on_edit)

    def _go_to(self, place: str) -> None:
        if isinstance(self.view, StudyView):
            self.view.go_to(place)

    def _update_title(self) -> None:
        name = ""
        if self.controller.is_open:
            name = f"{self.controller.study.definition.title}{' •' * self.controller.draft.unsaved} \u2013 "
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')}Binquire")

    def _check_installation(self) -> None:
        title = tr("Checking this installation…")
        self.controller.run(title, lambda on_progress: " ".join(self._self_test(on_progress)), self.controller.notify)

    def new_study(self, purpose: str = "", folder: Path | None = None) -> None:
        from ui.staff.pages.new_study import NewStudy

        if not isinstance(self.view, NewStudy) and self.controller.close():
            self._show(NewStudy(self.controller, self._show_study))
        if purpose and isinstance(self.view, NewStudy):
            self.view.use(purpose)
        if folder and isinstance(self.view, NewStudy):
            self.view.set_folder(folder)

    def open_paths(self, paths: list[Path]) -> None:
        """Whatever was dropped. Media join the study while its editor shows, and otherwise begin a new one."""
        from storage.definitions import needs_question

        first = paths[0]
        if not (needs_question(first) or first.suffix.lower() in (*PICTURES, *SOUNDS, *VIDEOS, *UNSUPPORTED)):
            opening.open_file(self.controller, first, into_open_study=True)
        elif isinstance(self.view, StudyView) and isinstance(page := self.view.page, AcceptsMedia):
            page.add_media(paths)
        else:
            self.new_study(folder=first if first.is_dir() else first.parent)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        # The program that it came from waits until we return.
        QTimer.singleShot(0, self, lambda: self.open_paths(paths))

    def _may_stop_work(self) -> bool:
        """Or staff would take a sync or an import that was undone for one that was done."""
        running = self.controller.jobs.running
        asked = [job.title for job in running if job.title and job.cancellable and not (job.automatic or job.cancelled)]
        title = tr("Quit before this is finished?")
        return not asked or self.controller.confirm(title, "\n".join(asked), tr("Stop it and quit"), danger=True)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_stop_work():
            event.ignore()
            return
        self.controller.jobs.cancel()
        if any(job.title for job in self.controller.jobs.running):  # let each undo or finish what it began
            event.ignore()
            QTimer.singleShot(100, self, self.close)
        elif self.controller.autosave_draft():
            preferences.set_value("geometry", bytes(self.saveGeometry().data()).hex())
            self.closed.emit()
        else:
            event.ignore()
