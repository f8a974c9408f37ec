"""How sure a finding is, in the words that every kind of study shares."""

from scipy.special import expit

from engine.analysis.comparisons.best import Best
from engine.analysis.progress import FEWEST_TO_ESTIMATE
from ui.charts.words import count, percent, rounded_down, sentences
from ui.i18n.text import mark, tr
from ui.operations.results import Results


def confidence_of(results: Results) -> str:
    return f"{100 * results.definition.goal.confidence:g}%"


def clearly(results: Results) -> str:
    return tr("“Clearly” means at least {confidence} likely.", confidence=confidence_of(results))


def how_sure_of_best(results: Results, dimension: str, best: Best) -> str:
    margin, chance = results.definition.goal.margin, best.probability or 0
    meaning = mark("“Meaningfully” means by more than {margin:g} in score.")
    if results.posterior.uncertainty.units[dimension].meaning.code == "unit.log-odds":
        meaning = mark("“Meaningfully” means that a typical person would prefer the other more than {n} times in 100.")
    sure = percent(min(chance, 0.999) if best.reached else rounded_down(chance))
    said = tr("It is {chance} likely that no other is meaningfully better.", chance=sure)
    return sentences(said, tr(meaning, margin=margin, n=round(100 * expit(margin))))


def few_people(results: Results) -> str:
    """Empty once there are enough to speak of people in general."""
    people = results.posterior.observations.respondents
    said = tr("Only {people} so far: too few to tell how others would answer.", people=count(people, "respondent"))
    return said * (people < min(FEWEST_TO_ESTIMATE, results.definition.goal.min_respondents))
