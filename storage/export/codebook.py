"""The codebook: what every table and column means. The descriptions are in `resources/codebook.toml`."""

import tomllib
from pathlib import Path

from resources import RESOURCES
from storage.export.sheet import read_csv, write_csv

_BOOK = tomllib.loads((RESOURCES / "codebook.toml").read_text(encoding="utf-8"))
FILES: dict[str, str] = _BOOK["files"]
TIDY_FILES: dict[str, str] = _BOOK["tidy_files"]  # only ever among a report's tables
_COLUMNS: dict[str, str] = _BOOK["columns"]
HEADER = ("file", "column", "meaning")


def meaning(file: str, column: str) -> str:
    column = "".join(column.partition(":")[:2])  # as group: for group:site
    return _COLUMNS.get(f"{Path(file).stem}.{column}") or _COLUMNS.get(column, "")


def write_codebook(folder: Path) -> None:
    """Describes the files that the folder really has, and their columns."""
    headers = {path.name: next(read_csv(path)) if path.suffix == ".csv" else [] for path in folder.iterdir()}
    headers["codebook.csv"], described, rows = list(HEADER), TIDY_FILES | FILES, []
    for name in filter(headers.__contains__, {**described, **headers}):
        matrix = _BOOK["matrices"].get(name, {})
        rows.append([name, "", described.get(name, "")])
        rows += [[name, column, meaning(name, column)] for column in headers[name][: matrix.get("leading")]]
        rows += [[name, "*", matrix["further"]]] if matrix else []
    write_csv(folder / "codebook.csv", HEADER, rows)
