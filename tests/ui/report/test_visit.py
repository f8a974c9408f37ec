"""One report, one results page and the daily pages for a study in parts."""

import json
import os
import re

import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from tests import example_results
from tests.fieldwork import rows_of
from tests.storage.test_export import VALIDATOR, unexplained_nulls
from tests.ui.charts.test_view import offered
from tests.ui.report.visits import answered
from ui.application import application
from ui.charts.blocks import Table
from ui.charts.protocol.consort import background
from ui.charts.sections import burden
from ui.charts.summary import summary
from ui.charts.targets import part_names
from ui.charts.window.results import ResultsView
from ui.operations.respondents import list_respondents
from ui.operations.results import ResultInputs, read_results
from ui.operations.status import progress_by_part
from ui.report.chapters import report
from ui.report.pack import write_report

pytestmark = pytest.mark.slow  # they share the full fit of five parts
ARMS = ("gain", "loss", "control")


@pytest.fixture(scope="module")
def home():
    """Of the laptop that keeps the fit."""
    return os.environ["BINQUIRE_HOME"]


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    return answered(tmp_path_factory.mktemp("visit"))


@pytest.fixture(scope="module")
def results(study):
    return read_results(study)


@pytest.fixture(scope="module")
def pack(study, results):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ResultInputs, "fitted", lambda *_: results)
        write_report(study, folder := study.parent / "pack")
    return folder


@pytest.fixture
def view(qtbot, results):
    application()
    qtbot.addWidget(widget := ResultsView())
    widget.show()
    widget.show_results(results)
    return widget


def test_the_export_sets_the_arms_side_by_side(pack):
    found = json.loads((pack / "tables/posterior.json").read_text(encoding="utf-8"))
    VALIDATOR.validate(found)
    assert unexplained_nulls(found) == []
    verdicts = {(each["binary_part"], each["ratings_part"]): each["verdict"] for each in found["control"]}
    assert verdicts == {("gain", "rated"): "binary", ("loss", "rated"): "binary", ("self", "rated self"): "uncertain"}
    assert found["control"][0]["correlation"]["mean"] > 0.7 and found["control"][1]["correlation"]["mean"] < -0.7
    first = rows_of(pack / "tables/control.csv")[0]
    assert float(first["binary"]) == pytest.approx(
        found["control"][0]["measures"]["reliability"]["binary"]["mean"], 1e-3
    )
    worded = {row["target"]: row["verdict"] for row in rows_of(pack / "tables/wordings.csv")}
    assert (worded["s0"], worded["s2"], worded["s4"]) == ("lower", "uncertain", "higher")


def test_the_pack_holds_every_part_and_explains_every_column(pack):
    scores, draws = rows_of(pack / "tables/scores.csv"), rows_of(pack / "tables/draws.csv")
    assert list(draws[0])[3:] == [f"{row['target']}|{row['dimension']}" for row in scores]
    variances = [float(row[row[".score"]]) for row in rows_of(pack / "tables/covariance.csv")]
    assert variances == pytest.approx([float(row["sd"]) ** 2 for row in scores], rel=0.01)
    assert [row for row in rows_of(pack / "tables/codebook.csv") if not row["meaning"]] == []
    sheets = openpyxl.load_workbook(pack / "results.xlsx", read_only=True).sheetnames
    assert {"control", "wordings", "participant-flow", "person-visits"} <= set(sheets)


def test_the_report_tells_once_what_the_parts_share(results, pack):
    assert [chapter.title for chapter in report(results).chapters if not chapter.nested] == [
        *("", "The findings in full", *(f"Part · {name}" for name in part_names(results).values())),
        *("Method", "Where the findings hold", "Who answered, and how"),
    ]
    methods = (pack / "methods.txt").read_text(encoding="utf-8")
    for said in (
        "permuted blocks",
        "1 proved ineligible",
        "put the questions",
        "Staff excluded",
        "A mixture over styles",
    ):
        assert methods.count(said) == 1, said
    text = re.sub('src="[^"]*"', "", (pack / "report.html").read_text(encoding="utf-8"))
    assert text.count("may not measure the same thing") == 2  # of the reversed wording, in the findings and its chapter
    assert "Binary answers beat ratings" in text and "One rating of oneself" in text and not re.search(r"P\d\d", text)


def test_the_ethics_list_has_the_whole_protocol(pack):
    text = (pack / "ethics.html").read_text(encoding="utf-8")
    for said in ("How old are you?", "under 18 (ends the sitting)", "(control)", "Time of day", "About you.", "Spent"):
        assert said in text


def test_the_trend_in_time_goes_no_further_than_a_part_does(results):
    table = next(block for block in burden.blocks(results) if block.title == "Burden")
    assert table.rows[-1][::2] == ["Change in time from question 1 to 8", "within a part"]  # a visit has 12


def test_the_background_counts_each_eligible_person_once(results):
    [table] = background(results)
    assert isinstance(table, Table) and table.header[2:] == [*ARMS, "Everyone"]
    assert [(row[1], row[-1]) for row in table.rows] == [("18 to 39", "14 (52%)"), ("40 or more", "13 (48%)")]


def test_the_reader_picks_a_part_and_keeps_it_through_an_update(qtbot, view, results):
    assert {"Flow and background", "Arms side by side", "Binary or ratings"} <= set(offered(view))
    qtbot.keyClick(view.part, Qt.Key.Key_Down)
    view.show_results(results)
    assert view.results is results.parts["gain"] and "Pair by pair" in offered(view)
    assert view.part.currentText() == "Part: Which is clearer (gain)?"
    assert any(label.text().startswith("“Poster 4”") for label in view.answer.findChildren(QLabel))
    view.show_results(example_results.clear_winner())
    assert not view.part.isVisible() and "Flow and background" not in offered(view)


def test_a_view_that_only_a_part_has_opens_that_part(view):
    view.show_section("ratings")
    assert (view.part.currentData(), view.section) == ("rated", "ratings")


def test_no_list_of_people_gives_an_arm_away(view, study, home, monkeypatch):
    monkeypatch.setenv("BINQUIRE_HOME", home)
    view.show_section("respondents")
    notes = [row[-1] for row in view.respondents.table.content.rows]
    assert any("tired" in note for note in notes) and not any(arm in note for note in notes for arm in ARMS)
    parts = {person.code: person.parts for person in list_respondents(study)}
    assert parts.pop("P28") == (0, 2) and set(parts.values()) == {(2, 2)}
    assert [(own.part, own.respondents) for own in progress_by_part(study)[1]] == [(None, 26), ("self", 26)]


def test_the_whole_study_leads_with_its_arms_and_names_parts_by_their_wording(results):
    told = summary(results)
    assert (told.question, told.answer[:28]) == ("Which is clearer (gain)?", "Binary answers beat ratings:")
    assert any(said.startswith("Which is clearer (loss)? “Poster 0”") for said in told.also)
    assert any("The two wordings clearly differ for “Poster 0” (" in said for said in told.also)
    assert not any("grade" in said for said in (*told.sure, *told.next))
    parts = [
        chapter for chapter in report(results).chapters if chapter.title.startswith("Part · Which is clearer (gain)")
    ]
    assert parts and all("For grade C" in str(chapter.blocks) for chapter in parts)
