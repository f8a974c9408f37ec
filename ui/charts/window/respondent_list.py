"""The list of respondents, from which staff exclude, include again or withdraw one."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit

from ui.charts.blocks import Table
from ui.charts.kinds.display import display_of
from ui.charts.window.card import as_card
from ui.charts.window.table_card import TableView
from ui.charts.words import NOTHING, number, percent
from ui.i18n.text import tr
from ui.operations.respondents import matching_codes
from ui.operations.results import Results
from ui.widgets import button, column, label

Request = Callable[[str], object]


def _own_scores(results: Results) -> dict[str, list[str]]:
    """Not from a part that would give a concealed arm away."""
    found: dict[str, list[str]] = {}
    for own in (own for own in results.fitted if own.part not in results.definition.concealed_parts):
        for code, scores in display_of(own.definition).own_scores(own).items():
            found.setdefault(code, []).extend(scores)
    return found


def _table(results: Results) -> Table:
    several = len(results.posterior.disagreement.camps) > 1 and not results.parts
    own_scores, protocol = _own_scores(results), results.whole_definition
    rows = [
        [
            person.id,
            f"{person.answered:,}",
            f"{person.skipped:,}",
            number(person.median_seconds, 1),
            percent(person.inattention),
            " · ".join(
                [
                    *own_scores.get(person.id, ()),
                    *protocol.shown_to_staff(person.groups).values(),
                    *([tr("Camp {n}", n=person.camp + 1)] if several and person.camp is not None else []),
                ]
            ),
        ]
        for person in sorted(results.posterior.respondents, key=lambda person: -(person.inattention or 0))
    ]
    listed = {person.id for person in results.posterior.respondents}
    silent = sorted({sitting.respondent.code for sitting in results.study.sittings} - listed)
    rows += [[code, "0", "0", NOTHING, NOTHING, ""] for code in silent]
    excluded = [
        [person.code, f"{person.answers:,}", *[NOTHING] * 3, tr("Excluded: {reason}", reason=person.reason)]
        for person in results.excluded
    ]
    header = [tr("Code"), tr("Answers"), tr("Skipped"), tr("Seconds"), tr("Inattention"), tr("Notes")]
    return Table(tr("Everyone who took part"), header, excluded + rows, range(1, 5)).filled()


class _People(TableView):
    def keyboardSearch(self, _: str) -> None:
        """Qt would select P10 for P1."""


class RespondentList(QFrame):
    def __init__(self, results: Results, exclude: Request, include: Request, withdraw: Request) -> None:
        super().__init__()
        table = _table(results)
        self._excluded = {person.code for person in results.excluded}
        self.table, self.search = _People(table), QLineEdit(placeholderText=tr("Find a code"))
        self.search.setAccessibleName(tr("Find a code"))
        self.exclude = button(tr("Exclude…"), lambda: exclude(self.code))
        self.include = button(tr("Include again"), lambda: include(self.code))
        self.withdraw = button(tr("Withdraw…"), lambda: withdraw(self.code))
        actions = QHBoxLayout()
        for widget in (self.search, self.exclude, self.include, self.withdraw):
            actions.addWidget(widget)
        advice = label(
            tr("Excluding keeps the answers out of the results and can be undone. Withdrawing erases them."), "muted"
        )
        as_card(self, column(label(table.title, "heading"), actions, self.table, advice))
        self.table.selectionModel().selectionChanged.connect(self._offer)
        self.table.content.modelReset.connect(self._offer)
        self.search.textEdited.connect(self._find)
        self._offer()

    @property
    def code(self) -> str:
        """Of the respondent selected, if any."""
        rows = self.table.selectionModel().selectedRows()
        return self.table.content.rows[rows[0].row()][0] if rows else ""

    def select(self, code: str) -> None:
        self.table.clearSelection()
        for place, row in enumerate(self.table.content.rows):
            if row[0] == code:
                self.table.selectRow(place)

    def _find(self, typed: str) -> None:
        found = matching_codes(typed, (row[0] for row in self.table.content.rows))
        self.select(found[0] if len(found) == 1 else "")

    def _offer(self) -> None:
        code = self.code
        self.exclude.setEnabled(bool(code) and code not in self._excluded)
        self.include.setEnabled(code in self._excluded)
        self.withdraw.setEnabled(bool(code))
