"""A table's rows as answers, once its layout is settled. Every fault names its sheet, row and remedy."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from hashlib import sha256
from itertools import groupby
from typing import get_args

from engine.messages import Message
from engine.study.problems import InputError
from engine.study.records import Answer, Presentation, Purpose
from storage.spellings import bare
from storage.tables import cell_values
from storage.tables.answer_table import AnswerTable, TableAnswer, TableSitting
from storage.tables.cell_values import Unreadable, infer_kinds, label, pair_value, single_value
from storage.tables.codes import check_codes, check_keys
from storage.tables.faults import MOST_FAULTS, ROW_FAULTS, refusal_of
from storage.tables.given import Given, given_by_row
from storage.tables.layout import Layout
from storage.tables.mapping import FIRST_BATCH, SIDES
from storage.tables.option_ids import OptionMatcher
from storage.tables.protocol_rows import group_in, step
from storage.tables.rows import RowReader
from storage.tables.sheets import MOST_ROWS, Sheet
from storage.tables.words import BLANKS, folded, truth

_PURPOSES = get_args(Purpose)
_OF_A_SITTING = ("respondent", "visit", "machine", "respondent_id", "sitting_id", "sides_real", "order_real")


class AnswerReader(RowReader):
    def __init__(self, sheet: Sheet, layout: Layout, may_add: bool, machine: str | None) -> None:
        super().__init__(sheet, layout, may_add)
        batch = "" if layout.mapping.batch in (None, FIRST_BATCH) else str(layout.mapping.batch)
        self.table = AnswerTable(
            has_sides=self.has_sides, attributes=layout.attributes, batch=batch, changed=layout.mapping.changed
        )
        self.machine, self._single, self._sitting = machine, cache(single_value), cache(self._seat)

    def read(self) -> AnswerTable:
        given = given_by_row(self)
        if sum(times for row in given for _, _, times in row) > MOST_ROWS:
            raise InputError([Message("table.too_many_answers", most=MOST_ROWS)])
        if self.layout.counted and any(sum(times for _, _, times in row) > 1 for row in given):
            self.table.has_sides = False  # a sum over both ways round
        if self.layout.counted and not self.layout.matrix:
            lines = zip(self.grid.lines, given, strict=True)
            if rows := [row for (row, _), own in lines if not any(times for _, _, times in own)]:
                self.table.notes.append(Message("rows.no_count", n=len(rows), rows=rows))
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

    def _scan(self, given: list[Sequence[Given]]) -> None:
        """Learn what only the whole table can tell: whom the answers are about, and each question's kind."""
        layout, singles, of_oneself = self.layout, Counter[tuple[str, str, str]](), 0
        rows = zip(
            given,
            self.asked(),
            self.cells("kind"),
            self.names("stimulus"),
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
            self.about_oneself = of_oneself > 0 and not self.only_pairs
        cells: dict[str, Counter[str]] = defaultdict(Counter)
        for (question, kind, cell), count in singles.items():
            with suppress(Unreadable):  # its row will name the fault
                question = self.questions.find(question or self.only_question(False))
                cells[question].update({cell: count} if cell.casefold() not in BLANKS else {})
                if kind in ("yesno", "grade", "category"):
                    self.kinds.setdefault(question, kind)
        if not layout.exported and not self.only_pairs:
            settled = [
                *layout.mapping.values.values(),
                *(code for own in layout.codes.values() for code in own.values()),
            ]
            if layout.known.trials and not {"grade", "category"} & {self.kinds.get(question) for question in cells}:
                check_keys(sum(cells.values(), Counter[str]()), settled)
            check_codes(cells, self.kinds, settled)
        if not self.only_pairs:
            self.kinds = {**infer_kinds(cells), **self.kinds}

    def _add_rows(self, given: list[Sequence[Given]]) -> int | None:
        """Gives the row at which there were too many faults to go on."""
        layout, over, add = self.layout, self.layout.wide_role if self.layout.wide else "", self.table.answers.append
        unit = "seconds" if "seconds" in layout.columns else "milliseconds"
        people = zip(self.codes(), *map(self.cells, (*_OF_A_SITTING[1:], *self.group_roles)), strict=True)
        purposes = [cell if cell in _PURPOSES else "imported" for cell in self.cells("purpose")]
        screens = zip(self.asked(), self.names("stimulus"), self.left, self.right, purposes, strict=True)
        details = zip(*map(self.cells, (unit, "order", "context", "confidence", "reason", "answer_id")), strict=True)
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
        shown = self.shown(question, stimulus, left, right, purpose)
        if shown.kind == "rating" and self.definition:
            return shown, step(self.definition.question_by_id[shown.question], cell)
        if not shown.two_sided:
            return shown, self._single(shown.kind, cell)
        value = cell if cell in SIDES else pair_value(cell, left, right, letters=self.letters)
        if self.table.has_sides or shown.left < shown.right:
            return shown, value
        # The winner must not always stand on the left.
        return self.shown(question, "", right, left, purpose), {"left": "right", "right": "left"}.get(value, value)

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
