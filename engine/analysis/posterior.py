"""The posterior object: everything that an export says about a study, and field for field `posterior.json`.

`docs/results.md` gives the rules behind the keys.
"""

from typing import Literal

from pydantic import Field

from engine.analysis.answering.burden import Burden
from engine.analysis.answering.observations import (
    Boundary,
    Observations,
    Provenance,
)
from engine.analysis.answering.participants import ParticipantFlow
from engine.analysis.answering.questions import QuestionFindings
from engine.analysis.answering.respondents import RespondentFindings
from engine.analysis.answering.savings import Savings
from engine.analysis.answering.skipping import Skipping
from engine.analysis.arms.findings import ControlComparison, WordingComparison
from engine.analysis.comparisons.best import Best
from engine.analysis.comparisons.changes import Changes
from engine.analysis.comparisons.contrasts import Contrasts
from engine.analysis.comparisons.quality import Quality
from engine.analysis.comparisons.verdicts import Rank, Verdict
from engine.analysis.estimates import Finding, Reasons, Sentence, optional
from engine.analysis.goal import GoalProgress
from engine.analysis.grade.needs import Checks, Grade
from engine.analysis.links import Graph
from engine.analysis.raters.agreement.figures import Coefficient
from engine.analysis.raters.findings import Raters
from engine.analysis.raters.labels import Label
from engine.analysis.scores.disagreement import Disagreement
from engine.analysis.scores.theta import Block, Score, Uncertainty
from engine.analysis.scores.worths import Options, Worth


class Posterior(Finding):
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


class PartFindings(Finding):
    id: str
    arms: list[str] = Field(description="Empty where every arm has it.")
    ratings: bool = Field(description="Its ratings are analysed as grades, and are in none of the study's scores.")
    posterior: Posterior = Field(description="As if the part were a study of its own.")


Posterior.model_rebuild()
