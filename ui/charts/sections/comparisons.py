"""The comparison graph: a ring for a few stimuli, and its matrix where a ring would be a tangle."""

from functools import partial

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from engine.analysis.links import Graph
from engine.analysis.summaries.pairs import DIAGONAL, answers_by_pair
from ui.charts.blocks import Block, Figure, Text
from ui.charts.drawing.canvas import Canvas
from ui.charts.drawing.matrix import Category, draw_matrix
from ui.charts.targets import components_on, scores_on, stimulus_name, titled_on
from ui.charts.words import count, span
from ui.i18n.text import tr
from ui.operations.results import Results

MOST_IN_A_RING = 16


def blocks(results: Results) -> list[Block]:
    if results.definition.kind.composes_options:
        return []
    if not results.above and any(graph.edges for graph in results.posterior.graph):
        return [Text(tr("There are too many stimuli to chart every pair. The exported tables list them."), "muted")]
    found: list[Block] = []
    for graph in (graph for graph in results.posterior.graph if graph.edges):
        components = components_on(results, graph.dimension)
        names = [score.target for each in components for score in each.scores]
        names += [score.target for score in scores_on(results, graph.dimension) if not score.answers]
        ring = len(names) <= MOST_IN_A_RING
        caption = (
            tr("A line joins two stimuli that were compared; heavier means more answers.")
            if ring
            else tr("Each cell is a pair, shaded by its answers. Rows run set by set, from the highest score down.")
        )
        asked = tr("Asked: {pairs}.", pairs=count(len(graph.edges), "pair"))
        draw = partial(_draw_ring, results, graph, names) if ring else partial(_draw_counts, results, graph, names)
        title = titled_on(results, tr("Comparison graph"), graph.dimension)
        found.append(Figure(title, f"{caption} {asked} {_linking(results, graph, len(components))}", draw))
    return found


def _linking(results: Results, graph: Graph, components: int) -> str:
    if not graph.linked:
        return tr("Some stimuli are not linked yet.")
    if components > 1:
        return tr("Answers link the stimuli in use within each set, and not across sets.")
    if any(q.kind == "yesno" and graph.dimension in q.dimensions for q in results.definition.scored_questions):
        return tr("With the yes/no answers, which are not drawn, they link all the stimuli in use.")
    return tr("Answers link all the stimuli in use.")


def _draw_ring(results: Results, graph: Graph, names: list[str], canvas: Canvas) -> None:
    colours, radius = canvas.colours, min(110 + 6 * len(names), canvas.width() / 4)
    rect = QRectF(0, canvas.bottom, canvas.width(), 2 * radius + (130 if results.thumbnails else 70))
    view = canvas.plot(rect, (rect.left(), rect.right()), (rect.top(), rect.bottom()), downwards=True)
    turn = 2 * np.pi * np.arange(len(names)) / len(names)
    x, y = rect.center().x() + radius * np.sin(turn), rect.center().y() - radius * np.cos(turn)
    place, most = {name: index for index, name in enumerate(names)}, max(edge.answers for edge in graph.edges)
    for edge in sorted(graph.edges, key=lambda edge: edge.answers):
        ends, colour = [place[edge.a], place[edge.b]], QColor(colours.main)
        colour.setAlphaF(0.25 + 0.5 * edge.answers / most)
        canvas.segments(view, x[ends], y[ends], colour, 1 + 2.5 * edge.answers / most)
    shown = [stimulus_name(results, name) for name in names]
    canvas.scatter(view, x, y, colours.palette.ink, size=12, names=shown)
    for own, name, across, down, angle in zip(names, shown, x, y, turn, strict=True):
        side, out = np.sin(angle), 16.0
        if picture := results.thumbnails.get(own):
            canvas.picture(picture, QRectF(across + 30 * side - 18, down - 25 * np.cos(angle) - 13, 36, 26))
            out = 56
        if abs(side) < 0.1:
            canvas.text(name, across, down - min(out + 2, 50) * np.cos(angle), align="centre", room=110)
        else:
            at, level = across + np.sign(side) * (out - 14 * (1 - abs(side))), down - min(out, 25) * np.cos(angle)
            canvas.text(name, at, level, align="left" if side > 0 else "right", room=canvas.width() / 2 - radius - out)
    canvas.bottom = rect.bottom() + 4
    canvas.note(tr("Heaviest line: {answers}", answers=count(most, "answer")), 8, canvas.bottom - 12)


def _draw_counts(results: Results, graph: Graph, names: list[str], canvas: Canvas) -> None:
    counts, starts = answers_by_pair(graph, names)
    ends, colours = [*(starts[1:] - 1), counts.max()], canvas.colours
    shades = [colours.soft, colours.main, colours.palette.ink][-len(starts) if len(starts) > 2 else 2 - len(starts) :]
    categories = [Category(tr("Not asked"), colours.band)]
    categories += [Category(tr("Answers: {n}", n=span(a, b)), c) for a, b, c in zip(starts, ends, shades, strict=False)]
    cells = np.searchsorted(starts, counts, side="right")
    np.fill_diagonal(cells, DIAGONAL)
    names = [stimulus_name(results, name) for name in names]
    draw_matrix(
        canvas, names, cells, categories, lambda a, b: f"{names[a]}\n{names[b]}\n{count(counts[a, b], 'answer')}"
    )
