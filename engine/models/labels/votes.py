"""One question's votes as arrays, and the patterns that they make."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Ints


@dataclass(frozen=True)
class Votes:
    """First answers. The first three arrays are (vote,), with stimuli, raters and labels numbered from 0."""

    stimulus: Ints
    rater: Ints
    label: Ints
    shape: tuple[int, int, int]  # of stimuli, raters and labels
    anchored: Ints  # (stimulus,): the agreed label, or -1

    def patterns(self) -> tuple["Votes", Ints]:
        """Those of one stimulus for all that have the same votes and anchor, and which stands for each stimulus."""
        _, raters, labels = self.shape
        # Two different sums of random 64-bit keys coincide too seldom to matter.
        keys = np.random.default_rng(0).integers(2**64, size=(raters + 1, labels + 1), dtype=np.uint64)
        sums = keys[-1, self.anchored]
        np.add.at(sums, self.stimulus, keys[self.rater, self.label])
        _, first, row = np.unique(sums, return_index=True, return_inverse=True)
        kept = first[row[self.stimulus]] == self.stimulus
        shape = (len(first), raters, labels)
        return Votes(row[self.stimulus[kept]], self.rater[kept], self.label[kept], shape, self.anchored[first]), row
