"""A square table of wins, with the same names above and beside."""

from typing import Literal

from engine.messages import Message
from engine.study.problems import InputError
from storage.tables.doubts import Choice, Doubt
from storage.tables.grid import Grid
from storage.tables.layout import Layout
from storage.tables.mapping import OUTCOMES, TableMapping
from storage.tables.sheets import ROWS_ABOVE_HEADER, Line


def unfold_matrix(layout: Layout) -> bool:
    """A square of wins becomes a row for each count."""
    winners, (names, rows) = layout.mapping.winners, _square(layout.grid)
    if not names or (layout.mapping.columns and not winners):
        if winners:
            raise InputError([Message("matrix.not_square")])
        return False
    layout.matrix = True
    if not winners:
        ways: tuple[Literal["rows", "columns"], ...] = ("rows", "columns")
        choices = [Choice(Message(f"choice.winners.{way}"), TableMapping(winners=way)) for way in ways]
        raise Doubt(Message("doubt.matrix"), choices)
    lines = [
        (row, [cells[0], name, count])
        for row, cells in rows
        for name, count in zip(names, cells[1:], strict=False)
        if name != cells[0]
    ]
    roles = (*(OUTCOMES if winners == "rows" else reversed(OUTCOMES)), "count")
    layout.grid, layout.columns = Grid(roles, lines), {role: place for place, role in enumerate(roles)}
    return True


def _square(grid: Grid) -> tuple[list[str], list[Line]]:
    """The names above it and its rows from their names on, or none. Under titles, an empty corner marks its top."""
    width = max([len(grid.header), *(len(cells) for _, cells in grid.lines[:ROWS_ABOVE_HEADER])])
    if not 1 < len(grid) <= width + ROWS_ABOVE_HEADER:
        return [], []
    first = min(next(place for place, cell in enumerate(cells) if cell) for _, cells in grid.lines)
    titles = [(at, cells) for at, (_, cells) in enumerate(grid.lines, 1) if not any(cells[: first + 1])]
    for at, top in [(0, grid.header), *titles[:1]]:
        rows = [(row, cells[first:] or [""]) for row, cells in grid.lines[at:] if cells != top]
        for above in (top, top[first + 1 :]):  # R writes no cell above the rows' names
            names = list(filter(None, above))
            if len(names) == len(rows) > 1 and set(names) == {cells[0] for _, cells in rows}:
                return names, rows
    return [], []
