"""Opening any respondent's own page from the window."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDialog, QWidget

from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.jobs import Cancelled
from ui.staff.widgets.layouts import set_layout
from ui.widgets import column

if TYPE_CHECKING:
    from ui.operations.one_person import People
    from ui.operations.respondents import Listed

SIZE = (900, 900)


def _read(path: Path, _: object) -> People:
    import ui.charts.window.person  # noqa: F401  (slow, so it is done off the window's thread)
    from ui.operations.one_person import read_people

    return read_people(path)


class PersonPages:
    """The short fit behind the pages is begun before anyone is chosen, and kept until the study changes."""

    def __init__(self, controller: Controller, owner: QWidget) -> None:
        self._controller, self._owner = controller, owner
        self._people: People | None = None
        self._state: object = None
        self._reading = False
        self._wanted: Listed | None = None

    def prepare(self) -> None:
        study = self._controller.study
        if study.has_own_results and study.people and not self._reading and study.state != self._state:
            work, done = partial(_read, study.path), partial(self._adopt, study.state)
            title = tr("Working out each person's result…")
            job = self._controller.run(title, work, done, owner=self._owner, failed=self._failed, automatic=True)
            self._reading = job is not None

    def show(self, person: Listed) -> None:
        study = self._controller.study
        if self._people is None or study.state != self._state:
            self._wanted = person
            self.prepare()
            return
        from ui.charts.window.person import PersonView

        dialog = QDialog(self._controller.window)
        view = PersonView(self._people.one(person.code, person.test, study.media))
        view.closed.connect(dialog.accept)
        dialog.finished.connect(dialog.deleteLater)
        dialog.setWindowTitle("Binquire")
        set_layout(dialog, column(view))
        dialog.resize(SIZE[0], min(SIZE[1], self._controller.window.height()))
        view.back.setFocus()
        dialog.open()

    def _adopt(self, state: object, people: People) -> None:
        wanted, self._wanted = self._wanted, None
        self._people, self._state, self._reading = people, state, False
        if wanted and self._owner.isVisible():
            self.show(wanted)

    def _failed(self, error: Exception) -> None:
        wanted, self._wanted, self._reading = self._wanted, None, False
        if wanted and not isinstance(error, Cancelled):
            self._controller.show_error(error)
