"""For options, and under the goal `personal`: what each person clearly puts high and low, and how many do so."""

from functools import partial

import numpy as np

from engine.analysis.summaries.own_sides import OwnSides, own_sides
from ui.charts.bars import Bar, draw_bars
from ui.charts.blocks import Block, Figure, Summary, Table, Text
from ui.charts.confidence import clearly, few_people
from ui.charts.intervals import FIRST_ROWS, first_of
from ui.charts.targets import answered_dimensions, stimulus_name, titled_on
from ui.charts.words import NOTHING, OWN_PAGE, quoted, sentences
from ui.i18n.text import mark, tr
from ui.operations.results import Results

MOST_NAMED = 3
_HOW = {  # by whether they are levels
    False: mark(
        "High and low are against the person's own average, each with a chance of at least {confidence:g}. "
        "Visits are pooled."
    ),
    True: mark(
        "A level is high or low for a person against their average for its attribute, each with a chance of at least "
        "{confidence:g}. Visits are pooled. The export has each person's worths, in personal-scores.csv."
    ),
}


def _sides(results: Results, dimension: str) -> OwnSides | None:
    wanted = dimension not in results.withheld.no_scale
    return own_sides(results.fit, dimension, results.definition.goal.confidence) if wanted else None


def _names(results: Results) -> list[str]:
    return [stimulus_name(results, stimulus.id) for stimulus in results.definition.scored_stimuli]


def headline(results: Results, dimension: str) -> Summary | None:
    if not (results.definition.kind.scores_tastes and (sides := _sides(results, dimension))):
        return None
    if few := few_people(results):
        own = Summary(tr("Each person has a result of their own."), sure=[few], see="personal")
        return own if results.definition.has_own_results else Summary(few, see="personal")
    high, low, n, names = sides.high.sum(0), sides.low.sum(0), len(sides.codes), _names(results)
    if results.definition.kind.composes_options:  # that all like the lowest price is no finding
        telling = np.minimum(high, low)
        said = mark("People differ most on {name}: it is clearly high for {high:,} of {n:,}, and low for {low:,}.")
    else:
        telling, said = high, mark("{name} is most often a priority: it is clearly high for {high:,} of {n:,} people.")
    order, stimuli = np.lexsort((low - high, -telling))[:FIRST_ROWS], results.definition.scored_stimuli
    first, label = order[0], mark("high for {high:,}, low for {low:,}")
    answer = tr(said, name=quoted(names[first]), high=int(high[first]), low=int(low[first]), n=n)
    bars = [
        Bar(
            names[t],
            high[t],
            tr(label, high=int(high[t]), low=int(low[t])),
            n,
            results.thumbnails.get(stimuli[t].id),
            against=low[t],
        )
        for t in order
    ]
    caption = tr("Blue, from the left: people who clearly put it above their own average. Orange: below.")
    title = titled_on(results, tr("How many people put each high"), dimension)
    chart = Figure(title, sentences(caption, first_of(len(bars), len(names))), partial(draw_bars, bars=bars))
    clear = tr("{clear:,} of {n:,} people clearly put something high.", clear=int(sides.high.any(1).sum()), n=n)
    sure = [sentences(clear, clearly(results))]
    return Summary(answer, chart, sure, see="personal") if telling.any() else None


def unnamed(results: Results) -> list[Block]:
    """For the report, which names nobody."""
    how = tr(_HOW[results.definition.kind.composes_options], confidence=results.definition.goal.confidence)
    found = [_by_target(results, dimension, sides) for dimension, sides in _all_sides(results)]
    return [Text(how), *found] if found else []


def blocks(results: Results) -> list[Block]:
    found = [_by_person(results, dimension, sides) for dimension, sides in _all_sides(results)]
    return [*found, *([] if _pages_only(results) else unnamed(results))]


def _pages_only(results: Results) -> bool:
    """With so few people the full fit and a person's own page are furthest apart, so the page alone gives verdicts."""
    return results.definition.has_own_results and bool(few_people(results))


def _all_sides(results: Results) -> list[tuple[str, OwnSides]]:
    return [(name, sides) for name in answered_dimensions(results) if (sides := _sides(results, name))]


def _by_target(results: Results, dimension: str, sides: OwnSides) -> Table:
    names, high, low = _names(results), sides.high.sum(0), sides.low.sum(0)
    order = range(len(names)) if results.definition.kind.composes_options else np.argsort(low - high, kind="stable")
    rows = [[names[t], *(f"{n:,}" for n in (high[t], low[t], len(sides.codes) - high[t] - low[t]))] for t in order]
    title = titled_on(results, tr("How many people put each high or low"), dimension)
    return Table(title, ["", tr("High for"), tr("Low for"), tr("Not clear for")], rows, [1, 2, 3])


def _by_person(results: Results, dimension: str, sides: OwnSides) -> Table:
    names = _names(results)

    def listed(chosen: list[int]) -> str:
        more = [tr("{n} others", n=len(chosen) - MOST_NAMED)] if len(chosen) > MOST_NAMED + 1 else []
        return " · ".join([*(names[t] for t in chosen[: MOST_NAMED + 1 - len(more)]), *more]) or NOTHING

    rows = [
        [code, listed(order[high[order]].tolist()), listed(order[low[order]][::-1].tolist())]
        for code, order, high, low in zip(sides.codes, sides.order, sides.high, sides.low, strict=True)
    ]
    header = [tr("Code"), tr("Clearly high for them"), tr("Clearly low for them")]
    title = titled_on(results, tr("What each person puts high and low"), dimension)
    if _pages_only(results):
        caption = tr("What each person puts high and low is in their own result.")
        title = titled_on(results, tr("Choose a person"), dimension)
        return Table(title, header[:1], [row[:1] for row in rows], caption=caption, of_people=True)
    paged = results.definition.has_own_results
    return Table(title, header, rows, caption=tr(OWN_PAGE) * paged, of_people=paged)
