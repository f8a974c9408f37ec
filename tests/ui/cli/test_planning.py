import json

import numpy as np
import pytest
from scipy.special import expit

from engine.simulation.plan import Plan
from main import main
from tests.fieldwork import make_study, read_study, sql, write
from ui.operations.asking import Asking
from ui.operations.importing import import_table

POSTERS = """
title = "Posters"
[goal]
precision = 0.35
[price]
per_hour = 12
[[question]]
id = "clearer"
kind = "pair"
text = "Which one is clearer?"
""" + "".join(f'[[stimulus]]\nid = "{i}"\ntext = "Poster {i}"\n' for i in range(8))


@pytest.mark.slow
def test_the_range_of_a_plan_holds_what_a_driven_study_then_needs(tmp_path, capsys):
    path = make_study(tmp_path, POSTERS)
    assumed = ["--spread", "1", "--taste", "0.3", "--careless", "0", "--skips", "0", "--seconds", "3"]
    assert main(["plan", str(path), "--json", *assumed]) == 0
    planned = json.loads(capsys.readouterr().out)

    rng, people, seconds = np.random.default_rng(0), 0, 0
    truth = np.linspace(-1, 1, 8) / np.linspace(-1, 1, 8).std()
    with Asking(path, seed=0) as asking:
        while not asking.fitter.current().live.progress.done and people < 60:
            own, people = truth + rng.normal(0, 0.3, 8), people + 1
            asking.start(f"r{people}")
            while shown := asking.sitting.pending:
                asking.sitting.answer(
                    "left" if rng.random() < expit(own[int(shown.left)] - own[int(shown.right)]) else "right", 3
                )
                seconds += 3
            asking.fitter.refit()

    assert planned["respondents"]["low"] <= people <= planned["respondents"]["high"] < 4 * planned["respondents"]["low"]
    assert planned["minutes"]["low"] <= seconds / 60 <= planned["minutes"]["high"]
    assert planned["money"]["low"] <= seconds / 3600 * 12 <= planned["money"]["high"]
    ((detail,),) = sql(path, "SELECT detail FROM event WHERE kind = 'goal_reached'")
    assert json.loads(detail) == {"reason": "precision"}
    assert main(["status", str(path)]) == 0
    assert "reached its goal" in capsys.readouterr().err


def test_a_pilot_is_another_file_or_the_source_itself(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(
        "ui.operations.planning.plan",
        lambda study, *_, pilot: asked.append((len(study.definition.stimuli), len(pilot.sittings))) or Plan(None),
    )
    study, pilot = str(make_study(tmp_path, POSTERS)), tmp_path / "pilot.binquire"
    import_table(pilot, write(tmp_path / "pilot.csv", "respondent,winner,loser\nr1,a,b\nr2,b,c"))
    for words in ([study, "--pilot", str(pilot)], [str(pilot), "--pilot"], ["--pilot", str(pilot)]):
        assert main(["plan", *words]) == 0
    assert asked == [(8, 2), (3, 2), (3, 2)]
    assert main(["plan", study, "--pilot", str(tmp_path / "missing.binquire")]) == 2


def test_calibrate_makes_the_next_study_and_never_overwrites(tmp_path, capsys):
    rng, pilot, following = np.random.default_rng(0), tmp_path / "pilot.binquire", tmp_path / "next.binquire"
    rows = [
        f"r{person},q{question},,{'yes' if rng.random() < expit(1.5 * state) else 'no'}"
        for person, state in enumerate(rng.normal(size=300))
        for question in range(6 if person < 5 else 5)
    ]
    import_table(pilot, write(tmp_path / "pilot.csv", "\n".join(["respondent,question,stimulus,answer", *rows])))
    assert main(["calibrate", str(pilot), str(following)]) == 0
    assert '"q5" is too uncertain to freeze' in capsys.readouterr().err
    study = read_study(following)
    assert not study.sittings
    assert [question.slope is not None for question in study.definition.questions] == [True] * 5 + [False]
    assert main(["calibrate", str(pilot), str(following)]) == 2


def test_assumptions_that_make_no_sense_are_refused(tmp_path):
    path = make_study(tmp_path)
    for options in (["--pilot"], ["--pilot", "--taste", "1"], ["--spread", "nan"], ["--careless", "2"]):
        assert main(["plan", str(path), *options]) == 2
