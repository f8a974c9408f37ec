"""Which targets each person clearly puts above or below their own average, by the full fit."""

from dataclasses import dataclass

import numpy as np
from scipy.special import bdtr, ndtri

from engine.analysis.estimates import Z95
from engine.arrays import Bools, Ints
from engine.models.binary.result import Fit


@dataclass(frozen=True)
class OwnSides:
    codes: list[str]  # of those with a fitted answer
    high: Bools  # (person, target), like `low`
    low: Bools
    order: Ints  # (person, place): targets from the highest mean down


def own_sides(fit: Fit, dimension: str, confidence: float) -> OwnSides | None:
    """As on a person's page, a side needs the confidence and the whole 95% interval."""
    if fit.personal is None or dimension not in fit.dimensions[: fit.personal.mean.shape[1]]:
        return None
    answered = {sitting.respondent.id for sitting in fit.answers.sittings}
    who = [place for place, person in enumerate(fit.respondents) if person.id in answered]
    figures = (fit.personal.mean, *fit.personal.interval(max(float(ndtri(confidence)), Z95)))
    mean, lower, upper = (each[who, fit.dimensions.index(dimension)] for each in figures)
    codes = [fit.respondents[place].code for place in who]
    return OwnSides(codes, lower > 0, upper < 0, np.argsort(-mean))


def could_lead(sides: OwnSides, leader: int, above: Bools | None, confidence: float) -> list[int]:
    """The leader, and the targets that might be high for more people than it is, from the most often high.

    Its lead must pass a two-sided sign test. Each person's sides draw on the others', so it must also be surely
    `above` (target, target) in the population's scores.
    """
    own = sides.high[:, [leader]]
    ahead, behind = (own & ~sides.high).sum(0), (~own & sides.high).sum(0)
    clear = (bdtr(behind, ahead + behind, 0.5) <= (1 - confidence) / 2) & (above is not None and above[leader])
    return [t for t in np.argsort(-sides.high.sum(0), kind="stable").tolist() if not clear[t]]
