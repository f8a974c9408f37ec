"""A choice experiment with a row for each option: which rows make a task, and which of them was chosen."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from engine.messages import Message
from storage.tables.choices.attribute_columns import Sides, Task
from storage.tables.choices.implied_attributes import natural
from storage.tables.codes import two_codes
from storage.tables.doubts import Choice, Doubt, column_choice, value_choice, which_column
from storage.tables.grid import NEARLY_ALL
from storage.tables.known_layouts import says
from storage.tables.layout import Layout
from storage.tables.mapping import LEVELS, TableMapping
from storage.tables.words import BLANKS, COLUMNS, folded, truth, word

Group = list[int]  # the lines of one task
_SET_AND_OPTION = re.compile(r"(set\d+)\.(alt\d+|no\.?choice)")  # idefix's names of rows
_POSITION = re.compile(r"(alt(ernative)?|opt(ion)?|profile|concept|choice)?(\d+|[a-z]|left|right|first|second)")
_FEWEST_TASKS = 4  # that show a table to be of this kind


def find_tasks(layout: Layout) -> list[Group]:
    """The rows of each task, if the table is of this kind. Also settles the columns `task`, `option` and `answer`."""
    grid, columns = layout.grid, layout.columns
    unsettled = layout.free | {p: grid.header[p] for p in columns.values() if p not in layout.chosen}
    option = columns.get("option", next((p for p, name in unsettled.items() if says("option", name)), None))
    answers = [columns["answer"]] if columns.get("answer") in layout.chosen else []
    answers = answers or [place for place, name in unsettled.items() if says("chosen", name) and place != option]
    tasks = [columns["task"]] if "task" in columns else _task_columns(layout, unsettled) if answers else []
    for task in tasks:
        groups = _groups(layout, task)
        fitting = [place for place in answers if place != task and _picks_one(layout, groups, place, option)]
        expected = bool(layout.attributes or layout.described) and task != columns.get("respondent")
        if "task" in columns or (fitting and (expected or _speaks_for_itself(layout, groups, {*fitting, option}))):
            _take(layout, {"task": task, "answer": _the_answer(layout, fitting or answers), "option": option})
            return groups
    return []


def _task_columns(layout: Layout, unsettled: dict[int, str]) -> list[int]:
    """The respondent's comes last: each may have had one task only."""
    grid, who = layout.grid, layout.columns.get("respondent")
    headed = [place for place, name in sorted(unsettled.items()) if says("task", name)]
    named = [place for place in range(len(grid.header)) if _SET_AND_OPTION.fullmatch(grid.cells(place)[0])]
    return [*named, *headed, *([] if who is None else [who])]


def _groups(layout: Layout, task: int) -> list[Group]:
    """Where nobody is named, a task's number may come again, so only rows that follow each other belong together."""
    grid, columns = layout.grid, layout.columns
    names = [found[1] if (found := _SET_AND_OPTION.fullmatch(cell)) else cell for cell in grid.cells(task)]
    occasion = [columns[role] for role in ("respondent", "visit") if role in columns and not grid.unique(columns[role])]
    keys = list(zip(names, *map(grid.cells, occasion), strict=True))
    groups = defaultdict(list)
    for line, key in enumerate(keys):
        groups[key].append(line)
    runs = [list(run) for _, run in groupby(range(len(keys)), keys.__getitem__)]
    return runs if columns.get("respondent") not in occasion and len(runs) < len(keys) else list(groups.values())


def _flags(layout: Layout, answer: int, option: int | None) -> list[bool | None]:
    """Whether each row was chosen, by a mark or because the answer names its option. None where that is unclear."""
    grid, meant = layout.grid, layout.meanings(answer)
    cells = [meant.get(cell, cell) for cell in grid.cells(answer)]
    marks = [cell.casefold() not in BLANKS and truth(cell) for cell in cells]
    if option is not None and None in marks and {*map(word, layout.answers(answer))} <= _words(layout, option):
        return [word(cell) == word(own) for cell, own in zip(cells, grid.cells(option), strict=True)]
    return marks


def _words(layout: Layout, place: int) -> set[str]:
    return set(map(word, layout.grid.filled(place)))


def _picks_one(layout: Layout, groups: Sequence[Group], answer: int, option: int | None) -> bool:
    flags = _flags(layout, answer, option)
    counts = [sum(bool(flags[line]) for line in group) for group in groups if len(group) > 1]
    at_most_one = sum(count <= 1 for count in counts) >= NEARLY_ALL * len(counts)
    return at_most_one and 2 * counts.count(1) > len(groups)


def _speaks_for_itself(layout: Layout, groups: Sequence[Group], taken: set[int | None]) -> bool:
    """With fewer than two attributes, the rows are answers about stimuli."""
    others = [p for p, name in layout.free.items() if p not in taken and not says("stimulus", name)]
    varying = [p for p in (*others, *layout.described) if _differs(layout, groups, p) and not _numbers_rows(layout, p)]
    return len(groups) >= _FEWEST_TASKS and len(varying) > 1 and not layout.known.name


def _the_answer(layout: Layout, places: Sequence[int]) -> int:
    grid = layout.grid
    if places and grid.equivalent(*places):
        return places[0]
    few = places or [place for place in layout.free if len(grid.filled(place)) in (1, 2)]
    raise which_column("answer", grid.header, (column_choice("answer", name) for name in layout.headings(few)))


def _take(layout: Layout, roles: dict[str, int | None]) -> None:
    taken = {role: place for role, place in roles.items() if place is not None}
    kept = {role: p for role, p in layout.columns.items() if p not in taken.values() or role == "respondent"}
    kept.pop("winner", None)
    layout.columns = kept | {role: place for role, place in taken.items() if place != kept.get("respondent")}


def _differs(layout: Layout, groups: Sequence[Group], place: int) -> bool:
    cells = layout.grid.cells(place)
    return any(cells[line] != cells[group[0]] for group in groups for line in group[1:])


def _numbers_rows(layout: Layout, place: int) -> bool:
    grid, name = layout.grid, layout.grid.header[place]
    counts_up = (
        grid.unique(place) and len({int(c) - at for at, c in enumerate(grid.cells(place)) if c.isdecimal()}) == 1
    )
    return counts_up or says("row_or_profile", name) or bool(_SET_AND_OPTION.fullmatch(grid.cells(place)[0]))


def pair_up(layout: Layout, groups: Sequence[Group]) -> tuple[list[Task], list[str]]:
    """Each sound task's two lines, left first, and its answer. The others become faults."""
    grid, option, answer = layout.grid, layout.columns.get("option"), layout.columns["answer"]
    _check_option(layout, groups, option)
    if None in (flags := _flags(layout, answer, option)):
        raise _about_marks(layout, answer)
    tasks, answers = [], []
    for group in groups:
        if len(group) != 2 or all(flags[line] for line in group):
            code = {1: "task.one_option", 2: "task.both_chosen"}.get(len(group), "task.many_options")
            layout.faults[Message(code, n=len(group))].append(grid.lines[group[0]][0])
            continue
        left, right = group if option is None else sorted(group, key=lambda line: natural(grid.cells(option)[line]))
        tasks.append((left, right))
        answers.append("left" if flags[left] else "right" if flags[right] else "skip")
    return tasks, answers


def _check_option(layout: Layout, groups: Sequence[Group], option: int | None) -> None:
    """It may tell of a choice of neither, or name what the options are."""
    grid, rest = layout.grid, [p for p in (*layout.free, *layout.described) if _differs(layout, groups, p)]
    if option is None:
        return
    name, rest = grid.names[option], [place for place in rest if not _numbers_rows(layout, place)]
    for cell in grid.filled(option) if any(len(group) == 3 for group in groups) else ():
        own = grid.where([other == cell for other in grid.cells(option)])
        if says("none", cell) or not any(own.varies(place) for place in rest):
            leave_out = Choice(Message("choice.drop_none"), TableMapping(drop={name: (cell,)}))
            raise Doubt(Message("doubt.none_option", column=name, cell=cell), [leave_out])
    two = all(len(group) <= 2 for group in groups)
    if two and option not in layout.chosen and not all(_POSITION.fullmatch(folded(c)) for c in _words(layout, option)):
        raise Doubt(Message("doubt.holds", column=name), (column_choice(role, name) for role in (LEVELS, "option")))


def _about_marks(layout: Layout, answer: int) -> Doubt:
    cells = sorted(layout.answers(answer))
    if len(cells) == 2:
        return two_codes(cells, ("yes", "no"))
    cell = next(cell for cell in cells if truth(cell) is None)
    question = Message("doubt.cell", cell=cell, column=layout.grid.names[answer])
    return Doubt(question, (value_choice({cell: meaning}) for meaning in ("yes", "no")))


def find_columns(layout: Layout, groups: Sequence[Group]) -> list[Sides]:
    """Those that may be attributes. One that differs within a task cannot have the role that its heading suggests."""
    grid, own = layout.grid, ("task", "option", "answer")
    released = [
        layout.columns.pop(role)
        for role, place in list(layout.columns.items())
        if role not in own and place not in layout.chosen and _differs(layout, groups, place)
    ]
    places = [p for p in layout.free if layout.attributes or not _numbers_rows(layout, p)] + [*layout.described]
    return [
        Sides(grid.names[place], (place, place), place in released or folded(grid.header[place]) in COLUMNS["answer"])
        for place in sorted(places)
    ]
