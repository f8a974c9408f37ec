"""Parts, background questions and arms in a definition: their checks, their projection, and edits of them."""

import pytest

from engine.study.definition import Definition
from engine.study.parsing import parse
from engine.study.parts import part_definitions
from engine.study.projection import project
from engine.study.records import Answer, Course, Presentation, Respondent, Sitting, Study
from engine.study.validation.cross_check import cross_check
from engine.study.versions.editing import forbidden_edits
from engine.study.versions.edition import Version, edition_of
from engine.study.versions.keys import changed_keys, flatten
from engine.study.versions.retiring import answered_definition, carry_over
from tests.protocols import AGE, RATING, TIRED, clinic, defined, with_control, wording
from ui.i18n.wording import english


def problems(raw):
    definition, faults = parse(raw)
    return " ".join(map(english, faults + (cross_check(definition) if definition else [])))


def with_part(raw, place, **keys):
    raw["part"][place] |= keys
    return raw


def test_each_part_is_a_valid_plain_definition():
    whole = defined(with_control())
    parts = part_definitions(whole)
    assert cross_check(whole) == []
    assert {name: (part.kind.targets, [q.kind for q in part.questions][:1]) for name, part in parts.items()} == {
        "gain": ("stimuli", ["pair"]),
        "loss": ("stimuli", ["pair"]),
        "rated": ("stimuli", ["grade"]),
        "self": ("respondents", ["yesno"]),
    }
    assert [(part.has_protocol, cross_check(part)) for part in parts.values()] == [(False, [])] * 4


def test_a_part_takes_the_studys_goal_key_by_key_also_once_stored():
    raw = with_part(clinic(goal={"precision": 0.5, "margin": 1}), 0, goal={"precision": 0.3})
    stored = Definition.model_validate_json(defined(raw).model_dump_json(exclude_none=True, exclude_defaults=True))
    goals = [(part.goal.precision, part.goal.margin) for part in part_definitions(stored).values()]
    assert goals == [(0.3, 1), (0.5, 1), (0.5, 1)]


def test_a_study_without_a_protocol_is_its_own_part_and_stores_no_new_key():
    study = Study(defined({"title": "T", "measures": "respondents", "question": TIRED}))
    assert project(study)[""] is study
    assert not any(key in study.definition.model_dump_json() for key in ("background", "arm", "part", "steps", "ends"))


def test_a_part_gets_its_own_answers_ending_and_sets():
    raw = with_part(clinic(), 0, sets=["old"])
    raw["stimulus"] += [{"id": name, "text": name, "set": "old"} for name in "ab"]
    pair, own = Answer(Presentation("pair", "gain", "", "a", "b"), "left"), Answer(Presentation("yesno", "t0"), "no")
    course = Course(("gain", "self"), {"gain": "max_questions"})
    parts = project(
        Study(defined(raw), (Sitting("s", Respondent("r", "r"), (pair, own), ending="left", course=course),))
    )
    assert {name: [(s.answers, s.ending) for s in part.sittings] for name, part in parts.items()} == {
        "gain": [((pair,), "max_questions")],
        "loss": [],
        "self": [((own,), "left")],
    }
    assert [len(part.definition.stimuli) for part in parts.values()] == [2, 6, 0]


@pytest.mark.parametrize(
    ("raw", "said"),
    [
        (clinic(background=[AGE | {"ineligible": ["under18"]}]), 'Did you mean "under 18"?'),
        (clinic(background=[AGE | {"options": ["under 18"]}]), "from 2 to 12 options"),
        (clinic(background=[AGE | {"options": ["under 18", "skip"]}]), "stands for no answer"),
        (clinic(background=[AGE, AGE]), 'duplicate id "age"'),
        (clinic(allocation={"within": ["ages"]}), 'Did you mean "age"?'),
        (with_part(clinic(), 0, arms=["gian"]), 'there is no arm "gian"'),
        (with_part(clinic(), 0, questions=["gain", "loss"]), 'in the parts "gain", "loss"'),
        (with_part(clinic(), 2, questions=["t0"]), 'question "t1": it is in no part'),
        (with_part(clinic(), 0, measures="respondents"), "a pair compares stimuli"),
        (with_part(clinic(), 0, sitting={"min_questions": 9, "max_questions": 5}), 'part "gain": sitting.min_q'),
        (with_part(clinic(), 0, goal={"precison": 1}), 'Did you mean "precision"?'),
        (with_part(with_control(), 2, arms=["control", "gain"]), "only in a control arm"),
        (with_part(with_control(), 2, arms=[]), "only in a control arm"),
        ({"title": "T", "measures": "respondents", "question": [RATING]}, "only in a control arm"),
        (with_control(question=[*clinic()["question"], RATING | {"steps": 12}]), "less than or equal to 11"),
        (clinic(languages={"sw": {"questions": {q["id"]: "?" for q in clinic()["question"]}}}), '"18 to 39"'),
    ],
)
def test_a_fault_is_named(raw, said):
    assert said in problems(raw)


def test_edits_of_one_part_on_two_laptops_combine():
    def adding(name):
        raw = clinic()
        raw["question"].append(TIRED[0] | {"id": name})
        raw["part"][2]["questions"].append(name)
        return raw

    base, here, there = clinic(), adding("x"), adding("y")
    here["part"].reverse()
    there["background"] = [AGE, {"id": "sex", "text": "Sex?", "options": ["f", "m"]}]
    first = Version("0", 1, (), defined(base), {}, ())
    edits = [
        Version(name, 2, ("0",), defined(raw), {}, changed_keys(first.values, flatten(defined(raw), {})))
        for name, raw in (("a", here), ("b", there))
    ]
    edition = edition_of([first, *edits])
    assert (edition.clashes, edition.set_aside) == ((), ())
    assert [part.id for part in edition.definition.parts] == ["self", "loss", "gain"]
    assert edition.definition.parts[0].questions[-2:] == ("x", "y")
    assert list(edition.definition.background_by_id) == ["age", "sex"]


def test_what_an_edit_leaves_out_is_retired_in_its_part():
    raw = clinic(arm=[{"id": "gain"}], question=[wording("gain"), *TIRED[:3]], background=[])
    raw["part"] = [raw["part"][0], raw["part"][2] | {"questions": ["t0", "t1", "t2"]}]
    edited = carry_over(defined(clinic()), defined(raw))
    assert cross_check(edited) == []
    assert (edited.part_of["t3"].id, edited.part_of["loss"].retired, edited.arms[1].retired) == ("self", True, True)


def test_a_question_cannot_come_to_measure_something_else():
    (problem, *_) = forbidden_edits(defined(clinic()), defined(with_part(clinic(), 2, measures="stimuli")))
    assert "it measured respondents" in english(problem)


def test_a_parts_own_limits_on_raters_are_checked():
    assert 'part "gain": goal.min_raters' in problems(with_part(clinic(), 0, goal={"min_raters": 30}))


def test_a_background_question_cannot_pass_for_the_arm_in_any_case_of_letters():
    assert "randomisation" in problems(clinic(background=[AGE | {"id": "Arm"}]))


def test_ratings_keep_what_they_are_a_control_for_though_it_was_retired_unanswered():
    raw = with_control()
    raw["question"] = [question | {"retired": question is not RATING} for question in raw["question"]]
    assert list(part_definitions(answered_definition(defined(raw), ()))) == ["gain", "loss", "rated", "self"]
