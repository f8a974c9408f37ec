"""Under the goal `cutoff`: how many people are on each side of the line, and each of them against it."""

from collections import Counter
from collections.abc import Iterator

from engine.analysis.cutoff import side_of
from engine.analysis.factors import visit_order
from engine.analysis.scores import Score
from ui.charts.blocks import Block, Table, Text
from ui.charts.targets import UNNAMED, answered_dimensions, dimension_name, scores_on, titled_on
from ui.charts.words import SCREENS, chance, interval, quoted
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


def headline(results: Results, dimension: str) -> Iterator[str]:
    in_order = sorted(_placed(results, dimension), key=lambda each: visit_order(each[0].visit or ""))
    if latest := Counter({score.target: side for score, side in in_order}.values()):
        said = tr(
            "People at their latest visit: {above:,} above the line of {line:g}, {below:,} below it, "
            "and {cannot_tell:,} for whom the answers cannot tell.",
            line=results.definition.cutoff,
            **{side: latest[side] for side in _SIDES},
        )
        name = quoted(dimension_name(results, dimension))
        yield said if results.fit.dimensions == (UNNAMED,) else tr("{name}: {finding}", name=name, finding=said)
        yield tr(SCREENS)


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
        if records:
            title = titled_on(results, tr("Each person against the line"), dimension)
            found += [Text(" ".join(headline(results, dimension))), Table.of(title, records, [3, 4, 5], caption)]
    return found
