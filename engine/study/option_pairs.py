"""Which options may be shown, and which two together. Only asking obeys these rules; imported answers need not.

Here an option is the (attribute,) places of its levels, and a pair is (2, attribute). There may be 6^10 options, so
they are never listed beyond a few hundred.
"""

import math
from functools import cached_property

import numpy as np
from numpy.random import Generator

from engine.arrays import Bools, Floats, Ints
from engine.study.attributes import Attribute, written
from engine.study.definition import Definition
from engine.study.records import Presentation

LISTED = 300  # options; up to so many, every pair is known
STOCK = 6000  # options, shared evenly among the levels
FEWER_DIFFERENCES = 0.15  # the share of random pairs that stop short of `max_differences` at random
UNSET = -1


def merits(attribute: Attribute) -> Floats:
    """(level,), spanning 1: higher is better. NaN without `better`, so that none is above or below another."""
    ranks = np.array(attribute.levels if attribute.numeric else range(len(attribute.levels)), dtype=float)
    sign = {"first": -1, "last": 1, None: math.nan}[attribute.better] * math.copysign(1, ranks[-1] - ranks[0])
    return np.asarray(sign * (ranks - ranks.min()) / (np.ptp(ranks) or 1))


class OptionSpace:
    def __init__(self, definition: Definition) -> None:
        self.attributes, self._ids = definition.attributes, definition.option_ids
        self.most_differences = min(definition.options.max_differences, len(self.attributes))
        self.counts = np.array([len(a.levels) for a in self.attributes], dtype=np.intp)
        self.starts = np.cumsum(self.counts) - self.counts  # of each attribute, among all levels
        self.attribute_of = np.repeat(np.arange(len(self.counts)), self.counts)  # (level,)
        self.place_of = np.arange(len(self.attribute_of)) - self.starts[self.attribute_of]  # (level,)
        self._merits = np.concatenate([merits(attribute) for attribute in self.attributes])
        levels = [(a.id, written(level)) for a in self.attributes for level in a.levels]
        rules = [{(name, written(level)) for name, level in rule.items()} for rule in definition.options.forbid]
        self._rules = np.array([[level in rule for rule in rules] for level in levels], np.float32)  # (level, rule)
        self._sizes = np.array([len(rule) for rule in rules], np.float32)

    def name(self, option: Ints) -> str:
        return self._ids.of(tuple(a.levels[place] for a, place in zip(self.attributes, option, strict=True)))

    def places(self, *names: str) -> Ints | None:
        """(name, attribute); none if one of them is not made of the study's levels."""
        try:
            options = [zip(self.attributes, self._ids.read(name) or (), strict=True) for name in names]
            return np.array([[a.levels.index(level) for a, level in option] for option in options], dtype=np.intp)
        except ValueError:
            return None

    @cached_property
    def weights(self) -> Floats:
        """(level, scored level): `Attribute.weights` of each."""
        scored = np.repeat(np.arange(len(self.counts)), [len(a.scored_levels) for a in self.attributes])
        weights = np.zeros((len(self.attribute_of), len(scored)))
        each = [weight for a in self.attributes for level in a.levels for weight in a.weights(level)]
        weights[self.attribute_of[:, None] == scored] = each
        return weights

    def coded(self, options: Ints) -> Bools:
        """(..., level): whether each option has each level."""
        return np.asarray(options[..., self.attribute_of] == self.place_of)

    def _broken(self, options: Ints) -> Bools:
        """(..., rule)"""
        return np.asarray(self.coded(options) @ self._rules == self._sizes)

    def allowed(self, options: Ints) -> Bools:
        """(...,): whether no prohibition holds of it."""
        return np.asarray(~self._broken(options).any(-1))

    def dominance(self, pairs: Ints) -> Ints:
        """(...,): 1 where the left is plainly better in all that differs, -1 where the right is, and else 0."""
        left, right = np.moveaxis(pairs + self.starts, -2, 0)
        gap, same = self._merits[left] - self._merits[right], left == right
        return np.asarray(1 * (same | (gap > 0)).all(-1) - (same | (gap < 0)).all(-1))

    def showable(self, pairs: Ints) -> Bools:
        """(...,): whether two allowed options differ, and in few enough attributes. This is all a sentinel needs."""
        differences = (pairs[..., 0, :] != pairs[..., 1, :]).sum(-1)
        return np.asarray((differences > 0) & (differences <= self.most_differences) & self.allowed(pairs).all(-1))

    def askable(self, pairs: Ints) -> Bools:
        return np.asarray(self.showable(pairs) & (self.dominance(pairs) == 0))

    def draw(self, rng: Generator, tries: int) -> Ints:
        """(pair, 2, attribute): from one to `tries` random askable pairs, in a study that has any."""
        left = self._mended(rng, rng.integers(self.counts, size=(tries, len(self.counts))))
        donors = self._mended(rng, (left + rng.integers(1, self.counts, left.shape)) % self.counts)
        pairs = self._paired(rng, left, donors, np.full(tries, UNSET))
        pairs = pairs[self.askable(pairs)]
        return pairs if len(pairs) else rng.choice(self.known_pairs, 1)

    def plain_pairs(self, rng: Generator, tries: int) -> Ints:
        """(pair, 2, attribute): random pairs in which one option is plainly better, the plainest first."""
        left, donors = self._mended(rng, rng.integers(self.counts, size=(2, tries, len(self.counts))))
        donors = np.where(np.isnan(self._merits[self.starts]), left, donors)
        pairs = self._paired(rng, left, donors, np.full(tries, UNSET))
        pairs = pairs[self.showable(pairs) & (self.dominance(pairs) != 0)]
        plainness = np.nansum(np.ptp(self._merits[pairs + self.starts], axis=1), 1)
        return np.asarray(pairs[np.argsort(-plainness, kind="stable")])

    def _mended(self, rng: Generator, options: Ints) -> Ints:
        """With an allowed option in the place of each forbidden one."""
        if (forbidden := ~self.allowed(options)).any():
            options[forbidden] = rng.choice(self._stock[0], forbidden.sum())
        return options

    def _paired(self, rng: Generator, left: Ints, donors: Ints, first: Ints) -> Ints:
        """The right is the left with a few of its donor's levels: `first`'s, then any that would mend a prohibition."""
        right, rows, most = left.copy(), np.arange(len(left)), self.most_differences
        wanted = np.where(rng.random(len(left)) < FEWER_DIFFERENCES, rng.integers(most, size=len(left)) + 1, most)
        priority = rng.random(left.shape) + 2 * (np.arange(len(self.counts)) == first[:, None])
        involved = np.add.reduceat(self._rules, self.starts).T  # (rule, attribute)
        for step in range(most):
            at_fault = self._broken(right) @ involved > 0
            changed = ((priority + at_fault) * (right != donors)).argmax(1)
            going = (step < wanted) | at_fault.any(1)
            right[rows, changed] = np.where(going, donors[rows, changed], right[rows, changed])
        return np.stack([left, right], 1)

    @cached_property
    def _stock(self) -> tuple[Ints, Ints]:
        """Allowed options, as many for each level that can have one, and that level, by a beam search from each."""
        rng, levels = np.random.default_rng(0), np.arange(len(self.attribute_of))
        width, options = max(STOCK // len(levels), 20), np.full((len(levels), len(self.counts)), UNSET)
        options[levels, self.attribute_of] = self.place_of
        involved = np.add.reduceat(self._rules, self.starts) > 0
        for attribute in np.argsort(-involved.sum(1), kind="stable"):
            tried = np.arange(self.counts[attribute])
            rows, places = np.nonzero((options[:, [attribute]] == UNSET) | (options[:, [attribute]] == tried))
            options, levels, rules = options[rows], levels[rows], involved[attribute]
            options[:, attribute] = places
            met = self.coded(options) @ self._rules[:, rules] if rules.any() else np.zeros((len(options), 0))
            kept = np.flatnonzero(~(met == self._sizes[rules]).any(1))
            kept = kept[np.argsort(levels[kept] + rng.random(len(kept)))]
            kept = kept[np.arange(len(kept)) - np.searchsorted(levels[kept], levels[kept]) < width]
            options, levels = options[kept], levels[kept]
        _, firsts, counts = np.unique(levels, return_index=True, return_counts=True)
        even = (firsts[:, None] + np.arange(width) % counts[:, None]).ravel()
        return options[even], levels[even]

    @cached_property
    def known_pairs(self) -> Ints:
        """(pair, 2, attribute): all askable pairs of a small study, or thousands that vary every level."""
        rng, few = np.random.default_rng(0), math.prod(self.counts.tolist()) <= LISTED
        if few:
            options, found = np.indices(self.counts.tolist()).reshape(len(self.counts), -1).T, []
        else:
            stock, levels = self._stock
            options = rng.permutation(np.unique(stock, axis=0))[:LISTED]
            found = [self._paired(rng, stock, rng.permutation(stock), self.attribute_of[levels])]
        close = np.triu((options[:, None] != options).sum(2) <= self.most_differences, 1)
        pairs = np.concatenate([*found, options[np.argwhere(close)]])
        pairs = pairs[self.askable(pairs)]
        return pairs if few else _distinct(pairs)


def _distinct(pairs: Ints) -> Ints:
    return np.array(sorted({tuple(sorted(map(tuple, pair))) for pair in pairs.tolist()}), dtype=np.intp)


def plain_choice(definition: Definition, shown: Presentation) -> str | None:
    """The option that anyone who attends chooses, if one is plainly better in all that differs."""
    question = definition.question_by_id.get(shown.question)
    if not (question and has_plain_pairs(definition)):
        return None
    space = OptionSpace(definition)
    if (pair := space.places(shown.left, shown.right)) is None:
        return None
    return {1: shown.left, -1: shown.right}.get(int(space.dominance(pair)) * question.sign)


def has_plain_pairs(definition: Definition) -> bool:
    """With several dimensions, what is better need not be the answer to every question."""
    ordered = any(attribute.better for attribute in definition.attributes)
    return ordered and definition.kind.composes_options and len(definition.dimensions) == 1
