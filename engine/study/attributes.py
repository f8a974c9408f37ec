"""Options made of attributes: the keys of `study.toml`, and an option's id, such as `price=10;provider=nurse`."""

import math
import re
from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from engine.study.fields import Count, Name, Table

Level = float | str
Option = tuple[Level, ...]  # one level of each attribute, in their order
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"


def written(level: Level) -> str:
    """As it stands in an id."""
    return level if isinstance(level, str) else f"{level + 0.0:.15g}"


class Attribute(Table):
    """Texts have a worth each. Numbers have one slope, which is scored as the worths of the lowest and the highest."""

    id: Name
    levels: tuple[float, ...] | tuple[Name, ...] = Field(min_length=2)
    text: str = ""  # what respondents read in place of the id
    unit: str = ""
    better: Literal["first", "last"] | None = None  # the end of `levels` that anyone would prefer
    files: dict[Name, Name] = Field(default={})  # level -> its picture

    @property
    def numeric(self) -> bool:
        return not isinstance(self.levels[0], str)

    @property
    def scored_levels(self) -> tuple[Level, ...]:
        return (min(self.levels), max(self.levels)) if self.numeric else self.levels

    def level_id(self, level: Level) -> str:
        return f"{self.id}={written(level)}"

    def weights(self, level: Level) -> list[float]:
        """By scored level: what each one's worth counts for in this level's."""
        if isinstance(level, str):
            return [float(level == other) for other in self.levels]
        low, high = map(float, self.scored_levels)
        return [(high - level) / (high - low), (level - low) / (high - low)]


class OptionRules(Table):
    max_differences: Count = 3  # attributes in which the two options on a screen may differ
    forbid: tuple[dict[Name, float | Name], ...] = ()  # each is levels that no option may have together


class OptionIds:
    """Writes and reads the ids of one study's options. A number need not be one of its attribute's levels."""

    def __init__(self, attributes: Sequence[Attribute]) -> None:
        self._attributes = attributes
        # A level's text may hold the separators, so an id is matched and not split.
        levels = (_NUMBER if a.numeric else "|".join(re.escape(str(level)) for level in a.levels) for a in attributes)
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

    def weights(self, option: Option) -> list[float]:
        """By `Definition.scored_stimuli`: the option's worth is the sum of their worths, each times its weight."""
        return [weight for a, level in zip(self._attributes, option, strict=True) for weight in a.weights(level)]
