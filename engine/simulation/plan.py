"""How many respondents, minutes and how much money a study will take."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from numpy.random import Generator

from engine.adaptive.live import kind_and_goal
from engine.adaptive.pool import Pool
from engine.analysis.progress import respondents_so_far
from engine.messages import Message
from engine.simulation.forecast import MOST_RUNS, Curve, Plan, Range, Request
from engine.simulation.pilot import same_material
from engine.simulation.plan_labels import plan_labels
from engine.simulation.plan_self_report import plan_self_report
from engine.simulation.plan_stimuli import plan_best, plan_scores
from engine.simulation.population import Assumptions
from engine.study.problems import InputError
from engine.study.records import Study

__all__ = ["Assumptions", "Curve", "Plan", "Range", "plan"]

SHARES = ("careless", "skips")
PLANNERS: dict[tuple[str, str], Callable[[Request], Plan]] = {  # with the keys of `CHOOSERS`
    ("stimuli", "scores"): plan_scores,
    ("stimuli", "best"): plan_best,
    ("stimuli", "labels"): plan_labels,
    ("stimuli", "personal"): plan_self_report,
    ("levels", "scores"): plan_scores,
    ("levels", "best"): plan_best,
    ("levels", "personal"): plan_self_report,
    ("respondents", "scores"): plan_self_report,
    ("respondents", "cutoff"): plan_self_report,
}


def plan(
    study: Study,
    assumed: Assumptions,
    rng: Generator,
    on_progress: Callable[[float], None] = lambda _: None,
    *,
    pilot: Study | None = None,
    most_runs: int = MOST_RUNS,
) -> Plan:
    """For a fresh study with this one's definition. A pilot's answers replace all assumptions but `available`."""
    definition, key = study.definition, kind_and_goal(study.definition)
    if not Pool(definition).size:
        return Plan(Message("planner.nothing_to_ask"))
    if pilot and pilot.definition.kind.targets != definition.kind.targets:
        raise InputError([Message("planner.other_kind")])
    answered = pilot.sittings if pilot and same_material(definition, pilot.definition) else ()
    request = Request(Study(definition, answered), assumed, pilot, most_runs, rng, on_progress)
    found = PLANNERS[key](request)
    return replace(found, notes=(*found.notes, *_assumptions(request, labels=key[1] == "labels")))


def _assumptions(request: Request, labels: bool) -> Iterator[Message]:
    pilot, has_taste = request.pilot, request.study.definition.kind.has_taste
    if pilot:
        yield Message("planner.from_pilot", respondents=respondents_so_far(pilot))
    if labels:
        if not pilot:
            yield Message("planner.assumed_labels", **request.assumed.model_dump(include={"accuracy", *SHARES}))
        return
    figures = request.figures().model_dump(include={"spread", *SHARES, *["taste"] * has_taste})
    yield Message("planner.assumed_stimuli" if has_taste else "planner.assumed_self_report", **figures)
    if has_taste and not pilot:
        yield Message("planner.run_a_pilot")
