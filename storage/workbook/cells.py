"""A definition's keys and values as a workbook's cells, both ways."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from unicodedata import is_normalized

from engine.study.parsing import types_at
from engine.study.places import Location
from storage.tables.words import number, truth
from storage.workbook.typed_levels import levels_of, parted

EXACT = "json:"  # starts a value that a plain cell would change, such as a text that ends in a space
_STEP = re.compile(r'\s*("(?:[^"\\]|\\.)*")\s*(?=\.|$)|([^.]+)')
# What survives being a cell: no spaces at its ends, no control characters or direction marks, no Excel escape.
_FRAGILE = re.compile("^\\s|\\s$|[\x00-\x09\x0b-\x1f\x7f-\x9f\u200b\u200e\u200f\ufeff\ufffe\uffff]|_x[0-9A-Fa-f]{4}_")


def location_of(dotted: str, within: Location = ()) -> Location:
    """The product's keys may be in any case. The author's own names are kept, in quotes if they hold a dot."""
    location = within
    for quoted, bare in _STEP.findall(dotted) or [("", dotted)]:
        step = _exact(quoted) if quoted else bare.strip()
        location = (*location, step if dict in types_at(location) else step.lower().replace(" ", "_"))
    return location


def key_cell(steps: Sequence[str]) -> str:
    return ".".join(step if _plain(step) and not re.search('[."]', step) else json.dumps(step) for step in steps)


def value_of(cell: str, types: Sequence[object]) -> Any:
    if cell.startswith(EXACT):
        return _exact(cell.removeprefix(EXACT), cell)
    if {tuple, float, str} <= set(types):  # an attribute's levels
        return levels_of(parted(cell))
    if tuple in types and (";" in cell or float not in types):
        single = [kind for kind in types if kind is not tuple]
        return [value_of(part.strip(), single) for part in cell.split(";") if part.strip()]
    if bool in types:
        return cell if (told := truth(cell)) is None else told
    if (int in types or float in types) and (value := number(cell)) is not None:
        return value
    return cell.lower() if cell.lower() in types else cell


def value_cell(value: object, location: Location) -> str:
    """The plainest spelling that reads back as the value."""
    cell = _spelt(value)
    if cell and _plain(cell) and value_of(cell, types_at(location)) == value:
        return cell
    legible = json.dumps(value, ensure_ascii=False)
    return EXACT + (legible if _plain(legible) else json.dumps(value).replace("_", "\\u005f"))


def _spelt(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return "; ".join(map(_spelt, value))
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _plain(text: str) -> bool:
    return not _FRAGILE.search(text) and is_normalized("NFC", text)


def _exact(text: str, otherwise: str = "") -> Any:
    with suppress(ValueError, RecursionError):
        value = json.loads(text)
        json.dumps(value, ensure_ascii=False).encode()  # half a surrogate pair could not be stored
        return value
    return otherwise or text
