"""A table as a widget."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QFont, QIcon, QPixmap, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QTableView, QVBoxLayout, QWidget

from ui.charts.blocks import Table
from ui.charts.drawing.canvas import tooltip
from ui.charts.drawing.intervals import THUMBNAIL
from ui.i18n.text import tr
from ui.pictures import decode
from ui.widgets import button, column, label

LONG_TABLE = 15
PICTURE = QSize(THUMBNAIL, 40)
Index = QModelIndex | QPersistentModelIndex


class _Model(QAbstractTableModel):
    def __init__(self, table: Table, parent: QWidget) -> None:
        super().__init__(parent)
        self.table, self.rows = table, list(table.rows)

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.table.header)

    def _alignment(self, place: int) -> Qt.AlignmentFlag:
        side = Qt.AlignmentFlag.AlignRight if place in self.table.numeric else Qt.AlignmentFlag.AlignLeft
        return side | Qt.AlignmentFlag.AlignVCenter

    def _follows_a_figure(self, place: int) -> bool:
        return place - 1 in self.table.numeric and place not in self.table.numeric

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        text = self.rows[index.row()][index.column()]
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return self._alignment(index.column())
        if role == Qt.ItemDataRole.DisplayRole and self._follows_a_figure(index.column()):
            return f"\u2003{text}"
        if role == Qt.ItemDataRole.DecorationRole and index.column() == 0 and text in self.table.pictures:
            return QIcon(QPixmap.fromImage(decode(self.table.pictures[text], PICTURE * 2)))
        if role == Qt.ItemDataRole.FontRole and index.column() == 0 and self.table.of_people:
            (link := QFont()).setUnderline(True)
            return link
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(text)
        return text if role == Qt.ItemDataRole.DisplayRole else None

    def headerData(self, place: int, way: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if way == Qt.Orientation.Vertical:
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return self._alignment(place)
        gap = "\u2003" * self._follows_a_figure(place)
        return gap + self.table.header[place] if role == Qt.ItemDataRole.DisplayRole else None

    def sort(self, place: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        def key(row: Sequence[str]) -> tuple[float, str]:
            found = re.search(r"-?\d+(\.\d+)?", row[place].replace(",", "").replace("\u2212", "-"))
            return float(found[0]) if found and place in self.table.numeric else -float("inf"), row[place]

        if place >= 0:
            self.beginResetModel()
            self.rows.sort(key=key, reverse=order == Qt.SortOrder.DescendingOrder)
            self.endResetModel()


class TableView(QTableView):
    """A short table is shown whole, with its text wrapped. A long one scrolls."""

    def __init__(self, table: Table, most_rows: int = LONG_TABLE) -> None:
        super().__init__()
        self.content, self._most_rows = _Model(table, self), most_rows
        self.setModel(self.content)
        self.setAccessibleName(table.title)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.setIconSize(PICTURE)
        self.verticalHeader().setDefaultSectionSize(PICTURE.height() + 12 if table.pictures else 34)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(50)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        self.setSortingEnabled(True)
        self.content.modelReset.connect(self._fit)

    def _fit(self) -> None:
        header, rows = self.horizontalHeader(), len(self.content.rows)
        titles = [self.content.headerData(c, Qt.Orientation.Horizontal) for c in range(header.count())]
        widths = [
            max(self.sizeHintForColumn(c) + 12, header.fontMetrics().horizontalAdvance(title) + 12)
            for c, title in enumerate(titles)
        ]
        room = self.viewport().width()
        while sum(widths) > room and max(widths) > 130:
            widths[widths.index(max(widths))] -= 5
        for place, width in enumerate(widths):
            self.setColumnWidth(place, max(width * room // sum(widths), width))
        if rows <= LONG_TABLE:
            self.resizeRowsToContents()
        tall = sum(self.rowHeight(row) for row in range(min(rows, self._most_rows)))
        bar = self.horizontalScrollBar().sizeHint().height() * (sum(widths) > room)
        self.setFixedHeight(header.sizeHint().height() + tall + bar + 2 * self.frameWidth() + 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit()


def table_layout(view: TableView, save: Callable[[Table], object], see: Callable[[str], object]) -> QVBoxLayout:
    table, top = view.content.table, QHBoxLayout()
    top.addWidget(label(table.title, "heading"), 1)
    if whole := table.whole:
        top.addWidget(button(tr("Save table…"), lambda: save(whole())))
    if table.of_people:
        view.setProperty("role", "people")
        view.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        view.selectRow(0)
        view.content.modelReset.connect(lambda: view.selectRow(0))
        show = button(tr("Show their result"), lambda: see(view.content.rows[view.currentIndex().row()][0]), "link")
        top.addWidget(show)
        view.activated.connect(show.click)
    return column(top, view, *[label(table.caption, "muted")] * bool(table.caption))
