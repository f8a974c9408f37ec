"""Everyone who has answered, and the decisions that can be made about them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ui.i18n.text import tr
from ui.i18n.wording import word
from ui.staff.actions import decisions, roster
from ui.staff.controller import Controller
from ui.staff.formatting import respondents
from ui.staff.pages.person import PersonPages
from ui.staff.widgets.controls import caption, line_edit, set_optional_text
from ui.staff.widgets.layouts import row, set_layout
from ui.staff.widgets.table import Table
from ui.widgets import button, column

if TYPE_CHECKING:
    from ui.operations.respondents import Listed


def _status(person: Listed) -> str:
    if person.test:
        return tr("Test")
    if person.exclusion is not None:
        return tr("Excluded: {reason}", reason=person.exclusion)
    if person.attendance:
        return word(person.attendance)
    return tr("Machine") if person.machine else "" if person.answers else tr("No answers")


def _amount(person: Listed, by_part: bool) -> str:
    """Parts in place of answers, whose number could give an arm away."""
    done, parts = person.parts
    return tr("{have} of {want}", have=done, want=parts) * bool(parts) if by_part else f"{person.answers:,}"


def _cells(person: Listed, by_part: bool = False) -> list[object]:
    laptops = (device or tr("imported") for device in person.devices)
    lists = (person.groups.values(), laptops, person.dates)
    return [person.code, person.sittings, _amount(person, by_part), *map(", ".join, lists), _status(person)]


def _widths(by_part: bool) -> dict[str, int]:
    widths = {tr("Code"): 150, tr("Sittings"): 80, tr("Parts done") if by_part else tr("Answers"): 90}
    return widths | {tr("Groups"): 170, tr("Laptops"): 130, tr("Dates"): 130, tr("Status"): 0}


def _found(typed: str, everyone: Sequence[Listed]) -> list[Listed]:
    """Those with this code, or else with this group, laptop, date or status. A part of a code finds nobody."""
    from ui.operations.respondents import matching_codes

    if codes := set(matching_codes(typed, (person.code for person in everyone))):
        return [person for person in everyone if person.code in codes]
    wanted = typed.strip().casefold()
    words = re.compile(rf"(?<![\w-]){re.escape(wanted)}(?![\w-])")
    return [p for p in everyone if not wanted or words.search(", ".join(map(str, _cells(p)[3:])).casefold())]


class _People(Table[str]):
    def keyboardSearch(self, _: str) -> None:
        """Qt would select P10 for P1."""


class Respondents(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._count = controller, caption("", "muted")
        self._search = line_edit(tr("Search"), tr("A whole code, a group or a date"), width=260)
        self._search.setClearButtonEnabled(True)
        self._by_part = False
        self._people: dict[str, Listed] = {}
        self.table = _People(tr("Respondents"), _widths(False), lambda code: _cells(self._people[code], self._by_part))
        self._pages = PersonPages(controller, self)
        self._result = button(tr("Show their result"), lambda: self._pages.show(self._people[self.table.selected[0]]))
        self._exclude = button(tr("Exclude…"), lambda: decisions.exclude(controller, self._codes[0]))
        self._include = button(tr("Include again"), lambda: decisions.include(controller, self._codes[0]))
        self._link = button(tr("Same person…"), lambda: decisions.link(controller, self._codes))
        self._withdraw = button(tr("Withdraw…"), lambda: decisions.withdraw(controller, self._codes[0]))
        self._correct = button(tr("Correct a group…"), self._correct_group)
        by_code = button(tr("Withdraw by code…"), partial(decisions.withdraw_by_code, controller), "link")
        self._hint = caption("", "muted")
        top = row(caption(tr("Respondents"), "title"), self._count, None, self._search, spacing=14)
        chosen = (self._result, self._correct, self._exclude, self._include, self._link, self._withdraw)
        set_layout(self, column(top, self.table, row(self._hint, *chosen, None, by_code), spacing=12), (28, 22, 28, 20))
        self.table.selection_changed.connect(self._offer)
        self._search.textChanged.connect(self._refresh)
        controller.changed.connect(self._refresh)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._pages.prepare()

    @property
    def _codes(self) -> list[str]:
        return [self._people[key].code for key in self.table.selected]

    def _correct_group(self) -> None:
        person = self._people[self.table.selected[0]]
        roster.correct_group(self._controller, person.code, person.groups)

    def _refresh(self) -> None:
        from ui.operations.respondents import with_roster

        if self._by_part != bool(self._controller.study.definition.parts):
            self._by_part = not self._by_part
            self.table.set_columns(list(_widths(self._by_part).items()))
        everyone = with_roster(self._controller.study.people, self._controller.study.roster)
        self._hide_empty_columns(everyone)
        found = _found(self._search.text(), everyone)
        self._people = {f"{p.test} {p.code}": p for p in found}  # a test may reuse a real code
        self.table.set_rows(list(self._people))
        counting = sum(bool(p.answers) and p.exclusion is None and not (p.test or p.machine) for p in found)
        rest = sum(bool(person.sittings) for person in found) - counting
        others = tr("{respondents}, and {n:,} not counted") if rest else "{respondents}"
        count = others.format(respondents=respondents(counting), n=rest)
        if listed := self._controller.study.roster:
            due = sum(person.due for person in listed)
            count = tr("{count}. Due: {due:,} of {n:,} on the roster.", count=count, due=due, n=len(listed))
        self._count.setText(count if everyone else tr("Nobody has answered yet."))
        self._offer()

    def _hide_empty_columns(self, everyone: Sequence[Listed]) -> None:
        """Groups and laptops tell nothing where nobody has one, or all have the same."""
        self.table.setColumnHidden(3, not any(person.groups for person in everyone))
        self.table.setColumnHidden(4, len({device for person in everyone for device in person.devices}) < 2)

    def _offer(self) -> None:
        """Only what can be done with those who are selected."""
        selected = [self._people[key] for key in self.table.selected]
        real, study = not any(person.test for person in selected), self._controller.study
        one = real and len(selected) == 1
        answered = len(selected) == 1 and selected[0].answers > 0 and not selected[0].machine
        self._result.setVisible(study.has_own_results and answered)
        self._correct.setVisible(one and bool(roster.correctable(self._controller)))
        self._exclude.setVisible(one and selected[0].sittings > 0 and selected[0].exclusion is None)
        self._include.setVisible(one and selected[0].exclusion is not None)
        self._link.setVisible(real and len(selected) > 1 and all(person.sittings for person in selected))
        self._withdraw.setVisible(one)
        hint = tr("Select someone to exclude or withdraw them, or two who are the same person.")
        if study.has_own_results:
            hint = tr("Select someone to see their result, or to exclude or withdraw them.")
        set_optional_text(self._hint, hint if self._people and not selected else "")
