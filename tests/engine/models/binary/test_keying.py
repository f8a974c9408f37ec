"""A wrong `reverse` is named and scored as its answers run, and a right one costs nothing."""

import numpy as np
import pytest

from engine.analysis.scores.precision import reliability
from engine.models.binary.fit import fit
from engine.models.binary.layout.targets import lay_out
from engine.simulation.calibrate import calibrate
from engine.study.records import Study
from tests.engine.analysis.simulate import PAIR, choices, define, number, probes, report, sitting, yes_no
from ui.i18n.wording import english

THRESHOLDS = (0, -1, 1, 0.5, -0.5, 0)


def self_report(backwards=(), marked=(), people=80, calibrated=(), slope=1.8, seed=0):
    """The study and the true states. A question that is `backwards` gets the opposite of the same answers."""
    rng = np.random.default_rng(seed)
    states, questions = rng.normal(size=people), [q | {"reverse": i in marked} for i, q in enumerate(probes(6))]
    for q in calibrated:
        questions[q] |= {"slope": slope * (-1 if q in marked else 1), "threshold": THRESHOLDS[q]}
    said = slope * states[:, None] - THRESHOLDS + rng.logistic(size=(people, 6))
    said[:, list(backwards)] *= -1
    sittings = [sitting(p, [yes_no(rng, q, 30 * np.sign(x)) for q, x in enumerate(row)]) for p, row in enumerate(said)]
    return Study(define(0, questions, measures="respondents"), tuple(sittings)), states


def recovery(fitted, states):
    return np.corrcoef(fitted.scores.mean(0)[0], states[[number(target.name) for target in fitted.targets]])[0, 1]


@pytest.mark.parametrize(
    ("backwards", "marked", "wrong"),
    [
        ([], [], []),
        ([0], [0], []),
        ([0], [], [0]),
        ([], [0], [0]),
        ([], [0, 1], [0, 1]),
        ([], [0, 1, 2], [0, 1, 2]),
        ([3, 4, 5], [], [3, 4, 5]),
        ([3, 4], [2, 3], [2, 4]),
    ],
)
def test_questions_about_oneself_are_scored_as_their_answers_run(backwards, marked, wrong):
    study, states = self_report(backwards, marked)
    fitted = fit(study, effort=0.15)
    assert fitted.miskeyed == tuple(f"q{q}" for q in wrong)
    assert recovery(fitted, states) > 0.8


def test_the_researcher_is_told_which_question_and_what_to_do():
    study, _ = self_report(marked=[2])
    (said,) = (english(w) for w in report(study.definition, study.sittings).warnings if w.code == "warning.miskeyed")
    assert '"q2"' in said
    assert 'change "reverse"' in said


def test_one_rightly_reversed_question_leaves_reliability_as_it_was():
    plain, one = (fit(self_report(each, each, people=150)[0], effort=0.3) for each in ([], [0]))
    assert reliability(one, "d") == pytest.approx(reliability(plain, "d"), abs=0.015)


def test_with_too_few_people_to_name_the_questions_the_state_is_not_taken_for_yes_saying():
    fitted = fit(self_report(marked=[0, 1], people=14, seed=1)[0], effort=0.05)
    assert (fitted.miskeyed, fitted.leniency) == ((), None)


def test_questions_that_have_nothing_in_common_are_seldom_named():
    assert sum(bool(lay_out(self_report(slope=0, people=30, seed=seed)[0]).miskeyed) for seed in range(40)) <= 5


def test_a_calibrated_question_says_which_end_is_which():
    assert lay_out(self_report(backwards=[2, 3, 4, 5], calibrated=[0])[0]).miskeyed == ("q2", "q3", "q4", "q5")


def test_a_bank_is_calibrated_as_its_answers_run():
    study, _ = self_report(marked=[0], people=150)
    question = calibrate(study.definition, fit(study), english).definition.questions[0]
    assert (question.reverse, question.slope > 1) == (False, True)


@pytest.mark.parametrize(("own", "wrong"), [(1, ()), (-1, ("q6",))])
def test_a_question_on_two_dimensions_is_judged_on_its_own(own, wrong):
    rng = np.random.default_rng(0)
    questions = [q | {"dimension": "de"[3 <= i < 6], "also": ["e"] * (i == 6)} for i, q in enumerate(probes(7))]
    slopes = np.array([[2.5, 0]] * 3 + [[0, 2.5]] * 3 + [[1.2 * own, -2.5 * own]])
    states = rng.multivariate_normal([0, 0], [[1, 0.6], [0.6, 1]], 400)
    sittings = [sitting(p, [yes_no(rng, q, x) for q, x in enumerate(slopes @ s)]) for p, s in enumerate(states)]
    assert lay_out(Study(define(0, questions, measures="respondents"), tuple(sittings))).miskeyed == wrong


@pytest.mark.parametrize(("truth", "pair_marked", "wrong"), [(1, False, ()), (-1, False, ("q0",)), (1, True, ("q",))])
def test_so_are_questions_about_stimuli(truth, pair_marked, wrong):
    rng, scores = np.random.default_rng(0), np.linspace(-2, 2, 6)
    people = [
        sitting(n, choices(rng, scores, 8) + [yes_no(rng, 0, truth * scores[j], f"s{j}") for j in range(6)])
        for n in range(8)
    ]
    fitted = fit(Study(define(6, [PAIR | {"reverse": pair_marked}, *probes(1)]), tuple(people)), effort=0.1)
    assert fitted.miskeyed == wrong
    assert np.corrcoef(fitted.scores.mean(0)[0], scores)[0, 1] > 0.85
