"""Hamiltonian Monte Carlo with a diagonal mass (Neal, 2011), for densities whose gradient is cheap."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from engine.arrays import Floats
from engine.mcmc.steps import accepted

ACCEPTANCE = 0.8
CLIMBS = 30
GUESS_WEIGHT = 5  # sweeps that the first guess at the mass counts for


LogDensity = Callable[[Floats], tuple[float, Floats]]  # the logarithm and its gradient


def climbed(start: Floats, density: LogDensity, mass: Floats) -> Floats:
    """Near the mode. A chain that starts far below it gains so much momentum that it can land in a lesser one."""
    from scipy.optimize import minimize  # slow to import, and most studies have no labels

    def loss(scaled: Floats) -> tuple[float, Floats]:
        height, gradient = density(start + scaled / np.sqrt(mass))
        return -height, -gradient / np.sqrt(mass)

    with np.errstate(all="ignore"):
        found = minimize(
            loss, np.zeros(len(start)), jac=True, method="L-BFGS-B", options={"maxiter": CLIMBS, "ftol": 1e-5}
        )
    return np.asarray(start + found.x / np.sqrt(mass))


class Hamiltonian:
    """In warm-up the step follows the acceptance, and the mass the mean squared gradient, which is the curvature."""

    def __init__(self, mass: Floats, leaps: int) -> None:
        self._mass, self._leaps, self._step, self._weight = mass, leaps, 0.5 * len(mass) ** -0.25, GUESS_WEIGHT

    def draw(self, rng: Generator, now: Floats, density: LogDensity, sweep: int, warm_up: int) -> Floats:
        """The last call of `density` is at the point that is returned."""
        new = self.leap(rng, now, density, self._mass, (1.1 - sweep / warm_up) if sweep < warm_up else 0)
        if warm_up / 3 <= sweep < 0.8 * warm_up:
            self._weight += 1
            self._mass = self._mass + (self._first**2 - self._mass) / self._weight
        return new

    def leap(self, rng: Generator, now: Floats, density: LogDensity, mass: Floats, tuning: float) -> Floats:
        """The same under the caller's mass. `tuning` is how fast the step follows the acceptance."""
        momentum = np.sqrt(mass) * rng.standard_normal(len(now))
        step = self._step * rng.uniform(0.6, 1.4)  # one length could resonate, or be too long for some corner
        height, self._first = density(now)
        energy, new, gradient = momentum @ (momentum / mass) / 2 - height, now, self._first
        with np.errstate(all="ignore"):  # a path that diverges is refused
            for _ in range(self._leaps):
                momentum = momentum + step / 2 * gradient
                new = new + step * momentum / mass
                height, gradient = density(new)
                momentum += step / 2 * gradient
            gain = float(np.nan_to_num(energy + height - momentum @ (momentum / mass) / 2, nan=-np.inf))
        self._step *= np.exp((np.exp(min(gain, 0)) - ACCEPTANCE) * tuning)
        if accepted(rng, gain):
            return new
        density(now)
        return now


@dataclass(frozen=True)
class Stretch:
    """Parameter expansion (Liu and Wu, 1999): a last coordinate g, such that exp(g) multiplies some of the others.

    A path can then widen a whole scale at once, where each of its parts alone is held by the rest.
    """

    scaled: Floats  # 1 for each coordinate that it multiplies, else 0
    sd: float  # of g

    def added(self, rng: Generator, point: Floats) -> Floats:
        g = rng.normal(0, self.sd)
        return np.append(point * self._factors(-g), g)

    def applied(self, expanded: Floats) -> Floats:
        return expanded[:-1] * self._factors(expanded[-1])

    def _factors(self, g: float) -> Floats:
        return np.asarray(1 + np.expm1(g) * self.scaled)

    def density(self, plain: LogDensity) -> LogDensity:
        count = self.scaled.sum()

        def density(expanded: Floats) -> tuple[float, Floats]:
            factors = self._factors(g := expanded[-1])
            height, gradient = plain(point := expanded[:-1] * factors)
            by_g = (gradient * point) @ self.scaled + count - g / self.sd**2
            return height + count * g - (g / self.sd) ** 2 / 2, np.append(gradient * factors, by_g)

        return density
