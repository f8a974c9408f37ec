"""The item pool: every presentation that a study can ask."""

import math
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np
from numpy.random import Generator

from engine.arrays import Ints
from engine.study.definition import Definition
from engine.study.examples import Answered
from engine.study.option_pairs import OptionSpace, has_plain_pairs
from engine.study.records import Presentation, PresentationKind, Purpose

Content = tuple[str, str, str, str]  # `Presentation.content`
TRIES = 40  # random draws, before a search is given up
PLAIN_TRIES = 300  # the plainest of so many random pairs of options makes a sentinel


def presentation_of(known: Answered, purpose: Purpose) -> Presentation:
    """Of a sentinel, an anchor or a gold answer."""
    kind: PresentationKind = "pair" if known.left else "yesno"
    return Presentation(kind, known.question, known.stimulus, known.left, known.right, purpose)


def askable(definition: Definition, shown: Presentation) -> bool:
    """Whether a pair or yes/no presentation's question and stimuli are all still in use."""
    question = definition.question_by_id.get(shown.question)
    in_use = all(_in_use(definition, name) for name in shown.stimuli)
    return in_use and question is not None and question.kind in ("pair", "yesno") and not question.retired


def _in_use(definition: Definition, name: str) -> bool:
    if option := definition.option_ids.read(name):
        levels = {a.id: level for a, level in zip(definition.attributes, option, strict=True) if level not in a.retired}
        return len(levels) == len(option) and not any(r.items() <= levels.items() for r in definition.options.forbid)
    stimulus = definition.stimulus_by_id.get(name)
    return bool(stimulus and stimulus.passes and not stimulus.retired)


def swapped(shown: Presentation) -> Presentation:
    return replace(shown, left=shown.right, right=shown.left)


@dataclass(frozen=True)
class _Stratum:
    """All presentations of one question on the members of one set; or all pairs of statements."""

    template: Presentation
    members: Sequence[str]

    @property
    def size(self) -> int:
        return math.comb(len(self.members), 1 + self.template.two_sided)

    def _of(self, members: Sequence[str]) -> Presentation:
        if self.template.two_sided:
            return replace(self.template, left=members[0], right=members[1])
        return replace(self.template, stimulus=members[0])

    def draw(self, rng: Generator) -> Presentation:
        places = rng.choice(len(self.members), 1 + self.template.two_sided, replace=False)
        return self._of([self.members[place] for place in places])

    def __iter__(self) -> Iterator[Presentation]:
        return map(self._of, combinations(self.members, 1 + self.template.two_sided))


@dataclass(frozen=True)
class _OptionStratum(_Stratum):
    """The pairs of options for one question. Where they are very many, it counts and lists only some thousands."""

    space: OptionSpace

    @property
    def size(self) -> int:
        return len(self.space.known_pairs)

    def of_pair(self, pair: Ints) -> Presentation:
        return self._of([self.space.name(option) for option in pair])

    def draw(self, rng: Generator) -> Presentation:
        return self.of_pair(self.space.draw(rng, TRIES)[0])

    def __iter__(self) -> Iterator[Presentation]:
        return map(self.of_pair, self.space.known_pairs)


class Pool:
    """Counts and samples the presentations without listing them, since there may be millions."""

    def __init__(self, definition: Definition) -> None:
        questions = [question for question in definition.scored_questions if not question.retired]
        self._definition, self._questions = definition, questions
        self.options = OptionSpace(definition) if definition.kind.composes_options else None
        sets: dict[str, list[str]] = {}
        for stimulus in definition.scored_stimuli:
            if stimulus.showable and not self.options:
                sets.setdefault(stimulus.set, []).append(stimulus.id)
        strata = [
            _Stratum(Presentation(question.kind, question.id, purpose="random"), members)
            for question in questions
            if question.kind in ("pair", "yesno")
            for members in (sets.values() if definition.kind.shows_stimuli else [[""]])
        ]
        if self.options:
            strata += [
                _OptionStratum(Presentation("pair", q.id, purpose="random"), [""], self.options) for q in questions
            ]
        statements = [question.id for question in questions if question.kind == "statement"]
        strata.append(_Stratum(Presentation("statements", purpose="random"), statements))
        self._strata = [stratum for stratum in strata if stratum.size]
        self.size = sum(stratum.size for stratum in self._strata)
        self.stimuli = sum(map(len, sets.values()))
        # In proportion to members, so that every question and every stimulus is drawn about equally often.
        self._upto = np.cumsum([len(stratum.members) for stratum in self._strata])

    def parts(self, name: str) -> Sequence[str]:
        """What is to be balanced between the sides: a stimulus, or the levels of an option."""
        return self._definition.option_ids.levels_in(name) or [name]

    def sentinels(self, rng: Generator) -> Iterator[Presentation]:
        """Pairs of options of which one is plainly better, the plainest first."""
        if self.options and self.size and has_plain_pairs(self._definition):
            template = Presentation("pair", self._questions[0].id, purpose="sentinel")
            for left, right in self.options.plain_pairs(rng, PLAIN_TRIES):
                yield replace(template, left=self.options.name(left), right=self.options.name(right))

    def draw(self, rng: Generator) -> Presentation:
        return self._stratum(rng).draw(rng)

    def draws(self, rng: Generator, without: Set[str] = frozenset()) -> Iterator[Presentation]:
        """Up to `TRIES` random presentations that show none of these stimuli."""
        for _ in range(TRIES):
            stratum = self._stratum(rng)
            if without:
                stratum = replace(stratum, members=[member for member in stratum.members if member not in without])
            if stratum.size:
                yield stratum.draw(rng)

    def sample(self, rng: Generator, listed_up_to: int, count: int) -> list[Presentation]:
        """The whole of a small pool, or `count` random presentations of a larger one."""
        return list(self) if self.size <= listed_up_to else [self.draw(rng) for _ in range(count)]

    def _stratum(self, rng: Generator) -> _Stratum:
        return self._strata[int(np.searchsorted(self._upto, rng.random() * self._upto[-1], side="right"))]

    def __iter__(self) -> Iterator[Presentation]:
        return (shown for stratum in self._strata for shown in stratum)
