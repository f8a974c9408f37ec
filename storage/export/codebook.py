"""The codebook: what every file and column of an export means. The descriptions are in `resources/codebook.toml`."""

import csv
import tomllib
from pathlib import Path

from resources import RESOURCES
from storage.export.sheet import write_csv
from storage.formulas import plain

_BOOK = tomllib.loads((RESOURCES / "codebook.toml").read_text(encoding="utf-8"))
FILES: dict[str, str] = _BOOK["files"]  # of every pack
ANY_FILES: dict[str, str] = FILES | _BOOK["protocol_files"]
_COLUMNS: dict[str, str] = _BOOK["columns"]
HEADER = ("file", "column", "meaning")


def _meaning(file: str, column: str) -> str:
    column = "".join(column.partition(":")[:2])  # as group: for group:site
    return _COLUMNS.get(f"{Path(file).stem}.{column}") or _COLUMNS.get(column, "")


def _header(path: Path) -> list[str]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [plain(name) for name in next(csv.reader(file))]


def write_codebook(folder: Path) -> None:
    """Describes the columns that the tables in the folder really have."""
    headers = {path.name: _header(path) for path in folder.glob("*.csv")} | {"codebook.csv": list(HEADER)}
    rows = []
    for name in {**FILES, **dict.fromkeys(sorted(headers))}:
        matrix = _BOOK["matrices"].get(name, {})
        rows.append([name, "", ANY_FILES.get(name, "")])
        rows += [[name, column, _meaning(name, column)] for column in headers.get(name, [])[: matrix.get("leading")]]
        rows += [[name, "*", matrix["further"]]] if matrix else []
    write_csv(folder / "codebook.csv", HEADER, rows)
