"""One chain of the model, as `engine.mcmc.runner` runs it."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.random import Generator

from engine.arrays import Floats
from engine.mcmc.chains import Tick
from engine.mcmc.runner import Draw, RunningMeans
from engine.models.binary.carried_tastes import CarriedTastes
from engine.models.binary.layout.rows import Layout
from engine.models.binary.moves.sweep import ByTaste, updates
from engine.models.binary.population import Population
from engine.models.binary.terms.model import Model, Structure
from engine.models.gaussian import logistic

RESIDUALS_EVERY, RESIDUALS_KEPT = 8, 12  # draws
SUMMED_EVERY = 32  # sweeps
Watch = Callable[[Model, Draw], Draw]  # from a draw and the state behind it, changing neither, to what is averaged
Watcher = Callable[[Layout, int], Watch | None]  # by the chain's seed; it must pickle


@dataclass(frozen=True)
class Tally:
    """What a chain keeps beside its draws."""

    means: RunningMeans = field(default_factory=RunningMeans)
    watched: RunningMeans = field(default_factory=RunningMeans)
    residuals: deque[Floats] = field(default_factory=lambda: deque(maxlen=RESIDUALS_KEPT))  # (row,), for the checks


@dataclass(frozen=True)
class WarmStart:
    """Where an earlier chain on the same definition stood, for the terms whose levels new answers don't change."""

    spreads: dict[tuple[str, str], float]  # by dimension, or "", and term
    values: dict[tuple[str, str], Floats]  # likewise; (level,)
    lapse: float
    styles: Floats  # (style,) shares
    tastes: dict[str, CarriedTastes]  # by dimension, where taste has factors


class Chain:
    def __init__(
        self, layout: Layout, rng: Generator, structure: Structure, watch: Watch | None = None, rough: bool = False
    ) -> None:
        """A `rough` chain has cheaper sweeps, which move the scale more slowly."""
        self.model = model = Model(layout, rng, structure)
        self._watch = watch
        self._updates, self.population, self.tally = updates(model, rough), Population(model), Tally()
        self._has_widths = layout.definition.kind.composes_options
        self._effects = {("", name): effect for name, effect in model.direct.items()} | {
            (dimension.name, name): e for dimension in model.dimensions for name, e in dimension.effects.items()
        }

    @property
    def dear(self) -> bool:
        """Whether its sweeps take several times as long as usual."""
        return any(isinstance(update, ByTaste) and update.dear for update in self._updates)

    def tallied(self, _: Tick) -> Tally:
        return self.tally

    def warm_start(self) -> WarmStart:
        model = self.model
        fixed_targets = model.layout.definition.kind.shows_stimuli
        lasting = ("threshold", "mean", *(("scores", "set", "condition") if fixed_targets else ()))
        values = {key: effect.values for key, effect in self._effects.items() if key[1] in lasting}
        values |= {(dimension.name, "slope"): dimension.slopes.values for dimension in model.dimensions}
        values |= {(dimension.name, "widths"): dimension.widths for dimension in model.dimensions}
        tastes = {}
        for dimension in model.dimensions:
            if found := dimension.factors:
                tastes[dimension.name] = CarriedTastes.of(model.layout, dimension, found)
                values[dimension.name, "scores"] = values[dimension.name, "scores"] + found.added_to("scores")
        spreads = {key: effect.spread for key, effect in self._effects.items()}
        return WarmStart(spreads, values, model.attention.lapse, model.attention.shares, tastes)

    def start_from(self, start: WarmStart) -> None:
        state, self.model.attention.lapse = self.model.state, start.lapse
        for key, effect in self._effects.items():
            effect.spread = start.spreads.get(key, effect.spread)
            fresh = state.rng.normal(0, effect.spread, len(effect.values))
            effect.move_to(state, start.values.get(key, fresh if key[1] == "taste" else 0 * fresh))
        for dimension in self.model.dimensions:
            dimension.slopes.move_to(state, start.values[dimension.name, "slope"])
            if dimension.factors and dimension.name in start.tastes:
                start.tastes[dimension.name].restore(state, self.model.layout, dimension, dimension.factors)
                self.model.attention.resume(start.styles)
            if self._has_widths:
                dimension.set_widths(start.values[dimension.name, "widths"])

    def step(self, sweep: int, warm_up: int) -> None:
        state = self.model.state
        state.starting, state.tuning = sweep < warm_up // 3, sweep < warm_up
        for update in self._updates:
            update.update(state)
        for dimension in self.model.dimensions if (sweep + 1) % SUMMED_EVERY == 0 else ():
            dimension.sum_afresh(state)

    def draw(self) -> Draw:
        """That of `Population`, with the slopes, the correlation, the lapse rate, each addend and "spread TERM"."""
        model, draw = self.model, self.population.draw()
        draw["slopes"] = np.array([dimension.slopes.values for dimension in model.dimensions]).T
        draw["correlation"], draw["lapse"] = model.correlation.copy(), np.array(model.attention.lapse)
        for name in {name for dimension in model.dimensions for name in dimension.effects}:
            draw[f"spread {name}"] = np.array([dimension.whole_spread(name) for dimension in model.dimensions])
        for name, effect in model.direct.items():
            draw[name], draw[f"spread {name}"] = effect.values, np.array(effect.spread)
        if self._has_widths:
            draw["widths"] = np.array([dimension.widths for dimension in model.dimensions])
        if model.consistency:
            draw["spread consistency"] = np.array(model.consistency.effect.spread)
        own = model.mixture.has_own_view.astype(float) if model.mixture else np.zeros(len(model.layout.respondents))
        chance, ignored = logistic(model.log_odds()), model.attention.ignored
        if self.tally.means.count % RESIDUALS_EVERY == 0:
            self.tally.residuals.append(((1 - ignored) * (model.layout.first - chance)).astype(np.float32))
        self.tally.means.add(expected=chance, ignored=ignored, own_view=own)
        if self._watch:
            self.tally.watched.add(**self._watch(model, draw))
        return draw
