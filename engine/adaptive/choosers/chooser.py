"""What every kind of study and every goal provides to a sitting."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

import numpy as np
from numpy.random import Generator

from engine.adaptive.cost import Costs
from engine.adaptive.exposure import Exposure
from engine.adaptive.pool import Content
from engine.adaptive.posteriors.refresh import LivePosterior, Refresh
from engine.arrays import Bools, Floats
from engine.study.definition import Definition
from engine.study.records import Answer, Ending, Presentation, Sitting

RANDOM_ONE_IN = 5  # presentations


PosteriorT = TypeVar("PosteriorT", bound=LivePosterior)


@dataclass(eq=False)
class Chooser(ABC, Generic[PosteriorT]):
    """Adaptive selection for one sitting: `next` presentation, `update` by its answer, and `estimate` the targets."""

    allows_repeats: ClassVar[bool] = True  # as checks of attention
    honours_min_questions: ClassVar[bool] = True

    definition: Definition
    posterior: PosteriorT
    costs: Costs
    rng: Generator
    earlier: Sequence[Sitting] = ()  # this respondent's

    @abstractmethod
    def __post_init__(self) -> None:
        """Set up this respondent's own state."""

    @classmethod
    @abstractmethod
    def refreshed(cls, previous: PosteriorT | None, refresh: Refresh) -> PosteriorT:
        """The live posterior for the sittings to come, with the study's progress towards the goal."""

    @abstractmethod
    def next(self, exposure: Exposure) -> Presentation | None:
        """The presentation with the highest expected utility a second; none leaves the turn to a random draw."""

    @abstractmethod
    def update(self, answer: Answer) -> None:
        """Take in any answer of the sitting, whoever chose its presentation."""

    @abstractmethod
    def estimate(self) -> tuple[Floats, Floats]:
        """The posterior mean and variance of what is measured, each (dimension, target)."""

    def predict(self, shown: Presentation) -> float:
        """The chance of yes or left from this respondent, by which repeats are picked."""
        return 0.5

    def ending(self, exposure: Exposure) -> Ending | None:
        """Why the sitting should end before its limits, if it should."""
        return None

    def wants_random_turns(self) -> bool:
        """Whether the sitting is to draw one presentation in `RANDOM_ONE_IN` at random."""
        return True

    def excluded(self) -> set[Content]:
        """What the goal forbids asking this respondent, beyond the sitting's own rules."""
        return set()

    def eliminated(self) -> set[str]:
        """Stimuli on which even a random presentation would be wasted."""
        return set()

    def _not_overexposed(self, exposure: Exposure) -> Bools:
        """(stimulus,)"""
        index = self.costs.stimulus_index
        mask = np.ones(len(index), dtype=bool)
        mask[[index[name] for name in exposure.overexposed() if name in index]] = False
        return mask

    def _jittered(self, utility: Floats) -> Floats:
        """Breaks near ties at random, so that copies of a study on several laptops don't ask alike."""
        return utility * self.rng.uniform(0.98, 1, utility.shape)
