"""How sharply each respondent tells stimuli apart: a factor near 1 on all of their slopes.

consistency(r) ~ Normal(1, spread^2);    spread ~ `priors.SPREADS`

The effect's (respondent,) values are consistency - 1. The export's `consistency` of a respondent is another figure.
"""

import math
from collections.abc import Sequence

import numpy as np

from engine.arrays import Floats
from engine.mcmc.steps import SliceSampler
from engine.models.binary.layout.rows import Layout
from engine.models.binary.priors import SPREADS
from engine.models.binary.terms.design import Design, Predictor
from engine.models.binary.terms.dimension import Dimension
from engine.models.binary.terms.effect import Effect
from engine.models.binary.terms.state import State


class Consistency:
    """Real raters differ in this more than in anything else. Without it they would be sorted into false camps."""

    def __init__(self, layout: Layout, dimensions: Sequence[Dimension]) -> None:
        self._dimensions, self._slicer = dimensions, SliceSampler(0.2)
        predictor, self._multiplier = (Predictor(slice(None), layout.size) for _ in range(2))
        predictor.times(self._multiplier)
        design = Design(layout.respondent[None], np.ones((1, layout.size)), len(layout.respondents))
        self.effect = Effect("consistency", design, predictor, SPREADS["consistency"])

    def update(self, state: State) -> None:
        if state.starting:  # else a minority could pass as inconsistent before it has found its camp
            return
        self._multiplier.value[:] = 0
        for dimension in self._dimensions:
            self._multiplier.value[dimension.rows] += dimension.plain_loading() * dimension.perceived.value
        self.effect.update(state)
        self._move_with_the_scale(state)
        for dimension in self._dimensions:
            dimension.set_consistency(1 + self.effect.values[dimension.respondent])

    def move_to(self, state: State, values: Floats) -> None:
        """Set the effect's values, and keep the log-odds in step."""
        self.effect.values = values
        for dimension in self._dimensions:
            before = dimension.log_odds()
            dimension.set_consistency(1 + values[dimension.respondent])
            state.log_odds[dimension.rows] += dimension.log_odds() - before

    def _move_with_the_scale(self, state: State) -> None:
        """Widen the scale and shrink all the factors to match, which changes no log-odds."""
        factors = 1 + self.effect.values

        def log_density(log_factor: float) -> float:
            left = factors * math.exp(-log_factor) - 1
            own = -float(left @ left) / (2 * self.effect.spread**2) - len(left) * log_factor
            return own + sum(dimension.log_prior_at(math.exp(log_factor)) for dimension in self._dimensions)

        factor = math.exp(self._slicer.draw(state.rng, 0.0, log_density, state.tuning))
        self.effect.values = factors / factor - 1
        for dimension in self._dimensions:
            dimension.rescale(factor)
