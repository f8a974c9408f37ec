"""A choice experiment with a row for each task, and a column for each side's attribute: price_A, price_B."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from engine.messages import Message
from engine.study.problems import InputError
from storage.tables.choices.attribute_columns import Sides
from storage.tables.known_layouts import names_a_stimulus, says
from storage.tables.layout import Layout
from storage.tables.mapping import ATTRIBUTE
from storage.tables.words import ANSWERS, folded, truth, word

Marks = tuple[str, ...]  # what heads the first option's columns, the second's, and a third's
_MARKS = (("left", "right", "middle"), ("first", "second", "third"), ("a", "b", "c"), ("1", "2", "3"), ("l", "r", "m"))
_OPTION = r"(?:alt(?:ernative)?|opt(?:ion)?|profile|concept|choice)[\W_]*"
# Where two fit as many headings, as in alt1_x2, the one that says "alt" is meant.
_FORMS = (
    rf"{_OPTION}(?P<mark>%s)(?!\d)[\W_]*(?P<stem>.+)",
    rf"(?P<stem>.+?)[\W_]*{_OPTION}(?P<mark>%s)\W*",
    r"(?P<stem>.+?)[\W_]*(?P<mark>%s)\W*",
    r"(?P<mark>%s)(?!\d)[\W_]*(?P<stem>.+)",
)
_MOST_ANSWERS = 4  # different cells: two sides, none, and a code for no answer


def find_sides(layout: Layout) -> list[Sides]:
    """The columns that come in twos, if the table is of this kind. Also settles which one holds the answer."""
    answer = _answer_column(layout)
    headings = layout.free | {place: layout.grid.header[place] for place in layout.described}
    # The options may also be named, as in price.car and price.train.
    named = sorted(layout.grid.filled(answer)) if answer is not None else []
    known = [*_MARKS, *([tuple(map(str.casefold, named))] if 1 < len(named) <= _MOST_ANSWERS + 2 else [])]
    readings = [(marks, _columns_by_stem(headings, form, marks)) for form in _FORMS for marks in known]
    marks, stems = max(readings, key=lambda reading: len(reading[1]))
    found = [Sides(name, (places[0], places[1])) for name, places in stems.items()]
    flags = [s for s in found if says("chosen", s.name) and _holds_flags(layout, s.places) and answer is None]
    found = [*_given_sides(layout), *(sides for sides in found if sides not in flags and not _given(layout, sides))]
    codes = _sides_named(layout, answer, marks) if answer is not None else {}
    if not found or not (layout.attributes or layout.described or _speaks_for_itself(layout, found, codes, flags)):
        return []
    if 2 * len(thirds := [places[2] for places in stems.values() if places[2:]]) > len(stems):
        _check_third(layout, thirds)
    if flags:
        layout.columns.update(zip(("left-wins", "right-wins"), flags[0].places, strict=True))
    elif answer is not None:
        layout.columns.pop("winner", None)
        layout.columns["answer"], layout.codes[answer] = answer, codes
    found = [replace(sides, doubtful=_keeps_to_people(layout, sides)) for sides in found]
    return found if answer is None or marks in _MARKS else [_of_names(layout, answer, marks), *found]


def _of_names(layout: Layout, answer: int, marks: Marks) -> Sides:
    """To be the car and not the train has a worth too."""
    names = (a.id for a in layout.attributes if {str(level).casefold() for level in a.levels} >= {*marks[:2]})
    return Sides(next(names, layout.grid.names[answer]), (), labels=(marks[0], marks[1]))


def _answer_column(layout: Layout) -> int | None:
    headed = [layout.columns[role] for role in ("answer", "winner") if role in layout.columns]
    headed = [p for p in headed if p in layout.chosen] or headed
    headed += [place for place, name in layout.free.items() if says("outcome", name)]
    return next((p for p in headed if p in layout.chosen or len(layout.grid.filled(p)) <= 2 * _MOST_ANSWERS), None)


def _columns_by_stem(headings: Mapping[int, str], form: str, marks: Marks) -> dict[str, list[int]]:
    """Of the stems that the first two options have."""
    pattern = re.compile(form % "|".join(map(re.escape, marks)), re.IGNORECASE)
    found: dict[str, dict[str, int]] = defaultdict(dict)
    names: dict[str, str] = {}
    for place, heading in sorted(headings.items()):
        if (match := pattern.fullmatch(heading)) and folded(match["stem"]):
            found[folded(match["stem"])][match["mark"].casefold()] = place
            names.setdefault(folded(match["stem"]), match["stem"])
    return {
        names[stem]: [places[mark] for mark in marks if mark in places]
        for stem, places in found.items()
        if places.keys() >= set(marks[:2])
    }


def _given_sides(layout: Layout) -> Iterator[Sides]:
    """Where the user named both columns of an attribute, left first."""
    for role, names in layout.mapping.columns.items():
        if role.startswith(f"{ATTRIBUTE}:") and len(names) == 2:
            yield Sides(role, (layout.grid.place(names[0]), layout.grid.place(names[1])))


def _given(layout: Layout, sides: Sides) -> bool:
    return any({*sides.places} & {*given.places} for given in _given_sides(layout))


def _holds_flags(layout: Layout, places: Sequence[int]) -> bool:
    return all(truth(cell) is not None for place in places for cell in layout.grid.filled(place))


def _sides_named(layout: Layout, answer: int, marks: Marks) -> dict[str, str]:
    """The side that each answer names, as 2 or "Option 2" names that of price2."""
    cells = layout.grid.filled(answer)
    plain = {cell: re.sub(f"^{_OPTION}", "", word(cell)) for cell in cells}
    if "0" in plain.values() and "2" not in plain.values():  # counted from 0, or whether the first was chosen
        return {}
    sides = {"left": "left", "right": "right"} | dict(zip(marks, ("left", "right"), strict=False))
    return {cell: side for cell in cells if (side := sides.get(word(cell)) or sides.get(plain[cell]))}


def _speaks_for_itself(layout: Layout, found: Sequence[Sides], codes: Mapping[str, str], flags: list[Sides]) -> bool:
    """Beside item1 and item2, such columns describe stimuli; beside a question's answer, they are anything."""
    grid, columns, answer = layout.grid, layout.columns, _answer_column(layout)
    stimuli = "stimulus" in columns or any(names_a_stimulus(sides.name) for sides in found)
    bare = any(names <= set(map(folded, grid.header)) for names in ({"a", "b"}, {"x", "y"}, {"first", "second"}))
    if stimuli or bare or layout.known.name or len(found) < 2:
        return False
    if answer is None or codes:
        return bool(flags or codes)
    worded = any(word(cell) in ANSWERS and not cell.isdigit() for cell in grid.filled(answer))
    alone = "respondent" in columns and grid.unique(columns["respondent"])
    return 1 < len(grid.filled(answer)) < _MOST_ANSWERS and not (worded or alone or "question" in columns)


def _check_third(layout: Layout, places: Sequence[int]) -> None:
    """A third that has no attributes is the choice of neither, which the answers' question settles."""
    if any(layout.grid.varies(place) for place in places):
        raise InputError([Message("columns.third_option", names=layout.headings(places))])


def _keeps_to_people(layout: Layout, sides: Sides) -> bool:
    """As the answers to a background question in two parts do."""
    if (who := layout.columns.get("respondent")) is None:
        return False
    return layout.grid.distinct(who, *sides.places) == layout.grid.distinct(who) < len(layout.grid)
