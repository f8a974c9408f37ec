"""Attributes from one version to the next: no level that may have been answered is ever forgotten."""

from collections.abc import Iterable
from typing import Any

from engine.study.attributes import Attribute, written


def keeping_levels(attributes: Iterable[Attribute], earlier: Iterable[Attribute]) -> tuple[Attribute, ...]:
    """With the texts that `earlier` had, and these lack, retired. A number needs no keeping, since any is read."""
    had = {attribute.id: attribute.scored_levels for attribute in earlier if not attribute.numeric}
    return tuple(a if a.numeric or a.id not in had else _retiring(a, (*had[a.id], *a.retired)) for a in attributes)


def answered_only(attributes: Iterable[Attribute], shown: set[str]) -> tuple[Attribute, ...]:
    """Without the retired levels whose ids are not among `shown`."""
    return tuple(_retiring(a, [level for level in a.retired if a.level_id(level) in shown]) for a in attributes)


def _retiring(attribute: Attribute, levels: Iterable[object]) -> Attribute:
    retired = tuple(level for level in dict.fromkeys(levels) if level not in attribute.levels)
    return attribute.model_copy(update={"retired": retired})


def by_key(rows: list[dict[str, Any]]) -> dict[str, Any]:
    """Each attribute and level under a key of its own, with its position, so that edits made apart combine."""
    return {
        row["id"]: {key: value for key, value in row.items() if key != "retired"}
        | {"position": position, "levels": {written(level): [n, level] for n, level in enumerate(row["levels"], 1)}}
        for position, row in enumerate(rows, 1)
    }


def in_rows(table: dict[str, Any]) -> list[dict[str, Any]]:
    """Undoes `by_key`."""
    return [
        {key: value for key, value in row.items() if key != "position"}
        | {"levels": [level for _, level in sorted(row.get("levels", {}).values(), key=_place)]}
        for row in sorted(table.values(), key=lambda row: row.get("position", 0))
    ]


def _place(level: list[Any]) -> tuple[object, ...]:
    return level[0], isinstance(level[1], str), level[1]
