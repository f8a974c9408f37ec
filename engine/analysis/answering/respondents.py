"""Each respondent's habits and fit. None of it is a judgement of their taste."""

from collections.abc import Mapping, Sequence

import numpy as np
from pydantic import Field
from scipy.special import expit

from engine.analysis.answering.repeats import Repeats
from engine.analysis.columns import Columns, difference_at, loadings, taste_attenuation
from engine.analysis.estimates import Estimate, Finding, Rate, Reasons, Unknown, optional, wilson, with_error
from engine.analysis.grouping import centred, members
from engine.analysis.raters.effects import Grader
from engine.analysis.raters.facets import Facets
from engine.arrays import Bools, Floats, totals
from engine.messages import Message
from engine.models.binary.result import Fit

LEAST_FOR_DRIFT = 8
UNFITTED = Unknown(Message("unknown.person_unfitted"))
NO_DRIFT = Unknown(Message("unknown.no_drift", n=LEAST_FOR_DRIFT))


class Drift(Finding):
    """The change from the start of a sitting to its end."""

    leniency: Estimate | None = Field(description="In log-odds of yes.")
    side: Estimate | None = Field(description="In log-odds of left.")
    inattention: float | None
    reasons: Reasons = optional()


class RespondentFindings(Finding):
    id: str = Field(description="Their code.")
    groups: dict[str, str]
    answered: int
    skipped: int
    median_seconds: float | None
    inattention: float | None = Field(description="The expected share of their answers that ignored the question.")
    own_view: float | None = Field(description="The chance that they hold a consistent view that no camp shares.")
    camp: int | None = Field(description="A position in `disagreement.camps`.")
    leniency: float | None = Field(
        description="Log-odds of yes, or of the next grade up, beyond the average respondent's."
    )
    leniency_sd: float | None
    side_habit: float | None = Field(description="Log-odds of left beyond the average respondent's.")
    side_habit_sd: float | None
    consistency: Rate | None = Field(description="Repeats and reversals answered alike.")
    infit: float | None
    outfit: float | None
    drift: Drift
    reasons: Reasons = optional()


def respondents(
    fit: Fit, rows: Columns, fitted: Columns, again: Repeats, facets: Sequence[Facets]
) -> list[RespondentFindings]:
    """By code. What no binary answer gives is taken from the dimension on which they gave most grades."""
    graders = {g.rater: g for g in sorted((g for own in facets for g in own.raters), key=lambda g: g.answers)}
    count = len(fit.respondents)

    def total(table: Columns, values: Floats | Bools) -> Floats:
        return totals(table.respondent, values.astype(float), count)

    expected = np.clip(fit.answers.expected, 1e-6, 1 - 1e-6)
    residual, variance = fit.answers.first - expected, expected * (1 - expected)
    camp = {person.id: index for index, found in enumerate(fit.camps) for person in found.members}
    usual = _usual_chance(fit, fitted, camp)
    misfit, noise = (fit.answers.first - usual) ** 2, usual * (1 - usual)
    used = np.bincount(fitted.respondent, minlength=count)
    yesno, sided = fitted.kind == "yesno", fitted.two_sided & fitted.sides_real
    figures = {
        "inattention": _where(used > 0, fit.inattention, UNFITTED),
        "own_view": _where(used > 0, fit.own_view, UNFITTED),
        "infit": _where(used > 0, total(fitted, misfit) / np.maximum(total(fitted, noise), 1e-9), UNFITTED),
        "outfit": _where(used > 0, total(fitted, misfit / noise) / np.maximum(used, 1), UNFITTED),
        **_habit("leniency", fit.leniency, total(fitted, yesno) > 0, Message("unknown.no_leniency")),
        **_habit("side_habit", fit.side_habit, total(fitted, sided) > 0, Message("unknown.no_side_habit")),
    }
    drifts: dict[str, Sequence[object]] = {
        "leniency": _drift(fitted, yesno, residual, variance, count),
        "side": _drift(fitted, sided, residual, variance, count),
        "inattention": [
            found.mean if isinstance(found, Estimate) else found
            for found in _drift(fitted, fitted.order_real, fit.answers.ignored, np.ones(len(fitted)), count)
        ],
    }
    timed = members(rows.respondent, ~np.isnan(rows.seconds))
    medians = {rows.respondent[places[0]]: float(np.median(rows.seconds[places])) for places in timed}
    answered, skipped, met, alike = (
        total(rows, events).astype(int).tolist() for events in (~rows.missing, rows.missing, again.again, again.agrees)
    )
    return [
        RespondentFindings.of(
            id=person.code,
            groups=dict(sorted(person.groups.items())),
            answered=answered[r],
            skipped=skipped[r],
            median_seconds=medians.get(r, Unknown(Message("unknown.person_untimed"))),
            camp=camp.get(person.id, Unknown(Message("unknown.no_camp"))),
            consistency=wilson(alike[r], met[r]) if met[r] else Unknown(Message("unknown.person_unrepeated")),
            drift=Drift.of(**_row(drifts, r, _drift_in_grades(graders.get(person.code)))),
            **_row(figures, r, _habits_in_grades(graders.get(person.code))),
        )
        for r, person in sorted(enumerate(fit.respondents), key=lambda entry: entry[1].code)
    ]


def _row(columns: Mapping[str, Sequence[object]], r: int, if_unknown: Mapping[str, object]) -> dict[str, object]:
    row = {name: column[r] for name, column in columns.items()}
    return row | {name: value for name, value in if_unknown.items() if isinstance(row[name], Unknown)}


def _habits_in_grades(grader: Grader | None) -> dict[str, float]:
    if grader is None:
        return {}
    severity = grader.severity
    return {"leniency": -severity.mean, "leniency_sd": severity.sd, "infit": grader.infit, "outfit": grader.outfit}


def _drift_in_grades(grader: Grader | None) -> dict[str, Estimate]:
    if grader is None or (drift := grader.drift) is None:
        return {}
    return {"leniency": Estimate(mean=-drift.mean, sd=drift.sd, lower=-drift.upper, upper=-drift.lower)}


def _usual_chance(fit: Fit, fitted: Columns, camp: dict[str, int]) -> Floats:
    """(answer,) of yes or left, given the respondent's camp and habits. Their own taste would absorb any misfit."""
    views = np.array([found.scores.mean(0) for found in fit.camps] + [fit.scores.mean(0)])
    view = np.array([camp.get(person.id, -1) for person in fit.respondents], dtype=np.intp)[fitted.respondent]
    seen = fitted.perceived(views)[view, :, np.arange(len(fitted))].T
    odds = (loadings(fitted, fit) * seen).sum(0) - difference_at(
        fit.thresholds.mean(0), fitted.question, fitted.other_question
    )
    if fit.leniency is not None:
        odds += (fitted.kind == "yesno") * fit.leniency.mean(0)[fitted.respondent]
    if fit.side is not None and fit.side_habit is not None:
        odds += (fitted.two_sided & fitted.sides_real) * (fit.side.mean() + fit.side_habit.mean(0)[fitted.respondent])
    lapse = fit.lapse.mean()
    return np.asarray(lapse / 2 + (1 - lapse) * expit(odds * taste_attenuation(fitted, fit)))


def _where(known: Bools, values: Floats, otherwise: Unknown) -> list[float | Unknown]:
    return [value if holds else otherwise for holds, value in zip(known.tolist(), values.tolist(), strict=True)]


def _habit(name: str, draws: Floats | None, known: Bools, reason: Message) -> Mapping[str, list[float | Unknown]]:
    if draws is None:
        draws, known = np.zeros((2, len(known))), np.zeros_like(known)
    return {
        name: _where(known, draws.mean(0), Unknown(reason)),
        f"{name}_sd": _where(known, draws.std(0, ddof=1), Unknown(reason)),
    }


def _drift(fitted: Columns, chosen: Bools, residual: Floats, variance: Floats, count: int) -> list[Estimate | Unknown]:
    """By respondent, one Fisher scoring step for a term that grows from 0 to 1 over each sitting."""
    chosen = chosen & fitted.order_real
    rows, length = fitted[chosen], np.ones(fitted.sitting.max(initial=0) + 1)
    np.maximum.at(length, fitted.sitting, fitted.position)
    time = centred(rows.position / length[rows.sitting], rows.sitting)
    score = np.bincount(rows.respondent, time * residual[chosen], count)
    information = np.bincount(rows.respondent, time**2 * variance[chosen], count)
    enough = (np.bincount(rows.respondent, minlength=count) >= LEAST_FOR_DRIFT) & (information > 0)
    return [
        with_error(score[r] / information[r], information[r] ** -0.5) if enough[r] else NO_DRIFT for r in range(count)
    ]
