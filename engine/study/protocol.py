"""The keys of a visit's protocol: background questions, arms, and how people are allocated to them."""

from typing import Literal

from pydantic import Field

from engine.study.fields import Name, Table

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
