"""Practice and sentinels, which are presentations chosen by hand."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.study.drafting.protocol import measured_by, part_of
from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.editor.form import Binding
from ui.staff.editor.preview import PreviewItem
from ui.staff.editor.section import ListSection
from ui.widgets import button


def _answers() -> dict[str, str]:
    return {"left": tr("Left"), "right": tr("Right"), "yes": tr("Yes"), "no": tr("No")}


class Examples(ListSection):
    def __init__(self, controller: Controller, key: str) -> None:
        checks = key == "sentinel"
        widths = {tr("Question"): 0, tr("Shows"): 220} | ({tr("Answer"): 100} if checks else {})
        super().__init__(controller, key, tr("Sentinels") if checks else tr("Practice"), widths)
        form = self.form
        question = Binding(self.bind("question").get, lambda chosen: self.with_current(self._example(chosen)))
        self._question = form.combo_box(question, self._questions)
        form.add(tr("Question"), self._question)
        self._add_sides()
        if checks:
            form.add(tr("The right answer"), form.combo_box(self.bind("answer"), self._possible_answers))
        self.lay_out(button(tr("Add a sentinel") if checks else tr("Add a practice"), self._add))

    def _add_sides(self) -> None:
        for field, name in {"stimulus": tr("Stimulus"), "left": tr("Left"), "right": tr("Right")}.items():
            line = self.form.add(name, self.form.combo_box(self.bind(field), self._showable))
            self.form.show_if(line, self.bind(field).get)

    def _in_use(self, key: str, *kinds: str) -> list[dict[str, Any]]:
        return [row for row in self.draft.values[key] if not row["retired"] and (not kinds or row["kind"] in kinds)]

    def _questions(self) -> dict[str, str]:
        statements = self.key == "practice" and self._in_use("question", "statement")
        asked = {question["id"]: question["text"] for question in self._in_use("question", "pair", "yesno")}
        return asked | ({"": tr("Two statements")} if statements else {})

    def _showable(self, question: str | None = None) -> dict[str, str]:
        if question := self.current.get("question") if question is None else question:
            part = part_of(self.draft.values, question)
            shown = self._in_use("stimulus") if measured_by(self.draft.values, part) == "stimuli" else []
            return {each["id"]: each["id"] if each["file"] else each["text"] for each in shown}
        return {statement["id"]: statement["text"] for statement in self._in_use("question", "statement")}

    def _possible_answers(self) -> dict[str, str]:
        sided = bool(self.current.get("left"))
        return {value: name for value, name in _answers().items() if (value in ("left", "right")) == sided}

    def _example(self, question: str) -> dict[str, str]:
        sided = question not in [row["id"] for row in self._in_use("question", "yesno")]
        first, second, *_ = [*self._showable(question), "", ""]
        example = {"question": question, "stimulus": "" if sided else first}
        example |= {"left": first, "right": second} if sided else {"left": "", "right": ""}
        return example | ({"answer": "left" if sided else "yes"} if self.key == "sentinel" else {})

    def _add(self) -> None:
        self.append(self._example(next(iter(self._questions()), "")), self._question)

    def _shown(self, entry: Mapping[str, Any]) -> str:
        names = self._showable(entry.get("question", ""))
        return " | ".join(names.get(entry[key], entry[key]) for key in ("stimulus", "left", "right") if entry.get(key))

    def cells(self, entry: Mapping[str, Any]) -> Sequence[object]:
        question, answer = entry.get("question", ""), entry.get("answer", "")
        return self._questions().get(question, ""), self._shown(entry), _answers().get(answer, "")

    def preview_item(self) -> PreviewItem:
        question, left, right = (self.current.get(key, "") for key in ("question", "left", "right"))
        return PreviewItem("question", question or left, self.current.get("stimulus") or left, other=right)
