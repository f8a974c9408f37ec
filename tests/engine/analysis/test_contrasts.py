"""Each kind of contrast, with the effect present and absent."""

import numpy as np
import pytest
from scipy.special import expit

from engine.study.records import Answer, Presentation
from tests.engine.analysis.simulate import (
    about_oneself,
    choices,
    define,
    judged,
    means_of,
    pair,
    probes,
    report,
    sitting,
)

EFFECT = pytest.mark.parametrize("effect", [0.0, 1.5], ids=["absent", "present"])
THRESHOLDS = np.linspace(-2, 2, 10)
BANK = [question | {"slope": 1.8, "threshold": b} for question, b in zip(probes(10), THRESHOLDS, strict=True)]


def check(difference, effect, higher):
    signed = 1 if difference.a == higher else -1
    assert abs(signed * difference.mean - effect) < 3 * difference.sd
    assert (difference.verdict == "higher") == (effect > 0)


@EFFECT
def test_conditions_are_compared_across_sets(effect):
    rng = np.random.default_rng(2)
    truth = rng.normal(0, 0.4, 24) + effect * (np.arange(24) % 2)
    definition = define(24, each=lambda i: {"set": f"prompt {i // 2}", "condition": "XY"[i % 2]})
    sittings = [sitting(p, [choices(rng, truth, 1, (i, i + 1))[0] for i in range(0, 24, 2)]) for p in range(20)]
    contrasts = report(definition, sittings).contrasts
    (difference,) = contrasts.differences
    check(difference, effect, "Y")
    assert [(mean.factor, mean.label) for mean in contrasts.means] == [("condition", "X"), ("condition", "Y")]


def test_conditions_that_no_answers_link_get_no_difference():
    definition = define(4, each=lambda i: {"set": "ab"[i // 2], "condition": "XY"[i // 2]})
    rng = np.random.default_rng(0)
    sittings = [sitting(0, choices(rng, np.zeros(4), 1, (0, 1)) + choices(rng, np.zeros(4), 1, (2, 3)))]
    (difference,) = report(definition, sittings, effort=0.05).contrasts.differences
    assert (difference.mean, difference.verdict) == (None, None)


@EFFECT
@pytest.mark.parametrize("factor", ["group:group", pytest.param("context", marks=pytest.mark.slow)])
def test_a_stimulus_is_scored_under_each_label(factor, effect):
    rng, truth = np.random.default_rng(3), np.linspace(-1, 1, 6)
    moved = truth + effect * np.array([1, 0, 0, 0, 0, -1])
    sittings = []
    for person in range(50):
        label, view = ("A", truth) if person % 2 else ("B", moved)
        answers = choices(rng, view, 15, context=label if factor == "context" else "")
        sittings.append(sitting(person, answers, None if factor == "context" else label))
    differences = {row.target: row for row in report(define(6), sittings).contrasts.differences if row.factor == factor}
    check(differences["s0"], effect, "B")
    check(differences["s5"], effect, "A")
    assert all(differences[f"s{i}"].verdict != "higher" for i in range(1, 5))


@EFFECT
@pytest.mark.parametrize("factor", ["group:group", pytest.param("context", marks=pytest.mark.slow), "visit"])
def test_people_are_compared_by_label(factor, effect):
    rng, sittings = np.random.default_rng(4), []
    states = rng.normal(size=30)
    for index in range(60):
        label = "12"[index % 2]
        state = states[index // 2] + effect * (label == "2")
        answers = about_oneself(rng, state, THRESHOLDS, context=label if factor == "context" else "")
        if factor == "visit":
            sittings.append(sitting(index // 2, answers, visit=label))
        else:
            sittings.append(sitting(index, answers, label if factor == "group:group" else None))
    found = report(define(0, BANK, measures="respondents"), sittings)
    (difference,) = found.contrasts.differences
    assert difference.factor == factor
    check(difference, effect, "2")
    assert len({(row.target, row.visit) for row in found.theta}) == 60


def test_past_a_hundred_conditions_only_neighbours_are_compared():
    definition = define(101, each=lambda i: {"condition": f"c{i}"})
    sittings = [sitting(0, [pair(i, i + 1, "left") for i in range(100)])]
    assert len(report(definition, sittings, effort=0.01).contrasts.differences) == 100


def test_one_label_gives_no_contrast():
    contrasts = report(define(4), judged(np.zeros(4), 3, context="clinic"), effort=0.05).contrasts
    assert (contrasts.means, contrasts.differences) == ([], [])


@pytest.mark.slow
@pytest.mark.parametrize("spread", [0.0, 1.0], ids=["absent", "present"])
def test_pairs_of_statements_measure_the_person(spread):
    rng = np.random.default_rng(5)
    slopes, thresholds, truth = np.array([1.5, -1.5] * 4), rng.normal(0, 0.5, 8), spread * rng.normal(size=40)
    bank = [
        q | {"slope": a, "threshold": b} for q, a, b in zip(probes(8, "statement"), slopes, thresholds, strict=True)
    ]

    def answer(state, left, right):
        odds = slopes * state - thresholds
        shown = Presentation("statements", left=f"q{left}", right=f"q{right}", purpose="adaptive")
        return Answer(shown, "left" if rng.random() < expit(odds[left] - odds[right]) else "right")

    pairs = [(a, b) for a in range(0, 8, 2) for b in range(1, 8, 2)]
    sittings = [sitting(p, [answer(x, *rng.permutation(two)) for two in pairs]) for p, x in enumerate(truth)]
    found = report(define(0, bank, measures="respondents"), sittings, split=True)
    truth = truth[[int(row.target[1:]) for row in found.theta]]
    assert np.mean([row.lower <= x <= row.upper for row, x in zip(found.theta, truth, strict=True)]) >= 0.85
    assert found.checks.held_out.better_than_chance == (spread > 0)
    if spread:
        assert np.corrcoef(means_of(found), truth)[0, 1] > 0.9
    else:
        assert found.uncertainty.reliability["d"] < 0.4
    assert [question.answered for question in found.questions] == [160] * 8
