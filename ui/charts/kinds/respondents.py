"""The results of a study that scores its respondents."""

from collections.abc import Iterator
from functools import partial

from engine.analysis.factors import visit_order
from engine.analysis.progress import respondents_so_far
from engine.analysis.summaries.headlines import middle_half
from ui.charts import cutoff
from ui.charts.bars import Bar, towards
from ui.charts.blocks import Block, Figure
from ui.charts.intervals import Row, draw_caterpillar
from ui.charts.targets import score_axis, scores_on, titled_on
from ui.charts.words import number, quoted, titled
from ui.i18n.text import tr
from ui.operations.results import Results


def scores(results: Results, dimension: str) -> Iterator[Block]:
    rows = [Row(titled(s.target, s.visit or ""), [s]) for s in scores_on(results, dimension) if s.answers]
    along = tr("Respondents' visits, from the highest score down")
    line = results.definition.cutoff
    mark = None if line is None else (tr("The line: {score}", score=f"{line:g}"), line)
    yield Figure(
        titled_on(results, tr("Scores"), dimension),
        tr("Each dot is one respondent on one visit, and its line is the 95% interval. People are not ranked."),
        partial(draw_caterpillar, parts=[rows], axis=score_axis(results, dimension), along=along, mark=mark),
    )


def headline(results: Results, dimension: str) -> Iterator[str]:
    if placed := list(cutoff.headline(results, dimension)):
        yield from placed  # sittings stop at a side, so how well scores tell people apart is beside the point
        return
    means, name = [score.mean for score in scores_on(results, dimension) if score.answers], quoted(dimension)
    if len(means) == 1:
        yield tr("On {dimension}, the one score so far is {score}.", dimension=name, score=number(means[0]))
        return
    low, high = map(number, middle_half(means))
    yield tr(
        "On {dimension}, the middle half of the scores lie between {low} and {high}.",
        dimension=name,
        low=low,
        high=high,
    )
    if (reliability := results.posterior.uncertainty.reliability.get(dimension)) is not None:
        reliability = round(reliability, 2)  # as it is printed
        if reliability >= 0.8:
            yield tr("The answers tell people apart well (reliability {value}).", value=number(reliability))
        elif reliability >= 0.5:
            yield tr("The answers tell people apart only roughly (reliability {value}).", value=number(reliability))
        else:
            yield tr("The answers hardly tell people apart (reliability {value}).", value=number(reliability))


def own_scores(results: Results) -> dict[str, list[str]]:
    """For each person and dimension, the scores from visit to visit."""
    own: dict[str, dict[str, list[str]]] = {}
    for score in sorted(results.posterior.theta, key=lambda score: visit_order(score.visit or "")):
        if score.answers:
            own.setdefault(score.target, {}).setdefault(score.dimension, []).append(number(score.mean))
    then = tr(", then ")
    return {code: [f"{name} {then.join(means)}" for name, means in found.items()] for code, found in own.items()}


def goal_bars(results: Results) -> Iterator[Bar]:
    if wanted := results.definition.goal.respondents:
        yield towards(tr("Respondents"), respondents_so_far(results.study), wanted)
