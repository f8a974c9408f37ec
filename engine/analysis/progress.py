"""The stopping rule: how far a study is from its goal."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from engine.analysis.comparisons.best import least_chance
from engine.analysis.scores.precision import largest_sd
from engine.models.binary.result import Fit
from engine.models.labels.status import LabelStatus, label_statuses, share_done
from engine.study.definition import Definition
from engine.study.kiosk import GroupTarget
from engine.study.parts import parts_with_an_end, share_of_people
from engine.study.records import Presentation, Respondent, Study

Reason = Literal["precision", "best", "labels", "respondents"]
FEWEST_TO_ESTIMATE = 4  # respondents; fewer say too little about how people differ
FURTHEST = 100  # times the respondents so far; no estimate is given beyond that
RATERS_TO_SETTLE = 5  # a label in doubt, on average


@dataclass(frozen=True)
class Progress:
    done: bool
    reason: Reason | None  # the goal that was reached
    share: float  # of the information that the goal needs, at most 1
    respondents_needed: int | None  # a rough estimate of how many more


def _answered(study: Study) -> set[Respondent]:
    return {s.respondent for s in study.sittings if any(not answer.missing for answer in s.answers)}


def respondents_so_far(study: Study) -> int:
    return len({person.id for person in _answered(study)})


def quotas(study: Study) -> list[tuple[GroupTarget, int, int]]:
    """Each group that has a quota, with how many of it have answered and how many are wanted."""
    have = Counter(label for person in _answered(study) for label in person.groups.items())
    return [(group, have[group.kind, group.label], group.target) for group in study.definition.groups if group.target]


def unjudged(study: Study) -> list[str]:
    """The stimuli in use that lack any answer on a dimension still asked about. Labels keep their own account."""
    definition = study.definition
    if serves_labels(definition) or not definition.kind.shows_stimuli:
        return []
    judged: dict[str, set[str]] = {question.id: set() for question in definition.questions}
    for shown in (a.presentation for s in study.sittings for a in s.answers if not a.missing):
        if shown.purpose != "sentinel":
            judged[shown.question].update(_compared(definition, shown))
    in_use = [stimulus for stimulus in definition.scored_stimuli if stimulus.showable]
    rivals, lacking = Counter(stimulus.set for stimulus in in_use), set()
    for dimension in set(definition.dimensions) - definition.retired_dimensions:
        own = [question for question in definition.questions if dimension in question.dimensions]
        kinds, seen = {q.kind for q in own if not q.retired}, set[str]().union(*(judged[q.id] for q in own))
        lacking |= {s.id for s in in_use if s.id not in seen and ("yesno" in kinds or rivals[s.set] > 1)}
    return [stimulus.id for stimulus in in_use if stimulus.id in lacking]


def _compared(definition: Definition, shown: Presentation) -> Sequence[str]:
    """Its stimuli, or the scored levels in which its options differ."""
    ids = definition.option_ids
    if not ((left := ids.read(shown.left)) and (right := ids.read(shown.right))):
        return shown.stimuli
    weights = zip(definition.scored_stimuli, ids.weights(left), ids.weights(right), strict=True)
    return [level.id for level, one, other in weights if one != other]


def enough_people(study: Study) -> bool:
    least = study.definition.goal.min_respondents
    return respondents_so_far(study) >= least and all(have >= wanted for _, have, wanted in quotas(study))


def information(study: Study, fit: Fit) -> float:
    """What a fit of stimuli knows, over what the goal needs. It grows about as the answers do."""
    definition, goal = study.definition, study.definition.goal
    if not len(fit.answers.first) and definition.dimensions:  # without any, the scores come from grades
        return 0.0
    if goal.kind == "best":
        return abs(math.log(1 - min(least_chance(fit, definition), 0.9999)) / math.log(1 - goal.confidence))
    sd = largest_sd(fit, definition)
    return 0.0 if sd is None else (goal.precision / max(sd, 1e-9)) ** 2


def progress_at(study: Study, known: float, confirmed: bool) -> Progress:
    """`known` is from `information`; only a converged full fit is `confirmed`. No goal is reached short of a quota."""
    return _with_quotas(study, _without_quotas(study, known, confirmed))


def _with_quotas(study: Study, found: Progress) -> Progress:
    lacking = Counter[str]()
    for group, have, wanted in quotas(study):
        lacking[group.kind] += max(wanted - have, 0)
        found = replace(found, share=min(found.share, have / wanted))
    if not lacking.total() or found.respondents_needed is None:
        return found
    return Progress(False, None, found.share, max(found.respondents_needed, *lacking.values()))


def headcount(study: Study) -> Progress:
    """Towards the goal's number of respondents."""
    wanted, people = study.definition.goal.respondents, respondents_so_far(study)
    if wanted is None:
        return Progress(False, None, 0.0, None)
    done = people >= wanted
    return Progress(done, "respondents" if done else None, min(people / wanted, 1.0), max(wanted - people, 0))


def joint_progress(study: Study, by_part: Mapping[str, Progress]) -> Progress:
    """Of a study in parts. The slowest of those that have an end sets the study's."""
    ending = (part for part in parts_with_an_end(study.definition) if part.id in by_part)
    parts = [(by_part[part.id], share_of_people(study.definition, part)) for part in ending]
    needed = [math.ceil(own.respondents_needed / share) for own, share in parts if own.respondents_needed is not None]
    done = bool(parts) and all(own.done for own, _ in parts)
    share = min((own.share for own, _ in parts), default=0.0)
    more = max(needed) if needed and len(needed) == len(parts) else None
    return _with_quotas(study, Progress(done, parts[0][0].reason if done else None, share, more))


def _without_quotas(study: Study, known: float, confirmed: bool) -> Progress:
    if study.definition.kind.stops_each_sitting:
        return headcount(study)
    goal, people = study.definition.goal, respondents_so_far(study)
    if known >= 1 and (lacking := unjudged(study)):  # a narrow prior alone can meet the precision
        known = 1 - len(lacking) / len(study.definition.scored_stimuli)
    if confirmed and known >= 1 and people >= goal.min_respondents:
        return Progress(True, "best" if goal.kind == "best" else "precision", 1.0, 0)
    in_sight = people >= FEWEST_TO_ESTIMATE and known * FURTHEST > 1
    needed = max(math.ceil(people / known) - people, goal.min_respondents - people, 1) if in_sight else None
    return Progress(False, None, min(known, people / goal.min_respondents, 0.99), needed)


def serves_labels(definition: Definition) -> bool:
    """Not where the goal is `labels` but only pairs can be asked."""
    return definition.asks_for_labels or bool(definition.label_questions and not definition.scored_questions)


def label_progress(study: Study, found: list[LabelStatus]) -> Progress:
    """Where some labels can be asked about, only those hold the study back."""
    asked = [s for s in found if s.question.kind == "yesno" or not study.definition.asks_for_labels]
    reached = progress_at(study, share_done(asked), True)
    if reached.done or reached.respondents_needed is None:
        return replace(reached, reason="labels") if reached.done else reached
    # A label takes one answer from each rater, so the slowest open one sets the end, however short the sittings.
    room = np.concatenate([study.definition.goal.max_raters - s.counts[s.open] for s in asked])
    slowest = min(round(RATERS_TO_SETTLE * math.log1p(len(room))), int(room.max(initial=0)))
    return replace(reached, respondents_needed=max(reached.respondents_needed, slowest))


def progress(study: Study, fit: Fit) -> Progress:
    """How far the study is from its goal, by its full fit."""
    if serves_labels(study.definition):
        return label_progress(study, label_statuses(study))
    known = 0.0 if study.definition.kind.stops_each_sitting else information(study, fit)
    return progress_at(study, known, fit.diagnostics.converged)
