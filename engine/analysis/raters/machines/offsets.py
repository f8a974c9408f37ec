"""Which way a machine departs from people: overall, and by kind of stimulus."""

from collections.abc import Iterator, Sequence

import numpy as np

from engine.analysis.estimates import Estimate, Unknown
from engine.analysis.grouping import means
from engine.analysis.raters.gaps import against_others, crossed_gap, mean_gap
from engine.analysis.raters.kind_bias import KindBias, Kinds, labels_of, level_of, of_pairs, of_stimuli
from engine.analysis.raters.machines.panel import Panel
from engine.arrays import Floats, numbered
from engine.messages import Message
from engine.models.ratings import Ratings, renumbered
from engine.study.definition import Definition

FEWEST_STIMULI, FEWEST_PEOPLE = 5, 3


def _shared(panel: Panel, rater: int) -> tuple[Ratings, Ratings]:
    """The machine's first answers and people's, on the units that both judged. Only in a pair does a tie count."""
    kept = panel.firsts.where((panel.firsts.level != panel.tie) | (panel.table.question.kind == "pair"))
    own, people = kept.rater == rater, panel.of_people(kept)
    both = np.isin(kept.unit, np.intersect1d(kept.unit[own], kept.unit[people]))
    return kept.where(own & both), kept.where(people & both)


def _values(table: Ratings) -> Floats:
    """(answer,): a grade; 1 for yes; in a pair, 1 for the unit's first stimulus and a half for a tie."""
    return (np.array([1, 0, 0.5]) if table.values is None else table.values)[table.level]


def offsets(panel: Panel, rater: int) -> tuple[Estimate | Unknown, Estimate | Unknown]:
    """Its answers less people's: those who judged, and the population that they came from."""
    if panel.table.values is None:
        return (Unknown(Message("unknown.no_higher")),) * 2
    own, people = _shared(panel, rater)
    stimulus = numbered(unit.stimuli for unit in own.units)[people.unit]
    if len(np.unique(stimulus)) < FEWEST_STIMULI:
        return (Unknown(Message("unknown.few_shared", n=FEWEST_STIMULI)),) * 2
    gaps, spread = means(own.unit, _values(own))[people.unit] - _values(people), float(_values(people).std())
    fixed = mean_gap(means(renumbered(stimulus), gaps), spread).estimate()
    if len(np.unique(people.rater)) < FEWEST_PEOPLE:
        return fixed, Unknown(Message("unknown.few_compared", n=FEWEST_PEOPLE))
    return fixed, crossed_gap(gaps, stimulus, people.rater, spread).estimate()


def machine_biases(definition: Definition, panels: Sequence[Panel]) -> dict[tuple[str, str], list[KindBias]]:
    """By question and judge. In grades, or as a share of yes or of choices."""
    tested = [(panel.table.question.id, kinds) for panel in panels for kinds in _tested(definition, panel)]
    level, found = level_of([kinds for _, kinds in tested]), dict[tuple[str, str], list[KindBias]]()
    for question, kinds in tested:
        found.setdefault((question, kinds.rater), []).extend(kinds.biases(level))
    return found


def _tested(definition: Definition, panel: Panel) -> Iterator[Kinds]:
    labels, kind = labels_of(definition), panel.table.question.kind
    places = {stimulus.id: place for place, stimulus in enumerate(definition.scored_stimuli)}
    for name, rater in panel.judges.items() if labels and kind != "category" else ():
        own, people = _shared(panel, rater)
        if not len(own):
            continue
        shown = np.array([[places[s] for s in given.answer.presentation.stimuli] for given in own.given])
        if kind == "pair":
            gaps = _values(own) - means(people.unit, _values(people))[own.unit]
            turned = shown[:, 0] != [places[own.units[unit].stimuli[0]] for unit in own.unit]
            yield from of_pairs(name, labels, shown, np.where(turned, -gaps, gaps))
        else:
            unit, judge = np.append(own.unit, people.unit), np.append(own.rater, people.rater)
            value = np.append(_values(own), _values(people))
            compared = against_others(unit, judge, value, judge != rater)[:, : len(own)]
            yield from of_stimuli(name, labels, shown[:, 0], compared, float(_values(people).std()))
