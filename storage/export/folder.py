"""Writing a folder whole or not at all, in place of an earlier export or report and never over the user's files."""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.messages import Message, at
from engine.study.problems import InputError
from storage.copies.export_drafts import export_draft, sweep_hidden
from storage.disk import rename, replace
from storage.errors import unwritable
from storage.export.ownership import (
    CHECKSUMS,
    NAMES,
    TABLES,
    UNFINISHED,
    is_another_table,
    is_left_over,
    is_ours,
    write_checksums,
)

UNUSED = "unused"  # a folder of the draft that is not put in place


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


def check_folder(folder: Path, names: Sequence[str]) -> None:
    """Files of these names may be replaced only if they are as Binquire wrote them."""
    if folder.exists() and not folder.is_dir():
        raise InputError([at(folder, Message("export.not_a_folder"))])
    if any("/" in name for name in names) and (folder / TABLES).exists() and not (folder / TABLES).is_dir():
        _refuse_to_overwrite(folder, [TABLES])
    _refuse_to_overwrite(folder, [name for name in names if (folder / name).exists() and not is_ours(folder, name)])


def _refuse_to_overwrite(folder: Path, theirs: list[str]) -> None:
    if theirs:
        raise InputError([at(folder, Message("export.would_overwrite", names=theirs))])


def _put_in_place(draft: Path, folder: Path) -> None:
    files, made = (
        [path for path in (*draft.iterdir(), *draft.glob(f"{TABLES}/*")) if path.is_file()],
        not folder.exists(),
    )
    names = sorted(path.relative_to(draft).as_posix() for path in files)
    check_folder(folder, names)
    _refuse_to_overwrite(folder, [name for name in names if is_another_table(folder / name, draft / name)])
    examples = {path.name: path for path in (*files, *draft.glob(f"{UNUSED}/*"))}
    stale = [name for name in NAMES if name not in names and is_left_over(folder, name, examples.get(Path(name).name))]
    write_checksums(draft, names)
    names.insert(0, CHECKSUMS)  # first out and first in, so that a kill leaves none of other files
    for name in names:
        (draft / name).chmod(0o600)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    interrupted = (unfinished := folder / UNFINISHED).exists()
    shutil.rmtree(unfinished, ignore_errors=True)
    try:
        unfinished.mkdir(mode=0o700)
        (unfinished / TABLES).mkdir()
        for name in names:
            shutil.move(draft / name, unfinished / name, copy_function=_copy)
        _swap(unfinished, folder, names, stale)
        interrupted = False
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)
        with suppress(OSError):
            if any("/" in name for name in (*stale, *names)):
                (folder / TABLES).rmdir()  # if nothing is left in it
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
    ((backup := unfinished / "old") / TABLES).mkdir(parents=True)
    moved, placed = [], []
    try:
        for name in (name for name in (*stale, *names) if os.path.lexists(folder / name)):
            if (folder / name).is_dir():
                raise IsADirectoryError(f"{name} is a folder")
            moved.append(rename(folder / name, backup / name))
        for name in names:
            (folder / name).parent.mkdir(mode=0o700, exist_ok=True)
            placed.append(rename(unfinished / name, folder / name))
    except BaseException:
        for new in placed:
            new.unlink()
        for old in moved:
            replace(old, folder / old.relative_to(backup))
        raise
