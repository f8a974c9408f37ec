"""`main.py run` in its own process, on a real X server with a window manager, worked by xdotool."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tests.fieldwork import sql
from tests.ui.kiosk.harness import exported, make_study, study

MAIN = Path(__file__).parents[3] / "main.py"
pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "openbox"))), reason="needs Xvfb, xdotool and openbox"
)
# A shortcut of the desktop that leaves a trace, and two ways to ask a window to close.
OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard>
<keybind key="A-Tab"><action name="Execute"><command>touch {trace}</command></action></keybind>
<keybind key="A-F4"><action name="Close"/></keybind></keyboard><mouse><context name="Client">
<mousebind button="Middle" action="Press"><action name="Close"/></mousebind></context></mouse></openbox_config>"""


class Desktop:
    def __init__(self, stack, folder):
        self.stack, self.trace = stack, folder / "switched"
        self.env = {name: value for name, value in os.environ.items() if name != "QT_QPA_PLATFORM"}
        server = self.spawn("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", stdout=subprocess.PIPE)
        self.env |= {"DISPLAY": f":{int(server.stdout.readline())}", "QT_QPA_PLATFORM": "xcb"}
        (folder / "rc.xml").write_text(OPENBOX.format(trace=self.trace))
        self.spawn("openbox", "--config-file", folder / "rc.xml", stderr=subprocess.DEVNULL)
        self.until(self.trace.exists, "alt+Tab")
        time.sleep(0.3)
        self.trace.unlink()

    def spawn(self, *command, **options):
        process = self.stack.enter_context(subprocess.Popen(command, env=self.env, **options))
        self.stack.callback(process.terminate)
        return process

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *words], env=self.env, capture_output=True, text=True, timeout=90).stdout

    def run(self, path):
        kiosk = self.spawn(sys.executable, MAIN, "run", path)
        self.until(lambda: self.xdotool("getactivewindow", "getwindowpid").strip() == str(kiosk.pid))
        time.sleep(0.5)
        return kiosk

    def until(self, condition, *keys):
        """Presses the keys, at a person's pace, until it holds."""
        deadline = time.monotonic() + 90
        while not condition():
            assert time.monotonic() < deadline, "It never happened."
            for key in keys:
                self.xdotool("key", key)
                time.sleep(0.5)
            time.sleep(0.1)


@pytest.fixture
def desktop(tmp_path):
    with ExitStack() as stack:
        yield Desktop(stack, tmp_path)


def count(path, table):
    with closing(sqlite3.connect(path, timeout=30)) as db:
        return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


@pytest.mark.slow
def test_default_keys_a_held_key_a_kill_and_closing(desktop, tmp_path):
    path = make_study(tmp_path, study(most=9))
    kiosk = desktop.run(path)
    desktop.until(lambda: count(path, "sitting"), "Return")
    time.sleep(1)
    desktop.xdotool("keydown", "Left", "sleep", "2", "keyup", "Left")
    desktop.until(lambda: count(path, "answer"))
    kiosk.kill()
    kiosk.wait()
    assert count(path, "answer") == 1
    kiosk = desktop.run(path)
    # Left is also "the same person", so a press that comes before the paint cannot lead to a new sitting.
    desktop.until(lambda: count(path, "answer") > 1, "Left")
    desktop.until(lambda: ("right",) in sql(path, "SELECT value FROM answer"), "Right")
    desktop.xdotool("key", "alt+F4")
    assert kiosk.wait(60) == 0
    rows = exported(path)
    assert list(dict.fromkeys(row["answer"] for row in rows)) == ["left", "right"]
    assert len({row["respondent"] for row in rows}) == 1


@pytest.mark.slow
def test_a_pin_holds_against_the_desktops_shortcuts_and_a_request_to_close(desktop, tmp_path):
    path = make_study(tmp_path, study('pin = "2580"'))
    kiosk = desktop.run(path)
    desktop.xdotool("key", "--delay", "200", "alt+Tab", "alt+F4", "Escape")
    desktop.until(lambda: count(path, "sitting"), "Return")
    assert not desktop.trace.exists()
    desktop.xdotool("click", "2")
    time.sleep(1)
    assert kiosk.poll() is None
    desktop.xdotool("key", "2", "5", "8", "0", "Return", "sleep", "1")
    desktop.until(desktop.trace.exists, "alt+Tab")  # staff have the desktop's keys, for the volume
    desktop.xdotool("key", "Return", "sleep", "1")
    desktop.trace.unlink()
    desktop.xdotool("key", "alt+Tab", "sleep", "0.5", "key", "alt+F4", "sleep", "0.5")
    assert not desktop.trace.exists()
    desktop.xdotool("key", "2", "5", "8", "0", "Return", "sleep", "1", "key", "shift+Tab", "space")
    assert kiosk.wait(60) == 0
