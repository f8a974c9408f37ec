"""Which columns of a table of single answers hold them. Times, status and constant columns never do unasked."""

import re
from statistics import median

from engine.messages import Message
from engine.study.problems import InputError
from storage.tables.cell_values import infer_kinds
from storage.tables.codes import is_yes_or_no, missing_codes
from storage.tables.doubts import Doubt, column_choice, which_column
from storage.tables.known_layouts import matches, says
from storage.tables.layout import Layout
from storage.tables.mapping import ANSWERS_TO
from storage.tables.summaries import answer_columns
from storage.tables.words import COLUMNS, folded, number, word

_PACKED = re.compile(r'\{"|\w+(,\w+)+ -> ')
_CONSTANT_FROM = 5  # rows; fewer people often agree by chance
_MOST_CATEGORIES = 12  # where no other column has them
_OUT_OF_SCALE = 3  # times the highest grade of a typical column


def find_logged_answer(layout: Layout) -> None:
    """An experiment's log has a column for each key or button, of which one is the answer."""
    grid = layout.grid
    if layout.answered:
        return
    places = [p for p, name in layout.free.items() if matches(layout.known.answers, name) and layout.answers(p)]
    places = [p for p in places if not layout.only_goes_on(p)] or places
    if len(places) != 1 or layout.only_goes_on(places[0]):
        places.sort(key=lambda place: -layout.answers(place).total())
        raise which_column("answer", grid.header, (column_choice("answer", grid.names[place]) for place in places))
    layout.columns["answer"] = places[0]


def check_other_answers(layout: Layout) -> None:
    """Beside a "rating", a "response" may be the text that was rated."""
    grid, own = layout.grid, layout.columns.get("answer")
    if own is None or own in layout.chosen or layout.known.answers or folded(grid.header[own]) == "answer":
        return
    others = [p for p, name in layout.free.items() if folded(name) in COLUMNS["answer"] and grid.varies(p)]
    if others := [place for place in others if grid.cells(place) != grid.cells(own)]:
        names = layout.headings(sorted([own, *others], key=lambda place: len(grid.filled(place))))
        raise Doubt(Message("doubt.several_answers", names=names), (column_choice("answer", name) for name in names))


def find_answers(layout: Layout) -> None:
    """Those columns that the user named stay."""
    if "answer" in layout.columns or layout.wide_role == "respondent":
        return
    if layout.definition:
        _by_ids(layout)
    elif "question" not in layout.columns:
        layout.wide = dict(sorted((_by_cells(layout) | layout.wide).items()))
    if not layout.wide:
        grid = layout.grid
        places = sorted(
            (p for p in layout.free if grid.filled(p) and not grid.holds_moments(p)),
            key=lambda p: (layout.is_aside(p), grid.unique(p)),
        )
        raise which_column("answer", grid.header, (column_choice("answer", grid.names[place]) for place in places))


def check_unpacked(layout: Layout) -> None:
    """A page of answers or a ranking, packed into one cell, would pass for a category."""
    places = [] if layout.answered else [place for place, name in layout.free.items() if says("outcome", name)]
    places += [layout.columns["answer"]] if layout.known.trials and "answer" in layout.columns else []
    for place in places:
        if any(_PACKED.match(cell) for cell in layout.answers(place)):
            raise InputError([Message("columns.packed", name=layout.grid.names[place])])


def _by_ids(layout: Layout) -> None:
    assert layout.definition
    for over, ids in (("question", layout.definition.question_by_id), ("stimulus", layout.definition.stimulus_by_id)):
        known = {name.casefold() for name in ids}
        wide = {place: name for place, name in layout.free.items() if name.casefold() in known}
        if wide and over not in layout.columns and not (layout.wide and over == "stimulus"):
            layout.wide, layout.wide_role = dict(sorted((layout.wide | wide).items())), over
            return


def _by_cells(layout: Layout) -> dict[int, str]:
    grid, only = layout.grid, layout.known.answers
    free = {p: name for p, name in layout.free.items() if p not in layout.unasked and not layout.is_aside(p)}
    free = {place: name for place, name in free.items() if not (says("key", name) and grid.unique(place))}
    free = {place: name for place, name in free.items() if layout.answers(place) and (not only or matches(only, name))}
    free = {place: name for place, name in answer_columns(free | layout.wide, grid.lines).items() if place in free}
    answers = {place: layout.answers(place) for place in (*free, *layout.wide)}
    words = {place: set(map(word, cells)) for place, cells in answers.items()}

    def shared(place: int) -> bool:
        return any(words[place] & others for other, others in words.items() if other != place)

    kinds = infer_kinds(answers)
    yes_or_no = [place for place in answers if is_yes_or_no(answers[place])]
    if "yesno" in kinds.values() or 2 * len(yes_or_no) > len(answers):  # the others are such as a height or a town
        others = [place for place in free if place not in yes_or_no and kinds[place] != "yesno"]
        if only:  # unless the program calls them answers
            _ask(layout, "doubt.not_yes_or_no", [place for place in others if len(words[place]) <= _MOST_CATEGORIES])
        free = {place: name for place, name in free.items() if place not in others}
    for place in [place for place in free if kinds[place] == "category" and place not in yes_or_no]:
        many = len(words[place]) > _MOST_CATEGORIES or len(words[place]) == len(grid) >= _CONSTANT_FROM
        if many and not shared(place) and len(free) > 1:  # free text
            del free[place]
    constant = [p for p in free if len(words[p]) == 1 and answers[p].total() >= _CONSTANT_FROM and len(free) > 1]
    for place in [place for place in constant if not shared(place) and place not in yes_or_no]:
        del free[place]
    _ask(layout, "doubt.constant", [place for place in constant if place in free])
    grades = [place for place in free if kinds[place] == "grade"]
    texts = [place for place in free if kinds[place] == "category"]
    # A form also asks for names, places and remarks.
    _ask(
        layout,
        "doubt.texts",
        [place for place in texts if grades or (layout.known.record is not None and not shared(place))],
    )
    if grades:
        levels = {p: {value for cell in words[p] if (value := number(cell)) is not None} for p in grades}
        tops = {p: max(map(abs, own - missing_codes(own)), default=0) for p, own in levels.items()}
        typical = median(tops.values())
        _ask(layout, "doubt.scale", [p for p, top in tops.items() if len(tops) > 2 and top > _OUT_OF_SCALE * typical])
    return free


def _ask(layout: Layout, code: str, places: list[int]) -> None:
    if names := layout.headings(places):
        raise Doubt(Message(code, names=names), (column_choice(role, *names) for role in ("ignore", ANSWERS_TO)))
