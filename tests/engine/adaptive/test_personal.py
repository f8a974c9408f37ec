"""The goal `personal`: one person's own scores, live and in the full fit."""

from functools import cache, partial
from itertools import islice

import numpy as np
import pytest

from engine.adaptive.live import refresh
from engine.adaptive.posteriors.refresh import RefitSchedule
from engine.adaptive.sitting import OpenSitting
from engine.analysis.scores import personal
from engine.analysis.scores.personal import fit_with_personal
from engine.simulation.plan import Assumptions, plan
from engine.simulation.respondents import Tastes
from engine.simulation.studies import finish, simulate
from engine.study.records import Study
from storage.export.personal import write_personal_scores
from tests.engine.adaptive.people import SPARING, judge, run, shown_in, sit
from tests.engine.analysis.choices import chosen, clinic, population
from tests.engine.analysis.simulate import define, judged, pair, sitting
from tests.fieldwork import rows_of

COUNT, PEOPLE = 12, 80
TRUTH = np.linspace(-1.5, 1.5, COUNT)


def aiming_at(precision, questions=12, count=COUNT, **goal):
    goal = {"kind": "personal", "precision": precision, **goal}
    return define(count, goal=goal, sitting={"max_questions": questions})


@pytest.fixture
def rough(monkeypatch):
    monkeypatch.setattr(personal, "fit", partial(personal.fit, effort=0.3))


@cache
def asked(seed):
    """The (person, stimulus) truth, the study, and the live posterior that the last 20 people were asked from."""
    rng = np.random.default_rng(seed)
    tastes = Tastes.assumed(rng, COUNT, shared=0.85)
    own = np.array([TRUTH + tastes.draw(rng) for _ in range(PEOPLE)])
    replies, schedule = (judge(rng, each) for each in own), RefitSchedule(1.3, 0, False)
    steps = list(islice(simulate(aiming_at(0.01), lambda _: next(replies), rng, schedule), PEOPLE))
    return own - own.mean(1, keepdims=True), steps[-1][0], steps[-21][1]


@cache
def fitted(seed):
    return fit_with_personal(asked(seed)[1]).personal


def covered(own, mean, sd):
    return np.mean(np.abs(own - mean) < 1.96 * sd)


@pytest.mark.slow
def test_the_full_fit_covers_each_persons_scores_even_of_what_they_never_met():
    """Three studies, since all of one study's intervals share its error in the scale."""
    inside, met = [], []
    for seed in range(3):
        (own, study, _), (lower, upper) = asked(seed), fitted(seed).interval()
        inside += list((lower[:, 0] < own) & (own < upper[:, 0]))
        met += [[any(f"s{j}" in p.stimuli for p in shown_in(each)) for j in range(COUNT)] for each in study.sittings]
    inside, met = np.array(inside), np.array(met)
    assert 0.92 < inside.mean() < 0.98
    assert (~met).sum() > 60
    assert inside[~met].mean() > 0.88
    assert np.abs(fitted(0).mean.sum(2)).max() < 1e-9


def live_scores(seed):
    """The means and SDs of the last 20 people."""
    _, study, live = asked(seed)
    quick = [live.own_scores(each.answers) for each in study.sittings[-20:]]
    return np.array([m[0] for m, _ in quick]), np.sqrt([np.diagonal(c[0]) for _, c in quick])


@pytest.mark.slow
def test_the_live_posterior_agrees_with_the_later_full_fit():
    mean, sd = live_scores(0)
    full_mean, full_sd = fitted(0).mean[-20:, 0], fitted(0).sd[-20:, 0]
    assert np.sqrt(np.mean(((mean - full_mean) / full_sd) ** 2)) < 0.5
    assert 0.8 < np.mean(sd / full_sd) < 1.25


@pytest.mark.slow
def test_the_live_posterior_covers_each_persons_scores():
    """One study's coverage has an SD of 3 points, and changes with the processor's rounding."""
    assert 0.92 < np.mean([covered(asked(seed)[0][-20:], *live_scores(seed)) for seed in range(8)]) < 0.98


@pytest.mark.slow
def test_later_people_borrow_from_earlier_ones():
    own, study, live = asked(0)
    alone = refresh(Study(study.definition), None, np.random.default_rng(0))
    errors = [
        np.mean(
            [(each.own_scores(s.answers)[0][0] - o) ** 2 for s, o in zip(study.sittings[-20:], own[-20:], strict=True)]
        )
        for each in (live, alone)
    ]
    assert errors[0] < 0.6 * errors[1]
    assert sum(shown.purpose == "random" for shown in shown_in(*study.sittings)) >= 2 * PEOPLE


def test_a_sitting_ends_with_the_answer_that_brings_the_persons_precision():
    rng = np.random.default_rng(0)
    live = refresh(Study(aiming_at(1.1, 60)), None, rng)
    ended = finish(OpenSitting(live, rng), judge(rng, TRUTH))
    before, after = (np.diagonal(live.own_scores(ended.answers[:end])[1][0]).max() ** 0.5 for end in (-1, None))
    assert ended.ending == "precision"
    assert after <= 1.1 < before


@pytest.mark.slow
def test_the_study_is_done_at_its_respondents_or_never():
    study, live = run(aiming_at(5.0, respondents=4), lambda rng: judge(rng, TRUTH), 10)
    assert len(study.sittings) == 4
    assert (live.progress.done, live.progress.reason) == (True, "respondents")
    assert not run(aiming_at(5.0), lambda rng: judge(rng, TRUTH), 8)[1].progress.done


def test_a_few_people_who_are_alike_do_not_stop_the_next_early():
    definition, rng = aiming_at(0.8, 60, 8), np.random.default_rng(0)
    own = -TRUTH[2:10]
    ended = sit(definition, judge(rng, own), sittings=judged(TRUTH[2:10], 4, 28))
    assert len(ended.answers) >= 12


def test_a_returning_person_needs_fewer_questions_and_may_be_asked_the_same_again():
    rng, own = np.random.default_rng(0), TRUTH
    live = refresh(Study(aiming_at(1.0, 60)), None, rng, SPARING)
    first = sitting(0, finish(OpenSitting(live, rng), judge(rng, own)).answers)
    second = finish(OpenSitting(live, rng, earlier=[first]), judge(rng, own))
    assert second.ending == "precision"
    assert 4 <= len(second.answers) < len(first.answers)
    assert {shown.content for shown in shown_in(first)} & {shown.content for shown in shown_in(second)}


@pytest.mark.slow
def test_the_plan_gives_the_length_of_a_sitting_and_the_share_who_reach_the_precision():
    attentive = Assumptions(careless=0)  # a rusher's sitting is rightly cut short
    plans = [
        plan(Study(aiming_at(sd, 10, 6, respondents=8)), attentive, np.random.default_rng(0), most_runs=1)
        for sd in (0.3, 3.0)
    ]
    assert [found.notes[0].values["share"] for found in plans] == [0, 1]
    assert [found.questions_a_sitting for found in plans] == [10, 4]
    assert plans[0].out_of_reach.code == "planner.too_few_questions"


@pytest.mark.slow
@pytest.mark.usefixtures("rough")
def test_each_persons_worths_of_options_are_covered():
    own = population(60)
    found = fit_with_personal(Study(clinic(), tuple(chosen(own))))
    order = [int(person.code[1:]) for person in found.respondents]
    names = [target.name for target in found.targets]
    doctor, dear = own[order, 1] - own[order, 1:3].sum(1) / 3, own[order, 0] * 7.5
    for name, truth in ("provider=doctor", doctor), ("price=20", dear):
        mean, sd = (each[:, 0, names.index(name)] for each in (found.personal.mean, found.personal.sd))
        assert covered(truth, mean, sd) > 0.85
        assert np.corrcoef(truth, mean)[0, 1] > 0.25


@pytest.mark.usefixtures("rough")
def test_the_table_has_everyone_under_this_goal_and_nobody_under_another(tmp_path):
    people = (*judged(TRUTH[::4], 2, 3), sitting(7, [pair(0, 1, "skip")]))
    write_personal_scores(tmp_path, fit_with_personal(Study(aiming_at(0.5, count=3), people)))
    rows = rows_of(tmp_path / "personal-scores.csv")
    assert list(rows[0]) == ["respondent", "target", "dimension", "mean", "sd", "lower", "upper"]
    assert [(row["respondent"], row["target"]) for row in rows] == [
        (f"r{i}", f"s{j}") for i in (0, 1, 7) for j in range(3)
    ]
    assert fit_with_personal(Study(define(3), people)).personal is None
