"""A settled table's cells by role, and the presentation that each row names."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import cast

from engine.messages import Message
from engine.study.records import Presentation, PresentationKind, Purpose
from storage.formulas import plain
from storage.tables.cell_values import Unreadable
from storage.tables.doubts import Choice, Doubt
from storage.tables.ids import IdMatcher, respellings
from storage.tables.layout import Layout
from storage.tables.mapping import OUTCOMES, SIDES, TableMapping
from storage.tables.option_ids import OptionMatcher
from storage.tables.sheets import Sheet

_NO_NAME = ("NA", "NaN", "<NA>", "#N/A", "N/A", "n/a")  # how R, pandas and spreadsheets write an empty cell


class RowReader:
    """`faults` gathers the rows that have each fault."""

    def __init__(self, sheet: Sheet, layout: Layout, may_add: bool) -> None:
        definition = layout.definition
        self.sheet, self.layout, self.definition = sheet, layout, definition
        self.has_sides = "left" in layout.columns
        self.questions = IdMatcher("question", definition.question_by_id if definition else (), may_add)
        self.options = OptionMatcher(layout.attributes)
        self.stimuli = IdMatcher("stimulus", [s.id for s in definition.stimuli] if definition else (), may_add)
        self.kinds: dict[str, str] = {q.id: q.kind for q in definition.questions} if definition else {}
        self.about_oneself = not definition.kind.shows_stimuli if definition else None
        if layout.wide_role == "respondent":
            self.about_oneself = False
        self.faults: dict[Message, list[int]] = defaultdict(list, layout.faults)
        self.group_roles = [role for role in layout.columns if role.partition(":")[0] == "group"]
        self.grid = layout.grid.where(list(self._complete_lines()))
        self.respelt, self._respelt_questions = ({}, {}) if layout.exported else self._respellings()
        self.left, self.right = (self.names(role) for role in (SIDES if self.has_sides else OUTCOMES))
        self.letters = not {"a", "b", "A", "B"} & {*self.left, *self.right}  # or A and B are ids, not the sides
        self.shown = cache(self._presentation)

    def _respellings(self) -> tuple[dict[str, str], dict[str, str]]:
        """Of stimuli and of questions. Only the user knows whether Tea and tea. are one."""
        layout, said = self.layout, self.layout.mapping.alike_ids
        roles = ("stimulus", *SIDES, *(() if self.has_sides else OUTCOMES))
        sure = respellings({cell for role in (*roles, *OUTCOMES) for cell in self.cells(role)}, self.stimuli.known)
        if said == "different" or not (said or self.stimuli.may_add):
            return sure, {}
        named = Counter(sure.get(cell, cell) for role in roles for cell in self.cells(role) if cell not in _NO_NAME)
        stimuli = {} if layout.attributes else self.stimuli.alike(named)
        questions = self.questions.alike(Counter(self.cells("question")))
        if not (alike := stimuli | questions):
            return sure, {}
        found = {"name": min(alike), "other": alike[min(alike)], "n": len(alike)}
        if said is None:
            choices = [Choice(Message(f"choice.ids_{w}"), TableMapping(alike_ids=w)) for w in ("same", "different")]
            raise Doubt(Message("doubt.ids_alike", **found), choices)
        layout.notes.append(Message("table.ids_joined", **found))
        return {name: stimuli.get(form, form) for name, form in sure.items()} | stimuli, questions

    def _complete_lines(self) -> Iterator[bool]:
        header, columns = self.layout.grid.header, self.layout.columns
        used = [place for place, name in enumerate(header) if name or self.sheet.name or place in columns.values()]
        needed = max(columns.get(role, 0) for role in ("answer", "winner", "loser"))
        for row, cells in self.layout.grid.lines:
            fault = "row.too_long" if any(cells[used[-1] + 1 :]) else "row.too_short" if len(cells) <= needed else ""
            if fault:
                self.faults[Message(fault)].append(row)
            yield not fault

    def cells(self, role: str) -> Sequence[str]:
        if role not in self.layout.columns:
            return [""] * len(self.grid)
        cells = self.grid.cells(self.layout.columns[role])
        return list(map(plain, cells)) if self.layout.exported else cells

    def names(self, role: str) -> Sequence[str]:
        """Of stimuli."""
        empty = {cell for cell in _NO_NAME if cell not in self.stimuli.known}
        return ["" if cell in empty else self.respelt.get(cell, cell) for cell in self.cells(role)]

    def asked(self) -> Sequence[str]:
        """Each row's question."""
        return [self._respelt_questions.get(cell, cell) for cell in self.cells("question")]

    def codes(self) -> Sequence[str | None]:
        """Each row's respondent. None where it is known to be nobody's."""
        layout = self.layout
        if "respondent" not in layout.columns:
            return [layout.mapping.respondent or None] * len(self.grid)
        said = layout.respelt | layout.meanings(layout.columns["respondent"], own_only=True)
        return [said[cell] or None if cell in said else cell for cell in self.cells("respondent")]

    def _matcher(self, question: str) -> IdMatcher | OptionMatcher:
        """One part of a study may show options, and another stimuli."""
        composed = self.definition.kind_for(question).composes_options if self.definition else self.layout.attributes
        return self.options if composed else self.stimuli

    def _of_oneself(self, question: str) -> bool:
        """Likewise, one part may be about oneself."""
        if self.definition and question in self.definition.part_of:
            return not self.definition.kind_for(question).shows_stimuli
        return bool(self.about_oneself) and not (self.definition and self.definition.parts)

    @property
    def only_pairs(self) -> bool:
        columns = self.layout.columns
        return "loser" in columns or ("left" in columns and not {"question", "stimulus"} & columns.keys())

    def only_question(self, paired: bool) -> str:
        if self.definition is None:
            return "rating" if self.layout.wide_role == "respondent" else "q"
        fitting = [q.id for q in self.definition.questions if (q.kind == "pair") == paired and not q.retired]
        return fitting[0] if len(fitting) == 1 else ""

    def _presentation(self, question: str, stimulus: str, left: str, right: str, purpose: Purpose) -> Presentation:
        paired = bool(left or right)
        if (paired or self.only_pairs) and not (left and right):
            raise Unreadable(Message("row.half_a_pair"))
        if paired and stimulus:
            raise Unreadable(Message("row.stimulus_and_pair"))
        if paired and self._of_oneself(question or left):
            left, right = self.questions.find(left), self.questions.find(right)
            if any(self.kinds.setdefault(name, "statement") != "statement" for name in (left, right)):
                raise Unreadable(Message("row.no_statements"))
            shown = Presentation("statements", left=left, right=right, purpose=purpose)
        else:
            if "question" in self.layout.columns and self.definition is None and not question:
                raise Unreadable(Message("row.empty_question"))
            if not (question := question or self.only_question(paired)):
                raise Unreadable(Message("row.unnamed_question"))
            question = self.questions.find(question)
            kind = self.kinds.setdefault(question, "pair" if paired else "yesno")
            if (kind == "pair") != paired or kind == "statement":
                code = "row.needs_sides" if kind in ("pair", "statement") else "row.needs_no_sides"
                raise Unreadable(Message(code, question=question, kind=kind))
            if not paired and bool(stimulus) == self._of_oneself(question):
                raise Unreadable(Message("row.needless_stimulus" if stimulus else "row.empty_stimulus"))
            stimulus, left, right = (name and self._matcher(question).find(name) for name in (stimulus, left, right))
            shown = Presentation(cast(PresentationKind, kind), question, stimulus, left, right, purpose)
        if paired and left == right and left not in self.options.known:
            raise Unreadable(Message("row.paired_with_itself", name=left))
        return shown
