"""Under the goal `cutoff`: how many people are on each side of the line, and each of them against it."""

from collections import Counter
from dataclasses import replace
from functools import partial

from engine.analysis.cutoff import side_of
from engine.analysis.factors import visit_order
from engine.analysis.scores import Score
from ui.charts.bars import Bar, draw_bars
from ui.charts.blocks import Block, Figure, Summary, Table, Text
from ui.charts.targets import answered_dimensions, asked, scores_on, titled_on
from ui.charts.words import OWN_PAGE, SCREENS, about, chance, count, interval, percent, sentences
from ui.i18n.text import mark, tr
from ui.operations.results import Results

_SIDES = {"above": mark("Above"), "below": mark("Below"), "cannot_tell": mark("Cannot tell")}


def _placed(results: Results, dimension: str) -> list[tuple[Score, str]]:
    """Nobody is placed on a scale that the answers contradict."""
    confidence, sound = results.definition.goal.confidence, dimension not in results.withheld.no_scale
    return [
        (score, side_of(score.above, confidence) if sound else "cannot_tell")
        for score in scores_on(results, dimension)
        if score.answers and score.above is not None
    ]


def summary(results: Results, dimension: str) -> Summary | None:
    in_order = sorted(_placed(results, dimension), key=lambda each: visit_order(each[0].visit or ""))
    if not (latest := Counter({score.target: side for score, side in in_order}.values())):
        return None
    n, confidence = latest.total(), f"{100 * results.definition.goal.confidence:g}%"
    answer = tr(
        "Of {people}: {above:,} above the line, {below:,} below it, and {cannot_tell:,} too close to tell.",
        people=count(n, "respondent"),
        **{side: latest[side] for side in _SIDES},
    )
    bars = [
        Bar(tr(name), latest[side], f"{latest[side]:,} ({percent(latest[side] / n)})", n)
        for side, name in _SIDES.items()
    ]
    caption = tr(
        "The line is a score of {line:g}. People count once, at their latest visit.", line=results.definition.cutoff
    )
    chart = Figure(titled_on(results, tr("Side of the line"), dimension), caption, partial(draw_bars, bars=bars))
    sure = tr("A person is put on a side only when that is at least {confidence} likely.", confidence=confidence)
    return Summary(answer, chart, [sentences(sure, tr(SCREENS))], see="cutoff")


def unnamed(results: Results) -> list[Block]:
    """For the report, which names nobody."""
    return [block for block in blocks(results) if isinstance(block, Text)]


def blocks(results: Results) -> list[Block]:
    found: list[Block] = []
    caption = tr("A side is named from a chance of {confidence:g}.", confidence=results.definition.goal.confidence)
    for dimension in answered_dimensions(results):
        records = [
            {
                tr("Code"): score.target,
                tr("Visit"): score.visit or "",
                tr("Side of the line"): tr(_SIDES[side]),
                tr("Chance above"): chance(score.above or 0),
                tr("Score [95% interval]"): interval(score),
                tr("Answers"): f"{score.answers:,}",
            }
            for score, side in sorted(_placed(results, dimension), key=lambda each: -(each[0].above or 0))
        ]
        if told := summary(results, dimension):
            title = titled_on(results, tr("Each person against the line"), dimension)
            said = about(asked(results, dimension), sentences(told.answer, *told.sure))
            table = Table.of(title, records, [3, 4, 5], sentences(caption, tr(OWN_PAGE)))
            found += [Text(said), replace(table, of_people=True)]
    return found
