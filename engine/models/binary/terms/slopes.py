"""The slopes of the questions on one dimension. Arrays are (question,).

slope ~ Normal(sign x usual, (SLOPE_SD x usual)^2), cut off at zero, unless it is fixed

Calibrated slopes are fixed. Without any, so is that of the first pair question on this dimension alone, or else of an
only question, at its sign. `usual` is the mean size of the fixed slopes, or 1. A slope by `also` is not cut off.
"""

import numpy as np
from scipy.special import log_ndtr, ndtri_exp

from engine.arrays import Floats
from engine.models.binary.priors import SLOPE_SD
from engine.models.binary.result import Unit
from engine.models.binary.terms.design import Design, Predictor
from engine.models.binary.terms.effect import diagonal_likelihood
from engine.models.binary.terms.state import State
from engine.study.definition import Definition


class SlopePrior:
    """Which slopes on a dimension are fixed, what is expected of the others, and the unit that follows."""

    def __init__(self, definition: Definition, dimension: str) -> None:
        questions = definition.scored_questions
        loading = [i for i, question in enumerate(questions) if dimension in question.dimensions]
        alone = [i for i in loading if not questions[i].also]
        fixed = {i: q.slopes[q.dimensions.index(dimension)] for i in loading if (q := questions[i]).slopes}
        anchors = [i for i in alone if questions[i].kind == "pair"]
        self.unit: Unit = "calibrated" if fixed else "log-odds" if anchors else "standard"
        if not fixed and (anchors or len(loading) == 1):
            anchor = (anchors or loading)[0]
            fixed = {anchor: float(questions[anchor].sign)}
        self.usual = float(np.mean(np.abs(list(fixed.values())))) if any(fixed.values()) else 1.0
        self.sd = SLOPE_SD * self.usual
        self.free = np.isin(np.arange(len(questions)), [i for i in loading if i not in fixed])
        self.sign = np.array([float(q.sign * (q.dimension == dimension)) for q in questions])  # 0: either sign
        self.mean = self.sign * self.usual
        self.mean[list(fixed)] = list(fixed.values())

    def log_densities(self, slopes: Floats) -> Floats:
        """Up to a constant, and 0 for those that are fixed."""
        values: Floats = -(((slopes - self.mean) / self.sd) ** 2) / 2 * self.free
        return values


class Slopes:
    def __init__(self, prior: SlopePrior, design: Design, predictor: Predictor) -> None:
        self.prior, self.design, self.predictor = prior, design, predictor
        self.values = np.zeros(design.size)

    def move_to(self, state: State, values: Floats) -> None:
        self.predictor.add(state, self.design.forward(values - self.values))
        self.values = values

    def update(self, state: State) -> None:
        prior = self.prior
        precision, shift = diagonal_likelihood(state, self.design, self.predictor, self.values)
        sd = 1 / np.sqrt(precision + prior.sd**-2)
        mean = (shift + prior.mean / prior.sd**2) * sd**2
        allowed = np.where(prior.sign == 0, 0.0, log_ndtr(prior.sign * mean / sd))
        z = ndtri_exp(allowed - state.rng.standard_exponential(len(sd)))
        drawn = mean - np.where(prior.sign < 0, -1, 1) * sd * z
        self.move_to(state, np.where(prior.free, drawn, self.values))
