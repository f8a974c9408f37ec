"""What a sitting knows of its rater: a set of the label model's draws, reweighted by each answer."""

import numpy as np
from scipy.special import entr

from engine.arrays import Floats

CONTRARY = 0.05  # the chance that a rater says the opposite; the draws alone seldom hold one, who is no less telling


def _entropy(yes: Floats) -> Floats:
    return np.asarray(entr(yes) + entr(np.maximum(1 - yes, 0)))


class Rater:
    """A state is an apparent label with an easiness. Information is in nats."""

    def __init__(self, hits: Floats) -> None:
        """`hits` is (draw, apparent, easiness)."""
        yes = np.stack([1 - hits[:, 0], hits[:, 1]], axis=1)
        yes = np.concatenate([yes, 1 - yes])
        self._yes = yes.reshape(len(yes), -1)  # (draw, state)
        self._weights = np.repeat([1 - CONTRARY, CONTRARY], len(hits)) / len(hits)

    def reweigh(self, chances: Floats, yes: bool) -> None:
        """By an answer about a stimulus with these (state,) chances."""
        chance = self._yes @ chances
        self._weights *= chance if yes else 1 - chance
        self._weights /= self._weights.sum()

    def of_label(self, chances: Floats, truths: Floats) -> Floats:
        """(stimulus,): what an answer would tell of its label, from (stimulus, state) and (state, label) chances."""
        labels, yes = chances @ truths, chances @ (truths * (self._weights @ self._yes)[:, None])
        given_label = entr(yes) + entr(np.maximum(labels - yes, 0)) - entr(labels)
        return np.asarray(_entropy(yes.sum(1)) - given_label.sum(1))

    def of_rater(self, chances: Floats) -> Floats:
        """(stimulus,): what it would tell of the rater at least: twice the variance of its chance (Pinsker's bound)."""
        weights = self._weights.reshape(2, -1).sum(0)  # how accurate they are, whichever way round they answer
        departures = self._yes[: len(weights)] - weights @ self._yes[: len(weights)]
        return np.asarray(2 * np.sum(chances @ (departures.T * weights @ departures) * chances, axis=1))
