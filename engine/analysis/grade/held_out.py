"""Whether a fit of one half of the respondents predicts the other half's answers as well as it says it will.

A respondent is taken to hold one of several views: a camp's scores or, about themselves, some person's state in
the other half. Their answers are scored together under that mixture. Chance knows each question's overall rate
of yes and nothing else. The model's own promise is the entropy of its chances, under the views that the answers
leave likely; by the law of total expectation that holds however the questions were chosen.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from pydantic import Field
from scipy.sparse import csr_array
from scipy.special import entr, expit, logsumexp

from engine.analysis.columns import Columns, difference_at, few_draws, loadings, log_odds, taste_attenuation
from engine.analysis.estimates import Estimate, Finding, Unknown, clustered_mean
from engine.analysis.grade.halves import LEAST_RESPONDENTS, Halves, in_half
from engine.analysis.grouping import centred
from engine.arrays import Bools, Floats, Ints, totals
from engine.messages import Message
from engine.models.binary.result import Fit
from engine.study.definition import Definition
from engine.study.kinds import Targets

STATES = 256
LEAST_GAIN = 0.001  # the halves' sampling error is the same for everyone, so the interval cannot show that much of it
TOLERANCE = 0.05  # of log loss beyond the model's own expectation


class HeldOut(Finding):
    answers: int
    respondents: int
    log_loss: float
    chance_log_loss: float
    gain: Estimate = Field(description="Chance's log loss less the model's, an answer; errors clustered by respondent.")
    better_than_chance: bool
    excess: Estimate = Field(description="The log loss beyond what the model expects of itself, an answer.")
    as_expected: bool


@dataclass(frozen=True)
class _Mixture:
    """How one kind of study is predicted."""

    usable: Callable[[Columns], Bools]  # (answer,) which may be held out
    components: Callable[[Fit, Columns], tuple[Floats, Floats]]  # (answer, view) chances of yes, and (view,) shares
    holder: Callable[[Columns], Ints]  # (answer,) with one number for the answers that come from one view
    chance: Callable[[Columns, Floats], Floats]  # (answer,) the baseline, from the mixture's mean chances of yes


def held_out(definition: Definition, fit: Fit, fitted: Columns, both: Halves | Unknown) -> HeldOut | Unknown:
    if isinstance(both, Unknown):
        return both
    mixture = MIXTURES[definition.kind.targets]
    usable = mixture.usable(fitted)
    counts = np.bincount(fitted.respondent[usable], minlength=len(fit.respondents))
    people = int((counts > 0).sum())
    if people < LEAST_RESPONDENTS:
        return Unknown(Message("unknown.few_held_out", n=LEAST_RESPONDENTS))
    model, chance, excess = scored = np.zeros((3, len(counts)))
    for half in both:
        tested = usable & ~in_half(fit, half)[fitted.respondent]
        if tested.any():
            scored += _log_chances(mixture, half, fitted[tested], fit.answers.first[tested], len(counts))
    total = int(counts.sum())
    gain, beyond = clustered_mean(model - chance, counts), clustered_mean(excess, counts)
    return HeldOut(
        answers=total,
        respondents=people,
        log_loss=-model.sum() / total,
        chance_log_loss=-chance.sum() / total,
        gain=gain,
        better_than_chance=gain.lower > LEAST_GAIN,
        excess=beyond,
        as_expected=beyond.lower < TOLERANCE,
    )


def _log_chances(mixture: _Mixture, half: Fit, rows: Columns, first: Floats, people: int) -> Floats:
    """(3, respondent): log probabilities of their answers under the model and under chance, and the excess loss."""
    shown = [rows.question, rows.other_question, rows.left, rows.right]
    keys = np.ravel_multi_index([column + 1 for column in shown], [column.max() + 2 for column in shown])
    _, example, cell = np.unique(keys, return_index=True, return_inverse=True)
    views, shares = mixture.components(half, rows[example])
    ignoring = float(half.answers.ignored.mean())
    views = np.clip((1 - ignoring) * views + ignoring / 2, 1e-6, 1 - 1e-6)

    _, sample, holder = np.unique(mixture.holder(rows), return_index=True, return_inverse=True)
    tally = csr_array(
        (np.ones(len(rows)), (holder, cell + len(example) * (first == 0))), (len(sample), 2 * len(example))
    )
    logs = np.log(np.vstack([views, 1 - views]))
    by_view, entropy = tally @ logs, entr(views) + entr(1 - views)
    together = logsumexp(by_view + np.log(shares), axis=1)
    likely = np.exp(by_view - together[:, None]) * shares
    excess = -np.sum(likely * (by_view + tally @ np.vstack([entropy, entropy])), axis=1)

    usual = mixture.chance(rows, (views @ shares)[cell])
    alone = np.log(np.where(first == 1, usual, 1 - usual))
    holders = rows.respondent[sample]
    return np.array(
        [totals(holders, together, people), totals(rows.respondent, alone, people), totals(holders, excess, people)]
    )


def _camps(half: Fit, rows: Columns) -> tuple[Floats, Floats]:
    """(answer, camp) chances of yes or left from a new respondent, and the camps' shares."""
    shrunk = taste_attenuation(rows, half, float(np.mean(half.spreads.get("leniency", np.zeros(1)) ** 2)))
    camps = [(c.scores, c.share.mean()) for c in half.camps] if len(half.camps) > 1 else [(half.scores, 1.0)]
    shares = np.array([share for _, share in camps])
    views = [expit(log_odds(rows, half, scores) * shrunk).mean(0) for scores, _ in camps]
    return np.column_stack(views), shares / shares.sum()


def _states(half: Fit, rows: Columns) -> tuple[Floats, Floats]:
    """(answer, state) chances, for states drawn evenly from the half's people and draws."""
    scores = half.scores[few_draws(half)]
    spaced = np.arange(STATES)
    states = scores[spaced % len(scores), :, spaced * len(half.targets) // STATES]
    thresholds = difference_at(half.thresholds.mean(0), rows.question, rows.other_question)
    return expit(states @ loadings(rows, half) - thresholds).T, np.full(STATES, 1 / STATES)


_OF_CAMPS = _Mixture(
    usable=lambda rows: np.isin(rows.purpose, ("random", "imported")),  # what the model did not choose
    components=_camps,
    holder=lambda rows: rows.respondent,
    chance=lambda rows, mean: np.where(rows.kind == "pair", 0.5, mean - centred(mean, rows.question)),
)
MIXTURES: dict[Targets, _Mixture] = {
    "stimuli": _OF_CAMPS,
    "levels": _OF_CAMPS,
    "respondents": _Mixture(
        usable=lambda rows: ~np.isin(rows.purpose, ("repeat", "reversal")),
        components=_states,
        holder=lambda rows: rows.target,  # a state lasts one visit
        chance=lambda _, mean: mean,
    ),
}
