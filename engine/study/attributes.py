"""Options made of attributes: the keys of `study.toml`, and an option's id, such as `price=10;provider=nurse`."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Literal

from pydantic import Field, StrictFloat, field_validator
from pydantic_core import PydanticCustomError

from engine.study.fields import Count, Name, Table

Level = float | str
Option = tuple[Level, ...]  # one level of each attribute, in their order
MAYBE_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"


def written(level: Level) -> str:
    """As it stands in an id."""
    return level if isinstance(level, str) else f"{level + 0.0:.15g}"


def currency_in(unit: str) -> tuple[str, str]:
    """The sign that a unit starts with, such as HK$, and the rest of it."""
    start = re.match(r"[A-Z]{0,3}(.)", unit)
    found = start[0] if start and unicodedata.category(start[1]) == "Sc" and "{n}" not in unit else ""
    return found, unit.removeprefix(found)


def decimals(number: float) -> int:
    return max(0, -int(Decimal(written(number)).as_tuple().exponent)) if math.isfinite(number) else 0


def money_places(sums: Iterable[float]) -> int:
    """Sums of money are all written with cents if any of them has some."""
    places = max(map(decimals, sums))
    return places and max(places, 2)


def with_unit(number: str, unit: str) -> str:
    if "{n}" in unit:
        return unit.replace("{n}", number)
    return number + unit if unit.startswith("%") else f"{number} {unit}".strip()


def _fault_of(levels: Sequence[object]) -> str:
    if any(isinstance(level, bool) for level in levels):
        return "levels_boolean"
    texts = sum(isinstance(level, str) and bool(level.strip()) for level in levels)
    numbers = sum(isinstance(level, int | float) and abs(level) < 1e308 for level in levels)
    if texts + numbers < len(levels):
        return "levels_other"
    return "levels_mixed" if texts and numbers else "levels_few" if len(levels) < 2 else ""


class Attribute(Table):
    """Texts have a worth each. Numbers have one slope, which is scored as the worths of the lowest and the highest."""

    id: Name
    levels: tuple[float, ...] | tuple[Name, ...]  # those that are shown
    text: str = ""  # what respondents read in place of the id
    unit: str = ""  # {n} in it stands for the number
    better: Literal["first", "last"] | None = None  # the end of `levels` that anyone would prefer
    files: dict[Name, Name] = Field(default={})  # level -> its picture
    texts: dict[Name, str] = Field(default={})  # level -> what respondents read in its place
    retired: tuple[Name, ...] = ()  # texts that are no longer shown; their answers still count

    @field_validator("levels", mode="before")
    @classmethod
    def _of_one_kind(cls, levels: object) -> object:
        if isinstance(levels, list | tuple) and (fault := _fault_of(levels)):
            raise PydanticCustomError(fault, "unfit levels")
        return tuple(levels) if isinstance(levels, list) else levels  # of a list, pydantic would read "5" as a number

    @property
    def numeric(self) -> bool:
        return not isinstance(self.levels[0], str)

    @property
    def scored_levels(self) -> tuple[Level, ...]:
        return (min(self.levels), max(self.levels)) if self.numeric else (*self.levels, *self.retired)

    @property
    def level_by_name(self) -> dict[str, Level]:
        return {written(level): level for level in (*self.levels, *self.retired)}

    @property
    def amounts(self) -> list[float]:
        """The levels as numbers. Texts count where they have a unit and all are numbers in quotes."""
        quoted = self.unit and all(re.fullmatch(_NUMBER, str(level)) for level in self.levels)
        return [float(level) for level in self.levels] if self.numeric or quoted else []

    def label(self, level: Level) -> str:
        """For staff and reports. The kiosk writes numbers in the respondent's language."""
        name = written(level)
        if self.texts.get(name) or not self.amounts:
            return self.texts.get(name) or name
        symbol, rest = currency_in(self.unit)
        if not (symbol and re.fullmatch(_NUMBER, name)):
            return with_unit(name, self.unit)
        value = float(name)
        return f"{'-' * (value < 0)}{symbol}{abs(value):.{money_places([value, *self.amounts])}f}{rest}"

    def level_id(self, level: Level) -> str:
        return f"{self.id}={written(level)}"

    def weights(self, level: Level) -> list[float]:
        """By scored level: what each one's worth counts for in this level's."""
        if isinstance(level, str):
            return [float(level == other) for other in self.scored_levels]
        low, high = map(float, self.scored_levels)
        return [(high - level) / (high - low), (level - low) / (high - low)]


class OptionRules(Table):
    max_differences: Count = 3  # attributes in which the two options on a screen may differ
    forbid: tuple[dict[Name, StrictFloat | Name], ...] = ()  # each is levels that no option may have together

    def forbids(self, attributes: Sequence[Attribute], option: Option) -> bool:
        has = {attribute.id: level for attribute, level in zip(attributes, option, strict=False)}
        return any(rule and rule.items() <= has.items() for rule in self.forbid)

    def among(self, attributes: Sequence[Attribute]) -> "OptionRules":
        """With each level as its attribute has it, whether it was written 5 or "5"."""
        known = {(a.id, name): level for a in attributes for name, level in a.level_by_name.items()}
        forbid = tuple({key: known.get((key, written(v)), v) for key, v in rule.items()} for rule in self.forbid)
        return self.model_copy(update={"forbid": forbid})


class OptionIds:
    """Writes and reads the ids of one study's options. A number need not be one of its attribute's levels."""

    def __init__(self, attributes: Sequence[Attribute]) -> None:
        self._attributes = attributes
        # A level's text may hold the separators, so an id is matched and not split.
        levels = (_NUMBER if a.numeric else "|".join(map(re.escape, a.level_by_name)) for a in attributes)
        self._pattern = re.compile(
            ";".join(f"{re.escape(a.id)}=({each})" for a, each in zip(attributes, levels, strict=True))
        )

    def of(self, option: Option) -> str:
        return ";".join(a.level_id(level) for a, level in zip(self._attributes, option, strict=True))

    def read(self, name: str) -> Option | None:
        """None for what is no option of this study."""
        if not (self._attributes and (match := self._pattern.fullmatch(name))):
            return None
        option = tuple(float(t) if a.numeric else t for a, t in zip(self._attributes, match.groups(), strict=True))
        return option if all(isinstance(level, str) or math.isfinite(level) for level in option) else None

    def levels_in(self, name: str) -> list[str]:
        """The ids of an option's levels; none for what is no option."""
        return [a.level_id(level) for a, level in zip(self._attributes, self.read(name) or (), strict=False)]

    def weights(self, option: Option) -> list[float]:
        """By `Definition.scored_stimuli`: the option's worth is the sum of their worths, each times its weight."""
        return [weight for a, level in zip(self._attributes, option, strict=True) for weight in a.weights(level)]
