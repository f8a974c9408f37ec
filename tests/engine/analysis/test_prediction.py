"""The chance of left or yes, for respondents and for new people."""

from functools import partial

import numpy as np
import pytest
from scipy.special import expit

from engine.analysis import prediction
from engine.analysis.prediction import predict
from engine.models.binary.fit import fit
from engine.models.binary.people import Person
from engine.simulation.respondents import SimulatedRespondent, Tastes
from engine.study.records import Presentation, Study
from tests.engine.analysis.choices import chosen, clinic, population
from tests.engine.analysis.simulate import (
    PAIR,
    about_oneself,
    choices,
    define,
    judged,
    pair,
    probes,
    shown_pair,
    sitting,
    true_chances,
    yes_no,
)

ROUGH = partial(fit, effort=0.2)
TRUTH = np.linspace(-1.5, 1.5, 6)


@pytest.fixture(autouse=True)
def rough(monkeypatch):
    monkeypatch.setattr(prediction, "fit", ROUGH)


def of_stimuli(rng):
    """Two camps, with groups, contexts, conditions, leniency and a side habit."""
    people = []
    for person in range(24):
        own, lean = (3 if person % 2 else -3) * TRUTH + rng.normal(0, 1, 6), rng.normal(0, 0.7)
        answers = [a for context in "xy" for a in choices(rng, own, 10, context=context, lean=lean)]
        answers += [yes_no(rng, 0, own[j] - 0.5 + lean, f"s{j}", context="x") for j in range(6)]
        people.append(sitting(person, answers, "abc"[person % 3]))
    return Study(define(6, (PAIR, *probes(1)), lambda i: {"condition": f"c{i % 2}"}), tuple(people))


def of_oneself(rng):
    statements = [{"id": f"t{i}", "kind": "statement", "dimension": "de"[i % 2], "text": "So."} for i in range(4)]
    people = []
    for person, visit in np.ndindex(16, 2):
        state = rng.normal(size=2)
        reply = SimulatedRespondent(rng, lambda name, _, state=state: 2 * state[int(name[1]) % 2], side=0.5)
        pairs = [reply(Presentation("statements", left=f"t{i}", right=f"t{(i + 1) % 4}")) for i in range(4)]
        people.append(sitting(person, about_oneself(rng, state[0], [-2, 1, -1, 2, 0]) + pairs, visit=str(visit + 1)))
    return Study(define(0, (*probes(5), *statements), measures="respondents"), tuple(people))


def of_options(_):
    return Study(clinic(), tuple(chosen(population(20))))


@pytest.mark.parametrize(
    "made",
    [pytest.param(of_stimuli, marks=pytest.mark.slow), pytest.param(of_oneself, marks=pytest.mark.slow), of_options],
)
def test_what_a_respondent_was_asked_gets_the_chance_that_the_sampler_gave_it(made):
    study = made(np.random.default_rng(1))
    found = ROUGH(study)
    fitted = found.answers
    cases = [
        (Person(own.respondent.code, (("context", answer.context), ("visit", own.visit))), answer.presentation)
        for own, answer in zip(fitted.sittings, fitted.answers, strict=True)
    ]
    usual = {
        person.code for i, person in enumerate(found.respondents) if found.own_view[i] + found.inattention[i] < 0.03
    }
    gaps = (predict(study, cases).chances - fitted.expected)[[person.code in usual for person, _ in cases]]
    assert len(gaps) > 80
    assert np.abs(gaps).max() < 0.03


@pytest.mark.slow
def test_someone_new_is_predicted_as_a_random_person_and_not_as_the_mean_one():
    tastes = Tastes.assumed(np.random.default_rng(0), 6, sd=2.0)
    study = Study(define(6), tuple(judged(TRUTH, 120, tastes=tastes)))
    left, right = np.triu_indices(6, 1)
    chances = predict(study, [(Person("nobody"), shown_pair(a, b)) for a, b in zip(left, right, strict=True)]).chances
    error = np.abs(chances - true_chances(TRUTH, tastes)[left, right]).mean()
    assert error < 0.04 < np.abs(chances - expit(TRUTH[left] - TRUTH[right])).mean() / 2


def test_someone_new_is_like_their_group():
    rng = np.random.default_rng(0)
    people = [sitting(i, choices(rng, TRUTH * (1, -1)[i % 2], 15), "ab"[i % 2]) for i in range(30)]
    cases = [(Person("", labels), shown_pair(5, 0)) for labels in [(("group:group", g),) for g in "ab"] + [()]]
    assert predict(Study(define(6), tuple(people)), cases).chances == pytest.approx([0.95, 0.05, 0.5], abs=0.07)


def test_someone_who_keeps_to_one_side_is_predicted_to_go_on():
    stuck = sitting(99, [pair(a, b, "left") for a in range(6) for b in range(6) if a != b])
    study = Study(define(6), (*judged(TRUTH), stuck))
    cases = [(Person(code), shown_pair(0, 5)) for code in ("r99", "r0")]
    assert predict(study, cases).chances == pytest.approx([0.93, 0.07], abs=0.07)
    assert predict(study, cases[:1], sided=False).chances == pytest.approx([0.5], abs=0.05)


def test_about_oneself_the_last_visit_counts_unless_another_is_named():
    rng, steps = np.random.default_rng(0), np.linspace(-3, 3, 12)
    people = [sitting(i, about_oneself(rng, rng.normal(), steps)) for i in range(1, 30)]
    people += [sitting(0, about_oneself(rng, state, steps), visit=visit) for visit, state in (("9", -2), ("10", 2))]
    study, shown = Study(define(0, probes(12), measures="respondents"), tuple(people)), Presentation("yesno", "q6")
    last, named, new = predict(
        study, [(who, shown) for who in (Person("r0"), Person("r0", (("visit", "9"),)), Person())]
    ).chances
    assert named + 0.2 < new < last - 0.2
