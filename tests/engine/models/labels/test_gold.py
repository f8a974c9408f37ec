"""Shared errors, calibration on gold answers, and the audit sample."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from engine.analysis.raters.labels import labelling, labels
from engine.models.labels.calibration import Calibration, Checks
from engine.models.labels.density import Density
from engine.models.labels.status import label_statuses
from engine.models.labels.votes import Votes
from engine.study.definition import revised
from tests.benchmarks.label_honesty import POPULATIONS, measure
from tests.rated import study_of, voted


@cache
def trapped():
    """One stimulus in seven fools every rater, and leaves no trace in the votes."""
    rng = np.random.default_rng(0)
    seems = rng.integers(2, size=900)
    study = study_of("yesno", voted(rng, seems, np.full(6, 0.88)), goal={"kind": "labels"})
    return label_statuses(study, effort=0.4)[0], seems ^ (rng.random(900) < 1 / 7)


def checked(places):
    status, truth = trapped()
    gold = [{"question": "q", "stimulus": f"s{s:03}", "answer": ("no", "yes")[truth[s]]} for s in places]
    return replace(status, definition=revised(status.definition, gold=gold))


def right():
    status, truth = trapped()
    return status.fit.labels.argmax(1) == truth


def test_without_gold_there_is_agreement_and_no_accuracy():
    found = labelling(checked([]))
    assert found.agreement > right().mean() + 0.08
    assert (found.expected_accuracy, found.gold_accuracy, found.audit) == (None, None, None)


def test_gold_brings_the_claims_down_to_the_truth_and_stops_the_asking_that_cannot_help():
    before, after = checked([]), checked(range(300))
    assert after.probability[300:].mean() == pytest.approx(right()[300:].mean(), abs=0.04)
    assert (after.probabilities.argmax(1) == before.probabilities.argmax(1)).all()
    assert after.probabilities.sum(1) == pytest.approx(1)
    assert before.settled.mean() > 0.7 > 0.1 > after.settled.mean()
    assert not after.open[np.bincount(after.votes.stimulus, after.votes.label) % 6 == 0].any()


def test_few_gold_answers_move_little_and_leave_wide_intervals():
    assert checked([0]).probability == pytest.approx(checked([]).probability, abs=0.03)
    few, many = (labelling(checked(range(n))).expected_accuracy for n in (40, 400))
    assert few.sd > 2 * many.sd
    assert many.lower < right().mean() < many.upper
    assert all(label.lower < label.probability < label.upper for label in labels(checked(range(40))))


def test_gold_picked_for_being_obvious_is_noticed_and_does_not_outvote_an_audit():
    plain = checked([])
    obvious = np.flatnonzero(right() & (plain.probability > np.median(plain.probability)))[:250]
    picked, both = checked(obvious), checked({*obvious, *plain.audit_order[:150]})
    assert labelling(picked).gold_picked
    assert not labelling(checked(range(250))).gold_picked
    assert picked.probability.mean() < plain.probability.mean() + 0.01
    assert both.probability.mean() == pytest.approx(right().mean(), abs=0.05)


def test_an_audit_is_known_by_its_stimuli_and_its_gaps_widen_its_interval():
    order = checked([]).audit_order
    whole, gaps = (labelling(checked(places)).audit for places in (order[:100], [*order[:50], *order[60:100]]))
    assert (whole.size, whole.accuracy.count, whole.accuracy.total) == (100, right()[order[:100]].sum(), 100)
    assert (gaps.size, gaps.accuracy.total) == (100, 90)
    assert gaps.accuracy.lower < whole.accuracy.lower < right().mean() < whole.accuracy.upper <= gaps.accuracy.upper
    assert labelling(checked(range(300))).audit is None


def test_gold_finds_the_one_label_that_the_crowd_gives_too_often():
    rng = np.random.default_rng(0)
    best, every = rng.integers(4, size=800), np.ones(800, dtype=bool)
    claims, hit = np.where(np.eye(4)[best], 0.94, 0.02), rng.random(800) < np.where(best == 0, 0.7, 0.97)
    found = Calibration(claims, Checks(every, every, hit, every), rng).labels().max(1)
    assert [found[best == label].mean() for label in range(4)] == pytest.approx([0.7, 0.97, 0.97, 0.97], abs=0.07)


@cache
def ten_labels(name, raters):
    return np.mean([measure(POPULATIONS[name], raters, seed) for seed in (4, 5, 6)], 0)


@pytest.mark.slow
@pytest.mark.parametrize("crowd", [("genres", 4), ("blurred-genres", 12), ("alone-genres", 4)])
def test_ten_labels_claim_what_they_reach_whether_raters_err_together_or_alone(crowd):
    claimed, real, *_ = ten_labels(*crowd)
    assert claimed == pytest.approx(real, abs=0.05)


SHORT = pytest.mark.xfail(strict=True, reason="92.8%: four votes hardly show that dissenters coincide")


@pytest.mark.slow
@pytest.mark.parametrize(
    "crowd", [pytest.param(("genres", 4), marks=SHORT), ("blurred-genres", 12), ("alone-genres", 4)]
)
def test_the_settled_among_ten_labels_are_right(crowd):
    *_, settled, correct = ten_labels(*crowd)
    assert settled > 0.15
    assert correct > 0.93


def test_the_gradient_is_that_of_the_density():
    rng = np.random.default_rng(0)
    stimulus, rater = np.divmod(np.arange(120), 4)
    density = Density(Votes(stimulus, rater, rng.integers(3, size=120), (30, 4, 3), np.repeat([1, -1], [4, 26])))
    here = density.start + rng.normal(0, 0.2, len(density.start))
    slopes = [(density(here + step)[0] - density(here - step)[0]) / 0.02 for step in 0.01 * np.eye(len(here))]
    assert density(here)[1] == pytest.approx(slopes, abs=0.01)
