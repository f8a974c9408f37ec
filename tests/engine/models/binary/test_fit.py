"""The full fit recovers what was planted, and finds nothing where nothing was."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.special import expit

from engine.models.binary.fit import fit
from engine.models.binary.terms.model import Structure
from engine.study.records import Answer, Presentation, Study
from tests.engine.analysis.simulate import PAIR, about_oneself, choices, define, judged, pair, probes, sitting, yes_no

TRUTH = np.linspace(-2.5, 2.5, 10)


def rough(definition, sittings, effort=0.25):
    return fit(Study(definition, tuple(sittings)), effort=effort)


def by_code(fitted, values):
    return dict(zip((respondent.code for respondent in fitted.respondents), values, strict=True))


def near(draws, truth):
    return np.all(np.abs(draws.mean(0) - truth) <= 3 * draws.std(0))


def timed(answers, seconds):
    return [replace(answer, seconds=seconds) for answer in answers]


def test_the_fit_depends_only_on_the_set_of_answers():
    sittings = [replace(each, order_real=False) for each in judged(TRUTH, 4, 10)]
    shuffled = [replace(each, id=f"x{each.id}", answers=each.answers[::-1]) for each in sittings[::-1]]
    assert np.array_equal(rough(define(10), sittings, 0.05).scores, rough(define(10), shuffled, 0.05).scores)


def test_progress_only_rises_and_can_cancel():
    shares = []

    def cancel_halfway(share):
        shares.append(share)
        if share > 0.1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fit(Study(define(10), tuple(judged(TRUTH, 3, 5))), on_progress=cancel_halfway)
    assert len(shares) > 3
    assert shares == sorted(shares)


def test_strong_taste_widens_the_intervals_and_is_measured():
    rng, sds = np.random.default_rng(0), {}
    for taste in (0.0, 1.5):
        sittings = [sitting(p, choices(rng, TRUTH / 2 + rng.normal(0, taste, 10), 45)) for p in range(10)]
        fitted = rough(define(10), sittings)
        sds[taste] = fitted.scores.std(0).mean()
        assert fitted.spreads["taste"].mean() == pytest.approx(max(taste, 0.2), abs=0.4)
    assert sds[1.5] > 1.7 * sds[0.0]


def test_a_lean_to_one_side_is_measured_only_where_sides_are_real():
    sittings = judged(TRUTH, 24, 40, lean=0.8)
    side = rough(define(10), sittings).side
    assert near(side, 0.8)
    assert side.std() < 0.16
    assert rough(define(10), [replace(each, sides_real=False) for each in sittings], 0.05).side is None


def test_each_kind_of_inattention_is_found_and_a_quick_careful_person_is_not():
    rng = np.random.default_rng(1)
    careful = [sitting(p, timed(choices(rng, TRUTH, 40), 2.5)) for p in range(12)]
    odd = {
        "r20": timed(choices(rng, 0 * TRUTH, 40), 0.3),
        "r21": timed(choices(rng, 0 * TRUTH, 40, lean=3), 2.5),
        "r22": timed(choices(rng, 0 * TRUTH, 45), 2.5),
        "r23": timed(choices(rng, TRUTH, 20), 2.5) + timed(choices(rng, 0 * TRUTH, 20), 0.3),
        "r24": timed(choices(rng, TRUTH, 40), 0.5),
    }
    fitted = rough(define(10), careful + [sitting(int(code[1:]), answers) for code, answers in odd.items()])
    found = by_code(fitted, fitted.inattention)
    assert min(found["r20"], found["r21"], found["r22"]) > 0.7
    assert found["r23"] == pytest.approx(0.5, abs=0.2)
    assert max(found[code] for code in ["r24", *(f"r{p}" for p in range(12))]) < 0.2
    tired = np.array([each.respondent.code == "r23" for each in fitted.answers.sittings])
    assert fitted.answers.ignored[tired][:15].mean() < 0.1 < 0.7 < fitted.answers.ignored[tired][-15:].mean()


@pytest.mark.parametrize("lapse", [0.0, 0.08])
def test_lapses_that_everybody_makes_do_not_narrow_the_scale(lapse):
    rng, truth = np.random.default_rng(0), np.linspace(-3.5, 3.5, 10)

    def lapsing(answer):
        return replace(answer, value=("left", "right")[rng.integers(2)]) if rng.random() < lapse else answer

    sittings = [sitting(p, [lapsing(answer) for answer in choices(rng, truth, 45)]) for p in range(120)]
    fitted = fit(Study(define(10), tuple(sittings)), effort=0.5, structure=Structure())
    assert fitted.scores.mean(0).std() == pytest.approx(truth.std(), rel=0.1)
    assert near(fitted.scores[:, 0], truth)
    assert near(fitted.lapse, lapse)
    assert fitted.inattention.max() < 0.5


def test_a_sentinel_that_many_careful_people_fail_is_no_sign_of_lapses():
    sentinel = {"question": "q", "left": "s10", "right": "s0", "answer": "right"}
    definition = define(11, each=lambda i: {"scored": i < 10}, sentinel=[sentinel])
    sittings = [
        replace(each, answers=(*each.answers, pair(10, 0, ("left", "right")[p % 2], "sentinel")))
        for p, each in enumerate(judged(TRUTH, 60, 12))
    ]
    assert rough(definition, sittings).lapse.mean() < 0.03


def test_failed_sentinels_are_evidence_and_never_score():
    sentinels = [{"question": "q", "left": "s10", "right": f"s{i}", "answer": "right"} for i in range(4)]
    definition = define(11, each=lambda i: {"scored": i < 10}, sentinel=sentinels)
    sittings = judged(TRUTH, 6, 20)
    sittings += [sitting(8, [pair(10, i, "right", "sentinel") for i in range(4)])]
    sittings += [sitting(9, [pair(10, 0, "left", "sentinel"), *(pair(i, 10, "right", "sentinel") for i in (1, 2, 3))])]
    fitted = rough(definition, sittings)
    found = by_code(fitted, fitted.inattention)
    assert found["r8"] < 0.05 < 0.6 < found["r9"]
    assert (len(fitted.targets), len(fitted.answers.first)) == (10, 120)


@pytest.mark.slow
@pytest.mark.parametrize("view", [-TRUTH, TRUTH[[4, 9, 0, 7, 2, 5, 1, 8, 3, 6]] * 1.5], ids=["reversed", "unrelated"])
def test_a_lone_dissenter_is_attentive_and_counts_in_the_average(view):
    rng = np.random.default_rng(0)
    fitted = rough(define(10), [*judged(TRUTH, 9, 40), sitting(50, choices(rng, view, 45))], 0.5)
    assert by_code(fitted, fitted.inattention)["r50"] < 0.2
    assert len(fitted.camps) == 1
    others = rough(define(10), judged(TRUTH, 9, 40), 0.5).scores.mean(0)[0]
    moved, towards = fitted.scores.mean(0)[0] - others, view - others
    assert 0.03 < moved @ towards / (towards @ towards) < 0.17  # one person in ten


def test_three_camps_are_found_with_their_shares_and_scores():
    rng, views = np.random.default_rng(0), [TRUTH, -TRUTH, TRUTH[[4, 9, 0, 7, 2, 5, 1, 8, 3, 6]]]
    camp_of = [0] * 12 + [1] * 8 + [2] * 5
    fitted = rough(define(10), [sitting(p, choices(rng, views[c], 35)) for p, c in enumerate(camp_of)], 0.5)
    assert [{camp_of[int(member.code[1:])] for member in camp.members} for camp in fitted.camps] == [{0}, {1}, {2}]
    for camp, view, share in zip(fitted.camps, views, (0.48, 0.32, 0.2), strict=True):
        assert camp.share.mean() == pytest.approx(share, abs=0.05)
        assert np.corrcoef(camp.scores.mean(0)[0], view)[0, 1] > 0.9


def test_a_scale_far_wider_than_the_prior_is_learnt():
    rng, truth = np.random.default_rng(0), np.linspace(-7, 7, 15)
    near = [(a, a + step) for step in (1, 2) for a in range(15 - step)]
    sittings = [
        sitting(p, [pair(a, b, "left" if rng.random() < expit(truth[a] - truth[b]) else "right") for a, b in near])
        for p in range(60)
    ]
    fitted = rough(define(15), [replace(each, sides_real=False) for each in sittings])
    assert np.ptp(fitted.scores.mean(0)) == pytest.approx(14, abs=2.5)


def test_scores_are_centred_in_each_set_unless_a_yes_no_question_links_the_sets():
    rng, truth = np.random.default_rng(0), np.array([-2, -1.5, -1, 1, 1.5, 2])
    pairs = [sitting(p, choices(rng, truth, 3, range(3)) + choices(rng, truth, 3, range(3, 6))) for p in range(15)]
    singles = [sitting(p + 20, [yes_no(rng, 0, truth[s], f"s{s}") for s in range(6)]) for p in range(15)]
    apart = rough(define(6, each=lambda i: {"set": "ab"[i // 3]}), pairs, 0.1)
    linked = rough(define(6, [PAIR, *probes(1)], lambda i: {"set": "ab"[i // 3]}), pairs + singles, 0.1)
    assert np.abs(apart.scores[:, 0, :3].mean(1)).max() < 1e-9
    assert linked.scores[:, 0, 3:].mean() > 0.7
    assert (linked.slopes[:, 0] == 1).all()


@pytest.mark.parametrize("correlation", [0.0, 0.7])
def test_correlated_dimensions_and_a_question_on_both(correlation):
    rng = np.random.default_rng(0)
    states = rng.multivariate_normal([0, 0], [[1, correlation], [correlation, 1]], 400)
    slopes = np.array([[2, 0]] * 5 + [[0, 2]] * 4 + [[0, -2], [1.5, -1.2]])
    thresholds = np.linspace(-1, 1, 11)
    questions = [q | {"dimension": "de"[5 <= i < 10], "reverse": i == 9} for i, q in enumerate(probes(11))]
    questions[10]["also"] = ["e"]
    sittings = [
        sitting(p, [yes_no(rng, q, slopes[q] @ state - thresholds[q]) for q in range(11)])
        for p, state in enumerate(states)
    ]
    fitted = rough(define(0, questions, measures="respondents"), sittings)
    assert fitted.correlation[:, 0, 1].mean() == pytest.approx(correlation, abs=0.17)
    assert near(fitted.slopes, slopes)
    assert near(fitted.thresholds, thresholds - slopes @ states.mean(0))  # the origin is these people's mean
    assert fitted.slopes.std(0).max() < 0.6
    assert fitted.scores.std(2) == pytest.approx(1)


def test_yes_saying_is_told_from_the_state_only_where_some_wording_is_reversed():
    rng, signs = np.random.default_rng(0), np.array([1, -1] * 8)
    state, habit = rng.normal(size=(2, 80))
    sittings = [
        sitting(p, [yes_no(rng, q, 1.5 * sign * state[p] + 1.2 * habit[p]) for q, sign in enumerate(signs)])
        for p in range(80)
    ]
    questions = [question | {"reverse": bool(sign < 0)} for question, sign in zip(probes(16), signs, strict=True)]
    fitted = rough(define(0, questions, measures="respondents"), sittings)
    order = [int(respondent.code[1:]) for respondent in fitted.respondents]
    assert np.corrcoef(fitted.leniency.mean(0), habit[order])[0, 1] > 0.75
    assert rough(define(0, probes(16), measures="respondents"), sittings[:3], 0.05).leniency is None


def test_a_calibrated_bank_keeps_its_scale_and_learns_the_population():
    rng, thresholds = np.random.default_rng(0), np.linspace(-1, 7, 12)
    bank = [question | {"slope": 2.0, "threshold": t} for question, t in zip(probes(12), thresholds, strict=True)]
    states = rng.normal(1.5, 0.5, 80)
    sittings = [sitting(p, [yes_no(rng, q, 2 * s - t) for q, t in enumerate(thresholds)]) for p, s in enumerate(states)]
    fitted = rough(define(0, bank, measures="respondents"), sittings)
    assert fitted.units == ("calibrated",)
    assert (fitted.scores.mean(), fitted.spreads["scores"].mean()) == pytest.approx((1.5, 0.5), abs=0.17)
    assert fitted.thresholds.mean(0) == pytest.approx(thresholds)


@pytest.mark.parametrize("answers", [[], [pair(0, 1, "skip")], [pair(0, 1, "left")], [pair(0, 1, "left")] * 30])
def test_few_or_one_sided_answers_give_finite_scores(answers):
    fitted = rough(define(3), [sitting(0, answers)], 0.1)
    assert np.isfinite(fitted.scores).all()
    assert fitted.scores.std(0).min() > 0.3


def test_grades_alone_leave_nothing_to_fit():
    definition = define(2, probes(1, "grade"))
    fitted = rough(definition, [sitting(0, [Answer(Presentation("grade", "q0", "s0"), "3")])])
    assert (fitted.dimensions, len(fitted.respondents)) == ((), 1)


def test_a_study_too_large_for_its_draws_keeps_fewer(monkeypatch):
    monkeypatch.setattr("engine.mcmc.runner.MOST_NUMBERS", 1000)
    assert len(rough(define(10), judged(TRUTH, 3, 10), 0.2).scores) == 30


def test_answers_given_before_a_pair_became_a_sentinel_still_count():
    definition = define(3, sentinel=[{"question": "q", "left": "s0", "right": "s1", "answer": "left"}])
    fitted = rough(definition, [sitting(0, [pair(0, 1, "right", "adaptive"), pair(0, 1, "left", "sentinel")])], 0.05)
    assert [answer.value for answer in fitted.answers.answers] == ["right"]


@pytest.mark.parametrize("change", [0.0, -1.0])
def test_one_group_may_change_between_visits_while_the_other_does_not(change):
    rng, thresholds = np.random.default_rng(0), np.linspace(-2.5, 2.5, 12)
    bank = [question | {"slope": 1.8, "threshold": b} for question, b in zip(probes(12), thresholds, strict=True)]
    sittings = [
        sitting(p, about_oneself(rng, state + change * visit * (p % 2), thresholds), "ab"[p % 2], str(visit + 1))
        for p, state in enumerate(rng.normal(size=150))
        for visit in (0, 1)
    ]
    found = fit(Study(define(0, bank, measures="respondents"), tuple(sittings)), effort=0.4)
    means, overall = found.means_by_visit["group:group"], found.means_by["visit"]
    moved = {group: means[group, "2"] - means[group, "1"] for group in "ab"}
    assert (moved["a"].mean(), moved["b"].mean()) == pytest.approx((0, change), abs=0.25)
    assert overall["2"] - overall["1"] == pytest.approx((moved["a"] + moved["b"]) / 2)
    assert (np.quantile(moved["b"] - moved["a"], 0.975) < 0) == (change < 0)


def test_a_context_that_only_names_the_visit_does_not_halve_the_change():
    rng, thresholds = np.random.default_rng(0), np.linspace(-2.5, 2.5, 12)
    bank = [question | {"slope": 1.8, "threshold": b} for question, b in zip(probes(12), thresholds, strict=True)]
    sittings = [
        sitting(p, about_oneself(rng, state + change, thresholds, context=name), visit=visit)
        for p, state in enumerate(rng.normal(size=40))
        for visit, name, change in (("1", "Baseline", 0), ("2", "Follow-up", 1))
    ]
    means = rough(define(0, bank, measures="respondents"), sittings).means_by["visit"]
    assert (means["2"] - means["1"]).mean() == pytest.approx(1, abs=0.25)


@pytest.mark.parametrize("seed", [1, 3])  # those whose search sets four or five people apart
def test_a_few_who_answer_alike_by_chance_are_no_third_camp(seed):
    rng = np.random.default_rng(seed)
    truth = rng.normal(0, 1.5, 15)
    sittings = [sitting(p, choices(rng, truth * (-1) ** p + rng.normal(0, 0.3, 15), 40)) for p in range(32)]
    assert [len(camp.members) for camp in rough(define(15), sittings).camps] == [16, 16]
