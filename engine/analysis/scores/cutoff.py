"""Which side of the cut-off a score lies on. The sitting, the one-person page and the results share this rule."""

from typing import Literal

Side = Literal["above", "below", "cannot_tell"]


def side_of(above: float, confidence: float) -> Side:
    """From the probability of being above the line."""
    return "above" if above >= confidence else "below" if 1 - above >= confidence else "cannot_tell"
