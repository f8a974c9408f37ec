"""What is refused or pointed out when it is added, and by `check`."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from main import main
from tests.ui.kiosk.harness import PAIR, YESNO, files, make_study, make_unchecked_study, study, texts, tone
from tests.worded import refused
from ui.operations.drafts import found_stimuli
from ui.operations.making import current_definition

ROOT = Path(__file__).parents[3]
CLIPS = {path.name: path.read_bytes() for kind in ("mp4", "webm") for path in ROOT.glob(f"tests/ui/kiosk/*.{kind}")}
UNFIT = {
    "av1.webm": (CLIPS["av1.webm"], "is AV1 video"),
    "av1.mp4": (CLIPS["av1-with-sound.mp4"], "is AV1 video"),
    "unknown.mp4": (CLIPS["av1-with-sound.mp4"].replace(b"av01", b"zzzz"), "no frame"),
    "empty.wav": (tone(0), "does not play"),
}


@pytest.fixture
def run(capsys, qapp):
    return lambda *arguments: (main([str(argument) for argument in arguments]), capsys.readouterr().err)


def source(folder, media, kiosk="", **options):
    for name, content in media.items():
        (folder / name).write_bytes(content)
    (folder / "study.toml").write_text(study(kiosk, stimuli=files(*media), **options))
    return folder / "study.toml"


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * (name != "av1.webm")) for name in UNFIT]
)
def test_a_clip_of_which_nothing_comes_out_is_refused_on_every_way_in(run, tmp_path, name):
    path, (content, cause) = make_study(tmp_path, study()), UNFIT[name]
    toml = source(tmp_path, {"red.mp4": CLIPS["red.mp4"], name: content})
    for status, said in (run("new", tmp_path / "new.binquire", "--from", toml), run("edit", path, "--from", toml)):
        assert (status, cause in said, "Save it again" in said, "red.mp4" in said) == (2, True, True, False)
    assert not (tmp_path / "new.binquire").exists() and not current_definition(path).files()
    with refused(cause):
        found_stimuli([tmp_path / name])


def test_a_study_that_already_holds_one_fails_the_check_and_can_be_edited(run, tmp_path):
    media = {"av1.webm": CLIPS["av1.webm"], "red.mp4": CLIPS["red.mp4"]}
    path = make_unchecked_study(tmp_path, source(tmp_path, media, question=YESNO).read_text(), media)
    status, said = run("check", path)
    assert status == 2 and 'Fault (media): "av1.webm" is AV1 video' in said
    assert run("edit", path, "--from", source(tmp_path, media, "rest_every = 5", question=YESNO))[0] == 0
    assert run("edit", path, "--from", source(tmp_path, {"red.mp4": media["red.mp4"]}, question=YESNO))[0] == 0
    assert run("check", path)[0] == 0


def test_unequal_loudness_silence_and_hdr_are_pointed_out_when_added_and_by_the_check(run, tmp_path):
    media = {"a.wav": tone(height=16_000), "b.wav": tone(height=2000), "c.wav": tone(height=0)}
    media["d.mp4"], path = CLIPS["red-hdr.mp4"], tmp_path / "s.binquire"
    status, said = run("new", path, "--from", source(tmp_path, media))
    assert status == 0
    for text in (said, run("check", path)[1]):
        for part in ('"a.wav" is 18 dB louder than "b.wav"', "equal_loudness", 'heard in "c.wav"', '"d.mp4". Save it'):
            assert part in text
    assert "equal_loudness" not in current_definition(path).model_dump_json()
    run("edit", path, "--from", source(tmp_path, media, "lab.equal_loudness = true"))
    assert "louder" not in run("check", path)[1]


def test_sounds_of_like_loudness_get_no_advice(run, tmp_path):
    toml = source(tmp_path, {"a.wav": tone(), "b.wav": tone(2, 600, 4000)})
    assert "Note" not in run("new", tmp_path / "s.binquire", "--from", toml)[1]


STATEMENTS = "".join(f'[[question]]\nid = "{name}"\nkind = "statement"\ntext = "I am."\n' for name in ("nice", "old"))


@pytest.mark.parametrize(
    "definition",
    [
        study(question=YESNO + PAIR, stimuli=texts(2) + "formal.legal = false\n"),
        study(question=YESNO + PAIR, stimuli=texts(2) + "retired = true\n"),
        study(question=YESNO, stimuli=texts(1) + "retired = true\n"),
        study(question=STATEMENTS + "retired = true\n", stimuli="", top='measures = "respondents"'),
        study(
            question=YESNO + YESNO.replace("nice", "new"),
            stimuli=texts(1) + 'ask = ["new"]\n',
            top='goal.kind = "labels"',
        ),
        study(question=YESNO + PAIR, top='goal.kind = "labels"'),
        study(question=YESNO.replace("yesno", "grade")),
    ],
)
def test_a_question_that_can_never_be_asked_fails_the_check(run, tmp_path, definition):
    status, said = run("check", make_study(tmp_path, definition))
    assert (status, said.count("Fault (questions)")) == (2, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux names its display.")
@pytest.mark.parametrize(("command", "status", "words"), [("check", 0, "Ready for"), ("run", 2, "no display")])
def test_a_dead_display_aborts_nothing(tmp_path, command, status, words):
    names = {name: value for name, value in os.environ.items() if name not in ("QT_QPA_PLATFORM", "WAYLAND_DISPLAY")}
    arguments = [sys.executable, "main.py", command, make_study(tmp_path, study())]
    dead = names | {"DISPLAY": f"unix:{tmp_path / 'gone'}"}
    done = subprocess.run(arguments, cwd=ROOT, env=dead, capture_output=True, text=True, check=False, timeout=120)
    assert (done.returncode, words in done.stderr) == (status, True)
