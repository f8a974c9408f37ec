"""Which rows count. Whatever is left out, or counts though it is marked, is said."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from engine.messages import Message
from engine.study.problems import InputError
from storage.tables.doubts import Choice, Doubt
from storage.tables.known_layouts import Status, matches, says
from storage.tables.layout import Layout, Offer
from storage.tables.mapping import ANY, TableMapping
from storage.tables.words import BLANKS, word

_MOST_LABEL_ROWS = 2


def _among(layout: Layout, place: int, wanted: Collection[str]) -> list[str]:
    """The column's cells that are wanted."""
    words = set(map(word, wanted))
    return [cell for cell in dict.fromkeys(layout.grid.cells(place)) if word(cell) in words]


def _drop(layout: Layout, place: int, cells: Collection[str]) -> None:
    grid, unwanted = layout.grid, set(cells)
    layout.grid = grid.where([cell not in unwanted for cell in grid.cells(place)])
    if n := len(grid) - len(layout.grid):
        layout.notes.append(Message("rows.dropped", n=n, column=grid.names[place], cells=list(cells)))


def drop_label_rows(layout: Layout) -> None:
    grid, known = layout.grid, layout.known
    for place in [place for place, name in enumerate(grid.header) if matches(known.labels, name)][:1]:
        count = sum(not re.search(r"\d", cell) for cell in grid.cells(place)[:_MOST_LABEL_ROWS])
        for at, (_, cells) in enumerate(grid.lines[:_MOST_LABEL_ROWS] if known.questions else (), 1):
            if asked := {p for p, cell in enumerate(cells) if re.fullmatch(known.questions or "", cell)}:
                count, layout.unasked = at, set(range(len(grid.header))) - asked
        layout.grid = grid.where([at >= count for at in range(len(grid))])


def apply_filters(layout: Layout) -> None:
    """The user's own."""
    for name, wanted in layout.mapping.keep.items():
        place = layout.grid.place(name)
        if ANY not in wanted:
            kept = set(_among(layout, place, wanted))
            _drop(layout, place, [cell for cell in dict.fromkeys(layout.grid.cells(place)) if cell not in kept])
    for name, wanted in layout.mapping.drop.items():
        place = layout.grid.place(name)
        _drop(layout, place, list(layout.grid.filled(place)) if ANY in wanted else _among(layout, place, wanted))
    check_rows_left(layout)


def check_rows_left(layout: Layout) -> None:
    if not layout.grid:
        raise InputError([*layout.notes[-1:], Message("rows.none_kept")])


def apply_statuses(layout: Layout, rules: Sequence[Status]) -> None:
    """Keeping some of a column's cells settles what the others of that column are."""
    settled = {*map(layout.grid.place, layout.mapping.keep), *layout.columns.values(), *layout.wide}
    for rule in rules:
        for place, name in enumerate(layout.grid.header):
            if place in settled or name.casefold() in layout.ids or not matches(rule.column, name):
                continue
            filled = layout.grid.filled(place)
            if not (cells := list(filled) if ANY in rule.cells else _among(layout, place, rule.cells)):
                continue
            if not (count := _marked_rows(layout, rule, place, cells)):
                continue
            marked = Message("rows.marked", n=count, column=name, cells=cells)
            drop = Choice(Message("choice.drop"), TableMapping(drop={name: tuple(cells)}))
            keep = Choice(Message("choice.keep"), TableMapping(keep={name: (ANY,)}))
            if rule.then == "ask":
                raise Doubt(Message("doubt.rows", marked=marked), [drop, keep])
            if rule.then == "drop":
                layout.grid = layout.grid.where([cell not in cells for cell in layout.grid.cells(place)])
            offer = Offer(marked, drop, keep) if rule.then == "drop" else Offer(marked, keep, drop)
            layout.notes.append(
                Message(f"rows.status.{rule.then}", marked=marked, options=offer.other.mapping.options())
            )
            layout.offers.append(offer)


def _marked_rows(layout: Layout, rule: Status, place: int, cells: Collection[str]) -> int:
    """Where each of several forms ends in its status, one that was never begun has nothing to count."""
    grid = layout.grid
    before = [other for other in range(place) if matches(rule.column, grid.header[other])]
    start = before[-1] + 1 if before and rule.then == "tell" and before[-1] + 1 < place else 0
    return sum(
        cell in cells and (not start or any(row[start:place]))
        for cell, (_, row) in zip(grid.cells(place), grid.lines, strict=True)
    )


def drop_other_screens(layout: Layout) -> None:
    """An experiment's log has a row for each instruction and pause too."""
    grid, columns = layout.grid, layout.columns
    needed = [columns[role] for role in ("left", "winner", "stimulus") if role in columns][:1]
    if not layout.paired and "answer" in columns:
        needed.append(columns["answer"])
    meant = layout.meanings(columns["answer"]) if "answer" in columns else {}
    onward = {cell for cell, meaning in meant.items() if not meaning and says("onward", cell)}
    rows = zip(*map(grid.cells, needed), strict=True)
    kept = [row[-1] not in onward and not any(cell.casefold() in BLANKS for cell in row) for row in rows]
    layout.grid = grid.where(kept) if needed else grid
    if n := len(grid) - len(layout.grid):
        layout.notes.append(Message("rows.other_screens", n=n))


def settle_kind_of_screen(layout: Layout) -> None:
    grid = layout.grid
    for place, name in enumerate(grid.header):
        if matches(layout.known.screens, name) and grid.varies(place) and not layout.paired:
            if place in map(grid.place, layout.mapping.keep):
                return
            kinds: Counter[str] = grid.filled(place)
            choices = [
                Choice(Message("choice.only", cell=cell, n=n), TableMapping(keep={name: (cell,)}))
                for cell, n in kinds.most_common()
            ]
            everything = Choice(Message("choice.keep"), TableMapping(keep={name: (ANY,)}))
            raise Doubt(Message("doubt.screens", column=name), [*choices, everything])
