"""The posterior object: everything that an export says about a study, and field for field `posterior.json`.

`posterior` runs the fits, and `findings` turns their draws into the parts. `docs/results.md` explains each.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Literal

from pydantic import Field

from engine.analysis.agreement.figures import Coefficient
from engine.analysis.arms.findings import ControlComparison, WordingComparison
from engine.analysis.best import Best, best
from engine.analysis.burden import Burden, burden
from engine.analysis.changes import Changes, changes
from engine.analysis.checks.outcomes import model_checks
from engine.analysis.checks.withholding import Withholding
from engine.analysis.columns import all_columns, fitted_columns
from engine.analysis.contrasts import Contrasts, contrasts
from engine.analysis.disagreement import Disagreement, disagreement
from engine.analysis.factors import factors
from engine.analysis.facts import RecordFacts
from engine.analysis.goal import GoalProgress, goal_progress
from engine.analysis.grade import OWN_SHARE, Checks, Evidence, Grade, grade
from engine.analysis.halves import Halves, halves
from engine.analysis.held_out import held_out
from engine.analysis.invariance import invariance, question_checks
from engine.analysis.joined_grades import updated_by_grades, with_graded_dimensions
from engine.analysis.keeping import Keep, afresh
from engine.analysis.labels import Label, saving
from engine.analysis.links import Graph, graph, links_by_answers, links_by_grades
from engine.analysis.observations import Boundary, Observations, Provenance, boundary, observations, provenance
from engine.analysis.participants import ParticipantFlow
from engine.analysis.parts import Part, Reasons, Sentence, Unknown, optional
from engine.analysis.personal import fit_with_personal
from engine.analysis.precision import largest_sd
from engine.analysis.quality import Quality, quality
from engine.analysis.questions import QuestionFindings, questions
from engine.analysis.raters import RaterFindings, Raters, rater_findings
from engine.analysis.repeats import repeats
from engine.analysis.replication import replication
from engine.analysis.respondents import RespondentFindings, respondents
from engine.analysis.savings import Savings, savings
from engine.analysis.scores import Block, Score, Uncertainty, covariance, theta, uncertainty
from engine.analysis.skipping import Skipping, skipping
from engine.analysis.verdicts import Rank, Verdict, order, ranks, verdicts
from engine.analysis.win_rates import win_rates
from engine.analysis.worths import Options, Worth, options, worths
from engine.messages import Message
from engine.models.binary.result import Fit
from engine.study.records import NAMELESS, Study
from engine.study.versions import revised

FULL_FIT_SHARE, HALF_FITS_SHARE = 0.7, 0.25  # of the time, for progress
MOST_SCORED_LABELS = 6000  # imported yes/no answers; past this, the labels goal is not kept waiting for scores too


class Posterior(Part):
    """Binquire's result for one study. A null has its reason in the `reasons` beside it."""

    format_version: Literal[1]
    theta: list[Score]
    covariance: list[Block]
    observations: Observations
    disagreement: Disagreement
    burden: Burden
    boundary: Boundary
    uncertainty: Uncertainty
    grade: Grade
    warnings: list[Sentence] = Field(description="What a reader must know before using the figures.")
    respondents: list[RespondentFindings]
    questions: list[QuestionFindings]
    verdicts: list[Verdict]
    ranks: list[Rank]
    graph: list[Graph]
    contrasts: Contrasts
    changes: Changes | None = optional()
    skipping: list[Skipping] | None = optional()
    attributes: list[Worth] | None = optional()
    options: Options | None = optional()
    best: dict[str, Best] | None = optional()
    labels: list[Label] | None = optional()
    agreement: dict[str, dict[str, Coefficient]]
    raters: Raters
    quality: Quality | None = optional()
    checks: Checks
    progress: GoalProgress
    savings: Savings | None
    provenance: Provenance
    flow: ParticipantFlow | None = optional()
    control: list[ControlComparison] | None = optional()
    wordings: list[WordingComparison] | None = optional()
    parts: list["PartFindings"] | None = optional()
    reasons: Reasons = optional()


class PartFindings(Part):
    id: str
    arms: list[str] = Field(description="Empty where every arm has it.")
    ratings: bool = Field(description="Its ratings are analysed as grades, and are in none of the study's scores.")
    posterior: Posterior = Field(description="As if the part were a study of its own.")


Posterior.model_rebuild()


def posterior(study: Study, records: RecordFacts, on_progress: Callable[[float], None] | None = None) -> Posterior:
    """Fit the study and its two halves, and report. `on_progress` gets the share done, and may raise to cancel."""
    return fitted_posterior(study, records, on_progress)[0]


def fitted_posterior(
    study: Study,
    records: RecordFacts,
    on_progress: Callable[[float], None] | None = None,
    keep: Keep = afresh,
) -> tuple[Posterior, Fit]:
    """The posterior and the fit that it came from, graded dimensions included, for whatever needs the draws."""
    report = on_progress or (lambda _: None)
    study = study.in_order()
    graded = any(question.kind == "grade" for question in study.definition.questions)
    start = graded * (0.3 if study.definition.dimensions else 0.9)
    rated, scored = keep(rater_findings, study, lambda share: report(start * share)), _to_be_scored(study)

    def later(share: float) -> None:
        report(start + (1 - start) * share)

    fit = keep(fit_with_personal, scored, lambda share: later(FULL_FIT_SHARE * share))
    both = halves(scored, fit, lambda share: later(FULL_FIT_SHARE + HALF_FITS_SHARE * share))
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
    orders = {name: without.order(order(definition, whole, name, found.part)) for name, found in compared.items()}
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
        attributes=worths(definition, fit) if definition.kind.composes_options else None,
        options=without.options(options(definition, fit)) if definition.kind.composes_options else None,
        best=kept,
        skipping=skips or None,
        labels=rated.labels,
        agreement=rated.agreement,
        raters=rated.raters,
        quality=quality(definition, fit, orders, judged),
        checks=checks,
        progress=reached,
        savings=saving(study, rated.statuses) if rated.statuses else savings(definition, fit, rows, fitted),
        provenance=provenance(study, whole, records),
    )


def _nameless(study: Study) -> Iterator[Message]:
    if n := sum(len(sitting.answers) for sitting in study.sittings if NAMELESS.fullmatch(sitting.respondent.code)):
        yield Message("warning.nameless", n=n)


def _warnings(evidence: Evidence, cost: Burden, rated: RaterFindings) -> Iterator[Message]:
    if not evidence.definition.kind.shows_stimuli and cost.by_kind.keys() & {"grade", "category"}:
        yield Message("warning.grades_unscored")
    if not len(evidence.fitted):
        if evidence.fit.dimensions or not rated.agreement:
            yield Message("warning.unanswered")
        return
    if not evidence.fit.diagnostics.converged:
        yield Message("warning.unconverged")
    yield from (found.advice for found in evidence.checks.model if found.advice)
    for dimension in evidence.unlinked:
        yield Message("warning.unlinked", dimension=dimension)
    if evidence.fit.miskeyed:
        yield Message("warning.miskeyed", names=evidence.fit.miskeyed)
    if len(evidence.fit.camps) > 1:
        yield Message("warning.camps", n=len(evidence.fit.camps))
    for found in evidence.checks.invariance:
        if found.differs:
            yield Message("warning.not_invariant", factor=found.factor, questions=found.differs)
