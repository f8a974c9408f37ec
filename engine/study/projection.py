"""A study as one plain study for each part. A question belongs to one part, and so do its answers."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from engine.study.parts import WHOLE, part_definitions
from engine.study.records import Answer, Sitting, Study
from engine.study.versions.retiring import answered_definition


def project(study: Study) -> dict[str, Study]:
    """By part. Arms and background answers are already the respondents' groups. With no protocol, the study itself."""
    if not study.definition.has_protocol:
        return {WHOLE: study}
    studies = {}
    for part, definition in part_definitions(study.definition).items():
        own = set(definition.question_by_id)
        people, machines = (tuple(within_part(each, part, own)) for each in (study.sittings, study.machines))
        definition = answered_definition(definition, (*people, *machines))
        studies[part] = Study(definition, people, machines, study.reworded & own)
    return studies


def within_part(sittings: Iterable[Sitting], part: str, questions: set[str]) -> Iterator[Sitting]:
    """Those that reached the part, with its answers and its ending."""
    for sitting in sittings:
        answers = tuple(_as_grade(a) for a in sitting.answers if a.presentation.questions[0] in questions)
        if answers or part in sitting.course.reached:
            yield replace(sitting, answers=answers, ending=sitting.course.endings.get(part) or sitting.ending)


def _as_grade(answer: Answer) -> Answer:
    shown = answer.presentation
    return replace(answer, presentation=replace(shown, kind="grade")) if shown.kind == "rating" else answer
