"""Exposure control in one sitting: nothing twice, no stimulus too often, and balanced sides."""

import math
from collections import Counter
from collections.abc import Iterable
from itertools import chain

from numpy.random import Generator

from engine.adaptive.pool import Content, Pool, swapped
from engine.study.goal import SittingRules
from engine.study.records import Presentation


class Exposure:
    def __init__(self, rules: SittingRules, pool: Pool, excluded: set[Content]) -> None:
        self.pool = pool
        self.excluded = excluded  # not to be asked, or not again
        self.recent: list[Presentation] = []  # the last two
        self.presentations = 0
        self._counts: Counter[str] = Counter()
        self._lefts: Counter[str] = Counter()  # times on the left, less times on the right
        unavoidable = math.ceil(2 * rules.max_questions / max(pool.stimuli, 1))
        self._cap = max(math.ceil(rules.max_exposure * rules.max_questions), unavoidable + 1)

    def update(self, shown: Presentation) -> None:
        self.presentations += 1
        self.excluded.add(shown.content)
        self.recent = [*self.recent[-1:], shown]
        self._counts.update(shown.stimuli)
        self._lefts.update(self.pool.parts(shown.left))
        self._lefts.subtract(self.pool.parts(shown.right))

    def overexposed(self) -> set[str]:
        """Stimuli that have had their share of the sitting, or were in both of the last two presentations."""
        twice = set(self.recent[0].stimuli) & set(self.recent[1].stimuli) if len(self.recent) == 2 else set()
        return twice | {stimulus for stimulus, count in self._counts.items() if count >= self._cap}

    def draw(self, rng: Generator, preferred: Iterable[Presentation]) -> Presentation | None:
        """The first of `preferred` that may be shown, else one at random, else whatever is left."""
        overexposed = self.overexposed()
        for shown in chain(preferred, self.pool.draws(rng)):
            if shown.content not in self.excluded and overexposed.isdisjoint(shown.stimuli):
                return shown
        left = [shown for shown in self.pool if shown.content not in self.excluded]
        left = [shown for shown in left if overexposed.isdisjoint(shown.stimuli)] or left
        return left[rng.integers(len(left))] if left else None

    def counterbalanced(self, rng: Generator, shown: Presentation) -> Presentation:
        """Whichever has been on the left less often goes there."""
        left, right = (sum(self._lefts[part] for part in self.pool.parts(name)) for name in (shown.left, shown.right))
        lean = left - right + rng.random() - 0.5
        return swapped(shown) if lean > 0 else shown
