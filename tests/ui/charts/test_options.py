"""The results of a study of options: its sentences, its views, the simulator and its tables."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QComboBox, QLabel, QPushButton

from engine.analysis.scores.personal import fit_with_personal
from engine.study.attributes import Attribute
from engine.study.records import Answer, Presentation, Study
from storage.export.tables import tables
from tests import example_results as studies
from tests.engine.analysis import choices
from tests.engine.analysis.simulate import define, sitting
from tests.ui.charts.test_figures import blocks
from tests.ui.charts.test_summary import everything
from tests.ui.charts.test_view import labels, offered, view  # noqa: F401
from ui.charts.blocks import Table, Text
from ui.charts.options.names import amount, level_name, places_for
from ui.charts.options.simulator import cautions
from ui.charts.sections import personal
from ui.charts.summary import summary
from ui.charts.words import quoted
from ui.i18n.wording import english
from ui.report.methods import methods


def test_the_findings_are_in_the_authors_words():
    found = everything(studies.options())
    assert "“You pay” matters most" in found and "“<b>Who: A doctor”" in found
    assert "To get “private: yes” in place of “no”, people would typically let “You pay” rise by £" in found
    assert "“private: yes” scores higher in “women” than in “men”" in found
    assert "=" not in found and "“d”" not in found
    assert "Less is better for “You pay”." in found and "You pay: £5" not in found


@pytest.mark.slow
def test_each_persons_levels_are_shown_under_any_goal_in_the_authors_order():
    own = choices.population(10)
    own[:, 0], own[:, 3] = -0.4, [5, -5] * 5
    study = Study(studies.options().definition, tuple(choices.chosen(own, count=30)))
    results = replace(studies.options(), study=study, fit=fit_with_personal(study))
    people, _, counts = personal.blocks(results)
    assert not people.of_people  # nobody has a page of their own
    assert [row[0] for row in counts.rows[:3]] == ["You pay: £5", "You pay: £20", "<b>Who: nurse"]
    assert (counts.rows[0][1:], len(people.rows)) == (["10", "0", "0"], 10)
    assert not personal.headline(results, "d")
    each = define(attribute=choices.CLINIC, goal={"kind": "personal"})
    said = personal.headline(replace(results, study=replace(study, definition=each)), "d").answer
    assert "differ most on “private: " in said and "high for 5 of 10, and low for 5" in said


def test_levels_of_an_attribute_with_a_long_name_can_be_told_apart():
    assert quoted("Where " * 20 + ": at home").endswith(": at home”")


def test_a_level_below_its_base_is_told_the_other_way_round():
    posterior = studies.options().posterior
    (machine,) = [each for each in posterior.options.trade_offs if (each.level, each.per) == ("machine", "price")]
    found = posterior.options.model_copy(update={"trade_offs": [machine]})
    said = everything(replace(studies.options(), posterior=posterior.model_copy(update={"options": found})))
    assert "To get “<b>Who: nurse” in place of “machine”, people" in said
    assert f"let “You pay” rise by £{-machine.median:.2f}" in said
    assert f"£{-machine.upper:.2f} to £{-machine.lower:.2f}" in said


def test_levels_that_nobody_met_get_no_figure():
    shown = Presentation("pair", "q", "", *(f"price=5;provider={by};private=no;wait=15" for by in ("nurse", "doctor")))
    results = studies.results_of(studies.options().definition, [sitting(0, [Answer(shown, "left")])])
    rows = {row.name: row for row in blocks(results, "scores")[-1].draw.keywords["rows"]}
    assert [rows[name].columns[0] for name in ("£20", "machine", "yes")] == ["not compared yet"] * 3
    assert summary(results).answer == "The answers so far show no clear preference on any feature."


def partly_compared():
    """The price and being private vary. The nurse and the machine are each met, but never against the other."""
    pairs = [("5", "nurse", "no", "20", "nurse", "no"), ("5", "doctor", "yes", "5", "machine", "no")]
    option = "price={};provider={};private={};wait=15".format
    answers = [Answer(Presentation("pair", "q", "", option(*p[:3]), option(*p[3:])), "left") for p in pairs]
    answers += [Answer(Presentation("pair", "q", "", option(5, "nurse", "no"), option(5, "nurse", "yes")), "right")]
    return studies.results_of(studies.options().definition, [sitting(n, answers * 2) for n in range(12)])


def test_levels_that_no_chain_of_answers_compares_get_no_worth_importance_trade_off_or_favourite():
    results = partly_compared()
    (worths,) = blocks(results, "scores")
    rows = {row.name: row.columns[0] for row in worths.draw.keywords["rows"] if row.columns}
    assert [name for name, said in rows.items() if said == "not compared yet"] == ["A doctor", "machine", "60 minutes"]
    assert "once every feature has been compared" in worths.caption
    warned = " ".join(summary(results).warnings)
    assert warned.count("Some levels have not been compared yet") == 1 and "unlinked" not in warned
    assert [row[0] for table in blocks(results, "trade_offs", Table) for row in table.rows] == ["private"]
    assert "Less is better for “You pay”" in (said := everything(results))
    assert "Who" not in said and "“wait”" not in said
    for other, cautioned in ((20, "nurse", "yes", 15), 0), ((5, "doctor", "no", 30), 2):
        found = cautions(results, "d", [(5, "nurse", "no", 15), other])
        assert sum("partly a guess" in each for each in found) == cautioned


def test_without_a_clear_verdict_nothing_is_said_to_matter():
    results = studies.options()
    unsure = [verdict.model_copy(update={"verdict": "uncertain"}) for verdict in results.posterior.verdicts]
    results = replace(results, posterior=results.posterior.model_copy(update={"verdicts": unsure}))
    assert summary(results).answer == "The answers so far show no clear preference on any feature."


def test_a_numbers_worth_is_drawn_over_its_range_and_a_verdict_is_against_the_base():
    results = studies.options()
    rows = {row.name: row for row in blocks(results, "scores")[1].draw.keywords["rows"]}
    assert rows["£20"].values[0].mean == pytest.approx(15 * results.posterior.attributes[0].mean)
    assert [rows[name].columns[1] for name in ("£20", "A doctor", "machine")] == ["worse", "better", "worse"]


def test_trade_offs_against_a_number_without_effect_get_no_figure():
    results = studies.options()
    (table,) = blocks(results, "trade_offs", Table)
    assert table.rows[0][:2] == ["<b>Who", "“A doctor” in place of “nurse”"] and table.rows[0][2].startswith("£")
    assert "not yet clear that “wait” matters" in blocks(results, "trade_offs", Text)[-1].text
    header, rows = tables(results.posterior, english)["trade-offs"]
    by_wait = [dict(zip(header, row, strict=True)) for row in rows if row[header.index("per")] == "wait"]
    assert by_wait and all(row["lower"] is None and "no effect" in row["note"] for row in by_wait)


def test_the_worths_table_has_everybody_and_then_each_group():
    header, rows = tables(studies.options().posterior, english)["worths"]
    private = {row[header.index("label")]: row[header.index("mean")] for row in rows if row[1:3] == ["private", "yes"]}
    assert list(private) == ["", "men", "women"] and private["men"] < private[""] < private["women"]


@pytest.mark.parametrize(
    ("unit", "written"), [("£", "\u2212£7.50"), ("minutes", "\u22127.5 minutes"), ("", "\u22127.5")]
)
def test_an_amount_bears_its_unit(unit, written):
    assert amount(Attribute(id="a", levels=(1, 2), unit=unit), -7.5, 1) == written


@pytest.mark.parametrize(("value", "written"), [(0.427, "$0.43"), (0.0868, "$0.087"), (12.34, "$12.34"), (250, "$250")])
def test_willingness_to_pay_is_in_cents_unless_it_is_only_a_few(value, written):
    assert amount(Attribute(id="a", levels=(1, 2), unit="$"), value, places_for(value)) == written


@pytest.mark.parametrize(
    ("levels", "unit", "names"),
    [
        ((1.5, 2), "$", ["$1.50", "$2.00"]),
        (("1.5", "2"), "£ a day", ["£1.50 a day", "£2.00 a day"]),
        ((-5, 10), "$", ["-$5", "$10"]),
        ((1.459, 1.5), "€", ["€1.459", "€1.500"]),
        ((1.5, 2), "hours", ["1.5 hours", "2 hours"]),
    ],
)
def test_prices_are_named_with_the_cents_that_respondents_saw(levels, unit, names):
    attribute = Attribute(id="a", levels=levels, unit=unit)
    assert [level_name(attribute, level) for level in attribute.levels] == names


def test_the_methods_describe_options_and_list_what_they_cite():
    text = "\n".join(methods(studies.options()))
    assert "“You pay” (£5 to £20)" in text and "(Fieller, 1954)" in text and "\nFieller, E. C. (1954)." in text
    assert "timul" not in text and "Nachtsheim" not in text  # its pairs were drawn at random


def test_the_simulator_gives_the_shares_of_what_is_composed(view, qtbot):  # noqa: F811
    def shown(kind, name=None):
        return [w for w in view.findChildren(kind) if w.isVisible() and name in (None, w.accessibleName())]

    def shares():
        return [label.text() for label in shown(QLabel) if label.property("role") == "share"]

    def compose(name, text):
        before = shares()
        shown(QComboBox, name)[0].setCurrentText(text)
        qtbot.waitUntil(lambda: shares() != before)

    view.show_results(results := studies.options())
    assert {"Trade-offs", "Simulator"} <= set(offered(view)) and not {"Pair by pair", "Pairs asked"} & set(
        offered(view)
    )
    view.show_section("simulator")
    qtbot.waitUntil(lambda: len(shares()) == 2)
    compose("Option B: You pay", "22.5")
    expected = results.shares("d", [(5, "nurse", "no", 15), (22.5, "doctor", "yes", 30)])
    assert shares() == [f"{share.mean:.0%}" for share in expected]
    compose("Option A: <b>Who", "machine")
    notes = "\n".join(label.text() for label in labels(view))
    assert "from £5 to £20. Beyond that" in notes and "Option A has a combination that the study forbids" in notes
    shown(QPushButton, "Add an option")[0].click()
    view.show_results(results)
    qtbot.waitUntil(lambda: len(shares()) == 3 and len(shown(QPushButton, "Remove")) == 3)
    shown(QPushButton, "Remove")[0].click()
    qtbot.waitUntil(lambda: len(shares()) == 2)
    assert shown(QComboBox, "Option A: You pay")[0].currentText() == "22.5"
    compose("Option A: You pay", "cheap")
    assert shares() == ["\u2013"] * 2 and any('"cheap" is none' in label.text() for label in labels(view))
