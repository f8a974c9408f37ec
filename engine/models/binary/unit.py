"""Putting draws into the study's unit."""

import numpy as np

from engine.arrays import Floats, Ints
from engine.models.binary.layout.centring import block_means, centring
from engine.models.binary.layout.rows import Layout
from engine.models.binary.result import Unit
from engine.models.binary.terms.slopes import SlopePrior

FEWEST_TO_STANDARDISE = 3  # two targets with SD 1 would sit at -1 and 1 whatever the answers were


class Standardiser:
    """Each draw's origin and unit. They come from the (draw, dimension, target) scores, and serve all arrays."""

    def __init__(self, layout: Layout, scores: Floats) -> None:
        definition, few = layout.definition, len(layout.targets) < FEWEST_TO_STANDARDISE
        self.units: tuple[Unit, ...] = tuple(SlopePrior(definition, name).unit for name in definition.dimensions)
        centrings = [centring(definition, name) for name in definition.dimensions]
        standard = np.array([unit == "standard" for unit in self.units])
        sets = layout.sets
        self._centre = self._means(
            scores, [None if few and s else c.blocks(sets) for c, s in zip(centrings, standard, strict=True)]
        )
        self._pair_blocks = [None if c.linked else sets for c in centrings]
        self.origin: Floats = self._centre.mean(-1)  # (draw, dimension), like `scale`
        self.scale: Floats = np.where(standard & (not few), (scores - self._centre).std(-1), 1.0)

    @staticmethod
    def _means(scores: Floats, blocks: list[Ints | None]) -> Floats:
        return np.stack([block_means(scores[..., place, :], each) for place, each in enumerate(blocks)], axis=-2)

    def scores(self, raw: Floats) -> Floats:
        """(draw, ..., dimension, target). Where only pairs were asked, a camp's or a group's level means nothing."""
        return self.departures(raw - np.expand_dims(self._centre, tuple(range(1, raw.ndim - 2))))

    def departures(self, moved: Floats) -> Floats:
        """The same for what is added to scores, which has no origin. It is changed in place."""
        spare = (slice(None),) + (None,) * (moved.ndim - 3)
        for place, blocks in enumerate(self._pair_blocks):  # in place, since these are the largest arrays of a fit
            moved[..., place, :] -= block_means(moved[..., place, :], blocks)
        moved /= self.scale[spare][..., None]
        return moved

    def means(self, raw: Floats) -> Floats:
        """(draw, label, dimension)"""
        return (raw - self.origin[:, None]) / self.scale[:, None]
