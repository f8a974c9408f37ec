"""What is chosen, what it costs, and when the study stops."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from engine.adaptive.cost import learn_costs
from engine.adaptive.live import refresh
from engine.adaptive.posteriors.refresh import RefitSchedule
from engine.analysis.progress import progress
from engine.models.binary.fit import fit
from engine.simulation.respondents import SimulatedRespondent, Tastes
from engine.study.records import Answer, Presentation, Study
from tests.engine.adaptive.people import judge, run, shown_in, sit
from tests.engine.analysis.simulate import PAIR, choices, define, judged, number, pair, probes, sitting
from tests.worded import refused

TRUTH = np.linspace(-2, 2, 10)
THRESHOLDS = np.linspace(-5, 5, 40)


def bank(count=40, **more):
    questions = [q | {"slope": 2.2, "threshold": THRESHOLDS[i % 40]} for i, q in enumerate(probes(count))]
    return define(0, questions, measures="respondents", **more)


def person(rng, state, seconds=lambda _: 2.5):
    return SimulatedRespondent(rng, lambda question, _: 2.2 * state - THRESHOLDS[number(question) % 40], seconds)


@pytest.mark.slow
def test_the_live_posterior_of_stimuli_agrees_with_the_full_fit_before_and_after_a_sitting():
    rng, sittings, live = np.random.default_rng(0), judged(TRUTH, 19, 30), None
    for people in range(15, 19):
        live = refresh(Study(define(10), tuple(sittings[:people])), live, rng)
    chooser = live.chooser(rng)
    estimates = {18: chooser.estimate()}
    for answer in sittings[18].answers:
        chooser.update(answer)
    estimates[19] = chooser.estimate()
    for people, ((means,), (variances,)) in estimates.items():
        scores = fit(Study(define(10), tuple(sittings[:people])), effort=0.5).scores[:, 0]
        assert (means - scores.mean(0)) / scores.std(0) == pytest.approx(0, abs=0.5)
        assert np.sqrt(variances) == pytest.approx(scores.std(0), rel=0.3)


def test_the_grid_of_one_respondent_agrees_with_the_full_fit():
    study, _ = run(bank(goal={"precision": 0.4}), lambda rng: person(rng, rng.normal()), 25)
    live = refresh(study, None, np.random.default_rng(0))  # the run's own was fitted several people ago
    scores = fit(study, effort=0.5)
    chooser = live.chooser(np.random.default_rng(0))
    for answer in study.sittings[-1].answers:
        chooser.update(answer)
    draws = scores.scores[:, 0, [target.name for target in scores.targets].index(study.sittings[24].respondent.code)]
    mean, variance = (figure.item() for figure in chooser.estimate())
    assert (mean, variance**0.5) == pytest.approx((draws.mean(), draws.std()), abs=0.1)
    assert Counter(each.ending for each in study.sittings)["precision"] >= 22


def test_someone_beyond_the_bank_is_let_go_when_no_question_would_add_much():
    ended = sit(bank(goal={"precision": 0.2}), lambda shown: Answer(shown, "yes", 2.5))
    assert ended.ending == "little_to_gain"
    assert len(ended.answers) < 12


def test_a_weak_bank_is_asked_on_while_it_still_helps():
    questions = [question | {"slope": 0.8, "threshold": 0.0} for question in probes(30)]
    values = iter(["yes", "no"] * 20)
    ended = sit(define(0, questions, measures="respondents"), lambda shown: Answer(shown, next(values), 2.5))
    assert len(ended.answers) >= 30


def test_what_one_dimension_shows_narrows_another_that_goes_with_it():
    questions = [q | {"slope": 2.0, "threshold": 0.0, "dimension": "de"[i // 4]} for i, q in enumerate(probes(8))]
    rng = np.random.default_rng(0)
    live = refresh(Study(define(0, questions, measures="respondents")), None, rng)
    for correlation, low, high in ((0.0, -0.01, 0.01), (0.8, 0.8, 1.3)):
        bank = replace(live.posterior, covariance=np.array([[1, correlation], [correlation, 1]]))
        chooser = replace(live, posterior=bank).chooser(rng)
        for question in range(4):
            chooser.update(Answer(Presentation("yesno", f"q{question}"), "yes"))
        assert low < chooser.estimate()[0][1, 0] < high


def test_slow_questions_are_learnt_and_asked_less():
    def slow(shown):
        return number(shown.question) >= 40

    def someone(rng):
        return person(rng, rng.normal(), lambda shown: 8.0 if slow(shown) else 2.0)

    study, _ = run(bank(80, goal={"precision": 0.4}), someone, 40)
    assert np.mean([slow(shown) for shown in shown_in(*study.sittings[25:])]) < 0.15


def test_a_question_that_many_skip_is_asked_less():
    def someone(rng):
        reply = judge(rng, TRUTH)
        return lambda shown: (
            Answer(shown, "skip", 2.5) if shown.question == "q1" and rng.random() < 0.7 else reply(shown)
        )

    study, _ = run(define(10, probes(2, "pair"), sitting={"max_questions": 20}), someone, 5)
    chosen = [shown.question for shown in shown_in(*study.sittings[2:]) if shown.purpose == "adaptive"]
    assert chosen.count("q1") < 0.15 * len(chosen)


def test_costs_tell_a_slow_stimulus_and_a_switch_from_a_slow_person():
    rng, sittings = np.random.default_rng(0), []
    for index, pace in enumerate([1, 4] * 10):
        answers, last = [], None
        for question in np.repeat(rng.integers(2, size=15), 2):
            stimulus = rng.integers(2) if pace == 1 else rng.integers(1, 4)
            seconds = 2 * pace * (2 if stimulus == 0 else 1) * (1.6 if last not in (None, question) else 1)
            answers.append(Answer(Presentation("yesno", f"q{question}", f"s{stimulus}"), "yes", seconds))
            last = question
        sittings.append(sitting(index, answers))
    costs = learn_costs(Study(define(4, probes(2)), tuple(sittings)))
    seconds = costs.seconds(0, np.arange(4))
    assert seconds / seconds[1] == pytest.approx([2, 1, 1, 1], rel=0.2)
    assert costs.switch_factor == pytest.approx(1.6, rel=0.1)


def test_probes_screen_out_the_poor_and_pairs_order_the_rest():
    truth = np.linspace(-4, 3, 30)
    probe = probes(1, slope=2.0, threshold=0.0)[0]
    definition = define(30, [PAIR | {"slope": 1.0}, probe], goal={"kind": "best", "keep": 2})
    study, _ = run(definition, lambda rng: judge(rng, truth, slope=2.0), 8)
    early, late = (
        [s for s in shown_in(*part) if s.purpose == "adaptive"] for part in (study.sittings[:1], study.sittings[4:])
    )
    assert np.mean([shown.kind == "yesno" for shown in early[:15]]) > 0.5
    assert np.mean([shown.kind == "pair" for shown in late]) > 0.8
    assert np.mean([truth[number(name)] > 0 for shown in late for name in shown.stimuli]) > 0.9  # of 0.43 by chance


@pytest.mark.slow
def test_a_study_is_done_when_the_full_fit_confirms_it_and_enough_people_have_answered():
    definition = define(5, goal={"precision": 1.5, "min_respondents": 4})
    study, live = run(definition, lambda rng: judge(rng, TRUTH[::2] / 2), 10, pace=RefitSchedule())
    assert (len(study.sittings), live.progress.done, live.progress.reason) == (4, True, "precision")
    assert progress(study, fit(study)).done


@pytest.mark.slow
@pytest.mark.parametrize(("people", "tastes_differ"), [(6, False), (4, True), (5, True)])
def test_staff_are_told_about_how_many_more_are_needed(people, tastes_differ):
    tastes = Tastes.assumed(np.random.default_rng(0), len(TRUTH)) if tastes_differ else None
    study = Study(define(10, goal={"precision": 0.2}), tuple(judged(TRUTH, people, 30, tastes=tastes)))
    found = refresh(study, None, np.random.default_rng(0)).progress
    assert not found.done
    by_the_full_fit = people * (fit(study).scores.std(0).max() / 0.2) ** 2
    assert people + found.respondents_needed == pytest.approx(by_the_full_fit, rel=0.3)


def test_a_sitting_is_folded_in_without_a_fit_unless_the_goal_is_near():
    sittings, rng = tuple(judged(TRUTH, 21, 10)), np.random.default_rng(0)
    before = refresh(Study(define(10, goal={"precision": 0.2}), sittings[:-1]), None, rng)
    study = Study(before.definition, sittings)
    after = refresh(study, before, rng)
    assert after.posterior.fitted == 200
    assert after.progress.share == pytest.approx(1.05 * before.progress.share, rel=0.01)
    assert after.posterior.dimensions[0].variances.sum() < before.posterior.dimensions[0].variances.sum()
    near = replace(before.posterior, information=0.85 / before.posterior.correction)
    assert refresh(study, replace(before, posterior=near), rng).posterior.fitted == 210


def after_two_fits(views):
    rng, definition = np.random.default_rng(0), define(20, goal={"precision": 0.01})
    sittings = tuple(sitting(p, choices(rng, own, 30)) for p, own in enumerate(views))
    return refresh(Study(definition, sittings), refresh(Study(definition, sittings[:12]), None, rng), rng)


def test_only_where_tastes_are_large_do_a_persons_answers_tell_of_stimuli_that_they_have_not_met():
    rng, scores, family = np.random.default_rng(0), np.linspace(-1, 1, 20), np.tile([1.5, -1.5], 10)
    chooser = after_two_fits([scores + family, scores - family] * 12).chooser(rng)
    for answer in choices(rng, scores + family, 12, among=range(10)):
        chooser.update(answer)
    (posterior,) = chooser.dimensions
    assert np.corrcoef((posterior.perceived - posterior.mean)[10:20], family[10:])[0, 1] > 0.8
    assert not len(after_two_fits([scores] * 24).posterior.dimensions[0].loadings)


def test_a_self_report_study_is_done_at_its_number_of_respondents():
    study, live = run(bank(goal={"respondents": 3}), lambda rng: person(rng, 0), 10)
    assert (len(study.sittings), live.progress.reason) == (3, "respondents")


def test_a_withdrawal_is_never_left_in_the_live_posterior():
    rng, lazy = np.random.default_rng(0), RefitSchedule(growth=100, always_up_to=0, confirms=False)
    loud = [sitting(p, [pair(0, 1, "left"), pair(1, 0, "right")] * 5) for p in range(6)]
    live = refresh(Study(define(3), tuple(loud)), None, rng, lazy)
    after = refresh(Study(define(3), (sitting(9, [pair(0, 1, "skip")]),)), live, rng, lazy)
    assert live.posterior.dimensions[0].mean[0] > 1
    assert after.posterior.dimensions[0].mean[0] == 0


def test_too_many_stimuli_to_ask_about_are_refused_at_once():
    with refused("can ask about 5,000"):
        refresh(Study(define(5001)), None, np.random.default_rng(0))


@pytest.mark.slow
def test_a_bank_still_being_learnt_stops_nobody_short_of_the_precision():
    definition = define(0, probes(24), measures="respondents", goal={"precision": 0.5})

    def someone(rng):
        state = rng.normal()
        return SimulatedRespondent(rng, lambda *_: 1.5 * state, lambda _: 2.5)

    stopped = []
    for seed in range(6):  # where the people happen to be alike, nobody can reach the precision
        study, _ = run(definition, someone, 45, seed)
        fitted = fit(study, effort=0.5)
        sd = dict(zip((target.name for target in fitted.targets), fitted.scores.std(0)[0], strict=True))
        stopped += [sd[each.respondent.code] for each in study.sittings if each.ending == "precision"]
    assert len(stopped) >= 6 * 10
    assert np.mean(stopped) < 0.52


def test_a_short_sitting_of_statements_gets_a_reversal():
    questions = [*probes(6, "statement"), *probes(9)[6:]]
    definition = define(0, questions, measures="respondents", sitting={"max_questions": 12})
    ended = sit(definition, lambda shown: Answer(shown, shown.options[0], 2.5))
    assert "reversal" in {shown.purpose for shown in shown_in(ended)}


@pytest.mark.slow
def test_the_estimate_for_staff_allows_for_camps_as_the_full_fit_does():
    rng, wide = np.random.default_rng(0), 2 * TRUTH
    other = wide[[4, 9, 0, 7, 2, 5, 1, 8, 3, 6]]
    sittings = tuple(sitting(p, choices(rng, other if p % 3 else wide, 20)) for p in range(18))
    study = Study(define(10, goal={"precision": 0.4}), sittings)
    assert refresh(study, None, rng).progress.share == pytest.approx(progress(study, fit(study)).share, rel=0.35)


def test_a_sitting_about_oneself_waits_for_no_retired_dimension():
    asked = [q | {"slope": 2.2, "threshold": b} for q, b in zip(probes(40), THRESHOLDS, strict=True)]
    old = {"id": "old", "kind": "yesno", "dimension": "gone", "text": "Was it so?", "retired": True}
    definition = define(
        0, [*asked, old | {"slope": 1, "threshold": 0}], measures="respondents", goal={"precision": 0.4}
    )
    assert sit(definition, person(np.random.default_rng(0), 0.0)).ending == "precision"


@pytest.mark.parametrize(("max_raters", "needed"), [(25, 10), (9, 3)])
def test_a_few_labels_in_doubt_need_more_than_one_more_respondent(max_raters, needed):
    def said(rater, stimulus):
        return "yes" if (stimulus + rater * (stimulus < 6)) % 2 else "no"

    answers = [[Answer(Presentation("yesno", "q0", f"s{s}"), said(r, s)) for s in range(60)] for r in range(6)]
    definition = define(60, probes(1), goal={"kind": "labels", "max_raters": max_raters})
    study = Study(definition, tuple(sitting(rater, given) for rater, given in enumerate(answers)))
    assert refresh(study, None, np.random.default_rng(0)).progress.respondents_needed == needed


def test_where_all_questions_take_equally_long_none_is_favoured_for_being_untimed():
    rng = np.random.default_rng(0)
    timed = [
        [Answer(Presentation("yesno", f"q{q}"), "yes", rng.lognormal(1, 0.35)) for q in range(30)] for _ in "abcdef"
    ]
    costs = learn_costs(Study(bank(), tuple(sitting(index, answers) for index, answers in enumerate(timed))))
    rates = np.array([costs.rate(question) for question in range(40)])
    assert rates[30:].mean() / rates[:30].mean() < 1.15


def test_the_last_question_about_oneself_is_a_quick_one_if_that_is_enough():
    steep = [q | {"slope": slope, "threshold": 0.0} for q, slope in zip(probes(2), (4.0, 1.5), strict=True)]
    steep[0]["text"] = "Did you, on the whole, feel rested when you woke? "
    steep[1]["text"] = "Rested?"

    def first(precision):
        definition = define(0, steep, measures="respondents", goal={"precision": precision})
        return sit(definition, lambda shown: Answer(shown, "yes", 2.5)).answers[0].presentation.question

    assert (first(0.3), first(0.9)) == ("q0", "q1")
