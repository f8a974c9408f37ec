"""A finite mixture of respondents: each holds a camp's view, the reverse of the only camp's, or one of their own.

    component(r) ~ Categorical(shares);    shares ~ Dirichlet(weights of `priors`)

With K camps, components 0 to K-1 are the camps, the next K are their reverses, and 2K is an own view. A component is
drawn with the respondent's attention summed out, so someone who looks careless from one camp can be found attentive in
another in a single step.
"""

import math
from collections.abc import Sequence

import numpy as np

from engine.arrays import Bools, Floats, Ints, totals
from engine.mcmc.steps import accepted, draw_categories, draw_dirichlet
from engine.models.binary.layout.rows import Layout
from engine.models.binary.priors import CAMP_WEIGHT, OWN_VIEW_WEIGHT, REVERSE_WEIGHT
from engine.models.binary.terms.attention import Attention
from engine.models.binary.terms.dimension import Dimension
from engine.models.binary.terms.own_view import OwnViews
from engine.models.binary.terms.recentring import Recentring
from engine.models.binary.terms.state import State


def net_shares(shares: Floats) -> Floats:
    """(..., camp), from (..., component): each camp's share less that of its reverse."""
    camps = shares.shape[-1] // 2
    return shares[..., :camps] - shares[..., camps:-1]


class Mixture:
    def __init__(self, layout: Layout, dimensions: Sequence[Dimension], attention: Attention, camp: Ints) -> None:
        """`camp` is where each respondent starts."""
        self._layout, self._dimensions, self._attention = layout, dimensions, attention
        self._targets, self.camps, self.component = len(layout.targets), int(camp.max(initial=0)) + 1, camp
        self.own = OwnViews(layout)
        # Of two opposed camps either could pass for the other's reverse, and chains would wander between the two.
        weights = [CAMP_WEIGHT, REVERSE_WEIGHT * (self.camps == 1), OWN_VIEW_WEIGHT]
        self._weights = np.repeat(weights, [self.camps, self.camps, 1])
        self._direction = np.repeat([1.0, -1.0, 1.0], [self.camps, self.camps, 1])
        self._shares = self._weights / self._weights.sum()
        self._divided = dimensions if self.camps > 1 else ()
        for dimension in self._divided:
            levels = self._levels(dimension, self.component)
            dimension.add("camp", levels, self.camps * self._targets, joint=True)

    @property
    def has_own_view(self) -> Bools:
        """(respondent,)"""
        return np.asarray(self.component == 2 * self.camps)

    @property
    def own_view_odds(self) -> float:
        """The log prior odds against the first camp, whose levels an own view keeps."""
        return math.log(self._shares[-1] / self._shares[0])

    @property
    def reversal_odds(self) -> float:
        """The log prior odds of reversing the view of the only camp."""
        return math.log(self._shares[1] / self._shares[0])

    def swap_own_view(self, respondents: Ints) -> None:
        """With the first camp's. `update` must follow."""
        self.component = self.component.copy()
        self.component[respondents] = 2 * self.camps - self.component[respondents]

    def camp(self) -> Ints:
        """(respondent,): whose scores each holds or reverses."""
        return self.component % self.camps

    def direction(self) -> Floats:
        """(respondent,): -1 for those who reverse them, else 1."""
        return self._direction[self.component]

    def log_odds(self, state: State) -> Floats:
        """(row,): with the own views in place of the shared terms."""
        return np.where(self.has_own_view[self._layout.respondent], self.own.log_odds, state.log_odds)

    def update(self, state: State) -> None:
        layout, rng, count, components = self._layout, state.rng, len(self.component), len(self._weights)
        now = self._attention.likelihood(state, self.log_odds(state))
        if state.starting:
            self._attention.draw(state, now)
            return
        self._shares = draw_dirichlet(rng, self._weights + np.bincount(self.component, minlength=components))
        if self._divided:
            self._move_with_taste(state)

        proposal = self._shares**0.2
        proposed = draw_categories(rng, np.broadcast_to(proposal[:, None], (components, count)))
        new = self._attention.likelihood(state, self._log_odds_under(state, proposed))
        odds = np.log(self._shares / proposal)
        gain = totals(layout.sitting_respondent, new.log_likelihood - now.log_likelihood, count)
        leaning = self._leaning_logs()
        gain += leaning[proposed % self.camps, np.arange(count)] - leaning[self.camp(), np.arange(count)]
        moved = accepted(rng, gain + odds[proposed] - odds[self.component])
        self.take(state, np.where(moved, proposed, self.component))
        self._attention.draw(state, new.where(layout, moved[layout.sitting_respondent], now))
        state.lapse[self.has_own_view[layout.respondent]] = 1

    def _leaning_logs(self) -> Floats:
        """(camp, respondent): the log prior of each one's leanings, which they keep when they change camp."""
        logs = (dimension.factors.log_priors("camp") for dimension in self._divided if dimension.factors)
        return sum(logs, np.zeros((self.camps, len(self.component))))

    def _levels(self, dimension: Dimension, component: Ints) -> Ints:
        return (component % self.camps * self._targets)[dimension.respondent] + dimension.target

    def _camp_change(self, dimension: Dimension, component: Ints) -> Floats:
        if not self._divided:
            return np.zeros(len(dimension.respondent))
        camp = dimension.effects["camp"]
        levels = self._levels(dimension, component)[: len(camp.design.levels)]
        change: Floats = ((camp.values[levels] - camp.values[camp.design.levels]) * camp.design.signs).sum(0)
        return change

    def _log_odds_under(self, state: State, component: Ints) -> Floats:
        log_odds, flip = state.log_odds.copy(), self._direction[component] * self._direction[self.component]
        for dimension in self._dimensions:
            now = dimension.perceived.value
            new = flip[dimension.respondent] * (now + self._camp_change(dimension, component))
            log_odds[dimension.rows] += dimension.loading.value * (new - now)
        return np.where((component == 2 * self.camps)[self._layout.respondent], self.own.log_odds, log_odds)

    def take(self, state: State, component: Ints) -> None:
        flip = self._direction[component] * self._direction[self.component]
        for dimension in self._divided:
            dimension.perceived.add(state, self._camp_change(dimension, component))
        for dimension in self._dimensions if flip.min(initial=1) < 0 else ():
            dimension.loading.add(state, (flip[dimension.respondent] - 1) * dimension.loading.value)
            dimension.reverse(flip[dimension.respondent])
        self._relabel(component)

    def _relabel(self, component: Ints) -> None:
        self.component = component
        for dimension in self._divided:
            design, dimension.levels["camp"] = dimension.effects["camp"].design, self._levels(dimension, component)
            design.levels = dimension.levels["camp"][: len(design.levels)]

    def _move_with_taste(self, state: State) -> None:
        """Redraw the camps with what each person perceives held still, their taste taking up the difference.

        Without this, strong taste would hide camps for good: it fits a person's answers in whichever camp they are.
        """
        count, camp = len(self.component), self.camp()
        logs = np.log(self._shares[: self.camps, None]) + self._leaning_logs()
        tastes = []
        for dimension in self._dimensions:
            respondent, target = dimension.of_level["taste"]
            camps, taste = dimension.effects["camp"], dimension.effects["taste"]
            if len(respondent):
                level = camp[respondent] * self._targets + target
                Recentring(camps, taste, level).update(state)
                options = taste.values + camps.values[level] - camps.values.reshape(self.camps, -1).take(target, 1)
                logs -= np.array([np.bincount(respondent, row, count) for row in options**2 / taste.prior()[1]]) / 2
                tastes.append((taste, options, respondent))
        drawn = np.where(self.has_own_view, camp, draw_categories(state.rng, np.exp(logs - logs.max(0))))
        for taste, options, respondent in tastes:
            taste.values = options[drawn[respondent], np.arange(len(respondent))]
        self._relabel(self.component - camp + drawn)
