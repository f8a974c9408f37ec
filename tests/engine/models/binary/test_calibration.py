from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from engine.models.binary.chain import Chain
from engine.models.binary.fit import fit
from engine.models.binary.layout.targets import lay_out
from engine.models.binary.terms.model import Structure
from tests.engine.models.binary.calibration import (
    contexts_study,
    dimensions_study,
    factors_study,
    pair_study,
    ranks,
    self_report_study,
    uniformity,
    visits_study,
    with_two_factors,
)

RUNS = range(40)
quick = partial(fit, effort=0.12)


@pytest.mark.slow
@pytest.mark.parametrize("make", [pair_study, contexts_study, self_report_study, visits_study])
def test_the_truth_ranks_uniformly_among_the_draws(make):
    assert min(uniformity([ranks(make, quick, seed) for seed in RUNS]).values()) > 0.005


@pytest.mark.slow
def test_it_does_so_where_taste_has_factors():
    fitter = with_two_factors(partial(fit, effort=0.3))  # ranks need many effective draws, and loadings mix slowly
    assert min(uniformity([ranks(factors_study, fitter, seed) for seed in RUNS]).values()) > 0.005


@pytest.mark.slow
def test_a_chain_whose_answers_are_redrawn_from_it_keeps_the_prior_of_the_correlation():
    """Geweke's (2004) test. LKJ(1.5) in two dimensions has mean 0 and variance 1/4, and 5% beyond 0.878."""
    rng, drawn = np.random.default_rng(0), []
    chain = Chain(lay_out(dimensions_study(rng, people=6)[0]), rng, Structure())
    state = chain.model.state
    chain.model.attention.update = lambda _: None  # it knows only the answers as first given
    for _ in range(4000):
        chain.step(1, 0)
        state.outcome[:] = np.where(rng.logistic(size=len(state.outcome)) < state.log_odds, 1, -1)
        drawn.append(chain.model.correlation[0, 1])
    assert np.mean(drawn) == pytest.approx(0, abs=0.06)
    assert np.var(drawn) == pytest.approx(0.25, abs=0.018)
    assert np.mean(np.abs(drawn) > 0.878) == pytest.approx(0.05, abs=0.015)


@pytest.mark.slow
def test_a_fitter_that_ignores_the_answers_is_caught_by_the_log_likelihood_alone():
    def deaf(study):
        return quick(replace(study, sittings=()))

    found = uniformity([ranks(pair_study, deaf, seed) for seed in RUNS])
    assert found["log-likelihood"] < 1e-4
    assert found["score"] > 0.005


@pytest.mark.slow
def test_a_fitter_that_counts_each_respondent_many_times_is_caught():
    def overconfident(study):
        copies = [
            replace(each, respondent=replace(each.respondent, id=f"{each.id}{copy}", code=f"{each.id}{copy}"))
            for each in study.sittings
            for copy in range(6)
        ]
        return fit(replace(study, sittings=tuple(copies)), effort=0.04)

    assert uniformity([ranks(pair_study, overconfident, seed) for seed in range(25)])["score"] < 0.005
