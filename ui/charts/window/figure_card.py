"""A figure as a widget."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QFrame, QHBoxLayout, QWidget

from ui.charts.blocks import Figure
from ui.charts.drawing.canvas import Canvas
from ui.charts.drawing.colours import Colours
from ui.charts.window.card import as_card
from ui.i18n.text import tr
from ui.widgets import DropDown, button, column, label

NARROWEST, WIDEST = 540, 1100
SETTLING = 80  # milliseconds after the last resize


class FigureView(QWidget):
    """Draws its figure afresh for each width, so that text keeps its size."""

    def __init__(self, colours: Colours) -> None:
        super().__init__()
        self._colours = colours
        self.figure: Figure | None = None
        self.canvas: Canvas | None = None
        self.setMinimumWidth(NARROWEST)
        self._settled = QTimer(self, singleShot=True, interval=SETTLING)
        self._settled.timeout.connect(self._draw)

    def put(self, figure: Figure) -> None:
        self.figure = figure
        self.setAccessibleName(figure.title)
        self.setAccessibleDescription(figure.caption)
        self._draw()

    def _draw(self) -> None:
        if self.figure is None or not self.isVisible():
            return
        if self.canvas:
            self.canvas.discard()
        self.canvas = Canvas(self.figure.draw, self._colours, min(self.width(), WIDEST))
        self.canvas.setParent(self)
        self.canvas.show()
        self.setFixedHeight(self.canvas.height())

    def showEvent(self, event: QShowEvent) -> None:
        if self.canvas is None:
            self._draw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.canvas and self.canvas.width() != min(self.width(), WIDEST):
            self._settled.start()


class FigureCard(QFrame):
    """One figure, or a choice among many."""

    def __init__(
        self, figures: Sequence[Figure], colours: Colours, save: Callable[[Figure], object], chosen: str = ""
    ) -> None:
        super().__init__()
        self.view, self._caption = FigureView(colours), label("", "muted")
        self._figures, self.choice = figures, DropDown()
        self.choice.addItems([figure.title for figure in figures])
        self.choice.setAccessibleName(tr("Chart to show"))
        self.choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.choice.setCurrentIndex(max(self.choice.findText(chosen), 0))
        self.choice.currentIndexChanged.connect(self._show)
        top = QHBoxLayout()
        top.addWidget(self.choice if len(figures) > 1 else label(figures[0].title, "heading"), 1)
        top.addWidget(button(tr("Save chart…"), lambda: save(figures[self.choice.currentIndex()])))
        as_card(self, column(top, self.view, self._caption))
        self._show(self.choice.currentIndex())

    def _show(self, place: int) -> None:
        self._caption.setText(self._figures[place].caption)
        self.view.put(self._figures[place])
