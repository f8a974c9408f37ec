"""The plan for the goal `labels`, from studies of one question and some of the stimuli."""

import math
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.random import Generator
from scipy.special import expit, logit

from engine.adaptive.cost import learn_costs
from engine.arrays import Floats
from engine.messages import Message
from engine.models.labels.density import SPREAD_SCALES
from engine.models.labels.easiness import DISTANCES, SHARES
from engine.models.labels.misleading import truths
from engine.models.labels.model import LabelFit
from engine.models.labels.status import label_statuses
from engine.simulation.forecast import FEWEST_RUNS, Curve, Plan, Request, curve_points, prediction_interval, priced
from engine.simulation.population import Assumptions
from engine.simulation.respondents import SimulatedRespondent
from engine.simulation.studies import Tell, side_by_side, simulate
from engine.study.definition import Definition, revised
from engine.study.problems import InputError
from engine.study.records import Study

MOST_SIMULATED = 150  # labels; more take as many answers each
MOST_SITTINGS_A_PASS = 15  # with short sittings, no more labels are simulated than so many cover once


@dataclass(frozen=True)
class _Run:
    answers: Floats  # (sitting,) so far
    confidence: Floats  # (sitting,) the labels' mean probability
    accuracy: float  # of the labels, at the end


def plan_labels(request: Request) -> Plan:
    study, assumed, rng, definition = request.study, request.assumed, request.rng, request.study.definition
    statuses = label_statuses(request.pilot) if request.pilot else []
    pilots = [status.fit for status in statuses if status.raters and status.question.kind == "yesno"]
    if request.pilot and not pilots:
        raise InputError([Message("planner.empty_label_pilot")])
    asked = [q for q in definition.label_questions if q.kind == "yesno" and not q.retired]
    shown = [stimulus for stimulus in definition.scored_stimuli if stimulus.showable]
    labels = sum(not s.ask or q.id in s.ask for s in shown for q in asked)
    costs, rules = learn_costs(study if pilots else Study(definition)), definition.sitting
    places = np.array([costs.stimulus_index[stimulus.id] for stimulus in shown])
    seconds = assumed.seconds or float(np.mean([costs.seconds(costs.question_index[q.id], places) for q in asked]))
    length = max(min(rules.max_questions, math.ceil(60 * rules.max_minutes / seconds)), 1)
    simulated = min(max(labels, 1), MOST_SIMULATED, length * MOST_SITTINGS_A_PASS)
    small = revised(
        definition,
        question=(asked[0],),
        stimulus=tuple({"id": str(place), "text": "-"} for place in range(simulated)),
        sitting=rules.model_copy(update={"max_questions": length}),
        **dict.fromkeys(("sentinel", "anchor", "gold"), ()),
    )
    count, runs, scale = min(FEWEST_RUNS, request.most_runs), list[_Run](), labels / simulated
    fits = [pilots[rng.integers(len(pilots))] if pilots else None for _ in range(count)]
    planned = [partial(_run, small, assumed, fit, own) for fit, own in zip(fits, rng.spawn(count), strict=True)]
    for run in side_by_side(planned, lambda _: request.on_progress(len(runs) / count)):
        runs.append(run)

    ends = np.array([run.answers[-1] for run in runs])
    # The short sittings at the end, on the last few labels, are about as many however large the study.
    each = float(np.mean(scale * ends / ([len(run.answers) for run in runs] + (scale - 1) * ends / length)))
    answers = prediction_interval(scale * ends)
    unrounded, why = answers.times(1 / each), None
    people = unrounded.in_people(definition.goal.min_respondents)
    if people.likely > assumed.available:
        why = Message("planner.too_few_for_labels", needed=people.likely, available=assumed.available)
    along = np.unique(np.linspace(1, people.likely, 24).round())
    figures = np.array([np.interp(along * each, scale * run.answers, run.confidence) for run in runs])
    curve = Curve("respondents", "probability", definition.goal.confidence, curve_points(along, figures))
    note = Message("planner.labels", answers=answers.likely, right=float(np.mean([run.accuracy for run in runs])))
    # It is the answers that take time and money, however many people share them.
    found = priced(definition.price, None if why else unrounded, (each, each * seconds / 60), why, curve, [note], count)
    return replace(found, respondents=None if why else people)


def _run(definition: Definition, assumed: Assumptions, pilot: LabelFit | None, rng: Generator, tell: Tell) -> _Run:
    """Stimuli and raters are drawn from the label model: as the pilot found it, or from its priors."""
    count, usual = len(definition.stimuli), np.exp(DISTANCES)
    apparent = (rng.random(count) < (pilot.prevalence[:, 1].mean() if pilot else 0.5)).astype(np.intp)
    level = rng.choice(len(SHARES), count, p=SHARES)
    really = pilot.truths if pilot else truths(usual, np.full(2, 0.5), 1 - np.eye(2), 0)
    truth = rng.random(count) < really[apparent, level, 1]

    def recruit(rng: Generator) -> SimulatedRespondent:
        if pilot:
            hit = pilot.hits(-1)[rng.integers(len(pilot.ability))][apparent, level]
        else:
            ability = rng.normal(logit(assumed.accuracy), SPREAD_SCALES[0])
            hit = expit(ability * usual[level] * (rng.random() >= assumed.careless))
        seen = logit(hit) * (2 * apparent - 1)
        return SimulatedRespondent(rng, lambda _, name: seen[int(name)], skips=lambda _: rng.random() < assumed.skips)

    answers, confidence = [], []
    for study, live in simulate(definition, recruit, rng):
        tell(len(study.sittings[-1].answers))
        yes = live.chooser(rng).estimate()[0][0]
        answers.append(live.answers)
        confidence.append(np.maximum(yes, 1 - yes).mean())
        if live.progress.done or len(study.sittings) >= 40 * definition.goal.max_raters:
            break
    return _Run(np.array(answers, float), np.array(confidence), float(np.mean((yes > 0.5) == truth)))
