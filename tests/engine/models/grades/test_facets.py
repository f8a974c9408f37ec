from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from engine.analysis.facts import RecordFacts
from engine.analysis.findings import fitted_posterior
from engine.analysis.raters.facets import facet_fits, facets
from engine.analysis.scores.joined_grades import updated_by_grades
from engine.models.binary.fit import fit
from engine.study.definition import revised
from engine.study.records import Answer, Presentation
from tests.rated import graded, sitting, study_of, tables_of
from ui.i18n.wording import english

STIMULI, RATERS, QUESTIONS = 120, 10, 4


def fitted(study):
    ((dimension, found),) = facet_fits(study.definition, tables_of(study)).items()
    return found, facets(study.definition, dimension, found)


@cache
def simulated(planted):
    rng = np.random.default_rng(5)
    scores = rng.normal(0, 1.2, STIMULI)
    own = rng.normal(0, 0.5, (STIMULI, 1, QUESTIONS)) + np.linspace(-0.7, 0.7, QUESTIONS)
    seen = scores[:, None, None] + own + rng.normal(0, 0.3, (STIMULI, RATERS, 1))
    if planted:
        seen[:, 0] -= 1.2
        seen[:, 1] += 1.2
        seen[:, 4] -= np.linspace(-1, 1, STIMULI)[:, None]
        seen[:, 5] += rng.normal(0, 1.5, (STIMULI, QUESTIONS))
    grades = graded(rng, seen)
    if planted:
        grades[:, 2] = graded(rng, seen[:, 2], (-5, -2, 2, 5))
        grades[:, 3] = np.where(rng.random((STIMULI, QUESTIONS)) < 0.8, grades[:, 3, 1:2], grades[:, 3])
    grades[rng.random((STIMULI, RATERS)) < 0.3] = -1
    tables = {f"q{q}": grades[:, :, q] for q in range(QUESTIONS)}
    return scores, *fitted(study_of("grade", tables, order_real=True))


@pytest.mark.slow
def test_each_rater_effect_is_found_where_it_is_planted_and_nowhere_else():
    raters = simulated(True)[2].raters
    planted = [["severe"], ["lenient"], ["central"], ["halo"], ["drift"], ["inconsistent"], [], [], [], []]
    assert [rater.signs for rater in raters] == planted
    assert raters[4].drift.lower < 2 < raters[4].drift.upper + 0.3
    assert raters[0].severity.mean - raters[1].severity.mean == pytest.approx(2.4, abs=0.4)


@pytest.mark.slow
def test_raters_who_follow_the_model_show_no_sign_and_fit_it():
    raters = simulated(False)[2].raters
    assert [sign for rater in raters for sign in rater.signs] == []
    assert [figure for r in raters for figure in (r.infit, r.outfit)] == pytest.approx([1] * 2 * RATERS, abs=0.25)


def test_intervals_hold_the_true_scores():
    truth, found, told = simulated(False)
    lower, upper = np.quantile(found.scores, [0.025, 0.975], axis=0)
    assert np.mean((lower <= truth - truth.mean()) & (truth - truth.mean() <= upper)) >= 0.9
    assert told.converged
    assert np.all(np.diff([question.difficulty.mean for question in told.questions]) < 0)


@pytest.mark.slow
def test_a_fair_score_undoes_the_luck_of_the_rater():
    rng = np.random.default_rng(6)
    grades = graded(rng, rng.normal(0, 1, (160, 1, 1)) + np.array([-1.2, 1.2])[:, None] + np.zeros(3))
    grades[40:100, 0], grades[100:, 1] = -1, -1
    scores = fitted(study_of("grade", {f"q{q}": grades[:, :, q] for q in range(3)}))[1].fair_scores
    observed, fair = np.array([(score.observed, score.mean) for score in scores]).T
    assert observed[40:100].mean() - observed[100:].mean() > 1
    assert abs(fair[40:100].mean() - fair[100:].mean()) < 0.3


@pytest.mark.slow
def test_grades_give_scores_verdicts_and_leniency_and_unlinked_raters_a_warning():
    grades = [[4, 5, -1], [1, 2, -1], [3, 3, -1], [-1, -1, 5], [-1, -1, 1]] * 2
    found = fitted_posterior(study_of("grade", grades), RecordFacts("0"))[0]
    scores = {score.target: score for score in found.theta}
    assert scores["s000"].mean > scores["s002"].mean > scores["s001"].mean
    assert (scores["s000"].answers, len(found.covariance[0].matrix), found.grade.level) == (2, 10, "E")
    assert found.respondents[0].leniency < found.respondents[1].leniency
    assert not any({verdict.a, verdict.b} == {"s000", "s004"} for verdict in found.verdicts)
    assert [english(warning)[:17] for warning in found.warnings] == ["No shared stimuli"]


def test_grades_narrow_the_scores_of_a_dimension_that_pairs_measure_too():
    rng = np.random.default_rng(7)
    truth = rng.normal(0, 1.2, 30)
    study = study_of("grade", graded(rng, 1.5 * truth[:, None] + np.zeros(24)))
    pair = {"id": "p", "kind": "pair", "text": "p"}

    def choice():
        a, b = rng.choice(30, 2, replace=False)
        shown = Presentation("pair", "p", left=f"s{a:03}", right=f"s{b:03}")
        return Answer(shown, "left" if truth[a] - truth[b] + rng.logistic() > 0 else "right")

    people = [sitting(f"p{n}", [choice() for _ in range(50)]) for n in range(5)]
    definition = revised(study.definition, question=(*study.definition.questions, pair))
    study = replace(study, definition=definition, sittings=(*study.sittings, *people))
    before = fit(study, effort=0.5)
    after = updated_by_grades(definition, before, facet_fits(definition, tables_of(study)))
    errors = [found.scores[:, 0].mean(0) - truth + truth.mean() for found in (before, after)]
    assert np.std(errors[1]) < 0.7 * np.std(errors[0])
    assert np.mean(np.abs(errors[1]) < 2 * after.scores[:, 0].std(0)) >= 0.85
