"""The answers in each row of a settled table, still as cells."""

from collections.abc import Sequence
from functools import partial
from itertools import repeat

from storage.formulas import plain
from storage.tables import cell_values
from storage.tables.cell_values import Unreadable, label
from storage.tables.known_layouts import matches, statuses
from storage.tables.mapping import SIDES
from storage.tables.rows import RowReader
from storage.tables.words import BLANKS, folded, word

# One answer of a row: the heading of its column in a wide table, the answer, and how often it was given.
Given = tuple[str, str, int]


def given_by_row(reader: RowReader) -> list[Sequence[Given]]:
    layout, columns = reader.layout, reader.layout.columns
    if "left-wins" in columns:
        counts = zip(*map(partial(_counts, reader), ("left-wins", "right-wins", "ties")), strict=True)
        return [list(zip(repeat(""), (*SIDES, "tie"), row)) for row in counts]
    times = _counts(reader, "count") if "count" in columns else [1] * len(reader.grid)
    if layout.wide:  # where an empty cell was never asked
        rows = zip(times, *map(partial(_meant, reader), layout.wide), strict=True)
        return [
            [
                (name, cell, n)
                for name, cell in zip(layout.wide.values(), cells, strict=True)
                if cell.casefold() not in BLANKS
            ]
            for n, *cells in rows
        ]
    if "loser" in columns and not reader.has_sides:
        said = _meant(reader, columns["answer"]) if "answer" in columns else reader.cells("answer")
        cells: Sequence[str] = [cell if cell.casefold() in ("tie", "skip") else "left" for cell in said]
    elif "answer" in columns:
        cells = _meant(reader, columns["answer"])
    else:  # an id goes before a word
        named = zip(reader.cells("winner"), _meant(reader, columns["winner"]), reader.left, reader.right, strict=True)
        cells = [
            meant if meant != cell or not cell else "left" if cell == left else "right" if cell == right else cell
            for cell, meant, left, right in named
        ]
    if reader.has_sides:
        cells = _with_ties(reader, cells)
    return [(("", cell, n),) for cell, n in zip(cells, times, strict=True)]


def _meant(reader: RowReader, place: int) -> Sequence[str]:
    cells, meanings = reader.grid.cells(place), reader.layout.meanings(place)
    if reader.has_sides:  # as model_a names the side that is headed so
        sides = {folded(reader.layout.heading(side)): side for side in SIDES}
        ids = {*reader.left, *reader.right}
        meanings = {cell: reader.respelt[cell] for cell in reader.respelt.keys() & set(cells)} | meanings
        meanings = {cell: sides[folded(cell)] for cell in set(cells) - ids if folded(cell) in sides} | meanings
    if reader.layout.exported:
        cells = list(map(plain, cells))
    return [meanings.get(cell, cell) for cell in cells] if meanings else cells


def _counts(reader: RowReader, role: str) -> list[int]:
    found = []
    for (row, _), cell in zip(reader.grid.lines, reader.cells(role), strict=True):
        try:
            found.append(cell_values.count(cell))
        except Unreadable as fault:
            reader.faults[fault.problem].append(row)
            found.append(0)
    return found


def _with_ties(reader: RowReader, cells: Sequence[str]) -> Sequence[str]:
    """Where no winner is named, another column may say that it was a tie."""
    for rule in statuses("tie"):
        for place in [place for place, name in reader.layout.free.items() if matches(rule.column, name)]:
            marked = zip(cells, reader.grid.cells(place), strict=True)
            cells = ["tie" if not label(cell) and word(mark) in rule.cells else cell for cell, mark in marked]
            reader.layout.ignored.add(place)
    return cells
