"""Fitting a study and writing all its results to a folder."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.messages import Message
from storage.export.folder import check_folder, whole_folder
from storage.export.records import read_events, write_listings
from storage.notices import notify
from storage.opening import open_study
from ui.i18n.wording import english
from ui.operations.conflicts import conflicts
from ui.operations.progress import OnProgress
from ui.operations.snapshot import Snapshot

if TYPE_CHECKING:
    from engine.analysis.posterior import Posterior


class Exported(NamedTuple):
    contents: Message
    caveats: list[Message]
    about_raters: bool  # whether `raters` has more to say


def export_study(path: Path, folder: Path, on_progress: OnProgress | None = None) -> Exported:
    """Nothing appears in the folder until every file is written. `on_progress` may raise, to cancel.

    A second time it loads neither the fit nor the models.
    """
    with open_study(path) as file, file.reading():
        snapshot, events = Snapshot.of(file), read_events(file)
        notify(*conflicts(file))
    check_folder(folder, ["answers.csv", "questions.csv"])  # the likeliest, before the long fit
    with whole_folder(folder, file.id) as draft:
        files, told = snapshot.cache.get("export", lambda tell: _findings(snapshot, draft, tell), on_progress)
        for name in files.keys() - {written.name for written in draft.iterdir()}:
            (draft / name).write_bytes(files[name])
        write_listings(draft, snapshot.ledger, events)
    return Exported(*told)


def _findings(snapshot: Snapshot, draft: Path, on_progress: OnProgress) -> tuple[dict[str, bytes], tuple[Any, ...]]:
    """Write the files that come of the fit, and return them by name."""
    _, result, _ = snapshot.fitted(on_progress)  # first, so that its worker starts while the models load
    draft.stat()  # fails if a withdrawal during the fit has taken the draft away
    write_findings(draft, snapshot)
    rated = result.labels or result.raters.facets or result.raters.machines or (result.agreement and not result.theta)
    told = contents(result), caveats(result), bool(rated and not result.parts)
    return {written.name: written.read_bytes() for written in draft.iterdir()}, told


def write_findings(folder: Path, snapshot: Snapshot) -> None:
    from storage.export import write_export
    from storage.export.personal import write_personal_scores
    from storage.export.protocol import write_protocol_tables

    study, result, parts = snapshot.fitted()
    write_export(folder, result, english)
    write_protocol_tables(folder, study, result)
    write_personal_scores(folder, *(part.fit for part in parts.values()))


def contents(result: Posterior) -> Message:
    """The grade is about yes/no and pair answers, so a study without any is given none."""
    counts = {"export.scores": len(result.theta), "export.labels": len(result.labels or ())}
    found = [Message(code, n=n) for code, n in counts.items() if n]
    return Message(
        "export.graded_contents" if result.observations.fitted else "export.contents",
        found=found or [Message("export.agreement" if result.agreement else "export.no_scores")],
        n=result.observations.answered,
        grade=result.grade.level,
    )


def caveats(result: Posterior) -> list[Message]:
    """What whoever exports must hear at once."""
    warnings = [Message("export.warning", warning=warning) for warning in result.warnings]
    return [*warnings, result.quality.ordering.statement] if result.quality and result.quality.ordering else warnings
