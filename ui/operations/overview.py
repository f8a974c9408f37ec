"""How a study stands, read without fitting it."""

from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from engine.messages import Message
from engine.study.definition import Definition
from engine.study.parts import has_own_results
from engine.study.records import Sitting
from engine.study.versions.edition import Edition
from storage.cipher import Key
from storage.file.connection import StudyFile
from storage.file.ledger import Ledger
from storage.file.versions import read_media
from storage.kept.digests import of_removals
from storage.opening import open_study
from ui.operations.conflicts import unsettled
from ui.operations.progress import OnProgress
from ui.operations.respondents import Listed, listed_people
from ui.operations.roster import Attendee, attendees


@dataclass(frozen=True)
class Count:
    respondents: int
    answers: int

    @classmethod
    def of(cls, sittings: list[Sitting]) -> "Count":
        return cls(len({s.respondent.id for s in sittings}), sum(len(s.answers) for s in sittings))


@dataclass(frozen=True)
class Overview:
    path: Path
    id: str
    key: Key | None = field(repr=False)
    edition: Edition
    people: list[Listed]
    today: Count  # asked today, on any laptop that has been synced
    total: Count  # without tests and exclusions
    conflicts: list[Message]
    signature: object  # of the file just before it was read
    roster: list[Attendee]
    removals: bytes  # once it differs, no earlier result may be shown

    @property
    def definition(self) -> Definition:
        return self.edition.definition

    @property
    def has_own_results(self) -> bool:
        return has_own_results(self.definition)

    @property
    def state(self) -> object:
        """Differs whenever the results would."""
        return self.id, self.edition.name, self.people, self.removals

    def media(self, name: str) -> bytes:
        with StudyFile.open(self.path) as file:
            return read_media(file, self.edition.media[name])


def file_signature(path: Path) -> object:
    """Changes when any program writes to the study, and when the day does."""
    try:
        status = path.stat()
    except OSError:
        return "gone"
    return status.st_mtime_ns, status.st_size, date.today()


def overview(path: Path, on_progress: OnProgress = lambda _: None) -> Overview:
    """`on_progress` may raise, to cancel. It is first called once any recovery or migration is over."""
    signature = file_signature(path)
    with open_study(path) as file, file.reading():
        on_progress(0.3)
        ledger = Ledger(file)
        on_progress(0.7)
        sittings = [sitting for sitting in ledger.study().sittings if sitting.answers]
        today = [s for s in sittings if s.date == date.today().isoformat() and not s.imported]
        counts = Count.of(today), Count.of(sittings)
        people = listed_people(ledger)
        study = Overview(
            path, file.id, file.key, ledger.edition, people, *counts,
            unsettled(file), signature, attendees(ledger), of_removals(file),
        )  # fmt: skip
    on_progress(1)
    return study
