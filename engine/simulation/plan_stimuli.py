"""Plans for the goals `scores` and `best`, from how the information grows with the respondents."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from numpy.random import Generator
from scipy.special import ndtri

from engine.adaptive.posteriors.stimuli import StimulusPosterior, checking_fit
from engine.analysis.progress import information
from engine.arrays import Floats
from engine.mcmc.workers import elsewhere
from engine.messages import Message
from engine.simulation.forecast import (
    FEWEST_RUNS,
    Curve,
    Plan,
    Range,
    Request,
    curve_points,
    prediction_interval,
    priced,
    usual_length,
)
from engine.simulation.population import Population
from engine.simulation.studies import FEW_REFITS, Tell, simulate
from engine.study.records import Study

ANSWERS_IN_ALL, ANSWERS_A_RUN = 16000, 4000  # what fits in about a minute
FIT_OF_OPTIONS = 3000  # the answers that could be simulated in the time of one, however small the study
PAST_THE_GOAL = 1.4  # the live posterior tends to be this much surer than the full fit


@dataclass(frozen=True)
class _Run:
    people: Floats  # (refit,)
    information: Floats  # (refit,) by the live posterior, where 1 meets the goal
    study: Study
    typical_sd: float = math.nan  # of a score at the end, once it is fitted

    def _power(self) -> float:
        """Information grows about in proportion to the people. The last stretch says how nearly."""
        start = int(np.searchsorted(self.people, self.people[-1] / 3, side="right")) - 1
        if start < 0 or self.information[start] <= 0:
            return 1.0
        power = np.log(self.information[-1] / self.information[start]) / np.log(self.people[-1] / self.people[start])
        return float(np.clip(power, 0.85, 1.3))

    def by_the_full_fit(self) -> "_Run":
        """A smooth curve through its end, since each short fit on the way can be out by a third."""
        full, share = checking_fit(self.study), (self.people / self.people[-1]) ** self._power()
        typical_sd = float(np.median(full.scores.std(0)))
        return replace(self, information=information(self.study, full) * share, typical_sd=typical_sd)

    def information_at(self, people: Floats) -> Floats:
        beyond = self.information[-1] * (people / self.people[-1]) ** self._power()
        return np.where(people > self.people[-1], beyond, np.interp(people, self.people, self.information))

    def needed(self) -> float:
        """Respondents at which the goal is first met, if need be beyond the end of the simulation."""
        if not (met := self.information >= 1).any():
            reached = self.information[-1]
            return float(self.people[-1] / reached ** (1 / self._power())) if reached > 0 else np.inf
        stretch = slice(max(int(met.argmax()) - 1, 0), int(met.argmax()) + 1)
        return float(np.interp(1, self.information[stretch], self.people[stretch]))


def plan_scores(request: Request) -> Plan:
    """Another core fits each run while the next is simulated."""
    goal, runs = request.study.definition.goal, list[_Run]()
    fit_costs = FIT_OF_OPTIONS * request.study.definition.kind.composes_options
    fitting = [elsewhere(run.by_the_full_fit) for run in _runs(request, fit_costs, 0.5)]
    for fitted in fitting:
        request.on_progress(0.5 + 0.5 * len(runs) / len(fitting))
        runs.append(fitted())
    needed = _needed(request, runs, 0.15)
    found = _plan(request, runs, needed, "largest SD", goal.precision, lambda known: goal.precision / np.sqrt(known))
    notes = _equivalence(request, runs, needed.likely) if goal.kind == "scores" else ()
    return replace(found, notes=found.notes + notes)


def plan_best(request: Request) -> Plan:
    """With no correction: a probability near 1 from a short fit is too noisy to scale by."""
    confidence, runs = request.study.definition.goal.confidence, list(_runs(request, 0, 1))
    needed = _needed(request, runs, 0.3)
    return _plan(request, runs, needed, "probability", confidence, lambda known: 1 - (1 - confidence) ** known)


def _runs(request: Request, afterwards: int, share: float) -> Iterator[_Run]:
    """As many as there is time for, if each then costs `afterwards` answers more. They are this `share` of the work."""
    definition, count, spent = request.study.definition, 0, 0

    def on_answers(answers: int) -> None:
        nonlocal spent
        spent += answers
        request.on_progress(share * min(max(spent / ANSWERS_IN_ALL, count / request.most_runs), 1))

    # A large study needs each stimulus met a few times before its curve can be carried on.
    most_answers = max(ANSWERS_A_RUN, 5 * len(definition.scored_stimuli) * len(definition.dimensions))
    while count < request.most_runs and (count < FEWEST_RUNS or spent * (1 + 1 / count) < ANSWERS_IN_ALL):
        yield _run(request.population(), request.rng, most_answers, on_answers)
        count += 1
        on_answers(afterwards)


def _run(population: Population, rng: Generator, most_answers: int, on_answers: Tell) -> _Run:
    """Until the goal is surely met or `most_answers` are in."""
    people, rough, fewest = [], [], population.definition.goal.min_respondents
    for study, live in simulate(population.definition, population.draw, rng):
        assert isinstance(live.posterior, StimulusPosterior)
        on_answers(len(study.sittings[-1].answers))
        if live.posterior.fitted == live.answers:
            people.append(len(study.sittings))
            rough.append(live.posterior.information)
            met = rough[-1] >= PAST_THE_GOAL and people[-1] >= fewest
            if met or live.answers * FEW_REFITS.growth > most_answers or not live.answers:
                break
    return _Run(np.array(people, float), np.array(rough), study)


def _needed(request: Request, runs: list[_Run], least_scatter: float) -> Range:
    fewest = request.study.definition.goal.min_respondents
    return prediction_interval(np.clip([run.needed() for run in runs], fewest, 1e9), least_scatter).in_people(fewest)


def _plan(
    request: Request,
    runs: list[_Run],
    needed: Range,
    measure: Literal["largest SD", "probability"],
    goal: float,
    measured: Callable[[Floats], Floats],
) -> Plan:
    """`measured` turns information into the curve's measure."""
    available, notes, why = request.assumed.available, [], None
    people = np.unique(np.geomspace(1, max(min(needed.high, 2 * available), 10), 24).round())
    known = np.maximum([run.information_at(people) for run in runs], 1e-6)
    # The geometric mean, as for `needed`, so that the line meets the goal where the plan says.
    figures = measured(np.array([known.min(0), np.exp(np.log(known).mean(0)), known.max(0)]))
    if needed.likely > available:
        reached = float(np.interp(available, people, figures[1]))
        code = "planner.too_few_for_best" if measure == "probability" else "planner.too_few_for_scores"
        why = Message(code, needed=_roughly(needed.likely), available=available, reached=reached, goal=goal)
    elif needed.high > available:
        notes.append(Message("planner.may_be_too_few", available=available))
    if needed.likely > 1.2 * np.median([run.people[-1] for run in runs]):
        notes.append(Message("planner.extrapolated"))
    curve = Curve("respondents", measure, goal, curve_points(people, figures))
    length = usual_length([sitting for run in runs for sitting in run.study.sittings])
    return priced(request.study.definition.price, None if why else needed, length, why, curve, notes, len(runs))


def _equivalence(request: Request, runs: list[_Run], planned: float) -> tuple[Message, ...]:
    """A note, if two stimuli that really are equal would get that verdict less than half the time."""
    goal = request.study.definition.goal
    if not goal.margin:
        return (Message("planner.no_margin"),)
    sd = goal.margin / float(ndtri(goal.confidence) + ndtri(0.75))  # of their difference
    needed = float(np.median([run.people[-1] * 2 * (run.typical_sd / sd) ** 2 for run in runs]))
    if needed <= planned:
        return ()
    code = "planner.no_equivalence" if needed > request.assumed.available else "planner.no_equivalence_yet"
    return (Message(code, margin=goal.margin, sd=sd / math.sqrt(2), needed=_roughly(needed)),)


def _roughly(people: float) -> float:
    return float(f"{people:.2g}")
