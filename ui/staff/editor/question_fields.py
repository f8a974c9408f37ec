"""The fields that a question has only in a visit: its part, and a rating's steps and ends."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import partial
from typing import Any

from engine.study.drafting.protocol import drop_unused, may_rate, measured_by, moved, part_of, with_label
from engine.study.drafting.values import Values, ids_of
from ui.i18n.text import tr
from ui.staff.editor.form import Binding
from ui.staff.editor.section import ListSection

_USUAL_STEPS = 5


class QuestionFields:
    def __init__(self, questions: ListSection) -> None:
        self._list, self._draft = questions, questions.draft

    @property
    def part(self) -> Mapping[str, Any]:
        return part_of(self._draft.values, self._list.current.get("id", ""))

    @property
    def _is_stored(self) -> bool:
        return self._list.current.get("id") in ids_of(self._draft.base, "question")

    @property
    def _is_rating(self) -> bool:
        return self._list.current.get("kind") == "rating"

    def kinds(self, usual: Sequence[str]) -> Sequence[str]:
        """A saved question stays in its part even when retired, and a part has only ratings or none."""
        if self._is_stored:
            return () if self._is_rating else usual
        return (*usual, "rating") if may_rate(self._draft.values, self.part) else usual

    def kind(self) -> Binding:
        def put(kind: str) -> Values:
            row = {key: value for key, value in self._list.current.items() if key not in ("steps", "ends")}
            scale = {"steps": _USUAL_STEPS, "ends": ["", ""]} if kind == "rating" else {}
            values = deepcopy(self._list.with_current(row | scale | {"kind": kind}))
            drop_unused(values)
            return self._draft.values if kind == row["kind"] else values

        return Binding(self._list.bind("kind").get, put)

    def add_rows(self) -> None:
        form = self._list.form
        ends = [
            form.line_edit(
                Binding(partial(self._end, end), partial(self._with_end, end)), str.strip, empty=hint, name=hint
            )
            for end, hint in enumerate((tr("The lowest means"), tr("The highest means")))
        ]
        steps = form.number_edit(self._list.bind("steps"), empty=tr("3 to 11"))
        form.show_if(form.add(tr("Steps and ends"), steps, *ends), lambda: self._is_rating)
        part = form.combo_box(Binding(lambda: self.part.get("id", ""), self._moved), self._parts)
        form.show_if(form.add(tr("Part"), part), lambda: self._draft.at(("part",)))

    def _end(self, end: int) -> str:
        return "".join(self._list.current.get("ends", ())[end : end + 1])

    def _with_end(self, end: int, text: str) -> Values:
        return with_label(self._draft.values, "question", self._list.table.selected[0], end, text)

    def _parts(self) -> dict[str, str]:
        """A saved question goes on measuring what it did."""
        values, base = self._draft.values, self._draft.base
        measured = measured_by(base, part_of(base, self._list.current.get("id", "")))
        parts = [part for part in values.get("part", ()) if not part["retired"] or part is self.part]
        return {p["id"]: p["id"] for p in parts if not self._is_stored or measured_by(values, p) == measured}

    def _moved(self, part: str) -> Values:
        return moved(self._draft.values, [self._list.current["id"]], part)
