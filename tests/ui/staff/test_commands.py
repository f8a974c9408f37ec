"""Each command, as the window offers it."""

import json
import shutil

import openpyxl
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QTableView

from storage import cipher
from storage.laptop import home
from storage.tables.mapping import ROLES
from tests.ui.kiosk.harness import until
from ui.i18n.wording import english, word
from ui.operations.importing import import_table
from ui.operations.importing.previewing import preview_table
from ui.operations.making import current_definition
from ui.operations.overview import overview
from ui.operations.respondents import set_excluded
from ui.staff.dialogs.import_words import roles


@pytest.fixture
def staff(user, answered):
    user.drop(answered)
    return user


def one_more(path, who="di"):
    path.with_name("more.csv").write_text(f"respondent,winner,loser\n{who},s0,s1")
    import_table(path, path.with_name("more.csv"))


def test_the_preview_takes_a_choice_of_sheet_and_columns(staff, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["notes"])
    sheet = book.create_sheet("Monday")
    for row in (["Initials", "left", "right", "Picked", "seconds"], ["007", "s0", "s1", "left", "slow"]):
        sheet.append(row)
    book.save(tmp_path / "day.xlsx")

    def choose(preview):
        def settled():
            until(lambda: "Reading" not in preview.verdict.text(), 10)
            return preview.verdict.text()

        settled()
        staff.choose("Sheet", "Monday")
        assert "Answer the question above" in settled()
        assert 'no column "respondent"' in staff.texts(preview) and "--" not in staff.texts(preview)
        assert not preview.ok_button.isEnabled()
        for column, role in (("Initials", "Respondent"), ("Picked", "Answer")):
            staff.choose(column, role)
            settled()
        assert 'sheet "Monday", row 2' in settled()
        staff.choose("seconds", "Leave out")
        assert settled() == "Ready: 1 answer from 1 respondent."
        assert staff.find("left", QComboBox).currentText() == "Left"
        assert overview(staff.controller.study.path).total.answers == 9
        staff.press("Import")

    staff.menu("Import answers…", tmp_path / "day.xlsx", choose)
    assert (staff.said.splitlines()[0], staff.page.total.text()) == ("Added 1 answer.", "4")
    assert "007" in [person.code for person in staff.controller.study.people]


def test_the_preview_offers_every_role_that_a_column_can_have():
    assert set(ROLES) <= set(roles(None))


def test_a_table_dropped_on_the_first_page_becomes_a_study_with_results(user, answered):
    def accept(preview):
        until(preview.ok_button.isEnabled, 10)
        user.press("Import")

    user.drop(answered.with_name("given.csv"), then=[accept, user.answering("Make the study")])
    assert user.page.results.posterior.observations.answered == 9


def test_sync_asks_for_the_stick_once_and_brings_the_others_answers(staff, tmp_path, monkeypatch):
    (tmp_path / "stick").mkdir()
    monkeypatch.setattr("ui.sticks.sticks", lambda: [tmp_path / "stick"])
    staff.click("Sync", ".")  # the dialog opens on the stick
    assert staff.said.startswith("Backed up 9 answers from 3 respondents") and "no new" not in staff.said
    assert "this laptop's own disk" in staff.said and "can be ejected" not in staff.said
    monkeypatch.setattr("ui.sticks.on_one_disk", lambda *_: False)
    (copy,) = (tmp_path / "stick").glob("*.binquire")
    one_more(copy)
    staff.click("Sync")
    assert "Added 1 answer." in staff.said and "can be ejected" in staff.said
    assert staff.page.total.text() == "4"
    copy.unlink()  # as if another stick had taken its place
    staff.click("Sync", tmp_path / "stick")
    assert overview(copy).total.answers == 10


def test_merge_and_restore_add_what_is_missing(staff, answered, tmp_path):
    before = shutil.copy(answered, tmp_path / "before.binquire")
    one_more(other := shutil.copy(answered, tmp_path / "other.binquire"))
    staff.menu("Merge copies…", other)
    assert staff.page.total.text() == "4"
    shutil.copy(before, answered)
    staff.menu("Restore from backups")
    assert staff.page.total.text() == "4"


def test_a_study_that_was_renamed_and_lost_is_offered(staff, answered):
    staff.menu("Close the study")
    answered.rename(answered.with_name("renamed.binquire")).unlink()
    staff.menu("Restore a lost or damaged study…", staff.answering("Restore"))
    assert (staff.controller.study.path.name, staff.controller.study.total.answers) == (answered.name, 9)


def test_a_passphrase_is_added_later_and_an_older_copy_asks_for_it(staff, answered, tmp_path, laptop):
    older, twice = shutil.copy(answered, tmp_path / "older.binquire"), ("Passphrase", "The same again")
    staff.menu("Set the passphrase…", staff.answering("Lock it", **dict.fromkeys(twice, "four calm geese")))
    assert "is now locked" in staff.said and staff.controller.study.key
    assert not any(path.read_bytes().startswith(b"SQLite") for path in [answered, *laptop("first").rglob("*.binquire")])
    staff.menu("Close the study")
    cipher.forget()
    staff.drop(older, then=[staff.typing("four calm geese", "Unlock")])
    assert staff.controller.study.total.answers == 9


def test_exclude_include_link_and_withdraw(staff):
    def people():
        return {person.code: (person.answers, person.exclusion) for person in staff.controller.study.people}

    staff.click("Respondents")
    staff.pick(staff.page.table, 0)
    staff.click("Exclude…", staff.typing("Was the author", "Exclude"))
    assert people()["ann"] == (3, "Was the author")
    staff.click("Include again")
    staff.pick(staff.page.table, 0, 1)
    staff.click("Same person…", staff.answering("Join them"))
    assert sorted(people().values()) == [(3, None), (6, None)]
    staff.click("Withdraw by code…", staff.typing("cy", "Find them"), staff.answering("Cancel"))
    assert "cy" in people()
    staff.click("Withdraw by code…", staff.typing("cy", "Find them"), staff.answering("Erase"))
    assert (list(people().values()), len(staff.page.table.rows)) == ([(6, None)], 1)


@pytest.mark.slow
def test_results_follow_answers_from_another_program_and_carry_out_an_exclusion(staff, answered):
    def fitted(count):
        staff.wait(lambda: staff.page.results.posterior.observations.answered == count)

    staff.click("Results")
    one_more(answered)
    fitted(10)
    staff.expect(staff.typing("Rushed", "Exclude"))
    staff.page.view.exclude_requested.emit("ann")
    fitted(7)
    assert staff.page.status.text() == "Up to date"


def test_export_writes_a_folder_of_its_own(staff, tmp_path):
    staff.menu("Export…", tmp_path)
    (file,) = tmp_path.glob("study export */posterior.json")
    assert json.loads(file.read_text(encoding="utf-8"))["observations"]["answered"] == 9
    assert "for programs" in staff.said and staff.find("Write the report", QAbstractButton)


def test_work_that_outlives_its_study_offers_nothing_that_would_act_on_another(staff, tmp_path):
    def close_meanwhile(dialog):
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path))
        dialog.accept()
        staff.controller.close()

    staff.menu("Export…", close_meanwhile)
    offered = [each.text() for each in staff.window.message.findChildren(QAbstractButton) if each.isVisible()]
    assert sorted(offered) == ["Dismiss", "Show the folder"]


@pytest.mark.slow
def test_predictions_are_written_beside_their_table(staff, tmp_path):
    (tmp_path / "pairs.csv").write_text("left,right\ns0,s1\n")
    staff.menu("Predict answers…", tmp_path / "pairs.csv")
    assert "with chances in 1 row" in staff.said
    assert (tmp_path / "pairs chances.csv").read_text(encoding="utf-8-sig").startswith("left,right,chance\ns0,s1,0.")


def test_calibrating_opens_the_next_study(staff, answered):
    staff.menu("Calibrate the next study…", staff.answering("Make the study"))
    assert "Froze" in staff.said and "study calibrated.binquire. The pilot's answers are still in study." in staff.said
    assert (staff.controller.study.id != overview(answered).id, staff.controller.study.total.answers) == (True, 0)


def test_stimulis_results_are_imported_and_the_draft_follows(staff, answered, tmp_path):
    (tmp_path / "cost.csv").write_text("id,structured.cost\ns0,2.5\n")
    staff.menu("Import stimuli's results…", tmp_path / "cost.csv")
    assert current_definition(answered).stimuli[0].structured == {"cost": 2.5}
    assert (staff.controller.draft.values["stimulus"][0]["structured"], staff.controller.draft.unsaved) == (
        {"cost": 2.5},
        False,
    )


@pytest.mark.slow
def test_the_installation_is_checked(user):
    user.menu("Check this installation")
    assert user.said.endswith("works.")


def test_each_choice_of_a_wide_table_stays_above_its_column(staff, tmp_path):
    notes = [f"note{n}" for n in range(12)]
    (tmp_path / "wide.csv").write_text(",".join(["respondent,winner,loser", *notes]) + "\ndi,s0,s1" + ",x" * 12)

    def look(preview):
        table = preview.findChild(QTableView)

        def drift():
            until(lambda: "Reading" not in preview.verdict.text(), 10)
            QTest.qWait(50)  # for the layout
            box = staff.find("winner", QComboBox)
            return box.mapTo(preview, QPoint()).x() - table.columnViewportPosition(2)

        before = drift()
        staff.find("respondent", QComboBox).setFocus()
        staff.choose("respondent", "Respondent")
        assert (drift(), table.horizontalScrollBar().value()) == (before, 0)
        for _ in range(12):
            QTest.keyClick(preview.focusWidget(), Qt.Key.Key_Tab)
        assert drift() == before and table.horizontalScrollBar().value() > 0
        preview.reject()

    staff.menu("Import answers…", tmp_path / "wide.csv", look)


def test_the_laptop_gives_its_own_name_and_the_list_counts_as_today_does(staff, answered):
    set_excluded(answered, "ann", "Asleep")
    staff.controller.refresh()
    staff.wait(lambda: staff.controller.study.total.respondents == 2)
    staff.click("Data")
    assert f"This laptop is “{home.device()[:6]}”." in staff.texts()
    staff.click("Respondents")
    assert "2 respondents, and 1 not counted" in staff.texts()


@pytest.mark.parametrize(
    "table",
    [
        "Rater,Tone,Pace\n" + "ann,1,2\nbo,2,2\n" * 4,
        "Respondent,Week,Tired\nann,first,1\nann,last,3\nbo,first,2\nbo,last,4\n",
        "Poem,Ann,Bo\na,1,2\nb,3,3\n",
    ],
)
def test_a_refused_table_is_told_of_no_command_line_option(tmp_path, table):
    (tmp_path / "rated.csv").write_text(table)
    problems = preview_table(None, tmp_path / "rated.csv").problems
    assert any("--column" in english(problem) for problem in problems)
    assert not any("--" in word(problem) for problem in problems)
