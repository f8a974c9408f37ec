"""All that the charts and the report do differently for each kind of study."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from engine.study.definition import Definition
from engine.study.kinds import Targets
from ui.charts.bars import Bar
from ui.charts.blocks import Block, Figure
from ui.charts.kinds import respondents, stimuli, stimuli_headline
from ui.charts.options import headline, methods, names, worths
from ui.i18n.text import mark
from ui.operations.results import Results


@dataclass(frozen=True)
class Display:
    scores: Callable[[Results, str], Iterator[Block]]  # on one dimension
    headline: Callable[[Results, str], Iterator[str]]  # on one dimension
    goal_bars: Callable[[Results], Iterator[Bar]]
    own_scores: Callable[[Results], Mapping[str, Sequence[str]]]  # by code, for the list of respondents
    # On one dimension, by a factor's labels, with their legend. A camp's label is its number.
    side_by_side: Callable[[Results, str, str, Sequence[str], list[str]], Figure]
    target_name: Callable[[Results, str], str]
    difference: str  # the axis of contrasts, to be translated
    # The rest is English, for the methods and the ethics list.
    goal: Callable[[Results], str]
    subject: str  # what respondents answer about
    asked_about: str  # the same, with the count of stimuli
    adaptive_aim: str
    unfitted: str  # which answers bear on attention only
    contrast_prior: str
    noun: str = "stimulus"  # what gets tastes and verdicts
    pair_form: str = "a Bradley\u2013Terry form for pairs of stimuli"
    design: Callable[[Results], Iterable[str]] = lambda _: ()
    measures: Callable[[Results], Iterable[str]] = stimuli.measures  # what is reported beside the scores


_DISPLAYS: dict[Targets, Display] = {
    "stimuli": Display(
        stimuli.scores,
        stimuli_headline.headline,
        stimuli.goal_bars,
        own_scores=lambda _: {},
        side_by_side=stimuli.side_by_side,
        target_name=lambda _, name: name,
        difference=mark("Difference in score"),
        goal=stimuli.goal,
        subject="Stimuli that they are shown",
        asked_about="{stimuli}",
        adaptive_aim="the scores",
        unfitted="attention checks",
        contrast_prior="",
    ),
    "levels": Display(
        worths.scores,
        headline.headline,
        stimuli.goal_bars,
        own_scores=lambda _: {},
        side_by_side=worths.side_by_side,
        target_name=names.target_name,
        difference=mark("Difference in worth, against the base level"),
        goal=methods.goal,
        subject="Options made of attributes, two at a time",
        asked_about="pairs of options",
        adaptive_aim="the worths",
        unfitted="attention checks",
        contrast_prior="",
        noun="level",
        pair_form="a mixed logit form for pairs of options (Train, 2009)",
        design=methods.design,
        measures=methods.measures,
    ),
    "respondents": Display(
        respondents.scores,
        respondents.headline,
        respondents.goal_bars,
        own_scores=respondents.own_scores,
        side_by_side=stimuli.side_by_side,
        target_name=lambda _, name: name,
        difference=mark("Difference in score"),
        goal=respondents.goal,
        subject="Themselves",
        asked_about="themselves",
        adaptive_aim="the respondent's own score",
        unfitted="repeats or attention checks",
        contrast_prior="For the effects compared, the prior was multiplied by the spread, to leave no mass at 0.",
    ),
}


def display_of(definition: Definition) -> Display:
    display = _DISPLAYS[definition.kind.targets]
    if not definition.kind.scores_tastes:
        return display
    aim = "the respondent's own scores"
    return replace(display, goal_bars=respondents.goal_bars, goal=respondents.goal, adaptive_aim=aim)
