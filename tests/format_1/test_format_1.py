"""Study files written by release 1.0. Every later release must pass this file unchanged, on these same files.

Two laptops asked, and each edited the definition. `plain.binquire` is the first, after an import, a merge with the
second, the withdrawal of GONE and the exclusion of A2. It also holds an undo, a test sitting, a machine and a sitting
left open. The CSV files are its records as 1.0 exported them. `before_withdrawal.binquire` is the second laptop's file,
and `locked.binquire` the same story under a passphrase. Only commands are used, since Python imports are private.
"""

import csv
import json
import os
import shutil
import subprocess
import sys
import tomllib
from collections import Counter
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.fixture
def binquire(tmp_path):
    """Runs a command among copies of the files, on a laptop that has never seen them, and returns its output."""
    for path in HERE.glob("*.binquire"):
        shutil.copyfile(path, tmp_path / path.name)

    def run(*arguments, lines=(), passphrase=""):
        done = subprocess.run(
            [sys.executable, HERE.parents[1] / "main.py", *arguments],
            input="".join(json.dumps(line) + "\n" for line in lines),
            env=os.environ | {"BINQUIRE_HOME": str(tmp_path / "home"), "BINQUIRE_PASSPHRASE": passphrase},
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def rows(path, columns=None):
    """In any order. A later release may add columns."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        reader = csv.DictReader(file)
        columns = columns or reader.fieldnames
        return columns, Counter(tuple(row[column] for column in columns) for row in reader)


@pytest.mark.slow
def test_every_record_comes_out_and_a_merge_does_not_bring_the_withdrawn_back(binquire, tmp_path):
    binquire("merge", "plain.binquire", "before_withdrawal.binquire")
    binquire("export", "plain.binquire", "out")
    for name in ("answers.csv", "events.csv", "left-out.csv"):
        columns, expected = rows(HERE / name)
        assert rows(tmp_path / "out" / name, columns)[1] == expected, name
    columns, expected = rows(HERE / "versions.csv")
    assert rows(tmp_path / "out" / "versions.csv", columns)[1] >= expected  # later keys may come with their defaults

    posterior = json.loads((tmp_path / "out" / "posterior.json").read_text(encoding="utf-8"))
    assert [posterior["provenance"][key] for key in ("test_sittings", "exclusions", "withdrawals", "undos")] == [1] * 4
    assert (posterior["observations"]["answered"], posterior["observations"]["skipped"]) == (22, 2)
    means = {score["target"]: score["mean"] for score in posterior["theta"]}
    assert means.keys() == {"red", "green", "yellow", "blue", "words"}
    assert means["red"] > means["green"] > means["blue"] > means["words"]


def test_the_other_laptop_takes_the_withdrawal_and_the_new_picture(binquire, tmp_path):
    assert "GONE" in binquire("respondents", "before_withdrawal.binquire")
    binquire("merge", "before_withdrawal.binquire", "plain.binquire")
    merged = (tmp_path / "before_withdrawal.binquire").read_bytes()
    assert b"GONE" not in merged
    assert [path.stem for path in sorted(HERE.glob("*.png")) if path.read_bytes() in merged] == [
        "blue", "green", "red", "yellow",
    ]  # fmt: skip
    binquire("check", "before_withdrawal.binquire")  # which decodes every picture


@pytest.mark.slow
@pytest.mark.parametrize(
    ("study", "passphrase"), [("plain.binquire", ""), ("locked.binquire", "posters in the clinic")]
)
def test_both_laptops_edits_hold_and_the_asking_goes_on(binquire, tmp_path, study, passphrase):
    binquire("edit", study, "--to", "study.toml", passphrase=passphrase)
    definition = tomllib.loads((tmp_path / "study.toml").read_text(encoding="utf-8"))
    assert definition["title"] == "Clinic posters 海報"
    assert (definition["question"][0]["text"], definition["goal"]["precision"]) == ("Which one is clearer?", 0.5)
    assert [stimulus["id"] for stimulus in definition["stimulus"] if stimulus.get("retired")] == ["words"]

    lines = [{"start": {"respondent": "NEW"}}, {"answer": "left", "seconds": 3}, {"leave": True}]
    replies = [json.loads(line) for line in binquire("drive", study, lines=lines, passphrase=passphrase).splitlines()]
    assert [("ask" in reply, "end" in reply) for reply in replies] == [(True, False), (True, False), (False, True)]
    listed = binquire("respondents", study, passphrase=passphrase).split()
    assert {"A1", "A2", "A3", "B1", "B2", "B3", "P1", "T1", "judge", "NEW"} <= set(listed)
    assert "GONE" not in listed
