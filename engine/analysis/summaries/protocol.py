"""Descriptive figures of a study with a protocol: who was in each arm, and how ratings were given."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

from engine.study.protocol import ARM
from engine.study.records import Study


def labels_by_arm(study: Study) -> dict[str, dict[str, Counter[str]]]:
    """People by kind of group, arm and label, as last known. An empty arm or label stands for none."""
    definition = study.definition
    people = {s.respondent.id: s.respondent.groups for s in study.sittings if s.answers or s.course.parts}.values()
    own = [groups.get(ARM, "") if definition.arms else "" for groups in people]
    arms = [arm for arm in dict.fromkeys([*(arm.id for arm in definition.arms), *own]) if arm in own]
    kinds = dict.fromkeys([*definition.background_by_id, *sorted({kind for groups in people for kind in groups})])
    return {
        kind: {arm: Counter(g.get(kind, "") for g, its in zip(people, own, strict=True) if its == arm) for arm in arms}
        for kind in kinds
        if arms and not (kind == ARM and definition.arms)
    }


@dataclass(frozen=True)
class Rated:
    question: str
    steps: Counter[str]
    mean: float


def ratings_given(study: Study) -> Iterator[Rated]:
    """For each question of a part of ratings that anyone answered."""
    answers = [answer for sitting in study.sittings for answer in sitting.answers if not answer.missing]
    for question in study.definition.question_by_id:
        if values := [answer.value for answer in answers if answer.presentation.question == question]:
            yield Rated(question, Counter(values), fmean(map(float, values)))
