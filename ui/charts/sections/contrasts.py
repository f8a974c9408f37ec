"""Conditions, groups, contexts and visits set against each other."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from engine.analysis.comparisons.contrasts import Difference, Mean
from engine.analysis.estimates import Estimate
from engine.analysis.factors import GROUP, visit_order
from engine.analysis.summaries.headlines import clearest
from engine.study.protocol import ARM
from ui.charts.blocks import Block, Figure, Text
from ui.charts.drawing.colours import SYMBOLS
from ui.charts.drawing.intervals import FULL_HEIGHT, Row, chunks, draw_forest, extent
from ui.charts.kinds.display import display_of
from ui.charts.sections.skipping import bounds
from ui.charts.targets import answered_dimensions, score_axis, titled_on
from ui.charts.win_rates import cell
from ui.charts.words import MINUS, factor_name, interval, label_name, titled, verdict_name
from ui.i18n.text import tr
from ui.operations.results import Results

MOST_DIFFERENCES = 15


def blocks(results: Results) -> list[Block]:
    return by_factors(results, lambda _: True)


def printed(results: Results) -> list[Block]:
    """A report of parts sets the arms side by side once. Each stimulus in each group is drawn only if any differs."""
    differences = results.posterior.contrasts.differences
    told = {
        d.factor for d in differences if d.target is None or d.verdict in ("higher", "divided") or d.probability is None
    }
    unclear = list(dict.fromkeys(d.factor for d in differences if d.factor not in told))
    said = [Text(tr("No difference by {factor} is clear.", factor=factor_name(factor))) for factor in unclear]
    return [*by_factors(results, lambda factor: factor not in (*unclear, (GROUP + ARM) * bool(results.part))), *said]


def by_factors(results: Results, wanted: Callable[[str], bool]) -> list[Block]:
    contrasts, found = results.posterior.contrasts, list[Block]()
    for dimension in answered_dimensions(results):
        for factor in dict.fromkeys(
            mean.factor for mean in contrasts.means if mean.dimension == dimension and wanted(mean.factor)
        ):
            means = [m for m in contrasts.means if (m.factor, m.dimension) == (factor, dimension)]
            differences = [d for d in contrasts.differences if (d.factor, d.dimension) == (factor, dimension)]
            if factor == "visit" and (told := _since_the_first(results, dimension)):
                differences = [d for d in differences if {d.a, d.b} not in told]
            else:
                found += means_charts(results, means)
            found += _differences(results, differences, factor, dimension)
            found += bounds(results, factor, dimension)
    return found


def _since_the_first(results: Results, dimension: str) -> list[set[str]]:
    """The pairs of visits in the section on change. Judged here among more pairs, one could get a second verdict."""
    changes = results.posterior.changes.changes if results.posterior.changes else []
    return [{c.since, c.visit} for c in changes if (c.whose, c.dimension) == ("everyone", dimension)]


def means_charts(results: Results, means: list[Mean]) -> Iterator[Figure]:
    dimension = means[0].dimension
    title = titled_on(results, tr("Scores by {factor}", factor=factor_name(means[0].factor)), dimension)
    caption = tr("Lines are 95% intervals. Judge a difference by its own interval, not by the overlap of these.")
    if means[0].factor == "condition":
        caption += " " + tr(
            "A condition's mean is for new stimuli made the same way, so only more stimuli can make it precise."
        )
    if means[0].target is None:
        means = sorted(means, key=lambda mean: visit_order(mean.label) if mean.factor == "visit" else -mean.mean)
        rated = any(mean.win_rate for mean in means)
        rows = [Row(label_name(m.label, m.factor), [m], [cell(m.win_rate)] * rated + [interval(m)]) for m in means]
        axis = score_axis(results, dimension)
        header = [tr("Win rate [95% interval]")] * rated + [tr("Mean [95% interval]")]
        caption += (" " + tr("Its win rate is the mean over its stimuli in this study.")) * rated
        for start, run in chunks(rows, 40):
            draw = partial(draw_forest, rows=run, axis=axis, header=header, limits=extent(rows))
            yield Figure(titled(title, f"{start + 1}…" if start else ""), caption, draw, detail=start > 0)
    elif len(labels := list(dict.fromkeys(mean.label for mean in means))) <= len(SYMBOLS):
        figure = display_of(results.definition).side_by_side(
            results, dimension, means[0].factor, labels, labels, FULL_HEIGHT
        )
        yield replace(figure, caption=f"{caption} {figure.caption}".strip())


def _differences(results: Results, differences: list[Difference], factor: str, dimension: str) -> Iterator[Block]:
    known, display = clearest(differences), display_of(results.definition)
    rows = [
        Row(
            titled(
                display.target_name(results, d.target) if d.target else "",
                f"{label_name(d.a, factor)} {MINUS} {label_name(d.b, factor)}",
            ),
            [estimate],
            [interval(estimate), verdict_name(d.verdict or "uncertain", d.probability)],
            hollow=d.verdict == "uncertain",
        )
        for d in known[:MOST_DIFFERENCES]
        for estimate in [Estimate.model_validate(d, from_attributes=True)]
    ]
    caption = tr(
        "Each 95% interval is for that difference alone. The verdict allows for how many were compared, "
        "so an interval can leave out zero and still be uncertain (hollow dot)."
    )
    if len(rows) < len(known):
        caption += " " + tr("Shown are the {n} clearest of {all}.", n=len(rows), all=f"{len(known):,}")
    if rows:
        low, high = extent(rows)
        header, limits = [tr("Difference [95% interval]"), tr("Verdict")], (min(low, -0.04 * high), high)
        draw = partial(draw_forest, rows=rows, axis=tr(display.difference), header=header, limits=limits)
        title = tr("Differences by {factor}", factor=factor_name(factor))
        yield Figure(titled_on(results, title, dimension), caption, draw)
    if len(known) < len(differences):
        yield Text(tr("Some of these cannot be compared with each other: no chain of answers links them."), "notice")
