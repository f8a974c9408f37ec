"""What each arm and each part of a visit will take."""

from dataclasses import dataclass

from engine.simulation.plan import Curve, Plan, Range
from engine.simulation.plan_visit import VisitPlan
from ui.i18n.text import tr
from ui.staff.widgets.table import Table


@dataclass(frozen=True)
class _Row:
    name: str
    people: str
    minutes: float
    curve: Curve | None = None


def _people(count: Range | None, why_none: object) -> str:
    if count is None:
        return tr("Out of reach") if why_none else tr("No set number")
    span = tr("{likely:,.0f} ({low:,.0f} to {high:,.0f})", likely=count.likely, low=count.low, high=count.high)
    return span if count.low < count.high else f"{count.likely:,.0f}"


class VisitTable(Table[_Row]):
    """Choosing a part shows its curve."""

    def __init__(self) -> None:
        widths = {tr("Visit"): 0, tr("Respondents"): 130, tr("Minutes each"): 104}
        super().__init__(tr("Visit"), widths, lambda row: (row.name, row.people, f"{row.minutes:.1f}"))
        self.setSelectionMode(Table.SelectionMode.SingleSelection)

    @property
    def curve(self) -> Curve | None:
        return next((row.curve for row in self.selected), None)

    def show_plan(self, plan: Plan | None) -> None:
        plan = plan if isinstance(plan, VisitPlan) else VisitPlan(None)
        parts = [
            _Row(tr("Part “{name}”", name=name), _people(p.respondents, p.out_of_reach), p.minutes_a_sitting, p.curve)
            for name, p in plan.parts.items()
        ]
        arms = [
            _Row(tr("Arm “{name}”", name=name), _people(arm.respondents, plan.out_of_reach), arm.minutes_a_visit)
            for name, arm in plan.arms.items()
        ]
        self.set_rows([*parts, *arms])
        self.fit_rows(8)
        if parts:
            self.selectRow(list(plan.parts).index(plan.slowest))
