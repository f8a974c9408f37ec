"""Whole visits on real files: screening, arms, parts, undo, kills and two laptops."""

from collections import Counter
from itertools import groupby

import pytest

from engine.study.projection import project
from main import main
from tests.fieldwork import copy_of, die, files_holding, in_child, needs_fork, read_study, sql
from tests.protocols import AGE, AGES, TIRED, clinic, defined, make, sit, with_control
from tests.short_fits import short_fits  # noqa: F401
from tests.ui.cli.test_drive import converse
from tests.worded import refused
from ui.i18n.wording import english
from ui.operations.asking import Asking
from ui.operations.making import edit_study
from ui.operations.merging import merge_studies
from ui.operations.respondents import link_respondents, list_respondents, withdraw
from ui.operations.status import study_status

FEVER = {"id": "fever", "text": "Fever?", "options": ["yes", "no"], "ineligible": ["yes"], "lasting": False}
HAND = {"id": "hand", "text": "Which hand?", "options": ["left", "right"]}


def arms(study):
    return {s.respondent.code: s.respondent.groups["arm"] for s in read_study(study).sittings}


def stretches(asked):
    return [name for name, _ in groupby("self" if question.startswith("t") else question for question in asked)]


def test_a_visit_goes_through_background_and_its_arms_parts_with_their_own_limits(tmp_path):
    study = make(tmp_path, clinic())
    with Asking(study) as asking:
        sitting, seen = asking.start("a"), []
        while sitting.pending:
            state = sitting.state
            seen.append((state.part and state.part.id, state.starts_part, state.at_most))
            sitting.answer(AGES[2] if state.part is None else state.choices[0], 3.0)
    (stored,) = read_study(study).sittings
    arm = stored.respondent.groups["arm"]
    assert stored.respondent.groups["age"] == AGES[2]
    assert [each[:2] for each in seen[:5]] == [(None, False), (arm, True), (arm, False), (arm, False), ("self", True)]
    assert [each[2] for each in seen] == list(range(8, 0, -1))
    assert stored.course.endings == {arm: "max_questions", "self": stored.ending}
    assert (len(stored.answers), len(stored.background), len(stored.time)) == (7, 1, 5)


@pytest.mark.parametrize("age", [AGES[0], "skip"])
def test_the_ineligible_are_turned_away_at_once_and_counted_nowhere(tmp_path, age):
    study = make(tmp_path, clinic(background=[AGE, HAND]))
    with Asking(study) as asking:
        sitting, asked = sit(asking, "child", age)
        assert (asked, sitting.ending, asking.file.group_counts()) == (["age"], "ineligible", {})
    found = read_study(study)
    assert (found.sittings, found.ineligible[0].course.barred, list_respondents(study)) == ((), ("age", age), [])
    withdraw(study, "child")
    assert read_study(study).ineligible == ()


def test_a_returning_person_keeps_their_arm_and_answers_only_what_may_have_changed(tmp_path):
    study = make(tmp_path, clinic(background=[AGE, HAND, FEVER]))
    with Asking(study) as asking:
        _, first = sit(asking, "a", hand="skip", fever="no")
        refusal, second = sit(asking, "a", fever="yes")
        _, third = sit(asking, "a", fever="no")
        assert sit(asking, "b", groups={"age": AGES[0]})[1] == []
    assert (second, refusal.ending) == (["fever"], "ineligible")
    assert stretches(third) == stretches(first)[2:]
    assert [(s.visit, s.respondent.groups["fever"]) for s in read_study(study).sittings] == [("1", "no"), ("2", "no")]


def test_no_undo_draws_the_arm_again_and_one_reopens_a_part(tmp_path):
    study = make(tmp_path, clinic(allocation={"within": ["age"]}))
    with Asking(study) as asking:
        sitting, drawn = asking.start("a"), set()
        for age in AGES[::-1] * 5 + AGES[1:2]:
            if sitting.answers:
                sitting.undo()
            sitting.answer(age)
            drawn.add(sitting.state.course.arm)
        for _ in range(3):
            sitting.answer("left")
        assert sitting.state.part.id == "self"
        sitting.undo()
        assert {sitting.state.part.id} == drawn
        sitting.end("left")
    parts = project(read_study(study))
    assert {name: [s.ending for s in part.sittings] for name, part in parts.items() if part.sittings} == {
        drawn.pop(): ["left"]
    }


@needs_fork
@pytest.mark.parametrize("answers", [0, 1, 3, 4, 6])
def test_a_killed_visit_resumes_in_the_part_where_it_stopped(tmp_path, answers):
    def work(tell):
        with Asking(study) as asking:
            sitting, asked = sit(asking, "a", stop_after=answers)
            tell([asked, sitting.pending.question])
            die()

    study = make(tmp_path, clinic())
    killed, [(before, on_screen)] = in_child(work)
    with Asking(study) as asking:
        _, after = sit(asking, "a")
    assert (killed, after[0], len(before + after)) == (True, on_screen, 8)
    assert stretches(before + after) == ["age", arms(study)["a"], "self"]


def test_two_laptops_stay_balanced_apart_and_after_merging_whatever_is_tested_or_withdrawn(tmp_path, laptop):
    def enrol(path, codes, **options):
        with Asking(path, **options) as asking:
            for code in codes:
                sit(asking, code, stop_after=1)

    def gap(*prefixes):
        sizes = Counter(arm for code, arm in arms(here).items() if code.startswith(prefixes))
        return abs(sizes["gain"] - sizes["loss"])

    there = copy_of(here := make(tmp_path, clinic()), "there")
    for turn in range(3):
        laptop("b")
        enrol(there, [f"b{turn}{n}" for n in range(5)])
        laptop("first")
        enrol(here, [f"test{turn}"], test=True)
        enrol(here, [f"a{turn}{n}" for n in range(5)])
        merge_studies(here, [there])
        assert max(gap("a"), gap("b")) <= 2
    before = arms(here)
    withdraw(here, "a24")
    enrol(here, ["a30", "a31"])
    assert gap("a") <= 2
    assert {code: arm for code, arm in arms(here).items() if code in before}.items() < before.items()


def test_one_person_on_two_laptops_has_one_arm(tmp_path, laptop):
    there = copy_of(here := make(tmp_path, clinic()), "there")
    for path, name, codes in ((here, "first", "xy"), (there, "b", "pqrs")):
        laptop(name)
        with Asking(path, seed=0) as asking:
            for code in codes:
                sit(asking, code)
    merge_studies(there, [here])
    known = arms(there)
    with Asking(there) as asking:
        assert sit(asking, "x")[0].state.course.arm == known["x"]
    other = next(code for code in "pqrs" if known[code] != known["y"])
    link_respondents(there, ["y", other])
    assert '"y" got different arms' in " ".join(map(english, merge_studies(there, [here]).conflicts))
    linked = [s for s in read_study(there).sittings if s.respondent.code in ("y", other)]
    assert [s.respondent.groups["arm"] for s in linked] == [linked[0].course.arm] * 2


@pytest.mark.parametrize("shown", [False, True])
def test_staff_see_the_arm_only_if_the_author_allows_it(tmp_path, shown):
    study = make(tmp_path, clinic(allocation={"show_staff": shown}))
    with Asking(study) as asking:
        arm = sit(asking, "a")[0].state.course.arm
        seen = [asking.file.group_counts(), asking.finder.returning("a").groups]
        with refused("drawn at random"):
            asking.start("b", {"arm": "gain"})
    seen += [list_respondents(study), english(study_status(study))]
    assert [arm in str(each) for each in seen] == [shown] * 4


def test_orders_are_counterbalanced_and_a_part_whose_goal_is_met_is_left_out(tmp_path):
    moving = {"counterbalance": True, "measures": "respondents"}
    parts = [
        {"id": "one", "questions": ["t0", "t1"], "until_goal": True, "goal": {"respondents": 4}} | moving,
        {"id": "two", "questions": ["t2", "t3"]} | moving,
    ]
    with Asking(make(tmp_path, clinic(part=parts, question=TIRED, arm=[], background=[]))) as asking:
        courses = []
        for code in "abcdea":
            courses.append(sit(asking, code)[0].state.course)
            asking.fitter.refit()
    assert Counter(course.parts for course in courses[:4]) == {("one", "two"): 2, ("two", "one"): 2}
    assert (courses[4].parts, courses[4].left_out, courses[5].parts) == (("two",), ("one",), courses[0].parts)


def test_a_quota_of_a_background_answer_holds_the_study_back(tmp_path):
    raw = {"title": "T", "measures": "respondents", "question": TIRED, "goal": {"respondents": 1}, "background": [AGE]}
    with Asking(make(tmp_path, raw | {"group": [{"kind": "age", "label": AGES[2], "target": 1}]})) as asking:
        done = [sit(asking, age, age) and asking.fitter.refit().live.progress.done for age in AGES]
    assert done == [False, False, True]


def test_only_the_parts_that_got_answers_are_fitted_again(tmp_path):
    with Asking(make(tmp_path, clinic())) as asking:
        before = asking.fitter.current().live.parts
        arm = sit(asking, "a")[0].state.course.arm
        assert {name for name, live in asking.fitter.refit().live.parts.items() if live is not before[name]} == {
            arm, "self"
        }  # fmt: skip


def test_drive_takes_an_option_and_a_rating(tmp_path):
    raw = with_control()
    raw["arm"][0]["retired"] = raw["arm"][1]["retired"] = True
    said = ["left", AGES[1], 6, 5, "1", "skip", 2]
    start, wrong, rating, too_high, *_, own = converse(
        study := make(tmp_path, raw), {"start": {"respondent": "a"}}, *({"answer": each} for each in said)
    )
    assert start == {"ask": {"kind": "background", "question": "age"}}
    assert wrong == {"error": 'This question takes "under 18", "18 to 39", "40 or more" or "skip".'}
    assert (rating["ask"]["kind"], rating["part"], set(too_high), own["part"]) == ("rating", "rated", {"error"}, "self")
    (sitting,) = project(read_study(study))["rated"].sittings
    assert [answer.value for answer in sitting.answers] == ["5", "1", "skip", "2"]
    assert len({answer.presentation.stimulus for answer in sitting.answers}) == 4


def test_a_machine_judges_every_part_about_stimuli_and_takes_no_arm(tmp_path):
    with Asking(study := make(tmp_path, with_control())) as asking:
        sitting = asking.start("judge", machine="1")
        while sitting.pending:
            sitting.answer("left")
    (run,) = read_study(study).machines
    assert (Counter(a.presentation.question for a in run.answers), run.respondent.groups) == (
        {"gain": 6, "loss": 6},
        {},
    )


def test_an_edit_in_mid_visit_ends_a_part_that_is_gone_and_sends_nobody_back(tmp_path):
    with Asking(study := make(tmp_path, clinic())) as asking:
        sit(asking, "a", stop_after=2)
    edit_study(study, defined(clinic(part=clinic()["part"][2:], question=TIRED, background=[AGE, HAND])))
    with Asking(study) as asking:
        assert stretches(sit(asking, "a")[1]) == ["self"]


def test_a_withdrawal_erases_background_answers_and_the_course(tmp_path, laptop):
    with Asking(study := make(tmp_path, clinic())) as asking:
        sit(asking, "a")
    withdraw(study, "a")
    assert sql(study, "SELECT count(*) FROM event UNION SELECT count(*) FROM answer") == [(0,)]
    assert files_holding('"left_out"', tmp_path, laptop("first")) == []


@pytest.mark.parametrize(("keys", "events"), [({}, []), ({"time_of_day": True}, [("clock",)])])
def test_a_study_without_a_protocol_stores_the_time_of_day_only_if_asked(tmp_path, keys, events):
    with Asking(study := make(tmp_path, {"title": "T", "measures": "respondents", "question": TIRED} | keys)) as asking:
        sit(asking, "a")
    assert sql(study, "SELECT kind FROM event") == events


def test_a_required_group_must_be_given_or_answered(tmp_path):
    with Asking(make(tmp_path, clinic(background=[HAND], required_groups=["site", "hand"]))) as asking:
        with refused('"site"'):
            asking.start("a")
        assert asking.start("a", {"site": "north"}).state.choices == ("left", "right")


def test_a_copy_from_before_the_study_had_parts_merges_into_them(tmp_path, laptop):
    plain = {key: clinic()[key] for key in ("title", "stimulus")} | {"question": clinic()["question"][:1]}
    old = copy_of(study := make(tmp_path, plain), "old")
    edit_study(study, defined(clinic()))
    laptop("b")
    with Asking(old) as asking:
        sit(asking, "early", stop_after=2)
    laptop("first")
    merge_studies(study, [old])
    parts = project(read_study(study))
    assert [[len(s.answers) for s in part.sittings] for part in parts.values()] == [[2], [], []]


@pytest.mark.parametrize(("age", "fever"), [(AGES[0], "no"), (AGES[1], "yes"), (AGES[0], "yes")])
def test_the_end_of_screening_does_not_show_which_answer_bars(tmp_path, age, fever):
    with Asking(make(tmp_path, clinic(background=[AGE, FEVER, HAND]))) as asking:
        sitting, asked = sit(asking, "a", age, fever=fever)
    assert (asked, sitting.ending) == (["age", "fever"], "ineligible")


def test_a_barring_answer_bars_at_once_whoever_then_leaves_and_an_undo_lifts_it(tmp_path):
    with Asking(study := make(tmp_path, clinic(background=[AGE, FEVER]))) as asking:
        for code in ("gone", "slipped"):
            sit(asking, code, AGES[0], stop_after=1)
        asking.resume("gone").end("left")
        asking.resume("slipped").undo()
        sit(asking, "slipped", fever="no")
    assert [sitting.respondent.code for sitting in read_study(study).ineligible] == ["gone"]
    assert [person.code for person in list_respondents(study)] == ["slipped"]


def test_a_part_about_oneself_with_no_number_of_people_holds_no_study_back(tmp_path):
    parts = [
        {"id": "one", "questions": ["t0", "t1"], "goal": {"respondents": 2}},
        {"id": "two", "questions": ["t2", "t3"]},
    ]
    with Asking(make(tmp_path, {"title": "T", "measures": "respondents", "question": TIRED, "part": parts})) as asking:
        found = [sit(asking, code) and asking.fitter.refit().live.progress for code in "ab"]
    assert [(each.done, each.share, each.respondents_needed) for each in found] == [(False, 0.5, 1), (True, 1, 0)]


def test_no_command_tells_how_many_answers_someone_in_a_concealed_arm_gave(tmp_path, capsys):
    raw = clinic()
    raw["part"][0]["sitting"] = {"max_questions": 1}
    with Asking(study := make(tmp_path, raw), seed=0) as asking:
        assert {len(sit(asking, code)[1]) for code in "abcd"} == {6, 8}
    main(["respondents", str(study)])
    rows = [line.split(maxsplit=1)[1] for line in capsys.readouterr().out.splitlines()[1:]]
    assert (len(rows), len(set(rows)), "2 of 2" in rows[0]) == (4, 1, True)
    main(["respondents", str(study), "--exclude", "a", "--reason", "staff"])
    assert not any(map(str.isdigit, "".join(capsys.readouterr())))
