"""Writing the random sample of labels that someone is to check. It comes back as gold answers."""

from pathlib import Path

from engine.messages import Message
from engine.models.labels.status import Poll, poll_of
from engine.models.ratings import ratings
from engine.study.problems import InputError
from engine.study.projection import project
from engine.study.records import Study
from storage.errors import unwritable
from storage.export.sheet import write_csv
from ui.operations.reading import stored_study

HEADER = ("stimulus", "question", "answer", "to look at", "to decide", "one of")


def write_audit(path: Path, table: Path, size: int) -> list[Message]:
    """Each question's first `size` stimuli, but for those with a gold answer. It shows no label, lest that sway."""
    if table.suffix.lower() != ".csv":
        raise InputError([Message("audit.not_csv", path=table)])
    if table.exists():
        raise InputError([Message("audit.exists", path=table)])
    sample = [
        (poll, place, part.definition.scored_stimuli[place])
        for part in project(stored_study(path)).values()
        for poll in _polls(part)
        for place in poll.audit_order[:size]
    ]
    if not sample:
        raise InputError([Message("audit.no_labels", path=path)])
    rows = [
        (shown.id, poll.question.id, None, shown.file or shown.text, poll.question.text, ", ".join(poll.labels))
        for poll, place, shown in sample
        if not poll.gold[place]
    ]
    if not rows:
        raise InputError([Message("audit.all_checked", n=len(sample))])
    try:
        write_csv(table, HEADER, rows)
    except OSError as error:
        raise unwritable(table, error) from error
    known = len(sample) - len(rows)
    return [Message("audit.written", path=table, n=len(rows)), *[Message("audit.known", n=known)] * bool(known)]


def _polls(study: Study) -> list[Poll]:
    definition, tables = study.definition, ratings(study.definition, study.sittings)
    polls = (poll_of(definition, q, tables.get(q.id)) for q in definition.questions if q.kind != "pair")
    return [poll for poll in polls if poll] if definition.stimuli else []
