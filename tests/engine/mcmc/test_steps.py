import numpy as np
import pytest
from scipy.special import digamma, polygamma

from engine.mcmc.steps import GuidedWalk


def test_a_guided_walk_samples_a_skewed_density_and_beats_the_best_random_walk():
    """The logarithm of a gamma variable of shape 2. A random walk's best lag-one correlation is over 0.6."""
    rng, walk, draws = np.random.default_rng(0), GuidedWalk(2000), [np.zeros(2000)]
    walk.precision /= polygamma(1, 2)
    for _ in range(300):
        now, step = draws[-1], walk.steps(rng)
        draws.append(now + step * walk.accepted(rng, 2 * step - np.exp(now + step) + np.exp(now)))
    kept = np.array(draws[50:])
    assert kept.mean() == pytest.approx(digamma(2), abs=0.005)
    assert kept.var() == pytest.approx(polygamma(1, 2), rel=0.01)
    assert np.corrcoef(kept[1:].ravel(), kept[:-1].ravel())[0, 1] < 0.55
