"""Win rates, which a chart of stimuli plots in place of scores wherever they can be compared."""

from dataclasses import dataclass

from engine.analysis.comparisons.contrasts import Mean
from engine.analysis.scores.theta import Score
from engine.analysis.scores.win_rates import WinRate
from ui.charts.targets import Component, components_on, score_axis
from ui.charts.words import NOTHING, Interval, percent_interval
from ui.i18n.text import mark, tr
from ui.operations.results import Results

WIN_RATE = mark("A win rate is how often a person drawn at random would choose it over one of its rivals.")


@dataclass(frozen=True)
class Plotted:
    """What the charts of one dimension plot."""

    chances: bool  # win rates, or else scores
    axis: str

    @classmethod
    def on(cls, results: Results, dimension: str) -> "Plotted":
        """A win rate is within its set, so where yes/no answers put sets on one scale, only scores compare."""
        stimuli, components = results.definition.stimulus_by_id, components_on(results, dimension)
        within_sets = all(len({stimuli[score.target].set for score in each.scores}) == 1 for each in components)
        rated = all(score.win_rate for each in components for score in each.scores)
        if not (within_sets and rated and any(g.edges for g in results.posterior.graph if g.dimension == dimension)):
            return cls(False, score_axis(results, dimension))
        return cls(
            True, tr("How often it is passed over") if is_reversed(results, dimension) else tr("How often it is chosen")
        )

    def value(self, found: Score | Mean) -> Interval:
        return found.win_rate if self.chances and found.win_rate else found

    def in_order(self, component: Component) -> list[Score]:
        return sorted(component.scores, key=lambda score: -self.value(score).mean)


def is_reversed(results: Results, dimension: str) -> bool:
    """Whether a stimulus wins by not being chosen, in the question that the win rates are for."""
    asked = (q for q in results.definition.scored_questions if q.kind == "pair" and q.dimension == dimension)
    return next(((question.sign < 0) != (question.id in results.fit.miskeyed) for question in asked), False)


def meaning(results: Results, dimension: str) -> str:
    if is_reversed(results, dimension):
        return tr(
            "The question is reversed, so a win rate is how often a person drawn at random passes it over for a rival."
        )
    return tr(WIN_RATE)


def cell(rate: WinRate | None) -> str:
    return percent_interval(rate) if rate else NOTHING
