"""Planning a study, seeing how far one has got, and calibrating the next from a pilot."""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from engine.analysis.progress import respondents_so_far
from engine.mcmc.workers import SHARED_FROM, every_core
from engine.messages import Message, Text
from engine.models.binary.fit import fit
from engine.simulation.calibrate import Calibration, calibrate
from engine.simulation.plan import Assumptions, Plan, Range, plan
from engine.simulation.plan_visit import VisitPlan, plan_visit
from engine.study.definition import Definition, revised
from engine.study.problems import InputError
from engine.study.records import Study
from ui.i18n.wording import english
from ui.operations.making import NewPassphrase, new_study_after
from ui.operations.progress import OnProgress
from ui.operations.reading import read_study
from ui.operations.snapshot import Snapshot


def plan_study(
    source: Path | Definition,
    assumed: Assumptions,
    on_progress: OnProgress = lambda _: None,
    *,
    pilot: Path | None = None,
    seed: int = 0,
) -> Plan:
    """`source` is a definition, a file that holds one, or a study file. `pilot` may be that same file."""
    study = Study(source) if isinstance(source, Definition) else read_study(source)
    answered = study if pilot == source else read_study(pilot) if pilot else None
    planner = plan_visit if any(each and each.definition.has_protocol for each in (study, answered)) else plan
    with every_core(SHARED_FROM):  # it simulates thousands of answers
        return planner(study, assumed, np.random.default_rng(seed), on_progress, pilot=answered)


def _span(values: Range, unit: Text) -> Message:
    likely = Message("plan.amount", n=values.likely, unit=unit) if unit else Message("plan.number", n=values.likely)
    if values.low == values.high:
        return likely
    return Message("plan.range", likely=likely, low=values.low, high=math.ceil(values.high))


def plan_sentences(found: Plan) -> list[Message]:
    said = [Message("plan.goal_out_of_reach", why=found.out_of_reach)] if found.out_of_reach else []
    if found.respondents and found.minutes:
        people = _span(found.respondents, Message("plan.respondents"))
        time = _span(found.minutes, Message("plan.minutes"))
        if found.money:
            said.append(Message("plan.expect_cost", people=people, time=time, cost=_span(found.money, found.currency)))
        else:
            said.append(Message("plan.expect", people=people, time=time))
    if found.runs:
        sitting = {"questions": found.questions_a_sitting, "minutes": found.minutes_a_sitting}
        said.append(Message("plan.sitting", runs=found.runs, **sitting))
    return [*said, *(_visit_sentences(found) if isinstance(found, VisitPlan) else ()), *found.notes]


def _visit_sentences(found: VisitPlan) -> Iterator[Message]:
    def people(count: Range | None) -> Message:
        return _span(count, Message("plan.people")) if count else Message("plan.no_number")

    if found.approached:
        yield Message("plan.approach", people=people(found.approached))
    for name, arm in found.arms.items() if found.respondents or not found.out_of_reach else ():
        yield Message("plan.arm", name=name, people=people(arm.respondents), minutes=arm.minutes_a_visit)
    for name, part in found.parts.items():
        if not (part.out_of_reach and part.respondents is None):
            yield Message("plan.part", name=name, people=people(part.respondents), minutes=part.minutes_a_sitting)
    if found.parts and found.curve:
        yield Message("plan.curve_of", name=found.slowest)


def calibrate_study(
    pilot: Path, target: Path, on_progress: OnProgress | None = None, *, passphrase: NewPassphrase = None
) -> Calibration:
    """Make a new study, with no answers, that asks the pilot's questions on the pilot's scale."""
    if target.exists():
        raise InputError([Message("calibrate.exists", path=target)])
    calibration = _calibrated(Snapshot.at(pilot), on_progress)
    new_study_after(pilot, target, calibration.definition, passphrase)
    return calibration


def _calibrated(snapshot: Snapshot, on_progress: OnProgress | None) -> Calibration:
    """Each part on its own scale. The next study keeps the protocol."""
    whole, found = snapshot.study.definition, []
    for part in snapshot.fitted(on_progress)[2].values():
        if part.study.definition.dimensions and respondents_so_far(part.study):
            # The results spare very many labels their scores.
            own = part.fit if part.fit.questions else fit(part.study, on_progress=on_progress)
            found.append(calibrate(part.study.definition, own, english))
    if not found:
        raise InputError([Message("calibration.empty_pilot")])
    learnt = {
        q.id: {key: getattr(q, key) for key in ("slope", "threshold", "reverse", "note")}
        for each in found
        for q in each.definition.questions
    }
    return Calibration(
        definition=revised(whole, question=[q.model_copy(update=learnt.get(q.id)) for q in whole.questions]),
        frozen=tuple(name for each in found for name in each.frozen),
        uncertain={name: why for each in found for name, why in each.uncertain.items()},
    )


def calibration_sentences(calibration: Calibration) -> list[Message]:
    uncertain = (Message("calibrate.too_uncertain", name=name, why=why) for name, why in calibration.uncertain.items())
    return [Message("calibrate.froze", questions=len(calibration.frozen)), *uncertain]
