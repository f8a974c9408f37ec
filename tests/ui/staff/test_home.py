import shutil

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel

from engine.study.problems import InputError
from storage import cipher
from tests.ui.kiosk.harness import until
from tests.ui.staff.harness import pictures
from tests.worded import told
from ui.application import has_display
from ui.operations.asking import Asking
from ui.operations.templates import write_template


def leaving(seen):
    def leave(kiosk):
        seen.append((kiosk.controller.screen.heading.text, kiosk.isFullScreen()))
        until(lambda: not kiosk.refitting)
        kiosk.close()

    return leave


def test_a_demo_starts_from_the_first_page_and_the_window_then_comes_back(user):
    seen = []
    user.click("Tiredness", leaving(seen))
    assert seen == [("How tired are you today?", True)]
    assert (user.window.isVisible(), user.page.count.text()) == (True, "0")


def test_a_dropped_study_opens_and_is_recent_the_next_time(users, path):
    (first := users()).drop(path)
    first.leave()
    later, seen = users(), []
    later.click("study")
    later.click("Start", later.answering("Start without a PIN"), leaving(seen))
    later.click("Start", leaving(seen))
    assert seen == [("Test", True)] * 2


def test_the_first_start_asks_for_a_pin_that_keeps_respondents_from_the_results(user, path):
    def try_to_leave(kiosk):
        until(lambda: not kiosk.refitting)
        kiosk.close()
        assert kiosk.pin.isVisible() and not user.window.isVisible()
        QTest.keyClicks(kiosk.pin.field, "2580\r")
        kiosk.close()

    user.drop(path)
    user.click("Start", user.answering("Cancel"))
    user.click("Start", user.answering("Start", **{"Staff PIN": "2580"}), try_to_leave)
    user.click("Start", try_to_leave)


def test_a_study_in_a_synced_folder_is_asked_from_a_copy(users, path, tmp_path):
    (tmp_path / "Dropbox").mkdir()
    user = users()
    user.drop(path.rename(tmp_path / "Dropbox" / path.name))
    user.click("Start", user.answering("Use a copy"))
    assert user.controller.study.path.parent == users.home / "Binquire"


def test_a_deleted_recent_study_comes_back_from_its_backups(user, answered):
    user.drop(answered)
    user.click("All studies")
    answered.unlink()
    user.click("study")
    user.click("Restore it from backups")
    assert user.controller.study.total.answers == 9
    assert "It has been rebuilt" in user.said and "holds 9 answers" in user.said


def test_a_study_that_goes_while_it_is_open_is_offered_back_if_it_has_backups(user, answered, laptop):
    user.drop(answered)
    answered.unlink()
    user.wait(lambda: "moved or deleted" in user.said)
    user.click("Restore it from backups")
    assert answered.exists() and user.controller.study.total.answers == 9
    answered.unlink()
    shutil.rmtree(laptop("first") / "backups")
    user.wait(lambda: "moved or deleted" in user.said)
    user.click("Restore it from backups")
    assert "no backup of study.binquire" in user.said


def test_a_file_that_is_no_study_gets_a_message_with_no_command_in_it(user, tmp_path):
    (tmp_path / "notes.binquire").write_text("notes")
    user.click("Open…", tmp_path / "notes.binquire")
    assert "not a Binquire study" in user.said and "`" not in user.said
    assert not user.controller.is_open


def test_a_study_open_elsewhere_gets_the_locks_message(user, path):
    user.drop(path)
    with Asking(path):
        user.click("Start", user.answering("Start without a PIN"))
        with pytest.raises(InputError) as refusal:
            Asking(path)
    assert user.said == told(refusal.value)


def test_a_dropped_workbook_is_known_for_a_definition(user, tmp_path):
    user.menu("Save a template workbook…", tmp_path / "signs.xlsx")
    user.drop(tmp_path / "signs.xlsx", then=[user.answering("Make the study")])
    assert (user.controller.study.path.name, user.page.title.text()) == ("signs.binquire", "My study")


def test_a_folder_with_a_definition_is_made_from_that(user, tmp_path):
    write_template(tmp_path / "study.toml")
    user.drop(tmp_path, then=[user.answering("Make the study")])
    assert user.page.title.text() == "My study"


def test_a_self_report_needs_only_questions(user):
    user.click("How people are doing")
    user.field("What to ask").setPlainText("Have you coughed lately?\n\nDo your eyes feel heavy?")
    user.click("Use this wording")
    user.click("Make the study")
    assert user.controller.study.definition.title == "How people are doing"
    assert [question.text for question in user.controller.study.definition.questions] == [
        "Have you coughed in the last 7 days?",
        "Do your eyes feel heavy?",
    ]


def test_a_passphrase_locks_the_study_and_its_unsaved_edits(users, tmp_path, laptop):
    user = users()
    user.drop(pictures(tmp_path / "Greys"))
    user.more()
    user.click("Lock it with a passphrase, in case a laptop is lost")
    user.type("Passphrase", "four small grey words")
    user.click("Make the study")
    assert "differ" in user.texts()
    user.type("The same again", "four small grey words")
    user.click("Make the study")
    user.click("Editor")
    user.type("Wording", "A secret wording?")
    user.leave()
    stored = [file.read_bytes() for file in laptop("first").rglob("*") if file.is_file()]
    assert not any(b"secret wording" in content or b"small grey" in content for content in stored)
    cipher.forget()
    later = users()
    headings = []

    def heard(act):
        return lambda prompt: (headings.append(later.texts(prompt).splitlines()[0]), act(prompt))

    later.click(
        "Which one do you prefer - Greys",
        heard(later.typing("not that one", "Unlock")),
        heard(later.answering("Cancel")),
    )
    assert "stays locked" in later.said
    later.click("Which one do you prefer - Greys", heard(later.typing("four small grey words", "Unlock")))
    assert headings == ["This study is locked", "That passphrase is wrong", "This study is locked"]
    later.click("Editor")
    assert later.field("Wording").toPlainText() == "A secret wording?"


def test_no_display_is_noticed(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    assert not has_display()


def test_a_new_study_can_ask_yes_or_no_about_its_stimuli(user, tmp_path):
    user.drop(pictures(tmp_path / "Greys"))
    user.type("What to ask", "Have you seen this before?")
    user.wait()
    assert "Ask which one" in user.texts()
    user.more()
    user.choose("Kind", "Yes or no")
    assert "Ask which one" not in user.texts()
    user.click("Make the study")
    assert [question.kind for question in user.controller.study.definition.questions] == ["yesno"]


@pytest.mark.parametrize("first", ["Start", "Sync"])
def test_a_study_opened_on_a_stick_is_copied_to_the_laptop_and_syncs_back(users, answered, monkeypatch, first):
    monkeypatch.setattr("ui.sticks.sticks", lambda: [answered.parent])
    monkeypatch.setattr("ui.sticks.on_one_disk", lambda *_: False)
    user = users()
    user.drop(answered)
    user.click(first, user.answering("Use a copy"))
    assert user.controller.study.path.parent == users.home / "Binquire"
    user.click("Sync")
    assert "Backed up 9 answers from 3 respondents" in user.said and str(answered) in user.said


def test_recent_studies_show_their_whole_names(user, path):
    names = ("Which one do you prefer - Lagoon, Meadow, Mountains at dawn", "clinic_posters_spring_" * 3, "x" * 60)
    for name in names:
        user.drop(shutil.copy(path, path.with_stem(name)))
    user.click("All studies")
    for name in names:
        shown, folder = (tile := user.find(name, QAbstractButton)).findChildren(QLabel)
        assert shown.text().replace("\u200b", "") == name
        assert (
            shown.minimumSizeHint().width() <= shown.width() and shown.heightForWidth(shown.width()) <= shown.height()
        )
        assert str(path.parent).endswith(folder.text().replace("\u200b", "").lstrip("…")) and tile.width() < 320
