"""A table of plain text, of any length, whose cells are worked out as they come into view."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHeaderView, QTableView

Row = TypeVar("Row")
Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_AROUND_ROWS = 46  # the header and the frame


class _Model(QAbstractTableModel):
    def __init__(self, parent: QObject, cells: Callable[[Any], Sequence[object]]) -> None:
        super().__init__(parent)
        self.titles: list[str] = []
        self.rows: Sequence[Any] = ()
        self.cells = cells
        self.icon: Callable[[Any], QIcon | None] = lambda _: None

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self.titles[section] if shown else None

    def data(self, index: Index, role: int = 0) -> object:
        if role == Qt.ItemDataRole.DisplayRole:
            cells = self.cells(self.rows[index.row()])
            return " ".join(str(cells[index.column()])[:300].split()) if index.column() < len(cells) else ""
        if role == Qt.ItemDataRole.DecorationRole and index.column() == 0:
            return self.icon(self.rows[index.row()])
        return None


class Table(QTableView, Generic[Row]):
    selection_changed = Signal()

    def __init__(self, name: str, widths: Mapping[str, int], cells: Callable[[Row], Sequence[object]]) -> None:
        """`widths` is by the columns' titles. A column of width 0 takes what is spare."""
        super().__init__()
        self._model = _Model(self, cells)
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(30)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.horizontalHeader().setHighlightSections(False)
        self.set_columns(list(widths.items()))
        self.selectionModel().selectionChanged.connect(self.selection_changed)

    def set_columns(self, columns: Sequence[tuple[str, int]]) -> None:
        self._model.beginResetModel()
        self._model.titles = [title for title, _ in columns]
        self._model.endResetModel()
        for place, (_, width) in enumerate(columns):
            mode = QHeaderView.ResizeMode.Interactive if width else QHeaderView.ResizeMode.Stretch
            self.horizontalHeader().setSectionResizeMode(place, mode)
            self.setColumnWidth(place, width or 100)

    def set_icons(self, icon: Callable[[Row], QIcon | None], size: QSize) -> None:
        self._model.icon = icon
        self.setIconSize(size)
        self.verticalHeader().setDefaultSectionSize(max(30, size.height() + 6))

    def fit_rows(self, most: int) -> None:
        """As high as its rows, up to so many, and hidden with none."""
        self.setFixedHeight(_AROUND_ROWS + self.verticalHeader().defaultSectionSize() * min(len(self.rows), most))
        self.setVisible(bool(self.rows))

    @property
    def rows(self) -> Sequence[Row]:
        return self._model.rows

    @property
    def selected(self) -> list[Row]:
        places = sorted(index.row() for index in self.selectionModel().selectedRows())
        return [self.rows[place] for place in places]

    def select_last(self) -> None:
        self.selectRow(len(self.rows) - 1)

    def set_rows(self, rows: Sequence[Row]) -> None:
        """Rows that stay also stay chosen."""
        if rows == self.rows:
            self.viewport().update()
            return
        selected, scrolled = self.selected, self.verticalScrollBar().value()
        self._model.beginResetModel()
        self._model.rows = rows
        self._model.endResetModel()
        flags = QItemSelectionModel.SelectionFlag.Select | QItemSelectionModel.SelectionFlag.Rows
        for row in selected[:100]:
            if row in rows:
                self.selectionModel().setCurrentIndex(self._model.index(rows.index(row), 0), flags)
        self.verticalScrollBar().setValue(scrolled)
        self.selection_changed.emit()
