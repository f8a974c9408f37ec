"""Adding a table's answers to a study, or making a study from one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from engine.messages import Message
from engine.study.definition import Definition
from engine.study.inferring import implied_definition, is_implied
from engine.study.problems import InputError, refuse
from engine.study.records import Presentation
from engine.study.validation.cross_check import cross_check
from engine.study.versions.edition import edition_of
from storage.file.connection import StudyFile
from storage.file.tallies import distinct_presentations
from storage.file.versions import add_version, read_versions
from storage.imports.appending import Added, add_table
from storage.imports.batches import check_batch, remember_batch
from storage.imports.comparing import Ambiguous
from storage.imports.earlier_readings import (
    check_earlier_codes,
    check_earlier_encoding,
    check_earlier_mappings,
    recall_codes,
)
from storage.imports.mappings import remember_mapping, remembered_mappings
from storage.imports.protocol_fit import check_protocol
from storage.opening import create_study, open_study
from storage.tables.answer_table import AnswerTable
from storage.tables.doubts import Doubt
from storage.tables.mapping import TableMapping
from storage.tables.reading import Reading
from ui.i18n.wording import english
from ui.operations.conflicts import conflicts
from ui.operations.progress import OnProgress


@dataclass(frozen=True)
class Imported:
    added: Added
    implied: Definition | None  # where the table made or extended the definition
    notes: list[Message]
    mapping: TableMapping  # with what the study remembered

    def sentences(self) -> list[Message]:
        added = self.added
        counts = {"import.known": added.known, "import.withdrawn": added.withdrawn}
        said = [Message("import.added", n=added.answers), *(Message(code, n=n) for code, n in counts.items() if n)]
        if added.answers and added.sides_real is False:
            said.append(Message("import.sides_not_real"))
        return [*said, *(_described(self.implied) if self.implied else ()), *self.notes]


def import_table(
    path: Path,
    table: Path,
    *,
    sheet: str | None = None,
    mapping: TableMapping | None = None,
    recall: bool = True,
    passphrase: str | None = None,
    machine: str | None = None,
    on_progress: OnProgress = lambda _: None,
) -> Imported:
    """All or nothing. The passphrase is for a study that the table makes. `on_progress` may raise, to cancel.

    With `recall`, `mapping` adds to the one that the study remembers for such a table; otherwise it replaces that.
    """
    implied: Definition | None
    note = english(Message("import.version_note"))
    if not path.exists():
        reading = Reading(table, None, mapping, sheet=sheet)
        read = reading.answers(machine=machine)
        implied = _implied(table, path.stem, read, None, ())
        with create_study(path, passphrase) as file:
            add_version(file, (), implied, {}, note)
            return Imported(_stored(file, reading, read, on_progress), implied, read.notes, reading.mapping)
    with open_study(path, to_write=True) as file:
        versions = read_versions(file)
        edition, implied = edition_of(versions), None
        # While no author has written a definition, tables may bring new questions and stimuli.
        may_add = is_implied(versions, partial(distinct_presentations, file))
        remembered = remembered_mappings(file) if recall else {}
        reading = Reading(table, edition.definition, mapping, sheet=sheet, remembered=remembered)
        read = answers_for(file, reading, may_add, machine)
        with file.writing():
            if may_add:
                extended = _implied(table, path.stem, read, edition.definition, distinct_presentations(file))
                if extended != edition.definition:
                    add_version(file, versions, implied := extended, dict(edition.media), note)
            added = _stored(file, reading, read, on_progress)
            return Imported(added, implied, [*read.notes, *conflicts(file)], reading.mapping)


def answers_for(file: StudyFile, reading: Reading, may_add: bool, machine: str | None) -> AnswerTable:
    recall_codes(file, reading.layout)
    read = reading.answers(may_add=may_add, machine=machine)
    try:
        check_earlier_codes(file, reading.layout, read)
        check_earlier_encoding(file, reading.layout, reading.mapping.encoding or reading.sheet.encoding)
        check_earlier_mappings(file, reading, read, machine)
        check_batch(file, reading.layout, read)
        check_protocol(file, reading.layout.definition, read)
    except InputError as error:
        raise reading.placed(error) from None
    return read


def _stored(file: StudyFile, reading: Reading, read: AnswerTable, on_progress: OnProgress) -> Added:
    on_progress(0.5)
    try:
        added = add_table(file, read)
    except (Ambiguous, Doubt) as error:
        raise reading.placed(error) from None
    remember_mapping(file, reading.key, reading.mapping)
    remember_batch(file, read)
    if added.known and any(row.sitting.machine is not None for row in read.answers):
        read.notes.append(Message("import.new_machine_run"))
    on_progress(1)  # the last chance to cancel
    return added


def _implied(
    table: Path, title: str, read: AnswerTable, old: Definition | None, earlier: Sequence[Presentation]
) -> Definition:
    answers = [(f"{row.sitting.code}\n{row.sitting.visit}", row.answer) for row in read.answers]
    definition = implied_definition(title.strip() or "Study", answers, old, earlier, read.attributes)
    refuse(table, cross_check(definition))
    return definition


def study_implied(table: Path, read: AnswerTable) -> list[Message]:
    """What kind of study the table would make."""
    return list(_described(_implied(table, table.stem, read, None, ())))


def _described(definition: Definition) -> Iterator[Message]:
    questions, targets = definition.questions, definition.kind.targets
    yield Message(
        f"implied.study.{targets}",
        n=len(questions),
        kinds=[Message(f"implied.kind.{kind}") for kind in dict.fromkeys(question.kind for question in questions)],
        stimuli=len(definition.stimuli),
        first=next((stimulus.id for stimulus in definition.stimuli), ""),
        attributes=[
            Message("implied.number" if a.numeric else "implied.levels", name=a.id, n=len(a.levels))
            for a in definition.attributes
        ],
    )
    if not (definition.kind.shows_stimuli or definition.dimensions):
        yield Message("implied.unscored")
    if len(questions) > 1 and definition.dimensions:
        backwards = [question.id for question in questions if question.reverse]
        yield (
            Message("implied.reversed", names=backwards)
            if backwards
            else Message(f"implied.dimensions.{definition.measures}")
        )
