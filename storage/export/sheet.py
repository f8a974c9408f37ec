"""CSV files that open right in a spreadsheet: any script is readable, and text never runs as a formula."""

import csv
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TextIO

from storage.disk import replace
from storage.formulas import guarded, plain


@contextmanager
def replacing(path: Path, encoding: str) -> Iterator[TextIO]:
    """An owner-only file that takes the place of `path` only once it is whole."""
    draft = path.with_name(f".{path.name}.part")
    try:
        draft.touch(mode=0o600)
        with draft.open("w", encoding=encoding, newline="") as file:
            yield file
        replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """None becomes an empty cell. The byte-order mark is how Excel knows UTF-8."""
    with replacing(path, "utf-8-sig") as file:
        writer = csv.writer(file)
        writer.writerow(map(guarded, header))
        writer.writerows([guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)


def read_csv(path: Path) -> Generator[list[str], None, None]:
    """Undo `write_csv`. Cells that repeat share their memory."""
    shared = lru_cache(1 << 16)(plain)
    with path.open(encoding="utf-8-sig", newline="") as file:
        yield from (list(map(shared, row)) for row in csv.reader(file))
