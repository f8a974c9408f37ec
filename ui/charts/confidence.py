"""How sure a finding is, in the words that every kind of study shares."""

from engine.analysis.best import Best
from ui.charts.words import percent, rounded_down, sentences
from ui.i18n.text import tr
from ui.operations.results import Results


def clearly(results: Results) -> str:
    return tr(
        "“Clearly” means at least {confidence} likely.", confidence=f"{100 * results.definition.goal.confidence:g}%"
    )


def how_sure_of_best(results: Results, best: Best, chance: float) -> str:
    goal = results.definition.goal
    said = tr(
        "It is {chance} likely that nothing else is better by enough to matter ({margin} in score).",
        chance=percent(min(chance, 0.999) if best.reached else rounded_down(chance)),
        margin=f"{goal.margin:g}",
    )
    return sentences(said, tr("The goal is {goal}.", goal=f"{100 * goal.confidence:g}%") * (not best.reached))
