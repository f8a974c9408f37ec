"""The roster on the staff's page: who is due, narrowed by what is typed."""

import re
from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from ui.i18n.text import tr
from ui.i18n.wording import word
from ui.operations.roster import Attendee
from ui.widgets import current_palette

MOST_SHOWN = 200
_ROWS, _ROW_HEIGHT = 4, 34


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _unpadded(plain: str) -> str:
    """A search for p2 finds P02."""
    return re.sub(r"(?<!\d)0+(?=\d)", "", plain)


def _turn(person: Attendee) -> tuple[bool, int, str]:
    """Those who are due come first, and of them whoever has waited longest."""
    return not person.due, person.had, person.last


class RosterList(QTreeWidget):
    picked = Signal(str)

    def __init__(self, everyone: Sequence[Attendee]) -> None:
        super().__init__()
        self._everyone = [(person, _plain(person.code)) for person in sorted(everyone, key=_turn)]
        self.setAccessibleName(tr("Roster"))
        self.setColumnCount(3)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        colours = current_palette()
        self.setStyleSheet(
            f"QTreeWidget {{ border: 2px solid {colours.line}; border-radius: 8px; padding: 2px; outline: none; }}"
            f"QTreeWidget:focus {{ border-color: {colours.accent.strong}; }}"
            f"QTreeWidget::item {{ height: {_ROW_HEIGHT}px; padding: 0 8px; }}"
            f"QTreeWidget::item:selected {{ background: {colours.accent.strong}; color: {colours.card}; }}"
        )
        self.itemSelectionChanged.connect(self._pick)
        self.narrow("")

    def narrow(self, typed: str) -> None:
        """To the codes that hold what was typed, and then those with such a group. Nobody is picked by it."""
        wanted = _plain(typed)
        short = _unpadded(wanted)
        coded = {each.code: code for each, code in self._everyone if wanted in code or short == _unpadded(code)}
        found = [person for person, _ in self._everyone if person.code in coded]
        found.sort(key=lambda person: (coded[person.code] != wanted, _unpadded(coded[person.code]) != short))
        if len(found) < MOST_SHOWN:
            others = (person for person, _ in self._everyone if person.code not in coded)
            found += [p for p in others if any(_plain(label).startswith(wanted) for label in p.groups.values())]
        self.clear()
        for person in found[:MOST_SHOWN]:
            item = QTreeWidgetItem(self, [person.code, ", ".join(person.groups.values()), word(person.status)])
            item.setForeground(2, QColor(current_palette().accent.strong if person.due else current_palette().muted))
        if len(found) > MOST_SHOWN:
            QTreeWidgetItem(self, ["", tr("Type more to find the rest")]).setFlags(Qt.ItemFlag.NoItemFlags)
        self.setFixedHeight(max(1, min(_ROWS, len(found))) * _ROW_HEIGHT + 10)

    def keyboardSearch(self, _: str) -> None:
        """Qt would pick P10 for P1."""

    def _pick(self) -> None:
        for item in self.selectedItems():
            self.picked.emit(item.text(0))
