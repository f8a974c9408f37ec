"""The arms, and how people are allocated to them."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.study.drafting.values import Values
from engine.study.protocol import ARM, Allocation, Arm
from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.editor.form import Binding
from ui.staff.editor.preview import PreviewItem
from ui.staff.editor.visit.stage import Stage
from ui.widgets import button


class Arms(Stage):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "arm", tr("Arms"), {tr("Arm"): 170, tr("Its parts"): 0, tr("Status"): 110})
        form, overall = self.form, self.overall
        hint = tr("An arm with 2 gets twice the people of an arm with 1.")
        form.add(tr("Ratio"), form.number_edit(self.bind("ratio")), hint=hint)
        form.add("", form.check_box(self.bind("control"), tr("Control arm: its own parts may ask for ratings")))
        overall.heading(tr("Randomisation"))
        overall.add("", overall.check_box(self._allocation("show_staff"), tr("Staff see each person's arm")))
        within = overall.add(tr("Balance within"), overall.check_list(self._allocation("within"), self._kinds))
        overall.show_if(within, self._kinds)
        overall.on_refresh(lambda: overall.setHidden(not self.draft.at(("arm",))))
        purpose = tr(
            "An arm is one version of the study. Each person is put in one at random; under Parts, say what it gets."
        )
        self.purpose.setText(purpose)
        self.lay_out(button(tr("Add an arm…"), self._add))

    def _allocation(self, key: str) -> Binding:
        def put(value: object) -> Values:
            usual = Allocation().model_dump(mode="json")
            rules = usual | self.draft.at(("allocation",), {}) | {key: value}
            return self.draft.having(("allocation",), None if rules == usual else rules)

        return Binding(lambda: self.draft.at(("allocation", key)), put)

    def _kinds(self) -> dict[str, str]:
        values, ticked = self.draft.values, self._allocation("within").get
        listed = [*(group["kind"] for group in values["group"]), *values.get("required_groups", ()), *(ticked() or ())]
        return self.names("background", ticked) | {kind: kind for kind in listed if kind not in ("", ARM)}

    def _parts(self, arm: str) -> list[Mapping[str, Any]]:
        return [part for part in self.draft.at(("part",), []) if not part["retired"] and arm in (part["arms"] or [arm])]

    def cells(self, entry: Mapping[str, Any]) -> Sequence[object]:
        status = tr("Retired") if entry["retired"] else tr("Control") if entry["control"] else ""
        return entry["id"], ", ".join(part["id"] for part in self._parts(entry["id"])), status

    def _add(self) -> None:
        if name := self.ask_name(tr("Name the arm"), tr("Such as “plain wording”. Respondents never see it.")):
            self.append(Arm(id=name).model_dump(mode="json"), self.table)

    def preview_item(self) -> PreviewItem:
        asked = (name for part in self._parts(self.current.get("id", "")) for name in part["questions"])
        return PreviewItem(question=next(asked, ""))
