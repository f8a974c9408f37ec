"""The comparison graph: which targets a chain of answers puts on one scale."""

from dataclasses import dataclass

import numpy as np

from engine.analysis.columns import NONE, Columns, question_ids
from engine.analysis.estimates import Finding
from engine.analysis.grouping import members
from engine.arrays import Bools, Ints, components, numbered
from engine.models.binary.result import Fit
from engine.study.definition import Definition


class Edge(Finding):
    a: str
    b: str
    answers: int
    a_chosen: int


class Graph(Finding):
    """One dimension's comparisons. Stimuli in different parts get no verdict against each other."""

    dimension: str
    linked: bool
    parts: list[list[str]]
    edges: list[Edge]


@dataclass(frozen=True)
class Links:
    """The connected components of one dimension's graph."""

    component: Ints  # (target,); targets with one number are linked, and may be compared
    linked: bool  # there are answers, and they link all that the study means to compare


def eligible(definition: Definition, fit: Fit) -> Bools:
    """(target,): those that the goal is about, which are all but stimuli that are retired or fail a hard check."""
    if not definition.kind.shows_stimuli:
        return np.ones(len(fit.targets), dtype=bool)
    return np.array([definition.stimulus_by_id[target.name].showable for target in fit.targets], dtype=bool)


def comparable_sets(definition: Definition, fit: Fit, dimension: str) -> Ints:
    """(target,): one number for the stimuli of a set, or for all targets where a yes/no question spans the sets."""
    spanned = any(q.kind == "yesno" and dimension in q.dimensions for q in definition.scored_questions)
    if spanned or not definition.kind.shows_stimuli:
        return np.zeros(len(fit.targets), dtype=np.intp)
    return numbered(definition.stimulus_by_id[target.name].set for target in fit.targets)


def on_dimension(definition: Definition, fit: Fit, rows: Columns, dimension: str) -> Bools:
    """(answer,): whether a question of the answer loads on the dimension."""
    loads = [dimension in definition.question_by_id[name].dimensions for name in question_ids(definition, fit)]
    padded = np.array([*loads, False])
    return np.asarray(padded[rows.question] | padded[rows.other_question])


def links_by_answers(definition: Definition, fit: Fit, fitted: Columns, dimension: str) -> Links:
    """A pair links its two stimuli, or levels. Any other answer links its target to all that were asked its question.

    Calibrated questions are on one scale already, so they count as one.
    """
    rows, count = fitted[on_dimension(definition, fit, fitted, dimension)], len(fit.targets)
    calibrated = [definition.question_by_id[name].threshold is not None for name in fit.questions]
    node = np.where(calibrated, count, count + 1 + np.arange(len(calibrated)))
    (_, left, right), alone, statements = rows.slot_pairs(), rows.kind != "pair", rows.other_question != NONE
    first = np.concatenate([left, rows.target[alone], rows.target[statements]])
    second = np.concatenate([right, node[rows.question[alone]], node[rows.other_question[statements]]])
    joined = components(count + 1 + len(calibrated), first, second)[:count]
    sets = comparable_sets(definition, fit, dimension)
    component = numbered(zip(joined.tolist(), sets.tolist(), strict=True))
    wanted = eligible(definition, fit) if definition.kind.ranks_targets else rows.count_by_target(count) > 0
    return Links(component, len(rows) > 0 and len(set(component[wanted])) == len(set(sets[wanted])))


def links_by_grades(definition: Definition, fit: Fit, component: Ints) -> Links:
    """A rater links all the stimuli that they graded. `component` (target,) numbers the components that this gives."""
    return Links(component, len(set(component[eligible(definition, fit)])) == 1)


def graph(definition: Definition, fit: Fit, fitted: Columns, dimension: str, links: Links) -> Graph:
    names = [target.name for target in fit.targets]
    asked = on_dimension(definition, fit, fitted, dimension)
    pairs, left, right = fitted[asked].slot_pairs()
    keys, edge = np.unique(np.minimum(left, right) * len(names) + np.maximum(left, right), return_inverse=True)
    chosen = np.bincount(edge, (left < right) == (fit.answers.first[asked][pairs] == 1))
    return Graph(
        dimension=dimension,
        linked=links.linked,
        parts=[[names[place] for place in places] for places in members(links.component)],
        edges=[
            Edge(a=names[key // len(names)], b=names[key % len(names)], answers=answers, a_chosen=int(wins))
            for key, answers, wins in zip(keys.tolist(), np.bincount(edge).tolist(), chosen.tolist(), strict=True)
        ],
    )
