"""The grade, what would raise it, and every need with its evidence."""

from engine.analysis.grade.needs import LEVELS
from ui.charts.blocks import Block, Table, Text
from ui.charts.targets import notice
from ui.charts.words import sentences
from ui.i18n.text import mark, tr
from ui.i18n.wording import word
from ui.operations.results import Results

_STATUS = {"met": mark("Met"), "unmet": mark("Not met"), "waived": mark("Waived"), "declared": mark("Declared")}
TERMS = mark(
    "Stimuli are blind if nothing shows what made them. Held-out answers were kept from the fit, to test it. "
    "A reversal is a pair asked again with the sides swapped."
)
_MORE_PEOPLE = mark("ask more respondents")
# For each need of a grade, what the researcher can do about it.
REMEDIES = {
    "need.binary": mark("collect answers to yes/no or pair questions"),
    "need.blind": mark("keep the names of conditions out of the stimuli"),
    "need.randomised": _MORE_PEOPLE,
    "need.balanced": mark("collect more pair answers in the kiosk, which balances the sides"),
    "need.converged": _MORE_PEOPLE,
    "need.linked": mark("go on until answers link everything that is compared"),
    "need.checks": mark("follow the warning about the failed check"),
    "need.goal": mark("go on until the goal is reached"),
    "need.adaptive": mark("let Binquire choose the questions adaptively"),
    "need.replicates": mark("ask more respondents, to see whether two halves of them give the same result"),
    "need.predicts": mark("collect more answers, to see whether the scores predict new ones"),
    "need.reversals": mark("collect more full sittings, to see whether choices hold when the sides are swapped"),
    "need.planned": mark(
        "name two contexts or groups in the study before collecting in them, and ask enough respondents in each"
    ),
    "need.invariant": mark("show that the questions work alike in them"),
    "need.reported": mark("record each respondent's group or context"),
}
# Where the evidence calls for another remedy than the need's own.
_BY_EVIDENCE = {
    "evidence.undeclared_blind": mark(
        "if nothing shown gives away who or what made it, tick Blinding under Editor > When to stop > Where it holds"
    ),
    "evidence.no_goal": mark("set a number of respondents as the goal"),
    "evidence.no_reversals": mark("allow longer sittings, so that some pairs are asked again with the sides swapped"),
}
# The unmet needs that bear on the answer itself, and that no warning tells of.
_DOUBTS = {
    "evidence.imported": mark("Imported answers cannot show how fairly they were asked."),
    "evidence.names_condition": mark("A text that people saw names what made it, which may have swayed them."),
    "evidence.sides_uneven": mark("Some were shown mostly on one side."),
}
_MEANINGS = {
    "E": mark("E means that it does not rest on yes/no or pair questions."),
    "D": mark("D means that not all of fair asking is on record: hiding who made what, random order and even sides."),
    "C": mark("C means that the questions were asked fairly, but the analysis has not passed every check."),
    "B": mark("B means that the questions were asked fairly, and the analysis passed its checks."),
    "A": mark("A means fair questions, checks passed, the goal reached, and a result that holds when tested."),
    "A+": mark("A+ means all that A does, with the questions shown to work alike in several settings or groups."),
}


def meaning(results: Results) -> str:
    level = results.posterior.grade.level
    said = tr(
        "The study's grade is {level}, on a scale from E to A+. It rates the evidence, not the finding.", level=level
    )
    return sentences(said, tr(_MEANINGS[level]))


def doubts(results: Results) -> list[str]:
    unmet = {
        need.evidence.code for own in results.fitted for need in own.posterior.grade.needs if need.status == "unmet"
    }
    return [tr(said) for code, said in _DOUBTS.items() if code in unmet]


def remedy(results: Results) -> str:
    grade = results.posterior.grade
    if grade.level == LEVELS[-1]:
        return ""
    following = LEVELS[LEVELS.index(grade.level) + 1]
    if following == "C" and any(need.evidence.code == "evidence.imported" for need in grade.needs):
        return tr("An imported table cannot show how its questions were asked. For grade C, ask in the kiosk.")
    lacking = [need for need in grade.needs if need.level == following and need.status == "unmet"]
    if lacking[0].need.code == "need.planned":  # the other needs of A+ follow from it
        del lacking[1:]
    remedies = (_BY_EVIDENCE.get(need.evidence.code) or REMEDIES[need.need.code] for need in lacking)
    return tr("For grade {level}: {steps}.", level=following, steps=tr("; ").join(dict.fromkeys(map(tr, remedies))))


def headline(results: Results) -> str:
    scores_only = tr("That grade is about the scores, not the labels.") * bool(results.posterior.labels)
    said = tr(
        "The design and the checks earn grade {level}, on a scale from E to A+.", level=results.posterior.grade.level
    )
    return sentences(said, scores_only, remedy(results))


def blocks(results: Results) -> list[Block]:
    if not results.scored:
        return []
    grade = results.posterior.grade
    rows = [
        [need.level, word(need.need), tr(_STATUS[need.status]), notice(results, need.evidence)] for need in grade.needs
    ]
    caption = tr(
        "Each level needs all those before it. The grade is about the evidence that the scale is stable; "
        "it does not say that the questions measure the right thing."
    )
    header = [tr("Level"), tr("Need"), tr("Status"), tr("Evidence")]
    return [
        Text(headline(results)),
        Table(tr("Why the grade is {level}", level=grade.level), header, rows, (), caption),
    ]
