"""Cancel, pressed in the middle of real work."""

import multiprocessing
import shutil
import tempfile
import time

import pytest
from PySide6.QtCore import QTimer

from storage.copies import places
from tests.ui.kiosk.harness import until
from ui.operations import overview, respondents
from ui.operations.importing import import_table
from ui.staff.widgets.status_bars import JobBar


@pytest.fixture
def cancel_in(user, monkeypatch):
    """Holds a function of the work back, once, until Cancel has been pressed."""

    def hold(module, name):
        real = getattr(module, name)

        def slow(*arguments):
            monkeypatch.setattr(module, name, real)
            deadline = time.monotonic() + 10
            while not any(job.cancelled for job in user.controller.jobs.running) and time.monotonic() < deadline:
                time.sleep(0.01)
            return real(*arguments)

        monkeypatch.setattr(module, name, slow)
        press_cancel_when_it_shows(user)

    return hold


def press_cancel_when_it_shows(user):
    strip, watch = user.window.findChild(JobBar), QTimer(user.window, interval=20)
    watch.timeout.connect(lambda: strip.isVisible() and (watch.stop(), user.press("Cancel")))
    watch.start()


@pytest.mark.slow
def test_a_cancelled_opening_opens_nothing(user, answered, cancel_in):
    cancel_in(overview, "Ledger")
    user.drop(answered)
    assert "Cancelled" in user.said and not user.controller.is_open


def test_a_cancelled_restore_loses_nothing_and_can_be_finished(user, answered, tmp_path, cancel_in):
    before = shutil.copy(answered, tmp_path / "before.binquire")
    (tmp_path / "more.csv").write_text("respondent,winner,loser\ndi,s0,s1")
    import_table(answered, tmp_path / "more.csv")
    user.drop(before)
    cancel_in(places, "backups_of")
    user.menu("Restore from backups")
    assert "Restore again" in user.said and overview.overview(before).total.answers == 9
    user.menu("Restore from backups")
    assert overview.overview(before).total.answers == 10


def test_a_withdrawal_can_be_cancelled_while_the_person_is_sought(user, answered, cancel_in):
    user.drop(answered)
    cancel_in(respondents, "find_respondent")
    user.menu("Withdraw by code…", user.typing("cy", "Find them"))
    assert "Cancelled" in user.said and overview.overview(answered).total.answers == 9


def test_a_cancelled_self_test_leaves_no_process_and_no_folder(user, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    press_cancel_when_it_shows(user)
    user.menu("Check this installation")
    until(lambda: "Cancelled" in user.said, 5)
    assert (multiprocessing.active_children(), list(scratch.iterdir())) == ([], [])
