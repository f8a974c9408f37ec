"""One sitting: what it shows, and when it ends."""

from collections import Counter
from itertools import cycle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.adaptive.live import refresh
from engine.adaptive.sitting import OpenSitting
from engine.simulation.studies import finish
from engine.study.records import Answer, Presentation, Study
from tests.engine.adaptive.people import judge, run, shown_in, sit
from tests.engine.analysis.simulate import PAIR, define, number, probes, sitting

TRUTH = np.linspace(-2.5, 2.5, 20)


def careful(seed=0, **more):
    return judge(np.random.default_rng(seed), TRUTH, **more)


def opened(definition, **more):
    rng = np.random.default_rng(0)
    return OpenSitting(refresh(Study(definition), None, rng), rng, **more)


@settings(max_examples=30, deadline=None, derandomize=True)
@given(
    stimuli=st.integers(0, 9),
    sets=st.integers(1, 3),
    kinds=st.lists(st.sampled_from(["pair", "yesno"]), min_size=1, max_size=3),
    about_oneself=st.booleans(),
    goal=st.sampled_from(["scores", "best"]),
    choice=st.sampled_from(["adaptive", "random", "every"]),
    replies=st.lists(st.integers(0, 2), min_size=1, max_size=7),
)
def test_any_design_and_any_answers_keep_the_rules(stimuli, sets, kinds, about_oneself, goal, choice, replies):
    kinds = [kind.replace("pair", "statement") for kind in kinds * 2] if about_oneself else kinds
    questions = [q | {"kind": kinds[i], "dimension": "de"[i % 2]} for i, q in enumerate(probes(len(kinds)))]
    definition = define(
        stimuli, questions, lambda i: {"set": str(i % sets), "formal": {"compiles": i != 4}, "retired": i == 5},
        measures="respondents" if about_oneself else "stimuli", goal={"kind": goal},
        sitting={"choice": choice, "max_questions": 25},
    )  # fmt: skip
    now, values, bounds = opened(definition), cycle(replies), []
    while shown := now.pending:
        bounds.append(now.at_most)
        now.answer(Answer(shown, (*shown.options, "skip")[next(values)], 2.0))
    assert now.ending
    assert all(bound >= len(bounds) - step for step, bound in enumerate(bounds))
    assert bounds == sorted(set(bounds), reverse=True)
    fresh = [shown for shown in shown_in(now) if shown.purpose not in ("repeat", "reversal")]
    assert len({shown.content for shown in fresh}) == len(fresh)
    assert not {"s4", "s5"} & {name for shown in fresh for name in shown.stimuli}
    assert all(number(s.left) % sets == number(s.right) % sets for s in fresh if s.kind == "pair")


def test_a_fifth_is_random_sides_are_balanced_and_no_stimulus_dominates():
    definition = define(20, goal={"kind": "best"}, sitting={"min_questions": 40})
    study, _ = run(definition, lambda rng: judge(rng, TRUTH), 5)
    purposes = Counter(shown.purpose for shown in shown_in(*study.sittings))
    assert purposes["random"] == pytest.approx(40, abs=4)
    assert purposes["reversal"] >= 5
    assert [len(each.answers) for each in study.sittings] == [40] * 5
    for shown in map(shown_in, study.sittings):
        lefts, rights = Counter(s.left for s in shown), Counter(s.right for s in shown)
        assert max(abs(lefts[name] - rights[name]) for name in lefts | rights) <= 3
        assert max((lefts + rights).values()) <= 12
        thrice = zip(shown, shown[1:], shown[2:], strict=False)
        assert not any(set(a.stimuli) & set(b.stimuli) & set(c.stimuli) for a, b, c in thrice)


def test_respondents_overlap_even_among_very_many_stimuli():
    truth = np.random.default_rng(0).normal(size=300)
    study, _ = run(define(300, sitting={"max_questions": 10}), lambda rng: judge(rng, truth), 6)
    assert max(Counter(shown.content for shown in shown_in(*study.sittings)).values()) >= 3


def test_every_pair_is_asked_equally_often_when_the_study_says_so():
    definition = define(6, sitting={"choice": "every", "max_questions": 5})
    study, _ = run(definition, lambda rng: judge(rng, TRUTH), 6)
    asked = Counter(shown.content for shown in shown_in(*study.sittings) if shown.purpose == "random")
    assert len(asked) == 15
    assert max(asked.values()) - min(asked.values()) <= 1


def test_the_same_seed_asks_the_same_and_another_does_not():
    first, same, other = (shown_in(sit(define(20), careful(), seed)) for seed in (1, 1, 2))
    assert first == same != other


def test_a_rebuilt_sitting_shows_what_was_pending_and_repeats_nothing():
    whole = sit(define(5), careful())
    rebuilt = opened(define(5), answers=whole.answers[:4], pending=whole.answers[4].presentation)
    assert rebuilt.pending == whole.answers[4].presentation
    fresh = [shown.content for shown in shown_in(finish(rebuilt, careful())) if shown.purpose in ("adaptive", "random")]
    assert (len(fresh), len(set(fresh)), rebuilt.ending) == (10, 10, "nothing_left")


def test_a_returning_respondent_sees_a_pair_again_only_in_another_context():
    earlier = [sitting(0, sit(define(4), careful()).answers)]
    assert opened(define(4), earlier=earlier).ending == "nothing_left"
    assert opened(define(4), earlier=earlier, context="outdoors").pending


def test_an_answer_to_something_else_is_refused():
    now = opened(define(4))
    for wrong in (Answer(now.pending, "yes"), Answer(Presentation("pair", "q", left="x", right="y"), "left")):
        with pytest.raises(ValueError, match="does not answer"):
            now.answer(wrong)
    assert not now.answers


def test_minutes_are_counted_from_the_answers():
    ended = sit(define(20, sitting={"max_minutes": 1}), careful(seconds=lambda _: 7))
    assert (ended.ending, len(ended.answers)) == ("max_minutes", 9)


@pytest.mark.parametrize("reply", [careful(seconds=lambda _: 0.2), lambda shown: Answer(shown, "left", 2.5)])
def test_rushing_or_keeping_to_one_side_ends_the_sitting_after_one_reminder(reply):
    now, reminders = opened(define(20)), []
    while now.pending:
        now.answer(reply(now.pending))
        reminders += [len(now.answers)] * now.reminder_due
    assert now.ending == "inattention"
    assert len(reminders) == 1
    assert reminders[0] + 3 <= len(now.answers) <= 16


def test_someone_who_heeds_the_reminder_may_finish():
    seconds = iter([0.2] * 4 + [2.5] * 40)
    assert sit(define(20), careful(seconds=lambda _: next(seconds))).ending == "max_questions"


def test_sentinels_come_sooner_for_someone_who_fails_one_and_can_end_the_sitting():
    sentinels = [{"question": "q", "left": "s0", "right": f"s{i}", "answer": "right"} for i in range(15, 20)]
    definition, attending = define(20, sentinel=sentinels), careful()

    def reply(passes):
        def answer(shown):
            if shown.purpose != "sentinel":
                return attending(shown)
            return Answer(shown, "left" if (shown.right == "s0") == passes else "right", 2.5)

        return answer

    passed, failed = sit(definition, reply(True)), sit(definition, reply(False))
    shares = [np.mean([shown.purpose == "sentinel" for shown in shown_in(each)]) for each in (passed, failed)]
    assert (passed.ending, failed.ending) == ("max_questions", "inattention")
    assert 0 < 1.5 * shares[0] < shares[1]


def test_with_several_dimensions_none_is_starved():
    weak = {**probes(1)[0], "dimension": "e", "slope": 0.2, "threshold": 0.0}
    asked = [shown.question for shown in shown_in(sit(define(20, [PAIR, weak]), careful()))]
    assert max(map(len, "".join("|" if name == "q0" else "." for name in asked).split("|"))) <= 9
