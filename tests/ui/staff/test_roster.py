import shutil
from pathlib import Path

from tests.fieldwork import make_study, seat, write
from tests.protocols import AGES, clinic, make, sit
from ui.operations.asking import Asking
from ui.operations.respondents import list_respondents
from ui.operations.roster import list_roster


def test_a_roster_is_imported_listed_corrected_withdrawn_from_and_removed(user, tmp_path):
    study = make_study(tmp_path)
    seat(study, "P2")
    table = write(tmp_path / "people.csv", "code,name,group:site\nP1,Zebedee,North\nP2,Yolanda,North\nP3,,South\n")
    user.drop(study)

    def two_visits(_):
        user.choose("Visits for each person", "2")
        user.press("Import")

    user.menu("Import a roster…", table, two_visits)
    assert "New: 3" in user.said
    assert "Due: 3 of 3" in user.texts()
    user.menu("Respondents")
    user.wait(lambda: len(user.page.table.rows) == 3)
    model = user.page.table.model()
    assert [model.index(row, 6).data() for row in range(3)] == ["Due for visit 2", "Due", "Due"]
    assert "Due: 3 of 3" in user.texts()

    def correct(_):
        user.choose("Group", "South")
        user.type("Reason", "moved")
        user.press("Correct")

    user.pick(user.page.table, 0)
    user.click("Correct a group…", correct)
    assert list_respondents(study)[0].groups == {"site": "South"}
    user.pick(user.page.table, 1)
    user.click("Withdraw…", lambda _: user.press("Erase"))
    assert [person.code for person in list_roster(study)] == ["P2", "P3"]
    user.menu("Remove the roster…", lambda _: user.press("Remove"))
    assert list_roster(study) == []


def test_a_sync_counts_new_answers_as_its_total_does(user, tmp_path, monkeypatch):
    monkeypatch.setattr("ui.sticks.on_one_disk", lambda *_: False)
    study, stick = make(tmp_path, clinic()), tmp_path / "stick"
    stick.mkdir()
    with Asking(Path(shutil.copy(study, stick))) as asking:
        sit(asking, "young", AGES[0])
        sit(asking, "adult")
    user.drop(study)
    user.click("Sync", stick)
    assert user.said.startswith("Backed up 7 answers from 1 respondent to ") and "Added 7 answers." in user.said
