"""Cross-checks of attributes, and of everything that names an attribute, a level or an option."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engine.messages import Message, at
from engine.study.attributes import MAYBE_THOUSANDS, Attribute, written
from engine.study.definition import Definition
from engine.study.places import all_at, by_id, setting, unknown, within
from engine.study.problems import did_you_mean

MOST_ATTRIBUTES, MOST_LEVELS = 20, 100
LARGEST = 1e12  # an id holds 15 digits


def attribute_problems(definition: Definition) -> Iterator[Message]:
    attributes = definition.attributes
    if len(attributes) > MOST_ATTRIBUTES:
        yield at(setting("attribute"), Message("attribute.too_many", n=len(attributes), most=MOST_ATTRIBUTES))
    shown = any(not stimulus.retired for stimulus in definition.stimuli)
    if shown and definition.kind.composes_options and not any(part.sets for part in definition.parts):
        yield at(setting("attribute"), Message("attribute.beside_stimuli"))
    for attribute in attributes:
        place = by_id("attribute", attribute.id)
        yield from all_at(place, _attribute(attribute, attributes))
        for key, names in (("texts", attribute.texts), ("files", attribute.files)):
            yield from all_at(within(place, key), _unknown_levels(attribute, names, attribute.level_by_name))
    for index, combination in enumerate(definition.options.forbid if attributes else ()):
        place = Message("place.entry", key=("options", "forbid", index), of="options.forbid", number=index + 1)
        yield from all_at(place, _combination(definition, {name: written(v) for name, v in combination.items()}))


def _attribute(attribute: Attribute, attributes: Iterable[Attribute]) -> Iterator[Message]:
    levels = attribute.levels
    names = [written(level) for level in (*levels, *attribute.retired)]
    if {"=", ";"} & set(attribute.id):
        yield Message("attribute.separator")
    for start in (f";{other.id}=" for other in attributes):
        yield from (Message("attribute.ambiguous", name=name, part=start) for name in names if start in name)
    yield from (Message("attribute.level_twice", name=name) for name, n in Counter(names).items() if n > 1)
    if not any(map(str.isalpha, "".join(names))) and (name := next(filter(MAYBE_THOUSANDS.fullmatch, names), "")):
        yield Message("attribute.comma", name=name)
    if len(levels) > MOST_LEVELS:
        yield Message("attribute.too_many_levels", n=len(levels), most=MOST_LEVELS)
    if max(map(abs, attribute.amounts), default=0) > LARGEST:
        yield Message("attribute.too_large", most=LARGEST)
    if attribute.numeric and attribute.better and list(levels) not in (sorted(levels), sorted(levels, reverse=True)):
        yield Message("attribute.unordered")
    if attribute.numeric and attribute.retired:
        yield Message("attribute.retired_number")
    for name in (name for name, text in attribute.texts.items() if not text.strip() and name not in attribute.files):
        yield Message("attribute.nothing_to_show", name=name)


def _combination(definition: Definition, combination: dict[str, str]) -> Iterator[Message]:
    known = definition.attribute_by_id
    if not combination:
        yield Message("attribute.empty_rule")
    yield from unknown("attribute", combination, known, Message("remedy.choose_among", names=list(known)))
    for name in (name for name in combination if name in known):
        yield from _unknown_levels(known[name], [combination[name]], map(written, known[name].levels))


def _unknown_levels(attribute: Attribute, names: Iterable[str], levels: Iterable[str]) -> Iterator[Message]:
    known = list(levels)
    among = Message("remedy.choose_among", names=known)
    for name in (name for name in names if name not in known):
        remedy = among if attribute.numeric else did_you_mean(name, known, among)
        yield Message("attribute.no_level", attribute=attribute.id, name=name, remedy=remedy)


def unknown_options(definition: Definition, names: Iterable[str]) -> Iterator[Message]:
    """Of a sentinel, an anchor or practice. They are shown as they stand, so the rules hold for them too."""
    ids, attributes = definition.option_ids, definition.attributes
    for name in filter(None, names):
        if (option := ids.read(name)) is None:
            yield Message("attribute.no_option", name=name, example=ids.of(tuple(a.levels[0] for a in attributes)))
            continue
        if definition.options.forbids(attributes, option):
            yield Message("attribute.forbidden_option", name=name)
        for attribute, level in zip(attributes, option, strict=True):
            yield from _unknown_levels(
                attribute, [level] if isinstance(level, str) else [], map(written, attribute.levels)
            )
