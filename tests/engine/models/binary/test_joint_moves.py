"""The steps that move many terms at once, against exact answers."""

import numpy as np
import pytest
from scipy.special import expit

from engine.mcmc.steps import accepted
from engine.models.binary.layout.targets import lay_out
from engine.models.binary.moves.joint.move import JointMove
from engine.models.binary.moves.reversal import ReversalMove
from engine.models.binary.moves.taste_jump import TasteJump
from engine.models.binary.priors import STYLES
from engine.models.binary.terms.attention import GUESSING, WANDERING
from engine.models.binary.terms.model import Model, Structure
from engine.models.binary.terms.state import Augmentation
from engine.study.records import Study
from tests.engine.analysis.simulate import choices, define, pair, sitting
from tests.engine.models.binary.calibration import drawn_spread, exceptional, lapse_rate, share_of_exceptions
from tests.engine.models.binary.test_sampler import chain_with_every_term


def gradient_error(model):
    """Along random directions, from the move's own state with a wider scale."""
    move, state = JointMove(model), model.state
    move.update(state)
    coordinates = move._coordinates(move._vector.terms())
    density, point = move._density(state, coordinates)[0], np.append(coordinates.start[:-1], [0.15, 0.2])
    steps = 1e-6 * np.vstack([state.rng.standard_normal((20, len(point))), np.eye(len(point))[-60:]])
    numeric = [density(point + step)[0] - density(point - step)[0] for step in steps]
    return np.abs(numeric - 2 * steps @ density(point)[1]).max() / 2e-6


@pytest.mark.parametrize("divided", [False, True])
def test_the_gradient_is_that_of_the_density(divided):
    chain = chain_with_every_term(divided)
    for sweep in range(12):
        chain.step(sweep, 12)
    chain.model.dimensions[0].effects["context"].exceptional[::3] = True
    assert gradient_error(chain.model) < 1e-4


def draw_the_truth(model):
    """What made the answers is an exact draw from their posterior."""
    state, (dimension,), consistency = model.state, model.dimensions, model.consistency
    for effect in (*dimension.effects.values(), *model.direct.values(), consistency.effect):
        prior, wider = effect.spread_prior, np.zeros(len(effect.values))
        effect.spread = max(drawn_spread(state.rng, prior), 2e-4) if prior.learnt else prior.scale
        if prior.tails:
            effect.share = share_of_exceptions(state.rng, prior.tails)
            wider = exceptional(state.rng, prior.tails, len(wider), 0.0, effect.share)
            effect.exceptional = wider > 0
        values = state.rng.normal(0, np.hypot(effect.spread, wider))
        (consistency if effect is consistency.effect else effect).move_to(state, values)
    lapse = model.attention.lapse = lapse_rate(state.rng)
    left = lapse / 2 + (1 - lapse) * expit(state.log_odds)
    state.outcome = np.where(state.rng.random(len(left)) < left, 1.0, -1.0)


def steps_from_the_truth(sittings, stimuli, count):
    """Before and after: each spread, the lapse rate, each term's size and the fit, all as logarithms."""
    model = Model(lay_out(Study(define(stimuli), tuple(sittings))), np.random.default_rng(0), Structure())
    state, move, places = model.state, JointMove(model), []
    effects = [*model.dimensions[0].effects.values(), model.direct["side_habit"], model.consistency.effect]

    def place():
        lapse, sizes = model.attention.lapse, [each.values @ each.values / each.spread**2 for each in effects]
        fitting = np.log(lapse / 2 + (1 - lapse) * expit(state.outcome * state.log_odds)).sum()
        return [*np.log([*(each.spread for each in effects), lapse, *sizes]), fitting]

    for turn in range(30 + count):
        state.tuning = turn < 30
        draw_the_truth(model)
        places.append(place())
        move.update(state)
        places.append(place())
    return np.array(places[60::2]), np.array(places[61::2])


@pytest.mark.parametrize("stimuli", [4, 30])
def test_the_joint_move_leaves_the_posterior_as_it_is(stimuli):
    rng = np.random.default_rng(0)
    sittings = [sitting(person, choices(rng, np.zeros(stimuli), 10), "aab"[person % 3]) for person in range(6)]
    before, after = steps_from_the_truth(sittings, stimuli, 500)
    steps = after - before
    assert np.mean(steps[:, 0] != 0) > 0.6
    assert (np.abs(steps.mean(0)) < 3 * steps.std(0) / np.sqrt(len(steps))).all()


@pytest.mark.parametrize("move", [TasteJump, ReversalMove])
def test_a_persons_view_and_attention_have_their_exact_chances(move, monkeypatch):
    """Everyone gives the same answers, which mostly oppose the scores. Only what is personal is redrawn."""
    shares, styles = np.array([0.7, 0.1, 0.2]), np.array([0.6 if name == "attentive" else 0.01 for name in STYLES])
    styles[GUESSING] += 1 - styles.sum()
    monkeypatch.setattr("engine.models.binary.terms.mixture.draw_dirichlet", lambda *_: shares)
    monkeypatch.setattr("engine.models.binary.terms.attention.draw_dirichlet", lambda *_: styles)
    monkeypatch.setattr("engine.models.binary.terms.attention.TRIES", 0)
    won = [(0, 1), (1, 2), (0, 2), (2, 3), (0, 3), (3, 1), (1, 3), (0, 1), (2, 1)]
    answers = [pair(*each[::-1], "right") if i % 2 else pair(*each, "left") for i, each in enumerate(won)]
    layout, rng = lay_out(Study(define(4), tuple(sitting(i, answers) for i in range(200)))), np.random.default_rng(0)
    model = Model(layout, rng, Structure(leanings=np.zeros((1, 200, 1))))
    state, (dimension,), mixture, attention = model.state, model.dimensions, model.mixture, model.attention
    taste, factors, loadings = dimension.effects["taste"], dimension.factors, np.array([[1.0], [-1.0], [0.5], [0.0]])
    state.starting, state.tuning, attention.shares = False, False, styles
    taste.draws_spread, taste.spread = False, 1.5
    dimension.effects["scores"].move_to(state, scores := np.array([-1.2, -0.3, 0.3, 1.2]))
    factors.move_to(state, factors.leanings, loadings)

    def weighed(log_odds):
        """The mean likelihood, and the part of it in which the person guesses."""
        found = attention.likelihood(state, log_odds)
        by_style = found.options.reshape(len(styles), -1, 200).sum(1)
        return np.mean(np.exp(found.log_likelihood) * [np.ones(200), by_style[GUESSING] / by_style.sum(0)], axis=1)

    own = scores + rng.normal(0, 1.5, (100, 200, 4)) + rng.normal(size=(100, 200, 1)) * loadings.T
    exact = [np.mean([weighed(sign * taste.design.forward(each.ravel())) for each in own], 0) for sign in (1, -1)]
    exact = np.array([*exact, weighed(mixture.own.log_odds)]) * shares[:, None]
    exact /= exact[:, 0].sum()

    updates, seen = [move(model, mixture), *([mixture] if move is ReversalMove else []), Augmentation(), taste], []
    for _ in range(400):
        for update in updates:
            update.update(state)
        before, kept, tried = state.log_likelihoods(state.log_odds), factors.leanings, rng.normal(size=(200, 1))
        factors.move_to(state, tried, loadings)
        taken = accepted(rng, layout.by_respondent(state.log_likelihoods(state.log_odds) - before))
        factors.move_to(state, np.where(taken[:, None], tried, kept), loadings)
        seen.append([*np.bincount(mixture.component, minlength=3) / 200, np.mean(attention._style == GUESSING)])
    assert np.mean(seen[50:], axis=0) == pytest.approx([*exact[:, 0], exact[:, 1].sum()], abs=0.015)


def test_the_share_who_wander_has_its_exact_posterior():
    """Some people go against a clear order in two answers of six; weighted draws from the prior are the reference."""
    answers = [[pair(0, 1, "right" if i < wrong else "left") for i in range(3)] for wrong in (0, 0, 0, 0, 1, 1, 2, 2)]
    mirrored = [[*each, *[pair(1, 0, "right")] * 3] for each in answers]
    layout = lay_out(Study(define(2), tuple(sitting(person, each) for person, each in enumerate(mirrored))))
    model = Model(layout, rng := np.random.default_rng(0), Structure())
    state, attention, shares = model.state, model.attention, []
    model.dimensions[0].effects["scores"].move_to(state, np.array([2.5, -2.5]))
    state.starting = False
    options = attention.likelihood(state, state.log_odds).options.reshape(len(STYLES), -1, len(mirrored))
    prior = rng.dirichlet([style.weight for style in STYLES.values()], 200_000)
    weights = np.prod(prior @ (options.sum(1) / attention.shares[:, None]), axis=1)
    for _ in range(4000):
        attention.update(state)
        shares.append(attention.shares[WANDERING])
    exact = np.average(prior[:, WANDERING], weights=weights)
    assert exact > 2 * prior[:, WANDERING].mean()
    assert np.mean(shares) == pytest.approx(exact, rel=0.06)
