"""Populations like a pilot's. Each is one posterior draw, so that what the pilot left uncertain widens a plan."""

from collections.abc import Callable
from statistics import fmean

import numpy as np
from numpy.random import Generator

from engine.adaptive.cost import learn_costs
from engine.messages import Message
from engine.models.binary.fit import fit
from engine.simulation.population import Assumptions, Population, assumed_population, part_of_a_stimulus
from engine.simulation.respondents import Tastes
from engine.study.definition import Definition
from engine.study.problems import InputError
from engine.study.records import Study

INDEPENDENT = ("group", "context")  # the terms whose spreads add to the rest of a taste


def same_material(one: Definition, other: Definition) -> bool:
    return (one.scored_questions, one.scored_stimuli) == (other.scored_questions, other.scored_stimuli)


class Pilot:
    def __init__(self, study: Study, on_progress: Callable[[float], None]) -> None:
        self.definition, self.costs = study.definition, learn_costs(study)
        self.fit = fit(study, effort=0.5, on_progress=lambda _: on_progress(0))
        if not len(self.fit.answers.first):
            raise InputError([Message("planner.empty_pilot")])
        answers = [answer for sitting in study.sittings for answer in sitting.answers]
        seconds = [answer.seconds for answer in answers if answer.seconds]
        self._seconds = fmean(np.minimum(seconds, 5 * np.median(seconds))) if seconds else None  # without the breaks
        self._skips = fmean(answer.missing for answer in answers)
        self._careless = float(np.nanmean(self.fit.inattention))

    def population(self, definition: Definition, rng: Generator) -> Population:
        """For other stimuli or questions, only the sizes of things carry over."""
        pilot, draw = self.fit, int(rng.integers(len(self.fit.scores)))
        if not same_material(definition, self.definition):
            return assumed_population(definition, self.assumptions(slice(draw, draw + 1)), rng)
        return Population(
            definition=definition,
            scores=pilot.scores[draw],
            slopes=pilot.slopes[draw],
            thresholds=pilot.thresholds[draw],
            tastes=tuple(self._tastes(draw, d) for d in range(len(pilot.dimensions))),
            leniency=float(pilot.spreads["leniency"][draw]) if "leniency" in pilot.spreads else 0.0,
            careless=self._careless,
            answered=self.costs.question_answered,
            costs=self.costs,
            seconds=None,
        )

    def assumptions(self, draws: slice = slice(None)) -> Assumptions:
        """Root mean squares over the draws and dimensions, in the log-odds of a usual question."""
        pilot, sizes = self.fit, []
        for draw in range(len(pilot.scores))[draws]:
            for d, slopes in enumerate(np.abs(pilot.slopes[draw].T)):
                usual = slopes.sum() / max(np.count_nonzero(slopes), 1)
                sizes.append(usual * np.array([pilot.scores[draw, d].std(), self._tastes(draw, d).sd]))
        spread, taste = (np.sqrt(np.square(sizes).mean(0)) / part_of_a_stimulus(self.definition)).tolist()
        return Assumptions.model_construct(
            spread=spread, taste=taste, careless=self._careless, skips=self._skips, seconds=self._seconds
        )

    def _tastes(self, draw: int, d: int) -> Tastes:
        """Each camp acts as one more factor, which gives the same covariance."""
        pilot = self.fit
        camps = [np.sqrt(c.share[draw]) * (c.scores[draw, d] - pilot.scores[draw, d]) for c in pilot.camps]
        rest = [sds[draw, d] for name, sds in pilot.spreads.items() if name.partition(":")[0] in INDEPENDENT]
        own = np.hypot(pilot.taste_spreads[draw, d], np.linalg.norm(rest))
        return Tastes(np.vstack([pilot.taste_loadings[draw, d], *camps]), own)
