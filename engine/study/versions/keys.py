"""A definition as one flat table of keys and values, so that versions compare and combine key by key."""

from collections.abc import Iterator, Mapping
from typing import Any

from engine.study.attributes import written
from engine.study.definition import Definition

Key = tuple[str, ...]  # such as ("question", "clearer", "text") or ("media", "a.png")
_BY_ID = ("question", "stimulus")
_IN_ORDER = ("background", "arm", "part")  # by id too, with their order as a value of its own


def flatten(definition: Definition, media: Mapping[str, str]) -> dict[Key, Any]:
    """Every value under its whole key. Questions, stimuli and attributes go by id; other lists are one value."""
    tree = definition.model_dump(mode="json", exclude_none=True)
    for name in _BY_ID:
        tree[name] = {row["id"]: row for row in tree[name]}
    for name in (name for name in _IN_ORDER if name in tree):
        tree[name] = {row["id"]: row for row in tree[name]}
        tree.setdefault("order", {})[name] = list(tree[name])
    for part in tree.get("part", {}).values():
        part["questions"] = dict.fromkeys(part["questions"], True)
    tree["attribute"] = _by_key(tree.get("attribute", []))
    return dict(_leaves((), {**tree, "media": dict(media)}))


def changed_keys(before: Mapping[Key, Any], after: Mapping[Key, Any]) -> tuple[Key, ...]:
    return tuple(key for key in {**after, **before} if before.get(key) != after.get(key))


def _leaves(key: Key, value: Any) -> Iterator[tuple[Key, Any]]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _leaves((*key, name), inner)
    else:
        yield key, value


def unflatten(values: Mapping[Key, Any]) -> tuple[Definition, dict[str, str]]:
    tree: dict[str, Any] = {}
    for (*above, name), value in values.items():
        if value is not None:
            table = tree
            for step in above:
                table = table.setdefault(step, {})
            table[name] = value
    media, order = tree.pop("media", {}), tree.pop("order", {})
    tree["attribute"] = _in_rows(tree.get("attribute", {}))
    for part in tree.get("part", {}).values():
        part["questions"] = list(part.get("questions", ()))
    for name in _IN_ORDER:
        rows = tree.get(name, {})
        tree[name] = [rows[each] for each in dict.fromkeys([*order.get(name, ()), *rows]) if each in rows]
    return Definition.model_validate(tree | {name: list(tree.get(name, {}).values()) for name in _BY_ID}), media


def _by_key(rows: list[dict[str, Any]]) -> dict[str, Any]:
    """Each attribute and level under a key of its own, with its position, so that edits made apart combine."""
    return {
        row["id"]: {key: value for key, value in row.items() if key != "retired"}
        | {"position": position, "levels": {written(level): [n, level] for n, level in enumerate(row["levels"], 1)}}
        for position, row in enumerate(rows, 1)
    }


def _in_rows(table: dict[str, Any]) -> list[dict[str, Any]]:
    """Undoes `_by_key`."""
    return [
        {key: value for key, value in row.items() if key != "position"}
        | {"levels": [level for _, level in sorted(row.get("levels", {}).values(), key=_place)]}
        for row in sorted(table.values(), key=lambda row: row.get("position", 0))
    ]


def _place(level: list[Any]) -> tuple[object, ...]:
    return level[0], isinstance(level[1], str), level[1]
