"""From a folder of pictures to the report, with nothing but clicks and keys."""

import csv
import json
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from tests.ui.staff.harness import pictures, sit

SHADES = ("dark.png", "middle.png", "light.png")


def the_lighter(screen):
    left, right = (SHADES.index(screen.stimuli[side].file) for side in ("left", "right"))
    return Qt.Key.Key_Left if left > right else Qt.Key.Key_Right


@pytest.mark.slow
def test_from_a_folder_of_pictures_to_the_report(users, tmp_path, estimates):
    user = users()
    user.click("Rank these")
    user.click("Choose a folder…", pictures(tmp_path / "Greys"))
    user.type("What to ask", "Which is lighter?")
    user.click("Make the study")
    assert user.controller.study.path == users.home / "Binquire" / "Which is lighter - Greys.binquire"

    user.click("Start", user.answering("Start without a PIN"), lambda kiosk: sit(kiosk, the_lighter, people=2))
    user.wait(lambda: user.page.count.text() == "2")
    user.click("Results")
    scores = sorted(user.page.results.posterior.theta, key=lambda score: score.mean)
    assert [score.target for score in scores] == ["dark", "middle", "light"]

    user.click("Write the report")
    user.click("Open the PDF")
    pdf = Path(users.revealed[0])
    assert pdf.read_bytes().startswith(b"%PDF")
    assert "Which is lighter?" in (pdf.parent / "report.html").read_text(encoding="utf-8")
    with next(pdf.parent.rglob("answers.csv")).open(encoding="utf-8-sig", newline="") as rows:
        chosen = [row[row["answer"]] for row in csv.DictReader(rows)]
    posterior = json.loads(next(pdf.parent.rglob("posterior.json")).read_text(encoding="utf-8"))
    assert len(chosen) == posterior["observations"]["answered"] == user.controller.study.total.answers >= 6
    assert "dark" not in chosen
