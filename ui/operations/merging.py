"""Merging copies of a study, and syncing with a stick."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from engine.messages import Message
from engine.study.problems import InputError
from storage.copies import backups, register, stick
from storage.copies.writing import carry_copies, open_source, write_copy
from storage.errors import OlderPassphrase
from storage.file.connection import StudyFile
from storage.file.merge import ERASED, merge
from storage.laptop.lock import asking_lock
from storage.opening import open_study
from ui.operations.conflicts import conflicts, two_arms
from ui.operations.progress import OnProgress

_TOLD = ("answer", "sitting", "version", "withdrawal", "exclusion", "link")  # the tables that users would ask about


@dataclass(frozen=True)
class Merged:
    added: Counter[str]  # by table
    conflicts: list[Message]
    written: tuple[Path, ...] = ()

    def sentences(self) -> list[Message]:
        records = self.added.total() - self.added[ERASED]
        counts = [Message(f"count.{table}", n=self.added[table]) for table in _TOLD if self.added[table]]
        counts = counts or [Message("count.record", n=records)]
        said = [Message("merge.added", counts=counts) if records else Message("merge.nothing_new")]
        if self.added[ERASED]:
            said.append(Message("merge.erased", answers=self.added[ERASED]))
        return [*said, *(Message("stick.written", path=path) for path in self.written), *self.conflicts]


def merge_into(file: StudyFile, sources: Sequence[Path], on_progress: OnProgress | None = None) -> Merged:
    """All sources or none. `on_progress` may raise, to cancel."""
    added: Counter[str] = Counter()
    with file.writing():
        for done, path in enumerate(sources, 1):
            if not (path.exists() and path.samefile(file.path)):
                with open_source(path) as source:
                    if source.id == file.id:
                        register.learn_from(source)
                    added += merge(file, source)
            if on_progress:
                on_progress(done / len(sources))
        return Merged(added, conflicts(file))


def writing_to(path: Path, work: Callable[[StudyFile], Merged], *, quick: bool = False) -> Merged:
    """A source with a newer passphrase stops the work, which starts again once the study has taken that too."""
    met: set[Path] = set()
    while True:
        try:
            with open_study(path, to_write=True, quick=quick) as file:
                return work(file)
        except OlderPassphrase as error:
            if error.source in met:
                raise
            met.add(error.source)


def merge_studies(path: Path, sources: Sequence[Path], on_progress: OnProgress | None = None) -> Merged:
    return writing_to(path, lambda file: merge_into(file, sources, on_progress), quick=True)


def own_copy(path: Path, folder: Path) -> Path:
    """This laptop's copy of a study that lies where nobody may be asked. One made before is brought up to date."""
    with open_study(path) as file:
        folder.mkdir(exist_ok=True)
        sound, damaged = stick.copies_in(folder, file)
        if not (sound or damaged):
            write_copy(file, copy := stick.free_name(folder, file))
            return copy
    merge_studies(copy := (sound or damaged)[0], [path])
    return copy


def sync(path: Path, folder: Path, on_progress: OnProgress | None = None) -> Merged:
    """Merge every copy of the study in a folder, then replace each with the result.

    No database is ever changed in place on the stick, so pulling it out leaves the old copy or the new one.
    """
    if not folder.is_dir():
        raise InputError([Message("stick.missing", path=folder)])
    return writing_to(path, lambda file: _sync(file, folder, on_progress))


def _sync(file: StudyFile, folder: Path, on_progress: OnProgress | None) -> Merged:
    with ExitStack() as locks:
        sound, damaged = stick.copies_in(folder, file)
        for copy in (*sound, *damaged):
            locks.enter_context(asking_lock(copy))
        with file.writing():
            told = two_arms(file)
            salvaged = sum(stick.salvage_copy(file, copy) for copy in damaged)
            added = merge_into(file, sound).added + Counter(answer=salvaged)
        backups.finish_erasing(file, register.learn_from(file))
        targets = [*sound, *damaged] or [stick.free_name(folder, file)]
        stick.remove_drafts(folder, file, targets)
        carry_copies(file, targets, on_progress)
        return Merged(added, [each for each in conflicts(file) if each not in told], tuple(targets))
