"""The goal `personal`: each presentation is chosen for what it tells about this respondent's own scores."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from engine.adaptive.choosers.stimulus_goals import ScoresChooser
from engine.adaptive.exposure import Exposure
from engine.adaptive.posteriors.gaussian import GaussianPosterior, SittingPosterior
from engine.adaptive.posteriors.refresh import Refresh
from engine.adaptive.posteriors.stimuli import StimulusPosterior
from engine.analysis.progress import progress_at
from engine.arrays import Floats, Ints
from engine.study.records import Answer, Ending

LASTING = 0.7  # the correlation that is assumed between one person's tastes on two visits


class OwnPosterior(SittingPosterior):
    """The scores that it reports are the respondent's own, u, in place of the population's."""

    def __init__(self, start: GaussianPosterior) -> None:
        super().__init__(start)
        self._prior = start.covariance[:, self._scores] + start.loadings.T @ start.loadings[:, self._scores]
        self._prior[np.diag_indices(start.stimuli)] += start.personal[self._scores]
        self._prior_variances = np.diagonal(self._centred_both_ways(self._prior[self._scores])).copy()

    def _centred_both_ways(self, covariance: Floats) -> Floats:
        return self.start.centred(self.start.centred(covariance).T)

    def cross_covariance(self, columns: Ints) -> Floats:
        cross: Floats = self._prior[columns] - self._u_steps[:, columns].T @ self._u_steps[:, self._scores]
        return cross

    def score_covariance(self, stimuli: Ints) -> Floats:
        return self.cross_covariance(stimuli)

    def scores(self) -> tuple[Floats, Floats]:
        return self.perceived[self._scores], np.diagonal(self._prior) - (self._u_steps[:, self._scores] ** 2).sum(0)

    def centred_variances(self) -> Floats:
        variances: Floats = self._prior_variances - (self.start.centred(self._u_steps[:, self._scores]) ** 2).sum(0)
        return variances

    def centred_covariance(self) -> Floats:
        """(stimulus, stimulus)"""
        return self._centred_both_ways(self.score_covariance(np.arange(self.start.stimuli)))

    def fade(self, correlation: float) -> None:
        """Move on to a later u, which has the same prior and this correlation with the present one."""
        self.perceived = self.start.mean + correlation * (self.perceived - self.start.mean)
        self._u_steps = correlation * self._u_steps


class PersonalChooser(ScoresChooser):
    sitting_posterior = OwnPosterior

    def __post_init__(self) -> None:
        """What a returning person said before is a head start, but leaves room for them to have changed."""
        super().__post_init__()
        for sitting in self.earlier:
            if sitting.answers and sitting.ending != "inattention":
                for answer in sitting.answers:
                    self.update(answer)
                for posterior in self._own():
                    posterior.fade(LASTING)
        self._skips[:], self._last = 0, None

    def _own(self) -> Iterable[OwnPosterior]:
        return (posterior for posterior in self.dimensions if isinstance(posterior, OwnPosterior))

    @classmethod
    def refreshed(cls, previous: StimulusPosterior | None, refresh: Refresh) -> StimulusPosterior:
        return replace(super().refreshed(previous, refresh), progress=progress_at(refresh.study, 0, False))

    def own_scores(self, answers: Iterable[Answer]) -> tuple[Floats, Floats]:
        """After these answers too: the (dimension, target) means and (dimension, target, target) covariances."""
        self._slopes = self.posterior.slopes.mean(0)
        for answer in answers:
            self.update(answer)
        return self.estimate()[0], np.array([posterior.centred_covariance() for posterior in self._own()])

    def ending(self, exposure: Exposure) -> Ending | None:
        retired = self.definition.retired_dimensions
        wanted = (place for place, name in enumerate(self.definition.dimensions) if name not in retired)
        return "precision" if all(self.loss(place).met for place in wanted) else None
