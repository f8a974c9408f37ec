"""How sure a finding is, in the words that every kind of study shares."""

from engine.analysis.best import Best
from engine.analysis.progress import FEWEST_TO_ESTIMATE
from ui.charts.words import count, percent, rounded_down
from ui.i18n.text import tr
from ui.operations.results import Results


def clearly(results: Results) -> str:
    return tr(
        "“Clearly” means at least {confidence} likely.", confidence=f"{100 * results.definition.goal.confidence:g}%"
    )


def how_sure_of_best(best: Best, chance: float) -> str:
    return tr(
        "It is {chance} likely that no other is meaningfully better.",
        chance=percent(min(chance, 0.999) if best.reached else rounded_down(chance)),
    )


def few_people(results: Results) -> str:
    """Empty once there are enough to speak of people in general."""
    people = results.posterior.observations.respondents
    said = tr("Only {people} so far: too few to tell how others would answer.", people=count(people, "respondent"))
    return said * (people < min(FEWEST_TO_ESTIMATE, results.definition.goal.min_respondents))
