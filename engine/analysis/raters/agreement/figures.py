"""Every coefficient that fits one question, each with a count of what it leaves out."""

from collections.abc import Mapping
from itertools import combinations

import numpy as np
from pydantic import Field

from engine.analysis.estimates import Finding, Reasons, Unknown, optional
from engine.analysis.raters.agreement import coefficients as of
from engine.analysis.raters.agreement import icc
from engine.analysis.raters.agreement.coefficients import TOO_FEW, Disagreement, Interval
from engine.arrays import Floats, Ints
from engine.messages import Message
from engine.models.ratings import TIE, Ratings, firsts, renumbered

FEWEST_COMPLETE = 5
MOST_PAIRED = 12  # the busiest raters, who are set against each other two by two
MOST_WEIGHTED = 1000  # levels
NOT_CROSSED = Unknown(Message("unknown.not_crossed"))
NOT_TWO = Unknown(Message("unknown.not_two_raters"))
Found = Disagreement | Interval | Unknown


class Coefficient(Finding):
    """A figure of agreement, with its 95% interval and what it rests on."""

    value: float | None
    lower: float | None
    upper: float | None
    stimuli: int = Field(description="Or pairs; those that it rests on.")
    answers: int
    dropped: int = Field(description="Skips, ties, repeats, adaptive answers and others that it could not use.")
    missing: int = Field(description="Cells of the table of stimuli by raters that were never filled.")
    reasons: Reasons = optional()


class RaterPair(Finding):
    a: str
    b: str
    figures: dict[str, Coefficient]


def coefficients(found: Mapping[str, tuple[Found, Ints]], whole: Ratings) -> dict[str, Coefficient]:
    """Each figure comes with the (answer,) units of those answers of `whole` that it used."""
    filled = len(np.unique(whole.unit * len(whole.raters) + whole.rater))
    missing = _distinct(whole.unit) * _distinct(whole.rater) - filled
    return {
        name: Coefficient.of(
            **_ends(value), stimuli=_distinct(unit), answers=len(unit), dropped=len(whole) - len(unit), missing=missing
        )
        for name, (value, unit) in found.items()
    }


def coefficient(found: Found, unit: Ints, whole: Ratings) -> Coefficient:
    return coefficients({"": (found, unit)}, whole)[""]


def _distinct(numbers: Ints) -> int:
    return int(np.count_nonzero(np.bincount(numbers)))


def usable(whole: Ratings) -> Ratings:
    """Adaptive asking seeks out disputed stimuli, so its answers would understate agreement."""
    return whole.where(whole.first & whole.unchosen).overlapping()


def alpha_name(whole: Ratings) -> str:
    """The name of `alpha`, by which questions are ordered."""
    return "krippendorff_alpha_ordinal" if whole.question.kind == "grade" else "krippendorff_alpha_nominal"


def alpha(used: Ratings) -> Disagreement:
    found = (of.alpha_ordinal if used.question.kind == "grade" else of.alpha_nominal)(renumbered(used.unit), used.level)
    return _by_sides(found, used)


def _by_sides(found: Disagreement, used: Ratings) -> Disagreement:
    ties = float(np.mean(used.level == len(used.levels)))
    return of.unsided(found, ties, ties) if used.unsided else found


def figures(whole: Ratings, used: Ratings) -> dict[str, Coefficient]:
    values, names = whole.values, ["percent_agreement", "fleiss_kappa", "gwet_ac1", "krippendorff_alpha_nominal"]
    if not len(used):
        names += ["krippendorff_alpha_ordinal", "krippendorff_alpha_interval", *icc.NAMES] * (values is not None)
        return dict.fromkeys(names, coefficient(TOO_FEW, used.unit, whole))
    unit, level, block = renumbered(used.unit), used.level, _complete(used)
    even = block or _equally_judged(used)
    found: dict[str, tuple[Found, Ints]] = {
        "percent_agreement": (of.percent_agreement(unit, level), unit),
        "fleiss_kappa": (_by_sides(of.fleiss_kappa(renumbered(even.unit), even.level), even), even.unit),
        "gwet_ac1": (_by_sides(of.gwet_ac1(unit, level, len(whole.levels)), used), unit),
        "krippendorff_alpha_nominal": (_by_sides(of.alpha_nominal(unit, level), used), unit),
    }
    if (whole.level == TIE).any() and len(tied := with_ties(whole, unchosen=True).overlapping()):
        nominal = of.alpha_nominal(renumbered(tied.unit), tied.level)
        found["krippendorff_alpha_with_ties"] = (_by_sides(nominal, tied), tied.unit)
    if values is not None:
        found["krippendorff_alpha_ordinal"] = (of.alpha_ordinal(unit, level), unit)
        found["krippendorff_alpha_interval"] = (of.alpha_interval(unit, values[level]), unit)
        if block:
            found |= {name: (value, block.unit) for name, value in icc.two_way(_table(block, values)).items()}
        else:
            found |= dict.fromkeys(icc.NAMES, (NOT_CROSSED, unit[:0]))
            found |= {name: (value, unit) for name, value in icc.one_way(unit, values[level]).items()}
    if len(np.unique(used.rater)) == 2:
        found |= {name: (value, unit) for name, value in _of_two(used).items()}
    else:
        found["cohen_kappa"] = (NOT_TWO, unit[:0])
    return coefficients(found, whole)


def _ends(found: Found) -> dict[str, float | Unknown]:
    found = found.interval() if isinstance(found, Disagreement) else found
    return dict.fromkeys(Interval._fields, found) if isinstance(found, Unknown) else found._asdict()


def with_ties(whole: Ratings, *, unchosen: bool = False) -> Ratings:
    """First answers, where a tie is one more level after the last."""
    first = firsts(whole.unit, whole.rater, (whole.level >= 0) | (whole.level == TIE))
    kept = whole.where(first & whole.unchosen if unchosen else first)
    kept.level[kept.level == TIE] = len(whole.levels)
    return kept


def _complete(used: Ratings) -> Ratings | None:
    """The stimuli that all raters judged. If leaving out the least busy raters would double the answers, they go."""
    load = np.bincount(used.rater)
    rank = np.argsort(np.argsort(-load, kind="stable"))[used.rater]
    order = np.lexsort((rank, used.unit))
    unit = used.unit[order]
    # A unit has the k busiest raters if its k lowest ranks are 0 to k - 1.
    depth = np.bincount(unit, rank[order] == np.arange(len(unit)) - np.searchsorted(unit, unit)).astype(np.intp)
    raters = np.arange(2, np.count_nonzero(load) + 1)
    units = len(depth) - np.searchsorted(np.sort(depth), raters)
    answers = raters * units * (units >= min(FEWEST_COMPLETE, len(np.unique(unit))))
    k = raters[-1] if 2 * answers[-1] >= answers.max() else raters[answers.argmax()]
    if not answers.any() or (k < raters[-1] and 4 * answers.max() < len(used)):
        return None
    return used.where((depth[used.unit] >= k) & (rank < k))


def _equally_judged(used: Ratings) -> Ratings:
    """Fleiss' kappa takes stimuli with one number of raters."""
    size = used.per_unit()[used.unit]
    return used.where(size == np.bincount(size).argmax())


def _table(block: Ratings, values: Floats) -> Floats:
    return values[block.level[np.lexsort((block.rater, block.unit))]].reshape(len(np.unique(block.unit)), -1)


def _of_two(both: Ratings) -> dict[str, Disagreement]:
    graded = both.question.kind == "grade" and both.values is not None and len(both.levels) <= MOST_WEIGHTED
    one, other = _table(both, np.arange(len(both.levels), dtype=float) if both.values is None else both.values).T
    powers = {"cohen_kappa": 0} | ({"cohen_kappa_linear": 1, "cohen_kappa_quadratic": 2} if graded else {})
    return {name: _by_sides(of.cohen_kappa(one, other, power), both) for name, power in powers.items()}


def rater_pairs(whole: Ratings, used: Ratings) -> list[RaterPair]:
    busiest = np.sort(np.argsort(-np.bincount(used.rater), kind="stable")[:MOST_PAIRED]).tolist()
    judged = {rater: set(used.unit[used.rater == rater].tolist()) for rater in busiest}
    pairs = []
    for a, b in combinations(busiest, 2):
        if len(judged[a] & judged[b]) >= FEWEST_COMPLETE:
            theirs = whole.where((whole.rater == a) | (whole.rater == b))
            both = usable(theirs)
            found = {"percent_agreement": of.percent_agreement(renumbered(both.unit), both.level), **_of_two(both)}
            shown = coefficients({name: (value, both.unit) for name, value in found.items()}, theirs)
            pairs.append(RaterPair(a=whole.raters[a], b=whole.raters[b], figures=shown))
    return pairs
