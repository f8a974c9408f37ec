"""The charts, as the window offers them."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QFileDialog, QLineEdit

from storage.export.sheet import read_csv
from tests import example_results
from ui.charts.blocks import Figure
from ui.charts.drawing.colours import LIGHT
from ui.charts.window.figure_card import FigureCard
from ui.charts.window.table_card import TableView


@pytest.fixture
def reader(user, answered, monkeypatch):
    results = example_results.clear_winner()
    monkeypatch.setattr("ui.staff.pages.results.read_results", lambda *_: results)
    user.drop(answered)
    user.click("Results")
    return user


def as_svg(dialog):
    QTest.keyClick(dialog.findChild(QComboBox, "fileTypeCombo"), Qt.Key.Key_End)
    dialog.accept()


def test_a_chart_is_saved_beside_the_study_and_over_no_other(reader, answered):
    for _ in range(2):
        reader.click("Save chart…", QFileDialog.accept)
    reader.click("Save chart…", as_svg)
    names = sorted(file.name for file in answered.parent.glob("study Ranking*"))
    assert names == ["study Ranking · d 2.png", "study Ranking · d 3.svg", "study Ranking · d.png"]
    assert answered.with_name(names[1]).read_text(encoding="utf-8").startswith("<?xml") and names[1] in reader.said


def test_every_label_is_shown_with_its_picture_and_saved(user, answered, monkeypatch):
    results, drawing = (
        example_results.labels_and_machines(),
        b'<svg xmlns="http://www.w3.org/2000/svg" width="4" height="3"/>',
    )
    results = replace(results, thumbnails={label.stimulus: drawing for label in results.posterior.labels})
    monkeypatch.setattr("ui.staff.pages.results.read_results", lambda *_: results)
    monkeypatch.setattr("ui.charts.raters.labels.MOST_LISTED", 5)
    user.drop(answered)
    user.click("Results")
    user.click("See every label")
    shown = user.page.findChild(TableView).content
    assert len(shown.rows) == 5 and not shown.index(0, 0).data(Qt.ItemDataRole.DecorationRole).isNull()
    user.click("Save table…", QFileDialog.accept)
    _, *rows = read_csv(answered.with_name("study Every label.csv"))
    names = results.definition.stimulus_names
    assert {row[0]: row[1] for row in rows} == {names[each.stimulus]: each.label for each in results.posterior.labels}


def test_a_name_typed_without_its_ending_replaces_nothing_unasked(reader, tmp_path):
    (earlier := tmp_path / "mine.png").write_text("earlier")
    asked = []

    def decline(dialog):
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "mine"))
        dialog.accept()
        dialog.reject()

    reader.click("Save chart…", decline, lambda box: (asked.append(box.text()), box.reject()))
    assert "mine.png" in asked[0] and earlier.read_text() == "earlier"
    reader.click("Save chart…", tmp_path / "v1.2")
    assert (tmp_path / "v1.2.png").read_bytes().startswith(b"\x89PNG")
    reader.click("Save chart…", tmp_path / "missing" / "mine")
    assert "could not be written" in reader.said


def test_scrolling_past_the_list_of_charts_chooses_no_other(user):
    card = FigureCard([Figure(title, "", lambda _: None) for title in "ab"], LIGHT, print)
    still = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(card.choice, QWheelEvent(QPointF(), QPointF(), QPoint(), QPoint(0, -120), *still))
    assert card.choice.currentText() == "a"
