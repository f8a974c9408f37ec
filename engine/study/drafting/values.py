"""Edits of a draft's questions and stimuli, and of any one value.

Every change gives new values that share all that did not change, so that an undo history is cheap.
"""

from collections.abc import Collection, Iterable, Mapping
from copy import deepcopy
from itertools import count
from typing import Any

from engine.study.definition import Definition
from engine.study.drafting.protocol import drop_unused, measured_by, moved, part_of, rename_in_protocol
from engine.study.places import Location

Values = dict[str, Any]
Item = tuple[str, str]  # "question" or "stimulus", and an id
KINDS = ("question", "stimulus", "background")
_PLURAL = {"question": "questions", "stimulus": "stimuli", "background": "background", "part": "intros", "arm": "arms"}


def values_of(definition: Definition) -> Values:
    return definition.model_dump(mode="json", exclude_none=True)


def value_at(values: Any, location: Location, otherwise: Any = None) -> Any:
    try:
        for step in location:
            values = values[step]
    except LookupError:
        return otherwise
    return values


def with_value(values: Any, location: Location, value: object) -> Any:
    """None removes the key or the row."""
    step, *rest = location
    changed = values.copy()
    if rest:
        changed[step] = with_value(value_at(values, (step,), {}), tuple(rest), value)
    elif value is not None:
        changed[step] = value
    elif value_at(values, (step,)) is not None:
        del changed[step]
    return changed


def unused(name: str, taken: Collection[str], ending: str = "") -> str:
    """The first of name, name-2, name-3 and so on that is free."""
    names = (f"{name}-{number}{ending}" if number > 1 else name + ending for number in count(1))
    return next(candidate for candidate in names if candidate not in taken)


def ids_of(values: Values, kind: str) -> list[str]:
    return [row["id"] for row in values.get(kind, ())]


def renamed(values: Values, kind: str, names: Mapping[str, str]) -> Values:
    """Give the rows of a list other ids wherever they are named. An empty id removes one, and all that names it."""
    values = deepcopy(values)
    values[kind] = [row | {"id": new} for row in values[kind] if (new := names.get(row["id"], row["id"]))]
    for table in _tables_by_id(values, kind):
        entries = {new: entry for name, entry in table.items() if (new := names.get(name, name))}
        table.clear()
        table.update(entries)
    rename_in_protocol(values, kind, names)
    return _with_references_renamed(values, kind, names)


def with_files_renamed(values: Values, names: Mapping[str, str]) -> Values:
    values = deepcopy(values)
    places = [*((row, "file") for row in values["stimulus"]), (values["kiosk"]["lab"], "volume_check")]
    for row in (*values.get("attribute", ()), *values.get("background", ())):
        places += [(row["files"], name) for name in row["files"]]
    for language in values["languages"].values():
        places += [(table, key) for table in (language["files"], *language["recordings"].values()) for key in table]
    for table, key in places:
        table[key] = names.get(table[key], table[key])
    return values


def without(values: Values, base: Values, kind: str, names: Iterable[str]) -> Values:
    """What the study has stored is retired, since another laptop may hold answers to it. The rest is removed."""
    names = set(names)
    stored = {row["id"]: row | {"retired": True} for row in base.get(kind, ()) if row["id"] in names}
    values = renamed(values, kind, dict.fromkeys(names - stored.keys(), ""))
    values[kind] = [stored.get(row["id"], row) for row in values.get(kind, ())]
    for table, before in zip(_tables_by_id(values, kind), _tables_by_id(base, kind, values), strict=True):
        table.update({name: before[name] for name in stored if name in before})
    drop_unused(values)
    return _with_references_renamed(values, kind, dict.fromkeys(names, ""))


def as_shown(values: Values, item: Item) -> dict[str, object]:
    """What respondents see of a question or stimulus, and what decides the meaning of their answer."""
    kind, name = item
    row: Values = next((row for row in values[kind] if row["id"] == name), {})
    meaning = ("text", "file", "dimension", "also", "reverse", "ends", "options")
    shown: dict[str, object] = {key: row[key] for key in meaning if key in row}
    for tag, language in values["languages"].items():
        tables = {tag: language.get(_PLURAL[kind], {}), f"{tag} file": language["files"] if kind == "stimulus" else {}}
        shown |= {key: table[name] for key, table in tables.items() if name in table}
    return shown


def as_new(values: Values, base: Values, item: Item, *, answered: bool = True) -> Values:
    """The changed question or stimulus goes on under a new id, and the stored one retires as it was.

    An `answered` question about stimuli that had a dimension to itself leaves it too, or one score would blend the two.
    """
    kind, name = item
    new = unused(name, {each for table in KINDS for each in ids_of(values, table)})
    values = renamed(values, kind, {name: new})
    old = next(row for row in base[kind] if row["id"] == name)
    for row in (row for row in values[kind] if row["id"] == new and row.get("slope") == old.get("slope")):
        if slope := row.pop("slope", None):  # calibrated for the old wording, of which only the direction holds
            row["reverse"] = (slope[0] if isinstance(slope, list) else slope) < 0
        row.pop("threshold", None)
    if kind == "question" and answered and measured_by(values, part_of(values, new)) == "stimuli":
        asked = [row for row in values[kind] if not row["retired"]]
        sharing = [row for row in asked if old["dimension"] in (row["dimension"], *row["also"])]
        if [row["id"] for row in sharing] == [new] and not sharing[0]["also"]:
            sharing[0]["dimension"] = unused(new, {row["dimension"] for row in values[kind]})
    values[kind].append(old)
    if kind == "question" and (part := part_of(base, name) or part_of(values, new)):
        values = moved(values, [name], part["id"])
    return without(values, base, kind, [name])


def rebased(base: Any, mine: Any, theirs: Any) -> Any:
    """My changes to `base`, made again on a version that came meanwhile. Where both changed a key, mine stands."""
    if mine == base or base == theirs:
        return theirs if mine == base else mine
    if all(isinstance(side, dict) for side in (mine, theirs)):
        before = base or {}
        merged = {key: rebased(before.get(key), mine.get(key), theirs.get(key)) for key in theirs | mine}
        return {key: value for key, value in merged.items() if value is not None}
    sides = (base or [], mine, theirs)
    if all(isinstance(side, list) and all(isinstance(row, dict) and "id" in row for row in side) for side in sides):
        return list(rebased(*({row["id"]: row for row in side} for side in sides)).values())
    return mine


def _tables_by_id(values: Values, kind: str, languages_of: Values | None = None) -> list[dict[str, str]]:
    inside: list[Location] = [(_PLURAL[kind],), ("recordings", _PLURAL[kind]), *[("files",)] * (kind == "stimulus")]
    tags = (languages_of or values)["languages"]
    return [value_at(values, ("languages", tag, *steps), {}) for tag in tags for steps in inside]


def _with_references_renamed(values: Values, kind: str, names: Mapping[str, str]) -> Values:
    for examples in ("sentinel", "practice", "anchor", "gold") if kind in ("question", "stimulus") else ():
        kept = []
        for row in values.get(examples, ()):
            sides = ("left", "right") if (kind == "stimulus") == bool(row.get("question")) else ()
            changes = {key: names[row[key]] for key in (kind, *sides) if row.get(key) in names}
            if all(changes.values()):
                kept.append(row | changes)
        values[examples] = kept
    if kind == "stimulus":
        lab = values["kiosk"]["lab"]
        lab["reference"] = {key: new for key, name in lab["reference"].items() if (new := names.get(name, name))}
    return values
