import json
import os
from dataclasses import replace

import pytest

from engine.analysis.scores import personal
from main import main
from storage.errors import StorageError
from tests.fieldwork import DEFINITION, make_study, posterior_of, rows_of, seat, write
from tests.short_fits import short_fits  # noqa: F401
from tests.worded import refused
from ui.operations.exporting import export_study
from ui.operations.making import edit_study
from ui.operations.overview import overview
from ui.operations.respondents import set_excluded, withdraw


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_tests_exclusions_and_withdrawals_stay_out_and_are_counted(tmp_path):
    study, out = make_study(tmp_path), tmp_path / "deep" / "out"
    for code in ("kept", "sleepy", "forgiven", "gone"):
        seat(study, code, context=f"room of {code}")
    seat(study, "staff", test=True)
    set_excluded(study, "sleepy", "fell asleep")
    set_excluded(study, "forgiven", "by mistake")
    set_excluded(study, "forgiven", None)
    withdraw(study, "gone")
    export_study(study, out)
    result = json.loads((out / "posterior.json").read_text(encoding="utf-8"))
    assert [result["provenance"][key] for key in ("test_sittings", "exclusions", "withdrawals")] == [1, 1, 1]
    assert {person["id"] for person in result["respondents"]} == {"kept", "forgiven"}
    assert [row["respondent"] for row in rows_of(out / "answers.csv")] == ["kept"] * 3 + ["forgiven"] * 3
    left_out = {row["respondent"]: row["why"] for row in rows_of(out / "left-out.csv")}
    assert left_out == {"sleepy": "excluded: fell asleep", "staff": "test"}
    assert rows_of(out / "events.csv")[0]["detail"] == '{"text":"because of room of kept"}'
    assert os.name != "posix" or {path.stat().st_mode & 0o077 for path in (out, *out.iterdir())} == {0}


def test_names_inside_a_study_write_nothing_outside_the_folder(tmp_path):
    text = DEFINITION.replace("Posters", "../title").replace('id = "s"', 'id = "../../stimulus"')
    study = make_study(tmp_path / "a" / "b", text + '[kiosk]\npin = "2580"')
    before = set(tmp_path.rglob("*"))
    export_study(study, out := study.with_name("out"))
    assert {path.parent for path in set(tmp_path.rglob("*")) - before - {out}} == {out}
    assert not any(b"scrypt" in content for content in contents(out).values())


def test_an_export_that_fails_or_is_cancelled_leaves_the_last_one_whole(tmp_path, monkeypatch, capsys):
    study, out = make_study(tmp_path), tmp_path / "out"
    export_study(study, out)
    before = contents(out)
    seat(study, "r1")

    def interrupt(*_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        export_study(study, out, interrupt)
    with monkeypatch.context() as patch:
        patch.setattr("engine.analysis.protocol.fitting.fitted_parts", interrupt)
        assert main(["export", str(study), str(out)]) == 1
    assert "Cancelled" in capsys.readouterr().err
    (out / "versions.csv").unlink()
    (out / "versions.csv").mkdir()
    with refused(r"versions\.csv", StorageError):
        export_study(study, out)
    (out / "versions.csv").rmdir()
    assert contents(out) == {name: content for name, content in before.items() if name != "versions.csv"}


def test_an_export_never_overwrites_the_table_that_it_came_from(tmp_path):
    table = write(tmp_path / "answers.csv", "mine")
    with refused("would overwrite"):
        export_study(make_study(tmp_path), tmp_path)
    assert table.read_text() == "mine"


def test_a_fit_that_has_not_converged_is_said_plainly(tmp_path, monkeypatch, capsys):
    def unsettled(*arguments, real=personal.fit, **options):
        fit = real(*arguments, **options | {"effort": 0.1})
        return replace(fit, diagnostics=replace(fit.diagnostics, converged=False))

    monkeypatch.setattr(personal, "fit", unsettled)
    seat(study := make_study(tmp_path), "r1")
    assert main(["export", str(study), str(tmp_path / "out")]) == 0
    assert "Warning: The fit has not converged" in capsys.readouterr().err


def test_a_context_or_group_is_named_late_only_if_it_had_answers_that_count(tmp_path):
    study = make_study(tmp_path)
    first = overview(study).edition.name
    seat(study, "early", context="ward", groups={"group": "old"}, version=first)
    seat(study, "staff", context="hall", test=True, version=first)
    named = '[declared]\ncontexts = ["ward", "hall"]\n[[group]]\nlabel = "old"\n[[group]]\nlabel = "young"\n'
    edit_study(study, write(tmp_path / "study.toml", DEFINITION + named))
    seat(study, "later", context="hall", groups={"group": "young"}, version=overview(study).edition.name)
    late = posterior_of(study).provenance.named_late
    assert late == [("context", "ward"), ("group:group", "old")]
