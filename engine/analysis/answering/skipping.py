"""Where skipping goes with the score or with a label, how far the missing answers could move a mean.

A skip never moves a score, which takes it to be missing at random. The bounds drop that assumption (Manski, 1989):
every skipped question is given the answer that lowers the score, and then the one that raises it. Each time

    log-odds = slope(q) score(visit) + the rest, as fitted;    score ~ Normal(effects of the visit's labels, spread^2)

is refitted on a grid. A visit is one respondent's, and counts even if they skipped everything.
"""

from collections.abc import Iterator

import numpy as np
from pydantic import Field
from scipy.special import ndtri

from engine.analysis.columns import NONE, Columns, difference_at, loadings
from engine.analysis.estimates import Finding, Rate, optional, share_of
from engine.analysis.factors import GROUP, factors
from engine.arrays import Bools, Floats, numbered, totals
from engine.messages import Message
from engine.models.binary.result import Fit
from engine.models.gaussian import design_matrix, logistic
from engine.study.records import Study

FALSE_ALARMS = 0.01  # of the dimensions whose questions are skipped at random
LEAST_SHIFT = 0.5  # of the margin, since two means may move apart
GRID = np.linspace(-6, 6, 61)  # in SDs of the scores
EM_STEPS = 20
NOT_SCORED = ("practice", "sentinel", "repeat", "reversal")


class BoundedMean(Finding):
    factor: str | None = optional()
    label: str | None = optional()
    skips: Rate
    mean: float
    lowest: float = Field(description="Had every skipped question been given the answer that lowers the score.")
    highest: float


class Skipping(Finding):
    dimension: str
    correlation: float = Field(description="Of a visit's score with the share of its questions that were skipped.")
    goes_with_score: bool = Field(description="That correlation is beyond chance.")
    differs_by: list[str] = Field(description="The factors under whose labels people skip more or less often.")
    means: list[BoundedMean] = Field(description="Everybody's, then each label's.")

    @property
    def shifts(self) -> tuple[float, float]:
        """The most that a mean could fall and rise."""
        return max(m.mean - m.lowest for m in self.means), max(m.highest - m.mean for m in self.means)

    @property
    def warning(self) -> Message:
        what = ("higher" if self.correlation > 0 else "lower") if self.goes_with_score else "label"
        (down, up), named = self.shifts, [factor.removeprefix(GROUP) for factor in self.differs_by]
        return Message(f"warning.skips.{what}", dimension=self.dimension, factors=named, down=down, up=up)


def skipping(study: Study, fit: Fit, rows: Columns) -> list[Skipping]:
    """For the dimensions on which it matters. `rows` are all the answers."""
    if study.definition.kind.shows_stimuli or not rows.missing.any() or len(fit.targets) < 2:
        return []
    visits = np.array([sitting.visit for sitting in study.sittings for _ in sitting.answers], dtype=object)
    usable = (rows.question != NONE) & (rows.question < len(fit.questions)) & ~np.isin(rows.purpose, NOT_SCORED)
    rows, visits, found = rows[usable], visits[usable], []
    for d, slopes in enumerate(loadings(rows, fit)):
        asked = slopes != 0
        if rows.missing[asked].any() and (rows.target[asked] != NONE).any():
            found.append(_Visits(fit, d, rows[asked], visits[asked].tolist()).skipping())
    return [each for each in found if each and max(each.shifts) >= LEAST_SHIFT * study.definition.goal.margin]


class _Visits:
    """One dimension's questions. Arrays are (visit,) unless stated."""

    def __init__(self, fit: Fit, d: int, rows: Columns, visits: list[str]) -> None:
        self._fit, self._d, self._rows = fit, d, rows
        self._visit = numbered(zip(rows.respondent.tolist(), visits, strict=True))  # (answer,)
        first = np.unique(self._visit, return_index=True)[1]
        self._respondent, self._target = rows.respondent[first], rows.target[first]
        self._share = np.bincount(self._visit, rows.missing) / np.bincount(self._visit)
        labels = factors(fit, rows[first]) | {"visit": np.array(visits, dtype=object)[first]}
        self._members: dict[tuple[str, str], Bools] = {
            (factor, label): labels[factor] == label
            for factor in sorted(fit.means_by.keys() & labels.keys())
            for label in fit.means_by[factor]
            if label in labels[factor]
        }

    def skipping(self) -> Skipping | None:
        fit, scored, everyone = self._fit, self._target != NONE, np.ones(len(self._target), dtype=bool)
        scores, limit = fit.scores[:, self._d].mean(0), -ndtri(FALSE_ALARMS / 2 / (1 + len(self._members)))
        correlation, z = self._association(scores[self._target], scored)
        apart = [key for key, members in self._members.items() if self._association(members, everyone)[1] > limit]
        if z <= limit and not apart:
            return None
        down, up = self._shifts()

        def bounded(members: Bools, mean: float, factor: str | None = None, label: str | None = None) -> BoundedMean:
            skips = share_of(self._rows.missing[members[self._visit]])
            lowest, highest = mean + min(down[members].mean(), 0), mean + max(up[members].mean(), 0)
            return BoundedMean(factor=factor, label=label, skips=skips, mean=mean, lowest=lowest, highest=highest)

        by_label = (bounded(who, fit.means_by[f][n][:, self._d].mean(), f, n) for (f, n), who in self._members.items())
        return Skipping(
            dimension=fit.dimensions[self._d],
            correlation=correlation,
            goes_with_score=bool(z > limit),
            differs_by=list(dict(apart)),
            means=[bounded(everyone, scores.mean()), *by_label],
        )

    def _association(self, values: Floats | Bools, among: Bools) -> tuple[float, float]:
        """Their correlation with the share skipped, and the size of its z with errors clustered by respondent."""
        x, y = (v[among] - v[among].mean() for v in (values, self._share))
        products = totals(self._respondent[among], x * y, 0)
        return float(x @ y / np.sqrt((x @ x) * (y @ y) + 1e-12)), abs(x @ y) / np.sqrt(products @ products + 1e-12)

    def _shifts(self) -> Iterator[Floats]:
        """How each score moves if the skipped questions lower it, and if they raise it."""
        fit, rows, d = self._fit, self._rows, self._d
        slopes, means, spread = loadings(rows, fit), fit.scores.mean(0), fit.scores[:, d].std(1).mean()
        grid, means[d] = means[d].mean() + spread * GRID, 0
        rest = (slopes * np.where(rows.target == NONE, means.mean(1)[:, None], means[:, rows.target])).sum(0)
        rest -= difference_at(fit.thresholds.mean(0), rows.question, rows.other_question)

        def log_likelihood(chosen: Bools, yes: Bools) -> Floats:
            """(visit, point), of the chosen answers."""
            log_odds = (rest[chosen, None] + slopes[d, chosen, None] * grid) * np.where(yes[chosen, None], 1, -1)
            by_visit = design_matrix(self._visit[None, chosen], np.ones(1), len(self._target))
            return np.asarray(by_visit.T @ np.log(logistic(log_odds)))

        labels = np.column_stack([np.ones(len(self._target)), *self._members.values()])
        answered = log_likelihood(~rows.missing, np.isin(rows.value, ("yes", "left")))
        before = _expected_scores(answered, grid, labels)
        for way in (-1, 1):
            yield _expected_scores(answered + log_likelihood(rows.missing, way * slopes[d] > 0), grid, labels) - before


def _expected_scores(log_likelihood: Floats, grid: Floats, labels: Floats) -> Floats:
    """(visit,), by EM for a regression of the scores on the (visit, label) indicators."""
    solver, expected = np.linalg.pinv(labels), np.full(len(labels), grid.mean())
    centre, variance = expected, grid.var() / GRID.var()
    for _ in range(EM_STEPS):
        logs = log_likelihood - (grid - centre[:, None]) ** 2 / (2 * variance)
        weights = np.exp(logs - logs.max(1, keepdims=True))
        expected, squares = (weights @ values / weights.sum(1) for values in (grid, grid**2))
        centre = labels @ (solver @ expected)
        variance = max(np.mean(squares - 2 * expected * centre + centre**2), (grid[1] - grid[0]) ** 2)
    return expected
