from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import ttest_ind

from engine.analysis.raters.gaps import mean_gap
from engine.analysis.raters.machines.findings import machines
from engine.study.records import Answer, Presentation, Study
from tests.engine.models.grades.panels import as_study, biases_of, cutting, habitual
from tests.rated import define, said, sitting, study_of, with_machine

CONDITION = np.arange(150) % 3


def grades_of(seed, panel=cutting, raters=4):
    rng = np.random.default_rng(seed)
    return panel(rng, 0.9 * (CONDITION - 1) + rng.normal(0, 0.9, 150), raters, 1)()


def judged(study, values, kind="grade", question="q0"):
    return machines(with_machine(study, "m", [said(kind, s, v, question) for s, v in enumerate(values)])).by_question[0]


def test_the_difference_of_gaps_is_welchs():
    one, other = np.random.default_rng(0).normal(0, [[1], [3]], (2, 12))
    assert mean_gap(one, 0).less(mean_gap(other[:9], 0)).p == pytest.approx(
        ttest_ind(one, other[:9], equal_var=False)[1]
    )


def test_a_bias_is_laid_at_one_rater_and_one_kind():
    grades = grades_of(0)
    grades[:, 2, 0] += 2 * (CONDITION == 1)
    (found,) = (bias for bias in biases_of(grades, condition=CONDITION) if bias.clear)
    assert (found.rater, found.factor, found.label, found.stimuli) == ("r02", "condition", "1", 50)
    assert found.lower < 2 < found.upper


def test_habits_of_scale_are_not_taken_for_bias_where_kinds_differ_in_quality():
    studies = [biases_of(grades_of(seed, habitual), set=CONDITION) for seed in range(30)]
    assert sum(any(abs(bias.mean) > 3.2 * bias.sd for bias in biases) for biases in studies) > 10
    assert sum(any(bias.clear for bias in biases) for biases in studies) <= 1


def test_harsh_colleagues_on_one_kind_give_nobody_a_bias():
    grades = grades_of(1, raters=5)
    grades[:, 1] += 2
    grades[(CONDITION == 0) & (np.arange(150) > 20), 1] = -1
    found = biases_of(grades, condition=CONDITION)
    assert len(found) == 14 and not any(bias.clear for bias in found)


def test_a_machines_offset_has_a_sign_and_is_less_sure_for_people_in_general():
    grades = grades_of(2) + 2 + np.arange(4)[:, None] % 2
    usual = grades[:, 0, 0] + np.round((grades - grades[:, :1]).mean())
    found = judged(as_study(grades), (usual - 2).astype(int))
    assert found.offset.mean == pytest.approx(usual.mean() - 2 - grades.mean())
    assert found.population_offset.lower < found.offset.lower - 0.3 < found.offset.upper < -1
    assert found.bias_by_kind == []


def test_on_yes_or_no_the_offset_is_a_share_and_categories_have_none():
    votes = np.arange(40)[:, None] % 2
    found = judged(study_of("yesno", votes), np.arange(40) % 4 > 0, "yesno", "q")
    assert (found.offset.mean, found.population_offset) == (0.25, None)
    same = judged(study_of("yesno", votes), votes[:, 0], "yesno", "q").offset
    assert same.lower < 0 == same.mean < same.upper
    assert judged(study_of("category", [["a"], ["b"]] * 5), "ab" * 5, "category", "q").offset is None


@pytest.mark.parametrize(("favour", "side", "clear"), [(0, 0, []), (2.5, 0, ["own"]), (0, 2.5, [])])
def test_a_machine_that_favours_a_system_in_pairs_is_told_from_one_that_favours_its_side(favour, side, clear):
    rng = np.random.default_rng(3)
    study = Study(define("pair", 300, kinds={"condition": ["own", "rival"] * 150}))
    lead, turned = rng.normal(0, 1, 150), rng.random(150) < (0 if side else 0.5)

    def answers(favour, side):
        left = np.where(turned, -1, 1) * (lead + favour) + side + rng.logistic(size=150) > 0
        pairs = [(f"s{2 * n + t:03}", f"s{2 * n + 1 - t:03}") for n, t in enumerate(turned.astype(int))]
        shown = [Presentation("pair", "q", left=a, right=b) for a, b in pairs]
        return [Answer(pair, "left" if chosen else "right") for pair, chosen in zip(shown, left, strict=True)]

    study = replace(study, sittings=tuple(sitting(code, answers(0, 0)) for code in "abc"))
    (found,) = machines(with_machine(study, "m", answers(favour, side))).by_question
    assert [bias.label for bias in found.bias_by_kind if bias.clear] == clear
    assert (len(found.bias_by_kind), found.offset) == (1, None)
