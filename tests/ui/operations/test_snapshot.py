"""Every command and view shares one fit, and gives what a new fit would."""

import re
import shutil

import pytest
from PIL import Image

from engine.analysis.protocol import fitting
from engine.mcmc import runner
from storage.errors import StorageError
from tests.fieldwork import DEFINITION, make_study, seat, write
from tests.protocols import clinic, make, sit
from tests.short_fits import short_fits  # noqa: F401
from ui.i18n.wording import english
from ui.operations import one_person
from ui.operations.asking import Asking
from ui.operations.exporting import export_study
from ui.operations.importing import import_table
from ui.operations.predicting import predict_table
from ui.operations.raters import rater_results
from ui.operations.respondents import withdraw
from ui.operations.results import read_results
from ui.operations.status import study_status


def pairs(folder):
    study = make_study(folder)
    for code in ("ann", "bo"):
        seat(study, code)
    return study


def grades(folder):
    rows = (f"r{rater},s{essay},{1 + (essay + rater * essay % 2) % 4}" for rater in range(3) for essay in range(5))
    import_table(study := folder / "s.binquire", write(folder / "t.csv", "\n".join(["rater,stimulus,rating", *rows])))
    return study


def parts(folder):
    with Asking(study := make(folder, clinic()), seed=0) as asking:
        sit(asking, "ann")
    return study


def exported(study, folder):
    told = export_study(study, folder)
    return told, {path.name: path.read_bytes() for path in folder.iterdir()}


def forbid_fits(monkeypatch):
    monkeypatch.setattr(fitting, "fitted_parts", None)
    monkeypatch.setattr(runner.ProgressMeter, "__init__", None)
    monkeypatch.setattr(one_person, "live_alone", None)


@pytest.mark.parametrize("kind", [pairs, grades, parts])
def test_what_is_kept_gives_the_export_of_a_new_fit(kind, tmp_path, laptop, monkeypatch):
    study = kind(tmp_path)
    first, people = read_results(study), one_person.read_people(study)
    with monkeypatch.context() as patch:
        forbid_fits(patch)
        from_fit, from_files = exported(study, tmp_path / "a"), exported(study, tmp_path / "b")
        assert read_results(study).posterior == first.posterior
        assert one_person.read_people(study).lives.keys() == people.lives.keys()
        assert "so far" in english(study_status(study))
        assert kind is parts or rater_results(study)[1].raters == first.posterior.raters
    shutil.rmtree(next(laptop("first").glob("backups/*/kept")))
    assert exported(study, tmp_path / "c") == from_fit == from_files


def test_thumbnails_outlast_new_answers(tmp_path, monkeypatch):
    for name in "pqrs":
        Image.new("L", (400, 300), ord(name)).save(tmp_path / f"{name}.png")
    study = make_study(tmp_path, re.sub('text = "Poster (.)"', r'file = "\1.png"', DEFINITION))
    first = read_results(study).thumbnails
    seat(study, "ann")
    monkeypatch.setattr("ui.operations.results._thumbnail", None)
    assert read_results(study).thumbnails == first and len(set(first.values())) == 4


def test_nobody_is_exported_who_withdrew_during_the_fit(tmp_path):
    study, waiting = pairs(tmp_path), ["bo"]
    with pytest.raises(StorageError):
        export_study(study, tmp_path / "out", lambda _: waiting and withdraw(study, waiting.pop()))
    assert not (tmp_path / "out").exists()
    assert b",bo," not in exported(study, tmp_path / "out")[1]["answers.csv"].replace(b"\n", b",")


def test_a_table_is_predicted_once(tmp_path, monkeypatch):
    study, table, out = pairs(tmp_path), write(tmp_path / "t.csv", "left,right\np,q"), tmp_path / "out.csv"
    predict_table(study, table, out)
    first = out.read_bytes()
    forbid_fits(monkeypatch)
    predict_table(study, table, out)
    assert out.read_bytes() == first
    with pytest.raises(TypeError):
        predict_table(study, write(table, "left,right\nq,p"), out)


def test_earlier_results_come_first_unless_someone_has_withdrawn(tmp_path):
    study, earlier = pairs(tmp_path), []

    def stop(_):
        raise KeyboardInterrupt

    for _ in range(2):
        read_results(study, None, earlier.append)
    seat(study, "cy")
    for change in (lambda: None, lambda: withdraw(study, "bo")):
        change()
        with pytest.raises(KeyboardInterrupt):
            read_results(study, stop, earlier.append)
    assert [[person.id for person in found.posterior.respondents] for found in earlier] == [["ann", "bo"]]
