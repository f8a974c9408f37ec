"""The label model's log posterior and its gradient.

A rater's effects are their ability and K - 1 contrasts of their leans. They are partly non-centred (Papaspiliopoulos
and others, 2007), the more so the fewer answers the rater gave, so that busy and rare raters both mix.
"""

from dataclasses import dataclass

import numpy as np
from scipy.linalg import helmert

from engine.arrays import Floats, Ints
from engine.models.labels.easiness import DISTANCES, SHARES, STRETCH_SD
from engine.models.labels.likelihood import Likelihood
from engine.models.labels.votes import Votes

USUAL_ABILITY, USUAL_ABILITY_SD = 1.5, 0.7  # of the raters' mean, with two labels
SHARED_LEAN_SD = 0.4
SPREAD_SCALES, SPREAD_FREEDOMS = np.array([0.8, 0.3]), np.array([4, 2])  # of ability, and of lean
PREVALENCE_PRIOR = 2.0
ANSWER_INFORMATION = 0.08  # about an effect, roughly; it only sets the sampler's scales


@dataclass(frozen=True)
class Point:
    effects: Floats  # (rater, effect)
    means: Floats  # (effect,)
    spreads: Floats  # (effect,)
    easiness: Floats  # (easiness,)
    prevalence: Floats  # (label,)
    chances: Floats  # (apparent, easiness, pattern), summing to 1 for each pattern


def log_odds(ability: Floats, lean: Floats, easiness: Floats) -> Floats:
    """(case, apparent, easiness), from (case,) abilities, (case, label) leans and the levels."""
    return np.asarray((ability[:, None] * easiness)[:, None] + (lean - np.log(lean.shape[1] - 1))[:, :, None])


class Density:
    """Of a vector that holds the raters' effects, their means, two log spreads, the log stretch and the prevalence."""

    point: Point  # of the last call

    def __init__(self, votes: Votes) -> None:
        self.likelihood, (_, raters, labels) = Likelihood(votes), votes.shape
        self.contrasts = helmert(labels)  # (label - 1, label)
        self._kind = np.minimum(np.arange(labels), 1)  # (effect,): which spread it has
        self._usual = np.where(self._kind, 0, USUAL_ABILITY + np.log(labels - 1) / 2)
        self._usual_stretch = USUAL_ABILITY / self._usual[0]  # so that log-odds vary as much, however many the labels
        self._usual_precision = np.where(self._kind, SHARED_LEAN_SD, USUAL_ABILITY_SD) ** -2
        ends = np.cumsum([0, raters * labels, labels, 2, 1, labels - 1])
        self._parts = [slice(*ends[part : part + 2]) for part in range(5)]

        load = np.bincount(votes.rater, minlength=raters)[:, None]
        self._information = ANSWER_INFORMATION * load * np.where(self._kind, 1.5 / labels, 1)  # (rater, effect)
        self._shared_mass = [STRETCH_SD**-2 + len(votes.label) / 200]
        self._shared_mass += [PREVALENCE_PRIOR + self.likelihood.times.sum() / labels] * (labels - 1)
        self._centre(np.tile(self._usual, (raters, 1)), self._usual, SPREAD_SCALES[self._kind], np.zeros(labels))

    def recentre(self, vector: Floats) -> None:
        """Make this point the `start`, in coordinates that suit its spreads."""
        self(vector)
        self._centre(self.point.effects, self.point.means, self.point.spreads, vector[self._parts[3].start :])

    def _centre(self, effects: Floats, means: Floats, spreads: Floats, rest: Floats) -> None:
        share = self._uncentred = 1 / (1 + self._information * spreads**2)  # (rater, effect)
        raw = (effects - share * means) / spreads**share
        self.start = np.concatenate([raw.ravel(), means, np.log(spreads[:2]), rest])
        self.mass = np.concatenate(
            [
                (spreads ** (2 * share - 2) / share).ravel(),
                np.sum(1 - share, 0) / spreads**2 + self._usual_precision,
                2 * (np.bincount(self._kind, np.sum(1 - share, 0)) + SPREAD_FREEDOMS),
                self._shared_mass,
            ]
        )

    def best_known(self, most: int) -> Ints:
        """The places in the vector of what all raters share, and of the `most` effects with the most answers."""
        effects = np.argsort(self._uncentred, axis=None, kind="stable")
        return np.concatenate([effects[:most], np.arange(len(effects), len(self.mass))])

    def __call__(self, vector: Floats) -> tuple[float, Floats]:
        (raters, labels), share = self._uncentred.shape, self._uncentred
        raw, means, log_spreads, log_stretch, tilts = (vector[part] for part in self._parts)
        spreads, stretch = np.exp(log_spreads)[self._kind], self._usual_stretch * np.exp(log_stretch)
        prevalence = np.exp(tilts @ self.contrasts)
        prevalence /= prevalence.sum()
        scales, easiness = spreads**share, np.exp(stretch * DISTANCES)
        own = scales * raw.reshape(raters, labels)
        effects = share * means + own
        odds = log_odds(effects[:, 0], effects[:, 1:] @ self.contrasts, easiness)
        height, chances, residuals, stimuli = self.likelihood(odds, prevalence)
        self.point = Point(effects, means, spreads, easiness, prevalence, chances)

        z, off = (effects - means) / spreads, means - self._usual
        squares, pull = SPREAD_FREEDOMS * (SPREAD_SCALES / np.exp(log_spreads)) ** 2, log_stretch / STRETCH_SD**2
        powers = np.bincount(self._kind, (1 - share).sum(0)) + SPREAD_FREEDOMS
        height -= (np.vdot(z, z) + off**2 @ self._usual_precision + squares.sum() + log_stretch @ pull) / 2
        height += PREVALENCE_PRIOR * np.log(prevalence).sum() - powers @ log_spreads

        by_level = np.ones(labels) @ residuals
        slope = -z / spreads
        slope[:, 0] += by_level @ easiness
        slope[:, 1:] += residuals @ np.ones(len(SHARES)) @ self.contrasts.T
        counts = stimuli + PREVALENCE_PRIOR
        gradient = (
            (slope * scales).ravel(),
            (slope * share + z / spreads).sum(0) - off * self._usual_precision,
            np.bincount(self._kind, (slope * share * own + z**2).sum(0)) + squares - powers,
            (effects[:, 0] @ by_level * easiness) @ DISTANCES * stretch - pull,
            self.contrasts @ (counts - counts.sum() * prevalence),
        )
        # Raters beat chance on average; without that, the labels could all be swapped.
        return height if means[0] > 0 else -np.inf, np.concatenate(gradient)
