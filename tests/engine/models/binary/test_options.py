"""The sampler's steps where a row holds many levels."""

import numpy as np
import pytest
from scipy.special import expit
from scipy.stats import t

from engine.models.binary.fit import _schedules
from engine.models.binary.layout.targets import lay_out
from engine.models.binary.moves.joint.move import JointMove
from engine.models.binary.moves.scale import WidthsMove
from engine.models.binary.priors import SPREADS, TASTE_WIDTHS
from engine.models.binary.terms.model import Model, Structure
from engine.models.binary.terms.state import Augmentation
from engine.models.lapses import with_lapses
from engine.study.records import Study
from tests.engine.analysis.choices import chosen, clinic, population
from tests.engine.models.binary.test_joint_moves import gradient_error


def model_of(people, count, factors):
    layout, rng = lay_out(Study(clinic(), tuple(chosen(population(people), count=count)))), np.random.default_rng(0)
    model = Model(layout, rng, Structure(leanings=rng.standard_normal((1, people, factors))))
    model.dimensions[0].slopes.move_to(model.state, np.ones(1))
    return model, model.state, model.dimensions[0]


def test_the_gradient_is_that_of_the_density():
    model, state, dimension = model_of(4, 6, 2)
    for update in Augmentation(), *dimension.effects.values(), dimension.factors, WidthsMove(dimension):
        update.update(state)
    assert gradient_error(model) < 1e-5


@pytest.mark.slow
def test_a_chain_whose_answers_are_redrawn_from_it_keeps_the_priors_and_its_log_odds():
    """Geweke's (2004) test."""
    model, state, dimension = model_of(3, 3, 1)
    scores, taste, factors = dimension.effects["scores"], dimension.effects["taste"], dimension.factors
    updates = [Augmentation(), scores, taste, factors, JointMove(model), WidthsMove(dimension)]
    drawn = []
    for sweep in range(1600):
        state.tuning, state.starting = sweep < 100, False
        for update in updates:
            update.update(state)
        left = with_lapses(expit(state.log_odds), state.lapse)
        state.outcome[:] = np.where(state.rng.random(len(left)) < left, 1, -1)
        standard = [np.log(dimension.widths) / TASTE_WIDTHS, taste.values / np.sqrt(taste.prior()[1])]
        standard += [scores.values / scores.spread, factors.loadings / factors.spreads, factors.own()]
        drawn.append([taste.spread < SPREADS["taste"].scale * t.ppf(0.75, 4), *(np.mean(z**2) for z in standard)])
    below_median, *squares = np.mean(drawn[100:], axis=0)
    assert below_median == pytest.approx(0.5, abs=0.08)
    assert squares == pytest.approx([1] * 5, abs=0.08)
    whole = scores.design.forward(scores.values) + taste.design.forward(taste.values + factors.values())
    whole *= 1 + model.consistency.effect.values[dimension.respondent]
    whole += sum(effect.design.forward(effect.values) for effect in model.direct.values())
    assert state.log_odds == pytest.approx(whole, abs=1e-8)


def test_a_run_is_bounded_by_the_attributes_compared_and_not_by_the_answers_alone(monkeypatch):
    layout = model_of(10, 6, 1)[0].layout
    monkeypatch.setattr("engine.models.binary.fit.DOUBLINGS", (layout.size, np.inf))
    assert _schedules(layout, 1, 2)[0].doublings == 1
