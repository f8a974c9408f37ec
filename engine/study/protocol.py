"""The keys of a visit's protocol: background questions, arms, how people are allocated to them, and parts."""

from typing import Literal

from pydantic import Field

from engine.study.fields import Name, Overrides, Table
from engine.study.goal import Goal, SittingRules

ARM = "arm"  # the kind of group that an arm becomes


class Background(Table):
    """Asked before any part. The answer becomes the respondent's group of the kind `id`."""

    id: Name
    text: Name
    options: tuple[Name, ...]
    ineligible: tuple[Name, ...] = ()
    files: dict[Name, Name] = Field(default={})  # option -> its picture
    answered_by: Literal["respondent", "staff"] = "respondent"
    may_decline: bool = True
    lasting: bool = True  # false: it may change, so it is asked at every visit
    retired: bool = False

    def bars(self, answer: str) -> bool:
        """Whether it makes someone ineligible. Whoever declines a screening question is not known to be eligible."""
        return answer in self.ineligible or (answer == "skip" and bool(self.ineligible))


class Arm(Table):
    id: Name
    control: bool = False
    ratio: int = Field(default=1, ge=1, le=10)  # its places in the smallest block
    retired: bool = False  # it takes no new people


class Allocation(Table):
    within: tuple[Name, ...] = ()  # kinds of group; each combination of their labels has its own blocks
    show_staff: bool = False


class PartGoal(Overrides, Goal):
    """The keys of the study's goal that differ in one part."""


class PartRules(Overrides, SittingRules):
    """The keys of the study's sitting that differ in one part."""


class Part(Table):
    """A stretch of a sitting with its own questions, goal and length."""

    id: Name
    questions: tuple[Name, ...] = Field(min_length=1)
    arms: tuple[Name, ...] = ()  # all, if empty
    intro: str = ""
    measures: Literal["stimuli", "respondents"] | None = None
    sets: tuple[Name, ...] = ()  # of stimuli; all, if empty, or the options where the study has attributes
    goal: PartGoal = PartGoal()
    sitting: PartRules = PartRules()
    counterbalance: bool = False  # the parts so marked change places among themselves
    until_goal: bool = False  # once its goal is met, it is left out for new people
    retired: bool = False

    def is_for(self, arm: str) -> bool:
        return not self.arms or arm in self.arms
