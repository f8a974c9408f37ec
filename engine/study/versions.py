"""A definition's history. Edits made apart combine key by key, and alike on every laptop."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import ValidationError

from engine.study.attribute_versions import answered_only, by_key, in_rows, keeping_levels
from engine.study.definition import Definition, Known, Part, Sentinel
from engine.study.definition import revised as revised
from engine.study.kiosk import Practice
from engine.study.protocol import Arm, Background
from engine.study.records import Sitting
from engine.study.validation import cross_check

Key = tuple[str, ...]  # such as ("question", "clearer", "text") or ("media", "a.png")
_BY_ID = ("question", "stimulus")
_IN_ORDER = ("background", "arm", "part")  # by id too, with their order as a value of its own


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
    """One key, changed in different ways by authors who had not ancestors each other's edits."""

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
    tree["attribute"] = by_key(tree.get("attribute", []))
    return dict(_leaves((), {**tree, "media": dict(media)}))


def changed_keys(before: Mapping[Key, Any], after: Mapping[Key, Any]) -> tuple[Key, ...]:
    return tuple(key for key in {**after, **before} if before.get(key) != after.get(key))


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
        definition, media = _unflatten(values)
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


def carry_over(old: Definition, new: Definition) -> Definition:
    """`new`, with what it left out retired and everything in order of first appearance, which fixes the unit."""
    retired = {"retired": True}
    questions = {q.id: q.model_copy(update=retired) for q in old.questions} | new.question_by_id
    stimuli = {s.id: s.model_copy(update=retired) for s in old.stimuli} | {s.id: s for s in new.stimuli}
    protocol = {"background": _with_retired(old.background, new.background), "arm": _with_retired(old.arms, new.arms)}
    new = revised(new, attribute=keeping_levels(new.attributes, old.attributes))
    return revised(
        new, question=tuple(questions.values()), stimulus=tuple(stimuli.values()), part=_parts(old, new), **protocol
    )


def _with_retired(old: Sequence[Background | Arm], new: Sequence[Background | Arm]) -> list[Background | Arm]:
    kept = {row.id for row in new}
    return [*new, *(row.model_copy(update={"retired": True}) for row in old if row.id not in kept)]


def _parts(old: Definition, new: Definition) -> list[Part]:
    """A question that was left out stays in its part, and keeps that part, retired, if it was left out too."""
    parts = {part.id: part for part in new.parts}
    placed = {*new.question_by_id, *(name for part in new.parts for name in part.questions)}
    for part in old.parts if new.parts else ():
        if gone := [name for name in part.questions if name not in placed]:
            now = parts.get(part.id) or part.model_copy(update={"retired": True, "questions": ()})
            parts[part.id] = now.model_copy(update={"questions": (*now.questions, *gone)})
    return list(parts.values())


def answered_definition(definition: Definition, sittings: Iterable[Sitting]) -> Definition:
    if not any(
        row.retired for rows in (definition.questions, definition.stimuli, definition.attributes) for row in rows
    ):
        return definition
    shown = {answer.presentation for sitting in sittings for answer in sitting.answers}
    return without_unused(definition, {q for p in shown for q in p.questions}, {s for p in shown for s in p.stimuli})


def without_unused(definition: Definition, questions: set[str], stimuli: set[str]) -> Definition:
    """Leave out what was retired before anyone answered it: it must neither get a score nor anchor the unit."""
    examples: list[Sentinel | Practice | Known] = [*definition.sentinels, *definition.practice, *definition.anchors]
    questions = questions | {name for e in examples for name in (e.question, e.left, e.right)}
    stimuli = stimuli | {name for e in examples for name in (e.stimulus, e.left, e.right)}
    stimuli = stimuli | set(definition.kiosk.lab.reference.values())
    asked = tuple(q for q in definition.questions if not q.retired or q.id in questions)
    shown = tuple(s for s in definition.stimuli if not s.retired or s.id in stimuli)
    levels = {level for name in stimuli for level in definition.option_ids.levels_in(name)}
    attributes = answered_only(definition.attributes, levels)
    if not asked or (asked, shown, attributes) == (definition.questions, definition.stimuli, definition.attributes):
        return definition
    return revised(definition, question=asked, stimulus=shown, attribute=attributes)


def _leaves(key: Key, value: Any) -> Iterator[tuple[Key, Any]]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _leaves((*key, name), inner)
    else:
        yield key, value


def _unflatten(values: Mapping[Key, Any]) -> tuple[Definition, dict[str, str]]:
    tree: dict[str, Any] = {}
    for (*above, name), value in values.items():
        if value is not None:
            table = tree
            for step in above:
                table = table.setdefault(step, {})
            table[name] = value
    media, order = tree.pop("media", {}), tree.pop("order", {})
    tree["attribute"] = in_rows(tree.get("attribute", {}))
    for part in tree.get("part", {}).values():
        part["questions"] = list(part.get("questions", ()))
    for name in _IN_ORDER:
        rows = tree.get(name, {})
        tree[name] = [rows[each] for each in dict.fromkeys([*order.get(name, ()), *rows]) if each in rows]
    return Definition.model_validate(tree | {name: list(tree.get(name, {}).values()) for name in _BY_ID}), media
