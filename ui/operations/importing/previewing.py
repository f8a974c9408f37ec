"""What an import would make of a table, with nothing stored."""

from collections import defaultdict
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile
from pathlib import Path

from engine.messages import Message
from engine.study.attributes import Attribute
from engine.study.inferring import is_implied
from engine.study.problems import InputError
from engine.study.versions.edition import edition_of
from storage.definitions import WORKBOOKS
from storage.file.tallies import distinct_presentations
from storage.file.versions import read_versions
from storage.imports.mappings import remembered_mappings
from storage.imports.new_rows import new_rows
from storage.opening import open_study
from storage.tables.answer_table import AnswerTable, TableAnswer
from storage.tables.doubts import Doubt
from storage.tables.layout import Offer
from storage.tables.mapping import ANSWERS_BY, ANSWERS_TO, TableMapping
from storage.tables.reading import Reading
from storage.tables.sheets import Line, read_sheets
from storage.tables.words import folded
from ui.operations.importing import answers_for, study_implied

ROWS_SHOWN = 40


@dataclass
class Preview:
    sheets: list[str]
    sheet: str | None  # none for a text file
    header: list[str]
    lines: list[Line]
    roles: dict[int, str]  # by column; none in a matrix
    mapping: TableMapping  # with what the study remembered
    encoding: str  # where it was guessed
    offers: list[Offer]
    matrix: bool
    attributes: tuple[Attribute, ...]  # of its options
    read_as: dict[int, list[TableAnswer]] = field(default_factory=dict)  # by row, for the lines shown
    answers: int = 0
    respondents: int = 0  # those who are named
    notes: list[Message] = field(default_factory=list)
    problems: list[Message] = field(default_factory=list)
    doubt: Doubt | None = None


def preview_table(
    study: Path | None,
    table: Path,
    sheet: str | None = None,
    mapping: TableMapping | None = None,
    *,
    recall: bool = True,
    machine: str | None = None,
    known: bool = False,
) -> Preview:
    """Reads the whole table as `import_table` would, or as `import_known` would if its answers are `known`."""
    with open_study(study) if study else nullcontext() as file:
        versions = read_versions(file) if file else []
        definition = edition_of(versions).definition if file else None
        remembered = remembered_mappings(file) if file and recall and not known else {}
        reading = Reading(
            table, definition, mapping, sheet=sheet, remembered=remembered, nameless=known, any_sheet=True
        )
        try:
            if file and not known:
                may_add = is_implied(versions, partial(distinct_presentations, file))
                read = answers_for(file, reading, may_add, machine)
                read.notes += new_rows(file, read).compared.notes
                return _read(reading, read)
            read = reading.answers(machine=machine)
            read.notes[:0] = [] if file else study_implied(table, read)
            return _read(reading, read)
        except InputError as error:
            preview = _settled(reading)
            preview.problems = [_without_path(problem, table) for problem in error.problems]
            preview.doubt = error if isinstance(error, Doubt) else None
            return preview


def _settled(reading: Reading) -> Preview:
    layout, sheet = reading.layout, reading.sheet
    roles = {place: role for role, place in layout.columns.items() if not layout.matrix}
    roles |= dict.fromkeys(layout.wide, ANSWERS_BY if layout.wide_role == "respondent" else ANSWERS_TO)
    roles |= layout.described
    roles |= dict.fromkeys(layout.ignored - roles.keys(), "ignore")
    names, grid = [found.name for found in reading.sheets], reading.grid
    return Preview(
        names, sheet.name or None, grid.names, grid.lines[:ROWS_SHOWN], roles, reading.mapping,
        sheet.encoding, layout.offers, layout.matrix, layout.attributes,
    )  # fmt: skip


def _read(reading: Reading, read: AnswerTable) -> Preview:
    preview = _settled(reading)
    preview.read_as, last = defaultdict(list), preview.lines[-1][0]
    for answer in takewhile(lambda answer: answer.row <= last, read.answers):
        preview.read_as[answer.row].append(answer)
    firsts = reading.layout.first_rows
    preview.read_as |= {row: preview.read_as[firsts[row]] for row, _ in preview.lines if row in firsts}
    preview.answers, preview.notes = len(read.answers), read.notes
    preview.respondents = len({row.sitting.code for row in read.answers} - {""})
    return preview


def sheet_names(path: Path) -> list[str]:
    return [sheet.name for sheet in read_sheets(path, lambda _: 0)]


def holds_definition(path: Path) -> bool:
    """Whether a file that is no study holds a definition rather than answers."""
    if path.suffix.lower() not in WORKBOOKS:
        return path.suffix.lower() == ".toml"
    names = set(map(folded, sheet_names(path)))
    return bool(names & {"study", "settings"} and names & {"question", "questions"})


def _without_path(problem: Message, table: Path) -> Message:
    return problem.values["problem"] if problem.code == "at" and problem.values["place"] == table else problem
