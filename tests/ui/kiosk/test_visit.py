import random
import threading

import pytest
from PySide6.QtWidgets import QAbstractButton

from storage.copies import backups
from storage.errors import StorageError
from storage.file import sittings
from storage.file.ledger import Ledger
from storage.opening import open_study
from tests.fieldwork import files_holding, sql
from tests.ui.kiosk.harness import YESNO, Key, exported, study, texts, until
from tests.ui.kiosk.tour import MEDIA, grand_study
from ui.kiosk.flows.sitting_flow import Enrolment
from ui.operations.asking import live_fit

ENTER, LEFT, RIGHT, DOWN, UNDO = Key.Key_Return, Key.Key_Left, Key.Key_Right, Key.Key_Down, Key.Key_Backspace


def stored(path):
    with open_study(path) as file:
        return Ledger(file).study().sittings


def test_a_whole_sitting_by_key_and_mouse_is_in_the_export(kiosk):
    k = kiosk()
    assert k.page == "welcome"
    k.press(ENTER)
    seen = []
    for act in (
        lambda: k.press(LEFT),
        lambda: k.tap("right"),
        lambda: k.press(DOWN),
        lambda: k.tap(k.view.area.texts["left"]),
    ):
        on_screen = sorted(k.view.area.texts.values(), key=lambda text: text.x())
        seen.append(tuple(text.text().replace("Stimulus ", "s") for text in on_screen if text.isVisible()))
        act()
    assert k.page == "thanks"
    assert k.view.code.text() == k.asking.sitting.withdrawal_code != ""
    k.press(ENTER)
    assert k.page == "welcome"
    k.close()
    rows = exported(k.path)
    assert [(row["left"], row["right"]) for row in rows] == seen
    assert [row["answer"] for row in rows] == ["left", "right", "skip", "left"]
    assert {float(row["seconds"]) for row in rows} == {3.0}


def test_consent_is_recorded_with_its_wording(kiosk):
    k = kiosk(study('consent = "We keep your answers."')).start()
    assert k.page == "consent"
    k.press(LEFT)
    assert k.page == "question"
    assert k.asking.file.events("consent") == [{"language": "en", "text": "We keep your answers."}]


def test_declining_stores_no_sitting(kiosk):
    k = kiosk(study('consent = "We keep your answers."')).start()
    k.tap("right")
    assert k.page == "declined"
    k.press(ENTER)
    assert k.page == "welcome"
    assert stored(k.path) == ()


def test_practice_is_never_scored_and_can_be_passed_over(kiosk):
    k = kiosk(study(more='[[practice]]\nquestion = "nicer"\nleft = "s0"\nright = "s1"\n')).start()
    k.press(ENTER)
    assert (k.page, k.view.status.text()) == ("practice", "Practice")
    k.press(RIGHT, ENTER, LEFT)
    assert [answer.value for answer in stored(k.path)[0].answers] == ["left"]
    k.press(LEFT, RIGHT, LEFT, ENTER, ENTER, RIGHT)
    assert k.page == "question"


def test_undo_asks_the_same_question_again_even_from_the_thanks(kiosk):
    k = kiosk(study(most=2)).start()
    k.press(LEFT)
    last = k.asking.sitting.pending
    k.press(LEFT)
    assert k.page == "thanks"
    k.press(UNDO)
    assert (k.page, k.asking.sitting.pending) == ("question", last)
    k.press(RIGHT)
    assert [answer.value for answer in stored(k.path)[0].answers] == ["left", "right"]


def test_progress_is_a_true_bound_and_never_goes_back(kiosk):
    k = kiosk(study(most=5)).start()
    shown = []
    for key in (LEFT, RIGHT, UNDO, LEFT, DOWN, RIGHT, LEFT):
        shown.append((k.view.status.text(), k.controller.screen.share))
        k.press(key)
    assert k.page == "thanks"
    more = [f"At most {n} more" for n in (5, 4, 3, 3, 2, 1)]
    assert [status for status, _ in shown] == [*more[:3], "Answer again", *more[3:]]
    assert [share for _, share in shown] == sorted(share for _, share in shown)


def test_labelling_promises_no_more_questions_than_there_are_things(kiosk):
    k = kiosk(study(question=YESNO, stimuli=texts(20), most=40, more='[goal]\nkind = "labels"\n')).start()
    assert k.view.status.text() == "At most 20 more"


def test_a_long_sitting_has_a_rest_but_not_just_before_its_end(kiosk):
    k = kiosk(study("rest_every = 3", most=7)).start()
    k.press(LEFT, RIGHT, LEFT)
    assert k.page == "rest"
    k.press(ENTER, RIGHT, LEFT, RIGHT)
    assert (k.page, len(k.values)) == ("question", 6)


def test_rushing_gets_one_kind_reminder(kiosk):
    k = kiosk(study("rest_every = 0\ndouble_tap_seconds = 0.2", stimuli=texts(12), most=30)).start()
    pages = []
    while k.page != "thanks":
        pages.append(k.page)
        k.press(ENTER if k.page == "reminder" else LEFT, after=0.25)
    assert pages.count("reminder") == 1


def test_stopping_can_be_thought_better_of_and_keeps_the_answers(kiosk):
    k = kiosk().start()
    k.press(LEFT)
    pending = k.asking.sitting.pending
    k.tap("stop", "right")
    assert (k.page, k.asking.sitting.pending) == ("question", pending)
    k.press(Key.Key_Escape, LEFT)
    assert (k.page, k.view.code.text()) == ("thanks", k.asking.sitting.withdrawal_code)
    assert [(sitting.ending, len(sitting.answers)) for sitting in stored(k.path)] == [("left", 1)]


def test_stopping_may_take_the_answers_back(kiosk):
    k = kiosk().start()
    k.press(LEFT, RIGHT)
    k.tap("stop", "left", "left")
    assert (k.page, len(stored(k.path))) == ("keep", 1)
    k.tap("right")
    assert k.page == "taken_back"
    assert stored(k.path) == ()


def test_enter_goes_on_and_a_repeated_tap_on_stop_keeps_the_answers(kiosk):
    k = kiosk().start()
    k.press(LEFT, Key.Key_Escape, ENTER)
    assert k.page == "question"
    k.tap("stop", "left", "left", "left")
    assert k.page == "thanks" and len(stored(k.path)) == 1
    k.tap("middle")
    assert k.page == "welcome" and len(stored(k.path)) == 1


@pytest.mark.parametrize("still_refitting", [False, True])
def test_the_next_sitting_waits_until_what_was_taken_back_is_erased(kiosk, monkeypatch, laptop, still_refitting):
    k, turns, back_up = kiosk(), threading.Semaphore(0), backups.back_up_at
    monkeypatch.setattr(backups, "back_up_at", lambda path: turns.acquire(timeout=60) and back_up(path))
    k.window.flow.enrolment = Enrolment(code="TAKEN-BACK")
    k.start().press(LEFT)
    k.tap("stop", "left")  # stopping starts a backup and a refit of its own
    if not still_refitting:
        turns.release()
        until(lambda: not k.window.refitting)
    k.tap("left", "right")
    assert (k.page, sql(k.path, "SELECT * FROM answer")) == ("taken_back", [])
    assert files_holding("TAKEN-BACK", laptop("first"))  # the backups are not done yet
    k.press(ENTER, ENTER)
    if still_refitting:
        before = k.asking.fitter.latest
        turns.release()
        until(lambda: k.asking.fitter.latest is not before)
    k.press(ENTER, LEFT)
    assert (k.page, k.asking.sitting, k.window.refitting) == ("moment", None, True)
    turns.release()
    until(lambda: k.page == "question")
    assert files_holding("TAKEN-BACK", k.path.parent, laptop("first")) == []
    k.settle()
    k.press(RIGHT)
    assert [[answer.value for answer in sitting.answers] for sitting in stored(k.path)] == [["right"]]


def test_nothing_of_one_person_reaches_the_next(kiosk):
    k = kiosk(study(most=1)).start()
    k.tap("text_size", "theme", "left", "middle")
    assert (k.page, k.view.theme.text_size, k.view.theme.dark, k.view.code.text()) == ("welcome", 100, False, "")
    k.press(UNDO, ENTER, UNDO)
    assert [len(sitting.answers) for sitting in stored(k.path) if sitting.answers] == [1]


def test_two_keys_are_enough_and_do_not_run_through_the_thanks(kiosk):
    k = kiosk(study('consent = "Agree?"', question=YESNO, most=2))
    k.press(RIGHT, LEFT, LEFT, RIGHT)
    k.press(*[RIGHT] * 6, after=1)
    assert (k.page, k.values) == ("thanks", ["yes", "no"])
    k.press(RIGHT, after=5)
    assert k.page == "welcome"


def test_after_a_kill_the_same_person_resumes_at_the_same_question(kiosk):
    k = kiosk().start()
    k.press(LEFT)
    pending = k.asking.sitting.pending
    k.close()
    k = kiosk(k.path)
    assert k.page == "resume"
    k.press(ENTER)
    assert (k.page, k.asking.sitting.pending, k.values) == ("question", pending, ["left"])


def test_after_a_kill_a_new_person_does_not_inherit_the_sitting(kiosk):
    k = kiosk().start()
    k.press(LEFT)
    k.close()
    k = kiosk(k.path)
    k.press(RIGHT)
    assert k.page == "welcome"
    assert [sitting.ending for sitting in stored(k.path)] == ["abandoned"]


def test_an_abandoned_sitting_asks_waits_and_is_a_dropout(kiosk):
    k = kiosk(study("still_there_seconds = 20")).start()
    k.press(LEFT)
    k.wait(55)
    assert k.page == "question"
    k.wait(20)
    assert k.page == "idle"
    k.press(RIGHT)
    assert (k.page, k.values) == ("question", ["left"])
    k.wait(75)
    k.wait(20)
    assert k.page == "idle"
    k.wait(10)
    assert k.page == "welcome"
    assert [(sitting.ending, len(sitting.answers)) for sitting in stored(k.path)] == [("abandoned", 1)]


def test_a_reason_is_asked_only_when_the_study_wants_one(kiosk):
    k = kiosk(study("reasons = true")).start()
    chosen = k.asking.sitting.pending.right
    k.press(RIGHT)
    k.type("Sharper 1x")
    k.press(UNDO, DOWN, ENTER)
    assert [(reason["choice"], reason["text"]) for reason in k.asking.file.events("reason")] == [(chosen, "Sharper 1")]
    k.press(LEFT, ENTER, DOWN)
    assert (k.page, k.values, len(k.asking.file.events("reason"))) == ("question", ["right", "left", "skip"], 1)


def test_an_answer_that_cannot_be_stored_stops_the_kiosk_until_staff_try_again(kiosk):
    k = kiosk().start()
    pending = k.asking.sitting.pending

    def full(*_):
        raise StorageError("The disk is full.")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sittings, "add_answer", full)
        k.press(LEFT)
        k.press(ENTER, LEFT, RIGHT, UNDO, Key.Key_Escape)
        k.wait(10_000)
        assert (k.page, k.values) == ("halt", [])
    k.tap("staff")
    assert any("The disk is full." in text for text in k.labels())
    k.tap(k.named("Try again"))
    assert (k.page, k.asking.sitting.pending) == ("question", pending)
    k.press(RIGHT)
    assert k.values == ["right"]


def test_staff_are_told_in_words_that_a_code_is_a_machines(kiosk):
    k = kiosk()
    k.asking.start("M1", machine="v1").end("left")
    k.asking.dismiss()
    k.window.flow.enrolment = Enrolment("M1")
    k.press(ENTER)
    assert k.page == "halt"
    k.tap("staff")
    assert any('The kiosk has stopped. The code "M1" is a machine\'s. Use another.' in text for text in k.labels())


def test_random_pressing_never_breaks_the_kiosk_or_parts_it_from_the_file(kiosk):
    k, rng = kiosk(grand_study("en", 100), MEDIA, size=(820, 460)).start(), random.Random(0)
    keys = [ENTER, ENTER, LEFT, LEFT, RIGHT, DOWN, UNDO, Key.Key_Escape, Key.Key_Up, Key.Key_Tab, Key.Key_Space]
    pages = set()
    for _ in range(300):
        buttons = [button for button in k.view.findChildren(QAbstractButton) if button.isVisible()]
        if rng.random() < 0.03:
            k.wait(rng.choice((40, 1000)))
        elif buttons and rng.random() < 0.2:
            k.tap(rng.choice(buttons), after=rng.choice((0.1, 3)))
        else:
            k.press(rng.choice(keys), after=rng.choice((0.1, 3, 3, 3)))
        pages.add(k.page)
        assert k.window.failure is None
        if k.page == "question":
            assert len(k.asking.finder.unfinished().standing) == len(k.values)
    assert pages >= {"question", "practice", "reason", "stop", "idle"}


def test_the_window_works_while_a_fit_runs(kiosk, monkeypatch):
    release, refresh = threading.Semaphore(0), live_fit.refresh_parts

    def held(*arguments):
        assert threading.current_thread() is not threading.main_thread()
        assert release.acquire(timeout=60)
        return refresh(*arguments)

    monkeypatch.setattr(live_fit, "refresh_parts", held)
    k = kiosk(study(most=2), fitted=False)
    k.press(ENTER)
    assert k.page == "moment"
    release.release()
    until(lambda: k.page == "question")
    k.settle()
    k.press(LEFT, RIGHT, ENTER, ENTER, LEFT)
    assert (k.window.refitting, k.page, k.values) == (True, "question", ["left"])
    release.release()
