"""One question's answers as a sparse table of units by raters."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from engine.arrays import Bools, Floats, Ints
from engine.study.definition import Definition, Question
from engine.study.records import Answer, Sitting

SKIP, TIE = -1, -2
UNCHOSEN = ("random", "imported")  # purposes that owe nothing to earlier answers


class Unit(NamedTuple):
    """What is judged: a stimulus, or a pair in the order in which it was first met."""

    stimuli: tuple[str, ...]
    context: str

    @property
    def name(self) -> str:
        return " | ".join(self.stimuli) + (f" ({self.context})" if self.context else "")


class Given(NamedTuple):
    sitting: Sitting
    answer: Answer
    time: float  # from 0 to 1 over the rater's work; NaN where the order is not known


@dataclass(frozen=True)
class Ratings:
    """`given` and the arrays have one entry for each answer, skips and repeats too."""

    question: Question
    units: tuple[Unit, ...]
    raters: tuple[str, ...]
    levels: tuple[str, ...]
    given: Sequence[Given]
    unit: Ints
    rater: Ints
    level: Ints  # or SKIP or TIE; in a pair, 0 is the unit's first stimulus
    first: Bools  # the rater's first answer to the unit that is no skip or tie
    unchosen: Bools  # assigned at random or imported, and so not chosen adaptively
    unsided: bool  # pairs that did not each stand one way round, so that which stimulus is first means nothing

    def __len__(self) -> int:
        return len(self.unit)

    def where(self, rows: Bools) -> Self:
        """Units, raters and levels keep their numbers."""
        columns = {name: getattr(self, name)[rows] for name in ("unit", "rater", "level", "first", "unchosen")}
        return replace(self, given=[self.given[row] for row in np.flatnonzero(rows).tolist()], **columns)

    @cached_property
    def values(self) -> Floats | None:
        """(level,): each as a number, where levels have an order."""
        if self.question.kind == "yesno":
            return np.array([0.0, 1.0])
        return np.array([float(level) for level in self.levels]) if self.question.kind == "grade" else None

    def per_unit(self) -> Ints:
        """(unit,) counts of answers."""
        return np.bincount(self.unit, minlength=len(self.units))

    def overlapping(self) -> Self:
        return self.where(self.per_unit()[self.unit] > 1)


def judge_name(sitting: Sitting) -> str:
    """Two versions of a machine are two judges."""
    return f"{sitting.respondent.code} ({sitting.machine})" if sitting.machine else sitting.respondent.code


def in_order(sittings: Iterable[Sitting]) -> dict[str, list[Given]]:
    """Each rater's answers, earliest first, in an order that does not depend on how they were stored."""
    by_rater: dict[str, list[Sitting]] = defaultdict(list)
    for sitting in sorted(sittings, key=lambda s: (judge_name(s), len(s.visit), s.visit, not s.imported)):
        if sitting.answers:
            by_rater[judge_name(sitting)].append(sitting)
    return {name: _timeline(own) for name, own in by_rater.items()}


def _timeline(sittings: list[Sitting]) -> list[Given]:
    total, given = sum(len(sitting.answers) for sitting in sittings), list[Given]()
    visits = len({sitting.visit for sitting in sittings})
    for sitting in sittings:
        start = len(given)
        if sitting.order_real and visits == len(sittings):
            given += [Given(sitting, a, place / total) for place, a in enumerate(sitting.answers, start)]
        else:
            middle = (start + len(sitting.answers) / 2) / total if 1 < visits == len(sittings) else np.nan
            answers = sitting.answers if sitting.order_real else sorted(sitting.answers, key=lambda a: a.context)
            given += [Given(sitting, answer, middle) for answer in answers]
    return given


def ratings(
    definition: Definition, sittings: Iterable[Sitting], questions: Collection[str] | None = None
) -> dict[str, Ratings]:
    """For each question about stimuli that has answers, in the definition's order."""
    scored = {stimulus.id for stimulus in definition.scored_stimuli}
    rows: dict[str, list[tuple[str, Given]]] = defaultdict(list)
    for rater, work in in_order(sittings).items() if scored else ():
        for given in work:
            shown = given.answer.presentation
            wanted = questions is None or shown.question in questions
            if wanted and shown.purpose not in ("sentinel", "practice") and scored.issuperset(shown.stimuli):
                rows[shown.question].append((rater, given))
    return {q.id: _table(q, rows[q.id]) for q in definition.questions if q.id in rows}


def _table(question: Question, rows: list[tuple[str, Given]]) -> Ratings:
    answers = [given.answer for _, given in rows]
    contents = [answer.presentation.content for answer in answers]
    raters = {name: place for place, name in enumerate(dict.fromkeys(name for name, _ in rows))}
    rater = np.array([raters[name] for name, _ in rows], dtype=np.intp)
    # Where one rater judged the same thing in two contexts, such as two prompts, the context is part of the thing.
    apart = len({answer.context for answer in answers}) > 1 and len(set(zip(rater, contents, strict=True))) < len(
        set(zip(rater, contents, (answer.context for answer in answers), strict=True))
    )
    keys = [(content, answer.context if apart else "") for content, answer in zip(contents, answers, strict=True)]
    met = dict(zip(reversed(keys), reversed(answers), strict=True))
    places = {key: place for place, key in enumerate(sorted(met))}
    units = tuple(Unit(met[key].presentation.stimuli, key[1]) for key in places)
    unit = np.array([places[key] for key in keys], dtype=np.intp)
    levels = _levels(question, answers)
    numbers = {level: place for place, level in enumerate(levels)} | {"skip": SKIP, "tie": TIE}
    level = np.array([numbers[answer.value] for answer in answers], dtype=np.intp)
    if unsided := question.kind == "pair":
        turned = np.array([a.presentation.left != units[u].stimuli[0] for a, u in zip(answers, unit, strict=True)])
        level = np.where(turned & (level >= 0), 1 - level, level)
        unsided = bool(turned.any()) or not all(given.sitting.sides_real for _, given in rows)
    first = firsts(unit, rater, level >= 0)
    unchosen = np.array([answer.presentation.purpose in UNCHOSEN for answer in answers], dtype=bool)
    columns = unit, rater, level, first, unchosen
    return Ratings(question, units, tuple(raters), levels, [given for _, given in rows], *columns, unsided)


def firsts(unit: Ints, rater: Ints, among: Bools) -> Bools:
    """(answer,): each rater's first answer to each unit, of those `among`."""
    rows, first = np.flatnonzero(among), np.zeros(len(unit), dtype=bool)
    first[rows[np.unique(unit[rows] * (rater.max(initial=0) + 1) + rater[rows], return_index=True)[1]]] = True
    return first


def _levels(question: Question, answers: Sequence[Answer]) -> tuple[str, ...]:
    if question.kind in ("pair", "yesno"):
        return ("left", "right") if question.kind == "pair" else ("no", "yes")
    given = {answer.value for answer in answers if not answer.missing}
    return tuple(sorted(given, key=float) if question.kind == "grade" else sorted(given))


def renumbered(numbers: Ints | Floats) -> Ints:
    """From 0 with no gaps, in the same order."""
    return np.unique(numbers, return_inverse=True)[1]


def commonest(unit: Ints, level: Ints, units: int) -> tuple[Ints, Bools]:
    """(unit,) commonest levels, or SKIP without any, and whether each stands alone. The earliest wins a tie."""
    size = level.max(initial=0) + 1
    cells, earliest, counts = np.unique(unit * size + level, return_index=True, return_counts=True)
    order = np.lexsort((-earliest, counts, cells // size))
    mode, most = np.full(units, SKIP), np.zeros(units, dtype=np.intp)
    last = order[np.flatnonzero(np.diff(cells[order] // size, append=units))]
    mode[cells[last] // size], most[cells[last] // size] = cells[last] % size, counts[last]
    return mode, np.bincount(cells // size, counts == most[cells // size], units) == 1
