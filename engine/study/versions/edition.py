"""The definition in use. Edits made apart combine key by key, and alike on every laptop."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import ValidationError

from engine.study.definition import Definition, revised
from engine.study.validation.cross_check import cross_check
from engine.study.versions.keys import Key, flatten, unflatten
from engine.study.versions.retiring import carry_over, keeping_levels


@dataclass(frozen=True)
class Version:
    id: str
    step: int  # one more than any version that its author had
    parents: tuple[str, ...]
    definition: Definition
    media: Mapping[str, str]  # file name -> content hash
    changes: tuple[Key, ...]
    corrections: tuple[str, ...] = ()  # ids that the author declared to mean what they meant before
    note: str = ""
    date: str = ""

    @cached_property
    def values(self) -> dict[Key, Any]:
        return flatten(self.definition, self.media)


@dataclass(frozen=True)
class Clash:
    """One key, changed in different ways by authors who had not seen each other's edits."""

    key: Key
    values: Mapping[str, Any]  # version id -> value; the last is in use


@dataclass(frozen=True)
class Edition:
    """The definition in use: the merge of all versions."""

    definition: Definition
    media: Mapping[str, str]
    heads: tuple[str, ...]  # the versions that no other builds on
    clashes: tuple[Clash, ...] = ()
    set_aside: tuple[str, ...] = ()  # heads whose edits could not be combined with the last one's

    @property
    def name(self) -> str:
        return "+".join(self.heads)


def in_order(versions: Iterable[Version]) -> list[Version]:
    return sorted(versions, key=lambda version: (version.step, version.id))


def edition_of(versions: Iterable[Version]) -> Edition:
    """A three-way merge of the heads, from their last common ancestor."""
    ordered = in_order(versions)
    built_on = {parent for version in ordered for parent in version.parents}
    heads, last = tuple(version.id for version in ordered if version.id not in built_on), ordered[-1]
    if len(heads) == 1:
        return Edition(last.definition, last.media, heads)
    ancestors: dict[str, set[str]] = {}
    for version in ordered:
        ancestors[version.id] = {version.id}.union(*(ancestors.get(parent, ()) for parent in version.parents))
    # A version that every head builds on has settled everything before it.
    shared = set.intersection(*(ancestors[head] for head in heads))
    base = next((version for version in reversed(ordered) if version.id in shared), ordered[0])
    values = dict(base.values)
    authors: dict[Key, list[Version]] = {}
    for version in (version for version in ordered if version.id not in ancestors[base.id]):
        for key in version.changes:
            values[key] = version.values.get(key)
            authors[key] = [
                *(other for other in authors.get(key, []) if other.id not in ancestors[version.id]),
                version,
            ]
    clashes = tuple(
        Clash(key, {version.id: version.values.get(key) for version in rivals})
        for key, rivals in authors.items()
        if any(version.values.get(key) != values[key] for version in rivals)
    )
    try:
        definition, media = unflatten(values)
        for version in ordered if definition.attributes else ():
            definition = revised(
                definition, attribute=keeping_levels(definition.attributes, version.definition.attributes)
            )
        if not cross_check(definition):
            return Edition(definition, media, heads, clashes)
    except ValidationError:
        pass
    # The edits contradict each other. The last stands whole; what only the others added keeps its answers.
    definition = last.definition
    for version in reversed(ordered):
        definition = carry_over(version.definition, definition)
    media = {name: digest for version in ordered for name, digest in version.media.items()}
    return Edition(definition, media, heads, clashes, heads[:-1])
