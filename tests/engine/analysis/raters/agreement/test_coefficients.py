from dataclasses import replace
from itertools import combinations, permutations

import numpy as np
import pytest

from engine.analysis.raters.agreement import coefficients as of
from engine.analysis.raters.agreement.disputes import agreement, compare_versions
from engine.study.records import Answer, Presentation, Study
from tests.rated import define, said, sitting, study_of, tables_of, voted
from ui.i18n.wording import english

_ = None
# Shrout and Fleiss (1979), table 2; Krippendorff (2011), "Computing Krippendorff's alpha-reliability", example C.
SHROUT_FLEISS = [[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]]
KRIPPENDORFF = list(
    zip(
        [1, 2, 3, 3, 2, 1, 4, 1, 2, _, _, _],
        [1, 2, 3, 3, 2, 2, 4, 1, 2, 5, _, 3],
        [_, 3, 3, 3, 2, 3, 4, 2, 2, 5, 1, _],
        [1, 2, 3, 3, 2, 4, 4, 1, 2, 5, 1, _],
        strict=True,
    )
)


def found(study, mixed=()):
    figures, questions = agreement(tables_of(study), mixed)
    return figures["q"], questions[0]


def test_high_agreement_on_a_rare_answer_gives_a_low_kappa_and_says_why():
    figures, question = found(study_of("yesno", [[0, 0]] * 88 + [[1, 1]] * 2 + [[0, 1]] * 5 + [[1, 0]] * 5))
    assert figures["percent_agreement"].value == pytest.approx(0.90)
    assert figures["cohen_kappa"].value == pytest.approx(0.23, abs=0.005)
    assert figures["gwet_ac1"].value == pytest.approx((0.9 - 2 * 0.07 * 0.93) / (1 - 2 * 0.07 * 0.93))
    assert list(question.cautions) == ["lopsided"]
    assert question.distribution == {"no": 186, "yes": 14}


def test_the_six_iccs_are_shrout_and_fleiss():
    figures = found(study_of("grade", SHROUT_FLEISS))[0]
    published = {"ICC1": 0.17, "ICC2": 0.29, "ICC3": 0.71, "ICC1k": 0.44, "ICC2k": 0.62, "ICC3k": 0.91}
    assert {name: round(figures[name].value, 2) for name in published} == published
    ends = [end for name in ("ICC1", "ICC2", "ICC3") for end in (figures[name].lower, figures[name].upper)]
    assert ends == pytest.approx([-0.133, 0.723, 0.019, 0.761, 0.342, 0.946], abs=0.001)


def test_alpha_with_gaps_is_krippendorffs_and_the_gaps_are_counted():
    figures = found(study_of("grade", KRIPPENDORFF))[0]
    alphas = [figures[f"krippendorff_alpha_{level}"] for level in ("nominal", "ordinal", "interval")]
    assert [round(alpha.value, 3) for alpha in alphas] == [0.743, 0.815, 0.849]
    assert (alphas[0].stimuli, alphas[0].answers, alphas[0].dropped, alphas[0].missing) == (11, 40, 1, 7)
    assert (figures["ICC2"].stimuli, figures["ICC2"].dropped) == (8, 9)


def test_a_rater_who_is_always_one_higher_is_consistent_but_never_agrees():
    figures = found(study_of("grade", [[grade, grade + 1] for grade in (2, 3, 4, 5)] * 10))[0]
    assert figures["percent_agreement"].value == 0
    assert figures["ICC3"].value == pytest.approx(1)
    assert figures["ICC2"].value < 0.75
    assert (
        figures["cohen_kappa"].value < 0 < figures["cohen_kappa_linear"].value < figures["cohen_kappa_quadratic"].value
    )
    assert figures["cohen_kappa_quadratic"].value == pytest.approx(1 - 1 / (2 * 1.25 + 1))


@pytest.mark.parametrize("name", ["fleiss_kappa", "alpha_nominal", "alpha_interval", "percent_agreement"])
def test_each_jackknife_entry_is_the_figure_without_that_unit(name):
    rng = np.random.default_rng(0)
    unit = np.repeat(np.arange(9), rng.integers(2, 6, 9))
    level, figure = rng.integers(4, size=len(unit)), getattr(of, name)
    apart = [figure(unit[unit != u] - (unit[unit != u] > u), level[unit != u]).ratios[0] for u in range(9)]
    assert figure(unit, level).ratios[1:] == pytest.approx(apart)


@pytest.mark.parametrize(("accuracy", "raters"), [(0.6, 3), (0.8, 2), (0.97, 2)])
def test_intervals_hold_the_true_alpha(accuracy, raters):
    rng, true, held = np.random.default_rng(1), (2 * accuracy - 1) ** 2, []
    for _run in range(400):
        votes = voted(rng, rng.integers(2, size=50), np.full(raters, accuracy))
        interval = of.alpha_nominal(np.repeat(np.arange(50), raters), votes.ravel()).interval()
        held.append(interval.lower <= true <= interval.upper)
    assert 0.92 <= np.mean(held) <= 0.99


def test_perfect_agreement_on_few_stimuli_is_not_certain():
    kappa = found(study_of("yesno", [[0, 0], [1, 1]] * 5))[0]["cohen_kappa"]
    assert kappa.value == kappa.upper == 1
    assert kappa.lower < 0.5


def test_figures_that_cannot_be_had_are_null_with_the_reason():
    figures, question = found(study_of("grade", [[1, _], [2, _], [_, 3], [_, 1]]))
    assert {figure.value for figure in figures.values()} == {None}
    assert list(question.cautions) == ["no_overlap"]
    assert "same" in english(found(study_of("grade", [[3, 3]] * 4))[0]["ICC2"].reasons["value"])


def test_stimuli_that_hardly_differ_are_told_from_raters_who_disagree():
    rng = np.random.default_rng(2)
    alike = 3 + rng.choice([-1, 0, 1], (60, 3), p=[0.15, 0.7, 0.15])
    assert "alike" in found(study_of("grade", alike))[1].cautions
    assert not found(study_of("grade", rng.integers(1, 6, (60, 3))))[1].cautions
    assert not found(study_of("grade", alike + rng.integers(-1, 2, (60, 1))))[1].cautions
    assert "mixed_versions" in found(study_of("grade", alike), {"q"})[1].cautions


def test_only_first_and_randomly_assigned_answers_count():
    def work(flip):
        drawn = [said("yesno", s, s % 2, purpose="random") for s in range(20)]
        chosen = [said("yesno", s, flip, purpose="adaptive") for s in range(20, 30)]
        return [*drawn, *chosen, said("yesno", 0, flip, purpose="repeat")]

    sittings = tuple(sitting(f"r{flip}", work(flip), order_real=True) for flip in (0, 1))
    figures, question = found(Study(define("yesno", 30), sittings))
    assert (figures["cohen_kappa"].value, figures["cohen_kappa"].dropped) == (1, 22)
    assert "adaptive" in question.cautions


def test_a_pair_agrees_whichever_way_round_it_was_shown():
    pairs = [(f"s{a:03}", f"s{b:03}") for a, b in permutations(range(5), 2) if a < b]

    def work(step):
        shown = [Presentation("pair", "q", "", *pair[::step]) for pair in pairs]
        return [Answer(p, "left" if (p.left < p.right) == n % 2 else "right") for n, p in enumerate(shown)]

    figures = found(Study(define("pair", 5), (sitting("a", work(1)), sitting("b", work(-1)))))[0]
    assert figures["krippendorff_alpha_nominal"].value == 1


def on_pairs(votes, winner_first, **more):
    """`votes` is (rater, pair): whether the later stimulus was chosen."""
    pairs = [(f"s{a:03}", f"s{b:03}") for a, b in combinations(range(5), 2)]

    def answer(pair, later):
        shown = Presentation("pair", "q", "", *pair[:: -1 if winner_first and later else 1])
        return Answer(shown, "right" if later and not winner_first else "left")

    people = (sitting(f"r{n}", map(answer, pairs, own), **more) for n, own in enumerate(votes))
    return found(Study(define("pair", 5), tuple(people)))[0]


@pytest.mark.parametrize("winner_first", [False, True])
@pytest.mark.parametrize("raters", [[0, 1], [1, 0]])
def test_agreement_on_pairs_without_sides_does_not_depend_on_how_they_are_listed(winner_first, raters):
    figures = on_pairs(np.array([[0] * 10, [0] * 9 + [1]])[raters], winner_first, sides_real=False)
    names = "krippendorff_alpha_nominal", "fleiss_kappa", "cohen_kappa", "gwet_ac1"
    assert [figures[name].value for name in names] == pytest.approx([2 * 0.9 - 1] * 4)


def test_raters_who_never_differ_on_pairs_agree_fully():
    assert on_pairs([[0, 1] * 5] * 3, True, sides_real=False)["krippendorff_alpha_nominal"].value == 1


def test_raters_who_keep_to_one_side_of_fixed_pairs_get_no_credit_for_it():
    assert on_pairs([[0] * 10, [0] * 9 + [1]], False, sides_real=True)["cohen_kappa"].value == pytest.approx(0)


def test_questions_run_from_least_agreed_with_their_disputes_and_reasons():
    rng = np.random.default_rng(3)
    truth = rng.integers(2, size=200)
    tables = {"clear": voted(rng, truth, np.full(4, 0.97)), "vague": voted(rng, truth, np.full(4, 0.7))}
    tables["clear"][0] = [0, 0, 1, 1]
    study = study_of("yesno", tables)
    first = study.sittings[0]
    first = replace(first, answers=(replace(first.answers[0], reason="too dark"), *first.answers[1:]))
    tables = tables_of(replace(study, sittings=(first, *study.sittings[1:])))
    vague, clear = agreement(tables, ())[1]
    assert (vague.question, clear.question) == ("vague", "clear")
    assert (clear.disputed[0].stimulus, clear.disputed[0].answers) == ("s000", {"no": 2, "yes": 2})
    assert [(reason.answer, reason.text) for reason in clear.disputed[0].reasons_given] == [("no", "too dark")]
    assert len(clear.pairs) == 6
    better = compare_versions(tables["vague"], tables["clear"])
    assert better.stimuli == 200
    assert better.gain.lower < 0.94**2 - 0.4**2 < better.gain.upper
    assert better.gain.lower > 0.5


def test_versions_are_compared_on_the_stimuli_that_have_both():
    old, new = [[0, 0], [1, 1], [0, 1], [1, 0]] * 5, [[0, 0], [1, 1], [_, _], [_, _]] * 5
    tables = tables_of(study_of("yesno", {"old": old, "new": new}))
    compared = compare_versions(tables["old"], tables["new"])
    assert (compared.stimuli, compared.gain.mean, compared.old_agreement.dropped) == (10, 0, 20)
