"""Each rater's severity, fit and habits, the fair scores that allow for them, and the anchors."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from engine.analysis.factors import natural_order
from engine.analysis.raters.facets import Facets
from ui.charts.blocks import Block, Figure, Table, Text
from ui.charts.drawing.canvas import Canvas, padded
from ui.charts.drawing.intervals import Row, draw_caterpillar, draw_forest
from ui.charts.raters.bias import bias_by_kind
from ui.charts.raters.findings import RaterView, estimate
from ui.charts.words import NOTHING, about, number, percent, sentences, series, titled
from ui.i18n.text import mark, tr

MOST_ROWS, MOST_MOVED, MOST_MISSES, MOST_NAMED = 40, 10, 3, 3
_OFFSETS = {
    "severe": mark("{name} grades harshly: about {n} points below the average rater."),
    "lenient": mark("{name} grades leniently: about {n} points above the average rater."),
}
SIGNS = {
    "severe": mark("grades harshly"),
    "lenient": mark("grades leniently"),
    "central": mark("central tendency"),
    "halo": mark("halo"),
    "drift": mark("drift"),
    "inconsistent": mark("inconsistent"),
    "biased": mark("bias by kind"),
}
PHASES = {"training": mark("training"), "monitoring": mark("monitoring")}


def headline(findings: RaterView) -> list[str]:
    graders = [grader for found in findings.raters.facets for grader in found.raters]
    if len(everyone := {grader.rater for grader in graders}) < 2:
        return []
    signs = [tr(words) for sign, words in SIGNS.items() if any(sign in grader.signs for grader in graders)]
    if not signs:
        return [tr("No rater clearly grades unlike the others.")]
    marked = len({grader.rater for grader in graders if grader.signs})
    said = mark("Raters who clearly grade unlike the others: {n} of {all} ({signs}).")
    counted, named = tr(said, n=marked, all=len(everyone), signs=series(signs, 6)), list(_offsets(findings))
    if not 0 < len(named) <= MOST_NAMED:
        return [counted]
    more = len(named) < sum(len(grader.signs) for grader in graders)
    return [sentences(*named, tr("The scores allow for that."), counted * more)]


def _offsets(findings: RaterView) -> Iterator[str]:
    for found in findings.raters.facets:
        for code, sign in ((g.rater, sign) for g in found.raters for sign in g.signs if sign in _OFFSETS):
            name, size = code if findings.codes else findings.numbered(code), abs(found.offsets[code].mean)
            said = tr(_OFFSETS[sign], name=name, n=number(size, 1 if size >= 0.1 else 2))
            yield about(found.dimension * (len(findings.raters.facets) > 1), said)


def blocks(findings: RaterView) -> list[Block]:
    found: list[Block] = [Text(sentence) for sentence in headline(findings)]
    for own in findings.raters.facets:
        found += _dimension(findings, own, own.dimension if len(findings.raters.facets) > 1 else "")
    return [*found, *_anchors(findings)]


def _dimension(findings: RaterView, found: Facets, name: str) -> Iterator[Block]:
    graders = sorted(found.raters, key=lambda grader: -grader.severity.mean)
    signs = {g.rater: ", ".join(tr(SIGNS[sign]) for sign in g.signs) for g in graders}
    rows = [
        Row(
            titled(findings.rater(g.rater), signs[g.rater]),
            [found.offsets[g.rater]],
            [number(g.mean_grade, 1), estimate(found.offsets[g.rater])],
        )
        for g in graders
    ]
    axis, header = tr("Points above or below the average rater"), [tr("Mean grade"), tr("Points [95% interval]")]
    if len(rows) > 1:
        yield Figure(
            titled(tr("Harsh and lenient raters"), name),
            tr(
                "Below 0 is harsher than the average rater; the scores allow for it. Only those who stand far apart "
                "are called harsh or lenient, since among several raters a line may miss 0 by chance."
            ),
            partial(draw_forest, rows=rows, axis=axis, header=header)
            if len(rows) <= MOST_ROWS
            else partial(draw_caterpillar, runs=[rows], axis=axis, along=tr("Raters, from the harshest")),
        )
    records = [
        {
            tr("Rater"): findings.rater(g.rater),
            tr("Severity"): number(g.severity.mean),
            tr("Variability"): number(g.variability.mean if g.variability else None),
            tr("Infit"): number(g.infit),
            tr("Outfit"): number(g.outfit),
            tr("Spread"): number(g.spread),
            tr("Distinct"): number(g.distinctness),
            tr("Drift"): number(g.drift.mean if g.drift else None),
            tr("Signs"): signs[g.rater],
        }
        for g in graders
    ]
    caption = tr(
        "Infit, outfit, spread and distinct are 1 where a rater grades as the model expects. High infit is "
        "inconsistency, low spread is central tendency, and low distinct is halo: like grades on every question."
    )
    caption += " " + tr("Here severity is in log-odds, and higher is harsher.")
    if any(grader.variability for grader in graders):
        caption += " " + tr("Variability is the SD of their errors, in grades; steadier raters count for more.")
    if any(grader.drift for grader in graders):
        caption += " " + tr("Drift is the change in severity over their work.")
    yield Table.of(titled(tr("The raters"), name), records, range(1, 8), caption).filled()
    yield from bias_by_kind(name, tr("Rater"), [(findings.rater(bias.rater), bias) for bias in found.bias_by_kind])
    caption = tr(
        "Each dot is a stimulus. Its adjusted grade is the mean grade that the average rater would give it. "
        "It leaves the line where its raters were harsh, lenient or erratic, or its few grades are drawn to the middle."
    )
    yield Figure(titled(tr("Adjusted grades"), name), caption, partial(_draw_fair, findings, found))
    moved = sorted(found.fair_scores, key=lambda score: -abs(score.mean - score.observed))[:MOST_MOVED]
    yield Table(
        titled(tr("Stimuli that the adjustment moves most"), name),
        [tr("Stimulus"), tr("Answers"), tr("Mean grade"), tr("Adjusted grade [95% interval]")],
        [
            [findings.name(score.stimulus), f"{score.answers:,}", number(score.observed), estimate(score)]
            for score in moved
        ],
        [1, 2, 3],
        tr("fair-scores.csv has them all."),
    )


def _draw_fair(findings: RaterView, found: Facets, canvas: Canvas) -> None:
    scores = found.fair_scores[:: len(found.fair_scores) // 3000 + 1]
    x, y = np.array([(score.observed, score.mean) for score in scores]).T
    ends = padded(min(x.min(), y.min()), max(x.max(), y.max()))
    view = canvas.plot_below(260, ends, ends, min(canvas.width() - 80, 420), centred=True)
    canvas.axis(view, "left", tr("Adjusted grade"))
    canvas.axis(view, "bottom", tr("Mean grade"))
    canvas.diagonal(view, *ends)
    names = [f"{findings.name(score.stimulus)}\n{estimate(score)}" for score in scores]
    canvas.scatter(view, x, y, canvas.colours.main, names=names)


def _anchors(findings: RaterView) -> Iterator[Block]:
    rows = []
    for record in sorted(findings.raters.anchors, key=lambda record: natural_order(record.rater)):
        misses = [
            f"{findings.name(m.stimulus)}: "
            f"{findings.answer(m.question, m.given)} ({findings.answer(m.question, m.agreed)})"
            for m in record.misses
        ]
        exact = f"{record.exact.count:,}/{record.exact.total:,} · {percent(record.exact.value)}"
        missed = series(misses, MOST_MISSES) or NOTHING
        rows.append([findings.rater(record.rater), tr(PHASES[record.phase]), exact, estimate(record.offset), missed])
    if rows:
        header = [tr("Rater"), tr("When"), tr("As agreed"), tr("Offset [95% interval]"), tr("Misses (agreed answer)")]
        caption = tr("Training comes before a rater's other work.")
        if any(record.offset for record in findings.raters.anchors):
            caption += " " + tr("The offset is their grade less the agreed one.")
        yield Table(tr("Anchors"), header, rows, [2, 3], caption).filled()
