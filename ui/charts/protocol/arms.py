"""The arms side by side: in the parts that they share, and where each had its own wording."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engine.analysis.arms.findings import WordingComparison, WordingDifference
from engine.analysis.factors import GROUP
from engine.study.protocol import ARM
from ui.charts.blocks import Block, Figure, Text
from ui.charts.intervals import Row, draw_forest
from ui.charts.kinds.display import display_of
from ui.charts.sections import contrasts
from ui.charts.targets import chunks
from ui.charts.words import MINUS, VERDICTS, bracketed, interval, number, quoted, series, titled
from ui.i18n.text import mark, tr
from ui.operations.results import Results

MOST_ROWS = 24
_AXES = {"win_rate": mark("Win rate"), "yes": mark("Said yes"), "score": mark("Score")}


def blocks(results: Results) -> list[Block]:
    found: list[Block] = [block for each in _answered(results) for block in _wordings(results, each)]
    for name, part in results.parts.items():
        shared = contrasts.by_factors(part, lambda factor: factor == GROUP + ARM)
        named = name * (name not in part.fit.dimensions)  # the title has the dimension
        found += [b if isinstance(b, Text) else replace(b, title=titled(named, b.title)) for b in shared]
    return found


def _answered(results: Results) -> list[WordingComparison]:
    return [w for w in results.posterior.wordings or () if results.parts[w.a].scored and results.parts[w.b].scored]


def _name(results: Results, found: WordingComparison, row: WordingDifference) -> str:
    part = results.parts[found.a]
    return display_of(part.definition).target_name(part, row.target) if row.target else tr("Said yes")


def headline(results: Results) -> Iterator[str]:
    for found in (each for each in _answered(results) if each.differences):
        names = {"dimension": quoted(found.dimension), "a": quoted(found.a), "b": quoted(found.b)}
        if clear := [quoted(_name(results, found, row)) for row in found.differences if row.verdict != "uncertain"]:
            yield tr("On {dimension}, {a} and {b} clearly differ for {names}.", names=series(clear), **names)
        else:
            yield tr("On {dimension}, no difference between {a} and {b} is clear.", **names)


def _gap(found: WordingComparison, row: WordingDifference) -> str:
    gap = row.difference
    points = bracketed(*(number(100 * value, 0) for value in (gap.mean, gap.lower, gap.upper)))
    return interval(gap) if found.measure == "score" else points


def _wordings(results: Results, found: WordingComparison) -> Iterator[Block]:
    names = {"dimension": quoted(found.dimension), "a": quoted(found.a), "b": quoted(found.b)}
    if not found.differences:
        yield Text(tr("On {dimension}, {a} and {b} have no scale in common. Read each part alone.", **names), "muted")
    thumbnails, chances = results.thumbnails, found.measure != "score"
    rows = [
        Row(_name(results, found, row), [row.a, row.b], cells, thumbnails.get(row.target or ""))
        for row in sorted(found.differences, key=lambda row: -row.a.mean)
        for cells in [[_gap(found, row), tr(VERDICTS[row.verdict])]]
    ]
    header = [f"{found.a[:12]} {MINUS} {found.b[:12]}", tr("Verdict")]
    caption = tr("Lines are 95% intervals. Each verdict allows for how many were compared.")
    caption += (" " + tr("Differences are in percentage points.")) * chances
    for name in (found.a, found.b):
        own = results.parts[name].definition.scored_questions
        texts = [q.text for q in own if results.definition.question_by_id[q.id].dimension == found.dimension]
        caption += f"\n{name}: {series(list(map(quoted, texts)), 3)}"
    for start, run in chunks(rows, MOST_ROWS):
        axis, legend = tr(_AXES[found.measure]), [found.a, found.b]
        draw = partial(draw_forest, rows=run, axis=axis, header=header, series=legend, chances=chances)
        title = titled(tr("Two wordings"), found.dimension, f"{found.a} / {found.b}", f"{start + 1}…" * bool(start))
        yield Figure(title, caption, draw, detail=start > 0)
