"""The first page: make a study, open one, go back to a recent one, or try a demo."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from ui.i18n.text import tr
from ui.staff import preferences
from ui.staff.actions import opening
from ui.staff.controller import Controller
from ui.staff.demos import demos
from ui.staff.widgets.controls import Tile
from ui.staff.widgets.layouts import centred, clear_layout, container, equal_row, row, set_layout, top_aligned
from ui.widgets import column, label


class Home(QWidget):
    def __init__(self, controller: Controller, new_study: Callable[[], object]) -> None:
        super().__init__()
        self._controller, self._recent = controller, QGridLayout()
        self._recent.setSpacing(12)
        mark = QLabel()
        mark.setPixmap(self.windowIcon().pixmap(56))
        name = column(label("Binquire", "title"), label(tr("Small questions, true error bars, no network."), "muted"))
        name.setSpacing(0)
        choose = partial(opening.choose_and_open, controller)
        ways = equal_row(
            Tile(
                "plus", tr("New study"), tr("From a folder of pictures or sounds, or a list of questions."), new_study
            ),
            Tile("folder", tr("Open…"), tr("A study, a definition or a table of answers. Or drop one here."), choose),
        )
        tiles = [Tile(d.icon, d.title, d.summary, partial(opening.try_demo, controller, d)) for d in demos()]
        self._recent_part = container(column(label(tr("Recent studies"), "heading"), self._recent))
        across = -(-len(tiles) // 2)
        tries = column(label(tr("Try a demo"), "heading"), equal_row(*tiles[:across]), equal_row(*tiles[across:]))
        parts = top_aligned(row(mark, name, spacing=14, wide=name), ways, self._recent_part, tries, spacing=22)
        parts.insertStretch(0, 1)
        parts.addStretch(1)
        set_layout(self, centred(parts))

    def showEvent(self, event: QShowEvent) -> None:
        self._list_recent()

    def _shortened(self, text: str) -> str:
        return self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, 215)

    def _list_recent(self) -> None:
        clear_layout(self._recent)
        paths = preferences.recent()
        for place, path in enumerate(paths):
            act = partial(opening.open_recent, self._controller, path, self._list_recent)
            tile = Tile("form", self._shortened(path.stem), self._shortened(str(path.parent)), act)
            self._recent.addWidget(tile, *divmod(place, 3))
        for place in range(3):
            self._recent.setColumnStretch(place, 1)
        self._recent_part.setVisible(bool(paths))
