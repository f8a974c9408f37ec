"""Hamiltonian Monte Carlo with a diagonal mass (Neal, 2011), for densities whose gradient is cheap."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from engine.arrays import Floats
from engine.mcmc.steps import accepted

CLIMBS = 30
GUESS_WEIGHT = 5  # sweeps that the first guess at the mass counts for


LogDensity = Callable[[Floats], tuple[float, Floats]]  # the logarithm and its gradient
Gradient = Callable[[Floats], Floats]


@dataclass(frozen=True)
class Integrator:
    """A symmetric splitting, in steps for each gradient. Its last kick is shared with its next turn."""

    drifts: tuple[float, ...]
    kicks: tuple[float, ...]
    first_step: float  # for one standard normal; it shrinks with the fourth root of their number
    acceptance: float  # what the step is tuned to

    def path(self, leaps: int) -> list[tuple[float, float]]:
        """Each drift with the kick after it. The last is half a kick, and its other half comes first."""
        *most, (drift, kick) = list(zip(self.drifts, self.kicks, strict=True)) * -(-leaps // len(self.drifts))
        return [*most, (drift, kick / 2)]


LEAPFROG = Integrator((1.0,), (1.0,), 0.5, 0.8)
# Blanes, Casas and Sanz-Serna (2014). Its steps are longer in thousands of dimensions, but fail more abruptly.
_DRIFT, _KICK = 3 * 0.29619504261126, 3 * 0.11888010966548
THREE_STAGE = Integrator((_DRIFT, 3 - 2 * _DRIFT, _DRIFT), (1.5 - _KICK, 1.5 - _KICK, 2 * _KICK), 1.7, 0.85)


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

    def __init__(self, mass: Floats, leaps: int, integrator: Integrator = LEAPFROG) -> None:
        """A path takes that many gradients, in whole turns of the integrator."""
        self._mass, self._leaps, self._integrator, self._weight = mass, leaps, integrator, GUESS_WEIGHT
        self._step = min(integrator.first_step * len(mass) ** -0.25, 0.5)

    def draw(self, rng: Generator, now: Floats, density: LogDensity, sweep: int, warm_up: int) -> Floats:
        """The last call of `density` is at the point that is returned."""
        new = self.leap(rng, now, density, self._mass, (1.1 - sweep / warm_up) if sweep < warm_up else 0)
        if warm_up / 3 <= sweep < 0.8 * warm_up:
            self._weight += 1
            self._mass = self._mass + (self._first**2 - self._mass) / self._weight
        return new

    def leap(
        self,
        rng: Generator,
        now: Floats,
        density: LogDensity,
        mass: Floats,
        tuning: float,
        alone: Gradient | None = None,
    ) -> Floats:
        """The same under the caller's mass. `tuning` is how fast the step follows the acceptance.

        `alone` is the density's gradient, if that is cheaper without its height.
        """
        momentum = np.sqrt(mass) * rng.standard_normal(len(now))
        step = self._step * rng.uniform(0.6, 1.4)  # one length could resonate, or be too long for some corner
        height, self._first = density(now)
        energy, new, gradient = momentum @ (momentum / mass) / 2 - height, now, self._first
        with np.errstate(all="ignore"):  # a path that diverges is refused
            velocity, path = step / mass, self._integrator.path(self._leaps)
            momentum += step * path[-1][1] * gradient
            for left, (drift, kick) in enumerate(path, 1 - len(path)):
                new = new + drift * velocity * momentum
                height, gradient = (height, alone(new)) if alone and left else density(new)
                momentum += step * kick * gradient
            gain = float(np.nan_to_num(energy + height - momentum @ (momentum / mass) / 2, nan=-np.inf))
        self._step *= np.exp((np.exp(min(gain, 0)) - self._integrator.acceptance) * tuning)
        if accepted(rng, gain):
            return new
        density(now)
        return now
