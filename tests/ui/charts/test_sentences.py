"""Each sentence agrees with the figures beside it. Findings are edited to reach the cases that fits rarely give."""

import re
from dataclasses import replace

import numpy as np
import pytest

from engine.analysis.estimates import Estimate
from engine.analysis.scores.win_rates import WinRate
from engine.analysis.summaries.curves import burden_curves
from tests import example_results as studies
from tests.engine.analysis.simulate import PAIR, define, judged, pair, probes, sitting, yes_no
from ui.charts.sections import burden, camps, comparisons, respondents, scores
from ui.charts.summary import summary


def edited(results, part=None, **update):
    if part:
        update = {part: getattr(results.posterior, part).model_copy(update=update)}
    return replace(results, posterior=results.posterior.model_copy(update=update))


def test_a_winner_is_not_put_ahead_of_what_has_no_answers_or_fails_a_check():
    definition = define(5, each=lambda i: {"formal": {"runs": i != 0}})
    results = studies.results_of(definition, judged(np.array([6.0, 3, -2, -2]), 12))
    told = summary(results)
    assert told.answer.startswith("“Sample 1”") and told.sure[0].endswith("Not compared: “Sample 0” and “Sample 4”.")
    assert re.match("“Sample 1” .*has the highest estimate", summary(replace(results, above={})).answer)


def test_no_winner_is_named_across_sets_however_many_the_stimuli():
    assert "fall into 2 sets" in summary(replace(studies.many_in_two_sets(), above={})).answer


def with_rates(results, means):
    theta = [
        score.model_copy(update={"win_rate": WinRate(mean=mean, lower=mean - 0.1, upper=mean + 0.1)})
        for score, mean in zip(results.posterior.theta, means, strict=True)
    ]
    return edited(results, theta=theta)


def test_the_chart_leads_with_win_rates_and_the_headline_tells_when_the_scores_lead_elsewhere():
    results = with_rates(studies.clear_winner(), [0.55, 0.7, 0.4, 0.35])
    (figure,) = scores.blocks(results)
    first = figure.draw.keywords["rows"][0]
    assert (figure.title, first.name, first.columns[0]) == ("Win rates · d", "Sample 1", "70%  [60%, 80%]")
    assert summary(results).answer == (
        "“Sample 0” comes first, clearly ahead of the rest. “Sample 1” wins most often: it is chosen 70% of the time."
    )


def test_better_never_goes_against_most_people_without_saying_so():
    first, *others = studies.clear_winner().posterior.verdicts
    assert "most people" not in summary(studies.clear_winner()).sure[0]
    results = edited(studies.clear_winner(), verdicts=[first.model_copy(update={"chosen": 0.4}), *others])
    assert f"most people put “Sample {first.b[1]}” first" in summary(results).sure[0]


def test_under_a_reversed_question_the_winner_is_not_said_to_be_chosen():
    results = studies.results_of(define(3, [PAIR | {"reverse": True}]), judged(np.array([2.0, 1, -3]), 12))
    assert summary(results).answer.startswith("“Sample 2” (passed over 9")
    assert scores.blocks(results)[0].draw.keywords["axis"] == "How often it is passed over"


def test_where_nothing_is_separated_no_winner_is_named():
    tied = [sitting(p, [pair(0, 1, ("left", "right")[p % 2])]) for p in range(6)]
    said = summary(studies.results_of(define(2), tied)).answer
    assert said == "The answers so far put none clearly ahead of another."


def test_win_rates_of_different_sets_are_not_plotted_on_one_scale():
    rng, definition = np.random.default_rng(0), define(4, [PAIR, *probes(1)], lambda i: {"set": "ab"[i // 2]})
    answers = [pair(0, 1, "left"), pair(2, 3, "left"), *(yes_no(rng, 0, 0.0, f"s{i}") for i in range(4))]
    (figure,) = scores.blocks(studies.results_of(definition, [sitting(0, answers)]))
    assert (figure.title, figure.draw.keywords["header"][0]) == ("Scores · d", "Win rate [95% interval]")


def test_a_divided_contrast_is_not_told_as_no_difference():
    results = studies.clear_winner()
    divided = [d.model_copy(update={"verdict": "divided"}) for d in results.posterior.contrasts.differences]
    assert "By group, people are divided." in summary(edited(results, "contrasts", differences=divided)).also


def test_a_reliability_is_judged_as_it_is_printed():
    said = summary(edited(studies.self_report(), "uncertainty", reliability={"d": 0.797})).sure[1]
    assert "tell people apart well. They capture about 80% " in said


@pytest.mark.parametrize(
    ("mean", "words"),
    [(0.5, "to the left, by 0.50"), (-0.5, "to the right, by 0.50 (95% interval 0.30 to 0.70)"), (0.1, "No lean")],
)
def test_a_lean_is_told_only_where_it_is_clear_and_to_its_own_side(mean, words):
    side = Estimate(mean=mean, sd=0.1, lower=mean - 0.2, upper=mean + 0.2)
    assert words in respondents.blocks(edited(studies.clear_winner(), "disagreement", side=side))[0].text


def test_the_camps_table_accounts_for_everyone():
    results = studies.two_camps()
    people = [
        person.model_copy(update={"camp": 0 if n > 2 else None})
        for n, person in enumerate(results.posterior.respondents)
    ]
    assert camps.blocks(edited(results, respondents=people))[-1].caption == "In no camp for sure: 3 respondents."


def test_separate_sets_are_not_said_to_be_all_linked():
    definition = define(4, each=lambda i: {"set": "ab"[i // 2]})
    results = studies.results_of(definition, [sitting(0, [pair(0, 1, "left"), pair(2, 3, "left")])])
    assert comparisons.blocks(results)[0].caption.endswith("within each set, and not across sets.")
    assert "times" not in burden.blocks(results)[0].caption


def test_those_who_leave_at_once_count_in_the_curve_of_sittings_still_going():
    sittings = [sitting(p, [pair(0, 1, "left")] * length) for p, length in enumerate([1, 1, 1, 3, 3, 3])]
    assert burden_curves(sittings).going.y.tolist() == [1, 0.5, 0.5]


def test_slowing_is_not_carried_on_past_the_end_of_the_sittings():
    name, value, _ = burden.blocks(studies.clear_winner())[-1].rows[-1]  # from 2 seconds to 7
    assert name.endswith("question 1 to 6") and int(value.partition("%")[0]) == pytest.approx(250, abs=20)


def test_sittings_of_one_answer_are_not_said_to_lack_their_order():
    assert [type(block).__name__ for block in burden.blocks(studies.one_answer())] == ["Table"]
