"""Hamiltonian steps in all of a model's terms at once, with their spreads and the lapse rate.

Tastes, lapses and uneven consistency each flatten the answers much as a narrower scale does, and thousands of tastes
hold their spread nearly still. One term at a time therefore moves the scale only slowly.
"""

import math

import numpy as np

from engine.arrays import Floats
from engine.mcmc.hamiltonian import THREE_STAGE, Gradient, Hamiltonian, LogDensity
from engine.models.binary.moves.joint.coordinates import Coordinates, Term
from engine.models.binary.moves.joint.term_map import TermMap
from engine.models.binary.moves.joint.term_vector import TermVector
from engine.models.binary.priors import LAPSE_ROOT, MOST_LAPSE
from engine.models.binary.terms.effect import LEAST_SPREAD
from engine.models.binary.terms.model import Model
from engine.models.binary.terms.state import State

LEAPS = 30
LIGHTER = 0.15  # than their curvature are the spreads: so few can take longer steps than thousands of values
HELD = 1e20  # the mass of what is to stay where it is


class JointMove:
    """The point is that of `Coordinates`, and then the root of the lapse rate."""

    def __init__(self, model: Model) -> None:
        self._model, self._vector = model, TermVector(model)
        self._map = TermMap(model, self._vector)
        self._hamiltonian = Hamiltonian(np.ones(self._vector.edges[-1]), LEAPS, THREE_STAGE)
        self._scores = np.array([self._vector.places(dimension.effects["scores"]) for dimension in model.dimensions])
        self._curvature, self._mass = np.zeros(self._vector.edges[-1]), np.zeros(1)
        self._tuned = 0

    def update(self, state: State) -> None:
        model = self._model
        own_view = model.mixture.has_own_view[model.layout.respondent] if model.mixture else np.zeros(1, dtype=bool)
        self._map.refresh(-state.outcome * ~own_view)
        terms = self._vector.terms()
        coordinates = self._tune(state, terms) if state.tuning or not self._tuned else self._coordinates(terms)
        start, free = np.append(coordinates.start, math.sqrt(model.attention.lapse)), bool(model.mixture)
        mass = np.where(np.append(coordinates.free, free), self._mass, HELD)
        tuning = state.tuning * 2 * (self._tuned + 4) ** -0.7
        density, gradient = self._density(state, coordinates)
        end = self._hamiltonian.leap(state.rng, start, density, mass, tuning, gradient)
        spreads, widths = coordinates.spreads(end[:-1])
        if end is start or spreads.min() <= LEAST_SPREAD or end[-1] ** 2 > MOST_LAPSE:
            return
        self._vector.store(coordinates.values(end[:-1])[0], spreads, widths)
        if free:
            model.attention.lapse = float(end[-1] ** 2)
            model.attention.set_lapses(state, state.chances(model.log_odds()))
            state.lapse[own_view] = 1

    def _coordinates(self, terms: list[Term]) -> Coordinates:
        edges = self._vector.edges
        by_term = np.add.reduceat(self._curvature, edges[:-1]) / np.diff(edges)
        return Coordinates(terms, by_term, self._scores, self._model.correlation)

    def _tune(self, state: State, terms: list[Term]) -> Coordinates:
        """Running means that favour the later sweeps. They hold for a guesser too, who may yet be found attentive."""
        self._tuned += 1
        share, chance = 3 / (self._tuned + 2), state.chances(state.log_odds)
        weight = chance * (1 - chance)
        found = self._map.curvature(np.concatenate([term.values for term in terms]), (3 * weight + weight.mean()) / 4)
        self._curvature += share * (found - self._curvature)
        coordinates = self._coordinates(terms)
        scale, lapse = 2 + weight @ state.log_odds**2 / 2, LAPSE_ROOT.scale**-2 + len(weight) / 2
        mass = coordinates.mass(self._curvature)
        sizes = np.diff(self._vector.edges)  # a small term is lighter too
        mass[: len(found)] *= np.repeat(np.maximum(np.cbrt(sizes / sizes.max()), LIGHTER), sizes)
        mass[len(found) :] *= LIGHTER
        self._mass = self._mass + share * (np.append(mass, [scale, lapse]) - self._mass)
        return coordinates

    def _density(self, state: State, coordinates: Coordinates) -> tuple[LogDensity, Gradient]:
        """The map gives the log-odds against each answer."""
        attention, before = self._model.attention, self._map.log_odds(coordinates.values(coordinates.start)[0])[0]
        rest, fixed = -state.outcome * self._model.log_odds() - before, attention.rates(0.0)
        lapsing, likelihood = attention.rates(1.0) - fixed, np.empty(len(rest))

        def gradient(point: Floats) -> Floats:
            (values, to_point), root = coordinates.values(point[:-1]), point[-1]
            against, to_values = self._map.log_odds(values)
            chance, lapse = 1 / (1 + np.exp(against + rest)), fixed + root * root * lapsing
            np.add(chance, lapse * (surprise := 0.5 - chance), out=likelihood)
            by_root = 2 * root * (lapsing @ (surprise / likelihood)) + LAPSE_ROOT.gradient(root)
            return np.concatenate([to_point(to_values((1 - lapse) * (chance - 1) * chance / likelihood)), [by_root]])

        def density(point: Floats) -> tuple[float, Floats]:
            slope, prior = gradient(point), coordinates.log_prior(point[:-1]) + LAPSE_ROOT.log_density(point[-1])
            return np.log(likelihood).sum() + prior, slope

        return density, gradient
