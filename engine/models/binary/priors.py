"""Every prior of the model, by the names in `terms.model`. Scales are in log-odds at a slope of 1."""

import math
from dataclasses import dataclass, replace

EXCEPTIONS_SHAPE = (2.0, 20.0)  # of the beta prior on the share of a term's levels that are exceptional


@dataclass(frozen=True)
class Tails:
    """What an exceptional level adds to its term, and how many are exceptional."""

    width: float  # its SD
    of_scores: float = 0.0  # a further part of its SD, in spreads of the scores
    least_share: float = 0.0

    def log_density(self, share: float) -> float:
        if not self.least_share <= share < 1:
            return -math.inf
        return (EXCEPTIONS_SHAPE[0] - 1) * math.log(share) + (EXCEPTIONS_SHAPE[1] - 1) * math.log1p(-share)


@dataclass(frozen=True)
class SpreadPrior:
    """Half-t on a term's spread: mass at zero for a term that is absent, a long tail for one that is huge."""

    scale: float
    learnt: bool = True  # else the spread is fixed at the scale
    freedom: float = 4.0  # degrees of freedom
    avoids_zero: bool = False  # times the spread, which takes the mass at zero away
    tails: Tails | None = None  # else the term is normal

    def at_slope(self, slope: float) -> "SpreadPrior":
        tails = self.tails and replace(self.tails, width=self.tails.width / slope)
        return replace(self, scale=self.scale / slope, tails=tails)

    def log_density(self, spread: float) -> float:
        half_t = -(self.freedom + 1) / 2 * math.log1p((spread / self.scale) ** 2 / self.freedom)
        return half_t + math.log(spread) if self.avoids_zero else half_t

    def gradient(self, spread: float) -> float:
        """Of `log_density`."""
        return self.avoids_zero / spread - (self.freedom + 1) * spread / (self.freedom * self.scale**2 + spread**2)


SPREADS = {
    "scores": SpreadPrior(1.5),
    "mean": SpreadPrior(2.0, learnt=False),
    "set": SpreadPrior(1.0),
    "condition": SpreadPrior(1.5),
    "group": SpreadPrior(0.5, tails=Tails(2.5)),
    "context": SpreadPrior(0.5, tails=Tails(2.5)),
    # The least share keeps a large and stable study from outweighing one person's own answers. Free slopes
    # could then flatten until a fixed width meant nothing, so part of it goes with the scores.
    "occasion": SpreadPrior(0.75, tails=Tails(2.5, of_scores=1.5, least_share=0.1)),
    "camp": SpreadPrior(0.75),
    "taste": SpreadPrior(0.5),
    "taste_factors": SpreadPrior(0.5),
    "whole_taste": SpreadPrior(1.5),  # in place of "taste", where each person's scores are the goal and no factor shows
    "taste_for_condition": SpreadPrior(0.5),
    "consistency": SpreadPrior(0.15, freedom=30),
    "threshold": SpreadPrior(2.0),
    "leniency": SpreadPrior(0.75),
    "side": SpreadPrior(0.5, learnt=False),
    "side_habit": SpreadPrior(0.25, freedom=8),
}
# About oneself these are a few means, and often what the study is for. Mass at zero would shrink a real difference.
MEANS_OF_PEOPLE = dict.fromkeys(
    ("group", "context", "visit", "change"), SpreadPrior(1.0, avoids_zero=True, tails=Tails(4.0))
)
# In SDs of one person's own leaning, by the effect that each is reported with.
MEAN_LEANINGS = {
    "scores": SpreadPrior(1.0),
    "camp": SpreadPrior(2.0),
    "group": SpreadPrior(0.5),
    "context": SpreadPrior(0.5),
}

TASTE_WIDTHS = 0.6  # the SD of the logarithm of an attribute's spread of taste, about that of all attributes

# A slope is normal about the dimension's usual slope and cut off at zero. One on a further dimension is about zero.
SLOPE_SD = 0.6
CORRELATION_SHAPE = 1.5  # LKJ

# Dirichlet weights of the mixture.
CAMP_WEIGHT = 5.0
REVERSE_WEIGHT = 0.1
OWN_VIEW_WEIGHT = 0.2
OWN_VIEW_SPREAD = 1.75


@dataclass(frozen=True)
class Style:
    """A way of answering that sets in at some point of a sitting and lasts to its end."""

    ignoring: float  # chance that an answer ignores the question
    habit: float  # chance that such an answer is left, or yes
    rapid: float  # chance of an impossibly quick answer
    weight: float  # in the Dirichlet prior on the styles' shares


LAPSE = 0.003
# The attentive styles' rate is learnt. Few answers say little of it, and would pay for a loose prior.
LAPSE_ROOT = SpreadPrior(0.055)  # on the rate's square root
MOST_LAPSE = 0.12  # with many more, any steep order fits the answers and nothing bounds the scale
STYLES = {
    "attentive": Style(LAPSE, 0.5, 0.02, 12.0),
    "quick": Style(LAPSE, 0.5, 0.7, 0.06),
    "wandering": Style(0.4, 0.5, 0.02, 0.15),
    "hurried": Style(0.4, 0.5, 0.4, 0.05),
    "guessing": Style(1.0, 0.5, 0.02, 0.4),
    "rushing": Style(1.0, 0.5, 0.85, 0.4),
    "left": Style(1.0, 0.93, 0.02, 0.15),
    "right": Style(1.0, 0.07, 0.02, 0.15),
    "rushing left": Style(1.0, 0.93, 0.85, 0.05),
    "rushing right": Style(1.0, 0.07, 0.85, 0.05),
}
# About oneself an unusual pattern may be the plain truth, so short of a failed sentinel the evidence
# of inattention must be this many nats clearer.
INATTENTION_PENALTY = 4.0
FROM_THE_START = 0.7  # chance that a style holds for the whole sitting
SENTINEL_LOG_ODDS = 3.5
REPEAT_FIRMNESS = 0.6  # a repeat about oneself is a sentinel with this share of the log-odds
