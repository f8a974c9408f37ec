"""One respondent's own scores from the live posterior, at once and without a fit.

Each visit is estimated from its own answers and the population, never from the person's other visits, which would
hide a change.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from scipy.special import ndtr

from engine.adaptive.choosers.self_report import SelfChooser
from engine.adaptive.live import LiveStudy, refresh
from engine.adaptive.posteriors.grid import GridPosterior, ItemBank
from engine.adaptive.posteriors.refresh import RefitSchedule
from engine.analysis.estimates import Estimate, with_error
from engine.analysis.factors import visit_order
from engine.arrays import Floats
from engine.study.goal import Goal
from engine.study.records import Answer, Sitting, Study

Verdict = Literal["higher", "lower", "equivalent", "uncertain"]
WIDER = 2.0  # times the population's variance
MANY_PEOPLE = 25  # from so many on, one person hardly moves the population


@dataclass(frozen=True)
class Visit:
    name: str
    date: str
    answers: tuple[Answer, ...]  # without skips
    inattentive: bool


class VisitScore(Estimate):
    visit: str
    date: str
    above: float | None  # the probability of being above the cut-off


@dataclass(frozen=True)
class OwnScores:
    dimension: str
    calibrated: bool
    visits: list[VisitScore]  # the latest is last
    change: Estimate | None  # since the visit before it
    verdict: Verdict


def visits_of(sittings: Sequence[Sitting]) -> list[Visit]:
    """Those with an answer, in order."""
    by_name: dict[str, list[Sitting]] = {}
    for sitting in sorted(sittings, key=lambda sitting: visit_order(sitting.visit)):
        if any(not answer.missing for answer in sitting.answers):
            by_name.setdefault(sitting.visit, []).append(sitting)
    return [
        Visit(
            name,
            "" if own[-1].imported else own[-1].date,
            tuple(answer for sitting in own for answer in sitting.answers if not answer.missing),
            any(sitting.ending == "inattention" for sitting in own),
        )
        for name, own in by_name.items()
    ]


def live_alone(study: Study, start: LiveStudy | None = None) -> LiveStudy:
    """From one short fit, with no check of the study's goal."""
    return refresh(study, start, np.random.default_rng(0), RefitSchedule(confirms=False))


def population_for(respondent: str, study: Study, live: LiveStudy) -> LiveStudy:
    """Among a few people, their own answers would count twice: so they are fitted anew without this one."""
    people = {sitting.respondent.id for sitting in study.sittings if sitting.answers}
    if len(people) >= MANY_PEOPLE or respondent not in people or not live.definition.kind.has_taste:
        return live
    others = tuple(sitting for sitting in study.sittings if sitting.respondent.id != respondent)
    return live_alone(replace(study, sittings=others), live)


def scores_by_visit(live: LiveStudy, visits: Sequence[Visit]) -> list[OwnScores]:
    """About oneself, on each dimension that the person answered about; none until the scores have a unit."""
    definition, found = live.definition, dict[str, list[VisitScore]]()
    bank = live.posterior
    assert isinstance(bank, ItemBank)
    for visit in visits if bank.has_unit else ():
        grid = _grid(live, bank, visit)
        asked = {name for answer in visit.answers for name in answer.presentation.questions}
        (mean, variance), ends = grid.moments(), _interval(live, bank, visit, grid)
        for d, dimension in enumerate(definition.dimensions):
            if any(q.id in asked and dimension in q.dimensions for q in definition.scored_questions):
                above = None if definition.cutoff is None else grid.above(definition.cutoff)[d]
                figures = {"mean": mean[d], "sd": np.sqrt(variance[d]), "lower": ends[d, 0], "upper": ends[d, 1]}
                score = VisitScore(visit=visit.name, date=visit.date, above=above, **figures)
                found.setdefault(dimension, []).append(score)
    return [
        OwnScores(name, not bank.unit_variance[d], found[name], *_change(found[name], definition.goal))
        for d, name in enumerate(definition.dimensions)
        if name in found
    ]


def _grid(live: LiveStudy, bank: ItemBank, visit: Visit) -> GridPosterior:
    chooser = SelfChooser(live.definition, bank, live.costs, np.random.default_rng(0))
    for answer in visit.answers:
        chooser.update(answer)
    return chooser.grid


def _interval(live: LiveStudy, bank: ItemBank, visit: Visit, grid: GridPosterior) -> Floats:
    """(dimension, 2). Asking near a line leaves the population's spread in doubt, so a wider one is allowed for."""
    if live.definition.cutoff is None:
        return grid.interval()
    both = np.hstack(
        [grid.interval(), _grid(live, replace(bank, covariance=WIDER * bank.covariance), visit).interval()]
    )
    return np.column_stack([both.min(1), both.max(1)])


def _change(visits: Sequence[VisitScore], goal: Goal) -> tuple[Estimate | None, Verdict]:
    if len(visits) < 2:
        return None, "uncertain"
    before, now = visits[-2:]
    change = with_error(now.mean - before.mean, float(np.hypot(now.sd, before.sd)))
    lower, upper = ndtr((np.array([-goal.margin, goal.margin]) - change.mean) / change.sd)
    if upper - lower >= goal.confidence:
        return change, "equivalent"
    if ndtr(abs(change.mean) / change.sd) < (1 + goal.confidence) / 2:
        return change, "uncertain"
    return change, "higher" if change.mean > 0 else "lower"
