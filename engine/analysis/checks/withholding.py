"""What a failed check takes out of the findings. A withheld verdict is `uncertain`, and its probability is null."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

import numpy as np

from engine.analysis.checks.outcomes import Check, ModelCheck
from engine.analysis.comparisons.best import Best
from engine.analysis.comparisons.changes import Changes
from engine.analysis.comparisons.contrasts import Contrasts, Difference
from engine.analysis.comparisons.verdicts import Order, Verdict
from engine.analysis.estimates import Finding, Unknown
from engine.analysis.scores.theta import Score, Uncertainty
from engine.analysis.scores.worths import ENDS, Options, TradeOff
from engine.messages import Message
from engine.models.binary.result import Fit
from engine.study.definition import Definition

Row = TypeVar("Row", bound=Finding)
WITHHELD = Unknown(Message("unknown.withheld"))


def _with(row: Row, **values: object) -> Row:
    """A copy with other values, which keeps the reasons for its nulls."""
    kept = dict(row)
    reasons = kept.pop("reasons", None) or {}
    changed = type(row).of(**kept | values)
    return changed.model_copy(update={"reasons": reasons | dict(changed)["reasons"]})


def _undecided(row: Row, **values: object) -> Row:
    return _with(row, verdict="uncertain", probability=WITHHELD, **values)


def best_is_withheld(definition: Definition, best: Mapping[str, Best]) -> bool:
    """On a dimension that is still asked about."""
    asked = (own for name, own in best.items() if name not in definition.retired_dimensions)
    return any(WITHHELD.reason in (own.reasons or {}).values() for own in asked)


@dataclass(frozen=True)
class Withholding:
    """Each method takes a part of the findings, and gives it back without what rests on a failed check."""

    checks: Sequence[ModelCheck]
    fit: Fit

    @cached_property
    def _failed(self) -> dict[tuple[str, Check], ModelCheck]:
        return {(found.dimension, found.check): found for found in self.checks if not found.passes}

    @cached_property
    def _unordered(self) -> dict[str, set[str]]:
        """By dimension, the targets that are not to be compared with each other."""
        found: dict[str, set[str]] = {name: set() for name in self.fit.dimensions}
        for (dimension, check), failed in self._failed.items():
            if check == "dimensionality":
                found[dimension] = {target.name for target in self.fit.targets}
            elif check == "transitivity":
                found[dimension] = {name for circle in failed.at_fault for name in circle}
        return found

    @cached_property
    def no_scale(self) -> set[str]:
        """The dimensions on which no two targets are to be compared."""
        everyone = {target.name for target in self.fit.targets}
        return {dimension for dimension, names in self._unordered.items() if names and names == everyone}

    def no_change(self, dimension: str) -> bool:
        return dimension in self.no_scale or (dimension, "visits") in self._failed

    def widened(self) -> Fit:
        """The fit, with each score's variance raised by the design effect of dependent questions."""
        effects = [self._failed.get((name, "local_dependence")) for name in self.fit.dimensions]
        if not any(effects):
            return self.fit
        scores, factor = self.fit.scores, np.sqrt([[found.size if found else 1.0] for found in effects])
        personal = self.fit.personal and replace(self.fit.personal, sd=factor * self.fit.personal.sd)
        return replace(self.fit, scores=scores.mean(0) + factor * (scores - scores.mean(0)), personal=personal)

    def theta(self, rows: list[Score]) -> list[Score]:
        def noted(row: Score) -> Score:
            if row.target in self._unordered[row.dimension]:
                return row.model_copy(update={"note": Message("score.unordered")})
            if (row.dimension, "local_dependence") in self._failed:
                return row.model_copy(update={"note": Message("score.widened")})
            return row

        return [row if row.note else noted(row) for row in rows] if self._failed else rows

    def uncertainty(self, found: Uncertainty) -> Uncertainty:
        doubted = self.no_scale | {dimension for dimension, check in self._failed if check == "local_dependence"}
        return _with(found, reliability=found.reliability | dict.fromkeys(doubted, WITHHELD)) if doubted else found

    def order(self, found: Order) -> Order:
        """Ranks and a policy's places follow from it."""
        if not (names := self._unordered[found.dimension]):
            return found
        among = np.array([target.name in names for target in self.fit.targets])
        bounds = found.bounds and (np.where(among, -np.inf, found.bounds[0]), np.where(among, np.inf, found.bounds[1]))
        return replace(found, above=lambda a, b: found.above(a, b) & ~(among[a] & among[b]), bounds=bounds)

    def verdicts(self, rows: list[Verdict]) -> list[Verdict]:
        return [
            _undecided(row, alone="uncertain", chosen=None, note=None)
            if {row.a, row.b} <= self._unordered[row.dimension]
            else row
            for row in rows
        ]

    def best(self, found: dict[str, Best]) -> dict[str, Best]:
        """A circle among those left out does not matter."""
        return {
            name: own
            if self._unordered[name].isdisjoint(own.targets)
            else _with(own, probability=WITHHELD, divided=False, reached=False)
            for name, own in found.items()
        }

    def contrasts(self, found: Contrasts) -> Contrasts:
        def rests_on_a_failure(row: Difference) -> bool:
            return self.no_change(row.dimension) if row.factor == "visit" else row.dimension in self.no_scale

        rows = [_undecided(row) if row.verdict and rests_on_a_failure(row) else row for row in found.differences]
        return found.model_copy(update={"differences": rows})

    def options(self, found: Options) -> Options:
        """One rate of exchange holds everywhere only if its two attributes add up."""

        def kept(row: TradeOff) -> TradeOff:
            failed = self._failed.get((row.dimension, "additivity"))
            doubted = {name for names in failed.at_fault for name in names} if failed else set()
            holds = row.dimension not in self.no_scale and doubted.isdisjoint((row.attribute, row.per))
            return row if holds else _with(row, **dict.fromkeys(ENDS, WITHHELD))

        return found.model_copy(update={"trade_offs": [kept(row) for row in found.trade_offs]})

    def changes(self, found: Changes | None) -> Changes | None:
        """Widening may fall short for one person, whose verdict has no other people's answers to rest on."""
        if found is None:
            return None
        rows = [
            _undecided(row)
            if self.no_change(row.dimension)
            or (row.whose == "respondent" and (row.dimension, "local_dependence") in self._failed)
            else row
            for row in found.changes
        ]
        return found.model_copy(update={"changes": rows})
