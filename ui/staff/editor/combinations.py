"""Which options may be shown, and those that an author composes for practice and sentinels."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from engine.study.attributes import OptionRules, written
from engine.study.drafting.attributes import attribute_in, option_id, option_in, with_units
from engine.study.drafting.values import Values
from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.editor.examples import Examples
from ui.staff.editor.form import Binding, Form
from ui.staff.editor.preview import PreviewItem, sample
from ui.staff.editor.section import Section
from ui.staff.widgets.controls import ComboBox
from ui.staff.widgets.layouts import row
from ui.staff.widgets.table import Table
from ui.widgets import button

_FORBID = ("options", "forbid")


def _headings(values: Values) -> dict[str, str]:
    return {attribute["id"]: attribute["text"] or attribute["id"] for attribute in values["attribute"]}


class Combinations(Section):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        above, usual = Form(self.draft), str(OptionRules().max_differences)
        hint = tr("Between the two options on a screen. Few are easier for tired people.")
        above.add_number(tr("Most differences"), "options.max_differences", hint, empty=usual)
        self.table = Table[int](tr("Forbidden"), {tr("No option has all of"): 0}, self._cells)
        for n, name in enumerate((tr("Never"), tr("Together with"), tr("And with"))):
            binding = Binding(partial(self._level, n), partial(self._with_level, n))
            self.form.add(name, self.form.combo_box(binding, partial(self._offered, n)))
        self._remove = button(tr("Remove"), self._remove_selected)
        tools = row(button(tr("Forbid a combination"), self._add), self._remove, None)
        self.stack(above, tools, self.table, self.form)
        self.table.selection_changed.connect(self._on_selection)
        self.draft.changed.connect(self._refresh)
        self._refresh()

    def _rule(self, place: int) -> list[str]:
        """The ids of its levels."""
        return [f"{name}={written(level)}" for name, level in self.draft.at((*_FORBID, place), {}).items()]

    @property
    def _current(self) -> list[str]:
        return next(map(self._rule, self.table.selected), [])

    def _levels(self, but: Sequence[str] = ()) -> dict[str, str]:
        """By id, leaving out the attributes of these levels."""
        values, taken = self.draft.values, {level.partition("=")[0] for level in but}
        return {
            f"{name}={level}": f"{heading}: {label}"
            for name, heading in _headings(values).items()
            for level, label in with_units(attribute_in(values, name)).items()
            if name not in taken
        }

    def _cells(self, place: int) -> list[object]:
        return ["  +  ".join(self._levels().get(level, level) for level in self._rule(place))]

    def _level(self, n: int) -> str:
        return next(iter(self._current[n:]), "")

    def _offered(self, n: int) -> dict[str, str]:
        return ({"": tr("None")} if n else {}) | self._levels(self._current[:n] + self._current[n + 1 :])

    def _with_level(self, n: int, level: str) -> Values:
        levels = filter(None, [*self._current[:n], level, *self._current[n + 1 :]])
        rule = dict(each.split("=", 1) for each in levels)
        return self.draft.having((*_FORBID, self.table.selected[0]), rule)

    def _add(self) -> None:
        first = list(self._levels())[:1]
        rule = dict(each.split("=", 1) for each in [*first, *list(self._levels(first))[:1]])
        self.draft.put(_FORBID, [*self.draft.at(_FORBID, []), rule])
        self.table.select_last()

    def _remove_selected(self) -> None:
        self.draft.put(_FORBID, [rule for n, rule in enumerate(self.draft.at(_FORBID)) if n not in self.table.selected])

    def _refresh(self) -> None:
        self.table.set_rows(list(range(len(self.draft.at(_FORBID, ())))))
        self.table.fit_rows(6)
        if self.table.rows and not self.table.selected:
            self.table.selectRow(0)
        self._on_selection()

    def _on_selection(self) -> None:
        for part in (self.form, self._remove):
            part.setEnabled(bool(self.table.selected))
            part.setVisible(bool(self.table.rows))
        self.form.refresh()


class OptionExamples(Examples):
    """Each side's level is chosen for one attribute at a time, and the preview shows the whole."""

    def _add_sides(self) -> None:
        form, attribute = self.form, ComboBox({}, tr("Attribute"))
        form.on_refresh(lambda: attribute.set_options(_headings(self.draft.values)))
        attribute.activated.connect(form.refresh)
        form.add(tr("Attribute"), attribute)

        def get(side: str) -> str:
            return option_in(self.draft.values, self.current.get(side, "")).get(attribute.value, "")

        def put(side: str, level: str) -> Values:
            levels = option_in(self.draft.values, self.current[side]) | {attribute.value: level}
            return self.bind(side).put(option_id(self.draft.values, levels))

        for side, name in {"left": tr("Left"), "right": tr("Right")}.items():
            binding = Binding(partial(get, side), partial(put, side))
            form.add(
                name, form.combo_box(binding, lambda: with_units(attribute_in(self.draft.values, attribute.value)))
            )

    def _showable(self, question: str | None = None) -> dict[str, str]:
        """Two options to start from, which the rules allow."""
        pair = self.draft.definition and sample(self.draft.definition, PreviewItem(question=question or ""))
        return dict.fromkeys(pair.stimuli if pair else (), "")

    def _shown(self, entry: Mapping[str, Any]) -> str:
        left, right = (option_in(self.draft.values, entry.get(side, "")) for side in ("left", "right"))
        differing = {
            name: with_units(attribute_in(self.draft.values, name)) for name in left if left[name] != right.get(name)
        }
        shown = [[texts.get(side.get(name, ""), "?") for name, texts in differing.items()] for side in (left, right)]
        return " | ".join(map(", ".join, shown))
