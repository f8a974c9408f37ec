"""Reading the hard checks and measured results of stimuli: a row a stimulus, a column a result."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from engine.messages import Message, at
from engine.study.attributes import MAYBE_THOUSANDS
from engine.study.definition import Definition
from engine.study.problems import refuse
from storage.tables.cell_values import Unreadable
from storage.tables.ids import IdMatcher
from storage.tables.sheets import Sheet, choose_sheet, read_sheets
from storage.tables.words import ANSWERS, BLANKS, COLUMNS, VERDICTS, folded, number, truth, word

_ID_HEADINGS = (*COLUMNS["stimulus"], "id")


@dataclass
class StimulusResults:
    formal: dict[str, dict[str, bool]] = field(default_factory=dict)  # stimulus -> check -> passed
    structured: dict[str, dict[str, float]] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)


def read_stimulus_results(
    path: Path, definition: Definition, sheet_name: str | None = None, encoding: str | None = None
) -> StimulusResults:
    sheets = read_sheets(path, lambda cells: any(folded(cell) in _ID_HEADINGS for cell in cells), encoding)
    results = StimulusResults()
    refuse(path, _read(choose_sheet(path, sheets, sheet_name), definition, results))
    return results


def _read(sheet: Sheet, definition: Definition, results: StimulusResults) -> Iterator[Message]:
    names, lines = [folded(name) for name in sheet.header], list(sheet.lines)
    key = next((names.index(name) for name in _ID_HEADINGS if name in names), None)
    if key is None:
        yield Message("stimulus_results.no_ids", headings=filter(None, sheet.header))
        return
    columns: dict[int, tuple[str, str]] = {}
    for place, heading in enumerate(sheet.header):
        cells = {word(row[place]) for _, row in lines if place < len(row)} - BLANKS
        try:
            if place != key and heading and (column := _column(heading, cells, definition)):
                columns[place] = column
            elif place != key and heading:
                results.ignored.append(heading)
        except Unreadable as fault:
            yield fault.problem
    for (_, name), count in Counter(columns.values()).items():
        if count > 1:
            yield Message("columns.twice", names=[name])
    ids, seen = IdMatcher("stimulus", definition.stimulus_by_id, may_add=False), set()
    for row, line in lines:
        try:
            if any(line[len(sheet.header) :]) or len(line) <= key:
                raise Unreadable(Message("row.mismatched"))
            if (stimulus := ids.find(line[key])) in seen:
                raise Unreadable(Message("row.stimulus_twice", name=stimulus))
            seen.add(stimulus)
            for place, (kind, name) in columns.items():
                if place < len(line) and word(line[place]) not in BLANKS:
                    _add_result(results, stimulus, kind, name, line[place])
        except Unreadable as fault:
            yield at(sheet.place(row), fault.problem)
    if not columns or not lines:
        yield Message("stimulus_results.none")


def _column(heading: str, cells: set[str], definition: Definition) -> tuple[str, str] | None:
    """The kind and name of a column of results."""
    if named := re.fullmatch(r"(formal|structured)\s*[.:]\s*(.+)", heading, re.IGNORECASE):
        return named[1].lower(), named[2]
    for kind in ("formal", "structured"):
        if any(heading in getattr(stimulus, kind) for stimulus in definition.stimuli):
            return kind, heading
    if cells & set(VERDICTS):
        return "formal", heading
    # A failed check takes a stimulus out of the study, so a column of yes and no is never guessed to be one.
    if cells and all(ANSWERS.get(cell) in ("yes", "no") for cell in cells):
        raise Unreadable(Message("stimulus_results.maybe_check", heading=heading))
    return ("structured", heading) if 2 * sum(number(cell) is not None for cell in cells) >= len(cells) > 0 else None


def _add_result(results: StimulusResults, stimulus: str, kind: str, name: str, cell: str) -> None:
    if kind == "formal":
        passed = truth(cell)
        if passed is None:
            raise Unreadable(Message("cell.no_check", cell=cell, name=name))
        results.formal.setdefault(stimulus, {})[name] = passed
    elif MAYBE_THOUSANDS.fullmatch(cell):
        raise Unreadable(Message("cell.ambiguous_comma", cell=cell))
    elif (value := number(cell)) is None:
        raise Unreadable(Message("cell.no_number", cell=cell, name=name))
    else:
        results.structured.setdefault(stimulus, {})[name] = value
