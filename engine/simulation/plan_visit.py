"""The plan of a protocol: each part is planned as a plain study, and the slowest sets how many people take part."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.random import Generator
from scipy.special import ndtri

from engine.adaptive.cost import SECONDS_A_LETTER
from engine.adaptive.live_parts import askable
from engine.adaptive.rating_sitting import LiveRatings
from engine.analysis.progress import respondents_so_far
from engine.arrays import Floats
from engine.messages import Message
from engine.simulation.forecast import COVERAGE, MOST_RUNS, Plan, Range
from engine.simulation.plan import plan
from engine.simulation.population import Assumptions
from engine.study.definition import Definition
from engine.study.parts import WHOLE, part_definitions, share_of_people
from engine.study.problems import InputError
from engine.study.projection import project
from engine.study.protocol import Part
from engine.study.records import Study

USUAL_ELIGIBLE = 0.8
CHOICE_SECONDS = 5.0  # for a rating or a background question
_DRAWS = 4000


@dataclass(frozen=True)
class ArmPlan:
    respondents: Range | None
    minutes_a_visit: float


@dataclass(frozen=True)
class VisitPlan(Plan):
    """`respondents` are the eligible, a sitting is a whole visit, and the curve is the slowest part's."""

    approached: Range | None = None  # none unless people are screened
    arms: Mapping[str, ArmPlan] = field(default_factory=dict)
    parts: Mapping[str, Plan] = field(default_factory=dict)  # each counts only the people who get that part
    slowest: str = WHOLE


def plan_visit(
    study: Study,
    assumed: Assumptions,
    rng: Generator,
    on_progress: Callable[[float], None] = lambda _: None,
    *,
    pilot: Study | None = None,
    most_runs: int = MOST_RUNS,
) -> VisitPlan:
    definition, parts = study.definition, _asked_parts(study.definition)
    if not parts:
        return VisitPlan(Message("planner.nothing_to_ask"))
    plain, shares = part_definitions(definition), {part.id: share_of_people(definition, part) for part in parts}
    pilots = {name: _pilot_for(plain[name], pilot) for name in shares}
    if pilot and not any(pilots.values()):
        raise InputError([Message("planner.no_part_in_pilot")])
    plans: dict[str, Plan] = {}
    for name, share in shares.items():
        own = assumed.model_copy(update={"available": max(round(assumed.available * share), 1)})

        def advance(done: float) -> None:
            on_progress((len(plans) + done) / len(shares))

        if name in definition.rating_parts:
            plans[name] = _plan_ratings(plain[name], own)
        else:
            plans[name] = plan(Study(plain[name]), own, rng, advance, pilot=pilots[name], most_runs=most_runs)
    return _Visits(definition, parts, plans, shares, assumed).planned(_eligible(definition, assumed, pilot), rng)


def _asked_parts(definition: Definition) -> list[Part]:
    if not definition.parts:
        return [Part.model_construct(id=WHOLE, questions=())]
    return [part for part in definition.parts if part.id in askable(definition) and share_of_people(definition, part)]


def _pilot_for(part: Definition, pilot: Study | None) -> Study | None:
    """The pilot's part with the same questions, or else its first of the same kind."""
    answered = [each for each in project(pilot).values() if respondents_so_far(each)] if pilot else []
    alike = [s for s in answered if s.definition.kind.targets == part.kind.targets and s.definition.scored_questions]
    return max(alike, key=lambda s: len(s.definition.question_by_id.keys() & part.question_by_id), default=None)


def _plan_ratings(definition: Definition, assumed: Assumptions) -> Plan:
    """Nothing in them adapts, and only a number of respondents can be asked of them."""
    seconds, wanted = assumed.seconds or CHOICE_SECONDS, definition.goal.respondents
    count = min(
        LiveRatings.of(Study(definition)).most_questions, math.ceil(60 * definition.sitting.max_minutes / seconds)
    )
    people = Range(wanted, wanted, wanted) if wanted else None
    return Plan(None, people, questions_a_sitting=count, minutes_a_sitting=count * seconds / 60)


def _eligible(definition: Definition, assumed: Assumptions, pilot: Study | None) -> float | None:
    """None where nobody is screened."""
    if not any(question.ineligible and not question.retired for question in definition.background):
        return None
    if assumed.eligible is None and pilot and any(question.ineligible for question in pilot.definition.background):
        people = {sitting.respondent.id for sitting in pilot.sittings}
        return len(people) / len(people | {sitting.respondent.id for sitting in pilot.ineligible})
    return assumed.eligible or USUAL_ELIGIBLE


@dataclass(frozen=True)
class _Visits:
    definition: Definition
    parts: list[Part]
    plans: Mapping[str, Plan]
    shares: Mapping[str, float]  # of the eligible, who get each part
    assumed: Assumptions

    def planned(self, eligible: float | None, rng: Generator) -> VisitPlan:
        plans = self.plans
        needed = {name: _draws(each.respondents, rng) for name, each in plans.items() if each.respondents}
        slowest = max(needed, key=lambda name: np.median(needed[name]) / self.shares[name], default=self.parts[0].id)
        usual = self._background() + sum(self._length(part) * self.shares[part.id] for part in self.parts)
        found = VisitPlan(
            next((_of_part(name, each.out_of_reach) for name, each in plans.items() if each.out_of_reach), None),
            questions_a_sitting=float(usual[0]),
            minutes_a_sitting=float(usual[1]),
            curve=plans[slowest].curve,
            notes=tuple(self._notes(eligible)),
            runs=max(each.runs for each in plans.values()),
            arms={arm: ArmPlan(None, self._minutes(arm)) for arm in self._arms()},
            parts={name: each for name, each in plans.items() if name != WHOLE},
            slowest=slowest,
        )
        # Where each person's own precision is missed, the number of people still stands.
        counted = [plans[part.id] for part in self.parts if not self.definition.kind_of(part).stops_each_sitting]
        reachable = not any(each.out_of_reach for each in counted)
        return self._counted(found, needed, eligible, rng) if needed and reachable else found

    def _counted(
        self, found: VisitPlan, needed: Mapping[str, Floats], eligible: float | None, rng: Generator
    ) -> VisitPlan:
        """The parts' needs are taken as independent, and those turned away as negative binomial."""
        everyone = np.ceil(np.max([each / self.shares[name] for name, each in needed.items()], axis=0))
        seen, price = everyone + rng.negative_binomial(everyone, eligible or 1), self.definition.price
        spent = np.outer(self._background(), seen)  # (questions and minutes, draw)
        for part in self.parts:
            stops = part.until_goal and part.id in needed
            spent += np.outer(self._length(part), needed[part.id] if stops else everyone * self.shares[part.id])
        return replace(
            found,
            respondents=_people(everyone),
            approached=_people(seen) if eligible else None,
            minutes=_range(spent[1]),
            money=_range(np.array([price.of(*each) for each in spent.T])) if price else None,
            currency=price.currency if price else "",
            arms={arm: ArmPlan(_people(everyone * share), self._minutes(arm)) for arm, share in self._arms().items()},
        )

    def _arms(self) -> dict[str, float]:
        ratios = {arm.id: arm.ratio for arm in self.definition.arms if not arm.retired}
        return {arm: ratio / sum(ratios.values()) for arm, ratio in ratios.items()}

    def _background(self) -> Floats:
        """Its questions and minutes."""
        count = sum(not question.retired for question in self.definition.background)
        return np.array([count, count * (self.assumed.seconds or CHOICE_SECONDS) / 60])

    def _length(self, part: Part) -> Floats:
        own = self.plans[part.id]
        return np.array(
            [own.questions_a_sitting, own.minutes_a_sitting + SECONDS_A_LETTER * len(part.intro.encode()) / 60]
        )

    def _minutes(self, arm: str) -> float:
        return float(self._background()[1] + sum(self._length(part)[1] for part in self.parts if part.is_for(arm)))

    def _notes(self, eligible: float | None) -> Iterator[Message]:
        """What holds for every part is said once."""
        if eligible:
            yield Message("planner.assumed_eligible", share=eligible)
        notes = [note for each in self.plans.values() for note in each.notes]
        for place, note in enumerate(notes):
            if note not in notes[:place]:
                owners = [name for name, each in self.plans.items() if note in each.notes]
                yield _of_part(owners[0], note) if len(owners) == 1 < len(self.plans) else note


def _of_part(name: str, note: Message) -> Message:
    return note if name == WHOLE else Message("planner.of_part", part=name, note=note)


def _draws(span: Range, rng: Generator) -> Floats:
    """Log-normal on each side of the likely value."""
    away = rng.standard_normal(_DRAWS) / ndtri((1 + COVERAGE) / 2)
    draws: Floats = span.likely * np.where(away > 0, span.high / span.likely, span.likely / span.low) ** away
    return draws


def _range(draws: Floats) -> Range:
    return Range(*np.quantile(draws, [(1 - COVERAGE) / 2, 0.5, (1 + COVERAGE) / 2]).tolist())


def _people(draws: Floats) -> Range:
    return _range(draws).in_people(1)
