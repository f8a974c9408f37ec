"""Restoring a study from this laptop's backups."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from engine.messages import Message
from engine.study.problems import InputError
from storage.copies import places, recovery
from storage.file.connection import StudyFile
from storage.laptop.lock import asking_lock
from storage.notices import notify
from ui.operations.conflicts import conflicts
from ui.operations.merging import Merged, merge_into, writing_to
from ui.operations.progress import OnProgress

MOST_OFFERED = 10


@dataclass(frozen=True)
class LostStudy:
    """One that this laptop has backups of, and that is no longer where it was last seen."""

    name: str
    backed_up: date
    backup: Path


class NoBackupHere(InputError):
    """No study was ever opened at the path. It may be one of `lost` under a later name."""

    def __init__(self, path: Path, lost: list[LostStudy]) -> None:
        self.lost = lost
        offers = [Message("restore.offer", path=path, name=s.name, date=s.backed_up, backup=s.backup) for s in lost]
        super().__init__([Message("restore.which" if lost else "restore.no_backup", path=path), *offers])


def lost_studies() -> list[LostStudy]:
    return [
        LostStudy(
            place.path.name if place.path else place.study[:8],
            date.fromtimestamp(places.last_backed_up(place)),
            place.backups[0],
        )
        for place in places.lost_studies()[:MOST_OFFERED]
    ]


def restore(path: Path, backup: Path | None = None, on_progress: OnProgress = lambda _: None) -> Merged:
    """Bring back what a backup holds, by default all of this laptop's. It is a merge, so nothing newer is lost.

    `on_progress` may raise, to stop between two backups. Those already merged stay.
    """
    if not path.exists():
        _remake(path, backup)
    return writing_to(path, lambda file: merge_into(file, [backup]) if backup else _merge_all(file, on_progress))


def _remake(path: Path, backup: Path | None) -> None:
    study = places.study_last_at(path)
    if backup:
        with StudyFile.open(backup) as file:
            study = file.id
    if not (study and (backup or places.all_backups(study))):
        raise NoBackupHere(path, lost_studies())
    with asking_lock(path):
        notify(recovery.recover(path, study, [backup] if backup else []))


def _merge_all(file: StudyFile, on_progress: OnProgress) -> Merged:
    added: Counter[str] = Counter()
    kept = places.backups_of(file.id, file.path)
    for done, found in enumerate(kept):
        on_progress(done / len(kept))
        try:
            added += merge_into(file, [found]).added
        except InputError:
            notify(Message("restore.passed_over", path=found))
    return Merged(added, conflicts(file))
