"""The exception is the finding, and opposed groups are not indifferent."""

from dataclasses import replace

import numpy as np
import pytest

from engine.analysis.comparisons.claims import clear_of_zero
from engine.models.binary.fit import fit
from engine.study.records import Study
from tests.engine.analysis.simulate import (
    about_oneself,
    choices,
    define,
    number,
    pair,
    probes,
    report,
    sitting,
    verdicts_of,
)
from tests.engine.analysis.test_verdicts import posterior_of

THRESHOLDS = np.linspace(-5, 5, 30)


def twice(first, change, calibrated=True):
    rng, bank = np.random.default_rng(0), probes(len(THRESHOLDS))
    if calibrated:
        bank = [q | {"slope": 1.8, "threshold": b} for q, b in zip(bank, THRESHOLDS, strict=True)]
    sittings = [
        sitting(p, about_oneself(rng, first[p] + again * change[p], THRESHOLDS), visit=str(again + 1))
        for p in range(len(first))
        for again in (0, 1)
    ]
    return report(define(0, bank, measures="respondents"), sittings)


@pytest.mark.parametrize("calibrated", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_one_person_who_worsens_among_a_stable_many_is_reported_so(calibrated):
    first, change = np.random.default_rng(1).normal(size=120), np.zeros(120)
    first[0], change[0] = -1, 2
    found = twice(first, change, calibrated)
    (own,) = [row for row in found.changes.changes if row.verdict in ("higher", "lower")]
    assert (own.target, own.verdict) == ("r0", "higher") and own.lower < 2 < own.upper
    assert [row.mean for row in found.theta if row.target == "r0"] == pytest.approx([-1, 1], abs=0.6)


@pytest.mark.slow
def test_intervals_cover_those_whose_change_is_near_the_noise_of_their_answers():
    change = 1.0 * (np.arange(200) < 30) * (-1) ** np.arange(200)
    _, *own = twice(np.random.default_rng(1).normal(0, 0.8, 200), change).changes.changes
    moved = [(row, change[number(row.target)]) for row in own if change[number(row.target)]]
    assert np.mean([row.lower < true < row.upper for row, true in moved]) >= 0.85
    assert "equivalent" not in {row.verdict for row, _ in moved}


@pytest.mark.slow
def test_a_few_who_all_change_one_way_move_the_mean():
    moved = np.arange(100) < 15
    everyone = twice(np.random.default_rng(1).normal(size=100) - 1.5 * moved, 3.0 * moved).changes.changes[0]
    assert everyone.verdict == "higher" and everyone.lower < 0.45 < everyone.upper


@pytest.mark.slow
@pytest.mark.parametrize("size", [0.0, 2.0], ids=["absent", "present"])
def test_two_stimuli_of_twenty_that_a_group_sees_otherwise_keep_their_size(size):
    rng, apart = np.random.default_rng(0), size * (np.arange(20) < 2)
    views = rng.normal(size=20) + rng.normal(0, 0.6, (120, 20)) + np.outer(np.arange(120) % 2, apart)
    sittings = [sitting(p, choices(rng, view, 25), "ab"[p % 2]) for p, view in enumerate(views)]
    clear = [row for row in report(define(20), sittings).contrasts.differences if row.verdict == "higher"]
    assert {(row.target, row.a) for row in clear} == ({("s0", "b"), ("s1", "b")} if size else set())
    assert all(row.lower < 0.9 * size < row.upper for row in clear)


def test_rare_far_draws_of_other_differences_do_not_hide_a_real_one():
    rng = np.random.default_rng(0)
    draws = rng.normal(size=(2000, 40)) * np.where(rng.random((2000, 40)) < 0.01, 1.0, 0.05)
    draws[:, 0] = rng.normal(4, 1, 2000)
    assert np.flatnonzero(clear_of_zero(draws, 0.95)).tolist() == [0]


@pytest.mark.parametrize("opposed", [pytest.param(False, marks=pytest.mark.slow), True])
def test_two_groups_with_opposite_views_of_two_stimuli_are_divided_on_them(opposed):
    rng, shared, apart = np.random.default_rng(0), np.array([0, 0, 3, 4.5, -3, -4.5]), np.array([1, -1, 0, 0, 0, 0])
    sittings = [sitting(p, choices(rng, shared + opposed * apart * (-1) ** p, 15), "ab"[p % 2]) for p in range(40)]
    divided = {frozenset(pair) for pair, v in verdicts_of(report(define(6), sittings)).items() if v == "divided"}
    assert divided == ({frozenset((0, 1))} if opposed else set())


@pytest.mark.parametrize(
    ("factor", "members", "divided"), [("group:group", 3, True), ("group:group", 2, False), ("context", 3, False)]
)
def test_only_groups_of_three_or_more_divide_stimuli_conditions_and_the_best(factor, members, divided):
    definition = define(2, each=lambda i: {"condition": "XY"[i]}, goal={"kind": "best"})
    sittings = [sitting(p, [pair(0, 1, "left")], "ab"[p < members]) for p in range(9)]
    fitted = fit(study := Study(definition, tuple(sittings)), effort=0.01)
    scores = 0.01 * np.random.default_rng(0).normal(size=fitted.scores.shape)
    views = {"a": scores + np.array([1, -1]), "b": scores - np.array([1, -1])}
    means = {"condition": {"X": scores[..., 0], "Y": scores[..., 1]}}
    found = posterior_of(study, replace(fitted, scores=scores, scores_by={factor: views}, means_by=means))
    given = {found.verdicts[0].verdict, found.contrasts.differences[0].verdict}
    assert (given, found.best["d"].divided) == ({"divided" if divided else "equivalent"}, divided)
