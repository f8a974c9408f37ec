import numpy as np
import pytest

from engine.messages import Message
from engine.simulation import plan_visit as module
from engine.simulation.plan import Assumptions, Plan, Range
from engine.simulation.plan_visit import plan_visit
from engine.study.records import Study
from tests.protocols import AGES, clinic, defined, make, sit, with_control
from ui.i18n.wording import english
from ui.operations.asking import Asking
from ui.operations.planning import plan_sentences, plan_study


def planned(raw, **assumed):
    return plan_visit(Study(defined(raw)), Assumptions(**assumed), np.random.default_rng(0), most_runs=1)


@pytest.fixture
def parts(monkeypatch):
    """Known plans of the parts, by their first question, so that the sums can be checked."""
    known = {
        "gain": Plan(None, Range(30, 30, 30), questions_a_sitting=10, minutes_a_sitting=1, runs=3),
        "loss": Plan(None, Range(10, 10, 10), questions_a_sitting=10, minutes_a_sitting=2, runs=3),
        "t0": Plan(None, questions_a_sitting=4, minutes_a_sitting=0.5, runs=3),
    }
    monkeypatch.setattr(module, "plan", lambda study, *_, **__: known[study.definition.questions[0].id])
    return known


def test_the_slowest_part_and_the_share_eligible_set_the_numbers(parts):
    raw = with_control(price={"per_hour": 60})
    raw["arm"][0]["ratio"] = 2
    found = planned(raw, eligible=0.5, seconds=6)
    assert (found.respondents, found.slowest) == (Range(60, 60, 60), "gain")
    assert [arm.respondents.likely for arm in found.arms.values()] == [30, 15, 15]
    assert [arm.minutes_a_visit for arm in found.arms.values()] == pytest.approx([1.6, 2.6, 1.0], abs=0.01)
    # Those turned away before the 60th are negative binomial, with mean 60 and SD 11.
    assert (found.approached.low, found.approached.likely, found.approached.high) == pytest.approx(
        (103, 120, 139), abs=2
    )
    assert found.money.likely == pytest.approx(120 * 0.1 + 30 + 15 * 2 + 15 * 0.4 + 60 * 0.5, abs=1)


def test_a_part_that_is_left_out_at_its_goal_costs_no_more(parts):
    raw = clinic(background=[])
    whole = planned(raw)
    raw["part"][1]["until_goal"] = True
    assert (whole.approached, whole.minutes.likely - planned(raw).minutes.likely) == (None, pytest.approx(20 * 2))


def test_the_slower_of_two_uncertain_parts_takes_longer_than_either(parts):
    parts["gain"] = parts["loss"] = Plan(None, Range(50, 100, 200), runs=3)
    # The median of the larger of two is each one's 70.7th percentile.
    assert planned(clinic()).respondents.likely == pytest.approx(2 * 100 * 2 ** (0.545 / 1.645), rel=0.03)


def test_a_part_out_of_reach_is_named(parts):
    parts["loss"] = Plan(Message("planner.nothing_to_ask"))
    found = planned(clinic())
    assert found.respondents is None
    assert 'Part "loss": There is nothing to ask' in english(plan_sentences(found)[0])


def test_people_are_counted_even_where_their_own_scores_stay_rough(parts):
    parts["t0"] = Plan(Message("planner.questions_run_out", sd=0.8, goal=0.5), runs=3)
    found = planned(clinic())
    assert (found.respondents.likely, bool(found.out_of_reach)) == (60, True)


@pytest.mark.slow
def test_real_parts_are_planned_and_told():
    raw = with_control(goal={"precision": 1.5})
    del raw["arm"][1], raw["part"][1], raw["question"][1]
    raw["part"][-1]["goal"] = {"respondents": 8}
    found = planned(raw)
    assert found.respondents.likely >= 2 * found.parts["gain"].respondents.likely >= 10
    said = " ".join(map(english, plan_sentences(found)))
    assert all(words in said for words in ("Approach", 'Arm "control"', 'Part "self" needs 8 people', "80% of those"))


def test_a_pilot_gives_each_part_its_own_answers_and_the_share_eligible(parts, tmp_path, monkeypatch):
    with Asking(path := make(tmp_path, clinic())) as asking:
        for number, age in enumerate([AGES[0], *[AGES[1]] * 4]):
            sit(asking, f"p{number}", age)
        sit(asking, "young", AGES[0])
    given, known = {}, module.plan

    def noting(study, *_, pilot, **__):
        given[study.definition.questions[0].id] = pilot.definition.questions[0].id
        return known(study)

    monkeypatch.setattr(module, "plan", noting)
    found = plan_study(path, Assumptions(), pilot=path)
    assert given == {"gain": "gain", "loss": "loss", "t0": "t0"}
    assert "67% of those" in english(found.notes[0])
