from functools import cache

import numpy as np
import pytest

from engine.adaptive.live import refresh
from engine.adaptive.sitting import OpenSitting
from engine.simulation.studies import FEW_REFITS, finish
from engine.study.records import Answer
from tests.rated import said, sitting, study_of, voted

TRUTH, LENGTH = np.arange(300) % 2, 60


@cache
def under_way(**rules):
    """Every label has two or three answers, from raters of mixed skill."""
    rng = np.random.default_rng(0)
    table = voted(rng, TRUTH, np.linspace(0.6, 0.95, 8))
    table[rng.random(table.shape).argsort(1) >= 2 + (np.arange(300) < 100)[:, None]] = -1
    study = study_of("yesno", table, goal={"kind": "labels"}, sitting={"max_questions": LENGTH, **rules})
    return refresh(study, None, rng, FEW_REFITS)


def sittings(accuracy, live, **more):
    for seed in range(12):
        rng = np.random.default_rng(seed)
        sees = np.where(rng.random(300) < accuracy, TRUTH, 1 - TRUTH)

        def reply(shown, sees=sees):
            return Answer(shown, "yes" if sees[int(shown.stimulus[1:])] else "no", 2.0)

        yield finish(OpenSitting(live, rng, **more), reply)


def test_a_guesser_is_spared_most_of_a_sitting_and_is_not_called_inattentive():
    ended = list(sittings(0.5, under_way()))
    assert np.mean([len(each.answers) for each in ended]) < 0.6 * LENGTH
    assert {each.ending for each in ended} <= {"little_to_gain", "max_questions"}


@pytest.mark.parametrize("accuracy", [0.92, 0.05])
def test_a_telling_rater_goes_on_even_against_the_crowd(accuracy):
    assert np.mean([len(each.answers) == LENGTH for each in sittings(accuracy, under_way())]) > 0.8


def test_nobody_is_spared_before_the_fewest_questions_or_on_coming_back():
    assert min(len(each.answers) for each in sittings(0.5, under_way(min_questions=45))) >= 45
    earlier = [sitting("back", [said("yesno", 0, 1)])]
    assert {each.ending for each in sittings(0.5, under_way(), earlier=earlier)} == {"max_questions"}
