"""The goal `best`: when a sitting has little left to add."""

from dataclasses import replace

import numpy as np
import pytest

from engine.adaptive.live import refresh
from engine.adaptive.posteriors.gaussian import SittingPosterior
from engine.adaptive.sitting import OpenSitting
from engine.analysis.progress import Progress
from engine.simulation.studies import finish
from engine.study.records import Study
from tests.engine.adaptive.people import judge
from tests.engine.analysis.simulate import define, judged, number

DUEL = np.array([3, 3, 2, 1.5, *np.linspace(-1, -3, 12)])


def live_at(sittings, **rules):
    definition = define(len(DUEL), goal={"kind": "best", "margin": 0}, sitting=rules)
    return refresh(Study(definition, tuple(sittings)), None, np.random.default_rng(0))


def sat(live, **more):
    rng = np.random.default_rng(0)
    return finish(OpenSitting(live, rng, **more), judge(rng, DUEL))


@pytest.fixture(scope="module")
def earlier():
    return judged(DUEL, 15, 40)


def test_someone_who_has_judged_the_pairs_that_decide_the_race_is_let_go(earlier):
    ended = sat(live_at(earlier))
    assert ended.ending == "little_to_gain"
    assert 12 <= len(ended.answers) < 25
    assert {0, 1} in [set(map(number, answer.presentation.stimuli)) for answer in ended.answers]


def test_a_rebuilt_sitting_ends_where_it_did(earlier):
    live = live_at(earlier)
    answers = sat(live).answers
    assert OpenSitting(live, np.random.default_rng(0), answers=answers).ending == "little_to_gain"


def test_the_sitting_is_full_while_the_race_is_open_or_over_or_the_study_says_so(earlier):
    live = live_at(earlier)
    done = replace(live, posterior=replace(live.posterior, progress=Progress(True, "best", 1.0, 0)))
    assert [len(sat(each).answers) for each in (live_at([]), done, live_at(earlier, min_questions=40))] == [40] * 3


def test_a_newcomer_starts_from_the_population_as_the_sitting_left_it(earlier):
    own, columns = SittingPosterior(live_at(earlier).posterior.dimensions[0]), np.arange(4)
    for left in range(3):
        own.update(np.array([left, 3]), np.array([1.0, -1.0]), False)
    newcomer, following = own.newcomer(), SittingPosterior(own.marginal())
    assert newcomer.perceived == pytest.approx(following.perceived)
    assert newcomer.perceived_covariance(columns) == pytest.approx(following.perceived_covariance(columns))
    assert newcomer.cross_covariance(columns) == pytest.approx(following.cross_covariance(columns))
