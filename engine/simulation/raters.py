"""How many raters a stimulus needs, by simulating raters who are right with one chance and otherwise guess wrong."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from pydantic import Field

from engine.analysis.estimates import Z95
from engine.arrays import Ints
from engine.messages import Message
from engine.simulation.respondents import draw_labels
from engine.study.fields import Table
from engine.study.problems import InputError
from engine.study.validation.cross_check import MOST_STIMULI

FEWEST_RUNS, MOST_RUNS, STIMULI_IN_ALL = 500, 4000, 1_000_000
MOST_RATERS = 30
LARGEST_RUN = 2000  # stimuli; the width for more follows from the square root
MAJORITIES = 200_000  # enough to estimate their accuracy from


class RaterAssumptions(Table):
    stimuli: int = Field(ge=2, le=MOST_STIMULI)
    classes: int = Field(default=2, ge=2, le=50, description="Equally common.")
    accuracy: float = Field(default=0.8, gt=0, le=1, description="The chance that one answer is right.")
    width: float = Field(default=0.1, gt=0, le=2, description="Of alpha's 95% interval, at most.")
    cost: float | None = Field(default=None, ge=0, description="Of one answer.")


@dataclass(frozen=True)
class Design:
    raters: int
    alpha: float
    lower: float
    upper: float
    width: float
    majority_accuracy: float
    answers: int
    cost: float | None


@dataclass(frozen=True)
class RaterPlan:
    assumed: RaterAssumptions
    designs: tuple[Design, ...]
    recommended: int | None  # none if even `MOST_RATERS` leave the interval too wide


def plan_raters(
    assumed: RaterAssumptions, rng: Generator, on_progress: Callable[[float], None] = lambda _: None
) -> RaterPlan:
    """Each simulated study gains one rater at a time, up to two more than are needed.

    Nominal alpha is 1 - observed / expected disagreement, kept up to date from running counts.
    """
    classes, stimuli = assumed.classes, min(assumed.stimuli, LARGEST_RUN)
    if assumed.accuracy * classes <= 1:
        raise InputError([Message("planner.accuracy_of_guessing", accuracy=assumed.accuracy, classes=classes)])
    runs = int(np.clip(STIMULI_IN_ALL // stimuli, FEWEST_RUNS, MOST_RUNS))
    truth = rng.integers(classes, size=(runs, stimuli))
    votes, rows = np.zeros((runs * stimuli, classes), dtype=np.int8), np.arange(runs * stimuli)
    agreeing, margins = np.zeros(runs), np.zeros(runs * classes)  # ordered pairs of answers; answers of each label
    designs, recommended = list[Design](), None
    for raters in range(1, MOST_RATERS + 1):
        on_progress(raters / MOST_RATERS)
        said = draw_labels(rng, truth, assumed.accuracy, classes)
        agreeing += 2 * votes[rows, said.ravel()].reshape(truth.shape).sum(1)
        votes[rows, said.ravel()] += 1
        margins += np.bincount((np.arange(runs)[:, None] * classes + said).ravel(), minlength=len(margins))
        if raters == 1:
            continue
        judged = stimuli * raters
        expected = (judged**2 - np.sum(margins.reshape(runs, -1) ** 2, axis=1)) / (judged * (judged - 1))
        alphas = 1 - (1 - agreeing / (judged * (raters - 1))) / np.maximum(expected, 1e-12)
        alpha, reach = float(alphas.mean()), float(Z95 * alphas.std() * (stimuli / assumed.stimuli) ** 0.5)
        lower, upper, answers = alpha - reach, min(alpha + reach, 1), assumed.stimuli * raters
        majority = _majority_accuracy(votes[:MAJORITIES], truth.ravel()[:MAJORITIES])
        cost = None if assumed.cost is None else answers * assumed.cost
        designs.append(Design(raters, alpha, lower, upper, upper - lower, majority, answers, cost))
        recommended = recommended or (raters if upper - lower <= assumed.width else None)
        if recommended and raters >= recommended + 2:
            break
    return RaterPlan(assumed, tuple(designs), recommended)


def _majority_accuracy(votes: NDArray[np.int8], truth: Ints) -> float:
    """From (stimulus, label) counts and (stimulus,) labels. A tie is settled by lot."""
    leading = votes == votes.max(1, keepdims=True)
    return float(np.mean(leading[np.arange(len(truth)), truth] / leading.sum(1)))
