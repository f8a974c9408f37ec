"""What a fit hands to the findings: posterior draws in the study's unit.

Array shapes are given as (draw, dimension, target) and so on. Draws of different arrays line up.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from engine.arrays import Bools, Floats
from engine.mcmc.diagnostics import Diagnostics
from engine.study.records import Answer, Respondent, Sitting

Unit = Literal["calibrated", "log-odds", "standard"]
NORMAL_95 = 1.959964


@dataclass(frozen=True, slots=True)
class Target:
    name: str  # a stimulus's id or a respondent's code
    visit: str | None = None


@dataclass(frozen=True)
class Camp:
    members: tuple[Respondent, ...]
    share: Floats  # (draw,)
    scores: Floats  # (draw, dimension, target)


@dataclass(frozen=True)
class Labelled:
    """The people, or the answers, under one label of a group or a context."""

    weight: Floats  # (target,): their share of all
    net_shares: Floats  # (draw, camp)
    departure: Floats  # (draw, dimension, target): what the label adds to each camp's scores


@dataclass(frozen=True)
class Views:
    """The mean views that the scores average over. Its camps are the sampler's, whether reported or not."""

    net_shares: Floats  # (draw, camp): who holds each camp's view, less who holds its reverse
    camps: Floats  # (draw, camp, dimension, target): each camp's scores less the population's
    by: Mapping[str, Mapping[str, Labelled]]  # by factor and label, "" included


@dataclass(frozen=True)
class FittedAnswers:
    """The answers that entered the fit: no skips, ties, sentinels, grades or categories. All are (answer,)."""

    sittings: tuple[Sitting, ...]
    answers: tuple[Answer, ...]
    position: Floats  # place in its sitting, from 0; means nothing unless the sitting's order is real
    first: Floats  # 1 for yes or left, else 0
    expected: Floats  # chance of yes or left from this respondent when attending
    ignored: Floats  # chance that it ignored the question
    residuals: Floats  # (a few draws, answer): `first` less its chance in that draw, times the chance of attending


@dataclass(frozen=True)
class PersonalScores:
    """The posterior of each respondent's own scores, centred within them. All are (respondent, dimension, target)."""

    mean: Floats
    sd: Floats
    skewness: Floats

    def interval(self, z: float = NORMAL_95) -> tuple[Floats, Floats]:
        """The central 95%, or that of another z, by Cornish and Fisher's first correction to the normal one."""
        middle = self.mean + self.sd * self.skewness.clip(-1, 1) * (z**2 - 1) / 6
        return middle - z * self.sd, middle + z * self.sd


@dataclass(frozen=True)
class Fit:
    dimensions: tuple[str, ...]
    units: tuple[Unit, ...]
    targets: tuple[Target, ...]  # every scored stimulus, or every visit of everyone who answered
    scores: Floats  # (draw, dimension, target)
    correlation: Floats  # (draw, dimension, dimension)
    # The learnt ones, by term: (draw, dimension), or (draw,) for threshold, leniency, side_habit and consistency.
    spreads: Mapping[str, Floats]
    taste_loadings: (
        Floats  # (draw, dimension, factor, target), perhaps with no factor; only their products mean anything
    )
    taste_spreads: Floats  # (draw, dimension, target): the SD of the rest of taste, which differs between attributes

    questions: tuple[str, ...]
    slopes: Floats  # (draw, question, dimension)
    thresholds: Floats  # (draw, question); 0 for pair questions
    miskeyed: tuple[str, ...]  # scored as their answers run, against their `reverse`

    respondents: tuple[Respondent, ...]  # everyone with an answer, even if only skips
    inattention: Floats  # (respondent,) expected share of answers that ignored the question; NaN with only skips
    lapse: Floats  # (draw,) share of an attentive person's answers that ignore the question
    own_view: Floats  # (respondent,) chance of being consistent in a view that no camp shares
    leniency: Floats | None  # (draw, respondent); none where no question identifies it
    side: Floats | None  # (draw,) log-odds for the left; none without real sides
    side_habit: Floats | None  # (draw, respondent), beyond `side`

    camps: tuple[Camp, ...]  # largest first; one where people agree, none without respondents
    views: Views
    # Factors are "condition", "context", "visit" and "group:KIND"; each has two or more labels.
    scores_by: Mapping[str, Mapping[str, Floats]]  # stimuli, by group and context: (draw, dimension, target)
    means_by: Mapping[str, Mapping[str, Floats]]  # conditions; in self-report the other three: (draw, dimension)
    # Self-report, where two or more groups of a kind came again: (label, visit) -> (draw, dimension), if it was seen.
    means_by_visit: Mapping[str, Mapping[tuple[str, str], Floats]]
    exceptional: Bools | None  # (draw, dimension, target), if anyone came again: the visit is unlike the person's usual

    answers: FittedAnswers
    diagnostics: Diagnostics
    personal: PersonalScores | None = None  # see `engine.analysis.scores.personal`
    watched: Mapping[str, Floats] = field(default_factory=dict)  # the means that a `chain.Watcher` gathered
