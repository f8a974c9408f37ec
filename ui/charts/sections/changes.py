"""Whether people changed between visits, and whether their groups changed differently."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from engine.analysis.comparisons.changes import Change, VisitMean
from engine.analysis.factors import GROUP, visit_order
from engine.analysis.summaries.headlines import main_change
from engine.study.protocol import ARM
from ui.charts.blocks import Block, Figure, Summary, Table, Text
from ui.charts.drawing.canvas import SMALL, Canvas, padded
from ui.charts.drawing.colours import SYMBOLS
from ui.charts.drawing.intervals import Row, draw_caterpillar, draw_forest, extent
from ui.charts.sections.change_headlines import changes_on, headline
from ui.charts.targets import answered_dimensions, notice, score_axis, titled_on, unit_meaning, unit_of
from ui.charts.words import (
    MINUS,
    count,
    factor_name,
    interval,
    label_name,
    titled,
    verdict_name,
    visit_name,
)
from ui.i18n.text import mark, tr
from ui.operations.results import Results

MOST_ROWS = 30
_ANSWERS = {
    "higher": mark("On average, scores clearly rose from {since} to {visit}."),
    "lower": mark("On average, scores clearly fell from {since} to {visit}."),
    "equivalent": mark("On average, scores changed too little to matter from {since} to {visit}."),
    "uncertain": mark("On average, no change from {since} to {visit} is clear."),
}


def summary(results: Results, dimension: str) -> Summary | None:
    if not (results.posterior.changes and (last := main_change(results.posterior.changes, dimension))):
        return None
    everyone, *others = headline(results, dimension)
    if last.probability is None:
        return Summary(everyone)
    means = [mean for mean in results.posterior.changes.means if mean.dimension == dimension]
    factors = {mean.factor for mean in means if mean.factor}
    shown = (None, *(factors if len(factors) == 1 else [GROUP + ARM]))  # of several kinds of group, only the arms
    means = [mean for mean in means if mean.factor in shown]
    answer = tr(_ANSWERS[last.verdict], since=visit_name(last.since), visit=visit_name(last.visit))
    sure = [everyone, unit_meaning(results, dimension)]
    return Summary(answer, next(_trajectories(results, dimension, means), None), sure, others, see="changes")


def blocks(results: Results) -> list[Block]:
    if not results.posterior.changes:
        return []
    found: list[Block] = []
    for dimension in answered_dimensions(results):
        found += [Text(sentence) for sentence in headline(results, dimension)]
        if results.withheld.no_change(dimension):
            checks = (own for own in results.posterior.checks.model if own.dimension == dimension)
            found += [Text(notice(results, check.advice), "notice") for check in checks if check.advice]
            continue
        means = [mean for mean in results.posterior.changes.means if mean.dimension == dimension]
        found += _trajectories(results, dimension, means)
        found += _changes(results, dimension)
        found += _people(results, dimension)
        found += [_table(results, dimension, means)] if means else []
    return found


def _trajectories(results: Results, dimension: str, means: list[VisitMean]) -> Iterator[Figure]:
    by_factor: dict[str, dict[str, list[VisitMean]]] = {}
    for mean in means:
        by_factor.setdefault(mean.factor or "", {}).setdefault(mean.label or "", []).append(mean)
    drawn = {factor: lines for factor, lines in by_factor.items() if factor and len(lines) <= len(SYMBOLS)}
    caption = tr(
        "Means with their 95% intervals. They allow for who did not come back, if that depends only on their earlier "
        "answers. Judge a change by its own interval, not by the overlap of these."
    )
    for factor, lines in (drawn or {factor: lines for factor, lines in by_factor.items() if not factor}).items():
        title = titled_on(results, tr("Scores at each visit"), dimension, factor_name(factor) * (len(drawn) > 1))
        yield Figure(title, caption, partial(_draw_trajectories, lines, score_axis(results, dimension)))


def _table(results: Results, dimension: str, means: list[VisitMean]) -> Table:
    rows = [[m.label or tr("Everyone"), m.visit, f"{m.respondents:,}", interval(m)] for m in means]
    header = [tr("Group"), tr("Visit"), tr("Respondents"), tr("Mean [95% interval]")]
    return Table(titled_on(results, tr("Who came to each visit"), dimension), header, rows, [2, 3])


def _draw_trajectories(lines: dict[str, list[VisitMean]], axis: str, canvas: Canvas) -> None:
    means = [mean for line in lines.values() for mean in line]
    visits = sorted({mean.visit for mean in means}, key=visit_order)
    if any(lines):
        canvas.legend(list(zip(lines, canvas.colours.series, SYMBOLS, strict=False)), 8)
    y = padded(min(m.lower for m in means), max(m.upper for m in means))
    view = canvas.plot_below(220, (-0.5, len(visits) - 0.5), y, min(canvas.width() - 62, 240 * len(visits)))
    rect = view.geometry()
    canvas.axis(view, "left", axis)
    canvas.axis(view, "bottom", tr("Visit"), ticks=[], grid=False)
    step = rect.width() / len(visits)
    every = int(min(max(canvas.measure(visit, SMALL) for visit in visits) + 12, 120) // step) + 1
    for place in range(0, len(visits), every):
        x = rect.left() + (place + 0.5) * step
        canvas.note(visits[place], x, rect.bottom() + 13, align="centre", room=every * step - 4)
    for lane, (label, line) in enumerate(lines.items()):
        colour, dodge = canvas.colours.series[lane], (lane - (len(lines) - 1) / 2) * min(14 / step, 0.6 / len(lines))
        at = np.array([(visits.index(m.visit) + dodge, m.mean, m.lower, m.upper) for m in line])
        canvas.segments(view, at[:, [0, 0]], at[:, 2:], colour)
        canvas.segments(view, np.repeat(at[:, 0], 2)[1:-1], np.repeat(at[:, 1], 2)[1:-1], colour, 1)
        names = [
            f"{titled(label, visit_name(m.visit))}\n{interval(m)}\n{count(m.respondents, 'respondent')}" for m in line
        ]
        canvas.scatter(view, at[:, 0], at[:, 1], colour, symbol=SYMBOLS[lane], size=10, names=names)


def _changes(results: Results, dimension: str) -> Iterator[Block]:
    changes = changes_on(results, dimension, "everyone", "group", "difference")
    if not changes:
        return
    drawn, rows = changes[:MOST_ROWS], list[Row]()
    for visit in dict.fromkeys(change.visit for change in drawn):
        rows.append(Row(tr("From {since} to {visit}", since=visit_name(drawn[0].since), visit=visit_name(visit))))
        rows += [_row(change) for change in drawn if change.visit == visit]
    caption = tr(
        "Each 95% interval is for that change alone. The verdict allows for how many were compared, "
        "so an interval can leave out zero and still be uncertain (hollow dot)."
    )
    if any(change.other for change in drawn):
        caption += " " + tr("A row of two groups is the first one's change less the second one's.")
    if len(drawn) < len(changes):
        caption += " " + tr("changes.csv has them all.")
    low, high = extent(rows)
    header, limits = [tr("Change [95% interval]"), tr("Verdict")], (min(low, -0.04 * high), max(high, -0.04 * low))
    draw = partial(draw_forest, rows=rows, axis=_axis(results, dimension), header=header, limits=limits)
    yield Figure(titled_on(results, tr("Change between visits"), dimension), caption, draw)


def _axis(results: Results, dimension: str) -> str:
    return tr("Change ({unit})", unit=unit_of(results, dimension))


def _row(change: Change) -> Row:
    name = change.label or tr("Everyone")
    return Row(
        f"{name} {MINUS} {label_name(change.other)}" if change.other else name,
        [change],
        [interval(change), verdict_name(change.verdict, change.probability)],
        hollow=change.verdict == "uncertain",
    )


def _people(results: Results, dimension: str) -> Iterator[Block]:
    latest: Sequence[Change] = list({c.target: c for c in changes_on(results, dimension, "respondent")}.values())
    if not latest or latest[0].probability is None:
        return
    rows = [Row(change.target or "", [change]) for change in sorted(latest, key=lambda change: -change.mean)]
    verdicts = Counter(change.verdict for change in latest)
    caption = tr(
        "Each dot is one respondent's change from their first visit to their last, and its line is the 95% interval. "
        "Of {people} who came again, {up} ended clearly higher and {down} clearly lower, each judged alone.",
        people=count(len(latest), "respondent"),
        up=verdicts["higher"],
        down=verdicts["lower"],
    )
    along = tr("Respondents, from the highest change down")
    draw = partial(draw_caterpillar, runs=[rows], axis=_axis(results, dimension), along=along, zero=True)
    yield Figure(titled_on(results, tr("Each person's change"), dimension), caption, draw)
