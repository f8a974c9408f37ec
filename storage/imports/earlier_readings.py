"""Noticing that a table was imported before, but read in another way.

Its rows would then count twice, and those of people who withdrew would come back.
"""

from collections import Counter
from contextlib import suppress
from encodings.aliases import aliases
from itertools import islice

from engine.messages import Message
from engine.study.problems import InputError
from engine.study.records import NAMELESS
from storage.file.connection import StudyFile
from storage.file.erasure import Marks, code_id
from storage.file.tallies import ANSWERS
from storage.imports.mappings import earlier_mappings
from storage.spellings import bare
from storage.tables.answer_table import AnswerTable, TableAnswer
from storage.tables.concealing import concealed
from storage.tables.doubts import Choice, Doubt, column_choice
from storage.tables.grid import NEARLY_ALL
from storage.tables.layout import Layout
from storage.tables.mapping import TableMapping
from storage.tables.reading import Reading
from storage.tables.settling.respondents import rivals

_HELD = f"SELECT DISTINCT s.code, p.stimulus, p.left_side, p.right_side, a.value FROM {ANSWERS} WHERE s.imported"
_CONTENTS = (
    "SELECT s.code, s.visit, p.question, p.stimulus, p.left_side, p.right_side, a.value, a.context "
    f"FROM {ANSWERS} WHERE s.imported"
)
_NAMES = " UNION ".join([
    "SELECT code FROM sitting", "SELECT visit FROM sitting", "SELECT context FROM answer", "SELECT value FROM answer",
    *(f"SELECT {column} FROM presentation" for column in ("question", "stimulus", "left_side", "right_side")),
])  # fmt: skip
_TELLING = 8  # answers
_MOST_TRIED = 200  # names


def recall_codes(file: StudyFile, layout: Layout) -> None:
    marks = Marks.of(file)
    layout.earlier_codes = frozenset(code for (code,) in file.rows("SELECT DISTINCT code FROM sitting WHERE imported"))
    layout.withdrew = lambda code: marks.cover(code_id(code), code)


def check_earlier_codes(file: StudyFile, layout: Layout, table: AnswerTable) -> None:
    """Release 1.0 took a column called `id` for the respondent, beside one such as `judge_id`."""
    if not (places := rivals(layout)) or layout.exported or layout.wide_role == "respondent":
        return
    held = {(bare(code), *rest) for chunk in file.chunks(_HELD) for code, *rest in chunk}
    codes, grid = {code for code, *_ in held}, layout.grid
    said = [(p.stimulus, p.left, p.right, row.answer.value) for row in table.answers for p in [row.answer.presentation]]
    own = sum((bare(row.sitting.code), *what) in held for row, what in zip(table.answers, said, strict=True))
    for place in places:
        by_row = {row: bare(cell) for (row, _), cell in zip(grid.lines, grid.cells(place), strict=True)}
        named = [
            (by_row[row.row], *what) for row, what in zip(table.answers, said, strict=True) if by_row[row.row] in codes
        ]
        found = sum(answer in held for answer in named)
        if found > own and found >= max(NEARLY_ALL * len(named), min(_TELLING, len(said) / 2)):
            name = grid.names[place]
            raise Doubt(Message("doubt.earlier_codes", column=name), [column_choice("respondent", name)])


def check_earlier_mappings(file: StudyFile, reading: Reading, table: AnswerTable, machine: str | None) -> None:
    """Read the table as the study read others with its headings. If it holds those answers, this reading must agree."""
    own, layout = concealed(reading.mapping.reusable()).options(), reading.layout
    if layout.exported or not (others := [m for m in earlier_mappings(file, reading.key) if m.options() != own]):
        return
    held = Counter(_content(*row) for chunk in file.chunks(_CONTENTS) for row in chunk)
    now = Counter(map(_content_of, table.answers))
    for mapping in others if held else ():
        # What the study does not remember is taken to have been as it is now.
        code = (reading.mapping.respondent or None) if mapping.respondent is None else None
        rest = TableMapping(respondent=code, encoding=reading.mapping.encoding, drop_faulty=True)
        try:
            earlier = Reading(
                reading.path,
                layout.definition,
                rest,
                sheet=reading.sheet.name or None,
                remembered={reading.key: mapping},
            )
            answers = earlier.answers(may_add=True, machine=machine).answers
        except InputError:
            continue  # so it was never imported that way
        then = Counter(map(_content_of, answers))
        if table.batch and not any(code for code, *_ in then):
            continue
        if not _was_imported(then, held) or not (lost := (then & held) - now):
            continue
        rows, new = {row.row for row in answers if _content_of(row) in lost}, now - held
        if any(row.row in rows and _content_of(row) in new for row in table.answers):
            options = f"--forget-mapping {earlier.recalled.options()}".strip()
            raise InputError([Message("reimport.other_mapping", n=lost.total(), options=options)])
        table.notes.append(Message("reimport.still_count", n=lost.total()))
        return


def _content(code: str, *rest: str) -> tuple[str, ...]:
    return tuple(map(bare, ("" if NAMELESS.fullmatch(code) else code, *rest)))


def _content_of(row: TableAnswer) -> tuple[str, ...]:
    sitting, answer, shown = row.sitting, row.answer, row.answer.presentation
    names = shown.question, shown.stimulus, shown.left, shown.right
    return _content(sitting.code, sitting.visit, *names, answer.value, answer.context)


def _was_imported(answers: Counter[tuple[str, ...]], held: Counter[tuple[str, ...]]) -> bool:
    """Perhaps before it grew. Of the people in both, nearly all answers of the one or the other are shared."""
    people = {code for code, *_ in answers} & {code for code, *_ in held}
    # Where nobody is named, a small table lies within a large one by chance.
    whole = [held] if people == {""} else [answers, held]
    fewer = min(sum(n for (code, *_), n in own.items() if code in people) for own in whole)
    return (answers & held).total() >= max(NEARLY_ALL * fewer, min(_TELLING, answers.total() / 2))


def check_earlier_encoding(file: StudyFile, layout: Layout, encoding: str) -> None:
    """`encoding` is the one that the table is read in now."""
    if not encoding or encoding.lower().startswith("utf"):
        return
    held, marks, grid = {name for (name,) in file.rows(_NAMES)}, Marks.of(file), layout.grid

    def known(name: str) -> bool:
        return name in held or code_id(name) in marks.codes

    cells = (cell for place in (*layout.columns.values(), *layout.wide) for cell in grid.filled(place))
    names = (name for name in (*layout.wide.values(), *cells) if not name.isascii() and not known(name))
    for name in islice(names, _MOST_TRIED):
        for other in sorted({*aliases.values(), "cp874", "cp1006", "koi8_u"}):
            with suppress(LookupError, ValueError):
                if not (earlier := name.encode(encoding).decode(other)).isascii() and known(earlier):
                    choice = Choice(Message("choice.as_before"), TableMapping(encoding=other))
                    raise Doubt(Message("doubt.earlier_encoding", name=name, earlier=earlier), [choice])
