from dataclasses import replace

import numpy as np
import pytest

from engine.analysis.estimates import Unknown
from engine.analysis.facts import RecordFacts
from engine.analysis.findings import findings
from engine.analysis.raters.facets import facets
from engine.mcmc.runner import Schedule
from engine.messages import Message
from engine.models.binary.fit import fit as fit_pairs
from engine.models.grades.grades import Grades, summed
from engine.models.grades.likelihood import Likelihood
from engine.models.grades.sampler import Chain
from engine.study.definition import revised
from engine.study.records import Answer, Presentation
from tests.engine.models.grades.panels import as_study, cutting, fitted, patz
from tests.rated import graded, sitting, tables_of


@pytest.mark.slow
def test_many_raters_pin_down_the_work_but_not_what_lies_behind_it():
    rng = np.random.default_rng(0)
    truth = rng.normal(0, 1.2, 40)
    grades = patz(rng, truth, 12, 3)
    study = as_study(grades())
    fit = fitted(study)
    mean, sd = fit.scores.mean(0), fit.scores.std(0)
    assert np.mean(np.abs((truth - truth.mean()) * (mean @ mean) / (mean @ truth) - mean) < 2 * sd) >= 0.9
    assert np.median(fit.works.std(0) / sd) < 0.5
    real = np.sqrt(np.var([grades() for _ in range(30)], axis=0, ddof=1).mean((0, 2)))
    found = [rater.variability.mean for rater in facets(study.definition, "d", fit).raters]
    assert np.ptp(real) > 0.3
    assert found == pytest.approx(real, abs=0.13)


@pytest.mark.slow
def test_a_rater_who_guesses_counts_for_little():
    rng = np.random.default_rng(1)
    truth = rng.normal(0, 2, 100)
    grades = graded(rng, truth[:, None, None] + np.zeros((4, 1)))
    grades[:, 0] = rng.integers(5, size=(100, 1))
    fit = fitted(as_study(grades))
    theirs = [np.corrcoef(found, truth)[0, 1] for found in (grades.mean((1, 2)), grades[:, 1:].mean((1, 2)))]
    assert theirs[0] + 0.02 < np.corrcoef(fit.scores.mean(0), truth)[0, 1] > theirs[1] - 0.01


def test_two_raters_get_no_variability_and_three_who_always_agree_get_next_to_none(monkeypatch):
    monkeypatch.setattr("engine.models.grades.fit.SCHEDULE", Schedule(200, 50))
    grades = np.tile(np.arange(15).repeat(2)[:, None, None], (1, 3, 1))
    study = as_study(grades[:, :2] // 3 + np.arange(2)[:, None] * (np.arange(30) % 2)[:, None, None])
    assert [r.variability for r in facets(study.definition, "d", fitted(study)).raters] == [None, None]
    study = as_study(grades)
    assert max(r.variability.mean for r in facets(study.definition, "d", fitted(study)).raters) < 0.5


@pytest.mark.slow
def test_thousands_of_grades_are_run_on_until_they_are_precise():
    rng = np.random.default_rng(0)
    found = fitted(as_study(graded(rng, rng.normal(0, 2.5, (1600, 1, 1)) + np.zeros((2, 1))))).diagnostics
    assert found.low_effective_draws >= 400 and found.largest_rhat <= 1.03


def test_a_run_that_drops_draws_keeps_some_aspects_with_their_own_draws(monkeypatch):
    monkeypatch.setattr("engine.models.grades.fit.SCHEDULE", Schedule(10, 30, doublings=3))  # too short to converge
    monkeypatch.setattr("engine.models.grades.fit.LARGE", 0)
    rng = np.random.default_rng(0)
    fit = fitted(as_study(graded(rng, rng.normal(size=(12, 1, 3)) + np.zeros((3, 1)))))
    assert 30 <= len(fit.aspects) < len(fit.scores) / 2
    for draw, aspects in fit.aspects.items():
        assert np.allclose(fit.scores[draw] + aspects.mean(1), fit.works[draw], atol=1e-5)


def test_the_move_of_the_steps_keeps_their_posterior_when_raters_differ():
    rng = np.random.default_rng(2)
    study = as_study(rng.integers(2, size=(3, 3, 1)))
    likelihood = Likelihood(g := Grades(study.definition, list(tables_of(study).values())))
    consistency, log_odds, steps, drawn = np.array([0.3, 1, 3]), rng.normal(0, 1, 9), np.zeros((1, 1)), []
    for _ in range(4000):
        steps = likelihood.redrawn_steps(rng, likelihood.state(steps, consistency, log_odds))
        drawn.append(summed(steps)[0, 1])
    grid = np.linspace(-8, 8, 400)
    chances = [g.chances(np.array([[step]]), log_odds, consistency=consistency[g.rater]) for step in grid]
    weights = [each[g.level, np.arange(9)].prod() for each in chances]
    mean = np.average(grid, weights=weights)
    sd = np.average((grid - mean) ** 2, weights=weights) ** 0.5
    assert (np.mean(drawn), np.std(drawn)) == pytest.approx((mean, sd), abs=0.1 * sd)


@pytest.mark.slow
def test_conditions_are_compared_as_for_binary_answers_and_more_raters_do_not_stand_in_for_stimuli():
    rng, condition = np.random.default_rng(3), np.array(["a", "b", "c"]).repeat(10)
    truth = 2.5 * (condition == "c") + rng.normal(0, 0.8, 30)
    study = as_study(cutting(rng, truth, 20, 1)(), condition=condition)
    pair = {"id": "p", "kind": "pair", "text": "p", "dimension": "other"}
    asked = [Presentation("pair", "p", left=f"s{s:03}", right=f"s{s + 1:03}") for s in range(29)]
    people = [sitting(f"p{n}", [Answer(p, "left") for p in asked[n::2]], {"group": "xy"[n % 2]}) for n in range(6)]
    definition = revised(study.definition, question=(*study.definition.questions, pair))
    study = replace(study, definition=definition, sittings=(*study.sittings, *people))
    found = findings(study, RecordFacts("0"), fit_pairs(study, effort=0.1), Unknown(Message("unknown.halves_small")))
    dimension = study.definition.questions[0].dimension
    differences = {frozenset((d.a, d.b)): d for d in found.contrasts.differences if d.dimension == dimension}
    assert [differences[frozenset(two)].verdict for two in ("ab", "ac", "bc")] == ["uncertain", "higher", "higher"]
    assert {m.dimension for m in found.contrasts.means if m.factor == "condition"} == {dimension, "other"}
    between_stimuli = found.raters.facets[0].spreads["score"].mean
    assert differences[frozenset("ab")].sd > 0.9 * between_stimuli * np.sqrt(2 / 10)


def test_the_move_of_the_scores_keeps_their_posterior_even_at_the_end_of_the_scale():
    study = as_study(np.array([[2, 2, 2], [0, 1, 2], [0, 0, 1]])[..., None])
    chain = Chain(g := Grades(study.definition, list(tables_of(study).values())), np.random.default_rng(0), 1)
    chain._tune()
    drawn, grid = [], np.linspace(-8, 8, 161)
    for _ in range(4000):
        chain._move_effect("score")
        drawn.append(chain.value["score"].copy())
    chances = np.array([g.chances(chain.state.steps, np.full(g.size, x))[g.level, np.arange(g.size)] for x in grid])
    weights = np.array([chances[:, g.stimulus == s].prod(1) for s in range(3)])
    weights *= np.exp(-((grid / chain.spread["score"]) ** 2) / 2)
    weights /= weights.sum(1, keepdims=True)
    assert np.mean(drawn, 0) == pytest.approx(weights @ grid, abs=0.05)
    assert np.var(drawn, 0) == pytest.approx(weights @ grid**2 - (weights @ grid) ** 2, rel=0.12)


def test_the_log_odds_follow_the_effects_and_shed_their_rounding_errors():
    rng = np.random.default_rng(0)
    study = as_study(patz(rng, rng.normal(size=12), 4, 2)())
    chain = Chain(Grades(study.definition, list(tables_of(study).values())), rng, 1)
    for sweep in range(60):
        if sweep == 40:
            assert chain.state.log_odds == pytest.approx(chain.summed_effects(), abs=1e-9)
            chain.state = chain.state.at(chain.state.log_odds + 1e-3)
        chain.step(sweep, 20)
    assert chain.state.log_odds == pytest.approx(chain.summed_effects(), abs=1e-9)
