"""What every finding shares: estimates and rates with intervals, no NaN, and a reason beside each null."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Self, cast

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator, SerializationInfo
from scipy.special import stdtrit

from engine.arrays import Bools, Floats, Ints
from engine.messages import Message

Z95 = 1.959964
TINY = 1e-12
Wording = Callable[[Message], str]


def _worded(message: Message, info: SerializationInfo) -> str:
    return cast(Wording, info.context)(message)


# A field that holds a message. As JSON it is a string, worded by the `Wording` given as the dump's `context`.
Sentence = Annotated[Message, PlainValidator(lambda message: message), PlainSerializer(_worded, when_used="json")]
Reasons = Annotated[dict[str, Sentence] | None, Field(description="Why each null beside it cannot be estimated.")]


@dataclass(frozen=True, slots=True)
class Unknown:
    """Stands where a figure cannot be estimated; `Finding.of` turns it into a null and its reason."""

    reason: Message


def optional() -> Any:
    """A key that is left out, rather than null, where it does not apply."""
    return Field(default=None, exclude_if=lambda value: value is None)


class Finding(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @classmethod
    def of(cls, **values: Any) -> Self:
        """Each `Unknown`, alone or in a dict, becomes a null and an entry of `reasons`."""
        reasons: dict[str, Message] = {}

        def known(key: str, value: Any) -> Any:
            if isinstance(value, Unknown):
                reasons[key] = value.reason
                return None
            if isinstance(value, dict):
                return {name: known(f"{key}.{name}", inner) for name, inner in value.items()}
            return value

        figures = {key: known(key, value) for key, value in values.items()}
        return cls(**figures, **({"reasons": reasons} if reasons else {}))


class Estimate(Finding):
    """A mean, its standard deviation and the central 95% interval."""

    mean: float
    sd: float
    lower: float
    upper: float


class Rate(Finding):
    """`count` out of `total`, with Wilson's 95% interval."""

    value: float
    lower: float
    upper: float
    count: int
    total: int


def summarise(draws: Floats) -> list[dict[str, Any]]:
    """The fields of an `Estimate` for each column of (draw, column)."""
    if not draws.size:
        return []
    # Weibull's positions make the interval hold 95% on average however few the draws are.
    # Sorting first only saves time: numpy sorts rows much faster than it selects within columns.
    lower, upper = np.quantile(np.sort(draws.T), [0.025, 0.975], axis=1, method="weibull", overwrite_input=True)
    rows = np.column_stack([draws.mean(0), draws.std(0, ddof=1), lower, upper]).tolist()
    return [dict(zip(("mean", "sd", "lower", "upper"), row, strict=True)) for row in rows]


def estimate(draws: Floats) -> Estimate:
    """From (draw,)."""
    return Estimate(**summarise(draws[:, None])[0])


def with_error(mean: float, sd: float, degrees: float = np.inf) -> Estimate:
    """With Student's t interval."""
    half_width = sd * (Z95 if np.isinf(degrees) else float(stdtrit(degrees, 0.975)))
    return Estimate(mean=mean, sd=sd, lower=mean - half_width, upper=mean + half_width)


def clustered_mean(sums: Floats, counts: Floats | Ints) -> Estimate:
    """The mean answer, from each (respondent,)'s sum and count, with errors clustered by respondent."""
    mean, people = float(sums.sum() / counts.sum()), int(np.count_nonzero(counts))
    sd = float(np.sqrt(np.sum((sums - mean * counts) ** 2) * people / (people - 1)) / counts.sum())
    return with_error(mean, sd, people - 1)


def wilson_ends(count: float, total: float) -> tuple[float, float]:
    """Wilson's (1927) score interval. `total` is not 0."""
    centre = (count + Z95**2 / 2) / (total + Z95**2)
    half_width = Z95 * np.sqrt(count * (total - count) / total + Z95**2 / 4) / (total + Z95**2)
    return max(centre - half_width, 0), min(centre + half_width, 1)


def wilson(count: int, total: int) -> Rate:
    lower, upper = wilson_ends(count, total)
    return Rate(value=count / total, lower=lower, upper=upper, count=count, total=total)


def share_of(events: Bools) -> Rate:
    """The share of true entries in `events` (case,), which is not empty."""
    return wilson(int(events.sum()), len(events))


def rate(events: Bools, if_none: Message) -> Rate | Unknown:
    """The same, where `events` may be empty."""
    return share_of(events) if len(events) else Unknown(if_none)
