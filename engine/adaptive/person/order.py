"""One respondent's order of the stimuli, or of the attributes, and what has moved since their last visit.

Each visit stands alone, as in `scores`. The full fit pools a person's visits.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
from numpy.random import Generator

from engine.adaptive.live import LiveStudy
from engine.adaptive.person.scores import Visit
from engine.analysis.comparisons.claims import clear_of_zero
from engine.analysis.estimates import Estimate, summarise
from engine.analysis.scores.cutoff import Side, side_of
from engine.arrays import Floats, Ints, numbered
from engine.models.binary.layout.centring import block_means, centring
from engine.study.definition import Definition
from engine.study.kinds import Targets

DRAWS = 2000


class Placed(Estimate):
    name: str  # a stimulus, or an attribute
    best_place: int  # with `worst_place`, the central 95% interval of its place, from 1
    worst_place: int
    side: Side  # of the person's own average; none while the interval crosses it
    preferred: str = ""  # an attribute's best level, where that is clear


@dataclass(frozen=True)
class OwnOrder:
    dimension: str
    set: str  # empty where there is only one order on the dimension
    rows: list[Placed]  # from the highest mean down
    leaders: list[str]  # include the first with the study's confidence, and all whose best place is 1
    beaten: int = 0  # the others that the first row was chosen over, if it alone was never passed over
    before: Mapping[str, Placed] = field(default_factory=dict)  # by name, at the last visit
    rose: Sequence[str] = ()  # stimuli or levels, clearly, since then
    fell: Sequence[str] = ()


def own_orders(live: LiveStudy, visits: Sequence[Visit]) -> list[OwnOrder]:
    """For each dimension and set that the latest visit was about."""
    definition, visits = live.definition, [visit for visit in visits if not visit.inattentive]
    seen = {name for answer in visits[-1].answers for name in answer.presentation.questions}
    asked = {question.dimension for question in definition.scored_questions if question.id in seen}
    return [
        _order(live, d, name, among, visits)
        for d, dimension in enumerate(definition.dimensions)
        if dimension in asked
        for name, among in _sets(live, d, visits[-1])
    ]


def _sets(live: LiveStudy, d: int, visit: Visit) -> Iterator[tuple[str, Ints]]:
    """The (stimulus,) places of those that can be put in one order."""
    stimuli = live.definition.scored_stimuli
    in_use = np.array([stimulus.showable for stimulus in stimuli])
    if live.definition.kind.composes_options:
        yield "", np.flatnonzero(in_use)
        return
    shown = {name for answer in visit.answers for name in answer.presentation.stimuli}
    blocks = centring(live.definition, live.definition.dimensions[d]).comparable(numbered(s.set for s in stimuli))
    for block in dict.fromkeys(blocks[place] for place, stimulus in enumerate(stimuli) if stimulus.id in shown):
        if len(among := np.flatnonzero(in_use & (blocks == block))) > 1:
            yield stimuli[among[0]].set if blocks.any() else "", among


def _draws(live: LiveStudy, d: int, among: Ints, visit: Visit, rng: Generator) -> Floats:
    """(draw, stimulus) of the person's own scores, centred within the set or within each attribute."""
    mean, covariance = live.own_scores(visit.answers)
    own = covariance[d][np.ix_(among, among)]
    draws = rng.multivariate_normal(mean[d, among], own, DRAWS, method="eigh", check_valid="ignore")
    stimuli, apart = live.definition.scored_stimuli, live.definition.kind.composes_options
    return draws - block_means(draws, numbered(stimuli[place].set * apart for place in among))


def _order(live: LiveStudy, d: int, name: str, among: Ints, visits: Sequence[Visit]) -> OwnOrder:
    """All that is said to have moved holds with the study's confidence at once."""
    definition, rng = live.definition, np.random.default_rng(0)
    arranged = partial(_ARRANGED[definition.kind.targets], definition, among)
    now = _draws(live, d, among, visits[-1], rng)
    dimension, (rows, leaders) = definition.dimensions[d], arranged(now)
    order = OwnOrder(dimension, name, rows, leaders, _beaten(definition, dimension, rows, visits[-1]))
    if len(visits) == 1:
        return order
    before = _draws(live, d, among, visits[-2], rng)
    moved = (now - before).mean(0) * clear_of_zero(now - before, definition.goal.confidence)
    names = [definition.scored_stimuli[place].id for place in among]
    rose, fell = ([names[j] for j in np.argsort(-way) if way[j] > 0] for way in (moved, -moved))
    return replace(order, before={row.name: row for row in arranged(before)[0]}, rose=rose, fell=fell)


def _beaten(definition: Definition, dimension: str, rows: Sequence[Placed], visit: Visit) -> int:
    """A bare count of answers. Under a reversed question, being chosen says the opposite."""
    asked = {q.id: q.sign for q in definition.scored_questions if (q.kind, q.dimension) == ("pair", dimension)}
    names = {row.name for row in rows}
    pairs = [a for a in visit.answers if a.presentation.question in asked and names.issuperset(a.presentation.stimuli)]
    choices = {(a.choice, other) for a in pairs for other in a.presentation.stimuli if other != a.choice}
    unbeaten = {chosen for chosen, _ in choices} - {other for _, other in choices}
    plain = unbeaten == {rows[0].name} and min(asked.values()) > 0
    return plain * sum(chosen == rows[0].name for chosen, _ in choices)


def _ranked(names: Sequence[str], draws: Floats, confidence: float) -> tuple[list[Placed], list[str]]:
    places = (-draws).argsort(1).argsort(1) + 1
    best, worst = np.quantile(places, [0.025, 0.975], axis=0, method="nearest").tolist()
    above, average, rows = (draws > draws.mean(1, keepdims=True)).mean(0), draws.mean(), []
    for j, (name, figures) in enumerate(zip(names, summarise(draws), strict=True)):
        side = "cannot_tell" if figures["lower"] < average < figures["upper"] else side_of(above[j], confidence)
        rows.append(Placed(name=name, best_place=best[j], worst_place=worst[j], side=side, **figures))
    first = (places == 1).mean(0)
    likeliest = np.argsort(-first)
    leaders = [names[j] for j in likeliest[: np.searchsorted(first[likeliest].cumsum(), confidence) + 1]]
    leaders += [names[j] for j in likeliest if best[j] == 1 and names[j] not in leaders]
    return sorted(rows, key=lambda row: -row.mean), leaders


def _of_stimuli(definition: Definition, among: Ints, draws: Floats) -> tuple[list[Placed], list[str]]:
    return _ranked([definition.scored_stimuli[place].id for place in among], draws, definition.goal.confidence)


def _of_attributes(definition: Definition, among: Ints, draws: Floats) -> tuple[list[Placed], list[str]]:
    """By importance: the span of an attribute's worths, as a share of all the spans."""
    levels, confidence = [definition.scored_stimuli[place] for place in among], definition.goal.confidence
    spans, preferred = {}, {}
    for name in dict.fromkeys(level.set for level in levels):
        own = [j for j, level in enumerate(levels) if level.set == name]
        wins = np.bincount(draws[:, own].argmax(1))
        spans[name] = np.ptp(draws[:, own], axis=1)
        preferred[name] = levels[own[wins.argmax()]].id if wins.max() >= confidence * len(draws) else ""
    shares = np.column_stack(list(spans.values()))
    rows, leaders = _ranked(list(spans), shares / shares.sum(1, keepdims=True), confidence)
    return [row.model_copy(update={"preferred": preferred[row.name]}) for row in rows], leaders


_ARRANGED: dict[Targets, Callable[[Definition, Ints, Floats], tuple[list[Placed], list[str]]]] = {
    "stimuli": _of_stimuli,
    "levels": _of_attributes,
}
