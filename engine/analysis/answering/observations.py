"""How much was observed, under what circumstances, and where the figures came from."""

import hashlib
import json
from dataclasses import asdict

import numpy as np
from pydantic import Field

from engine.analysis.answering.repeats import repeats
from engine.analysis.columns import Columns, loadings, taste_variance
from engine.analysis.estimates import Estimate, Finding, Reasons, Unknown, estimate, optional
from engine.analysis.facts import RecordFacts
from engine.arrays import Floats, totals
from engine.messages import Message
from engine.models.binary.result import Fit
from engine.study.records import Study


class Observations(Finding):
    answered: int
    skipped: int = Field(description="Ties are among them.")
    ties: int
    fitted: int = Field(description="Answers that entered the fit: no sentinels, grades or categories.")
    effective: float = Field(description="The independent, attentive answers that the fitted ones are worth.")
    lapse_rate: Estimate | None = Field(description="The share of an attentive person's answers given at random.")
    respondents: int
    sittings: int
    by_purpose: dict[str, int]
    reasons: Reasons = optional()


class Observed(Finding):
    devices: list[str]
    languages: list[str]
    first_date: str | None
    last_date: str | None
    contexts: list[str]
    groups: dict[str, list[str]]
    reasons: Reasons = optional()


class Boundary(Finding):
    """For whom and where the result holds: as the study defines it, and as observed."""

    population: str
    context: str
    task: str
    presentation: str
    observed: Observed


class Mixing(Finding):
    largest_rhat: float
    least_effective_draws: float
    low_effective_draws: float = Field(description="The 5th percentile.")
    agrees: bool = Field(description="R-hat is within its limits.")
    required: bool = Field(description="Convergence needs it to agree.")


class FitDiagnostics(Finding):
    converged: bool
    chains: int
    draws: int
    largest_rhat: float | None = Field(description="Rank-normalised and folded, over all that is required.")
    least_effective_draws: float | None = Field(description="Over the scores.")
    low_effective_draws: float | None = Field(description="The 5th percentile over the scores.")
    kinds: dict[str, Mixing] = Field(description="For each kind of quantity, such as `slopes`.")
    reasons: Reasons = optional()


class Provenance(Finding):
    title: str
    product_version: str
    definition_versions: list[str]
    answers_hash: str = Field(description="SHA-256 of the answers that count, whatever order they were stored in.")
    test_sittings: int
    exclusions: int
    withdrawals: int
    undos: int
    named_late: list[tuple[str, str]] = Field(description="Factors and labels that were named after they had answers.")
    diagnostics: FitDiagnostics


def _personal_variance(fit: Fit) -> Floats:
    """(dimension,): how far one person's view of a stimulus lies from the population's."""
    variance = taste_variance(fit)
    for camp in fit.camps:
        variance = variance + camp.share.mean() * np.mean((camp.scores - fit.scores).mean(0) ** 2, axis=1)
    return np.asarray(variance)


def _effective(study: Study, fit: Fit, fitted: Columns) -> float:
    """Each answer counts by its chance of being attentive, over Kish's design effect of personal taste."""
    weight = (1 - fit.answers.ignored) * ~repeats(fitted).again
    if not study.definition.kind.has_taste or not len(fitted):
        return float(weight.sum())
    expected = fit.answers.expected
    shared = weight * expected * (1 - expected) * (_personal_variance(fit) @ loadings(fitted, fit) ** 2)
    row, slot = np.nonzero(fitted.weights)
    stimulus, shared = fitted.targets[row, slot], shared[row] * fitted.weights[row, slot] ** 2
    dimension = np.abs(loadings(fitted, fit)).argmax(0)[row]
    view = (fitted.respondent[row] * len(fit.targets) + stimulus) * len(fit.dimensions) + dimension
    cell = np.unique(view, return_inverse=True)[1]
    others = np.bincount(cell, shared)[cell] - shared
    return float(np.sum(weight / (1 + totals(row, others, len(weight)) / np.maximum((fitted.weights != 0).sum(1), 1))))


def observations(study: Study, fit: Fit, rows: Columns, fitted: Columns) -> Observations:
    return Observations.of(
        answered=int((~rows.missing).sum()),
        skipped=int(rows.missing.sum()),
        ties=int((rows.value == "tie").sum()),
        fitted=len(fitted),
        effective=_effective(study, fit, fitted),
        lapse_rate=estimate(fit.lapse) if len(fitted) else Unknown(Message("unknown.no_answers")),
        respondents=len(fit.respondents),
        sittings=len(study.sittings),
        by_purpose={purpose: int((rows.purpose == purpose).sum()) for purpose in sorted(set(rows.purpose))},
    )


def boundary(study: Study, contexts: set[str]) -> Boundary:
    sittings = [sitting for sitting in study.sittings if sitting.answers]
    dates = sorted(sitting.date[:10] for sitting in sittings if sitting.date)
    groups = sorted({entry for sitting in sittings for entry in sitting.respondent.groups.items()})
    undated = Unknown(Message("unknown.no_dates"))
    observed = Observed.of(
        devices=sorted({sitting.device for sitting in sittings} - {""}),
        languages=sorted({sitting.language for sitting in sittings} - {""}),
        first_date=dates[0] if dates else undated,
        last_date=dates[-1] if dates else undated,
        contexts=sorted(contexts - {""}),
        groups={kind: [label for own, label in groups if own == kind] for kind in dict(groups)},
    )
    return Boundary(**study.definition.boundary.model_dump(), observed=observed)


def answers_hash(study: Study) -> str:
    lines = []
    for sitting in study.sittings:
        said = [
            (a.presentation.questions, a.presentation.stimuli, a.value, a.seconds, a.context) for a in sitting.answers
        ]
        if said:
            ordered = said if sitting.order_real else sorted(said, key=repr)
            lines.append(json.dumps([sitting.respondent.code, sitting.visit, ordered]))
    return hashlib.sha256("\n".join(sorted(lines)).encode()).hexdigest()


def provenance(study: Study, fit: Fit, records: RecordFacts) -> Provenance:
    def finite(value: float) -> float | Unknown:
        return value if np.isfinite(value) else Unknown(Message("unknown.constant_scores"))

    found = fit.diagnostics
    return Provenance(
        title=study.definition.title,
        **asdict(records),
        answers_hash=answers_hash(study),
        diagnostics=FitDiagnostics.of(
            converged=found.converged,
            chains=found.chains,
            draws=found.draws,
            largest_rhat=finite(found.largest_rhat),
            least_effective_draws=finite(found.least_effective_draws),
            low_effective_draws=finite(found.low_effective_draws),
            kinds={name: Mixing(**asdict(kind)) for name, kind in found.kinds.items()},
        ),
    )
