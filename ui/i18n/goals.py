"""When a study is done, in plain words."""

from engine.study.goal import Goal
from engine.study.kinds import Targets
from ui.i18n.text import tr

BROAD = 0.5  # the precision that gives a broad order


def goal_text(goal: Goal, targets: Targets) -> str:
    people = tr("That may take dozens of people, or hundreds. An estimate comes once some have answered.")
    if goal.kind == "labels":
        people = tr("Several people must answer for each one.")
    pooled = targets != "respondents" and goal.kind != "personal" and goal.min_respondents > 1
    return f"{done_when(goal, targets)} {people}" if pooled else done_when(goal, targets)


def done_when(goal: Goal, targets: Targets) -> str:
    sure = f"{100 * goal.confidence:g}"
    if targets == "respondents" or goal.kind == "personal":
        if goal.respondents:
            return tr("Each person gets a result of their own. Done when {n:,} have answered.", n=goal.respondents)
        return tr("Each person gets a result of their own. Ask as many as you like.")
    if goal.kind == "labels" and targets == "stimuli":
        return tr("Done when every label is {sure}% sure.", sure=sure)
    if goal.kind == "best" and goal.keep > 1:
        return tr("Done when the best {n:,} are {sure}% sure.", n=goal.keep, sure=sure)
    if goal.kind == "best":
        return tr("Done when the winner is {sure}% sure.", sure=sure)
    if targets == "levels":
        return tr("Done when each feature's worth is known. Small differences may stay open.")
    if goal.precision < BROAD:
        return tr("Done when each one is measured precisely, not just put in order.")
    return tr("Done when the broad order is known. Close ones may stay tied.")
