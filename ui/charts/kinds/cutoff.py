"""Under the goal `cutoff`: how many people are on each side of the line, and each of them against it."""

from collections import Counter
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from engine.adaptive.person.scores import VisitScore
from engine.analysis.factors import visit_order
from engine.analysis.scores.cutoff import side_of
from engine.analysis.scores.theta import Score
from ui.charts.blocks import Block, Figure, Summary, Table, Text
from ui.charts.confidence import confidence_of
from ui.charts.drawing.bars import Bar, draw_bars
from ui.charts.targets import answered_dimensions, asked, scores_on, titled_on
from ui.charts.words import SCREENS, Interval, about, chance, count, interval, percent, sentences
from ui.i18n.text import mark, tr
from ui.operations.results import Results

_SIDES = {"above": mark("Above"), "below": mark("Below"), "cannot_tell": mark("Cannot tell")}


class _Placed(NamedTuple):
    code: str
    visit: str
    score: Interval
    above: float
    side: str


def _placed(results: Results, dimension: str) -> list[_Placed]:
    """As on each person's page. Nobody is placed on a scale that the answers contradict."""
    confidence, sound = results.definition.goal.confidence, dimension not in results.withheld.no_scale
    found: list[tuple[str, Score | VisitScore]] = [(s.target, s) for s in scores_on(results, dimension) if s.answers]
    if results.placings is not None:
        pages = ((code, own) for code, page in results.placings.items() for own in page if own.dimension == dimension)
        found = [(code, score) for code, own in pages for score in own.visits]
    return [
        _Placed(
            code, score.visit or "", score, score.above, side_of(score.above, confidence) if sound else "cannot_tell"
        )
        for code, score in found
        if score.above is not None
    ]


def summary(results: Results, dimension: str) -> Summary | None:
    in_order = sorted(_placed(results, dimension), key=lambda each: visit_order(each.visit))
    if not (latest := Counter({each.code: each.side for each in in_order}.values())):
        return None
    n, confidence = latest.total(), confidence_of(results)
    answer = tr(
        "Of {people}: {above:,} above the line, {below:,} below it, and {cannot_tell:,} too close to tell.",
        people=count(n, "respondent"),
        **{side: latest[side] for side in _SIDES},
    )
    bars = [
        Bar(tr(name), latest[side], f"{latest[side]:,} ({percent(latest[side] / n)})", n, series=series)
        for (side, name), series in zip(_SIDES.items(), (1, 0, None), strict=True)
    ]
    caption = tr(
        "The line is a score of {line:g}. Above it means more of what was asked about. People count once, at their "
        "latest visit.",
        line=results.definition.cutoff,
    )
    chart = Figure(titled_on(results, tr("Side of the line"), dimension), caption, partial(draw_bars, bars=bars))
    sure = tr("A person is put on a side only when that is at least {confidence} likely.", confidence=confidence)
    return Summary(answer, chart, [sentences(sure, tr(SCREENS))], see="cutoff")


def unnamed(results: Results) -> list[Block]:
    """For the report, which names nobody, and gives the count that the export would."""
    told = (block for block in blocks(replace(results, placings=None)) if isinstance(block, Text))
    return [Text(about(tr("By the full fit"), block.text)) for block in told]


def blocks(results: Results) -> list[Block]:
    found: list[Block] = []
    caption = tr("A side is named from a chance of {confidence:g}.", confidence=results.definition.goal.confidence)
    for dimension in answered_dimensions(results):
        placed = sorted(_placed(results, dimension), key=lambda each: -each.above)
        repeated = len({each.visit for each in placed}) > 1
        records = [
            {
                tr("Code"): each.code,
                tr("Visit"): each.visit * repeated,
                tr("Side of the line"): tr(_SIDES[each.side]),
                tr("Chance above"): chance(each.above),
                tr("Score [95% interval]"): interval(each.score),
            }
            for each in placed
        ]
        if told := summary(results, dimension):
            title = titled_on(results, tr("Each person against the line"), dimension)
            said = about(asked(results, dimension), sentences(told.answer, *told.sure))
            table = Table.of(title, records, [3, 4], caption).filled()
            found += [Text(said), replace(table, of_people=results.has_pages)]
    return found
