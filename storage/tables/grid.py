"""A sheet by its columns, and what their cells show."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import compress
from math import comb

from engine.messages import Message
from engine.study.problems import InputError, did_you_mean
from storage.tables.sheets import Line
from storage.tables.words import ANSWERS, BLANKS, folded, number, word

NEARLY_ALL = 0.9
_MOMENT = re.compile(r".*(\d{4}[-/_]\w{1,3}[-/_]\d|\d[-/.]\d\d?[-/.]\d{4}|\d:\d\d).*")
_WIDEST_SCALE = 11  # levels


class Grid:
    def __init__(self, header: Sequence[str], lines: list[Line]) -> None:
        self.header, self.lines = list(header), lines
        self.names = [name or f"#{place}" for place, name in enumerate(header, 1)]  # as options know them
        self.cells: Callable[[int], list[str]] = cache(self._cells)
        self.filled: Callable[[int], Counter[str]] = cache(self._filled)
        self.distinct: Callable[..., int] = cache(self._distinct)

    def __len__(self) -> int:
        return len(self.lines)

    def _cells(self, place: int) -> list[str]:
        return [cells[place] if place < len(cells) else "" for _, cells in self.lines]

    def _filled(self, place: int) -> Counter[str]:
        return Counter({cell: n for cell, n in Counter(self.cells(place)).items() if cell.casefold() not in BLANKS})

    def _distinct(self, *places: int) -> int:
        return len(set(zip(*map(self.cells, places), strict=True)))

    def where(self, kept: Sequence[bool]) -> "Grid":
        return self if all(kept) else Grid(self.header, list(compress(self.lines, kept)))

    def place(self, name: str) -> int:
        if name in self.names:
            return self.names.index(name)
        if folded(name) and folded(name) in (forms := list(map(folded, self.header))):
            return forms.index(folded(name))
        remedy = did_you_mean(name, self.header, Message("remedy.check_name"))
        raise InputError([Message("columns.no_such_heading", name=name, remedy=remedy)])

    def unique(self, place: int) -> bool:
        """As row numbers are."""
        return len(self.filled(place)) == len(self) > 1

    def varies(self, place: int) -> bool:
        return len(self.filled(place)) > 1

    def equivalent(self, *places: int) -> bool:
        """Whether they name the same things, as an id and a title do."""
        return all(self.distinct(place) == self.distinct(*places) for place in places)

    def mostly(self, place: int, test: Callable[[str], object]) -> bool:
        cells = self.filled(place)
        return bool(cells) and sum(n for cell, n in cells.items() if test(cell)) >= NEARLY_ALL * cells.total()

    def holds_words(self, place: int) -> bool:
        """Yes, no, left, right and the like, which name nothing."""
        return all(word(cell) in ANSWERS for cell in self.filled(place))

    def holds_moments(self, place: int) -> bool:
        return self.mostly(place, _MOMENT.fullmatch)

    def holds_numbers(self, place: int) -> bool:
        return self.mostly(place, lambda cell: number(cell) is not None)

    def could_name(self, place: int) -> bool:
        """Whether it could tell people or stimuli apart."""
        if not self.varies(place) or self.holds_words(place) or self.holds_moments(place):
            return False
        measured = sum(n for cell, n in self.filled(place).items() if (number(cell) or 0) % 1)
        return 2 * measured <= len(self) or 2 * len(self.filled(place)) <= len(self)

    def could_be_pair(self, first: int, second: int) -> bool:
        """Whether two columns that are headed so hold two things a row, and not two answers."""
        both = [(a, b) for a, b in zip(self.cells(first), self.cells(second), strict=True) if a and b]
        worded = self.holds_words(first) and self.holds_words(second)
        return bool(both) and not worded and 4 * sum(a == b for a, b in both) <= len(both) + 2

    def looks_like_pair(self, first: int, second: int) -> bool:
        """Whether the cells alone show it: the same names in both, yet hardly ever in one row."""
        a, b = self.filled(first), self.filled(second)
        if 5 * len(a.keys() & b.keys()) < min(len(a), len(b)) or not self.could_be_pair(first, second):
            return False
        rows = {row for row in zip(self.cells(first), self.cells(second), strict=True) if row[0] in a}
        if sum(one == other for one, other in rows) > len(rows) / 100:
            return False
        by_chance = len(rows) * sum(n * b[cell] for cell, n in a.items()) / (a.total() * b.total())
        names = len(a | b)
        every_pair = len(set(map(frozenset, rows))) == comb(names, 2) > 3
        return by_chance > 4 or names > _WIDEST_SCALE or every_pair or not self.holds_numbers(first)

    def overlap(self, first: int, second: int) -> float:
        """The share of their names that both columns hold."""
        a, b = self.filled(first), self.filled(second)
        return len(a.keys() & b.keys()) / len(a | b)
