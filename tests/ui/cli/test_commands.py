import re
import shlex
import sqlite3
import subprocess
import sys
from pathlib import Path

import click
import pytest

from main import main
from storage.file import schema
from storage.file.connection import StudyFile
from tests.fieldwork import DEFINITION, answers_by_code, make_study, seat, write
from ui.cli.app import binquire
from ui.self_test.steps import STEPS

ROOT = Path(__file__).parents[3]


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main(list(map(str, arguments)))
        return status, *capsys.readouterr()

    return run


def test_a_faulty_definition_exits_2_with_every_problem_and_no_file(tmp_path, run):
    source = write(tmp_path / "study.toml", "colour = 1\n" + DEFINITION.replace('id = "q"', 'id = "p"'))
    status, out, err = run("new", tmp_path / "s.binquire", "--from", source)
    assert (status, out, len(err.splitlines())) == (2, "", 2)
    assert list(tmp_path.iterdir()) == [source]


@pytest.mark.parametrize("kind", ["text", "empty", "database", "folder", "missing"])
def test_a_file_that_is_no_study_exits_2_untouched(tmp_path, run, kind):
    path = tmp_path / "x.binquire"
    if kind == "database":
        sqlite3.connect(path).execute("CREATE TABLE t (a)").connection.close()
    elif kind == "folder":
        path.mkdir()
    elif kind != "missing":
        write(path, "respondent,answer\n" * 50 * (kind == "text"))
    before = {p: p.is_file() and p.read_bytes() for p in tmp_path.iterdir()}
    for command in (["export", path, tmp_path / "out"], ["drive", path], ["restore", path]):
        status, _, err = run(*command)
        assert (status, "no such file" in err if kind == "missing" else "not a Binquire study" in err) == (2, True)
    assert {p: p.is_file() and p.read_bytes() for p in tmp_path.iterdir()} == before


def test_withdrawal_needs_confirming_and_respondents_are_listed(tmp_path, run):
    study = make_study(tmp_path)
    seat(study, "r1")
    seat(study, "\x1b[2Jr2")
    assert run("respondents", study, "--exclude", "r1")[0] == 2
    assert run("respondents", study, "--exclude", "r1", "--reason", "asleep")[0] == 0
    listing = run("respondents", study)[1]
    assert re.search(r"^r1 +1 +3 .*excluded: asleep$", listing, re.MULTILINE)
    assert "\x1b" not in listing
    assert run("respondents", study, "--include", "r1")[0] == 0
    assert run("withdraw", study, "r1")[0] == run("withdraw", study, "nobody", "--yes")[0] == 2
    assert "r1" in answers_by_code(study)
    assert "Erased 3 answers" in run("withdraw", study, "r1", "--yes")[2]


def test_no_command_or_only_a_study_opens_the_window(monkeypatch, run):
    opened = []
    monkeypatch.setattr("ui.staff.app.run_window", lambda path, _: opened.append(path) or 0)
    assert (run()[0], run("a.binquire")[0], run("exprot")[0]) == (0, 0, 2)
    assert opened == [None, Path("a.binquire")]


@pytest.mark.slow
def test_self_test_passes_and_leaves_nothing(run, laptop):
    status, _, err = run("self-test")
    assert (status, err.endswith("works.\n")) == (0, True)
    assert not laptop("first").exists()


def test_the_self_tests_quick_steps_pass(tmp_path, qapp):
    for task in ("make a study", "show pictures", "import and sync"):
        STEPS[task](tmp_path)
    (copy,) = (tmp_path / "stick").iterdir()
    assert sum(answers_by_code(copy).values()) == 24


def test_help_loads_nothing_heavy():
    code = "import sys, main; main.main(['--help']); print('numpy' in sys.modules, 'pydantic' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True)
    assert done.stdout.endswith("False False\n")


def test_every_command_is_in_the_manual():
    manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    assert [name for name in binquire.commands if not re.search(rf"(`|binquire |## ){name}\b", manual)] == []


@pytest.mark.parametrize("name", binquire.commands)
def test_the_help_explains_each_argument_and_option_and_has_examples_that_parse(name, run):
    command = binquire.commands[name]
    assert command.help.splitlines()[0] in run("--help")[1]  # whole, on its line
    assert [each.name for each in command.params if isinstance(each, click.Option) and not each.help] == []
    examples = [shlex.split(line) for line in re.findall(rf"^ +binquire {name}\b(.*)", command.help, re.MULTILINE)]
    assert examples and all(command.make_context(name, words) for words in examples)


@pytest.mark.parametrize(
    "line",
    [
        "template out.toml --visit --attributes",
        "new out.binquire --from study.toml --kind yesno",
        "edit study.binquire --to out.toml --note Why",
        "edit study.binquire --to out.toml --correction clearer",
        "respondents study.binquire --exclude '' --reason Why",
        "defer study.binquire out.binquire --below nan",
    ],
)
def test_an_option_that_would_do_nothing_is_refused(tmp_path, monkeypatch, run, line):
    seat(make_study(tmp_path), "r1")
    monkeypatch.chdir(tmp_path)
    assert (run(*shlex.split(line))[:2], list(tmp_path.glob("out.*"))) == ((2, ""), [])


def test_every_table_and_column_is_in_the_manual(tmp_path):
    manual = (ROOT / "docs" / "file-format.md").read_text(encoding="utf-8")
    with StudyFile.open(make_study(tmp_path)) as file:
        for table in schema.LOG:
            (line,) = re.findall(rf"^\| `{table}` \|.*", manual, re.MULTILINE)
            assert [column for column in file.columns(table)[1:] if f"`{column}`" not in line] == []


def test_a_missing_folder_is_named_as_the_cause(tmp_path, run):
    run("new", study := tmp_path / "s.binquire", "--from", write(tmp_path / "study.toml", DEFINITION))
    status, _, err = run("edit", study, "--to", tmp_path / "gone" / "study.toml")
    assert status and f"there is no folder {tmp_path / 'gone'}." in err and "make the folder" in err
