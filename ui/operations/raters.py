"""What concerns the raters alone: their summary, how many are needed, and a study of what a machine defers."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from engine.analysis.raters.agreement.figures import figures, usable
from engine.analysis.raters.findings import RaterFindings, rater_findings
from engine.analysis.raters.machines.cascade import NEVER
from engine.analysis.raters.machines.deferring import Deferral, defer
from engine.messages import Message
from engine.models.ratings import ratings
from engine.simulation.raters import RaterAssumptions, RaterPlan, plan_raters
from engine.study.definition import Definition, revised
from engine.study.problems import InputError, refuse
from engine.study.records import Study
from engine.study.validation.cross_check import cross_check
from ui.i18n.wording import english
from ui.operations.kept_fits import KeptFits
from ui.operations.making import NewPassphrase, new_study_after
from ui.operations.progress import OnProgress
from ui.operations.reading import read_study, stored_study, without_parts
from ui.operations.snapshot import Snapshot


def rater_results(
    path: Path,
    on_progress: OnProgress = lambda _: None,
    *,
    compare: tuple[str, str] | None = None,
    labels: bool = False,
) -> tuple[Definition, RaterFindings]:
    """`compare` names an old and a new version of a question. With `labels`, the goal is taken to be that."""
    snapshot = Snapshot.at(path)
    study = without_parts(snapshot.study)
    definition = study.definition
    if labels:
        definition = revised(definition, goal=definition.goal.model_copy(update={"kind": "labels"}))
    if compare:
        old, new = compare
        if new not in definition.question_by_id:
            raise InputError([Message("raters.no_such_question", path=path, name=new)])
        questions = (q.model_copy(update={"revises": old}) if q.id == new else q for q in definition.questions)
        definition = revised(definition, question=tuple(questions))
        refuse(path, cross_check(definition))
    return definition, KeptFits(snapshot.cache)(rater_findings, replace(study, definition=definition), on_progress)


def raters_needed(
    source: Path | None,
    given: dict[str, float],
    on_progress: OnProgress = lambda _: None,
    *,
    from_pilot: bool = False,
    seed: int = 0,
) -> RaterPlan:
    """What is not `given` comes from the source, if there is one."""
    study, known = without_parts(read_study(source)) if source else None, dict[str, float]()
    if study:
        known["stimuli"] = sum(stimulus.showable for stimulus in study.definition.scored_stimuli)
        if (price := study.definition.price) and price.per_answer + price.per_stimulus:
            known["cost"] = price.per_answer + price.per_stimulus
        known |= _piloted(study) if from_pilot else {}
    if (known | given).get("stimuli", 0) < 2:
        raise InputError([Message("raters.too_few_stimuli")])
    return plan_raters(RaterAssumptions.model_validate(known | given), np.random.default_rng(seed), on_progress)


def _piloted(study: Study) -> dict[str, float]:
    """The accuracy that would give the alpha of the pilot's least agreed question."""
    found = []
    for table in ratings(study.definition, study.sittings).values():
        alpha = figures(table, usable(table))["krippendorff_alpha_nominal"].value
        if alpha is not None:
            found.append((alpha, len(table.levels)))
    if not found or min(found)[0] <= 0:
        raise InputError([Message("raters.poor_pilot")])
    alpha, classes = min(found)
    return {"classes": classes, "accuracy": (1 + (classes - 1) * alpha**0.5) / classes}


def rater_plan_sentences(found: RaterPlan) -> list[Message]:
    assumed, last = found.assumed, found.designs[-1]
    about = Message("raters.assumed", stimuli=assumed.stimuli, classes=assumed.classes, accuracy=assumed.accuracy)
    if found.recommended is None:
        return [Message("raters.never_enough", about=about, raters=last.raters, width=last.width)]
    return [Message("raters.enough", about=about, raters=found.recommended, width=assumed.width)]


def defer_study(
    path: Path,
    target: Path,
    *,
    machine: str | None = None,
    below: float | None = None,
    passphrase: NewPassphrase = None,
) -> Deferral:
    """Make a new study, with no answers, of what the machine was not sure of."""
    if target.exists():
        raise InputError([Message("deferral.exists", path=target)])
    deferral = defer(without_parts(stored_study(path)), machine, below, word=english)
    new_study_after(path, target, deferral.definition, passphrase)
    return deferral


def deferral_sentences(found: Deferral) -> list[Message]:
    stimuli = found.definition.stimuli
    rule = Message("deferral.any") if found.threshold == NEVER else Message("deferral.under", limit=found.threshold)
    cases = {"deferred": found.deferred, "cases": found.cases, "judge": found.judge}
    said = [Message("deferral.made", rule=rule, stimuli=sum(stimulus.showable for stimulus in stimuli), **cases)]
    if found.definition.goal.kind != "labels":
        said.append(Message("deferral.own_pairs"))
    if any(stimulus.text == stimulus.id and not stimulus.file for stimulus in stimuli):
        said.append(Message("deferral.only_ids"))
    return said
