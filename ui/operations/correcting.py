"""Correcting a respondent's group. The old label stays on the record, with the reason."""

from pathlib import Path

from engine.messages import Message
from engine.study.definition import Definition
from engine.study.groups import group_labels, is_drawn, unknown_label
from engine.study.problems import InputError, did_you_mean
from storage.file.ledger import Ledger
from storage.file.roster import Correction, add_records
from storage.opening import open_study
from ui.operations.respondents import one_person, yet_to_come


def correct_group(path: Path, code: str, kind: str, label: str, reason: str) -> Message:
    """An empty label leaves them with no group of that kind."""
    kind, label, reason = kind.strip(), label.strip(), reason.strip()
    with open_study(path, to_write=True) as file, file.writing():
        ledger = Ledger(file)
        people = ledger.people()
        if row := yet_to_come(ledger, code):
            respondent, code, groups, sittings = row.respondent, row.code, ledger.groups_of(row), tuple[str, ...]()
        else:
            person = one_person(path, people, code)
            who, sittings = person.respondent, tuple(sitting.id for sitting in person.sittings)
            respondent, code, groups = who.id, who.code, dict(who.groups)
        held = [*(row.groups for row in ledger.roster.listed), *(person.respondent.groups for person in people)]
        if problem := _problem(ledger.edition.definition, {name for each in held for name in each}, kind, label):
            raise InputError([problem])
        if not reason:
            raise InputError([Message("correction.no_reason")])
        if groups.get(kind, "") == label:
            return Message("correction.unchanged")
        add_records(file, [Correction(respondent, kind, label, groups.get(kind, ""), reason, sittings)])
    return Message("correction.made" if label else "correction.removed", name=code, kind=kind, label=label)


def _problem(definition: Definition, used: set[str], kind: str, label: str) -> Message | None:
    if is_drawn(definition, kind):
        return Message("correction.arm")
    labels = {name: list[str]() for name in sorted(used) if not is_drawn(definition, name)} | group_labels(definition)
    if kind not in (labels := labels or {"group": []}):
        remedy = did_you_mean(kind, labels, Message("correction.kinds", kinds=list(labels)))
        return Message("correction.unknown_kind", kind=kind, remedy=remedy)
    if not label:
        return Message("correction.required", kind=kind) if kind in definition.required_groups else None
    if labels[kind] and label not in labels[kind]:
        return unknown_label(kind, label, labels[kind])
    question = definition.background_by_id.get(kind)
    return Message("correction.ineligible", label=label) if question and question.bars(label) else None
