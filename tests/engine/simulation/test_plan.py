import numpy as np
import pytest

from engine.adaptive.live import CHOOSERS
from engine.mcmc.workers import SHARED_FROM, every_core
from engine.models.binary.fit import fit
from engine.simulation.calibrate import calibrate
from engine.simulation.pilot import Pilot
from engine.simulation.plan import PLANNERS, Assumptions, plan
from engine.simulation.respondents import Tastes
from engine.study.records import Study
from tests.engine.analysis.simulate import define, judged, probes, sitting, yes_no
from tests.worded import refused
from ui.i18n.wording import english


def planned(definition, sittings=(), **assumed):
    study = Study(definition, tuple(sittings))
    return plan(study, Assumptions(**assumed), np.random.default_rng(0), pilot=study if sittings else None, most_runs=2)


@pytest.mark.slow
def test_a_goal_beyond_the_people_available_is_out_of_reach_with_what_they_would_give(monkeypatch):
    monkeypatch.setattr("engine.simulation.plan_stimuli.ANSWERS_A_RUN", 200)
    found = planned(define(6, goal={"precision": 0.02}), available=100)
    assert found.respondents is None
    assert "100 are available" in english(found.out_of_reach)
    assert "coarser precision" in english(found.out_of_reach)
    sds = [figure.likely for _, figure in found.curve.points]
    assert sds[-1] < sds[len(sds) // 2] < sds[0]


@pytest.mark.slow
def test_a_pilot_gives_minutes_and_money_and_says_when_equivalence_is_out_of_reach():
    definition = define(
        6, goal={"precision": 0.7, "margin": 0.01}, price={"per_hour": 30, "per_answer": 0.1, "currency": "EUR"}
    )
    found = planned(definition, judged(np.linspace(-1, 1, 6), 8))
    assert 5 <= found.respondents.low <= found.respondents.likely < 12
    assert found.minutes.likely == pytest.approx(found.respondents.likely * found.minutes_a_sitting)
    answers = found.respondents.likely * found.questions_a_sitting
    assert (found.money.likely, found.currency) == (pytest.approx(found.minutes.likely / 2 + answers / 10), "EUR")
    assert any('"equivalent" is out of reach:' in english(note) for note in found.notes)


@pytest.mark.slow
def test_a_plan_assumes_real_tastes_and_says_so(monkeypatch):
    monkeypatch.setattr("engine.simulation.plan_stimuli.ANSWERS_A_RUN", 100)
    said = " ".join(map(english, planned(define(4)).notes))
    assert "personal tastes by 1.5" in said and "10% of people are careless" in said


@pytest.mark.slow
@pytest.mark.parametrize("taste", [0.8, 2.0])
def test_a_pilot_of_other_stimuli_hands_on_how_much_its_people_differ(taste):
    rng, truth = np.random.default_rng(0), np.linspace(-2, 2, 8)
    sittings = judged(truth, 50, 28, tastes=Tastes.assumed(rng, 8, taste))
    pilot = Pilot(Study(define(8), tuple(sittings)), lambda _: None)
    assert pilot.assumptions().spread == pytest.approx(truth.std(), rel=0.3)
    population = pilot.population(define(20), rng)
    assert population.scores.shape == (1, 20)
    assert (pilot.assumptions().taste, population.tastes[0].sd) == pytest.approx((taste, taste), rel=0.3)


def test_the_chance_of_having_the_best_grows_with_the_people_and_needs_no_full_fit(monkeypatch):
    monkeypatch.setattr("engine.simulation.plan_stimuli.ANSWERS_A_RUN", 60)
    monkeypatch.delattr("engine.simulation.plan_stimuli.checking_fit")
    curve = planned(define(4, goal={"kind": "best"})).curve
    assert curve.measure == "probability"
    assert 0 < curve.points[0][1].likely < curve.points[-1][1].likely <= 1


def test_a_pilot_of_another_kind_of_study_is_refused():
    pilot = Study(define(0, probes(3), measures="respondents"))
    with refused("pilot of the same kind"):
        plan(Study(define(3)), Assumptions(), np.random.default_rng(0), pilot=pilot)


def test_whatever_can_be_asked_can_be_planned():
    assert PLANNERS.keys() == CHOOSERS.keys()


@pytest.mark.slow
def test_a_study_with_an_anchor_that_is_not_scored_can_be_planned():
    anchor = {"question": "q", "left": "s0", "right": "s1", "answer": "left"}
    definition = define(5, each=lambda i: {"scored": i > 0}, anchor=[anchor], goal={"precision": 1})
    assert planned(definition).respondents.likely >= 5


def test_nothing_to_ask_and_an_empty_pilot_are_said_plainly():
    assert "nothing to ask" in english(planned(define(1)).out_of_reach)
    with refused("pilot has no"):
        planned(define(3), [sitting(0, [])])


@pytest.mark.parametrize(
    ("questions", "most", "cause"), [(40, 40, ""), (40, 4, "end at 4 questions"), (4, 40, "run out")]
)
def test_a_self_report_plan_says_what_keeps_people_from_the_precision(questions, most, cause):
    thresholds = np.linspace(-4, 4, questions)
    bank = [
        question | {"slope": 2.0, "threshold": t} for question, t in zip(probes(questions), thresholds, strict=True)
    ]
    goal = {"precision": 0.4, "respondents": 8}
    found = planned(define(0, bank, measures="respondents", goal=goal, sitting={"max_questions": most}), careless=0)
    assert not cause or cause in english(found.out_of_reach)
    assert bool(found.out_of_reach) == bool(cause)
    assert found.respondents.likely == 8


@pytest.mark.slow
def test_calibrating_freezes_what_is_well_known_and_marks_the_rest():
    rng, slopes, thresholds = np.random.default_rng(0), [1.5, 1.5, 1.5, -1.5, 1.5, 0.0, 1.5], [-1, 0, 1, 0, 0.5, 0, 0]
    sittings = [
        sitting(p, [yes_no(rng, q, slopes[q] * state - thresholds[q]) for q in range(7 if p < 10 else 6)])
        for p, state in enumerate(rng.normal(size=1200))
    ]
    questions = [question | {"reverse": i == 3} for i, question in enumerate(probes(7))]
    definition = define(0, questions, measures="respondents")
    found = calibrate(definition, fit(Study(definition, tuple(sittings))), english)
    assert (found.frozen, list(found.uncertain)) == (("q0", "q1", "q2", "q3", "q4"), ["q5", "q6"])
    frozen, free = found.definition.questions[:5], found.definition.questions[5:]
    assert [question.slope for question in frozen] == pytest.approx(slopes[:5], abs=0.5)
    assert [question.threshold for question in frozen] == pytest.approx(thresholds[:5], abs=0.35)
    assert all(question.slope is None and "uncertain" in question.note for question in free)


def test_a_plan_is_the_same_on_any_number_of_cores():
    definition = define(0, probes(6), measures="respondents", goal={"respondents": 3})
    with every_core(SHARED_FROM):
        shared = planned(definition)
    assert shared == planned(definition) and shared.runs == 2
