"""The questions."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPlainTextEdit

from engine.study.definition import Question
from engine.study.drafting.protocol import moved, part_of, unmatched_dimension
from engine.study.drafting.values import Values, ids_of
from engine.study.wording.advice import advise
from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.draft import Draft
from ui.staff.editor.form import as_list
from ui.staff.editor.preview import PreviewItem
from ui.staff.editor.question_fields import QuestionFields
from ui.staff.editor.section import ListSection
from ui.staff.kinds import KindOptions, question_kinds
from ui.widgets import button, label


def with_blank_question(draft: Draft, sibling: Mapping[str, Any], part: Mapping[str, Any]) -> Values:
    values, options = draft.values, draft.options_of(part)
    taken = {*ids_of(values, "question"), *ids_of(values, "stimulus")}
    name = next(f"q{n}" for n in range(len(values["question"]) + 1, 10**6) if f"q{n}" not in taken)
    own = sibling.get("dimension", part.get("id", "score")) if options.one_scale else name
    dimension = own if options.one_scale and sibling else unmatched_dimension(values, part) or own
    blank = Question(id=name, kind=options.question_kinds[0], text="?").model_dump(mode="json", exclude_none=True)
    rating = {key: sibling[key] for key in ("kind", "steps", "ends") if "steps" in sibling}
    added = [*values["question"], blank | rating | {"text": "", "dimension": dimension}]
    return moved(values | {"question": added}, [name], part.get("id", ""))


class Questions(ListSection):
    def __init__(self, controller: Controller) -> None:
        widths = {tr("Wording"): 0, tr("Kind"): 116, tr("Dimension"): 110, "": 110}
        super().__init__(controller, "question", tr("Questions"), widths)
        form = self.form
        self._in_visit = QuestionFields(self)
        self.text = form.text_edit(self.bind("text"), 56, empty=tr("One short, concrete question"))
        form.add(tr("Wording"), self.text)
        kind = form.combo_box(self._in_visit.kind(), self._askable)
        form.show_if(form.add(tr("Kind"), kind), lambda: len(self._askable()) > 1)
        self._in_visit.add_rows()
        self._add_reverse(lambda: self._options.one_scale)
        form.fold(tr("More about this question"), self._more)
        self.show_column_if(2, lambda rows: 1 < len({q["dimension"] for q in rows}) < len(rows))
        self.lay_out(button(tr("Add a question"), self._add))

    def _add_reverse(self, wanted: Callable[[], bool]) -> None:
        text = tr("Reversed: yes, or being chosen, lowers the score")
        self.form.show_if(self.form.add("", self.form.check_box(self.bind("reverse", to_all=True), text)), wanted)

    def _more(self) -> None:
        form = self.form
        dimension = form.line_edit(self.bind("dimension", to_all=True), empty=tr("What it measures"))
        form.add(tr("Dimension"), dimension, hint=tr("Questions with the same dimension share one score."))
        form.add(tr("Also measures"), form.line_edit(self.bind("also"), as_list, empty=tr("Other dimensions, if any")))
        self._add_reverse(lambda: not self._options.one_scale)
        old = form.add(tr("New version of"), form.combo_box(self.bind("revises"), self._revisable))
        form.show_if(old, lambda: len(self._revisable()) > 1)
        form.add(tr("Note"), form.line_edit(self.bind("note"), empty=tr("For you only")))
        frozen = label("", "small")
        calibration = form.add(tr("Calibration"), frozen, button(tr("Learn it afresh"), self._unfreeze))
        form.show_if(calibration, lambda: "slope" in self.current)
        form.on_refresh(lambda: frozen.setText(self._calibration()))

    @property
    def _options(self) -> KindOptions:
        return self.draft.options_of(self._in_visit.part)

    def showEvent(self, event: QShowEvent) -> None:
        """A question that was just added elsewhere is ready to be typed."""
        if self.table.rows and not self.draft.values["question"][self.table.rows[-1]]["text"]:
            self.table.select_last()
            QTimer.singleShot(0, self.text, self.text.setFocus)

    def _askable(self) -> dict[str, str]:
        kinds = self._in_visit.kinds(self._options.question_kinds)
        return {
            kind: name for kind, name in question_kinds().items() if kind in kinds or kind == self.current.get("kind")
        }

    def _revisable(self) -> dict[str, str]:
        """Results compares the raters' agreement on the two. Only a saved id is sure to stay."""
        own = self.current
        alike = [q for q in self.draft.base["question"] if q["kind"] == own.get("kind") and q["id"] != own.get("id")]
        named = {own["revises"]: own["revises"]} if own.get("revises") else {}
        offered = alike if self._options.offers("question.revises") else []
        return {"": tr("None")} | named | {q["id"]: f"{q['id']}: {q['text']}" for q in offered}

    def cells(self, entry: Mapping[str, Any]) -> Sequence[object]:
        language, options = (
            self.draft.values["language"],
            self.draft.options_of(part_of(self.draft.values, entry["id"])),
        )
        advice = advise(entry["text"], entry["kind"], language, about_oneself=options.about_oneself)
        status = tr("Retired") if entry["retired"] else tr("See advice") if advice else ""
        return entry["text"], question_kinds()[entry["kind"]], entry["dimension"], status

    def _calibration(self) -> str:
        said = tr("Frozen at slope {slope} and threshold {threshold}.")
        return said.format(slope=self.current.get("slope"), threshold=self.current.get("threshold", 0))

    def _unfreeze(self) -> None:
        question = {key: value for key, value in self.current.items() if key not in ("slope", "threshold")}
        slope = self.current["slope"]
        question["reverse"] = (slope[0] if isinstance(slope, list) else slope) < 0
        self.draft.apply(self.with_current(question))

    def _add(self) -> None:
        self.draft.apply(with_blank_question(self.draft, self.current, self._in_visit.part))
        self.table.select_last()
        self.text.setFocus()

    def preview_item(self) -> PreviewItem:
        return PreviewItem(question=self.current.get("id", ""))

    def wording(self) -> tuple[QPlainTextEdit, str, str] | None:
        return (self.text, self.current["kind"], self.draft.at(("language",))) if self.current else None
