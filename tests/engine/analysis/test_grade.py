"""Each grade is earned where its evidence is there, and withheld where it is not."""

from dataclasses import replace

import numpy as np
import pytest

from engine.analysis.estimates import Unknown
from engine.analysis.findings import _to_be_scored, findings
from engine.analysis.grade.halves import halves
from engine.analysis.raters.findings import rater_findings
from engine.models.binary.fit import fit
from engine.study.records import Answer, Presentation, Study
from tests.engine.analysis import simulate
from tests.engine.analysis.simulate import (
    FACTS,
    about_oneself,
    choices,
    judged,
    pair,
    probes,
    report,
    sitting,
    yes_no,
)
from ui.i18n.wording import english

TRUTH = np.linspace(-2, 2, 8)
OTHER_SIDE = {"left": "right", "right": "left"}


def define(*arguments, contexts=(), goal=None, **more):
    """Declared blind, with a goal that a dozen respondents reach."""
    declared = {"blind": True, "contexts": contexts}
    return simulate.define(*arguments, declared=declared, goal=goal or {"precision": 0.8}, **more)


def lacks(posterior):
    return [english(need).split(":")[0] for need in posterior.grade.unmet]


def full_sittings(views, people, reversals_agree=True):
    """Adaptive, random and reversed pairs. `views` gives each context's true scores."""
    rng, sittings = np.random.default_rng(6), []
    for person in range(people):
        context = list(views)[person % len(views)]
        answers = choices(rng, views[context], 24, context=context)
        answers[8:] = [replace(a, presentation=replace(a.presentation, purpose="adaptive")) for a in answers[8:]]
        for first in answers[:2]:
            left, right = (int(name[1:]) for name in first.presentation.stimuli)
            value = OTHER_SIDE[first.value] if reversals_agree else rng.choice(["left", "right"])
            answers.append(pair(right, left, str(value), "reversal", context=context))
        sittings.append(sitting(person, answers))
    return sittings


def test_direct_ratings_are_e():
    sittings = [sitting(0, [Answer(Presentation("grade", "q0", "s0"), "3")], imported=True)]
    found = report(define(2, probes(1, "grade")), sittings)
    assert (found.grade.level, lacks(found)) == ("E", ["Yes/no or pair answers"])


def test_imported_pairs_are_d():
    sittings = [replace(s, imported=True) for s in judged(TRUTH, 6, purpose="imported")]
    found = report(define(8), sittings, effort=0.05)
    assert (found.grade.level, lacks(found)) == ("D", ["Randomised order"])


def test_blinding_takes_a_declaration_and_is_reported_as_one():
    undeclared, declared = (report(own, judged(TRUTH, 4), effort=0.05) for own in (simulate.define(8), define(8)))
    assert (undeclared.grade.level, lacks(undeclared)) == ("D", ["Blind stimuli"])
    assert declared.grade.level in ("C", "B")
    assert declared.grade.needs[1].status == "declared"
    assert "Blind stimuli: the researcher declares it; no data can show it." in map(english, declared.grade.met)


@pytest.mark.parametrize("imported", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_more_labels_never_lower_the_grade(imported, monkeypatch):
    rng, definition = np.random.default_rng(0), define(8, probes(1), goal={"kind": "labels"})
    answers = [[yes_no(rng, 0, 2 * TRUTH[j], f"s{j}") for j in rng.permutation(8)] for _ in range(5)]
    study = Study(definition, tuple(sitting(p, own, imported=imported) for p, own in enumerate(answers)))
    rated = rater_findings(study)

    def level():
        scored = _to_be_scored(study)
        return findings(study, FACTS, fit(scored, effort=0.05), Unknown("Not fitted."), rated).grade.level

    few = level()
    monkeypatch.setattr("engine.analysis.findings.MOST_SCORED_LABELS", 20)
    assert level() == few != "E"


def test_one_order_and_fixed_sides_are_d():
    answers = [pair(0, other, "left") for other in range(1, 8)]
    found = report(define(8), [sitting(person, answers) for person in range(6)], effort=0.05)
    assert (found.grade.level, lacks(found)) == ("D", ["Randomised order", "Balanced sides"])


def test_a_text_that_names_its_condition_is_not_blind():
    definition = define(8, each=lambda i: {"condition": "Acme" if i else "Zenith", "text": f"Acme wrote {i}"})
    assert lacks(report(definition, judged(TRUTH, 4), effort=0.05)) == ["Blind stimuli"]


def test_unlinked_or_unconverged_is_c_and_otherwise_b():
    study = Study(define(8), tuple(judged(TRUTH, 8)))
    fitted = fit(study, effort=0.05)

    def graded(converged, study=study, fitted=fitted):
        diagnostics = replace(fitted.diagnostics, converged=converged)
        return findings(study, FACTS, replace(fitted, diagnostics=diagnostics), Unknown("Not fitted."))

    assert graded(True).grade.level == "B"
    assert "Adaptive asking" in lacks(graded(True))
    assert graded(False).grade.level == "C"
    assert "has not converged" in english(graded(False).warnings[0])
    apart = replace(study, definition=define(9))
    unlinked = graded(True, apart, fit(apart, effort=0.05))
    assert (unlinked.grade.level, lacks(unlinked)) == ("C", ["Linked data"])


def unmet_above_b(posterior):
    """A short fit may not converge, so these tests look at the needs of A and A+ themselves."""
    return [
        english(need.need) for need in posterior.grade.needs if need.status == "unmet" and need.level in ("A", "A+")
    ]


def graded_apart(definition, sittings):
    """A function that grades one full fit under other definitions and records."""
    study = Study(definition, tuple(sittings))
    fitted = fit(study)
    both = halves(study, fitted, lambda _: None)
    return lambda own=definition, facts=FACTS: findings(replace(study, definition=own), facts, fitted, both)


def test_a_replicated_adaptive_study_is_a_once_it_reaches_its_goal():
    graded = graded_apart(define(8), full_sittings({"": TRUTH}, 14))
    found = graded()
    assert found.grade.level == "A"
    assert lacks(found)[0] == "Two planned contexts or groups"
    short = graded(define(8, goal={"precision": 0.88 * found.uncertainty.largest_sd}))
    assert (short.grade.level, lacks(short)) == ("B", ["The goal is reached"])


@pytest.mark.slow
def test_equal_stimuli_earn_a_too():
    found = report(define(8), full_sittings({"": 0 * TRUTH}, 30, reversals_agree=False), effort=1, split=True)
    assert found.grade.level == "A"
    assert not found.checks.held_out.better_than_chance
    assert found.checks.held_out.answers == 30 * 8


def test_reversals_at_random_between_unequal_stimuli_do_not_agree():
    found = report(define(8), full_sittings({"": TRUTH}, 30, reversals_agree=False))
    assert "Reversals agree" in unmet_above_b(found)


@pytest.mark.slow
def test_halves_that_differ_neither_replicate_nor_predict_each_other():
    sittings = full_sittings({"": TRUTH}, 10)
    sittings += [sitting(10 + p, s.answers) for p, s in enumerate(full_sittings({"": np.roll(TRUTH, 4)}, 10))]
    fits = [fit(Study(define(8), tuple(own)), effort=0.1) for own in (sittings, sittings[:10], sittings[10:])]
    found = findings(Study(define(8), tuple(sittings)), FACTS, replace(fits[0], camps=fits[0].camps[:1]), fits[1:])
    assert "Halves of the respondents agree" in unmet_above_b(found)
    assert "Held-out answers are as predicted" in unmet_above_b(found)


@pytest.mark.slow
def test_opposed_camps_replicate_and_are_predicted():
    sittings = full_sittings({"x": 1.5 * TRUTH, "y": -1.5 * TRUTH}, 24)
    sittings = [replace(s, answers=tuple(replace(a, context="") for a in s.answers)) for s in sittings]
    checks = report(define(8), sittings, split=True).checks
    assert (checks.replication["d"].compared, checks.replication["d"].replicates) == ("camps' scores", True)
    assert checks.held_out.better_than_chance


@pytest.mark.slow
def test_a_plus_takes_two_large_contexts_that_were_named_beforehand():
    moved, named = TRUTH + np.array([0, 0, 0, 0.7, -0.7, 0, 0, 0]), ("ward", "hall")
    graded = graded_apart(define(8, contexts=named), full_sittings({"ward": TRUTH, "hall": moved}, 50))
    planned = graded().grade
    assert (planned.level, planned.unmet) == ("A+", [])
    assert graded(define(8)).grade.level == "A"
    late = [("context", label) for label in named]
    assert graded(facts=replace(FACTS, named_late=late[:1])).grade.level == "A+"  # a planned replication elsewhere
    assert graded(facts=replace(FACTS, named_late=late)).grade.level == "A"
    small = report(define(8, contexts=named), full_sittings({"ward": TRUTH, "hall": moved}, 49), effort=0.05)
    assert "Two planned contexts or groups" in unmet_above_b(small)


def test_a_question_that_stops_working_in_one_context_does_not():
    found = report(define(8, contexts=("ward", "hall")), full_sittings({"ward": TRUTH, "hall": 0 * TRUTH}, 50))
    assert found.questions[0].context_sensitivity.verdict == "differs"
    assert "Questions work alike in them" in unmet_above_b(found)


@pytest.mark.parametrize("bias", [0.0, 2.0], ids=["absent", "present"])
def test_a_biased_question_is_told_from_a_real_difference_between_groups(bias):
    rng, thresholds = np.random.default_rng(7), np.linspace(-1.5, 1.5, 8)
    shifted = thresholds - bias * (np.arange(8) == 3)
    sittings = [
        sitting(p, about_oneself(rng, rng.normal(0.8 * (p % 2)), shifted if p % 2 else thresholds), "AB"[p % 2])
        for p in range(240)
    ]
    found = report(define(0, probes(8), measures="respondents"), sittings, effort=0.1, split=not bias)
    assert found.checks.invariance[0].differs == (["q3"] if bias else [])
    assert found.contrasts.differences[0].verdict == "higher"
    if not bias:
        assert found.checks.replication["d"].replicates
        assert found.checks.held_out.better_than_chance and found.checks.held_out.as_expected
        assert [english(need.need) for need in found.grade.needs if need.status == "waived"] == [
            "Blind stimuli",
            "Balanced sides",
            "Reversals agree",
        ]


@pytest.mark.slow
@pytest.mark.parametrize("spread", [0.0, 1.0], ids=["absent", "present"])
def test_knowing_only_how_often_people_say_yes_is_chance(spread):
    rng = np.random.default_rng(8)
    sittings = [
        sitting(p, [yes_no(rng, q, 1.5 + spread * TRUTH[j], f"s{j}") for q in range(2) for j in range(8)])
        for p in range(24)
    ]
    assert report(define(8, probes(2)), sittings, split=True).checks.held_out.better_than_chance == (spread > 0)
