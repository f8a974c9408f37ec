"""A definition from a workbook: a sheet of settings, a sheet of languages, and one for each list of `study.toml`."""

import json
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import takewhile
from pathlib import Path
from typing import Any

from engine.messages import Message, at
from engine.study.drafting import protocol as protocol_drafting
from engine.study.parsing import types_at
from engine.study.places import Location, as_written, key_of
from engine.study.problems import refuse
from storage.tables.sheets import Sheet, read_sheets
from storage.tables.words import folded
from storage.workbook.cells import EXACT, location_of, value_of

LISTS = {
    "question": "questions", "stimulus": "stimuli", "sentinel": "sentinels", "practice": "practice", "group": "groups",
    "attribute": "attributes", "anchor": "anchors", "gold": "gold", "background": "background", "arm": "arms",
    "part": "parts",
}  # fmt: skip
_SHEETS = {spelling: name for name, plural in LISTS.items() for spelling in (name, plural)}
_SHEETS |= {"study": "study", "settings": "study", "languages": "languages", "forbid": "forbid", "forbidden": "forbid"}
FOR_READERS = ("original", "help")  # columns that are never read
_HEADINGS = {"key", "value", "id", "kind", "text", "file", "question", "answer", "label", "stimulus", "left", "right"}
_FORBID = ("options", "forbid")


class Workbook:
    """`raw` holds the values that the same `study.toml` would give. Sheets of other names are the author's notes."""

    def __init__(self, path: Path) -> None:
        self.raw: dict[str, Any] = {}
        self._setting_rows: dict[Location, Message] = {}
        self._entry_rows: dict[Location, Message] = {}  # by list and index, and by list and id
        self._problems: list[Message] = []
        sheets = [(sheet, _SHEETS.get(folded(sheet.name))) for sheet in read_sheets(path, _header_score)]
        for sheet, name in sheets:
            if name in ("study", "languages"):
                self._read_keys(sheet, by_language=name == "languages")
            elif name in LISTS and not _is_notes(sheet, name):
                self._read_list(sheet, name)
        for sheet, name in sheets:  # these need the lists
            if name == "forbid":
                self._read_rules(sheet)
            elif name is None and (meant := _misnamed(sheet)) and not self.raw.get(meant):
                self._problems.append(at(sheet.place(), Message("workbook.misnamed", name=LISTS[meant])))
        refuse(path, self._problems if self.raw or self._problems else [Message("workbook.no_sheets")])

    def placed(self, problem: Message) -> Message:
        """A problem of the definition, led by the sheet and row that it comes from."""
        key = key_of(problem)
        names = tuple(takewhile(lambda step: isinstance(step, str), key))
        inside = (row for known, row in self._setting_rows.items() if names and known[: len(names)] == names)
        row = (
            self._entry_rows.get(key[: 3 if key[:2] == _FORBID else 2])
            or self._setting_rows.get(names)
            or next(inside, None)
            or self._setting_rows.get(names[:1])
        )
        return at(row, as_written(problem)) if row else as_written(problem)

    def _read_keys(self, sheet: Sheet, *, by_language: bool) -> None:
        names = [folded(name) for name in sheet.header]
        if "key" not in names or not (by_language or "value" in names):
            code = "workbook.language_header" if by_language else "workbook.settings_header"
            self._problems.append(at(sheet.place(), Message(code)))
            return
        tags = {place: tag for place, tag in enumerate(sheet.header) if names[place] not in ("", "key", *FOR_READERS)}
        columns = {p: ("languages", tag) for p, tag in tags.items()} if by_language else {names.index("value"): ()}
        if by_language:  # what a language lacks has no row
            self._setting_rows[("languages",)] = sheet.place()
        lines = [(row, dict(enumerate(cells))) for row, cells in sheet.lines]
        for column, within in columns.items():
            for row, cells in lines:
                if (key := cells.get(names.index("key"))) and (cell := cells.get(column)):
                    location = location_of(key, within)
                    self._setting_rows[location] = sheet.place(row)
                    self._put(self.raw, location, location, cell, sheet.place(row), key)

    def _read_list(self, sheet: Sheet, name: str) -> None:
        rows = self.raw.setdefault(name, [])
        if not isinstance(rows, list):
            self._problems.append(at(sheet.place(), Message("workbook.list_as_setting", name=name)))
            return
        locations = [location_of(heading, (name, 0)) for heading in sheet.header]
        for row, cells in sheet.lines:
            table: dict[str, Any] = {}
            rows.append(table)
            for heading, location, cell in zip(sheet.header, locations, cells, strict=False):
                if heading and cell:
                    self._put(table, location[2:], location, cell, sheet.place(row), heading)
            self._entry_rows[name, len(rows) - 1] = self._entry_rows[name, str(table.get("id"))] = sheet.place(row)

    def _read_rules(self, sheet: Sheet) -> None:
        """A row is a forbidden combination, and a column an attribute."""
        rules: list[dict[str, Any]] = []
        sheet = sheet.headed_by(lambda cells: any(("attribute", cell) in self._entry_rows for cell in cells))
        for row, cells in sheet.lines:
            rules.append({})
            self._entry_rows[*_FORBID, len(rules) - 1] = sheet.place(row)
            for heading, cell in zip(sheet.header, cells, strict=False):
                if heading and cell:
                    self._put(rules[-1], (heading,), (*_FORBID, 0, heading), cell, sheet.place(row), heading)
        if rules:
            self._put(self.raw, _FORBID, _FORBID, EXACT + json.dumps(rules), sheet.place(), ".".join(_FORBID))

    def _put(self, table: Any, steps: Location, location: Location, cell: str, row: Message, key: str) -> None:
        for step in steps[:-1]:
            table = table.setdefault(step, {}) if isinstance(table, dict) else None
        if isinstance(table, dict) and steps[-1] not in table:
            table[steps[-1]] = value_of(cell, types_at(location))
        else:
            self._problems.append(at(row, Message("workbook.given_twice", key=key)))


def _keys_in(sheet: Sheet, name: str) -> list[str]:
    """The headings that are keys of this list."""
    return [heading for heading in sheet.header if heading and any(types_at(location_of(heading, (name, 0))))]


def _is_notes(sheet: Sheet, name: str) -> bool:
    """An author's notes may well be called Background or Parts, but have no heading that is a key."""
    return name in protocol_drafting.LISTS and not _keys_in(sheet, name)


def _misnamed(sheet: Sheet) -> str | None:
    """The list that a sheet such as "Gold answers" or "backgound" was meant for, if it has its headings and a row."""
    own, headings = folded(sheet.name), list(filter(None, sheet.header))
    spellings = [*(spelling for spelling in _SHEETS if own.startswith(spelling)), *get_close_matches(own, _SHEETS)]
    fitting = (name for name in map(_SHEETS.get, spellings) if name in LISTS and _keys_in(sheet, name) == headings)
    return next(fitting, None) if any(sheet.lines) else None


def _header_score(cells: Sequence[str]) -> int:
    return len(_HEADINGS.intersection(map(folded, cells)))
