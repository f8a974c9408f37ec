"""The results in the window: a list of views, and the one that is open."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLayout, QListWidget, QListWidgetItem, QWidget

from engine.study.parts import WHOLE
from ui.charts.blocks import Block, Figure, Table, Text
from ui.charts.cards import FigureCard, TableView, table_card
from ui.charts.colours import DARK, LIGHT, Colours
from ui.charts.contents import SECTIONS, sections_of
from ui.charts.options.simulator import Simulator
from ui.charts.respondent_list import RespondentList
from ui.charts.summary import summary
from ui.charts.words import titled
from ui.i18n.text import tr
from ui.operations.results import Results
from ui.theme import NEUTRAL_GREY
from ui.widgets import DropDown, card, column, label, page, scrolling

MOST_STACKED = 4  # figures in a view; more are chosen from a list
FIRST = SECTIONS[0].key
_KEY = Qt.ItemDataRole.UserRole


class ResultsView(QWidget):
    """Only asks for a chart to be saved or a respondent excluded: its host confirms, acts and shows new results."""

    exclude_requested = Signal(str)
    include_requested = Signal(str)
    withdraw_requested = Signal(str)
    save_requested = Signal(Figure)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.results: Results | None = None  # of the part chosen, or of the whole study
        self._study: Results | None = None
        self.section = FIRST
        self.respondents: RespondentList | None = None
        self.figures: list[FigureCard] = []
        self._composed: dict[str, list[dict[str, str]]] = {}  # by part, the simulator's options, which outlast it
        self._colours, self._blocks = LIGHT, dict[str, list[Block]]()
        self.views, self._scroll = QListWidget(), scrolling(QWidget())
        self.views.setObjectName("views")
        self.views.setFixedWidth(176)
        self.views.setWordWrap(True)
        self.views.setAccessibleName(tr("Views of the results"))
        self.views.currentItemChanged.connect(self._chosen)
        self._scroll.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # or a redraw changes the width
        self.part = DropDown()
        self.part.setAccessibleName(tr("Part of the study"))
        self.part.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.part.setFixedWidth(self.views.width())
        self.part.hide()
        self.part.activated.connect(self._show_part)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(column(self.part, self.views))
        layout.addWidget(self._scroll, 1)
        self.set_dark(False)

    def show_results(self, results: Results) -> None:
        """Keeps the open part and view, its chart, its scrolling and the respondent selected."""
        self._study, chosen = results, self.part.currentData()
        self.part.clear()
        for name in (WHOLE, *results.parts):
            self.part.addItem(titled(tr("Part"), name) if name else tr("Whole study"), name)
        self.part.setCurrentIndex(max(self.part.findData(chosen), 0))
        self.part.setVisible(bool(results.parts))
        self._show_part()

    def _show_part(self) -> None:
        if (study := self._study) is None:
            return
        before, results = self.results, study.parts.get(self.part.currentData(), study)
        self.results, sections = results, sections_of(results)
        self._blocks = {section.key: section.blocks(results) for section in sections}
        anyone = not results.part and (results.study.sittings or results.excluded)
        offered = [s for s in sections if self._blocks[s.key] or s.key == FIRST or (s.key == "respondents" and anyone)]
        same = any(section.key == self.section for section in offered)
        self.section = self.section if same else FIRST
        self.views.blockSignals(True)
        self.views.clear()
        for section in offered:
            item = QListWidgetItem(tr("Findings") if section.key == FIRST else tr(section.title), self.views)
            item.setData(_KEY, section.key)
            if section.key == self.section:
                self.views.setCurrentItem(item)
        self.views.blockSignals(False)
        self._build(keep=same and (before or results).part == results.part)

    def show_section(self, key: str) -> None:
        """Before there are results, says which view they will open in."""
        if self.results is None:
            self.section = key
        elif self._study and key not in self._blocks:  # it is some part's
            owners = (
                name for name, own in self._study.parts.items() for s in SECTIONS if s.key == key and s.blocks(own)
            )
            self.part.setCurrentIndex(self.part.findData(next(owners, WHOLE)))
            self._show_part()
        for row in range(self.views.count()):
            if self.views.item(row).data(_KEY) == key:
                self.views.setCurrentRow(row)

    def set_dark(self, dark: bool) -> None:
        self._colours = DARK if dark else LIGHT
        self.setStyleSheet(_style(self._colours))
        self._build(keep=True)

    def _chosen(self, item: QListWidgetItem | None) -> None:
        if item is not None:
            self.section = item.data(_KEY)
            self._build(keep=False)

    def _build(self, keep: bool) -> None:
        if self.results is None:
            return
        chosen = self.figures[0].choice.currentText() if keep and self.figures else ""
        old_list, self.respondents, self.figures = self.respondents if keep else None, None, []
        parts: list[QWidget] = [_summary_card(self.results)] if self.section == FIRST else []
        parts += self._cards(self._blocks[self.section], chosen)
        if self.section == "respondents" and not self.results.part:
            requests = (self.exclude_requested.emit, self.include_requested.emit, self.withdraw_requested.emit)
            parts.append(respondents := RespondentList(self.results, *requests))
            self.respondents = respondents
        if self.section == "simulator":
            parts.append(Simulator(self.results, self._composed.setdefault(self.results.part, [])))
        layout = column(*parts, spacing=14)
        layout.setContentsMargins(4, 0, 10, 12)
        layout.addStretch(1)
        self._replace_page(page(layout), keep)
        if old_list and self.respondents:
            self.respondents.search.setText(old_list.search.text())
            self.respondents.select(old_list.code)

    def _replace_page(self, content: QWidget, keep: bool) -> None:
        bar, old = self._scroll.verticalScrollBar(), self._scroll.widget()
        position = bar.value() * keep
        if keep and old:
            for was, now in zip(old.findChildren(TableView), content.findChildren(TableView), strict=False):
                now.sortByColumn(
                    was.horizontalHeader().sortIndicatorSection(), was.horizontalHeader().sortIndicatorOrder()
                )
            content.resize(old.size())
        if old := self._scroll.takeWidget():
            old.setParent(self)  # its button may be the one that led here
            old.deleteLater()
        self._scroll.setWidget(content)
        if position:  # the new page's height is not yet known
            bar.setMaximum(max(bar.maximum(), position))
        bar.setValue(position)

    def _cards(self, blocks: list[Block], chosen: str) -> list[QWidget]:
        figures, cards = [block for block in blocks if isinstance(block, Figure)], list[QWidget]()
        for block in blocks:
            if isinstance(block, Text):
                cards.append(label(block.text, block.role))
            elif isinstance(block, Table):
                cards.append(table_card(block))
            elif len(figures) <= MOST_STACKED or not self.figures:
                offered = [block] if len(figures) <= MOST_STACKED else figures
                self.figures.append(FigureCard(offered, self._colours, self.save_requested.emit, chosen))
                cards.append(self.figures[-1])
        return cards


def _summary_card(results: Results) -> QWidget:
    findings = summary(results)
    parts: list[QWidget | QLayout] = [label(sentence, "lead") for sentence in findings.found]
    parts.append(label(findings.basis, "muted"))
    if results.scored:
        badge, grade = label(findings.level, "grade"), QHBoxLayout()
        badge.setAlignment(Qt.AlignmentFlag.AlignCenter)
        badge.setFixedSize(52, 52)
        grade.addWidget(badge)
        grade.addWidget(label(findings.grade), 1)
        parts.append(grade)
    return card(*parts, *(label(warning, "notice") for warning in findings.warnings))


def _style(colours: Colours) -> str:
    palette, accent = colours.palette, colours.palette.accent
    return f"""
        QLabel[role="lead"] {{ font-size: 18px; }}
        QLabel[role="share"] {{ font-size: 30px; font-weight: 600; color: {accent.strong}; }}
        QLabel[role="muted"] {{ font-size: 14px; }}
        QLabel[role="grade"] {{
            font-size: 24px; font-weight: 600; color: {accent.strong}; background: {accent.tint}; border-radius: 10px;
        }}
        QPushButton {{ padding: 6px 14px; font-size: 14px; }}
        QListWidget#views {{ background: {palette.page}; border: none; outline: none; }}
        QListWidget#views::item {{ padding: 8px 10px; border-radius: 8px; border: 2px solid transparent; }}
        QListWidget#views::item:selected {{ color: {accent.strong}; background: {accent.tint}; }}
        QListWidget#views::item:focus {{ border-color: {accent.strong}; }}
        QScrollBar:vertical {{ width: 12px; background: transparent; }}
        QScrollBar::handle:vertical {{ min-height: 32px; border-radius: 4px; margin: 2px; background: {palette.line}; }}
        QScrollBar::handle:vertical:hover {{ background: {NEUTRAL_GREY}; }}
        QScrollBar::add-line:vertical, QScrollBar::sub-line:vertical {{ height: 0; }}
        QScrollBar::add-page:vertical, QScrollBar::sub-page:vertical {{ background: none; }}
        QTableView {{
            font-size: 14px; border: none; background: {palette.card}; alternate-background-color: {colours.band};
            selection-color: {palette.card}; selection-background-color: {accent.strong};
        }}
        QTableView::item {{ padding: 6px 0; }}
        QTableView::item:selected {{ color: {palette.card}; background: {accent.strong}; }}
        QHeaderView, QHeaderView::section {{ font-size: 14px; background: {palette.card}; color: {palette.muted}; }}
        QHeaderView::section {{ border: none; border-bottom: 1px solid {palette.line}; padding: 6px 3px; }}
    """
