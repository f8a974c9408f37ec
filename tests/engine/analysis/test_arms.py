"""Binary answers against a control arm's ratings, and one wording against another."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from engine.analysis.arms.asked import difference, share
from engine.analysis.arms.control import control_comparison, signals
from engine.analysis.arms.findings import Bounded
from engine.analysis.arms.wordings import wording_comparison
from engine.analysis.estimates import wilson
from engine.simulation.respondents import SimulatedRespondent
from engine.study.parts import part_definitions
from engine.study.records import Answer, Presentation, Respondent, Sitting, Study
from tests.engine.analysis.control_arms import Arms
from tests.protocols import defined

ONESELF = Arms(about="respondents", spread=1.5)


def compared(arms, people=40, seed=0):
    rng = np.random.default_rng(seed)
    return control_comparison("clarity", arms.binary(people, rng), arms.rated(people, rng))


def edited(asked, change):
    return replace(asked, study=replace(asked.study, sittings=tuple(map(change, asked.study.sittings))))


@pytest.mark.parametrize("style", ["plain", "extreme", "midpoint"])
@pytest.mark.parametrize(("binary", "rating", "winner"), [(3, 20, "binary"), (30, 2, "ratings")])
def test_the_verdict_goes_to_whichever_uses_time_better(style, binary, rating, winner):
    found = compared(Arms(style=style, binary_seconds=binary, rating_seconds=rating))
    assert (found.verdict, found.measures["seconds_an_answer"].favours) == (winner, winner)
    assert (found.time_ratio.mean > 1) == (winner == "binary")
    assert found.correlation.lower > 0.3 and found.corrected_correlation > found.correlation.mean


@pytest.mark.parametrize(("seconds", "winner"), [(40, "binary"), (1, "ratings")])
def test_and_likewise_about_oneself(seconds, winner):
    found = compared(replace(ONESELF, rating_seconds=seconds, style="mixed"), people=60)
    assert found.verdict == winner
    assert found.reasons["correlation"].code == "unknown.other_people"


def test_where_nothing_differs_neither_wins_however_quick():
    found = compared(Arms(spread=0, rating_seconds=0.5))
    assert found.verdict == "uncertain" and found.time_ratio is None
    assert found.measures["reliability"].ratings.lower == found.measures["reliability"].binary.lower == 0


@pytest.mark.slow
def test_small_arms_cover_the_rate_of_large_ones():
    rng, arms = np.random.default_rng(1), Arms(style="mixed")
    truths = [own.rate for own in signals(arms.binary(1500, rng), arms.rated(1500, rng))]
    found = [signals(arms.binary(16, rng), arms.rated(16, rng)) for _ in range(20)]
    for truth, own in zip(truths, zip(*found, strict=True), strict=True):
        assert sum(np.quantile(each.rates, 0.025) < truth < np.quantile(each.rates, 0.975) for each in own) >= 17
        assert np.median([each.rate for each in own]) == pytest.approx(truth, rel=0.35)


def test_ratings_of_oneself_give_cronbachs_alpha():
    rng = np.random.default_rng(2)
    rated = ONESELF.rated(50, rng)
    whole = tuple(s for s in rated.study.sittings if not any(a.missing for a in s.answers))
    table = np.array([[float(a.value) for a in s.answers] for s in whole]) * [1, -1, 1, 1]
    r = np.corrcoef(table.T)[np.triu_indices(4, 1)].mean()
    _, found = signals(ONESELF.binary(0, rng), replace(rated, study=replace(rated.study, sittings=whole)))
    assert 1 - 1 / found.ratio == pytest.approx(4 * r / (1 + 3 * r))


def test_what_cannot_be_known_says_why():
    rng = np.random.default_rng(0)
    binary, rated = Arms().binary(12, rng), Arms().rated(12, rng)

    def why(ratings, ours=binary):
        found = control_comparison("clarity", ours, ratings)
        assert found.verdict == "uncertain"
        return found.measures["reliability"].reasons["ratings"].code

    def with_answers(**values):
        return edited(rated, lambda s: replace(s, answers=tuple(replace(a, **values) for a in s.answers)))

    assert why(Arms().rated(7, rng)) == why(Arms().rated(0, rng)) == "unknown.few_in_arm"
    assert why(with_answers(seconds=None)) == "unknown.untimed"
    assert why(with_answers(value="4")) == "unknown.arm_unvaried"
    assert why(with_answers(value="skip")) == "unknown.no_shared_stimuli"
    assert why(replace(ONESELF, ratings_of_oneself=1).rated(20, rng), ONESELF.binary(0, rng)) == "unknown.one_rating"


def test_leaving_counts_against_the_part_that_was_left():
    rng = np.random.default_rng(0)
    rated = edited(Arms().rated(30, rng), lambda s: replace(s, ending="left") if int(s.id[1:]) % 2 else s)
    dropout = control_comparison("clarity", Arms().binary(30, rng), rated).measures["dropout"]
    assert (dropout.binary.mean, dropout.ratings.mean, dropout.favours) == (0, 0.5, "binary")


def test_skips_by_one_person_are_little_evidence():
    person = np.repeat(np.arange(20), 10)
    assert share(list(person == 0), person).upper > 2 * wilson(10, 200).upper


def test_a_difference_of_shares_is_newcombes():
    a, b = (Bounded(mean=r.value, lower=r.lower, upper=r.upper) for r in (wilson(56, 70), wilson(48, 80)))
    assert (difference(a, b).lower, difference(a, b).upper) == pytest.approx((0.0524, 0.3339), abs=1e-4)


def test_a_wording_differs_only_beyond_what_so_many_comparisons_allow():
    def asked(*means):
        rates = [Bounded(mean=mean, lower=mean - 0.07, upper=mean + 0.07) for mean in means]
        scores = [SimpleNamespace(target=f"s{n}", answers=9, win_rate=rate) for n, rate in enumerate(rates)]
        return replace(Arms().binary(0, np.random.default_rng(0)), scores=scores)

    found = wording_comparison("clarity", asked(0.8, 0.61, 0.5, 0.2), asked(0.5, 0.5, 0.5, 0.5))
    assert [row.verdict for row in found.differences] == ["higher", "uncertain", "uncertain", "lower"]
    assert found.differences[1].difference.lower > 0


def test_two_wordings_about_oneself_are_compared_by_the_share_who_said_yes():
    def asked(yes, no, skips=0, questions=1):
        raw = replace(ONESELF, length=questions).raw | {"sitting": {}}
        said = ["yes"] * yes + ["no"] * no + ["skip"] * skips
        answers = [Answer(Presentation("yesno", "b0"), value) for value in said]
        sittings = tuple(Sitting(f"p{n}", Respondent(f"p{n}", f"p{n}"), (a,)) for n, a in enumerate(answers))
        study = Study(part_definitions(defined(raw))["binary"], sittings)
        return replace(Arms().binary(0, np.random.default_rng(0)), study=study)

    found = wording_comparison("clarity", asked(56, 14, skips=5), asked(48, 32))
    (row,) = found.differences
    assert (found.measure, row.target, row.a.mean, row.b.mean, row.verdict) == ("yes", None, 0.8, 0.6, "higher")
    assert (row.difference.lower, row.difference.upper) == pytest.approx((0.0524, 0.3339), abs=0.005)  # Newcombe's
    assert wording_comparison("clarity", asked(8, 2), asked(6, 4)).differences[0].verdict == "uncertain"
    assert wording_comparison("clarity", asked(56, 14, questions=2), asked(48, 32)).differences == []


def test_a_simulated_person_answers_background_questions_and_rates_in_their_own_style():
    def person(**style):
        known = {"background": {"age": "old"}, "scales": {"q": "12345"}}
        return SimulatedRespondent(np.random.default_rng(0), lambda *_: 0.0, **known, **style)

    def at_the_ends(rater):
        return np.mean([rater(Presentation("rating", "q", "s")).value in "15" for _ in range(300)])

    assert [person()(Presentation("background", name)).value for name in ("age", "sex")] == ["old", "skip"]
    assert at_the_ends(person(extremity=0.25)) < at_the_ends(person()) < 0.2 < 0.6 < at_the_ends(person(extremity=6))
