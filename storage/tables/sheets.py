"""A CSV file or a workbook as sheets of tidy text cells, each starting at its header row."""

import csv
import io
import unicodedata
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, time
from itertools import chain, islice
from pathlib import Path
from sys import intern
from typing import TYPE_CHECKING
from xml.parsers.expat import ExpatError

from engine.messages import Message
from engine.study.places import refusal
from storage.tables.labelled import Labels, is_labelled, read_labelled
from storage.tables.used_range import ODS_CONTENT, used_ranges
from storage.text import MEGABYTE, decode, read_bytes

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

MOST_MEGABYTES = 300
MOST_UNPACKED_MEGABYTES = 1000
MOST_ROWS = 500_000
MOST_CELLS = 40_000_000
MOST_ODS_CELLS = 30_000_000  # its reader also holds a formula for each, and past 2^25 doubles its room to over 4 GB
ROWS_ABOVE_HEADER = 50
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_INVISIBLE = dict.fromkeys([0xFEFF, 0x200B, 0x200E, 0x200F, 0x1A])

Line = tuple[int, list[str]]  # a row's number as a spreadsheet shows it, and its cells
HeaderScore = Callable[[Sequence[str]], int]  # how much a row looks like the header


@dataclass(frozen=True)
class Sheet:
    name: str  # empty for a text file
    header: list[str]
    lines: Iterator[Line]  # those with anything in them
    header_score: int
    encoding: str = ""  # where it had to be guessed
    labels: Mapping[int, Labels] = field(default_factory=dict)  # by column, in a file from SPSS or Stata

    def headed_by(self, header_score: HeaderScore) -> "Sheet":
        """Where no header was recognised, from the first row that is one, even of a single column."""
        if self.header_score:
            return self
        lines = [(0, self.header), *self.lines]
        top = next((place for place, (_, cells) in enumerate(lines[:ROWS_ABOVE_HEADER]) if header_score(cells)), 0)
        header = lines[top][1]
        below = (line for line in lines[top + 1 :] if line[1] != header)
        return replace(self, header=header, lines=below, header_score=header_score(header))

    def place(self, row: int | None = None) -> Message:
        if row is None:
            return Message("place.sheet", sheet=self.name)
        return Message("place.sheet_row" if self.name else "place.row", sheet=self.name, row=row)


def read_sheets(path: Path, header_score: HeaderScore, encoding: str | None = None) -> list[Sheet]:
    """Every sheet that has any cells. A file's content, not its name, says what it is."""
    content = read_bytes(path, MOST_MEGABYTES)
    if content.startswith(_WORKBOOKS):
        sheets = [_from_header(name, _tidy(rows), header_score) for name, rows in _workbook(path, content)]
    elif is_labelled(content):
        rows, labels = read_labelled(path, content, encoding, MOST_ROWS, MOST_CELLS)
        lines = _tidy(rows)
        sheets = [Sheet("", header, lines, header_score(header), labels=labels) for _, header in islice(lines, 1)]
    elif content.strip():
        text, name = decode(path, content, encoding)
        guessed = "" if encoding or name.lower().startswith(("ascii", "utf")) else name
        text = text.replace("\0", "")  # padding from fixed-width exports
        if max(text.count("\n"), text.count("\r")) > MOST_ROWS + ROWS_ABOVE_HEADER:
            raise refusal(path, Message("table.too_many_rows", most=MOST_ROWS))
        # By the header, since titles above it and commas in cells mislead a sniffer that goes by the rows' shape.
        separator = max(",;\t|", key=lambda sign: _best_header(_tidy(_first_rows(text, sign)), header_score))
        sheets = [_from_header("", _tidy(_csv_rows(path, content, name, separator)), header_score, guessed)]
    else:
        sheets = []
    if not any(sheets):
        raise refusal(path, Message("table.empty"))
    return [sheet for sheet in sheets if sheet]


def choose_sheet(path: Path, sheets: list[Sheet], name: str | None) -> Sheet:
    if name is not None:
        named = [sheet for sheet in sheets if sheet.name.casefold() == name.casefold()]
        if not named:
            raise refusal(path, Message("table.no_such_sheet", name=name, sheets=[s.name for s in sheets]))
        return named[0]
    best = max(sheets, key=lambda sheet: sheet.header_score)
    rivals = [s for s in sheets if s.header_score and s.header_score >= min(best.header_score, 30)]
    if len(rivals) > 1:
        raise refusal(path, Message("table.several_sheets", sheets=[sheet.name for sheet in rivals]))
    return best


def _reader(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _first_rows(text: str, separator: str) -> Iterator[list[str]]:
    return _reader(io.StringIO(text[: csv.field_size_limit()], newline=""), separator)


def _csv_rows(path: Path, content: bytes, encoding: str, separator: str) -> Iterator[list[str]]:
    # Decoded line by line, since the whole text can take four times the file's size.
    lines, number = io.TextIOWrapper(io.BytesIO(content), encoding, newline=""), 0
    # Spaces may follow a closing quote, but a quote that never closes would swallow the rows after it.
    try:
        for row in _reader(chain((line.replace("\0", "") for line in lines), "\0"), separator):
            number += 1
            if row and row[-1].endswith("\0"):
                if row == ["\0"]:
                    return
                raise csv.Error
            yield row
    except csv.Error:
        raise refusal(path, Message("table.open_quote", row=max(number, 1))) from None


def _workbook(path: Path, content: bytes) -> list[tuple[str, Iterator[list[object]]]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        merges = True
        if content.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                _check_size(path, archive)
                merges = ODS_CONTENT not in archive.namelist()  # the library cannot read them from ods
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        return [(name, _cells(book.get_sheet_by_name(name, load_merged_cells=merges), merges)) for name in names]
    except (CalamineError, ExpatError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise refusal(path, Message("table.damaged_workbook")) from error


def _cells(sheet: "CalamineSheet", merges: bool) -> Iterator[list[object]]:
    """Row by row, since all at once they take three times the memory."""
    if sheet.start is None:
        return
    # A cell merged down several rows belongs to each of them.
    merged_down = defaultdict(list)
    for (top, column), (bottom, _) in (merges and sheet.merged_cell_ranges) or ():
        merged_down[top].append((column, bottom))
    carried: list[tuple[int, int, list[object]]] = []
    for place, cells in enumerate(sheet.iter_rows()):
        row: list[object] = [*[""] * sheet.start[1], *cells]
        carried = [(column, bottom, cell) for column, bottom, cell in carried if bottom >= place]
        for column, _, cell in carried:
            row[column : column + 1] = cell
        carried += [(column, bottom, row[column : column + 1]) for column, bottom in merged_down.get(place, ())]
        yield row


def _check_size(path: Path, archive: zipfile.ZipFile) -> None:
    if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_MEGABYTES * MEGABYTE:
        raise refusal(path, Message("table.unpacks_too_large", megabytes=MOST_UNPACKED_MEGABYTES))
    most = MOST_ODS_CELLS if ODS_CONTENT in archive.namelist() else MOST_CELLS
    if any(cells > most for cells in used_ranges(archive)):
        raise refusal(path, Message("table.too_many_cells", most=most))


def cell_text(cell: object) -> str:
    if isinstance(cell, str):
        return intern((cell if cell.isascii() else unicodedata.normalize("NFC", cell).translate(_INVISIBLE)).strip())
    if isinstance(cell, bool):
        return str(cell).lower()
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell)) if abs(cell) < 1e15 else f"{cell:.14E}"  # a workbook keeps 15 digits
    return str(cell.date() if isinstance(cell, datetime) and cell.time() == time() else cell)


def _tidy(rows: Iterable[Sequence[object]]) -> Iterator[Line]:
    for number, row in enumerate(rows, 1):
        if any(cells := [cell_text(cell) for cell in row]) and cells != ["\x1a"]:
            yield number, cells


def _best_header(lines: Iterable[Line], header_score: HeaderScore) -> tuple[int, int, int]:
    """The score, width and negated place of the first row that looks most like a header."""
    ranks = [
        (header_score(cells), min(2, sum(map(bool, cells))), -place)
        for place, (_, cells) in enumerate(islice(lines, ROWS_ABOVE_HEADER))
    ]
    # A header names two columns or more; a title that happens to be a column's name is none.
    return max((rank for rank in ranks if rank[1] > 1), default=(0, 1, 0))


def _from_header(name: str, lines: Iterator[Line], header_score: HeaderScore, encoding: str = "") -> Sheet | None:
    top = list(islice(lines, ROWS_ABOVE_HEADER))
    if not top:
        return None
    score, _, place = _best_header(top, header_score)
    header = top[-place][1]
    # Tables pasted one under another repeat their header.
    below = (line for line in chain(top[1 - place :], lines) if line[1] != header)
    return Sheet(name, header, below, score, encoding)
