"""The goal `cutoff`: ask what best decides a person's side of the line, and stop once it is known.

The loss is the variance of the indicator of being above the line, p (1 - p), on each dimension that is still open.
"""

import numpy as np
from scipy.special import ndtr, ndtri

from engine.adaptive.choosers.self_report import SelfChooser
from engine.adaptive.exposure import Exposure
from engine.adaptive.posteriors.grid import LEAST_VARIANCE
from engine.arrays import Bools, Floats
from engine.study.records import Ending

# Sittings stop just past the confidence, where the full fit would put many back in doubt. So less doubt is allowed.
DOUBT_ALLOWED = 0.8  # of 1 - confidence
OWN_EVIDENCE = 0.8  # the side's probability in a population centred on the line: nobody is placed by the others alone
LEAST_HOPE = 0.06  # of being placed once the precision is reached; with less, the questions until then are not put


class CutoffChooser(SelfChooser):
    @property
    def _line(self) -> float:
        assert self.definition.cutoff is not None
        return self.definition.cutoff

    def sureness(self) -> float:
        """The probability of the likelier side, on the dimension where that is least."""
        above = self.grid.above(self._line)[self._wanted]
        return float(np.maximum(above, 1 - above).min())

    def _decided(self) -> Bools:
        """(dimension,)"""
        above, own = self.grid.above(self._line), self.grid.above_by_answers(self._line)
        sure = np.minimum(above, 1 - above) <= DOUBT_ALLOWED * (1 - self.definition.goal.confidence)
        decided: Bools = sure & (np.where(above > 0.5, own, 1 - own) >= OWN_EVIDENCE) & self.posterior.has_unit
        return decided

    def _unmet(self) -> Bools:
        return super()._unmet() & ~self._decided()

    def _priority(self) -> Floats:
        """Until there is a unit the line is nowhere, and whole scores are what will place it."""
        if not self.posterior.has_unit:
            return super()._priority()
        return self._worth(self.grid.preposterior(self._items, self.grid.sides(self._line)).share_removed())

    def _hope(self) -> Floats:
        """(dimension,) the chance of a clear side at the goal's precision, by the normal preposterior of the mean."""
        (mean, variance), goal = self.grid.moments(), self.definition.goal
        away, clear = np.abs(mean - self._line), ndtri(goal.confidence) * goal.precision
        moves = np.sqrt(np.maximum(variance - goal.precision**2, LEAST_VARIANCE))
        return np.asarray(ndtr((away - clear) / moves) + ndtr((-away - clear) / moves))

    def ending(self, exposure: Exposure) -> Ending | None:
        if self._decided()[self._wanted].all():
            return "cutoff"
        hopeless = self.posterior.has_unit and (self._hope()[self._unmet()] < LEAST_HOPE).all()
        return super().ending(exposure) or ("little_to_gain" if hopeless else None)
