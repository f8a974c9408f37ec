from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from engine.adaptive.live import refresh
from engine.adaptive.sitting import OpenSitting
from engine.analysis.answering.label_savings import label_savings
from engine.analysis.raters.labels import labelling, labels
from engine.mcmc.hamiltonian import Hamiltonian
from engine.models.labels.status import label_statuses
from engine.simulation.plan import Assumptions, plan
from engine.simulation.studies import FEW_REFITS
from engine.study.records import Answer, Study
from tests.benchmarks.label_honesty import POPULATIONS, measure
from tests.rated import define, sitting, study_of, voted

GOAL = {"kind": "labels"}


def fitted(kind, votes, **keys):
    (status,) = label_statuses(study_of(kind, votes, goal=GOAL, **keys))
    return status


@pytest.mark.parametrize(("kind", "classes"), [("yesno", 2), ("category", 4)])
def test_labels_beat_the_majority_and_their_probabilities_are_honest(kind, classes):
    rng = np.random.default_rng(0)
    truth, skill = rng.integers(classes, size=600), np.array([0.9, 0.85, 0.6, 0.55, 0.5]) - 0.03 * (classes - 2)
    votes = voted(rng, truth, skill, classes)
    status = fitted(kind, votes)
    found = labels(status)
    right = np.mean([status.labels.index(label.label) for label in found] == truth)
    assert right > np.mean([np.bincount(row).argmax() for row in votes] == truth) + 0.02
    assert np.mean([label.probability for label in found]) == pytest.approx(right, abs=0.035)
    assert all(0 <= label.lower <= label.probability <= label.upper <= 1 for label in found)
    raters = labelling(status).raters
    assert [rater.agreement.mean for rater in raters] == pytest.approx(skill, abs=0.06)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["alone-uneven", "blurred", "false-cue"])
def test_many_raters_claim_no_more_than_they_reach_whether_they_err_alone_or_together(name):
    claimed, real, _, settled, right = np.mean([measure(POPULATIONS[name], 20, seed) for seed in range(3)], 0)
    assert claimed == pytest.approx(real, abs=0.025)
    assert settled > 0.5
    assert right >= 0.95


@pytest.mark.slow
def test_a_few_toss_ups_leave_unanimous_labels_settled():
    votes = np.tile(np.arange(60)[:, None] % 2, 12)
    votes[:6] = np.random.default_rng(0).integers(2, size=(6, 12))
    status = fitted("yesno", votes)
    assert status.fit.chances[6:].sum(2).max(1).min() > 0.99
    assert status.probability[6:].min() > 0.97  # less the allowance for an error that all raters share
    assert status.settled[6:].all()


def test_a_lead_over_a_distractor_that_the_wrong_answers_agree_on_is_no_proof():
    _, real, loss, _, _ = measure(POPULATIONS["distractors"], 20, seed=0)
    assert real > 0.85
    assert loss < 0.5  # a model of independent errors loses 0.67


@pytest.mark.slow
def test_anchors_that_mislead_make_the_other_labels_less_sure():
    truth, votes = POPULATIONS["blurred"](np.random.default_rng(0))

    def claimed(agreed):
        anchors = [{"question": "q", "stimulus": f"s{s:03}", "answer": ("no", "yes")[agreed[s]]} for s in range(150)]
        return fitted("yesno", votes, anchor=anchors).probability[150:].mean()

    assert claimed(truth) < claimed(fitted("yesno", votes).fit.labels.argmax(1)) - 0.02


def test_stimuli_that_nobody_judged_move_no_other_label():
    rng = np.random.default_rng(5)
    votes = voted(rng, (rng.random(60) < 0.15).astype(int), np.full(4, 0.85))
    few, many = (fitted("yesno", np.vstack([votes, np.full((rest, 4), -1)])).fit.labels for rest in (1, 3000))
    assert many[:61] == pytest.approx(few)
    assert many[61:, 1] == pytest.approx(0.15, abs=0.1)


def test_a_lean_and_a_contrary_rater_are_found_where_planted_and_nowhere_else():
    rng = np.random.default_rng(1)
    truth = rng.integers(2, size=250)
    votes = voted(rng, truth, np.array([0.85] * 5 + [0.15]))
    votes[rng.random(250) < 0.6, 0] = 1
    raters = labelling(fitted("yesno", votes)).raters
    assert [(r.rater, r.leans_to) for r in raters if r.lean.lower > 0.02] == [("r00", "yes")]
    assert [r.rater for r in raters if r.ability.upper < 0] == ["r05"]
    assert raters[0].hit_rates == pytest.approx({"no": 0.34, "yes": 0.94}, abs=0.08)


def test_a_fault_in_the_instructions_and_hard_stimuli_are_found_where_planted():
    rng = np.random.default_rng(2)
    truth = rng.integers(2, size=150)
    votes = voted(rng, truth, np.array([0.97] * 4 + [0.72] * 8))
    votes[:3] = np.where(np.arange(12) < 4, truth[:3, None], 1 - truth[:3, None])
    votes[3:20] = rng.integers(2, size=(17, 12))
    found = labels(fitted("yesno", votes))
    assert all(label.suspect for label in found[:3])
    assert sum(label.suspect for label in found[20:]) <= 1
    difficulty = np.array([label.difficulty for label in found])
    assert np.mean(difficulty[3:20, None] > difficulty[20:]) > 0.85


def test_gold_never_moves_a_label_and_an_anchor_fixes_one():
    votes, wrong = [[1, 1, 1], [0, 0, 0]] * 5, [{"question": "q", "stimulus": "s000", "answer": "no"}]
    plain, with_gold = fitted("yesno", votes), fitted("yesno", votes, gold=wrong)
    assert [label.label for label in labels(with_gold)] == [label.label for label in labels(plain)]
    assert [label.gold for label in labels(with_gold)[:2]] == ["no", None]
    assert labelling(with_gold).gold_accuracy.value == 0
    anchored = labels(fitted("yesno", votes, anchor=wrong))[0]
    assert (anchored.label, anchored.probability) == ("no", pytest.approx(1))


@pytest.mark.slow
def test_the_fit_says_whether_it_converged_and_runs_on_where_labels_mix_slowly(monkeypatch):
    rng = np.random.default_rng(0)
    guesses, answers = (voted(rng, rng.integers(2, size=200), np.full(5, skill)) for skill in (0.5, 0.85))
    sweeps, draw = [], Hamiltonian.draw
    monkeypatch.setattr(Hamiltonian, "draw", lambda *given: sweeps.append(1) or draw(*given))
    assert fitted("yesno", answers).fit.diagnostics.converged
    usual = len(sweeps)
    fitted("yesno", guesses)
    assert len(sweeps) > 2 * usual
    monkeypatch.setattr("engine.models.labels.model.DOUBLINGS", 0)
    assert not fitted("yesno", guesses).fit.diagnostics.converged


@pytest.mark.slow
def test_the_order_of_the_answers_does_not_matter():
    study = study_of("yesno", np.random.default_rng(3).integers(2, size=(12, 3)), goal=GOAL)
    turned = replace(study, sittings=tuple(replace(s, answers=s.answers[::-1]) for s in study.sittings[::-1]))
    assert labels(label_statuses(study)[0]) == labels(label_statuses(turned)[0])


def sit(live, rng, sees, **more):
    open_sitting, lessons = OpenSitting(live, rng, **more), []
    while shown := open_sitting.pending:
        open_sitting.answer(Answer(shown, "yes" if sees[int(shown.stimulus[1:])] else "no", 2.0))
        lessons.append(open_sitting.lesson)
    return open_sitting, lessons


@cache
def collected():
    rng = np.random.default_rng(4)
    truth, goal = rng.integers(2, size=70), GOAL | {"min_raters": 3}
    study = Study(define("yesno", 70, goal=goal, sitting={"max_questions": 50}, price={"per_answer": 0.5}))
    history = [refresh(study, None, rng, FEW_REFITS)]
    while not history[-1].progress.done:
        sees = voted(rng, truth, np.array([rng.uniform(0.65, 0.95)]))[:, 0]
        answers = sit(history[-1], rng, sees)[0].answers
        held = sitting(f"r{len(history)}", answers, imported=False, order_real=True)
        study = replace(study, sittings=(*study.sittings, held))
        history.append(refresh(study, history[-1], rng, FEW_REFITS))
    return study, history, truth


@pytest.mark.slow
def test_asking_is_random_until_raters_overlap_and_then_leaves_settled_labels_alone():
    study, history, truth = collected()
    asked = [[answer.presentation for answer in held.answers] for held in study.sittings]
    assert {shown.purpose for own in asked[:3] for shown in own} == {"random"}
    assert len(set.intersection(*({shown.stimulus for shown in own} for own in asked[:3]))) >= 40
    for live, own in zip(history, asked, strict=False):
        assert not any(live.posterior.statuses[0].settled[int(shown.stimulus[1:])] for shown in own)
    (last,) = history[-1].posterior.statuses
    assert history[-1].progress.reason == "labels"
    assert last.counts.min() >= 3
    assert np.mean(last.fit.labels.argmax(1) == truth) >= 0.9


def test_the_saving_is_counted_and_priced():
    study, history, _ = collected()
    saved = label_savings(study, history[-1].posterior.statuses)
    assert saved.asked == sum(len(held.answers) for held in study.sittings)
    assert 1.1 * saved.asked < saved.fixed_design < 4 * saved.asked
    assert saved.money == pytest.approx(saved.answers * 0.5)


def test_a_finished_study_still_has_questions_for_a_newcomer():
    _, history, truth = collected()
    assert len(sit(history[-1], np.random.default_rng(0), truth)[0].answers) == 50


def test_the_most_doubtful_label_is_asked_first():
    votes = np.tile([[1, 1, 1, 1], [0, 0, 0, 0]], (25, 1))
    votes[7], votes[9] = [1, 1, 0, 0], [1, -1, -1, -1]
    rng = np.random.default_rng(0)
    live = refresh(study_of("yesno", votes, goal=GOAL | {"min_raters": 1, "confidence": 0.999}), None, rng)
    assert [answer.presentation.stimulus for answer in sit(live, rng, np.ones(50))[0].answers[:2]] == ["s007", "s009"]


def test_anchors_open_a_first_sitting_with_their_answers_and_then_come_at_intervals():
    anchors = [{"question": "q", "stimulus": f"s{s:03}", "answer": "yes"} for s in range(4)]
    rng = np.random.default_rng(0)
    live = refresh(Study(define("yesno", 40, goal=GOAL, anchor=anchors)), None, rng, FEW_REFITS)
    held, lessons = sit(live, rng, np.zeros(40))
    assert [place for place, a in enumerate(held.answers) if a.presentation.purpose == "anchor"] == [0, 1, 11, 21]
    assert lessons[:3] == ["yes", "yes", None]
    assert not any(lessons[2:])


@pytest.mark.slow
def test_a_plan_takes_fewer_answers_from_abler_raters():
    study = Study(define("yesno", 20, goal=GOAL | {"min_respondents": 1}, price={"per_answer": 1}))
    poor, able = (
        plan(study, Assumptions(accuracy=accuracy, careless=0), np.random.default_rng(0), most_runs=1)
        for accuracy in (0.7, 0.97)
    )
    assert 40 <= able.money.likely < poor.money.likely / 1.5
