"""The parts of a visit, each with its questions, arms, introduction, goal and length."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import QEvent, QObject

from engine.study.drafting.protocol import measured_by, moved, part_of, unmatched_dimension
from engine.study.drafting.values import Values, ids_of, with_value
from engine.study.protocol import Part
from ui.i18n.text import tr
from ui.operations.templates import SETTINGS
from ui.staff.controller import Controller
from ui.staff.editor.form import Binding, as_list
from ui.staff.editor.goal import GoalFields
from ui.staff.editor.preview import PreviewItem
from ui.staff.editor.questions import with_blank_question
from ui.staff.editor.visit.stage import Stage
from ui.staff.widgets.layouts import container, row
from ui.widgets import button, label

_LONGEST = 64  # characters of a question beside its tick


def _about() -> dict[str, str]:
    return {"stimuli": tr("The stimuli"), "respondents": tr("The respondent")}


class Parts(Stage):
    def __init__(self, controller: Controller) -> None:
        widths = {tr("Part"): 0, tr("About"): 130, tr("Arms"): 0, tr("Questions"): 100}
        super().__init__(controller, "part", tr("Parts"), widths)
        self._page = "question"
        self._contents()
        self._course()
        self.form.fold(tr("Goal and length of this part"), self._goal)
        purpose = tr(
            "A part is one task. Respondents go through their arm's parts in this order, with a pause between them."
        )
        self.purpose.setText(purpose)
        self.lay_out(button(tr("Add a part…"), self._add), *self.order_buttons())

    def _goal(self) -> None:
        fields = GoalFields(self.form, self._override, lambda: self.draft.options_of(self.current))
        fields.add_goal()
        self.form.add("", self.form.check_box(self.bind("until_goal"), tr("Leave it out once its goal is met")))
        fields.add_length()
        fields.add_details()

    def _contents(self) -> None:
        form = self.form
        about = Binding(lambda: measured_by(self.draft.values, self.current), self._measuring)
        form.add(tr("About"), box := form.combo_box(about, _about()))
        form.on_refresh(lambda: box.setEnabled(not self._stored_questions(self.current.get("questions", ()))))
        ticks = form.check_list(Binding(self.bind("questions").get, self._holding), self._questions, across=1)
        form.show_if(form.add(tr("Questions"), ticks), self._questions)
        form.add("", container(row(button(tr("Write a new question"), self._add_question), None)))
        sets = form.add(tr("Only the sets"), form.line_edit(self.bind("sets"), as_list, empty=tr("All")))
        form.show_if(sets, lambda: self.current.get("sets") or (self._has_sets() and about.get() == "stimuli"))

    def _course(self) -> None:
        form, arms = self.form, self.bind("arms")
        ticks = form.check_list(Binding(arms.get, self._for_arms), lambda: self.names("arm", arms.get))
        only = form.add(tr("Only for the arms"), ticks, hint=tr("With no tick, it is for all."))
        form.show_if(only, lambda: self.draft.at(("arm",)))
        advice = label("", "small")
        form.show_if(form.add("", advice), self._uncompared)
        form.on_refresh(lambda: advice.setText(self._uncompared()))
        self._intro = form.text_edit(self.bind("intro"), 56, empty=tr("Shown and spoken before it. Optional"))
        self._intro.installEventFilter(self)
        form.add(tr("Introduction"), self._intro)
        swaps = tr("Counterbalance: it changes places with the other parts so ticked")
        form.add("", form.check_box(self.bind("counterbalance", to_all=True), swaps))

    def _for_arms(self, arms: list[str]) -> Values:
        """A new question whose dimension nobody has named takes that of the other arms."""
        values, own = self.bind("arms").put(arms), self.current["questions"]
        new = set(own) - self._stored_questions(own)
        unnamed = [n for n, q in enumerate(values["question"]) if q["id"] in new and q["dimension"] == q["id"]]
        if unnamed and (dimension := unmatched_dimension(values, {**self.current, "arms": arms})):
            values = with_value(values, ("question", unnamed[0], "dimension"), dimension)
        return values

    def _uncompared(self) -> str:
        dimension = unmatched_dimension(self.draft.values, self.current) if self.current.get("questions") else ""
        advice = tr("To compare the arms, give a question here the dimension “{name}”.", name=dimension)
        return advice * bool(dimension)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if page := {QEvent.Type.FocusIn: "intro", QEvent.Type.FocusOut: "question"}.get(event.type()):
            self._page = page
            self.current_changed.emit()
        return False

    def _has_sets(self) -> bool:
        return (
            len({stimulus["set"] for stimulus in self.draft.values["stimulus"]}) > 1 or "attribute" in self.draft.values
        )

    def _stored_questions(self, names: Sequence[str]) -> set[str]:
        return set(ids_of(self.draft.base, "question")).intersection(names)

    def _override(self, key: str) -> Binding:
        """Shows the study's value until the part has one of its own."""
        steps = key.split(".")

        def own() -> tuple[str | int, ...]:
            return self.key, next(iter(self.table.selected), -1), *steps

        return Binding(
            lambda: self.draft.at(own(), self.draft.at(tuple(steps))),
            lambda value: self.draft.having(own(), value),
        )

    def _measuring(self, measures: str) -> Values:
        """A goal does not carry over to the other kind, so the part starts as a new study of that kind would."""
        values = self.draft.values
        if measures == measured_by(values, self.current):
            return values
        usual = SETTINGS["self_report"]["goal"] if measures == "respondents" else {}
        goal = {"kind": "scores", **usual} if measures != values["measures"] else {}
        return self.with_current({**self.current, "measures": measures, "goal": goal})

    def _questions(self) -> dict[str, str]:
        """Its own, and those that it could take over. A saved question goes on measuring what it did."""
        values, base, own = self.draft.values, self.draft.base, self.current.get("questions", ())
        measures, stored = measured_by(values, self.current), set(ids_of(base, "question"))

        def fits(name: str) -> bool:
            source = base if name in stored else values
            part = part_of(source, name)
            return name in own or measured_by(source, part) == measures or not (part or name in stored)

        def named(question: Mapping[str, Any]) -> str:
            text, elsewhere = " ".join(question["text"].split()) or question["id"], part_of(values, question["id"])
            text = text[:_LONGEST] + "…" * (len(text) > _LONGEST)
            if elsewhere and question["id"] not in own:
                return tr("{question} (now in “{part}”)", question=text[: _LONGEST - 20], part=elsewhere["id"])
            return text

        return {q["id"]: named(q) for q in values["question"] if not q["retired"] and fits(q["id"])}

    def _holding(self, questions: list[str]) -> Values:
        return moved(self.bind("questions").put(questions), questions, self.current["id"])

    def _add_question(self) -> None:
        sibling: Values = next((q for q in self.draft.values["question"] if q["id"] in self.current["questions"]), {})
        self.draft.apply(with_blank_question(self.draft, sibling, self.current))
        self.controller.page_requested.emit("editor/questions")

    def cells(self, entry: Mapping[str, Any]) -> Sequence[object]:
        asked = sum(q["id"] in entry["questions"] and not q["retired"] for q in self.draft.values["question"])
        about, arms = _about()[measured_by(self.draft.values, entry)], ", ".join(entry["arms"]) or tr("All")
        return entry["id"], about, arms, tr("Retired") if entry["retired"] else asked

    def _add(self) -> None:
        """The first part takes the questions that there are."""
        if name := self.ask_name(tr("Name the part"), tr("Such as “posters”. Respondents never see it.")):
            questions = [] if self.draft.at(("part",)) else ids_of(self.draft.values, "question")
            blank = Part(id=name, questions=("?",)).model_dump(mode="json", exclude_none=True)
            self.append(blank | {"questions": questions}, self.table)

    def preview_item(self) -> PreviewItem:
        if self._page == "intro" and self.current:
            return PreviewItem("intro", self.current["id"])
        return PreviewItem(question=next(iter(self.current.get("questions", ())), ""))
