"""The definition of a kiosk study that asks people what a machine was not sure of."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.analysis.estimates import Unknown, Wording
from engine.analysis.raters.machines.cascade import cross_fit
from engine.analysis.raters.machines.panel import Panel, panels
from engine.messages import Message
from engine.models.ratings import Unit, judge_name
from engine.study.definition import Definition, Question, revised
from engine.study.problems import InputError
from engine.study.records import Study
from engine.study.versions.retiring import without_unused


@dataclass(frozen=True)
class Deferral:
    judge: str
    threshold: float
    deferred: int
    cases: int
    definition: Definition


def defer(study: Study, judge: str | None = None, below: float | None = None, *, word: Wording) -> Deferral:
    """Without `below`, by the threshold that the gold answers favour. `word` writes the new study's texts."""
    found = panels(study)
    judges = sorted({name for panel in found for name in panel.judges})
    if not judges:
        raise InputError([Message("defer.no_machine")])
    versions = {judge_name(sitting) for sitting in study.machines if sitting.respondent.code == judge} & set(judges)
    if judge not in judges and len(versions) == 1:
        judge = versions.pop()
    if judge not in judges and (judge or len(judges) > 1):
        raise InputError([Message("defer.which_machine", names=judges)])
    judge = judge or judges[0]
    if below is None:
        tried = cross_fit(found, judge)
        if isinstance(tried, Unknown):
            raise InputError([Message("defer.no_threshold", reason=tried.reason)])
        below = tried.threshold
    unsure, cases = [], 0
    for panel in (panel for panel in found if judge in panel.judges):
        rater = panel.judges[judge]
        given = np.unique(panel.table.unit[panel.table.rater == rater])
        sure = (panel.confidence(rater) >= below) & (panel.said(rater) != panel.tie)
        unsure.append((panel, [panel.table.units[unit] for unit in given[~sure[given]]]))
        cases += len(given)
    deferred = sum(len(units) for _, units in unsure)
    if not deferred:
        raise InputError([Message("defer.nothing_left", judge=judge)])
    return Deferral(judge, below, deferred, cases, _definition(study.definition, unsure, word))


def _binary(panel: Panel, word: Wording) -> Iterator[Question]:
    """The kiosk asks only yes or no: of each category, or of each grade above the lowest."""
    question, levels = panel.table.question.model_copy(update={"revises": "", "retired": False}), panel.table.levels
    if question.kind in ("pair", "yesno"):
        yield question
        return
    for level in levels[question.kind == "grade" or len(levels) == 2 :]:
        sign, code = (">=", "defer.is_at_least") if question.kind == "grade" else ("=", "defer.is_category")
        text = word(Message(code, question=question.text, level=level))
        yield Question(id=question.id + sign + level, kind="yesno", text=text, dimension=question.dimension)


def _definition(old: Definition, unsure: list[tuple[Panel, list[Unit]]], word: Wording) -> Definition:
    questions, ask = list[Question](), dict[str, dict[str, None]]()
    for panel, units in unsure:
        own = list(_binary(panel, word)) if units else []
        questions += own
        for name in (name for unit in units for name in unit.stimuli):
            ask.setdefault(name, {}).update(dict.fromkeys(question.id for question in own))
    kept = {question.id for question in questions}
    spare = [q.model_copy(update={"retired": True, "revises": ""}) for q in old.questions if q.id not in kept]
    stimuli = [
        s.model_copy(
            update={"ask": tuple(ask[s.id]), "retired": False} if s.id in ask else {"ask": (), "retired": True}
        )
        for s in old.stimuli
    ]
    labels = all(question.kind == "yesno" for question in questions)
    keys: dict[str, Any] = {
        "title": word(Message("defer.title", title=old.title)),
        "goal": old.goal.model_copy(update={"kind": "labels" if labels else "scores"}),
        "question": (*questions, *spare),
        "stimulus": tuple(stimuli),
        "policy": None,
        "anchor": tuple(known for known in old.anchors if known.question in kept),
        "gold": tuple(k for k in old.gold if k.question in kept and all(s in ask for s in k.content[1:] if s)),
    }
    new = revised(old, **keys)
    # Translations and recordings name questions and stimuli, which must then stay, retired.
    return new if old.languages or old.kiosk_files() else without_unused(new, set(), set())
