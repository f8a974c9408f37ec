"""The README and the tutorial are followed line by line, and every page's links must lead somewhere."""

import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from main import main
from tests.ui.kiosk.harness import until
from tests.ui.staff.harness import dispose, shown_kiosk, sit
from ui.staff.window import StaffWindow

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def shell(line):
    return subprocess.run(["bash", "-c", line], capture_output=True, text=True, check=True).stdout


def test_the_readmes_commands_open_the_window_and_run_the_tests(monkeypatch):
    """Make only says what it would do, since one of them is this very run."""
    monkeypatch.chdir(ROOT)
    monkeypatch.setenv("MAKEFLAGS", "n --no-print-directory")
    monkeypatch.delenv("ARGS", raising=False)
    ((_, commands),) = BLOCK.findall(read("README.md"))
    run, test = (shell(line).strip().splitlines()[-1].split() for line in commands.splitlines())
    assert run == [".venv/bin/python", "main.py"]
    assert test[:3] == [".venv/bin/python", "-m", "pytest"]


def at_the_screen(seen, closed):
    """What the tutorial's reader does with whatever opens."""
    if kiosk := shown_kiosk():
        seen.append("kiosk")
        sit(kiosk)
    for window in QApplication.topLevelWidgets():
        if isinstance(window, StaffWindow) and window.isVisible():
            until(lambda controller=window.controller: controller.is_open)
            seen.append(window.controller.study.total.respondents)
            window.close()
            closed.append(window)


@pytest.mark.slow
def test_the_tutorial_does_what_it_says(qtbot, tmp_path, monkeypatch, capsys):
    for name in ("docs", "resources"):
        (tmp_path / name).symlink_to(ROOT / name)
    monkeypatch.chdir(tmp_path)
    seen, closed, printed, reader = [], [], "", QTimer(interval=50)
    reader.timeout.connect(lambda: at_the_screen(seen, closed))
    reader.start()
    for kind, block in BLOCK.findall(read("docs/tutorial.md")):
        for line in block.splitlines():
            if kind == "text":
                assert line in printed
            elif (words := shlex.split(line))[0] == "binquire":
                assert main(words[1:]) == 0, capsys.readouterr().err
            elif words[0] == "cd":
                monkeypatch.chdir(words[1])
            else:
                shell(line)
        printed = "".join(capsys.readouterr())
    reader.stop()
    for window in closed:
        dispose(window)
    assert seen == ["kiosk", 12]
    posterior = json.loads(Path("report/tables/posterior.json").read_text(encoding="utf-8"))
    assert {score["target"] for score in posterior["theta"] if score["mean"] > 0} == {"lagoon", "mist", "meadow"}
    assert posterior["grade"]["level"] == "D"
    assert Path("report/report.pdf").read_bytes().startswith(b"%PDF")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", BLOCK.sub("", read(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_named_source_files_exist(page):
    text, broken = BLOCK.sub("", read(page)), []
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{name}#{anchor}")
    named = re.findall(r"`((?:engine|storage|ui|resources|tests|build_spec|docs)/[\w./-]*)`", text)
    assert broken + [name for name in named if not (ROOT / name).exists()] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in ROOT.glob("docs/*.md") if f"](docs/{page.name}) |" not in read("README.md")] == []
