"""Twelve days on three laptops, through the commands that staff would use."""

import json
import shutil

import pytest

from main import main
from storage import cipher
from storage.file.connection import StudyFile
from tests.fieldwork import DEFINITION, rows_of, write
from ui.operations.asking import Asking

PASSPHRASE = "four calm green geese"


def binquire(*arguments):
    return main(list(map(str, arguments)))


@pytest.mark.slow
def test_three_laptops_a_fixed_wording_a_dead_laptop_and_a_withdrawal(tmp_path, laptop, monkeypatch, capsys):
    monkeypatch.setenv("BINQUIRE_PASSPHRASE", PASSPHRASE)
    stick, source = tmp_path / "stick", write(tmp_path / "office" / "study.toml", DEFINITION)
    stick.mkdir()
    laptop("office")
    office = source.with_name("posters.binquire")
    assert binquire("new", office, "--from", source, "--passphrase") == 0
    copies = {}
    for name in ("a", "b", "c"):
        (tmp_path / name).mkdir()
        copies[name] = shutil.copy(office, tmp_path / name / office.name)
    given, slips, wordings = {}, {}, {}

    def sit(name, day):
        laptop(name)
        with Asking(copies[name]) as asking:
            asking.start()
            while shown := asking.sitting.pending:
                asking.sitting.answer("left" if shown.left < shown.right else "right", 2.5)
            given[asking.sitting.code] = [
                (a.presentation.left, a.presentation.right, a.value) for a in asking.sitting.answers
            ]
            slips[name, day] = asking.sitting.code, asking.sitting.withdrawal_code
            wordings[name, day] = asking.definition.questions[0].text

    def evening():
        names = list(copies)
        for name in names + names[:-1]:
            laptop(name)
            assert binquire("sync", copies[name], stick) == 0

    for day in (1, 4, 5, 9, 10, 12):
        for name in copies:
            sit(name, day)
        if day == 1:
            old_copy = shutil.copy(copies["b"], tmp_path / "drawer.binquire")
            assert binquire("export", old_copy, tmp_path / "old export") == 0
        if day == 4:
            laptop("a")
            fixed = write(source, DEFINITION.replace("cleerer", "clearer"))
            assert binquire("edit", copies["a"], "--from", fixed) == 2
            assert binquire("edit", copies["a"], "--from", fixed, "--correction", "clearer") == 0
        if day == 9:  # what it took since the last evening dies with it
            shutil.rmtree(laptop("c"))
            copies.pop("c").unlink()
            del given[slips["c", 9][0]]
            (carried,) = stick.iterdir()
            copies["spare"] = shutil.copy(carried, tmp_path / "spare.binquire")
        if day == 12:
            leaver, slip = slips["b", 1]
            laptop("a")
            assert binquire("withdraw", copies["a"], slip, "--yes") == 0
            del given[leaver]
        evening()

    assert (wordings["b", 4], wordings["b", 5]) == ("Which one is cleerer?", "Which one is clearer?")
    laptop("office")
    assert binquire("sync", office, stick) == 0
    assert binquire("merge", office, old_copy) == 0
    assert binquire("import", office, tmp_path / "old export" / "answers.csv") == 0
    assert "Left out because their respondents withdrew: 5." in capsys.readouterr().err
    assert binquire("export", office, tmp_path / "out") == 0

    exported = {}
    for row in rows_of(tmp_path / "out" / "answers.csv"):
        exported.setdefault(row["respondent"], []).append((row["left"], row["right"], row["answer"]))
    assert exported == given
    assert len(given) == 16
    result = json.loads((tmp_path / "out" / "posterior.json").read_text(encoding="utf-8"))
    assert [row["target"] for row in sorted(result["theta"], key=lambda row: -row["mean"])] == list("pqrs")
    assert (result["provenance"]["withdrawals"], len(result["provenance"]["definition_versions"])) == (1, 2)

    backups = [path for name in (*copies, "office") for path in laptop(name).rglob("*.binquire")]
    assert len(backups) >= 4
    for path in (*copies.values(), office, *stick.iterdir(), *backups):
        assert path.read_bytes().startswith(cipher.MARK)
        with StudyFile.open(path) as file:
            assert {code for (code,) in file.rows("SELECT code FROM sitting")} == set(given)
