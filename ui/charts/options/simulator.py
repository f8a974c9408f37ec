"""The simulator: staff compose options, and see the share of people who would choose each."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QCompleter, QFrame, QGridLayout, QHBoxLayout, QLabel, QWidget

from engine.study.attributes import Attribute, Option
from engine.study.problems import InputError
from storage.tables.option_ids import level_of
from ui.charts.blocks import Block, Text
from ui.charts.options.names import attribute_name, level_name
from ui.charts.targets import answered_dimensions, dimension_name, notice
from ui.charts.win_rates import is_reversed
from ui.charts.words import NOTHING, percent, quoted, sentence
from ui.i18n.text import tr
from ui.operations.results import Results
from ui.widgets import DropDown, button, column, label

LETTERS = "ABCDE"
FEWEST, MOST = 2, len(LETTERS)  # options
TYPING = 250  # milliseconds after the last key


def _dimensions(results: Results) -> list[str]:
    composed = results.definition.kind.composes_options
    return [name for name in answered_dimensions(results) if composed and name not in results.withheld.no_scale]


def blocks(results: Results) -> list[Block]:
    said = tr("Compose options, and see the share of people who would choose each if they had to take one of them.")
    return [Text(said)] if _dimensions(results) else []


class Simulator(QFrame):
    def __init__(self, results: Results, composed: list[dict[str, str]]) -> None:
        """`composed` has each option's texts by attribute, to start with, and is kept up to date."""
        super().__init__()
        self.setProperty("role", "card")
        self._results, self._attributes, self._table = results, results.definition.attributes, QWidget()
        self._composed = composed
        self._boxes: list[dict[str, DropDown]] = []  # for each option, by attribute
        self._figures: list[tuple[QLabel, QLabel]] = []
        self.dimension, self._notes = DropDown(), label("", "notice")
        self.dimension.setAccessibleName(tr("Dimension"))
        self.dimension.addItems([dimension_name(results, name) for name in _dimensions(results)])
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
        self.setLayout(self._column)
        self._column.setContentsMargins(18, 14, 18, 16)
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
        dimension, figures = _dimensions(self._results)[self.dimension.currentIndex()], [(NOTHING, "")] * MOST
        try:
            options = list(map(self._option, self._boxes))
        except InputError as error:
            notes = [text[:1].upper() + text[1:] for text in map(sentence, error.problems)]
        else:
            notes = list(_cautions(self._results, dimension, options))
            figures = [
                (percent(share.mean), tr("{lower} to {upper}", lower=percent(share.lower), upper=percent(share.upper)))
                for share in self._results.shares(dimension, options)
            ]
        for (share, span), texts in zip(self._figures, figures, strict=False):
            share.setText(texts[0])
            span.setText(texts[1])
        self._notes.setText("\n".join(notes))
        self._notes.setVisible(bool(notes))


def _cautions(results: Results, dimension: str, options: list[Option]) -> Iterator[str]:
    definition = results.definition
    if is_reversed(results, dimension):
        yield tr("The question is reversed, so these are the shares who would be least likely to choose each.")
    for attribute, levels in zip(definition.attributes, zip(*options, strict=True), strict=True):
        low, *_, high = attribute.scored_levels
        if attribute.numeric and not all(low <= level <= high for level in levels):
            yield tr(
                "The study covers {name} from {lower} to {upper}. Beyond that, the shares are an extrapolation.",
                name=quoted(attribute_name(attribute)),
                lower=level_name(attribute, low),
                upper=level_name(attribute, high),
            )
    for letter, option in zip(LETTERS, options, strict=False):
        levels_of = dict(zip(definition.attribute_by_id, option, strict=True))
        if any(rule.items() <= levels_of.items() for rule in definition.options.forbid):
            yield tr("Option {letter} has a combination that the study forbids.", letter=letter)
    failed = (check for check in results.posterior.checks.model if check.dimension == dimension and not check.passes)
    yield from (notice(results, check.advice) for check in failed if check.advice)
