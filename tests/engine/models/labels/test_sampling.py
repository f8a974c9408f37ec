import numpy as np
import pytest
from scipy.special import expit

from engine.models.labels.easiness import SHARES
from engine.models.labels.likelihood import MISLEADING_ANCHORS, Likelihood
from engine.models.labels.model import fit_labels
from engine.models.labels.votes import Votes
from engine.models.labels.whitened import ShortPaths, Whitened
from tests.rated import voted


def votes_of(table, labels, anchored=None):
    stimulus, rater = np.nonzero(table >= 0)
    anchored = np.full(len(table), -1) if anchored is None else anchored
    return Votes(stimulus, rater, table[stimulus, rater], (*table.shape, labels), anchored)


def test_the_likelihood_of_patterns_is_that_of_each_stimulus_in_turn():
    rng = np.random.default_rng(0)
    table, anchored = rng.integers(-1, 3, size=(90, 2)), rng.choice([-1, -1, 0, 2], 90)
    odds, prevalence = rng.normal(size=(2, 3, len(SHARES))), np.array([0.5, 0.3, 0.2])
    confusions = rng.random((2, 3, 3)) * (1 - np.eye(3))
    confusions /= confusions.sum(2, keepdims=True)
    total, likelihood = 0.0, Likelihood(votes_of(table, 3, anchored))
    likelihood.confuse(confusions)
    height, chances, *_ = likelihood(odds, prevalence)
    for said, agreed, pattern in zip(table, anchored, likelihood.row, strict=True):
        prior = np.where(np.arange(3) == agreed, 1 - MISLEADING_ANCHORS, MISLEADING_ANCHORS / 2)
        joint = np.outer(prevalence if agreed < 0 else prior, SHARES)
        for rater in np.flatnonzero(said >= 0):
            hit, named = expit(odds[rater]), np.arange(3)[:, None] == said[rater]
            joint *= np.where(named, hit, (1 - hit) * confusions[rater, :, said[rater], None])
        assert chances[..., pattern] == pytest.approx(joint / joint.sum(), abs=1e-5)
        total += np.log(joint.sum())
    assert height == pytest.approx(total, abs=1e-3)
    assert chances.shape[2] < 48


def test_short_paths_draw_a_narrow_ridge_almost_independently():
    covariance = np.array([[4, 1.9, 0], [1.9, 1, 0], [0, 0, 9]])
    precision, rng = np.linalg.inv(covariance), np.random.default_rng(0)
    whitened = Whitened(lambda x: (-x @ precision @ x / 2, -precision @ x), np.ones(3), precision.diagonal(), np.r_[:2])
    mover, points = ShortPaths(3), [np.zeros(3)]
    for sweep in range(1540):
        points.append(mover.draw(rng, points[-1], whitened, sweep, 40))
    draws = np.array([whitened.plain(point) for point in points[41:]])
    assert np.cov(draws.T) == pytest.approx(covariance, rel=0.15, abs=0.4)
    assert np.corrcoef(draws[1:, 0], draws[:-1, 0])[0, 1] < 0.1


def test_an_ordinary_fit_has_enough_draws_to_publish():
    rng = np.random.default_rng(0)
    found = fit_labels(votes_of(voted(rng, rng.integers(2, size=2000), np.linspace(0.65, 0.9, 5)), 2)).diagnostics
    assert found.low_effective_draws >= 400
    assert found.largest_rhat <= 1.03
