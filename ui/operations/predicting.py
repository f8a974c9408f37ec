"""Copying a table of presentations, with the chance of left or yes for each."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from engine.analysis.factors import GROUP
from engine.analysis.prediction import Prediction, predict
from engine.mcmc.workers import every_core
from engine.messages import Message
from engine.models.binary.people import Person
from engine.study.places import refusal
from engine.study.records import Study
from storage.errors import unwritable
from storage.export.sheet import write_csv
from storage.formulas import plain
from storage.imports.mappings import remembered_mappings
from storage.opening import open_study
from storage.tables.grid import Grid
from storage.tables.ids import loose
from storage.tables.mapping import TableMapping
from storage.tables.presentations import Shown, read_presentations
from storage.tables.reading import Reading
from ui.operations.progress import OnProgress
from ui.operations.snapshot import Snapshot

CHANCE = "chance"
_OUR_HEADER = re.compile(rb"\xef\xbb\xbf.*,\"?chance(:.*)?\r\n")


def predict_table(
    path: Path,
    table: Path,
    out: Path,
    on_progress: OnProgress = lambda _: None,
    *,
    sheet: str | None = None,
    mapping: TableMapping | None = None,
) -> list[Message]:
    """Returns what was written, and whatever else its reader must know. `on_progress` may raise, to cancel."""
    with open_study(path) as file, file.reading():
        snapshot, remembered = Snapshot.of(file), remembered_mappings(file)
    study = snapshot.study
    # Rows that were held out of an import are the likeliest to be predicted.
    remembered = {key: each.model_copy(update={"keep": {}, "drop": {}}) for key, each in remembered.items()}
    reading = Reading(table, study.definition, mapping, sheet=sheet, remembered=remembered)
    _check_room(out, table)
    if any(name.casefold().partition(":")[0] == CHANCE for name in reading.grid.header):
        raise refusal(table, Message("predict.has_chance"))
    codes = {sitting.respondent.code for sitting in study.sittings}
    shown, code_of = read_presentations(reading, codes), _matcher(codes)
    cases = [(Person(code_of(each.code), each.labels), each.presentation) for each in shown]
    asked = cases, "left" in reading.layout.columns
    with every_core(study.size):
        found = snapshot.cache.get("prediction", partial(predict, study, *asked), on_progress, of=asked)
    if all(map(math.isnan, found.chances)):
        raise refusal(path, Message("predict.nothing_known"))
    chances = _by_row(shown, found.chances.tolist())
    _write(out, reading.grid, chances)
    new = [each for each, (person, _) in zip(shown, cases, strict=True) if not person.code]
    return [*_written(out, reading.grid, chances, found), *reading.layout.notes, *_about_new_people(study, new)]


def _check_room(out: Path, table: Path) -> None:
    """Only an earlier prediction may be replaced, and a study is none."""
    if out.suffix.lower() not in (".csv", ".txt", ""):
        raise refusal(out, Message("predict.not_csv"))
    if not out.parent.is_dir():
        raise refusal(out, Message("predict.no_folder"))
    if out.exists() and (out.is_dir() or out.samefile(table) or not _is_replaceable(out)):
        raise refusal(out, Message("predict.would_overwrite"))


def _is_replaceable(out: Path) -> bool:
    with out.open("rb") as file:
        header = file.readline(1 << 20)
    return not header or bool(_OUR_HEADER.fullmatch(header))


def _matcher(codes: set[str]) -> Callable[[str], str]:
    """From a cell to the code that it is, or that it alone could have been before a spreadsheet saved it."""
    alike = defaultdict(list)
    for code in codes:
        alike[loose(code)].append(code)
    return cache(lambda cell: cell if cell in codes else only[0] if len(only := alike[loose(cell)]) == 1 else "")


def _by_row(shown: Sequence[Shown], chances: Sequence[float]) -> dict[str, dict[int, float]]:
    """By the heading of each new column."""
    found: dict[str, dict[int, float]] = defaultdict(dict)
    for each, chance in zip(shown, chances, strict=True):
        column = found[f"{CHANCE}:{each.heading}" if each.heading else CHANCE]
        if not math.isnan(chance):
            column |= {each.row: chance} | ({} if each.other_row is None else {each.other_row: 1 - chance})
    return found


def _write(out: Path, grid: Grid, chances: dict[str, dict[int, float]]) -> None:
    width = len(grid.header)
    rows = (
        [*map(plain, cells[:width]), *[""] * (width - len(cells))]
        + [round(column[row], 6) if row in column else None for column in chances.values()]
        for row, cells in grid.lines
    )
    try:
        write_csv(out, [*map(plain, grid.header), *chances], rows)
    except OSError as error:
        raise unwritable(out, error) from error


def _written(out: Path, grid: Grid, chances: dict[str, dict[int, float]], found: Prediction) -> Iterator[Message]:
    empty = [row for row, _ in grid.lines if not any(row in column for column in chances.values())]
    yield Message("predict.wrote", path=out, n=len(grid) - len(empty))
    if empty:
        yield Message("predict.left_empty", n=len(empty), rows=empty)
    if not found.converged:
        yield Message("export.warning", warning=Message("warning.unconverged"))


def _about_new_people(study: Study, new: Sequence[Shown]) -> Iterator[Message]:
    if codes := list(dict.fromkeys(each.code for each in new if each.code)):
        yield Message("predict.new_people", names=codes)
    known = {(GROUP + kind, label) for s in study.sittings for kind, label in s.respondent.groups.items()}
    given = {label for each in new for label in each.labels if label[0].startswith(GROUP)}
    if unknown := sorted({label for _, label in given - known}):
        yield Message("predict.unknown_groups", names=unknown)
