"""Reading the hard checks and measured results of stimuli: a row a stimulus, a column a result."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from engine.study.definition import Definition
from engine.study.problems import listed, refuse
from storage.tables.ids import Ids
from storage.tables.kinds import Unreadable
from storage.tables.sheets import Sheet, choose_sheet, read_sheets
from storage.tables.words import ANSWERS, BLANKS, COLUMNS, VERDICTS, folded, number, truth, word

_ID_HEADINGS = (*COLUMNS["stimulus"], "id")


@dataclass
class StimulusResults:
    formal: dict[str, dict[str, bool]] = field(default_factory=dict)  # stimulus -> check -> passed
    structured: dict[str, dict[str, float]] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)


def read_stimulus_results(path: Path, definition: Definition, sheet_name: str | None = None) -> StimulusResults:
    sheets = read_sheets(path, lambda cells: any(folded(cell) in _ID_HEADINGS for cell in cells))
    results = StimulusResults()
    refuse(path, _read(choose_sheet(path, sheets, sheet_name), definition, results))
    return results


def _read(sheet: Sheet, definition: Definition, results: StimulusResults) -> Iterator[str]:
    names, lines = [folded(name) for name in sheet.header], list(sheet.lines)
    key = next((names.index(name) for name in _ID_HEADINGS if name in names), None)
    if key is None:
        yield f'there is no column "stimulus" among {listed(filter(None, sheet.header))}. Name the column of ids so.'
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
            yield str(fault)
    for (_, name), count in Counter(columns.values()).items():
        if count > 1:
            yield f'the column "{name}" is there twice. Rename or remove one.'
    ids, seen = Ids("stimulus", definition.stimulus_by_id, may_add=False), set()
    for row, line in lines:
        try:
            if any(line[len(sheet.header) :]) or len(line) <= key:
                raise Unreadable("its cells do not match the header. Put quotes round text with a separator in it.")
            if (stimulus := ids.find(line[key])) in seen:
                raise Unreadable(f'"{stimulus}" has a row above too. Keep one.')
            seen.add(stimulus)
            for place, (kind, name) in columns.items():
                if place < len(line) and word(line[place]) not in BLANKS:
                    _take(results, stimulus, kind, name, line[place])
        except Unreadable as fault:
            yield f"{sheet.place(row)}: {fault}"
    if not columns or not lines:
        yield 'it holds no results. Add columns such as "formal.legal" or "structured.speed", and a row a stimulus.'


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
        raise Unreadable(f'the column "{heading}" may or may not be a hard check. Head it "formal.{heading}" if it is, '
                         f'"structured.{heading}" if it is a number, or remove it.')  # fmt: skip
    return ("structured", heading) if 2 * sum(number(cell) is not None for cell in cells) >= len(cells) > 0 else None


def _take(results: StimulusResults, stimulus: str, kind: str, name: str, cell: str) -> None:
    if kind == "formal":
        passed = truth(cell)
        if passed is None:
            raise Unreadable(f'"{cell}" is no result of the check "{name}". Write pass or fail, or leave it empty.')
        results.formal.setdefault(stimulus, {})[name] = passed
    elif re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", cell):
        raise Unreadable(f'the comma in "{cell}" may mark thousands or decimals. Remove it, or write a point.')
    elif (value := number(cell)) is None:
        raise Unreadable(f'"{cell}" under "{name}" is no number. Write one such as 2.5, or leave it empty.')
    else:
        results.structured.setdefault(stimulus, {})[name] = value
