"""Each part of a visit as a plain definition, so that choosing, fitting and analysis never hear of parts."""

from typing import Any

from engine.study.definition import Definition, Question, Stimulus, revised
from engine.study.kiosk import GroupTarget
from engine.study.protocol import Allocation, Part

WHOLE = ""  # the id of the one part of a study that names none


def part_definitions(definition: Definition) -> dict[str, Definition]:
    """By part, in the author's order. Ratings stand as grades. A study with no protocol gives itself."""
    if not definition.has_protocol:
        return {WHOLE: definition}
    plain: dict[str, Any] = {"background": (), "arm": (), "part": (), "allocation": Allocation(), "required_groups": ()}
    if not definition.parts:
        return {WHOLE: revised(definition, **plain, group=definition.named_groups)}
    parts = (part for part in definition.parts if definition.questions_of(part))
    return {part.id: revised(definition, **plain, **_own_keys(definition, part)) for part in parts}


def own_result_parts(definition: Definition) -> list[str]:
    """Those whose result for one person staff may see. A part that some arm lacks would give the arm away."""
    hidden = definition.concealed_parts
    return [name for name, part in part_definitions(definition).items() if part.has_own_results and name not in hidden]


def has_own_results(definition: Definition) -> bool:
    return bool(own_result_parts(definition))


def share_of_people(definition: Definition, part: Part) -> float:
    """Of new people, those whose arm has the part."""
    arms = [arm for arm in definition.arms if not arm.retired]
    return sum(arm.ratio for arm in arms if part.is_for(arm.id)) / sum(arm.ratio for arm in arms) if arms else 1.0


def parts_with_an_end(definition: Definition) -> list[Part]:
    """Those that say when the study is done. Answers about oneself, and ratings, only if a number of people is set."""
    return [
        part
        for part in definition.parts
        if not part.retired and share_of_people(definition, part)
        if part.goal.over(definition.goal).respondents
        or not (part.id in definition.rating_parts or definition.kind_of(part).stops_each_sitting)
    ]


def _own_keys(definition: Definition, part: Part) -> dict[str, Any]:
    questions = definition.questions_of(part)
    own, kind = {question.id for question in questions}, definition.kind_of(part)
    rows = {"sentinel": definition.sentinels, "anchor": definition.anchors, "gold": definition.gold}
    examples: dict[str, list[Any]] = {key: [row for row in each if row.question in own] for key, each in rows.items()}
    examples["practice"] = [row for row in definition.practice if (row.question or row.left) in own]
    named = {name for each in examples.values() for row in each for name in (row.stimulus, row.left, row.right)}
    stimuli = _stimuli(definition, part, named) if kind.shows_stimuli and not kind.composes_options else ()
    criteria = {name for s in stimuli for name in s.structured} | {name for q in questions for name in q.dimensions}
    order = [name for name in definition.policy.order if name in criteria] if definition.policy else []
    return examples | {
        "measures": part.measures or definition.measures,
        "goal": part.goal.over(definition.goal),
        "sitting": part.sitting.over(definition.sitting),
        "question": [_question(question, own) for question in questions],
        "stimulus": stimuli,
        "attribute": definition.attributes if kind.composes_options else (),
        "options": definition.options if kind.composes_options else {},
        "policy": {"order": order} if order and kind.shows_stimuli else None,
        "group": _groups(definition, part),
    }


def _question(question: Question, own: set[str]) -> Question:
    as_grade = {"kind": "grade", "steps": None, "ends": ()} if question.kind == "rating" else {}
    return question.model_copy(update=as_grade | {"revises": question.revises if question.revises in own else ""})


def _stimuli(definition: Definition, part: Part, named: set[str]) -> tuple[Stimulus, ...]:
    """Those of other sets are retired, so that answers given before an edit still count; an example keeps its own."""
    return tuple(
        s.model_copy(update={"scored": False} if s.id in named else {"retired": True})
        if part.sets and s.set not in part.sets
        else s
        for s in definition.stimuli
    )


def _groups(definition: Definition, part: Part) -> tuple[GroupTarget, ...]:
    """A quota is the whole study's, so it holds back only the parts that every arm has."""
    if all(part.is_for(arm.id) for arm in definition.arms):
        return definition.named_groups
    return tuple(group.model_copy(update={"target": None}) for group in definition.named_groups)
