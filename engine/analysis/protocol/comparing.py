"""Which parts measure one dimension in different ways, and their comparisons."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from engine.analysis.arms.asked import Asked
from engine.analysis.arms.control import control_comparison
from engine.analysis.arms.findings import ControlComparison, WordingComparison
from engine.analysis.arms.wordings import wording_comparison
from engine.analysis.posterior import Posterior
from engine.models.binary.result import Fit
from engine.study.definition import Definition
from engine.study.records import Study


def arms_compared(definition: Definition, parts: Mapping[str, tuple[Study, Posterior, Fit]]) -> dict[str, object]:
    """The posterior's keys `control` and `wordings`."""
    control, wordings = list[ControlComparison](), list[WordingComparison]()
    arms, rated = {part.id: set(part.arms) for part in definition.parts}, definition.rating_parts
    for dimension in dict.fromkeys(question.dimension for question in definition.questions):
        for a, b in combinations(sorted(_asking(definition, parts, dimension), key=lambda own: own.part in rated), 2):
            if a.part in rated or a.study.definition.kind.targets != b.study.definition.kind.targets:
                continue
            if b.part in rated:
                control.append(control_comparison(dimension, a, b))
            elif arms[a.part] and arms[b.part] and arms[a.part].isdisjoint(arms[b.part]):
                wordings.append(wording_comparison(dimension, a, b))
    return {"control": control or None, "wordings": wordings or None}


def _asking(
    definition: Definition, parts: Mapping[str, tuple[Study, Posterior, Fit]], dimension: str
) -> Iterator[Asked]:
    for part, (study, posterior, fit) in parts.items():
        asked = study.definition.questions if part in definition.rating_parts else study.definition.scored_questions
        if names := [q.dimension for q in asked if definition.question_by_id[q.id].dimension == dimension]:
            scores = [score for score in posterior.theta if score.dimension == names[0]]
            failed = any(check.dimension == names[0] and not check.passes for check in posterior.checks.model)
            yield Asked(part, study, fit, names[0], scores, failed)
