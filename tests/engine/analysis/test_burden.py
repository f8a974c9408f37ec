"""Burden, respondents' habits, effective observations and savings."""

from dataclasses import replace

import numpy as np
import pytest

from engine.analysis.estimates import wilson
from engine.study.records import Answer, Presentation
from tests.engine.analysis.simulate import about_oneself, choices, define, judged, pair, probes, report, sitting, yes_no


def test_wilsons_interval_matches_newcombes_example():
    found = wilson(81, 263)
    assert (found.lower, found.upper) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_burden_counts_what_happened():
    first = [pair(0, 1, "left", seconds=1), pair(1, 0, "left", "reversal", 2), pair(1, 2, "skip", seconds=9)]
    second = [pair(0, 2, "left"), pair(2, 0, "right", "reversal"), pair(2, 0, "right", "repeat"), pair(1, 2, "tie")]
    sittings = [sitting(0, first, ending="left"), sitting(1, second, ending="max_questions"), sitting(2, [])]
    found = report(define(3), [*sittings, sitting(3, [], ending="abandoned")], effort=0.05)
    burden = found.burden

    def counts(rate):
        return rate.count, rate.total

    assert (burden.seconds.median, burden.seconds.total, burden.ties) == (2, 12, 1)
    assert (counts(burden.skips), counts(burden.dropout)) == ((2, 7), (2, 3))
    assert (counts(burden.inconsistency), counts(burden.repeat_inconsistency)) == ((1, 2), (0, 1))
    assert counts(burden.by_question["q"].dropout) == counts(burden.by_kind["pair"].dropout) == (1, 7)
    assert burden.endings == {"abandoned": 1, "left": 1, "max_questions": 1, "open": 1}
    assert [counts(person.consistency) for person in found.respondents] == [(0, 1), (2, 2)]
    assert counts(found.questions[0].stability) == (2, 3)
    assert [(e.a, e.b, e.answers, e.a_chosen) for e in found.graph[0].edges] == [("s0", "s1", 2, 1), ("s0", "s2", 3, 3)]


@pytest.mark.parametrize("slowing", [0.0, 0.3], ids=["absent", "present"])
def test_fatigue_is_the_change_over_ten_questions(slowing):
    rng = np.random.default_rng(1)

    def timed(answers, pace):
        return tuple(replace(a, seconds=pace * rng.lognormal(slowing * i / 10, 0.2)) for i, a in enumerate(answers))

    sittings = [replace(s, answers=timed(s.answers, rng.uniform(2, 6))) for s in judged(np.linspace(-1, 1, 6), 20)]
    found = report(define(6), sittings, effort=0.01).burden.fatigue.log_seconds
    assert found.lower < slowing < found.upper < found.lower + 0.15
    unordered = report(define(6), [replace(s, order_real=False) for s in sittings], effort=0.01)
    assert unordered.burden.fatigue.log_seconds is None
    assert unordered.respondents[0].drift.side is None


def test_leniency_drift_and_misfit_point_at_the_right_people():
    rng, truth = np.random.default_rng(2), np.linspace(-2.5, 2.5, 20)

    def log_odds(person, step, score):
        return {0: score + 2.5, 1: score + 6 * (step / 60 - 0.5), 2: 0}.get(person, score)

    def answers(person):
        cells = enumerate(rng.permutation(60))
        return [yes_no(rng, c // 20, log_odds(person, step, truth[c % 20]), f"s{c % 20}") for step, c in cells]

    people = report(define(20, probes(3)), [sitting(p, answers(p)) for p in range(10)]).respondents
    assert max(people, key=lambda person: person.leniency).id == "r0"
    assert [person.id for person in people if person.drift.leniency.lower > 1] == ["r1"]
    assert people[2].infit > 1.2 > np.median([person.infit for person in people]) > 0.7
    assert people[2].outfit > 1.2


def test_a_side_habit_is_found():
    rng, truth = np.random.default_rng(3), np.linspace(-2, 2, 10)
    sittings = [sitting(p, choices(rng, truth, 45, lean=[1.5, -1.5, 0, 0][p % 4])) for p in range(8)]
    habits = np.array([person.side_habit for person in report(define(10), sittings).respondents])
    assert habits[::4].min() > np.abs(habits[[2, 3, 6, 7]]).max()
    assert habits[1::4].max() < -np.abs(habits[[2, 3, 6, 7]]).max()


@pytest.mark.slow
def test_answers_are_worth_less_when_people_have_strong_tastes():
    def worth(taste):
        rng, truth = np.random.default_rng(4), np.linspace(-2, 2, 12)
        sittings = [sitting(p, choices(rng, truth + rng.normal(0, taste, 12), 66)) for p in range(8)]
        observations = report(define(12), sittings).observations
        return observations.effective / observations.answered

    assert worth(1.5) < 0.5 < 0.75 < worth(0) <= 1


def adaptive(sittings):
    def marked(answer):
        return replace(answer, presentation=replace(answer.presentation, purpose="adaptive"), seconds=3.0)

    return [replace(s, answers=tuple(map(marked, s.answers))) for s in sittings]


def test_choices_that_are_really_random_save_nothing():
    savings = report(define(12), adaptive(judged(np.linspace(-2, 2, 12), 16, 30))).savings
    assert savings.fixed_design == pytest.approx(savings.asked, rel=0.1)
    assert savings.money is None


@pytest.mark.slow
def test_close_pairs_on_a_wide_scale_save_answers_minutes_and_money():
    rng, truth = np.random.default_rng(5), np.linspace(-4, 4, 12)
    close = [(a, b) for a in range(12) for b in range(a + 1, min(a + 4, 12))]
    sittings = [sitting(p, [choices(rng, truth, 1, two)[0] for two in close]) for p in range(16)]
    savings = report(define(12, price={"per_hour": 20, "currency": "EUR"}), adaptive(sittings)).savings
    assert 0.2 * savings.asked < savings.answers < savings.asked
    assert savings.minutes == pytest.approx(savings.answers * 3 / 60)
    assert (savings.money, savings.currency) == (pytest.approx(savings.minutes / 3), "EUR")


def test_well_aimed_questions_about_oneself_save_up_to_the_whole_bank():
    rng, thresholds = np.random.default_rng(6), np.linspace(-5, 5, 20)
    bank = [q | {"slope": 1.8, "threshold": b} for q, b in zip(probes(20), thresholds, strict=True)]
    sittings = []
    for person, state in enumerate(rng.normal(size=30)):
        answers = about_oneself(rng, state, thresholds)
        sittings.append(sitting(person, [answers[q] for q in np.argsort(np.abs(1.8 * state - thresholds))[:6]]))
    savings = report(define(0, bank, measures="respondents"), sittings).savings
    assert 1.4 * savings.asked < savings.fixed_design <= 30 * 20
    assert savings.minutes is None


def test_categories_of_different_stimuli_are_not_repeats():
    answers = [Answer(Presentation("category", "q0", f"s{i}"), f"kind {i}") for i in range(3)]
    assert report(define(3, probes(1, "category")), [sitting(0, answers)]).burden.repeat_inconsistency is None


def test_the_same_pair_in_another_context_is_not_a_repeat():
    answers = [pair(0, 1, "left", context="a"), pair(1, 0, "left", context="b"), pair(0, 1, "left", context="a")]
    burden = report(define(2), [sitting(0, answers)]).burden
    assert burden.inconsistency is None
    assert (burden.repeat_inconsistency.count, burden.repeat_inconsistency.total) == (0, 1)
