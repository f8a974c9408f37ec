"""The planner: what the draft's goal will take, and the curve that leads there."""

import math
from pathlib import Path

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel

from engine.simulation.plan import Assumptions, Curve, Plan, Range
from engine.simulation.plan_visit import VisitPlan
from engine.study.drafting.protocol import measured_by
from engine.study.problems import InputError
from ui.disclosure import Disclosure
from ui.i18n.text import tr
from ui.i18n.wording import word
from ui.operations.drafts import valid
from ui.operations.planning import plan_study
from ui.staff.actions import raters
from ui.staff.controller import Controller
from ui.staff.editor.section import Section
from ui.staff.editor.visit.plan_table import VisitTable
from ui.staff.formatting import worded
from ui.staff.widgets.assumptions import AssumptionFields
from ui.staff.widgets.controls import ComboBox, caption, set_optional_text
from ui.staff.widgets.file_dialogs import get_file, study_filter
from ui.staff.widgets.layouts import container, equal_row, row
from ui.widgets import button, card, column, current_palette, label


class Planner(Section):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.plan: Plan | None = None
        self._planned = self.draft.values
        names = {
            "spread": (
                tr("Spread of the scores"),
                tr("Standard deviation in log-odds, where a lead of 1 wins about three times in four"),
            ),
            "taste": (tr("Personal taste"), tr("Standard deviation; 0.9 to 2.8 in real studies")),
            "careless": (tr("Careless respondents"), tr("A share, such as 0.1")),
            "skips": (tr("Skipped questions"), tr("A share, such as 0.05")),
            "seconds": (tr("Seconds an answer"), tr("Empty: guessed from the wording")),
            "accuracy": (tr("A rater's accuracy"), tr("A share, such as 0.8")),
            "eligible": (tr("Share who are eligible"), tr("Empty: the pilot's, or 0.8")),
            "available": (tr("Respondents available"), tr("The most that you could find")),
        }
        self._assumed = AssumptionFields(names, Assumptions)
        self.form.on_refresh(self._refresh_fields)
        self._pilot: Path | None = None
        self._sources = {"": tr("As typed below"), "choose": tr("From a pilot's file…")}
        if controller.study.total.answers:
            self._sources[str(controller.study.path)] = tr("From the answers so far")
        self._source = ComboBox(self._sources, tr("Assumptions"))
        self._source.activated.connect(self._choose_source)
        simulate = button(tr("Simulate the study"), self._simulate)
        others = button(tr("Plan the raters…"), lambda: raters.plan(controller), "link")
        assumed = container(column(self._source, self._assumed))
        self._figures = [(label("", "muted"), caption("", "figure"), label("", "small")) for _ in range(4)]
        self._cards = [card(column(*labels, spacing=0)) for labels in self._figures]
        self._warning, self._notes = label("", "notice"), label("", "small")
        self.chart = pg.PlotWidget(enableMenu=False)
        self.chart.setAccessibleName(tr("Precision curve"))
        self.chart.setMouseEnabled(False, False)
        self.chart.hideButtons()
        self.chart.setFixedHeight(220)
        self.visit = VisitTable()
        self.visit.selection_changed.connect(self._draw_curve)
        outcome = self._warning, equal_row(*self._cards), self.visit, self.chart, self._notes
        self.stack(
            row(simulate, others, None), *outcome, Disclosure(tr("What the simulation assumes"), lambda: assumed)
        )
        others.setHidden(not controller.study.definition.kind.shows_stimuli)
        controller.theme_changed.connect(self._show)
        self.draft.checked.connect(self._show_warnings)
        self._show()

    def _refresh_fields(self) -> None:
        draft, lines = self.draft, self._assumed.lines
        parts, usual = draft.at(("part",)) or [{"goal": {}}], draft.at(("goal", "kind"))
        scored = [measured_by(draft.values, part) for part in parts if part["goal"].get("kind", usual) != "labels"]
        lines["accuracy"].setHidden(len(scored) == len(parts))
        lines["spread"].setHidden(not scored)
        lines["taste"].setHidden("stimuli" not in scored)
        lines["eligible"].setHidden(not any(row["ineligible"] for row in draft.at(("background",), [])))

    def _choose_source(self) -> None:
        chosen = self._source.value
        if chosen != "choose":
            self._pilot = Path(chosen) if chosen else None
        elif path := get_file(self, tr("Choose the pilot's study file"), study_filter()):
            self._sources.setdefault(str(path), tr("From {name}", name=path.name))
            self._source.set_options(self._sources)
            self._pilot = path
        self._source.set_value(str(self._pilot or ""))
        for key, line in self._assumed.lines.items():
            line.setEnabled(key in ("available", "eligible", "seed") or not self._pilot)

    def _simulate(self) -> None:
        try:
            assumed, seed = self._assumed.checked(Assumptions, self._assumed.given()), self._assumed.seed()
        except InputError as error:
            self.controller.show_error(error)
            return
        pilot, values = self._pilot, self.draft.values

        def planned(plan: Plan) -> None:
            self.plan, self._planned = plan, values
            self._show()

        self.controller.run(
            tr("Simulating…"),
            lambda on: plan_study(valid(values), assumed, on, pilot=pilot, seed=seed),
            planned,
            owner=self,
        )

    def _show_warnings(self) -> None:
        said = []
        if self.plan and self.plan.out_of_reach:
            said += [tr("The goal is out of reach."), word(self.plan.out_of_reach)]
        if self.plan and self._planned != self.draft.values:
            said.append(tr("The study has been edited since this plan."))
        set_optional_text(self._warning, "\n".join(said))

    def _show(self) -> None:
        plan = self.plan
        self._show_warnings()
        self.chart.setVisible(bool(plan and plan.curve))
        self._notes.setVisible(plan is not None)
        self.visit.show_plan(plan)
        names = (
            tr("People to approach"),
            tr("Respondents"),
            tr("Minutes of answering"),
            tr("Cost") + f" {plan.currency if plan else ''}",
        )
        approached = plan.approached if isinstance(plan, VisitPlan) else None
        spans = (approached, plan.respondents, plan.minutes, plan.money) if plan else (None,) * len(names)
        for frame, labels, name, span in zip(self._cards, self._figures, names, spans, strict=True):
            frame.setVisible(span is not None)
            if span:
                _figure(labels, name, span)
        if plan:
            sitting = tr("A sitting takes about {questions:.0f} questions and {minutes:.1f} minutes.")
            sitting = sitting.format(questions=plan.questions_a_sitting, minutes=plan.minutes_a_sitting)
            self._notes.setText(" ".join([*([sitting] if plan.runs else []), *worded(plan.notes, 10)]))
        self._draw_curve()

    def _draw_curve(self) -> None:
        if curve := self.visit.curve or (self.plan and self.plan.curve):
            _draw(self.chart, curve)


def _figure(labels: tuple[QLabel, QLabel, QLabel], name: str, span: Range) -> None:
    likely = tr("Nine studies in ten: {low:,.0f} to {high:,.0f}", low=span.low, high=math.ceil(span.high))
    for widget, text in zip(labels, (name, f"{span.likely:,.0f}", likely * (span.low != span.high)), strict=True):
        widget.setText(text)


def _draw(chart: pg.PlotWidget, curve: Curve) -> None:
    colours = current_palette()
    chart.clear()
    chart.setBackground(colours.page)
    places = [place for place, _ in curve.points]
    low, likely, high = ([getattr(span, name) for _, span in curve.points] for name in ("low", "likely", "high"))
    band = QColor(colours.accent.strong)
    band.setAlpha(45)
    chart.addItem(pg.FillBetweenItem(pg.PlotCurveItem(places, low), pg.PlotCurveItem(places, high), band))
    chart.addItem(pg.PlotCurveItem(places, likely, pen=pg.mkPen(colours.accent.strong, width=2.5), antialias=True))
    dashes = pg.mkPen(colours.muted, style=Qt.PenStyle.DashLine)
    beside = {"color": colours.ink, "position": 0.01, "anchors": [(0, 1), (0, 1)]}
    chart.addItem(pg.InfiniteLine(curve.goal, 0, dashes, label=tr("Goal") + f" {curve.goal:g}", labelOpts=beside))
    along = tr("Respondents") if curve.along == "respondents" else tr("Questions")
    measure = tr("Probability of being right") if curve.measure == "probability" else tr("Largest SD of a score")
    for side, name in (("bottom", along), ("left", measure)):
        axis = chart.getAxis(side)
        axis.setPen(colours.line)
        axis.setTextPen(colours.muted)
        axis.setStyle(maxTickLevel=0, tickLength=4, tickTextOffset=6)
        axis.enableAutoSIPrefix(False)
        axis.setLabel(name, color=colours.muted)
    chart.setRange(xRange=(0, max(places, default=1)), yRange=(0, 1.08 * max([*high, curve.goal])), padding=0.01)
