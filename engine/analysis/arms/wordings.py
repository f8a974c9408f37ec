"""Two wordings of one dimension, each put to its own arms. Their fits are apart, so their errors are independent."""

from collections.abc import Callable, Mapping
from typing import Literal

from scipy.special import ndtri

from engine.analysis.arms.asked import Asked, difference, share
from engine.analysis.arms.findings import Bounded, WordingComparison, WordingDifference
from engine.analysis.estimates import Z95
from engine.arrays import numbered

Figures = Mapping[str | None, Bounded]


def _win_rates(asked: Asked) -> Figures:
    rated = (score for score in asked.scores if score.answers and score.win_rate)
    return {score.target: Bounded.model_validate(score.win_rate, from_attributes=True) for score in rated}


def _yes(asked: Asked) -> Figures:
    """About oneself, where one question was put to all: an adaptive choice would pick who is asked."""
    first = {(s.respondent.id, s.visit): a for s, a in reversed(asked.rows)}
    answering = {(s.respondent.id, s.visit) for s in asked.study.sittings if s.answers}
    questions = list(asked.questions.values())
    if asked.study.definition.kind.shows_stimuli or [q.kind for q in questions] != ["yesno"] or answering - set(first):
        return {}
    said = {key: answer.value == "yes" for key, answer in first.items() if not answer.missing}
    found = share(list(said.values()), numbered(person for person, _ in said))
    return {None: found} if isinstance(found, Bounded) else {}


def _scores(asked: Asked) -> Figures:
    scored = (score for score in asked.scores if score.answers and asked.study.definition.kind.shows_stimuli)
    return {score.target: Bounded.model_validate(score, from_attributes=True) for score in scored}


_MEASURES: dict[Literal["win_rate", "yes", "score"], Callable[[Asked], Figures]] = {
    "win_rate": _win_rates,
    "yes": _yes,
    "score": _scores,
}


def wording_comparison(dimension: str, a: Asked, b: Asked) -> WordingComparison:
    """A win rate or a score is against the other stimuli, so both parts must have had the same ones."""
    for measure, figures in _MEASURES.items():
        first, second = figures(a), figures(b)
        if first and first.keys() == second.keys() and (measure != "score" or _unit(a) == _unit(b)):
            chance = (1 - a.study.definition.goal.confidence) / 2 / len(first)  # Bonferroni's
            stretch = float("inf") if a.withheld or b.withheld else -ndtri(chance) / Z95
            rows = [_judged(target, first[target], second[target], stretch) for target in first]
            return WordingComparison(dimension=dimension, a=a.part, b=b.part, measure=measure, differences=rows)
    return WordingComparison(dimension=dimension, a=a.part, b=b.part, measure="score", differences=[])


def _unit(asked: Asked) -> str:
    return asked.fit.units[asked.fit.dimensions.index(asked.dimension)]


def _judged(target: str | None, a: Bounded, b: Bounded, stretch: float) -> WordingDifference:
    gap = difference(a, b)
    above, below = gap.mean > stretch * (gap.mean - gap.lower), -gap.mean > stretch * (gap.upper - gap.mean)
    verdict: Literal["higher", "lower", "uncertain"] = "higher" if above else "lower" if below else "uncertain"
    return WordingDifference(target=target, a=a, b=b, difference=gap, verdict=verdict)
