"""The results of a study that scores stimuli."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.analysis.comparisons.contrasts import Mean
from engine.analysis.progress import respondents_so_far
from engine.analysis.scores.theta import Score
from engine.analysis.summaries.headlines import share_of_confidence, share_of_precision
from ui.charts.blocks import Block, Figure, Text
from ui.charts.drawing.bars import Bar, towards
from ui.charts.drawing.intervals import Row, draw_caterpillar, draw_forest, extent, packed
from ui.charts.kinds.ranking import ranks
from ui.charts.targets import components_on, dimension_name, listed, scores_on, stimulus_name, titled_on
from ui.charts.win_rates import Plotted, cell, meaning
from ui.charts.words import factor_name, interval, number, percent, quoted, sentences, titled
from ui.i18n.text import mark, tr
from ui.operations.results import Results

ROWS, PICTURED_ROWS = 60, 20
FEWEST_FOR_AN_OVERVIEW = 25


def scores(results: Results, dimension: str) -> Iterator[Block]:
    rank = ranks(results, dimension)
    plotted, rated = Plotted.on(results, dimension), any(score.win_rate for score in scores_on(results, dimension))

    def row(score: Score) -> Row:
        stimulus = results.definition.stimulus_by_id[score.target]
        columns = [cell(score.win_rate)] * rated + [interval(score), rank[stimulus.id]]
        name, picture = stimulus_name(results, stimulus.id), results.thumbnails.get(stimulus.id)
        return Row(name, [plotted.value(score)], columns, picture, hollow=not stimulus.showable)

    components = [
        (component.name, [row(score) for score in plotted.in_order(component)])
        for component in components_on(results, dimension)
    ]
    everything, apart = [row for _, rows in components for row in rows], len(components) > 1
    title = titled_on(results, tr("Win rates") if plotted.chances else tr("Scores"), dimension)
    axis, chances = plotted.axis, plotted.chances
    caution = " " + tr("Do not compare across sets or parts: no answers link them.") if apart else ""
    figures = packed(components, PICTURED_ROWS if results.thumbnails else ROWS)
    if len(everything) >= FEWEST_FOR_AN_OVERVIEW:
        along = tr("Sets or parts, each from its highest down") if apart else tr("Stimuli, from the highest down")
        yield Figure(
            titled(title, tr("overview")),
            tr("Each dot is a stimulus, and its line is the 95% interval.") + caution,
            partial(draw_caterpillar, runs=[rows for _, rows in components], axis=axis, along=along, chances=chances),
        )
    caption = tr("Lines and ranks show what is still possible, with 95% probability.") + caution
    if rated:
        caption = sentences(meaning(results, dimension), tr("It follows the score."), caption)
    if any(row.hollow for row in everything):
        caption += " " + tr("A hollow dot is retired or fails a hard check.")
    header = [tr("Win rate [95% interval]")] * rated + [tr("Score [95% interval]"), tr("Rank")]
    limits = extent(everything)
    for name, rows in figures:
        draw = partial(draw_forest, rows=rows, axis=axis, header=header, limits=limits, chances=chances)
        yield Figure(titled(title, name if len(figures) > 1 else ""), caption, draw, detail=len(figures) > 1)
    if unasked := [score.target for score in scores_on(results, dimension) if not score.answers]:
        names = {"dimension": quoted(dimension_name(results, dimension)), "names": listed(results, unasked, 5)}
        yield Text(tr("No answers yet on {dimension} for {names}.", **names), "muted")


def side_by_side(
    results: Results, dimension: str, factor: str, labels: Sequence[str], legend: list[str], height: int
) -> Figure:
    """Several views of the stimuli. Where they do not all fit, those on which the views differ most."""
    plotted, caption = Plotted.on(results, dimension), ""
    views = [_view(results, dimension, factor, label) for label in labels]
    values = [{name: plotted.value(found) for name, found in view.items()} for view in views]

    def gap(name: str) -> float:
        means = [view[name].mean for view in values if name in view]
        return max(means) - min(means)

    components = [
        (component.name, [score.target for score in plotted.in_order(component)])
        for component in components_on(results, dimension)
    ]
    seen = [name for _, names in components for name in names if any(name in view for view in views)]
    most = height // max(9 * len(views) + 10, 34 if results.thumbnails else 28) // min(len(components), 2)
    kept = set(sorted(seen, key=gap, reverse=True)[:most])
    if len(kept) < len(seen):
        caption = tr("Shown are the {n} of {all} stimuli on which they differ most.", n=len(kept), all=len(seen))
    rows = []
    for heading, names in components:
        own = [
            Row(stimulus_name(results, name), [view.get(name) for view in values], (), results.thumbnails.get(name))
            for name in names
            if name in kept
        ]
        rows += [Row(heading), *own] if heading and own else own
    draw = partial(draw_forest, rows=rows, axis=plotted.axis, series=legend, chances=plotted.chances)
    title = mark("Win rates by {factor}") if plotted.chances else mark("Scores by {factor}")
    return Figure(titled_on(results, tr(title, factor=factor_name(factor)), dimension), caption, draw)


def _view(results: Results, dimension: str, factor: str, label: str) -> dict[str, Score | Mean]:
    found: Sequence[Score | Mean] = [
        m for m in results.posterior.contrasts.means if (m.factor, m.label) == (factor, label)
    ]
    found = results.posterior.disagreement.camps[int(label) - 1].theta if factor == "camp" else found
    return {each.target or "": each for each in found if each.dimension == dimension}


def goal_bars(results: Results) -> Iterator[Bar]:
    posterior, goal = results.posterior, results.definition.goal
    yield Bar(tr("Whole goal"), posterior.progress.share, percent(posterior.progress.share))
    for dimension, best in (posterior.best or {}).items():
        if dimension not in results.definition.retired_dimensions:
            name = tr(
                "Best {keep} on {dimension}", keep=goal.keep, dimension=quoted(dimension_name(results, dimension))
            )
            label = tr("probability {have}, goal {want}", have=percent(best.probability), want=percent(goal.confidence))
            yield Bar(name, share_of_confidence(best.probability or 0, goal.confidence), label)
    for found in posterior.raters.labelling[:20]:
        name = tr(
            "Labels settled for {question}", question=quoted(results.definition.question_by_id[found.question].text)
        )
        yield towards(name, found.settled, found.stimuli)
    if not (posterior.best or posterior.raters.labelling) and (sd := posterior.uncertainty.largest_sd):
        label = tr("largest SD {have}, goal {want}", have=number(sd), want=number(goal.precision))
        yield Bar(tr("Precision"), share_of_precision(sd, goal.precision), label)
    if goal.min_respondents:
        yield towards(tr("Respondents"), respondents_so_far(results.study), goal.min_respondents)
