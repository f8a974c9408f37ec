"""What lies ahead of one respondent: the background questions that they still owe, and then their arm's parts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from numpy.random import Generator

from engine.adaptive.allocation import draw_arm, draw_order, in_order
from engine.adaptive.live_parts import LiveParts
from engine.study.definition import Definition
from engine.study.parts import WHOLE
from engine.study.protocol import ARM, Background, Part
from engine.study.records import Course, Sitting


@dataclass(frozen=True)
class Arrival:
    """What is known of a respondent when their sitting starts."""

    groups: Mapping[str, str] = field(default_factory=dict)  # with their arm, if they have one
    earlier: Sequence[Sitting] = ()
    context: str = ""
    given: Sequence[Course] = ()  # the first course of everyone whom this laptop has allocated


def may_decline(definition: Definition, question: Background) -> bool:
    return question.may_decline and question.id not in definition.required_groups


def lasting_answers(definition: Definition, arrival: Arrival) -> dict[str, str]:
    """By background question, what need not be asked again. Whoever declined a screening question may reconsider."""
    declined = {a.presentation.question for sitting in arrival.earlier for a in sitting.background if a.missing}
    known = {}
    for question in (question for question in definition.background if question.lasting):
        if arrival.groups.get(question.id) in question.options:
            known[question.id] = arrival.groups[question.id]
        elif question.id in declined and may_decline(definition, question) and not question.ineligible:
            known[question.id] = "skip"
    return known


def parts_for(live: LiveParts, arm: str) -> list[Part]:
    return [part for part in live.definition.parts if part.id in live.parts and part.is_for(arm)]


def draw_course(live: LiveParts, arrival: Arrival, answered: Mapping[str, str], rng: Generator) -> Course:
    """For someone who is eligible. Whoever has come before keeps their arm and their order."""
    definition = live.definition
    arm, block = arrival.groups.get(ARM, ""), None
    if all(arm != known.id for known in definition.arms):
        arm, block = draw_arm(definition, {**arrival.groups, **answered}, arrival.given, rng)
    if not definition.parts:
        return Course((WHOLE,), arm=arm, block=block)
    parts = parts_for(live, arm)
    before = [sitting.course for sitting in arrival.earlier if sitting.course.parts]
    order = before[0].order if before else draw_order(parts, arm, arrival.given, rng)
    had = {name for course in before for name in course.parts}
    spared = [part.id for part in parts if part.until_goal and _needless(live, part.id, had)]
    left_out = tuple(spared) if len(spared) < len(parts) else ()  # a study that is done still asks
    names = tuple(part.id for part in in_order(parts, order) if part.id not in left_out)
    return Course(names, left_out=left_out, order=order, arm=arm, block=block)


def _needless(live: LiveParts, part: str, had: set[str]) -> bool:
    """Someone who has answered about themselves is followed up, whatever the goal."""
    own = live.parts[part]
    return own.progress.done and not (part in had and own.definition.kind.asks_again_each_visit)
