"""The plan when people answer about themselves: how long a sitting takes, and who reaches the precision."""

import itertools
from collections import Counter
from functools import partial

import numpy as np
from numpy.random import Generator

from engine.adaptive.choosers.cutoff import CutoffChooser
from engine.adaptive.live import LiveStudy
from engine.arrays import Floats
from engine.messages import Message
from engine.simulation.forecast import FEWEST_RUNS, Curve, Plan, Range, Request, curve_points, priced, usual_length
from engine.simulation.population import Population
from engine.simulation.studies import Tell, side_by_side, simulate
from engine.study.records import Ending, Sitting

USUAL_PEOPLE, MOST_PEOPLE = 50, 200  # a run
CAUSES: dict[Ending | None, str] = {
    "max_questions": "planner.too_few_questions",
    "max_minutes": "planner.too_few_minutes",
}


def plan_self_report(request: Request) -> Plan:
    definition, rng = request.study.definition, request.rng
    goal, rules, sittings, paths = definition.goal, definition.sitting, list[Sitting](), list[Floats]()
    people, runs = min(goal.respondents or USUAL_PEOPLE, MOST_PEOPLE), min(FEWEST_RUNS, request.most_runs)
    planned, heard = [partial(_run, request.population(), people, own) for own in rng.spawn(runs)], itertools.count()
    for held, own_paths in side_by_side(planned, lambda _: request.on_progress(next(heard) / (runs * people))):
        sittings, paths = sittings + held, paths + own_paths
    longest = max(path.shape[1] for path in paths)
    sds, sureness = np.stack([np.pad(path, ((0, 0), (0, longest - path.shape[1])), "edge") for path in paths], axis=1)
    precise, placed, why = sds[:, -1] <= 1.05 * goal.precision, sureness[:, -1] >= goal.confidence, None
    if np.mean(precise | placed) < 0.5:
        endings = Counter(sitting.ending for sitting in sittings if sitting.ending not in ("precision", "cutoff"))
        commonest = max(endings, key=endings.__getitem__, default=None)
        limits = {"max_questions": rules.max_questions, "max_minutes": rules.max_minutes}
        code = CAUSES.get(commonest, "planner.questions_run_out")
        why = Message(code, sd=np.median(sds[:, -1]), goal=goal.precision, **limits)
    along = np.arange(float(longest))
    curve = Curve("questions", "largest SD", goal.precision, curve_points(along, sds, 0.05))
    notes = [Message("planner.share_precise", share=float(precise.mean()))]
    if definition.cutoff is not None:
        curve = Curve("questions", "probability", goal.confidence, curve_points(along, sureness, 0.05))
        notes = [Message("planner.share_placed", share=float(placed.mean()))]
    count = Range(*[goal.respondents] * 3) if goal.respondents else None
    return priced(definition.price, count, usual_length(sittings), why, curve, notes, runs)


def _run(population: Population, people: int, rng: Generator, tell: Tell) -> tuple[list[Sitting], list[Floats]]:
    """The sittings and their paths, by all that the study learnt of its questions, as the export would."""
    steps = simulate(population.definition, population.draw, rng)
    for _ in range(people):
        study, live = next(steps)
        tell(len(study.sittings[-1].answers))
    return list(study.sittings), [_path(live, sitting, rng) for sitting in study.sittings]


def _path(live: LiveStudy, sitting: Sitting, rng: Generator) -> Floats:
    """(2, answers + 1), before each answer and after the last: the largest SD, and the least sure side of a cut-off."""
    chooser = live.chooser(rng)

    def state() -> tuple[float, float]:
        return np.sqrt(chooser.estimate()[1].max()), chooser.sureness() if isinstance(chooser, CutoffChooser) else 0.0

    states = [state()]
    for answer in sitting.answers:
        chooser.update(answer)
        states.append(state())
    return np.array(states).T
