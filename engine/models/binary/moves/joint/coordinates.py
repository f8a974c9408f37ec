"""The coordinates of a Hamiltonian step: each term's values, partly non-centred, and their spreads.

    value = mean + sd z;    z = w / (1 + curvature sd^2)^(centring / 2);    spread = knee x sinh(t) x scale

A term that the answers say little of moves with its spread, and one that they pin down stays put (Papaspiliopoulos,
Roberts and Skold, 2007). The knee is the spread where one turns into the other, so t is about as stiff on both sides.
The scale is redundant: it starts at 1, and widens all terms at once and leaves z as it is (Liu and Wu, 1999).
Values with one prior SD form a class. A point is all w, then all t, then all log widths, then the log scale.
Classes are few, so plain floats serve them far quicker than arrays would.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, compress, pairwise

import numpy as np

from engine.arrays import Floats, Ints
from engine.models.binary.priors import TASTE_WIDTHS, SpreadPrior

FURTHEST = 30.0  # t or a logarithm; only a path that has diverged goes further


@dataclass(frozen=True)
class Term:
    """A class's prior variance is (spread x width)^2 + added."""

    values: Floats  # (level,)
    spread: float
    prior: SpreadPrior
    mean: Floats | float = 0.0
    classes: Ints | int = 0  # (level,)
    widths: Sequence[float] = (1.0,)  # (class,); several are learnt, unless something is added
    added: Sequence[float] = ()  # (class,)
    centring: float = 1.0
    log_odds: bool = True  # else it is a pure number, which a wider scale leaves as it is


class Coordinates:
    """`curvature` is (term,). `correlated` is (dimension, target): the values whose z have that `correlation`."""

    def __init__(self, terms: Sequence[Term], curvature: Floats, correlated: Ints, correlation: Floats) -> None:
        self._priors, self._sizes = [term.prior for term in terms], [len(term.values) for term in terms]
        self._firsts, self._size = list(accumulate((len(term.widths) for term in terms), initial=0)), sum(self._sizes)
        self._classes, self._mean = np.empty(self._size, np.intp), np.empty(self._size)
        for term, first, stop in zip(terms, self._firsts, accumulate(self._sizes), strict=False):
            at = slice(stop - len(term.values), stop)
            self._classes[at], self._mean[at] = first + term.classes, term.mean
        self._members = np.bincount(self._classes, minlength=self._firsts[-1]).tolist()
        self._constants = [
            (place, added, bend, term.centring)
            for place, (term, bend) in enumerate(zip(terms, curvature.tolist(), strict=True))
            for added in term.added or [0.0] * len(term.widths)
        ]
        self._correlated, self._inverse = correlated, np.linalg.inv(correlation)
        learnt = [len(term.widths) > 1 and not term.added for term in terms for _ in term.widths]
        self.free = np.concatenate([np.ones(self._size, dtype=bool), [p.learnt for p in self._priors], learnt, [True]])
        self._scaled = [term.log_odds and term.prior.learnt for term in terms]
        self._knees = ((curvature + np.array([prior.scale for prior in self._priors]) ** -2 / 4) ** -0.5).tolist()
        outer = [math.asinh(term.spread / knee) for term, knee in zip(terms, self._knees, strict=True)]
        outer += [math.log(width) for term in terms for width in term.widths] + [0.0]
        sd, shrunk, *_ = np.array(self._by_class(outer)[1]).T
        w = (np.concatenate([term.values for term in terms]) - self._mean) / (sd * shrunk).take(self._classes)
        self.start: Floats = np.concatenate([w, outer])

    def _by_class(self, outer: list[float]) -> tuple[list[float], list[tuple[float, float, float, float]]]:
        """The spreads, signed so that a path can pass through zero. And for each class its SD, its z / w, and the
        elasticities in its width of that SD and of w / z."""
        if not all(abs(each) < FURTHEST for each in outer):
            outer = [math.nan] * len(outer)
        own = [knee * math.sinh(t) for knee, t in zip(self._knees, outer, strict=False)]
        scale, rows = math.exp(outer[-1]), []
        spreads = [spread * scale if scaled else spread for spread, scaled in zip(own, self._scaled, strict=True)]
        for (term, added, curvature, centring), log_width in zip(self._constants, outer[len(own) :], strict=False):
            width = math.exp(log_width)
            sd, information = spreads[term] * width, curvature * (own[term] * width) ** 2
            variance, informed = sd * sd + added, 1 + information + curvature * added
            sd = math.sqrt(variance) if added else sd
            rows.append((sd, informed ** (centring / -2), 1 - added / variance, centring * information / informed))
        return spreads, rows

    def spreads(self, point: Floats) -> tuple[Floats, list[Floats]]:
        """The (term,) spreads, and each term's (class,) widths."""
        widths = np.exp(point[self._size + len(self._priors) : -1])
        spreads = np.abs(self._by_class(point[self._size :].tolist())[0])
        return spreads, [widths[start:stop] for start, stop in pairwise(self._firsts)]

    def mass(self, curvature: Floats) -> Floats:
        """The expected curvature of the log posterior at the start, from that of the likelihood in each value.

        That in the scale is left to the caller.
        """
        sd, shrunk, own, staying = np.array(self._by_class(self.start[self._size :].tolist())[1]).T
        ordinary = np.repeat(self._firsts[:-1], self._sizes)  # which values are exceptional will change
        of_w = (1 + curvature * sd[ordinary] ** 2) * shrunk[ordinary] ** 2
        moving = np.bincount(self._classes, curvature, len(sd)) * (sd * (own - staying)) ** 2
        by_class = moving + 2 * staying**2 * self._members
        of_t = (
            np.add.reduceat(by_class, self._firsts[:-1]) / np.tanh(self.start[self._size :][: len(self._priors)]) ** 2
        )
        return np.concatenate([of_w, of_t + 4, by_class + TASTE_WIDTHS**-2])

    def log_prior(self, point: Floats) -> float:
        outer = point[self._size :].tolist()
        spreads, rows = self._by_class(outer)
        shrunk, log_widths = np.array(rows)[:, 1], point[self._size + len(spreads) : -1]
        z = point[: self._size] * shrunk.take(self._classes)
        each_term = zip(self._priors, spreads, outer, strict=False)
        total = sum(prior.log_density(spread) + np.logaddexp(t, -t) for prior, spread, t in each_term)
        squares = z @ self._pull(z) + log_widths @ log_widths / TASTE_WIDTHS**2
        return float(total + sum(self._scaled) * outer[-1] + self._members @ np.log(shrunk) - squares / 2)

    def _pull(self, z: Floats) -> Floats:
        if len(self._correlated) == 1:
            return z
        pull = z.copy()
        pull[self._correlated] = self._inverse @ z[self._correlated]
        return pull

    def values(self, point: Floats) -> tuple[Floats, Callable[[Floats], Floats]]:
        """With the function from the likelihood's gradient in them to the posterior's in the point."""
        outer = point[self._size :].tolist()
        spreads, rows = self._by_class(outer)
        sds, shrinking = np.array([[row[0] for row in rows], [row[1] for row in rows]]).take(self._classes, 1)
        z = point[: self._size] * shrinking

        def back(by_value: Floats) -> Floats:
            pull, by_z, by_width = self._pull(z), by_value * sds, []
            by_spread = [prior.gradient(spread) * spread for prior, spread in zip(self._priors, spreads, strict=True)]
            by_t = [0.0] * len(spreads)
            fits = np.bincount(self._classes, by_z * z, len(rows)).tolist()
            squares = np.bincount(self._classes, pull * z, len(rows)).tolist()
            each_class = zip(self._constants, rows, fits, squares, self._members, outer[len(spreads) :], strict=False)
            for (term, _, _, _), (_, _, own, staying), fit, square, members, log_width in each_class:
                by_spread[term] += own * fit
                by_t[term] -= (held := staying * (fit - square + members))
                by_width.append(own * fit - held - log_width / TASTE_WIDTHS**2)
            by_t = [(a + b) / (tanh := math.tanh(t)) + tanh for a, b, t in zip(by_spread, by_t, outer, strict=False)]
            by_scale = sum(each + 1 for each in compress(by_spread, self._scaled))
            return np.concatenate([(by_z - pull) * shrinking, [*by_t, *by_width, by_scale]])

        return self._mean + sds * z, back
