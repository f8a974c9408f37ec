import gc
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pyqtgraph as pg
import pytest
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QMouseEvent, QTextDocument
from PySide6.QtPdf import QPdfDocument
from PySide6.QtWidgets import QApplication, QGraphicsSimpleTextItem

from tests import example_results as studies
from ui.application import application
from ui.charts.blocks import Figure, Table, Text
from ui.charts.contents import SECTIONS
from ui.charts.drawing.bars import Bar, draw_bars
from ui.charts.drawing.canvas import Canvas
from ui.charts.drawing.colours import DARK, LIGHT, SYMBOLS
from ui.charts.saving import WIDTH, png, save_figure
from ui.charts.summary import summary
from ui.charts.window.figure_card import NARROWEST


@pytest.fixture
def draw(qapp):
    application()
    canvases = []

    def drawn(figure, colours=LIGHT, width=WIDTH):
        canvases.append(Canvas(figure.draw, colours, width))
        return canvases[-1]

    yield drawn
    for canvas in canvases:
        canvas.discard()


def blocks(results, key=None, kind=Figure):
    return [b for s in SECTIONS if key in (None, s.key) for b in s.blocks(results) if isinstance(b, kind)]


def items(canvas, kind):
    return [item for item in canvas.scene().items() if isinstance(item, kind)]


def texts(canvas):
    return {item.text(): item.sceneBoundingRect() for item in items(canvas, QGraphicsSimpleTextItem) if item.text()}


@pytest.mark.parametrize("study", studies.EVERY)
def test_at_the_narrowest_no_label_is_cut_off_or_lies_on_another(draw, study):
    for figure in [*blocks(study()), *filter(None, [summary(study()).chart])]:
        canvas = draw(figure, DARK, NARROWEST)
        labels = [item for item in items(canvas, QGraphicsSimpleTextItem) if item.text()]
        # A line's box has empty room above and below its letters.
        boxes = [
            (box := item.sceneBoundingRect()).adjusted(0, box.height() / 4, 0, -box.height() / 4) for item in labels
        ]
        assert all(QRectF(canvas.rect()).contains(box) for box in boxes), figure.title
        assert not any(a.intersects(b) for a, b in combinations(boxes, 2)), figure.title


@pytest.mark.parametrize("study", [studies.two_camps, studies.graded_essays])
def test_the_pointer_passing_over_a_chart_leaves_it_as_it_was(draw, study):
    canvases = {figure.title: draw(figure) for figure in blocks(study())}
    before, none = {title: canvas.grab().toImage() for title, canvas in canvases.items()}, Qt.MouseButton.NoButton
    for canvas in canvases.values():
        at = QRectF(canvas.rect()).center()
        moved = QMouseEvent(QEvent.Type.MouseMove, at, canvas.mapToGlobal(at), none, none, Qt.KeyboardModifier(0))
        QApplication.sendEvent(canvas.viewport(), moved)
    gc.collect()
    assert [title for title, canvas in canvases.items() if canvas.grab().toImage() != before[title]] == []


def test_each_dot_lies_at_its_win_rate_beside_its_name(draw):
    results = studies.clear_winner()
    canvas = draw(blocks(results, "scores")[0])
    (dots,), (view,), named = items(canvas, pg.ScatterPlotItem), items(canvas, pg.ViewBox), texts(canvas)
    painted = QImage.fromData(png(canvas, 2))
    for score in results.posterior.theta:
        level = next(box for text, box in named.items() if text == f"Sample {score.target[1]}").center().y()
        x, y = min(zip(*dots.getData(), strict=True), key=lambda p: abs(view.mapViewToScene(QPointF(*p)).y() - level))
        assert x == pytest.approx(score.win_rate.mean)
        off_the_line = view.mapViewToScene(QPointF(x, y)) + QPointF(0, 2.5)
        assert painted.pixelColor((off_the_line * 2).toPoint()) == QColor(LIGHT.main)


def test_lines_keep_their_weight_in_a_sharper_picture(draw):
    canvas = draw(blocks(studies.clear_winner(), "scores")[0])
    _, second, *_ = sorted((s.win_rate for s in studies.clear_winner().posterior.theta), key=lambda rate: -rate.mean)
    at = items(canvas, pg.ViewBox)[0].mapViewToScene(QPointF((second.mean + second.lower) / 2, 1.5))
    painted, x, y = QImage.fromData(png(canvas, 3)), round(3 * at.x()), round(3 * at.y())
    assert sum(painted.pixelColor(x, y + step) == QColor(LIGHT.main) for step in range(-9, 10)) in (5, 6)


def test_every_answered_stimulus_of_a_large_study_is_named_once(draw):
    results = studies.many_in_two_sets()
    overview, *details = blocks(results, "scores")
    names = [text for figure in details for text in texts(draw(figure)) if text.startswith("Sample")]
    assert sorted(names) == sorted(f"Sample {i}" for i in range(140))
    assert "Do not compare" in overview.caption
    assert blocks(results, "scores", Text)[0].text == "No answers yet on “d” for “Sample 140”."


def test_a_large_matrix_numbers_its_rows_from_the_top(draw):
    canvas = draw(blocks(studies.many_in_two_sets(), "comparisons")[0])
    (left,) = [axis for axis in items(canvas, pg.AxisItem) if axis.orientation == "left"]
    assert left.range == [141.5, 0.5]  # bottom, top


def test_a_cell_of_the_comparison_matrix_says_how_often_its_pair_was_asked(draw):
    results = studies.many_in_two_sets()
    canvas = draw(blocks(results, "comparisons")[0])
    tip = QTextDocument()
    tip.setHtml(canvas.tooltip_at(items(canvas, pg.ViewBox)[0].mapViewToScene(QPointF(2, 1))))
    *pair, answers = tip.toPlainText().splitlines()
    ids = {name.replace("Sample ", "s") for name in pair}
    asked = sum(edge.answers for edge in results.posterior.graph[0].edges if {edge.a, edge.b} == ids)
    assert len(set(pair)) == 2 and answers.startswith(f"{asked} answer")


def test_the_cell_under_the_pointer_has_the_colour_of_its_verdict(draw):
    canvas = draw(blocks(studies.clear_winner(), "verdicts")[0])
    point = items(canvas, pg.ViewBox)[0].mapViewToScene(QPointF(3.7, 0.7))
    assert "Row: Sample 0" in canvas.tooltip_at(point) and "Row is better" in canvas.tooltip_at(point)
    assert QImage.fromData(png(canvas, 1)).pixelColor(point.toPoint()) == QColor(LIGHT.main)


def test_users_text_stays_text_in_labels_and_tooltips(draw):
    canvas = draw(blocks(studies.hostile(), "scores")[0])
    for name in studies.HOSTILE:
        tip = QTextDocument()
        tip.setHtml(canvas.tooltip_at(texts(canvas)[name].center()))
        assert tip.toPlainText().splitlines()[0] == name


def test_the_view_of_laptops_counts_each_laptop_apart(draw):
    results = studies.clear_winner()
    assert {"3 on 2030-01-02, 8 in all", "5 on 2030-01-01, 5 in all"} <= set(texts(draw(blocks(results, "laptops")[0])))
    mine, other = blocks(results, "laptops", Table)[0].rows
    assert mine[:5] == ["aaaaaa (this one)", "48", "4.5", "0%", "12%"]
    assert other[:5] == ["bbbbbb", "24", "4.0", "4%", "20%"]


def test_burden_follows_the_place_in_the_sitting_only_where_the_order_is_real(draw):
    canvas = draw(blocks(studies.clear_winner(), "burden")[0])
    assert [2, 3, 4, 5, 6, 7] in [curve.yData.tolist() for curve in items(canvas, pg.PlotCurveItem)]
    assert not blocks(studies.many_in_two_sets(), "burden")


def test_stimuli_too_many_for_a_matrix_still_get_scores_and_a_summary():
    results = replace(studies.clear_winner(), above={})
    assert blocks(results, "scores") and not blocks(results, "verdicts") + blocks(results, "comparisons")
    assert "has the highest estimate" in summary(results).answer


def test_a_chart_is_saved_in_the_format_of_its_name(draw, tmp_path):
    figure = blocks(studies.hostile(), "scores")[0]
    for suffix in ("png", "pdf", "svg"):
        save_figure(figure, tmp_path / f"chart.{suffix}")
    assert QImage(str(tmp_path / "chart.png")).width() == 3 * WIDTH
    assert (tmp_path / "chart.pdf").read_bytes().startswith(b"%PDF")
    assert {"<b>bold</b>", "=1+1"} <= set(ElementTree.parse(tmp_path / "chart.svg").getroot().itertext())
    with pytest.raises(OSError):
        save_figure(figure, tmp_path / "no such folder" / "chart.pdf")


def test_on_paper_each_bar_lies_beside_its_name(draw, tmp_path):
    bars = [Bar(f"Row {n}", 8 * (n % 2 == 0), "", 10, against=2 * (n % 2)) for n in range(6)]
    figure, paper = Figure("", "", partial(draw_bars, bars=bars)), QPdfDocument()
    save_figure(figure, tmp_path / "bars.pdf")
    paper.load(str(tmp_path / "bars.pdf"))
    canvas = draw(figure)
    page = paper.render(0, canvas.size())
    for bar in bars:
        level = round(texts(canvas)[bar.name].center().y())
        on, between = (Counter(page.pixelColor(x, y).rgb() for x in range(WIDTH)) for y in (level, level + 14))
        value, against, rest = (on[QColor(colour).rgb()] for colour in (LIGHT.main, LIGHT.palette.muted, LIGHT.grid))
        assert np.divide([value, against], value + against + rest) == pytest.approx(
            [bar.value / 20, bar.against / 20], abs=0.01
        )
        assert between.most_common(1)[0][1] > 0.98 * WIDTH


def light(colour):
    levels = np.array(QColor(colour).getRgbF()[:3])
    return np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4) @ [0.2126, 0.7152, 0.0722]


@pytest.mark.parametrize("colours", [LIGHT, DARK])
def test_each_series_has_its_own_shape_and_stands_out_from_the_ground(colours):
    assert len(set(SYMBOLS)) == len(colours.series)
    for colour in colours.series:
        low, high = sorted((light(colour), light(colours.band)))
        assert (high + 0.05) / (low + 0.05) >= 3  # WCAG's contrast for graphics
