from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel, QPushButton, QScrollArea

from engine.messages import Message
from tests import example_results as studies
from ui.application import application
from ui.charts.drawing.colours import DARK, LIGHT
from ui.charts.summary import summary
from ui.charts.window.results import ResultsView
from ui.charts.window.table_card import TableView
from ui.charts.words import sentence
from ui.i18n.language import set_language
from ui.staff.style import style_sheet


@pytest.fixture
def view(qtbot):
    application()
    widget = ResultsView()
    qtbot.addWidget(widget)
    widget.resize(900, 420)
    widget.show()
    return widget


@pytest.fixture
def chinese(qapp):
    set_language("zh-Hant")
    yield
    set_language("en")


def offered(view):
    tabs = [topic.tabs for topic in view.topics.values() if topic.isVisible()]
    return [own.tabText(place) for own in tabs for place in range(own.count())]


def opened(view):
    return [key for key, topic in view.topics.items() if topic.tabs.isVisible()]


def labels(view):
    return [label for label in view.findChildren(QLabel) if label.isVisible()]


def test_sections_appear_as_the_study_gains_something_to_show(view):
    view.show_results(studies.empty())
    assert offered(view) == []
    assert "There are no answers yet." in [label.text() for label in labels(view)]
    view.show_results(studies.two_camps())
    assert {"Pair by pair", "Camps", "Pairs asked"} <= set(offered(view)) and not opened(view)
    view.show_section("camps")
    assert opened(view) == ["people"]
    view.show_results(studies.self_report())
    assert not {"Pair by pair", "Camps", "Pairs asked"} & set(offered(view)) and not opened(view)


def test_every_section_opens_by_keys_and_shows_users_text_as_text(view, qtbot):
    view.show_results(studies.hostile())
    assert any("“=1+1”" in label.text() for label in labels(view))
    for name, topic in view.topics.items():
        qtbot.keyClick(topic.toggle, Qt.Key.Key_Space)
        for key in topic.keys:
            assert (view.section, opened(view)) == (key, [name])
            assert {label.textFormat() for label in labels(view)} == {Qt.TextFormat.PlainText}
            assert all(card.view.canvas.isVisible() for card in view.figures)
            qtbot.keyClick(topic.tabs, Qt.Key.Key_Right)
    qtbot.keyClick(topic.toggle, Qt.Key.Key_Space)
    assert (view.section, opened(view)) == ("", [])


def test_the_tab_key_runs_down_the_page(view, qtbot):
    view.resize(1170, 600)
    view.show_results(studies.two_camps())
    view.show_section("camps")
    view.show_results(studies.two_camps())
    view.activateWindow()
    qtbot.waitUntil(view.isActiveWindow)
    view.answer.findChild(QPushButton).setFocus()
    met = []
    for _ in range(8):
        met.append(view.focusWidget().accessibleName())
        qtbot.keyClick(view.focusWidget(), Qt.Key.Key_Tab)
    assert met == [
        *("Save chart…", "See each camp", "The findings in full", "Who agrees and who differs"),
        *("Who agrees and who differs", "Save chart…", "The size of each camp", "How far to trust it"),
    ]


@pytest.mark.parametrize("study", [study for study in studies.EVERY if study is not studies.empty])
def test_the_answer_its_chart_and_the_next_step_need_no_scrolling_on_a_laptop(view, qtbot, study):
    view.resize(1170, 660)  # what the window leaves of 1366 x 768
    view.setStyleSheet(style_sheet(LIGHT.palette) + view.styleSheet())
    view.show_results(study())
    qtbot.wait(120)
    told = summary(study())
    wanted = [
        w for w in labels(view) if w.text() in (told.answer, *told.sure, *told.next, told.chart and told.chart.caption)
    ]
    assert len(wanted) >= 3 and max(w.mapTo(view, w.rect().bottomLeft()).y() for w in wanted) < view.height()


def test_the_answers_button_opens_its_section_in_sight(view, qtbot):
    view.show_results(studies.two_camps())
    view.answer.findChildren(QPushButton)[-1].click()
    tabs = view.topics["people"].tabs
    qtbot.waitUntil(lambda: 0 < tabs.mapTo(view, QPoint()).y() < 100)
    assert view.section == "camps"


def test_new_results_keep_the_view_its_chart_and_its_scrolling(view, qtbot):
    view.show_results(studies.many_in_two_sets())
    view.show_section("scores")
    qtbot.wait(120)
    view.figures[0].choice.setCurrentIndex(2)
    title, bar = view.figures[0].view.figure.title, view.findChild(QScrollArea).verticalScrollBar()
    qtbot.waitUntil(lambda: bar.maximum() > 900)
    bar.setValue(900)
    view.show_results(studies.many_in_two_sets())
    qtbot.wait(120)
    assert (view.figures[0].view.figure.title, bar.value()) == (title, 900)


def test_a_chart_follows_the_width_and_the_colours(view, qtbot):
    view.show_results(studies.clear_winner())
    view.show_section("scores")
    view.set_dark(True)
    view.resize(1200, 420)
    qtbot.waitUntil(lambda: view.figures[0].view.canvas.width() > 900)
    assert view.figures[0].view.canvas.grab().toImage().pixelColor(2, 2).name() == DARK.palette.card


def test_the_buttons_ask_about_the_respondent_selected_also_after_sorting_and_new_results(view, qtbot):
    asked = []
    for name in ("exclude", "include", "withdraw"):
        getattr(view, f"{name}_requested").connect(lambda code, name=name: asked.append((name, code)))

    def press_all():
        qtbot.wait(1)  # for the layout
        for button in (view.respondents.exclude, view.respondents.include, view.respondents.withdraw):
            qtbot.mouseClick(button, Qt.MouseButton.LeftButton)

    view.show_section("respondents")
    view.show_results(studies.clear_winner())
    press_all()
    assert not asked
    view.respondents.table.sortByColumn(1, Qt.SortOrder.AscendingOrder)
    qtbot.keyClicks(view.respondents.search, "R7")
    view.show_results(studies.clear_winner())
    assert view.respondents.table.content.rows[0][:2] == ["r12", "0"]
    press_all()
    view.respondents.select("gone")
    press_all()
    assert asked == [("exclude", "r7"), ("withdraw", "r7"), ("include", "gone"), ("withdraw", "gone")]


@pytest.mark.parametrize("study", [study for study in studies.EVERY if study is not studies.empty])
def test_the_sentences_come_out_in_chinese(chinese, study):
    told = summary(study())
    said = [told.answer, *told.sure, *told.next, *told.also, *told.warnings]
    said += [sentence(part) for need in study().posterior.grade.needs for part in (need.need, need.evidence)]
    assert [text for text in said if text.isascii()] == []


def test_users_text_is_not_translated_even_where_it_spells_one_of_our_words(chinese):
    results = studies.clear_winner()
    warnings = [Message("warning.unlinked", dimension="group")]
    (said,) = summary(replace(results, posterior=results.posterior.model_copy(update={"warnings": warnings}))).warnings
    assert "group" in said and not said.isascii()


def test_a_technical_word_is_explained_once_where_it_appears(view):
    view.show_results(studies.clear_winner())
    view.show_section("scores")
    said = " ".join(label.text() for label in labels(view))
    assert said.count("Scores are in log-odds: with a lead of 1") == 1 and "R-hat" not in said
    view.show_section("grade")
    assert " ".join(label.text() for label in labels(view)).count("R-hat: near 1") == 1


def test_one_click_on_the_first_screen_asks_for_a_persons_result(view, qtbot):
    asked = []
    view.person_requested.connect(asked.append)
    view.show_results(studies.self_report())
    table = view.answer.findChild(TableView)
    qtbot.wait(1)  # for the layout
    qtbot.mouseClick(
        table.viewport(), Qt.MouseButton.LeftButton, pos=table.visualRect(table.content.index(2, 0)).center()
    )
    assert asked == [table.content.rows[2][0]]
