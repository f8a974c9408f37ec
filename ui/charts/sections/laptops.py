"""What each laptop brought in, and whether one of them stands out."""

from functools import partial

from engine.analysis.summaries.fieldwork import by_device
from ui.charts.blocks import Block, Figure, Table
from ui.charts.drawing.bars import Bar, draw_bars
from ui.charts.words import NOTHING, number, percent
from ui.i18n.text import tr
from ui.operations.results import Results


def blocks(results: Results) -> list[Block]:
    laptops, bars, rows = by_device(results.study, results.posterior), [], []
    if not laptops:
        return []
    for device in sorted(laptops, key=lambda device: (device != results.this_device, device)):
        name = tr("{laptop} (this one)", laptop=device[:6]) if device == results.this_device else device[:6] or NOTHING
        own = laptops[device]
        day, latest = max(own.sittings_by_date.items())
        label = tr("{n} on {day}, {all} in all", n=latest, day=day, all=own.sittings)
        bars.append(Bar(name, latest, label, own.sittings))
        shares = map(percent, (own.skipped, own.left_early, own.inattention))
        rows.append([name, f"{own.answers_by_kind.total():,}", number(own.median_seconds, 1), *shares])
    legend = [tr("Its latest day"), tr("Earlier days")]
    caption = tr("Dates are by each laptop's own clock. Another laptop's sittings appear here after a sync.")
    header = [tr("Laptop"), tr("Answers"), tr("Median seconds"), tr("Skipped"), tr("Left early"), tr("Inattention")]
    advice = tr("Where one laptop stands out, ask how it is set up and handed over.")
    return [
        Figure(tr("Sittings by laptop"), caption, partial(draw_bars, bars=bars, legend=legend)),
        Table(tr("All days, by laptop"), header, rows, range(1, 6), advice),
    ]
