"""A judge's bias by kind of stimulus: their gap from other people on one condition or set, less that on the rest.

A judge who uses more or less of the scale than others has a gap that follows quality, and kinds differ in quality. So a
bias is clear only if it also stands once the gaps' slope on quality is taken off. Quality is the others' mean,
and the slope allows for its error (Fuller, 1987).
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

import numpy as np
from pydantic import Field

from engine.analysis.columns import Strings
from engine.analysis.estimates import TINY, Estimate
from engine.analysis.grouping import centred, means, members
from engine.analysis.raters.gaps import Gap, against_others, crossed_gap, mean_gap
from engine.arrays import Bools, Floats, Ints, numbered
from engine.models.grades.grades import Grades
from engine.study.definition import Definition

Factor = Literal["condition", "set"]
FEWEST_STIMULI = 8  # of the kind, and of the rest
FALSE_ALARM = 0.02  # over all judges and kinds
MOST_NOISE = 0.5  # of the variance of quality within kinds; past this the slope would be wild
LEAST = 0.15  # of the SD of people's answers


class KindBias(Estimate):
    """A judge's gap from other people on this kind, less that on the other kinds that are not clear."""

    rater: str
    factor: Factor
    label: str
    stimuli: int = Field(description="Of this kind, that both they and other people judged.")
    clear: bool = Field(description="Both large and significant, at 2% over all judges and kinds.")


class Contrast(NamedTuple):
    gap: Gap
    adjusted: Gap  # for the judge's use of the scale, or of the sides
    stimuli: int


@dataclass(frozen=True)
class Kinds:
    """One judge with one factor. `contrast` sets a label against some of the others, if the stimuli suffice."""

    rater: str
    factor: Factor
    labels: list[str]
    contrast: Callable[[str, list[str]], Contrast | None]
    spread: float  # the SD of people's answers

    def tests(self, labels: list[str]) -> dict[str, Contrast]:
        found = {label: self.contrast(label, [other for other in labels if other != label]) for label in labels}
        known = {label: own for label, own in found.items() if own and label}
        # Two kinds give one contrast, which is told of the favoured one.
        return dict([max(known.items(), key=lambda e: e[1].gap.mean)]) if len(labels) == len(known) == 2 else known

    def biases(self, level: float) -> Iterator[KindBias]:
        """A clear kind leaves the rest, lest it give every other kind a bias the other way."""
        labels, least = list(self.labels), LEAST * self.spread
        while found := self.tests(labels):
            clear = [
                label
                for label, (gap, adjusted, _) in found.items()
                if max(gap.p, adjusted.p) < level and min(abs(gap.mean), np.sign(gap.mean) * adjusted.mean) > least
            ]
            for label in [min(clear, key=lambda label: found[label].gap.p)] if clear else found:
                figures = found[label].gap.estimate().model_dump() | {"stimuli": found[label].stimuli}
                yield KindBias(rater=self.rater, factor=self.factor, label=label, clear=bool(clear), **figures)
                labels.remove(label)
            if not clear:
                return


def level_of(tested: Sequence[Kinds]) -> float:
    """Bonferroni's, for each contrast."""
    return FALSE_ALARM / max(sum(len(kinds.tests(kinds.labels)) for kinds in tested), 1)


def labels_of(definition: Definition) -> dict[Factor, Strings]:
    """(scored stimulus,), for the factors that have two kinds and enough stimuli of one."""
    stimuli = definition.scored_stimuli
    found: dict[Factor, list[str]] = {"condition": [s.condition for s in stimuli], "set": [s.set for s in stimuli]}
    if np.array_equal(numbered(found["condition"]), numbered(found["set"])):
        del found["set"]
    return {
        factor: np.array(labels, dtype=object)
        for factor, labels in found.items()
        if len(counts := np.bincount(numbered(labels))) > 1 and counts.max() >= FEWEST_STIMULI
    }


def of_stimuli(
    rater: str, labels: dict[Factor, Strings], stimulus: Ints, compared: Floats, spread: float
) -> Iterator[Kinds]:
    """`compared` is from `against_others`. Answers about one stimulus err together, so each stimulus counts once."""
    known = ~np.isnan(compared[0])
    stimuli, place = np.unique(stimulus[known], return_inverse=True)
    if len(stimuli) < 2 * FEWEST_STIMULI:
        return
    gaps, quality, error = (means(place, row[known]) for row in compared)
    for factor, every in labels.items():
        names, kind = np.unique(every[stimuli], return_inverse=True)
        gap, within = centred(gaps, kind), centred(quality, kind)
        # A lone other is taken to err as much as the judge.
        noise = np.where(np.isnan(error), gap**2 / 2, error / np.bincount(place)).sum()
        noise = min(noise, MOST_NOISE * within @ within)
        signal = within @ within - noise + TINY
        slope = (within @ gap + noise) / signal
        slope_sd = np.linalg.norm(within * (gap - slope * within)) / signal
        columns = np.array([gaps, gaps - slope * quality, slope_sd * quality])
        by_kind = {name: columns[:, rows] for name, rows in zip(names.tolist(), members(kind), strict=True)}
        yield Kinds(rater, factor, list(by_kind), partial(_of_stimuli, by_kind, spread), spread)


def _of_stimuli(by_kind: dict[str, Floats], spread: float, label: str, others: list[str]) -> Contrast | None:
    """Each kind has (3, stimulus): the gap, the gap without the slope, and what the slope's error does to that."""
    own = by_kind[label]
    if own.shape[1] < FEWEST_STIMULI or sum(by_kind[other].shape[1] for other in others) < FEWEST_STIMULI:
        return None
    rest = np.hstack([by_kind[other] for other in others])
    gap, adjusted = (mean_gap(own[row], spread).less(mean_gap(rest[row], spread)) for row in (0, 1))
    doubt = (own[2].mean() - rest[2].mean()) ** 2
    return Contrast(gap, adjusted._replace(variance=adjusted.variance + doubt), own.shape[1])


def of_pairs(rater: str, labels: dict[Factor, Strings], shown: Ints, gaps: Floats) -> Iterator[Kinds]:
    """`shown` is (pair, 2), left and right as the judge saw them; `gaps` is how much more they chose the left."""
    both = np.array([gaps, gaps - gaps.mean()])
    # Each pair is listed from each of its sides.
    shown, both = np.vstack([shown, shown[:, ::-1]]), np.hstack([both, -both])
    for factor, every in labels.items():
        kind = every[shown]
        mixed = kind[:, 0] != kind[:, 1]
        contrast = partial(_of_pairs, kind[mixed], shown[mixed], both[:, mixed])
        yield Kinds(rater, factor, sorted(set(kind[mixed, 0])), contrast, 0.5)


def _of_pairs(kind: Strings, shown: Ints, both: Floats, label: str, others: list[str]) -> Contrast | None:
    rows = (kind[:, 0] == label) & np.isin(kind[:, 1], others)
    own, rival = shown[rows].T
    if min(len(np.unique(own)), len(np.unique(rival))) < FEWEST_STIMULI:
        return None
    gap, adjusted = (crossed_gap(gaps[rows], own, rival, 0.5) for gaps in both)
    return Contrast(gap, adjusted, len(np.unique(own)))


def grader_biases(definition: Definition, g: Grades) -> list[KindBias]:
    """In grades. The most clearly biased raters leave the others' standard, lest they seem to bias those too."""
    if not (labels := labels_of(definition)):
        return []
    stimulus, rater = g.cell_stimulus, g.cell_rater
    value = means(g.cell, centred(g.worth[g.question, g.level], g.question))

    def tested(counted: Bools) -> list[Kinds]:
        compared = against_others(stimulus, rater, value, counted[rater])
        return [
            kinds
            for name, rows in zip(g.raters, members(rater), strict=True)
            for kinds in of_stimuli(name, labels, stimulus[rows], compared[:, rows], float(value.std()))
        ]

    counted = np.ones(len(g.raters), dtype=bool)
    level = level_of(every := tested(counted))
    while True:
        found = [bias for kinds in every for bias in kinds.biases(level)]
        clear = [(abs(b.mean) / b.sd, r) for b in found if b.clear and counted[r := g.raters.index(b.rater)]]
        counted[[r for strength, r in clear if strength > 0.7 * max(clear)[0]]] = False
        if not clear or 2 * counted.sum() <= len(counted):  # a standard takes most of the raters
            return found
        every = tested(counted)
