"""A table of presentations, which is read as one of answers is but needs none, and names respondents or not."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from engine.messages import Message
from engine.study.problems import InputError
from engine.study.records import Presentation
from storage.tables.cell_values import Unreadable, label
from storage.tables.doubts import Choice, Doubt, column_choice
from storage.tables.faults import MOST_FAULTS, refusal_of
from storage.tables.grid import Grid
from storage.tables.known_layouts import says
from storage.tables.layout import Layout
from storage.tables.mapping import TableMapping
from storage.tables.reading import Reading
from storage.tables.rows import RowReader
from storage.tables.settling.respondents import rivals
from storage.tables.settling.steps import settle
from storage.tables.words import folded


@dataclass(frozen=True, slots=True)
class Shown:
    row: int
    other_row: int | None  # that of the right option, where each has its own
    heading: str  # of its column, in a wide table
    code: str
    labels: tuple[tuple[str, str], ...]  # by "context", "visit" or "group:KIND"
    presentation: Presentation


def read_presentations(reading: Reading, codes: Collection[str]) -> list[Shown]:
    """`codes` are the study's respondents'. It leaves in `reading.layout` how the table was read."""
    layout = reading.layout
    layout.nameless = layout.answers_optional = True
    try:
        if not layout.grid:
            raise InputError([Message("predict.no_rows")])
        _mark_no_choices(layout)
        settle(layout, reading.sheet, reading.path.stem)
        if layout.matrix:
            raise InputError([Message("predict.matrix")])
        _find_respondent(layout, codes)
        for role in ("answer", *["winner"] * ("left" in layout.columns)):  # a row may end before them
            layout.columns.pop(role, None)
        return _presentations(RowReader(reading.sheet, layout, may_add=False))
    except InputError as error:
        raise reading.placed(error) from None


def _mark_no_choices(layout: Layout) -> None:
    """Where each option has a row, an empty column stands for the choices that were not yet made."""
    grid, names = layout.grid, set(map(folded, layout.grid.header))
    tasks = layout.mapping.columns.get("task") or [name for name in grid.header if says("task", name)]
    by_option = layout.attributes and all(folded(attribute.id) in names for attribute in layout.attributes)
    if by_option and tasks and all(len(cells) <= len(grid.header) for _, cells in grid.lines):
        chosen = tuple(name for name in grid.header if says("chosen", name))
        layout.grid = Grid([*grid.header, ""], grid.lines)
        told: dict[str, tuple[str, ...]] = {"task": (tasks[0],), "answer": (layout.grid.names[-1],), "ignore": chosen}
        layout.mapping = TableMapping(columns=told) | layout.mapping


def _find_respondent(layout: Layout, codes: Collection[str]) -> None:
    """Taking everyone for new, beside a column of the study's codes, would be a silent mistake."""
    grid, own = layout.grid, layout.columns.get("respondent")
    if layout.mapping.respondent is not None or layout.wide_role == "respondent" or own in layout.chosen:
        return
    if own is not None and folded(grid.header[own]) == "respondent":
        return
    headed = [place for place in (own, *rivals(layout)) if place is not None]
    holding = [place for place in dict.fromkeys((*headed, *layout.free)) if any(c in codes for c in grid.filled(place))]
    likely = [place for place in holding if place in headed or not grid.holds_numbers(place)]
    if len(likely) == 1:
        layout.columns["respondent"] = likely[0]
    elif holding:
        choices = [column_choice("respondent", name) for name in layout.headings(likely or holding)]
        nobody = Choice(Message("choice.nobody"), TableMapping(respondent=""))
        raise Doubt(Message("predict.whose"), [*choices, nobody])


def _presentations(reader: RowReader) -> list[Shown]:
    found, stopped, screens = [], None, _screens(reader)
    roles = ["context", "visit", *reader.group_roles]
    factors = ["group:group" if role == "group" else role for role in roles]
    for (row, _), screen, code, *cells in zip(
        reader.grid.lines, screens, reader.codes(), *map(reader.cells, roles), strict=True
    ):
        labels = tuple((factor, label(cell)) for factor, cell in zip(factors, cells, strict=True) if label(cell))
        first, second = reader.layout.option_rows.get(row, (row, None))
        for heading in reader.layout.wide.values() or [""]:
            named = {"respondent": code or "", **screen} | ({reader.layout.wide_role: heading} if heading else {})
            try:
                shown = reader.shown(*(named[role] for role in screen), "imported")
            except Unreadable as fault:
                reader.faults[fault.problem].append(row)
            else:
                found.append(Shown(first, second, heading, named["respondent"], labels, shown))
        if len(reader.faults) >= MOST_FAULTS:
            stopped = row
            break
    if reader.faults:
        refusal = refusal_of(reader.faults, reader.sheet, replace(reader.layout, columns={}), stopped)
        raise InputError(refusal.faults) if isinstance(refusal, Doubt) else refusal
    return found


def _screens(reader: RowReader) -> Iterator[dict[str, str]]:
    columns: dict[str, Sequence[str]] = {"question": reader.asked(), "stimulus": reader.names("stimulus")}
    columns |= {"left": reader.left, "right": reader.right}
    return (dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=True))
