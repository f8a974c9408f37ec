"""One dimension's part of the log-odds: its slopes times the sum of its effects."""

import math
from collections.abc import Callable, Mapping

import numpy as np

from engine.arrays import Floats, Ints
from engine.models.binary.layout.rows import Layout
from engine.models.binary.priors import MEAN_LEANINGS
from engine.models.binary.terms.design import Design, Predictor
from engine.models.binary.terms.effect import Effect
from engine.models.binary.terms.heavy_tails import HeavyTailedEffect
from engine.models.binary.terms.mean_leanings import MeanLeanings
from engine.models.binary.terms.slopes import SlopePrior, Slopes
from engine.models.binary.terms.state import Rows, State
from engine.models.binary.terms.taste_factors import TasteFactors


class Dimension:
    """Arrays by row cover only `rows`, the answers to questions that load on this dimension.

    It adds `loading` x `perceived` to their log-odds: consistency x slope, and the u of `model`.
    """

    def __init__(self, layout: Layout, place: int) -> None:
        self.name = layout.definition.dimensions[place]
        signs = layout.question_sign * layout.loads[layout.question, place]
        loaded = signs.any(0)
        self.rows: Rows = slice(None) if loaded.all() else np.flatnonzero(loaded)
        self.target, self.target_sign = layout.target[:, self.rows], layout.target_sign[:, self.rows]
        self.respondent = layout.respondent[self.rows]
        self.perceived, self.loading = (Predictor(self.rows, int(loaded.sum())) for _ in range(2))
        self.perceived.times(self.loading)
        design = Design(layout.question[:, self.rows], signs[:, self.rows], len(layout.questions))
        self.slopes = Slopes(SlopePrior(layout.definition, self.name), design, self.loading)
        self._spread_prior = layout.spread_prior
        self._signs = design.signs.copy()
        self._direction, self._consistency = np.ones((2, len(self.respondent)))
        self.effects: dict[str, Effect] = {}
        self.levels: dict[str, Ints] = {}  # (slot, row), by effect
        self.of_target: dict[str, Ints] = {}  # (target,) levels, for the effects that are part of a score
        self.of_level: dict[str, tuple[Ints, Ints]] = {}  # (level,) respondents and classes, for personal effects
        self.personal_classes: dict[str, Ints] = {}  # (target,), likewise
        self.factors: TasteFactors | None = None
        self._sets, self.widths = layout.sets, np.ones(layout.sets.max(initial=0) + 1)  # (set,) of the spread of taste

    def add(self, name: str, levels: Ints, size: int, joint: bool = False) -> None:
        """An effect with (slot, row) levels. `joint` also draws all its levels at once."""
        prior = self._spread_prior(name).at_slope(self.slopes.prior.usual)
        self.levels[name] = levels
        kind = HeavyTailedEffect if prior.tails else Effect
        effect = self.effects[name] = kind(name, Design(levels, self.target_sign, size), self.perceived, prior, joint)
        if isinstance(effect, HeavyTailedEffect) and effect.tails.of_scores:
            effect.follow(self.effects["scores"])

    def add_to_score(self, name: str, of_target: Ints, size: int = 0) -> None:
        """An effect that is part of the reported scores. `of_target` is (target,): each one's level."""
        self.of_target[name] = of_target
        self.add(name, of_target[self.target], size or int(of_target.max(initial=0)) + 1, joint=True)

    def add_personal(self, name: str, of_target: Ints) -> None:
        """An effect with a level for each respondent and each class that they met, by the (target,) classes."""
        count = int(of_target.max(initial=0)) + 1
        cells, levels = np.unique(self.respondent * count + of_target[self.target], return_inverse=True)
        self.add(name, levels.reshape(self.target.shape), max(len(cells), 1))
        self.of_level[name], self.personal_classes[name] = (cells // count, cells % count), of_target

    def personal_spreads(self, name: str) -> Floats:
        """(class,): a personal effect's prior SDs."""
        widths = self.widths[self._sets] if name == "taste" else np.ones(self.personal_classes[name].max() + 1)
        return self.effects[name].spread * widths

    def add_factors(self, leanings: Floats, labels: Mapping[str, Callable[[], Ints]]) -> None:
        """Correlate the effect "taste" across the targets. The (respondent, factor) leanings are where they start.

        `labels` gives each respondent's label, for the effects that have a level for each label and target.
        """
        taste, targets = self.effects["taste"], len(self.of_target["scores"])
        prior = self._spread_prior("taste_factors").at_slope(self.slopes.prior.usual)
        self.factors = TasteFactors(taste, self.of_level["taste"], targets, leanings, prior)
        for name in [name for name in self.effects if name in labels]:
            shape = len(self.effects[name].values) // targets, leanings.shape[1]
            prior = MEAN_LEANINGS[name.partition(":")[0]]
            self.factors.means[name] = MeanLeanings(self.effects[name], labels[name], shape, prior)

    def set_widths(self, widths: Floats) -> None:
        """Options only: people may differ far more about one attribute than about another."""
        self.widths = widths
        if len(targets := self.of_level["taste"][1]):  # without answers, the one level stands for no target
            self.effects["taste"].squared_widths = widths[self._sets[targets]] ** 2

    def along_factors(self, name: str) -> Floats | float:
        """(level,): what is reported as part of an effect, beyond its values."""
        return self.factors.added_to(name) if self.factors else 0.0

    def whole_spread(self, name: str) -> float:
        """Of all that is reported as an effect; 0 without one."""
        if name not in self.effects:
            return 0.0
        return math.hypot(
            self.effects[name].whole_spread, float(np.std(self.along_factors(name))) if self.factors else 0
        )

    def log_odds(self) -> Floats:
        """(row,): what this dimension adds."""
        return self.perceived.value * self.loading.value

    def plain_loading(self) -> Floats:
        """(row,): for a respondent of usual consistency."""
        slopes: Floats = (self.slopes.values[self.slopes.design.levels] * self._signs).sum(0)
        return slopes * self._direction

    def set_consistency(self, by_row: Floats) -> None:
        """From (row,) factors. The caller keeps the log-odds in step, as with `reverse` and `rescale`."""
        self._consistency = by_row
        self.reverse(1.0)

    def reverse(self, by_row: Floats | float) -> None:
        """Flip the loading where `by_row` is -1, for respondents who hold the reverse of a camp's view."""
        self._direction = self._direction * by_row
        self.slopes.design.signs = self._signs * (self._direction * self._consistency)
        self.loading.value = self.slopes.design.forward(self.slopes.values)

    def log_prior_at(self, factor: float, but: Effect | None = None) -> float:
        """The log prior, with its Jacobian, after `rescale(factor)`; perhaps of all terms but one."""
        return sum(
            term.log_prior_at(factor) for term in (*self.effects.values(), self.factors) if term and term is not but
        )

    def rescale(self, factor: float) -> None:
        self.perceived.value *= factor
        if self.factors:
            self.factors.rescale(factor)
        for effect in self.effects.values():
            effect.values = effect.values * factor
            effect.spread *= factor if effect.spread_prior.learnt else 1

    def sum_afresh(self, state: State) -> None:
        """`rescale` multiplies the rounding errors in `perceived` too, so in a long run they would grow without end."""
        total = sum(effect.design.forward(effect.values) for effect in self.effects.values())
        if self.factors:
            total = total + self.effects["taste"].design.forward(self.factors.values())
        self.perceived.add(state, total - self.perceived.value)

    def shared_scores(self) -> Floats:
        """(target,): the part of the scores that is the same for everybody."""
        scores: Floats = np.sum([self.effects[name].values[level] for name, level in self.of_target.items()], axis=0)
        return scores
