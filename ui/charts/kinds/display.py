"""All that the charts and the report do differently for each kind of study."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from engine.study.definition import Definition
from engine.study.kinds import Targets
from ui.charts.blocks import Block, Figure, Summary
from ui.charts.drawing.bars import Bar
from ui.charts.kinds import respondents, stimuli, stimuli_headline
from ui.charts.options import headline, names, worths
from ui.charts.targets import stimulus_name
from ui.i18n.text import mark
from ui.operations.results import Results


@dataclass(frozen=True)
class Display:
    scores: Callable[[Results, str], Iterator[Block]]  # on one dimension
    headline: Callable[[Results, str], Summary]  # on one dimension
    goal_bars: Callable[[Results], Iterator[Bar]]
    own_scores: Callable[[Results], Mapping[str, Sequence[str]]]  # by code, for the list of respondents
    # On one dimension, by a factor's labels, with their legend, within a height. A camp's label is its number.
    side_by_side: Callable[[Results, str, str, Sequence[str], list[str], int], Figure]
    target_name: Callable[[Results, str], str]
    difference: str  # the axis of contrasts, to be translated


_DISPLAYS: dict[Targets, Display] = {
    "stimuli": Display(
        stimuli.scores,
        stimuli_headline.headline,
        stimuli.goal_bars,
        own_scores=lambda _: {},
        side_by_side=stimuli.side_by_side,
        target_name=stimulus_name,
        difference=mark("Difference in score"),
    ),
    "levels": Display(
        worths.scores,
        headline.headline,
        stimuli.goal_bars,
        own_scores=lambda _: {},
        side_by_side=worths.side_by_side,
        target_name=names.target_name,
        difference=mark("Difference in worth, against the base level"),
    ),
    "respondents": Display(
        respondents.scores,
        respondents.headline,
        respondents.goal_bars,
        own_scores=respondents.own_scores,
        side_by_side=stimuli.side_by_side,
        target_name=lambda _, name: name,
        difference=mark("Difference in score"),
    ),
}


def display_of(definition: Definition) -> Display:
    display = _DISPLAYS[definition.kind.targets]
    if not definition.kind.scores_tastes:
        return display
    return replace(display, goal_bars=respondents.goal_bars)
