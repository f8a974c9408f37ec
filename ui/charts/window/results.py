"""The results in the window: the answer, and under it the topics, of which one at a time may be open."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, pairwise

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QFrame, QWidget

from engine.study.parts import WHOLE
from ui.charts.blocks import Block, Figure, Note, Section, Table, Text
from ui.charts.contents import IN_SCORES, SECTIONS, TOPICS, topics_of
from ui.charts.drawing.colours import DARK, LIGHT
from ui.charts.glossary import Glossary
from ui.charts.summary import summary
from ui.charts.targets import answered_dimensions, part_names, unit_meaning
from ui.charts.window.answer_card import AnswerCard
from ui.charts.window.card import as_card, note_label, style_sheet
from ui.charts.window.figure_card import SETTLING, FigureCard
from ui.charts.window.respondent_list import RespondentList
from ui.charts.window.simulator import Simulator
from ui.charts.window.table_card import TableView, table_layout
from ui.charts.window.topic_view import Holder, TopicView
from ui.charts.words import sentences
from ui.i18n.text import tr
from ui.operations.results import Results
from ui.widgets import DropDown, column, label, page, scrolling

MOST_STACKED = 4  # figures in a section; more are chosen from a list
FIRST_PEOPLE = 5  # rows in sight on the first screen


class ResultsView(QWidget):
    """Only asks for a chart to be saved or a respondent excluded: its host confirms, acts and shows new results."""

    exclude_requested = Signal(str)
    include_requested = Signal(str)
    withdraw_requested = Signal(str)
    person_requested = Signal(str)
    page_requested = Signal(str)
    save_requested = Signal(object)  # a figure or a table

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.results: Results | None = None  # of the part chosen, or of the whole study
        self._study: Results | None = None
        self.section = ""  # the one that is open
        self.answer: AnswerCard | None = None
        self.respondents: RespondentList | None = None
        self.figures: list[FigureCard] = []
        self._composed: dict[str, list[dict[str, str]]] = {}  # by part, the simulator's options, which outlast it
        self._colours, self._offered = LIGHT, dict[str, tuple[Section, Sequence[Block]]]()
        self.part, self._first = DropDown(), Holder()
        self.part.setAccessibleName(tr("Part of the study"))
        self.part.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.part.setMaximumWidth(540)
        self.part.activated.connect(self._show_part)
        self.topics = {topic.key: TopicView(tr(topic.title)) for topic in TOPICS}
        layout = column(self.part, self._first, column(*self.topics.values(), spacing=0))
        layout.setContentsMargins(0, 0, 16, 12)
        layout.addStretch(1)
        self._scroll = scrolling(page(layout))
        self._scroll.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # or a redraw changes the width
        self.setLayout(whole := column(self._scroll))
        whole.setContentsMargins(0, 0, 0, 0)
        for widget in (self.part, *self.topics.values()):
            widget.hide()
        for topic in self.topics.values():
            topic.toggle.clicked.connect(partial(self._toggled, topic))
            topic.tabs.currentChanged.connect(lambda place, topic=topic: self._open(topic.keys[place]))
        self.set_dark(False)

    def show_results(self, results: Results) -> None:
        """Keeps the open part and section, its chart, its scrolling and the respondent selected."""
        self._study, chosen = results, self.part.currentData()
        self.part.clear()
        self.part.addItem(tr("Whole study ({n} parts)", n=len(results.parts)), WHOLE)
        for name, wording in part_names(results).items():
            self.part.addItem(tr("Part: {name}", name=wording), name)
        self.part.setCurrentIndex(max(self.part.findData(chosen), 0))
        self.part.setVisible(bool(results.parts))
        self._show_part()

    def _show_part(self) -> None:
        if (study := self._study) is None:
            return
        before, results = self.results, study.parts.get(self.part.currentData(), study)
        self.results, self._offered = results, {}
        listed = {"respondents"} if not results.part and (results.study.sittings or results.excluded) else set()
        for topic in topics_of(results):
            own = {s.key: (s, blocks) for s in topic.sections if (blocks := s.blocks(results)) or s.key in listed}
            self._offered |= own
            with QSignalBlocker(self.topics[topic.key].tabs):
                self.topics[topic.key].offer([section for section, _ in own.values()])
        self._show_answer()
        self._open(self.section, keep=before is not None and before.part == results.part)
        if before is None:
            self._scroll_to_open()

    def show_section(self, key: str) -> None:
        """Before there are results, says which section they will open in."""
        if self._study and key not in self._offered:  # it may be some part's
            parts = self._study.parts.items()
            owners = (name for name, own in parts for s in SECTIONS if s.key == key and s.blocks(own))
            self.part.setCurrentIndex(self.part.findData(next(owners, WHOLE)))
            self._show_part()
        self._open(key)
        self._scroll_to_open()

    def set_dark(self, dark: bool) -> None:
        self._colours = DARK if dark else LIGHT
        self.setStyleSheet(style_sheet(self._colours))
        self._show_answer()
        self._open(self.section, keep=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.answer:
            self.answer.arrange(self.width())

    def _show_answer(self) -> None:
        if not self.results:
            return
        found, people, save = summary(self.results, codes=True), None, self.save_requested.emit
        tables = (
            (key, b) for key, (_, own) in self._offered.items() for b in own if isinstance(b, Table) and b.of_people
        )
        for key, table in islice(tables, 1):
            view = TableView(replace(table, title=tr("Each person"), caption=""), FIRST_PEOPLE)
            people = table_layout(view, save, self.person_requested.emit)
            found = replace(found, see="") if found.see == key else found
        self.answer = AnswerCard(found, self._colours, save, self._see, people)
        self.answer.arrange(self.width())
        self._first.hold(self.answer)

    def _see(self, key: str) -> None:
        (self.page_requested.emit if "/" in key else self.show_section)(key)

    def _toggled(self, topic: TopicView, *_: object) -> None:
        self._open(topic.keys[topic.tabs.currentIndex()] if topic.toggle.isChecked() else "")
        self._scroll_to_open()

    def _scroll_to_open(self) -> None:
        for topic in (topic for topic in self.topics.values() if self.section in topic.keys):
            QTimer.singleShot(SETTLING, self, lambda t=topic: self._scroll.verticalScrollBar().setValue(t.y()))

    def _open(self, key: str, keep: bool = False) -> None:
        self.section = key if self.results is None or key in self._offered else ""
        chosen = self.figures[0].choice.currentText() if keep and self.figures else ""
        old_list, self.respondents, self.figures = self.respondents, None, []
        for topic in self.topics.values():
            if key in topic.keys:
                with QSignalBlocker(topic.tabs):
                    topic.tabs.setCurrentIndex(topic.keys.index(key))
                self._fill(topic, chosen, keep)
            topic.set_open(key in topic.keys)
        if keep and old_list and self.respondents:
            self.respondents.search.setText(old_list.search.text())
            self.respondents.select(old_list.code)
        stops = [each for each in self.findChildren(QWidget) if each.focusPolicy() & Qt.FocusPolicy.TabFocus]
        for before, after in pairwise(each for each in stops if each.isVisibleTo(self)):
            QWidget.setTabOrder(before, after)  # what is made late would come last

    def _fill(self, topic: TopicView, chosen: str, keep: bool) -> None:
        assert self.results
        section, blocks = self._offered[self.section]
        units = (unit_meaning(self.results, name) for name in answered_dimensions(self.results))
        scored = section.key in IN_SCORES and not self.results.parts
        about = sentences(tr(section.about), *dict.fromkeys(units if scored else ()))
        parts = self._cards(Glossary().among([*[Text(about, "muted")] * bool(about), *blocks]), chosen)
        if section.key == "respondents" and not self.results.part:
            requests = (self.exclude_requested.emit, self.include_requested.emit, self.withdraw_requested.emit)
            parts.append(respondents := RespondentList(self.results, *requests))
            self.respondents = respondents
        if section.key == "simulator":
            parts.append(Simulator(self.results, self._composed.setdefault(self.results.part, [])))
        content = page(layout := column(*parts, spacing=14))
        layout.setContentsMargins(0, 0, 0, 16)
        tables = [table for table in topic.holder.findChildren(TableView) if keep and table.isVisibleTo(topic.holder)]
        for was, now in zip(tables, content.findChildren(TableView), strict=False):
            now.sortByColumn(was.horizontalHeader().sortIndicatorSection(), was.horizontalHeader().sortIndicatorOrder())
        topic.holder.hold(content)

    def _cards(self, blocks: list[Block | Note], chosen: str) -> list[QWidget]:
        figures, cards = [block for block in blocks if isinstance(block, Figure)], list[QWidget]()
        for block in blocks:
            if isinstance(block, Text):
                cards.append(label(block.text, block.role))
            elif isinstance(block, Note):
                cards.append(note_label(block))
            elif isinstance(block, Table):
                table = table_layout(TableView(block), self.save_requested.emit, self.person_requested.emit)
                cards.append(as_card(QFrame(), table))
            elif len(figures) <= MOST_STACKED or not self.figures:
                offered = [block] if len(figures) <= MOST_STACKED else figures
                self.figures.append(FigureCard(offered, self._colours, self.save_requested.emit, chosen))
                cards.append(self.figures[-1])
        return cards
