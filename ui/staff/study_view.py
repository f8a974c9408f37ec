"""An open study: the list of its pages, and the one that shows. To add a page, add it to `pages`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol, runtime_checkable

from PySide6.QtWidgets import QButtonGroup, QFrame, QStackedWidget, QWidget

from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.pages.data import Data
from ui.staff.pages.respondents import Respondents
from ui.staff.pages.today import Today
from ui.staff.widgets.controls import Tile, separator
from ui.staff.widgets.layouts import row, set_layout
from ui.staff.widgets.status_bars import SIDE_WIDTH
from ui.widgets import column


@runtime_checkable
class _Sectioned(Protocol):
    def go_to(self, section: str) -> None: ...


@runtime_checkable
class AcceptsMedia(Protocol):
    def add_media(self, paths: list[Path]) -> None: ...


class Page(NamedTuple):
    icon: str
    title: str
    make: Callable[[Controller], QWidget]  # at the first visit. The page follows `Controller.changed` itself


def _editor(controller: Controller) -> QWidget:
    from ui.staff.editor.page import Editor

    return Editor(controller)


def _results(controller: Controller) -> QWidget:
    from ui.staff.pages.results import ResultsPage

    return ResultsPage(controller)


def pages() -> dict[str, Page]:
    return {
        "today": Page("clock", tr("Today"), Today),
        "editor": Page("pen", tr("Editor"), _editor),
        "results": Page("chart", tr("Results"), _results),
        "respondents": Page("person", tr("Respondents"), Respondents),
        "data": Page("table", tr("Data"), Data),
    }


class StudyView(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._stack, self.place = controller, QStackedWidget(), ""
        self._pages: dict[str, QWidget] = {}
        self._buttons = {
            key: Tile(page.icon, page.title, "", partial(self.go_to, key), role="nav") for key, page in pages().items()
        }
        group = QButtonGroup(self)
        for tile in self._buttons.values():
            tile.setCheckable(True)
            group.addButton(tile)
        side, places = QFrame(), column(*self._buttons.values(), spacing=2)
        places.addSpacing(4)
        places.addWidget(separator())
        places.addSpacing(4)
        places.addWidget(Tile("home", tr("All studies"), "", controller.close, role="nav"))
        places.addStretch(1)  # the foot is kept for the progress of jobs
        side.setProperty("role", "side")
        side.setFixedWidth(SIDE_WIDTH)
        set_layout(side, places, (8, 14, 9, 8))
        set_layout(self, row(side, self._stack, spacing=0))

    @property
    def page(self) -> QWidget:
        return self._pages[self.place]

    def go_to(self, place: str) -> None:
        """A page's key, or one of its sections, as in "results/laptops"."""
        self.place, _, section = place.partition("/")
        if self.place not in self._pages:
            self._pages[self.place] = pages()[self.place].make(self._controller)
            self._stack.addWidget(self._pages[self.place])
        page = self._pages[self.place]
        self._buttons[self.place].setChecked(True)
        self._stack.setCurrentWidget(page)
        page.setFocus()
        if section and isinstance(page, _Sectioned):
            page.go_to(section)
