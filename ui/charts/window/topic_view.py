"""One topic of the results: a line that opens to a tab for each of its sections."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QHBoxLayout, QTabBar, QVBoxLayout, QWidget

from ui.charts.blocks import Section
from ui.charts.window.figure_card import SETTLING
from ui.charts.words import titled
from ui.disclosure import Disclosure
from ui.i18n.text import tr
from ui.widgets import column, label


class Holder(QWidget):
    """A place on the page whose content is replaced, while the page keeps its scrolling."""

    def __init__(self) -> None:
        super().__init__()
        self._content: QWidget | None = None
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)

    def hold(self, content: QWidget) -> None:
        if old := self._content:
            content.resize(old.size())
            self.setMinimumHeight(self.height())  # until the new charts know theirs
            QTimer.singleShot(SETTLING, self, lambda: self.setMinimumHeight(0))
            self._column.removeWidget(old)
            old.hide()
            old.deleteLater()  # its button may be the one that led here
        self._content = content
        self._column.addWidget(content)
        content.show()


class TopicView(Disclosure):
    def __init__(self, title: str) -> None:
        super().__init__(title, lambda: column(self.tabs, self.holder))
        self.keys: list[str] = []  # of its sections
        self.tabs, self.holder, self._hint = QTabBar(), Holder(), label("", "muted")
        self.tabs.setAccessibleName(title)
        self.tabs.setDrawBase(False)
        self.tabs.setExpanding(False)
        self.toggle.setMinimumWidth(250)
        self.toggle.toggled.connect(self._hint.setHidden)
        self._column.removeWidget(self.toggle)
        self._column.addLayout(line := QHBoxLayout())
        line.addWidget(self.toggle, alignment=Qt.AlignmentFlag.AlignLeading)
        line.addWidget(self._hint, 1)

    def offer(self, sections: Sequence[Section]) -> None:
        self.keys, titles = [section.key for section in sections], [tr(section.title) for section in sections]
        while self.tabs.count():
            self.tabs.removeTab(0)
        for title in titles:
            self.tabs.addTab(title)
        self._hint.setText(titled(*titles) if titles else "")
        self.setVisible(bool(sections))
