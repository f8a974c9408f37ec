"""Which columns of a choice experiment's table are the options' attributes, and what their cells stand for."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.messages import Message
from engine.study.attributes import Attribute, written
from engine.study.problems import InputError
from storage.tables.choices.implied_attributes import implied_attribute, implied_role, natural
from storage.tables.doubts import Choice, Doubt, column_choice
from storage.tables.known_layouts import says
from storage.tables.layout import Layout
from storage.tables.mapping import ATTRIBUTE, LEVELS, NUMBER, TableMapping
from storage.tables.words import BLANKS, folded, word

Task = tuple[int, int]  # the lines of its left and right option: the same one, unless each option has a row
Cells = list[tuple[str, str]]  # one attribute's, left and right, for each task
_MOST_CODES = 30
_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")


@dataclass(frozen=True)
class Sides:
    """What may be an attribute."""

    name: str
    places: tuple[int, ...]  # its columns for the left and the right option, which may be the same
    doubtful: bool = False  # whether it could as well be something else
    labels: tuple[str, str] = ("", "")  # its levels where it has no columns, as for price.car and price.train

    def role(self, layout: Layout) -> str:
        """As the user gave it to either column."""
        return next((layout.described[place] for place in self.places if place in layout.described), "")

    def headings(self, layout: Layout) -> list[str]:
        return layout.headings(dict.fromkeys(self.places)) or [self.name]

    def said(self, layout: Layout) -> dict[str, str]:
        """What the user said of one column's cells holds for the other's too."""
        return {cell: meaning for place in self.places for cell, meaning in layout.values_of(place).items()}

    def cells(self, layout: Layout, tasks: Sequence[Task]) -> Cells:
        if not self.places:
            return [self.labels] * len(tasks)
        grid, (left, right) = layout.grid, map(layout.grid.cells, self.places)
        said = self.said(layout)
        meant = {cell: said.get(word(cell), cell) for place in self.places for cell in set(grid.cells(place))}
        levels = {level for attribute in layout.attributes for level in attribute.levels}  # one may be "NA"
        meant |= {c: "" for c, text in meant.items() if text.casefold() in BLANKS and text not in levels}
        return [(meant[left[first]], meant[right[second]]) for first, second in tasks]


def settle_attributes(layout: Layout, found: Sequence[Sides], tasks: Sequence[Task]) -> list[Sides]:
    """Sets `layout.attributes` where there is no study yet, and gives the columns of each."""
    if layout.attributes:
        taken = [_columns_of(layout, attribute, found) for attribute in layout.attributes]
        for attribute, sides in zip(layout.attributes, taken, strict=True):
            _check_codes(layout, attribute, sides, _filled(layout, sides, tasks))
    else:
        taken = [sides for sides in found if _tells_options_apart(layout, sides, tasks)]
        layout.attributes = _implied(layout, taken, tasks)
    for attribute, sides in zip(layout.attributes, taken, strict=True):
        if attribute.numeric:
            _check_points(layout, sides, {*_filled(layout, sides, tasks)})
        own = NUMBER if attribute.numeric else LEVELS
        layout.described |= dict.fromkeys(sides.places, f"{ATTRIBUTE}:{attribute.id}" if layout.definition else own)
    return taken


def _filled(layout: Layout, sides: Sides, tasks: Sequence[Task]) -> list[str]:
    return [cell for pair in sides.cells(layout, tasks) for cell in pair if cell]


def _columns_of(layout: Layout, attribute: Attribute, found: Sequence[Sides]) -> Sides:
    role, names = f"{ATTRIBUTE}:{attribute.id}", {folded(attribute.id), folded(attribute.text)} - {""}
    unsaid = [sides for sides in found if not sides.role(layout).startswith(ATTRIBUTE)]
    fitting = [s for s in found if s.role(layout) == role] or [s for s in unsaid if folded(s.name) in names]
    if len(fitting) == 1:
        return fitting[0]
    others = [sides for sides in unsaid if folded(sides.name) not in {folded(a.id) for a in layout.attributes}]
    choices = [
        Choice(
            Message("choice.attribute", names=sides.headings(layout), attribute=attribute.id),
            TableMapping(columns={role: (sides.headings(layout)[0],)}),
        )
        for sides in fitting or others
    ]
    if not choices:
        raise InputError([Message("columns.no_attribute", attribute=attribute.id)])
    raise Doubt(Message("doubt.attribute", attribute=attribute.id), choices)


def _check_codes(layout: Layout, attribute: Attribute, sides: Sides, cells: Sequence[str]) -> None:
    """1, 2 and 3 may stand for the study's levels, in their order."""
    levels, used, name = list(map(written, attribute.levels)), set(map(word, cells)), sides.headings(layout)[0]
    if used <= set(map(word, levels)) or sides.said(layout):
        return
    ways = [{str(code): level for code, level in enumerate(levels, first)} for first in (1, 0)]
    if ways := [way for way in ways if used <= way.keys()]:
        choices = [_reading(name, way) for way in ways]
        as_they_are = Choice(Message("choice.number", names=[name]), TableMapping(values={f"{name}:1": "1"}))
        question = Message("doubt.level_codes", column=name, cells=sorted(used, key=natural), attribute=attribute.id)
        raise Doubt(question, choices + [as_they_are] * attribute.numeric)


def _reading(column: str, meanings: Mapping[str, str]) -> Choice:
    parts = [Message("meaning.side", cell=cell, heading=level) for cell, level in meanings.items()]
    values = {f"{column}:{cell}": level for cell, level in meanings.items()}
    return Choice(Message("choice.values", parts=parts), TableMapping(values=values))


def _tells_options_apart(layout: Layout, sides: Sides, tasks: Sequence[Task]) -> bool:
    """What never differs within a task belongs to the task or to the respondent, and has no worth."""
    if all(word(left) == word(right) for left, right in sides.cells(layout, tasks)):
        if sides.role(layout):
            raise InputError([Message("columns.never_differs", names=sides.headings(layout))])
        return False
    if sides.places and not sides.role(layout) and (sides.doubtful or says("maybe_not_attribute", sides.name)):
        names, numbers = sides.headings(layout), layout.grid.holds_numbers(sides.places[0])
        roles = ("ignore", *[NUMBER] * numbers, LEVELS)
        raise Doubt(Message("doubt.maybe_attribute", names=names), (column_choice(role, *names) for role in roles))
    return True


def _check_points(layout: Layout, sides: Sides, cells: set[str]) -> None:
    """Prices are written as 1.200 in much of the world."""
    pointed, name = sorted(cell for cell in cells if "." in cell), sides.headings(layout)[0]
    if 0 < len(pointed) <= _MOST_CODES and all(map(_THOUSANDS.fullmatch, pointed)) and not sides.said(layout):
        ways = ({cell: cell.replace(".", "") for cell in pointed}, {cell: word(cell) for cell in pointed})
        raise Doubt(Message("doubt.cell", cell=pointed[0], column=name), (_reading(name, way) for way in ways))


def _implied(layout: Layout, taken: Sequence[Sides], tasks: Sequence[Task]) -> tuple[Attribute, ...]:
    if not taken:
        raise InputError([Message("columns.no_attributes")])
    cells = {sides: Counter(_filled(layout, sides, tasks)) for sides in taken}
    if names := [s.headings(layout)[0] for s in taken if not s.role(layout) and implied_role(cells[s]) is None]:
        groups = dict.fromkeys((tuple(names), (names[0],)))
        choices = (column_choice(role, *group) for group in groups for role in (LEVELS, NUMBER))
        raise Doubt(Message("doubt.number_or_levels", names=names), choices)
    found = tuple(implied_attribute(s.name, s.role(layout) or implied_role(cells[s]), cells[s]) for s in taken)
    for attribute in (attribute for attribute in found if not attribute.numeric):
        forms = Counter(folded(str(level)) for level in attribute.levels)
        if alike := [level for level in map(str, attribute.levels) if forms[folded(level)] > 1]:
            layout.notes.append(Message("spelt_alike.levels", names=alike))
    return found
