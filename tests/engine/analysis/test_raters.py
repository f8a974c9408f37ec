from dataclasses import replace

import numpy as np
import pytest

from engine.analysis.raters.findings import rater_findings
from engine.messages import Message
from engine.models.labels import status
from tests.rated import study_of, voted

GOAL = {"kind": "labels"}


@pytest.mark.parametrize("converged", [True, False])
def test_labels_are_warned_of_when_their_fit_has_not_converged(monkeypatch, converged):
    def fit_labels(votes, _, real=status.fit_labels):
        fit = real(votes, 0.1)
        return replace(fit, diagnostics=replace(fit.diagnostics, converged=converged))

    monkeypatch.setattr(status, "fit_labels", fit_labels)
    rng = np.random.default_rng(0)
    study = study_of("yesno", voted(rng, rng.integers(2, size=20), np.full(5, 0.85)), goal=GOAL)
    assert rater_findings(study).warnings == [Message("warning.labels_unconverged", question="q")] * (not converged)


def test_labels_without_votes_are_not_called_unconverged():
    assert rater_findings(study_of("yesno", [[None]] * 3, goal=GOAL)).warnings == []


def test_a_category_called_left_is_no_side():
    (found,) = rater_findings(study_of("category", [["left", "right", "left"]])).raters.questions
    assert found.disputed[0].answers == {"left": 2, "right": 1}
