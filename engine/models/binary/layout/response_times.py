"""Rapid responses: answers that came too soon for anyone to have taken in the question."""

import numpy as np

from engine.arrays import Floats


def least_seconds(usual: Floats | float) -> Floats:
    """A third of the usual time but no more than a second, or a sixth of it where that is longer."""
    least: Floats = np.maximum(np.minimum(np.divide(usual, 3), 1.0), np.divide(usual, 6))
    return least
