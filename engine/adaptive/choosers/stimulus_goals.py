"""The choosers for the goals `scores` and `best`, which differ in the variances that they set out to cut."""

from copy import copy

import numpy as np

from engine.adaptive.choosers.stimuli import Loss, StimulusChooser
from engine.adaptive.exposure import Exposure
from engine.arrays import Bools
from engine.study.records import Ending

FEWEST_CONTENDERS = 12
LEAST_WORTH = 0.2  # of a newcomer's answer; at more, the answers saved are paid for in many more respondents
SHORTEST_SITTING = 0.3  # of its limit of questions


class ScoresChooser(StimulusChooser):
    def loss(self, dimension: int) -> Loss:
        """Total variance while the goal is far; then a score that has met it counts for less and less."""
        variances, showable = self.dimensions[dimension].centred_variances(), self.posterior.showable
        excess = np.maximum(variances, 1e-12) / self.definition.goal.precision**2
        met = bool(excess[showable].max(initial=0) <= 1)
        return Loss(showable * np.minimum(excess, 1) ** 4, np.zeros(0, dtype=np.intp), np.zeros((0, len(excess))), met)


class BestChooser(StimulusChooser):
    needs_covariance = True

    def loss(self, dimension: int) -> Loss:
        """Each difference d between a kept and a left-out stimulus counts by how near it is to overturning the choice.

        With z = (mean(d) + margin) / SD(d), its weight is P(d < -margin) (1 + z) / var(d).
        """
        posterior, goal, showable = self.dimensions[dimension], self.definition.goal, self.posterior.showable
        (mean, variances), comparable = posterior.scores(), self.posterior.comparable[dimension]
        order = np.lexsort((-mean, ~showable, comparable))
        rank = np.arange(len(order)) - np.searchsorted(comparable[order], comparable[order])
        kept = order[(rank < goal.keep) & showable[order]]
        left_out = (comparable[kept, None] == comparable) & showable
        left_out[:, kept] = False
        variance = np.maximum(variances[kept, None] + variances - 2 * posterior.score_covariance(kept), 1e-9)
        z = (mean[kept, None] - mean + goal.margin) / np.sqrt(variance)
        risk = left_out / (1 + np.exp(np.minimum(1.7 * z + 0.25 * z**2, 200)))  # near the normal tail, and far cheaper
        contrasts = risk * (1 + z) / variance
        diagonal = contrasts.sum(0)
        diagonal[kept] = contrasts.sum(1)
        return Loss(diagonal, kept, contrasts, bool(risk.sum() < 1 - goal.confidence))


class BestStimuliChooser(BestChooser):
    """Spends little on stimuli that are out of the running."""

    def ending(self, exposure: Exposure) -> Ending | None:
        """A race narrows to a few stimuli, and one person soon has judged all the pairs that bear on it."""
        rules = self.definition.sitting
        under_way = self.posterior.progress.respondents_needed  # none while tastes are a guess, and 0 once it is over
        if not under_way or exposure.presentations < SHORTEST_SITTING * rules.max_questions:
            return None
        newcomer, rested = copy(self), copy(exposure)
        newcomer.dimensions = [dimension.newcomer() for dimension in self.dimensions]
        rested.recent = []  # what was only just shown will be free again in a turn
        own, fresh = self._candidates(rested), newcomer._candidates(Exposure(rules, exposure.pool, set()))
        spent = own and max(each[1] for each in own) < LEAST_WORTH * max(each[1] for each in fresh)
        return "little_to_gain" if spent else None

    def eliminated(self) -> set[str]:
        contending = np.any([self._contenders(dimension) for dimension in range(len(self.dimensions))], axis=0)
        return {self.names[place] for place in np.flatnonzero(~contending)}

    def _contenders(self, dimension: int) -> Bools:
        """(stimulus,): could yet be among the best, or is one of enough of the next for the gaps to show the scale."""
        (mean, variances), comparable = self.dimensions[dimension].scores(), self.posterior.comparable[dimension]
        keep, showable = self.definition.goal.keep, self.posterior.showable
        upper, contending = mean + 2 * np.sqrt(variances), showable.copy()
        for block in np.unique(comparable[showable]):
            members = np.flatnonzero((comparable == block) & showable)
            fewest = max(FEWEST_CONTENDERS, 3 * keep, len(members) // 4)
            if len(members) > fewest:
                bar = min(np.sort(mean[members])[-keep], np.sort(upper[members])[-fewest])
                contending[members] = upper[members] >= bar
        return contending
