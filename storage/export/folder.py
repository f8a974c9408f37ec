"""Writing a folder of files whole or not at all, in place of an earlier pack and never over someone else's."""

import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.messages import Message, at
from engine.study.problems import InputError
from storage.copies.export_drafts import export_draft, sweep_hidden
from storage.disk import rename, replace
from storage.errors import unwritable
from storage.export.codebook import ANY_FILES

UNFINISHED = "binquire-unfinished-export"  # in plain sight, and only while the files change places
_PAGE = rb"<footer>Binquire \d[^<]*</footer>\s*</body>"
_PDF = rb"/Creator \(\xfe\xff" + re.escape("Binquire".encode("utf-16-be"))
# An export's folder may hold the user's own files under a report's names, so each is known by its content.
_SIGNATURES = {
    "report.html": _PAGE,
    "ethics.html": _PAGE,
    "report.pdf": _PDF,
    "ethics.pdf": _PDF,
    "methods.txt": rb"\A(In [\d,]+ sittings?, .* responded to |No answers count yet, so)",
    "codebook.csv": rb"(?s)\A\W*file\W+column\W+meaning.*posterior\.json",
    "draws.csv": rb"\A\W*\.chain\W+iteration",
    "covariance.csv": rb"\A\W*\.score",
    "wins.csv": rb"\A\W*\.question\W+chosen",
}
_ENDS = 1 << 16  # bytes read from either end of a file


@contextmanager
def whole_folder(folder: Path, study: str) -> Iterator[Path]:
    """A draft whose files all move into `folder` at the end or, after any failure, none."""
    for place in (folder.absolute(), *folder.absolute().parents):
        sweep_hidden(place)
    try:
        with export_draft(study) as draft:
            yield draft
            _put_in_place(draft, folder)
    except OSError as error:
        raise unwritable(folder, error) from error


def check_folder(folder: Path, names: Iterable[str]) -> None:
    """Files of these names may be replaced only if Binquire wrote them."""
    if folder.exists() and not folder.is_dir():
        raise InputError([at(folder, Message("export.not_a_folder"))])
    _refuse_to_overwrite(folder, [name for name in names if (folder / name).exists() and not _is_ours(folder / name)])


def _refuse_to_overwrite(folder: Path, theirs: list[str]) -> None:
    if theirs:
        raise InputError([at(folder, Message("export.would_overwrite", names=theirs))])


def _head_and_tail(path: Path) -> bytes:
    with path.open("rb") as file:
        start = file.read(_ENDS)
        file.seek(max(len(start), path.stat().st_size - _ENDS))
        return start + file.read()


def _is_ours(path: Path) -> bool:
    if path.name == "results.xlsx":
        from python_calamine import CalamineError, CalamineWorkbook

        with suppress(CalamineError, OSError), CalamineWorkbook.from_path(path) as book:
            return "posterior.json" in str(book.get_sheet_by_name("codebook", load_merged_cells=False).to_python())
        return False
    if path.name in _SIGNATURES:
        with suppress(OSError):
            return bool(re.search(_SIGNATURES[path.name], _head_and_tail(path)))
        return False
    return any(path.with_name(sign).exists() for sign in ("posterior.json", UNFINISHED))


def _heading(path: Path) -> set[bytes]:
    return set(re.findall(rb"\w+", _head_and_tail(path).partition(b"\n")[0]))


def _put_in_place(draft: Path, folder: Path) -> None:
    names, made = sorted(path.name for path in draft.iterdir()), not folder.exists()
    check_folder(folder, names)
    tables = [name for name in names if name.endswith(".csv") and name not in _SIGNATURES and (folder / name).is_file()]
    # A later release may have other columns, but someone's own table shares few.
    headings = {name: (_heading(folder / name), _heading(draft / name)) for name in tables}
    _refuse_to_overwrite(
        folder, [name for name, (old, new) in headings.items() if 2 * len(old & new) < min(len(old), len(new))]
    )
    stale = [name for name in ANY_FILES if name not in names and (folder / name).is_file() and _is_ours(folder / name)]
    for name in names:
        (draft / name).chmod(0o600)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    interrupted = (unfinished := folder / UNFINISHED).exists()
    shutil.rmtree(unfinished, ignore_errors=True)
    try:
        unfinished.mkdir(mode=0o700)
        for name in names:
            shutil.move(draft / name, unfinished / name, copy_function=_copy)
        _swap(unfinished, folder, names, stale)
        interrupted = False
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)
        with suppress(OSError):
            if interrupted:  # it is the sign that the files here are ours
                unfinished.mkdir()
            elif made:
                folder.rmdir()


def _copy(source: str, target: str) -> None:
    """To another disk, which may keep no permissions."""
    Path(target).touch(mode=0o600)
    shutil.copyfile(source, target)


def _swap(unfinished: Path, folder: Path, names: list[str], stale: list[str]) -> None:
    """The old files are moved away first: one that is open in a spreadsheet must not leave two exports mixed."""
    (backup := unfinished / "old").mkdir()
    moved, placed = [], []
    try:
        for name in (name for name in (*stale, *names) if os.path.lexists(folder / name)):
            if (folder / name).is_dir():
                raise IsADirectoryError(f"{name} is a folder")
            moved.append(rename(folder / name, backup / name))
        for name in names:
            placed.append(rename(unfinished / name, folder / name))
    except BaseException:
        for new in placed:
            new.unlink()
        for old in moved:
            replace(old, folder / old.name)
        raise
