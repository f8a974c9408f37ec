"""When a study is done, in plain words."""

from engine.study.definition import Goal
from engine.study.kinds import Targets
from ui.i18n.text import tr


def goal_text(goal: Goal, targets: Targets) -> str:
    sure = f"{100 * goal.confidence:g}"
    if targets == "respondents" or goal.kind == "personal":
        if goal.respondents:
            return tr("Each person gets a result of their own. Done when {n:,} have answered.", n=goal.respondents)
        return tr("Each person gets a result of their own. Ask as many as you like.")
    if goal.kind == "labels" and targets == "stimuli":
        done = tr("Done when every label is {sure}% sure.", sure=sure)
    elif goal.kind == "best" and goal.keep > 1:
        done = tr("Done when the best {n:,} are {sure}% sure.", n=goal.keep, sure=sure)
    elif goal.kind == "best":
        done = tr("Done when the winner is {sure}% sure.", sure=sure)
    elif targets == "levels":
        done = tr("Done when it is known how much each feature counts. Small differences may stay open.")
    else:
        done = tr("Done when the broad order is known. Close ones may stay tied.")
    people = tr("It takes at least {n:,} people, and more if they disagree.", n=goal.min_respondents)
    return f"{done} {people}" if goal.min_respondents > 1 else done
