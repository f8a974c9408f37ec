"""Inattention: each sitting has a style of answering, which may set in part of the way through.

A latent class model with a change point. A sitting is attentive until its onset, and from then on

    P(answer) = ignoring(style) P(answer | habit(style)) + (1 - ignoring(style)) P(answer | attending)
    P(impossibly quick) = rapid(style);    style ~ Categorical(shares);    shares ~ Dirichlet(weight)

with the constants of `priors.STYLES`. The onset is the start with chance `FROM_THE_START`, or else any later segment.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from engine.arrays import Bools, Floats, totals
from engine.mcmc.steps import SliceSampler, draw_categories, draw_category, draw_dirichlet
from engine.models.binary.layout.response_times import least_seconds
from engine.models.binary.layout.rows import Layout
from engine.models.binary.priors import FROM_THE_START, INATTENTION_PENALTY, LAPSE, LAPSE_ROOT, MOST_LAPSE, STYLES
from engine.models.binary.terms.state import State
from engine.models.lapses import lapsed, with_lapses

SEGMENTS = 6  # a style can set in at the start of any of this many equal parts of a sitting
RUN, ONE_WAY = 4, 0.6  # see `_in_a_run`: equal answers in a row, and the share of yes less that of no, either way
TRIES = 12  # draws from a share's prior
STARTING_PENALTY = 12  # nats against every style but the attentive, while a chain is `State.starting`

IGNORING = np.array([style.ignoring for style in STYLES.values()])
HABIT = np.array([style.habit for style in STYLES.values()])
RAPID = np.array([style.rapid for style in STYLES.values()])
GUESSING, WANDERING, QUICK = (list(STYLES).index(name) for name in ("guessing", "wandering", "quick"))
PARTIAL_RATES = np.unique(IGNORING[IGNORING < 1])


@dataclass(frozen=True)
class StyleLikelihood:
    chance: Floats  # (row,): of each answer, from someone who attends
    options: Floats  # (style x onset, sitting): relative weights
    log_likelihood: Floats  # (sitting,): over all styles and onsets

    def where(self, layout: Layout, chosen: Bools, other: "StyleLikelihood") -> "StyleLikelihood":
        """This one for the chosen sittings, the other for the rest."""
        return StyleLikelihood(
            np.where(chosen[layout.sitting], self.chance, other.chance),
            np.where(chosen, self.options, other.options),
            np.where(chosen, self.log_likelihood, other.log_likelihood),
        )


class Attention:
    def __init__(self, layout: Layout) -> None:
        self._layout, sittings = layout, len(layout.sittings)
        lengths = np.bincount(layout.sitting, minlength=sittings)
        ordered = np.array([sitting.order_real for sitting in layout.sittings], dtype=bool)
        self._segments = SEGMENTS if ordered.any() else 1
        step = np.arange(layout.size) - (np.cumsum(lengths) - lengths)[layout.sitting]
        self._segment = step * self._segments // lengths[layout.sitting] * ordered[layout.sitting]
        self._cell = self._segment * sittings + layout.sitting

        # Where attention is not policed, a run of yes or no is never evidence against it.
        lenient = not layout.definition.kind.polices_attention
        self.draws_lapses = lenient  # the floor under a run's chances holds only here, so they can't be drawn later
        self._habitual = layout.sided | (~layout.two_sided & (not lenient))
        self._protected, self._other_protected = (_in_a_run(layout, ordered, way) & lenient for way in (1, -1))
        self._floor = self._protected / 2 if lenient else 0.0
        self._weights = np.array([style.weight for style in STYLES.values()])
        self.shares, self._starting_penalty = self._weights / self._weights.sum(), STARTING_PENALTY

        # All that does not depend on the scores, as (style, onset, sitting).
        rapid, timed = _rapid(layout), np.isfinite(layout.seconds)
        self._hard_to_tell = (WANDERING, QUICK) if rapid.any() else (WANDERING,)
        speed = np.array([self._onwards(timed * np.log(np.where(rapid, p, 1 - p))) for p in RAPID])
        habit = np.array([self._onwards(np.log(self._by_habit(h))) for h in HABIT])
        self._fixed = speed - speed[0] + habit * (IGNORING == 1)[:, None, None]
        if lenient:
            failed = np.bincount(layout.sitting, layout.keyed * np.where(layout.first, 1, -1) == -1, sittings) > 0
            self._fixed[IGNORING[0] < IGNORING] -= INATTENTION_PENALTY * ~failed
        later = (1 - FROM_THE_START) / max(self._segments - 1, 1)
        self._fixed[:, 0] += np.log(np.where(ordered, FROM_THE_START, 1.0))
        self._fixed[:, 1:] += np.where(ordered, np.log(later), -np.inf)
        self._rate = np.searchsorted(PARTIAL_RATES, IGNORING)
        self.lapse = LAPSE  # of scored answers; a sentinel that many fail must not widen the scale
        self._slicer = SliceSampler(0.1)
        self._ignoring, self._lapsing = np.full(layout.size, LAPSE), layout.scored
        self._style = np.zeros(sittings, dtype=np.intp)
        self.ignored = np.zeros(layout.size)  # each answer's posterior chance, given the current styles

    def resume(self, shares: Floats) -> None:
        """For a chain that starts from everyone's settled views, where guessers need no benefit of the doubt."""
        self.shares, self._starting_penalty = shares, 0

    def _by_habit(self, habit: Floats | float) -> Floats:
        return np.where(self._habitual, np.where(self._layout.first, habit, 1 - habit), 0.5)

    def _onwards(self, by_row: Floats) -> Floats:
        """(onset, sitting): the total from that onset to the end of the sitting."""
        sittings = len(self._layout.sittings)
        totals = np.bincount(self._cell, by_row, self._segments * sittings).reshape(self._segments, sittings)
        return np.cumsum(totals[::-1], axis=0, dtype=float)[::-1]

    def update(self, state: State) -> None:
        self.draw(state, self.likelihood(state, state.log_odds))

    def likelihood(self, state: State, log_odds: Floats) -> StyleLikelihood:
        chance = np.maximum(state.chances(log_odds), self._floor)
        rates = [np.where(self._layout.scored, self.lapse, LAPSE), *PARTIAL_RATES[1:]]
        onwards = [self._onwards(np.log(with_lapses(chance, rate))) for rate in rates]
        shares = np.log(self.shares)
        if state.starting:  # a minority that is written off as guessers would never form its camp
            shares[1:] -= self._starting_penalty
        logs = self._fixed + (np.array([*onwards, 0 * onwards[0]]) - onwards[0])[self._rate] + shares[:, None, None]
        logs = logs.reshape(len(STYLES) * self._segments, logs.shape[2])
        top = logs.max(0)
        options = np.exp(logs - top)
        return StyleLikelihood(chance, options, onwards[0][0] + top + np.log(options.sum(0)))

    def draw(self, state: State, likelihood: StyleLikelihood) -> None:
        """Draw each sitting's style and onset, and the styles' shares."""
        rng, sitting = state.rng, self._layout.sitting
        options = likelihood.options if state.starting else self._with_other_shares(rng, likelihood.options)
        style, onset = np.divmod(draw_categories(rng, options), self._segments)
        self._style, self._ignoring = style, IGNORING[style[sitting] * (self._segment >= onset[sitting])]
        self._lapsing = (self._ignoring == LAPSE) & self._layout.scored
        if self.draws_lapses and not state.starting:  # about stimuli, `LapseMove` draws it with the scale
            self._draw_lapse_rate(state, likelihood.chance)
        self.set_lapses(state, likelihood.chance)
        if self.draws_lapses:
            state.lapse = (rng.random(len(sitting)) < self.ignored).astype(float)
        self.shares = draw_dirichlet(rng, self._weights + np.bincount(style, minlength=len(STYLES)))

    def _with_other_shares(self, rng: Generator, options: Floats) -> Floats:
        """Redraw the shares of the styles that are hard to tell, with the styles summed out, from draws of their prior.

        Such a share and the number who have that style would otherwise hold each other still.
        """
        by_style, shares = options.reshape(len(STYLES), self._segments, options.shape[1]).copy(), self.shares.copy()
        for style in self._hard_to_tell:
            summed, weight, share = by_style.sum(1), self._weights[style], shares[style] / shares.sum()
            own, rest = summed[style] / share, np.delete(summed, style, 0).sum(0) / (1 - share)
            tries = np.append(share, rng.beta(weight, self._weights.sum() - weight, TRIES) + 1e-200)[:, None]
            (new,) = tries[draw_category(rng, np.log(tries * own + (1 - tries) * rest).sum(1))]
            by_style[style] *= (odds := new / (1 - new) * (1 - share) / share)
            shares[style] *= odds
        return by_style.reshape(options.shape)

    def _draw_lapse_rate(self, state: State, chance: Floats) -> None:
        """An unlikely answer in a run is no evidence of a lapse, by the floor under `chance`.

        So its absence must be none against, or the rate would be found too low.
        """
        telling = self._lapsing & ~(self._other_protected & (chance > 0.5))
        gain = 0.5 / np.maximum(chance[telling], 1e-100) - 1

        def log_density(root: float) -> float:
            if root**2 > MOST_LAPSE:
                return -math.inf
            return LAPSE_ROOT.log_density(root) + float(np.log(1 + root**2 * gain).sum())

        self.lapse = self._slicer.draw(state.rng, math.sqrt(self.lapse), log_density, state.tuning) ** 2

    def rates(self, lapse: float) -> Floats:
        """(row,): the prior chance of ignoring the question, given the current styles. A run holds no lapse."""
        return np.where(self._lapsing, lapse * ~self._protected, self._ignoring)

    def guessers(self) -> tuple[Bools, Bools, Floats, Floats]:
        """(respondent,): who guesses throughout, who attends throughout, and the log-likelihood of the first with its
        prior odds against the second. Then the (row,) `rates` of the second."""
        layout, style = self._layout, self._style[self._layout.sitting]
        guessing, attentive = (
            layout.by_respondent(1.0 - each) == 0 for each in ((style == GUESSING) & (self._ignoring == 1), style == 0)
        )
        logs = self._fixed[GUESSING, 0] + math.log(self.shares[GUESSING] / self.shares[0])
        total = totals(layout.sitting_respondent, logs, len(guessing))
        return guessing, attentive, total, np.where(layout.scored, self.lapse, LAPSE)

    def of_respondents(self) -> tuple[Floats, Floats]:
        """(respondent,) chance that an answer ignores the question, and what their habit then adds to left or yes."""
        layout, rates = self._layout, self.rates(self.lapse)
        answers, habit = layout.by_respondent(np.ones(layout.size)), HABIT[self._style[layout.sitting]] - 0.5
        return layout.by_respondent(rates) / answers, layout.by_respondent(rates * habit) / answers

    def set_lapses(self, state: State, chance: Floats) -> None:
        """From each answer's `chance` when attending, and the current styles and lapse rate."""
        state.lapse = self.rates(self.lapse)
        # A style that ignores only some answers has no habit, so the habit never matters here.
        self.ignored = lapsed(chance, state.lapse)


def _rapid(layout: Layout) -> Bools:
    rapid, timed = np.zeros(layout.size, dtype=bool), np.isfinite(layout.seconds)
    for question in np.unique(layout.question[0][timed]):
        rows = timed & (layout.question[0] == question)
        usual = np.median(layout.seconds[rows if rows.sum() >= 5 else timed])
        rapid[rows] = layout.seconds[rows] < least_seconds(float(usual))
    return rapid


def _in_a_run(layout: Layout, ordered: Bools, way: int) -> Bools:
    """Yes/no answers in a run, or in a sitting that is nearly all one way: the worst-off answer like that.

    With a `way` of -1, the rows whose other answer would have been one of those.
    """
    said = np.where(layout.two_sided | ~layout.scored, 0, np.where(layout.first, 1, -1))
    kind, supposed = said + 3 * layout.sitting, way * said + 3 * layout.sitting
    run = np.cumsum(np.diff(kind, prepend=-2) != 0)
    length = np.bincount(run)[run]
    if way < 0:  # it would join the runs on either side
        kinds, lengths = np.pad(kind, 1, constant_values=-2), np.pad(length, 1)
        length = 1 + lengths[:-2] * (kinds[:-2] == supposed) + lengths[2:] * (kinds[2:] == supposed)
    lean = (np.bincount(layout.sitting, said)[layout.sitting] - said) * way * said + 1
    one_way = lean >= ONE_WAY * np.bincount(layout.sitting, np.abs(said))[layout.sitting]
    protected: Bools = (said != 0) & ((length >= RUN) & ordered[layout.sitting] | one_way)
    return protected
