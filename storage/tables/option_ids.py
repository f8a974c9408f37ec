"""Matching a table's options, such as `provider = Nurse; price = 10.0`, to the one spelling of their ids."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from engine.messages import Message
from engine.study.attributes import MAYBE_THOUSANDS, Attribute, Level, Option, OptionIds
from engine.study.problems import did_you_mean
from storage.tables.cell_values import Unreadable
from storage.tables.ids import loose
from storage.tables.words import number


def without_unit(cell: str, unit: str) -> str:
    before, after = unit.split("{n}", 1) if "{n}" in unit else (unit, unit)
    return cell.removeprefix(before).removesuffix(after).strip()


def level_of(attribute: Attribute, cell: str) -> Level:
    """Any number is a level of a numeric attribute, with or without its unit."""
    values = {"attribute": attribute.id, "cell": cell}
    if not cell:
        raise Unreadable(Message("option.no_level", **values))
    shown = [level for level in attribute.level_by_name.values() if attribute.label(level) == cell]
    if len(shown) == 1 and cell not in attribute.level_by_name:  # as respondents read it, such as "Free"
        return shown[0]
    if attribute.numeric:
        figure = without_unit(cell, attribute.unit)
        if MAYBE_THOUSANDS.fullmatch(figure):
            raise Unreadable(Message("cell.ambiguous_comma", cell=cell))
        if (value := number(figure)) is None:
            raise Unreadable(Message("option.no_number", **values))
        return value
    levels = list(attribute.level_by_name)
    bare = without_unit(cell, attribute.unit) if attribute.amounts else cell
    alike = [bare] if bare in levels else [level for level in levels if loose(level).split() == loose(cell).split()]
    if len(alike) != 1:
        remedy = did_you_mean(cell, levels, Message("remedy.add_by_edit"))
        raise Unreadable(Message("option.no_such_level", **values, levels=levels, remedy=remedy))
    return alike[0]


class OptionMatcher:
    """An option that the kiosk would never show is found too. `known` has the ids that were found."""

    def __init__(self, attributes: Sequence[Attribute]) -> None:
        self.attributes, self.ids = attributes, OptionIds(attributes)
        self.known: set[str] = set()
        names = "|".join(re.escape(attribute.id) for attribute in attributes)
        # A level's text may hold the separators, so only a known attribute starts a part.
        self._start = re.compile(rf"(?:^|;)\s*({names})\s*=", re.IGNORECASE)
        self.option = cache(self._option)

    def find(self, name: str) -> str:
        self.known.add(found := self.ids.of(self.option(name)))
        return found

    def _option(self, name: str) -> Option:
        if option := self.ids.read(name):
            return option
        before, *parts = self._start.split(name.rstrip("; "))
        cells = {key.casefold(): cell.strip() for key, cell in zip(parts[::2], parts[1::2], strict=True)}
        if before or 2 * len(cells) != len(parts):
            example = self.ids.of(tuple(attribute.levels[0] for attribute in self.attributes))
            raise Unreadable(Message("option.unreadable", name=name, example=example))
        return tuple(level_of(attribute, cells.get(attribute.id.casefold(), "")) for attribute in self.attributes)

    def come_both_ways(self, pairs: Iterable[tuple[str, str]]) -> bool:
        """Whether no attribute keeps to one side, where it could not be told from a liking for that side."""
        ways = {
            (place, sorted(levels)[0] == levels[0])
            for left, right in pairs
            for place, levels in enumerate(zip(self.option(left), self.option(right), strict=True))
            if levels[0] != levels[1]
        }
        return all((place, not way) in ways for place, way in ways)
