"""Runs the fits of a plain study, and turns their draws into its posterior."""

from collections.abc import Iterator
from dataclasses import replace

from engine.analysis.answering.burden import Burden, burden
from engine.analysis.answering.label_savings import label_savings
from engine.analysis.answering.observations import (
    boundary,
    observations,
    provenance,
)
from engine.analysis.answering.questions import questions
from engine.analysis.answering.repeats import repeats
from engine.analysis.answering.respondents import respondents
from engine.analysis.answering.savings import savings
from engine.analysis.answering.skipping import skipping
from engine.analysis.checks.invariance import invariance, question_checks
from engine.analysis.checks.outcomes import model_checks
from engine.analysis.checks.withholding import Withholding
from engine.analysis.columns import all_columns, fitted_columns
from engine.analysis.comparisons.best import best
from engine.analysis.comparisons.changes import changes
from engine.analysis.comparisons.contrasts import contrasts
from engine.analysis.comparisons.quality import quality
from engine.analysis.comparisons.verdicts import order, ranks, verdicts
from engine.analysis.estimates import Unknown
from engine.analysis.factors import factors
from engine.analysis.facts import RecordFacts
from engine.analysis.goal import goal_progress
from engine.analysis.grade.halves import Halves, halves
from engine.analysis.grade.held_out import held_out
from engine.analysis.grade.needs import OWN_SHARE, Checks, Evidence, grade
from engine.analysis.grade.replication import replication
from engine.analysis.keeping import Keep, OnProgress, afresh, portion
from engine.analysis.links import graph, links_by_answers, links_by_grades
from engine.analysis.posterior import Posterior
from engine.analysis.raters.findings import RaterFindings, rater_findings
from engine.analysis.scores.disagreement import disagreement
from engine.analysis.scores.joined_grades import updated_by_grades, with_graded_dimensions
from engine.analysis.scores.personal import fit_with_personal
from engine.analysis.scores.precision import largest_sd
from engine.analysis.scores.theta import covariance, theta, uncertainty
from engine.analysis.scores.win_rates import win_rates
from engine.analysis.scores.worths import options, worths
from engine.messages import Message
from engine.models.binary.result import Fit
from engine.study.definition import revised
from engine.study.records import NAMELESS, Study

FULL_FIT_SHARE, HALF_FITS_SHARE = 0.7, 0.25  # of the time, for progress
MOST_SCORED_LABELS = 6000  # imported yes/no answers; past this, the labels goal is not kept waiting for scores too


def fitted_posterior(
    study: Study,
    records: RecordFacts,
    on_progress: OnProgress | None = None,
    keep: Keep = afresh,
) -> tuple[Posterior, Fit]:
    """The posterior and the fit that it came from, graded dimensions included. `on_progress` may raise to cancel."""
    report = on_progress or (lambda _: None)
    study = study.in_order()
    graded = any(question.kind == "grade" for question in study.definition.questions)
    start = graded * (0.3 if study.definition.dimensions else 0.9)
    rated, scored = keep(rater_findings, study, portion(report, 0, start)), _to_be_scored(study)
    later = portion(report, start, 1 - start)
    fit = keep(fit_with_personal, scored, portion(later, 0, FULL_FIT_SHARE))
    both = halves(scored, fit, portion(later, FULL_FIT_SHARE, HALF_FITS_SHARE))
    fit = updated_by_grades(study.definition, fit, rated.graded)
    found = findings(study, records, fit, both, rated)
    report(1.0)
    fit = Withholding(found.checks.model, fit).widened()
    return found, with_graded_dimensions(study.definition, fit, rated.graded)


def _to_be_scored(study: Study) -> Study:
    """The study itself or, with many imported labels, a copy whose yes/no questions count as categories.

    No scores could lift the grade of imported answers, so sparing them costs none.
    """
    definition = study.definition
    if not definition.label_questions or any(question.kind == "pair" for question in definition.questions):
        return study
    imported = [
        s.imported for s in study.sittings for a in s.answers if a.presentation.kind == "yesno" and not a.missing
    ]
    if len(imported) <= MOST_SCORED_LABELS or imported.count(False) >= OWN_SHARE * len(imported):
        return study
    questions = [q.model_copy(update={"kind": "category"}) if q.kind == "yesno" else q for q in definition.questions]
    return replace(study, definition=revised(definition, question=tuple(questions)))


def findings(
    study: Study, records: RecordFacts, fit: Fit, both: Halves | Unknown, rated: RaterFindings | None = None
) -> Posterior:
    """The posterior from its fits: `fit` is that of the yes/no and pair answers, and `both` those of its halves."""
    rated, scored = rated or rater_findings(study), _to_be_scored(study)
    definition = scored.definition
    rows, fitted = all_columns(scored, fit), fitted_columns(definition, fit)
    misfits = model_checks(definition, fit, fitted)
    fit = Withholding(misfits, fit).widened()
    whole = with_graded_dimensions(definition, fit, rated.graded)
    without = Withholding(misfits, whole)
    for_goal = fit if fit.dimensions else whole  # the goal is about what can be asked, wherever anything can
    rates = win_rates(definition, fit)
    again, labels = repeats(rows), factors(fit, fitted)

    links = {name: links_by_answers(definition, fit, fitted, name) for name in fit.dimensions}
    only_graded = whole.dimensions[len(fit.dimensions) :]
    by_grades = {
        name: links_by_grades(definition, whole, rated.graded[name].grades.stimulus_part) for name in only_graded
    }
    compared = links | by_grades if definition.kind.ranks_targets else {}
    orders = {name: without.order(order(definition, whole, name, found.component)) for name, found in compared.items()}
    judged = without.verdicts([verdict for found in orders.values() for verdict in verdicts(definition, whole, found)])

    by_question = question_checks(definition, fit, fitted, labels)
    checks = Checks.of(
        model=misfits,
        replication=replication(definition, fit, fitted, both),
        held_out=held_out(definition, fit, fitted, both),
        invariance=invariance(labels, by_question),
    )
    cost = burden(scored, fit, rows, again)
    differences = without.contrasts(contrasts(definition, whole, fitted, links | by_grades, rates))
    kept = without.best(best(whole, definition)) if definition.goal.kind == "best" else None
    reached = goal_progress(study, for_goal, rated.statuses, kept or {})
    asked = fitted if scored is study else rows[(rows.kind == "yesno") & ~rows.missing]
    evidence = Evidence(definition, fit, asked, fitted, links, checks, differences, reached, records.named_late)
    unscored = [] if scored is study else [Message("warning.labels_only", n=MOST_SCORED_LABELS)]
    unscored += _nameless(study)
    skips = skipping(scored, fit, rows)
    return Posterior.of(
        format_version=1,
        theta=without.theta(theta(definition, whole, fitted, rated.graded, rates)),
        covariance=covariance(definition, whole),
        observations=observations(scored, fit, rows, fitted),
        disagreement=disagreement(whole, rates),
        burden=cost,
        boundary=boundary(study, set(rows.context)),
        uncertainty=without.uncertainty(uncertainty(definition, whole, fitted, largest_sd(for_goal, definition))),
        grade=grade(evidence),
        warnings=[*_warnings(evidence, cost, rated), *(each.warning for each in skips), *rated.warnings, *unscored],
        respondents=respondents(fit, rows, fitted, again, rated.raters.facets),
        questions=questions(study.definition, fit, rows, again, cost.by_question, by_question),
        verdicts=judged,
        ranks=[rank for found in orders.values() for rank in ranks(whole, found)],
        graph=[graph(definition, whole, fitted, name, found) for name, found in compared.items()],
        contrasts=differences,
        changes=without.changes(changes(definition, fit, fitted)),
        attributes=worths(definition, fit, links) if definition.kind.composes_options else None,
        options=without.options(options(definition, fit, links)) if definition.kind.composes_options else None,
        best=kept,
        skipping=skips or None,
        labels=rated.labels,
        agreement=rated.agreement,
        raters=rated.raters,
        quality=quality(definition, fit, orders, judged),
        checks=checks,
        progress=reached,
        savings=label_savings(study, rated.statuses) if rated.statuses else savings(definition, fit, rows, fitted),
        provenance=provenance(study, whole, records),
    )


def _nameless(study: Study) -> Iterator[Message]:
    if n := sum(len(sitting.answers) for sitting in study.sittings if NAMELESS.fullmatch(sitting.respondent.code)):
        yield Message("warning.nameless", n=n)


def _warnings(evidence: Evidence, cost: Burden, rated: RaterFindings) -> Iterator[Message]:
    if not evidence.definition.kind.shows_stimuli and cost.by_kind.keys() & {"grade", "category"}:
        yield Message("warning.grades_unscored")
    if not len(evidence.fitted):
        if evidence.fit.dimensions or not rated.agreement or not cost.skips or cost.skips.value == 1:
            yield Message("warning.unanswered")
        return
    if not evidence.fit.diagnostics.converged:
        yield Message("warning.unconverged")
    yield from (found.advice for found in evidence.checks.model if found.advice)
    if not evidence.definition.kind.composes_options:
        yield from (Message("warning.unlinked", dimension=dimension) for dimension in evidence.unlinked)
    elif evidence.unlinked:
        yield Message("warning.uncompared")
    if evidence.fit.miskeyed:
        yield Message("warning.miskeyed", names=evidence.fit.miskeyed)
    if len(evidence.fit.camps) > 1:
        yield Message("warning.camps", n=len(evidence.fit.camps))
    for found in evidence.checks.invariance:
        if found.differs:
            yield Message("warning.not_invariant", factor=found.factor, questions=found.differs)
