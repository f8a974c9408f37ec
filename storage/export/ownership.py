"""Telling the files of an earlier export or report from the user's own, which may have the same names."""

import hashlib
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from storage.export.codebook import FILES, TIDY_FILES

TABLES = "tables"  # a report's folder of them
UNFINISHED = "binquire-unfinished-export"  # in plain sight, and only while the files change places
CHECKSUMS = ".binquire.sha256"  # of the files as they were written, in the format of sha256sum
ABOUT = "about-these-files.txt"
DOCUMENTS = (ABOUT, "report.pdf", "report.html", "methods.txt", "ethics.pdf", "ethics.html", "results.xlsx")
# An export has its tables at the top, as the reports of release 1.0 had.
NAMES = (*DOCUMENTS, *FILES, *(f"{TABLES}/{name}" for name in TIDY_FILES | FILES))

_SIGNATURES = {  # by name, or else by ending
    ".html": rb"<footer>Binquire \d[^<]*</footer>\s*</body>",
    ".pdf": rb"/Creator \(\xfe\xff" + re.escape("Binquire".encode("utf-16-be")),
    ".dta": rb"(?s)\A<stata_dta>.{,120}Binquire</label>",
    ".sav": rb"\A\$FL2@\(#\) SPSS DATA FILE Binquire",
    ABOUT: rb"\nBinquire \S+ \S+ SHA-256 [0-9a-f]{12}\s*\Z",
    "methods.txt": rb"\nBinquire \S+ \S+ SHA-256 [0-9a-f]{12}\s*\Z|\A(In [\d,]+ sittings?, .* responded to "
    rb"|No answers count yet, so|A visit began with background questions \(|Of [\d,]+ respondents? who started, )",
    "codebook.csv": rb"(?s)\A\W*file\W+column\W+meaning.*posterior\.json",
    "draws.csv": rb"\A\W*\.chain\W+iteration",
    "covariance.csv": rb"\A\W*\.score",
    "wins.csv": rb"\A\W*\.question\W+chosen",
}
_ENDS = 1 << 16  # bytes read from either end of a file
_TELLING = 8  # so many of our columns are in no table that someone wrote


def _head_and_tail(path: Path) -> bytes:
    with path.open("rb") as file:
        start = file.read(_ENDS)
        file.seek(max(len(start), path.stat().st_size - _ENDS))
        return start + file.read()


def _checksum(folder: Path, name: str) -> bytes:
    with (folder / name).open("rb") as file:
        return f"{hashlib.file_digest(file, 'sha256').hexdigest()}  {name}".encode()


def write_checksums(folder: Path, names: Iterable[str]) -> None:
    (folder / CHECKSUMS).write_bytes(b"".join(_checksum(folder, name) + b"\n" for name in names))


def is_ours(folder: Path, name: str) -> bool:
    """A file that was edited since is the user's."""
    if (folder / CHECKSUMS).is_file() and (folder / name).is_file():
        return _checksum(folder, name) in (folder / CHECKSUMS).read_bytes().splitlines()
    return _looks_ours(folder, name)


def _looks_ours(folder: Path, name: str) -> bool:
    """Release 1.0 wrote no checksums, so its files go by their content or, for most tables, by what lies beside."""
    if (path := folder / name).suffix == ".xlsx":
        from python_calamine import CalamineError, CalamineWorkbook

        with suppress(CalamineError, OSError), CalamineWorkbook.from_path(path) as book:
            return "posterior.json" in str(book.get_sheet_by_name("codebook", load_merged_cells=False).to_python())
        return False
    if signature := _SIGNATURES.get(path.name) or _SIGNATURES.get(path.suffix):
        with suppress(OSError):
            return bool(re.search(signature, _head_and_tail(path)))
        return False
    beside = (folder / "posterior.json").exists() if name == path.name else is_ours(folder, f"{TABLES}/codebook.csv")
    return beside or (folder / UNFINISHED).exists()


def _heading(path: Path) -> set[str]:
    return set(re.findall(r"\w+", _head_and_tail(path).partition(b"\n")[0].decode(errors="replace")))


def _is_table(path: Path) -> bool:
    return path.suffix == ".csv" and path.name not in _SIGNATURES and path.is_file()


def is_another_table(old: Path, new: Path) -> bool:
    """A later release may have other columns, but someone's own table shares few."""
    if not _is_table(old):
        return False
    before, now = _heading(old), _heading(new)
    return 2 * len(before & now) < max(min(len(before), len(now)), 1)


def is_left_over(folder: Path, name: str, example: Path | None) -> bool:
    """Whether it is surely ours, and may go though nothing takes its place. `example` is ours of that name."""
    if not ((path := folder / name).is_file() and is_ours(folder, name)):
        return False
    if path.suffix == ".json":
        return b'"format_version"' in _head_and_tail(path)
    if not (example and _is_table(path)):
        return True
    return len(_heading(path) & (ours := _heading(example))) >= min(len(ours), _TELLING)
