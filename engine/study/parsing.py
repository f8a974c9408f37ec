"""From the plain values of a `study.toml` to a definition, with a message for every fault of shape."""

import re
from collections.abc import Iterable
from copy import deepcopy
from difflib import get_close_matches
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from engine.messages import Message, at
from engine.study.definition import Definition
from engine.study.places import Location, setting, within
from engine.study.problems import did_you_mean

# Ours for pydantic's types of error, by how those begin
_REMEDIES = {
    "string_type": "value.text",
    "string_too_short": "value.empty_text",
    "too_short": "value.empty_list",
    "bool_": "value.boolean",
    "int_": "value.integer",
    "float_": "value.number",
    "finite_number": "value.finite",
    "model_type": "value.table",
    "dict_type": "value.table",
    "greater_than_equal": "value.at_least",
    "greater_than": "value.above",
    "less_than_equal": "value.at_most",
    "less_than": "value.below",
    "pin": "value.pin",
    **{f"levels_{fault}": "levels." + fault for fault in ("few", "mixed", "boolean", "other")},
}
_PLACEHOLDER = re.compile(r"\((\d* has no (title|text|id)|first|second)\)")


def parse(raw: dict[str, Any]) -> tuple[Definition | None, list[Message]]:
    """The definition and its faults. Faulty keys get placeholders, so that the rest can still be cross-checked."""
    try:
        return Definition.model_validate(raw), []
    except ValidationError as error:
        faults = _faults(raw, error)
    problems = [at(_place(raw, location), _problem(location, fault)) for location, fault in faults.items()]
    mended = deepcopy(raw)
    for _ in range(3):
        for location in reversed(faults):
            _patch(mended, location)
        try:
            return Definition.model_validate(mended), problems
        except ValidationError as error:
            faults = _faults(mended, error)
    return None, problems


def all_problems(faults: list[Message], further: Iterable[Message]) -> list[Message]:
    """The faults of `parse`, then each further problem once, unless it is about one of their placeholders."""
    return faults + [each for each in dict.fromkeys(further) if not (faults and _PLACEHOLDER.search(repr(each)))]


def _faults(raw: dict[str, Any], error: ValidationError) -> dict[Location, ErrorDetails]:
    faults: dict[Location, ErrorDetails] = {}
    for fault in error.errors():
        # A list whose rows all failed is also called empty, and each branch of a union fails apart.
        location, value = _walk(raw, fault["loc"])
        if fault["type"] == "missing":
            faults[fault["loc"]] = fault
        elif not (fault["type"] == "too_short" and value):
            faults.setdefault(location, fault)
    return faults


def _walk(value: Any, location: Location) -> tuple[Location, Any]:
    """As much of a location as the data has, and the value there."""
    for depth, step in enumerate(location):
        steps = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
        if step not in steps:
            return location[:depth], value
        value = value[step]
    return location, value


def _patch(raw: dict[str, Any], location: Location) -> None:
    """Put the nearest choice for a misspelt one and a placeholder for a required key, and remove any other."""
    *above, key = location or ("",)
    parent, choices = _walk(raw, tuple(above))[1], [each for each in types_at(location) if isinstance(each, str)]
    if choices and (meant := get_close_matches(str(_walk(raw, location)[1]).casefold(), choices, 1)):
        parent[key] = meant[0]
        return
    if key in ("title", "text", "id") and len(above) in (0, 2) and isinstance(parent, dict):
        if key in _keys(tuple(above)):
            shown = key == "text" and above[0] != "stimulus"  # by the editor's preview; the others must differ
            placeholder = "…" if shown else f"({above[-1] if above else ''} has no {key})"
            parent[key] = str(parent.get(key, "")).strip() or placeholder
            return
    elif key == "levels" and above[:1] == ["attribute"]:
        given = parent[key] if isinstance(parent.get(key), list) else []
        parent[key] = [*{str(level).strip(): 0 for level in given if str(level).strip()}, "(first)", "(second)"]
        return
    elif key == "kind" and above[:1] == ["question"]:
        parent[key] = "grade"  # the kind that asks least of the rest
        return
    if isinstance(parent, list) and isinstance(key, int):
        del parent[key : key + 1]
    elif isinstance(parent, dict) and key in parent:
        del parent[key]
    elif above:
        _patch(raw, tuple(above))


def types_at(location: Location) -> list[Any]:
    """The types and literal values that the key at a location takes, outermost first. Empty for an unknown key."""
    annotation: Any = Definition
    for step in location:
        for kind in _alternatives(annotation):
            if isinstance(kind, type) and issubclass(kind, BaseModel):
                annotation = _fields(kind).get(str(step))
                break
            if get_origin(kind) in (tuple, dict):
                annotation = get_args(kind)[get_origin(kind) is dict]
                break
        else:
            return []
    found = _alternatives(annotation)
    found += [item for kind in found if get_origin(kind) is tuple for item in _alternatives(get_args(kind)[0])]
    return [get_origin(kind) or kind for kind in found]


def _alternatives(annotation: Any) -> list[Any]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Annotated, Literal, Union, UnionType):
        return [kind for inner in arguments[: 1 if origin is Annotated else None] for kind in _alternatives(inner)]
    return [annotation]


def _fields(model: type[BaseModel]) -> dict[str, Any]:
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}


def _keys(location: Location) -> list[str]:
    models = [kind for kind in types_at(location) if isinstance(kind, type) and issubclass(kind, BaseModel)]
    return [key for model in models for key in _fields(model)]


def _place(raw: dict[str, Any], location: Location) -> Message:
    if not location:
        return Message("place.definition")
    last = max((depth for depth, step in enumerate(location) if isinstance(step, int)), default=None)
    if last is None:
        return setting(*location)
    if steps := location[last + 1 :]:
        return within(_place(raw, location[: last + 1]), *map(str, steps))
    row, of, number = _walk(raw, location)[1], _place(raw, location[:last]), int(location[last]) + 1
    if isinstance(row, dict) and row.get("id"):
        return Message("place.named_entry", key=location, of=of, number=number, name=str(row["id"]))
    return Message("place.entry", key=location, of=of, number=number)


def _problem(location: Location, fault: ErrorDetails) -> Message:
    kind, value = fault["type"], fault["input"]
    if kind == "extra_forbidden":
        keys = _keys(location[:-1])
        remedy = did_you_mean(str(location[-1]), keys, Message("remedy.remove_key", keys=keys))
        return Message("definition.unknown_key", remedy=remedy)
    if location == ("question",) and kind in ("missing", "too_short"):
        return Message("definition.no_question")
    if location[:1] == ("part",) and location[2:] == ("questions",) and kind in ("missing", "too_short"):
        return Message("protocol.part_without_questions")
    if kind == "missing":
        return Message("definition.missing_key")
    if kind == "tuple_type":
        return Message("definition.no_list", key=location[-1])
    if kind == "literal_error":
        *others, last = (choice for choice in types_at(location) if isinstance(choice, str))
        remedy = Message("value.choice", others=others, last=last)
    elif code := next((code for start, code in _REMEDIES.items() if kind.startswith(start)), None):
        remedy = Message(code, **fault.get("ctx", {}))
    else:
        remedy = Message("value.other", cause=fault["msg"])
    # A mistyped PIN must not be shown.
    if isinstance(value, str | int | float) and value != "" and "pin" not in location:
        return Message("value.refused", value=str(value)[:60], remedy=remedy)
    return remedy
