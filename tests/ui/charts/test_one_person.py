from collections import Counter
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from engine.adaptive.person.order import own_orders
from engine.adaptive.person.scores import live_alone, population_for, visits_of
from engine.analysis.estimates import Unknown
from engine.analysis.facts import RecordFacts
from engine.analysis.findings import findings
from engine.analysis.scores.personal import fit_with_personal
from engine.analysis.summaries.own_sides import OwnSides, could_lead
from engine.models.binary.result import PersonalScores
from engine.study.records import Respondent, Sitting, Study
from storage.export.tables import tables
from tests import protocols
from tests.benchmarks.one_person import changed, held, page
from tests.engine.analysis import choices
from tests.engine.analysis.simulate import define, pair
from tests.example_results import results_of, two_visits
from tests.short_fits import shorten_fits
from ui.charts.blocks import Figure
from ui.charts.kinds import cutoff
from ui.charts.person.order import blocks
from ui.charts.person.sheet import sheet
from ui.charts.sections import personal
from ui.charts.summary import summary
from ui.i18n.wording import english
from ui.operations.asking import Asking
from ui.operations.one_person import OwnPart, People, person_at_kiosk, read_people
from ui.operations.results import Results, read_results
from ui.report.methods import methods


@pytest.fixture(scope="module")
def priorities():
    return held(0, people=30)


@pytest.fixture(scope="module")
def screened():
    study = two_visits().study
    goal = study.definition.goal.model_copy(update={"kind": "cutoff", "cutoff": 0.0})
    return results_of(study.definition.model_copy(update={"goal": goal}), study.sittings)


def said_of(study, *sittings):
    return sheet(People(study, {"": live_alone(study)}, {("p", False): list(sittings)}).one("p", False, None)).caption


def test_people_are_counted_once_at_their_latest_visit(screened):
    latest = {score.target: score.above for score in screened.posterior.theta if score.visit == "pre"}
    latest |= {score.target: score.above for score in screened.posterior.theta if score.visit == "post"}
    above, below = (sum(side(chance) >= 0.95 for chance in latest.values()) for side in (float, lambda p: 1 - p))
    told = summary(screened)
    assert 0 < above < below
    assert f"{above} above the line, {below} below it, and {40 - above - below} too close" in told.answer
    assert [bar.value for bar in told.chart.draw.keywords["bars"]] == [above, below, 40 - above - below]
    assert "does not diagnose" in told.sure[0] and "a score of 0." in told.chart.caption
    assert "screening, not diagnosis" in " ".join(methods(screened))


def test_above_is_exported_and_listed_only_under_a_cut_off(screened):
    header, rows = tables(screened.posterior, english)["scores"]
    above, lower, upper = (np.array([row[header.index(name)] for row in rows]) for name in ("above", "lower", "upper"))
    assert above[lower > 0].min() > 0.97 and above[upper < 0].max() < 0.03
    assert len(cutoff.blocks(screened)[1].rows) == len(rows)
    assert "r17" not in str(cutoff.unnamed(screened))
    assert cutoff.blocks(two_visits()) == []
    assert "above" not in two_visits().posterior.theta[0].model_dump()


@pytest.mark.slow
def test_an_order_covers_the_truth_from_the_first_person_on(priorities):
    steps, truth = priorities
    inside = [
        [row.lower < own < row.upper for row, own in zip(page(*steps[person])[1], truth[person], strict=True)]
        for person in (0, 1, 2, 3, *range(24, 30))
    ]
    assert np.mean(inside[:4]) > 0.85 and np.mean(inside[4:]) > 0.85


@pytest.mark.slow
def test_the_page_and_the_results_agree_with_the_full_fit(priorities):
    steps, truth = priorities
    study = steps[-1][0]
    fit = fit_with_personal(study)
    pages = np.array([[row.mean for row in page(*step)[1]] for step in steps[24:]])
    assert np.mean(abs(pages - fit.personal.mean[24:, 0]) / fit.personal.sd[24:, 0]) < 0.5
    posterior = findings(study, RecordFacts("test"), fit, Unknown("Not fitted."))
    results = Results(study, posterior, fit, {}, {}, (), 0, 0, "")
    people, _, counts = personal.blocks(results)
    firsts = [own[int(row[1].split()[1])] for own, row in zip(truth, people.rows, strict=True) if "Wish" in row[1]]
    assert len(firsts) >= 5 and np.mean(np.array(firsts) > 0) > 0.9
    name, high, *_ = max(counts.rows, key=lambda row: (int(row[1]), -int(row[2])))
    assert summary(results).answer.startswith(f"“{name}” is most often a priority: it is clearly high for {high} of")
    assert "about the respondent's own scores" in " ".join(methods(results))
    assert "000000" not in str(personal.unnamed(results))
    assert personal.blocks(two_visits()) == []


def test_the_first_person_is_not_their_own_population(priorities):
    study, live = priorities[0][0]
    assert population_for(study.sittings[0].respondent.id, study, live).answers == 0


def test_a_reversed_order_is_shown_as_it_is_now(priorities):
    (steps, truth), rng = priorities, np.random.default_rng(0)
    own = 3 * truth[0] / truth[0].std()
    order = changed(steps[-1][1], rng, own, -own)
    assert own[int(order.rows[0].name)] < 0 < own[int(order.rows[-1].name)]
    assert {*np.sign([-own[int(name)] for name in order.rose] + [own[int(name)] for name in order.fell])} == {1}
    same = changed(steps[-1][1], rng, own, own)
    assert not (same.rose or same.fell)


def test_no_bar_called_clear_crosses_the_average(priorities):
    groups = Counter()
    for study, live in priorities[0][24:]:
        person = OwnPart(live, visits_of(study.sittings[-1:]), None)
        (figure,) = (block for block in blocks(person) if isinstance(block, Figure))
        for row in figure.draw.keywords["rows"]:
            if not row.values:
                clear = row.name.startswith("Clearly")
            else:
                groups[clear, row.values[0].lower < 0 < row.values[0].upper] += 1
    assert groups[True, False] and not groups[True, True]


def test_one_answer_ranks_nothing(priorities):
    study = Study(priorities[0][0][0].definition)
    first = priorities[0][0][0].sittings[0]
    sitting = replace(first, answers=first.answers[:1])
    (order,) = own_orders(live_alone(study), visits_of([sitting]))
    assert {row.side for row in order.rows} == {"cannot_tell"}
    assert "do not show what comes first" in said_of(study, sitting)
    assert "give no result" in said_of(study, replace(first, ending="inattention"))


def test_a_lone_consistent_person_is_told_what_they_chose_and_then_how_sure_that_is():
    study = Study(define(5, goal={"kind": "personal"}))
    answers = [pair(a, b, "left") for a, b in combinations(range(5), 2)]

    def said(answers):
        return said_of(study, Sitting("s", Respondent("p", "p"), tuple(answers)))

    assert "They chose “Sample 0” over every other. A single choice" in said(answers)
    assert "first place is not sure: “Sample 1”" in said(answers)
    assert "They chose “Sample 0” every time, against 3 of the other 4." in said(answers[:3] + answers[4:])
    assert "They chose" not in said([*answers, pair(0, 1, "right")])  # once passed over
    assert "They chose" not in said(answers[1:])  # two were never passed over


def test_a_lead_among_people_is_clear_only_by_the_counts_and_the_scores_together():
    high = np.arange(20)[:, None] < np.array([15, 12, 2])
    sides, above = OwnSides([], high, ~high, None), np.triu(np.ones((3, 3), bool), 1)
    assert could_lead(sides, 0, above, 0.95) == [0, 1]
    assert could_lead(sides, 0, ~above, 0.95) == could_lead(sides, 0, None, 0.95) == [0, 1, 2]


def test_for_options_the_page_says_what_matters_most():
    definition, rng = choices.clinic(goal={"kind": "personal"}), np.random.default_rng(0)
    study = Study(definition, tuple(choices.chosen(choices.population(30))))
    answers = choices.chooser(rng, definition, lambda option: 6.0 * (option[1] == "machine"), count=60)
    said = said_of(study, Sitting("s", Respondent("p", "p"), tuple(answers)))
    assert "“provider” matters most" in said
    assert "provider · prefers machine" in said


def test_a_visit_in_parts_gives_one_page_with_each_part_that_has_a_result(tmp_path):
    raw = protocols.with_control(goal={"kind": "personal"}, arm=[{"id": "gain"}])
    raw["part"] = [raw["part"][0], raw["part"][-1] | {"goal": {"kind": "cutoff", "cutoff": 0}}]
    calibrated = [question | {"slope": 2, "threshold": 0} for question in protocols.TIRED]
    path = protocols.make(tmp_path, raw | {"question": [protocols.wording("gain"), *calibrated]})
    with Asking(path, seed=0) as asking:
        protocols.sit(asking, "ann", **{question["id"]: "yes" for question in calibrated})
        at_kiosk = sheet(person_at_kiosk(asking, "ann")).caption
    for said in (at_kiosk, sheet(read_people(path).one("ann", False, None)).caption):
        assert "Poster 0" in said
        assert "tired: Above the line" in said


def test_the_results_say_of_each_person_what_their_page_says(tmp_path, monkeypatch):
    shorten_fits(monkeypatch)
    calibrated = [question | {"slope": 2, "threshold": 0} for question in protocols.TIRED]
    raw = protocols.with_control(goal={"kind": "personal"}, arm=[{"id": "gain"}])
    raw["part"] = [raw["part"][0], raw["part"][-1] | {"goal": {"kind": "cutoff", "cutoff": 0}}]
    path = protocols.make(tmp_path, raw | {"question": [protocols.wording("gain"), *calibrated]})
    with Asking(path, seed=0) as asking:
        for code, said in (("ann", "yes"), ("bo", "no")):
            protocols.sit(asking, code, **{question["id"]: said for question in calibrated})
    (wishes, tired), people = read_results(path).parts.values(), read_people(path)
    (ordered,), (_, placed) = personal.blocks(wishes), cutoff.blocks(tired)
    assert [row[:2] for row in placed.rows] == [["ann", "Above"], ["bo", "Below"]] and len(ordered.rows) == 2
    for code, side, _, score in placed.rows:
        person = people.one(code, False, None)
        assert f"{side} the line" in sheet(person).caption and f"is about {score.split()[0]}," in sheet(person).caption
        assert wishes.orders[code] == own_orders(person.parts[0].live, person.parts[0].visits)
    assert "counts what each respondent's own page says" in " ".join(methods(tired))


def test_the_first_screen_counts_the_pages_and_its_longest_bar_is_the_most_wanted(priorities):
    study, live = priorities[0][-1]
    orders = {own.respondent.code: own_orders(live, visits_of([own])) for own in study.sittings}
    results = results_of(study.definition, study.sittings, orders=orders)
    blank = np.zeros((30, 1, 12))  # a full fit by which nothing is clear
    results = replace(results, fit=replace(results.fit, personal=PersonalScores(blank, blank + 1, blank)))
    high = Counter(f"Wish {row.name}" for (order,) in orders.values() for row in order.rows if row.side == "above")
    bars, (table,) = summary(results).chart.draw.keywords["bars"], personal.blocks(results)
    assert (
        [bar.value for bar in bars] == [high[bar.name] for bar in bars] == [*sorted(high.values())[::-1], *[0] * 8][:8]
    )
    low = Counter(f"Wish {row.name}" for (order,) in orders.values() for row in order.rows if row.side == "below")
    assert [bar.against for bar in bars] == [low[bar.name] for bar in bars]
    for code, listed, _ in table.rows:
        if wanted := [f"Wish {row.name}" for row in orders[code][0].rows if row.side == "above"]:
            assert listed.split(" · ")[:3] == wanted[:3]
    for (order,) in orders.values():
        assert {row.name for row in order.rows if row.best_place == 1} <= set(order.leaders)
