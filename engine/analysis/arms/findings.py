"""What the posterior says of two parts that measure one dimension in different arms."""

from typing import Literal

from pydantic import Field

from engine.analysis.estimates import Finding, Reasons, optional

Favours = Literal["binary", "ratings", "uncertain"]
MeasureName = Literal["reliability", "seconds_a_person", "seconds_an_answer", "skips", "dropout"]


class Bounded(Finding):
    """An estimate with its 95% interval."""

    mean: float
    lower: float
    upper: float


class Measure(Finding):
    binary: Bounded | None
    ratings: Bounded | None
    difference: Bounded | None = Field(description="Binary less ratings.")
    favours: Favours = Field(description="Uncertain unless the difference's interval leaves out 0.")
    reasons: Reasons = optional()


class ControlComparison(Finding):
    dimension: str
    binary_part: str
    ratings_part: str
    binary_respondents: int
    ratings_respondents: int
    verdict: Favours = Field(description="Which gives more reliability for the time spent.")
    measures: dict[MeasureName, Measure] = Field(
        description="`reliability` is that which one minute of answering for each stimulus, or each person, gives."
    )
    time_ratio: Bounded | None = Field(
        description="The time that ratings need, over the time that binary answers need for the same reliability."
    )
    correlation: Bounded | None = Field(description="Of the two parts' scores, within sets.")
    corrected_correlation: float | None = Field(description="The same, had neither part's scores any error.")
    reasons: Reasons = optional()


class WordingDifference(Finding):
    target: str | None = Field(description="A stimulus; null about oneself.")
    a: Bounded
    b: Bounded
    difference: Bounded = Field(description="`a` less `b`. The interval is for this difference alone.")
    verdict: Literal["higher", "lower", "uncertain"] = Field(description="It allows for the number of stimuli.")


class WordingComparison(Finding):
    dimension: str
    a: str = Field(description="A part.")
    b: str = Field(description="A part that nobody with `a` has.")
    measure: Literal["win_rate", "yes", "score"] = Field(
        description="The first that both have. `yes` is the share of yes to one question that everybody was asked."
    )
    differences: list[WordingDifference] = Field(description="Empty where the two have no scale in common.")
