"""The goal, the boundary, the limits of a sitting and the prices."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.study.drafting import Values, with_value
from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.editor.form import Binding, Form, as_list, bind_key
from ui.staff.editor.section import Section
from ui.staff.kinds import KindOptions
from ui.widgets import label


class GoalFields:
    """The goal and the length, of the study or of one part. `bind` takes a dotted key of the study's."""

    def __init__(self, form: Form, bind: Callable[[str], Binding], options: Callable[[], KindOptions]) -> None:
        self._form, self._bind, self._options = form, bind, options

    def add_goal(self, title: str) -> None:
        form = self._form
        form.heading(title)
        goals = {"scores": tr("Score everything"), "best": tr("Find the best"), "labels": tr("Label each stimulus")}
        goals["personal"] = tr("Tell what matters to each person")

        def offered() -> dict[str, str]:
            return {
                kind: name
                for kind, name in goals.items()
                if kind != "labels" or self._options().offers("goal.min_raters")
            }

        self.show_if_used(
            form.add(tr("Stop when we can"), form.combo_box(self._bind("goal.kind"), offered)), "goal.kind"
        )
        ends = {"scores": tr("The person's score is known"), "cutoff": tr("They are clearly above or below a line")}
        self.show_if_used(
            form.add(tr("End a sitting when"), form.combo_box(self._bind("goal.kind"), ends)), "goal.cutoff"
        )
        line = tr("In SDs from the average, or on the calibrated questions' scale. It screens; it does not diagnose.")
        precision = tr("The largest SD of a score. Halving it takes about four times the answers.")
        own_precision = tr("A sitting ends at the latest when the person's own scores have this SD.")
        of_the_study = ("scores", "best", "labels")
        for key, name, hint, used_by in (
            ("goal.cutoff", tr("The line"), line, ("cutoff",)),
            ("goal.precision", tr("Precision"), precision, ("scores", "labels")),
            ("goal.precision", tr("Precision"), own_precision, ("personal", "cutoff")),
            ("goal.keep", tr("How many to keep"), "", ("best",)),
            ("goal.confidence", tr("Confidence"), tr("How sure a verdict must be."), ()),
            ("goal.margin", tr("Margin"), tr("A smaller difference does not matter."), ()),
            ("goal.min_respondents", tr("Fewest respondents"), "", of_the_study),
            ("goal.min_raters", tr("Fewest raters for a label"), "", ("labels",)),
            ("goal.max_raters", tr("Most raters for a label"), "", ("labels",)),
        ):
            self.show_if_used(form.add_number(name, self._bind(key), hint), key, *used_by)
        hint = tr("The study is done at this many.")
        wanted = form.add_number(tr("Respondents"), self._bind("goal.respondents"), hint, empty=tr("No end"))
        form.show_if(wanted, lambda: self._options().offers("goal.respondents") or self._kind == "personal")

    @property
    def _kind(self) -> str:
        """A goal that this kind of study cannot serve gives way to `scores`."""
        kind = self._bind("goal.kind").get()
        served = kind == "cutoff" if self._options().offers("goal.cutoff") else kind != "cutoff"
        return str(kind) if served else "scores"

    def show_if_used(self, line: QWidget, key: str, *goals: str) -> None:
        """If the kind of study has this key, and its goal is among `goals` where any are given."""
        self._form.show_if(line, lambda: self._options().offers(key) and (not goals or self._kind in goals))

    def add_length(self, title: str) -> None:
        form = self._form
        form.heading(title)
        form.add_number(tr("Fewest questions"), self._bind("sitting.min_questions"))
        form.add_number(tr("Most questions"), self._bind("sitting.max_questions"))
        form.add_number(tr("Most minutes"), self._bind("sitting.max_minutes"))
        ways = {"adaptive": tr("Adaptive: the fewest questions"), "random": tr("At random"), "every": tr("Every pair")}
        form.add(tr("Choice of question"), form.combo_box(self._bind("sitting.choice"), ways))
        hint = tr("The share of a sitting that one stimulus may appear in.")
        form.add_number(tr("Most exposure"), self._bind("sitting.max_exposure"), hint)


class Goal(Section):
    previewed = False

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        draft, form = self.draft, self.form
        self._fields = GoalFields(form, partial(bind_key, draft), lambda: draft.options)
        self._fields.add_goal(tr("Goal"))
        usual = label(tr("Each part has this goal and length unless it sets its own."), "small")
        form.show_if(form.add("", usual), lambda: draft.at(("part",)))
        self._boundary()
        self._sitting()
        self._prices()
        self.lay_out_form()

    def _boundary(self) -> None:
        form = self.form
        form.heading(tr("Boundary: for whom and where the result holds"))
        form.add(tr("Population"), form.line_edit("boundary.population", empty=tr("Adults in the waiting room")))
        form.add(tr("Context"), form.line_edit("boundary.context", empty=tr("A clinic, in the morning")))
        form.add(tr("Task"), form.line_edit("boundary.task", empty=tr("Finding out what to do next")))
        form.add(tr("Presentation"), form.line_edit("boundary.presentation", empty=tr("14-inch touch screen")))
        blind = form.check_box("declared.blind", tr("I declare that no stimulus gives away its origin"))
        self._fields.show_if_used(form.add(tr("Blinding"), blind), "declared.blind")
        contexts = form.line_edit("declared.contexts", as_list, empty=tr("For grade A+, such as: Ward, Waiting room"))
        form.add(tr("Contexts to compare"), contexts)

    def _sitting(self) -> None:
        form = self.form
        self._fields.add_length(tr("One sitting"))
        order = form.line_edit(
            self._of_table("policy", "order"), as_list, empty=tr("Dimensions and results, by priority")
        )
        form.add(tr("Overall ordering"), order)

    def _prices(self) -> None:
        form = self.form
        form.heading(tr("Prices"))
        price = form.number_edit(self._of_table("price", "per_hour"), empty=tr("None"))
        currency = form.line_edit("price.currency", empty=tr("Currency"), name=tr("Currency"))
        currency.setFixedWidth(96)
        form.on_refresh(lambda: currency.setEnabled("price" in self.draft.values))
        form.add(tr("Price of an hour"), price, currency, hint=tr("For the cost in plans and reports."))
        for key, (name, hint) in {
            "per_answer": (tr("Price of an answer"), tr("For labels, and to set people against a machine.")),
            "per_stimulus": (tr("Price of a stimulus"), tr("For one person to judge one, in any number of questions.")),
            "per_machine_answer": (tr("Price of a machine's answer"), ""),
        }.items():
            field = form.add(name, form.number_edit(self._of_table("price", key), empty=tr("None")), hint=hint)
            self._fields.show_if_used(field, f"price.{key}")

    def _of_table(self, table: str, key: str) -> Binding:
        """An optional table, which goes once nothing in it counts."""

        def put(value: object) -> Values:
            values: Values = with_value(self.draft.values, (table, key), value)
            others = (entry for name, entry in values[table].items() if name != "currency")
            if value in (None, []) and not any(others):
                del values[table]
            return values

        return Binding(lambda: self.draft.at((table, key)), put)
