"""Each model check, with its fault present and absent, and what a failure withholds."""

from dataclasses import replace

import numpy as np
import pytest

from engine.study.definition import revised
from tests.engine.analysis.misfits import pairs, rated, self_report, three_families
from tests.engine.analysis.simulate import pair, report, sitting
from ui.i18n.wording import english


def checked(study, **keys):
    found = report(revised(study.definition, **keys), study.sittings, effort=0.15)
    failed = {check.check: check for check in found.checks.model if not check.passes}
    need = next(need for need in found.grade.needs if need.need.code == "need.checks")
    assert (need.level, need.status) == ("B", "unmet" if failed else "met")
    assert all(check.advice in found.warnings for check in failed.values())
    return found, failed


def withheld(rows):
    return [row for row in rows if row.probability is None and row.verdict == "uncertain" and row.reasons]


def test_three_stimuli_in_a_circle_are_not_equivalent_and_none_is_best():
    found, failed = checked(pairs(np.random.default_rng(0), 3, 150, circle=(0, 1, 2)), goal={"kind": "best"})
    assert list(failed) == ["transitivity"]
    assert len(withheld(found.verdicts)) == 3 and {(v.alone, v.chosen) for v in found.verdicts} == {("uncertain", None)}
    assert {(rank.lower, rank.upper) for rank in found.ranks} == {(1, 3)}
    assert (found.best["d"].probability, found.progress.done) == (None, False)
    assert found.uncertainty.reliability == {"d": None} and "Withheld" in english(
        found.best["d"].reasons["probability"]
    )


@pytest.mark.slow
def test_a_circle_withholds_only_the_verdicts_within_it():
    found, failed = checked(pairs(np.random.default_rng(1), circle=(0, 1, 2)))
    assert failed["transitivity"].at_fault == [["s0", "s1", "s2"]]
    assert {name for v in withheld(found.verdicts) for name in (v.a, v.b)} == {"s0", "s1", "s2"}
    assert [score.target for score in found.theta if score.note] == ["s0", "s1", "s2"]
    assert any(v.verdict == "better" for v in found.verdicts)


@pytest.mark.slow
def test_circles_show_where_no_pair_has_many_answers():
    found, failed = checked(three_families(np.random.default_rng(2)))
    assert list(failed) == ["transitivity"] and withheld(found.verdicts) == found.verdicts


@pytest.mark.slow
@pytest.mark.parametrize(
    "varied", [{"taste": 2.8}, {"camps": True, "careless": 0.25}, {"spread": 0, "taste": 0.9}], ids=str
)
def test_varied_people_make_no_circle(varied):
    assert not checked(pairs(np.random.default_rng(3), **varied))[1]


@pytest.mark.slow
def test_a_circle_too_slight_to_matter_passes_however_sure():
    found, failed = checked(pairs(np.random.default_rng(3), 3, 1500, circle=(0, 1, 2), share=0.56))
    assert all(abs(edge.a_chosen / edge.answers - 0.5) > 0.035 for edge in found.graph[0].edges)  # z is over 2.7
    assert not failed and found.checks.model[0].size == pytest.approx(0.06, abs=0.02)


@pytest.mark.parametrize(("kind", "questions"), [("yesno", 4), pytest.param("pair", 2, marks=pytest.mark.slow)])
@pytest.mark.parametrize("correlation", [pytest.param(1.0, marks=pytest.mark.slow), 0.0], ids=["absent", "present"])
def test_two_qualities_of_stimuli_scored_as_one(kind, questions, correlation):
    found, failed = checked(rated(np.random.default_rng(4), kind, questions, correlation=correlation))
    assert list(failed) == ([] if correlation else ["dimensionality"])
    assert withheld(found.verdicts) == ([] if correlation else found.verdicts)


@pytest.mark.slow
def test_two_traits_of_people_scored_as_one_are_named_and_pass_once_parted():
    study, _ = self_report(np.random.default_rng(5), correlation=0)
    found, failed = checked(study)
    (named,) = failed["dimensionality"].at_fault
    assert len(named) > 3 and len({int(name[1:]) % 2 for name in named}) == 1
    assert found.uncertainty.reliability == {"d": None}
    parted = [q.model_copy(update={"dimension": "de"[i % 2]}) for i, q in enumerate(study.definition.questions)]
    assert not checked(study, question=parted)[1]


def test_near_duplicates_are_named_and_intervals_cover_again():
    study, truth = self_report(np.random.default_rng(6), people=300, copies=[(0, 1), (2, 3), (4, 5), (6, 7)])
    found, failed = checked(study)
    assert failed["local_dependence"].at_fault == [["q0", "q1"], ["q2", "q3"], ["q4", "q5"], ["q6", "q7"]]
    z = np.array([abs(truth[score.target, score.visit] - score.mean) / score.sd for score in found.theta])
    assert np.mean(z * failed["local_dependence"].size ** 0.5 < 1.96) < 0.9 < np.mean(z < 1.96)
    assert found.uncertainty.reliability == {"d": None}


@pytest.mark.parametrize("shift", [pytest.param(0.0, marks=pytest.mark.slow), 2.5], ids=["absent", "present"])
def test_a_question_that_shifts_between_visits_is_told_from_a_real_change(shift):
    found, failed = checked(self_report(np.random.default_rng(7), 10, visits=2, shift=shift)[0])
    assert {check.check for check in found.checks.model} == {"dimensionality", "local_dependence", "visits"}
    assert {name: check.at_fault for name, check in failed.items()} == ({"visits": [["q2"]]} if shift else {})
    for rows in (found.changes.changes, found.contrasts.differences):
        assert withheld(rows) == (rows if shift else [])
    assert found.changes.changes[0].verdict == ("uncertain" if shift else "lower")


def test_one_persons_repeated_answers_are_not_many_peoples():
    answers = [pair(a, (a + 1) % 3, "left") for a in range(3)]
    lone = replace(sitting(99, answers * 40), sides_real=False)
    study = pairs(np.random.default_rng(8), 3, 6, spread=0)
    assert not checked(replace(study, sittings=(*study.sittings, lone)))[1]
