"""A mapping as a study remembers it: with digests for whatever may be the code of somebody who later withdraws."""

import re
from collections.abc import Callable
from hashlib import sha256

from storage.tables.grid import Grid
from storage.tables.mapping import ANSWERS_BY, ANY, TableMapping
from storage.tables.words import folded, word

_DIGEST = re.compile("#[0-9a-f]{12}")
_MAY_BE_RATERS = (ANSWERS_BY, "ignore")  # roles


def _digest(text: str, form: Callable[[str], str]) -> str:
    return text if _DIGEST.fullmatch(text) else f"#{sha256(form(text).encode()).hexdigest()[:12]}"


def _of_cell(cell: str) -> str:
    return cell if cell == ANY else _digest(cell, word)


def _of_heading(name: str) -> str:
    """Its digest in any spelling, and then in its own, which tells A+ from A-. A pattern or a column's number stays."""
    hidden = ANY not in name and not name.startswith("#") and folded(name)
    return _digest(name, folded) + _digest(name, str) if hidden else name


def _in_any_spelling(name: str) -> str:
    return found[0] if (found := _DIGEST.match(_of_heading(name))) else name


def _respelt(mapping: TableMapping, cell: Callable[[str, str], str], heading: Callable[[str], str]) -> TableMapping:
    """`cell` is given its column's heading too."""
    raters = {role: names for role, names in mapping.columns.items() if role in _MAY_BE_RATERS}
    columns = mapping.columns | {role: tuple(map(heading, names)) for role, names in raters.items()}
    named, values = {_in_any_spelling(name) for names in raters.values() for name in names}, {}
    for key, meaning in mapping.values.items():
        name, _, said = key.rpartition(":")
        values[f"{heading(name)}:{said}" if _in_any_spelling(name) in named else key] = meaning
    keep, drop = (
        {name: tuple(cell(name, each) for each in cells) for name, cells in filters.items()}
        for filters in (mapping.keep, mapping.drop)
    )
    return mapping.model_copy(update={"columns": columns, "values": values, "keep": keep, "drop": drop})


def concealed(mapping: TableMapping) -> TableMapping:
    return _respelt(mapping, lambda _, cell: _of_cell(cell), _of_heading)


def revealed(mapping: TableMapping, grid: Grid) -> TableMapping:
    """Undo `concealed`, for the headings and cells that this table has."""
    headings = {form(name): name for name in reversed(grid.names) for form in (_of_heading, _in_any_spelling)}
    cells = {
        (name, _of_cell(cell)): cell
        for name in (*mapping.keep, *mapping.drop)
        for cell in set(grid.cells(grid.place(name)))
    }

    def heading(name: str) -> str:
        return headings.get(name) or headings.get(_in_any_spelling(name), name)

    return _respelt(mapping, lambda name, cell: cells.get((name, cell), cell), heading)
