"""What the editor's sections share, and the commonest kind: a list, above the fields of its selected row."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QPushButton, QWidget

from engine.study.drafting.protocol import LISTS
from engine.study.drafting.values import Values, ids_of, renamed, without
from ui.i18n.text import tr
from ui.staff.actions.editing import add_stimuli
from ui.staff.controller import Controller
from ui.staff.editor.form import Binding, Form, bind_to
from ui.staff.editor.preview import PreviewItem
from ui.staff.widgets.dialog import get_text
from ui.staff.widgets.layouts import LayoutItem, container, row, set_layout, top_aligned
from ui.staff.widgets.table import Table
from ui.widgets import button, scrolling

_MOST_ROWS = 6


def _is_retired(entry: Mapping[str, Any]) -> bool:
    return entry.get("retired") is True  # an attribute's is a list of levels


class Section(QWidget):
    current_changed = Signal()  # the preview and the advice follow

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller, self.draft, self.form = controller, controller.draft, Form(controller.draft)

    def preview_item(self) -> PreviewItem:
        return PreviewItem()

    def wording(self) -> tuple[QPlainTextEdit, str, str] | None:
        """The field of a question that is being edited, with its kind and language."""
        return None

    def add_media(self, paths: list[Path]) -> None:
        """Files and folders that were dropped on it."""
        add_stimuli(self.controller, paths)

    def stack(self, *parts: LayoutItem) -> None:
        set_layout(self, scrolling(container(top_aligned(*parts), (0, 0, 10, 8))))


class ListSection(Section):
    def __init__(self, controller: Controller, key: str, name: str, widths: Mapping[str, int]) -> None:
        """`key` names a list of `study.toml`. The table's rows are places in it."""
        super().__init__(controller)
        self.key, self._by_id = key, key in ("question", "stimulus", *LISTS)
        self.table = Table[int](name, widths, self._cells)
        self._remove, self._retired = button(tr("Remove"), self._remove_selected), QCheckBox(tr("Show retired"))
        self._rename = button(tr("Change the id…"), self._change_id, "link")

    def cells(self, entry: Mapping[str, Any]) -> Sequence[object]:
        raise NotImplementedError

    def _cells(self, place: int) -> Sequence[object]:
        """Qt may ask for a row that an edit has just removed."""
        return self.cells(entry) if (entry := self._row(place)) else ()

    def _row(self, place: int) -> Mapping[str, Any]:
        entry: Mapping[str, Any] = self.draft.at((self.key, place), {})
        return entry

    @property
    def current(self) -> Mapping[str, Any]:
        return next(map(self._row, self.table.selected), {})

    def bind(self, field: str, *, to_all: bool = False) -> Binding:
        """To the selected row's field, or to that of every selected row."""
        most = None if to_all else 1
        return bind_to(self.draft, lambda: [(self.key, place, field) for place in self.table.selected[:most]])

    def with_current(self, entry: Mapping[str, Any]) -> Values:
        return self.draft.having((self.key, self.table.selected[0]), entry)

    def arranged(self, tools: LayoutItem) -> Sequence[LayoutItem]:
        return tools, self.table, self.form

    def lay_out(self, *adders: QPushButton) -> None:
        self.stack(*self.arranged(row(*adders, self._remove, self._rename, None, self._retired)))
        self.table.selection_changed.connect(self._on_selection)
        self._retired.toggled.connect(self._refresh)
        self.draft.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        rows, before = self.draft.at((self.key,), []), self.table.selected
        self._retired.setVisible(any(map(_is_retired, rows)))
        places = [place for place, entry in enumerate(rows) if self._retired.isChecked() or not _is_retired(entry)]
        self.table.set_rows(places)
        self.table.fit_rows(_MOST_ROWS)
        self.form.setVisible(bool(places))
        if places and not self.table.selected:
            self.table.selectRow(min(sum(place < before[0] for place in places), len(places) - 1) if before else 0)
        self._on_selection()

    def _on_selection(self) -> None:
        entry = self.current
        self.form.setEnabled(bool(entry) and not _is_retired(entry))
        self._remove.setVisible(bool(entry))
        self._remove.setText(tr("Bring back") if _is_retired(entry) else tr("Remove"))
        self._rename.setVisible(self._by_id and bool(entry) and entry["id"] not in ids_of(self.draft.base, self.key))
        self.form.refresh()
        self.current_changed.emit()

    def show_column_if(self, place: int, wanted: Callable[[list[Values]], object]) -> None:
        """`wanted` gets all the rows."""
        self.form.on_refresh(lambda: self.table.setColumnHidden(place, not wanted(self.draft.at((self.key,), []))))

    def append(self, entry: Mapping[str, Any], then_type_in: QWidget) -> None:
        self.draft.put((self.key,), [*self.draft.at((self.key,), []), dict(entry)])
        self.table.select_last()
        then_type_in.setFocus()

    def _remove_selected(self) -> None:
        draft, chosen = self.draft, set(self.table.selected)
        if self.current.get("retired"):
            draft.apply(self.bind("retired", to_all=True).put(False))
        elif self._by_id:
            draft.apply(without(draft.values, draft.base, self.key, (self._row(place)["id"] for place in chosen)))
        else:
            draft.put((self.key,), [entry for place, entry in enumerate(draft.values[self.key]) if place not in chosen])

    def refusal_of_id(self, name: str) -> str:
        return tr("That id is taken.") if name.strip() in ids_of(self.draft.values, self.key) else ""

    def _change_id(self) -> None:
        old = self.current["id"]
        text = tr("The id names it in the results. Respondents never see it, and once saved it stays.")

        def validate(new: str) -> str:
            return "" if new.strip() == old else self.refusal_of_id(new)

        if new := get_text(self, tr("Id"), text, tr("Change", "a button"), start=old, validate=validate):
            self.draft.apply(renamed(self.draft.values, self.key, {old: new.strip()}))
