"""A table's rows as answers, once its layout is settled. Every fault names its sheet, row and remedy."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import sha256
from itertools import groupby, repeat
from typing import cast, get_args

from engine.messages import Message
from engine.study.attributes import Attribute
from engine.study.problems import InputError
from engine.study.records import Answer, Presentation, PresentationKind, Purpose
from storage.formulas import plain
from storage.tables import cell_values
from storage.tables.cell_values import Unreadable, infer_kinds, label, pair_value, single_value
from storage.tables.codes import check_codes, check_keys
from storage.tables.faults import MOST_FAULTS, ROW_FAULTS, refusal_of
from storage.tables.ids import IdMatcher, respellings
from storage.tables.known_layouts import matches, statuses
from storage.tables.layout import Layout
from storage.tables.mapping import FIRST_BATCH
from storage.tables.option_ids import OptionMatcher
from storage.tables.protocol_rows import group_in, step
from storage.tables.sheets import MOST_ROWS, Sheet
from storage.tables.spellings import bare
from storage.tables.words import BLANKS, folded, truth, word

_PURPOSES = get_args(Purpose)
_SIDES, _OUTCOMES = ("left", "right"), ("winner", "loser")
_NO_NAME = ("NA", "NaN", "<NA>", "#N/A", "N/A", "n/a")  # how R, pandas and spreadsheets write an empty cell
_OF_A_SITTING = ("respondent", "visit", "machine", "respondent_id", "sitting_id", "sides_real", "order_real")
# One answer of a row: the heading of its column in a wide table, the answer, and how often it was given.
Given = tuple[str, str, int]


@dataclass(frozen=True, slots=True)
class TableSitting:
    code: str  # empty where the table names nobody
    visit: str
    # What an exported row brings.
    respondent_id: str = ""
    sitting_id: str = ""
    sides_real: bool | None = None
    order_real: bool | None = None
    machine: str | None = None  # its version


@dataclass(frozen=True, slots=True)
class TableAnswer:
    sitting: TableSitting
    answer: Answer
    order: int | None
    id: str
    row: int = 0


@dataclass
class AnswerTable:
    answers: list[TableAnswer] = field(default_factory=list)
    groups: dict[TableSitting, dict[str, str]] = field(default_factory=lambda: defaultdict(dict))
    has_sides: bool = True
    both_ways: bool = False  # of options, whose pairs seldom recur: each attribute comes both ways round
    attributes: tuple[Attribute, ...] = ()
    batch: str = ""  # keeps rows that name nobody apart from other tables' equal rows; empty for the first
    notes: list[Message] = field(default_factory=list)


class AnswerReader:
    def __init__(self, sheet: Sheet, layout: Layout, may_add: bool, machine: str | None) -> None:
        definition = layout.definition
        self.sheet, self.layout, self.definition, self.machine = sheet, layout, definition, machine
        self.table = AnswerTable(has_sides="left" in layout.columns, attributes=layout.attributes)
        self.table.batch = "" if layout.mapping.batch in (None, FIRST_BATCH) else str(layout.mapping.batch)
        self.questions = IdMatcher("question", definition.question_by_id if definition else (), may_add)
        self.options = OptionMatcher(layout.attributes)
        self.stimuli = IdMatcher("stimulus", [s.id for s in definition.stimuli] if definition else (), may_add)
        self.kinds: dict[str, str] = {q.id: q.kind for q in definition.questions} if definition else {}
        self.about_oneself = not definition.kind.shows_stimuli if definition else None
        if layout.wide_role == "respondent":
            self.about_oneself = False
        self.faults: dict[Message, list[int]] = defaultdict(list, layout.faults)  # the rows that have each
        self.group_roles = [role for role in layout.columns if role.partition(":")[0] == "group"]
        self.grid = layout.grid.where(list(self._complete_lines()))
        named = {cell for role in ("stimulus", *_SIDES, *_OUTCOMES) for cell in self._cells(role)}
        self._respelt = {} if layout.exported else respellings(named, self.stimuli.known)
        self.left, self.right = (self._names(role) for role in (_SIDES if self.table.has_sides else _OUTCOMES))
        self.letters = not {"a", "b", "A", "B"} & {*self.left, *self.right}  # or A and B are ids, not the sides
        self._shown, self._single, self._sitting = cache(self._presentation), cache(single_value), cache(self._seat)

    def read(self) -> AnswerTable:
        given = self._given()
        if sum(times for row in given for _, _, times in row) > MOST_ROWS:
            raise InputError([Message("table.too_many_answers", most=MOST_ROWS)])
        if self.layout.counted and any(sum(times for _, _, times in row) > 1 for row in given):
            self.table.has_sides = False  # a sum over both ways round
        self._scan(given)
        stopped = self._add_rows(given)
        if self.layout.mapping.drop_faulty and self.faults and all(f.code in ROW_FAULTS for f in self.faults):
            rows = sorted({row for own in self.faults.values() for row in own})
            self.table.notes.append(Message("rows.faulty", n=len(rows), rows=rows))
        elif self.faults:
            raise refusal_of(self.faults, self.sheet, self.layout, stopped)
        if self.options.known:
            self._settle_options(self.options)
        if not self.table.answers:
            raise InputError([Message("table.no_answers")])
        if not any(cell for row in given for _, cell, _ in row):
            raise InputError([Message("table.answers_empty")])
        if not self.layout.paired and self.layout.wide and not self.layout.nameless:
            self._name_rows()
        self.table.notes += self._notes()
        return self.table

    def _settle_options(self, options: OptionMatcher) -> None:
        """A randomised design shows two equal options now and then. That is no fault, but tells nothing."""
        table = self.table
        own = [(row.row, shown) for row in table.answers if (shown := row.answer.presentation).left in options.known]
        if rows := {row for row, shown in own if shown.left == shown.right}:
            table.answers = [row for row in table.answers if row.row not in rows]
            table.notes.append(Message("rows.equal_options", n=len(rows), rows=sorted(rows)))
        table.both_ways = options.come_both_ways({(shown.left, shown.right) for _, shown in own})

    def _matcher(self, question: str) -> IdMatcher | OptionMatcher:
        """One part of a study may show options, and another stimuli."""
        composed = self.definition.kind_for(question).composes_options if self.definition else self.layout.attributes
        return self.options if composed else self.stimuli

    def _of_oneself(self, question: str) -> bool:
        """Likewise, one part may be about oneself."""
        if self.definition and question in self.definition.part_of:
            return not self.definition.kind_for(question).shows_stimuli
        return bool(self.about_oneself) and not (self.definition and self.definition.parts)

    def _notes(self) -> Iterator[Message]:
        shown, sittings = (
            {row.answer.presentation for row in self.table.answers},
            {row.sitting for row in self.table.answers},
        )
        for what, names in (
            ("stimuli", {name for p in shown for name in p.stimuli} - {*self.stimuli.known, *self.options.known}),
            ("questions", {name for p in shown for name in p.questions} - set(self.questions.known)),
            ("respondents", {sitting.code for sitting in sittings}),
        ):
            forms = Counter(map(folded, names))
            if alike := sorted((name for name in names if folded(name) and forms[folded(name)] > 1), key=folded):
                yield Message(f"spelt_alike.{what}", names=alike)
        if machines := sorted({sitting.code for sitting in sittings if sitting.machine is not None}):
            yield Message("table.machines", names=machines)
        elif not self.layout.exported:
            self.layout.columns.pop("confidence", None)
        if not self.layout.nameless and any(not sitting.code for sitting in sittings):
            yield Message("table.nobody")

    def _complete_lines(self) -> Iterator[bool]:
        header, columns = self.layout.grid.header, self.layout.columns
        used = [place for place, name in enumerate(header) if name or self.sheet.name or place in columns.values()]
        needed = max(columns.get(role, 0) for role in ("answer", "winner", "loser"))
        for row, cells in self.layout.grid.lines:
            fault = "row.too_long" if any(cells[used[-1] + 1 :]) else "row.too_short" if len(cells) <= needed else ""
            if fault:
                self.faults[Message(fault)].append(row)
            yield not fault

    def _cells(self, role: str) -> Sequence[str]:
        if role not in self.layout.columns:
            return [""] * len(self.grid)
        cells = self.grid.cells(self.layout.columns[role])
        return list(map(plain, cells)) if self.layout.exported else cells

    def _names(self, role: str) -> Sequence[str]:
        """Of stimuli."""
        empty = {cell for cell in _NO_NAME if cell not in self.stimuli.known}
        return ["" if cell in empty else self._respelt.get(cell, cell) for cell in self._cells(role)]

    def _meant(self, place: int) -> Sequence[str]:
        cells, meanings = self.grid.cells(place), self.layout.meanings(place)
        if self.table.has_sides:  # as model_a names the side that is headed so
            sides = {folded(self.layout.heading(side)): side for side in _SIDES}
            ids = {*self.left, *self.right}
            meanings = {cell: sides[folded(cell)] for cell in set(cells) - ids if folded(cell) in sides} | meanings
        if self.layout.exported:
            cells = list(map(plain, cells))
        return [meanings.get(cell, cell) for cell in cells] if meanings else cells

    def _counts(self, role: str) -> list[int]:
        found = []
        for (row, _), cell in zip(self.grid.lines, self._cells(role), strict=True):
            try:
                found.append(cell_values.count(cell))
            except Unreadable as fault:
                self.faults[fault.problem].append(row)
                found.append(0)
        return found

    def _given(self) -> list[Sequence[Given]]:
        """Each row's answers."""
        layout, columns = self.layout, self.layout.columns
        if "left-wins" in columns:
            counts = zip(*map(self._counts, ("left-wins", "right-wins", "ties")), strict=True)
            return [list(zip(repeat(""), (*_SIDES, "tie"), row)) for row in counts]
        times = self._counts("count") if "count" in columns else [1] * len(self.grid)
        if layout.wide:  # where an empty cell was never asked
            rows = zip(times, *map(self._meant, layout.wide), strict=True)
            return [
                [
                    (name, cell, n)
                    for name, cell in zip(layout.wide.values(), cells, strict=True)
                    if cell.casefold() not in BLANKS
                ]
                for n, *cells in rows
            ]
        if "loser" in columns and not self.table.has_sides:
            said = self._meant(columns["answer"]) if "answer" in columns else self._cells("answer")
            cells: Sequence[str] = [cell if cell.casefold() in ("tie", "skip") else "left" for cell in said]
        elif "answer" in columns:
            cells = self._meant(columns["answer"])
        else:  # an id goes before a word
            named = zip(self._cells("winner"), self._meant(columns["winner"]), self.left, self.right, strict=True)
            cells = [
                meant if meant != cell or not cell else "left" if cell == left else "right" if cell == right else cell
                for cell, meant, left, right in named
            ]
        if self.table.has_sides:
            cells = self._with_ties(cells)
        return [(("", cell, n),) for cell, n in zip(cells, times, strict=True)]

    def _with_ties(self, cells: Sequence[str]) -> Sequence[str]:
        """Where no winner is named, another column may say that it was a tie."""
        for rule in statuses("tie"):
            for place in [place for place, name in self.layout.free.items() if matches(rule.column, name)]:
                marked = zip(cells, self.grid.cells(place), strict=True)
                cells = ["tie" if not label(cell) and word(mark) in rule.cells else cell for cell, mark in marked]
                self.layout.ignored.add(place)
        return cells

    def _scan(self, given: list[Sequence[Given]]) -> None:
        """Learn what only the whole table can tell: whom the answers are about, and each question's kind."""
        layout, singles, of_oneself = self.layout, Counter[tuple[str, str, str]](), 0
        rows = zip(
            given,
            self._cells("question"),
            self._cells("kind"),
            self._names("stimulus"),
            self.left,
            self.right,
            strict=True,
        )
        for answers, question, kind, stimulus, left, right in rows:
            paired = bool(left or right) or "loser" in layout.columns
            alone = not (paired or stimulus or layout.wide_role == "stimulus")
            of_oneself += len(answers) if kind == "statements" or alone else -len(answers)
            if not paired:
                singles.update(
                    (name if name and layout.wide_role == "question" else question, kind, cell)
                    for name, cell, _ in answers
                )
        if self.about_oneself is None:
            self.about_oneself = of_oneself > 0 and not self._only_pairs
        cells: dict[str, Counter[str]] = defaultdict(Counter)
        for (question, kind, cell), count in singles.items():
            with suppress(Unreadable):  # its row will name the fault
                question = self.questions.find(question or self._only_question(False))
                cells[question].update({cell: count} if cell.casefold() not in BLANKS else {})
                if kind in ("yesno", "grade", "category"):
                    self.kinds.setdefault(question, kind)
        if not layout.exported and not self._only_pairs:
            settled = [
                *layout.mapping.values.values(),
                *(code for own in layout.codes.values() for code in own.values()),
            ]
            if layout.known.trials and not {"grade", "category"} & {self.kinds.get(question) for question in cells}:
                check_keys(sum(cells.values(), Counter[str]()), settled)
            check_codes(cells, self.kinds, settled)
        if not self._only_pairs:
            self.kinds = {**infer_kinds(cells), **self.kinds}

    @property
    def _only_pairs(self) -> bool:
        columns = self.layout.columns
        return "loser" in columns or ("left" in columns and not {"question", "stimulus"} & columns.keys())

    def _only_question(self, paired: bool) -> str:
        if self.definition is None:
            return "rating" if self.layout.wide_role == "respondent" else "q"
        fitting = [q.id for q in self.definition.questions if (q.kind == "pair") == paired and not q.retired]
        return fitting[0] if len(fitting) == 1 else ""

    def _presentation(self, question: str, stimulus: str, left: str, right: str, purpose: Purpose) -> Presentation:
        paired = bool(left or right)
        if (paired or self._only_pairs) and not (left and right):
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
            if not (question := question or self._only_question(paired)):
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

    def _add_rows(self, given: list[Sequence[Given]]) -> int | None:
        """Gives the row at which there were too many faults to go on."""
        layout, over, add = self.layout, self.layout.wide_role if self.layout.wide else "", self.table.answers.append
        unit = "seconds" if "seconds" in layout.columns else "milliseconds"
        people = zip(self._codes(), *map(self._cells, (*_OF_A_SITTING[1:], *self.group_roles)), strict=True)
        purposes = [cell if cell in _PURPOSES else "imported" for cell in self._cells("purpose")]
        screens = zip(self._cells("question"), self._names("stimulus"), self.left, self.right, purposes, strict=True)
        details = zip(*map(self._cells, (unit, "order", "context", "confidence", "reason", "answer_id")), strict=True)
        for (row, _), answers, who, screen, detail in zip(
            self.grid.lines, given, people, screens, details, strict=True
        ):
            question, stimulus, left, right, purpose = screen
            time, place, context, sure, reason, exported = detail
            for name, cell, times in answers:
                if not times:
                    continue
                try:
                    what = name if over == "question" else question, name if over == "stimulus" else stimulus
                    shown, value = self._answer(*what, left, right, purpose, cell)
                    sitting = self._sitting(name, *who[1:]) if over == "respondent" else self._sitting(*who)
                    confidence = None if sitting.machine is None else cell_values.confidence(sure)
                    answer = Answer(
                        shown, value, cell_values.seconds(time, unit), label(context), confidence, label(reason)
                    )
                    found = TableAnswer(sitting, answer, cell_values.order(place), _exported_id("A", exported), row)
                except Unreadable as fault:
                    self.faults[fault.problem].append(row)
                    dropped = layout.mapping.drop_faulty and fault.problem.code in ROW_FAULTS
                    if len(self.faults) >= MOST_FAULTS and not dropped:
                        return row
                else:
                    for _ in range(times):
                        add(found)
        return None

    def _answer(
        self, question: str, stimulus: str, left: str, right: str, purpose: str, cell: str
    ) -> tuple[Presentation, str]:
        shown = self._shown(question, stimulus, left, right, purpose)
        if shown.kind == "rating" and self.definition:
            return shown, step(self.definition.question_by_id[shown.question], cell)
        if not shown.two_sided:
            return shown, self._single(shown.kind, cell)
        value = cell if cell in _SIDES else pair_value(cell, left, right, letters=self.letters)
        if self.table.has_sides or shown.left < shown.right:
            return shown, value
        # The winner must not always stand on the left.
        return self._shown(question, "", right, left, purpose), {"left": "right", "right": "left"}.get(value, value)

    def _codes(self) -> Sequence[str | None]:
        """Each row's respondent. None where it is known to be nobody's."""
        layout = self.layout
        if "respondent" not in layout.columns:
            return [layout.mapping.respondent or None] * len(self.grid)
        said = layout.respelt | layout.meanings(layout.columns["respondent"], own_only=True)
        return [said[cell] or None if cell in said else cell for cell in self._cells("respondent")]

    def _seat(self, code: str | None, visit: str, machine: str, who: str, seat: str, *rest: str) -> TableSitting:
        layout, columns = self.layout, self.layout.columns
        if code == "":
            raise Unreadable(Message("row.empty_respondent"))
        real = [
            bool(truth(cell)) if role in columns else None for role, cell in zip(_OF_A_SITTING[-2:], rest, strict=False)
        ]
        # Without the answers' ids, every row would be new to its sitting.
        ids = (_exported_id("R", who), _exported_id("S", seat)) if "answer_id" in columns else ("", "")
        version = cell_values.machine_version(machine, self.machine)
        vague = version and columns.get("machine") not in layout.chosen and not layout.exported
        if vague and self.machine is None and folded(layout.heading("machine")) == "machine":
            raise Unreadable(Message("row.vague_machine"))  # it may as well name the computer that a person sat at
        sitting = TableSitting(code or "", label(visit) or "1", *ids, real[0], real[1], version)
        for role, cell in zip(self.group_roles, rest[2:], strict=True):
            group, kind = label(cell), role.removeprefix("group:")
            if group and self.definition and self.definition.has_protocol and not layout.exported:
                kind, group = group_in(self.definition, kind, group)
            if group and (earlier := self.table.groups[sitting].setdefault(kind, group)) != group:
                values = {"respondent": sitting.code, "group": group, "earlier": earlier, "role": role}
                raise Unreadable(Message("row.two_groups", **values))
        return sitting

    def _name_rows(self) -> None:
        """In a wide table that names nobody, a row's answers are one person's, who is known by them."""
        answers, seen = self.table.answers, Counter[str]()
        if any(row.sitting.code for row in answers):
            return
        self.table.answers = []
        for _, found in groupby(answers, key=lambda row: row.row):
            own = list(found)
            content = repr(sorted((*map(bare, a.answer.presentation.content), a.answer.value) for a in own))
            seen[content] += 1
            digest = sha256(f"{self.table.batch}{content}{seen[content]}".encode()).hexdigest()
            sitting = replace(own[0].sitting, code=f"row-{digest[:10]}")
            self.table.groups[sitting] = self.table.groups[own[0].sitting]
            self.table.answers += [replace(row, sitting=sitting) for row in own]


def _exported_id(letter: str, cell: str) -> str:
    return cell[1:] if cell and re.fullmatch(f"{letter}[0-9a-f]{{24}}", cell) else ""
