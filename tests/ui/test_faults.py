"""What staff see and can send when the program, or its installation, is broken."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

import main
from storage import notices
from storage.laptop import home
from ui.faults import crashes_logged
from ui.i18n.wording import english

ROOT = Path(__file__).parents[2]


def python(code):
    return subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=False)


def test_a_crash_below_python_is_logged_and_told_once():
    crash = "import ctypes, main, ui.staff.app as app; app.run_window = lambda *_: ctypes.string_at(0); main.main([])"
    assert python(crash).returncode < 0
    with crashes_logged():
        (told,) = map(english, notices.take())
    assert "closed unexpectedly" in told
    assert str(home.folder() / "faults.log") in told
    assert "in string_at" in (home.folder() / "faults.log").read_text()
    with crashes_logged():
        assert notices.take() == []


def test_with_no_terminal_a_fault_is_shown_in_a_box_and_logged_without_its_message(qapp, monkeypatch):
    def broken(*_):
        raise ValueError("<b>" + "an answer"[::-1])

    def read_and_close():
        box = QApplication.activeModalWidget()
        shown.append((box.text(), box.textFormat()))
        box.accept()

    shown = []
    monkeypatch.setattr("ui.staff.app.run_window", broken)
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    QTimer.singleShot(0, read_and_close)
    assert main.windowed([]) == 1
    ((text, kind),) = shown
    assert ("Stored answers are safe" in text, "faults.log" in text, kind) == (True, True, Qt.TextFormat.PlainText)
    logged = (home.folder() / "faults.log").read_text()
    assert "in broken" in logged
    assert "rewsna" not in logged


def test_a_file_that_macos_hands_over_is_passed_on():
    code = (
        "from PySide6.QtGui import QFileOpenEvent; from ui.application import application; app = application(); "
        "app.file_opened.connect(lambda name: print(name)); app.sendEvent(app, QFileOpenEvent('/a.binquire'))"
    )
    assert python(code).stdout == "/a.binquire\n"


@pytest.mark.slow
def test_self_test_names_what_a_broken_installation_cannot_do(tmp_path):
    for top in ("engine", "resources", "storage", "ui"):
        shutil.copytree(ROOT / top, tmp_path / top)
    for name in ("main.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "resources" / "self_test" / "red.mp4").write_bytes(b"no video")
    command = [sys.executable, tmp_path / "main.py", "self-test"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, "works." in done.stderr) == (1, False)
    assert "This installation could not play video." in done.stderr
    assert "could not play video" in (home.folder() / "faults.log").read_text()
