"""The arms side by side: in the parts that they share, and where each had its own wording."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from engine.analysis.arms.findings import WordingComparison, WordingDifference
from engine.analysis.factors import GROUP
from engine.study.protocol import ARM
from ui.charts.blocks import Block, Figure, Summary, Text
from ui.charts.drawing.intervals import FIRST_ROWS, Row, chunks, draw_forest, first_of
from ui.charts.kinds.display import display_of
from ui.charts.sections import contrasts
from ui.charts.targets import part_names
from ui.charts.win_rates import WIN_RATE
from ui.charts.words import VERDICTS, about, bracketed, interval, number, percent, quoted, sentences, series, titled
from ui.i18n.text import mark, tr
from ui.operations.results import Results

MOST_ROWS = 24
_ALLOWED = mark("Each person had one wording, at random. A clear difference allows for how many were compared.")
_AXES = {"win_rate": mark("Win rate"), "yes": mark("Said yes"), "score": mark("Score")}


def blocks(results: Results) -> list[Block]:
    found: list[Block] = [block for each in _answered(results) for block in _wordings(results, each)]
    for name, part in results.parts.items():
        shared = contrasts.by_factors(part, lambda factor: factor == GROUP + ARM)
        named = "" if name in part.fit.dimensions else part_names(results)[name]  # the title has the dimension
        found += [b if isinstance(b, Text) else replace(b, title=titled(b.title, named)) for b in shared]
    return found


def _answered(results: Results) -> list[WordingComparison]:
    return [w for w in results.posterior.wordings or () if results.parts[w.a].scored and results.parts[w.b].scored]


def _name(results: Results, found: WordingComparison, row: WordingDifference) -> str:
    part = results.parts[found.a]
    return display_of(part.definition).target_name(part, row.target) if row.target else tr("Said yes")


def summaries(results: Results) -> Iterator[Summary]:
    for found in (each for each in _answered(results) if each.differences):
        answer = tr("No difference between the two wordings is clear.")
        if clear := [row for row in found.differences if row.verdict != "uncertain"]:
            names = series([_with_rates(results, found, row) for row in clear], 3)
            answer = tr("The two wordings clearly differ for {names}.", names=names)
        rows = sorted(found.differences, key=lambda row: (row.verdict == "uncertain", -abs(row.difference.mean)))
        caption = sentences(
            tr("Lines show what is still possible, with 95% probability."), first_of(FIRST_ROWS, len(rows))
        )
        chart = _figure(results, found, rows[:FIRST_ROWS], caption)
        asked = _wordings_of(results, found)
        yield Summary(answer, chart, [tr(_ALLOWED)], question=asked, see="arms", parts=(found.a, found.b))


def _with_rates(results: Results, found: WordingComparison, row: WordingDifference) -> str:
    name = quoted(_name(results, found, row))
    both = tr("{name} ({a} against {b})", name=name, a=percent(row.a.mean), b=percent(row.b.mean))
    return name if found.measure == "score" else both


def _wordings_of(results: Results, found: WordingComparison) -> str:
    return " / ".join(part_names(results)[name] for name in (found.a, found.b))


def _gap(found: WordingComparison, row: WordingDifference) -> str:
    gap = row.difference
    points = bracketed(*(number(100 * value, 0) for value in (gap.mean, gap.lower, gap.upper)))
    return interval(gap) if found.measure == "score" else points


def _figure(results: Results, found: WordingComparison, some: Sequence[WordingDifference], caption: str) -> Figure:
    thumbnails, chances = results.thumbnails, found.measure != "score"
    rows = [
        Row(_name(results, found, row), [row.a, row.b], cells, thumbnails.get(row.target or ""))
        for row in some
        for cells in [[_gap(found, row), tr(VERDICTS[row.verdict])]]
    ]
    header = [tr("First less second"), tr("Verdict")]
    legend = [part_names(results)[name] for name in (found.a, found.b)]
    draw = partial(draw_forest, rows=rows, axis=tr(_AXES[found.measure]), header=header, series=legend, chances=chances)
    if found.measure == "win_rate":
        caption = sentences(tr(WIN_RATE), caption)
    title = titled(tr("Two wordings"), _wordings_of(results, found))
    return Figure(title, sentences(caption, tr("Differences are in percentage points.") * chances), draw)


def _wordings(results: Results, found: WordingComparison) -> Iterator[Block]:
    if not found.differences:
        yield Text(
            about(_wordings_of(results, found), tr("These have no scale in common. Read each part alone.")), "muted"
        )
    caption = sentences(tr("Lines show what is still possible, with 95% probability."), tr(_ALLOWED))
    for start, run in chunks(sorted(found.differences, key=lambda row: -row.a.mean), MOST_ROWS):
        figure = _figure(results, found, run, caption)
        yield replace(figure, title=titled(figure.title, f"{start + 1}…" * bool(start)), detail=start > 0)
