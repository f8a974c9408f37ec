import multiprocessing
import os
from functools import partial

import numpy as np
import pytest
from arviz_stats.base.array import array_stats
from scipy.signal import lfilter

from engine.mcmc.chains import Chains
from engine.mcmc.diagnostics import Monitored, diagnose
from engine.mcmc.polya_gamma import polya_gamma
from engine.mcmc.runner import ProgressMeter, Schedule, run
from engine.mcmc.workers import elsewhere, every_core


class Autoregression:
    """Standard normal in the long run, from a start far away."""

    def __init__(self, seed, correlation):
        self.rng, self.correlation, self.value, self.sweeps = np.random.default_rng(seed), correlation, 50.0, []

    def step(self, sweep, warm_up):
        self.sweeps.append(sweep)
        self.value = self.correlation * self.value + np.sqrt(1 - self.correlation**2) * self.rng.standard_normal()

    def draw(self):
        return {"value": np.array(self.value), "sweep": np.array(self.sweeps[-1])}


def autoregress(correlation, doublings, progress=None):
    chains = [Autoregression(seed, correlation) for seed in range(2)]
    return chains, *run(chains, Schedule(200, 300, doublings=doublings), lambda trace: trace["value"], progress)


def diagnosed(draws):
    """From (chain, draw, quantity)."""
    return diagnose(Monitored(np.concatenate(draws)), len(draws))


def test_chains_that_are_precise_are_not_run_on_and_their_warm_up_is_dropped():
    chains, trace, found = autoregress(0.0, 3)
    assert (found.converged, found.chains, found.draws) == (True, 2, 600)
    assert [chain.sweeps for chain in chains] == [list(range(500))] * 2
    assert (trace["value"].mean(), trace["value"].std()) == pytest.approx((0, 1), abs=0.15)


def test_slow_chains_are_run_on_until_precise_in_bounded_memory_while_progress_only_rises():
    assert not autoregress(0.9, 0)[2].converged
    shares = []
    _, trace, found = autoregress(0.9, 6, ProgressMeter(1000, shares.append))
    assert (found.converged, found.low_effective_draws >= 400, found.largest_rhat <= 1.03) == (True, True, True)
    assert 600 <= found.draws <= 1200
    (gap,) = np.unique(np.diff(trace["sweep"].reshape(2, -1)))
    assert gap > 1
    assert shares == sorted(shares)
    assert shares[-1] == pytest.approx(0.95)


def test_a_dear_run_waits_only_so_long_for_precision_but_longer_for_convergence():
    def ended(correlation):
        chains = [Autoregression(seed, correlation) for seed in range(2)]
        found = run(chains, Schedule(200, 300, doublings=5), lambda trace: Monitored(trace["value"], patience=2))[1]
        return found.converged, found.shortfall > 1, len(chains[0].sweeps) > 800

    assert (ended(0.7), ended(0.93)) == ((True, True, False), (True, True, True))


def autoregression(correlation, seed):
    return Autoregression(seed, correlation)


def test_chains_in_other_processes_give_the_same_draws_and_end_with_the_run(monkeypatch):
    monkeypatch.setattr(multiprocessing, "cpu_count", lambda: 3)
    schedule, shares = Schedule(200, 300, doublings=2), []
    with every_core(10_000):
        chains = Chains.starting(4, partial(float, 0.7))
        chains.make(0.7, autoregression)
        assert len(chains.own) == 2
        trace, _ = run(chains, schedule, lambda trace: trace["value"], ProgressMeter(2000, shares.append))
    alone, _ = run([Autoregression(seed, 0.7) for seed in range(4)], schedule, lambda trace: trace["value"])
    assert trace["value"].tolist() == alone["value"].tolist()
    assert (shares[-1], multiprocessing.active_children()) == (pytest.approx(0.95, abs=0.01), [])


def test_a_worker_that_dies_is_reported_and_not_waited_for(monkeypatch):
    monkeypatch.setattr(multiprocessing, "cpu_count", lambda: 2)
    with every_core(10_000), pytest.raises(RuntimeError, match="ended before"):
        elsewhere(partial(os._exit, 1))()


def test_a_run_that_falls_short_or_is_not_monitored_does_not_claim_convergence():
    assert not autoregress(0.999, 2)[2].converged
    assert not run([Autoregression(0, 0.0)], Schedule(10, 500))[1].converged


def test_a_lone_chain_that_jumps_between_two_values_once_has_not_converged():
    assert not diagnosed(np.repeat([0.0, 1.0], 300).reshape(1, -1, 1)).converged


def test_diagnostics_know_the_worth_of_correlated_draws():
    noise = np.random.default_rng(0).standard_normal((2, 20_000, 1))
    found = diagnosed(lfilter([1], [1, -0.8], noise, axis=1))
    assert found.converged
    assert found.least_effective_draws == pytest.approx(40_000 * 0.2 / 1.8, rel=0.15)


@pytest.mark.parametrize("fault", ["apart", "drifting"])
def test_chains_that_disagree_or_drift_have_not_converged(fault):
    draws = np.random.default_rng(0).standard_normal((2, 500, 3))
    draws[:, :, 0] += [[0], [1.5]] if fault == "apart" else np.linspace(0, 3, 500)
    assert not diagnosed(draws).converged


@pytest.mark.parametrize("fault", ["one is wider", "apart under heavy tails"])
def test_faults_that_plain_r_hat_misses_are_found(fault):
    draws = np.random.default_rng(0).standard_t(1 if "heavy" in fault else 30, (2, 500, 1))
    draws[1] = draws[1] + 3 if "heavy" in fault else draws[1] * 4
    assert array_stats.rhat(draws[..., 0], method="split") < 1.05
    assert not diagnosed(draws).converged


@pytest.mark.parametrize("decimals", [0, 9], ids=["ties", "none"])
def test_r_hat_is_the_rank_method_of_arviz(decimals):
    for scale, shift in ((2, 0), (1, 0.5)):
        draws = np.random.default_rng(0).standard_t(3, (2, 200)) * [[1], [scale]] + [[0], [shift]]
        draws = draws.round(decimals)
        assert diagnosed(draws[..., None]).largest_rhat == pytest.approx(array_stats.rhat(draws, method="rank"))


def test_one_slope_among_many_sound_scores_stops_convergence_and_a_spread_is_only_reported():
    scores = np.random.default_rng(0).standard_normal((600, 150))
    apart = scores[:, 0] + np.repeat([0, 1.1], 300)
    found = diagnose(Monitored(scores, others={"slopes": apart}), 2)
    assert (found.converged, 1.1 < found.largest_rhat < 1.25) == (False, True)
    found = diagnose(Monitored(scores, nuisances={"spread": apart}), 2)
    assert (found.converged, found.kinds["spread"].agrees) == (True, False)


@pytest.mark.parametrize("tilt", [0.01, 1.0, 4.0, 15.0])
def test_polya_gamma_draws_have_the_published_mean_and_variance(tilt):
    draws = polya_gamma(np.random.default_rng(0), np.full(200_000, tilt))
    assert draws.mean() == pytest.approx(np.tanh(tilt / 2) / (2 * tilt), rel=0.005)
    assert draws.var() == pytest.approx((np.sinh(tilt) - tilt) / np.cosh(tilt / 2) ** 2 / (4 * tilt**3), rel=0.025)
