import shutil

import pytest

from main import main
from tests.ui.kiosk.harness import PAIR, files, make_study, make_unchecked_study, picture, study, tone


@pytest.fixture
def run(capsys):
    return lambda *arguments: (main([str(argument) for argument in arguments]), capsys.readouterr().err)


def test_poor_wording_gets_advice_and_no_failure(run, tmp_path):
    more = '[languages.fr.questions]\nnicer = "Lequel ?"\n[languages.zh-Hant.questions]\nnicer = "哪一個品質高？"\n'
    path = make_study(tmp_path, study(question=PAIR.replace("Which", "Overall, which"), more=more))
    status, said = run("wording", path)
    assert (status, said) == run("wording", tmp_path / "study.toml")
    assert status == 0
    for part in ("[Overall], which is nicer?", "Try: Which is nicer?", "哪一個[品質]高？", "2 of 2", 'not "fr"'):
        assert part in said


def test_a_template_becomes_a_study_and_goes_out_and_in_unchanged(run, tmp_path):
    book, path, out = tmp_path / "t.xlsx", tmp_path / "t.binquire", tmp_path / "out.xlsx"
    assert [run("template", book)[0], run("template", book)[0], run("new", path, "--from", book)[0]] == [0, 2, 0]
    run("edit", path, "--to", out)
    assert "Nothing differs" in run("edit", path, "--from", out)[1]


@pytest.mark.parametrize("name", ["t.xlsx", "t.toml"])
def test_the_template_of_a_choice_experiment_becomes_one(run, tmp_path, name):
    run("template", tmp_path / name, "--attributes")
    assert "options of 3 attributes" in run("new", tmp_path / "t.binquire", "--from", tmp_path / name)[1]


def test_a_sound_study_is_ready_with_advice(run, tmp_path, qapp):
    status, said = run("check", make_study(tmp_path, study(more='[languages.fr.questions]\nnicer = "Lequel ?"\n')))
    assert status == 0
    for part in ('Advice (translations): In "fr", the text of "s0"', "no staff PIN", "Ready for fieldwork"):
        assert part in said


def test_each_kind_of_fault_is_found(run, tmp_path, monkeypatch, qapp):
    media = {"a.svg": b"<notsvg/>", "b.png": picture("blue"), "c.wav": tone(), "d.wav": b"RIFF1234WAVEjunk"}
    path = make_unchecked_study(
        tmp_path, study(question=PAIR.replace("nicer?", "\U0003ff00"), stimuli=files(*media)), media
    )
    full = shutil.disk_usage(tmp_path)._replace(free=10**6)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: full)
    monkeypatch.setattr("ui.kiosk.media.speakers.QMediaDevices.audioOutputs", list)
    status, said = run("check", path)
    assert status == 2
    for part in (
        '"a.svg" cannot be drawn',
        '"d.wav" does not play',
        "U+3FF00",
        "no sound output",
        "1 MB free",
        "Not ready",
    ):
        assert part in said
    assert "b.png" not in said and "c.wav" not in said
