"""The charts, fitted again in the background whenever the study has changed."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from storage.errors import unwritable
from storage.export.sheet import write_csv
from ui.charts.blocks import Figure, Table
from ui.charts.saving import FORMATS, save_figure
from ui.charts.window.results import ResultsView
from ui.i18n.text import tr
from ui.operations.progress import OnProgress
from ui.operations.results import Results, read_results
from ui.staff.actions import decisions, exporting
from ui.staff.actions.files import open_button
from ui.staff.controller import Controller
from ui.staff.dialogs.destination import free_path
from ui.staff.jobs import Cancelled
from ui.staff.pages.person import PersonPages
from ui.staff.widgets.controls import caption
from ui.staff.widgets.file_dialogs import get_save_file
from ui.staff.widgets.layouts import row, set_layout
from ui.theme import DARK
from ui.widgets import button, column, current_palette


def _save(controller: Controller, block: Figure | Table) -> None:
    title, formats = (tr("Save table"), (".csv",)) if isinstance(block, Table) else (tr("Save chart"), FORMATS)
    study, kinds = controller.study.path, ";;".join(f"{suffix[1:].upper()} (*{suffix})" for suffix in formats)
    suggested = free_path(study.parent, f"{study.stem[:24]} {block.title}", formats[0])
    if path := get_save_file(controller.window, title, suggested, kinds, replacing=True):
        try:
            if isinstance(block, Table):
                write_csv(path, block.header, block.rows)
            else:
                save_figure(block, path)
        except OSError as error:
            controller.show_error(unwritable(path, error))
        else:
            controller.notify(tr("Wrote {path}.", path=path), actions=open_button(path))


class ResultsPage(QWidget):
    _found_earlier = Signal(Results, object)  # from the worker's thread, with the `removals` that it began under

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self.view, self.status = controller, ResultsView(), caption("", "muted")
        self.results: Results | None = None
        self._fitted: object = None
        self._removals = controller.study.removals
        self._fitting, self._section = False, ""
        self._pages = PersonPages(controller, self)
        self._wait = caption(tr("The results will appear here. You may use the other pages meanwhile."), "muted")
        self._again = button(tr("Update"), self._retry)
        report = button(tr("Write the report"), partial(exporting.report, controller), "primary")
        top = row(caption(tr("Results"), "title"), self.status, None, self._again, report, spacing=14)
        top.setContentsMargins(0, 0, 28, 0)
        layout = column(top, self._wait, self.view)
        layout.setStretchFactor(self.view, 1)
        set_layout(self, layout, (28, 22, 0, 0))
        keeps_room = self.view.sizePolicy()
        keeps_room.setRetainSizeWhenHidden(True)
        self.view.setSizePolicy(keeps_room)
        self._again.hide()
        self.view.exclude_requested.connect(partial(decisions.exclude, controller))
        self.view.include_requested.connect(partial(decisions.include, controller))
        self.view.withdraw_requested.connect(partial(decisions.withdraw, controller))
        self.view.save_requested.connect(partial(_save, controller))
        self.view.person_requested.connect(self._show_person)
        self.view.page_requested.connect(controller.page_requested)
        self._found_earlier.connect(self._show_earlier)
        controller.changed.connect(self._refresh)
        controller.theme_changed.connect(self._restyle)
        self._restyle()

    def _restyle(self) -> None:
        self.view.set_dark(current_palette() is DARK)

    def _show_person(self, code: str) -> None:
        for person in self._controller.study.people:
            if person.code == code and not person.test:
                self._pages.show(person)

    def go_to(self, section: str) -> None:
        self._section = "" if self.results else section
        if self.results:
            self.view.show_section(section)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _retry(self) -> None:
        self._fitted = None
        self._refresh()

    def _refresh(self) -> None:
        """A fit under way is left to finish, so that a stream of answers cannot put the charts off for ever."""
        study = self._controller.study
        if study.removals != self._removals:  # what is shown may hold someone who has withdrawn
            self._removals, self.results = study.removals, None
            self.view.hide()
            self._say_fitting()
        if self.isVisible() and not self._fitting and study.state != self._fitted:
            title, done = tr("Working out the results…"), partial(self._show, study.removals)
            work = partial(self._read, study.path, study.removals)
            if self._controller.run(title, work, done, owner=self, failed=self._stop, automatic=True):
                self._fitting, self._fitted = True, study.state
                self._say_fitting()
                self._again.hide()
            else:
                self._stop(Cancelled())

    def _read(self, path: Path, removals: bytes, on_progress: OnProgress) -> Results:
        def meanwhile(earlier: Results) -> None:
            on_progress(0)  # which stops here if the page has gone
            self._found_earlier.emit(earlier, removals)

        return read_results(path, on_progress, None if self.results else meanwhile)

    def _say_fitting(self) -> None:
        self._wait.setHidden(bool(self.results))
        self.status.setText(tr("From earlier answers. Updating…") if self.results else tr("Working it out…"))

    def _show_earlier(self, results: Results, removals: bytes) -> None:
        if self._fitting and removals == self._removals:
            self._display(results)
            self._say_fitting()

    def _display(self, results: Results) -> None:
        self.results = results
        self.view.show_results(results)
        self._wait.hide()
        self.view.show()
        if self._section:
            self.go_to(self._section)

    def _show(self, removals: bytes, results: Results) -> None:
        self._fitting = False
        if removals == self._removals:
            self._display(results)
            self.status.setText(tr("Up to date"))
        self._refresh()

    def _stop(self, error: Exception) -> None:
        self._fitting = False
        if not self.isVisible():  # as when the kiosk began; the next visit tries again
            self._fitted = None
        self.status.setText(tr("Not up to date"))
        self._wait.hide()
        self._again.show()
        if not isinstance(error, Cancelled):
            self._controller.show_error(error)
