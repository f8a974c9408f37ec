import tomllib

import pytest

from engine.study.parsing import all_problems, parse
from engine.study.validation.cross_check import cross_check
from ui.i18n.language import set_language
from ui.i18n.wording import english, word

STIMULI = 'stimulus = [{id = "a", text = "A"}, {id = "b", text = "B"}]\n'
PAIR = 'question = [{id = "q", kind = "pair", text = "Which?"}]\n'
SELF = 'measures = "respondents"\n'


def problems(text):
    definition, faults = parse(tomllib.loads(text if "title" in text else f'title = "T"\n{text}'))
    return [english(problem) for problem in all_problems(faults, cross_check(definition) if definition else [])]


def yesno(extra):
    return f'question = [{{id = "q", kind = "yesno", text = "Rested?", {extra}}}]\n'


@pytest.mark.parametrize(
    "text",
    [
        PAIR + STIMULI,
        SELF + yesno("slope = 2, threshold = 0, reverse = false") + "stimulus = []",
        SELF + yesno("slope = -1.5, threshold = 0.2, reverse = true") + STIMULI + 'goal = {kind = "best", keep = 9}',
        'question = [{id = "q", kind = "grade", text = "How good?"}]\n' + STIMULI + 'goal = {kind = "labels"}',
        PAIR + STIMULI + "sitting = {max_questions = 2}",
        PAIR + STIMULI + 'sentinel = [{question = "q", left = "a", right = "b", answer = "left"}]',
    ],
)
def test_a_sound_definition_has_no_problems(text):
    assert problems(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (PAIR + STIMULI + "goal = {precison = 0.2}", 'goal.precison: unknown key. Did you mean "precision"?'),
        (PAIR + STIMULI + "kiosk = {lab = {zzz = 1}}", "kiosk.lab.zzz: unknown key. Remove it; the keys here are auto"),
        (PAIR + STIMULI + "goal = {precision = 0}", 'goal.precision: "0" will not do; it must be greater than or'),
        (PAIR + STIMULI + "goal = {precision = 1e300}", "it must be less than or equal to 1000"),
        (PAIR + STIMULI + f"sitting = {{max_questions = {10**30}}}", "sitting.max_questions"),
        (PAIR + STIMULI + "goal = {margin = nan}", "goal.margin"),
        (PAIR + STIMULI + "goal = {confidence = 0.5}", '"0.5" will not do; it must be greater than 0.5.'),
        (PAIR + STIMULI + 'goal = {kind = "all"}', 'it must be "scores", "best", "labels", "personal" or "cutoff".'),
        (PAIR + STIMULI + "goal = 3", "write it as a table"),
        (PAIR + STIMULI + "sitting = {min_questions = 9, max_questions = 5}", "9 is above max_questions"),
        (PAIR + STIMULI + 'goal = {kind = "best", keep = 2}', "keeping 2 of 2"),
        (STIMULI, "question: there is none"),
        (STIMULI + 'question = {id = "q", kind = "pair", text = "?"}', "under [[question]]"),
        (PAIR, "stimulus: there is none"),
        (PAIR + 'stimulus = [{id = "a", text = "A"}, {id = 7, text = "B"}]', "write text in quotes"),
        (PAIR + 'stimulus = [{id = "a", text = "A"}, {id = "b"}]', 'stimulus "b": there is nothing to show'),
        (PAIR + 'stimulus = [{id = "a", text = "A"}, {id = "b", text = "B", set = "x"}]', "two stimuli in one set"),
        (SELF + PAIR, "a pair compares stimuli"),
        (STIMULI + PAIR.replace("pair", "statement"), "a statement is about oneself"),
        (SELF + PAIR.replace("pair", "statement"), "two at a time"),
        (SELF + yesno("slope = 1"), "slope has no threshold"),
        (SELF + yesno("threshold = 1"), "threshold has no slope"),
        (SELF + yesno("slope = 0, threshold = 1"), "measures nothing"),
        (SELF + yesno("slope = 1e-300, threshold = 1"), "a slope of 1e-300 measures nothing"),
        (SELF + yesno("slope = -1e6, threshold = 1"), "a slope is within ±100"),
        (SELF + yesno("slope = 1, threshold = 1e300"), "a threshold within ±1000"),
        (SELF + yesno('slope = "steep"'), 'question 1 ("q"), slope: "steep" will not do; write a number'),
        (SELF + yesno("slope = [1, 2], threshold = 1"), 'one number for each of "score"'),
        (SELF + yesno("slope = 1, threshold = 1, reverse = true"), "reverse is true but slope is positive"),
        (PAIR + STIMULI + 'sentinel = [{question = "x", answer = "yes"}]', 'sentinel 1: there is no question "x"'),
        (PAIR + STIMULI + 'sentinel = [{question = "q", left = "a", right = "z", answer = "left"}]', 'stimulus "z"'),
        (PAIR + STIMULI + 'sentinel = [{question = "q", left = "a", right = "b", answer = "no"}]', '"left" or "right"'),
        (PAIR + STIMULI + 'policy = {order = ["scor"]}', 'Did you mean "score"?'),
        (PAIR + STIMULI + 'practice = [{question = "q"}]', "practice 1"),
    ],
)
def test_one_fault_gets_one_message(text, expected):
    (problem,) = problems(text)
    assert expected in problem


def test_each_dimension_needs_a_question_of_its_own():
    found = problems(SELF + yesno('dimension = "sleep", also = ["mood"]'))
    assert [problem.split(":")[0] for problem in found] == ['dimension "sleep"', 'dimension "mood"']


def test_faults_of_shape_and_of_sense_are_listed_together():
    found = problems("""
        titel = "misspelt title"
        question = [{id = "q", kind = "pairs", text = "?"}, {id = "q", kind = "pair"}]
        stimulus = [{id = "a", text = "A", colour = "red"}, {id = "a", text = "B"}]
        sentinel = [{answer = "yes"}]
    """)
    assert sorted(problem.split(":")[0] for problem in found) == [
        'question 1 ("q"), kind', "question 1 and 2", 'question 2 ("q"), text', "sentinel 1, question",
        'stimulus 1 ("a"), colour', "stimulus 1 and 2", "titel", "title",
    ]  # fmt: skip


def test_a_mistyped_pin_is_not_shown():
    (problem,) = problems(PAIR + STIMULI + 'kiosk = {pin = "258"}')
    assert "kiosk.pin" in problem
    assert '"258"' not in problem


@pytest.mark.parametrize(
    ("limit", "expected"),
    [
        ("STIMULI", "4 stimuli"),
        ("SCORES", "8 scores"),
        ("LABELLED", "8 labels"),
        ("FAMILIES", "8 questions times sets"),
    ],
)
def test_limits_hold_for_products_too(monkeypatch, limit, expected):
    questions = [{"id": name, "kind": "yesno", "text": "?", "dimension": name} for name in "pq"]
    stimuli = [{"id": name, "text": name, "set": name} for name in "abcd"]
    definition = parse({"title": "T", "goal": {"kind": "labels"}, "question": questions, "stimulus": stimuli})[0]
    monkeypatch.setattr(f"engine.study.validation.cross_check.MOST_{limit}", int(expected[0]))
    assert cross_check(definition) == []
    monkeypatch.setattr(f"engine.study.validation.cross_check.MOST_{limit}", int(expected[0]) - 1)
    (problem,) = cross_check(definition)
    assert f"there are {expected}" in english(problem)


@pytest.mark.parametrize(
    ("keys", "start"),
    [
        ("goal = {precision = 0}", "When to stop > precision: "),
        ("sitting = {min_questions = 9, max_questions = 5}", "When to stop > min questions: "),
        ('kiosk = {keys = {left = "Leftish"}}', "Kiosk and PIN > left: "),
        ("languages = {sw = {}}", "Languages > Swahili: "),
        ('policy = {order = ["x"]}', "policy.order: "),
    ],
)
def test_the_window_names_the_editors_tab(keys, start):
    set_language("en")
    definition, faults = parse(tomllib.loads(f'title = "T"\n{PAIR}{STIMULI}{keys}'))
    (problem,) = faults + cross_check(definition)
    assert word(problem).startswith(start)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ('measures = "respondent"\n' + yesno("reverse = true"), "measures"),
        (PAIR.replace("pair", "Pairs") + STIMULI + 'practice = [{question = "q", left = "a", right = "b"}]', "kind"),
        (PAIR + 'attribute = [{id = "a", levels = 5}]\noptions = {forbid = [{a = 5}]}', "levels"),
        (PAIR + STIMULI.replace("]", ", {}]"), "id"),
    ],
)
def test_one_slip_is_one_problem(text, place):
    (problem,) = problems(text)
    assert problem.split(":")[0].endswith(place)
