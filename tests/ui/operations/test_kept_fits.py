"""Asking and the results run a full fit once between them."""

import shutil

import pytest

from engine.mcmc import runner
from tests.fieldwork import DEFINITION, make_study, seat
from ui.operations.asking import Asking
from ui.operations.respondents import withdraw
from ui.operations.snapshot import Snapshot

EASY = DEFINITION.replace("[sitting]", "[goal]\nprecision = 50\nmin_respondents = 2\n[sitting]")
LABELS = EASY.replace("precision = 50", 'kind = "labels"\nmax_raters = 2\nmin_raters = 2').replace("pair", "yesno")


@pytest.fixture
def full_fits(monkeypatch):
    """The warm-up of each full fit, which no rough one has as long."""
    seen, advance = [], runner._advance

    def counted(schedule, first, sampler, tick):
        seen.extend([schedule.warm_up] * (schedule.doublings > 0 and not first))
        return advance(schedule, first, sampler, tick)

    monkeypatch.setattr(runner, "_advance", counted)
    return seen


def sit(asking, code):
    sitting = asking.start(code)
    while shown := sitting.pending:
        sitting.answer(shown.options[shown.left > shown.right], 3)
    asking.dismiss()
    return asking.fitter.refit().live.progress


@pytest.mark.slow
@pytest.mark.parametrize(("text", "labels"), [(EASY, 0), (LABELS, 1)], ids=["scores", "labels"])
def test_the_fit_that_ends_a_study_is_the_one_exported(text, labels, tmp_path, laptop, full_fits):
    with Asking(study := make_study(tmp_path, text), seed=0) as asking:
        assert [sit(asking, code).done for code in ("zoe", "ann")] == [False, True]
    confirming = set(full_fits)
    full_fits.clear()
    shared = Snapshot.at(study).fitted()[1]
    assert confirming and confirming.isdisjoint(full_fits) and len(set(full_fits)) == labels  # whose scores are new
    shutil.rmtree(next(laptop("first").glob("backups/*/kept")))
    assert Snapshot.at(study).fitted()[1] == shared
    full_fits.clear()
    with Asking(study) as asking:
        assert asking.fitter.refit().live.progress.done and not full_fits
        assert sit(asking, "bo").done and not full_fits


@pytest.mark.slow
def test_asking_keeps_no_fit_of_someone_who_withdrew_meanwhile(tmp_path, laptop):
    study = make_study(tmp_path, EASY)
    for code in ("ann", "bo"):
        seat(study, code, 5)
    with Asking(study) as asking:
        job = asking.fitter.job()
    withdraw(study, "bo")
    assert job().live.progress.done and not list(laptop("first").glob("backups/*/kept/*"))
