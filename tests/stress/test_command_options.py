"""The commands with generated options and values. STRESS_SEEDS=FROM:TO tries other seeds."""

from pathlib import Path
from random import Random

import click
import pytest

from main import main
from tests.fieldwork import make_study, seat, sql, write
from tests.short_fits import short_fits  # noqa: F401
from tests.stress.awkward import TEXTS
from tests.stress.generated import seeds
from ui.cli.app import binquire

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
# These wait for a person, draw in another process or simulate for seconds.
LEFT_OUT = {"window", "run", "drive", "self-test", "check", "report", "plan"}
NUMBERS = ["0", "1", "2", "20", "0.5", "-1", "1e308", "nan", "inf", "9" * 30, "1,5", ""]
WORDS = [*TEXTS, "", " ", "=", "r1", "r2", "clearer", "p", "utf-16", "hex", "site=", "site=x", "left=yes", "\udcff"]
WORDS += ["respondent=who", "answer=left", "group:=who", "ignore=answer", "who=r9", "who=*", "left=missing", "1=tie"]
FILES = ["study.binquire", "study.toml", "table.csv", "codes.csv", "empty.csv", "folder", "new", "new.csv", "new.toml"]
FILES += ["new.xlsx", "new.binquire", "no/such.csv", "table.csv/below", "x" * 300, "名 [1].csv", "\udcff.csv"]
USUAL = {"table": "table.csv", "source": "study.toml", "folder": "folder", "code": "r1", "group": "site=x"}
USUAL |= dict.fromkeys(("study", "into", "sources", "pilot"), "study.binquire") | {"out": "new.csv"}


def value(random, parameter):
    if isinstance(parameter, click.Argument) and random.random() < 0.8:
        return USUAL.get(parameter.name, "new.binquire")
    if isinstance(parameter.type, click.Choice):
        return random.choice(parameter.type.choices)
    if isinstance(parameter.type, click.Path):
        return random.choice(FILES)
    return random.choice(WORDS if parameter.type is click.STRING else NUMBERS)


def command_line(random, name):
    words, parameters = [name], binquire.commands[name].params
    for each in parameters:
        if isinstance(each, click.Argument):
            words += [value(random, each)] * (each.required or random.random() < 0.7)
        elif each.required or random.random() < min(2 / len(parameters), 0.5):
            values = [] if each.is_flag else [value(random, each) for _ in range(each.nargs)]
            words += [random.choice(each.opts + each.secondary_opts), *values]
    return words


@seeds(2)
def test_any_options_are_obeyed_or_refused_and_spoil_no_file_of_the_users(tmp_path, monkeypatch, capfd, seed):
    random, study = Random(seed), make_study(tmp_path)
    monkeypatch.chdir(tmp_path)
    seat(study, "r1")
    seat(study, "r2")
    Path("folder").mkdir()
    own = {"table.csv": "who,question,left,right,answer\nr9,clearer,p,q,left\n", "codes.csv": "code\nr1\n"}
    own |= {"empty.csv": "\n", "study.toml": Path("study.toml").read_text()}
    for name, text in own.items():
        write(tmp_path / name, text)
    for name in random.sample(sorted(binquire.commands.keys() - LEFT_OUT) * 2, 30):
        line, before = command_line(random, name), sql(study, "SELECT count(*) FROM answer")
        status, (_, said) = main(line), capfd.readouterr()
        assert status in (0, 2) or "fault of its own" not in said, (line, said)
        assert status == 0 or (said and sql(study, "SELECT count(*) FROM answer") == before), line
        assert name == "withdraw" or sql(study, "SELECT count(*) FROM answer") >= before, line
        assert {name: Path(name).read_text() for name in own} == own, line
