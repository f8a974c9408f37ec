"""Planning a study, seeing how far one has got, and calibrating the next from a pilot."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from engine.adaptive.live_parts import LiveParts, refresh_parts
from engine.analysis.progress import Progress, joint_progress, respondents_so_far
from engine.messages import Message, Text, together
from engine.models.binary.fit import fit
from engine.simulation.calibrate import Calibration, calibrate
from engine.simulation.plan import Assumptions, Plan, Range, plan
from engine.simulation.plan_visit import VisitPlan, plan_visit
from engine.study.definition import Definition, revised
from engine.study.problems import InputError
from engine.study.projection import project
from engine.study.records import Study
from ui.i18n.wording import english
from ui.operations.making import NewPassphrase, new_study_after
from ui.operations.progress import OnProgress
from ui.operations.reading import read_study, stored_study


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


def study_progress(path: Path) -> tuple[int, Progress]:
    """The respondents so far, and what the kiosk would tell staff."""
    study = stored_study(path)
    return respondents_so_far(study), refresh_parts(study, None, np.random.default_rng(0)).progress


def study_status(path: Path) -> Message:
    study = stored_study(path)
    return Message("status.so_far", respondents=respondents_so_far(study), outlook=_outlook(study))


def _outlook(study: Study) -> Message:
    definition = study.definition
    if definition.parts:
        return together(_outlook_by_part(study))
    if definition.endless:
        return Message("status.endless")
    if not (definition.dimensions or definition.label_questions):
        return Message("status.no_goal")
    return _expected(refresh_parts(study, None, np.random.default_rng(0)).progress)


@dataclass(frozen=True)
class PartProgress:
    part: str | None  # none for the parts that differ by a concealed arm
    respondents: int
    progress: Progress | None  # none where no goal ends it


def progress_by_part(path: Path) -> tuple[Progress, list[PartProgress]]:
    """The whole study's, and each part's where it names any."""
    study = stored_study(path)
    live = refresh_parts(study, None, np.random.default_rng(0))
    return live.progress, list(_by_part(study, live)) if study.definition.parts else []


def _by_part(study: Study, live: LiveParts) -> Iterator[PartProgress]:
    """Where the arms are concealed their parts are told as one, or each step forward would give an arm away."""
    studies, concealed = project(study), study.definition.concealed_parts
    for shown in dict.fromkeys(None if name in concealed else name for name in live.parts):
        own = {name: part for name, part in live.parts.items() if (name == shown if shown else name in concealed)}
        people = respondents_so_far(replace(study, sittings=tuple(s for name in own for s in studies[name].sittings)))
        each = [part.definition for part in own.values()]
        aimed = any(d.goal.respondents or d.dimensions for d in each) and not any(
            d.endless and d.dimensions for d in each
        )
        joint = own[shown].progress if shown else joint_progress(study, {name: p.progress for name, p in own.items()})
        yield PartProgress(shown, people, joint if aimed else None)


def _outlook_by_part(study: Study) -> Iterator[Message]:
    live = refresh_parts(study, None, np.random.default_rng(0))
    if live.progress.done or live.progress.respondents_needed is not None:
        yield _expected(live.progress)
    for own in _by_part(study, live):
        said = _expected(own.progress) if own.progress else Message("status.endless")
        yield Message("of_part", part=own.part, said=said) if own.part else Message("status.arms", outlook=said)


def _expected(progress: Progress) -> Message:
    if progress.done:
        return Message("status.done")
    if progress.respondents_needed is None:
        return Message("status.unknown")
    return Message("status.under_way", share=progress.share, more=progress.respondents_needed)


def calibrate_study(
    pilot: Path, target: Path, on_progress: OnProgress | None = None, *, passphrase: NewPassphrase = None
) -> Calibration:
    """Make a new study, with no answers, that asks the pilot's questions on the pilot's scale."""
    if target.exists():
        raise InputError([Message("calibrate.exists", path=target)])
    study = stored_study(pilot)
    calibration = _calibrated(study, on_progress)
    new_study_after(pilot, target, calibration.definition, passphrase)
    return calibration


def _calibrated(study: Study, on_progress: OnProgress | None) -> Calibration:
    """Each part on its own scale. The next study keeps the protocol."""
    whole = study.definition
    if not whole.parts:
        return calibrate(whole, fit(study, on_progress=on_progress), english)
    parts = [part for part in project(study).values() if part.definition.dimensions and respondents_so_far(part)]
    if not parts:
        raise InputError([Message("calibration.empty_pilot")])
    found = [calibrate(part.definition, fit(part, on_progress=on_progress), english) for part in parts]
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
