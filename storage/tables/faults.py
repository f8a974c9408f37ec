"""From the faults of a table's rows to its refusal, which asks a question wherever an option would mend them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from engine.messages import Message, at
from engine.study.problems import InputError
from storage.tables.codes import unfit_answer
from storage.tables.doubts import Choice, Doubt, column_choice
from storage.tables.layout import Layout
from storage.tables.mapping import TableMapping
from storage.tables.sheets import Sheet

MOST_FAULTS = 20
_MOST_BEFORE_A_QUESTION = 3
# Those that spoil one row and say nothing about the others.
ROW_FAULTS = frozenset([
    "row.too_long", "row.too_short", "row.half_a_pair", "row.paired_with_itself", "row.empty_respondent",
    "row.empty_question", "row.empty_stimulus", "option.no_level", "task.one_option", "task.both_chosen",
])  # fmt: skip
_UNFIT = ("cell.no_side", "cell.no_yes_or_no", "cell.no_grade")
# Those that a column with the wrong role causes: its role, and those that it may have instead.
_OF_A_COLUMN = {
    "row.two_groups": ("group", "context"),
    "row.stimulus_and_pair": ("stimulus", "context"),
    "row.vague_machine": ("machine", "machine"),
    "cell.no_time": ("seconds",),
    "cell.no_order": ("order",),
    "cell.no_confidence": ("confidence",),
}


def refusal_of(faults: Mapping[Message, list[int]], sheet: Sheet, layout: Layout, stopped: int | None) -> InputError:
    """`faults` has the rows of each. `stopped` is the row at which reading did."""
    ordered = sorted(faults, key=lambda fault: faults[fault][0])
    problems = {}
    for fault in ordered:
        first, *more = dict.fromkeys(faults[fault])
        problems[fault] = at(
            Message("place.rows", first=sheet.place(first), more=len(more)) if more else sheet.place(first), fault
        )
    unfit = [fault for fault in ordered if fault.code in _UNFIT]
    if unfit and not layout.exported:
        spoilt = {row for fault in faults if fault.code in ROW_FAULTS for row in faults[fault]}
        sound = replace(layout, grid=layout.grid.where([row not in spoilt for row, _ in layout.grid.lines]))
        if doubt := _about_answers(unfit, problems[unfit[0]], sound):
            return doubt
    for fault in ordered:
        role, *others = _OF_A_COLUMN.get(fault.code, ("",))
        role = fault.values.get("role", fault.values.get("unit", role))
        if role in layout.columns and not layout.exported:
            name = layout.heading(role)
            choices = [column_choice(other, name) for other in (*others, "ignore")]
            return Doubt(Message("doubt.holds", column=name), choices, [problems[fault]])
    rows = {row for own in faults.values() for row in own}
    read = sum(row <= (stopped or row) for row, _ in layout.grid.lines)
    if all(fault.code in ROW_FAULTS for fault in faults) and (2 * len(rows) < read or len(rows) < read < 10):
        choice = Choice(Message("choice.drop"), TableMapping(drop_faulty=True))
        return Doubt(Message("doubt.faulty"), [choice], list(problems.values())[:_MOST_BEFORE_A_QUESTION])
    ending = [Message("table.stopped", row=sheet.place(stopped))] if stopped else []
    return InputError([*list(problems.values())[:MOST_FAULTS], *ending])


def _about_answers(unfit: list[Message], first: Message, layout: Layout) -> Doubt | None:
    cells = [fault.values["cell"] for fault in unfit if fault.code == unfit[0].code]
    places = layout.wide or [layout.columns["answer" if "answer" in layout.columns else "winner"]]
    answers = {place: layout.answers(place) for place in places}
    holding = [place for place in places if not layout.grid.filled(place).keys().isdisjoint(cells)]
    if not holding:  # the user's own meaning does not fit
        return None
    sides: dict[str, str] = {side: layout.heading(side) for side in ("left", "right") if side in layout.columns}
    column = sum((answers[place] for place in holding), Counter[str]())
    return unfit_answer(first, cells, column, layout.grid.names[holding[0]], sides)
