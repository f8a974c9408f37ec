"""Likings that run in families are factors, and only real clusters of people are camps."""

import numpy as np
import pytest

from engine.models.binary.clusters import clusters
from engine.simulation.respondents import Tastes
from tests.engine.analysis.simulate import choices, define, judged, sitting
from tests.engine.models.binary.test_fit import near, rough

SMOOTH = {
    "normal": lambda rng, shape: rng.normal(size=shape),
    "flat": lambda rng, shape: rng.uniform(-1.7, 1.7, shape),
    "skewed": lambda rng, shape: rng.exponential(size=shape),
    "long-tailed": lambda rng, shape: rng.standard_t(4, shape),
}


def centred(rng, size, shape):
    values = rng.normal(0, size, shape)
    return values - values.mean(-1, keepdims=True)


@pytest.mark.parametrize("people", [30, 300])
@pytest.mark.parametrize("draw", SMOOTH.values(), ids=SMOOTH)
def test_a_smooth_spread_of_any_shape_is_seldom_cut_up(draw, people):
    rng, errors = np.random.default_rng(0), np.full((people, 2), 0.25)
    points = (draw(rng, errors.shape) + rng.normal(0, 0.5, errors.shape) for _ in range(20))
    assert sum(len(clusters(each, errors, max(3, people // 50))) > 1 for each in points) <= 2


def test_clusters_are_found_across_a_wider_smooth_spread_and_among_people_barely_measured():
    rng, cluster = np.random.default_rng(0), np.arange(120) % 3 == 0
    errors = np.where(np.arange(120)[:, None] < 90, 0.2, 30.0) * np.ones(2)
    points = np.column_stack([rng.normal(0, 6, 120), 4.0 * cluster]) + rng.normal(0, errors**0.5)
    found = clusters(points, errors, 3)
    assert [set(cluster[members[members < 90]]) for members in found] == [{False}, {True}]


@pytest.mark.slow
def test_strong_patterned_tastes_are_measured_and_make_no_camp():
    rng = np.random.default_rng(0)
    truth, tastes = centred(rng, 1, 12), Tastes(centred(rng, 1.2, (2, 12)), 0.5)
    fitted = rough(define(12), judged(truth, 60, 25, tastes=tastes), 0.5)
    assert len(fitted.camps) == 1
    assert near(fitted.scores[:, 0], truth)
    loadings = fitted.taste_loadings[:, 0]
    covariance = np.einsum("skt,sku->tu", loadings, loadings) / len(loadings)
    assert np.corrcoef(covariance.ravel(), (tastes.loadings.T @ tastes.loadings).ravel())[0, 1] > 0.9
    assert fitted.spreads["taste_factors"].mean() == pytest.approx(tastes.loadings.std() * 2**0.5, rel=0.25)


def test_people_who_agree_get_no_factors():
    assert not rough(define(12), judged(np.linspace(-2, 2, 12), 40, 25), 0.5).taste_loadings.size


@pytest.mark.slow
def test_a_dozen_who_nearly_agree_seldom_get_any():
    truth, tastes = np.linspace(-2, 2, 8), Tastes(np.zeros((0, 8)), 0.3)
    fits = (rough(define(8), judged(truth, 12, 28, seed, tastes), 0.3) for seed in range(8))
    assert sum(bool(fitted.taste_loadings.size) for fitted in fits) <= 2


def test_scores_that_lie_along_a_factor_are_not_given_to_it():
    """A few people share one order of many stimuli, and some hold it far more strongly than others."""
    rng = np.random.default_rng(0)
    truth, keenness = centred(rng, 1.5, 30), np.linspace(-0.5, 2.5, 12)
    fitted = rough(define(30), [sitting(p, choices(rng, truth * k, 150)) for p, k in enumerate(keenness)], 0.3)
    assert fitted.taste_loadings.size
    assert np.polyfit(truth, fitted.scores[:, 0].mean(0), 1)[0] == pytest.approx(1, abs=0.3)


@pytest.mark.slow
def test_groups_that_differ_along_a_factor_are_reported_to_differ():
    rng = np.random.default_rng(0)
    truth, family = centred(rng, 1, 12), centred(rng, 1.2, 12)
    leanings = rng.normal(size=80) + 1.2 * (np.arange(80) % 2)
    sittings = [sitting(p, choices(rng, truth + own * family, 25), "ab"[p % 2]) for p, own in enumerate(leanings)]
    by_group = rough(define(12), sittings, 0.5).scores_by["group:group"]
    along = (by_group["b"] - by_group["a"])[:, 0] @ family / (family @ family)
    assert near(along, leanings[1::2].mean() - leanings[::2].mean())
    assert np.quantile(along, 0.025) > 0


def test_camps_are_found_among_people_whose_tastes_are_patterned_too():
    rng = np.random.default_rng(0)
    truth, tastes = centred(rng, 1.8, 12), Tastes(centred(rng, 0.9, (2, 12)), 0.5)
    sittings = [sitting(p, choices(rng, truth * (-1) ** p + tastes.draw(rng), 35)) for p in range(36)]
    fitted = rough(define(12), sittings, 0.5)
    assert fitted.taste_loadings.size
    assert sorted(sorted({int(m.code[1:]) % 2 for m in camp.members}) for camp in fitted.camps) == [[0], [1]]
