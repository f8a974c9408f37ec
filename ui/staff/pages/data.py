"""The few things done daily with a study's data, and one click away the rest."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from storage.laptop import home
from ui.disclosure import Disclosure
from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.data_commands import Command, daily, occasional
from ui.staff.widgets.controls import Tile
from ui.staff.widgets.layouts import centred, clear_layout, container, grid, set_layout, top_aligned
from ui.widgets import column, label


class Data(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._rest = controller, column(spacing=6)
        self._offered: list[str] = []
        locked = tr("Locked with a passphrase. Reports and exports are not.") if controller.study.key else ""
        where = tr("Everything is kept in {path}.", path=controller.study.path)
        backups = tr("Each answer is backed up at once on this laptop, in {folder}.", folder=home.folder() / "backups")
        heading = column(label(tr("Data"), "title"), label(f"{where} {locked}\n{backups}", "muted"), spacing=2)
        set_layout(self, centred(top_aligned(heading, self._tiles(daily()), self._rest, spacing=16), 760))
        controller.changed.connect(self._refresh)
        self._refresh()

    def _tiles(self, commands: Sequence[Command]) -> QWidget:
        tiles = (Tile(each.icon, each.name, each.about, partial(each.act, self._controller)) for each in commands)
        return container(grid(tiles, 2))

    def _refresh(self) -> None:
        """Only what applies to this study."""
        study = self._controller.study
        groups = {title: [each for each in own if each.applies(study)] for title, own in occasional().items()}
        if (offered := [each.name for own in groups.values() for each in own]) != self._offered:
            self._offered = offered
            clear_layout(self._rest)
            for title in filter(groups.get, groups):
                self._rest.addWidget(Disclosure(title, partial(self._tiles, groups[title])))
