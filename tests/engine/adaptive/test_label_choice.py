from functools import cache

import numpy as np
import pytest

from engine.adaptive.live import refresh
from engine.adaptive.sitting import OpenSitting
from engine.simulation.studies import FEW_REFITS, finish
from engine.study.records import Answer
from tests.rated import study_of, voted

TRUTH, LENGTH = np.arange(300) % 2, 60


@cache
def under_way():
    """Every label has two or three answers, from raters of mixed skill."""
    rng = np.random.default_rng(0)
    table = voted(rng, TRUTH, np.linspace(0.6, 0.95, 8))
    table[rng.random(table.shape).argsort(1) >= 2 + (np.arange(300) < 100)[:, None]] = -1
    study = study_of("yesno", table, goal={"kind": "labels"}, sitting={"max_questions": LENGTH})
    return refresh(study, None, rng, FEW_REFITS)


def sittings(accuracy, live):
    for seed in range(12):
        rng = np.random.default_rng(seed)
        sees = np.where(rng.random(300) < accuracy, TRUTH, 1 - TRUTH)

        def reply(shown, sees=sees):
            return Answer(shown, "yes" if sees[int(shown.stimulus[1:])] else "no", 2.0)

        yield finish(OpenSitting(live, rng), reply)


@pytest.mark.parametrize("accuracy", [0.92, 0.5, 0.05])
def test_no_sitting_is_cut_short_for_disagreeing_with_the_crowd(accuracy):
    assert {each.ending for each in sittings(accuracy, under_way())} == {"max_questions"}


def test_a_newcomer_starts_on_labels_that_show_their_skill(monkeypatch):
    def sureness():
        chances = under_way().posterior.statuses[0].probabilities.max(1)
        first = [answer for each in sittings(0.8, under_way()) for answer in each.answers[:5]]
        return np.mean([chances[int(answer.presentation.stimulus[1:])] for answer in first])

    with_foresight = sureness()
    monkeypatch.setattr("engine.adaptive.choosers.labels.FORESIGHT", 0)
    assert with_foresight > sureness() + 0.02
