"""The terms of the model: a multidimensional two-parameter logistic model (Birnbaum, 1968) whose pair questions are
Bradley and Terry's (1952). `docs/method.md` gives it in full.

    P(yes or left) = lapse / 2 + (1 - lapse) logistic(x)
    x = consistency(r) sum over dimensions d of slope(q, d) u(d) - threshold(q) + leniency(r) + side + side_habit(r)
    u = mean + set + condition + scores + group + context + camp + taste_for_condition + taste_factors + taste
    u = mean + group + context + visit + change + scores + occasion

The first u is of a stimulus and the second of a respondent; `taste_factors` has its own file and prior.
An option's u is the weighted sum of its levels' (`differences`), whose taste has a spread for each attribute.
A pair takes the difference of u between its stimuli, and two statements that of slope u - threshold. Each term of u,
and each that is added to x, is an `Effect`: normal values by level, with the prior on their spread in `priors.SPREADS`.
The lapse rate depends on the sitting's style (`attention`), and a respondent may reverse u or have their own
(`mixture`). A row is one answer, and its two slots are its left and right sides (`layout.rows`).

To add a term, give it a prior in `priors.SPREADS` and add one line here:

    a part of each target's score        `dimension.add_to_score` in `_add_perception`
    a respondent's own departure         `dimension.add_personal` in `_add_perception`
    an addend to the log-odds            `_add_direct` in `_add_direct_effects`; with a covariate, its coefficient

Labels under each of which a stimulus has a score of its own, as groups do, go in `Layout.answer_factors` instead.

The term is then sampled, and a learnt spread is in `Fit.spreads`. A term of u is also rescaled and recentred with the
rest; any move for an addend goes in `moves`. To report an addend's values, pass them from the trace to the `Fit` in
`summary`, as for "side". Three places have a shorter equation of their own, which the term does not enter by itself:
`own_view`, the live posteriors in `engine.adaptive`, and `engine.analysis.columns.log_odds`.

A prior that is not independent normal is an `effect.Dependence`, as in `correlation`. One with `priors.Tails`
makes its term of u a `heavy_tails.HeavyTailedEffect`.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.random import Generator

from engine.arrays import Bools, Floats, Ints, numbered
from engine.models.binary.layout.centring import centring
from engine.models.binary.layout.rows import Layout
from engine.models.binary.priors import SENTINEL_LOG_ODDS
from engine.models.binary.terms.attention import Attention
from engine.models.binary.terms.consistency import Consistency
from engine.models.binary.terms.correlation import correlate
from engine.models.binary.terms.design import Design, Predictor
from engine.models.binary.terms.dimension import Dimension
from engine.models.binary.terms.effect import Effect
from engine.models.binary.terms.mixture import Mixture
from engine.models.binary.terms.state import State


@dataclass(frozen=True)
class Structure:
    """The ways in which respondents differ, each with the values at which a chain starts. By default, taste alone."""

    camp: Ints | None = None  # (respondent,)
    leanings: Floats | None = None  # (dimension, respondent, factor)
    factors_only: bool = False  # no mixture, groups or taste for conditions, so that the factors show every pattern


class Model:
    """One chain's parameters."""

    def __init__(self, layout: Layout, rng: Generator, structure: Structure) -> None:
        self.layout, self.state, questions = layout, State(layout, rng), layout.questions
        self.structure = structure
        left_out = layout.of_people if structure.factors_only else {}
        self.answer_factors = {name: each for name, each in layout.answer_factors.items() if name not in left_out}
        self.fixed_thresholds = np.array([(q.threshold or 0.0) * (q.kind != "pair") for q in questions])
        self.free_thresholds = np.array([q.kind != "pair" and q.threshold is None for q in questions])
        self.state.log_odds += layout.keyed * SENTINEL_LOG_ODDS
        self.state.log_odds -= (layout.question_sign * self.fixed_thresholds[layout.question]).sum(0)
        self.direct: dict[str, Effect] = {}
        self._add_direct_effects()
        self.dimensions = [Dimension(layout, place) for place in range(len(layout.definition.dimensions))]
        for dimension in self.dimensions:
            self._add_perception(dimension)
            dimension.slopes.move_to(self.state, dimension.slopes.prior.mean.copy())
        self.correlation = correlate([dimension.effects["scores"] for dimension in self.dimensions])
        self.attention = Attention(layout)
        self.mixture: Mixture | None = None
        self.consistency: Consistency | None = None
        if layout.definition.kind.has_taste:
            if not structure.factors_only:
                camp = np.zeros(len(layout.respondents), np.intp) if structure.camp is None else structure.camp
                self.mixture = Mixture(layout, self.dimensions, self.attention, camp)  # adds the camps' effect
            self.consistency = Consistency(layout, self.dimensions) if layout.size else None
        if structure.leanings is not None:
            self._add_factors(structure.leanings)

    def log_odds(self) -> Floats:
        """(row,): of yes or left, from each answer's respondent when attending."""
        return self.mixture.log_odds(self.state) if self.mixture else self.state.log_odds

    def _add_perception(self, dimension: Dimension) -> None:
        """From coarse to fine, as only an earlier effect is recentred with a later one."""
        layout, targets, factors = self.layout, len(self.layout.targets), self.layout.target_factors
        own = [question for question in layout.questions if dimension.name in question.dimensions]
        if centring(layout.definition, dimension.name).anchored:
            dimension.add_to_score("mean", np.zeros(targets, dtype=np.intp))
        if layout.sets.any() and any(question.kind == "yesno" for question in own):
            dimension.add_to_score("set", layout.sets)
        for name, factor in factors.items():
            dimension.add_to_score(name, factor.index)
        for name, cells in layout.changes.items():
            dimension.add_to_score(f"change:{name}", cells, len(factors[name].labels) * len(factors["visit"].labels))
        dimension.add_to_score("scores", numbered(target.name for target in layout.targets))
        if targets > len(dimension.effects["scores"].values):
            dimension.add_to_score("occasion", np.arange(targets))
        for name, factor in self.answer_factors.items():
            dimension.add(name, factor.index[dimension.rows] * targets + dimension.target, len(factor.labels) * targets)
        if "condition" in factors and not self.structure.factors_only:
            dimension.add_personal("taste_for_condition", factors["condition"].index)
        if layout.definition.kind.has_taste:
            dimension.add_personal("taste", np.arange(targets))
        if layout.definition.kind.scores_tastes and self.structure.leanings is None:
            # A few people cannot show how much people differ, and each would be drawn too far towards the rest.
            whole = layout.spread_prior("whole_taste").at_slope(dimension.slopes.prior.usual)
            dimension.effects["taste"].spread_prior = whole

    def _add_factors(self, leanings: Floats) -> None:
        everybody = np.zeros(len(self.layout.respondents), np.intp)
        fixed = {
            name: partial(np.asarray, index) for name, index in {"scores": everybody, **self.layout.of_people}.items()
        }
        for dimension, start in zip(self.dimensions, leanings, strict=True):
            if len(dimension.respondent):
                dimension.add_factors(start, {**fixed, **({"camp": self.mixture.camp} if self.mixture else {})})

    def _add_direct_effects(self) -> None:
        layout, people = self.layout, len(self.layout.respondents)
        signs = -layout.question_sign * self.free_thresholds[layout.question]
        if self.free_thresholds.any():
            self._add_direct("threshold", signs.any(0), layout.question, signs, len(layout.questions))
        yesno, sided, ones = layout.scored & ~layout.two_sided, layout.scored & layout.sided, np.ones((1, layout.size))
        if yesno.any() and layout.identifies_leniency:
            self._add_direct("leniency", yesno, layout.respondent[None], ones, people)
        if sided.any():
            self._add_direct("side", sided, np.zeros((1, layout.size), dtype=np.intp), ones, 1)
            self._add_direct("side_habit", sided, layout.respondent[None], ones, people)

    def _add_direct(self, name: str, used: Bools, levels: Ints, coefficients: Floats, size: int) -> None:
        """Add `coefficients` times the values at `levels`, both (slot, row), on the (row,) `used` rows.

        The term has `size` levels. One slot may hold any covariate; two must hold 1, -1 or 0.
        """
        rows = slice(None) if used.all() else np.flatnonzero(used)
        design, predictor = Design(levels[:, rows], coefficients[:, rows], size), Predictor(rows, int(used.sum()))
        self.direct[name] = Effect(name, design, predictor, self.layout.spread_prior(name), joint=True)
