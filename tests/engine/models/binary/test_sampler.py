"""The sampler's parts against exact answers."""

from types import SimpleNamespace

import numpy as np
import pytest
from scipy.special import expit
from scipy.stats import norm

from engine.models.binary.chain import Chain
from engine.models.binary.layout.targets import lay_out
from engine.models.binary.moves import lapse as lapse_move
from engine.models.binary.moves import taste as taste_move
from engine.models.binary.moves.exception import exception_moves
from engine.models.binary.moves.scale import ScaleMove
from engine.models.binary.moves.separation import SeparationMove
from engine.models.binary.priors import SENTINEL_LOG_ODDS, SpreadPrior
from engine.models.binary.terms.design import Design, Predictor
from engine.models.binary.terms.effect import Effect
from engine.models.binary.terms.model import Model, Structure
from engine.models.binary.terms.recentring import Recentring
from engine.models.binary.terms.state import Augmentation, State
from engine.study.records import Answer, Presentation, Study
from tests.engine.analysis.simulate import PAIR, choices, define, judged, pair, probes, sitting, yes_no
from tests.engine.models.binary.calibration import drawn_spread, exceptional, lapse_rate, share_of_exceptions, spread

FIXED = SpreadPrior(1.0, learnt=False)


@pytest.mark.parametrize("joint", [False, True])
def test_an_effect_with_a_learnt_spread_matches_quadrature(joint):
    answers = [pair(0, 1, "left")] * 7 + [pair(0, 1, "right")] * 2
    layout = lay_out(Study(define(2), (sitting(0, answers),)))
    state, prior = State(layout, np.random.default_rng(0)), SpreadPrior(1.5)
    effect = Effect("scores", Design(layout.target, layout.target_sign, 2), Predictor(slice(None), 9), prior, joint)
    draws = []
    for sweep in range(4000):
        state.tuning = sweep < 100
        Augmentation().update(state)
        effect.update(state)
        draws.append((effect.values[0] - effect.values[1], effect.spread))

    standard, spread = np.meshgrid(np.linspace(-6, 6, 600), np.linspace(0.001, 25, 2500))
    gap = np.sqrt(2) * spread * standard
    weight = np.exp(-(standard**2) / 2) * (1 + (spread / 1.5) ** 2 / 4) ** -2.5 * expit(gap) ** 7 * expit(-gap) ** 2
    exact = [np.average(values, weights=weight) for values in (gap, spread, gap**2)]
    assert np.mean(draws, axis=0) == pytest.approx(exact[:2], abs=0.06)
    assert np.std(draws, axis=0)[0] == pytest.approx(np.sqrt(exact[2] - exact[0] ** 2), rel=0.06)


def test_an_effect_and_its_recentring_keep_a_prior_with_a_variance_for_each_level():
    state = State(lay_out(Study(define(2), ())), np.random.default_rng(0))
    variances, nowhere = [np.array([0.2, 3.0]), np.array([1.0, 0.1, 4.0, 0.5])], np.zeros((2, 0), dtype=int)
    effects = [Effect("", Design(nowhere, 1.0 * nowhere, len(v)), Predictor(slice(None), 0), FIXED) for v in variances]
    for effect, variance in zip(effects, variances, strict=True):
        effect.dependence = SimpleNamespace(standard=lambda variance=variance: (0.0, variance))
    draws = []
    for _ in range(3000):
        for update in (*effects, Recentring.repeated(*effects)):
            update.update(state)
        draws.append(np.concatenate([effect.values for effect in effects]))
    assert np.var(draws, axis=0) == pytest.approx(np.concatenate(variances), rel=0.12)


def pair_model(stimuli, people, count):
    layout = lay_out(Study(define(stimuli), tuple(judged(np.zeros(stimuli), people, count))))
    return Model(layout, np.random.default_rng(0), Structure())


def taste_moves_from_the_truth(model, count, moves=1):
    """Logs of both spreads, before and after. What made the answers is an exact draw from their posterior."""
    state, (dimension,) = model.state, model.dimensions
    move, effects, spreads = taste_move.TasteMove(dimension), dimension.effects.values(), []
    for _ in range(count):
        for effect in effects:
            prior = effect.spread_prior
            effect.spread = max(prior.scale * abs(state.rng.standard_t(prior.freedom)), 2e-4)
            effect.move_to(state, state.rng.normal(0, effect.spread, len(effect.values)))
        state.outcome = np.where(state.rng.random(len(state.outcome)) < expit(state.log_odds), 1.0, -1.0)
        spreads.append([effect.spread for effect in effects])
        for _ in range(moves):
            move.update(state)
        spreads.append([effect.spread for effect in effects])
    return np.log(spreads[::2]), np.log(spreads[1::2])


@pytest.mark.parametrize("stimuli", [5, 40])
def test_moving_taste_with_the_scale_leaves_the_posterior_as_it_is(stimuli):
    before, after = taste_moves_from_the_truth(pair_model(stimuli, 6, 8), 500, moves=5)
    steps = after - before
    assert (np.abs(steps.mean(0)) < 3 * steps.std(0) / np.sqrt(len(steps))).all()


def test_the_spread_of_taste_takes_long_steps_where_stimuli_are_met_once():
    before, after = np.exp(taste_moves_from_the_truth(pair_model(60, 1000, 4), 100))[..., 1]
    assert np.median(np.abs(after - before)) > 0.08


def test_moving_the_lapse_rate_with_the_scale_leaves_the_posterior_as_it_is(monkeypatch):
    monkeypatch.setattr(lapse_move, "WIDENING", 30)  # any direction is valid, and a steep one shows a slip in the scale
    model = pair_model(6, 10, 15)
    layout, state, attention, (dimension,) = model.layout, model.state, model.attention, model.dimensions
    state.starting = state.tuning = False
    move, places = lapse_move.LapseMove(model), []

    def place():
        fitting = np.log(attention.lapse / 2 + (1 - attention.lapse) * expit(state.outcome * state.log_odds)).sum()
        return [np.log(attention.lapse), dimension.effects["scores"].spread, fitting]

    for _ in range(2000):
        for effect in dimension.effects.values():
            effect.spread = max(spread(state.rng, effect.name), 2e-4)
            effect.move_to(state, state.rng.normal(0, effect.spread, len(effect.values)))
        attention.lapse = lapse_rate(state.rng)
        left = attention.lapse / 2 + (1 - attention.lapse) * expit(state.log_odds)
        state.outcome = np.where(state.rng.random(layout.size) < left, 1.0, -1.0)
        places.append(place())
        for _ in range(3):
            move.update(state)
        places.append(place())
    steps = np.subtract(places[1::2], places[::2])
    assert (np.abs(steps.mean(0)) < 3 * steps.std(0) / np.sqrt(len(steps))).all()


def model_with_exceptions(term):
    if term == "occasion":
        asked = [Answer(Presentation("yesno", f"q{q}"), "yes") for q in range(8)]
        sittings = [sitting(person, asked, visit=visit) for person in range(6) for visit in "123"[: 1 + person % 3]]
        study = Study(define(0, probes(8, slope=1, threshold=0), measures="respondents"), tuple(sittings))
    else:
        rng = np.random.default_rng(0)
        sittings = [sitting(person, choices(rng, np.zeros(3), 3), "aab"[person % 3]) for person in range(12)]
        study = Study(define(3), tuple(sittings))
    return Model(lay_out(study), np.random.default_rng(0), Structure())


@pytest.mark.parametrize("term", ["occasion", "group:group"])
def test_the_moves_of_a_heavy_tailed_term_leave_the_posterior_as_it_is(term):
    model = model_with_exceptions(term)
    state, (dimension,) = model.state, model.dimensions
    scores, effect, places, state.tuning = dimension.effects["scores"], dimension.effects[term], [], False
    (jump,) = exception_moves(dimension)
    moves = [jump, jump, jump, ScaleMove(dimension, with_slopes=False), Augmentation(), scores, effect]

    def place():
        sizes = np.log([scores.spread, effect.spread, effect.values @ effect.values, scores.values @ scores.values])
        return [*sizes, effect.exceptional.sum(), effect.share, state.log_likelihoods(state.log_odds).sum()]

    for _ in range(1200):
        for each in dimension.effects.values():
            prior = each.spread_prior
            each.spread = max(drawn_spread(state.rng, prior), 2e-4)
            wider = np.zeros(len(each.values))
            if prior.tails:
                each.share = share_of_exceptions(state.rng, prior.tails)
                wider = exceptional(state.rng, prior.tails, len(wider), scores.spread, each.share)
                each.exceptional = wider > 0
            each.move_to(state, state.rng.normal(0, np.hypot(each.spread, wider)))
        state.outcome = np.where(state.rng.random(len(state.outcome)) < expit(state.log_odds), 1.0, -1.0)
        places.append(place())
        for move in moves:
            move.update(state)
        places.append(place())
    steps = np.subtract(places[1::2], places[::2])
    assert (np.abs(steps.mean(0)) < 3 * steps.std(0) / np.sqrt(len(steps))).all()


def test_rescaling_weighs_exceptional_values_against_a_width_that_stays():
    (dimension,) = model_with_exceptions("occasion").dimensions
    effect = dimension.effects["occasion"]
    effect.values, effect.exceptional = np.linspace(-4, 4, 12), np.arange(12) % 3 == 0

    def density():
        return norm.logpdf(effect.values, 0, np.sqrt(effect.prior()[1])).sum() + effect.spread_prior.log_density(
            effect.spread
        )

    claimed, before = effect.log_prior_at(1.7) - effect.log_prior_at(1), density()
    dimension.rescale(1.7)
    assert claimed == pytest.approx(density() - before + 13 * np.log(1.7))


def test_jumps_of_stimuli_that_meet_are_decided_as_if_one_after_another():
    model = model_with_exceptions("group:group")
    state, (dimension,) = model.state, model.dimensions
    (jump,), levels = exception_moves(dimension), dimension.effects["scores"].design.levels
    for _ in range(100):
        changes, allowance, taken = state.rng.normal(size=levels.shape), state.rng.normal(3, 2, 3), np.zeros(3, bool)
        for stimulus in range(3):
            now = (changes * taken[levels]).sum(0)
            gains = state.log_likelihoods(now + (changes * (levels == stimulus)).sum(0)) - state.log_likelihoods(now)
            taken[stimulus] = gains.sum() + allowance[stimulus] > 0
        assert jump._accepted(state, changes, allowance).tolist() == taken.tolist()


def chain_with_every_term(divided):
    rng, truth = np.random.default_rng(0), np.linspace(-2, 2, 6)
    questions = [PAIR, *probes(2), {**probes(3)[2], "dimension": "e"}, {**probes(4)[3], "also": ["e"], "reverse": True}]
    sentinel = {"question": "q", "left": "s0", "right": "s5", "answer": "right"}
    definition = define(6, questions, lambda i: {"condition": "ab"[i % 2]}, sentinel=[sentinel])
    sittings = []
    for person in range(10):
        view = truth * (-1 if person < 3 else 1)
        answers = choices(rng, view, 10, context="xy"[person % 2])
        answers += [yes_no(rng, q, view[s], f"s{s}") for q in range(4) for s in rng.choice(6, 2)]
        sittings.append(sitting(person, answers, group="gh"[person % 3 == 0]))
    layout = lay_out(Study(definition, tuple(sittings)))
    return Chain(layout, rng, Structure(np.arange(10) // 7, rng.normal(size=(2, 10, 2))) if divided else Structure())


@pytest.mark.parametrize("divided", [False, True])
@pytest.mark.parametrize("taste_moves", [False, True])
def test_the_log_odds_stay_equal_to_the_sum_of_the_terms(taste_moves, divided, monkeypatch):
    """Every move updates them by a shortcut, so any slip in one would build up here."""
    if taste_moves:
        monkeypatch.setattr(taste_move, "FEWEST_TASTES", 1)
    chain = chain_with_every_term(divided)
    layout = chain.model.layout
    for sweep in range(60):
        chain.step(sweep, 60)
        if sweep == 57 and not divided:  # so that reversed views are among what is added up
            chain.model.mixture.take(chain.model.state, (np.arange(10) < 3).astype(int))

    model = chain.model
    total = layout.keyed * SENTINEL_LOG_ODDS
    for effect in model.direct.values():
        total[effect.predictor.rows] += effect.design.forward(effect.values)
    stance = np.where(model.mixture.component // model.mixture.camps == 1, -1, 1)
    for place, dimension in enumerate(model.dimensions):
        perceived = sum(effect.design.forward(effect.values) for effect in dimension.effects.values())
        perceived += dimension.effects["taste"].design.forward(dimension.factors.values()) if divided else 0
        slope = (dimension.slopes.values * layout.loads[:, place])[layout.question[0]] * layout.scored
        total[dimension.rows] += (
            perceived * (slope * (stance * (1 + model.consistency.effect.values))[layout.respondent])[dimension.rows]
        )
    assert {"condition", "group:group", "context", "taste"} <= model.dimensions[0].effects.keys()
    assert ("camp" in model.dimensions[0].effects) if divided else (stance < 0).any()
    assert model.state.log_odds == pytest.approx(total, abs=1e-8)


def test_a_rounding_error_in_the_log_odds_does_not_outlive_a_few_sweeps():
    """With few answers the scale swings widely, and each swing multiplied the error until it was all that was left."""
    layout = lay_out(Study(define(3), (sitting(0, [pair(0, 1, "left"), pair(1, 2, "left")]),)))
    chain = Chain(layout, np.random.default_rng(0), Structure())
    (dimension,) = chain.model.dimensions
    dimension.perceived.add(chain.model.state, np.full(2, 1e-3))
    for sweep in range(40):
        chain.step(sweep, 20)
    total = sum(effect.design.forward(effect.values) for effect in dimension.effects.values())
    direct = sum(effect.design.forward(effect.values) for effect in chain.model.direct.values())
    assert chain.model.state.log_odds == pytest.approx(dimension.loading.value * total + direct, abs=1e-9)


def test_an_unbeaten_stimulus_gets_its_exact_posterior_in_few_steps():
    layout = lay_out(Study(define(2), (sitting(0, [pair(0, 1, "left")] * 60),)))
    model = Model(layout, np.random.default_rng(0), Structure())
    (dimension,), gaps = model.dimensions, []
    move, scores = SeparationMove(dimension, model.state), dimension.effects["scores"]
    for _ in range(6000):
        move.update(model.state)
        gaps.append(scores.values[0] - scores.values[1])

    gap = np.linspace(0, 15, 1500)
    weight = np.exp(-(gap**2) / (4 * scores.spread**2)) * expit(gap) ** 60
    mean = np.average(gap, weights=weight)
    assert np.mean(gaps[50:]) == pytest.approx(mean, abs=0.08)
    assert np.var(gaps[50:]) == pytest.approx(np.average((gap - mean) ** 2, weights=weight), rel=0.12)
    assert np.corrcoef(gaps[50:-8], gaps[58:])[0, 1] < 0.2


def test_a_repeat_about_oneself_is_a_check_and_not_a_second_measurement():
    first = Answer(Presentation("yesno", "q0", purpose="adaptive"), "no")
    again = Answer(Presentation("yesno", "q0", purpose="repeat"), "yes")
    layout = lay_out(Study(define(0, probes(2), measures="respondents"), (sitting(0, [first, again]),)))
    assert layout.scored.tolist() == [True, False]
    assert layout.keyed[1] < 0
