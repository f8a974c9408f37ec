"""All that a study says about its machine judges."""

from pydantic import Field

from engine.analysis.estimates import Finding, Reasons, Unknown, optional
from engine.analysis.raters.agreement.disputes import QuestionAgreement, agreement
from engine.analysis.raters.agreement.figures import Coefficient
from engine.analysis.raters.machines.cascade import Cascade, CrossFit, cascade, cross_fit
from engine.analysis.raters.machines.judges import JudgeComparison, Judging, comparisons, gold_tests, judgings
from engine.analysis.raters.machines.offsets import machine_biases
from engine.analysis.raters.machines.panel import panels
from engine.analysis.raters.machines.sign_test import holm
from engine.models.ratings import judge_name, ratings
from engine.study.records import Study


class Machine(Finding):
    judge: str
    code: str
    version: str
    visits: int


class Machines(Finding):
    judges: list[Machine]
    by_question: list[Judging]
    agreement: dict[str, dict[str, Coefficient]] = Field(description="Among the machines, where two or more answered.")
    questions: list[QuestionAgreement] = Field(description="Among the machines, from least to most agreed.")
    comparisons: list[JudgeComparison]
    cascades: dict[str, Cascade | None]
    reasons: Reasons = optional()


def machines(study: Study) -> Machines | None:
    found = panels(study)
    if not found:
        return None
    judges = dict.fromkeys(sorted({name for panel in found for name in panel.judges}))
    sittings = {name: [s for s in study.machines if judge_name(s) == name and s.answers] for name in judges}
    among = {name: table for name, table in ratings(study.definition, study.machines).items() if len(table.raters) > 1}
    mixed = [
        n for n, table in among.items() if len({sittings[r][0].respondent for r in table.raters}) < len(table.raters)
    ]
    figures, questions = agreement(among, study.reworded | set(mixed))
    tried = {name: cross_fit(found, name) for name in judges}
    tests = [test for panel in found for test in gold_tests(panel).values()]
    # Where the best single judge is the fallback, the two are one test.
    tests += [test for own in tried.values() if isinstance(own, CrossFit) for _, test in set(own.rivals)]
    p_values = [test.p for test in tests]
    adjusted, price = dict(zip(p_values, holm(p_values), strict=True)), study.definition.price
    biases = machine_biases(study.definition, found)
    return Machines.of(
        judges=[
            Machine(judge=name, code=own[0].respondent.code, version=own[0].machine or "", visits=len(own))
            for name, own in sittings.items()
        ],
        by_question=[judging for panel in found for judging in judgings(panel, biases)],
        agreement=figures,
        questions=questions,
        comparisons=[comparison for panel in found for comparison in comparisons(panel, adjusted)],
        cascades={
            name: own if isinstance(own, Unknown) else cascade(own, price, adjusted) for name, own in tried.items()
        },
    )
