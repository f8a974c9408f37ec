"""What an edit leaves out is retired, since it may have answers; the fit drops it again if it has none."""

from collections.abc import Iterable, Sequence

from engine.study.attributes import Attribute
from engine.study.definition import Definition, revised
from engine.study.examples import Known, Sentinel
from engine.study.kiosk import Practice
from engine.study.protocol import Arm, Background, Part
from engine.study.records import Sitting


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
    attributes = _answered_only(definition.attributes, levels)
    if all(question.kind == "rating" for question in asked):  # none at all, or a control for nothing
        return definition
    if (asked, shown, attributes) == (definition.questions, definition.stimuli, definition.attributes):
        return definition
    return revised(definition, question=asked, stimulus=shown, attribute=attributes)


def keeping_levels(attributes: Iterable[Attribute], earlier: Iterable[Attribute]) -> tuple[Attribute, ...]:
    """With the texts that `earlier` had, and these lack, retired. A number needs no keeping, since any is read."""
    had = {attribute.id: attribute.scored_levels for attribute in earlier if not attribute.numeric}
    return tuple(a if a.numeric or a.id not in had else _retiring(a, (*had[a.id], *a.retired)) for a in attributes)


def _answered_only(attributes: Iterable[Attribute], shown: set[str]) -> tuple[Attribute, ...]:
    """Without the retired levels whose ids are not among `shown`."""
    return tuple(_retiring(a, [level for level in a.retired if a.level_id(level) in shown]) for a in attributes)


def _retiring(attribute: Attribute, levels: Iterable[object]) -> Attribute:
    retired = tuple(level for level in dict.fromkeys(levels) if level not in attribute.levels)
    return attribute.model_copy(update={"retired": retired})
