"""A visit in parts, and the roster, at the real kiosk."""

import pytest
import tomlkit
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtTextToSpeech import QTextToSpeech

from tests.fieldwork import read_study, sql, write
from tests.protocols import AGE, AGES, RATING, TIRED, clinic, defined
from tests.ui.kiosk.harness import Key, make_study, picture, study, tone, until
from tests.ui.kiosk.test_last_result import result, sit
from tests.ui.kiosk.test_layout import LAPTOP, NETBOOK, PORTRAIT, assert_whole
from ui.disclosure import Disclosure
from ui.i18n.wording import english
from ui.kiosk.flows.duration import minutes
from ui.kiosk.media.speech import spoken_lines
from ui.kiosk.readiness import check_readiness, laptop_findings
from ui.operations.overview import overview
from ui.operations.respondents import list_respondents
from ui.operations.roster import import_roster, list_roster

ENTER, LEFT, RIGHT, UNDO = Key.Key_Return, Key.Key_Left, Key.Key_Right, Key.Key_Backspace
WARD = {"id": "ward", "text": "Which ward?", "options": ["A", "B"], "answered_by": "staff", "lasting": False}
NO_FIT = {"sitting": {"choice": "random", "min_questions": 1}}


def visit(**keys):
    return tomlkit.dumps(clinic(**NO_FIT | keys))


def rated(rating=RATING, **keys):
    arms = {"arm": [{"id": "control", "control": True}], "background": []}
    parts = [{"id": "rated", "arms": ["control"], "questions": ["rate"]}, clinic()["part"][-1]]
    return visit(**arms | {"part": parts, "question": [rating, *TIRED]} | keys)


def option(k, index):
    return k.view.grid.buttons[f"grid:{index}"]


def finish_part(k):
    while k.page == "question":
        k.press(LEFT)


def test_a_whole_visit_has_one_consent_a_pause_and_progress_that_never_goes_back(kiosk):
    practice = [{"question": "t0"}]
    k, pages, left = kiosk(visit(kiosk={"consent": "May we?", "rest_every": 0}, practice=practice)), [], []
    while k.page != "thanks":
        pages.append(k.page)
        if k.page == "question":
            left.append(int(k.view.status.text().split()[2]))
        k.tap(option(k, 2)) if k.controller.screen.grid else k.press(LEFT if k.controller.screen.asks else ENTER)
    assert pages[:10] == ["welcome", "consent", *["question"] * 4, "part", "practice_offer", "practice", "begin"]
    assert set(pages[10:]) == {"question"}
    assert left == sorted(set(left), reverse=True)
    assert left[0] >= len(left)
    assert len(k.asking.file.events("consent")) == 1
    assert read_study(k.path).sittings[0].respondent.groups["age"] == AGES[2]


def test_undo_crosses_the_pause_and_a_run_of_presses_does_not(kiosk):
    k = kiosk(visit()).start()
    k.tap(option(k, 1))
    k.press(UNDO)
    assert k.view.heading.text() == AGE["text"]
    k.tap(option(k, 2))
    finish_part(k)
    assert "About you." in k.view.body.text()
    k.press(LEFT, LEFT, LEFT, after=0.6)
    assert k.page == "part"
    k.press(UNDO)
    assert k.asking.sitting.pending.kind == "pair"
    k.press(RIGHT)
    assert (k.page, k.values) == ("part", [AGES[2], "left", "left", "right"])


@pytest.mark.parametrize(("answers", "page"), [(0, "part"), (1, "question")])
def test_a_kill_resumes_in_the_part_where_it_stopped(kiosk, answers, page):
    k = kiosk(visit()).start()
    k.tap(option(k, 1))
    finish_part(k)
    k.press(*[ENTER, LEFT] * answers)
    shown = k.asking.sitting.pending
    k.close()
    k = kiosk(k.path)
    k.press(ENTER)
    assert (k.page, k.asking.sitting.pending) == (page, shown)


def test_the_ineligible_get_a_kind_ending_with_no_reason_and_no_second_try(kiosk):
    k = kiosk(visit()).start()
    k.tap(option(k, 0))
    k.press(UNDO)
    assert (k.page, k.view.heading.text(), k.view.tools["undo"].isVisible()) == ("ineligible", "Thank you", False)
    assert not any(word in k.view.body.text() for word in ("18", "eligib", " old"))
    assert (len(read_study(k.path).ineligible), read_study(k.path).sittings) == (1, ())


@pytest.mark.parametrize(("language", "step", "take"), [("en", RIGHT, LEFT), ("ar", LEFT, RIGHT)])
def test_two_switches_reach_every_option_and_a_run_of_one_chooses_none(kiosk, language, step, take):
    k = kiosk(visit(language=language, background=[AGE | {"ineligible": []}])).start()
    k.press(take, take, ENTER)
    assert (k.values, k.view.grid.switches["step"].isVisible()) == ([], True)
    for steps, value in ((2, AGES[1]), (4, "skip"), (5, AGES[0])):
        k.press(*[step] * steps, take)
        assert k.values == [value]
        k.press(UNDO)
    for keys, value in (((step, ENTER), AGES[0]), ((Key.Key_3,), AGES[2]), ((Key.Key_Down,), "skip")):
        k.press(*keys)
        assert k.values == [value]
        k.press(UNDO)


def test_a_question_that_cannot_be_declined_and_a_box_that_sends_digits(kiosk):
    keys = {"keys": {"left": "1", "right": "2"}}
    k = kiosk(visit(required_groups=["age"], kiosk=keys)).start()
    k.press(Key.Key_Down, Key.Key_1)
    assert (k.values, k.view.grid.skip.isVisible()) == ([], False)
    k.press(Key.Key_2, Key.Key_2, Key.Key_2, Key.Key_1)
    assert k.values == [AGES[2]]


def test_each_option_is_outlined_while_it_is_spoken(kiosk):
    system = QTextToSpeech("mock")
    system.setRate(1)
    k, outlined = kiosk(visit(background=[AGE | {"text": "Age?"}]), voice=system).start(), []
    k.controller.voice.pointing.connect(
        lambda _: outlined.extend(b.label for b in k.view.places.values() if b.pointed_at)
    )
    k.tap("listen")
    until(lambda: not k.controller.voice.speaking)
    assert outlined == [*AGES, "I would rather not say"]


def test_a_rating_by_touch_by_digit_and_skipped(kiosk):
    k = kiosk(rated()).start()
    assert [end.text() for end in k.view.grid.ends] == RATING["ends"]
    assert [place for phrase, place in spoken_lines(k.controller.screen, False) if phrase.text == "Very"] == ["grid:4"]
    k.tap(option(k, 4), k.view.grid.skip)
    k.press(Key.Key_1)
    assert k.values == ["5", "skip", "1"]


def test_typing_ten_never_gives_one(kiosk):
    k = kiosk(rated(RATING | {"steps": 11})).start()
    k.press(Key.Key_1, Key.Key_0)
    k.tap(option(k, 0), option(k, 10))
    assert k.values == ["0", "10"]


@pytest.mark.parametrize(("language", "size"), [("en", LAPTOP), ("ar", NETBOOK), ("zh-Hant", PORTRAIT)])
def test_nothing_is_clipped_or_covered_at_the_largest_text(kiosk, language, size):
    many = {"id": "work", "text": "What work do you do?", "options": [f"Work of kind {n}" for n in range(12)]}
    background = [AGE | {"files": dict.fromkeys(AGES[1:], "a.png")}, many]
    rating = RATING | {"steps": 11, "ends": ["Not clear at all", "As clear as it could be"]}
    source = rated(rating, language=language, background=background, kiosk={"text_size": 200})
    k = kiosk(source, {"a.png": picture("red")}, size=size).start()
    assert option(k, 1).image.pixelColor(5, 5).name() == "#ff0000"
    for _ in range(3):
        assert_whole(k)
        k.press(LEFT if language == "ar" else RIGHT)
        assert_whole(k)
        assert (option(k, 0).x() > option(k, 1).x()) == (language == "ar")
        k.tap(option(k, 1))
    assert k.values == [AGES[1], "Work of kind 1", "1"]


def test_the_promised_minutes_are_those_of_the_longest_course():
    def promised(gain, loss, **keys):
        raw = clinic(stimulus=[{"id": f"s{n}", "text": "Poster"} for n in range(40)], **keys)
        for part, most in zip(raw["part"], (gain, loss), strict=False):
            part["sitting"] = {"max_questions": 500, "max_minutes": most}
        return minutes(defined(raw))

    assert (promised(5, 2), promised(2, 5), promised(2, 2)) == (6, 6, 3)


def test_readiness_covers_the_new_texts_and_knows_that_ratings_are_asked(tmp_path):
    background = [AGE | {"options": [*AGES, "\U0003ff00"]}]
    path = make_study(tmp_path, rated(language="xh", background=background, kiosk={"speak": True}))
    said = " ".join(english(finding.message) for finding in check_readiness(path, lambda _: None))
    assert "U+3FF00" in said
    assert "introductions (8)" in said
    assert "does not ask" not in said


def test_a_code_from_the_roster_is_spelt_from_the_recordings_or_readiness_says_so(tmp_path):
    recorded = '[languages.xh]\nrecordings.characters = {P = "a.wav", 1 = "a.wav"}\n'
    path = make_study(tmp_path, study("speak = true", top='language = "xh"', more=recorded), {"a.wav": tone()})
    for code, lacking in (("p-1", False), ("P2", True)):
        import_roster(path, write(tmp_path / "roster.csv", f"code\n{code}\n"))
        said = " ".join(english(finding.message) for finding in laptop_findings(overview(path)))
        assert ("the code" in said) == lacking


# The staff's side


def choose(k, name, text):
    QTest.keyClicks(k.named(name), text)


def test_staff_answer_their_questions_and_give_required_groups_before_handing_over(kiosk):
    k = kiosk(visit(background=[AGE, WARD], required_groups=["site"]))
    assert k.page == "wait"
    k.tap("staff")
    k.tap(k.named("Hand over"))
    assert "site" in k.window.staff.refusal.text()
    choose(k, "Site", "North")
    k.tap(k.named("Hand over"))
    assert "Which ward?" in k.window.staff.refusal.text()
    choose(k, "Which ward?", "B")
    k.tap(k.named("Hand over"), "middle")
    k.close()
    k = kiosk(k.path)
    k.press(ENTER)
    k.tap(option(k, 1))
    assert (k.values, k.asking.sitting.pending.kind) == ([AGES[1], "B"], "pair")
    k.press(UNDO)
    assert (k.values, k.view.heading.text(), k.view.tools["undo"].waiting) == ([], AGE["text"], True)
    k.tap(option(k, 2))
    k.press(LEFT)
    assert list_respondents(k.path)[0].groups == {"site": "North", "age": AGES[2], "ward": "B"}


@pytest.mark.parametrize("allowed", [False, True])
def test_staff_see_the_arm_only_if_allowed_and_never_choose_it(kiosk, allowed):
    quota = [{"kind": "arm", "label": "gain", "target": 5}, {"kind": "arm", "label": "loss", "target": 5}]
    k = kiosk(visit(allocation={"show_staff": allowed}, group=quota)).start()
    k.tap(option(k, 1))
    finish_part(k)
    k.press(ENTER)
    finish_part(k)
    code = k.view.code.text()
    k.press(ENTER)
    k.tap("staff")
    k.tap(k.named("Code"))
    k.type(code)
    assert "visit 2" in k.window.staff.recognised.text()
    for more in k.window.staff.findChildren(Disclosure):
        more.set_open()
    assert any(arm in text for text in k.labels() for arm in (" gain", " loss")) == allowed
    assert k.window.staff.form.groups == {}


@pytest.mark.parametrize("allowed", [False, True])
def test_a_persons_page_has_a_part_of_one_arm_only_if_staff_may_know_the_arm(kiosk, allowed):
    parts = [part | {"goal": {"kind": "personal"}} if part.get("arms") else part for part in clinic()["part"]]
    k = kiosk(visit(part=parts, background=[], allocation={"show_staff": allowed}, kiosk={"pin": "258036"}))
    sit(k, lambda _: LEFT)
    caption = result(k).caption
    assert ("Which is clearer" in caption, caption.count("visit 1")) == (allowed, 1 + allowed)


def test_staff_pick_from_the_roster_and_are_stopped_on_another_code(kiosk, tmp_path):
    path = make_study(tmp_path, study(most=1))
    rows = "".join(f"P{n},{'North' if n % 2 else 'South'}\n" for n in range(1, 1001))
    import_roster(path, write(tmp_path / "roster.csv", "code,group:site\n" + rows), visits=2)
    k = kiosk(path)
    assert k.page == "wait"
    k.tap("staff")
    k.type("p1001")
    k.tap(k.named("Hand over"))
    assert "not on the roster" in k.window.staff.refusal.text()
    k.press(UNDO)
    listed = k.named("Roster")
    assert [listed.topLevelItem(n).text(0) for n in range(listed.topLevelItemCount())] == ["P100", "P1000"]
    second = listed.visualItemRect(listed.topLevelItem(1)).center()
    QTest.mouseClick(listed.viewport(), Qt.MouseButton.LeftButton, pos=second)
    assert k.window.staff.recognised.text() == "P1000 (South): visit 1 of 2."
    k.tap(k.named("Hand over"), "middle", "left")
    assert k.view.code.text() == "P1000"
    k.press(ENTER)
    k.tap("staff")
    k.type("p 1000")
    assert k.named("Roster").topLevelItem(0).text(2) == "Due for visit 2"
    assert not any("withdrawing" in text for text in k.labels())
    k.tap(k.named("Nobody yet"))
    assert k.page == "wait"


@pytest.mark.parametrize(("keys", "page"), [("", "staff"), ('pin = "1234"', "pin")])
def test_with_a_roster_the_kiosk_starts_with_staff(kiosk, tmp_path, keys, page):
    import_roster(path := make_study(tmp_path, study(keys)), write(tmp_path / "roster.csv", "code\nP1\n"))
    k = kiosk(path)
    k.window.present()
    assert k.page == page


def test_a_roster_that_arrives_at_the_welcome_calls_staff(kiosk, tmp_path):
    k = kiosk()
    import_roster(k.path, write(tmp_path / "roster.csv", "code\nP1\n"))
    k.press(ENTER)
    assert (k.page, k.window.failure, list_respondents(k.path)) == ("wait", None, [])


def test_staff_are_stopped_before_a_second_arm_is_drawn_for_someone_from_another_laptop(kiosk, tmp_path):
    import_roster(path := make_study(tmp_path, visit()), write(tmp_path / "roster.csv", "code\nP1\n"), visits=2)
    k, asked = kiosk(path), "Have they taken part before, on another laptop?"
    k.tap("staff")
    k.type("P1")
    k.tap(k.named("Hand over"))
    assert asked in k.window.staff.refusal.text()
    assert k.window.focusWidget() is k.named(asked)
    choose(k, asked, "Yes")
    assert not k.window.staff.refusal.isVisible()
    k.tap(k.named("Hand over"))
    assert "Sync first" in k.window.staff.refusal.text()
    QTest.keyClick(k.named(asked), Key.Key_Up)
    k.tap(k.named("Hand over"), "middle")
    k.tap(option(k, 1))
    k.asking.file.update()
    assert not k.asking.finder.may_have_arm_elsewhere("P1")


@pytest.mark.parametrize("earlier", [0, 1])
def test_someone_who_erases_a_visit_is_no_longer_due_and_staff_learn_what_stays(kiosk, tmp_path, earlier):
    import_roster(path := make_study(tmp_path, study()), write(tmp_path / "roster.csv", "code\nP1\n"), visits=2)
    k = kiosk(path)
    for erases in [False] * earlier + [True]:
        k.tap("staff")
        k.type("P1")
        k.tap(k.named("Hand over"), "middle", "left", "stop", "left")
        erased = k.asking.sitting.id
        k.tap(*["left", "right", "middle"] if erases else ["right"])
    k.tap("staff")
    assert k.named("Roster").topLevelItem(0).text(2) == "Declined"
    assert sum("P1 erased the answers of one visit" in text for text in k.labels()) == earlier
    assert len(read_study(path).sittings) == earlier
    assert sql(path, f"SELECT * FROM event WHERE detail LIKE '%{erased}%'") == []
    k.type("P1")
    k.tap(k.named("Hand over"), "middle")
    until(lambda: k.page == "question")
    assert [english(person.status) for person in list_roster(path)] == ["Due for visit 2" if earlier else "Due"]


def test_the_search_needs_no_zeros_and_shows_no_empty_list(kiosk, tmp_path):
    import_roster(path := make_study(tmp_path, study()), write(tmp_path / "roster.csv", "code\nP02\nP12\nP20\n"))
    k = kiosk(path)
    k.tap("staff")
    listed = k.named("Roster")
    k.type("p2")
    assert [listed.topLevelItem(n).text(0) for n in range(listed.topLevelItemCount())] == ["P02", "P20"]
    k.type("9")
    assert (listed.isVisible(), k.window.staff.recognised.text()) == (False, "Not on the roster.")
    k.press(UNDO)
    assert listed.isVisible()
