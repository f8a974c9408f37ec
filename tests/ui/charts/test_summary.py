import re
from dataclasses import replace

import numpy as np

from engine.analysis.summaries.pairs import ABOVE, BELOW, WITHHELD
from engine.analysis.summaries.signs import commonest, own_signs
from engine.messages import Message
from tests import example_results as studies
from tests.engine.analysis import misfits
from tests.engine.analysis.simulate import choices, define, judged, probes, sitting
from ui.charts.blocks import Text
from ui.charts.kinds import signs
from ui.charts.sections import grade, quality, scores
from ui.charts.sections.grade import REMEDIES
from ui.charts.summary import summary
from ui.charts.targets import components_on, dimension_name, verdicts_on
from ui.report.methods import methods


def everything(results):
    return " ".join(block.text for block in summary(results).blocks() if isinstance(block, Text))


def test_a_clear_winner_is_named_with_what_it_rests_on():
    results = studies.clear_winner()
    told, rate = summary(results), results.posterior.theta[0].win_rate.mean
    assert told.question == results.definition.questions[0].text
    assert told.answer == f"“Sample 0” (chosen {rate:.0%} of the time) comes first, clearly ahead of the rest."
    assert told.sure[-1].startswith("This rests on 72 answers from 12 respondents.")
    needed = results.posterior.progress.respondents_needed
    assert told.next == [f"Collect answers from about {needed} more respondents, to measure each one precisely."]
    first = told.chart.draw.keywords["rows"][0]
    assert (first.name, first.columns) == ("Sample 0", [f"{rate:.0%}", "1"])


def test_staff_hear_that_they_may_stop_only_where_most_of_the_order_is_clear_and_nothing_warns():
    def told(results, *warnings):
        return summary(replace(results, posterior=results.posterior.model_copy(update={"warnings": warnings})))

    apart = studies.results_of(define(4), judged(np.array([4.0, 2, -2, -4]), 12))
    assert "order is clear: " in told(apart).sure[0] and told(apart).next[1].startswith("Or stop now")
    assert not told(apart, Message("warning.unconverged")).next[1:]
    close = told(studies.clear_winner())
    assert close.sure[0].startswith("Much of the order is unsure: the answers clearly separate 3 of 6")
    assert not close.next[1:]


def test_camps_lead_in_place_of_a_winner():
    told = summary(studies.two_camps())
    assert told.answer.startswith("People fall into 2 camps") and "Sample" not in everything(studies.two_camps())
    assert "People take opposite sides" in told.sure[0] and len(told.chart.draw.keywords["series"]) == 2


def test_no_winner_is_named_across_sets_and_an_import_is_sent_to_the_kiosk():
    told = summary(studies.many_in_two_sets())
    assert told.answer == "Sets with a clear winner: 0 of 2. Each set is on a scale of its own."
    assert told.sure[0].endswith("Not compared: “Sample 140”.") and "of 4,830 pairs" in told.sure[0]
    assert told.sure[1].endswith("Imported answers cannot show how fairly they were asked.")
    graded = grade.headline(studies.many_in_two_sets())
    assert "grade D" in graded and graded.endswith("For grade C, ask in the kiosk.")
    assert "grade" not in everything(studies.many_in_two_sets())
    assert [row.name[:5] for row in told.chart.draw.keywords["rows"]] == ["Set 1", "Set 2"]


def test_in_many_sets_the_conditions_lead():
    told = summary(studies.graded_systems())
    assert told.answer.startswith("By condition, the clearest difference") and told.answer not in told.also
    assert {row.name for row in told.chart.draw.keywords["rows"]} == {"old", "<b>house", "new"}


def test_a_condition_that_wins_in_too_few_sets_is_named_with_what_is_lacking():
    def told(truth):
        rng, sets = np.random.default_rng(1), ((0, 1, 2), (3, 4, 5))
        definition = define(6, each=lambda i: {"set": f"text {i // 3}", "condition": "abc"[i % 3]})
        sittings = [sitting(p, [a for own in sets for a in choices(rng, truth, 3, own)]) for p in range(30)]
        return summary(studies.results_of(definition, sittings)).answer

    ahead = told(np.array([0, 1.2, 0, 0, 2.4, 0.5]))
    assert ahead.startswith("By condition, “b” has the highest win rate on these stimuli") and "more stimuli" in ahead
    assert told(np.zeros(6)) == "No difference by condition is clear."


def test_two_respondents_are_said_to_be_too_few():
    results = studies.results_of(define(3), judged(np.array([3.0, 0, -3]), 2))
    assert summary(results).warnings[0] == "Only 2 respondents so far: too few to tell how others would answer."


def test_stimuli_that_answers_do_not_link_are_not_called_sets():
    sittings = judged(np.array([1.0, 0, 1, 0]), 2)
    apart = [[a for a in s.answers if set(a.presentation.stimuli) in ({"s0", "s1"}, {"s2", "s3"})] for s in sittings]
    told = summary(studies.results_of(define(5), [sitting(p, own) for p, own in enumerate(apart)]))
    assert (
        told.answer.startswith("It is too early for one order") and told.sure[0] == "Not asked about yet: “Sample 4”."
    )
    assert not any("link" in warning for warning in told.warnings)


def test_it_is_too_early_while_some_are_unasked_and_none_is_ahead():
    told = summary(studies.results_of(define(5), judged(np.zeros(3), 1)))
    assert told.answer.startswith("It is too early for one order")
    assert told.sure[0] == "Not asked about yet: “Sample 3” and “Sample 4”."
    bars = told.chart.draw.keywords["bars"]
    assert [bar.label for bar in bars] == ["judged 2 times"] * 3 + ["not asked yet"] * 2
    assert not any(bar.value or bar.whole for bar in bars)  # a bar would be read as votes
    assert not any("link" in warning for warning in told.warnings)


def test_one_person_is_not_a_typical_respondent():
    results = studies.self_report()
    one = results.posterior.observations.model_copy(update={"respondents": 1})
    told = summary(replace(results, posterior=results.posterior.model_copy(update={"observations": one})))
    assert "typical" not in told.answer and told.sure[0].startswith("Only 1 respondent so far")


def test_an_id_stands_only_where_the_wording_does_not_tell_a_stimulus_apart():
    texts = ["Calm\n sea", "twin", "twin", "x" * 70 + "a", "x" * 70 + "b"]
    names = define(5, each=lambda i: {"text": texts[i]}).stimulus_names
    assert list(names.values()) == ["Calm sea", "twin (s1)", "twin (s2)", *(f"{'x' * 59}… (s{i})" for i in (3, 4))]


def test_the_remedy_is_for_what_the_next_level_lacks():
    results = studies.clear_winner()
    needs = [
        need.model_copy(
            update={"status": "unmet" if need.need.code == "need.adaptive" or need.level == "A+" else "met"}
        )
        for need in results.posterior.grade.needs
    ]
    given = results.posterior.grade.model_copy(update={"level": "B", "needs": needs})
    told, _ = grade.blocks(replace(results, posterior=results.posterior.model_copy(update={"grade": given})))
    assert told.text.endswith("For grade A: let Binquire choose the questions adaptively.")
    assert {need.need.code for need in needs} == set(REMEDIES)


def test_the_grades_evidence_names_a_factor_as_the_charts_do():
    named = define(4, group=[{"label": "a"}, {"label": "b"}])
    sittings = [sitting(p, own.answers, "ab"[p % 2]) for p, own in enumerate(judged([1, 0, 0, -1], 50, 6))]
    *_, planned, alike, reported = grade.blocks(studies.results_of(named, sittings))[1].rows
    assert planned[-1] == 'group: "a", "b"'
    assert alike[-1].endswith(" by group") and reported[-1] == "see the contrasts by group"


def test_self_report_names_the_higher_group_and_no_person():
    told = summary(studies.self_report())
    assert told.also[0].startswith(
        "By group, the clearest difference is that “ill” is higher than “well” on “d”. The gap is 1."
    )
    assert "“r" not in everything(studies.self_report())


def test_the_signs_are_those_that_the_simulated_people_would_show():
    """Those ill are at 3 and the others at 0, and the six thresholds run from 0 to 5."""
    results = studies.self_report()
    found = commonest(results.fit, "d", results.fit.questions, range(24))
    rows = {sign.question: sign.share for sign in found}
    assert [row.values[0] for row in scores.blocks(results)[0].draw.keywords["rows"]] == list(rows.values())
    for question in results.definition.questions:
        given = [a.value for s in results.study.sittings for a in s.answers if a.presentation.question == question.id]
        assert rows[question.id].lower < given.count("yes") / len(given) < rows[question.id].upper
    counts = [sum(answer.value == "yes" for answer in own.answers) for own in results.study.sittings]
    told, bands = (
        summary(results),
        [sum(low <= n <= low + size for n in counts) for low, size in ((5, 1), (2, 2), (0, 1))],
    )
    assert told.answer.startswith(f"{bands[0]} of 24 respondents show many of the 6 signs of “d”.")
    assert [bar.value for bar in told.chart.draw.keywords["bars"]] == bands
    assert abs(int(re.search(r"typical one shows about (\d)", told.answer)[1]) - np.median(counts)) <= 0.5
    assert {code: int(n) for code, n in signs.blocks(results)[0].rows} == {f"r{p}": n for p, n in enumerate(counts)}


def test_signs_that_were_not_asked_about_are_estimated_with_an_interval_that_holds():
    whole, rng = studies.two_visits(), np.random.default_rng(0)
    first = [own for own in whole.study.sittings if own.visit == "pre"]
    halved = [replace(own, answers=tuple(rng.permutation(own.answers)[:6])) for own in first]
    fit = studies.results_of(whole.definition, halved).fit
    own = own_signs(fit, "d", fit.questions, range(40), rng)
    given = {each.respondent.code: sum(answer.value == "yes" for answer in each.answers) for each in first}
    truth = np.array([given[target.name] for target in fit.targets])
    lower, upper = np.quantile(own.counts, [0.025, 0.975], axis=0)
    assert set(own.asked) == {6} and np.mean((lower <= truth) & (truth <= upper)) >= 0.9
    assert abs(own.counts.mean(0) - truth).mean() < abs(2 * own.shown - truth).mean()


def test_questions_that_nobody_has_answered_yet_are_not_passed_over_in_silence():
    whole = studies.self_report()
    assert "so far" not in summary(whole).answer
    first = whole.study.sittings[0]
    told = summary(studies.results_of(whole.definition, [replace(first, answers=first.answers[:3])]))
    assert told.answer.endswith("Only 3 of the 6 questions have been answered so far.")


def test_a_no_to_a_reversed_question_is_a_sign():
    results = studies.self_report()
    turned = replace(results.fit, slopes=-results.fit.slopes, thresholds=-results.fit.thresholds)
    before, after = (scores.blocks(replace(results, fit=fit))[0].draw.keywords["rows"] for fit in (results.fit, turned))
    assert [row.columns for row in after] == [[row.columns[0].replace("say yes", "say no")] for row in before]


def test_an_empty_study_claims_nothing():
    told = summary(studies.empty())
    assert (told.answer, told.chart) == ("There are no answers yet.", None) and not (told.sure or told.warnings)


def test_the_matrix_agrees_with_the_exported_ranks_where_only_neighbours_are_listed():
    results = studies.many_in_two_sets()
    ranks = {rank.target: (rank.lower, rank.upper) for rank in results.posterior.ranks}
    for part in components_on(results, "d"):
        matrix = verdicts_on(results, "d", part)
        names, cells = matrix.names, matrix.cells
        assert [(1 + np.sum(row == BELOW), 70 - np.sum(row == ABOVE)) for row in cells] == [ranks[n] for n in names]
        assert (cells == ABOVE).any()


def test_a_stimulus_that_fails_a_check_is_not_in_the_matrix():
    results = studies.hostile()
    names = verdicts_on(results, "<i>d</i>", components_on(results, "<i>d</i>")[0]).names
    assert set(names) == set(studies.HOSTILE[:5])


def test_a_trial_leads_with_the_change_and_with_how_the_groups_differed_in_it():
    told = summary(studies.two_visits())
    everyone, (groups, *rest) = told.sure[0], told.also
    assert told.answer == "On average, scores clearly fell from “pre” to “post”."
    assert everyone.startswith("From “pre” to “post”, the mean of “d” changed by \u22120.") and "clear fall" in everyone
    assert groups.startswith("The groups changed differently.") and "“treated” by \u22121." in groups
    assert not any("by visit" in sentence.lower() or "by group" in sentence.lower() for sentence in rest)


def test_a_dimension_named_after_its_only_question_goes_by_the_wording():
    questions = [{"id": "q", "kind": "pair", "dimension": "q", "text": "Which is calmer?"}, *probes(1)]
    results = studies.results_of(define(3, questions), judged(np.array([3.0, 0, -3]), 4))
    assert dimension_name(results, "q") == summary(results).question == "Which is calmer?"


def test_a_goal_not_yet_reached_still_names_the_best_so_far():
    definition = define(3, goal={"kind": "best", "margin": 0.01, "confidence": 0.9999})
    results = studies.results_of(definition, judged(np.array([1.0, 1.0, -3]), 4))
    (kept,) = results.posterior.best["d"].targets
    told = summary(results)
    assert (
        told.answer.startswith(f"The best so far: “Sample {kept[1]}”")
        and "to be 99.99% sure of the best" in told.next[0]
    )
    assert [row.name for row in told.chart.draw.keywords["rows"] if row.columns[2] == "ahead"] == [f"Sample {kept[1]}"]


def test_the_best_is_never_said_to_be_certain():
    results = studies.results_of(define(3, goal={"kind": "best"}), judged(np.array([6.0, 0, -3]), 16))
    told = summary(results)
    assert results.posterior.best["d"].probability == 1
    assert told.answer.startswith("The best: “Sample 0”") and told.sure[0].startswith("It is >99% likely")
    assert "more than 57 times in 100" in told.sure[0]  # the margin, 0.3 in log-odds


def test_a_rival_without_answers_puts_the_goal_at_nought():
    results = studies.results_of(define(4, goal={"kind": "best"}), judged(np.array([1.0, 0, -1]), 6))
    assert results.posterior.progress.share == 0 and "too early to say" in summary(results).next[0]


def test_a_policy_that_overrules_the_scores_is_told_and_orders_its_table():
    def each(i):
        return {"formal": {"runs": i != 1}, "structured": {"speed": i}}

    definition = define(4, each=each, policy={"order": ["speed", "d"]})
    results = studies.results_of(definition, judged(np.array([3.0, 1, -1, -3]), 4))
    assert summary(results).also[0] == (
        "The study's policy gives first place to “Sample 3”. Out of the running for failing a hard check: “Sample 1”."
    )
    assert [row[0] for row in quality.blocks(results)[0].rows] == [f"Sample {i}" for i in (3, 2, 0, 1)]
    assert "Hard checks first, then speed" in " ".join(methods(results))


def test_a_failed_check_is_told_in_place_of_the_finding():
    circle = misfits.pairs(np.random.default_rng(0), 3, 100, circle=(0, 1, 2))
    results = studies.results_of(circle.definition, circle.sittings)
    told = summary(results)
    assert told.answer == "No finding can be given: the answers do not fit one scale." and not told.also
    assert told.next[0].startswith("More answers alone will not mend a failed check.")
    bars = told.chart.draw.keywords["bars"]  # each wins once, and loses once
    assert sorted(bar.name[:8] for bar in bars) == sorted(bar.name[-8:] for bar in bars) and len(bars) == 3
    assert "choices follow no single order" in told.warnings[0]
    assert (
        verdicts_on(results, "d", components_on(results, "d")[0]).count(WITHHELD) == 3 and not results.above["d"].any()
    )
    assert "the check of transitivity failed" in " ".join(methods(results))


def test_no_change_is_told_where_a_question_shifted_between_visits():
    study, _ = misfits.self_report(np.random.default_rng(7), 10, visits=2, shift=2.5)
    told = summary(studies.results_of(study.definition, study.sittings))
    assert told.answer.endswith("so no change is reported.") and not any("visit" in said for said in told.also)
    assert any(f'visit to visit: "{study.definition.question_by_id["q2"].text}"' in said for said in told.warnings)
