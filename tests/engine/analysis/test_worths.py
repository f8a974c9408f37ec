from dataclasses import replace

import numpy as np
import pytest
from scipy.special import softmax

from engine.analysis.estimates import Unknown
from engine.analysis.findings import findings
from engine.analysis.grade.halves import halves
from engine.analysis.scores.shares import shares
from engine.analysis.scores.worths import ratio
from engine.models.binary.fit import fit
from engine.models.binary.layout.differences import differences
from engine.study.records import Answer, Presentation, Study
from tests.engine.analysis.choices import CLINIC, TASTES, WORTHS, chosen, clinic, coded, drawn_pair, population
from tests.engine.analysis.simulate import FACTS, define, report, sitting

NAMES = [("price", None), ("provider", "doctor"), ("provider", "machine"), ("private", "yes"), ("wait", None)]


@pytest.fixture(scope="module")
def experiment():
    study = Study(clinic(), tuple(chosen(population(120))))
    fitted = fit(study, effort=0.3)
    return study, fitted, findings(study, FACTS, fitted, Unknown("Not fitted."))


def test_a_design_row_is_the_difference_of_two_options_worths():
    rng, definition = np.random.default_rng(0), clinic()
    pairs = [drawn_pair(rng, differences=1 + n % 4) for n in range(40)] + [
        [(7.5, "nurse", "no", 90), (0, "nurse", "no", 5)]
    ]
    levels, signs = differences(definition, *([definition.option_ids.of(p[side]) for p in pairs] for side in (0, 1)))
    scores = np.array([5 * WORTHS[0], 20 * WORTHS[0], 0, *WORTHS[1:3], 0, WORTHS[3], 15 * WORTHS[4], 60 * WORTHS[4]])
    assert (scores[levels] * signs).sum(0) == pytest.approx([(coded(a) - coded(b)) @ WORTHS for a, b in pairs])


def test_worths_are_against_the_first_level_or_for_each_unit(experiment):
    rows = {(row.attribute, row.level): row for row in experiment[2].attributes}
    assert [(row.mean, row.sd) for row in (rows.pop(("provider", "nurse")), rows.pop(("private", "no")))] == [
        (0, 0)
    ] * 2
    assert list(rows) == NAMES
    for row, truth in zip(rows.values(), WORTHS, strict=True):
        assert abs(row.mean - truth) < 3 * row.sd < abs(truth)


@pytest.mark.slow
def test_a_choice_experiment_passes_the_checks_that_any_study_gets(experiment):
    study, fitted, _ = experiment
    found = findings(study, FACTS, fitted, halves(study, fitted, lambda _: None))
    assert found.checks.held_out.better_than_chance and found.checks.held_out.as_expected
    assert found.checks.replication["d"].replicates and found.graph[0].linked
    assert [(check.check, check.passes) for check in found.checks.model] == [("additivity", True)]
    assert 0.5 < found.observations.effective / found.observations.answered < 1


def test_willingness_to_pay_is_the_price_that_cancels_a_worth(experiment):
    rows = {(r.attribute, r.level): r for r in experiment[2].options.trade_offs if r.per == "price"}
    assert list(rows) == NAMES[1:]
    for row, truth in zip(rows.values(), -WORTHS[1:] / WORTHS[0], strict=True):
        assert abs(row.median - truth) < 0.75 * (row.upper - row.lower) and row.lower * row.upper > 0


def test_a_ratio_keeps_its_coverage_where_the_divisor_may_be_zero():
    rng, covered, bounded = np.random.default_rng(0), [], []
    for top, bottom in np.array([3.0, 0.3]) + rng.standard_normal((600, 2)):
        found = ratio(rng.normal(top, 1, 1000), rng.normal(bottom, 1, 1000))
        covered.append(found is None or found["lower"] <= 10 <= found["upper"])
        bounded.append(found is not None)
    assert np.mean(covered) > 0.93 and 0.02 < np.mean(bounded) < 0.12
    assert ratio(rng.normal(6, 0.1, 1000), rng.normal(-2, 0.01, 1000))["median"] == pytest.approx(-3, abs=0.02)


@pytest.mark.slow
def test_a_number_that_does_not_matter_gives_no_trade_off():
    kept = np.array([0, 1, 1, 1, 1])
    found = report(clinic(), chosen(population(40, worths=WORTHS * kept, tastes=TASTES * kept)))
    rows = [row for row in found.options.trade_offs if row.per == "price"]
    assert rows and all(row.median is row.lower is row.upper is None and row.reasons for row in rows)


def test_shares_are_those_of_people_whose_tastes_differ(experiment):
    study, fitted, _ = experiment
    options = [(5, "machine", "no", 15), (12, "doctor", "yes", 60), (20, "nurse", "yes", 30)]
    truth = softmax(population(20_000, seed=1) @ np.array([coded(o) for o in options]).T, axis=1).mean(0)
    found = shares(study.definition, fitted, "d", [study.definition.option_ids.of(o) for o in options])
    assert sum(each.mean for each in found) == pytest.approx(1)
    for each, share in zip(found, truth, strict=True):
        assert abs(each.mean - share) < 3 * each.sd < 0.15


@pytest.mark.slow
def test_an_attribute_that_divides_people_is_important_though_its_mean_is_nothing():
    own = population(80, worths=WORTHS * [1, 0.3, 0.3, 0, 1], tastes=TASTES * [1, 0.3, 0.3, 6, 1])
    importance = {row.attribute: row.mean for row in report(clinic(), chosen(own)).options.importance}
    assert sum(importance.values()) == pytest.approx(1)
    assert importance["private"] > 1.5 * max(importance["provider"], importance["wait"])


@pytest.mark.slow
def test_a_group_that_differs_on_one_level_has_its_own_worth():
    own = population(100)
    own[::2, 3] += 2.5
    found = report(clinic(), chosen(own, group=lambda person: "ab"[person % 2]))
    rows = {(r.label, r.attribute, r.level): r for r in found.options.worths_by if r.factor == "group:group"}
    for label, truth in ("a", 3.1), ("b", 0.6):
        assert abs(rows[label, "private", "yes"].mean - truth) < 3 * rows[label, "private", "yes"].sd < 1.3
    (clear,) = (row for row in found.contrasts.differences if row.verdict == "higher")
    assert (clear.target, clear.a, clear.b) == ("private=yes", "a", "b")
    assert clear.mean == pytest.approx(rows["a", "private", "yes"].mean - rows["b", "private", "yes"].mean, abs=1e-3)


@pytest.mark.slow
def test_opposed_camps_are_not_reported_as_indifference():
    own = population(60, tastes=TASTES / 2)
    own[:, 1:3] = np.where(np.arange(60)[:, None] % 2, [3, -3], [-3, 3]) + own[:, 1:3] - WORTHS[1:3]
    found = report(clinic(), chosen(own, count=20), effort=0.5)
    assert [round(camp.share, 1) for camp in found.disagreement.camps] == [0.5, 0.5]
    doctor = sorted(row.mean for row in found.options.worths_by if row.factor == "camp" and row.level == "doctor")
    assert doctor == pytest.approx([-3, 3], abs=1.2)
    assert [v.verdict for v in found.verdicts if {v.a, v.b} == {"provider=doctor", "provider=machine"}] == ["divided"]


def test_options_without_answers_or_with_only_skips_have_a_report():
    skipped = [replace(s, answers=tuple(replace(a, value="skip") for a in s.answers)) for s in chosen(population(2))]
    for sittings in [], skipped:
        found = report(clinic(), sittings)
        assert all(row.lower <= 0 <= row.upper for row in found.attributes) and found.observations.fitted == 0


@pytest.mark.parametrize(
    ("extra", "at_fault"),
    [
        pytest.param(lambda option: -2.5 * (option[0] == 10), ["price"], marks=pytest.mark.slow),
        (lambda option: 3.0 * (option[1] == "doctor" and option[2] == "yes"), ["provider", "private"]),
    ],
)
def test_trade_offs_are_withheld_where_worths_do_not_add_up(extra, at_fault):
    found = report(clinic(), chosen(population(100), extra=extra))
    (check,) = [check for check in found.checks.model if check.check == "additivity"]
    assert not check.passes and check.at_fault == [at_fault] and check.advice in found.warnings
    for row in found.options.trade_offs:
        assert (row.median is None) == bool({row.attribute, row.per} & set(at_fault))


def test_a_retired_level_keeps_its_worth_and_adds_nothing_to_importance(experiment):
    study, fitted, before = experiment
    edited = [
        a | {"levels": ["nurse", "doctor"], "retired": ["machine"]} if a["id"] == "provider" else a for a in CLINIC
    ]
    after = findings(replace(study, definition=define(attribute=edited)), FACTS, fitted, Unknown("Not fitted."))
    assert after.attributes == before.attributes
    assert after.options.importance[1].mean < before.options.importance[1].mean - 0.05


def test_what_was_never_shown_has_no_trade_off_and_adds_nothing_to_importance():
    sittings = chosen(population(30))
    unseen = [a | {"levels": [*a["levels"], *"abcdef"]} if a["id"] == "private" else a for a in CLINIC]
    plain, found = (report(define(attribute=each), sittings, effort=0.1) for each in (CLINIC, unseen))
    assert [worth.level for worth in found.attributes if worth.note] == list("abcdef")
    assert {row.level for row in found.options.trade_offs if row.per == "price" and row.median is None} >= {*"abcdef"}
    assert found.options.importance[2].mean == pytest.approx(plain.options.importance[2].mean, abs=0.05)
    assert not any(row.note for row in found.options.importance)
    assert all(row.note for row in report(clinic(), [], effort=0.01).options.importance)


def test_the_levels_of_a_lone_attribute_are_checked_for_circles_as_stimuli_are():
    circle = [Presentation("pair", "q", left=f"by={a}", right=f"by={b}") for a, b in ("ab", "bc", "ca")]
    turned = [replace(shown, left=shown.right, right=shown.left) for shown in circle]
    answers = [*(Answer(shown, "left") for shown in circle), *(Answer(shown, "right") for shown in turned)]
    sittings = [sitting(person, answers) for person in range(20)]
    found = report(define(attribute=[{"id": "by", "levels": list("abc")}]), sittings, effort=0.05)
    assert [check.at_fault for check in found.checks.model if not check.passes] == [[["by=a", "by=b", "by=c"]]]
