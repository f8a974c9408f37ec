"""The groups that staff put respondents in."""

from collections.abc import Mapping, Sequence
from typing import Any

from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.editor.section import ListSection
from ui.widgets import button


class Groups(ListSection):
    def __init__(self, controller: Controller) -> None:
        widths = {tr("Label", "a group's name"): 0, tr("Kind"): 200, tr("Target"): 120}
        super().__init__(controller, "group", tr("Groups"), widths)
        form = self.form
        self._label = form.line_edit(self.bind("label"), empty=tr("Such as “Over 60”"))
        form.add(tr("Label", "a group's name"), self._label)
        form.add(tr("Kind"), form.line_edit(self.bind("kind", to_all=True), empty=tr("Such as “Age band”")))
        hint = tr("How many people you want in this group.")
        form.add(tr("Target"), form.number_edit(self.bind("target", to_all=True), empty=tr("None")), hint=hint)
        self.lay_out(button(tr("Add a group"), self._add))

    def _add(self) -> None:
        self.append({"label": "", "kind": self.current.get("kind", "group")}, self._label)

    def cells(self, entry: Mapping[str, Any]) -> Sequence[object]:
        return [str(entry.get(key, "")).removesuffix(".0" * (key == "target")) for key in ("label", "kind", "target")]
