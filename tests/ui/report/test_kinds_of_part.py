"""Each kind of study keeps its own views as a part, and a protocol is reported before anyone has answered."""

from dataclasses import replace

import pytest

from tests import example_results
from tests.protocols import AGES, TIRED, clinic, make, sit, with_control
from tests.short_fits import short_fits  # noqa: F401
from tests.ui.charts.test_view import offered
from ui.application import application
from ui.charts.blocks import Text
from ui.charts.window.results import ResultsView
from ui.charts.window.simulator import Simulator
from ui.operations.asking import Asking
from ui.operations.results import read_results
from ui.report.chapters import report
from ui.report.methods import methods
from ui.report.rendering import write_documents


@pytest.fixture(scope="module")
def unanswered(tmp_path_factory):
    return read_results(make(tmp_path_factory.mktemp("empty"), with_control()))


@pytest.fixture
def view(qtbot):
    application()
    qtbot.addWidget(widget := ResultsView())
    widget.show()
    return widget


def test_a_study_in_parts_is_reported_before_any_answer(view, unanswered, tmp_path):
    write_documents(unanswered, tmp_path, lambda _: None)
    assert Text("There are no answers yet.", "lead") in report(unanswered).chapters[0].blocks
    assert methods(unanswered) == ["No answers count yet, so there are no methods to report."]
    view.show_results(unanswered)
    assert view.answer.isVisible() and offered(view) == ["The parts"]


def test_the_simulator_works_inside_a_part(view, unanswered):
    options = replace(example_results.options(), part="self")
    view.show_results(replace(unanswered, parts={**unanswered.parts, "self": options}))
    view.show_section("simulator")
    assert view.results is options and view.findChild(Simulator).isVisible()


def test_parts_with_a_personal_goal_and_a_cut_off_keep_their_views(tmp_path):
    raw = clinic()
    raw["part"][0]["goal"], raw["part"][2]["goal"] = {"kind": "personal"}, {"kind": "cutoff", "cutoff": 0}
    raw["question"][2:] = [question | {"slope": 2, "threshold": 0} for question in TIRED]
    with Asking(study := make(tmp_path, raw), seed=1) as asking:
        for code in "abc":
            sit(asking, code)
    assert {"Each person", "Cut-off"} <= {c.title for c in report(read_results(study)).chapters if c.nested}


def test_screening_without_parts_adds_the_flow_to_an_ordinary_report(view, tmp_path):
    raw = clinic(part=[], arm=[], sitting={"max_questions": 4})
    with Asking(study := make(tmp_path, raw | {"question": raw["question"][:1]}), seed=1) as asking:
        for code, age in zip("abc", AGES, strict=True):
            sit(asking, code, age)
    write_documents(results := read_results(study), tmp_path, lambda _: None)
    text = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "1 proved ineligible and 2 went on" in text and "How old are you?" in text
    view.show_results(results)
    view.show_section("participants")
    assert view.section == "participants" and not view.part.isVisible()
