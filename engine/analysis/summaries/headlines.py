"""Which findings lead, and the figures that put them briefly."""

import math
from collections.abc import Sequence

import numpy as np
from scipy.special import ndtri

from engine.analysis.comparisons.changes import Change, Changes
from engine.analysis.comparisons.contrasts import Difference
from engine.analysis.estimates import Z95, Estimate
from engine.analysis.raters.machines.judges import Judging

CLEAR_CHANGES = ("higher", "lower")
NOTABLE_SIDE_BIAS = 0.2  # log-odds: 55 choices in 100 between equals


def middle_half(scores: Sequence[float]) -> tuple[float, float]:
    lower, upper = np.quantile(scores, [0.25, 0.75])
    return float(lower), float(upper)


def clearest(differences: Sequence[Difference]) -> list[Difference]:
    """Those that can be estimated: the clear ones first, and then by z."""
    known = [difference for difference in differences if difference.mean is not None]
    return sorted(known, key=lambda d: (d.verdict not in ("higher", "divided"), -(d.mean or 0) / (d.sd or 1)))


def main_change(found: Changes, dimension: str) -> Change | None:
    """Everyone's change up to the last visit that had at least half the attendance of the best attended later one."""
    came = {mean.visit: mean.respondents for mean in found.means if mean.dimension == dimension and not mean.factor}
    changes = [change for change in found.changes if change.dimension == dimension and change.whose == "everyone"]
    return next((c for c in reversed(changes) if 2 * came[c.visit] >= max(came[o.visit] for o in changes)), None)


def clearest_change(changes: Sequence[Change]) -> Change:
    return max(changes, key=lambda change: (change.verdict in CLEAR_CHANGES, abs(change.mean) / (change.sd or 1)))


def other_way(changes: Sequence[Change], main: Change) -> list[Change]:
    """The clear changes that the verdict on the main one does not tell of, clearest first."""
    found = [change for change in changes if change.verdict in CLEAR_CHANGES and change.verdict != main.verdict]
    return sorted(found, key=lambda change: -abs(change.mean) / (change.sd or 1))


def pooled_agreement(judgings: Sequence[Judging]) -> float | None:
    """How often a machine gave people's commonest answer, over all its questions."""
    rates = [rate for judging in judgings if (rate := judging.with_people[0].same)]
    return sum(rate.count for rate in rates) / sum(rate.total for rate in rates) if rates else None


def notable_side_bias(judgings: Sequence[Judging]) -> float | None:
    """A machine's surest pull to the left, in log-odds, if it is both clear and large enough to matter."""
    side = max((j.side_bias for j in judgings if j.side_bias), key=lambda side: abs(side.mean) / side.sd, default=None)
    return side.mean if side and side.lower * side.upper > 0 and abs(side.mean) >= NOTABLE_SIDE_BIAS else None


def notable_offset(judgings: Sequence[Judging]) -> Judging | None:
    """The question on which a machine's offset from people is surest, if that is clear for so many questions."""
    found = [(abs(j.offset.mean) / (j.offset.upper - j.offset.mean), j) for j in judgings if j.offset]
    strength, judging = max(found, key=lambda entry: entry[0], default=(0, None))
    return judging if found and strength * Z95 > -ndtri(0.025 / len(found)) else None


def percent_change(log_ratio: Estimate, times: float = 1) -> tuple[float, ...]:
    """Its mean and the ends of its interval, taken so many times, as changes in per cent."""
    return tuple(100 * math.expm1(times * value) for value in (log_ratio.mean, log_ratio.lower, log_ratio.upper))


def share_of_confidence(probability: float, confidence: float) -> float:
    """Of the answers that the confidence takes, if doubt shrinks by a like factor with each."""
    return math.log(1 - min(probability, confidence)) / math.log(1 - confidence)


def share_of_precision(sd: float, precision: float) -> float:
    """Of the answers that the precision takes, if variance falls as one over their number."""
    return min((precision / sd) ** 2, 1)
