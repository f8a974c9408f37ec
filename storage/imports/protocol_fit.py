"""Whether a table's people could have given its answers, by their groups in it and on the roster."""

from collections.abc import Iterator, Mapping

from engine.messages import Message
from engine.study.definition import Definition
from engine.study.problems import InputError
from engine.study.protocol import ARM
from storage.file.connection import StudyFile
from storage.file.ledger import Ledger
from storage.tables.answer_table import AnswerTable, TableSitting


def check_protocol(file: StudyFile, definition: Definition | None, table: AnswerTable) -> None:
    """Rows of an export are spared, since they may have been asked under an earlier version."""
    if definition is None or not (definition.arms or definition.background):
        return
    asked: dict[TableSitting, set[str]] = {}
    for row in (row for row in table.answers if not row.id and row.sitting.machine is None):
        asked.setdefault(row.sitting, set()).update(row.answer.presentation.questions)
    ledger, codes = Ledger(file), dict[str, dict[str, None]]()
    held = {person.respondent.id: person.respondent.groups for person in ledger.people()}
    for sitting, questions in asked.items():
        listed = ledger.roster.find(sitting.code)
        known = held.get(ledger.person_id(listed.respondent)) or ledger.groups_of(listed) if listed else {}
        for fault in _faults(definition, {**table.groups.get(sitting, {}), **known}, questions):
            codes.setdefault(fault, {})[sitting.code] = None
    if codes:
        raise InputError([Message(fault, codes=list(own)) for fault, own in codes.items()])


def _faults(definition: Definition, groups: Mapping[str, str], questions: set[str]) -> Iterator[str]:
    if definition.barring(groups):
        yield "table.ineligible"
    parts = filter(None, map(definition.part_of.get, questions))
    if ARM in groups and not all(part.is_for(groups[ARM]) for part in parts):
        yield "table.other_arm"
