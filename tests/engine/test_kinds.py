"""A new kind of study must be entered in every table, some of which only a finished study reaches."""

import pytest

from engine.adaptive.live import CHOOSERS
from engine.analysis.answering.savings import FIXED_LENGTH
from engine.analysis.columns import TARGET_OF
from engine.analysis.grade.held_out import MIXTURES
from engine.analysis.grade.replication import COMPARISONS
from engine.models.binary.layout.targets import LAYOUTS
from engine.simulation.plan import PLANNERS
from engine.study.kinds import KINDS


@pytest.mark.parametrize("table", [LAYOUTS, TARGET_OF, COMPARISONS, MIXTURES, FIXED_LENGTH])
def test_each_kind_can_be_fitted_and_reported(table):
    assert table.keys() == KINDS.keys()


def test_each_kind_can_be_asked_and_each_goal_planned():
    assert {targets for targets, goal in CHOOSERS if goal == "scores"} == KINDS.keys()
    assert PLANNERS.keys() == CHOOSERS.keys()
