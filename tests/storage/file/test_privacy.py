import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import sqlcipher3

from main import main
from storage import cipher
from tests.fieldwork import (
    DEFINITION,
    answers_by_code,
    copy_of,
    files_holding,
    make_study,
    read_study,
    seat,
    sql,
    write,
)
from tests.worded import refused
from ui.operations import respondents
from ui.operations.merging import merge_studies, sync

PASSPHRASE = 'it\'s a "café" -- 暗号'


def test_a_passphrase_covers_the_study_its_backups_and_the_stick(tmp_path, laptop):
    study, stick = make_study(tmp_path, passphrase=PASSPHRASE), tmp_path / "stick"
    (tmp_path / "study.toml").unlink()
    stick.mkdir()
    seat(study, "Mx-secret", 300)
    (carried,) = sync(study, stick).written
    assert len(list(laptop("first").rglob("*.binquire"))) == 2
    for text in ("Mx-secret", "Poster", "SQLite format", PASSPHRASE):
        assert files_holding(text, tmp_path, laptop("first")) == []
    cipher.forget()
    with refused("locked with a passphrase"):
        read_study(carried)
    cipher.remember(PASSPHRASE.replace("é", "e\u0301"))
    assert answers_by_code(carried) == {"Mx-secret": 300}

    plain = sqlcipher3.connect(carried)
    plain.execute("PRAGMA key = '{}'".format(PASSPHRASE.replace("'", "''")))
    assert plain.execute("SELECT count(*) FROM answer").fetchall() == [(300,)]
    plain.close()


def test_commands_take_the_passphrase_from_the_environment_and_never_print_it(tmp_path, monkeypatch, capsys):
    study = str(tmp_path / "s.binquire")
    new = ["new", study, "--from", str(write(tmp_path / "study.toml", DEFINITION)), "--passphrase"]
    for passphrase, command, status in (
        ("", new, 2), ("geese", new, 2), ("green geese", new, 0), ("", ["respondents", study], 2),
        ("wrong geese", ["respondents", study], 2), ("green geese", ["respondents", study], 0),
    ):  # fmt: skip
        cipher.forget()
        monkeypatch.setenv("BINQUIRE_PASSPHRASE", passphrase)
        assert main(command) == status
    assert "geese" not in "".join(capsys.readouterr())


@pytest.mark.skipif(os.name != "posix", reason="permission bits")
def test_every_file_is_its_owners_alone(tmp_path, laptop):
    study = make_study(tmp_path)
    study.chmod(0o644)
    seat(study, "r1", 300)
    (carried,) = sync(study, tmp_path).written
    assert {path.stat().st_mode & 0o077 for path in (study, carried, laptop("first"))} == {0}
    assert {path.stat().st_mode & 0o077 for path in laptop("first").rglob("*.binquire")} == {0}


def test_the_log_holds_where_a_fault_was_but_no_answer(tmp_path, laptop, monkeypatch, capsys):
    def broken(path):
        raise ValueError(read_study(path).sittings)

    seat(study := make_study(tmp_path), "Mx-secret")
    monkeypatch.setattr(respondents, "list_respondents", broken)
    assert main(["respondents", str(study)]) == 1
    assert "faults.log" in capsys.readouterr().err
    log = (laptop("first") / "faults.log").read_text()
    assert "ValueError" in log and "in broken" in log
    assert "Mx-secret" not in log


@pytest.mark.parametrize(
    "change",
    [
        ["CREATE TRIGGER extra AFTER INSERT ON sitting BEGIN DELETE FROM answer; END"],
        ["DROP TABLE link", "CREATE VIEW link AS SELECT 1 AS respondent, 2 AS same_as"],
        ["DROP TRIGGER answer_update"],
    ],
)
def test_a_study_with_code_of_its_own_is_refused(tmp_path, change):
    study = make_study(tmp_path)
    foreign = copy_of(study, "foreign")
    for statement in change:
        sql(foreign, statement)
    for use in (lambda: read_study(foreign), lambda: merge_studies(study, [foreign])):
        with refused("another program changed"):
            use()


def test_a_researchers_own_views_and_wal_mode_do_no_harm(tmp_path):
    study = make_study(tmp_path)
    sql(study, "CREATE VIEW mine AS SELECT value FROM answer")
    sql(study, "PRAGMA journal_mode = WAL")
    seat(study, "r1")
    assert sql(study, "PRAGMA journal_mode") == [("delete",)]
    assert answers_by_code(study) == {"r1": 3}


WATCHED = """
import json, os, sys
opened = []
sys.addaudithook(lambda event, _: event.startswith("socket.") and opened.append(event))
from main import main
statuses = [main(command) for command in json.loads(sys.argv[1])]
folder = "/proc/self/fd"
held = [os.path.realpath(f"{folder}/{name}") for name in os.listdir(folder)] if os.path.isdir(folder) else []
print(json.dumps([statuses, opened + [name for name in held if "socket:" in name], sorted(sys.modules)]))
"""


@pytest.mark.slow
def test_no_command_opens_a_socket_or_loads_qt(tmp_path):
    study, table = tmp_path / "s.binquire", write(tmp_path / "t.csv", "respondent,winner,loser\nr,p,q\nx,q,r")
    commands = [
        ["new", study, "--from", write(tmp_path / "study.toml", DEFINITION)], ["drive", study],
        ["import", study, table], ["sync", study, tmp_path], ["withdraw", study, "x", "--yes"], ["restore", study],
        ["export", study, tmp_path / "out"],
    ]  # fmt: skip
    done = subprocess.run(
        [sys.executable, "-c", WATCHED, json.dumps(commands, default=str)],
        input='{"start": {"respondent": "r1"}}\n{"answer": "left"}\n{"leave": true}\n',
        cwd=Path(__file__).parents[3], capture_output=True, text=True, check=True,
    )  # fmt: skip
    statuses, sockets, modules = json.loads(done.stdout.splitlines()[-1])
    assert (statuses, sockets) == ([0] * len(commands), [])
    assert "PySide6" not in modules
