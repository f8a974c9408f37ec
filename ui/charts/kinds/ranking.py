"""The charts of stimuli that fit the first screen."""

from functools import partial

from engine.analysis.raters.facets import FairScore
from engine.analysis.scores.theta import Score
from ui.charts.blocks import Figure
from ui.charts.drawing.bars import Bar, draw_bars
from ui.charts.drawing.intervals import FIRST_ROWS, Row, draw_forest, first_of
from ui.charts.targets import components_on, scores_on, stimulus_name, titled_on, unit_meaning
from ui.charts.win_rates import Plotted, meaning
from ui.charts.words import NOTHING, number, percent, sentences, span, titled
from ui.i18n.text import tr
from ui.operations.results import Results

MOST_UNPICTURED, LAST = 16, 2  # rows that fit; those kept from the end of a longer order
MOST_BARS, MOST_PICTURED_BARS = 20, 12


def ranks(results: Results, dimension: str) -> dict[str, str]:
    found = {
        rank.target: span(rank.lower, rank.upper) for rank in results.posterior.ranks if rank.dimension == dimension
    }
    stimuli = results.definition.scored_stimuli
    return {each.id: found.get(each.id, NOTHING) if each.passes else tr("fails a check") for each in stimuli}


def fair_scores(results: Results, dimension: str) -> dict[str, FairScore]:
    """Where grades alone give the scores, these say the same in the raters' own unit."""
    graded = (found for found in results.posterior.raters.facets if found.dimension == dimension)
    fair = {score.stimulus: score for found in graded for score in found.fair_scores}
    return {} if dimension in results.definition.dimensions else fair


def ranking(results: Results, dimension: str) -> Figure:
    """Of several sets that do not all fit, the first of each."""
    plotted, fair, rank = Plotted.on(results, dimension), fair_scores(results, dimension), ranks(results, dimension)
    if fair:
        axis = measure = tr("Adjusted grade")
        caption = tr(
            "The mean grade is adjusted for harsh or lenient raters, and drawn to the middle where grades are few."
        )
    elif plotted.chances:
        axis, measure, caption = plotted.axis, tr("Win rate"), meaning(results, dimension)
    else:
        axis, measure, caption = plotted.axis, tr("Score"), unit_meaning(results, dimension)

    best = (results.posterior.best or {}).get(dimension)
    marked = (
        dict.fromkeys(best.targets, tr("best") if best.reached else tr("ahead"))
        if best and best.probability and not best.divided
        else {}
    )

    def row(score: Score, within: str = "") -> Row:
        value, name = fair.get(score.target) or plotted.value(score), score.target
        columns = [percent(value.mean) if plotted.chances else number(value.mean, 1), rank[name]]
        columns += [marked.get(name, "")] * bool(marked)
        hollow = not results.definition.stimulus_by_id[name].showable
        return Row(titled(within, stimulus_name(results, name)), [value], columns, results.thumbnails.get(name), hollow)

    components = [(each.name, plotted.in_order(each)) for each in components_on(results, dimension)]
    if len(components) > 1 and sum(len(scores) + 1 for _, scores in components) > FIRST_ROWS:
        rows, cut = [row(scores[0], name) for name, scores in components], tr("Each row is the highest of its set.")
    else:
        rows, cut = [each for name, scores in components for each in (*[Row(name)] * bool(name), *map(row, scores))], ""
    lines = tr("Lines and ranks show what is still possible, with 95% probability.")
    header, most = [measure, tr("Rank"), *[""] * bool(marked)], FIRST_ROWS if results.thumbnails else MOST_UNPICTURED
    if len(components) == 1 and len(rows) > most:
        rows[FIRST_ROWS - LAST - 1 : -LAST] = [Row(tr("{n} not shown", n=f"{len(rows) - FIRST_ROWS + 1:,}"))]
    draw = partial(draw_forest, rows=rows[:most], axis=axis, header=header, chances=plotted.chances)
    caption = sentences(caption, lines, cut, first_of(most, len(rows)))
    return Figure(titled_on(results, tr("Ranking"), dimension), caption, draw)


def answers_so_far(results: Results, dimension: str) -> Figure:
    """In the study's own order, and without bars: either would be read as a ranking."""
    answers = {score.target: score.answers or 0 for score in scores_on(results, dimension)}
    names = [each.id for each in results.definition.scored_stimuli if each.showable and each.id in answers]
    said = {0: tr("not asked yet"), 1: tr("judged once")}
    often = {name: said.get(n) or tr("judged {n:,} times", n=n) for name, n in answers.items()}
    bars = [
        Bar(stimulus_name(results, name), 0, often[name], 0, results.thumbnails.get(name))
        for name in names[: MOST_PICTURED_BARS if results.thumbnails else MOST_BARS]
    ]
    caption = sentences(tr("How often each has been asked about. This is no ranking."), first_of(len(bars), len(names)))
    return Figure(titled_on(results, tr("Answers so far"), dimension), caption, partial(draw_bars, bars=bars))


def pairs_as_answered(results: Results, dimension: str) -> Figure | None:
    """Bare counts, which hold even where no scale does."""
    edges = [edge for graph in results.posterior.graph if graph.dimension == dimension for edge in graph.edges]
    bars = []
    for edge in sorted(edges, key=lambda edge: -edge.answers)[:FIRST_ROWS]:
        (_, loser), (wins, winner) = sorted([(edge.a_chosen, edge.a), (edge.answers - edge.a_chosen, edge.b)])
        name = tr("{a} over {b}", a=stimulus_name(results, winner), b=stimulus_name(results, loser))
        label = tr("{have} of {want}", have=f"{wins:,}", want=f"{edge.answers:,}")
        bars.append(Bar(name, wins / edge.answers, label, picture=results.thumbnails.get(winner)))
    caption = sentences(tr("How often each was chosen over the other."), first_of(len(bars), len(edges)))
    title = titled_on(results, tr("Each pair's own answers"), dimension)
    return Figure(title, caption, partial(draw_bars, bars=bars)) if bars else None
