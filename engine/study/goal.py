"""The keys that say when a study, and a sitting, may end."""

from typing import Literal

from pydantic import Field

from engine.study.fields import Count, Table


class Goal(Table):
    kind: Literal["scores", "best", "labels", "personal", "cutoff"] = "scores"
    cutoff: float | None = Field(default=None, ge=-1000, le=1000, exclude_if=lambda line: line is None)
    precision: float = Field(default=0.3, ge=0.001, le=1000)
    keep: Count = 1
    confidence: float = Field(default=0.95, gt=0.5, le=0.9999)
    margin: float = Field(default=0.3, ge=0, le=1000)
    min_respondents: Count = 5
    respondents: Count | None = None
    min_raters: Count = 2  # labels: none is settled by fewer
    max_raters: Count = 25  # labels: one still in doubt after so many is given up


class SittingRules(Table):
    min_questions: Count = 4
    max_questions: Count = 40
    max_minutes: float = Field(default=10, gt=0, le=10**9)
    choice: Literal["adaptive", "random", "every"] = "adaptive"
    # The largest share of a sitting's presentations that one stimulus may appear in.
    max_exposure: float = Field(default=0.3, gt=0, le=1)
