"""Fitting a study and writing all its results to a folder."""

from pathlib import Path

from engine.analysis.factors import GROUP, named_labels
from engine.analysis.facts import RecordFacts
from engine.analysis.posterior import Posterior
from engine.analysis.protocol.fitting import fitted_parts
from engine.messages import Message
from storage.export import write_export
from storage.export.folder import check_folder, whole_folder
from storage.export.personal import write_personal_scores
from storage.export.protocol import write_protocol_tables
from storage.export.records import read_events, write_listings
from storage.file.connection import StudyFile
from storage.file.erasure import Marks
from storage.file.ledger import Ledger, Person
from storage.notices import notify
from storage.opening import open_study
from ui.i18n.wording import english
from ui.operations.about import product_version
from ui.operations.conflicts import conflicts
from ui.operations.progress import OnProgress


def record_facts(file: StudyFile, ledger: Ledger) -> RecordFacts:
    people, marks = ledger.people(), Marks.of(file)
    real = [person for person in people if not (person.test or person.ineligible)]
    return RecordFacts(
        product_version(),
        tuple(version.id for version in ledger.versions),
        test_sittings=sum(len(person.sittings) for person in people if person.test),
        exclusions=sum(person.exclusion is not None for person in real),
        withdrawals=marks.withdrawals,
        undos=sum(answer.undone for person in real for sitting in person.sittings for answer in sitting.held),
        named_late=_named_late(ledger, [person for person in real if person.exclusion is None]),
    )


def _named_late(ledger: Ledger, people: list[Person]) -> tuple[tuple[str, str], ...]:
    if len(ledger.versions) < 2 or not (named := named_labels(ledger.edition.definition)):
        return ()
    by_version, late = {version.id: named_labels(version.definition) for version in ledger.versions}, set()
    for person in people:
        groups = {(GROUP + kind, label) for kind, label in person.respondent.groups.items()}
        for versions, context in {(a.version, a.answer.context) for s in person.sittings for a in s.standing}:
            late |= {*groups, ("context", context)}.difference(*(by_version.get(v, ()) for v in versions.split("+")))
    return tuple(sorted(late & named))


def export_study(path: Path, folder: Path, on_progress: OnProgress | None = None) -> Posterior:
    """Nothing appears in the folder until every file is written. `on_progress` may raise, to cancel."""
    with open_study(path) as file, file.reading():
        ledger = Ledger(file)
        facts, events = record_facts(file, ledger), read_events(file)
        notify(*conflicts(file))
    check_folder(folder, ["answers.csv", "questions.csv"])  # the likeliest, before the long fit
    study = ledger.study()
    result, parts = fitted_parts(study, facts, on_progress)
    with whole_folder(folder, file.id) as draft:
        write_export(draft, result, english)
        write_protocol_tables(draft, study, result)
        write_personal_scores(draft, *(part.fit for part in parts.values()))
        write_listings(draft, ledger, events)
    return result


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
