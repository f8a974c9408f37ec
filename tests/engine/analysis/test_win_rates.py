"""A win rate is how often people really choose a stimulus, however much their tastes differ."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.special import expit

from engine.analysis.scores import win_rates
from engine.models.binary.fit import fit
from engine.models.gaussian import mean_logistic
from engine.simulation.respondents import Tastes
from engine.study.records import Study
from tests.engine.analysis.simulate import (
    choices,
    define,
    judged,
    number,
    probes,
    report,
    sitting,
    true_win_rates,
    yes_no,
)
from tests.engine.analysis.test_verdicts import known, posterior_of


def rates_of(rows):
    return np.array([row.win_rate.mean for row in rows])


def shares_won(sittings, count):
    answers = [answer for each in sittings for answer in each.answers]
    shown = np.bincount([number(name) for answer in answers for name in answer.presentation.stimuli], minlength=count)
    return np.bincount([number(answer.choice) for answer in answers], minlength=count) / shown


@pytest.mark.parametrize("variance", [0, 1, 9, 100])
def test_the_mean_of_a_logistic_curve_matches_quadrature(variance):
    log_odds, nodes = np.linspace(-20, 20, 81), np.linspace(-8, 8, 2001)
    exact = np.average(expit(log_odds[:, None] + variance**0.5 * nodes), axis=1, weights=np.exp(-(nodes**2) / 2))
    assert mean_logistic(log_odds, variance) == pytest.approx(exact, abs=0.001)


def test_win_rates_are_the_shares_won_where_the_scores_imply_far_more():
    truth = np.linspace(-2.5, 2.5, 6)
    tastes = Tastes.assumed(np.random.default_rng(0), 6, 2.8)
    sittings = judged(truth, 120, 15, tastes=tastes)
    found = report(define(6), sittings, 0.3)
    assert rates_of(found.theta) == pytest.approx(shares_won(sittings, 6), abs=0.02)
    for row, true in zip(found.theta, true_win_rates(truth, tastes), strict=True):
        assert row.win_rate.lower - 0.01 < true < row.win_rate.upper + 0.01
    implied = expit(found.theta[-1].mean - np.array([row.mean for row in found.theta[:-1]])).mean()
    assert implied - found.theta[-1].win_rate.mean > 0.08


@pytest.mark.slow
@pytest.mark.parametrize("named", [False, True], ids=["camps", "named groups"])
def test_a_higher_score_that_most_people_do_not_choose_says_so(named):
    rng, views = np.random.default_rng(0), np.array([[-0.6, 0.6, 0, 0], [7, -7, 0, 0]]) + np.array([0, 0, 2, -2])
    few = np.arange(100) % 4 == 0
    sittings = [
        sitting(p, [a for _ in range(4) for a in choices(rng, views[int(keen)], 6)], "ab"[int(keen)] * named)
        for p, keen in enumerate(few)
    ]
    found = report(define(4), sittings, 0.3)
    verdict = next(v for v in found.verdicts if (v.a, v.b) == ("s0", "s1"))
    assert verdict.chosen == pytest.approx(0.25 + 0.75 * expit(-1.2), abs=0.05)
    assert verdict.verdict == "divided" or verdict.note
    assert rates_of(found.theta) == pytest.approx(shares_won(sittings, 4), abs=0.02)
    keen = [row for row in found.contrasts.means if row.label == "b"] if named else found.disagreement.camps[1].theta
    assert rates_of(keen) == pytest.approx(shares_won(sittings[::4], 4), abs=0.04)


def test_only_a_better_verdict_that_is_outvoted_has_the_note():
    study, fitted = known(define(3), [1, 0, -8])
    # Seven in ten put the second stimulus 2 above the first, and the rest put it 8 below.
    camps = np.broadcast_to(np.array([[-1.5, 1.5, 0], [3.5, -3.5, 0]])[:, None], (len(fitted.scores), 2, 1, 3))
    views = replace(fitted.views, net_shares=np.tile([0.7, 0.3], (len(camps), 1)), camps=camps)
    found = posterior_of(study, replace(fitted, views=views)).verdicts
    assert [(v.verdict, v.chosen < 0.5, bool(v.note)) for v in found] == [
        ("better", True, True),
        ("better", False, False),
        ("better", False, False),
    ]


def test_a_sample_of_opponents_gives_the_rates_of_all_and_sets_stay_apart(monkeypatch):
    sets = ["large"] * 70 + ["small"] * 3 + ["alone"]
    definition, means = define(74, each=lambda i: {"set": sets[i]}), np.random.default_rng(0).normal(0, 2, 74)
    _, fitted = known(definition, means, chain=[(0, 1), (70, 71)])
    sampled = win_rates.win_rates(definition, fitted)[0].overall
    monkeypatch.setattr(win_rates, "MOST_OPPONENTS", 100)
    exact = win_rates.win_rates(definition, fitted)[0].overall
    assert sampled[:, :73].mean(0) == pytest.approx(exact[:, :73].mean(0), abs=0.002)
    assert sampled[:, :73].std(0).max() < 0.01
    assert [exact[:, :70].mean(), exact[:, 70:73].mean()] == pytest.approx([0.5, 0.5], abs=1e-4)
    assert win_rates.rate_rows(exact)[73] is None


def test_there_are_none_without_a_pair_question():
    rng, definition = np.random.default_rng(0), define(3, probes(1))
    study = Study(definition, (sitting(0, [yes_no(rng, 0, 0.0, f"s{s}") for s in range(3)]),))
    assert win_rates.win_rates(definition, fit(study, effort=0.01)) == {}
