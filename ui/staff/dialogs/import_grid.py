"""A table's first rows and how each is read, under a choice of what each column holds."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from engine.messages import Message
from storage.tables.sheets import Line
from ui.i18n.text import tr
from ui.operations.importing.previewing import Preview
from ui.staff.dialogs.import_words import read_as
from ui.staff.widgets.controls import ComboBox
from ui.staff.widgets.layouts import clear_layout, container, row
from ui.staff.widgets.table import Table
from ui.widgets import column

_ROW_NUMBERS, _READ_AS, _COLUMN, _MOST_COLUMNS = 56, 260, 142, 250


class ImportGrid:
    def __init__(self, set_role: Callable[[str, str], object]) -> None:
        """`set_role` gets a column's heading and the role chosen for it."""
        self._set_role, self._pickers = set_role, row(spacing=0)
        self._header: list[str] = []
        self._roles: list[ComboBox] = []
        self._rows = Table[Line](tr("The table's first rows"), {}, self._cells)
        self._above = QScrollArea(widgetResizable=True)
        self._above.setWidget(container(self._pickers, (_ROW_NUMBERS + 3, 0, 0, 0)))
        self._above.setFixedHeight(36)
        self._above.setStyleSheet("QComboBox { padding: 6px 0 6px 6px; } QComboBox::drop-down { width: 22px; }")
        self._above.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._above.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._rows.horizontalScrollBar().valueChanged.connect(self._above.horizontalScrollBar().setValue)
        self._above.horizontalScrollBar().valueChanged.connect(self._sync_scrolling)
        self._rows.horizontalHeader().setEnabled(False)  # the columns stay under their choices
        self.layout = column(self._above, self._rows, spacing=6)

    def show(self, preview: Preview, offered: Mapping[str, str]) -> None:
        self._preview = preview
        if preview.header[:_MOST_COLUMNS] != self._header:
            self._set_header(preview.header[:_MOST_COLUMNS])
        self._rows.set_rows(preview.lines)
        if self._rows.isColumnHidden(1) and not preview.problems:  # how the rows are read comes into view
            self._sync_scrolling(0)
        self._rows.setColumnHidden(1, bool(preview.problems))
        self._pickers.setContentsMargins(_ROW_NUMBERS + 3 + (0 if preview.problems else _READ_AS), 0, 0, 0)
        self._above.setVisible(not preview.matrix)
        for place, picker in enumerate(self._roles):
            role = preview.roles.get(place, "" if preview.problems else "ignore")
            picker.set_options({**offered, role: offered.get(role, role)})
            picker.set_value(role)

    def bring_into_view(self, question: Message) -> None:
        """The column that it is about."""
        name = question.values.get("column") or next(iter(question.values.get("names", ())), None)
        if name in self._header:
            right = self._rows.horizontalHeader().sectionPosition(2 + self._header.index(name)) + _COLUMN
            self._rows.doItemsLayout()
            self._rows.horizontalScrollBar().setValue(right - self._rows.viewport().width())

    def _cells(self, line: Line) -> list[object]:
        answers = self._preview.read_as.get(line[0])
        return [line[0], read_as(answers, self._preview.attributes) if answers else tr("Left out"), *line[1]]

    def _set_header(self, header: list[str]) -> None:
        self._header, self._roles = header, [ComboBox({}, name) for name in header]
        own = [(tr("Row"), _ROW_NUMBERS), (tr("Read as"), _READ_AS)]
        self._rows.set_columns([*own, *((name, _COLUMN) for name in header)])
        clear_layout(self._pickers)
        for name, picker in zip(header, self._roles, strict=True):
            picker.setFixedWidth(_COLUMN - 6)
            picker.activated.connect(partial(self._choose_role, name, picker))
            self._pickers.addWidget(picker)
            self._pickers.addSpacing(6)
        self._pickers.addSpacing(_COLUMN)
        self._pickers.addStretch()

    def _choose_role(self, heading: str, picker: ComboBox, _: int) -> None:
        self._set_role(heading, picker.value)

    def _sync_scrolling(self, offset: int) -> None:
        """The choices scroll by themselves when Tab reaches one that is out of sight."""
        self._rows.horizontalScrollBar().setValue(offset)
        self._above.horizontalScrollBar().setValue(self._rows.horizontalScrollBar().value())
