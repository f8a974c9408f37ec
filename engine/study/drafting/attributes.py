"""Attributes in a definition in the making. Whatever names an attribute or a level follows it."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import deepcopy
from typing import Any

from engine.study.attributes import Attribute, Level, written
from engine.study.drafting.values import Item, Values, unused, value_at

_BY_ATTRIBUTE = (("attributes",), ("units",), ("recordings", "attributes"))
_BY_LEVEL = (("levels",), ("files",), ("recordings", "levels"))


def attribute_in(values: Values, name: str) -> Values:
    return next((row for row in values.get("attribute", ()) if row["id"] == name), {})


def labels(attribute: Mapping[str, Any]) -> dict[str, str]:
    """What respondents read of each level, by its name."""
    return {name: attribute["texts"].get(name) or name for name in map(written, attribute.get("levels", ()))}


def with_units(attribute: Mapping[str, Any]) -> dict[str, str]:
    """As `labels`, with each number in its unit."""
    unchecked = Attribute.model_construct(**attribute)
    return {written(level): unchecked.label(level) for level in attribute.get("levels", ())}


def option_in(values: Values, name: str) -> dict[str, str]:
    """Its levels by attribute, whether or not they exist. Empty for what is no option."""
    known = "|".join(re.escape(row["id"]) for row in values.get("attribute", ()))
    _, *parts = re.split(f"(?:^|;)({known})=", name)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def option_id(values: Values, levels: Mapping[str, str]) -> str:
    """With the first level of each attribute that `levels` lacks."""
    rows = values["attribute"]
    return ";".join(f"{row['id']}={levels.get(row['id']) or next(iter(labels(row)), '')}" for row in rows)


def with_attributes(values: Values, rows: Sequence[Values]) -> Values:
    """Added, removed or in another order."""
    changed = deepcopy(values | {"attribute": list(rows)})
    for gone in (row for row in values["attribute"] if not attribute_in(changed, row["id"])):
        _rename_levels(changed, gone, dict.fromkeys([*labels(gone), *gone["retired"]], ""))
        for table in _tables(changed, _BY_ATTRIBUTE):
            table.pop(gone["id"], None)
    for row, side in _options_named(changed):
        if levels := option_in(values, row[side]):
            row[side] = option_id(changed, levels)
    return changed


def with_levels(values: Values, place: int, typed: Sequence[Level], answered: Collection[str] = ()) -> Values:
    """One that takes another's place is that one, renamed; or reworded, if its name is among the `answered`."""
    values = deepcopy(values)
    attribute = values["attribute"][place]
    was, texts = labels(attribute), attribute["texts"]
    by_label = {label: name for name, label in was.items()}
    levels = [by_label.get(level, level) if isinstance(level, str) else level for level in typed]
    gone = [name for name in was if name not in map(written, levels)]
    come = [n for n, level in enumerate(levels) if written(level) not in was]
    names = dict.fromkeys(gone, "")
    for old, n in zip(gone, come, strict=True) if len(gone) == len(come) else ():
        if old in answered:
            texts[old], levels[n] = levels[n], old
            del names[old]
        else:
            names[old] = written(levels[n])
    numeric = not any(isinstance(level, str) for level in levels)
    for name in () if numeric else [name for name, text in texts.items() if text and text not in typed]:
        del texts[name]  # what was typed is what respondents read
    attribute |= {"levels": levels, "retired": [n for n in attribute["retired"] if n not in levels and not numeric]}
    _rename_levels(values, attribute, names)
    return values


def as_shown(values: Values, item: Item) -> dict[str, object]:
    """What respondents see of an attribute's heading and unit, or of a level."""
    kind, name = item
    attribute, level = attribute_in(values, name.partition("=")[0]), name.partition("=")[2]
    if kind == "attribute":
        shown, tables = {"text": attribute["text"] or name, "unit": attribute["unit"]}, ("attributes", "units")
    else:
        shown = {"text": attribute["texts"].get(level, level), "file": attribute["files"].get(level, "")}
        tables = ("levels", "files")
    for tag, language in values["languages"].items():
        keys = zip((tag, f"{tag} {list(shown)[1]}"), tables, strict=True)
        shown |= {key: language[table][name] for key, table in keys if name in language.get(table, {})}
    return shown


def as_new_level(values: Values, name: str) -> Values:
    """The changed level goes on under another name. Saving retires the stored one."""
    values, (owner, _, old) = deepcopy(values), name.partition("=")
    attribute = attribute_in(values, owner)
    label = labels(attribute)[old]
    new = unused(label, {*attribute["levels"], *attribute["retired"]})
    attribute["levels"] = [new if level == old else level for level in attribute["levels"]]
    attribute["texts"].setdefault(old, label)
    _rename_levels(values, attribute, {old: new})
    if attribute["texts"][new] == new:
        del attribute["texts"][new]
    return values


def _rename_levels(values: Values, attribute: Values, names: Mapping[str, str]) -> None:
    """An empty name removes what is the level's own. A rule or an example that names it stays, to be pointed out."""
    owner = attribute["id"]
    own = [(attribute[key], "") for key in ("texts", "files")]
    for table, prefix in (*own, *((table, f"{owner}=") for table in _tables(values, _BY_LEVEL))):
        moved = {new: table.pop(prefix + old) for old, new in names.items() if prefix + old in table}
        table.update({prefix + new: value for new, value in moved.items() if new})
    for rule in value_at(values, ("options", "forbid"), ()):
        if owner in rule and (new := names.get(written(rule[owner]))):
            rule[owner] = new
    for row, side in _options_named(values) if attribute_in(values, owner) else ():
        if levels := option_in(values, row[side]):
            level = levels.get(owner, "")
            row[side] = option_id(values, levels | {owner: names.get(level) or level})


def _tables(values: Values, locations: Sequence[tuple[str, ...]]) -> list[dict[str, str]]:
    return [value_at(language, steps, {}) for language in values["languages"].values() for steps in locations]


def _options_named(values: Values) -> Iterator[tuple[Values, str]]:
    rows = (row for examples in ("sentinel", "practice", "anchor", "gold") for row in values.get(examples, ()))
    return ((row, side) for row in rows for side in ("left", "right") if row.get(side))
