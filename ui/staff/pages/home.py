"""The first page: go back to a study, say what a new one is to find out, or try a demo."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from ui.i18n.text import tr
from ui.staff import preferences
from ui.staff.actions import importing, opening
from ui.staff.controller import Controller
from ui.staff.demos import Demo, demos
from ui.staff.purposes import IMPORT, purposes
from ui.staff.widgets.controls import Tile, caption
from ui.staff.widgets.file_dialogs import get_folder
from ui.staff.widgets.layouts import centred, clear_layout, container, grid, row, set_layout, top_aligned
from ui.widgets import button, column, label

_ACROSS = 3
_LINE = 230  # pixels of text in a tile


class Home(QWidget):
    def __init__(self, controller: Controller, new_study: Callable[..., object]) -> None:
        """`new_study` takes the key of a purpose, or a `folder`."""
        super().__init__()
        self._controller, self._recent = controller, column()
        mark = QLabel()
        mark.setPixmap(self.windowIcon().pixmap(48))
        name = column(label("Binquire", "title"), label(tr("Small questions, true error bars, no network."), "muted"))
        name.setSpacing(0)
        choose = button(tr("Open…"), partial(opening.choose_and_open, controller))
        choose.setToolTip(tr("A study, a definition or a table of answers."))
        self._recent_part = container(column(label(tr("Recent studies"), "heading"), self._recent))
        tries = column(label(tr("Try a demo"), "heading"), row(*map(self._link, demos()), None, spacing=2), spacing=4)
        parts = top_aligned(
            row(mark, name, choose, spacing=14, wide=name),
            self._recent_part,
            self._purposes(new_study),
            tries,
            spacing=24,
        )
        parts.insertStretch(0, 1)
        parts.addStretch(1)
        set_layout(self, centred(parts))

    def _purposes(self, new_study: Callable[..., object]) -> QLayout:
        acts = {IMPORT: partial(importing.import_answers, self._controller, new=True)}
        *asked, imported = (
            Tile(p.icon, p.name, p.summary, acts.get(key, partial(new_study, key))) for key, p in purposes().items()
        )

        def choose() -> None:
            if folder := get_folder(self, tr("Choose a folder…")):
                new_study(folder=folder)

        begin = button(tr("Begin with a folder…"), choose, "primary")
        drop = caption(tr("or drop one on this window"), "small")
        heading = row(caption(tr("New study: what do you want to learn?"), "heading"), None, begin, drop, spacing=8)
        return column(heading, grid(asked, _ACROSS), imported, spacing=12)

    def _link(self, demo: Demo) -> QWidget:
        link = button(demo.title, partial(opening.try_demo, self._controller, demo), "link")
        link.setToolTip(demo.summary)
        link.setAccessibleDescription(demo.summary)
        return link

    def showEvent(self, event: QShowEvent) -> None:
        self._list_recent()

    def _folder(self, path: Path) -> str:
        """As many of its last names as fit on a line."""
        ends = (str(Path("…" * bool(cut), *path.parts[cut:])) for cut in range(len(path.parts)))
        return next((end for end in ends if self.fontMetrics().horizontalAdvance(end) <= _LINE), path.name)

    def _list_recent(self) -> None:
        clear_layout(self._recent)
        reopen = partial(opening.open_recent, self._controller, forgotten=self._list_recent)
        tiles = [
            Tile("form", path.stem, self._folder(path.parent), partial(reopen, path)) for path in preferences.recent()
        ]
        self._recent.addLayout(grid(tiles, _ACROSS))
        self._recent_part.setVisible(bool(tiles))
