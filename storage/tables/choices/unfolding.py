"""A choice experiment's table, in either layout, becomes one of pairs with a row for each task and options' ids."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

from engine.messages import Message
from engine.study.attributes import OptionIds, written
from storage.tables import headings
from storage.tables.cell_values import Unreadable
from storage.tables.choices import option_columns, option_rows
from storage.tables.choices.attribute_columns import Cells, Sides, Task, settle_attributes
from storage.tables.doubts import Doubt, column_choice, which_column
from storage.tables.grid import Grid
from storage.tables.known_layouts import says
from storage.tables.layout import Layout
from storage.tables.mapping import OUTCOMES, SIDES
from storage.tables.option_ids import level_of
from storage.tables.summaries import names_a_statistic
from storage.tables.words import folded


def unfold(layout: Layout) -> bool:
    """Whether it is such a table."""
    if not _may_be_one(layout):
        return False
    before, (row, last) = (dict(layout.columns), layout.grid), layout.grid.lines[-1]
    total = len(layout.grid) > 1 and names_a_statistic(last[0]) and layout.grid.filled(0)[last[0]] == 1
    layout.grid = Grid(layout.grid.header, layout.grid.lines[:-1]) if total else layout.grid
    _take_headings(layout)
    if groups := option_rows.find_tasks(layout):
        headings.take_patterns(layout)
        found = option_rows.find_columns(layout, groups)
        tasks, answers = option_rows.pair_up(layout, groups)
    elif found := option_columns.find_sides(layout):
        headings.take_patterns(layout)
        found = [sides for sides in found if layout.ignored.isdisjoint(sides.places)]
        tasks, answers = [(line, line) for line in range(len(layout.grid))], []
    else:
        _check_told(layout)
        layout.columns, layout.grid = before
        return False
    layout.notes += [Message("table.summary_row", row=row)] * total
    _check_question(layout)
    _rebuild(layout, settle_attributes(layout, found, tasks) if tasks else [], tasks, answers)
    return True


def _may_be_one(layout: Layout) -> bool:
    named = layout.columns.keys() >= {*SIDES} or layout.columns.keys() >= {*OUTCOMES}
    room = len(layout.free) > 1 or layout.described or "task" in layout.columns
    expected = layout.attributes or (layout.definition is None and room)
    return bool(expected) and not (named or layout.exported or layout.wide)


def _take_headings(layout: Layout) -> None:
    """Such tables have words of their own for the respondent, and a study's attribute may be called "reason"."""
    columns, ours = layout.columns, {folded(attribute.id) for attribute in layout.attributes}
    for role, place in list(columns.items()):
        if place not in layout.chosen and folded(layout.grid.header[place]) in ours:
            del columns[role]
    people = [place for place, name in layout.free.items() if says("chooser", name)]
    unnamed = "respondent" not in columns or folded(layout.heading("respondent")) == "id"
    if people and unnamed and layout.mapping.respondent is None and columns.get("respondent") not in layout.chosen:
        columns["respondent"] = people[0]


def _check_told(layout: Layout) -> None:
    """Attributes that have one column each need a column of tasks."""
    ours = {folded(attribute.id) for attribute in layout.attributes}
    if layout.described or not ours.isdisjoint(map(folded, layout.free.values())):
        names = [name for p, name in layout.free.items() if layout.grid.varies(p) and folded(name) not in ours]
        raise which_column("task", layout.grid.header, (column_choice("task", name) for name in names))


def _check_question(layout: Layout) -> None:
    """Tasks are often called questions, and must not each get worths of their own."""
    place = layout.columns.get("question")
    if place is None or place in layout.chosen or not layout.grid.varies(place):
        return
    if not layout.ids.issuperset(map(str.casefold, layout.grid.filled(place))):
        name = layout.grid.names[place]
        raise Doubt(Message("doubt.holds", column=name), (column_choice(role, name) for role in ("ignore", "question")))


def _options(layout: Layout, columns: Sequence[Cells], tasks: Sequence[Task]) -> Iterator[list[str]]:
    """Each task's two ids, or none where it has a fault."""
    ids, level = OptionIds(layout.attributes), cache(lambda at, cell: level_of(layout.attributes[at], cell))
    for task, *pairs in zip(tasks, *columns, strict=True):
        # In a partial profile, what neither option shows cancels, whatever its level.
        unshown = {at: written(a.levels[0]) for at, a in enumerate(layout.attributes) if pairs[at] == ("", "")}
        unshown = {} if len(unshown) == len(pairs) else unshown
        found = []
        for side, line in enumerate(task):
            try:
                found.append(ids.of(tuple(level(at, unshown.get(at, pair[side])) for at, pair in enumerate(pairs))))
            except Unreadable as fault:
                layout.faults[fault.problem].append(layout.grid.lines[line][0])
        yield found if len(found) == 2 else []


def _rebuild(layout: Layout, taken: Sequence[Sides], tasks: Sequence[Task], answers: Sequence[str]) -> None:
    """The new columns follow the sheet's. `answers` is empty where the table has a row for each task already."""
    grid, width, lines = layout.grid, len(layout.grid.header), []
    columns = [sides.cells(layout, tasks) for sides in taken]
    # Without a column of options, the order of a task's rows may be anything.
    roles = OUTCOMES if answers and "option" not in layout.columns else SIDES
    for at, pair in enumerate(_options(layout, columns, tasks)):
        (row, cells), (other, _) = sorted(grid.lines[line] for line in tasks[at])
        answer, layout.first_rows[other] = answers[at : at + 1], row
        way = -1 if roles == OUTCOMES and "right" in answer else 1
        own = [*pair[::way], *answer]
        if answers:
            first, second = (grid.lines[line][0] for line in tasks[at][::way])
            layout.option_rows[row] = first, second
        lines += [(row, [*cells[:width], *[""] * (width - len(cells)), *own, *cells[width:]])] if pair else []
    names = [
        ", ".join([*layout.headings(sides.places[side] for sides in taken if sides.places)[:2], "…"]) for side in (0, 1)
    ]
    added = dict(zip(roles, ("#left", "#right") if answers else names, strict=True))
    if answers:
        layout.described[layout.columns["answer"]], added["answer"] = "answer", "#answer"
    layout.columns |= {role: place for place, role in enumerate(added, width)}
    layout.chosen.update(range(width, width + len(added)))
    layout.grid = Grid([*grid.header, *added.values()], sorted(lines))
    _note_dummies(layout, columns)


def _note_dummies(layout: Layout, columns: Sequence[Cells]) -> None:
    """Columns of 0 and 1 that are never 1 together."""
    ones = {
        attribute.id: {(at, side) for at, pair in enumerate(column) for side in (0, 1) if pair[side] == "1"}
        for attribute, column in zip(layout.attributes, columns, strict=False)
        if attribute.levels == ("0", "1") and layout.definition is None
    }
    if names := [name for pair in combinations(ones, 2) if ones[pair[0]].isdisjoint(ones[pair[1]]) for name in pair]:
        layout.notes.append(Message("columns.dummies", names=list(dict.fromkeys(names))))
