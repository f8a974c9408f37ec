import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.study.definition import Definition
from engine.study.wording.advice import RULES, advise, check_wording
from engine.study.wording.patterns import CHINESE, ENGLISH
from resources import RESOURCES
from tests.protocols import defined, with_control


def faults(text, kind="yesno", language="en", **options):
    return [(advice.rule, advice.words) for advice in advise(text, kind, language, **options)]


@pytest.mark.parametrize(
    ("text", "kind", "found"),
    [
        ("Overall, is it excellent?", "yesno", [("local", "Overall"), ("concrete", "excellent")]),
        ("Would most people like it?", "yesno", [("local", "most people")]),
        ("Is it clear and friendly?", "yesno", [("one_thing", "and")]),
        ("Is it clear? Is it kind?", "yesno", [("one_thing", "Is it kind?")]),
        ("Which is better?", "pair", [("concrete", "better")]),
        ("I often feel tired.", "statement", [("time", "often")]),
        ("How many hours did you sleep?", "yesno", [("number", "How many")]),
        ("How tired are you?", "yesno", [("number", "How tired")]),
        ("Rate it from 1 to 10.", "yesno", [("number", "Rate"), ("number", "from 1 to 10")]),
        ("Is it not hard to read?", "yesno", [("negative", "not")]),
        ("Don’t you think it is pretty?", "yesno", [("leading", "Don’t you think")]),
        ("Why do you like it?", "yesno", [("yes_or_no", "Why")]),
        ("Is it pretty?", "pair", [("choice", "Is")]),
        ("Is it " + "very " * 24 + "red?", "yesno", [("long", "very red?")]),
        ("整體而言是否很優秀？", "yesno", [("local", "整體而言"), ("concrete", "優秀")]),
        ("总体来说，质量高吗？", "yesno", [("local", "总体来说"), ("concrete", "质量")]),
        ("它清楚而且友善嗎？", "yesno", [("one_thing", "而且")]),
        ("你經常頭痛或失眠嗎？", "yesno", [("time", "經常"), ("one_thing", "或")]),
        ("你昨晚睡了几小时？", "yesno", [("number", "几小时")]),
        ("哪一張比較好？", "pair", [("concrete", "比較好")]),
        ("你不想出門嗎？", "yesno", [("negative", "不想")]),
        ("難道你喜歡它？", "yesno", [("leading", "難道")]),
        ("你為什麼喜歡它？", "yesno", [("yes_or_no", "為什麼")]),
        ("這張漂亮嗎？", "pair", [("choice", "嗎")]),
    ],
)
def test_the_words_at_fault_are_pointed_at(text, kind, found):
    assert faults(text, kind) == found


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Is the picture in black and white?", "yesno"),
        ("Is the left one or the right one sharper?", "pair"),
        ('Does the pattern say "good and bad"?', "yesno"),
        ("Which one is better at showing the exit?", "pair"),
        ("Did you ever wake up last night?", "yesno"),
        ("Is your heart rate fast now?", "yesno"),
        ("你現在有沒有頭痛？", "yesno"),
        ("哪一個聲音比較柔和？", "pair"),
        ("哪一張比較好看？", "pair"),
        ("你最近三天有咳嗽嗎？", "yesno"),
        ("你今天有時間休息嗎？", "yesno"),
        ("哪一個和參考一樣？", "pair"),
        ("你現在覺得不舒服嗎？", "yesno"),
    ],
)
def test_a_sound_question_gets_no_advice(text, kind):
    assert faults(text, kind, about_oneself=True) == []


def test_a_past_needs_a_period_only_when_it_is_ones_own():
    assert faults("Did you sleep badly?", about_oneself=True) == [("time", "Did you")]
    assert faults("Did you see the exit?") == []


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("Overall, is it red?", "Is it red?"),
        ("Is it, in general, red?", "Is it red?"),
        ("Is it red on the whole?", "Is it red?"),
        ("Have you coughed lately?", "Have you coughed in the last 7 days?"),
        ("整體而言，它清楚嗎？", "它清楚嗎？"),
        ("你最近咳嗽嗎？", "你過去七天咳嗽嗎？"),
        ("你最近咳嗽吗？", "你过去七天咳嗽吗？"),
    ],
)
def test_a_mend_is_offered_where_swapping_words_is_enough(text, mended):
    assert [advice.mended for advice in advise(text, "yesno", "en")] == [mended]
    assert advise(mended, "yesno", "en") == ()


@pytest.mark.parametrize("patterns", [ENGLISH, CHINESE], ids=["en", "zh"])
def test_every_rule_has_an_example_that_passes(patterns):
    assert set(patterns.examples) == {pattern.rule for pattern in patterns.patterns} == set(RULES)
    for example in patterns.examples.values():
        assert faults(example, "pair" if example.startswith(("Which", "哪")) else "yesno", about_oneself=True) == []


def test_other_languages_are_said_to_be_unchecked():
    assert advise("Good or bad?", "yesno", "fr") is None
    assert advise("全体的に満足ですか", "yesno", "ja") is None


@pytest.mark.parametrize("demo", ["pictures", "sounds", "spoken", "tiredness"])
def test_the_demos_are_well_worded(demo):
    definition = Definition.model_validate(
        tomllib.loads((RESOURCES / "demos" / demo / "study.toml").read_text("utf-8"))
    )
    checked = [wording.advice for wording in check_wording(definition) if wording.advice is not None]
    assert checked and not any(checked)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["İ", "😀", " and ", "overall, ", "或", "不", "?", '"', "\n", "ever "])).map("".join))
def test_advice_always_points_inside_the_text(text):
    for advice in advise(text, "yesno", "en"):
        assert 0 <= advice.start < advice.end <= len(text)


def test_a_protocol_is_checked_part_by_part_with_its_background_questions_and_ratings():
    raw = with_control()
    raw["background"].append({"id": "pain", "text": "Have you been in pain lately?", "options": ["Yes", "No"]})
    raw["question"][-1] = raw["question"][-1] | {"text": "How clear and kind is it?"}
    rules = {each.question: [advice.rule for advice in each.advice] for each in check_wording(defined(raw))}
    assert (rules["age"], rules["pain"], rules["rate"], rules["t0"]) == ([], ["time"], ["one_thing"], ["time"])
