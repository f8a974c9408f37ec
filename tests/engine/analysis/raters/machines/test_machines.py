from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from engine.analysis.raters.machines.deferring import defer
from engine.analysis.raters.machines.findings import machines
from engine.analysis.raters.machines.sign_test import SignTest, holm
from engine.study.records import Answer, Presentation, Study
from engine.study.validation.cross_check import cross_check
from tests.rated import define, said, sitting, study_of, voted, with_machine
from tests.worded import refused
from ui.i18n.wording import english


@pytest.mark.parametrize(("b", "c", "p"), [(15, 4, 0.0192), (12, 3, 0.0352), (25, 19, 0.4514), (7, 7, 1), (0, 0, 1)])
def test_the_sign_test_gives_the_published_values(b, c, p):
    assert round(SignTest(b, c).p, 4) == round(SignTest(c, b).p, 4) == p


def test_holm_steps_down_and_never_reorders():
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])


def test_side_bias_is_found_net_of_the_better_stimulus_always_standing_left():
    rng, study = np.random.default_rng(0), Study(define("pair", 40))
    scores = np.linspace(1.5, -1.5, 40)
    for code, pull in (("fair", 0), ("lefty", 0.9)):
        answers = [
            Answer(
                Presentation("pair", "q", left=f"s{a:03}", right=f"s{b:03}"),
                "left" if scores[a] - scores[b] + pull + rng.logistic() > 0 else "right",
            )
            for a, b in combinations(range(40), 2)
        ]
        study = with_machine(study, code, answers)
    fair, lefty = machines(study).by_question
    assert fair.distribution["left"] > 2 * fair.distribution["right"]
    assert fair.side_bias.lower < 0 < fair.side_bias.upper
    assert lefty.side_bias.lower > 0.4
    assert lefty.side_bias.mean == pytest.approx(0.9, abs=2.5 * lefty.side_bias.sd)
    assert fair.both_ways_round is False


def test_scale_use_groups_and_rerun_noise():
    grades = np.tile([1, 2, 3, 4, 5], 20)
    people = (sitting("a", [said("grade", s, g) for s, g in enumerate(grades)], {"site": "north"}),)
    people += (sitting("b", [said("grade", s, 6 - g) for s, g in enumerate(grades)], {"site": "south"}),)
    study = Study(define("grade", 100), people)
    for code, given in (("timid", np.clip(grades, 3, 3)), ("bold", grades)):
        for visit in "12":
            answers = [said("grade", s, 2 if visit == "2" and s % 10 == 0 else g) for s, g in enumerate(given)]
            study = with_machine(study, code, answers, "v1", visit=visit)
    found = machines(study)
    bold, timid = found.by_question
    assert (bold.judge, bold.levels_used, timid.levels_used, timid.people_levels_used) == (
        "bold (v1)", pytest.approx(5), pytest.approx(1), pytest.approx(5),
    )  # fmt: skip
    assert {w.group: w.same.value for w in bold.with_people[1:]} == {"site: north": 1, "site: south": 0.2}
    assert (bold.rerun_noise.count, bold.rerun_noise.total) == (10, 100)
    (compared,) = found.comparisons
    assert (compared.differ.value, compared.floor, compared.excess.mean) == pytest.approx((0.8, 0.1, 0.7))
    assert found.questions[0].agreement.value == pytest.approx(0, abs=0.02)
    assert (bold.accuracy, compared.p, set(found.cascades.values())) == (None, None, {None})


def cascaded(knows, gold=True):
    """Four questions on each stimulus. The machine is always right on half the cases, and guesses on the rest."""
    rng, names = np.random.default_rng(1), ["a", "b", "c", "d"]
    truth, easy = rng.integers(2, size=(4, 100)), rng.random((4, 100)) < 0.5
    cells = [(q, name, s) for q, name in enumerate(names) for s in range(100)]
    key = [{"question": name, "stimulus": f"s{s:03}", "answer": ("no", "yes")[truth[q, s]]} for q, name, s in cells]
    votes = {name: voted(rng, truth[q], np.full(3, 0.75)) for q, name in enumerate(names)}
    study = study_of("yesno", votes, gold=key * gold, price={"per_stimulus": 1, "per_machine_answer": 0.01})
    guess = np.where(easy, truth, rng.integers(2, size=truth.shape))
    sure = 0.5 * (easy if knows else rng.random(truth.shape) < 0.5) + 0.4 * rng.random(truth.shape)
    return with_machine(
        study, "m", [said("yesno", s, guess[q, s], name, confidence=sure[q, s]) for q, name, s in cells]
    )


def test_a_cascade_gains_where_confidence_means_something_and_is_costed_by_the_stimulus():
    found = machines(cascaded(True)).cascades["m"]
    fallback = found.fallback
    assert found.kept.value == pytest.approx(0.5, abs=0.07)
    assert fallback.gain == pytest.approx(found.accuracy.value - fallback.accuracy.value)
    assert fallback.gain == (fallback.cascade_alone_right - fallback.rival_alone_right) / 400 > 0.04
    assert fallback.p <= fallback.p_holm < 0.01
    assert found.best_single.judge == "the people's vote"
    assert found.cost.answers == pytest.approx(1 - found.kept.value)
    assert found.cost.stimuli > 0.85
    assert (found.cost.money, found.cost.fallback_money) == pytest.approx((300 * found.cost.stimuli + 4, 300))


def test_cross_fitting_gives_no_gain_to_a_confidence_that_means_nothing():
    found = machines(cascaded(False)).cascades["m"]
    assert found.accuracy.value <= found.hindsight_accuracy
    assert found.fallback.gain <= 0.005
    assert found.fallback.p_holm > 0.05


def test_the_deferred_cases_become_a_study_of_labels():
    study = cascaded(True)
    found = defer(study, word=english)
    unsure = {a.presentation.content[:2] for a in study.machines[0].answers if a.confidence < found.threshold}
    assert {(name, s.id) for s in found.definition.stimuli for name in s.ask} == unsure
    assert (found.deferred, found.definition.goal.kind, cross_check(found.definition)) == (len(unsure), "labels", [])
    with refused("--below"):
        defer(cascaded(True, gold=False), word=english)


def test_deferred_categories_become_yes_no_questions():
    answers = [said("category", s, kind, confidence=s / 4) for s, kind in enumerate(["cat", "dog", "fox", "cat"])]
    study = with_machine(replace(study_of("category", [["cat"]] * 4), sittings=()), "m", answers)
    definition = defer(study, below=0.5, word=english).definition
    assert [(q.id, q.kind) for q in definition.questions] == [(f"q={kind}", "yesno") for kind in ("cat", "dog", "fox")]
    assert [stimulus.id for stimulus in definition.stimuli] == ["s000", "s001"]


def test_a_machines_kappa_on_winners_and_losers_is_not_lost_to_the_winner_standing_first():
    pairs = list(combinations([f"s{n:03}" for n in range(5)], 2))

    def won(listed):
        return [Answer(Presentation("pair", "q", "", *pair), "left") for pair in listed]

    study = Study(define("pair", 5), (sitting("r0", won(pairs), sides_real=False),))
    (judge,) = machines(with_machine(study, "m", won([pairs[0][::-1], *pairs[1:]]))).by_question
    assert judge.with_people[0].kappa.value == pytest.approx(0.8)
