"""Which column says who answered. None does by elimination, and a row number never outranks a judge's id."""

import re

from engine.messages import Message
from storage.tables.doubts import Choice, Doubt, column_choice
from storage.tables.known_layouts import matches, says
from storage.tables.layout import Layout
from storage.tables.mapping import TableMapping
from storage.tables.settling.pair_columns import check_for_pairs
from storage.tables.words import BLANKS, COLUMNS, RATERS, folded

_RATER = re.compile(rf"({'|'.join(RATERS)})(id|name|code)?")
_WEAK = ("id", "code")  # these may as well number the rows
_INITIALS = re.compile("[A-Z]{2,3}")
_TITLED = re.compile(r"(mrs?|ms|miss|mx|dr|prof)[. ].+|.+(老師|老师|醫師|医师|教授)", re.IGNORECASE)


def heads_a_rater(heading: str) -> bool:
    return bool(_RATER.fullmatch(folded(heading)))


def rivals(layout: Layout) -> list[int]:
    """The other columns that are headed like a respondent's."""
    taken = {*layout.columns.values(), *layout.wide}
    return [
        place
        for place, name in enumerate(layout.grid.header)
        if place not in taken and name.casefold() not in layout.ids and layout.grid.filled(place)
        if folded(name) in COLUMNS["respondent"] or says("respondent", name)
    ]


def find_respondent(layout: Layout, file_name: str) -> None:
    """`file_name` is offered as the code of one person who gave every row."""
    grid, columns = layout.grid, layout.columns
    if layout.nameless or layout.mapping.respondent is not None or layout.wide_role == "respondent":
        return
    if columns.get("respondent") in layout.chosen or layout.exported:
        return
    if "respondent" in columns and layout.known.trials and not any(grid.cells(columns["respondent"])):
        del columns["respondent"]  # nobody typed a code when the experiment began
    if "respondent" in columns and folded(layout.heading("respondent")) != "respondent":
        _weigh_rivals(layout)
    own = columns.get("respondent")
    numbered = own is not None and folded(grid.header[own]) in _WEAK and grid.unique(own) and layout.paired
    if own is not None and not numbered:
        return
    others = [p for p, name in layout.free.items() if grid.could_name(p) and not says("time", name)]
    if layout.paired:  # where people give many answers each
        others = [place for place in others if not grid.unique(place) or len(grid) < 3]
        others = [p for p in others if not any(grid.equivalent(p, shown) for shown in columns.values() if shown != own)]
        constant = [p for p in layout.free if len(grid.filled(p)) == 1 and not (grid.holds_words(p) or layout.counted)]
        others += [place for place in constant if not layout.is_aside(place)]  # perhaps one person's code
        if not others and not layout.known.trials:
            layout.notes += [Message("columns.a_row_a_person", column=grid.names[own])] if own is not None else []
            return
    else:
        check_for_pairs(layout)
        others += [place for place, name in enumerate(grid.header) if not name and grid.unique(place)]
    # A terminal is shown only the first few.
    likely = [place for place in others if says("maybe_respondent", grid.header[place])]
    others.sort(key=lambda p: (p not in likely, grid.holds_numbers(p) if layout.paired else not grid.unique(p)))
    choices = [column_choice("respondent", grid.names[place]) for place in others]
    question, rows = "doubt.column.respondent", [place for place in others if grid.unique(place)]
    if rows and not layout.answered and "stimulus" not in columns:  # each other column may be a rater's
        rows.sort(key=lambda p: (not says("stimulus", grid.header[p]), bool(_TITLED.fullmatch(grid.header[p]))))
        likeliest = says("stimulus", grid.header[rows[0]]) or sum(map(bool, map(_TITLED.fullmatch, grid.header))) > 1
        choices.insert(0 if likeliest else 1, _rated_in(grid.names[rows[0]]))
        question = "doubt.a_column_a_rater" if likeliest else question
    nobody = Choice(Message("choice.nobody"), TableMapping(respondent=""))
    alone = Choice(Message("choice.one_person", code=file_name), TableMapping(respondent=file_name))
    if layout.known.trials:  # a log is usually one person's
        choices.insert(len(likely), alone)
    raise Doubt(Message(question), [*choices, nobody, *[alone] * (not layout.known.trials)])


def _rated_in(name: str) -> Choice:
    return Choice(Message("choice.a_column_a_rater", name=name), column_choice("stimulus", name).mapping)


def take_record(layout: Layout) -> None:
    """A form's own id stands for a person, unless the study has a column for that and it is filled in."""
    grid, own, record = layout.grid, layout.columns.get("respondent"), layout.known.record
    if own in layout.chosen or layout.nameless or layout.mapping.respondent is not None:
        return
    if record is None or (own is not None and grid.filled(own).total() == len(grid) and grid.varies(own)):
        return
    layout.columns["respondent"] = next((p for p, name in enumerate(grid.header) if matches(record, name)), 0)
    layout.chosen.add(layout.columns["respondent"])
    layout.ignored.discard(layout.columns["respondent"])


def _weigh_rivals(layout: Layout) -> None:
    grid, own = layout.grid, layout.columns["respondent"]
    others = [p for p in rivals(layout) if p not in layout.ignored and folded(grid.header[p]) not in _WEAK]
    others = [place for place in others if not grid.equivalent(own, place) and not grid.holds_words(place)]
    if own in layout.chosen or not others:
        return
    # Otherwise a subject may be what a rater rated, which the search for the stimulus settles.
    shows = layout.paired or "stimulus" in layout.columns
    weak = folded(grid.header[own]) in _WEAK
    if not shows and not (weak and grid.unique(own) and "answer" in layout.columns):
        return
    found = others if weak and grid.unique(own) else [own, *others]
    found = [place for place in found if grid.varies(place)] or found[:1]
    if not grid.equivalent(*found):
        raise Doubt(Message("doubt.several_respondents"), (column_choice("respondent", grid.names[p]) for p in found))
    layout.columns["respondent"] = found[0]


def check_unnamed_rows(layout: Layout) -> None:
    """NA is how R writes an empty cell, and also somebody's initials."""
    if "respondent" not in layout.columns or layout.exported or layout.nameless or not layout.paired:
        return
    grid, place, name = layout.grid, layout.columns["respondent"], layout.heading("respondent")
    said = layout.meanings(place, own_only=True)
    cells = [cell for cell in dict.fromkeys(grid.cells(place)) if cell.casefold() in BLANKS and cell not in said]
    if not cells or (cells == ["NA"] and grid.mostly(place, _INITIALS.fullmatch)):
        return
    if all(
        len(line) <= max(layout.columns.values()) for _, line in grid.lines if line[place : place + 1] in ([], [""])
    ):
        cells = [cell for cell in cells if cell]  # a note under the table, which has its own message
    if not cells:
        return
    unnamed = TableMapping(values={f"{name}:{cell}": "missing" for cell in cells})
    choices = [Choice(Message("choice.count_unnamed"), unnamed)]
    if grid.filled(place):
        choices.append(Choice(Message("choice.drop"), TableMapping(drop={name: tuple(cells)})))
    for cell in filter(None, cells):
        choices.append(Choice(Message("choice.a_code", cell=cell), TableMapping(values={f"{name}:{cell}": cell})))
    rows = [row for (row, _), cell in zip(grid.lines, grid.cells(place), strict=True) if cell in cells]
    raise Doubt(Message("doubt.unnamed", column=name, n=len(rows), row=rows[0]), choices)
