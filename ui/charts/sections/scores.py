"""Scores with their intervals."""

from ui.charts.blocks import Block, Table, Text
from ui.charts.kinds.display import display_of
from ui.charts.targets import answered_dimensions, dimension_name
from ui.charts.words import interval, titled
from ui.i18n.text import tr
from ui.operations.results import Results


def blocks(results: Results) -> list[Block]:
    each = display_of(results.definition).scores
    found = [block for dimension in answered_dimensions(results) for block in each(results, dimension)]
    if found and results.definition.asks_for_labels:
        note = tr("A score treats yes as a matter of degree. For what is true of each stimulus, use its label.")
        found.insert(0, Text(note, "muted"))
    correlations = [
        [titled(dimension_name(results, pair.a), dimension_name(results, pair.b)), interval(pair.value)]
        for pair in results.posterior.uncertainty.correlations
        if pair.value
    ]
    if correlations:
        header = [tr("Dimensions"), tr("Correlation [95% interval]")]
        found.append(Table(tr("How the dimensions go together"), header, correlations, [1]))
    return found
