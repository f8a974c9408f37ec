"""Where the variance of the grades comes from, and what more raters or more questions would buy."""

from collections.abc import Iterator
from functools import partial

from engine.analysis.raters.agreement.generalizability import Component, Decision, GStudy
from ui.charts.blocks import Block, Figure, Table, Text
from ui.charts.drawing.bars import Bar, draw_bars
from ui.charts.raters.findings import RaterView
from ui.charts.words import in_words, number, percent, titled
from ui.i18n.text import mark, tr

MOST_SHOWN = 4
FACETS = {"stimulus": mark("stimulus"), "rater": mark("rater"), "question": mark("question")}


def blocks(findings: RaterView) -> list[Block]:
    studies = [found for found in findings.raters.generalizability if found.observed]
    return [block for found in studies[:MOST_SHOWN] for block in _study(found, len(studies) > 1)]


def _named(found: GStudy, component: Component) -> str:
    if component is found.components[-1]:
        return tr("residual")
    for inner, outer in found.nested:
        if sorted(component.effect) == sorted([inner, outer]):
            return tr("{inner} within {outer}", inner=tr(FACETS[inner]), outer=tr(FACETS[outer]))
    return " \u00d7 ".join(tr(FACETS[facet]) for facet in component.effect)


def _study(found: GStudy, several: bool) -> Iterator[Block]:
    seen, name = found.observed, found.dimension if several else ""
    assert seen is not None

    said = tr(
        "A stimulus's mean answer has a reliability G of {g} for ordering stimuli that the same raters judged, and phi "
        "of {phi} against a fixed standard. Raters for each stimulus, as a harmonic mean: {raters}; "
        "questions: {questions}.",
        raters=f"{seen.raters:.3g}",
        questions=f"{seen.questions:.3g}",
        g=in_words(seen.g, *found.g_interval or ()),
        phi=in_words(seen.phi, *found.phi_interval or ()),
    )
    yield Text(f"{name}: {said}" if name else said)
    bars = [Bar(_named(found, c), c.share, f"{number(c.variance, 3)} · {percent(c.share)}") for c in found.components]
    caption = tr("Only the stimulus's share is what is to be measured; the rest is error.")
    if any(component.negative for component in found.components):
        caption += " " + tr("An estimate below 0 is shown as 0.")
    title = titled(tr("Variance components"), name)
    table = Table(title, [tr("Source"), tr("Variance")], [[bar.name, bar.label] for bar in bars], [1], caption)
    yield Figure(title, caption, partial(draw_bars, bars=bars), table=table)
    cells: dict[tuple[float, float], Decision] = {(d.raters, d.questions): d for d in found.decisions}
    raters, questions = (sorted({key[place] for key in cells}) for place in (0, 1))
    yield Table(
        titled(tr("What more raters or questions would buy"), name),
        [tr("Raters"), *(tr("Questions: {n}", n=f"{q:g}") for q in questions)],
        [[f"{r:g}", *(f"{number(cells[r, q].g)} / {number(cells[r, q].phi)}" for q in questions)] for r in raters],
        list(range(1, len(questions) + 1)),
        tr("Each cell is G / phi, with that many raters for each stimulus and question."),
    )
