"""A typed code never leads to somebody else."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from engine.study.problems import InputError
from tests.fieldwork import make_study, seat
from tests.worded import refused, told
from ui.charts.window.respondent_list import RespondentList
from ui.operations.respondents import find_respondent, link_respondents, matching_codes, set_excluded, withdraw
from ui.operations.results import read_results
from ui.staff.pages.respondents import Respondents


@pytest.fixture
def study(tmp_path):
    path = make_study(tmp_path)
    seat(path, "P10", groups={"site": "north"})
    seat(path, "P-2")
    return path


def test_only_case_spaces_and_dashes_may_differ():
    codes = ["P10", "P-1", "1-12", "1.5", "Q#0a1b2c", "Q#ffffff", "34679-ACDEF3"]
    found = [matching_codes(typed, codes) for typed in ("p 1", "1 12", "q", "34679acdef3")]
    assert found == [["P-1"], ["1-12"], codes[4:6], codes[6:]]
    assert not any(matching_codes(typed, codes) for typed in ("P", "P100", "11-2", "15", "", "-"))


def test_a_command_suggests_nobody_else(study):
    for act in (withdraw, find_respondent, lambda *a: set_excluded(*a, "why"), lambda s, c: link_respondents(s, [c])):
        with pytest.raises(InputError) as error:
            act(study, "P1")
        assert "P10" not in told(error.value)
        with refused(r"Did you mean \W?P-2"):
            act(study, "p2")


def test_the_windows_list_shows_and_selects_nobody_else(user, study):
    user.drop(study)
    page = Respondents(user.controller)
    page.table.setCurrentIndex(page.table.model().index(0, 0))
    page.table.clearSelection()
    QTest.keyClicks(page.table, "P1")
    assert page.table.selected == []
    for typed, count in (("P1", 0), ("10", 0), ("3", 0), ("p10", 1), ("p2", 1), ("North", 1), ("", 2)):
        page.findChild(QLineEdit).setText(typed)
        assert len(page.table.rows) == count, typed


@pytest.mark.slow
def test_the_results_list_selects_nobody_else(qtbot, study):
    qtbot.addWidget(roster := RespondentList(read_results(study), print, print, print))
    for widget in (roster.table, roster.search):
        QTest.keyClicks(widget, "P1")
        assert roster.code == ""
    QTest.keyClicks(roster.search, "0")
    assert roster.code == "P10"
