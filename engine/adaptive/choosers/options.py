"""The next pair of options. Levels stand as stimuli, with the same utility; only the search for the best differs."""

from collections.abc import Iterator

import numpy as np

from engine.adaptive.choosers.option_exchange import Criterion, best_pairs
from engine.adaptive.choosers.personal import PersonalChooser
from engine.adaptive.choosers.stimuli import Loss, StimulusChooser
from engine.adaptive.choosers.stimulus_goals import BestChooser
from engine.adaptive.exposure import Exposure
from engine.adaptive.posteriors.gaussian import SIDE, SittingPosterior
from engine.arrays import Bools, Floats, Ints
from engine.study.option_pairs import OptionSpace, merits
from engine.study.records import Presentation


def _trades_off(space: OptionSpace, pairs: Ints) -> Bools:
    """(pair,): whether each option is the `better` one in some attribute."""
    merit = np.concatenate([merits(attribute) for attribute in space.attributes])[pairs + space.starts]
    return np.asarray((merit[:, 0] > merit[:, 1]).any(1) & (merit[:, 0] < merit[:, 1]).any(1))


class OptionChooser(StimulusChooser):
    """A goal supplies `loss`, over the scored levels."""

    needs_covariance = True

    @property
    def _wants_trade_off(self) -> bool:
        """The first pair shows what the task is, and a pair that leans wholly one way reads as a trick."""
        return self._last is None and sum(bool(attribute.better) for attribute in self.definition.attributes) > 1

    def wants_random_turns(self) -> bool:
        return not self._wants_trade_off

    def _design_row(self, shown: Presentation) -> tuple[int, Ints, Floats] | None:
        question, ids = self.costs.question_index.get(shown.question), self.definition.option_ids
        left, right = ids.read(shown.left), ids.read(shown.right)
        if question is None or not (left and right) or shown.purpose == "sentinel":
            return None
        gap = np.subtract(ids.weights(left), ids.weights(right)) * self._slopes[question, self._dimension_of[question]]
        return question, np.append(np.flatnonzero(gap), SIDE), np.append(gap[gap != 0], 1)

    def _shortlist(self, posterior: SittingPosterior, loss: Loss, available: Bools) -> Ints:
        return np.arange(len(available))

    def _best_by_question(
        self, dimension: int, loss: Loss, stimuli: Ints, exposure: Exposure
    ) -> Iterator[tuple[float, Presentation]]:
        posterior, space = self.dimensions[dimension], exposure.pool.options
        if not (space and exposure.pool.size):
            return
        cross = posterior.start.centred(posterior.cross_covariance(stimuli))
        forms = space.weights @ [posterior.perceived_covariance(stimuli), loss.sandwich(cross)] @ space.weights.T
        worths, overexposed = space.weights @ posterior.perceived[stimuli], exposure.overexposed()
        for place, question in enumerate(self.definition.scored_questions):
            if self._dimension_of[place] != dimension or question.retired:
                continue
            slope, rates = self._slopes[place, dimension], self.costs.rate(place, np.arange(len(space.counts)))
            pairs, utilities = best_pairs(space, Criterion(slope * worths, slope**2 * forms, rates), self.rng)
            order = np.argsort(-self._jittered(utilities))
            if self._wants_trade_off:
                order = order[np.argsort(~_trades_off(space, pairs[order]), kind="stable")]
            for best in order:
                left, right = map(space.name, pairs[best])
                shown = Presentation("pair", question.id, left=left, right=right, purpose="adaptive")
                if shown.content not in exposure.excluded and overexposed.isdisjoint(shown.stimuli):
                    yield float(utilities[best]) * self._discount(place), shown
                    break


class WorthsChooser(OptionChooser):
    def loss(self, dimension: int) -> Loss:
        """The variance of each difference between two levels of an attribute, less so once it has met the precision.

        Weights of 1 / levels make it the summed variance of the centred worths while the goal is far.
        """
        sets, showable, levels = self.posterior.sets, self.posterior.showable, np.arange(len(self.names))
        covariance = self.dimensions[dimension].score_covariance(levels)
        variances = np.diagonal(covariance)[:, None] + np.diagonal(covariance) - 2 * covariance
        compared = np.triu(sets[:, None] == sets, 1) & showable[:, None] & showable
        excess = compared * np.maximum(variances, 1e-12) / self.definition.goal.precision**2
        contrasts = np.minimum(excess, 1) ** 4 / np.bincount(sets, showable)[sets]
        return Loss(contrasts.sum(0) + contrasts.sum(1), levels, contrasts, bool(excess.max() <= 1))


class BestLevelsChooser(OptionChooser, BestChooser):
    """Seeks the best levels of each attribute, which make the best option."""


class OwnWorthsChooser(OptionChooser, PersonalChooser):
    """Seeks this respondent's own worths."""
