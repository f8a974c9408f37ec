"""How often a person drawn at random chooses one stimulus over another, and over any other of its set.

A score is the mean of people's own log-odds. Where tastes differ, the chance of a choice is much nearer to a half:

    chance(a, b) = mean over views v of E logistic(consistency x slope x (v(a) - v(b) + taste(a) - taste(b)) + side)

A view is a camp's scores, with a group's or a context's departure; the expectation is over all that is personal. It is
exact for one kind of group or context, and with more their effects on the chance are added. The question is the
dimension's first pair question, and people are taken to attend, apart from the lapses that everybody makes.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from pydantic import Field

from engine.analysis.estimates import Finding, summarise
from engine.arrays import Floats, Ints, numbered
from engine.models.binary.result import Fit, Labelled
from engine.models.gaussian import mean_logistic
from engine.study.definition import Definition

MOST_OPPONENTS = 32  # in a larger set they are a stratified sample, which moves on with each batch of draws
MOST_DRAWS, BATCH = 400, 10


class WinRate(Finding):
    """The chance that a person drawn at random chooses it over another of its set, with its central 95% interval."""

    mean: float = Field(ge=0, le=1)
    lower: float
    upper: float


@dataclass(frozen=True)
class WinRates:
    """One dimension's. All are (draw, target), and NaN for a stimulus that is alone in its set."""

    overall: Floats
    camps: list[Floats]  # as in `Fit.camps`
    by: Mapping[str, Mapping[str, Floats]]  # by factor and label


def rate_rows(draws: Floats) -> list[WinRate | None]:
    """For each column of (draw, column)."""
    rows = summarise(draws)
    return [None if np.isnan(r["mean"]) else WinRate(mean=r["mean"], lower=r["lower"], upper=r["upper"]) for r in rows]


def _question(definition: Definition, fit: Fit, d: int) -> int | None:
    asked = (definition.question_by_id[name] for name in fit.questions)
    return next((q for q, one in enumerate(asked) if one.kind == "pair" and one.dimension == fit.dimensions[d]), None)


class _Choices:
    """The (draw, pair) chances that `a` is chosen over `b`, in some of the draws."""

    def __init__(self, definition: Definition, fit: Fit, d: int, draws: Ints, a: Ints, b: Ints) -> None:
        self._fit, self._d, self._draws, self._a, self._b = fit, d, draws, a, b
        self._slope = np.abs(fit.slopes[draws, _question(definition, fit, d), d, None]).astype(np.float32)
        self._scores = fit.scores[draws, d]
        variance = 2 * (self._slope * fit.taste_spreads[draws, d].astype(np.float32).take(a, 1)) ** 2
        if "taste_for_condition" in fit.spreads:
            made = numbered(stimulus.condition for stimulus in definition.scored_stimuli)
            variance = variance + 2 * (self._slope * self._spread("taste_for_condition")) ** 2 * (made[a] != made[b])
        for loadings in fit.taste_loadings[draws, d].swapaxes(0, 1):
            variance = variance + self._gap(loadings) ** 2
        side = self._spread("side_habit") ** 2 + (0 if fit.side is None else fit.side[draws, None] ** 2)
        # Consistency is taken at the two points of a Gauss-Hermite rule.
        sharpness = [1 + sign * self._spread("consistency") for sign in (-1, 1)]
        self._people = [(sharp, sharp**2 * variance + side.astype(np.float32)) for sharp in sharpness]

    def _spread(self, term: str) -> Floats:
        values = self._fit.spreads.get(term, 0 * self._fit.lapse)[self._draws]
        return (values[:, self._d] if values.ndim == 2 else values)[:, None].astype(np.float32)

    def _gap(self, by_target: Floats) -> Floats:
        scaled = by_target.astype(np.float32) * self._slope
        return scaled.take(self._a, 1) - scaled.take(self._b, 1)

    def of(self, scores: Floats) -> Floats:
        """Less a half, for people whose mean view is these (draw, target) scores."""
        gap, lapse = self._gap(scores), self._fit.lapse[self._draws, None].astype(np.float32)
        dull, sharp = (mean_logistic(factor * gap, variance) for factor, variance in self._people)
        return (dull + sharp - 1) * (1 - lapse) / 2

    def _mixed(self, net_shares: Floats, departure: Floats | float) -> Floats:
        """A reversed view takes away what it would add, and an own view adds nothing."""
        camps, shares = self._fit.views.camps[self._draws, :, self._d], net_shares[self._draws].astype(np.float32)
        each = (shares[:, [k]] * self.of(self._scores + camps[:, k] + departure) for k in range(shares.shape[1]))
        return sum(each, np.zeros(1, np.float32))

    def _labelled(self, view: Labelled) -> Floats:
        return self._mixed(view.net_shares, view.departure[self._draws, self._d])

    def population(self) -> tuple[Floats, dict[tuple[str, str], Floats]]:
        """Less a half: for everybody, and by factor and label."""
        views = self._fit.views
        by = {(name, label): self._labelled(view) for name in views.by for label, view in views.by[name].items()}
        plain = 0 if len(views.by) == 1 else (1 - len(views.by)) * self._mixed(views.net_shares, 0.0)
        total = sum(views.by[name][label].weight[self._a] * lead for (name, label), lead in by.items()) + plain
        return np.clip(total, -0.5, 0.5), by


def _batches(fit: Fit, most: int) -> list[Ints]:
    draws = np.unique(np.linspace(0, len(fit.scores) - 1, most).astype(np.intp))
    return np.array_split(draws, -(-len(draws) // BATCH))


def chosen(definition: Definition, fit: Fit, d: int, a: Ints, b: Ints) -> Floats | None:
    """(pair,): the chance that `a` is chosen over `b`; none for a dimension with no pair question."""
    if _question(definition, fit, d) is None:
        return None
    leads = [_Choices(definition, fit, d, draws, a, b).population()[0] for draws in _batches(fit, MOST_DRAWS // 4)]
    return np.asarray(0.5 + np.concatenate(leads).mean(0, dtype=float))


def win_rates(definition: Definition, fit: Fit) -> dict[int, WinRates]:
    """By the place of each dimension that has a pair question."""
    paired = [d for d in range(len(fit.dimensions)) if _question(definition, fit, d) is not None]
    return {d: _win_rates(definition, fit, d) for d in paired if fit.targets}


def _win_rates(definition: Definition, fit: Fit, d: int) -> WinRates:
    sets = numbered(stimulus.set for stimulus in definition.scored_stimuli)
    order, found = np.lexsort((fit.scores[:, d].mean(0), sets)), dict[object, list[Floats]]()
    for turn, draws in enumerate(batches := _batches(fit, MOST_DRAWS)):
        a, b = _opponents(sets, order, turn / len(batches))
        choices = _Choices(definition, fit, d, draws, a, b)
        overall, by = choices.population()
        camps = {k: choices.of(camp.scores[draws, d]) for k, camp in enumerate(fit.camps) if len(fit.camps) > 1}
        met, starts, counts = np.unique(a, return_index=True, return_counts=True)
        for key, leads in [(None, overall), *by.items(), *camps.items()]:
            rates = np.full((len(draws), len(sets)), np.nan)
            rates[:, met] = np.clip(0.5 + np.add.reduceat(leads, starts, axis=1) / counts, 0, 1)
            found.setdefault(key, []).append(rates)
    joined = {key: np.concatenate(parts) for key, parts in found.items()}
    return WinRates(
        joined[None],
        [joined.get(k, joined[None]) for k in range(len(fit.camps))],
        {name: {label: joined[name, label] for label in labels} for name, labels in fit.views.by.items()},
    )


def _opponents(sets: Ints, order: Ints, phase: float) -> tuple[Ints, Ints]:
    """Each target in turn, as often as it has opponents; and they, evenly spaced in its set's `order`."""
    sizes, place = np.bincount(sets), np.argsort(order)
    first, others = (np.cumsum(sizes) - sizes)[sets], sizes[sets] - 1
    counts = np.minimum(others, MOST_OPPONENTS)
    a = np.repeat(np.arange(len(sets)), counts)
    step = np.arange(len(a)) - (np.cumsum(counts) - counts)[a] + (np.random.default_rng(0).random(len(a)) + phase) % 1
    drawn = first[a] + (step * others[a] / counts[a]).astype(np.intp)
    return a, order[drawn + (drawn >= place[a])]
