"""Reading a roster: a row a person, with their code, their groups and the number of their visits.

A column is read only where its heading says that it is one of these, so that no name or address gets into a study.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from pathlib import Path

from engine.messages import Message, at
from engine.study.definition import Definition
from engine.study.groups import group_labels, is_drawn, unknown_label
from engine.study.problems import InputError, did_you_mean, refuse
from storage.spellings import damage, roster_form
from storage.tables.cell_values import Unreadable
from storage.tables.faults import MOST_FAULTS
from storage.tables.ids import loose
from storage.tables.sheets import Sheet, choose_sheet, read_sheets
from storage.tables.summaries import names_a_statistic
from storage.tables.words import BLANKS, COLUMNS, folded, number

LONGEST_CODE, MOST_VISITS = 60, 999
_SURELY_CODES = ("code", "respondentcode", "participantcode", "代碼", "代码", "編號", "编号")
_CODES = (*_SURELY_CODES, *COLUMNS["respondent"], "studyid", "recordid", "patientid")
_VISITS = ("visits", "到訪次數", "到访次数")
_GROUP = re.compile(r"group\s*[.:\uff1a]\s*(.+)", re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    code: str
    groups: dict[str, str]
    visits: int | None


@dataclass
class RosterTable:
    entries: list[Entry] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)


def read_roster(
    path: Path, definition: Definition, kinds: Collection[str], sheet_name: str | None, encoding: str | None
) -> RosterTable:
    """`kinds` are those of the groups that people have already."""
    labels = {kind: list[str]() for kind in kinds if not is_drawn(definition, kind)} | group_labels(definition)
    sheets = [sheet.headed_by(_header_score) for sheet in read_sheets(path, _header_score, encoding)]
    sheet, table = choose_sheet(path, sheets, sheet_name), RosterTable()
    try:
        columns = _Columns(sheet.header, definition, labels)
    except Unreadable as fault:
        raise InputError([at(path, fault.problem)]) from None
    faults = list(_read(sheet, columns, table))
    more = [Message("roster.more", n=len(faults) - MOST_FAULTS)] if len(faults) > MOST_FAULTS else []
    refuse(path, faults[:MOST_FAULTS] + more)
    table.notes += [Message("roster.columns_left_out", names=columns.left_out)] * bool(columns.left_out)
    for kind in columns.groups.values():
        if empty := [entry.code for entry in table.entries if kind not in entry.groups]:
            table.notes.append(Message("roster.empty_cells", kind=kind, codes=empty))
    return table


def _header_score(cells: Sequence[str]) -> int:
    """High enough that two sheets of codes are asked about."""
    headed = any(folded(cell) in _CODES for cell in cells)
    return 30 + sum(map(bool, cells)) if headed else 0


class _Columns:
    def __init__(self, header: Sequence[str], definition: Definition, labels: Mapping[str, list[str]]) -> None:
        self._definition, self._labels = definition, labels
        self._spelt: dict[tuple[str, str], str] = {(k, loose(x)): x for k, own in labels.items() for x in own}
        self.groups = {place: kind for place, name in enumerate(header) if (kind := self._kind(name))}
        self.code = _code_column(header, self.groups)
        self.visits = next((place for place, name in enumerate(header) if folded(name) in _VISITS), None)
        taken = {self.code, self.visits, *self.groups}
        self.left_out = [name for place, name in enumerate(header) if name and place not in taken]
        if twice := [kind for kind, count in Counter(self.groups.values()).items() if count > 1]:
            raise Unreadable(Message("columns.twice", names=twice))

    def _kind(self, heading: str) -> str:
        name = named[1] if (named := _GROUP.fullmatch(heading)) else heading
        name = "group" if folded(name) in COLUMNS["group"] else name
        if is_drawn(self._definition, name):
            raise Unreadable(Message("roster.arm_column", column=heading))
        if known := next((kind for kind in self._labels if folded(kind) == folded(name)), ""):
            question = self._definition.background_by_id.get(known)
            if question and not question.lasting:
                raise Unreadable(Message("roster.asked_each_visit", column=heading))
            return known
        if not (named or name == "group"):
            return ""
        remedy = did_you_mean(name, self._labels, listing := Message("roster.kinds", kinds=list(self._labels)))
        if remedy != listing or self._definition.groups or self._definition.required_groups:
            raise Unreadable(Message("unknown.kind_of_group", name=name, remedy=remedy))
        return name

    def label(self, kind: str, cell: str) -> str:
        """In the study's spelling, or else in the table's first."""
        if cell in self._labels.get(kind, ()):
            return cell
        if self._labels.get(kind) and (kind, loose(cell)) not in self._spelt:
            raise Unreadable(unknown_label(kind, cell, self._labels[kind]))
        return self._spelt.setdefault((kind, loose(cell)), cell)

    def is_filled(self, kind: str, cell: str) -> bool:
        return cell.casefold() not in BLANKS or cell in self._labels.get(kind, ())


def _code_column(header: Sequence[str], groups: Collection[int]) -> int:
    free = {place: folded(name) for place, name in enumerate(header) if place not in groups}
    found = [p for p in free if free[p] in _SURELY_CODES] or [p for p in free if free[p] in _CODES]
    if not found:
        raise Unreadable(Message("roster.no_codes", headings=list(filter(None, header))))
    if len(found) > 1:
        raise Unreadable(Message("roster.several_codes", headings=[header[place] for place in found]))
    return found[0]


def _read(sheet: Sheet, columns: _Columns, table: RosterTable) -> Iterator[Message]:
    seen: dict[str, tuple[int, str]] = {}
    lines = list(sheet.lines)
    if len(lines) > 1 and names_a_statistic(next(filter(None, lines[-1][1]))):
        table.notes.append(Message("table.summary_row", row=lines.pop()[0]))
    for row, line in lines:
        try:
            if any(line[len(sheet.header) :]):
                raise Unreadable(Message("row.mismatched"))
            cells = list(chain(line, [""] * len(sheet.header)))
            code = _code(cells[columns.code])
            first, spelt = seen.setdefault(roster_form(code), (row, code))
            if first != row:
                twice = partial(Message, name=code, other=spelt, row=first)
                raise Unreadable(twice("roster.code_twice" if spelt == code else "roster.codes_alike"))
            groups = {
                k: columns.label(k, cells[p]) for p, k in columns.groups.items() if columns.is_filled(k, cells[p])
            }
            table.entries.append(
                Entry(code, groups, None if columns.visits is None else _visits(cells[columns.visits]))
            )
        except Unreadable as fault:
            yield at(sheet.place(row), fault.problem)
    if not seen:
        yield Message("roster.empty")


def _code(cell: str) -> str:
    if cell.casefold() in BLANKS or not folded(cell):
        raise Unreadable(Message("roster.no_code"))
    if what := damage(cell):
        raise Unreadable(Message("roster.damaged_code", name=cell, damage=what))
    if len(cell) > LONGEST_CODE or not cell.isprintable():
        raise Unreadable(Message("roster.long_code", most=LONGEST_CODE))
    return cell


def _visits(cell: str) -> int | None:
    if cell.casefold() in BLANKS:
        return None
    if (count := number(cell)) is None or count % 1 or not 1 <= count <= MOST_VISITS:
        raise Unreadable(Message("roster.no_visits", cell=cell, most=MOST_VISITS))
    return int(count)
