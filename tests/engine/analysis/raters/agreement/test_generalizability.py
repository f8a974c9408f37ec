import numpy as np
import pytest

from engine.analysis.raters.agreement.anchors import anchor_records
from engine.analysis.raters.agreement.disputes import agreement
from engine.analysis.raters.agreement.generalizability import decide, g_study
from engine.simulation.raters import RaterAssumptions, plan_raters
from engine.study.records import Study
from tests.rated import define, said, sitting, study_of, tables_of
from tests.worded import refused
from ui.i18n.wording import english

S, R, Q = "stimulus", "rater", "question"


def study_g(cube):
    """(stimulus, rater, question), with NaN for a gap."""
    cube = np.where(np.isnan(cube), None, cube + 100)
    study = study_of("grade", {f"q{q}": cube[:, :, q] for q in range(cube.shape[2])})
    return g_study("d", list(tables_of(study).values()))


def drawn(rng, shape, variances):
    cube = np.zeros(shape)
    for effect, variance in variances.items():
        own = rng.standard_normal(
            [size if facet in effect else 1 for facet, size in zip((S, R, Q), shape, strict=True)]
        )
        cube += variance**0.5 * (own - own.mean()) / own.std(ddof=1)
    return cube


def test_a_second_task_buys_more_than_a_second_rater():
    components = {(S,): 0.60, (S, Q): 0.45, (S, R): 0.08, (S, R, Q): 0.30}
    assert [round(decide(components, *n).g, 2) for n in ((1, 1), (2, 1), (1, 2))] == [0.42, 0.48, 0.57]


def test_with_one_question_g_and_phi_are_the_iccs_of_the_mean():
    cube = drawn(np.random.default_rng(0), (12, 4, 1), {(S,): 2, (R,): 1, (S, R): 1})
    iccs, found = agreement(tables_of(study_of("grade", cube[:, :, 0] + 100)), ())[0]["q"], study_g(cube)
    assert (found.observed.g, found.observed.phi) == pytest.approx((iccs["ICC3k"].value, iccs["ICC2k"].value))
    assert found.g_interval[0] < found.observed.g < found.g_interval[1]


def test_components_are_recovered_through_gaps():
    rng = np.random.default_rng(1)
    true = {(S,): 0.6, (R,): 0.2, (Q,): 0.1, (S, R): 0.08, (S, Q): 0.45, (R, Q): 0.0, (S, R, Q): 0.3}
    cube = drawn(rng, (400, 6, 4), true)
    cube[rng.random((400, 6)) < 0.4] = np.nan
    cube[rng.random(cube.shape) < 0.1] = np.nan
    found = study_g(cube)
    assert {tuple(c.effect): c.variance for c in found.components} == pytest.approx(true, abs=0.07)
    assert found.nested == []


def test_raters_nested_in_questions_are_found_so():
    cube = drawn(np.random.default_rng(2), (300, 12, 3), {(S,): 0.5, (S, Q): 0.5, (S, R, Q): 2.4})
    cube[:, np.arange(12)[:, None] // 4 != np.arange(3)] = np.nan
    found = study_g(cube)
    assert found.nested == [[R, Q]]
    assert [c.effect for c in found.components] == [[S], [Q], [S, Q], [R, Q], [S, R, Q]]
    assert (found.observed.raters, found.observed.questions) == (4, 3)
    assert found.observed.g == pytest.approx(0.5 / (0.5 + 0.5 / 3 + 2.4 / 12), abs=0.07)


def test_without_overlap_there_is_no_g():
    cube = np.where(np.eye(2)[np.arange(10) % 2, :, None], np.arange(10.0)[:, None, None], np.nan)
    found = study_g(cube)
    assert found.observed is None
    assert "two raters" in english(found.reasons["observed"])


def test_anchors_before_the_work_train_and_those_during_it_monitor():
    anchors = [{"question": "q", "stimulus": f"s{s:03}", "answer": 3} for s in range(5)]
    work = [said("grade", s, grade) for s, grade in ((0, 3), (1, 3), (8, 1), (2, 2), (9, 4), (3, 2), (4, 3))]
    training, monitoring = anchor_records(
        Study(define("grade", 10, anchor=anchors), (sitting("a", work, order_real=True),))
    )
    assert (training.phase, training.exact.value, training.exact.total) == ("training", 1, 2)
    assert (monitoring.exact.count, monitoring.offset.mean) == (1, pytest.approx(-2 / 3))
    assert [(miss.stimulus, miss.given, miss.agreed) for miss in monitoring.misses] == [
        ("s002", "2", "3"),
        ("s003", "2", "3"),
    ]


@pytest.mark.parametrize("seed", [0, 1])
def test_three_raters_are_recommended_for_five_hundred_stimuli(seed):
    assumed = RaterAssumptions(stimuli=500, classes=3, accuracy=0.75, width=0.10, cost=0.08)
    plan = plan_raters(assumed, np.random.default_rng(seed))
    two, three = plan.designs[:2]
    assert plan.recommended == three.raters == 3
    assert (three.alpha, three.majority_accuracy, three.cost) == pytest.approx((0.39, 0.86, 120), abs=0.01)
    assert two.width > 0.10 > three.width


def test_a_width_out_of_reach_recommends_nothing_and_guessers_are_refused():
    rng = np.random.default_rng(0)
    assert plan_raters(RaterAssumptions(stimuli=5, width=0.01), rng).recommended is None
    with refused("no better than guessing"):
        plan_raters(RaterAssumptions(stimuli=50, accuracy=0.5), rng)
