"""What answering cost people, and how that changed through a sitting."""

from functools import partial

from PySide6.QtCore import QRectF

from engine.analysis.answering.burden import FATIGUE_STEP
from engine.analysis.estimates import Rate
from engine.analysis.summaries.curves import BurdenCurves, burden_curves
from engine.analysis.summaries.headlines import percent_change
from ui.charts.blocks import Block, Figure, Table, Text
from ui.charts.drawing.canvas import Canvas
from ui.charts.words import bracketed, number, percent
from ui.i18n.text import tr
from ui.operations.results import Results


def blocks(results: Results) -> list[Block]:
    burden = results.posterior.burden
    if not burden.presented:
        return []
    found: list[Block] = []
    if curves := burden_curves(results.study.sittings):
        caption = tr(
            "By the question's place in its sitting. Later places come only from those who went on, and none is "
            "shown that very few reached. Burden never enters a score."
        )
        if curves.seconds:
            caption += " " + tr("The band holds the middle half of the times.")
        found.append(Figure(tr("Burden through a sitting"), caption, partial(_draw, curves)))
    elif not (burden.seconds or results.posterior.observations.skipped or burden.inconsistency or burden.dropout):
        return []  # a bare table of answers says nothing of it
    elif not all(sitting.order_real for sitting in results.study.sittings):
        unknown = tr("The order of asking is not known, so burden through a sitting cannot be shown.")
        found.append(Text(unknown, "muted"))
    rates = {
        tr("Skipped or tied"): burden.skips,
        tr("Choice changed when the sides were reversed"): burden.inconsistency,
        tr("Answer changed on a repeat"): burden.repeat_inconsistency,
        tr("Sittings left early"): burden.dropout,
    }
    rows = [[name, *_rate(rate)] for name, rate in rates.items() if rate]
    if seconds := burden.seconds:
        slow = tr("9 in 10 within {seconds}", seconds=number(seconds.p90, 1))
        rows.insert(0, [tr("Median seconds"), number(seconds.median, 1), slow])
    if change := burden.fatigue.log_seconds:
        fitted = [burden_curves(part.study.sittings) for part in results.parts.values()] or [curves]
        reached = max((own.last - 1 for own in fitted if own), default=FATIGUE_STEP)
        steps = min(reached, FATIGUE_STEP)  # no further than the trend was seen
        slowing = bracketed(*(f"{number(value, 0)}%" for value in percent_change(change, steps / FATIGUE_STEP)))
        where = tr("within a part") * bool(results.parts)
        rows.append([tr("Change in time from question 1 to {n}", n=steps + 1), slowing, where])
    return [*found, Table(tr("Burden"), [tr("Measure"), tr("Value [95% interval]"), tr("Detail")], rows, [1, 2])]


def _rate(rate: Rate) -> list[str]:
    share = bracketed(percent(rate.value), percent(round(rate.lower, 9)), percent(round(rate.upper, 9)))
    return [share, tr("{have} of {want}", have=f"{rate.count:,}", want=f"{rate.total:,}")]


def _draw(curves: BurdenCurves, canvas: Canvas) -> None:
    panels = [
        (tr("Skipped or tied"), curves.skipped, max(1.1 * curves.skipped.y.max(), 0.1)),
        (tr("Sittings still going"), curves.going, 1.05),
    ]
    if curves.seconds and curves.seconds.band is not None:
        panels.insert(0, (tr("Median seconds"), curves.seconds, 1.1 * curves.seconds.band.max() or 1))
    width, top = canvas.width() / len(panels), canvas.bottom + 30
    for place, (title, curve, most) in enumerate(panels):
        rect = QRectF(place * width + 48, top, width - 64, 170)
        view = canvas.plot(rect, (0.5, curves.last + 0.5), (-0.02 * most, most))
        canvas.axis(view, "left", title, label="{:g}".format if curve is curves.seconds else percent)
        canvas.axis(view, "bottom", tr("Place in the sitting"), whole=True, grid=False)
        canvas.curve(view, curve)
