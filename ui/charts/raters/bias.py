"""Bias by kind of stimulus, of people and of machines."""

from collections.abc import Iterator, Sequence

from engine.analysis.raters.kind_bias import FALSE_ALARM, KindBias
from ui.charts.blocks import Block, Table, Text
from ui.charts.raters.findings import estimate
from ui.charts.words import percent, titled
from ui.i18n.text import mark, tr

_FACTORS = {"condition": mark("Condition"), "set": mark("Set")}


def bias_by_kind(dimension: str, who: str, named: Sequence[tuple[str, KindBias]]) -> Iterator[Block]:
    """Only the clear ones are listed. `who` heads the column of the judges' names."""
    rows = [
        [name, titled(tr(_FACTORS[bias.factor]), bias.label), f"{bias.stimuli:,}", estimate(bias)]
        for name, bias in named
        if bias.clear
    ]
    if rows:
        caption = tr(
            "How much higher than other people they put this kind, beyond their gap on other kinds: in grades, or as "
            "a share of answers. Chance alone lists any in about {rate} of studies. bias-by-kind.csv has them all.",
            rate=percent(FALSE_ALARM),
        )
        header = [who, tr("Kind of stimulus"), tr("Stimuli"), tr("Bias [95% interval]")]
        yield Table(titled(tr("Bias by kind of stimulus"), dimension), header, rows, [2, 3], caption)
    elif named:
        said = tr("No bias by kind of stimulus is clear. bias-by-kind.csv has the intervals.")
        yield Text(f"{dimension}: {said}" if dimension else said, "muted")
