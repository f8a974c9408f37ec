"""Permuted blocks and counterbalanced orders."""

from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

from engine.adaptive.allocation import draw_arm, orders
from engine.study.records import Course
from tests.protocols import clinic, defined


def allocated(definition, people, rng):
    courses = []
    for groups in people:
        arm, block = draw_arm(definition, groups, courses, rng)
        courses.append(Course(arm=arm, block=block))
    return courses


def test_arms_stay_balanced_within_each_stratum_in_blocks_of_varying_size():
    rng = np.random.default_rng(0)
    people = [{"age": str(age)} for age in rng.integers(3, size=300)]
    courses = allocated(defined(clinic(allocation={"within": ["age"]})), people, rng)
    for age in "012":
        steps = [1 if c.arm == "gain" else -1 for c, p in zip(courses, people, strict=True) if p["age"] == age]
        assert np.abs(np.cumsum(steps)).max() == 2
    assert {course.block.multiple for course in courses} == {1, 2}


def test_every_place_gives_each_arm_the_chance_of_its_ratio():
    definition = defined(clinic(arm=[{"id": "gain", "ratio": 2}, {"id": "loss"}, {"id": "old", "retired": True}]))
    rng = np.random.default_rng(1)
    runs = np.array([[course.arm for course in allocated(definition, [{}] * 8, rng)] for _ in range(600)])
    assert set(runs.flat) == {"gain", "loss"}
    assert (runs == "gain").mean(0) == pytest.approx(2 / 3, abs=0.06)


@pytest.mark.parametrize("count", range(2, 7))
def test_each_part_takes_each_place_and_follows_each_other_equally_often(count):
    rows = orders(count)
    places = Counter(each for row in rows for each in enumerate(row))
    follows = Counter(each for row in rows for each in pairwise(row))
    assert (len(places), len(set(places.values()))) == (count**2, 1)
    assert (len(follows), len(set(follows.values()))) == (count * (count - 1), 1)
