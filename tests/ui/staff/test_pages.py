"""Today, Data and Respondents show what applies, and little else."""

from PySide6.QtWidgets import QProgressBar, QPushButton

from tests.fieldwork import posterior_of, write
from tests.ui.kiosk.harness import make_study, study
from tests.ui.kiosk.test_staff import SELF
from ui.i18n.progress import progress_text
from ui.operations.asking import Asking
from ui.operations.importing import import_table
from ui.staff.data_commands import daily, occasional


def offered(user, role=None):
    buttons = [each for each in user.page.findChildren(QPushButton) if each.isVisible()]
    return [each.accessibleName() for each in buttons if role in (None, each.property("role"))]


def self_report(folder):
    return make_study(
        folder, study(question=SELF, stimuli="", top='measures = "respondents"', most=1, more="[goal]\nrespondents = 1")
    )


def test_today_leads_to_start_and_once_the_goal_is_reached_to_the_results(user, tmp_path, estimates):
    user.drop(path := self_report(tmp_path))
    assert (offered(user, "primary"), user.page.goal.text()) == (["Start"], "Nobody has answered yet.")
    with Asking(path) as asking:
        asking.start().answer("yes")
    user.controller.refresh()
    user.wait(lambda: "has reached its goal" in user.page.goal.text())
    assert offered(user) == ["See the results", "Start", "Sync"]
    assert offered(user, "primary") == ["See the results"]


def test_today_tells_how_far_the_study_has_got_by_the_fit_of_its_results(user, answered, estimates):
    user.drop(answered)
    progress = posterior_of(answered).progress
    assert user.page.goal.text() == progress_text(progress)
    assert user.page.findChild(QProgressBar).value() == int(100 * progress.share) > 0


def test_today_offers_no_kiosk_where_it_has_nothing_to_ask(user, tmp_path):
    table = write(tmp_path / "t.csv", "respondent,stimulus,answer\nann,a,cat\nann,b,dog\nbo,a,cat\nbo,b,hen")
    import_table(tmp_path / "s.binquire", table)
    user.drop(tmp_path / "s.binquire")
    assert offered(user) == ["See the results", "Sync"]


def test_data_has_four_things_and_behind_them_what_applies(user, path, tmp_path):
    user.drop(path)
    user.click("Data")
    assert offered(user, "tile") == [command.name for command in daily()] and len(daily()) == 4
    for title in occasional():
        user.click(title)
    absent = {command.name for own in occasional().values() for command in own} - set(offered(user))
    assert absent == {"Remove the roster…", "Draw an audit sample…"}
    (tmp_path / "other").mkdir()
    user.drop(self_report(tmp_path / "other"))
    user.click("Data")
    assert "Checking raters and machines" not in offered(user)


def test_respondents_offers_what_can_be_done_with_the_selection(user, answered):
    user.drop(answered)
    user.click("Respondents")
    for rows, wanted in (((), []), ((0,), ["Exclude…", "Withdraw…"]), ((0, 1), ["Same person…"])):
        user.pick(user.page.table, *rows)
        assert offered(user) == [*wanted, "Withdraw by code…"]
