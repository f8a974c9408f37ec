"""The attributes that options are made of, with their levels."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from engine.study.attributes import Level, written
from engine.study.drafting.attributes import attribute_in, labels, with_attributes, with_levels, with_units
from engine.study.drafting.values import Values, ids_of
from engine.study.places import Location
from storage.media import PICTURES
from storage.workbook.typed_levels import levels_of, new_attribute
from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.editor.form import Binding, bind_to
from ui.staff.editor.preview import PreviewItem
from ui.staff.editor.section import ListSection
from ui.staff.formatting import lines_of
from ui.staff.widgets.controls import ComboBox
from ui.staff.widgets.dialog import get_text
from ui.staff.widgets.file_dialogs import media_filter
from ui.widgets import button


def _ends() -> dict[str, str]:
    return {"": tr("People differ"), "first": tr("The first level"), "last": tr("The last level")}


def _numbers(levels: Sequence[Level]) -> bool:
    return bool(levels) and not any(isinstance(level, str) for level in levels)


class Attributes(ListSection):
    def __init__(self, controller: Controller) -> None:
        widths = {tr("Heading"): 170, tr("Levels"): 0, tr("Better"): 130}
        super().__init__(controller, "attribute", tr("Attributes"), widths)
        form, heading = self.form, self.bind("text")
        shown = Binding(lambda: heading.get() or self.current.get("id"), self._with_heading)
        form.add(tr("Heading"), form.line_edit(shown))
        self._levels = form.text_edit(Binding(self._typed, self._with_levels), 92, empty=tr("One a line"))
        form.add(tr("Levels"), self._levels)
        unit = form.line_edit(self.bind("unit"), empty=tr("Such as £ or minutes"))
        apart = form.check_box(Binding(self._has_worths, self._with_worths), tr("A worth for each, not one slope"))
        form.show_if(form.add(tr("Unit"), unit, apart), self._like_numbers)
        ends = form.combo_box(self.bind("better").optional(), _ends())
        form.add(tr("Better"), ends, hint=tr("If all would prefer one end, obvious pairs are not asked."))
        self._level = ComboBox({}, tr("For the level"))
        form.on_refresh(lambda: self._level.set_options(labels(self.current)))
        form.fold(tr("A picture or other words for a level"), self._one_level)
        self._up = button(tr("Move up"), self._move_up)
        form.on_refresh(lambda: self._up.setEnabled(self.table.selected[:1] > [0]))
        self.lay_out(button(tr("Add an attribute…"), self._add), self._up)

    def _one_level(self) -> None:
        form = self.form
        self._level.activated.connect(self._on_selection)
        text, file = (bind_to(self.draft, partial(self._of_level, key)) for key in ("texts", "files"))
        instead = form.line_edit(text.optional(), empty=tr("Shown as, such as “Free”"), name=tr("Shown as"))
        bare = Binding(lambda: text.get() == "", lambda wanted: text.put("" if wanted else None))
        alone = form.check_box(bare, tr("Its picture alone"))
        form.on_refresh(lambda: instead.setVisible(_numbers(self.current.get("levels", ()))))
        form.on_refresh(lambda: alone.setVisible(bool(file.get()) or alone.isChecked()))
        form.add(tr("For the level"), self._level, instead, alone)
        form.add_file_row(tr("Its picture"), file, media_filter(*PICTURES), None)

    def _of_level(self, key: str) -> list[Location]:
        return [("attribute", place, key, self._level.value) for place in self.table.selected[:1] if self._level.value]

    def cells(self, entry: Mapping[str, Any]) -> Sequence[object]:
        levels = "; ".join(with_units(entry).values())
        return entry["text"] or entry["id"], levels, _ends()[entry["better"]] if entry.get("better") else ""

    def _typed(self) -> str:
        levels = self.current.get("levels", ())
        return "\n".join(map(written, levels) if _numbers(levels) else labels(self.current).values())

    def _like_numbers(self) -> bool:
        return _numbers(levels_of([written(level) for level in self.current.get("levels", ())]))

    def _has_worths(self) -> bool:
        return self._like_numbers() and not _numbers(self.current["levels"])

    def _with_heading(self, text: str) -> Values:
        return self.bind("text").put("" if text == self.current["id"] else text)

    def _with_levels(self, text: str) -> Values:
        stored = attribute_in(self.draft.base, self.current["id"]).get("levels", ())
        answered = [level for level in stored if isinstance(level, str) and self.controller.study.total.answers]
        levels = lines_of(text) if answered or self._has_worths() else levels_of(lines_of(text))
        return with_levels(self.draft.values, self.table.selected[0], levels, answered)

    def _with_worths(self, wanted: bool) -> Values:
        names = list(labels(self.current))
        return self.with_current({**self.current, "levels": names if wanted else levels_of(names), "retired": []})

    def _add(self) -> None:
        def validate(heading: str) -> str:
            taken = new_attribute(heading)["id"] in ("", *ids_of(self.draft.values, self.key))
            return tr("That id is taken.") if taken else ""

        text = tr("What options differ in, such as the price or the wait. The results will call it so.")
        if heading := get_text(self, tr("New attribute"), text, tr("Add"), validate=validate):
            self._put([*self.draft.values[self.key], new_attribute(heading)])
            self.table.select_last()
            self._levels.setFocus()

    def _put(self, rows: list[Values]) -> None:
        self.draft.apply(with_attributes(self.draft.values, rows))

    def _move_up(self) -> None:
        rows, place = list(self.draft.values[self.key]), self.table.selected[0]
        rows.insert(place - 1, rows.pop(place))
        self._put(rows)
        self.table.selectRow(place - 1)

    def _remove_selected(self) -> None:
        if kept := [row for place, row in enumerate(self.draft.values[self.key]) if place not in self.table.selected]:
            self._put(kept)
        else:
            self.controller.notify(tr("Options need an attribute. Add another first."), tone="notice", until_edit=True)

    def preview_item(self) -> PreviewItem:
        return PreviewItem(stimulus=f"{self.current.get('id')}={self._level.value}")
