"""The one simulator of respondents, for the planner, the tests and the benchmarks.

    P(yes)  = lapse / 2 + (1 - lapse) logistic(perceive(question, stimulus) + leniency)
    P(left) = lapse / 2 + (1 - lapse) logistic(perceive(left) - perceive(right) + side)
    rating  = the step nearest to extremity x (perceive(question, stimulus) + leniency + logistic noise)

`Tastes` makes people differ in what they perceive.
`draw_labels` and `draw_grades` give whole tables of the answers that are only ever imported.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.random import Generator
from scipy.special import expit

from engine.adaptive.pool import Content
from engine.arrays import Floats, Ints
from engine.study.records import Answer, Presentation

OBVIOUS = 4.0  # log-odds of the right answer to a sentinel
SCALE_SPAN = 10.0  # log-odds that a rating's steps cover, for someone of ordinary extremity
REAL_TASTE = 1.5  # log-odds; public data sets give 0.9 to 2.8


@dataclass(frozen=True)
class Tastes:
    """How people depart from the scores: z @ loadings + rest * e, with z and e standard normal for each person."""

    loadings: Floats  # (factor, target)
    rest: float | Floats  # SD, for all targets or for each

    @classmethod
    def assumed(cls, rng: Generator, count: int, sd: float = REAL_TASTE, shared: float = 0.7, factors: int = 2) -> Self:
        """For `count` targets. The factors carry the share `shared` of the variance."""
        loadings = rng.standard_normal((factors, count))
        if count > 1:  # liking everything more is leniency, and pairs would not show it
            loadings -= loadings.mean(1, keepdims=True)
        loadings *= sd * np.sqrt(shared * count / np.square(loadings).sum())
        return cls(loadings, sd * float(np.sqrt(1 - shared)))

    @property
    def sd(self) -> float:
        """Of one person's taste for one target, as a root mean square over the targets."""
        return float(np.sqrt(np.square(self.loadings).sum(0).mean() + np.mean(self.rest**2)))

    def draw(self, rng: Generator) -> Floats:
        """(target,) for one person."""
        factors, targets = self.loadings.shape
        return rng.standard_normal(factors) @ self.loadings + self.rest * rng.standard_normal(targets)


@dataclass(frozen=True)
class SimulatedRespondent:
    rng: Generator
    perceive: Callable[[str, str], float]  # log-odds, by question and stimulus; about oneself the stimulus is empty
    seconds: Callable[[Presentation], float | None] = lambda _: None
    skips: Callable[[Presentation], bool] = lambda _: False
    leniency: float = 0.0
    side: float = 0.0
    lapse: float = 0.0  # the chance of ignoring the question and tossing a coin
    obvious: Mapping[Content, str] = field(default_factory=dict)  # the choice that anyone who attends makes
    context: str = ""
    plain: Callable[[Presentation], str | None] = lambda _: None  # the same, of a sentinel composed while asking
    background: Mapping[str, str] = field(default_factory=dict)  # their option, by question; any other is declined
    scales: Mapping[str, Sequence[str]] = field(default_factory=dict)  # the steps, by rating question
    extremity: float = 1.0  # above 1 they keep to the ends of a scale, and below it to the middle

    def __call__(self, shown: Presentation) -> Answer:
        seconds = self.seconds(shown)
        if shown.kind == "background":
            return Answer(shown, self.background.get(shown.question, "skip"), seconds, self.context)
        reply = self._rating if shown.kind == "rating" else self._choice
        return Answer(shown, "skip" if self.skips(shown) else reply(shown), seconds, self.context)

    def _choice(self, shown: Presentation) -> str:
        chance = self.lapse / 2 + (1 - self.lapse) * float(expit(self._log_odds(shown)))
        return shown.options[self.rng.random() >= chance]

    def _rating(self, shown: Presentation) -> str:
        steps, felt = self.scales[shown.question], self.extremity * (self._log_odds(shown) + self.rng.logistic())
        place = self.rng.random() if self.rng.random() < self.lapse else 0.5 + felt / SCALE_SPAN
        return steps[int(np.clip(place * len(steps), 0, len(steps) - 1))]

    def _log_odds(self, shown: Presentation) -> float:
        if choice := self.obvious.get(shown.content) or (shown.purpose == "sentinel" and self.plain(shown)):
            return OBVIOUS if choice == shown.first else -OBVIOUS
        seen = [self.perceive(question, name) for question in shown.questions for name in shown.stimuli or [""]]
        return seen[0] - seen[1] + self.side if shown.two_sided else seen[0] + self.leniency


def draw_labels(rng: Generator, truth: Ints, accuracy: Floats | float, classes: int) -> Ints:
    """Right with chance `accuracy`, which broadcasts against `truth`, and otherwise any of the wrong labels."""
    wrong = rng.random(np.broadcast(truth, accuracy).shape) >= accuracy
    return np.asarray((truth + wrong * rng.integers(1, classes, wrong.shape)) % classes)


def draw_grades(rng: Generator, log_odds: Floats, steps: Sequence[float]) -> Ints:
    """From 0 and in the shape of `log_odds`, by the partial credit model: log P(k) / P(k - 1) = log_odds - step k."""
    logs = np.arange(len(steps) + 1) * log_odds[..., None] - np.append(0, np.cumsum(steps))
    return np.asarray((logs + rng.gumbel(size=logs.shape)).argmax(-1))
