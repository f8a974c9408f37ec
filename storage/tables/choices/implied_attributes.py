"""The attribute that a column's cells imply, where there is no study to say."""

import re
from collections import Counter

from engine.messages import Message
from engine.study.attributes import Attribute
from engine.study.problems import InputError
from storage.tables.mapping import LEVELS, NUMBER
from storage.tables.option_ids import without_unit
from storage.tables.words import number, word

_MOST_NUMBERS = 12  # that become levels to ask with; of more, only the ends do
_HIGHEST_CODE = 30
_WITH_UNIT = re.compile(r"([^\d+-]*?)\s*[-+]?\d[\d.,]*\s*([^\d+]*)")


def natural(cell: str) -> list[tuple[float, str]]:
    """A key by which "5 min" sorts before "10 min"."""
    parts = [cell] if number(cell) is not None else re.findall(r"\d+|\D+", cell)
    return [(float("inf") if (value := number(part)) is None else value, part) for part in parts]


def implied_role(cells: Counter[str]) -> str | None:
    """None where they could be amounts or levels: 1, 2 and 3; $5 and $10; numbers with a word among them."""
    values = set(map(number, cells))
    if values <= set(range(-1, min(len(values) + 2, _HIGHEST_CODE))):
        return None if len(values) > 2 else LEVELS  # with two, a slope and a worth are the same model
    if None not in values:
        return NUMBER
    unit = _unit(cells)
    figures = sum(count for cell, count in cells.items() if _figure(cell, unit) is not None)
    return None if 2 * figures > cells.total() else LEVELS


def _unit(cells: Counter[str]) -> str:
    units = {"".join(found.groups()) for cell in cells if (found := _WITH_UNIT.fullmatch(cell))} - {""}
    return units.pop() if len(units) == 1 else ""


def implied_attribute(name: str, role: str | None, cells: Counter[str]) -> Attribute:
    if role == NUMBER:
        unit = _unit(cells)
        values = sorted({value for cell in cells if (value := _figure(cell, unit)) is not None})
        if len(values) < 2:
            raise InputError([Message("columns.no_numbers", name=name)])
        return Attribute(
            id=name, levels=(values[0], values[-1]) if values[_MOST_NUMBERS:] else tuple(values), unit=unit
        )
    # Spellings that differ only in case, or as 2 and 2.0 do, are one level, under the commonest.
    ordered = sorted(cells, key=lambda cell: (cells[cell], cell))
    levels = {word(cell): cell if number(cell) is None else word(cell) for cell in ordered}
    if len(levels) < 2:
        raise InputError([Message("columns.one_level", name=name)])
    return Attribute(id=name, levels=tuple(sorted(levels.values(), key=natural)))


def _figure(cell: str, unit: str) -> float | None:
    return number(without_unit(cell, unit))
