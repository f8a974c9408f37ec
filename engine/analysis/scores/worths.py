"""Findings about options: each level's worth, each attribute's importance, and trade-offs against a number."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from pydantic import Field

from engine.analysis.estimates import Estimate, Finding, Reasons, Sentence, Unknown, optional, summarise
from engine.analysis.grouping import members
from engine.analysis.links import Links, eligible
from engine.analysis.scores.shares import people
from engine.arrays import Floats, numbered
from engine.messages import Message
from engine.models.binary.result import Fit
from engine.study.definition import Definition

TAIL = 0.025
ENDS = {"lower": TAIL, "median": 0.5, "upper": 1 - TAIL}
UNBOUNDED = dict.fromkeys(ENDS, Unknown(Message("unknown.unbounded")))
UNCOMPARED = dict.fromkeys(ENDS, Unknown(Message("unknown.uncompared")))


class Worth(Estimate):
    """The mean worth of a level against its attribute's first or, for a number, of one more unit."""

    dimension: str
    attribute: str
    level: str | None
    note: Sentence | None = optional()


class LabelledWorth(Worth):
    factor: str = Field(description='"context", "group:KIND", or "camp" with its number from 1 as the label.')
    label: str


class Importance(Estimate):
    """The mean, over people, of the attribute's share in the summed ranges of their own worths."""

    dimension: str
    attribute: str
    note: Sentence | None = optional()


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

    def compared(self, links: Links) -> list[bool]:
        """By name: whether answers link the levels that it is the difference of."""
        return [len(set(links.component[column != 0])) < 2 for column in self.matrix.T]

    def rows(self, fit: Fit, scores: Floats, links: Mapping[str, Links]) -> Iterator[dict[str, object]]:
        """The fields of each `Worth`, from (draw, dimension, level) scores."""
        for d, dimension in enumerate(fit.dimensions):
            found = zip(self.names, summarise(scores[:, d] @ self.matrix), self.compared(links[dimension]), strict=True)
            for (attribute, level), figures, compared in found:
                note = None if compared else Message("worth.uncompared")
                yield {"dimension": dimension, "attribute": attribute, "level": level, "note": note, **figures}


def worths(definition: Definition, fit: Fit, links: Mapping[str, Links]) -> list[Worth]:
    return [Worth.of(**row) for row in _Coding.of(definition).rows(fit, fit.scores, links)]


def options(definition: Definition, fit: Fit, links: Mapping[str, Links]) -> Options:
    coding, by = _Coding.of(definition), dict(fit.scores_by)
    if len(fit.camps) > 1:
        by["camp"] = {str(number): camp.scores for number, camp in enumerate(fit.camps, 1)}
    by_dimension = [(d, links[name]) for d, name in enumerate(fit.dimensions)]
    return Options(
        importance=[row for d, own in by_dimension for row in _importance(definition, fit, d, own)],
        trade_offs=[row for d, own in by_dimension for row in _trade_offs(coding, fit, d, own)],
        worths_by=[
            LabelledWorth.of(factor=factor, label=label, **row)
            for factor, labels in by.items()
            for label, scores in labels.items()
            for row in coding.rows(fit, scores, links)
        ],
    )


def _importance(definition: Definition, fit: Fit, d: int, links: Links) -> Iterator[Importance]:
    """Each person's own, since an attribute on which people are divided has a small mean and still decides choices."""
    in_use = eligible(definition, fit)
    compared = in_use & (np.bincount(links.component, in_use)[links.component] > 1)
    levels = members(numbered(level.set for level in definition.scored_stimuli))
    unvaried = [a.id for a, own in zip(definition.attributes, levels, strict=True) if not compared[own].any()]
    note = Message("importance.uncompared", names=unvaried) if unvaried else None
    # A level that was never compared would stretch its attribute's range by the prior's.
    used = [compared[own] if compared[own].any() else in_use[own] for own in levels]
    starts, draws = np.cumsum([0, *map(sum, used[:-1])]), []
    for worths, held in people(fit, d):
        seen = worths[..., np.concatenate(used)]
        ranges = np.maximum.reduceat(seen, starts, axis=2) - np.minimum.reduceat(seen, starts, axis=2) + 1e-12
        draws.append(held @ (ranges / ranges.sum(2, keepdims=True)).mean(1))
    for attribute, figures in zip(definition.attributes, summarise(np.array(draws)), strict=True):
        yield Importance(dimension=fit.dimensions[d], attribute=attribute.id, note=note, **figures)


def _trade_offs(coding: _Coding, fit: Fit, d: int, links: Links) -> Iterator[TradeOff]:
    each = list(zip(coding.names, (fit.scores[:, d] @ coding.matrix).T, coding.compared(links), strict=True))
    for (per, divisor), slope, varied in each:
        for (attribute, level), worth, compared in each if divisor is None else ():
            if attribute != per and worth.any():
                figures = (ratio(-worth, slope) or UNBOUNDED) if varied and compared else UNCOMPARED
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
