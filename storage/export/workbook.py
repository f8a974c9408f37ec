"""Tables as one workbook, in which text is never a formula, link or number."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from engine.messages import Message

MOST_ROWS = 200_000  # on a sheet; the CSV file has them all
Rows = Iterable[Sequence[object]]


def write_workbook(path: Path, sheets: Mapping[str, Rows]) -> list[Message]:
    """Each sheet's first row is its header. Returns what had to be left out."""
    try:
        with Workbook(path, {"constant_memory": True, "tmpdir": path.parent}) as book:
            cut = [name for name, rows in sheets.items() if not _write_sheet(book, name, iter(rows))]
    except FileCreateError as error:
        raise error.args[0] from None
    return [Message("export.sheet_cut", n=MOST_ROWS, name=name) for name in cut]


def _write_sheet(book: Workbook, name: str, rows: Iterator[Sequence[object]]) -> bool:
    """Whether all rows fitted."""
    sheet, bold = book.add_worksheet(name), book.add_format({"bold": True, "bottom": 1})
    decimals = book.add_format({"num_format": "0.000"})
    first = list(islice(rows, 200))
    for place, cells in enumerate(zip(*first, strict=True)):
        longest = max(len(cell) for cell in cells if isinstance(cell, str))
        sheet.set_column(place, place, min(max(longest + 3, 10), 100 if name in ("codebook", "grade") else 40))
    sheet.freeze_panes(1, 0)
    rows = chain(first, rows)
    for line, row in enumerate(islice(rows, MOST_ROWS + 1)):
        for place, cell in enumerate(row):
            if isinstance(cell, str) and cell.startswith("<r>") and cell.endswith("</r>"):
                sheet.write_rich_string(line, place, cell[:1], cell[1:2], cell[2:])  # or it is taken for ready XML
            elif isinstance(cell, str) and cell:
                sheet.write_string(line, place, cell, None if line else bold)
            elif isinstance(cell, bool):
                sheet.write_boolean(line, place, cell)
            elif isinstance(cell, int | float):
                sheet.write_number(line, place, cell, decimals if cell % 1 else None)
    sheet.autofilter(0, 0, line, len(first[0]) - 1)
    return next(rows, None) is None
