"""How respondents differ: camps with views of their own, and the spread of each kind of difference."""

from collections.abc import Mapping

import numpy as np
from pydantic import Field

from engine.analysis.estimates import Estimate, Finding, estimate, optional
from engine.analysis.scores.theta import Score, score_rows
from engine.analysis.scores.win_rates import WinRates
from engine.models.binary.result import Fit


class Camp(Finding):
    share: float
    share_lower: float
    share_upper: float
    respondents: list[str]
    theta: list[Score]
    part: str | None = optional()  # in a study of parts, the one that is divided; the share is of its people


class Spread(Estimate):
    """The standard deviation of one of the model's terms: in a dimension's unit, or else on the term's own scale."""

    term: str
    dimension: str | None = optional()


class Disagreement(Finding):
    camps: list[Camp] = Field(description="Largest first; one where people agree, none before anyone has answered.")
    spreads: list[Spread]
    side: Estimate | None = optional()


def disagreement(fit: Fit, rates: Mapping[int, WinRates]) -> Disagreement:
    shares = [estimate(camp.share) for camp in fit.camps]
    return Disagreement(
        camps=[
            Camp(
                share=share.mean,
                share_lower=share.lower,
                share_upper=share.upper,
                respondents=sorted(person.code for person in camp.members),
                theta=score_rows(fit, camp.scores, {d: found.camps[k] for d, found in rates.items()}),
            )
            for k, (camp, share) in enumerate(zip(fit.camps, shares, strict=True))
        ],
        spreads=[
            Spread(term=term, dimension=fit.dimensions[d] if draws.ndim > 1 else None, **dict(estimate(column)))
            for term, draws in fit.spreads.items()
            for d, column in enumerate(np.atleast_2d(draws.T))
        ],
        side=None if fit.side is None else estimate(fit.side),
    )
