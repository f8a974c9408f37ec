"""Simultaneous inference: verdicts on many differences, such that all of one kind hold with the study's confidence.

Claims are taken strongest first, for as long as the share of posterior draws in which any claim taken is wrong
stays within 1 - confidence. Strength is a z value, which orders claims far out in the tails where draws cannot.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from engine.analysis.columns import Strings
from engine.analysis.estimates import TINY
from engine.arrays import Bools, Floats, Ints
from engine.study.goal import Goal

CHUNK = 4096


@dataclass(frozen=True)
class Judged:
    """Each array is (difference,)."""

    verdict: Strings
    probability: Floats  # of what the verdict says; for "uncertain", that the difference is positive
    alone: Strings  # the verdict if this difference were the only one looked at


def jointly(strength: Floats, wrong: Callable[[Ints], Bools], confidence: float) -> Bools:
    """(claim,): which to make, by `strength` (claim,). `wrong` gives (draw, claim) for those it is asked about."""
    order, taken = np.argsort(-strength, kind="stable"), np.zeros(len(strength), dtype=bool)
    any_wrong: Bools = np.zeros((1, 1), dtype=bool)
    for start in range(0, len(order), CHUNK):
        claims = order[start : start + CHUNK]
        errors = wrong(claims)
        after = any_wrong | errors.any(1, keepdims=True)
        if 1 - after.mean() < confidence:
            taken[claims] = 1 - (any_wrong | np.logical_or.accumulate(errors, axis=1)).mean(0) >= confidence
            break
        taken[claims], any_wrong = True, after
    return taken


def z_values(draws: Floats) -> Floats:
    return np.asarray(draws.mean(0) / (draws.std(0, ddof=1) + TINY))


def simultaneous(draws: Floats, confidence: float) -> tuple[Floats, Floats]:
    """(column,) lower and upper ends for `draws` (draw, column): the max-t intervals, which all hold together."""
    mean, sd = draws.mean(0), draws.std(0, ddof=1) + TINY
    half_width = sd * np.quantile((np.abs(draws - mean) / sd).max(1, initial=0), confidence)
    return mean - half_width, mean + half_width


def clear_of_zero(differences: Floats, confidence: float) -> Bools:
    """(difference,), from (draw, difference). Stricter than `jointly` alone, and safe when many are exactly zero.

    A z must also pass the max-t limit, or Bonferroni's if that is lower: under heavy tails, the rare far draws of the
    differences that are near zero would raise the first past any real one.
    """
    z, tail = z_values(differences), (1 - confidence) / 2
    largest = np.abs(differences / (differences.std(0, ddof=1) + TINY) - z).max(1, initial=0)
    limit = min(float(np.quantile(largest, confidence)), -NormalDist().inv_cdf(tail / max(len(z), 1)))
    wrong = differences * z <= 0
    clear = (np.abs(z) > limit) & (wrong.mean(0) < tail)
    return np.asarray(clear & jointly(np.abs(z) * clear, lambda claims: wrong[:, claims], confidence))


def judge(differences: Floats, sides: Sequence[Floats], goal: Goal, ordered: Bools) -> Judged:
    """Verdicts on the columns of (draw, difference), each turned so that its mean is not negative.

    `sides` is from `divisions.opposed`. `ordered` (difference,) says which may be called better.
    """

    def claim(strength: Floats, holds: Bools) -> tuple[Floats, Bools]:
        return holds.mean(0), jointly(strength, lambda claims: ~holds[:, claims], goal.confidence)

    inside, count = np.abs(differences) < goal.margin, differences.shape[1]
    p_divided, divided = np.zeros(count), np.zeros(count, dtype=bool)
    if sides:
        pro, con = sides
        p_divided, divided = claim(np.minimum(z_values(pro), -z_values(con)), (pro > 0) & (con < 0))
        inside &= (pro < goal.margin) | (con > -goal.margin)  # an average near zero is then no indifference
    room = (goal.margin - differences.mean(0)) / (differences.std(0, ddof=1) + TINY)
    p_equivalent, equivalent = claim(np.where(inside.mean(0) >= goal.confidence, room, -np.inf), inside)
    p_better = (differences > 0).mean(0)
    better = ordered & (p_better >= goal.confidence)

    chances, names = [p_divided, p_equivalent, p_better], ["divided", "equivalent", "better"]
    alone = np.select([chance >= goal.confidence for chance in chances], names, "uncertain")
    made = [divided, equivalent & (alone != "divided"), better & (alone != "divided")]
    verdict = np.select(made, names, "uncertain")
    return Judged(verdict.astype(object), np.select(made, chances, p_better), alone.astype(object))
