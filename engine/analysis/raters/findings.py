"""What a study says about its raters: labels, agreement, generalizability, grades, anchors and machines."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pydantic import Field

from engine.analysis.estimates import Finding, Sentence, optional
from engine.analysis.raters.agreement.anchors import AnchorRecord, anchor_records
from engine.analysis.raters.agreement.disputes import QuestionAgreement, VersionComparison, agreement, compare_versions
from engine.analysis.raters.agreement.figures import Coefficient
from engine.analysis.raters.agreement.generalizability import GStudy, g_study
from engine.analysis.raters.agreement.icc import USES
from engine.analysis.raters.facets import Facets, facet_fits, facets
from engine.analysis.raters.labels import Label, Labelling, labelling, labels
from engine.analysis.raters.machines.findings import Machines, machines
from engine.messages import Message
from engine.models.grades.fit import FacetFit
from engine.models.labels.status import MOST_LABELS, LabelStatus, label_statuses
from engine.models.ratings import Ratings, ratings
from engine.study.definition import Definition
from engine.study.records import Study


class Raters(Finding):
    """A list is empty where the study has nothing of that kind."""

    questions: list[QuestionAgreement] = Field(description="From least to most agreed.")
    icc_uses: dict[str, Sentence] | None = optional()
    versions: list[VersionComparison]
    generalizability: list[GStudy]
    labelling: list[Labelling]
    facets: list[Facets]
    anchors: list[AnchorRecord]
    machines: Machines | None = optional()


@dataclass(frozen=True)
class RaterFindings:
    raters: Raters
    agreement: dict[str, dict[str, Coefficient]]
    labels: list[Label] | None
    warnings: list[Message]
    statuses: list[LabelStatus]
    graded: dict[str, FacetFit]


def rater_findings(study: Study, on_progress: Callable[[float], None] = lambda _: None) -> RaterFindings:
    """It needs no fit of the scores. `on_progress` may raise, to cancel."""
    definition = study.definition
    tables = ratings(definition, study.sittings)
    figures, questions = agreement(tables, study.reworded)
    labelled = label_statuses(study, tables)
    graded = facet_fits(definition, tables, on_progress)
    raters = Raters(
        questions=questions,
        icc_uses=USES if any(table.question.kind == "grade" for table in tables.values()) else None,
        versions=[
            compare_versions(tables[question.revises], tables[question.id])
            for question in definition.questions
            if question.id in tables and question.revises in tables
        ],
        generalizability=list(_g_studies(definition, tables)),
        labelling=[labelling(status) for status in labelled],
        facets=[facets(definition, dimension, fit) for dimension, fit in graded.items()],
        anchors=anchor_records(study),
        machines=machines(study),
    )
    found = [label for status in labelled for label in labels(status)] if definition.goal.kind == "labels" else None
    return RaterFindings(
        raters, figures, found, list(_warnings(definition, tables, raters, labelled)), labelled, graded
    )


def _g_studies(definition: Definition, tables: dict[str, Ratings]) -> Iterator[GStudy]:
    """Of grades, or of yes and no as 1 and 0. A label is a fact of its own, and an old version is no further task."""
    groups: dict[tuple[str, str], list[Ratings]] = {}
    revised = {question.revises for question in definition.questions if question.id in tables}
    for name, table in tables.items():
        kind, used = table.question.kind, table.first & table.unchosen
        if (
            name not in revised
            and (kind == "grade" or (kind == "yesno" and not definition.label_questions))
            and used.any()
        ):
            groups.setdefault((table.question.dimension, kind), []).append(table.where(used))
    return (g_study(dimension, own) for (dimension, _), own in groups.items())


def _warnings(
    definition: Definition, tables: dict[str, Ratings], raters: Raters, statuses: list[LabelStatus]
) -> Iterator[Message]:
    for found in raters.facets:
        if not found.converged:
            yield Message("warning.grades_unconverged", dimension=found.dimension)
        if not found.linked:
            yield Message("warning.raters_unlinked", dimension=found.dimension)
    scored = {question.question for found in raters.facets for question in found.questions}
    for name, table in tables.items():
        if table.question.kind == "grade" and table.levels and name not in scored:
            yield Message("warning.grades_constant", question=name)
    for status in statuses:
        if status.raters and not status.fit.diagnostics.converged:  # without votes, it is only the prior
            yield Message("warning.labels_unconverged", question=status.question.id)
    labelled = {status.question.id for status in statuses}
    for question in definition.label_questions:
        if question.id in tables and question.id not in labelled:
            yield Message("warning.no_labels", question=question.id, n=MOST_LABELS)
