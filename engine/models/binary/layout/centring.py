"""Which targets are on one scale, and which are centred together."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Ints
from engine.study.definition import Definition


@dataclass(frozen=True)
class Centring:
    linked: bool  # questions on single targets put all sets on one scale
    anchored: bool  # a calibrated threshold fixes the origin

    def comparable(self, sets: Ints) -> Ints:
        """(target,): equal for those that are on one scale, from the (target,) sets."""
        return np.zeros_like(sets) if self.linked else sets

    def blocks(self, sets: Ints) -> Ints | None:
        """(target,): equal for those that are centred together; none where nothing is centred."""
        return None if self.anchored else self.comparable(sets)


def centring(definition: Definition, dimension: str) -> Centring:
    singles = [q for q in definition.scored_questions if dimension in q.dimensions and q.kind != "pair"]
    return Centring(bool(singles), any(question.threshold is not None for question in singles))


def block_means(by_target: Floats, blocks: Ints | None) -> Floats:
    """(..., target): the mean of each target's block, by the (target,) blocks; 0 without any."""
    if blocks is None or not len(blocks):
        return np.zeros_like(by_target)
    if not blocks.any():
        return np.broadcast_to(by_target.mean(-1, keepdims=True), by_target.shape)
    order, counts = np.argsort(blocks, kind="stable"), np.bincount(blocks)
    means: Floats = np.add.reduceat(by_target[..., order], np.cumsum(counts) - counts, axis=-1) / counts
    return means[..., blocks]
