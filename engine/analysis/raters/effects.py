"""Each rater's severity, fit and signs of rater effects, from grades replicated under the model.

These are posterior predictive checks (Gelman, Meng and Stern, 1996) of the effects of Myford and Wolfe (2003). A
replicate keeps the scores, aspects, severities and steps of a draw, and draws new tastes and grades for a rater of
average consistency. A sign must be both significant, allowing for the number of raters, and large against the median
rater, since one rater's habit distorts the fit of the rest.
"""

from collections.abc import Container
from typing import Literal

import numpy as np
from pydantic import Field
from scipy.special import ndtri

from engine.analysis.estimates import TINY, Estimate, Finding, Reasons, Unknown, optional, summarise, with_error
from engine.analysis.grouping import centred, means, members
from engine.arrays import Bools, Floats, Ints, totals
from engine.messages import Message
from engine.models.grades.effects import FEWEST_COMPARED
from engine.models.grades.fit import FacetFit
from engine.models.grades.grades import moments

Sign = Literal["severe", "lenient", "central", "halo", "drift", "inconsistent", "biased"]
FEWEST_STIMULI = 8
FALSE_ALARM = 0.02  # for each sign, over all raters
LEAST = {"severity": 0.3, "central": 0.7, "halo": 0.7, "drift": 0.5, "inconsistent": 1.3}
TOO_FEW = Unknown(Message("unknown.few_graded", n=FEWEST_STIMULI))
ONE_QUESTION = Unknown(Message("unknown.one_question", n=FEWEST_STIMULI))
NO_ORDER = Unknown(Message("unknown.few_ordered_grades"))
NOT_COMPARED = Unknown(Message("unknown.few_compared", n=FEWEST_COMPARED))


class Grader(Finding):
    rater: str
    answers: int
    mean_grade: float
    severity: Estimate = Field(description="In log-odds, against the average rater; higher is harsher.")
    variability: Estimate | None = Field(
        description="The SD of their grades about the ideal ratings, in grades, once their severity is allowed for."
    )
    infit: float = Field(description="Squared residuals over those expected of the average rater; about 1 is usual.")
    outfit: float = Field(description="The same with each residual standardised, so that rare surprises weigh more.")
    spread: float | None = Field(
        description="The variance of their grades over that expected. Low is central tendency."
    )
    distinctness: float | None = Field(
        description="How much their grades of one stimulus differ, over that expected from their spread. Low is halo."
    )
    drift: Estimate | None = Field(description="The change in severity from the start of their work to its end.")
    signs: list[Sign]
    reasons: Reasons = optional()


class _Statistics:
    def __init__(self, fit: FacetFit) -> None:
        self.grades = g = fit.grades
        self.length = np.maximum(g.used.sum(1) - 1, 1)[g.question]
        self.timed = ~np.isnan(g.time)
        self.time = centred(np.nan_to_num(g.time), g.rater * 2 + self.timed) * self.timed

    def total(self, values: Floats | Bools) -> Floats:
        return totals(self.grades.rater, values.astype(float, copy=False), 0)

    def of(self, level: Ints, mean: Floats, variance: Floats) -> Floats:
        """(5, rater) from (grade,): infit, outfit, spread, the share of it within stimuli, the residuals' trend."""
        g, residual, share = self.grades, level - mean, level / self.length
        spread = self.total(centred(share, g.rater * len(g.questions) + g.question) ** 2) + 0.05
        within = self.total(centred(share, g.cell) ** 2) + 0.05
        squares = residual**2
        trend = self.total(residual * self.time)
        return np.array([self.total(squares), self.total(squares / variance), spread, within / spread, trend])


def graders(fit: FacetFit, biased: Container[str] = ()) -> list[Grader]:
    """`biased` holds those with a clear bias by kind of stimulus."""
    g, rng, statistics = fit.grades, np.random.default_rng(0), _Statistics(fit)
    real, replicated, strays, information = [], [], [], np.zeros(g.size)
    leaning = g.rater * len(g.conditions) + g.condition[g.stimulus]
    for draw, aspects in fit.aspects.items():
        seen = fit.scores[draw, g.stimulus] - fit.severity[draw, g.rater]
        seen += aspects[g.stimulus, g.question] if aspects.size else 0
        mean, variance = moments(g.chances(fit.steps[draw], seen))
        taste = fit.spreads["taste"][draw] * rng.standard_normal(len(g.cell_rater))[g.cell]
        if spread := fit.spreads["taste_for_condition"][draw]:  # its mean is part of their severity
            taste += centred(spread * rng.standard_normal(leaning.max() + 1)[leaning], g.rater)
        strays.append(_squared_errors(fit, draw, seen))
        again = (g.chances(fit.steps[draw], seen + taste).cumsum(0)[:-1] < rng.random(g.size)).sum(0)
        real.append(statistics.of(g.level, mean, np.maximum(variance, 0.01)))
        replicated.append(statistics.of(again, mean, np.maximum(variance, 0.01)))
        information += variance / len(fit.aspects)
    seen, expected, scatter = np.mean(real, axis=0), np.mean(replicated, axis=0), np.std(replicated, axis=0)
    ratios = np.maximum(seen[:4], 1e-6) / np.maximum(expected[:4], 1e-6)
    errors = np.maximum(scatter[:4] / np.maximum(expected[:4], 1e-6), 1e-3)
    stimuli, answers = np.bincount(g.cell_rater), np.bincount(g.rater)
    enough = stimuli >= FEWEST_STIMULI
    several = np.bincount(g.cell_rater, totals(g.cell, np.ones(g.size), 0) > 1) >= FEWEST_STIMULI
    several &= len(g.questions) > 1
    clear = float(ndtri(1 - FALSE_ALARM / len(answers)))

    def stands_out(row: int, among: Bools, least: float) -> Bools:
        gap = ratios[row] / (np.median(ratios[row, among]) if among.sum() > 2 else 1)
        large = gap > least if least > 1 else gap < least
        # The cube root of a mean square is nearly normal (Wilson and Hilferty).
        return np.asarray(among & large & (3 * np.abs(np.cbrt(gap) - 1) > clear * errors[row]))

    # A rater's own grades pull the scores after them, which hides that share of any drift.
    free, weight = 1 - _leverage(fit, information), np.maximum(statistics.total(information * statistics.time**2), 1e-9)
    drift, drift_sd = -seen[4] / (weight * free), scatter[4] / (weight * np.sqrt(free))
    timed = enough & (statistics.total(statistics.time**2) > 1e-9)
    severity, sd = fit.severity.mean(0), fit.severity.std(0)
    apart = severity - (np.median(severity) if len(severity) > 2 else 0)
    both_ways = float(ndtri(1 - FALSE_ALARM / 2 / len(answers)))
    beyond = np.maximum(LEAST["severity"], both_ways * sd)
    signs: dict[Sign, Bools] = {
        "severe": np.minimum(apart, severity) > beyond,
        "lenient": np.maximum(apart, severity) < -beyond,
        "central": stands_out(2, enough, LEAST["central"]),
        "halo": stands_out(3, several, LEAST["halo"]),
        "drift": timed & (np.abs(drift) > np.maximum(LEAST["drift"], both_ways * drift_sd)),
        "inconsistent": stands_out(0, enough, LEAST["inconsistent"]),
        "biased": np.array([name in biased for name in g.raters]),
    }
    mean_grade, squares = statistics.total(g.worth[g.question, g.level]) / answers, np.array(strays)
    variability = [
        TOO_FEW if len(cells) < FEWEST_STIMULI else _variability(squares[:, cells]) for cells in members(g.cell_rater)
    ]
    return [
        Grader.of(
            rater=name,
            answers=answers[r],
            mean_grade=mean_grade[r],
            severity=Estimate(**figures),
            variability=variability[r] if fit.spreads["consistency"].any() else NOT_COMPARED,
            infit=ratios[0, r],
            outfit=ratios[1, r],
            spread=ratios[2, r] if enough[r] else TOO_FEW,
            distinctness=ratios[3, r] if several[r] else ONE_QUESTION,
            drift=with_error(drift[r], drift_sd[r]) if timed[r] else NO_ORDER,
            signs=[sign for sign, shown in signs.items() if shown[r]],
        )
        for r, (name, figures) in enumerate(zip(g.raters, summarise(fit.severity), strict=True))
    ]


def _squared_errors(fit: FacetFit, draw: int, seen: Floats) -> Floats:
    """(cell,): the mean square of the grades less those expected of their rater."""
    g = fit.grades
    chances = g.chances(fit.steps[draw], seen, consistency=fit.consistency[draw, g.rater])
    expected = np.sum(g.worth.T.take(g.question, 1) * chances, axis=0)
    return means(g.cell, (g.worth[g.question, g.level] - expected) ** 2)


def _variability(squares: Floats) -> Estimate:
    """From one rater's (draw, stimulus) squared errors. The interval is for further stimuli, and normal in logs."""
    each, stimuli = squares.mean(1) + TINY, squares.shape[1]
    sd = np.sqrt(each.var() + squares.mean(0).var(ddof=1) / stimuli) / (2 * each.mean())
    log = with_error(np.log(each.mean()) / 2, sd, stimuli - 1)
    return Estimate(mean=np.exp(log.mean), sd=np.exp(log.mean) * sd, lower=np.exp(log.lower), upper=np.exp(log.upper))


def _leverage(fit: FacetFit, information: Floats) -> Floats:
    """(rater,): their share in the scores of the stimuli that they graded. `information` is (grade,)."""
    g = fit.grades
    information = information * fit.consistency.mean(0)[g.rater]
    own = 1 / (1 / totals(g.cell, information, 0) + np.mean(fit.spreads["taste"] ** 2))
    every = totals(g.cell_stimulus, own, g.stimuli) + 1 / np.mean(fit.spreads["score"] ** 2)
    return totals(g.cell_rater, own**2 / every[g.cell_stimulus], 0) / totals(g.cell_rater, own, 0)
