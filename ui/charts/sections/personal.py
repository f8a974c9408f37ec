"""For options, and under the goal `personal`: what each person clearly puts high and low, and how many do so."""

from dataclasses import replace
from functools import partial

import numpy as np

from engine.adaptive.person.order import OwnOrder
from engine.analysis.summaries.own_sides import OwnSides, could_lead, own_sides
from ui.charts.blocks import Block, Figure, Summary, Table, Text
from ui.charts.confidence import clearly, few_people
from ui.charts.drawing.bars import Bar, draw_bars
from ui.charts.drawing.intervals import FIRST_ROWS, first_of
from ui.charts.person import order as page
from ui.charts.targets import answered_dimensions, stimulus_name, titled_on
from ui.charts.words import NOTHING, about, quoted, sentences, series
from ui.i18n.text import mark, tr
from ui.operations.results import Results

MOST_NAMED, MOST_BARS = 3, 8
_HOW = {  # by whether they are levels
    False: mark(
        "By the full fit, with visits pooled. High and low are against the person's own average, each with a chance "
        "of at least {confidence:g}."
    ),
    True: mark(
        "A level is one of a feature's values. It is high or low for a person against their average for that feature, "
        "each with a chance of at least {confidence:g}. Visits are pooled. The export has each person's worths, in "
        "personal-scores.csv."
    ),
}


def _sides(results: Results, dimension: str) -> OwnSides | None:
    wanted = dimension not in results.withheld.no_scale
    return own_sides(results.fit, dimension, results.definition.goal.confidence) if wanted else None


def _orders(results: Results, dimension: str) -> dict[str, list[OwnOrder]]:
    """By code, one for each set."""
    return {code: [o for o in own if o.dimension == dimension] for code, own in (results.orders or {}).items()}


def _as_on_the_pages(results: Results, dimension: str, fitted: OwnSides) -> OwnSides:
    """A page orders attributes, and says nothing of these levels."""
    if results.orders is None or results.definition.kind.composes_options:
        return fitted
    orders = {code: own for code, own in _orders(results, dimension).items() if own}
    said = [{row.name: row.side for order in own for row in order.rows} for own in orders.values()]
    stimuli = results.definition.scored_stimuli
    sides = np.array([[own.get(each.id, "") for each in stimuli] for own in said], str).reshape(-1, len(stimuli))
    return replace(fitted, codes=list(orders), high=sides == "above", low=sides == "below")


def _names(results: Results) -> list[str]:
    return [stimulus_name(results, stimulus.id) for stimulus in results.definition.scored_stimuli]


def headline(results: Results, dimension: str) -> Summary | None:
    if not (results.definition.kind.scores_tastes and (sides := _sides(results, dimension))):
        return None
    few, orders = few_people(results), [own for own in _orders(results, dimension).values() if own]
    if len(orders) == 1:
        return _of_the_only_one(results, orders[0][0])
    if few and not (orders and results.definition.kind.targets == "stimuli"):
        return Summary(tr("Each person has a result of their own."), sure=[few], see="personal")
    return _of_many(results, dimension, _as_on_the_pages(results, dimension, sides))


def _of_the_only_one(results: Results, order: OwnOrder) -> Summary:
    definition, most = results.definition, MOST_BARS if results.thumbnails else FIRST_ROWS
    chart = page.figure(definition, order, most, results.thumbnails.get)
    said, *caution = page.lead(definition, order)
    return Summary(
        about(tr("The one respondent so far"), said),
        replace(
            chart, title=titled_on(results, tr("Their order"), order.dimension, order.set), caption=tr(page.READING)
        ),
        [*caution, clearly(results)],
        see="personal",
    )


def _of_many(results: Results, dimension: str, sides: OwnSides) -> Summary | None:
    high, low, n, names = sides.high.sum(0), sides.low.sum(0), len(sides.codes), _names(results)

    def told(said: str, t: int) -> str:
        return tr(said, name=quoted(names[t]), high=int(high[t]), low=int(low[t]), n=n)

    split, options = np.minimum(high, low), results.definition.kind.composes_options
    telling = split if options else high  # that all like the lowest price is no finding
    if not telling.any():
        return None if options else Summary(tr("Nobody clearly puts anything high yet."), see="personal")
    order, stimuli = np.lexsort((low - high, -telling))[:MOST_BARS].tolist(), results.definition.scored_stimuli
    said = mark("People differ most on {name}: it is clearly high for {high:,} of {n:,}, and low for {low:,}.")
    differ = told(said, order[0] if options else int(split.argmax())) * bool(split.any())
    first = told(mark("{name} is most often a priority: it is clearly high for {high:,} of {n:,} people."), order[0])
    if len(tied := [quoted(names[t]) for t in np.flatnonzero(high == high.max())]) > 1:
        said = mark("{names} are most often priorities: each is clearly high for {high:,} of {n:,} people.")
        first = tr(said, names=series(tied, MOST_NAMED), high=int(high.max()), n=n)
    label, pictures = mark("high for {high:,}, low for {low:,}"), results.thumbnails
    bars = [Bar(names[t], high[t], told(label, t), n, pictures.get(stimuli[t].id), against=low[t]) for t in order]
    caption = tr("To the right are those who clearly put it above their own average; to the left, below.")
    title = titled_on(results, tr("How many people put each high or low"), dimension)
    chart = Figure(title, sentences(caption, first_of(len(bars), len(names))), partial(draw_bars, bars=bars))
    clear = tr("{clear:,} of {n:,} people clearly put something high.", clear=int(sides.high.any(1).sum()), n=n)
    lead = few_people(results) or ("" if options else _how_sure_of_the_lead(results, dimension, sides, order[0]))
    sure = [lead, sentences(clear, clearly(results))]
    return Summary(sentences(first * (not options), differ), chart, sure, see="personal")


def _how_sure_of_the_lead(results: Results, dimension: str, sides: OwnSides, leader: int) -> str:
    places = could_lead(sides, leader, results.above.get(dimension), results.definition.goal.confidence)
    if len(places) == 1:
        return tr("Its lead over the rest is clear.")
    names = _names(results)
    rivals = series([quoted(names[t]) for t in places], MOST_NAMED + 1)
    return tr("The lead is not sure: among other people, any of {names} could be first.", names=rivals)


def unnamed(results: Results) -> list[Block]:
    """For the report, which names nobody."""
    how = tr(_HOW[results.definition.kind.composes_options], confidence=results.definition.goal.confidence)
    found = [_by_target(results, dimension, sides) for dimension, sides in _all_sides(results)]
    return [Text(how), *found] if found else []


def blocks(results: Results) -> list[Block]:
    """Where people have pages, the window gives no second verdict beside them."""
    found: list[Block] = [_by_person(results, dimension, sides) for dimension, sides in _all_sides(results)]
    return found if results.orders else [*found, *unnamed(results)]


def _all_sides(results: Results) -> list[tuple[str, OwnSides]]:
    return [(name, sides) for name in answered_dimensions(results) if (sides := _sides(results, name))]


def _by_target(results: Results, dimension: str, sides: OwnSides) -> Table:
    names, high, low = _names(results), sides.high.sum(0), sides.low.sum(0)
    order = range(len(names)) if results.definition.kind.composes_options else np.argsort(low - high, kind="stable")
    rows = [[names[t], *(f"{n:,}" for n in (high[t], low[t], len(sides.codes) - high[t] - low[t]))] for t in order]
    title = titled_on(results, tr("How many people put each high or low"), dimension)
    return Table(title, ["", tr("High for"), tr("Low for"), tr("Not clear for")], rows, [1, 2, 3])


def _listed(names: list[str]) -> str:
    more = [tr("{n} others", n=len(names) - MOST_NAMED)] if len(names) > MOST_NAMED + 1 else []
    return " · ".join([*names[: MOST_NAMED + 1 - len(more)], *more]) or NOTHING


def _from_the_page(results: Results, orders: list[OwnOrder]) -> list[str]:
    definition = results.definition
    high, low = ([name for o in orders for name in page.named(definition, o, side)] for side in ("above", "below"))
    if not high and orders and (first := page.leaders(definition, orders[0])):
        return [tr("None. Probably first: one of {names}", names=series(first)), _listed(low)]
    return [_listed(high), _listed(low)]


def _by_person(results: Results, dimension: str, sides: OwnSides) -> Table:
    names = np.array(_names(results))
    rows = [[code, *_from_the_page(results, own)] for code, own in _orders(results, dimension).items()] or [
        [code, _listed(names[order[high[order]]].tolist()), _listed(names[order[low[order]][::-1]].tolist())]
        for code, order, high, low in zip(sides.codes, sides.order, sides.high, sides.low, strict=True)
    ]
    header = [tr("Code"), tr("Clearly high for them"), tr("Clearly low for them")]
    title = titled_on(results, tr("What each person puts high and low"), dimension)
    return Table(title, header, rows, of_people=bool(results.orders))
