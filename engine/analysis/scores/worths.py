"""Findings about options: each level's worth, each attribute's importance, and trade-offs against a number."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from pydantic import Field

from engine.analysis.estimates import Estimate, Finding, Reasons, Unknown, optional, summarise
from engine.analysis.scores.shares import people
from engine.arrays import Floats
from engine.messages import Message
from engine.models.binary.result import Fit
from engine.study.definition import Definition

TAIL = 0.025
ENDS = {"lower": TAIL, "median": 0.5, "upper": 1 - TAIL}
UNBOUNDED = dict.fromkeys(ENDS, Unknown(Message("unknown.unbounded")))


class Worth(Estimate):
    """The mean worth of a level against its attribute's first or, for a number, of one more unit."""

    dimension: str
    attribute: str
    level: str | None


class LabelledWorth(Worth):
    factor: str = Field(description='"context", "group:KIND", or "camp" with its number from 1 as the label.')
    label: str


class Importance(Estimate):
    """The mean, over people, of the attribute's share in the summed ranges of their own worths."""

    dimension: str
    attribute: str


class TradeOff(Finding):
    """The rise in the number `per` that just cancels a worth: with a price, the willingness to pay for it."""

    dimension: str
    attribute: str
    level: str | None
    per: str
    median: float | None
    lower: float | None
    upper: float | None
    reasons: Reasons = optional()


class Options(Finding):
    importance: list[Importance]
    trade_offs: list[TradeOff]
    worths_by: list[LabelledWorth]


@dataclass(frozen=True)
class _Coding:
    """How worths are reported."""

    names: list[tuple[str, str | None]]  # attribute and level
    matrix: Floats  # (scored level, name)

    @classmethod
    def of(cls, definition: Definition) -> "_Coding":
        names, columns, start = list[tuple[str, str | None]](), [], 0
        for attribute in definition.attributes:
            levels = attribute.scored_levels
            own = np.eye(len(definition.scored_stimuli))[start : start + len(levels)]
            if attribute.numeric:
                names.append((attribute.id, None))
                columns.append((own[1:] - own[0]) / (float(levels[1]) - float(levels[0])))
            else:
                names += [(attribute.id, str(level)) for level in levels]
                columns.append(own - own[0])
            start += len(levels)
        return cls(names, np.vstack(columns).T)

    def rows(self, fit: Fit, scores: Floats) -> Iterator[dict[str, object]]:
        """The fields of each `Worth`, from (draw, dimension, level) scores."""
        for d, dimension in enumerate(fit.dimensions):
            for (attribute, level), figures in zip(self.names, summarise(scores[:, d] @ self.matrix), strict=True):
                yield {"dimension": dimension, "attribute": attribute, "level": level, **figures}


def worths(definition: Definition, fit: Fit) -> list[Worth]:
    return [Worth.of(**row) for row in _Coding.of(definition).rows(fit, fit.scores)]


def options(definition: Definition, fit: Fit) -> Options:
    coding, by = _Coding.of(definition), dict(fit.scores_by)
    if len(fit.camps) > 1:
        by["camp"] = {str(number): camp.scores for number, camp in enumerate(fit.camps, 1)}
    dimensions = range(len(fit.dimensions))
    return Options(
        importance=[row for d in dimensions for row in _importance(definition, fit, d)],
        trade_offs=[row for d in dimensions for row in _trade_offs(coding, fit, d)],
        worths_by=[
            LabelledWorth.of(factor=factor, label=label, **row)
            for factor, labels in by.items()
            for label, scores in labels.items()
            for row in coding.rows(fit, scores)
        ],
    )


def _importance(definition: Definition, fit: Fit, d: int) -> Iterator[Importance]:
    """Each person's own, since an attribute on which people are divided has a small mean and still decides choices."""
    used = [[level not in a.retired for level in a.scored_levels] for a in definition.attributes]
    starts, draws = np.cumsum([0, *map(sum, used[:-1])]), []
    for worths, held in people(fit, d):
        seen = worths[..., np.concatenate(used)]
        ranges = np.maximum.reduceat(seen, starts, axis=2) - np.minimum.reduceat(seen, starts, axis=2) + 1e-12
        draws.append(held @ (ranges / ranges.sum(2, keepdims=True)).mean(1))
    for attribute, figures in zip(definition.attributes, summarise(np.array(draws)), strict=True):
        yield Importance(dimension=fit.dimensions[d], attribute=attribute.id, **figures)


def _trade_offs(coding: _Coding, fit: Fit, d: int) -> Iterator[TradeOff]:
    draws = (fit.scores[:, d] @ coding.matrix).T
    for (per, divisor), slope in zip(coding.names, draws, strict=True):
        for (attribute, level), worth in zip(coding.names, draws, strict=True) if divisor is None else ():
            if attribute != per and worth.any():
                figures: Mapping[str, object] = ratio(-worth, slope) or UNBOUNDED
                yield TradeOff.of(dimension=fit.dimensions[d], attribute=attribute, level=level, per=per, **figures)


def ratio(top: Floats, bottom: Floats) -> dict[str, float] | None:
    """The `ENDS` of top / bottom, from (draw,) each; none where the bottom may be zero.

    This is Fieller's (1954) interval: the ratios r for which top - r x bottom may be 0. The ratio's own quantiles would
    bound what the answers leave unbounded, and it has no mean.
    """
    sign = np.sign(np.median(bottom))
    if np.mean(sign * bottom <= 0) >= TAIL:
        return None
    angles = np.quantile(np.arctan2(sign * top, sign * bottom), [*ENDS.values()], method="weibull")
    return dict(zip(ENDS, np.tan(angles).tolist(), strict=True)) if np.abs(angles).max() < np.pi / 2 else None
