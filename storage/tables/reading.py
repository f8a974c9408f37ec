"""Reading a file of answers: its sheet, the mapping that holds for it, its layout, and then its rows."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice
from pathlib import Path

from engine.messages import Message, at
from engine.study.definition import Definition
from engine.study.problems import InputError
from storage.tables.answer_table import AnswerTable
from storage.tables.answers import AnswerReader
from storage.tables.concealing import revealed
from storage.tables.grid import Grid
from storage.tables.headings import header_key, header_scorer
from storage.tables.layout import Layout
from storage.tables.mapping import TableMapping
from storage.tables.settling.steps import settle
from storage.tables.sheets import choose_sheet, read_sheets

_ACCENTED_SHOWN = 3


class Reading:
    """What is settled stays in `layout`, for a preview, though `answers` fails."""

    def __init__(
        self,
        path: Path,
        definition: Definition | None,
        mapping: TableMapping | None = None,
        *,
        sheet: str | None = None,
        remembered: Mapping[str, TableMapping] | None = None,
        nameless: bool = False,
        any_sheet: bool = False,
    ) -> None:
        """`remembered` is by the header's key, and `mapping` overrules it. A `nameless` table's answers are nobody's.

        With `any_sheet`, the likeliest is taken where several could be meant.
        """
        mapping, remembered = mapping or TableMapping(), remembered or {}
        self.path, self.sheets = (
            path,
            read_sheets(path, header_scorer(mapping, definition, remembered), mapping.encoding),
        )
        if any_sheet and sheet is None:
            sheet = max(self.sheets, key=lambda found: found.header_score).name
        self.sheet = choose_sheet(path, self.sheets, sheet)
        self.grid, self.key = Grid(self.sheet.header, list(self.sheet.lines)), header_key(self.sheet.header)
        self.recalled = revealed(remembered.get(self.key, TableMapping()), self.grid)
        self.mapping = self.recalled | mapping
        self.layout = Layout(self.grid, self.mapping, definition, nameless)

    def answers(self, *, may_add: bool = False, machine: str | None = None) -> AnswerTable:
        """Ids must be the definition's, unless there is none or the table `may_add` to it.

        With `machine`, every respondent is one, of that version.
        """
        layout = self.layout
        try:
            settle(layout, self.sheet, self.path.stem)
        except InputError as error:
            raise self.placed(error, *[self.sheet.place()] * bool(self.sheet.name)) from None
        try:
            table = AnswerReader(self.sheet, layout, may_add or layout.definition is None, machine).read()
        except InputError as error:
            raise self.placed(error) from None
        recalled = [Message("table.recalled", options=self.recalled.options())] if self.recalled else []
        table.notes = [*recalled, *layout.notes, *table.notes, *self._notes()]
        return table

    def placed(self, error: InputError, *places: Message) -> InputError:
        for place in (*places, self.path):
            error.problems = tuple(at(place, problem) for problem in error.problems)
        return error

    def _notes(self) -> Iterator[Message]:
        layout = self.layout
        used = {*layout.columns.values(), *layout.wide, *layout.chosen}
        # A program's own columns go without saying.
        if names := [name for place, name in layout.free.items() if place not in used and self.grid.filled(place)]:
            yield Message("table.columns_left_out", names=names)
        if self.sheet.encoding:
            cells = chain(self.grid.header, (cell for _, row in self.grid.lines for cell in row))
            accented = dict.fromkeys(islice((cell[:40] for cell in cells if not cell.isascii()), 1000))
            yield Message("table.encoding", encoding=self.sheet.encoding, names=list(accented)[:_ACCENTED_SHOWN])
