"""A square table of wins, with the same names above and beside."""

from typing import Literal

from engine.messages import Message
from engine.study.problems import InputError
from storage.tables.doubts import Choice, Doubt
from storage.tables.grid import Grid
from storage.tables.layout import Layout
from storage.tables.mapping import OUTCOMES, TableMapping


def unfold_matrix(layout: Layout) -> bool:
    """A square of wins becomes a row for each count."""
    grid, winners = layout.grid, layout.mapping.winners
    names = list(filter(None, grid.header[1:]))
    if set(grid.cells(0)) == set(grid.header) and grid.header[0]:  # R writes no cell above the rows' names
        names = grid.header
    square = len(names) == len(grid) > 1 and set(names) == set(grid.cells(0))
    if not square or (layout.mapping.columns and not winners):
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
        for row, cells in grid.lines
        for name, count in zip(names, cells[1:], strict=False)
        if name != cells[0]
    ]
    roles = (*(OUTCOMES if winners == "rows" else reversed(OUTCOMES)), "count")
    layout.grid, layout.columns = Grid(roles, lines), {role: place for place, role in enumerate(roles)}
    return True
