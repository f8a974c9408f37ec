"""What an import would make of a table, with nothing stored."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from engine.study.definition import Definition
from engine.study.problems import InputError
from engine.study.versions import edition_of
from storage.definitions import WORKBOOKS
from storage.file.opening import open_study
from storage.file.versions import read_versions
from storage.tables.answers import read_answers
from storage.tables.layout import find_layout, find_roles, likeness
from storage.tables.sheets import Line, read_sheets
from storage.tables.words import folded
from ui.operations.importing import FROM_TABLE, KNOWN_FROM_TABLE

ROWS_SHOWN = 40
WIDE = "wide"  # the role of a column that holds the answers of one question, stimulus or rater


@dataclass(frozen=True)
class Preview:
    sheets: list[str]
    sheet: str | None  # none for a text file
    header: list[str]
    lines: list[Line]
    roles: dict[int, str]  # by column
    answers: int
    respondents: int
    notes: list[str]
    problems: list[str]


def preview_table(
    study: Path | None,
    table: Path,
    sheet: str | None,
    columns: Mapping[str, str],
    *,
    machine: str | None = None,
    known: bool = False,
) -> Preview:
    """Reads the whole table as `import_table` would, or as `import_known` would if its answers are `known`."""
    definition, may_add = _expected(study) if study else (None, True)
    sheets = read_sheets(table, likeness(columns, definition))
    shown = max(sheets, key=lambda found: (found.name == sheet, found.likeness))
    roles: dict[int, str] = {}
    lines = list(islice(shown.lines, ROWS_SHOWN))
    with suppress(InputError):  # reading the answers names the fault
        found = find_roles(shown.header, [folded(name) for name in shown.header], columns, definition)
        roles = {place: role for role, place in found.items()}
        layout = find_layout(shown.header, [*lines, *shown.lines], columns, definition, nameless=known)
        roles = {place: role for role, place in layout.columns.items()} | dict.fromkeys(layout.spread, WIDE)
    name = shown.name or None
    seen = ([found.name for found in sheets], name, shown.header, lines, roles)
    try:
        read = read_answers(
            table, definition, may_add=may_add and not known, sheet_name=name, columns=columns, machine=machine,
            nameless=known,
        )  # fmt: skip
    except InputError as error:
        return Preview(*seen, 0, 0, [], [problem.removeprefix(f"{table}: ") for problem in error.problems])
    people = len({row.sitting.code or place for place, row in enumerate(read.answers)})
    return Preview(*seen, len(read.answers), people, read.notes, [])


def sheet_names(path: Path) -> list[str]:
    return [sheet.name for sheet in read_sheets(path, lambda _: 0)]


def holds_definition(path: Path) -> bool:
    """Whether a file that is no study holds a definition rather than answers."""
    if path.suffix.lower() not in WORKBOOKS:
        return path.suffix.lower() == ".toml"
    names = set(map(folded, sheet_names(path)))
    return bool(names & {"study", "settings"} and names & {"question", "questions"})


def _expected(study: Path) -> tuple[Definition, bool]:
    with open_study(study) as file:
        versions = read_versions(file)
    return edition_of(versions).definition, all(v.note in (FROM_TABLE, KNOWN_FROM_TABLE) for v in versions)
