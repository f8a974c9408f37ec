"""What the lists of background questions, arms and parts share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QPushButton

from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.editor.form import Form
from ui.staff.editor.section import ListSection
from ui.staff.widgets.dialog import get_text
from ui.staff.widgets.layouts import LayoutItem
from ui.widgets import button, label


class Stage(ListSection):
    def __init__(self, controller: Controller, key: str, name: str, widths: Mapping[str, int]) -> None:
        super().__init__(controller, key, name, widths)
        self.overall = Form(self.draft)  # for the keys that belong to no one row
        self.overall.setParent(self)  # or showing it before it is laid out would flash a window
        self.purpose = label("", "small")

    def arranged(self, tools: LayoutItem) -> Sequence[LayoutItem]:
        return self.purpose, *super().arranged(tools), self.overall

    def ask_name(self, title: str, text: str) -> str:
        return (get_text(self, title, text, tr("Add"), validate=self.refusal_of_id) or "").strip()

    def order_buttons(self) -> list[QPushButton]:
        buttons = []
        for arrow, name, step in (("↑", tr("Move up"), -1), ("↓", tr("Move down"), 1)):
            buttons.append(made := button(arrow, partial(self._move, step)))
            made.setParent(self)
            made.setAccessibleName(name)
            made.setToolTip(name)
            self.form.on_refresh(partial(self._offer_move, made, step))
        return buttons

    def _neighbour(self, step: int) -> int | None:
        """Its row in the table."""
        rows, chosen = self.table.rows, self.table.selected
        row = rows.index(chosen[0]) + step if chosen else -1
        return row if 0 <= row < len(rows) else None

    def _offer_move(self, mover: QPushButton, step: int) -> None:
        mover.setHidden(len(self.table.rows) < 2)
        mover.setEnabled(self._neighbour(step) is not None)

    def _move(self, step: int) -> None:
        if (row := self._neighbour(step)) is not None:
            entries, here, there = list(self.draft.values[self.key]), self.table.selected[0], self.table.rows[row]
            entries[here], entries[there] = entries[there], entries[here]
            self.draft.put((self.key,), entries)
            self.table.selectRow(row)

    @property
    def stored(self) -> Mapping[str, Any]:
        """The selected row as it was saved, if it has been."""
        return next((row for row in self.draft.base.get(self.key, ()) if row["id"] == self.current.get("id")), {})

    def names(self, key: str, ticked: Callable[[], list[str] | None]) -> dict[str, str]:
        """The ids in use in a list, and those that are retired but still ticked."""
        rows = self.draft.values.get(key, ())
        return {row["id"]: row["id"] for row in rows if not row["retired"] or row["id"] in (ticked() or ())}
