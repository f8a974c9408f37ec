"""How much each attribute matters, and what each level is worth: to everybody, and by group and camp."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.analysis.comparisons.verdicts import Verdict
from engine.analysis.estimates import Estimate
from engine.analysis.scores.worths import Importance, Worth
from engine.study.attributes import Attribute, Level
from ui.charts.blocks import Figure
from ui.charts.drawing.intervals import Row, draw_forest, extent, packed
from ui.charts.options.names import attribute_name, level_name, one_more, places_for
from ui.charts.targets import titled_on, unit_of
from ui.charts.win_rates import is_reversed
from ui.charts.words import NOTHING, bracketed, factor_name, interval, number, percent_interval, titled, verdict_name
from ui.i18n.text import tr
from ui.operations.results import Results

ROWS = 40


def _times(found: Estimate, factor: float) -> Estimate:
    return Estimate(**{key: factor * getattr(found, key) for key in Estimate.model_fields})


def _by_level(attribute: Attribute, worths: Sequence[Worth]) -> dict[Level, Estimate]:
    """Against the first, if answers compare them. A number's slope is drawn over its whole range, like the others."""
    own = [worth for worth in worths if worth.attribute == attribute.id and not worth.note]
    if not attribute.numeric:
        return {str(worth.level): worth for worth in own}
    low, high = map(float, attribute.scored_levels)
    return {level: _times(worth, level - low) for worth in own for level in (low, high)}


def importances(results: Results, dimension: str) -> list[Importance]:
    """From the highest down."""
    found = results.posterior.options.importance if results.posterior.options else []
    return sorted((each for each in found if each.dimension == dimension), key=lambda each: -each.mean)


def has_importance(results: Results, dimension: str) -> bool:
    """The shares add up to one, so an attribute that was never compared makes them all partly the prior's."""
    found = importances(results, dimension)
    return len(found) > 1 and not any(each.note for each in found)


def are_compared(results: Results, dimension: str, levels: set[str]) -> bool:
    """Whether a chain of answers links the levels with these ids."""
    graph = next(graph for graph in results.posterior.graph if graph.dimension == dimension)
    return any(levels <= set(part) for part in graph.parts)


def level_verdicts(results: Results, dimension: str) -> dict[tuple[str, str], Verdict]:
    """By the two levels' ids, the higher first."""
    return {(each.a, each.b): each for each in results.posterior.verdicts if each.dimension == dimension}


def scores(results: Results, dimension: str) -> Iterator[Figure]:
    if has_importance(results, dimension):
        yield _importance(results, dimension)
    worths = [worth for worth in results.posterior.attributes or () if worth.dimension == dimension]
    parts = [(attribute_name(a), list(_rows(results, dimension, a, worths))) for a in results.definition.attributes]
    caption = tr(
        "A level is one of a feature's values. Its worth is how much it adds, on average, to an option that had the "
        "base level (hollow dot). Lines are 95% intervals. The verdict allows for how many levels were compared."
    )
    if is_reversed(results, dimension):
        caption += " " + tr("The question is reversed, so a higher worth means being chosen less.")
    if any(each.note for each in importances(results, dimension)[1:]):
        caption += " " + tr("What matters most can be told only once every feature has been compared.")
    header, limits = [tr("Worth [95% interval]"), tr("Verdict")], extent([row for _, rows in parts for row in rows])
    figures = packed(parts, ROWS)
    for name, rows in figures:
        draw = partial(draw_forest, rows=rows, axis=_axis(results, dimension), header=header, limits=limits)
        title = titled_on(results, tr("Worths"), dimension, name if len(figures) > 1 else "")
        yield Figure(title, caption, draw, detail=len(figures) > 1)


def _axis(results: Results, dimension: str) -> str:
    return tr("Worth ({unit})", unit=unit_of(results, dimension))


def _importance(results: Results, dimension: str) -> Figure:
    attributes = results.definition.attribute_by_id
    rows = [
        Row(attribute_name(attributes[each.attribute]), [_times(each, 100)], [percent_interval(each)])
        for each in importances(results, dimension)
    ]
    caption = tr(
        "Importance is a feature's share of what sways a person's choice, between the worst and the best of it "
        "that this study offered. Lines show what is still possible, with 95% probability."
    )
    header, limits = [tr("Importance [95% interval]")], (0.0, extent(rows)[1])
    draw = partial(draw_forest, rows=rows, axis=tr("Share of what sways a choice (%)"), header=header, limits=limits)
    return Figure(titled_on(results, tr("What matters most"), dimension), caption, draw)


def _rows(results: Results, dimension: str, attribute: Attribute, worths: Sequence[Worth]) -> Iterator[Row]:
    verdicts = level_verdicts(results, dimension)
    known = _by_level(attribute, worths)
    base = attribute.level_id(attribute.scored_levels[0])
    for level in attribute.scored_levels:
        name, own, worth = level_name(attribute, level), attribute.level_id(level), known.get(level)
        found = verdicts.get((own, base)) or verdicts.get((base, own))
        said = verdict_name(found.verdict, found.probability) if found else NOTHING
        said = tr("worse") if found and (found.verdict, found.a) == ("better", base) else said
        if own == base:
            yield Row(name, [worth], [tr("base"), ""], results.thumbnails.get(own), hollow=True)
        elif worth is None:
            yield Row(name, [None], [tr("not compared yet"), ""])
        else:
            yield Row(name, [worth], [interval(worth), said], results.thumbnails.get(own))
    for slope in (w for w in worths if w.attribute == attribute.id and w.level is None and not w.note):
        ends = slope.mean, slope.lower, slope.upper
        yield Row(one_more(attribute), [None], [bracketed(*(number(end, places_for(*ends)) for end in ends)), ""])


def side_by_side(
    results: Results, dimension: str, factor: str, labels: Sequence[str], legend: list[str], height: int
) -> Figure:
    """Where they do not all fit, the levels on which the labels differ most."""
    by = results.posterior.options.worths_by if results.posterior.options else []
    views = [[w for w in by if (w.dimension, w.factor, w.label) == (dimension, factor, label)] for label in labels]
    parts = []
    for attribute in results.definition.attributes:
        (base, *others), worths = attribute.scored_levels, [_by_level(attribute, view) for view in views]
        heading = titled(attribute_name(attribute), tr("against {level}", level=level_name(attribute, base)))
        compared = [level for level in others if any(level in view for view in worths)]
        parts.append((heading, [Row(level_name(attribute, o), [view.get(o) for view in worths]) for o in compared]))

    def gap(row: Row) -> float:
        means = [value.mean for value in row.values if value]
        return max(means, default=0) - min(means, default=0)

    every = sorted((row for _, rows in parts for row in rows), key=gap, reverse=True)
    kept = every[: height // max(9 * len(views) + 10, 20) // 2]
    rows = [row for name, own in parts if (some := [r for r in own if r in kept]) for row in (Row(name), *some)]
    cut = tr("Shown are the {n} of {all} levels on which they differ most.", n=len(kept), all=len(every))
    draw = partial(draw_forest, rows=rows, axis=_axis(results, dimension), series=legend)
    title = titled_on(results, tr("Worths by {factor}", factor=factor_name(factor)), dimension)
    return Figure(title, cut if len(kept) < len(every) else "", draw)
