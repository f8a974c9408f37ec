"""The verdict on every pair of linked stimuli."""

from functools import partial

from engine.analysis.comparisons.verdicts import ALL_PAIRS
from ui.charts.blocks import Block, Figure, Text
from ui.charts.drawing.canvas import Canvas
from ui.charts.drawing.colours import YELLOW
from ui.charts.drawing.matrix import MOST_FIGURED, Category, draw_matrix
from ui.charts.targets import Component, answered_dimensions, components_on, stimulus_name, titled_on, verdicts_on
from ui.charts.words import MINUS, percent
from ui.i18n.text import tr
from ui.operations.results import Results


def blocks(results: Results) -> list[Block]:
    if not results.definition.kind.ranks_targets or results.definition.kind.composes_options:
        return []  # a level's verdict stands beside its worth
    if answered_dimensions(results) and not results.above:
        return [Text(tr("There are too many stimuli to chart every pair. The exported tables list them."), "muted")]
    goal, stimuli = results.definition.goal, results.definition.stimulus_by_id
    caption = tr(
        "Read along a row; the columns are the same stimuli in the same order. Verdicts of one kind hold together "
        "with probability {confidence}. Equivalent means within {margin} of each other.",
        confidence=percent(goal.confidence),
        margin=f"{goal.margin:g}",
    )
    if len(results.fit.targets) > ALL_PAIRS:
        caption += " " + tr(
            "With over {n} stimuli only neighbours are tested for equivalent and divided; "
            "the other cells compare the population's average.",
            n=ALL_PAIRS,
        )
    return [
        Figure(
            titled_on(results, tr("Verdicts"), dimension, component.name),
            _chances(results, dimension, component) + caption,
            partial(_draw, results, dimension, component),
            n > 0,
        )
        for dimension in answered_dimensions(results)
        for n, component in enumerate(components_on(results, dimension))
        if sum(stimuli[score.target].passes for score in component.scores) > 1
    ]


def _chances(results: Results, dimension: str, component: Component) -> str:
    if len(component.scores) > MOST_FIGURED or len(results.fit.targets) > ALL_PAIRS or not component.scores[0].win_rate:
        return ""
    return tr("A figure is how often people put the row above the column. The verdict is by the scores.") + " "


def _draw(results: Results, dimension: str, component: Component, canvas: Canvas) -> None:
    colours, matrix = canvas.colours, verdicts_on(results, dimension, component)
    names = [stimulus_name(results, name) for name in matrix.names]
    categories = [
        Category(tr("Uncertain"), colours.grid),
        Category(tr("Row is better"), colours.main, "+"),
        Category(tr("Column is better"), colours.soft, MINUS),
        Category(tr("Equivalent"), YELLOW, "="),
        Category(tr("People are divided"), colours.second, "\u00d7", rare=True),
        Category(tr("Withheld"), colours.series[3], "?", rare=True),
    ]
    figures = {place: percent(chance) for place, chance in matrix.chosen.items()}

    def tooltip(row: int, column: int) -> str:
        pair = tr("Row: {row}\nColumn: {column}", row=names[row], column=names[column])
        lines = [pair, categories[matrix.cells[row, column]].name]
        if (row, column) in figures:
            lines.append(tr("The row wins {rate} of the time.", rate=figures[row, column]))
        return "\n".join(lines)

    draw_matrix(
        canvas, names, matrix.cells, categories, tooltip, figures if _chances(results, dimension, component) else None
    )
