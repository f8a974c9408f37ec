"""Each camp's view, side by side."""

from dataclasses import replace

from ui.charts.blocks import Block, Figure, Summary, Table
from ui.charts.drawing.intervals import FIRST_HEIGHT, FULL_HEIGHT
from ui.charts.kinds.display import display_of
from ui.charts.targets import answered_dimensions, components_on, titled_on
from ui.charts.words import bracketed, count, percent, sentences, series
from ui.i18n.text import mark, tr
from ui.operations.results import Results

MEANING = mark("A camp is people whose answers show a shared view that the others lack.")


def _names(results: Results) -> list[str]:
    return [tr("Camp {n}", n=n + 1) for n in range(len(results.posterior.disagreement.camps))]


def _figure(results: Results, dimension: str, height: int) -> Figure:
    camps = results.posterior.disagreement.camps
    legend = [f"{name} ({percent(camp.share)})" for name, camp in zip(_names(results), camps, strict=True)]
    numbers = [str(n + 1) for n in range(len(camps))]
    figure = display_of(results.definition).side_by_side(results, dimension, "camp", numbers, legend, height)
    caption = tr("Each camp's own view, with 95% intervals. Disagreement is a finding, not an error.")
    return replace(figure, title=titled_on(results, tr("Camps"), dimension), caption=sentences(caption, figure.caption))


def headline(results: Results, dimension: str) -> Summary | None:
    """Where camps take opposite sides, their average is nobody's view, so it does not lead.

    The importance of attributes is worked out for each person, and still holds.
    """
    camps = results.posterior.disagreement.camps
    divided = [(v.a, v.b) for v in results.posterior.verdicts if (v.dimension, v.verdict) == (dimension, "divided")]
    firsts = {each.scores[0].target for each in components_on(results, dimension)} if divided else set()
    if len(camps) < 2 or results.definition.kind.composes_options or all(firsts.isdisjoint(pair) for pair in divided):
        return None
    shares = series([percent(camp.share) for camp in camps], 6)
    answer = tr("People fall into {n} camps that disagree, of about {shares}.", n=len(camps), shares=shares)
    ends = {"lower": percent(camps[0].share_lower), "upper": percent(camps[0].share_upper)}
    size = tr("The largest holds {lower} to {upper} of people, with 95% probability.", **ends)
    sides = tr("People take opposite sides on {pairs}.", pairs=count(len(divided), "pair"))
    chart, step = _figure(results, dimension, FIRST_HEIGHT), tr("Decide for each camp, not by the average of all.")
    return Summary(answer, chart, [sentences(tr(MEANING), size, sides)], next=[step], see="camps")


def blocks(results: Results) -> list[Block]:
    camps, names = results.posterior.disagreement.camps, _names(results)
    if len(camps) < 2:
        return []
    found = [_figure(results, dimension, FULL_HEIGHT) for dimension in answered_dimensions(results)]
    rows = [
        [name, f"{len(c.respondents):,}", bracketed(*map(percent, (c.share, c.share_lower, c.share_upper)))]
        for name, c in zip(names, camps, strict=True)
    ]
    header = [tr("Camp"), tr("Respondents"), tr("Share of the population [95% interval]")]
    unplaced = sum(person.camp is None for person in results.posterior.respondents)
    note = tr("In no camp for sure: {people}.", people=count(unplaced, "respondent")) if unplaced else ""
    return [*found, Table(tr("The size of each camp"), header, rows, [1, 2], note)]
