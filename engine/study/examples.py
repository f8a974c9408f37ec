"""The keys of presentations whose right answer is given: sentinels, anchors and gold answers."""

from typing import Literal

from pydantic import field_validator

from engine.study.fields import Name, Table


class Answered(Table):
    """A presentation whose right answer is given."""

    question: Name
    answer: Name
    stimulus: str = ""
    left: str = ""
    right: str = ""

    @property
    def content(self) -> tuple[str, str, str, str]:
        return (self.question, self.stimulus, min(self.left, self.right), max(self.left, self.right))

    @property
    def choice(self) -> str:
        return {"left": self.left, "right": self.right}.get(self.answer, self.answer) if self.left else self.answer


class Sentinel(Answered):
    """Anyone who attends answers it one way. It tests attention and never moves a score."""

    answer: Literal["yes", "no", "left", "right"]


class Known(Answered):
    """A gold answer, or an anchor's agreed one."""

    context: str = ""  # empty: in any

    @field_validator("answer", mode="before")
    @classmethod
    def _grade_as_text(cls, answer: object) -> object:
        return f"{answer:.15g}" if type(answer) in (int, float) else answer
