"""The copies of a study in a stick's folder."""

import re
from contextlib import nullcontext
from pathlib import Path

from engine.messages import Message
from engine.study.problems import InputError
from storage import disk
from storage.copies import places, recovery, register
from storage.errors import Altered, Damaged, NotAStudy, PassphraseNeeded
from storage.file.connection import StudyFile
from storage.notices import notify


def free_name(folder: Path, file: StudyFile) -> Path:
    """The study's id is in the name, by which a copy is known even when it can no longer be read."""
    target = folder / f"{re.sub(r'-[0-9a-f]{8}$', '', file.path.stem)}-{file.id[:8]}.binquire"
    if target.exists():
        raise InputError([Message("stick.name_taken", path=target)])
    return target


def copies_in(folder: Path, file: StudyFile) -> tuple[list[Path], list[Path]]:
    """The sound ones and the damaged ones."""
    sound, damaged = [], []
    for path in sorted(folder.glob("[!.]*.binquire")):
        if not path.is_file() or path.samefile(file.path):
            continue
        ours = path.stem.endswith(file.id[:8])
        try:
            with StudyFile.open(path) as copy:
                if ours := copy.id == file.id:
                    copy.check()
                    sound.append(path)
        except PassphraseNeeded as error:
            if ours and not (file.key and file.key.salt == error.salt):  # another laptop changed the passphrase
                raise
            damaged += [path] * ours
        except (Altered, Damaged, NotAStudy):
            if ours or _study_at(path) == file.id:
                damaged.append(path)
        except InputError:
            if ours or _study_at(path) == file.id:  # such as one written by a newer release
                raise
    return sound, damaged


def _study_at(path: Path) -> str | None:
    with recovery.open_damaged(path) or nullcontext() as damaged:
        return recovery.study_of(damaged) if damaged else None


def salvage_copy(file: StudyFile, path: Path) -> int:
    """Add what can be read of a damaged copy. Returns the number of answers gained."""
    before = file.count("answer")
    with recovery.open_damaged(path) or nullcontext() as damaged:
        if damaged:
            recovery.salvage(file, damaged)
        harmless = recovery.may_be_kept(damaged, file, register.learn_from(file))
    if harmless:
        aside = recovery.keep_aside(path, places.folder_for(file.id, file.path))
        notify(Message("stick.damaged_kept", path=path, aside=aside))
    else:
        notify(Message("stick.damaged_dropped", path=path))
    return file.count("answer") - before


def remove_drafts(folder: Path, file: StudyFile, targets: list[Path]) -> None:
    """Those that a pulled stick or a kill has left, which may hold people who have since withdrawn."""
    for draft in list(folder.glob(f".*-{file.id[:8]}.binquire.*{disk.DRAFT}")):
        draft.unlink(missing_ok=True)
    for target in targets:
        disk.remove_drafts(target)
