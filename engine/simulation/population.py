"""The true parameters of a simulated study, and respondents drawn from them."""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.random import Generator
from pydantic import Field

from engine.adaptive.cost import NOISE, Costs, learn_costs
from engine.arrays import Floats
from engine.models.binary.terms.slopes import SlopePrior
from engine.simulation.respondents import REAL_TASTE, SimulatedRespondent, Tastes
from engine.study.definition import Definition
from engine.study.fields import Table
from engine.study.option_pairs import merits, plain_choice
from engine.study.records import Study

RUSHED_SECONDS = 0.4
STATES = 500  # assumed, for people who answer about themselves to be drawn from


class Assumptions(Table):
    spread: float = Field(default=1.5, gt=0, le=20, description="SD of the true scores, in log-odds.")
    taste: float = Field(default=REAL_TASTE, ge=0, le=20, description="SD of one person's own liking for one stimulus.")
    careless: float = Field(default=0.1, ge=0, le=0.9, description="Share of respondents who rush or guess.")
    skips: float = Field(default=0.05, ge=0, le=0.9, description="Share of presentations that are skipped.")
    seconds: float | None = Field(default=None, gt=0, le=3600, description="For an answer; else from the wording.")
    accuracy: float = Field(default=0.8, gt=0.5, lt=1, description="Labels: the chance that a usual rater is right.")
    eligible: float | None = Field(default=None, ge=0.001, le=1, description="Share who pass the screening.")
    available: int = Field(default=2000, ge=1, description="The most respondents that could be found.")


@dataclass(frozen=True)
class Population:
    definition: Definition
    scores: Floats  # (dimension, target)
    slopes: Floats  # (question, dimension)
    thresholds: Floats  # (question,)
    tastes: tuple[Tastes, ...]  # by dimension
    leniency: float  # SD
    careless: float  # the share who toss a coin throughout; half of them also rush
    answered: Floats  # (question,) chance of no skip
    costs: Costs
    seconds: float | None  # for an answer, in place of the costs' figure

    def draw(self, rng: Generator) -> SimulatedRespondent:
        """Someone who perceives every target by their own taste or, where there is no taste, is one of the targets."""
        costs, questions, ids = self.costs, self.costs.question_index, self.definition.option_ids
        if self.definition.kind.has_taste:
            perceived = self.scores + np.array([tastes.draw(rng) for tastes in self.tastes])
        else:
            perceived = self.scores[:, [rng.integers(self.scores.shape[1])]]
        leniency, pace, careless = rng.normal(0, self.leniency), rng.lognormal(0, 0.25), rng.random() < self.careless
        usual = RUSHED_SECONDS if careless and rng.random() < 0.5 else self.seconds

        def perceive(question: str, stimulus: str) -> float:
            if option := ids.read(stimulus):
                seen = perceived @ ids.weights(option)
            else:
                seen = perceived[:, costs.stimulus_index[stimulus] if stimulus else 0]
            return float(self.slopes[questions[question]] @ seen - self.thresholds[questions[question]])

        # A stimulus that is not scored has no truth to answer by.
        unscored = {stimulus.id for stimulus in self.definition.stimuli if not stimulus.scored}
        anchors = [known for known in self.definition.anchors if not unscored.isdisjoint(known.content[1:])]
        return SimulatedRespondent(
            rng,
            perceive,
            seconds=lambda shown: (usual or costs.seconds_for(shown)) * pace * rng.lognormal(-(NOISE**2) / 2, NOISE),
            skips=lambda shown: bool(rng.random() > self.answered[questions.get(shown.questions[0], 0)]),
            leniency=leniency,
            lapse=float(careless),
            obvious={known.content: known.choice for known in (*anchors, *self.definition.sentinels)},
            plain=partial(plain_choice, self.definition),
        )


def _as_worths(definition: Definition, scores: Floats) -> Floats:
    """(dimension, level): centred within each attribute, and in the order that its `better` gives."""
    ends = np.cumsum([len(attribute.scored_levels) for attribute in definition.attributes])
    worths = []
    for attribute, own in zip(definition.attributes, np.split(scores, ends[:-1], axis=1), strict=True):
        by_level = dict(zip(attribute.levels, merits(attribute), strict=True))
        merit = np.array([by_level.get(level, 0.5) for level in attribute.scored_levels])  # a retired one has none
        ordered = np.sort(own)[:, merit.argsort().argsort()] if attribute.better else own
        worths.append(ordered - own.mean(1, keepdims=True))
    return np.hstack(worths)


def part_of_a_stimulus(definition: Definition) -> float:
    """A target's SD over that of a whole stimulus, to which the assumptions refer. An option is a sum of levels."""
    return 1 / math.sqrt(len(definition.attributes)) if definition.kind.composes_options else 1.0


def assumed_population(definition: Definition, assumed: Assumptions, rng: Generator) -> Population:
    priors = [SlopePrior(definition, name) for name in definition.dimensions]
    questions, has_taste = definition.scored_questions, definition.kind.has_taste
    # Only an anchor pair question makes scores log-odds. Elsewhere the SD is 1 and the slopes carry the spread.
    size = np.array([assumed.spread if prior.unit == "log-odds" else 1.0 for prior in priors])
    steep = np.array([assumed.spread if prior.unit == "standard" else 1.0 for prior in priors])
    slopes = np.array([p.mean * np.where(p.free, rng.lognormal(0, 0.25, len(questions)), 1) for p in priors]).T * steep
    scores = rng.standard_normal((len(priors), len(definition.scored_stimuli) if has_taste else STATES))
    if definition.kind.composes_options:
        scores = _as_worths(definition, scores)
    if scores.shape[1] > 1:
        scores = (scores - scores.mean(1, keepdims=True)) / scores.std(1, keepdims=True)
    taste = assumed.taste / steep / np.array([prior.usual for prior in priors])
    part = part_of_a_stimulus(definition)
    return Population(
        definition=definition,
        scores=scores * size[:, None] * part,
        slopes=slopes,
        thresholds=np.array([rng.normal(0, 1) if q.threshold is None else q.threshold for q in questions]),
        tastes=tuple(Tastes.assumed(rng, scores.shape[1], sd * part) for sd in taste),
        leniency=0.6 if has_taste else 0.0,
        careless=assumed.careless,
        answered=np.full(len(questions), 1 - assumed.skips),
        costs=learn_costs(Study(definition)),
        seconds=assumed.seconds,
    )
