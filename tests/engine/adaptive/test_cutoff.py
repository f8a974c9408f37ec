import numpy as np
import pytest

from engine.adaptive.live import kind_and_goal, refresh
from engine.adaptive.person.scores import scores_by_visit, visits_of
from engine.adaptive.sitting import OpenSitting
from engine.analysis.scores.cutoff import side_of
from engine.models.binary.fit import fit
from engine.simulation.plan import Assumptions, plan
from engine.simulation.respondents import SimulatedRespondent
from engine.simulation.studies import finish
from engine.study.parsing import parse
from engine.study.records import Respondent, Sitting, Study
from engine.study.validation.cross_check import cross_check
from tests.benchmarks.cutoff import LINE, held
from ui.i18n.wording import english

PLACES = np.linspace(-3, 3, 41)
CUTOFF = {"kind": "cutoff", "cutoff": LINE}


def bank(dimensions=("d",), shift=0, **top):
    questions = [
        {"id": f"{name} {at}", "kind": "yesno", "text": "?", "dimension": name, "slope": 2, "threshold": 2 * at}
        for name in dimensions
        for at in (PLACES + shift).tolist()
    ]
    return {"title": "T", "measures": "respondents", "goal": CUTOFF, "question": questions} | top


def sitting(live, rng, **states):
    def perceive(question, _):
        name, at = question.split()
        return 2 * (states[name] - float(at))

    return finish(OpenSitting(live, rng), SimulatedRespondent(rng, perceive))


def fresh(raw):
    return refresh(Study(parse(raw)[0]), None, np.random.default_rng(0))


@pytest.fixture(scope="module")
def screened():
    study, lives, states = held("normal", CUTOFF, 0)
    return study, lives, states, fit(study).scores[:, 0]


def test_the_line_is_required_only_where_it_has_an_effect():
    (problem,) = cross_check(parse(bank(goal={"kind": "cutoff"}))[0])
    assert "Give the line's score" in english(problem)
    stimuli = {"question": [{"id": "q", "kind": "pair", "text": "?"}], "stimulus": [{"id": n, "text": n} for n in "ab"]}
    definition = parse({"title": "T", "goal": {"kind": "cutoff"}} | stimuli)[0]
    assert (cross_check(definition), kind_and_goal(definition), definition.cutoff) == ([], ("stimuli", "scores"), None)


@pytest.mark.slow
def test_sittings_are_short_and_the_sides_are_right(screened):
    study, _, states, draws = screened
    above = (draws > LINE).mean(0)
    stopped = np.array([each.ending == "cutoff" for each in study.sittings])
    assert np.mean([len(each.answers) for each in study.sittings]) < 5
    assert stopped.mean() > 0.75
    assert np.mean(((above > 0.5) == (states > LINE))[stopped]) > 0.95
    assert np.mean([side_of(chance, 0.95) != "cannot_tell" for chance in above[stopped]]) > 0.95


@pytest.mark.slow
def test_the_page_agrees_with_the_later_full_fit(screened):
    study, lives, _, draws = screened
    own = [scores_by_visit(live, visits_of([s]))[0].visits[-1] for live, s in zip(lives, study.sittings, strict=True)]
    assert np.abs([score.above for score in own] - (draws > LINE).mean(0)).mean() < 0.02
    assert (np.abs([score.mean for score in own] - draws.mean(0)) / draws.std(0)).mean() < 0.3


def test_someone_on_the_line_is_asked_until_no_side_is_in_reach():
    live, rng = fresh(bank()), np.random.default_rng(0)
    undecided = [each for each in (sitting(live, rng, d=LINE) for _ in range(20)) if each.ending != "cutoff"]
    assert len(undecided) >= 10
    for each in undecided:
        (own,) = scores_by_visit(live, visits_of([Sitting("s", Respondent("r", "r"), each.answers)]))
        assert 0.27 < own.visits[0].sd < 0.45
        assert side_of(own.visits[0].above, 0.96) == "cannot_tell"
    assert {len(sitting(live, rng, d=-3).answers) for _ in range(5)} <= {4, 5, 6}


def test_a_settled_dimension_leaves_the_questions_to_the_open_one():
    live, rng = fresh(bank(("far", "near"))), np.random.default_rng(0)
    asked = [a.presentation.question[0] for _ in range(10) for a in sitting(live, rng, far=-2, near=1.2).answers]
    assert 10 <= asked.count("f") <= 50 < asked.count("n")


def test_the_first_person_is_placed_on_a_scale_that_is_not_centred_on_zero():
    live, rng = fresh(bank(shift=50, goal=CUTOFF | {"cutoff": 50})), np.random.default_rng(0)
    for state in (48, 52):
        ended = sitting(live, rng, d=state)
        (own,) = scores_by_visit(live, visits_of([Sitting("s", Respondent("r", "r"), ended.answers)]))
        assert (ended.ending, own.visits[0].above > 0.5) == ("cutoff", state > 50)


@pytest.mark.slow
def test_the_rare_person_above_the_line_is_found_in_a_population_far_below_it():
    rng, definition = np.random.default_rng(0), parse(bank(sitting={"min_questions": 1}))[0]
    live = refresh(Study(definition), None, rng)
    low = [sitting(live, rng, d=rng.normal(-1, 0.5)).answers for _ in range(100)]
    study = Study(definition, tuple(Sitting(str(n), Respondent(str(n), str(n)), each) for n, each in enumerate(low)))
    for _ in range(5):  # so few answers leave the population's spread to the chance of each short fit
        live = refresh(study, None, rng)
        high = [Sitting("s", Respondent("r", "r"), sitting(live, rng, d=2.2).answers) for _ in range(40)]
        assert sum(scores_by_visit(live, visits_of([each]))[0].visits[0].above <= 0.05 for each in high) <= 2


def test_nobody_is_placed_before_the_unit_is_known():
    questions = [{"id": f"d {at}", "kind": "yesno", "text": "?"} for at in PLACES[::4].tolist()]
    live = fresh(bank(question=questions))
    ended = sitting(live, np.random.default_rng(0), d=-3)
    assert ended.ending == "nothing_left"
    assert scores_by_visit(live, visits_of([Sitting("s", Respondent("r", "r"), ended.answers)])) == []


def test_a_change_is_not_dragged_towards_the_visit_before():
    live, rng = fresh(bank(goal={})), np.random.default_rng(0)

    def changed(*states):
        visits = [
            Sitting(str(n), Respondent("r", "r"), sitting(live, rng, d=state).answers, str(n))
            for n, state in enumerate(states, 9)
        ]
        return scores_by_visit(live, visits_of(visits))[0]

    moved = [changed(-1, 1) for _ in range(15)]
    assert np.mean([own.change.mean for own in moved]) > 1.65
    assert {own.verdict for own in moved} == {"higher"}
    assert sum(changed(0, 0).verdict in ("higher", "lower") for _ in range(20)) <= 3


@pytest.mark.slow
def test_the_plan_says_how_many_would_be_placed():
    found = plan(
        Study(parse(bank(goal=CUTOFF | {"respondents": 200}))[0]), Assumptions(), np.random.default_rng(0), most_runs=1
    )
    assert found.notes[0].code == "planner.share_placed"
    assert 0.7 < found.notes[0].values["share"] < 1
    assert found.out_of_reach is None
    assert found.questions_a_sitting < 8
