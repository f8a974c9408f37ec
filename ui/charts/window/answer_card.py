"""The first screen of the results: the answer and its chart, with how sure that is and what to do next beside it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QVBoxLayout

from ui.charts.blocks import Figure, Summary, Text
from ui.charts.drawing.colours import Colours
from ui.charts.glossary import Glossary
from ui.charts.window.card import note_label
from ui.charts.window.figure_card import FigureView
from ui.i18n.text import mark, tr
from ui.widgets import button, column, label

NARROWEST_ABREAST = 960  # of the page; below it, the words go under the chart
_LINKS = {
    "editor/goal": mark("Set a line"),
    "personal": mark("See each person"),
    "cutoff": mark("See each person"),
    "changes": mark("See the change in full"),
    "simulator": mark("Predict a choice"),
    "labels": mark("See every label"),
    "camps": mark("See each camp"),
    "contrasts": mark("See the differences"),
    "agreement": mark("See where raters disagree"),
    "raters": mark("See each rater"),
    "machines": mark("See each machine"),
    "arms": mark("See the arms side by side"),
    "control": mark("See the comparison in full"),
}


class AnswerCard(QFrame):
    def __init__(
        self,
        found: Summary,
        colours: Colours,
        save: Callable[[Figure], object],
        see: Callable[[str], object],
        people: QVBoxLayout | None,
    ) -> None:
        """`people` goes under the chart."""
        super().__init__()
        self.setProperty("role", "card")
        self.chart, self._middle, drawn = FigureView(colours), QHBoxLayout(), column()
        head = column(*[label(found.question, "muted")] * bool(found.question), label(found.answer, "lead"), spacing=2)
        self._middle.setSpacing(24)
        if figure := found.chart:
            self.chart.put(figure)
            under = QHBoxLayout()
            under.addWidget(label(figure.caption, "small"), 1)
            under.addWidget(
                button(tr("Save chart…"), lambda: save(figure), "link"), alignment=Qt.AlignmentFlag.AlignTop
            )
            drawn.addLayout(column(self.chart, under, spacing=4))
        if people:
            drawn.addLayout(people)
        if drawn.count():
            drawn.addStretch()
            self._middle.addLayout(drawn, 2)
        self._middle.addLayout(beside := _paragraphs(found.beside()), 1)
        if found.see:
            link = button(tr(_LINKS[found.see]), lambda: see(found.see))
            beside.addSpacing(4)
            beside.addWidget(link, alignment=Qt.AlignmentFlag.AlignLeading)
        beside.addStretch()
        notes = map(note_label, Glossary().new_in(*replace(found, chart=figure and replace(figure, title="")).blocks()))
        warnings = (label(warning, "notice") for warning in found.warnings)
        self.setLayout(layout := column(head, *warnings, self._middle, _paragraphs(found.below()), *notes, spacing=12))
        layout.setContentsMargins(22, 16, 22, 14)

    def arrange(self, width: int) -> None:
        ways = QBoxLayout.Direction
        self._middle.setDirection(ways.LeftToRight if width >= NARROWEST_ABREAST else ways.TopToBottom)


def _paragraphs(texts: Sequence[Text]) -> QVBoxLayout:
    layout = column(spacing=6)
    for text in texts:
        if text.role == "heading" and layout.count():
            layout.addSpacing(10)
        layout.addWidget(label(text.text, text.role))
    return layout
