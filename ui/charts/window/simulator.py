"""The simulator: staff compose options, and see the share of people who would choose each."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QCompleter, QFrame, QGridLayout, QHBoxLayout, QLabel, QWidget

from engine.study.attributes import Attribute, Option
from engine.study.problems import InputError
from storage.tables.option_ids import level_of
from ui.charts.options.names import attribute_name, level_name
from ui.charts.options.simulator import LETTERS, cautions, dimensions
from ui.charts.targets import dimension_name
from ui.charts.window.card import as_card
from ui.charts.words import NOTHING, percent, sentence
from ui.i18n.text import tr
from ui.operations.results import Results
from ui.widgets import DropDown, button, column, label

FEWEST, MOST = 2, len(LETTERS)  # options
TYPING = 250  # milliseconds after the last key


class Simulator(QFrame):
    def __init__(self, results: Results, composed: list[dict[str, str]]) -> None:
        """`composed` has each option's texts by attribute, to start with, and is kept up to date."""
        super().__init__()
        self._results, self._attributes, self._table = results, results.definition.attributes, QWidget()
        self._composed = composed
        self._boxes: list[dict[str, DropDown]] = []  # for each option, by attribute
        self._figures: list[tuple[QLabel, QLabel]] = []
        self.dimension, self._notes = DropDown(), label("", "notice")
        self.dimension.setAccessibleName(tr("Dimension"))
        self.dimension.addItems([dimension_name(results, name) for name in dimensions(results)])
        self._add = button(tr("Add an option"), lambda: self._lay_out([*self._composed, {}]))
        self._typed = QTimer(self, singleShot=True, interval=TYPING)
        self._typed.timeout.connect(self._show)
        self.dimension.currentIndexChanged.connect(self._show)
        top = QHBoxLayout()
        top.addWidget(self.dimension if self.dimension.count() > 1 else label(tr("Share of choices"), "heading"), 1)
        top.addWidget(self._add)
        caption = tr(
            "Ranges are 95% intervals. Shares allow for people's differing tastes, but not for choosing none. "
            "People saw two options at a time, so shares among three or more rest on the model, which overstates the "
            "joint share of options that are nearly the same."
        )
        self._column = column(top, self._notes, self._table, label(caption, "muted"))
        as_card(self, self._column)
        self._lay_out(composed or [{}] * FEWEST)

    def _lay_out(self, composed: list[dict[str, str]]) -> None:
        old, self._table, grid = self._table, QWidget(), QGridLayout()
        grid.setContentsMargins(0, 0, 0, 6)
        grid.setHorizontalSpacing(14)
        self._table.setLayout(grid)
        self._boxes, self._figures = [], [(label("", "share"), label("", "muted")) for _ in composed]
        for row, attribute in enumerate(self._attributes, 3):
            grid.addWidget(label(attribute_name(attribute)), row, 0)
        for place, texts in enumerate(composed):
            name = tr("Option {letter}", letter=LETTERS[place])
            self._boxes.append({a.id: self._box(a, name, place, texts.get(a.id, "")) for a in self._attributes})
            parts: list[QWidget] = [label(name), *self._figures[place], *self._boxes[place].values()]
            parts += [button(tr("Remove"), partial(self._remove, place), "link")] if len(composed) > FEWEST else []
            for row, part in enumerate(parts):
                grid.addWidget(part, row, place + 1)
            grid.setColumnStretch(place + 1, 1)
        self._column.replaceWidget(old, self._table)
        old.hide()
        old.deleteLater()
        self._add.setEnabled(len(composed) < MOST)
        self._changed()
        self._show()

    def _remove(self, place: int) -> None:
        self._lay_out([texts for other, texts in enumerate(self._composed) if other != place])

    def _box(self, attribute: Attribute, option: str, place: int, text: str) -> DropDown:
        """A number may also be typed."""
        box = DropDown()
        box.setAccessibleName(tr("{attribute}: {level}", attribute=option, level=attribute_name(attribute)))
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setEditable(attribute.numeric)
        box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        if attribute.numeric:
            box.setCompleter(QCompleter(box))  # or typing 1 would give 15
        box.addItems([level_name(attribute, level) for level in attribute.levels])
        box.view().setMinimumWidth(min(box.view().sizeHintForColumn(0) + 40, 600))
        box.setCurrentIndex(box.findText(text) if box.findText(text) >= 0 else place % box.count())
        box.setCurrentText(text or box.currentText())
        box.currentTextChanged.connect(self._changed)
        return box

    def _changed(self) -> None:
        self._composed[:] = [{name: box.currentText() for name, box in boxes.items()} for boxes in self._boxes]
        self._typed.start()

    def _option(self, boxes: dict[str, DropDown]) -> Option:
        return tuple(
            level_of(a, boxes[a.id].currentText().strip()) if a.numeric else a.levels[boxes[a.id].currentIndex()]
            for a in self._attributes
        )

    def _show(self) -> None:
        self._typed.stop()
        dimension, figures = dimensions(self._results)[self.dimension.currentIndex()], [(NOTHING, "")] * MOST
        try:
            options = list(map(self._option, self._boxes))
        except InputError as error:
            notes = [text[:1].upper() + text[1:] for text in map(sentence, error.problems)]
        else:
            notes = list(cautions(self._results, dimension, options))
            figures = [
                (percent(share.mean), tr("{lower} to {upper}", lower=percent(share.lower), upper=percent(share.upper)))
                for share in self._results.shares(dimension, options)
            ]
        for (share, span), texts in zip(self._figures, figures, strict=False):
            share.setText(texts[0])
            span.setText(texts[1])
        self._notes.setText("\n".join(notes))
        self._notes.setVisible(bool(notes))
