"""The goal, the limits of a sitting and the prices."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.study.drafting.values import Values
from ui.i18n.goals import goal_text
from ui.i18n.text import tr
from ui.kiosk.flows.duration import minutes
from ui.staff.controller import Controller
from ui.staff.draft import Draft
from ui.staff.editor.form import Binding, Form, as_list, bind_key
from ui.staff.editor.section import Section
from ui.staff.kinds import KindOptions
from ui.widgets import label


class GoalFields:
    """The goal and the length, of the study or of one part. `bind` takes a dotted key of the study's."""

    def __init__(self, form: Form, bind: Callable[[str], Binding], options: Callable[[], KindOptions]) -> None:
        self._form, self._bind, self._options = form, bind, options

    def add_goal(self) -> None:
        form = self._form
        goals = {"scores": tr("Rank them all"), "best": tr("Find the best"), "labels": tr("Label each one")}
        goals["personal"] = tr("Tell what matters to each person")

        def offered() -> dict[str, str]:
            of_options = (
                {"scores": tr("Tell what each feature is worth")} if self._options().offers("attribute") else {}
            )
            return {
                kind: name
                for kind, name in (goals | of_options).items()
                if kind != "labels" or self._options().offers("goal.min_raters")
            }

        self._show_if_used(
            form.add(tr("Stop when we can"), form.combo_box(self._bind("goal.kind"), offered)), "goal.kind"
        )
        ends = {"scores": tr("The person's score is known"), "cutoff": tr("They are clearly above or below a line")}
        self._show_if_used(
            form.add(tr("End a sitting when"), form.combo_box(self._bind("goal.kind"), ends)), "goal.cutoff"
        )
        line = tr("0 is average and 1 about the highest sixth, unless calibrated. It screens; it does not diagnose.")
        self._add_number("goal.cutoff", tr("The line"), line, "cutoff")
        self._add_number("goal.keep", tr("How many to keep"), tr("1 for a winner, 3 for the top three."), "best")
        hint = tr("The study is done at this many.")
        wanted = form.add_number(tr("Respondents"), self._bind("goal.respondents"), hint, empty=tr("No end"))
        form.show_if(wanted, lambda: self._options().offers("goal.respondents") or self._kind == "personal")

    def add_length(self) -> None:
        self._add_number("sitting.max_questions", tr("Most questions"))
        self._add_number("sitting.max_minutes", tr("Most minutes"))

    def add_details(self) -> None:
        precision = tr("The largest standard deviation of a score. Halving it takes about four times the answers.")
        own_precision = tr("A sitting ends at the latest when the person's own scores have this standard deviation.")
        add, form = self._add_number, self._form
        add("goal.precision", tr("Precision"), precision, "scores", "labels")
        add("goal.precision", tr("Precision"), own_precision, "personal", "cutoff")
        add("goal.confidence", tr("Confidence"), tr("How sure a verdict must be."))
        add("goal.margin", tr("Margin"), tr("A smaller difference does not matter."))
        add("goal.min_respondents", tr("Fewest respondents"), "", "scores", "best", "labels")
        add("goal.min_raters", tr("Fewest raters for a label"), "", "labels")
        add("goal.max_raters", tr("Most raters for a label"), "", "labels")
        add("sitting.min_questions", tr("Fewest questions"))
        add("sitting.max_exposure", tr("Most exposure"), tr("The share of a sitting that one stimulus may appear in."))
        ways = {"adaptive": tr("Adaptive: the fewest questions"), "random": tr("At random"), "every": tr("Every pair")}
        form.add(tr("Choice of question"), form.combo_box(self._bind("sitting.choice"), ways))

    def _add_number(self, key: str, name: str, hint: str = "", *goals: str) -> None:
        self._show_if_used(self._form.add_number(name, self._bind(key), hint), key, *goals)

    @property
    def _kind(self) -> str:
        """A goal that this kind of study cannot serve gives way to `scores`."""
        kind = self._bind("goal.kind").get()
        served = kind == "cutoff" if self._options().offers("goal.cutoff") else kind != "cutoff"
        return str(kind) if served else "scores"

    def _show_if_used(self, line: QWidget, key: str, *goals: str) -> None:
        """If the kind of study has this key, and its goal is among `goals` where any are given."""
        self._form.show_if(line, lambda: self._options().offers(key) and (not goals or self._kind in goals))


def _of_table(draft: Draft, table: str, key: str) -> Binding:
    """An optional table, which goes once nothing in it counts."""

    def put(value: object) -> Values:
        values = draft.having((table, key), value)
        others = (entry for name, entry in values[table].items() if name != "currency")
        if value in (None, []) and not any(others):
            del values[table]
        return values

    return Binding(lambda: draft.at((table, key)), put)


class Goal(Section):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        draft, form = self.draft, self.form
        self._fields = GoalFields(form, partial(bind_key, draft), lambda: draft.options)
        self._fields.add_goal()
        self._done, self._length = label("", "small"), label("", "small")
        form.add("", self._done)
        usual = label(tr("Each part has this goal and length unless it sets its own."), "small")
        form.show_if(form.add("", usual), lambda: draft.at(("part",)))
        form.heading(tr("A sitting: one person's turn"))
        self._fields.add_length()
        form.add("", self._length)
        form.fold(tr("Precision and other settings"), self._details)
        draft.checked.connect(self._describe)
        self._describe()
        self.stack(form)

    def _describe(self) -> None:
        sound = None if self.draft.problems else self.draft.definition
        self._done.setText(goal_text(sound.goal, sound.kind.targets) if sound and not sound.parts else "")
        length = minutes(sound) if sound else 0
        self._length.setText(tr("The welcome page says that it takes about {n} min.", n=length) if length else "")

    def _details(self) -> None:
        self._fields.add_details()
        hint = tr("Dimensions and results, by priority")
        order = self.form.line_edit(_of_table(self.draft, "policy", "order"), as_list, empty=hint)
        self.form.add(tr("Overall ordering"), order)


class Prices(Section):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        draft, form = self.draft, self.form
        for key, (name, hint) in {
            "per_hour": (tr("Price of an hour"), ""),
            "per_answer": (tr("Price of an answer"), tr("For labels, and to set people against a machine.")),
            "per_stimulus": (tr("Price of a stimulus"), tr("For one person to judge one, in any number of questions.")),
            "per_machine_answer": (tr("Price of a machine's answer"), ""),
        }.items():
            if draft.options.offers(f"price.{key}"):
                form.add_number(name, _of_table(draft, "price", key), hint, empty=tr("None"))
        currency = form.line_edit("price.currency")
        currency.setFixedWidth(96)
        form.show_if(form.add(tr("Currency"), currency), lambda: "price" in draft.values)
        self.stack(form)
