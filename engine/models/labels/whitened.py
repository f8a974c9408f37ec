"""A density in coordinates where it is about a standard normal, so that a short Hamiltonian path crosses it."""

import math

import numpy as np
from numpy.random import Generator

from engine.arrays import Floats, Ints
from engine.mcmc.hamiltonian import THREE_STAGE, Hamiltonian, LogDensity

LEAST_CURVATURE = 0.03  # over that of a coordinate alone; a flatter direction is bounded by more than its curvature
PATH, MOST_LEAPS = 2.1, 21  # about a third of an orbit. Near a whole one, a path would end where it began
STAGES = len(THREE_STAGE.drifts)
GUESS_WEIGHT = 15  # sweeps that a mass of 1 counts for


class ShortPaths(Hamiltonian):
    """For a whitened density: paths of one length, in as many leaps as the tuned step needs."""

    def __init__(self, size: int) -> None:
        super().__init__(np.ones(size), MOST_LEAPS, THREE_STAGE)
        self._step, self._weight = size**-0.25, GUESS_WEIGHT

    def draw(self, rng: Generator, now: Floats, density: LogDensity, sweep: int, warm_up: int) -> Floats:
        self._leaps = min(STAGES * max(math.ceil(PATH / self._step / STAGES - 0.2), 2), MOST_LEAPS)
        if sweep >= warm_up:
            self._step = min(self._step, PATH / self._leaps)
        return super().draw(rng, now, density, sweep, warm_up)


class Whitened:
    """The `coupled` coordinates are decorrelated by the curvature at the centre, and the rest only scaled by `mass`."""

    def __init__(self, density: LogDensity, centre: Floats, mass: Floats, coupled: Ints) -> None:
        self._density, self._centre, self._scales, self._coupled = density, centre, mass**-0.5, coupled
        self._root = np.eye(len(coupled))
        self.forget()
        # Differences over an SD each way, since it is the curvature of the bulk that counts.
        steps = (1.0 * (np.arange(len(centre)) == place) for place in coupled)
        quarter = np.reshape([(self(-step)[1] - self(step)[1])[coupled] / 4 for step in steps], self._root.shape)
        curvatures, directions = np.linalg.eigh(quarter + quarter.T)
        self._root = directions / np.sqrt(np.maximum(np.abs(curvatures), LEAST_CURVATURE)) @ directions.T

    def plain(self, point: Floats) -> Floats:
        """In the density's own coordinates."""
        return self._centre + self._scales * self._mixed(point.copy())

    def forget(self) -> None:
        """Call it when the density has changed."""
        self._last: Floats | None = None

    def __call__(self, point: Floats) -> tuple[float, Floats]:
        """A path starts where the last one ended, which is not worked out again."""
        if point is not self._last:
            height, gradient = self._density(self.plain(point))
            self._last, self._found = point, (height, self._mixed(self._scales * gradient))
        return self._found

    def _mixed(self, vector: Floats) -> Floats:
        vector[self._coupled] = self._root @ vector[self._coupled]
        return vector
