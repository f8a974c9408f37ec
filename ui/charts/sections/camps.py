"""Each camp's view, side by side."""

from dataclasses import replace

from ui.charts.blocks import Block, Table
from ui.charts.kinds.display import display_of
from ui.charts.targets import answered_dimensions, titled_on
from ui.charts.words import bracketed, count, percent
from ui.i18n.text import tr
from ui.operations.results import Results


def blocks(results: Results) -> list[Block]:
    camps = results.posterior.disagreement.camps
    if len(camps) < 2:
        return []
    numbers = [str(n + 1) for n in range(len(camps))]
    names = [tr("Camp {n}", n=n) for n in numbers]
    legend = [f"{name} ({percent(camp.share)})" for name, camp in zip(names, camps, strict=True)]
    found: list[Block] = []
    for dimension in answered_dimensions(results):
        figure = display_of(results.definition).side_by_side(results, dimension, "camp", numbers, legend)
        caption = tr("Each camp's own view, with 95% intervals. Disagreement is a finding, not an error.")
        title = titled_on(results, tr("Camps"), dimension)
        found.append(replace(figure, title=title, caption=f"{caption} {figure.caption}".strip()))
    rows = [
        [name, f"{len(c.respondents):,}", bracketed(*map(percent, (c.share, c.share_lower, c.share_upper)))]
        for name, c in zip(names, camps, strict=True)
    ]
    header = [tr("Camp"), tr("Respondents"), tr("Share of the population [95% interval]")]
    unplaced = sum(person.camp is None for person in results.posterior.respondents)
    note = tr("In no camp for sure: {people}.", people=count(unplaced, "respondent")) if unplaced else ""
    return [*found, Table(tr("The size of each camp"), header, rows, [1, 2], note)]
