"""Cross-checks of the keys about raters: sentinels, anchors, gold answers and revised questions."""

import math
from collections.abc import Iterator
from itertools import islice

from engine.messages import Message, at
from engine.study.definition import Definition
from engine.study.examples import Answered, Known, Sentinel
from engine.study.places import all_at, by_id, entry, unknown
from engine.study.problems import did_you_mean
from engine.study.validation.attributes import unknown_options

MOST_REPORTED = 20  # of the problems in one list
_ADD = Message("remedy.add")


def sentinel_problems(definition: Definition) -> Iterator[Message]:
    found = (all_at(entry("sentinel", n), _sentinel(definition, row)) for n, row in enumerate(definition.sentinels))
    return islice((problem for problems in found for problem in problems), MOST_REPORTED)


def rater_problems(definition: Definition) -> Iterator[Message]:
    questions = definition.question_by_id
    for question in (question for question in definition.questions if question.revises):
        old = questions.get(question.revises)
        if old is None or old is question or old.kind != question.kind:
            remedy = did_you_mean(question.revises, questions.keys() - {question.id}, Message("remedy.name_revised"))
            yield at(by_id("question", question.id), Message("definition.revises", kind=question.kind, remedy=remedy))
    asked = (
        at(by_id("stimulus", stimulus.id), problem)
        for stimulus in definition.stimuli
        if stimulus.ask
        for problem in unknown("question_to_ask", stimulus.ask, questions, _ADD)
    )
    yield from islice(asked, MOST_REPORTED)
    for table, rows in (("anchor", definition.anchors), ("gold", definition.gold)):
        yield from islice(_known_answers(definition, table, rows), MOST_REPORTED)


def _sentinel(definition: Definition, sentinel: Sentinel) -> Iterator[Message]:
    yield from _unknown_stimuli(definition, sentinel)
    question = definition.question_by_id.get(sentinel.question)
    if question is None:
        yield from unknown("question", [sentinel.question], definition.question_by_id, _ADD)
    elif question.kind == "pair":
        if not _is_pair(sentinel):
            yield Message("example.pair_sides")
        if sentinel.answer not in ("left", "right"):
            yield Message("example.sentinel_pair_answer")
    elif question.kind == "yesno":
        if sentinel.left or sentinel.right or bool(sentinel.stimulus) != definition.kind_for(question.id).shows_stimuli:
            yield Message("example.yesno_sides")
        if sentinel.answer not in ("yes", "no"):
            yield Message("example.yesno_answer")
    else:
        yield Message("example.sentinel_kind", question=question.id, kind=question.kind)


def _known_answers(definition: Definition, table: str, rows: tuple[Known, ...]) -> Iterator[Message]:
    choices: dict[object, str] = {}
    for index, known in enumerate(rows):
        problem = next(_known(definition, known), None)
        if not problem and choices.setdefault((known.content, known.context), known.choice) != known.choice:
            code = "example.stimulus_contradicted" if known.stimulus else "example.pair_contradicted"
            problem = Message(code, **known.model_dump())
        if problem:
            yield at(entry(table, index), problem)


def _known(definition: Definition, known: Known) -> Iterator[Message]:
    """Only the first is reported, so each check may rely on those before it."""
    if not definition.kind_for(known.question).shows_stimuli:
        yield Message("example.no_right_answer")
    yield from unknown("question", [known.question], definition.question_by_id, _ADD)
    yield from _unknown_stimuli(definition, known)
    kind = definition.question_by_id[known.question].kind
    if kind == "pair" and not _is_pair(known):
        yield Message("example.pair_sides")
    if kind == "pair" and known.answer not in ("left", "right"):
        yield Message("example.pair_answer")
    if kind != "pair" and (known.left or known.right or not known.stimulus):
        yield Message("example.single_sides", kind=kind)
    if kind == "yesno" and known.answer not in ("yes", "no"):
        yield Message("example.yesno_answer")
    if kind == "grade" and not _is_number(known.answer):
        yield Message("example.grade_answer")


def _unknown_stimuli(definition: Definition, row: Answered) -> Iterator[Message]:
    if definition.kind_for(row.question).composes_options:
        return unknown_options(definition, (row.left, row.right))
    return unknown("stimulus", (row.stimulus, row.left, row.right), definition.stimulus_by_id, _ADD)


def _is_pair(row: Answered) -> bool:
    return bool(row.left and row.right) and row.left != row.right and not row.stimulus


def _is_number(text: str) -> bool:
    try:
        return math.isfinite(float(text))
    except ValueError:
        return False
