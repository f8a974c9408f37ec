"""The best pairs of options by coordinate exchange (Meyer and Nachtsheim, 1995), without listing the options.

Only some attributes differ within a pair (partial profiles: Kessels, Jones and Goos, 2011). A step makes one of them
equal, then gives any equal attribute the two levels that raise the utility most. The rest stay as they were drawn.
"""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from engine.arrays import Floats, Ints
from engine.models.gaussian import expected_weight
from engine.study.option_pairs import OptionSpace

DRAWN, STARTS = 200, 12  # random pairs, and the best of them that are improved
STEPS = 2  # for each attribute that may differ
TRIED = 6  # of a step's best moves are held against the rules


@dataclass(frozen=True)
class Criterion:
    """The utility of x, the left option's levels less the right one's, is expected_weight(x'mean, x'Sx) x'Gx."""

    mean: Floats  # (level,)
    forms: Floats  # (2, level, level) S and G
    rates: Floats  # answers a second, for 1, 2, ... differences

    def _moments(self, space: OptionSpace, pairs: Ints) -> tuple[Floats, Floats, Floats]:
        """(pair,) x'mean, (2, pair, level) x'S and x'G, and (2, pair) x'Sx and x'Gx."""
        coded = space.coded(pairs)
        gaps = 1.0 * coded[:, 0] - coded[:, 1]
        products = gaps @ self.forms
        return gaps @ self.mean, products, (products * gaps).sum(2)

    def of(self, space: OptionSpace, pairs: Ints) -> Floats:
        """(pair,) utility a second."""
        mean, _, squares = self._moments(space, pairs)
        return np.asarray(_utility(mean, squares) * self.rates[(pairs[:, 0] != pairs[:, 1]).sum(1) - 1])

    def of_moves(self, space: OptionSpace, pairs: Ints, left: Ints, right: Ints) -> Floats:
        """(pair, move) utility, if an attribute that is equal took these (move,) levels."""
        (mean, products, squares), forms = self._moments(space, pairs), self.forms
        own = forms[:, left, left] + forms[:, right, right] - 2 * forms[:, left, right]
        squares = squares[..., None] + 2 * (products[..., left] - products[..., right]) + own[:, None]
        return _utility(mean[:, None] + self.mean[left] - self.mean[right], squares)


def _utility(mean: Floats, squares: Floats) -> Floats:
    variance, cut = np.maximum(squares, 0)
    return np.asarray(cut * expected_weight(mean, variance))


def best_pairs(space: OptionSpace, criterion: Criterion, rng: Generator) -> tuple[Ints, Floats]:
    """(pair, 2, attribute) askable pairs, improved ones and then those drawn, and their (pair,) utilities a second."""
    drawn = space.draw(rng, DRAWN)
    utilities = criterion.of(space, drawn)
    pairs = drawn[np.argsort(-utilities)[:STARTS]]
    for _ in range(STEPS * space.most_differences):
        pairs = _exchanged(space, criterion, pairs, rng)
    return np.concatenate([pairs, drawn]), np.concatenate([criterion.of(space, pairs), utilities])


def _exchanged(space: OptionSpace, criterion: Criterion, pairs: Ints, rng: Generator) -> Ints:
    """Each pair after one step, or as it was if that gains nothing within the rules."""
    rows, attribute_of, cleared = np.arange(len(pairs)), space.attribute_of, pairs.copy()
    dropped = ((pairs[:, 0] != pairs[:, 1]) * rng.uniform(1, 2, pairs[:, 0].shape)).argmax(1)
    cleared[rows, :, dropped] = pairs[rows, rng.integers(2, size=len(rows)), dropped, None]
    left, right = np.nonzero((attribute_of[:, None] == attribute_of) & ~np.eye(len(attribute_of), dtype=bool))
    gains = criterion.of_moves(space, cleared, left, right)
    gains[(cleared[:, 0] != cleared[:, 1])[:, attribute_of[left]]] = -1
    moves = np.argsort(-gains, axis=1)[:, :TRIED]
    tried = np.repeat(cleared[:, None], moves.shape[1], axis=1)
    for side, level in enumerate((left[moves], right[moves])):
        tried[rows[:, None], np.arange(moves.shape[1]), side, attribute_of[level]] = space.place_of[level]
    tried = np.concatenate([pairs[:, None], tried], axis=1)
    utilities = criterion.of(space, tried.reshape(-1, *pairs.shape[1:])).reshape(tried.shape[:2])
    return np.asarray(tried[rows, np.where(space.askable(tried), utilities, -1).argmax(1)])
