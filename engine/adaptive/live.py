"""The state of a study between sittings, and the step that brings it up to date."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from numpy.random import Generator, default_rng

from engine.adaptive.checks import Checks
from engine.adaptive.choosers.chooser import Chooser
from engine.adaptive.choosers.cutoff import CutoffChooser
from engine.adaptive.choosers.labels import LabelChooser
from engine.adaptive.choosers.options import BestLevelsChooser, OwnWorthsChooser, WorthsChooser
from engine.adaptive.choosers.personal import PersonalChooser
from engine.adaptive.choosers.self_report import SelfChooser
from engine.adaptive.choosers.stimulus_goals import BestStimuliChooser, ScoresChooser
from engine.adaptive.cost import Costs, learn_costs
from engine.adaptive.pool import Content, Pool
from engine.adaptive.posteriors.refresh import LivePosterior, RefitSchedule, Refresh
from engine.analysis.progress import Progress, serves_labels
from engine.arrays import Floats
from engine.messages import Message
from engine.study.definition import Definition
from engine.study.problems import InputError
from engine.study.records import Answer, Sitting, Study

CHOOSERS: dict[tuple[str, str], type[Chooser[Any]]] = {  # by the kind's targets and the goal
    ("stimuli", "scores"): ScoresChooser,
    ("stimuli", "best"): BestStimuliChooser,
    ("stimuli", "labels"): LabelChooser,
    ("stimuli", "personal"): PersonalChooser,
    ("levels", "scores"): WorthsChooser,
    ("levels", "best"): BestLevelsChooser,
    ("levels", "personal"): OwnWorthsChooser,
    ("respondents", "scores"): SelfChooser,
    ("respondents", "cutoff"): CutoffChooser,
}
MOST_STIMULI = 5000  # on one dimension; the live posterior holds their whole covariance, 200 MB
DEFAULT_SCHEDULE = RefitSchedule()


def kind_and_goal(definition: Definition) -> tuple[str, str]:
    """The key to `CHOOSERS`. A goal that this kind or these questions cannot serve gives way to `scores`."""
    targets, goal = definition.kind.targets, definition.goal.kind
    served = serves_labels(definition) if goal == "labels" else (targets, goal) in CHOOSERS
    return targets, goal if served else "scores"


@dataclass(frozen=True)
class LiveStudy:
    definition: Definition
    pool: Pool
    costs: Costs
    posterior: LivePosterior
    asked: Counter[Content]  # only when every presentation is to be asked equally often
    lengths: dict[str, int]  # the answers taken in, by sitting
    reversals: int

    @property
    def progress(self) -> Progress:
        return self.posterior.progress

    @property
    def answers(self) -> int:
        return sum(self.lengths.values())

    @property
    def most_questions(self) -> int:
        """In one sitting, checks of attention included."""
        definition = self.definition
        repeats = CHOOSERS[kind_and_goal(definition)].allows_repeats
        known = len(definition.sentinels) + len(definition.anchors)
        checks = Checks(definition, self.pool, True).budget if repeats else known
        return min(definition.sitting.max_questions, self.pool.size + checks)

    def chooser(self, rng: Generator, earlier: Sequence[Sitting] = ()) -> Chooser[Any]:
        """For one sitting, by a respondent who has had these before."""
        return CHOOSERS[kind_and_goal(self.definition)](self.definition, self.posterior, self.costs, rng, earlier)

    def own_scores(self, answers: Sequence[Answer]) -> tuple[Floats, Floats]:
        """Under the goal `personal`, those of whoever gave these answers; see `PersonalChooser.own_scores`."""
        chooser = self.chooser(default_rng(0))
        assert isinstance(chooser, PersonalChooser)
        return chooser.own_scores(answers)


def refresh(
    study: Study, previous: LiveStudy | None, rng: Generator, schedule: RefitSchedule = DEFAULT_SCHEDULE
) -> LiveStudy:
    """`previous` saves work, and is ignored if the definition has changed."""
    definition = study.definition
    require_room(definition)
    if previous and previous.definition != definition:
        previous = None
    lengths = {sitting.id: len(sitting.answers) for sitting in study.sittings if sitting.answers}
    if previous and lengths == previous.lengths:
        return previous
    costs, added = learn_costs(study), None
    if previous and previous.lengths.items() <= lengths.items():
        added = [sitting for sitting in study.sittings if sitting.answers and sitting.id not in previous.lengths]
    posterior = CHOOSERS[kind_and_goal(definition)].refreshed(
        previous.posterior if previous else None, Refresh(study, sum(lengths.values()), added, costs, schedule, rng)
    )
    every = study.sittings if definition.sitting.choice == "every" else ()
    asked = Counter(answer.presentation.content for sitting in every for answer in sitting.answers)
    reversals = sum(a.presentation.purpose == "reversal" for sitting in study.sittings for a in sitting.answers)
    pool = previous.pool if previous else Pool(definition)
    return LiveStudy(definition, pool, costs, posterior, asked, lengths, reversals)


def require_room(definition: Definition) -> None:
    """Refuse a study whose live posterior would not fit in memory."""
    stimuli, most = len(definition.scored_stimuli), int(MOST_STIMULI / math.sqrt(max(len(definition.dimensions), 1)))
    if stimuli > most and not serves_labels(definition):
        raise InputError([Message("adaptive.too_many_stimuli", stimuli=stimuli, most=most)])
